## The command

app-bad-usage = فرمان درست نوشته نشده است: { $problem }. راهنما: { $help }
app-no-command = فرمانی به نام { $given } نداریم. منظورتان { $closest } بود؟ فرمان‌ها این‌ها هستند: { $known }.
app-bad-port = { $given } شمارهٔ درگاه نیست. یک عدد صحیح تا { $last } بدهید.
app-bad-host = { $given } نشانی این رایانه نیست. برای همین رایانه 127.0.0.1 و برای همهٔ شبکه 0.0.0.0 را بدهید.
app-port-busy = درگاه { $port } اشغال است. درگاه دیگری بدهید، یا درگاه را ننویسید تا یک درگاه آزاد پیدا شود.
app-port-forbidden = این رایانه اجازهٔ استفاده از درگاه { $port } را نمی‌دهد. درگاه دیگری بدهید، یا درگاه را ننویسید تا یک درگاه آزاد پیدا شود.
app-serving = هارتز آماده است. این نشانی را در مرورگر باز کنید:
app-how-to-stop = تا وقتی بازی می‌کنید این پنجره را باز بگذارید. برای پایان، همین‌جا Ctrl-C را بزنید.
app-foreign = این برنامه فقط در نشانی خودش پاسخ می‌دهد. از همان نشانی‌ای استفاده کنید که هنگام شروع نشان داد.
app-lab-folder = نسخهٔ شما از درس‌ها در این پوشه است: { $folder }
app-lab-kept = { $count } دفترچه با تازه‌ترین نسخهٔ درس‌ها فرق دارد و دست‌نخورده ماند. برای گرفتن نسخهٔ تازه، نام دفترچه را عوض کنید و این فرمان را دوباره اجرا کنید.
app-lab-serving = ژوپیترلب آماده است. این نشانی را در مرورگر باز کنید:
app-lab-not-a-folder = { $folder } پوشه نیست. برای نسخهٔ خودتان از درس‌ها نام یک پوشه را بدهید.
app-lab-cannot-copy = درس‌ها در { $folder } کپی نشد: { $cause }. پوشهٔ دیگری بدهید.

## The frame around a page

app-name = آموزش هارتز
app-skip = پرش به متن صفحه
app-site = بخش‌های برنامه
app-lessons = درس‌ها
app-play = بازی
app-lesson-number = درس { $number }
app-lesson-of = درس { $number } از { $count }
app-on-this-page = در این صفحه
app-onward = قبلی و بعدی
app-previous = قبلی
app-next = بعدی
app-home = همهٔ درس‌ها
app-dark = رنگ‌های تیره
app-untranslated = این صفحه هنوز به فارسی ترجمه نشده است؛ فعلاً متن انگلیسی آن را می‌بینید.
app-dealing = در حال پخش ورق‌ها…
app-needs-script = ورق‌های این صفحه به جاوااسکریپت نیاز دارند، که در این مرورگر خاموش است.
app-cell-failed = این بخش از صفحه نمایش داده نشد. شاید با بارگیری دوبارهٔ صفحه درست شود.
app-reconnecting = ارتباط قطع شد. دوباره تلاش می‌کنیم…
app-disconnected = ارتباط این صفحه قطع شده است. دوباره بازش کنید تا از همان‌جا ادامه دهید.
app-reload = بارگیری دوبارهٔ صفحه

## Pages that explain a refusal

app-missing-title = این ورق در دسته نیست
app-missing-text = در این نشانی صفحه‌ای نداریم.
app-missing-suggestion = دنبال این صفحه بودید؟
app-busy-title = همهٔ میزها پُر است
app-busy-text = همهٔ صندلی‌ها پر است. همین که کسی برود جا باز می‌شود، پس یک دقیقهٔ دیگر دوباره امتحان کنید.
app-fault-title = ورق‌ها درست پخش نشد
app-fault-text = این صفحه باز نشد. لطفاً دوباره امتحان کنید.

## Hosting

app-for-the-class = کلاس این نشانی را باز کند یا کد را اسکن کند. هر مرورگر یک کاربر جداست.
app-serving-socket = هارتز روی { $path } آماده است
app-bad-max-learners = مقدار ‎--max-learners باید عددی صحیح و دست‌کم ۱ باشد، نه { $given }.
app-bad-base-url = نشانی { $given } برای برنامه مناسب نیست. چیزی مثل https://school.example/hearts/ بدهید، یا فقط مسیری مثل /hearts/.
app-bad-socket = ساختن سوکت در { $given } ممکن نشد: { $cause }.

## The learner

app-more = بیشتر
app-practice = تمرین
app-welcome-back = خوش برگشتید
app-see-progress = پیشرفت شما
app-learner-title = تعویض کاربر
app-learner-you = { $named ->
    [yes] این مرورگر در دست { $name } است.
   *[no] پیشرفت یک کاربر در این مرورگر است.
} پیش از تعویض، این کد بازیابی را یادداشت کنید. تنها راه برگشت همین است:
app-learner-nobody = هنوز پیشرفتی در این مرورگر نیست.
app-learner-return = قبلاً این‌جا بوده‌ام
app-learner-code = کد بازیابی شما
app-learner-recover = پیشرفتم را برگردان
app-learner-wrong = کاربری با این کد نداریم. کد دوازده رقم دارد و در صفحهٔ پیشرفتتان آمده است.
app-learner-too-many = کدِ نادرست زیاد وارد شده است. ده دقیقهٔ دیگر دوباره امتحان کنید.
app-learner-new = کاربر تازه‌ای هستم
app-learner-start = شروع به‌عنوان کاربر تازه
