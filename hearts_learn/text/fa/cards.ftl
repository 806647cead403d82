cards-rank-2 = دو
cards-rank-3 = سه
cards-rank-4 = چهار
cards-rank-5 = پنج
cards-rank-6 = شش
cards-rank-7 = هفت
cards-rank-8 = هشت
cards-rank-9 = نُه
cards-rank-10 = ده
cards-rank-11 = سرباز
cards-rank-12 = بی‌بی
cards-rank-13 = شاه
cards-rank-14 = آس

cards-suit-C = گشنیز
cards-suit-D = خشت
cards-suit-H = دل
cards-suit-S = پیک
cards-name = { $rank } { $suit }

cards-not-a-card = { $text } نام هیچ ورقی نیست. ارزش و خال ورق را بنویسید، مثلاً «بی‌بی پیک» یا QS.
cards-not-a-suit = { $text } نام هیچ خالی نیست. نام یا نشان خال را بنویسید، مثلاً «پیک».
cards-two-readings = { $text } دو جور خوانده می‌شود: بدون { $first } یا بدون { $last }، چون پیدا نیست هر خال مال ورق‌های پیش از خودش است یا پس از آن. خال را به ورق‌هایش بچسبانید، مثل ⁦♠AQ4⁩.
cards-two-orders = { $text } دو جور خوانده می‌شود: خالی که تنها آمده شاید هیچ ورقی نداشته باشد، و شاید مال ورق کنارش باشد. خال را به ورق‌هایش بچسبانید، مثل ⁦♠AQ4⁩، یا بنویسید ⁦♠-⁩.
cards-not-one-card = این‌جا یک ورق لازم است، ولی { $count ->
    [0] هیچ ورقی نیامده است.
   *[other] { $text } { $count } ورق است.
}
cards-too-often = ورق { $card } ({ $code }) { $times } بار آمده است، ولی از آن فقط { $packs } برگ در بازی هست.
