coach-unknown-bot = رباتی به نام { $given } نداریم. ربات‌های موجود: { $known }.
coach-not-a-view = این‌جا دیدِ یک بازیکن لازم است، مثل match.view(0) یا hl.position(…)، ولی { $given } داده شده است.
coach-bad-count = مقدار { $setting } باید عددی صحیح از { $least } تا { $most } باشد، نه { $given }.

coach-comparing = بازی کردن دورها
coach-bot-erred = در دور { $deal }، در مرحلهٔ «{ $phase }»، ربات { $bot } پاسخ { $given } را داد. { $why }
coach-comparison = { $verdict ->
    [better] ربات { $first } از { $second } بهتر است.
    [worse] ربات { $first } از { $second } ضعیف‌تر است.
   *[unclear] از این دورها معلوم نمی‌شود که { $first } بهتر است یا { $second }.
} برتری در هر دور: { $margin } امتیاز (بازهٔ اطمینان ۹۵ درصد: از { $low } تا { $high })، در { $deals } دور که هر کدام دو بار، با جابه‌جایی صندلی‌ها، بازی شد.
coach-bad-effort = مقدار effort باید عددی از { $least } تا { $most } باشد، نه { $given }. مقدار معمول ۱ است.

coach-best = انتخاب مربی: { $action }.
coach-plan = نقشه:
coach-row = { $actions }: امتیاز مورد انتظار { $points }، { $standing ->
    [best] بهترین
    [close] ضرر { $loss } ± { $error }، تقریباً به همان خوبی
   *[worse] ضرر { $loss } ± { $error }
}

coach-grade-best = بهترین
coach-grade-good = خوب
coach-grade-inaccuracy = بی‌دقتی
coach-grade-mistake = اشتباه
coach-grade-blunder = اشتباه بزرگ

## An action as a noun.

coach-action-pass = { $any ->
    [yes] پاس دادن { $cards }
   *[no] پاس ندادن
}
coach-action-charge = { $any ->
    [yes] شارژ کردن { $cards }
   *[no] شارژ نکردن
}
coach-action-discard = کنار گذاشتن { $cards }
coach-action-bid = { $bid ->
    [0] پیشنهاد ندادن
   *[other] پیشنهادِ { $bid }
}
coach-action-call = اعلامِ «{ $call }»
coach-action-add = افزودن به امتیاز دیگران
coach-action-subtract = کم کردن از امتیاز خودتان

## Pieces of sentences.

coach-who-dummy = بازیکن فرضی
coach-who-partner = یارتان
coach-who-opponent = حریفتان
coach-who-across = بازیکن روبه‌رو
coach-who-left = { $seats ->
    [1] بازیکن سمت چپ
   *[other] بازیکنِ { $seats } صندلی آن‌طرف‌تر از چپ
}
coach-who-right = { $seats ->
    [1] بازیکن سمت راست
   *[other] بازیکنِ { $seats } صندلی آن‌طرف‌تر از راست
}
coach-count-C = { $count } گشنیز
coach-count-D = { $count } خشت
coach-count-H = { $count } دل
coach-count-S = { $count } پیک
coach-few = { $sure ->
    [yes] فقط { $cards }
   *[no] حداکثر { $cards }
}
coach-still-out = { $sure ->
    [yes] { $card } هنوز در بازی است
   *[no] { $card } شاید هنوز در بازی باشد
}
coach-guards = { $count ->
    [0] هیچ ورق کوچک‌تری برای محافظت ندارد
   *[other] زیرِ خودش فقط { $cards } را برای محافظت دارد
}
coach-often = { $band ->
    [always] تقریباً همیشه
    [never] به‌ندرت
   *[some] در { $percent }٪ مواقع
}
