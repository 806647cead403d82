## The store

progress-too-new = پیشرفت شما با نسخهٔ تازه‌تری از این برنامه ذخیره شده است و به آن دست نزدیم. کارهایی که این‌جا می‌کنید ذخیره نمی‌شود. برای ادامه، برنامه را به‌روز کنید.
progress-not-saved = پیشرفت ذخیره نمی‌شود، چون { $cause }. { $whole ->
    [yes] درس‌ها همچنان کار می‌کنند.
   *[no] درس‌ها همچنان کار می‌کنند، ولی کارهای قبلی‌تان را نمی‌شود نشان داد.
} این صفحه را باز نگه دارید: مشکل که برطرف شود، با حرکت بعدی‌تان هر چه در آن کرده‌اید ذخیره می‌شود.
progress-saving-again = پیشرفت دوباره ذخیره می‌شود.
progress-not-changed = چیزی تغییر نکرد، چون { $cause }.
progress-not-read = پیشرفتِ ذخیره‌شده خوانده نمی‌شود، چون { $cause }. چیزی نوشته نشد.
progress-cause-locked = برنامهٔ دیگری فایل پیشرفت را قفل کرده است
progress-cause-full = دیسک پر است
progress-cause-forbidden = این برنامه اجازهٔ استفاده از فایل پیشرفت یا پوشهٔ آن را ندارد
progress-cause-unopened = فایل پیشرفت باز نمی‌شود
progress-cause-disk = دیسک خطا می‌دهد
progress-cause-damaged = فایل پیشرفت آسیب دیده است
progress-cause-later = فایل پیشرفت از نسخهٔ تازه‌تری از این برنامه است
progress-cause-other = فایل پیشرفت خطای «{ $error }» می‌دهد
progress-damaged = پیشرفتِ ذخیره‌شده آسیب دیده بود. هر چه خواندنی بود منتقل شد، ولی شاید بخشی از دست رفته باشد. فایل قبلی با نام { $file } نگه داشته شده است. اگر خروجی گرفته‌اید، آن را در صفحهٔ پیشرفت وارد کنید.
progress-emptied = فایل پیشرفت خالی بود، پس پیشرفت از نو شروع می‌شود. نام فایل خالی اکنون { $file } است. اگر خروجی گرفته‌اید، آن را در صفحهٔ پیشرفت وارد کنید.
progress-needs-repair = پیشرفتِ ذخیره‌شده آسیب دیده است، پس چیزی نوشته نشد. برای منتقل کردن هر چه هنوز خواندنی است، این را اجرا کنید: { $command }
progress-sound = پیشرفتِ ذخیره‌شده سالم است. چیزی تغییر نکرد.
progress-gone = پیشرفت این کاربر پاک شده است، پس این کار ذخیره نشد. برای شروع از نو، صفحه را دوباره بارگذاری کنید.
progress-too-long = این بازی طولانی‌تر از آن شده است که ذخیره شود. برای نگه داشتنش آن را دانلود کنید.
progress-study-title = عنوان هر تحلیل می‌تواند تا { $most } نویسه باشد و این یکی { $count } نویسه است. کوتاهش کنید تا ذخیره شود.
progress-study-size = هر تحلیل تا { $most } نویسه جا دارد و این یکی { $count } نویسه می‌شد، پس این تغییر ذخیره نشد. یادداشت‌ها را کوتاه کنید یا یکی از شاخه‌ها را بردارید.
progress-studies-full = { $most } تحلیل دارید و بیش از این نمی‌شود نگه داشت، پس این یکی ذخیره نمی‌شود. یکی را پاک کنید تا جا باز شود.

## Exports

progress-bad-size = این فایل از { $most } مگابایت بزرگ‌تر است و نمی‌تواند خروجی پیشرفت باشد. چیزی وارد نشد.
progress-bad-kind = این فایل خروجی پیشرفت نیست. چیزی وارد نشد.
progress-bad-json = این فایل در سطر { $line } آسیب دیده یا ناقص است. چیزی وارد نشد.
progress-bad-later = این خروجی از نسخهٔ تازه‌تری از برنامه است. برای وارد کردنش برنامه را به‌روز کنید. چیزی وارد نشد.
progress-bad-part = بخش { $part } در این فایل مثل یک خروجیِ درست نیست. چیزی وارد نشد.
progress-bad-entry = در بخش { $part }، مقدار { $field } در ردیف { $number } نیست یا نادرست است. چیزی وارد نشد.
progress-bad-studies = با این فایل { $count } تحلیل می‌داشتید، ولی حداکثر { $most } تحلیل نگه داشته می‌شود. اول چند تا از تحلیل‌هایتان را پاک کنید. چیزی وارد نشد.
progress-in-file = { $file }: { $cause }
progress-unreadable = خوانده نمی‌شود: { $cause }.
progress-unwritable = نمی‌شود { $file } را نوشت: { $cause }.
progress-file-exists = فایل { $file } از قبل هست و به آن دست نزدیم. نام دیگری انتخاب کنید.
progress-written = با نام { $file } ذخیره شد.
progress-imported = { $count ->
    [0] همهٔ محتوای آن از قبل این‌جا بود.
   *[other] وارد شد: { $count } مورد تازه بود.
}
progress-too-much = خروجی این پیشرفت از { $most } مگابایت بزرگ‌تر می‌شد و نمی‌شد آن را وارد کرد. چیزی نوشته نشد.
progress-too-often = در یک دقیقه نمی‌شود بیش از این وارد کرد. یک دقیقه صبر کنید و فایل را دوباره انتخاب کنید.
progress-merge-question = این فایل پیشرفتِ { $theirs } است{ $named ->
    [yes] ، و نام شما این‌جا { $yours } است.
   *[no] .
} با پیشرفت شما ادغام شود؟ بعداً نمی‌شود این دو را از هم جدا کرد.
progress-merge-yes = بله، ادغام شود
progress-merge-no = وارد نشود
progress-merge-prompt = برای ادغام بنویسید بله:
progress-merge-typed = بله
progress-merging = پیشرفتِ { $theirs } با پیشرفت شما ادغام می‌شود.
progress-not-merged = چیزی وارد نشد.
progress-erased-visitor = پیشرفت شما روی همهٔ دستگاه‌هایی که کد بازیابی‌تان را داشتند پاک شد. آن کد دیگر کار نمی‌کند. از نو که شروع کنید، کد تازه‌ای می‌گیرید.
progress-afresh = شروع از نو
progress-confirm-erase = این کار همهٔ پیشرفت شما را برای همیشه پاک می‌کند. اگر مطمئنید، { $flag } را اضافه کنید.
progress-erased = پیشرفت شما پاک شد.

## The page

progress-label = پیشرفت شما
progress-next = قدم بعدی
progress-next-lesson = { $begun ->
    [yes] ادامهٔ
   *[no] شروع
} درس { $number }: { $title }
progress-next-match = ادامهٔ بازی‌تان
progress-next-play = یک بازی انجام دهید
progress-next-due = { $count } معمای حل‌نشده را دوباره امتحان کنید
progress-next-weak = تمرین: { $concept }
progress-next-practice = چند تصمیم را تمرین کنید
progress-lessons-done = درس‌های تمام‌شده: { $done } از { $count }
progress-lesson-begun = { $solved } از { $count }
progress-rating = ریتینگ معما
progress-rating-line = ریتینگ { $rating }، پس از { $count } معما
progress-rating-none = چند معما حل کنید تا نمودار ریتینگتان این‌جا کشیده شود.
progress-rating-chart = ریتینگ شما روزبه‌روز، از { $first } تا { $last }
progress-concepts = تسلط بر هر نکته
progress-concepts-none = تمرین که کنید، این‌جا می‌بینید بر کدام نکته‌ها مسلطید و کدام‌ها کار می‌خواهند.
progress-percent = { $percent }٪
progress-lesson-link = درس { $number }
progress-matches = بازی‌های گذشته
progress-matches-line = بازی‌های تمام‌شده: { $count }. بُرد: { $won }.
progress-match = { $variant }: { $place ->
    [1] بُرد
   *[other] رتبهٔ { $place }
}، با { $total } امتیاز
progress-review = بررسی
progress-download = دانلود
progress-back = بازگشت به پیشرفت
progress-data = نام و داده‌های شما
progress-name = نام شما
progress-export = خروجی گرفتن در فایل
progress-import = وارد کردن فایل
progress-erase = پاک کردن همه‌چیز
progress-erase-question = همهٔ پیشرفتتان پاک شود؟ این کار برگشت ندارد.
progress-erase-everywhere = همهٔ پیشرفتتان روی همهٔ دستگاه‌ها پاک شود؟ کد بازیابی‌تان از کار می‌افتد. این کار برگشت ندارد.
progress-erase-yes = بله، پاک شود
progress-erase-no = نگه دار
progress-code = کد بازیابی‌تان را یادداشت کنید. با آن پیشرفتتان را روی دستگاه دیگری برمی‌گردانید:
progress-switch = تعویض کاربر یا وارد کردن کد
