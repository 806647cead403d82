drill-ask = دست‌ها را تماشا کنید و ورق‌ها را بشمارید.
drill-level = شمردن، سطح { $level } از { $count }
drill-how = { $count } دست بازی می‌شود و ورق‌های شما هم خودکار بازی می‌شوند. هر دست را فقط یک بار می‌بینید. بعد بگویید { $things }.
drill-about-queen = بی‌بی پیک کجاست
drill-about-void = چه کسی یک خال را تمام کرده است
drill-about-out = از یکی از خال‌های زمینه چه مانده است
drill-passed = شما { $passed } را به { $name } پاس دادید و { $received } به شما رسید.
drill-takes = { $you ->
    [yes] شما دست را بردید.
   *[no] { $name } دست را برد.
}
drill-ready = حالا بپرس
drill-question = پرسش { $number } از { $count }
drill-next = پرسش بعد
drill-again = دور بعد
drill-wrong = این بار نشد.
drill-result = { $count ->
    [1] {""}
   *[other] از { $count } پرسش، { $right ->
        [0] هیچ پاسخی درست نبود
       *[other] { $right } پاسخ درست بود
    }.{" "}
}{ $move ->
    [up] به سطح { $level } رسیدید!
    [down] دور بعد آسان‌تر است: سطح { $level }.
   *[same] دور بعد هم در سطح { $level } است.
}

## The questions, and what shows each answer

drill-how-many = سه بازیکن دیگر روی هم هنوز چند ورق { $suit } دارند؟
drill-counted = از { $whole } ورق { $suit }، { $played } تا بازی شده و { $held ->
    [0] پیش شما چیزی نیست
   *[other] { $held } تا پیش شماست
}. می‌ماند { $count } تا.
drill-which = ورق‌هایی از { $suit } را که هنوز پیش سه بازیکن دیگر است علامت بزنید.
drill-still-out = { $count ->
    [1] فقط { $cards } هنوز بیرون است.
   *[other] این‌ها هنوز بیرون‌اند: { $cards }.
}
drill-void = چه کسی نشان داده که دیگر { $suit } ندارد؟
drill-all-followed = هر بار که زمینه { $suit } بود، هر سه بازیکن دیگر از همان خال بازی کردند.
drill-queen = دربارهٔ بی‌بی پیک چه چیزی را با اطمینان می‌دانید؟
drill-queen-played = بازی شده است.
drill-queen-with = حتماً پیش { $name } است.
drill-queen-unknown = هنوز بیرون است و نمی‌شود مطمئن بود پیش کیست.
drill-queen-passed = بی‌بی پیک را به { $name } پاس دادید و هنوز بازی نشده است.
drill-queen-out = بی‌بی پیک بازی نشده است، { $sure ->
    [yes] پس حتماً پیش { $names } است.
   *[no] و ممکن است پیش { $names } باشد.
}
