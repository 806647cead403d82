practice-label = تمرین
practice-topic-label = موضوع
practice-variant-label = قانون‌ها
practice-answer-label = پاسخ شما
practice-mixed = از هر دری
practice-any-variant = اول کلاسیک، بعد بقیه
practice-topic = { $number }. { $title }
practice-rating = ریتینگ شما: { $rating }
practice-own = این وضعیت از یکی از بازی‌های خودتان است.
practice-retired = این معما از مجموعهٔ قبلی است. هر انتخاب خوبی پذیرفته می‌شود و ریتینگ شما تغییر نمی‌کند.
practice-again = این معما را قبلاً دیده‌اید.
practice-none = برای این نکته با این قانون‌ها معمایی نداریم. قانون یا نکتهٔ دیگری انتخاب کنید.
practice-changes = تفاوت این قانون‌ها با کلاسیک
practice-earlier = پاس، و دست‌های قبلی
practice-hint = راهنمایی
practice-check = بررسی
practice-choose-first = اول همهٔ ورق‌ها را انتخاب کنید.
practice-choose-one = یک پاسخ انتخاب کنید
practice-next = معمای بعدی
practice-replay-own = ببینید چطور ممکن است پیش برود
practice-replay-best = …و با انتخاب مربی
practice-back = بازگشت به معما
practice-lesson = { $concept }: درس { $number }
practice-verdict = { $right ->
    [yes] { $hints ->
        [0] آفرین!
       *[other] درست است، با { $hints } راهنمایی.
    }
   *[no] این بار نشد.
} انتخاب شما، { $action }، { $any ->
    [yes] { $loss } ضرر دارد
   *[no] هیچ ضرری ندارد
}.
practice-bad-topic = دربارهٔ { $given } معمایی نداریم. منظورتان { $near } بود؟

practice-ask-play = { $own ->
    [yes] کدام ورق بهترین است؟
   *[no] کدام ورقِ بازیکن فرضی بهترین است؟
}
practice-ask-pass = { $count } ورق برای پاس دادن انتخاب کنید ({ $way }).
practice-ask-discard = در عوض ورق‌های وسط، { $count } ورق برای کنار گذاشتن انتخاب کنید.
practice-ask-charge = چه چیزی را شارژ می‌کنید؟
practice-ask-bid = { $bid ->
    [0] هنوز کسی پیشنهادی نداده است.
   *[other] بالاترین پیشنهاد تا این‌جا { $bid } است.
} برای بازیکن فرضی چه پیشنهادی می‌دهید؟
practice-ask-moon = به ماه شلیک کرده‌اید. جمع امتیازها پیش از این دور این بود. چه انتخاب می‌کنید؟
practice-ask-call = پاس را اعلام کنید.
practice-passed = پاس دادید ({ $way })
practice-received = به شما رسید
practice-kitty = ورق‌های وسط
practice-charged = شارژشده
practice-missed = اول معماهای حل‌نشده
practice-hints-will-cost = { $rated ->
    [yes] { $hints ->
        [1] هر راهنمایی یک‌سوم از ارزش این معما را برای ریتینگ شما کم می‌کند.
        [2] این راهنمایی‌ها دوسوم از ارزش این معما را برای ریتینگ شما کم می‌کنند. راهنمایی بعدی خودِ جواب است.
       *[3] این خودِ جواب است؛ پس این معما در ریتینگ شما حل‌نشده حساب می‌شود.
    }
   *[no] این معما روی ریتینگ شما اثری ندارد، ولی معمایی که راهنمایی بخواهد بعداً برمی‌گردد.
}
practice-hints-cost = { $rated ->
    [yes] { $hints ->
        [1] با یک راهنمایی، این جواب در ریتینگ شما دوسومِ یک جواب درست حساب شد.
        [2] با دو راهنمایی، این جواب در ریتینگ شما یک‌سومِ یک جواب درست حساب شد.
       *[3] راهنمایی سوم خودِ جواب بود؛ پس این معما در ریتینگ شما حل‌نشده حساب شد.
    } این معما برمی‌گردد تا بدون کمک حلش کنید.
   *[no] این معما برمی‌گردد تا بدون کمک حلش کنید.
}
