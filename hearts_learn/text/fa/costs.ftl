costs-title = چه چیزی بیش از همه به ضررتان است
costs-none = همین که یکی از دورهایتان بررسی شود، این‌جا می‌بینید امتیازها را کجا از دست می‌دهید.
costs-line = { $count ->
    [1] در یک دورِ بررسی‌شده، انتخاب‌های شما نسبت به انتخاب‌های مربی { $loss } ضرر داشت.
   *[other] { $all ->
        [yes] در { $count } دورِ بررسی‌شده
       *[no] در { $count } دورِ بررسی‌شدهٔ آخر
    }، انتخاب‌های شما نسبت به انتخاب‌های مربی در هر دور { $loss } ضرر داشت.
}
costs-trend = { $way ->
    [better] دارید بهتر می‌شوید: ضررِ هر دور در { $count } دورِ آخر { $later } بود و در { $count } دورِ پیش از آن { $earlier }.
    [worse] ضررتان بیشتر شده است: ضررِ هر دور در { $count } دورِ آخر { $later } بود و در { $count } دورِ پیش از آن { $earlier }.
   *[unclear] ضررِ هر دور در { $count } دورِ آخر { $later } بود و در { $count } دورِ پیش از آن { $earlier }. از این اختلاف نمی‌شود نتیجه گرفت که چیزی عوض شده است.
}
costs-scale = ضرر همان امتیازِ دور نیست؛ چیزی است که یک انتخاب به‌طور میانگین از دست می‌دهد، بر پایهٔ آنچه می‌توانستید ببینید. ضرر با هر قانونی به مقیاس دورِ ۲۶ امتیازی برده می‌شود.
costs-too-few = { $count ->
    [0] برای شناختن عادت‌هایتان { $enough } دور لازم است، یعنی حدود دو بازی کلاسیک.
   *[other] با این تعداد نمی‌شود عادت را از یک روز بد تشخیص داد. { $enough } دور لازم است، پس { $more } دور دیگر را بررسی کنید.
}
costs-no-habit = { $others ->
    [yes] هیچ لغزش دیگری
   *[no] هیچ لغزشی
} مدام تکرار نمی‌شود. لغزش را وقتی عادت می‌نامیم که در { $least } دور دیده شده باشد.
costs-habits = پرضررترین عادت‌های شما
costs-evidence = ضررش در هر دور { $loss } است{ $kind ->
    [pass] ، بیشتر هنگام پاس دادن
    [lead] ، بیشتر هنگام شروع کردن دست
    [follow] ، بیشتر هنگام بازی از خال زمینه
    [discard] ، بیشتر هنگام رد دادن
   *[other] {""}
}: { $slips } لغزش در { $deals } دور از { $count } دور.
costs-advice-moon = بازنده‌هایتان را بشمارید. اگر کم‌اند، دیگر زیر ندهید و هر دستی را که امتیاز دارد ببرید.
costs-puzzles = تمرین این نکته
costs-example = دیدن نمونه در بازی خودتان

## Deals that are not reviewed yet

costs-waiting = { $count } دور را تمام کرده‌اید که هنوز بررسی نشده است.
costs-review-all = { $count ->
    [1] همین حالا بررسی شود
   *[other] همه همین حالا بررسی شوند
}
costs-working = مربی دارد دورهایتان را بررسی می‌کند: { $done } از { $count }
costs-stop = توقف
costs-failed = بررسیِ { $count } دورِ ذخیره‌شده ممکن نشد.

## The figures

costs-chart = امتیاز ازدست‌رفته، دور به دور
costs-chart-told = ضررِ انتخاب‌های شما در هر یک از { $count } دور، از { $least } تا { $most }
costs-chart-across = دورهای شما، از قدیم به جدید
costs-chart-each = یک دور
costs-chart-average = میانگین { $count } دورِ آخر
costs-kinds = ضرر در هر دور، به تفکیک تصمیم
costs-kind-pass = پاس دادن
costs-kind-lead = شروع کردن دست
costs-kind-follow = بازی از خال زمینه
costs-kind-discard = رد دادن
costs-kind-other = انتخاب‌های دیگر
costs-ideas = ضرر در هر دور، به تفکیک نکته
costs-unnamed = اختلاف‌های کوچک و لغزش‌های دیگر
costs-under = زیر { $least }
costs-queens = بی‌بی‌های گرفته‌شده
costs-queens-meaning = دورهایی که بی‌بی پیک را گرفتید، جز در شلیک به ماهِ خودتان یا یارتان.
costs-made = شلیک‌های موفق
costs-made-meaning = دورهایی که خودتان یا یارتان به ماه شلیک کردید.
costs-missed = شلیک‌های ازدست‌رفته
costs-missed-meaning = دورهایی که شانستان پنجاه درصد یا بیشتر بود و یک لغزش دست‌کم نیمی از آن را هدر داد.
costs-allowed = شلیک‌هایی که راه دادید
costs-allowed-meaning = { $shot ->
    [0] هیچ حریفی به ماه شلیک نکرد.
   *[other] حریفان { $shot } بار به ماه شلیک کردند. فقط شلیکی شمرده می‌شود که لغزش شما احتمالش را خیلی بیشتر کرده باشد.
}

## Lists of deals

costs-deals = دورهای شما
costs-deals-none = هر دوری که سر میز تمام کنید این‌جا می‌آید تا بررسی‌اش کنید.
costs-deal = { $variant }، دور { $number }: امتیاز شما { $score }
costs-deal-reviewed = بررسی‌شده: { $loss } ضرر
costs-deal-waiting = هنوز بررسی نشده
costs-match-reviewed = { $left ->
    [0] بررسی‌شده
   *[other] { $left } دور هنوز بررسی نشده
}
costs-only-waiting = فقط بررسی‌نشده‌ها
costs-more = نمایش بیشتر

## In a review

costs-counted = { $count ->
    [1] این دور در پیشرفت شما حساب می‌شود.
   *[other] این { $count } دور در پیشرفت شما حساب می‌شوند.
}
costs-counted-some = از { $count } دورِ این بازی، { $counted } دور در پیشرفت شما حساب می‌شود.
costs-not-counted = این بازی در پیشرفت شما حساب نمی‌شود.
costs-why-not = دور فقط وقتی حساب می‌شود که از اول خودتان بازی‌اش کرده باشید، و ورق‌های یکسان فقط یک بار حساب می‌شوند.
costs-count = این بازیکن من بودم؛ حساب شود
costs-leave-out = حساب نشود
costs-see = ببینید چه چیزی بیش از همه به ضررتان است

## Each is what someone does who slips on the concept of that name.

costs-habit-shooters-choice = انتخاب نادرست پس از شلیک به ماه
costs-habit-pass-top-spades = پاس ندادن پیک‌های بزرگِ بی‌محافظ
costs-habit-keep-spade-guards = از دست دادن محافظ‌های پیک
costs-habit-keep-guarded-queen = بهره نبردن از بی‌بیِ محافظ‌دار
costs-habit-make-a-void = از دست دادن فرصتِ خالی کردن یک خال
costs-habit-judge-by-low-cards = اشتباه در این‌که کدام ورق را می‌شود نگه داشت
costs-habit-pass-middle-heart = پاس دادن بدون فکر به شلیکِ گیرنده
costs-habit-remember-your-pass = فراموش کردن ورق‌هایی که پاس داده‌اید
costs-habit-free-first-trick = هدر دادن دستِ اول
costs-habit-high-cards-early = زیادی نگه داشتن ورق‌های بزرگ
costs-habit-stay-under = بالا رفتن وقتی باید پایین ماند
costs-habit-duck-high = زیر دادن با ورقی کوچک‌تر از حد لازم
costs-habit-win-high = نگه داشتن ورق بزرگ وقتی نمی‌شود زیر داد
costs-habit-lead-low = انتخاب ورق نادرست برای واگذار کردن دست
costs-habit-discard-danger = رد دادن ورق نادرست
costs-habit-shed-top-spades = بی‌موقع بازی کردن آس و شاه پیک
costs-habit-smoke-the-queen = از دست دادن فرصتِ بیرون کشیدن بی‌بی
costs-habit-avoid-spades = پرهیز نکردن از پیک با بی‌بیِ کم‌محافظ
costs-habit-dump-the-queen = نگه داشتن بی‌بی وقتی می‌شود انداختش
costs-habit-count-suits = از دست دادن حساب ورق‌های مانده
costs-habit-note-voids = فراموش کردن این‌که چه کسی کدام خال را ندارد
costs-habit-dead-suit = گیر افتادن با خالی که فقط خودتان دارید
costs-habit-keep-an-exit = گیر افتادن در شروعِ دست‌ها
costs-habit-keep-low-hearts = زود خرج کردن دل‌های کوچک
costs-habit-strip-and-throw-in = زود واگذار کردن دست در آخر دور
costs-habit-judge-a-moon = هدر دادن شانس شلیک به ماه
costs-habit-lose-early = بی‌موقع باختن دست یا دیر رها کردن شلیک
costs-habit-spot-a-shooter = دیر شناختن شلیک‌کننده
costs-habit-keep-a-stopper = نگه نداشتن ترمز در برابر شلیک به ماه
costs-habit-aim-at-the-leader = سخت نگرفتن به نفر اول
costs-habit-control-the-end = اشتباه در زمان پایان دادن به بازی
costs-habit-kitty = اشتباه در سنجیدن ورق‌های وسط
costs-habit-bonus-card = بد بازی کردن برای ورق جایزه
costs-habit-partner = فراموش کردن یار
costs-habit-doubler = اشتباه در سنجیدن ورق دوبرابرکننده
costs-habit-charges = اشتباه در شارژ کردن یا نکردن
costs-habit-booster-nines = اشتباه در سنجیدن نُه‌ها
costs-habit-cancellation = ندیدن جفت‌هایی که خنثی می‌شوند
costs-habit-spot-values = بی‌توجهی به قیمت هر دل
costs-habit-costly-spades = بد بازی کردن پیک‌های گران
costs-habit-four-queens = بد بازی کردن چهار بی‌بی
costs-habit-the-call = اعلام پاسِ نادرست
costs-habit-dummy = بی‌توجهی به ورق‌های بازیکن فرضی
costs-habit-bids = اشتباه در سنجیدن ارزش بازیکن فرضی
