ledger-line = { $label }: { $points }
ledger-hearts = { $count } دل{ $charged ->
    [yes] ، دو برابر به‌خاطر شارژ آس دل
   *[no] {""}
}
ledger-hearts-listed = { ledger-hearts } ({ $cards })
ledger-card = { $charged ->
    [yes] ورق { $card }، دو برابر به‌خاطر شارژ
   *[no] ورق { $card }
}
ledger-moon-wipe = شلیک به ماه، پس این امتیازها حساب نمی‌شود
ledger-moon-wins = شلیک به ماه، که این امتیازها را پاک می‌کند و بازی را می‌برد
ledger-moon-subtract = { $sun ->
    [yes] پاداش، دو برابر به‌خاطر بردن همهٔ دست‌ها
   *[no] پاداش شلیک به ماه
}
ledger-moon-add = { $sun ->
    [yes] بازیکن دیگری به ماه شلیک کرد و همهٔ دست‌ها را برد
   *[no] بازیکن دیگری به ماه شلیک کرد
}
ledger-reverse-wipe = گرفتن همهٔ دل‌ها، پس { $queen ->
    [yes] دل‌ها و بی‌بی پیک
   *[no] دل‌ها
} امتیاز منفی ندارند
ledger-reverse-gain = در عوض امتیازشان کم می‌شود
ledger-bonus = { $charged ->
    [yes] ورق جایزه { $card }، دو برابر به‌خاطر شارژ
   *[no] ورق جایزه { $card }
}
ledger-doubler = { $charged ->
    [yes] ورق شارژشدهٔ { $card } امتیاز را چهار برابر می‌کند، از { $before } به { $after }
   *[no] ورق { $card } امتیاز را دو برابر می‌کند، از { $before } به { $after }
}
ledger-lone-doubler = { $charged ->
    [yes] ورق { $card } بدون هیچ ورق امتیازدار دیگر، دو برابر به‌خاطر شارژ
   *[no] ورق { $card } بدون هیچ ورق امتیازدار دیگر
}
ledger-no-tricks = جایزهٔ نبردن هیچ دستی
ledger-bid = پیشنهاد برای بازیکن فرضی
ledger-exact-target = مجموعِ دقیقاً { $target } به { $after } برمی‌گردد
