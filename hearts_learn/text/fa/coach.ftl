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
