//! The pages, styles and scripts, which are built into the binary.

pub fn router() -> axum::Router {
    axum::Router::new()
}
