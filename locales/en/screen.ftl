screen-part = Part { $part } of { $count }
screen-winner-goes-to = The winner plays match { $id }.
screen-now = In play
