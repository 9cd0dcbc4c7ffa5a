screen-part = Časť { $part }/{ $count }
screen-winner-goes-to = Víťaz postupuje do zápasu { $id }.
screen-now = Práve sa hrá
