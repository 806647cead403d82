text-value = { $value }
text-comma = ,
text-points = { $points ->
    [one] { $points } point
   *[other] { $points } points
}
text-seat = seat { $seat }
text-unknown-language = There is no edition in { $given }. The languages are { $known }.
