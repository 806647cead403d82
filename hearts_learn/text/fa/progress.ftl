## The store

progress-too-new = پیشرفت شما با نسخهٔ تازه‌تری از این برنامه ذخیره شده است و به آن دست نزدیم. کارهایی که این‌جا می‌کنید ذخیره نمی‌شود. برای ادامه، برنامه را به‌روز کنید.
progress-not-saved = پیشرفت ذخیره نمی‌شود، چون دیسک پر است یا نمی‌شود روی آن نوشت. درس‌ها همچنان کار می‌کنند.
progress-damaged = پیشرفتِ ذخیره‌شده آسیب دیده بود و از نو شروع می‌شود. فایل قبلی با نام { $file } نگه داشته شده است. اگر خروجی گرفته‌اید، آن را در صفحهٔ پیشرفت وارد کنید.
progress-too-long = این بازی طولانی‌تر از آن شده است که ذخیره شود. برای نگه داشتنش آن را دانلود کنید.

## Exports

progress-bad-size = این فایل از { $most } مگابایت بزرگ‌تر است و نمی‌تواند خروجی پیشرفت باشد. چیزی وارد نشد.
progress-bad-kind = این فایل خروجی پیشرفت نیست. چیزی وارد نشد.
progress-bad-json = این فایل در سطر { $line } آسیب دیده یا ناقص است. چیزی وارد نشد.
progress-bad-later = این خروجی از نسخهٔ تازه‌تری از برنامه است. برای وارد کردنش برنامه را به‌روز کنید. چیزی وارد نشد.
progress-bad-part = بخش { $part } در این فایل مثل یک خروجیِ درست نیست. چیزی وارد نشد.
progress-bad-entry = در بخش { $part }، مقدار { $field } در ردیف { $number } نیست یا نادرست است. چیزی وارد نشد.
progress-in-file = { $file }: { $cause }
progress-unreadable = خوانده نمی‌شود: { $cause }.
progress-unwritable = نمی‌شود { $file } را نوشت: { $cause }.
progress-file-exists = فایل { $file } از قبل هست و به آن دست نزدیم. نام دیگری انتخاب کنید.
progress-written = با نام { $file } ذخیره شد.
progress-imported = { $count ->
    [0] همهٔ محتوای آن از قبل این‌جا بود.
   *[other] وارد شد: { $count } مورد تازه بود.
}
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
progress-matches-none = بازی‌هایی که تمام می‌کنید این‌جا می‌آیند تا بررسی‌شان کنید.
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
progress-erase-yes = بله، پاک شود
progress-erase-no = نگه دار
progress-code = کد بازیابی‌تان را یادداشت کنید. با آن پیشرفتتان را روی دستگاه دیگری برمی‌گردانید:
progress-switch = تعویض کاربر یا وارد کردن کد
