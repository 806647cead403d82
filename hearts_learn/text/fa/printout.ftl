## hearts-learn rules

printout-list-help = برای دیدن قانون‌های هر گونه، این را اجرا کنید: { $command }
printout-in-full = قانون‌های کامل
printout-bad-setting = { $given } باید نام، علامت مساوی و مقدار داشته باشد، مثل {"\u2066"}--set moon=add{"\u2069"}.

## hearts-learn replay

printout-seat = صندلی { $seat }
printout-dummy = بازیکن فرضی
printout-deal = دور { $deal }. پخش‌کننده: { $dealer }. پاس: { $passing }.
printout-pass = { $who } { $any ->
    [yes] { $what } را پاس می‌دهد
   *[no] پاس نمی‌دهد
}
printout-bid = { $who } { $any ->
    [yes] پیشنهاد می‌دهد: { $what }
   *[no] کنار می‌کشد
}
printout-charge = { $who } { $what } را شارژ می‌کند
printout-draw = به { $who } { $what } می‌رسد
printout-trick = { $trick }. شروع با { $leader }: { $cards } ← { $result }
printout-taken = { $carried ->
    [0] { $who }
   *[other] { $who }، همراه { $carried } ورقی که روی میز مانده بود
}
printout-cancelled = خنثی شد
printout-unfinished = ناتمام
printout-kitty = { $who } ورق‌های وسط را می‌گیرد: { $cards }
printout-discards = { $who } { $cards } را کنار می‌گذارد
printout-left-over = { $who } ورق‌های مانده روی میز را می‌گیرد
printout-score = امتیاز { $who }: { $score }، در مجموع { $total }
printout-standing = { $who } با { $total } امتیاز
printout-totals = مجموع‌ها: { $totals }.
printout-won = { $who } بازی را { $count ->
    [one] برد
   *[other] بردند
}.
printout-goes-on = بازی هنوز تمام نشده است.
printout-stops = شرح بازی این‌جا تمام می‌شود. نوبت { $who } است که { $phase ->
    [call] پاس را اعلام کند
    [pass] پاس بدهد
    [bid] پیشنهاد بدهد
    [charge] دربارهٔ شارژ تصمیم بگیرد
    [discard] به‌جای ورق‌های وسط ورق کنار بگذارد
    [moon] شیوهٔ حساب کردن شلیک به ماه را انتخاب کند
   *[play] بازی کند
}.
