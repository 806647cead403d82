coach-unknown-bot = رباتی به نام { $given } نداریم. ربات‌های موجود: { $known }.
coach-not-a-view = این‌جا دیدِ یک بازیکن لازم است، مثل match.view(0) یا hl.position(…)، ولی { $given } داده شده است.
