//! What people type, and the exercises' own formats do not allow.

faults! {
    /// A form that a strict reading refuses.
    pub(crate) enum Lenience {
        ByteOrderMark = "record-form-byte-order-mark",
        Margin = "record-form-margin",
        BlankLine = "record-form-blank-line",
        Separators = "record-form-separators",
        NoLastLineEnd = "record-form-no-last-line-end",
        OtherLineEnd = "record-form-other-line-end",
        MoreInput = "record-form-more-input",
        Comment = "record-form-comment",
        LowerCase = "record-form-lower-case",
        OtherCase = "record-form-other-case",
        LongName = "record-form-long-name",
        CountOutOfRange = "record-form-count-out-of-range",
        Hoops = "record-form-hoops",
    }
}
