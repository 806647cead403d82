draw-no-cards = هیچ ورقی نیست
draw-seat = صندلی { $seat }
draw-nobody = هیچ‌کس
draw-kitty = ورق‌های وسط
draw-dummys-hand = ورق‌های بازیکن فرضی

draw-column-trick = دست
draw-column-leader = شروع‌کننده
draw-column-cards = ورق‌ها
draw-column-taker = برنده
draw-column-player = بازیکن
draw-column-taken = ورق‌های امتیازداری که گرفته
draw-column-why = بابتِ
draw-column-score = این دور
draw-column-total = جمع
draw-column-deal = دور

## A trick

draw-winning = فعلاً سر
draw-wins = برنده
draw-cancelled = خنثی
draw-not-led = هنوز کسی این دست را شروع نکرده است.
draw-all-cancelled = همهٔ ورق‌های خال زمینه خنثی شده‌اند.
draw-boosted = یک نُه این دست را تمدید کرده است: هر نفر دو ورق.
draw-taken-by = برندهٔ دست: { $name }.
draw-carried = این ورق‌ها از قبل روی میز مانده‌اند و به برندهٔ این دست می‌رسند: { $cards }.

## A position

draw-waiting = شرح بازی این‌جا تمام می‌شود
draw-deal-over = این دور تمام شده است
draw-turn = { $yours ->
    [yes] نوبت شماست: { $task }
   *[no] نوبت { $name } است: { $task }
}
draw-task = { $phase ->
    [call] تعیین جهت پاس
    [pass] پاس دادن
    [bid] پیشنهاد دادن
    [charge] تصمیم دربارهٔ شارژ
    [discard] کنار گذاشتن ورق به‌جای ورق‌های وسط
    [moon] انتخاب شیوهٔ حساب کردن شلیک به ماه
    [dummy] بازی کردن ورقِ بازیکن فرضی
   *[play] بازی کردن یک ورق
}
draw-pass = پاس { $count } ورق: { $ways }
draw-declarer = بازیکن فرضی در اختیار { $name }، با پیشنهاد { $bid }
draw-highest-bid = بالاترین پیشنهاد: { $bid }
draw-may-play = ورق‌های مجاز: { $cards }

## Scores

draw-no-points = بدون امتیاز
draw-start = آغاز
draw-target = { $deals ->
    [0] وقتی جمع کسی به { $target } برسد بازی تمام می‌شود
   *[other] بازی بعد از دور { $deals }، یا زودتر اگر جمع کسی به { $target } برسد، تمام می‌شود
} و کمترین جمع می‌برد.
draw-winners = { $count ->
    [one] برنده: { $names }
   *[other] برندگان: { $names }
}
draw-chart = نمودار خطی جمع امتیازهای جدول بالا
draw-chart-deals = دورهای بازی‌شده
draw-chart-target = پایان در { $target }
draw-chart-total = { $name } { $total }
draw-chart-summary = نمودار خطی جمع امتیازها. پس از { $deals } دور: { $standings }. بازی در { $target } تمام می‌شود.

draw-column-choice = انتخاب
draw-column-grade = ارزیابی
draw-column-expected = امتیاز مورد انتظار
draw-column-loss = ضرر
