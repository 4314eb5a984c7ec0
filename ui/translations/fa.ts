<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fa_IR" sourcelanguage="en">
<context>
<name>TableReferee</name>
<message>
<source>%1 already exists. Do you want to replace it?</source>
<translation>%1 از پیش هست. جایگزین شود؟</translation>
</message>
<message>
<source>({foul}: it stands)</source>
<translation>({foul}: پذیرفته شد)</translation>
</message>
<message>
<source>({foul}: put right)</source>
<translation>({foul}: اصلاح شد)</translation>
</message>
<message>
<source>+{number} ms</source>
<translation>+{number} ms</translation>
</message>
<message>
<source>1. Show the cards</source>
<translation>۱. کارت‌ها را نشان دهید</translation>
</message>
<message>
<source>2. Say what each is</source>
<translation>۲. بگویید هر کدام چیست</translation>
</message>
<message>
<source>A YOLO with a class for each card can referee in place of all other models. Its classes must have the names of the deck's cards.</source>
<translation>یک YOLO که برای هر کارت یک کلاس دارد می‌تواند به‌جای همهٔ مدل‌های دیگر داوری کند. نام کلاس‌هایش باید همان نام کارت‌های دسته باشد.</translation>
</message>
<message>
<source>A card lands</source>
<translation>کارتی رو شد</translation>
</message>
<message>
<source>A card missed?</source>
<translation>کارتی جا افتاده؟</translation>
</message>
<message>
<source>A card?</source>
<translation>کارت است؟</translation>
</message>
<message>
<source>A detector</source>
<translation>یک آشکارساز</translation>
</message>
<message>
<source>A folder of pictures of cards</source>
<translation>پوشه‌ای از عکس کارت‌ها</translation>
</message>
<message>
<source>A guest network keeps its devices apart. Use another, or the phone's hotspot.</source>
<translation>شبکهٔ مهمان دستگاه‌ها را از هم جدا نگه می‌دارد. از شبکهٔ دیگر یا هات‌اسپات گوشی استفاده کنید.</translation>
</message>
<message>
<source>A match that was filmed.</source>
<translation>بازی‌ای که از آن فیلم گرفته‌اید.</translation>
</message>
<message>
<source>A model for one deck</source>
<translation>مدلی برای یک دسته</translation>
</message>
<message>
<source>A model for {deck}</source>
<translation>مدلی برای {deck}</translation>
</message>
<message>
<source>A moth was played</source>
<translation>شب‌پره بازی شد</translation>
</message>
<message>
<source>A name is missing</source>
<translation>یک نام کم است</translation>
</message>
<message>
<source>A new kind</source>
<translation>نوع تازه</translation>
</message>
<message>
<source>A phone as the camera</source>
<translation>گوشی به‌جای دوربین</translation>
</message>
<message>
<source>A photo of your table, with one card on it</source>
<translation>عکسی از میزتان، با یک کارت روی آن</translation>
</message>
<message>
<source>A round ends when someone has no cards. Each card left costs points: a number 1, an action 5, a moth 10. The highest total wins.</source>
<translation>دور وقتی تمام می‌شود که کسی کارتی نداشته باشد. هر کارتِ مانده امتیاز منفی دارد: عدد ۱، کارت ویژه ۵، شب‌پره ۱۰. بالاترین مجموع برنده است.</translation>
</message>
<message>
<source>A set from another tool: YOLO, COCO, Pascal VOC or LabelMe</source>
<translation>مجموعه‌ای از ابزاری دیگر: YOLO، COCO، Pascal VOC یا LabelMe</translation>
</message>
<message>
<source>A slap.</source>
<translation>ضربه روی کارت.</translation>
</message>
<message>
<source>A tie: {players} play on, and the first to gain a cheese win.</source>
<translation>مساوی: {players} ادامه می‌دهند و هر تیمی زودتر پنیر بگیرد برنده است.</translation>
</message>
<message>
<source>A video of cards</source>
<translation>فیلمی از کارت‌ها</translation>
</message>
<message>
<source>A wrong slap</source>
<translation>ضربهٔ اشتباه</translation>
</message>
<message>
<source>Accuse</source>
<translation>اتهام</translation>
</message>
<message>
<source>Accuse anyone of holding four alike, at any time. Never say that you hold four, and never lie in a denial. Four that are shown are burnt, and four drawn.</source>
<translation>هر وقت خواستید، هر کسی را به داشتن چهار موش یکسان متهم کنید. هرگز نگویید چهارتا دارید و در انکار دروغ نگویید. چهار کارتِ روشده می‌سوزد و چهار کارت تازه کشیده می‌شود.</translation>
</message>
<message>
<source>Actions</source>
<translation>ویژه‌ها</translation>
</message>
<message>
<source>Add</source>
<translation>افزودن</translation>
</message>
<message>
<source>Add a card (F4)</source>
<translation>افزودن کارت (F4)</translation>
</message>
<message>
<source>Adjust a score</source>
<translation>تغییر امتیاز</translation>
</message>
<message>
<source>All is right (Enter)</source>
<translation>همه درست است (Enter)</translation>
</message>
<message>
<source>An Android phone as a webcam</source>
<translation>گوشی اندروید به‌جای وب‌کم</translation>
</message>
<message>
<source>An iPhone as a Mac's webcam</source>
<translation>آیفون به‌جای وب‌کمِ مک</translation>
</message>
<message>
<source>An ordinary 52-card pack</source>
<translation>ورق معمولی ۵۲تایی</translation>
</message>
<message>
<source>An upright box for each card, for any YOLO.</source>
<translation>یک کادر راست برای هر کارت، برای هر YOLO.</translation>
</message>
<message>
<source>Another…</source>
<translation>دیگر…</translation>
</message>
<message>
<source>Ant</source>
<translation>مورچه</translation>
</message>
<message>
<source>Ant! Everyone but {player} draws a card.</source>
<translation>مورچه! همه جز {player} یک کارت می‌کشند.</translation>
</message>
<message>
<source>Any higher value; on a 5, only a 1.</source>
<translation>هر عدد بالاتر؛ روی ۵ فقط ۱.</translation>
</message>
<message>
<source>Any phone as a stream</source>
<translation>هر گوشی با پخش زنده</translation>
</message>
<message>
<source>As one zip file, instead of a folder</source>
<translation>در یک فایل zip، به‌جای پوشه</translation>
</message>
<message>
<source>Astronaut</source>
<translation>فضانورد</translation>
</message>
<message>
<source>At {number}° from straight down, some slaps cannot be judged. Raise the camera.</source>
<translation>با {number} درجه از عمود، بعضی ضربه‌ها را نمی‌شود داوری کرد. دوربین را بالاتر ببرید.</translation>
</message>
<message>
<source>Away</source>
<translation>غایب</translation>
</message>
<message>
<source>Back</source>
<translation>برگشت</translation>
</message>
<message>
<source>Bat</source>
<translation>خفاش</translation>
</message>
<message>
<source>Be the first to slap a jack. Any ordinary pack will do.</source>
<translation>اولین نفری باشید که روی سرباز می‌زند. هر ورق معمولی کافی است.</translation>
</message>
<message>
<source>Before whom?</source>
<translation>جلوی چه کسی؟</translation>
</message>
<message>
<source>Bluff the animals away, and never collect four alike.</source>
<translation>با بلوف جانورها را رد کنید و هرگز چهارتای یکسان جمع نکنید.</translation>
</message>
<message>
<source>Boxed game</source>
<translation>قانون جعبه</translation>
</message>
<message>
<source>Boxes and outlines in JSON, which most tools read.</source>
<translation>کادرها و دورنماها در JSON، که بیشتر ابزارها می‌خوانند.</translation>
</message>
<message>
<source>Burn the nest</source>
<translation>سوزاندن لانه</translation>
</message>
<message>
<source>Burnt too early</source>
<translation>سوزاندنِ زودهنگام</translation>
</message>
<message>
<source>By hand</source>
<translation>دستی</translation>
</message>
<message>
<source>By name</source>
<translation>بر اساس نام</translation>
</message>
<message>
<source>Call it after all</source>
<translation>خطا حساب شود</translation>
</message>
<message>
<source>Camera</source>
<translation>دوربین</translation>
</message>
<message>
<source>Cancel</source>
<translation>لغو</translation>
</message>
<message>
<source>Cannot read {files}.</source>
<translation>{files} خوانده نمی‌شود.</translation>
</message>
<message>
<source>Card</source>
<translation>کارت</translation>
</message>
<message>
<source>Cards</source>
<translation>کارت‌ها</translation>
</message>
<message>
<source>Cards appear here as they are cut out, with their copies.</source>
<translation>کارت‌ها پس از برش، همراه نسخه‌های تکراری‌شان اینجا می‌آیند.</translation>
</message>
<message>
<source>Cards cut out: {count}.</source>
<translation>کارت‌های بریده‌شده: {count}.</translation>
</message>
<message>
<source>Cards in the pile</source>
<translation>کارت‌های وسط</translation>
</message>
<message>
<source>Cards in the pile: {count}</source>
<translation>کارت‌های وسط: {count}</translation>
</message>
<message>
<source>Cards left</source>
<translation>کارت‌های مانده</translation>
</message>
<message>
<source>Cards named: {count}.</source>
<translation>کارت‌های نام‌گذاری‌شده: {count}.</translation>
</message>
<message>
<source>Cards of each kind in the box</source>
<translation>تعداد کارت هر نوع در جعبه</translation>
</message>
<message>
<source>Cards of this name, the oddest first</source>
<translation>کارت‌های این نام، از عجیب‌ترین</translation>
</message>
<message>
<source>Cards that the deck named: {count}.</source>
<translation>کارت‌هایی که از روی دسته نام گرفتند: {count}.</translation>
</message>
<message>
<source>Cards to teach</source>
<translation>کارت‌های آموزشی</translation>
</message>
<message>
<source>Cards with no name yet: {count}. Name or remove them.</source>
<translation>کارت‌های بی‌نام: {count}. نام‌گذاری یا حذفشان کنید.</translation>
</message>
<message>
<source>Carried over from another frame.</source>
<translation>از فریم دیگری آورده شده.</translation>
</message>
<message>
<source>Caught! {target} keeps the card, and is the guard now.</source>
<translation>مچش گرفته شد! {target} کارت را نگه می‌دارد و حالا نگهبان است.</translation>
</message>
<message>
<source>Caught, and given a card</source>
<translation>مچش گرفته شد و کارت گرفت</translation>
</message>
<message>
<source>Caught, and given none</source>
<translation>مچش گرفته شد و کارت نگرفت</translation>
</message>
<message>
<source>Change the camera…</source>
<translation>تغییر دوربین…</translation>
</message>
<message>
<source>Change the card</source>
<translation>تغییر کارت</translation>
</message>
<message>
<source>Change the cards</source>
<translation>تغییر کارت‌ها</translation>
</message>
<message>
<source>Change the deck…</source>
<translation>تغییر دسته…</translation>
</message>
<message>
<source>Change the other player</source>
<translation>تغییر بازیکن دوم</translation>
</message>
<message>
<source>Change the outcome</source>
<translation>تغییر نتیجه</translation>
</message>
<message>
<source>Change the player</source>
<translation>تغییر بازیکن</translation>
</message>
<message>
<source>Change the seats…</source>
<translation>تغییر جاها…</translation>
</message>
<message>
<source>Change what was put down</source>
<translation>تغییر کارتِ گذاشته‌شده</translation>
</message>
<message>
<source>Change what was taken</source>
<translation>تغییر کارتِ برداشته‌شده</translation>
</message>
<message>
<source>Change who was first</source>
<translation>تغییر اولین نفر</translation>
</message>
<message>
<source>Change who was slowest</source>
<translation>تغییر کندترین نفر</translation>
</message>
<message>
<source>Change…</source>
<translation>تغییر…</translation>
</message>
<message>
<source>Cheating</source>
<translation>تقلب</translation>
</message>
<message>
<source>Cheating Moth</source>
<translation>شب‌پرهٔ متقلب</translation>
</message>
<message>
<source>Check some frames under Review meanwhile, or it cannot be scored.</source>
<translation>در این فاصله چند فریم را در «بازبینی» بررسی کنید، وگرنه نمی‌شود به آن نمره داد.</translation>
</message>
<message>
<source>Checked</source>
<translation>بررسی‌شده</translation>
</message>
<message>
<source>Checked: {count} of {total}</source>
<translation>بررسی‌شده: {count} از {total}</translation>
</message>
<message>
<source>Cheese</source>
<translation>پنیر</translation>
</message>
<message>
<source>Cheese on the block: {count}</source>
<translation>پنیرِ روی قالب: {count}</translation>
</message>
<message>
<source>Chef</source>
<translation>آشپز</translation>
</message>
<message>
<source>Choose</source>
<translation>انتخاب</translation>
</message>
<message>
<source>Choose a model file…</source>
<translation>انتخاب فایل مدل…</translation>
</message>
<message>
<source>Choose from the cameras on this computer.</source>
<translation>از دوربین‌های این رایانه یکی را انتخاب کنید.</translation>
</message>
<message>
<source>Click a name to give it</source>
<translation>برای دادن یک نام، روی آن کلیک کنید</translation>
</message>
<message>
<source>Climbing</source>
<translation>صعودی</translation>
</message>
<message>
<source>Clip a webcam to its arm.</source>
<translation>وب‌کم را به بازویش گیره کنید.</translation>
</message>
<message>
<source>Close</source>
<translation>بستن</translation>
</message>
<message>
<source>Cockroach</source>
<translation>سوسک</translation>
</message>
<message>
<source>Cockroach Poker</source>
<translation>پوکر سوسک</translation>
</message>
<message>
<source>Cockroach! Anyone may throw a {value}.</source>
<translation>سوسک! هر کسی می‌تواند یک {value} بیندازد.</translation>
</message>
<message>
<source>Cockroach: anyone may throw a card of its value, and only the first stays.</source>
<translation>سوسک: هر کسی می‌تواند کارتی با همان عدد بیندازد و فقط اولی می‌ماند.</translation>
</message>
<message>
<source>Collect</source>
<translation>گردآوری</translation>
</message>
<message>
<source>Collect four mice alike, and let your partner know by a secret signal.</source>
<translation>چهار موش یکسان جمع کنید و با علامتی پنهانی به یارتان خبر دهید.</translation>
</message>
<message>
<source>Collect pictures for a dataset</source>
<translation>گردآوری عکس برای مجموعه‌داده</translation>
</message>
<message>
<source>Collecting: {count}</source>
<translation>گردآوری: {count}</translation>
</message>
<message>
<source>Computer</source>
<translation>رایانه</translation>
</message>
<message>
<source>Confirmed by you.</source>
<translation>شما تأیید کرده‌اید.</translation>
</message>
<message>
<source>Connect</source>
<translation>اتصال</translation>
</message>
<message>
<source>Copy</source>
<translation>رونوشت</translation>
</message>
<message>
<source>Count down</source>
<translation>شمارش معکوس</translation>
</message>
<message>
<source>Count your cards</source>
<translation>کارت‌هایتان را بشمارید</translation>
</message>
<message>
<source>Covered: {share}%.</source>
<translation>پوشیده: {share}٪.</translation>
</message>
<message>
<source>Create New Folder</source>
<translation>ساختن پوشهٔ تازه</translation>
</message>
<message>
<source>Critters</source>
<translation>جانوران</translation>
</message>
<message>
<source>Cut</source>
<translation>برش</translation>
</message>
<message>
<source>Cut out the cards</source>
<translation>برش کارت‌ها</translation>
</message>
<message>
<source>Cutting out picture {number} of {total}…</source>
<translation>برش عکس {number} از {total}…</translation>
</message>
<message>
<source>Cutting out the cards…</source>
<translation>در حال برش کارت‌ها…</translation>
</message>
<message>
<source>Dancer</source>
<translation>رقصنده</translation>
</message>
<message>
<source>Dark</source>
<translation>تیره</translation>
</message>
<message>
<source>Dataset</source>
<translation>مجموعه‌داده</translation>
</message>
<message>
<source>Datasets and models</source>
<translation>داده‌ها و مدل‌ها</translation>
</message>
<message>
<source>Date Modified</source>
<translation>تاریخ تغییر</translation>
</message>
<message>
<source>Deal all the cards face down. Nobody looks at theirs.</source>
<translation>همهٔ کارت‌ها را به پشت پخش کنید. کسی کارت‌هایش را نگاه نمی‌کند.</translation>
</message>
<message>
<source>Deal all the cards face down. {player} plays first.</source>
<translation>همهٔ کارت‌ها را به پشت پخش کنید. {player} اول بازی می‌کند.</translation>
</message>
<message>
<source>Deal all the cards. The first player makes the first offer.</source>
<translation>همهٔ کارت‌ها را پخش کنید. اولین پیشنهاد با بازیکن اول است.</translation>
</message>
<message>
<source>Deal all the cards. {player} makes the first offer.</source>
<translation>همهٔ کارت‌ها را پخش کنید. اولین پیشنهاد با {player} است.</translation>
</message>
<message>
<source>Deal eight cards each, and turn one up to start the pile.</source>
<translation>به هر نفر هشت کارت بدهید و یک کارت برای شروع رو کنید.</translation>
</message>
<message>
<source>Deal four cards to each player, and four face up in the middle.</source>
<translation>به هر نفر چهار کارت بدهید و چهار کارت رو در وسط بگذارید.</translation>
</message>
<message>
<source>Dealing…</source>
<translation>در حال پخش کارت…</translation>
</message>
<message>
<source>Deck</source>
<translation>دسته</translation>
</message>
<message>
<source>Decks</source>
<translation>دسته‌ها</translation>
</message>
<message>
<source>Delete</source>
<translation>حذف</translation>
</message>
<message>
<source>Delete the frame</source>
<translation>حذف فریم</translation>
</message>
<message>
<source>Delete the pictures</source>
<translation>حذف عکس‌ها</translation>
</message>
<message>
<source>Delete the pictures of all matches?</source>
<translation>عکس‌های همهٔ بازی‌ها حذف شود؟</translation>
</message>
<message>
<source>Delete this match for good?</source>
<translation>این بازی برای همیشه حذف شود؟</translation>
</message>
<message>
<source>Delete {dataset} and all its frames?</source>
<translation>{dataset} و همهٔ فریم‌هایش حذف شود؟</translation>
</message>
<message>
<source>Delete {deck} and all its pictures?</source>
<translation>{deck} و همهٔ عکس‌هایش حذف شود؟</translation>
</message>
<message>
<source>Demo</source>
<translation>نمایشی</translation>
</message>
<message>
<source>Deny it</source>
<translation>انکار</translation>
</message>
<message>
<source>Detail View</source>
<translation>نمای جزئیات</translation>
</message>
<message>
<source>Detective</source>
<translation>کارآگاه</translation>
</message>
<message>
<source>Device: {device}. Expected minutes: {minutes}.</source>
<translation>دستگاه: {device}. زمان تخمینی به دقیقه: {minutes}.</translation>
</message>
<message>
<source>Directory:</source>
<translation>پوشه:</translation>
</message>
<message>
<source>Discard</source>
<translation>انداختن کارت</translation>
</message>
<message>
<source>Discard one card that fits, or else draw one.</source>
<translation>یک کارت مناسب بیندازید، وگرنه یکی بکشید.</translation>
</message>
<message>
<source>Discard pile</source>
<translation>دستهٔ کارت‌های انداخته</translation>
</message>
<message>
<source>Disconnect</source>
<translation>قطع اتصال</translation>
</message>
<message>
<source>Does this computer's firewall let Python accept connections?</source>
<translation>دیوار آتش این رایانه به Python اجازهٔ پذیرش اتصال می‌دهد؟</translation>
</message>
<message>
<source>Done</source>
<translation>تمام</translation>
</message>
<message>
<source>Drag across a card that has no outline, to add it.</source>
<translation>برای افزودن کارتی که کادر ندارد، نشانگر را رویش بکشید.</translation>
</message>
<message>
<source>Drag each name to where that player sits.</source>
<translation>هر نام را به جای نشستن آن بازیکن بکشید.</translation>
</message>
<message>
<source>Drag each name to where that player's arm comes in.</source>
<translation>هر نام را به جایی بکشید که دست آن بازیکن وارد تصویر می‌شود.</translation>
</message>
<message>
<source>Drag this to where it lies, or move it with the arrow keys.</source>
<translation>این را به جای خودش بکشید، یا با کلیدهای جهت جابه‌جا کنید.</translation>
</message>
<message>
<source>Draw</source>
<translation>کشیدن کارت</translation>
</message>
<message>
<source>Draw pile</source>
<translation>دستهٔ کشیدنی</translation>
</message>
<message>
<source>Drawn by the program.</source>
<translation>برنامه آن را کشیده است.</translation>
</message>
<message>
<source>Drummer</source>
<translation>طبل‌زن</translation>
</message>
<message>
<source>Each card cut out and flattened, in a folder for its name.</source>
<translation>هر کارت بریده و صاف‌شده، در پوشه‌ای به نام خودش.</translation>
</message>
<message>
<source>Each card's four corners, for a YOLO with turned boxes.</source>
<translation>چهار گوشهٔ هر کارت، برای YOLO با کادرهای چرخیده.</translation>
</message>
<message>
<source>End the match</source>
<translation>پایان بازی</translation>
</message>
<message>
<source>End the match now?</source>
<translation>بازی همین حالا تمام شود؟</translation>
</message>
<message>
<source>End the match now…</source>
<translation>پایان بازی همین حالا…</translation>
</message>
<message>
<source>Evaluate</source>
<translation>ارزیابی</translation>
</message>
<message>
<source>Every card has its name.</source>
<translation>همهٔ کارت‌ها نام دارند.</translation>
</message>
<message>
<source>Exactly one up; on a 5, a 1.</source>
<translation>دقیقاً یکی بالاتر؛ روی ۵، یک.</translation>
</message>
<message>
<source>Examples from play</source>
<translation>نمونه‌های حین بازی</translation>
</message>
<message>
<source>Export</source>
<translation>برون‌بری</translation>
</message>
<message>
<source>Export the dataset</source>
<translation>برون‌بری مجموعه‌داده</translation>
</message>
<message>
<source>Export the deck</source>
<translation>برون‌بری دسته</translation>
</message>
<message>
<source>Exported to {file}.</source>
<translation>در {file} ذخیره شد.</translation>
</message>
<message>
<source>Export…</source>
<translation>برون‌بری…</translation>
</message>
<message>
<source>Extra</source>
<translation>اضافی</translation>
</message>
<message>
<source>Face down</source>
<translation>پشت کارت</translation>
</message>
<message>
<source>False slap</source>
<translation>ضربهٔ بی‌جا</translation>
</message>
<message>
<source>File name:</source>
<translation>نام فایل:</translation>
</message>
<message>
<source>Files in no format that is read: {count}.</source>
<translation>پرونده‌هایی که قالبشان خوانده نمی‌شود: {count}.</translation>
</message>
<message>
<source>Files of type:</source>
<translation>نوع فایل:</translation>
</message>
<message>
<source>Find cards better</source>
<translation>بهتر یافتن کارت‌ها</translation>
</message>
<message>
<source>Finding</source>
<translation>یافتن</translation>
</message>
<message>
<source>Fine-tunes the detector. It serves every deck.</source>
<translation>آشکارساز را تنظیم دقیق می‌کند. برای همهٔ دسته‌ها کار می‌کند.</translation>
</message>
<message>
<source>First</source>
<translation>اول</translation>
</message>
<message>
<source>Fly</source>
<translation>مگس</translation>
</message>
<message>
<source>For which game?</source>
<translation>برای کدام بازی؟</translation>
</message>
<message>
<source>Forget</source>
<translation>فراموش کن</translation>
</message>
<message>
<source>Forget the picked cards</source>
<translation>فراموش کردن کارت‌های انتخاب‌شده</translation>
</message>
<message>
<source>Forget the picked cards? Pictures: {count}.</source>
<translation>کارت‌های انتخاب‌شده فراموش شوند؟ تعداد عکس: {count}.</translation>
</message>
<message>
<source>Forgotten.</source>
<translation>فراموش شد.</translation>
</message>
<message>
<source>Format</source>
<translation>قالب</translation>
</message>
<message>
<source>Forward</source>
<translation>جلو</translation>
</message>
<message>
<source>Foul: {foul}</source>
<translation>خطا: {foul}</translation>
</message>
<message>
<source>Fouls</source>
<translation>خطاها</translation>
</message>
<message>
<source>Found</source>
<translation>یافته‌شده</translation>
</message>
<message>
<source>Four alike are shown</source>
<translation>چهارتای یکسان رو شد</translation>
</message>
<message>
<source>Frames are split into train, validation and test. A README in the set says how to train on it.</source>
<translation>فریم‌ها به آموزش، اعتبارسنجی و آزمون تقسیم می‌شوند. فایل README در مجموعه، روش آموزش با آن را می‌گوید.</translation>
</message>
<message>
<source>Frames dropped: {count}</source>
<translation>فریم‌های ازدست‌رفته: {count}</translation>
</message>
<message>
<source>Frames found: {frames}. Labels: {labels}.</source>
<translation>فریم‌های یافته‌شده: {frames}. برچسب‌ها: {labels}.</translation>
</message>
<message>
<source>Frames from a camera, or scenes</source>
<translation>شمار فریم‌های دوربین یا صحنه‌ها</translation>
</message>
<message>
<source>Frames kept: {count}.</source>
<translation>فریم‌های نگه‌داشته: {count}.</translation>
</message>
<message>
<source>Frames labelled by a model, to be checked: {count}.</source>
<translation>فریم‌هایی که مدل برچسب زده و باید بررسی شوند: {count}.</translation>
</message>
<message>
<source>Frames scored: {frames}. Cards in them: {cards}.</source>
<translation>فریم‌های ارزیابی‌شده: {frames}. کارت‌های آن‌ها: {cards}.</translation>
</message>
<message>
<source>Frames that box only corners, not whole cards, to be checked: {count}.</source>
<translation>فریم‌هایی که فقط گوشه‌ها را کادر کرده‌اند، نه کل کارت را، و باید بررسی شوند: {count}.</translation>
</message>
<message>
<source>Frames to export: {count}.</source>
<translation>فریم‌های آمادهٔ برون‌بری: {count}.</translation>
</message>
<message>
<source>Frames whose labels were replaced: {count}.</source>
<translation>فریم‌هایی که برچسب‌هایشان جایگزین شد: {count}.</translation>
</message>
<message>
<source>Frames with a crowd of cards, to be checked: {count}.</source>
<translation>فریم‌های دارای توده‌ای از کارت که باید بررسی شوند: {count}.</translation>
</message>
<message>
<source>Frames, least sure first</source>
<translation>فریم‌ها، از نامطمئن‌ترین</translation>
</message>
<message>
<source>Frog</source>
<translation>قورباغه</translation>
</message>
<message>
<source>From a folder…</source>
<translation>از پوشه…</translation>
</message>
<message>
<source>From a phone…</source>
<translation>از گوشی…</translation>
</message>
<message>
<source>From a video…</source>
<translation>از فیلم…</translation>
</message>
<message>
<source>From photos…</source>
<translation>از عکس…</translation>
</message>
<message>
<source>From the camera</source>
<translation>از دوربین</translation>
</message>
<message>
<source>Full screen</source>
<translation>تمام‌صفحه</translation>
</message>
<message>
<source>Game</source>
<translation>بازی</translation>
</message>
<message>
<source>Gaps under {number} ms are too close to call.</source>
<translation>فاصلهٔ کمتر از {number} میلی‌ثانیه را نمی‌شود داوری کرد.</translation>
</message>
<message>
<source>Gardener</source>
<translation>باغبان</translation>
</message>
<message>
<source>Generated scenes of a deck</source>
<translation>صحنه‌های ساختگی از یک دسته</translation>
</message>
<message>
<source>Gift</source>
<translation>هدیه</translation>
</message>
<message>
<source>Give your deck a name of its own. The built-in decks stay as they are.</source>
<translation>برای دسته‌تان نامی جدا بگذارید. دسته‌های خود برنامه تغییر نمی‌کنند.</translation>
</message>
<message>
<source>Go back one model</source>
<translation>بازگشت به مدل قبلی</translation>
</message>
<message>
<source>Go on</source>
<translation>ادامه</translation>
</message>
<message>
<source>Go on by hand</source>
<translation>ادامه به‌صورت دستی</translation>
</message>
<message>
<source>Go on with the match</source>
<translation>ادامهٔ بازی</translation>
</message>
<message>
<source>Guard</source>
<translation>نگهبان</translation>
</message>
<message>
<source>Hand laid down</source>
<translation>دست را خواباند</translation>
</message>
<message>
<source>Hard to tell apart: {pairs}. Show them again, closer or in better light.</source>
<translation>تشخیص این‌ها از هم سخت است: {pairs}. دوباره از نزدیک‌تر یا در نور بهتر نشانشان دهید.</translation>
</message>
<message>
<source>Hero</source>
<translation>قهرمان</translation>
</message>
<message>
<source>Hidden until the game is over</source>
<translation>تا پایان بازی پنهان است</translation>
</message>
<message>
<source>History</source>
<translation>تاریخچه</translation>
</message>
<message>
<source>Home</source>
<translation>خانه</translation>
</message>
<message>
<source>How many cards are left?</source>
<translation>چند کارت مانده است؟</translation>
</message>
<message>
<source>How much cheese is on the block?</source>
<translation>چند پنیر در قالب مانده است؟</translation>
</message>
<message>
<source>I am out</source>
<translation>کارت‌هایم تمام شد</translation>
</message>
<message>
<source>If the other side wants a card: 3, 2, 1, Panirak! It is their turn. If nobody does, burn the nest and deal a new one. The same side goes on.</source>
<translation>اگر طرف دیگر کارتی می‌خواهد: ۳، ۲، ۱، پنیرک! نوبت آن‌هاست. اگر کسی نمی‌خواهد، لانه را بسوزانید و لانهٔ تازه بچینید. همان طرف ادامه می‌دهد.</translation>
</message>
<message>
<source>Illegal cheat</source>
<translation>تقلب غیرمجاز</translation>
</message>
<message>
<source>Import a deck</source>
<translation>درون‌بری دسته</translation>
</message>
<message>
<source>Import a folder…</source>
<translation>درون‌بری پوشه…</translation>
</message>
<message>
<source>Import a set</source>
<translation>درون‌بری یک مجموعه</translation>
</message>
<message>
<source>Import a zip or a file…</source>
<translation>درون‌بری zip یا پرونده…</translation>
</message>
<message>
<source>Imported as {dataset}.</source>
<translation>با نام {dataset} وارد شد.</translation>
</message>
<message>
<source>Imported as {deck}.</source>
<translation>با نام {deck} وارد شد.</translation>
</message>
<message>
<source>Imported.</source>
<translation>وارد شد.</translation>
</message>
<message>
<source>Import…</source>
<translation>درون‌بری…</translation>
</message>
<message>
<source>In use: {file}</source>
<translation>در حال استفاده: {file}</translation>
</message>
<message>
<source>Insert a missed event after it</source>
<translation>افزودن رویدادِ جاافتاده پس از این</translation>
</message>
<message>
<source>Is the phone on the same Wi-Fi as this computer, and not on mobile data or a VPN?</source>
<translation>گوشی به همان وای‌فای این رایانه وصل است، و نه به اینترنت همراه یا فیلترشکن؟</translation>
</message>
<message>
<source>Is the round over?</source>
<translation>دور تمام شده است؟</translation>
</message>
<message>
<source>It could not be deleted</source>
<translation>حذف نشد</translation>
</message>
<message>
<source>It could not be opened</source>
<translation>باز نشد</translation>
</message>
<message>
<source>It could not be saved</source>
<translation>ذخیره نشد</translation>
</message>
<message>
<source>It could not be saved: {cause}</source>
<translation>ذخیره نشد: {cause}</translation>
</message>
<message>
<source>It warns once that the connection is not private, since this computer signs its own certificate. Choose Advanced or Show Details, and go on.</source>
<translation>گوشی یک بار هشدار می‌دهد که اتصال خصوصی نیست، چون این رایانه گواهی‌اش را خودش امضا می‌کند. «پیشرفته» یا «نمایش جزئیات» را بزنید و ادامه دهید.</translation>
</message>
<message>
<source>It was not played</source>
<translation>بازی نشد</translation>
</message>
<message>
<source>It was played</source>
<translation>بازی شد</translation>
</message>
<message>
<source>Its clip is blurred, all but the cards in play. Nothing is sent.</source>
<translation>کلیپ آن، جز کارت‌های وسط میز، تار است. چیزی فرستاده نمی‌شود.</translation>
</message>
<message>
<source>Its copies. Pick some, to change only those</source>
<translation>نسخه‌های آن. برای تغییر فقط چندتا، آن‌ها را انتخاب کنید</translation>
</message>
<message>
<source>Its mistakes</source>
<translation>خطاهای آن</translation>
</message>
<message>
<source>Jack</source>
<translation>سرباز</translation>
</message>
<message>
<source>Keep ours</source>
<translation>همین بماند</translation>
</message>
<message>
<source>Keep score by hand</source>
<translation>ثبت دستی امتیاز</translation>
</message>
<message>
<source>Kind {number}</source>
<translation>نوع {number}</translation>
</message>
<message>
<source>Kinds are numbered for you. If two pictures are of one kind, pick one and click the other here.</source>
<translation>نوع‌ها خودکار شماره می‌خورند. اگر دو عکس از یک نوع‌اند، یکی را انتخاب کنید و دیگری را اینجا بزنید.</translation>
</message>
<message>
<source>Kinds so far: {count}. An ordinary pack must be taught, since its suits differ.</source>
<translation>نوع‌ها تا اینجا: {count}. ورق معمولی را باید آموزش داد، چون خال‌هایش فرق دارند.</translation>
</message>
<message>
<source>Kinds so far: {count}. The usual box has {usual}.</source>
<translation>نوع‌ها تا اینجا: {count}. جعبهٔ معمول {usual} نوع دارد.</translation>
</message>
<message>
<source>King</source>
<translation>پادشاه</translation>
</message>
<message>
<source>Label files with no picture: {count}.</source>
<translation>پرونده‌های برچسب بدون تصویر: {count}.</translation>
</message>
<message>
<source>Labels changed: {count}. Undo is under Review.</source>
<translation>برچسب‌های تغییریافته: {count}. واگرد در بخش بازبینی است.</translation>
</message>
<message>
<source>Labels left out as empty or double: {count}.</source>
<translation>برچسب‌های خالی یا تکراری که کنار گذاشته شدند: {count}.</translation>
</message>
<message>
<source>Labels of each name</source>
<translation>برچسب‌های هر نام</translation>
</message>
<message>
<source>Last chance</source>
<translation>آخرین فرصت</translation>
</message>
<message>
<source>Lay a card face up in the middle, to check the view.</source>
<translation>برای بررسی دید، یک کارت را رو در وسط بگذارید.</translation>
</message>
<message>
<source>Lay about a dozen cards face up, a little apart, and take your hands away.</source>
<translation>حدود دوازده کارت را رو و با کمی فاصله بچینید و دستتان را کنار ببرید.</translation>
</message>
<message>
<source>Lay cards out under a camera, or pick a video or photos. Frames that add something are kept.</source>
<translation>کارت‌ها را زیر دوربین بچینید، یا ویدیو یا عکس انتخاب کنید. فریم‌هایی که چیز تازه‌ای دارند نگه داشته می‌شوند.</translation>
</message>
<message>
<source>Lay one card of each kind face up, a little apart, and take your hands away.</source>
<translation>از هر نوع یک کارت را رو و با کمی فاصله بچینید و دستتان را کنار ببرید.</translation>
</message>
<message>
<source>Lay out other cards, and take your hands away.</source>
<translation>کارت‌های دیگری بچینید و دست‌هایتان را کنار ببرید.</translation>
</message>
<message>
<source>Lay rows in the buttons' order, each from the picture's left. Top row: {cards}.</source>
<translation>ردیف‌ها را به ترتیب دکمه‌ها و هر یک را از چپِ تصویر بچینید. ردیف بالا: {cards}.</translation>
</message>
<message>
<source>Lean a phone over the edge.</source>
<translation>گوشی را از لبه به جلو خم کنید.</translation>
</message>
<message>
<source>Learn from</source>
<translation>یادگیری از</translation>
</message>
<message>
<source>Learnt from play</source>
<translation>آموخته از بازی</translation>
</message>
<message>
<source>Left out as already held: {count}.</source>
<translation>کنار گذاشته شد، چون از پیش موجود بود: {count}.</translation>
</message>
<message>
<source>Left out as copies of another picture: {count}.</source>
<translation>کنار گذاشته شد، چون تکرار تصویری دیگر بود: {count}.</translation>
</message>
<message>
<source>Left out as in none of the set's splits: {count}.</source>
<translation>کنار گذاشته شد، چون در هیچ بخشی از مجموعه نبود: {count}.</translation>
</message>
<message>
<source>Left out as synthetic: {count}.</source>
<translation>کنار گذاشته شد، چون ساختگی است: {count}.</translation>
</message>
<message>
<source>Left out since the model learnt from them: {count}.</source>
<translation>کنار گذاشته شد، چون مدل از آن‌ها آموخته است: {count}.</translation>
</message>
<message>
<source>Left out since the model may have learnt from them: {count}.</source>
<translation>کنار گذاشته شد، چون شاید مدل از آن‌ها آموخته باشد: {count}.</translation>
</message>
<message>
<source>Left out until you review them: {count}.</source>
<translation>تا بازبینی شما کنار می‌مانند: {count}.</translation>
</message>
<message>
<source>Left out with no label file: {count}.</source>
<translation>کنار گذاشته شد، چون پروندهٔ برچسب ندارد: {count}.</translation>
</message>
<message>
<source>Let it stand</source>
<translation>قبول است</translation>
</message>
<message>
<source>Light</source>
<translation>روشن</translation>
</message>
<message>
<source>List View</source>
<translation>نمای فهرست</translation>
</message>
<message>
<source>Look again</source>
<translation>جست‌وجوی دوباره</translation>
</message>
<message>
<source>Look in:</source>
<translation>جست‌وجو در:</translation>
</message>
<message>
<source>Make cards vanish: one at a time, with your hand above the table, never during an accusation, and never your last. A moth leaves only by cheating.</source>
<translation>کارت‌ها را غیب کنید: یکی‌یکی، با دست بالای میز، نه هنگام اتهام و نه آخرین کارت. شب‌پره فقط با تقلب از دست می‌رود.</translation>
</message>
<message>
<source>Make scenes on a photo of your table…</source>
<translation>ساختن صحنه روی عکس میزتان…</translation>
</message>
<message>
<source>Matches</source>
<translation>بازی‌ها</translation>
</message>
<message>
<source>Mice</source>
<translation>موش‌ها</translation>
</message>
<message>
<source>Minutes left: {minutes}.</source>
<translation>دقیقه‌های مانده: {minutes}.</translation>
</message>
<message>
<source>Mirrored</source>
<translation>آینه‌ای</translation>
</message>
<message>
<source>Missed</source>
<translation>پیدا نشده</translation>
</message>
<message>
<source>Models</source>
<translation>مدل‌ها</translation>
</message>
<message>
<source>Moment of the video</source>
<translation>لحظهٔ فیلم</translation>
</message>
<message>
<source>Moosh dari!</source>
<translation>موش داری!</translation>
</message>
<message>
<source>Mooshtatil</source>
<translation>موشتطیل</translation>
</message>
<message>
<source>More</source>
<translation>بیشتر</translation>
</message>
<message>
<source>More than one card</source>
<translation>بیش از یک کارت</translation>
</message>
<message>
<source>Mosquito</source>
<translation>پشه</translation>
</message>
<message>
<source>Mosquito and cockroach</source>
<translation>پشه و سوسک</translation>
</message>
<message>
<source>Mosquito! Slap it.</source>
<translation>پشه! بزنیدش.</translation>
</message>
<message>
<source>Mosquito: slap it! The slowest takes a card from everyone.</source>
<translation>پشه: بزنیدش! کندترین نفر از همه یک کارت می‌گیرد.</translation>
</message>
<message>
<source>Moth</source>
<translation>شب‌پره</translation>
</message>
<message>
<source>Moths</source>
<translation>شب‌پره‌ها</translation>
</message>
<message>
<source>My cards</source>
<translation>کارت‌های من</translation>
</message>
<message>
<source>My deck</source>
<translation>دستهٔ من</translation>
</message>
<message>
<source>Name</source>
<translation>نام</translation>
</message>
<message>
<source>Name all from this deck</source>
<translation>نام‌گذاری همه از روی این دسته</translation>
</message>
<message>
<source>Name it, or say that it is none. Until then the frame is not used.</source>
<translation>نامش را بگویید، یا بگویید کارت نیست. تا آن وقت از این فریم استفاده نمی‌شود.</translation>
</message>
<message>
<source>Named rightly</source>
<translation>نام درست</translation>
</message>
<message>
<source>Named wrongly</source>
<translation>نام نادرست</translation>
</message>
<message>
<source>New</source>
<translation>جدید</translation>
</message>
<message>
<source>New Folder</source>
<translation>پوشهٔ تازه</translation>
</message>
<message>
<source>New nest</source>
<translation>لانهٔ تازه</translation>
</message>
<message>
<source>Next</source>
<translation>بعدی</translation>
</message>
<message>
<source>Next frame</source>
<translation>فریم بعدی</translation>
</message>
<message>
<source>Next game</source>
<translation>بازی بعدی</translation>
</message>
<message>
<source>No</source>
<translation>نه</translation>
</message>
<message>
<source>No camera found</source>
<translation>دوربینی پیدا نشد</translation>
</message>
<message>
<source>No camera needed.</source>
<translation>دوربین لازم نیست.</translation>
</message>
<message>
<source>No camera picture. A phone photo of many cards does as well.</source>
<translation>تصویری از دوربین نیست. عکس گوشی از چند کارت هم کافی است.</translation>
</message>
<message>
<source>No card in {files}.</source>
<translation>در {files} کارتی نیست.</translation>
</message>
<message>
<source>No card is missing.</source>
<translation>هیچ کارتی کم نیست.</translation>
</message>
<message>
<source>No card is picked</source>
<translation>کارتی انتخاب نشده</translation>
</message>
<message>
<source>No card was found.</source>
<translation>کارتی پیدا نشد.</translation>
</message>
<message>
<source>No cards</source>
<translation>بدون کارت</translation>
</message>
<message>
<source>No frames yet. Add some under Collect, or switch on collecting during a match.</source>
<translation>هنوز فریمی نیست. در بخش گردآوری فریم بیفزایید، یا هنگام بازی گردآوری را روشن کنید.</translation>
</message>
<message>
<source>No jack</source>
<translation>سرباز نیست</translation>
</message>
<message>
<source>No match has been played yet.</source>
<translation>هنوز بازی‌ای انجام نشده است.</translation>
</message>
<message>
<source>No mistakes.</source>
<translation>خطایی نیست.</translation>
</message>
<message>
<source>No name</source>
<translation>بی‌نام</translation>
</message>
<message>
<source>No name yet</source>
<translation>هنوز بی‌نام</translation>
</message>
<message>
<source>No other reading of these frames came near.</source>
<translation>هیچ برداشت دیگری از این تصویرها به آن نزدیک نبود.</translation>
</message>
<message>
<source>No phone has come yet</source>
<translation>هنوز گوشی‌ای وصل نشده</translation>
</message>
<message>
<source>No picture</source>
<translation>بدون تصویر</translation>
</message>
<message>
<source>No round is being played.</source>
<translation>دوری در جریان نیست.</translation>
</message>
<message>
<source>No slap seen</source>
<translation>ضربه‌ای دیده نشد</translation>
</message>
<message>
<source>Nobody</source>
<translation>هیچ‌کس</translation>
</message>
<message>
<source>Nobody got away with a card.</source>
<translation>هیچ‌کس کارتی غیب نکرد.</translation>
</message>
<message>
<source>Nobody has a card left to play.</source>
<translation>دیگر کسی کارتی برای بازی ندارد.</translation>
</message>
<message>
<source>None</source>
<translation>هیچ</translation>
</message>
<message>
<source>None yet</source>
<translation>هنوز هیچ</translation>
</message>
<message>
<source>None yet: the models that came with the program are in use.</source>
<translation>هنوز هیچ: مدل‌های خود برنامه در حال استفاده‌اند.</translation>
</message>
<message>
<source>Not a card (Del)</source>
<translation>کارت نیست (Del)</translation>
</message>
<message>
<source>Not copies</source>
<translation>یکسان نیستند</translation>
</message>
<message>
<source>Not every hand was seen. The slowest is one of {players}: the table decides.</source>
<translation>همهٔ دست‌ها دیده نشد. کندترین یکی از این‌هاست: {players}. تصمیم با میز است.</translation>
</message>
<message>
<source>Not filming</source>
<translation>فیلم نمی‌گیرد</translation>
</message>
<message>
<source>Not finished</source>
<translation>ناتمام</translation>
</message>
<message>
<source>Not in the nest</source>
<translation>در لانه نبود</translation>
</message>
<message>
<source>Not the guard</source>
<translation>نگهبان نیست</translation>
</message>
<message>
<source>Nothing has been saved in this deck yet.</source>
<translation>هنوز چیزی در این دسته ذخیره نشده است.</translation>
</message>
<message>
<source>Nothing was changed: {cause}</source>
<translation>چیزی تغییر نکرد: {cause}</translation>
</message>
<message>
<source>Number</source>
<translation>عدد</translation>
</message>
<message>
<source>Numbers</source>
<translation>عددها</translation>
</message>
<message>
<source>OK</source>
<translation>باشد</translation>
</message>
<message>
<source>Of a camera or a video, keep only the cards' surroundings</source>
<translation>از دوربین یا ویدیو، فقط پیرامون کارت‌ها نگه داشته شود</translation>
</message>
<message>
<source>Old</source>
<translation>قدیم</translation>
</message>
<message>
<source>On a desk lamp</source>
<translation>روی چراغ مطالعه</translation>
</message>
<message>
<source>On a pile of books</source>
<translation>روی چند کتاب</translation>
</message>
<message>
<source>On turn</source>
<translation>نوبت اوست</translation>
</message>
<message>
<source>One class for all cards, instead of one for each name</source>
<translation>یک کلاس برای همهٔ کارت‌ها، به‌جای یکی برای هر نام</translation>
</message>
<message>
<source>One click names the picked card, and picks the next.</source>
<translation>با یک کلیک، کارتِ انتخاب‌شده نام می‌گیرد و بعدی انتخاب می‌شود.</translation>
</message>
<message>
<source>One side plays at a time, all at once. Swap one card at a time with the nest, as often as you like. Lay your hand face down when you are done.</source>
<translation>هر بار یک طرف میز، همه با هم، بازی می‌کند. هر چند بار خواستید یک کارت را با لانه عوض کنید. وقتی تمام کردید دستتان را به پشت بخوابانید.</translation>
</message>
<message>
<source>One up or one down; 1 and 5 are neighbours.</source>
<translation>یکی بالاتر یا پایین‌تر؛ ۱ و ۵ همسایه‌اند.</translation>
</message>
<message>
<source>Only number cards may be thrown on a cockroach.</source>
<translation>روی سوسک فقط کارت عدد می‌شود انداخت.</translation>
</message>
<message>
<source>Only the guard accuses, and may not cheat. A cheat who is caught keeps the card, may be given another, and becomes the guard. A guard who is wrong draws a card.</source>
<translation>فقط نگهبان اتهام می‌زند و خودش حق تقلب ندارد. متقلبی که مچش گرفته شود کارت را نگه می‌دارد، ممکن است یکی دیگر هم بگیرد، و نگهبان می‌شود. نگهبانی که اشتباه کند یک کارت می‌کشد.</translation>
</message>
<message>
<source>Only {number} frames a second: too few for slaps. More light may help.</source>
<translation>فقط {number} فریم در ثانیه: برای ضربه‌ها کم است. نور بیشتر شاید کمک کند.</translation>
</message>
<message>
<source>Open</source>
<translation>باز کردن</translation>
</message>
<message>
<source>Open a table file</source>
<translation>باز کردن فایل میز</translation>
</message>
<message>
<source>Open the contact sheet</source>
<translation>باز کردن برگهٔ نمونه‌ها</translation>
</message>
<message>
<source>Open the plots</source>
<translation>باز کردن نمودارها</translation>
</message>
<message>
<source>Opening…</source>
<translation>در حال باز کردن…</translation>
</message>
<message>
<source>Or they look at it, and offer it to someone who has not seen it.</source>
<translation>یا کارت را نگاه می‌کند و به کسی که آن را ندیده پیشنهاد می‌دهد.</translation>
</message>
<message>
<source>Or type any name</source>
<translation>یا هر نامی بنویسید</translation>
</message>
<message>
<source>Ordinary pack</source>
<translation>ورق معمولی</translation>
</message>
<message>
<source>Other ways…</source>
<translation>راه‌های دیگر…</translation>
</message>
<message>
<source>Out</source>
<translation>حذف شد</translation>
</message>
<message>
<source>Out of turn</source>
<translation>خارج از نوبت</translation>
</message>
<message>
<source>Painter</source>
<translation>نقاش</translation>
</message>
<message>
<source>Panirak!</source>
<translation>پنیرک!</translation>
</message>
<message>
<source>Panirak! It is the turn of {players}.</source>
<translation>پنیرک! نوبت {players} است.</translation>
</message>
<message>
<source>Parent Directory</source>
<translation>پوشهٔ بالاتر</translation>
</message>
<message>
<source>Partly hidden, so left out: {count}. Lay them apart.</source>
<translation>نیمه‌پنهان بودند و کنار گذاشته شدند: {count}. جدا از هم بچینید.</translation>
</message>
<message>
<source>Partners collect four mice alike, and signal in secret.</source>
<translation>یارها چهار موش یکسان جمع می‌کنند و پنهانی علامت می‌دهند.</translation>
</message>
<message>
<source>Pass the turn</source>
<translation>رد کردن نوبت</translation>
</message>
<message>
<source>Passing it on</source>
<translation>رد کردن به دیگری</translation>
</message>
<message>
<source>Paste</source>
<translation>چسباندن</translation>
</message>
<message>
<source>Pause</source>
<translation>مکث</translation>
</message>
<message>
<source>Paused</source>
<translation>متوقف</translation>
</message>
<message>
<source>Phone</source>
<translation>گوشی</translation>
</message>
<message>
<source>Phones</source>
<translation>گوشی‌ها</translation>
</message>
<message>
<source>Phones as remotes</source>
<translation>گوشی‌ها به‌جای کنترل</translation>
</message>
<message>
<source>Phones cannot reach this computer. Is it on a Wi-Fi?</source>
<translation>گوشی‌ها به این رایانه دسترسی ندارند. به وای‌فای وصل است؟</translation>
</message>
<message>
<source>Photo finish</source>
<translation>فوتوفینیش</translation>
</message>
<message>
<source>Photos of cards</source>
<translation>عکس‌های کارت‌ها</translation>
</message>
<message>
<source>Pick a card first.</source>
<translation>اول یک کارت انتخاب کنید.</translation>
</message>
<message>
<source>Pick all</source>
<translation>انتخاب همه</translation>
</message>
<message>
<source>Pick your name, and play from your seat.</source>
<translation>نام خود را انتخاب کنید و از جای خودتان بازی کنید.</translation>
</message>
<message>
<source>Pictures</source>
<translation>عکس‌ها</translation>
</message>
<message>
<source>Pictures stay on this computer: {used} of at most {limit} MB.</source>
<translation>عکس‌ها روی همین رایانه می‌مانند: {used} از حداکثر {limit} مگابایت.</translation>
</message>
<message>
<source>Pictures that could not be read: {count}.</source>
<translation>تصویرهایی که خوانده نشدند: {count}.</translation>
</message>
<message>
<source>Pirate</source>
<translation>دزد دریایی</translation>
</message>
<message>
<source>Play</source>
<translation>پخش</translation>
</message>
<message>
<source>Play any higher value, and a 1 on a 5. Everyone slaps, and nobody may play a moth.</source>
<translation>هر عدد بالاتر، و ۱ روی ۵. همه ضربه می‌زنند و هیچ‌کس شب‌پره بازی نمی‌کند.</translation>
</message>
<message>
<source>Play goes on from the table as it is now.</source>
<translation>بازی از وضع کنونی میز ادامه می‌یابد.</translation>
</message>
<message>
<source>Play starts as soon as it is there.</source>
<translation>همین که وصل شود، بازی آغاز می‌شود.</translation>
</message>
<message>
<source>Play with a camera</source>
<translation>بازی با دوربین</translation>
</message>
<message>
<source>Player {number}</source>
<translation>بازیکن {number}</translation>
</message>
<message>
<source>Players</source>
<translation>بازیکنان</translation>
</message>
<message>
<source>Plug one in, or see how to use a phone.</source>
<translation>یکی وصل کنید، یا ببینید چطور از گوشی استفاده کنید.</translation>
</message>
<message>
<source>Precision</source>
<translation>دقت</translation>
</message>
<message>
<source>Preparing the pictures…</source>
<translation>آماده‌سازی عکس‌ها…</translation>
</message>
<message>
<source>Press “Start the camera”, and allow it.</source>
<translation>«دوربین را روشن کن» را بزنید و اجازه بدهید.</translation>
</message>
<message>
<source>Previous frame</source>
<translation>فریم قبلی</translation>
</message>
<message>
<source>Print cards</source>
<translation>چاپ کارت</translation>
</message>
<message>
<source>Print or share…</source>
<translation>چاپ یا اشتراک…</translation>
</message>
<message>
<source>Print {file} at 100%, on both sides, flipped on the long edge.</source>
<translation>{file} را با اندازهٔ ۱۰۰٪، دورو و با چرخش روی لبهٔ بلند چاپ کنید.</translation>
</message>
<message>
<source>Print…</source>
<translation>چاپ…</translation>
</message>
<message>
<source>Progress</source>
<translation>پیشرفت</translation>
</message>
<message>
<source>Put right. Play on.</source>
<translation>اصلاح شد. ادامه دهید.</translation>
</message>
<message>
<source>Put the nest back. Not done yet: {players}.</source>
<translation>لانه را برگردانید. هنوز تمام نکرده‌اند: {players}.</translation>
</message>
<message>
<source>Rarest: {cards}.</source>
<translation>کمیاب‌ترین‌ها: {cards}.</translation>
</message>
<message>
<source>Rat</source>
<translation>موش صحرایی</translation>
</message>
<message>
<source>Read by the model, {sure}% sure.</source>
<translation>مدل آن را با اطمینان {sure}٪ خوانده است.</translation>
</message>
<message>
<source>Reading the frames…</source>
<translation>خواندن فریم‌ها…</translation>
</message>
<message>
<source>Recall</source>
<translation>بازیابی</translation>
</message>
<message>
<source>Redo</source>
<translation>ازنو</translation>
</message>
<message>
<source>Referee a video file</source>
<translation>داوری فایل ویدیو</translation>
</message>
<message>
<source>Rejected: {count}. Their like will not be collected again.</source>
<translation>ردشده: {count}. مانند آن‌ها دیگر گردآوری نمی‌شود.</translation>
</message>
<message>
<source>Rematch</source>
<translation>یک دست دیگر</translation>
</message>
<message>
<source>Remove</source>
<translation>برداشتن</translation>
</message>
<message>
<source>Rename</source>
<translation>تغییر نام</translation>
</message>
<message>
<source>Rename (F2)</source>
<translation>تغییر نام (F2)</translation>
</message>
<message>
<source>Replay</source>
<translation>بازپخش</translation>
</message>
<message>
<source>Report a wrong call…</source>
<translation>گزارش داوری اشتباه…</translation>
</message>
<message>
<source>Resume</source>
<translation>ازسرگیری</translation>
</message>
<message>
<source>Review</source>
<translation>بازبینی</translation>
</message>
<message>
<source>Right about your partner: take one from the block. Wrong: put one back. Right about a rival: take one of theirs. Wrong: give them one. The block pays for a team that has none.</source>
<translation>دربارهٔ یارتان درست گفتید: یکی از قالب بردارید. اشتباه: یکی برگردانید. دربارهٔ حریف درست گفتید: یکی از او بگیرید. اشتباه: یکی به او بدهید. به‌جای تیمی که پنیر ندارد، قالب می‌پردازد.</translation>
</message>
<message>
<source>Rightly: four alike</source>
<translation>درست: چهارتای یکسان</translation>
</message>
<message>
<source>Round over</source>
<translation>پایان دور</translation>
</message>
<message>
<source>Round {count}: {player} is the guard, and plays first.</source>
<translation>دور {count}: {player} نگهبان است و اول بازی می‌کند.</translation>
</message>
<message>
<source>Round {number} of {total}</source>
<translation>دور {number} از {total}</translation>
</message>
<message>
<source>Round {number} of {total}. The guard is {player}.</source>
<translation>دور {number} از {total}. نگهبان {player} است.</translation>
</message>
<message>
<source>Row {row} has {count} different cards, not {wanted}: mend it and cut again, or click the names.</source>
<translation>ردیف {row} به جای {wanted} کارتِ متفاوت {count} تا دارد: درستش کنید و دوباره ببرید، یا روی نام‌ها کلیک کنید.</translation>
</message>
<message>
<source>Rules</source>
<translation>قوانین</translation>
</message>
<message>
<source>Save</source>
<translation>ذخیره</translation>
</message>
<message>
<source>Save as CSV…</source>
<translation>ذخیرهٔ CSV…</translation>
</message>
<message>
<source>Save the clip…</source>
<translation>ذخیرهٔ کلیپ…</translation>
</message>
<message>
<source>Save the deck as a PDF to print</source>
<translation>ذخیرهٔ دسته به‌صورت PDF برای چاپ</translation>
</message>
<message>
<source>Save the match</source>
<translation>ذخیرهٔ بازی</translation>
</message>
<message>
<source>Save the record…</source>
<translation>ذخیرهٔ شرح بازی…</translation>
</message>
<message>
<source>Save the table…</source>
<translation>ذخیرهٔ میز…</translation>
</message>
<message>
<source>Saved as {file}</source>
<translation>با نام {file} ذخیره شد</translation>
</message>
<message>
<source>Saved faces</source>
<translation>کارت‌های ذخیره‌شده</translation>
</message>
<message>
<source>Saved.</source>
<translation>ذخیره شد.</translation>
</message>
<message>
<source>Saving…</source>
<translation>در حال ذخیره…</translation>
</message>
<message>
<source>Scan the code with a phone that is on the same Wi-Fi.</source>
<translation>کد را با گوشی‌ای که به همین وای‌فای وصل است اسکن کنید.</translation>
</message>
<message>
<source>Scan the code with every phone that is on the same Wi-Fi.</source>
<translation>کد را با هر گوشی‌ای که به همین وای‌فای وصل است اسکن کنید.</translation>
</message>
<message>
<source>Scenes are made of a deck that has been taught. Pick one first.</source>
<translation>صحنه‌ها از دسته‌ای ساخته می‌شوند که آموزش داده شده باشد. اول یکی را انتخاب کنید.</translation>
</message>
<message>
<source>Scenes made: {count}. They are only ever trained on.</source>
<translation>صحنه‌های ساخته‌شده: {count}. این‌ها فقط برای آموزش به کار می‌روند.</translation>
</message>
<message>
<source>Score a folder…</source>
<translation>ارزیابی یک پوشه…</translation>
</message>
<message>
<source>Score again</source>
<translation>نمره‌دهی دوباره</translation>
</message>
<message>
<source>Score them 0</source>
<translation>امتیازشان ۰ باشد</translation>
</message>
<message>
<source>Score this dataset</source>
<translation>ارزیابی این مجموعه‌داده</translation>
</message>
<message>
<source>Scoring the old and the new model…</source>
<translation>نمره‌دهی به مدل قدیم و جدید…</translation>
</message>
<message>
<source>Scorpion</source>
<translation>عقرب</translation>
</message>
<message>
<source>Seat by reaching in</source>
<translation>تعیین جا با دراز کردن دست</translation>
</message>
<message>
<source>Select All</source>
<translation>انتخاب همه</translation>
</message>
<message>
<source>Settings</source>
<translation>تنظیمات</translation>
</message>
<message>
<source>Shed your cards by playing them, or by cheating them away.</source>
<translation>با بازی کردن یا با تقلب، از شر کارت‌هایتان خلاص شوید.</translation>
</message>
<message>
<source>Show a card's back too, and name it “{name}”.</source>
<translation>پشت یک کارت را هم نشان دهید و نامش را «{name}» بگذارید.</translation>
</message>
<message>
<source>Show every event</source>
<translation>نمایش همهٔ رویدادها</translation>
</message>
<message>
<source>Show hidden files</source>
<translation>نمایش فایل‌های پنهان</translation>
</message>
<message>
<source>Show in its frame</source>
<translation>نمایش در فریم خودش</translation>
</message>
<message>
<source>Show the picture</source>
<translation>نمایش تصویر</translation>
</message>
<message>
<source>Shuffle and deal</source>
<translation>بُر بزنید و پخش کنید</translation>
</message>
<message>
<source>Sign both in to one Apple account. Lock the phone, and keep it near and still. Then look again.</source>
<translation>هر دو را با یک حساب اپل وارد کنید. گوشی را قفل کنید و نزدیک و بی‌حرکت نگه دارید. بعد دوباره جست‌وجو کنید.</translation>
</message>
<message>
<source>Simulated games, judged from their pixels.</source>
<translation>بازی‌های شبیه‌سازی‌شده، با داوری از روی تصویر.</translation>
</message>
<message>
<source>Size</source>
<translation>اندازه</translation>
</message>
<message>
<source>Skier</source>
<translation>اسکی‌باز</translation>
</message>
<message>
<source>Skip</source>
<translation>بگذر</translation>
</message>
<message>
<source>Slap</source>
<translation>ضربه</translation>
</message>
<message>
<source>Slap it! The first hand takes the whole pile, and the next player starts a new one. A jack that is covered is gone.</source>
<translation>بزنیدش! اولین دست همهٔ کارت‌های وسط را می‌برد و نفر بعدی از نو شروع می‌کند. سربازی که رویش کارت بیاید سوخته است.</translation>
</message>
<message>
<source>Slapjack</source>
<translation>سربازگیر</translation>
</message>
<message>
<source>Sleeper</source>
<translation>خوابالو</translation>
</message>
<message>
<source>Slide a card face down to someone, and name an animal. You may lie.</source>
<translation>کارتی را به پشت به کسی بدهید و نام یک جانور را بگویید. دروغ آزاد است.</translation>
</message>
<message>
<source>Slide to a moment that shows the cards, and cut them out.</source>
<translation>به لحظه‌ای بروید که کارت‌ها پیداست و آن‌ها را ببرید.</translation>
</message>
<message>
<source>Someone gave no card</source>
<translation>کسی کارت نداد</translation>
</message>
<message>
<source>Something went wrong. The match goes on.</source>
<translation>مشکلی پیش آمد. بازی ادامه دارد.</translation>
</message>
<message>
<source>Sounds</source>
<translation>صداها</translation>
</message>
<message>
<source>Space: the next card. 1 to 4: a corner. Arrows: move it, further with Shift.</source>
<translation>فاصله: کارت بعدی. ۱ تا ۴: یک گوشه. پیکان‌ها: جابه‌جایی، با Shift بیشتر.</translation>
</message>
<message>
<source>Speak the calls</source>
<translation>خواندن اعلام‌های داور</translation>
</message>
<message>
<source>Spider</source>
<translation>عنکبوت</translation>
</message>
<message>
<source>Spider and ant</source>
<translation>عنکبوت و مورچه</translation>
</message>
<message>
<source>Spider! {player} may give a card away.</source>
<translation>عنکبوت! {player} می‌تواند یک کارت به کسی بدهد.</translation>
</message>
<message>
<source>Spider: you may give a card away, but not a moth. Ant: everyone else draws a card.</source>
<translation>عنکبوت: می‌توانید یک کارت، جز شب‌پره، به کسی بدهید. مورچه: بقیه یک کارت می‌کشند.</translation>
</message>
<message>
<source>Splits that the set names and does not hold: {count}.</source>
<translation>بخش‌هایی که مجموعه نام برده ولی ندارد: {count}.</translation>
</message>
<message>
<source>Spread your cards in the middle</source>
<translation>کارت‌هایتان را وسط میز پهن کنید</translation>
</message>
<message>
<source>Start</source>
<translation>شروع</translation>
</message>
<message>
<source>Start an IP camera app on the same Wi-Fi, and type the address of its video here.</source>
<translation>یک برنامهٔ دوربین IP را روی همان وای‌فای اجرا کنید و نشانی ویدیوی آن را اینجا بنویسید.</translation>
</message>
<message>
<source>Start the round</source>
<translation>شروع دور</translation>
</message>
<message>
<source>Start training</source>
<translation>شروع آموزش</translation>
</message>
<message>
<source>Starting…</source>
<translation>در حال شروع…</translation>
</message>
<message>
<source>Step back</source>
<translation>یک فریم عقب</translation>
</message>
<message>
<source>Step down</source>
<translation>یکی کمتر</translation>
</message>
<message>
<source>Step on</source>
<translation>یک فریم جلو</translation>
</message>
<message>
<source>Step up</source>
<translation>یکی بیشتر</translation>
</message>
<message>
<source>Still lying there, and not counted again: {count}.</source>
<translation>هنوز روی میز بود و دوباره شمرده نشد: {count}.</translation>
</message>
<message>
<source>Still missing: {cards}.</source>
<translation>هنوز کم است: {cards}.</translation>
</message>
<message>
<source>Stink bug</source>
<translation>سن بدبو</translation>
</message>
<message>
<source>Stop</source>
<translation>توقف</translation>
</message>
<message>
<source>Stop using it</source>
<translation>دیگر استفاده نشود</translation>
</message>
<message>
<source>Stop using the model that was trained last?</source>
<translation>آخرین مدلِ آموزش‌دیده کنار گذاشته شود؟</translation>
</message>
<message>
<source>Stopped.</source>
<translation>متوقف شد.</translation>
</message>
<message>
<source>Stream</source>
<translation>پخش زنده</translation>
</message>
<message>
<source>Swap</source>
<translation>تعویض</translation>
</message>
<message>
<source>Swapping</source>
<translation>تعویض کارت</translation>
</message>
<message>
<source>Switch and judge again</source>
<translation>تغییر و داوری دوباره</translation>
</message>
<message>
<source>Synthetic</source>
<translation>ساختگی</translation>
</message>
<message>
<source>Table Referee is already open. Matches in this window will not be saved.</source>
<translation>برنامه از قبل باز است. بازی‌های این پنجره ذخیره نمی‌شوند.</translation>
</message>
<message>
<source>Take it back</source>
<translation>پس گرفتن</translation>
</message>
<message>
<source>Take the table as it is now</source>
<translation>میز همین‌طور که هست پذیرفته شود</translation>
</message>
<message>
<source>Take {card} back: this round has not been scored yet.</source>
<translation>{card} را پس بگیرید: امتیاز این دور هنوز ثبت نشده است.</translation>
</message>
<message>
<source>Tape it on, between two piles.</source>
<translation>آن را بین دو ستون کتاب بچسبانید.</translation>
</message>
<message>
<source>Teach</source>
<translation>آموزش</translation>
</message>
<message>
<source>Teach a deck</source>
<translation>آموزش دسته</translation>
</message>
<message>
<source>Teach it now…</source>
<translation>همین حالا آموزش بده…</translation>
</message>
<message>
<source>Teach our own…</source>
<translation>آموزش دستهٔ خودمان…</translation>
</message>
<message>
<source>Team {number}</source>
<translation>تیم {number}</translation>
</message>
<message>
<source>That card was not read. No card moves until it is named.</source>
<translation>آن کارت خوانده نشد. تا نامش را نگویید کارتی جابه‌جا نمی‌شود.</translation>
</message>
<message>
<source>That was no jack. No card moves.</source>
<translation>سرباز نبود. کارتی جابه‌جا نمی‌شود.</translation>
</message>
<message>
<source>That was no jack: {player} gives a card to {target}.</source>
<translation>سرباز نبود: {player} یک کارت به {target} می‌دهد.</translation>
</message>
<message>
<source>That was the last frame.</source>
<translation>این آخرین فریم بود.</translation>
</message>
<message>
<source>The aim</source>
<translation>هدف</translation>
</message>
<message>
<source>The ant was a last card: put back the cards drawn for it.</source>
<translation>مورچه آخرین کارت بود: کارت‌هایی را که برایش کشیدید برگردانید.</translation>
</message>
<message>
<source>The arrow keys move this seat round the table.</source>
<translation>کلیدهای پیکان این صندلی را دور میز جابه‌جا می‌کنند.</translation>
</message>
<message>
<source>The block</source>
<translation>قالب پنیر</translation>
</message>
<message>
<source>The boxed game: one up or one down. A mosquito's player does not slap; the guard may play moths.</source>
<translation>بازی جعبه‌ای: یکی بالاتر یا پایین‌تر. صاحب پشه ضربه نمی‌زند؛ نگهبان می‌تواند شب‌پره بازی کند.</translation>
</message>
<message>
<source>The camera gives no picture. Collecting goes on when it does.</source>
<translation>دوربین تصویری نمی‌دهد. با بازگشت تصویر، گردآوری ادامه می‌یابد.</translation>
</message>
<message>
<source>The camera has moved. Nothing is judged until it knows the seats.</source>
<translation>دوربین جابه‌جا شده. تا جاها معلوم نشود، داوری نمی‌شود.</translation>
</message>
<message>
<source>The camera has moved. Who sits where?</source>
<translation>دوربین جابه‌جا شده. هر کس کجا نشسته؟</translation>
</message>
<message>
<source>The camera is gone. Plug it in again, and refereeing goes on.</source>
<translation>دوربین قطع شده است. دوباره وصلش کنید تا داوری ادامه یابد.</translation>
</message>
<message>
<source>The camera is too low: {number}° from straight down. Raise it.</source>
<translation>دوربین خیلی پایین است: {number} درجه از عمود. بالاتر ببریدش.</translation>
</message>
<message>
<source>The camera sees only darkness. Refereeing goes on when there is light.</source>
<translation>دوربین فقط تاریکی می‌بیند. با آمدن نور، داوری ادامه می‌یابد.</translation>
</message>
<message>
<source>The camera was a phone, and none is filming now.</source>
<translation>دوربین یک گوشی بود، و اکنون هیچ گوشی‌ای فیلم نمی‌گیرد.</translation>
</message>
<message>
<source>The camera's code…</source>
<translation>کد دوربین…</translation>
</message>
<message>
<source>The camera's picture is frozen. Refereeing goes on when it moves again.</source>
<translation>تصویر دوربین ثابت مانده است. وقتی دوباره حرکت کند داوری ادامه می‌یابد.</translation>
</message>
<message>
<source>The card's name</source>
<translation>نام کارت</translation>
</message>
<message>
<source>The cards lie in order</source>
<translation>کارت‌ها به ترتیب چیده شده‌اند</translation>
</message>
<message>
<source>The cards look small: {number} pixels long. Bring the camera closer.</source>
<translation>کارت‌ها کوچک دیده می‌شوند: {number} پیکسل. دوربین را نزدیک‌تر بیاورید.</translation>
</message>
<message>
<source>The cards of {players} were not seen. Add them to the last round, or score them 0.</source>
<translation>کارت‌های {players} دیده نشد. به دور قبل اضافه‌شان کنید، یا امتیازشان ۰ باشد.</translation>
</message>
<message>
<source>The cards of {player}</source>
<translation>کارت‌های {player}</translation>
</message>
<message>
<source>The cards that you have cut out are not saved. Close all the same?</source>
<translation>کارت‌هایی که بریده‌اید ذخیره نشده‌اند. با این حال بسته شود؟</translation>
</message>
<message>
<source>The challenge</source>
<translation>حدس</translation>
</message>
<message>
<source>The cheeses on the block. The game ends when the last is taken.</source>
<translation>پنیرهای قالب. با برداشتن آخرین پنیر بازی تمام می‌شود.</translation>
</message>
<message>
<source>The cheeses that each team starts with.</source>
<translation>پنیرهای هر تیم در آغاز بازی.</translation>
</message>
<message>
<source>The data folder cannot be written to. Matches are saved as soon as it can be.</source>
<translation>در پوشهٔ داده نمی‌شود نوشت. بازی‌ها همین که بشود ذخیره می‌شوند.</translation>
</message>
<message>
<source>The deal</source>
<translation>پخش کارت</translation>
</message>
<message>
<source>The deck has not been taught {cards}. The referee will ask when it cannot name a card.</source>
<translation>{cards} به این دسته آموزش داده نشده است. داور هر جا کارتی را نشناسد می‌پرسد.</translation>
</message>
<message>
<source>The deck has only {count} kinds of card. The referee will ask when it cannot name one.</source>
<translation>این دسته فقط {count} نوع کارت دارد. داور هر جا کارتی را نشناسد می‌پرسد.</translation>
</message>
<message>
<source>The deck is deleted.</source>
<translation>دسته حذف شد.</translation>
</message>
<message>
<source>The draw pile has run out: shuffle the burnt cards into a new one.</source>
<translation>کارت‌های کشیدنی تمام شد: کارت‌های سوخته را بُر بزنید و دوباره بگذارید.</translation>
</message>
<message>
<source>The end</source>
<translation>پایان</translation>
</message>
<message>
<source>The film has ended. The match can go on by hand.</source>
<translation>فیلم تمام شد. بازی می‌تواند دستی ادامه یابد.</translation>
</message>
<message>
<source>The first to slap any other card gives one card to whoever played it.</source>
<translation>اولین کسی که روی کارت دیگری بزند، یک کارت به کسی که آن را انداخته می‌دهد.</translation>
</message>
<message>
<source>The foul stands.</source>
<translation>خطا پذیرفته شد.</translation>
</message>
<message>
<source>The game is over. Won by {players}.</source>
<translation>بازی تمام شد. برنده: {players}.</translation>
</message>
<message>
<source>The guard</source>
<translation>نگهبان</translation>
</message>
<message>
<source>The guard may play moths on their turn.</source>
<translation>نگهبان می‌تواند در نوبتش شب‌پره بازی کند.</translation>
</message>
<message>
<source>The last player in wins. If nobody has a card to play, whoever played last wins.</source>
<translation>آخرین بازیکنی که بماند برنده است. اگر کسی کارتی برای بازی نداشته باشد، آخرین کسی که کارت انداخته برنده است.</translation>
</message>
<message>
<source>The latest events are not saved. Is the disk full? They are kept until it takes them.</source>
<translation>آخرین رویدادها ذخیره نشده‌اند. دیسک پر است؟ تا جا باز شود نگه داشته می‌شوند.</translation>
</message>
<message>
<source>The match begins.</source>
<translation>بازی آغاز می‌شود.</translation>
</message>
<message>
<source>The match cannot start</source>
<translation>بازی شروع نمی‌شود</translation>
</message>
<message>
<source>The model in use is scored on the frames that you have checked, and that it did not learn from.</source>
<translation>مدل کنونی روی فریم‌هایی ارزیابی می‌شود که شما بررسی کرده‌اید و مدل از آن‌ها نیاموخته است.</translation>
</message>
<message>
<source>The nest</source>
<translation>لانه</translation>
</message>
<message>
<source>The nest holds {count} cards: make it 4.</source>
<translation>لانه {count} کارت دارد: ۴تایش کنید.</translation>
</message>
<message>
<source>The nest is burnt.</source>
<translation>لانه سوخت.</translation>
</message>
<message>
<source>The nest is burnt. Deal 4 new cards: the same side goes on.</source>
<translation>لانه سوخت. ۴ کارت تازه بچینید: همان طرف ادامه می‌دهد.</translation>
</message>
<message>
<source>The nest is dealt.</source>
<translation>لانه چیده شد.</translation>
</message>
<message>
<source>The nest is not four</source>
<translation>لانه چهارتا نیست</translation>
</message>
<message>
<source>The new model is better, and is now in use.</source>
<translation>مدل جدید بهتر است و حالا از آن استفاده می‌شود.</translation>
</message>
<message>
<source>The new model is no better, so the old one stays.</source>
<translation>مدل جدید بهتر نیست، پس مدل قدیم می‌ماند.</translation>
</message>
<message>
<source>The new model is not in use. Check some frames under Review, then score it again.</source>
<translation>از مدل جدید استفاده نمی‌شود. چند فریم را در «بازبینی» بررسی کنید و دوباره نمره بدهید.</translation>
</message>
<message>
<source>The new model is used only if it does better on frames that you have checked.</source>
<translation>مدل جدید فقط وقتی به کار می‌رود که روی فریم‌های بررسی‌شدهٔ شما بهتر باشد.</translation>
</message>
<message>
<source>The next likeliest reading is “{reading}”. The call is about {count} times as likely.</source>
<translation>محتمل‌ترین برداشت بعدی «{reading}» است. رأی داور حدود {count} برابر محتمل‌تر است.</translation>
</message>
<message>
<source>The next offer</source>
<translation>پیشنهاد بعدی</translation>
</message>
<message>
<source>The number of rounds.</source>
<translation>تعداد دورها.</translation>
</message>
<message>
<source>The offer</source>
<translation>پیشنهاد</translation>
</message>
<message>
<source>The order of play stays as it is.</source>
<translation>ترتیب بازی همان می‌ماند.</translation>
</message>
<message>
<source>The phone sends no picture. Unlock it, and keep its page open.</source>
<translation>گوشی تصویری نمی‌فرستد. قفلش را باز کنید و صفحه‌اش را باز نگه دارید.</translation>
</message>
<message>
<source>The round is over.</source>
<translation>دور تمام شد.</translation>
</message>
<message>
<source>The round is over. Everyone, lay out your cards.</source>
<translation>دور تمام شد. همه کارت‌هایتان را رو کنید.</translation>
</message>
<message>
<source>The round is scored.</source>
<translation>امتیاز دور ثبت شد.</translation>
</message>
<message>
<source>The round starts on {card}.</source>
<translation>دور با {card} شروع می‌شود.</translation>
</message>
<message>
<source>The round starts.</source>
<translation>دور شروع می‌شود.</translation>
</message>
<message>
<source>The same card is renamed in other frames too: {count}.</source>
<translation>نام همین کارت در فریم‌های دیگر هم عوض شد: {count}.</translation>
</message>
<message>
<source>The same table again</source>
<translation>همان میز قبلی</translation>
</message>
<message>
<source>The saved matches cannot be read, and are left as they are. You can play, but nothing will be saved.</source>
<translation>بازی‌های ذخیره‌شده خوانده نمی‌شوند و دست‌نخورده می‌مانند. می‌توانید بازی کنید، اما چیزی ذخیره نمی‌شود.</translation>
</message>
<message>
<source>The score of {player} changes by {count}.</source>
<translation>امتیاز {player} به اندازهٔ {count} تغییر می‌کند.</translation>
</message>
<message>
<source>The seconds that a player has to finish a swap.</source>
<translation>ثانیه‌هایی که هر بازیکن برای تمام کردن تعویض دارد.</translation>
</message>
<message>
<source>The seconds that a side must leave the nest alone to count as done.</source>
<translation>ثانیه‌هایی که یک طرف باید به لانه دست نزند تا کارش تمام حساب شود.</translation>
</message>
<message>
<source>The table</source>
<translation>میز</translation>
</message>
<message>
<source>The table ends the match.</source>
<translation>میز بازی را تمام می‌کند.</translation>
</message>
<message>
<source>The team of {player} has no cheese, so the block pays.</source>
<translation>تیم {player} پنیر ندارد، پس قالب می‌پردازد.</translation>
</message>
<message>
<source>The thick part of a bar is what you have confirmed.</source>
<translation>بخش ضخیم هر میله، تأییدشده‌های شماست.</translation>
</message>
<message>
<source>The turn passes.</source>
<translation>نوبت عوض شد.</translation>
</message>
<message>
<source>The values that may follow the top card.</source>
<translation>عددهایی که می‌توانند روی کارتِ رو بیایند.</translation>
</message>
<message>
<source>The view is good.</source>
<translation>دید خوب است.</translation>
</message>
<message>
<source>The whole table</source>
<translation>کل میز</translation>
</message>
<message>
<source>There are no pictures to teach from in {folder}.</source>
<translation>در {folder} عکسی برای آموزش نیست.</translation>
</message>
<message>
<source>There is already a dataset named {dataset}. Add to it, and correct its labels?</source>
<translation>مجموعه‌داده‌ای به نام {dataset} از پیش هست. به آن افزوده و برچسب‌هایش اصلاح شود؟</translation>
</message>
<message>
<source>There is glare on a card. Move the lamp aside.</source>
<translation>روی یک کارت بازتاب نور هست. چراغ را کنار ببرید.</translation>
</message>
<message>
<source>There is no card named {name} yet. Add this name?</source>
<translation>هنوز کارتی به نام {name} نیست. این نام اضافه شود؟</translation>
</message>
<message>
<source>There is no mosquito to slap. No card moves.</source>
<translation>پشه‌ای برای زدن نیست. کارتی جابه‌جا نمی‌شود.</translation>
</message>
<message>
<source>These are the seats</source>
<translation>جاها همین است</translation>
</message>
<message>
<source>They say true or false, and turn it over. Whoever loses the bluff lays the card face up before them.</source>
<translation>او می‌گوید راست یا دروغ، و کارت را رو می‌کند. بازندهٔ بلوف کارت را رو جلوی خودش می‌گذارد.</translation>
</message>
<message>
<source>They show only the cards, and stay on this computer.</source>
<translation>فقط کارت‌ها در آن‌ها پیداست و روی همین رایانه می‌مانند.</translation>
</message>
<message>
<source>This computer has no voice for this language.</source>
<translation>این رایانه برای این زبان صدای گفتار ندارد.</translation>
</message>
<message>
<source>This deck cannot be used for this game.</source>
<translation>این دسته برای این بازی به کار نمی‌آید.</translation>
</message>
<message>
<source>This deck cannot be used: {cause}</source>
<translation>این دسته قابل استفاده نیست: {cause}</translation>
</message>
<message>
<source>This frame cannot be shown: {cause}</source>
<translation>این فریم نمایش داده نمی‌شود: {cause}</translation>
</message>
<message>
<source>This game has no options.</source>
<translation>این بازی گزینه‌ای ندارد.</translation>
</message>
<message>
<source>This holds from the next match on.</source>
<translation>این از بازی بعدی اعمال می‌شود.</translation>
</message>
<message>
<source>This is probably the boxed game. Which rules?</source>
<translation>این احتمالاً بازی جعبه‌ای است. کدام قوانین؟</translation>
</message>
<message>
<source>This looks like another deck.</source>
<translation>به نظر می‌رسد این دستهٔ دیگری است.</translation>
</message>
<message>
<source>This looks like another deck. Play on: its kinds are learnt as they come.</source>
<translation>به نظر می‌رسد این دستهٔ دیگری است. بازی کنید: نوع‌هایش را حین بازی یاد می‌گیرم.</translation>
</message>
<message>
<source>This looks like the deck {deck}.</source>
<translation>به نظر می‌رسد این دستهٔ {deck} است.</translation>
</message>
<message>
<source>This match</source>
<translation>این بازی</translation>
</message>
<message>
<source>Those fouls are allowed by the “{preset}” rules. Switch?</source>
<translation>قوانین «{preset}» این خطاها را مجاز می‌داند. عوض شود؟</translation>
</message>
<message>
<source>Tick this if the writing on the cards reads backwards.</source>
<translation>اگر نوشتهٔ کارت‌ها برعکس خوانده می‌شود، این را علامت بزنید.</translation>
</message>
<message>
<source>Time to slap, in ms</source>
<translation>زمان ضربه، به میلی‌ثانیه</translation>
</message>
<message>
<source>Timeline</source>
<translation>رویدادها</translation>
</message>
<message>
<source>Too close to call between {players}: the table decides.</source>
<translation>فاصلهٔ {players} خیلی کم بود: تصمیم با میز است.</translation>
</message>
<message>
<source>Too dark. Turn on a lamp.</source>
<translation>خیلی تاریک است. چراغی روشن کنید.</translation>
</message>
<message>
<source>Too late: the table has moved on.</source>
<translation>دیر شد: بازی جلو رفته است.</translation>
</message>
<message>
<source>Too slow</source>
<translation>دیر رسید</translation>
</message>
<message>
<source>Top card</source>
<translation>کارتِ رو</translation>
</message>
<message>
<source>Total</source>
<translation>مجموع</translation>
</message>
<message>
<source>Train</source>
<translation>آموزش مدل</translation>
</message>
<message>
<source>Trained here</source>
<translation>آموزش‌دیده در اینجا</translation>
</message>
<message>
<source>Training failed: {cause}</source>
<translation>آموزش ناموفق بود: {cause}</translation>
</message>
<message>
<source>Training makes the referee better at your own table.</source>
<translation>آموزش، داور را برای میز خود شما بهتر می‌کند.</translation>
</message>
<message>
<source>Training needs an extra that is not installed. In the project's folder, run:</source>
<translation>آموزش به افزونه‌ای نیاز دارد که نصب نیست. در پوشهٔ پروژه اجرا کنید:</translation>
</message>
<message>
<source>Training stops if you close this. You can resume it later.</source>
<translation>با بستن این پنجره آموزش متوقف می‌شود. بعداً می‌توانید ادامه دهید.</translation>
</message>
<message>
<source>Training…</source>
<translation>در حال آموزش…</translation>
</message>
<message>
<source>Trains a YOLO with a class for each card.</source>
<translation>یک YOLO با یک کلاس برای هر کارت آموزش می‌دهد.</translation>
</message>
<message>
<source>Trying the model…</source>
<translation>آزمودن مدل…</translation>
</message>
<message>
<source>Turn round</source>
<translation>چرخاندن</translation>
</message>
<message>
<source>Turn your top card onto the pile, away from you, and take your hand back.</source>
<translation>کارتِ رویی خود را رو به بقیه برگردانید، وسط بگذارید و دستتان را پس بکشید.</translation>
</message>
<message>
<source>Two players are called {name}.</source>
<translation>نام دو بازیکن {name} است.</translation>
</message>
<message>
<source>Type</source>
<translation>نوع</translation>
</message>
<message>
<source>Type a name, then Enter</source>
<translation>نامی بنویسید و Enter بزنید</translation>
</message>
<message>
<source>Type the counts</source>
<translation>وارد کردن تعدادها</translation>
</message>
<message>
<source>Under a broom</source>
<translation>زیر دستهٔ جارو</translation>
</message>
<message>
<source>Undo</source>
<translation>واگرد</translation>
</message>
<message>
<source>Undone: the answer</source>
<translation>واگرد شد: پاسخ</translation>
</message>
<message>
<source>Undone: the answer about “{event}”</source>
<translation>واگرد شد: پاسخ دربارهٔ «{event}»</translation>
</message>
<message>
<source>Undone: the change to “{event}”</source>
<translation>واگرد شد: تغییر «{event}»</translation>
</message>
<message>
<source>Undone: “{event}”</source>
<translation>واگرد شد: «{event}»</translation>
</message>
<message>
<source>Unnamed</source>
<translation>بی‌نام‌ها</translation>
</message>
<message>
<source>Unnamed cards, the most copies first</source>
<translation>کارت‌های بی‌نام، پرتکرارترین‌ها اول</translation>
</message>
<message>
<source>Unread card</source>
<translation>کارت خوانده‌نشده</translation>
</message>
<message>
<source>Unsure</source>
<translation>نامطمئن</translation>
</message>
<message>
<source>Use a camera…</source>
<translation>استفاده از دوربین…</translation>
</message>
<message>
<source>Use a phone as the camera…</source>
<translation>گوشی به‌جای دوربین…</translation>
</message>
<message>
<source>Use that deck</source>
<translation>با همان دسته</translation>
</message>
<message>
<source>Use this deck</source>
<translation>با این دسته</translation>
</message>
<message>
<source>Use this phone</source>
<translation>همین گوشی</translation>
</message>
<message>
<source>Use {camera}</source>
<translation>با {camera}</translation>
</message>
<message>
<source>Video: {number}%</source>
<translation>ویدیو: {number}٪</translation>
</message>
<message>
<source>Waiting for a match to begin.</source>
<translation>در انتظار شروع بازی.</translation>
</message>
<message>
<source>Waiting for the camera</source>
<translation>در انتظار دوربین</translation>
</message>
<message>
<source>Waiting for {players}</source>
<translation>در انتظار {players}</translation>
</message>
<message>
<source>Was it a jack?</source>
<translation>سرباز بود؟</translation>
</message>
<message>
<source>Was {player} right?</source>
<translation>{player} درست گفت؟</translation>
</message>
<message>
<source>Watch the demo</source>
<translation>تماشای بازی نمایشی</translation>
</message>
<message>
<source>Went out</source>
<translation>کارت‌هایش تمام شد</translation>
</message>
<message>
<source>What lies before each player?</source>
<translation>جلوی هر بازیکن چه هست؟</translation>
</message>
<message>
<source>What may follow</source>
<translation>چه می‌شود انداخت</translation>
</message>
<message>
<source>What should the score be?</source>
<translation>امتیاز چند باشد؟</translation>
</message>
<message>
<source>What was missed?</source>
<translation>چه چیزی جا افتاد؟</translation>
</message>
<message>
<source>When a side is done</source>
<translation>وقتی یک طرف تمام کرد</translation>
</message>
<message>
<source>When the block is empty, most cheese wins. Tied teams play on until one gains a cheese.</source>
<translation>وقتی قالب خالی شد، بیشترین پنیر برنده است. تیم‌های مساوی ادامه می‌دهند تا یکی پنیر بگیرد.</translation>
</message>
<message>
<source>When the table names a card during play, its picture is kept here.</source>
<translation>وقتی هنگام بازی نام کارتی را می‌گویید، عکسش اینجا نگه داشته می‌شود.</translation>
</message>
<message>
<source>Which camera?</source>
<translation>کدام دوربین؟</translation>
</message>
<message>
<source>Which card is on top?</source>
<translation>کدام کارت رو است؟</translation>
</message>
<message>
<source>Which card starts the pile?</source>
<translation>دور با کدام کارت شروع می‌شود؟</translation>
</message>
<message>
<source>Which card was put down?</source>
<translation>کدام کارت گذاشته شد؟</translation>
</message>
<message>
<source>Which card was taken?</source>
<translation>کدام کارت برداشته شد؟</translation>
</message>
<message>
<source>Which card was that?</source>
<translation>آن کدام کارت بود؟</translation>
</message>
<message>
<source>Which card?</source>
<translation>کدام کارت؟</translation>
</message>
<message>
<source>Which cards?</source>
<translation>کدام کارت‌ها؟</translation>
</message>
<message>
<source>Which deck?</source>
<translation>کدام دسته؟</translation>
</message>
<message>
<source>Which is right?</source>
<translation>کدام درست است؟</translation>
</message>
<message>
<source>Who accuses?</source>
<translation>چه کسی اتهام می‌زند؟</translation>
</message>
<message>
<source>Who are you?</source>
<translation>شما کی هستید؟</translation>
</message>
<message>
<source>Who gets the card?</source>
<translation>کارت به چه کسی می‌رسد؟</translation>
</message>
<message>
<source>Who holds only moths, and gives nothing?</source>
<translation>چه کسی فقط شب‌پره دارد و چیزی نمی‌دهد؟</translation>
</message>
<message>
<source>Who is the guard?</source>
<translation>نگهبان کیست؟</translation>
</message>
<message>
<source>Who sits where?</source>
<translation>هر کس کجا نشسته؟</translation>
</message>
<message>
<source>Who slapped first?</source>
<translation>چه کسی اول ضربه زد؟</translation>
</message>
<message>
<source>Who slapped last?</source>
<translation>چه کسی آخر ضربه زد؟</translation>
</message>
<message>
<source>Who threw it?</source>
<translation>چه کسی آن را انداخت؟</translation>
</message>
<message>
<source>Who went out?</source>
<translation>کارت‌های چه کسی تمام شد؟</translation>
</message>
<message>
<source>Who?</source>
<translation>چه کسی؟</translation>
</message>
<message>
<source>Whoever plays a mosquito must slap it too.</source>
<translation>کسی که پشه بازی می‌کند هم باید ضربه بزند.</translation>
</message>
<message>
<source>Whoever took the card makes the next offer.</source>
<translation>هر که کارت را گرفت، پیشنهاد بعدی را می‌دهد.</translation>
</message>
<message>
<source>Whom does {player} accuse?</source>
<translation>{player} چه کسی را متهم می‌کند؟</translation>
</message>
<message>
<source>Whose score?</source>
<translation>امتیاز چه کسی؟</translation>
</message>
<message>
<source>Whose turn is it?</source>
<translation>نوبت کیست؟</translation>
</message>
<message>
<source>Why?</source>
<translation>چرا؟</translation>
</message>
<message>
<source>Wins</source>
<translation>بردها</translation>
</message>
<message>
<source>With Android 14 or later: plug it in, tap the USB notice, and choose Webcam. Then look again.</source>
<translation>در اندروید ۱۴ به بعد: گوشی را وصل کنید، اعلان USB را بزنید و «وب‌کم» را انتخاب کنید. بعد دوباره جست‌وجو کنید.</translation>
</message>
<message>
<source>With no camera, the score is kept by hand.</source>
<translation>بدون دوربین، امتیاز دستی ثبت می‌شود.</translation>
</message>
<message>
<source>With no cards you may still slap the next jack. If another takes it, you are out.</source>
<translation>بدون کارت هم می‌توانید روی سرباز بعدی بزنید. اگر دیگری آن را ببرد، حذف می‌شوید.</translation>
</message>
<message>
<source>Wizard</source>
<translation>جادوگر</translation>
</message>
<message>
<source>Won by {players}</source>
<translation>برنده: {players}</translation>
</message>
<message>
<source>Wrong value</source>
<translation>عدد نادرست</translation>
</message>
<message>
<source>Wrongly</source>
<translation>نادرست</translation>
</message>
<message>
<source>Yes</source>
<translation>بله</translation>
</message>
<message>
<source>You lose with {count} of one animal before you, or when you must offer and have no card. Everyone else wins.</source>
<translation>با {count} کارت از یک جانور در جلویتان، یا وقتی باید پیشنهاد بدهید و کارتی ندارید، می‌بازید. بقیه برنده‌اند.</translation>
</message>
<message>
<source>You play. It watches, calls and keeps the score.</source>
<translation>شما بازی کنید. او می‌بیند، داوری می‌کند و امتیاز را نگه می‌دارد.</translation>
</message>
<message>
<source>Your own model</source>
<translation>مدل خودتان</translation>
</message>
<message>
<source>Your turn</source>
<translation>نوبت شما</translation>
</message>
<message>
<source>Zoom (F3)</source>
<translation>بزرگ‌نمایی (F3)</translation>
</message>
<message>
<source>[[seats]], with a name and at, for each player</source>
<translation>برای هر بازیکن یک [[seats]] با name و at</translation>
</message>
<message>
<source>a card needs four corners, with no edge that crosses another or bends inwards</source>
<translation>کارت چهار گوشه لازم دارد، و لبه‌هایش نباید هم را قطع کنند یا تو بروند</translation>
</message>
<message>
<source>a card's name</source>
<translation>نام یکی از کارت‌ها</translation>
</message>
<message>
<source>a deck file</source>
<translation>فایل دسته</translation>
</message>
<message>
<source>a deck holds at most {count} faces</source>
<translation>هر دسته حداکثر {count} روی کارت دارد</translation>
</message>
<message>
<source>a file is where a folder should be</source>
<translation>به جای پوشه، یک فایل آنجاست</translation>
</message>
<message>
<source>a list</source>
<translation>فهرست</translation>
</message>
<message>
<source>a name in quotes</source>
<translation>نامی در گیومه</translation>
</message>
<message>
<source>a name without control characters</source>
<translation>نامی بدون نویسهٔ کنترلی</translation>
</message>
<message>
<source>a number of seconds, 0 or more</source>
<translation>شمار ثانیه‌ها، صفر یا بیشتر</translation>
</message>
<message>
<source>a picture</source>
<translation>عکس</translation>
</message>
<message>
<source>a value is too long, or nested too deeply</source>
<translation>مقداری بیش از حد بلند یا تودرتو است</translation>
</message>
<message>
<source>a whole number</source>
<translation>عددی صحیح</translation>
</message>
<message>
<source>a zip file</source>
<translation>فایل zip</translation>
</message>
<message>
<source>an entry of the match's journal is damaged</source>
<translation>یکی از رویدادهای ذخیره‌شدهٔ این بازی خراب است</translation>
</message>
<message>
<source>an object</source>
<translation>جدولی از کلیدها</translation>
</message>
<message>
<source>another Table Referee is using it</source>
<translation>یک Table Referee دیگر از آن استفاده می‌کند</translation>
</message>
<message>
<source>at least {count}</source>
<translation>دست‌کم {count}</translation>
</message>
<message>
<source>at most {count}</source>
<translation>حداکثر {count}</translation>
</message>
<message>
<source>cannot be written: {why}</source>
<translation>نمی‌شود در آن نوشت: {why}</translation>
</message>
<message>
<source>choice</source>
<translation>انتخاب</translation>
</message>
<message>
<source>choose from {names}</source>
<translation>یکی از این‌ها را انتخاب کنید: {names}</translation>
</message>
<message>
<source>damaged; delete it to use the shipped models</source>
<translation>خراب است؛ برای استفاده از مدل‌های خود برنامه حذفش کنید</translation>
</message>
<message>
<source>dataset</source>
<translation>مجموعه‌داده</translation>
</message>
<message>
<source>deck format {version} is newer than this Table Referee reads ({ours}): update it</source>
<translation>قالب دستهٔ {version} تازه‌تر از آن است که این Table Referee می‌خواند ({ours}): برنامه را به‌روز کنید</translation>
</message>
<message>
<source>deck {name} has no cards to print</source>
<translation>دستهٔ {name} کارتی برای چاپ ندارد</translation>
</message>
<message>
<source>did you mean {name}?</source>
<translation>منظورتان {name} بود؟</translation>
</message>
<message>
<source>export it for one colour picture at a time, in full precision</source>
<translation>آن را برای هر بار یک عکس رنگی و با دقت کامل برون‌بری کنید</translation>
</message>
<message>
<source>format {version} is newer than this Table Referee reads{ours}: please upgrade</source>
<translation>قالب {version} تازه‌تر از آن است که این Table Referee می‌خواند{ours}: لطفاً برنامه را به‌روز کنید</translation>
</message>
<message>
<source>game</source>
<translation>بازی</translation>
</message>
<message>
<source>give the model as ONNX; as it is, {why}</source>
<translation>مدل را به‌صورت ONNX بدهید؛ در این حالت، {why}</translation>
</message>
<message>
<source>is longer than {count} characters</source>
<translation>از {count} نویسه بلندتر است</translation>
</message>
<message>
<source>it has no Cheating Moth cards, which have a kind and a value, like number-3 or ant-2</source>
<translation>کارت شب‌پرهٔ متقلب ندارد؛ آن کارت‌ها نوع و عدد دارند، مثل number-3 یا ant-2</translation>
</message>
<message>
<source>it has no cards of the ordinary pack, which are named like JS, 10H or queen-of-clubs</source>
<translation>کارتی از ورق معمولی ندارد؛ نام آن کارت‌ها مثل JS یا 10H یا queen-of-clubs است</translation>
</message>
<message>
<source>it is a folder</source>
<translation>این یک پوشه است</translation>
</message>
<message>
<source>key</source>
<translation>کلید</translation>
</message>
<message>
<source>line {line}: not JSON: {detail}</source>
<translation>خط {line}: JSON نیست: {detail}</translation>
</message>
<message>
<source>line {line}: this is not UTF-8 text: save the file as UTF-8</source>
<translation>خط {line}: این متن UTF-8 نیست: فایل را با UTF-8 ذخیره کنید</translation>
</message>
<message>
<source>missing</source>
<translation>ندارد</translation>
</message>
<message>
<source>must be [x, y], two fractions of the picture from 0 to 1, not {found}</source>
<translation>باید [x, y] باشد، دو کسر از تصویر بین صفر و یک، نه {found}</translation>
</message>
<message>
<source>must be more than 0 seconds</source>
<translation>باید بیش از صفر ثانیه باشد</translation>
</message>
<message>
<source>must be {what}, not {found}</source>
<translation>باید {what} باشد، نه {found}</translation>
</message>
<message>
<source>name a video file or a camera; none is connected</source>
<translation>یک فایل ویدیو یا دوربین را نام ببرید؛ هیچ دوربینی وصل نیست</translation>
</message>
<message>
<source>name a video file or a camera; the cameras are {cameras}</source>
<translation>یک فایل ویدیو یا دوربین را نام ببرید؛ دوربین‌ها: {cameras}</translation>
</message>
<message>
<source>no card found in this picture; crop it to the card, or show the whole card</source>
<translation>کارتی در این عکس پیدا نشد؛ عکس را تا لبهٔ کارت ببُرید، یا همهٔ کارت را نشان دهید</translation>
</message>
<message>
<source>no deck named {name}; did you mean {other}?</source>
<translation>دسته‌ای به نام {name} نیست؛ منظورتان {other} بود؟</translation>
</message>
<message>
<source>no deck named {name}; there are {names}</source>
<translation>دسته‌ای به نام {name} نیست؛ این‌ها هست: {names}</translation>
</message>
<message>
<source>no pictures in this folder</source>
<translation>عکسی در این پوشه نیست</translation>
</message>
<message>
<source>no such file</source>
<translation>چنین فایلی نیست</translation>
</message>
<message>
<source>no such folder</source>
<translation>چنین پوشه‌ای نیست</translation>
</message>
<message>
<source>no such source; a stream's address starts with http://, https://, rtsp://, rtsps:// or rtmp://</source>
<translation>چنین منبعی نیست؛ نشانی پخش زنده با یکی از این‌ها آغاز می‌شود: ⁦http:// https:// rtsp:// rtsps:// rtmp://⁩</translation>
</message>
<message>
<source>none of its classes, such as {name}, is a card of {deck}</source>
<translation>هیچ‌یک از کلاس‌هایش، مثل {name}، کارتی از {deck} نیست</translation>
</message>
<message>
<source>not TOML: {detail}</source>
<translation>TOML نیست: {detail}</translation>
</message>
<message>
<source>not TOML: {detail}: use straight quotes</source>
<translation>TOML نیست: {detail}: از گیومهٔ صاف استفاده کنید</translation>
</message>
<message>
<source>not a YOLO model that Ultralytics exported: it lists no classes</source>
<translation>مدل YOLO خروجیِ Ultralytics نیست: هیچ کلاسی ندارد</translation>
</message>
<message>
<source>not a deck file: it has no {file}</source>
<translation>فایل دسته نیست: {file} ندارد</translation>
</message>
<message>
<source>not a folder</source>
<translation>پوشه نیست</translation>
</message>
<message>
<source>not a table file: it is larger than {size} kB</source>
<translation>فایل میز نیست: از {size} کیلوبایت بزرگ‌تر است</translation>
</message>
<message>
<source>not an Ultralytics checkpoint, or a damaged one, or one that holds code besides its weights</source>
<translation>چک‌پوینت Ultralytics نیست، یا خراب است، یا جز وزن‌هایش کد هم دارد</translation>
</message>
<message>
<source>not {what}, or a damaged one</source>
<translation>{what} نیست، یا خراب است</translation>
</message>
<message>
<source>option</source>
<translation>گزینه</translation>
</message>
<message>
<source>phones cannot be served on this address: {why}</source>
<translation>روی این نشانی نمی‌شود به گوشی‌ها پاسخ داد: {why}</translation>
</message>
<message>
<source>preset</source>
<translation>مجموعه‌قانون</translation>
</message>
<message>
<source>that is not allowed, or another program has the file open</source>
<translation>اجازهٔ این کار نیست، یا فایل در برنامهٔ دیگری باز است</translation>
</message>
<message>
<source>the card's name</source>
<translation>نام کارت</translation>
</message>
<message>
<source>the dataset's name</source>
<translation>نام مجموعه‌داده</translation>
</message>
<message>
<source>the deck has no faces</source>
<translation>دسته هیچ روی کارتی ندارد</translation>
</message>
<message>
<source>the deck's name</source>
<translation>نام دسته</translation>
</message>
<message>
<source>the disk does not answer</source>
<translation>دیسک پاسخ نمی‌دهد</translation>
</message>
<message>
<source>the disk is full</source>
<translation>دیسک پر است</translation>
</message>
<message>
<source>the disk is read-only</source>
<translation>دیسک فقط‌خواندنی است</translation>
</message>
<message>
<source>the file is damaged; move it away to start a new history</source>
<translation>فایل خراب است؛ برای شروع تاریخچه‌ای تازه آن را جای دیگری ببرید</translation>
</message>
<message>
<source>the file is empty</source>
<translation>فایل خالی است</translation>
</message>
<message>
<source>the folder is not empty; name a new one</source>
<translation>پوشه خالی نیست؛ پوشهٔ تازه‌ای نام ببرید</translation>
</message>
<message>
<source>the frames that this run learns from are gone</source>
<translation>فریم‌هایی که این آموزش از آن‌ها می‌آموخت دیگر نیستند</translation>
</message>
<message>
<source>the model is damaged, or from a newer version</source>
<translation>مدل خراب است، یا از نسخه‌ای تازه‌تر است</translation>
</message>
<message>
<source>the name is too long</source>
<translation>نام بیش از حد بلند است</translation>
</message>
<message>
<source>the picture has more than {count} megapixels</source>
<translation>عکس بیش از {count} مگاپیکسل است</translation>
</message>
<message>
<source>the picture is damaged or cut short</source>
<translation>عکس خراب یا ناقص است</translation>
</message>
<message>
<source>the picture is too small to teach from: a card needs {count} pixels or more</source>
<translation>عکس برای آموزش خیلی کوچک است: هر کارت دست‌کم {count} پیکسل لازم دارد</translation>
</message>
<message>
<source>there are none to choose from</source>
<translation>گزینه‌ای برای انتخاب نیست</translation>
</message>
<message>
<source>there is already a file of this name</source>
<translation>فایلی با این نام از قبل هست</translation>
</message>
<message>
<source>there is no film to report: the camera has not run</source>
<translation>فیلمی برای گزارش نیست: دوربین کار نکرده است</translation>
</message>
<message>
<source>there is no such file or folder</source>
<translation>چنین فایل یا پوشه‌ای نیست</translation>
</message>
<message>
<source>there is too little free memory for a picture of this size: shrink it</source>
<translation>حافظهٔ آزاد برای عکسی به این اندازه کم است: کوچکش کنید</translation>
</message>
<message>
<source>this build of OpenCV cannot write a video</source>
<translation>این نسخهٔ OpenCV نمی‌تواند ویدیو بنویسد</translation>
</message>
<message>
<source>this computer is on no local network: join the phone's Wi-Fi or hotspot, or set {name}</source>
<translation>این رایانه به هیچ شبکهٔ محلی وصل نیست: به وای‌فای یا هات‌اسپات گوشی وصل شوید، یا {name} را تنظیم کنید</translation>
</message>
<message>
<source>this is the 64-card animal deck, which some Cheating Moth rule sheets list by mistake: it has no values and no moth. It plays cockroach-poker</source>
<translation>این دستهٔ ۶۴ کارتی جانوران است که در بعضی برگه‌های قانون شب‌پرهٔ متقلب به اشتباه آمده: نه عدد دارد نه شب‌پره. با آن پوکر سوسک بازی می‌کنند</translation>
</message>
<message>
<source>this model's task is {task}, and it must be {tasks}</source>
<translation>کار این مدل {task} است، ولی باید {tasks} باشد</translation>
</message>
<message>
<source>this needs the train extra: run {command}</source>
<translation>این کار بخش آموزش را لازم دارد: این را اجرا کنید: {command}</translation>
</message>
<message>
<source>this picture of {name} is missing; teach or forget the card</source>
<translation>این عکسِ {name} وجود ندارد؛ کارت را دوباره آموزش دهید یا فراموشش کنید</translation>
</message>
<message>
<source>true or false</source>
<translation>true یا false</translation>
</message>
<message>
<source>two players are named {name}</source>
<translation>نام دو بازیکن {name} است</translation>
</message>
<message>
<source>unknown {what} {name}: {why}</source>
<translation>{what} {name} شناخته نشد: {why}</translation>
</message>
<message>
<source>unpacks to more than {size} MB or {count} files</source>
<translation>پس از باز شدن بیش از {size} مگابایت یا {count} فایل می‌شود</translation>
</message>
<message>
<source>zone</source>
<translation>ناحیه</translation>
</message>
<message>
<source>{card}</source>
<translation>{card}</translation>
</message>
<message>
<source>{card} lands before {player}, who makes the next offer.</source>
<translation>{card} جلوی {player} ماند و پیشنهاد بعدی با اوست.</translation>
</message>
<message>
<source>{card} lands before {player}.</source>
<translation>{card} جلوی {player} ماند.</translation>
</message>
<message>
<source>{count} more</source>
<translation>{count} مورد دیگر</translation>
</message>
<message>
<source>{count} of one animal lose the game.</source>
<translation>{count}تا از یک جانور یعنی باخت.</translation>
</message>
<message>
<source>{deck} (built in)</source>
<translation>{deck} (همراه برنامه)</translation>
</message>
<message>
<source>{file} is larger than {size} MB</source>
<translation>{file} از {size} مگابایت بزرگ‌تر است</translation>
</message>
<message>
<source>{file} is packed in an unusual way: zip it with the default method</source>
<translation>{file} به روشی نامعمول فشرده شده است: آن را با روش پیش‌فرض zip کنید</translation>
</message>
<message>
<source>{file} points outside the zip</source>
<translation>{file} به بیرون از فایل zip اشاره می‌کند</translation>
</message>
<message>
<source>{first} and {second} have the same face. Rename or remove one.</source>
<translation>{first} و {second} یک تصویر دارند. نام یکی را عوض یا آن را حذف کنید.</translation>
</message>
<message>
<source>{first} to {last}</source>
<translation>{first} تا {last}</translation>
</message>
<message>
<source>{first} to {last} ms</source>
<translation>{first} تا {last} میلی‌ثانیه</translation>
</message>
<message>
<source>{foul}: was it a foul?</source>
<translation>{foul}: خطا بود؟</translation>
</message>
<message>
<source>{foul}: was that a foul by {player}?</source>
<translation>{foul}: آیا {player} خطا کرد؟</translation>
</message>
<message>
<source>{game} is for {fewer} or {most} players, not {count}</source>
<translation>{game} برای {fewer} یا {most} بازیکن است، نه {count}</translation>
</message>
<message>
<source>{kind} files cannot be taught. Export each page as PNG.</source>
<translation>از پرونده‌های {kind} نمی‌توان آموزش داد. هر صفحه را به PNG تبدیل کنید.</translation>
</message>
<message>
<source>{kind} {value}</source>
<translation>{kind} {value}</translation>
</message>
<message>
<source>{least} to {most} players</source>
<translation>{least} تا {most} بازیکن</translation>
</message>
<message>
<source>{model}: in use</source>
<translation>{model}: در حال استفاده</translation>
</message>
<message>
<source>{model}: replaced</source>
<translation>{model}: جایگزین شده</translation>
</message>
<message>
<source>{name} is a built-in deck, and stays as it is: give yours another name</source>
<translation>{name} دستهٔ همراه برنامه است و تغییر نمی‌کند: به دستهٔ خودتان نام دیگری بدهید</translation>
</message>
<message>
<source>{name} is given twice</source>
<translation>{name} دو بار آمده است</translation>
</message>
<message>
<source>{name} is missing</source>
<translation>{name} وجود ندارد</translation>
</message>
<message>
<source>{name} is missing: add {what}</source>
<translation>{name} وجود ندارد: این را بیفزایید: {what}</translation>
</message>
<message>
<source>{name} sits in someone else's place.</source>
<translation>{name} جای کس دیگری نشسته است.</translation>
</message>
<message>
<source>{name}: a folder, where a video file or a camera is needed</source>
<translation>{name}: این پوشه است، ولی فایل ویدیو یا دوربین لازم است</translation>
</message>
<message>
<source>{name}: a pipe or a device, where a video file or a camera is needed</source>
<translation>{name}: این لوله یا دستگاه است، ولی فایل ویدیو یا دوربین لازم است</translation>
</message>
<message>
<source>{name}: no such camera; did you mean {camera}?</source>
<translation>{name}: چنین دوربینی نیست؛ منظورتان {camera} است؟</translation>
</message>
<message>
<source>{name}: no such camera; none is connected</source>
<translation>{name}: چنین دوربینی نیست؛ هیچ دوربینی وصل نیست</translation>
</message>
<message>
<source>{name}: no such camera; the cameras are {cameras}</source>
<translation>{name}: چنین دوربینی نیست؛ دوربین‌ها: {cameras}</translation>
</message>
<message>
<source>{name}: no such file</source>
<translation>{name}: چنین فایلی نیست</translation>
</message>
<message>
<source>{name}: no such file or camera; no camera is connected</source>
<translation>{name}: چنین فایل یا دوربینی نیست؛ هیچ دوربینی وصل نیست</translation>
</message>
<message>
<source>{name}: no such file or camera; the cameras are {cameras}</source>
<translation>{name}: چنین فایل یا دوربینی نیست؛ دوربین‌ها: {cameras}</translation>
</message>
<message>
<source>{name}: no video comes from this address; is the camera on, and on this network?</source>
<translation>{name}: از این نشانی ویدیویی نمی‌آید؛ دوربین روشن و در همین شبکه است؟</translation>
</message>
<message>
<source>{name}: not a video, or it has no frame that can be read</source>
<translation>{name}: ویدیو نیست، یا فریم خوانایی ندارد</translation>
</message>
<message>
<source>{name}: that could be more than one camera; the cameras are {cameras}</source>
<translation>{name}: به بیش از یک دوربین می‌خورد؛ دوربین‌ها: {cameras}</translation>
</message>
<message>
<source>{name}: the address has no host and port that can be read; in a password, write / as %2F, ? as %3F and # as %23</source>
<translation>{name}: میزبان و درگاه این نشانی خوانا نیست؛ در گذرواژه این‌طور بنویسید: ⁦/ → %2F, ? → %3F, # → %23⁩</translation>
</message>
<message>
<source>{name}: the camera answers, but has no video at this path; see its app for the video's address</source>
<translation>{name}: دوربین پاسخ می‌دهد، ولی در این مسیر ویدیو ندارد؛ نشانی ویدیو را در برنامهٔ آن ببینید</translation>
</message>
<message>
<source>{name}: the camera gives no picture; close other programs that use it, and see Settings &gt; Privacy &amp; security &gt; Camera</source>
<translation>{name}: دوربین تصویر نمی‌دهد؛ برنامه‌های دیگری را که از آن استفاده می‌کنند ببندید و «تنظیمات &gt; حریم خصوصی و امنیت &gt; دوربین» را ببینید</translation>
</message>
<message>
<source>{name}: the camera gives no picture; close other programs that use it, and see that you are in the group 'video'</source>
<translation>{name}: دوربین تصویر نمی‌دهد؛ برنامه‌های دیگری را که از آن استفاده می‌کنند ببندید و ببینید عضو گروه video هستید یا نه</translation>
</message>
<message>
<source>{name}: the camera gives no picture; is another program using it?</source>
<translation>{name}: دوربین تصویر نمی‌دهد؛ آیا برنامهٔ دیگری از آن استفاده می‌کند؟</translation>
</message>
<message>
<source>{name}: the camera is not allowed; allow your terminal under System Settings &gt; Privacy &amp; Security &gt; Camera, and start it again</source>
<translation>{name}: اجازهٔ دوربین داده نشده؛ در System Settings &gt; Privacy &amp; Security &gt; Camera به ترمینال اجازه دهید و آن را دوباره باز کنید</translation>
</message>
<message>
<source>{name}: the camera wants a login, and did not take this one; check the name and the password</source>
<translation>{name}: دوربین نام و گذرواژه می‌خواهد و این‌ها را نپذیرفت؛ آن‌ها را بررسی کنید</translation>
</message>
<message>
<source>{name}: the camera wants a login; put NAME:PASSWORD@ before its host</source>
<translation>{name}: دوربین نام و گذرواژه می‌خواهد؛ ⁦NAME:PASSWORD@⁩ را پیش از میزبان بنویسید</translation>
</message>
<message>
<source>{name}: the file is empty</source>
<translation>{name}: فایل خالی است</translation>
</message>
<message>
<source>{name}: the rest of this address was not kept, since it may hold a password; type it again</source>
<translation>{name}: بقیهٔ این نشانی نگه داشته نشده، چون شاید گذرواژه داشته باشد؛ آن را دوباره بنویسید</translation>
</message>
<message>
<source>{name}: the video has no frames</source>
<translation>{name}: ویدیو هیچ فریمی ندارد</translation>
</message>
<message>
<source>{name}: the video is cut short, and none of it can be read</source>
<translation>{name}: ویدیو ناقص است و هیچ بخشی از آن خوانده نمی‌شود</translation>
</message>
<message>
<source>{name}: the video is {pixels} pixels across; the limit is {limit}</source>
<translation>{name}: پهنای ویدیو {pixels} پیکسل است؛ بیشینه {limit} است</translation>
</message>
<message>
<source>{name}: this build of OpenCV has no FFmpeg, and cannot read it; `tableref doctor` says what to install</source>
<translation>{name}: این نسخهٔ OpenCV بدون FFmpeg است و نمی‌تواند آن را بخواند؛ فرمان tableref doctor می‌گوید چه نصب کنید</translation>
</message>
<message>
<source>{name}: this is a web page, with no video at the usual paths; see the camera's app for the video's address</source>
<translation>{name}: این یک صفحهٔ وب است و در مسیرهای معمول ویدیویی ندارد؛ نشانی ویدیو را در برنامهٔ دوربین ببینید</translation>
</message>
<message>
<source>{name}: this is one still picture; see the camera's app for the video's address</source>
<translation>{name}: این فقط یک عکس ثابت است؛ نشانی ویدیو را در برنامهٔ دوربین ببینید</translation>
</message>
<message>
<source>{number} ms</source>
<translation>{number} ms</translation>
</message>
<message>
<source>{one} and {other} are at the same place</source>
<translation>{one} و {other} در یک جا هستند</translation>
</message>
<message>
<source>{place}: {cause}</source>
<translation>{place}: {cause}</translation>
</message>
<message>
<source>{players} did not slap in time: the table decides.</source>
<translation>{players} به‌موقع ضربه نزدند: تصمیم با میز است.</translation>
</message>
<message>
<source>{player}</source>
<translation>{player}</translation>
</message>
<message>
<source>{player} accuses {target}, rightly.</source>
<translation>{player} به‌درستی {target} را متهم کرد.</translation>
</message>
<message>
<source>{player} accuses {target}, wrongly.</source>
<translation>{player} به‌اشتباه {target} را متهم کرد.</translation>
</message>
<message>
<source>{player} cheats illegally.</source>
<translation>{player} تقلب غیرمجاز کرد.</translation>
</message>
<message>
<source>{player} draws.</source>
<translation>{player} کارت کشید.</translation>
</message>
<message>
<source>{player} gives a card to {target}.</source>
<translation>{player} یک کارت به {target} داد.</translation>
</message>
<message>
<source>{player} got away with {count}</source>
<translation>{player} {count} کارت غیب کرد</translation>
</message>
<message>
<source>{player} has no card left to offer, and loses.</source>
<translation>{player} کارتی برای پیشنهاد ندارد و می‌بازد.</translation>
</message>
<message>
<source>{player} has no cards left to score.</source>
<translation>{player} کارتی برای شمردن ندارد.</translation>
</message>
<message>
<source>{player} has no cards left, and must win the next jack.</source>
<translation>{player} دیگر کارتی ندارد و باید سرباز بعدی را ببرد.</translation>
</message>
<message>
<source>{player} has {count} of {card}, and loses.</source>
<translation>{player} {count} {card} دارد و می‌بازد.</translation>
</message>
<message>
<source>{player} is done.</source>
<translation>{player} تمام کرد.</translation>
</message>
<message>
<source>{player} is out of the game.</source>
<translation>{player} از بازی حذف شد.</translation>
</message>
<message>
<source>{player} is out.</source>
<translation>کارت‌های {player} تمام شد.</translation>
</message>
<message>
<source>{player} is out. Everyone else, lay out your cards.</source>
<translation>کارت‌های {player} تمام شد. بقیه کارت‌هایتان را رو کنید.</translation>
</message>
<message>
<source>{player} is right about their partner, and takes a cheese from the block.</source>
<translation>{player} دربارهٔ یارش درست گفت و یک پنیر از قالب برمی‌دارد.</translation>
</message>
<message>
<source>{player} is right, and takes a cheese from {target}.</source>
<translation>{player} درست گفت و یک پنیر از {target} می‌گیرد.</translation>
</message>
<message>
<source>{player} is wrong about their partner, and has no cheese to put back.</source>
<translation>{player} دربارهٔ یارش اشتباه کرد و پنیری برای برگرداندن ندارد.</translation>
</message>
<message>
<source>{player} is wrong about their partner, and puts a cheese back on the block.</source>
<translation>{player} دربارهٔ یارش اشتباه کرد و یک پنیر به قالب برمی‌گرداند.</translation>
</message>
<message>
<source>{player} is wrong, and gives a cheese to {target}.</source>
<translation>{player} اشتباه کرد و یک پنیر به {target} می‌دهد.</translation>
</message>
<message>
<source>{player} lays out cards worth {points}.</source>
<translation>{player} کارت‌هایی به ارزش {points} رو کرد.</translation>
</message>
<message>
<source>{player} plays a card.</source>
<translation>{player} یک کارت انداخت.</translation>
</message>
<message>
<source>{player} plays {card}.</source>
<translation>{player} {card} را انداخت.</translation>
</message>
<message>
<source>{player} says “Moosh dari!” {target}, show four alike, or deny it.</source>
<translation>{player} می‌گوید «موش داری!» {target}، چهارتای یکسان را رو کن یا انکار کن.</translation>
</message>
<message>
<source>{player} scores {points}. Cards got away with: {count}.</source>
<translation>امتیاز {player}: {points}. کارت‌های غیب‌شده: {count}.</translation>
</message>
<message>
<source>{player} shows four alike. Who called it?</source>
<translation>{player} چهارتای یکسان رو کرد. چه کسی گفت؟</translation>
</message>
<message>
<source>{player} sits out the tie-break: take that back.</source>
<translation>{player} در وقت اضافه بازی نمی‌کند: آن را پس بگیرید.</translation>
</message>
<message>
<source>{player} swaps.</source>
<translation>{player} تعویض کرد.</translation>
</message>
<message>
<source>{player} was first, and takes the pile.</source>
<translation>{player} اول زد و کارت‌های وسط را می‌برد.</translation>
</message>
<message>
<source>{player} was slowest, and takes a card from everyone else.</source>
<translation>{player} کندترین بود و از بقیه یک کارت می‌گیرد.</translation>
</message>
<message>
<source>{player}, a swap takes one card and puts one.</source>
<translation>{player}، در تعویض یک کارت برمی‌داری و یکی می‌گذاری.</translation>
</message>
<message>
<source>{player}, burn your four cards and draw 4 new ones.</source>
<translation>{player}، چهار کارتت را بسوزان و ۴ کارت تازه بکش.</translation>
</message>
<message>
<source>{player}, only the guard, {target}, may accuse.</source>
<translation>{player}، فقط نگهبان، {target}، می‌تواند اتهام بزند.</translation>
</message>
<message>
<source>{player}, pick your cards up: the round is not over.</source>
<translation>{player}، کارت‌هایت را بردار: دور تمام نشده است.</translation>
</message>
<message>
<source>{player}, put a card in the nest: it must hold 4.</source>
<translation>{player}، یک کارت در لانه بگذار: باید ۴تا باشد.</translation>
</message>
<message>
<source>{player}, put that card back: it is the turn of {target}.</source>
<translation>{player}، آن کارت را برگردان: نوبت {target} است.</translation>
</message>
<message>
<source>{player}, reach into the middle.</source>
<translation>{player}، دستت را به وسط میز دراز کن.</translation>
</message>
<message>
<source>{player}, take a card from the nest: it must hold 4.</source>
<translation>{player}، یک کارت از لانه بردار: باید ۴تا باشد.</translation>
</message>
<message>
<source>{player}, take that back: no round is being played.</source>
<translation>{player}، آن را پس بگیر: دوری در جریان نیست.</translation>
</message>
<message>
<source>{player}, take the card back: that cheat is not allowed.</source>
<translation>{player}، کارت را پس بگیر: این تقلب مجاز نیست.</translation>
</message>
<message>
<source>{player}, take your card back: it is the turn of {target}.</source>
<translation>{player}، کارتت را پس بگیر: نوبت {target} است.</translation>
</message>
<message>
<source>{player}, take your card back: the last jack has not been slapped.</source>
<translation>{player}، کارتت را پس بگیر: هنوز کسی روی آخرین سرباز نزده است.</translation>
</message>
<message>
<source>{player}, take your gift back: only a spider lets you give one card to someone else.</source>
<translation>{player}، هدیه‌ات را پس بگیر: فقط با عنکبوت می‌شود یک کارت به دیگری داد.</translation>
</message>
<message>
<source>{player}, take {card} back: a moth leaves only by cheating.</source>
<translation>{player}، {card} را پس بگیر: شب‌پره فقط با تقلب می‌رود.</translation>
</message>
<message>
<source>{player}, take {card} back: another card was thrown first.</source>
<translation>{player}، {card} را پس بگیر: کارت دیگری زودتر رسید.</translation>
</message>
<message>
<source>{player}, take {card} back: it is the turn of {target}.</source>
<translation>{player}، {card} را پس بگیر: نوبت {target} است.</translation>
</message>
<message>
<source>{player}, take {card} back: it must be a {value} or a {other_value}.</source>
<translation>{player}، {card} را پس بگیر: باید {value} یا {other_value} باشد.</translation>
</message>
<message>
<source>{player}, take {card} back: it must be a {value}.</source>
<translation>{player}، {card} را پس بگیر: باید {value} باشد.</translation>
</message>
<message>
<source>{player}, take {card} back: it must be higher than {value}.</source>
<translation>{player}، {card} را پس بگیر: باید از {value} بالاتر باشد.</translation>
</message>
<message>
<source>{player}, take {card} back: only a number card may be thrown.</source>
<translation>{player}، {card} را پس بگیر: فقط کارت عدد می‌شود انداخت.</translation>
</message>
<message>
<source>{player}, undo your swap: one card at a time.</source>
<translation>{player}، تعویضت را برگردان: هر بار یک کارت.</translation>
</message>
<message>
<source>{player}, undo your swap: that card was not in the nest.</source>
<translation>{player}، تعویضت را برگردان: آن کارت در لانه نبود.</translation>
</message>
<message>
<source>{player}, undo your swap: the other side is still playing.</source>
<translation>{player}، تعویضت را برگردان: طرف دیگر هنوز بازی می‌کند.</translation>
</message>
<message>
<source>{player}, you can only accuse someone else.</source>
<translation>{player}، فقط می‌توانی دیگری را متهم کنی.</translation>
</message>
<message>
<source>{player}: {cards}</source>
<translation>{player}: {cards}</translation>
</message>
<message>
<source>{sure}% sure</source>
<translation>اطمینان {sure}٪</translation>
</message>
<message>
<source>{target} did not cheat: {player} draws a card.</source>
<translation>{target} تقلب نکرده بود: {player} یک کارت می‌کشد.</translation>
</message>
<message>
<source>{what} has a character that cannot be shown: {name}</source>
<translation>{what} نویسه‌ای دارد که نمی‌شود نشانش داد: {name}</translation>
</message>
<message>
<source>{what} is empty</source>
<translation>{what} خالی است</translation>
</message>
<message>
<source>{what} is longer than {count} characters</source>
<translation>{what} از {count} نویسه بلندتر است</translation>
</message>
</context>
</TS>
