<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fa" sourcelanguage="en">
<extra-po-header-last_translator>Model-translated; no native speaker has reviewed it</extra-po-header-last_translator>
<context>
<name>Cloudloom</name>
<message>
<location filename="../docs/glossary.md" />
<source>Attempt</source>
<translation>تلاش</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>One try to run a task. If it fails, or if its VM goes down, the task needs another attempt.</source>
<translation>یک بار کوشش برای اجرای وظیفه. اگر شکست بخورد یا ماشین مجازی‌اش از کار بیفتد، وظیفه به تلاش دیگری نیاز دارد.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Backfilling</source>
<translation>پس‌پرکنی</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Starting a later job from the queue early, on cores that would otherwise stay idle, without delaying a reserved start.</source>
<translation>زودتر شروع کردن کاری از عقب صف، روی هسته‌هایی که وگرنه بیکار می‌ماندند، بدون عقب انداختن شروعی که رزرو شده است.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>A set of independent tasks. No task has to wait for another.</source>
<translation>مجموعه‌ای از وظیفه‌های مستقل. هیچ وظیفه‌ای منتظر دیگری نمی‌ماند.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Bag of tasks</source>
<translation>کیسهٔ وظیفه‌ها</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Bandwidth</source>
<translation>پهنای باند</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The amount of data that a connection can carry per second.</source>
<translation>مقدار داده‌ای که یک اتصال در هر ثانیه می‌تواند منتقل کند.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Billing period</source>
<translation>دورهٔ صورت‌حساب</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The unit of time in which a VM is paid for. A period that has started is paid in full.</source>
<translation>واحد زمانی پرداخت هزینهٔ ماشین مجازی. دوره‌ای که شروع شده باشد کامل پرداخت می‌شود.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Boot time</source>
<translation>زمان راه‌اندازی</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The time that a VM needs to start before it can run a task.</source>
<translation>زمانی که ماشین مجازی برای روشن شدن لازم دارد تا بتواند وظیفه‌ای را اجرا کند.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Bounded slowdown</source>
<translation>کندی کران‌دار</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The waiting time plus the duration of a task, divided by its duration. A task shorter than 10 s counts as 10 s.</source>
<translation>مجموع زمان انتظار و مدت اجرای وظیفه، تقسیم بر مدت اجرا. وظیفهٔ کوتاه‌تر از ۱۰ ثانیه، ۱۰ ثانیه حساب می‌شود.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Budget</source>
<translation>بودجه</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The maximum amount of money that a schedule may cost.</source>
<translation>بیشترین پولی که یک زمان‌بندی می‌تواند هزینه داشته باشد.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Carbon intensity</source>
<translation>شدت کربن</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The grams of CO₂ that are emitted for each kWh of electricity. It depends on the place and the time of day.</source>
<translation>مقدار CO₂ منتشرشده برای هر کیلووات‌ساعت برق، به گرم. به مکان و ساعت روز بستگی دارد.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>A saved state of a running task. After a failure, the task continues from its last checkpoint.</source>
<translation>وضعیت ذخیره‌شدهٔ وظیفهٔ در حال اجرا. پس از خرابی، وظیفه از آخرین نقطهٔ وارسی ادامه می‌یابد.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Checkpoint</source>
<translation>نقطهٔ وارسی</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>A range that is computed from a sample. A 95% interval contains the true mean for about 95 of 100 samples.</source>
<translation>بازه‌ای که از روی نمونه محاسبه می‌شود. بازهٔ ۹۵٪ در حدود ۹۵ نمونه از هر ۱۰۰ نمونه، میانگین واقعی را در بر دارد.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Confidence interval</source>
<translation>بازهٔ اطمینان</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Consolidation</source>
<translation>تجمیع</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Moving VMs onto fewer hosts, so that the empty hosts can sleep and save energy.</source>
<translation>بردن ماشین‌های مجازی به میزبان‌های کمتر، تا میزبان‌های خالی بخوابند و در انرژی صرفه‌جویی شود.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Constraints</source>
<translation>قیدها</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The deadline and the budget of a run. A schedule that meets both is called feasible.</source>
<translation>مهلت و بودجهٔ یک اجرا. زمان‌بندی‌ای که هر دو را رعایت کند شدنی نامیده می‌شود.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Contention</source>
<translation>رقابت</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Transfers that use the same connection at the same time share its bandwidth, so each is slower.</source>
<translation>انتقال‌هایی که هم‌زمان از یک اتصال استفاده می‌کنند پهنای باند آن را تقسیم می‌کنند، پس هر یک کندتر می‌شود.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Convergence</source>
<translation>همگرایی</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>How the best value that a search has found improves as it evaluates more plans.</source>
<translation>روند بهتر شدن بهترین مقدار یافته‌شده، وقتی جست‌وجو طرح‌های بیشتری را ارزیابی می‌کند.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Critical difference</source>
<translation>تفاوت بحرانی</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The smallest difference between the mean ranks of two algorithms that is statistically significant.</source>
<translation>کوچک‌ترین تفاوت میان میانگین رتبهٔ دو الگوریتم که از نظر آماری معنادار است.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Critical path</source>
<translation>مسیر بحرانی</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The longest chain of tasks in a workflow in which each task must wait for the one before it.</source>
<translation>بلندترین زنجیرهٔ وظیفه‌ها در گردش کار که در آن هر وظیفه باید منتظر وظیفهٔ قبلی بماند.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>A site that contains hosts. Links connect it to other datacenters.</source>
<translation>محلی که میزبان‌ها در آن قرار دارند. پیوندها آن را به مراکز دادهٔ دیگر وصل می‌کنند.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Datacenter</source>
<translation>مرکز داده</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>A block of data that is stored on VMs and read by tasks. Each stored copy is called a replica.</source>
<translation>بلوکی از داده که روی ماشین‌های مجازی ذخیره می‌شود و وظیفه‌ها آن را می‌خوانند. هر نسخهٔ ذخیره‌شده رونوشت نام دارد.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Dataset</source>
<translation>مجموعه‌داده</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Deadline</source>
<translation>مهلت</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The time by which a schedule, a workflow or a task should be finished.</source>
<translation>زمانی که زمان‌بندی، گردش کار یا وظیفه باید تا آن تمام شده باشد.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>A way to set the deadline: this number is multiplied by the length of the critical path on the fastest VMs.</source>
<translation>راهی برای تعیین مهلت: این عدد در طول مسیر بحرانی روی سریع‌ترین ماشین‌های مجازی ضرب می‌شود.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Deadline factor</source>
<translation>ضریب مهلت</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>An online algorithm. It decides while the simulation runs, and knows only the tasks that are ready.</source>
<translation>الگوریتمی برخط. هنگام اجرای شبیه‌سازی تصمیم می‌گیرد و فقط وظیفه‌های آماده را می‌شناسد.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Dispatcher</source>
<translation>توزیع‌کننده</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Diversity</source>
<translation>تنوع</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>How different the plans in a population are from each other.</source>
<translation>میزان تفاوت طرح‌های یک جمعیت با یکدیگر.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>A dependency between two tasks. The child can start only after the parent has finished, and may need data from it.</source>
<translation>وابستگی میان دو وظیفه. فرزند فقط پس از پایان والد می‌تواند شروع شود و ممکن است به دادهٔ آن نیاز داشته باشد.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Edge</source>
<translation>یال</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Estimate</source>
<translation>تخمین</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The run time that a user expects for a task. Dispatchers use it because they do not know the true run time.</source>
<translation>زمان اجرایی که کاربر برای وظیفه انتظار دارد. توزیع‌کننده‌ها چون زمان واقعی را نمی‌دانند از آن استفاده می‌کنند.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Computing the objective value of one plan. The evaluation limit says how many plans a search may evaluate.</source>
<translation>محاسبهٔ مقدار تابع هدف برای یک طرح. حد ارزیابی‌ها می‌گوید جست‌وجو چند طرح را می‌تواند ارزیابی کند.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Evaluation</source>
<translation>ارزیابی</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>A chart with one row for each VM and one bar for each task. Time runs from left to right.</source>
<translation>نموداری با یک ردیف برای هر ماشین مجازی و یک میله برای هر وظیفه. زمان از چپ به راست پیش می‌رود.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Gantt chart</source>
<translation>نمودار گانت</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>A rule that finds a good plan quickly, but does not guarantee the best plan.</source>
<translation>قاعده‌ای که به‌سرعت طرح خوبی پیدا می‌کند، اما بهترین طرح را تضمین نمی‌کند.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Heuristic</source>
<translation>روش ابتکاری</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>A physical machine in a datacenter. VMs run on hosts.</source>
<translation>ماشینی فیزیکی در مرکز داده. ماشین‌های مجازی روی میزبان‌ها اجرا می‌شوند.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Host</source>
<translation>میزبان</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Hypervolume</source>
<translation>ابرحجم</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The size of the region that a Pareto front dominates. A larger value means a better front.</source>
<translation>اندازهٔ ناحیه‌ای که جبههٔ پارتو بر آن غلبه دارد. مقدار بزرگ‌تر یعنی جبههٔ بهتر.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>How unevenly the work is divided among the VMs. It is 0 if all VMs are busy for the same time.</source>
<translation>میزان نابرابری تقسیم کار میان ماشین‌های مجازی. اگر همه به یک اندازه مشغول باشند صفر است.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Imbalance</source>
<translation>عدم توازن</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Latency</source>
<translation>تأخیر</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The fixed delay of each transfer, whatever the amount of data.</source>
<translation>تأخیر ثابت هر انتقال، مستقل از مقدار داده.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Lease</source>
<translation>اجاره</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The time for which a VM is rented and paid for.</source>
<translation>مدتی که ماشین مجازی اجاره می‌شود و هزینه‌اش پرداخت می‌شود.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Live migration</source>
<translation>مهاجرت زنده</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Moving a VM to another host while it continues to run.</source>
<translation>بردن ماشین مجازی به میزبانی دیگر، در حالی که به کارش ادامه می‌دهد.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>A value that no schedule can be better than. The gap is how far a result lies above it, as a percentage.</source>
<translation>مقداری که هیچ زمان‌بندی‌ای نمی‌تواند از آن بهتر باشد. شکاف نشان می‌دهد نتیجه چند درصد بالاتر از آن است.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Lower bound</source>
<translation>کران پایین</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Makespan</source>
<translation>زمان اتمام کل</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The time from the start of the simulation until the last task finishes.</source>
<translation>مدت زمان از آغاز شبیه‌سازی تا پایان آخرین وظیفه.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>MIPS</source>
<translation>MIPS</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Millions of instructions per second: the speed of one core. A task of 5000 MI takes 5 s at 1000 MIPS.</source>
<translation>میلیون دستور در ثانیه: سرعت یک هسته. وظیفه‌ای با ۵۰۰۰ میلیون دستور، با سرعت ۱۰۰۰ در ۵ ثانیه انجام می‌شود.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Noise</source>
<translation>نویز</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Random differences between the stated run times or bandwidths and the true ones.</source>
<translation>تفاوت‌های تصادفی میان زمان اجرا یا پهنای باند اعلام‌شده و مقدار واقعی.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Normalised cost</source>
<translation>هزینهٔ نرمال‌شده</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The cost of a schedule, divided by the lowest cost of running all tasks on one VM.</source>
<translation>هزینهٔ زمان‌بندی، تقسیم بر کمترین هزینهٔ اجرای همهٔ وظیفه‌ها روی یک ماشین مجازی.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Objective</source>
<translation>تابع هدف</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The value that a search tries to improve. Most are minimised, such as the makespan; a few are maximised, such as the utilisation.</source>
<translation>مقداری که جست‌وجو می‌کوشد بهتر کند. بیشترشان کمینه می‌شوند، مانند زمان اتمام کل؛ چندتایی بیشینه می‌شوند، مانند بهره‌وری.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>A VM that is off until an algorithm leases it.</source>
<translation>ماشین مجازی‌ای که تا الگوریتمی آن را اجاره نکند خاموش است.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>On-demand VM</source>
<translation>ماشین مجازی برحسب تقاضا</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Optimum</source>
<translation>بهینه</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The best objective value that any schedule can reach.</source>
<translation>بهترین مقدار تابع هدف که یک زمان‌بندی می‌تواند به آن برسد.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>A period in which a VM, a host or a datacenter is down and can run nothing.</source>
<translation>دوره‌ای که در آن ماشین مجازی، میزبان یا مرکز داده از کار افتاده است و چیزی اجرا نمی‌کند.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Outage</source>
<translation>قطعی</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Overload</source>
<translation>اضافه‌بار</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The state of a host whose VMs together demand more CPU than the host has.</source>
<translation>وضعیت میزبانی که ماشین‌های مجازی‌اش روی هم بیش از ظرفیت پردازندهٔ آن تقاضا دارند.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The probability of a difference at least this large if the algorithms were equally good. Below 0.05, the difference is called significant.</source>
<translation>احتمال دیدن تفاوتی دست‌کم به این بزرگی، اگر الگوریتم‌ها به یک اندازه خوب بودند. زیر ۰٫۰۵، تفاوت معنادار نامیده می‌شود.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>p-value</source>
<translation>مقدار p</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Pareto front</source>
<translation>جبههٔ پارتو</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The plans that are not dominated. A plan is dominated if another plan is better in one objective and not worse in any.</source>
<translation>طرح‌هایی که مغلوب نیستند. طرحی مغلوب است که طرح دیگری در یک هدف از آن بهتر باشد و در هیچ هدفی بدتر نباشد.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Percentile</source>
<translation>صدک</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The 95th percentile is the value that 95% of the results do not exceed.</source>
<translation>صدک ۹۵ مقداری است که ۹۵٪ نتیجه‌ها از آن بیشتر نیستند.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>An offline algorithm. It sees all tasks, and chooses the VM and the order of each before the simulation starts.</source>
<translation>الگوریتمی برون‌خط. همهٔ وظیفه‌ها را می‌بیند و پیش از آغاز شبیه‌سازی، ماشین مجازی و ترتیب هر یک را انتخاب می‌کند.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Planner</source>
<translation>طرح‌ریز</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Platform</source>
<translation>بستر</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The datacenters, hosts, VMs and network on which the tasks run.</source>
<translation>مراکز داده، میزبان‌ها، ماشین‌های مجازی و شبکه‌ای که وظیفه‌ها روی آن‌ها اجرا می‌شوند.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Population</source>
<translation>جمعیت</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The set of plans that a search improves together. Each step of the search makes a new generation of them.</source>
<translation>مجموعهٔ طرح‌هایی که جست‌وجو با هم بهبود می‌دهد. هر گام جست‌وجو نسل تازه‌ای از آن‌ها می‌سازد.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Power curve</source>
<translation>منحنی توان</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The electrical power that a host uses at each level of utilisation, from idle to full load.</source>
<translation>توان الکتریکی مصرفی میزبان در هر سطح بهره‌وری، از بیکاری تا بار کامل.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>PUE</source>
<translation>PUE</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Power usage effectiveness: the energy of a whole datacenter, including cooling, divided by the energy of its hosts.</source>
<translation>اثربخشی مصرف برق: انرژی کل مرکز داده، با احتساب خنک‌سازی، تقسیم بر انرژی میزبان‌های آن.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Push and pull</source>
<translation>ارسالی و کششی</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Two ways to move data along an edge. With push, it is sent when the parent finishes. With pull, the child fetches it when it starts.</source>
<translation>دو راه انتقال داده روی یال. در حالت ارسالی، داده با پایان والد فرستاده می‌شود. در حالت کششی، فرزند هنگام شروع آن را می‌گیرد.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Queue discipline</source>
<translation>نظم صف</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The rule that decides which waiting request is served next.</source>
<translation>قاعده‌ای که تعیین می‌کند کدام درخواست منتظر، نفر بعدی خدمت بگیرد.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Random seed</source>
<translation>بذر تصادفی</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The number from which all random values of a run are computed. The same seed gives the same random values.</source>
<translation>عددی که همهٔ مقدارهای تصادفی یک اجرا از آن محاسبه می‌شوند. بذر یکسان، مقدارهای تصادفی یکسان می‌دهد.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>One simulation of a plan with its own random values. Many replications show how much the result varies.</source>
<translation>یک بار شبیه‌سازی طرح با مقدارهای تصادفی خودش. تکرارهای زیاد نشان می‌دهند نتیجه چقدر تغییر می‌کند.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Replication</source>
<translation>تکرار</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Response time</source>
<translation>زمان پاسخ</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The time from the arrival of a task or a request until it finishes.</source>
<translation>مدت زمان از ورود وظیفه یا درخواست تا پایان آن.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>A guess of a job's run time from the last jobs of the same user. It is often closer than the user's own estimate.</source>
<translation>حدس زمان اجرای یک کار از روی آخرین کارهای همان کاربر. اغلب از برآورد خود کاربر دقیق‌تر است.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Run-time prediction</source>
<translation>پیش‌بینی زمان اجرا</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Leasing and releasing VMs automatically when the load changes.</source>
<translation>اجاره و آزادسازی خودکار ماشین‌های مجازی هنگام تغییر بار.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Scaling</source>
<translation>مقیاس‌دهی</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>A platform together with a workload. It is the problem that an algorithm solves.</source>
<translation>یک بستر همراه با یک بار کاری. همان مسئله‌ای است که الگوریتم حل می‌کند.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Scenario</source>
<translation>سناریو</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Schedule</source>
<translation>زمان‌بندی</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The VM, the start time and the finish time of every task. A plan gives only the VMs and the order; simulating it gives the schedule.</source>
<translation>ماشین مجازی، زمان شروع و زمان پایان هر وظیفه. طرح فقط ماشین‌ها و ترتیب را می‌دهد؛ با شبیه‌سازی آن، زمان‌بندی به دست می‌آید.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>An algorithm that evaluates many plans and returns the best one that it finds.</source>
<translation>الگوریتمی که طرح‌های بسیاری را ارزیابی می‌کند و بهترین طرح یافته‌شده را برمی‌گرداند.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Search</source>
<translation>جست‌وجو</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>A VM that runs for a long time, such as a web server, and whose demand for CPU changes over time.</source>
<translation>ماشین مجازی‌ای که مدتی طولانی کار می‌کند، مانند سرور وب، و تقاضای پردازنده‌اش با زمان تغییر می‌کند.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Service</source>
<translation>سرویس</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Service rate</source>
<translation>نرخ خدمت</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The mean number of requests that one busy server completes per second.</source>
<translation>میانگین تعداد درخواست‌هایی که یک سرور مشغول در هر ثانیه تمام می‌کند.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>SLA</source>
<translation>توافق سطح خدمات</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Service level agreement: a promise about quality, such as answering 95% of the requests within 3 s.</source>
<translation>تعهدی دربارهٔ کیفیت خدمت، مانند پاسخ دادن به ۹۵٪ درخواست‌ها ظرف ۳ ثانیه.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>A measure of how much CPU the services did not get. It is the fraction of time that hosts are overloaded, multiplied by the fraction of demand lost to migrations.</source>
<translation>سنجه‌ای از مقدار پردازنده‌ای که به سرویس‌ها نرسیده است. برابر است با سهم زمان اضافه‌بار میزبان‌ها ضرب در سهم تقاضای ازدست‌رفته در مهاجرت‌ها.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>SLA violation</source>
<translation>نقض توافق سطح خدمات</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Each running task has its own cores. Other tasks wait until enough cores are free.</source>
<translation>هر وظیفهٔ در حال اجرا هسته‌های خودش را دارد. وظیفه‌های دیگر منتظر می‌مانند تا هستهٔ کافی آزاد شود.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Space sharing</source>
<translation>اشتراک فضایی</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>How many times faster a schedule is than running all tasks on the best single VM.</source>
<translation>اینکه زمان‌بندی چند برابر سریع‌تر از اجرای همهٔ وظیفه‌ها روی بهترین ماشین مجازی تنهاست.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Speed-up</source>
<translation>تسریع</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Stage-in and stage-out</source>
<translation>دریافت ورودی و ارسال خروجی</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Stage-in is the time in which a task receives its input data. Stage-out is the time in which it sends its output.</source>
<translation>دریافت ورودی زمانی است که وظیفه دادهٔ ورودی‌اش را می‌گیرد. ارسال خروجی زمانی است که نتیجه‌اش را می‌فرستد.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>A measure of how far values typically lie from their mean. Divided by the mean, it is called the variation.</source>
<translation>سنجه‌ای از فاصلهٔ معمول مقدارها از میانگینشان. اگر بر میانگین تقسیم شود، ضریب تغییرات نام دارد.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Standard deviation</source>
<translation>انحراف معیار</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Success rate</source>
<translation>نرخ موفقیت</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The percentage of runs that meet the deadline and the budget.</source>
<translation>درصد اجراهایی که مهلت و بودجه را رعایت می‌کنند.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Repeating an experiment for several values of one setting.</source>
<translation>تکرار آزمایش برای چند مقدار از یک تنظیم.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Sweep</source>
<translation>پویش</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>One piece of work that runs on one VM. In the log of a cluster it is called a job.</source>
<translation>یک واحد کار که روی یک ماشین مجازی اجرا می‌شود. در لاگ خوشه به آن کار می‌گویند.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Task</source>
<translation>وظیفه</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>All ready tasks on a VM run at the same time and share its cores, so each runs more slowly.</source>
<translation>همهٔ وظیفه‌های آمادهٔ یک ماشین مجازی هم‌زمان اجرا می‌شوند و هسته‌هایش را تقسیم می‌کنند، پس هر یک کندتر پیش می‌رود.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Time sharing</source>
<translation>اشتراک زمانی</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>A log of the jobs that ran on a real system, with their arrival times and run times.</source>
<translation>گزارش کارهایی که روی یک سامانهٔ واقعی اجرا شده‌اند، با زمان ورود و زمان اجرایشان.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Trace</source>
<translation>لاگ</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>All that can differ from the stated values during a run: run times, bandwidths and failures.</source>
<translation>هر آنچه در طول اجرا ممکن است با مقدارهای اعلام‌شده فرق کند: زمان‌های اجرا، پهنای باند و خرابی‌ها.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Uncertainty</source>
<translation>عدم قطعیت</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The length of the longest path from a task to the end of the workflow, with mean run times and transfer times.</source>
<translation>طول بلندترین مسیر از یک وظیفه تا پایان گردش کار، با میانگین زمان‌های اجرا و انتقال.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Upward rank</source>
<translation>رتبهٔ رو به بالا</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The fraction of the available core time that tasks use.</source>
<translation>سهمی از زمان در دسترس هسته‌ها که وظیفه‌ها به کار می‌برند.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Utilisation</source>
<translation>بهره‌وری</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>A computer that is simulated by software on a host. It has its own cores and memory, and runs tasks.</source>
<translation>رایانه‌ای که نرم‌افزار روی یک میزبان شبیه‌سازی می‌کند. هسته و حافظهٔ خودش را دارد و وظیفه‌ها را اجرا می‌کند.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Virtual machine</source>
<translation>ماشین مجازی</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>A size of VM that a cloud offers for rent. An algorithm can lease many VMs of one type.</source>
<translation>اندازه‌ای از ماشین مجازی که ابر برای اجاره عرضه می‌کند. الگوریتم می‌تواند ماشین‌های زیادی از یک نوع اجاره کند.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>VM type</source>
<translation>نوع ماشین مجازی</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The time from when a task is ready until it starts. A task is ready when it has arrived and its parents have finished.</source>
<translation>مدت زمان از آماده شدن وظیفه تا شروع آن. وظیفه وقتی آماده است که رسیده باشد و والدهایش تمام شده باشند.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Waiting time</source>
<translation>زمان انتظار</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>An order for a queue: (wait ÷ expected run time)³ × cores, largest first. It favours short jobs, wide jobs and jobs that have waited long.</source>
<translation>ترتیبی برای صف: (انتظار ÷ زمان اجرای مورد انتظار)³ × هسته‌ها، ابتدا بزرگ‌ترین. به سود کارهای کوتاه، کارهای پرهسته و کارهایی است که زیاد منتظر مانده‌اند.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>WFP priority</source>
<translation>اولویت WFP</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>A set of tasks with dependencies between them. It forms a directed acyclic graph (DAG).</source>
<translation>مجموعه‌ای از وظیفه‌ها با وابستگی میانشان. یک گراف جهت‌دار بی‌دور (DAG) می‌سازد.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Workflow</source>
<translation>گردش کار</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>All the tasks that must be run, with their arrival times and dependencies.</source>
<translation>همهٔ وظیفه‌هایی که باید اجرا شوند، با زمان ورود و وابستگی‌هایشان.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Workload</source>
<translation>بار کاری</translation>
</message>
<message>
<location filename="../resources/assignments/backfilling.cloudloom" />
<source>Queues and backfilling</source>
<translation>صف و پس‌پرکنی</translation>
</message>
<message>
<location filename="../resources/assignments/backfilling.cloudloom" />
<source>Follow seven jobs through the queue of a small cluster, with and without backfilling, and write a dispatcher in Lua. Five questions, 10 points.</source>
<translation>هفت کار را در صف یک خوشهٔ کوچک، با پس‌پرکنی و بدون آن، دنبال کنید و یک توزیع‌کننده به Lua بنویسید. پنج پرسش، ۱۰ نمره.</translation>
</message>
<message>
<location filename="../resources/assignments/backfilling.cloudloom" />
<source>Your jobs have their own numbers. The tab Tasks gives the arrival, the length and the cores of each job. The cluster has 8 cores. A job runs for 1 s for each 1000 MI of its length, and holds all its cores for that time. The scheduler knows each run time when the job arrives.</source>
<translation>کارهای شما عددهای ویژهٔ خود را دارند. زبانهٔ «وظیفه‌ها» زمان ورود، طول و تعداد هسته‌های هر کار را نشان می‌دهد. خوشه ۸ هسته دارد. هر کار به‌ازای هر ۱۰۰۰ MI از طولش ۱ ثانیه اجرا می‌شود و در این مدت همهٔ هسته‌هایش را نگه می‌دارد. زمان‌بند هنگام ورود هر کار، زمان اجرای آن را می‌داند.</translation>
</message>
<message>
<location filename="../resources/assignments/backfilling.cloudloom" />
<source>Jobs start strictly in the order of their arrival (FIFO). When does j5 start?</source>
<translation>کارها دقیقاً به ترتیب ورود آغاز می‌شوند (FIFO). کار j5 چه زمانی آغاز می‌شود؟</translation>
</message>
<message>
<location filename="../resources/assignments/backfilling.cloudloom" />
<source>No job may start before the jobs that arrived earlier, even if cores are free.</source>
<translation>هیچ کاری نباید پیش از کارهایی که زودتر رسیده‌اند آغاز شود، حتی اگر هستهٔ آزاد باشد.</translation>
</message>
<message>
<location filename="../resources/assignments/backfilling.cloudloom" />
<source>Under FIFO, a wide job at the head of the queue holds back all the jobs behind it.</source>
<translation>در FIFO، کاری که در سر صف هسته‌های زیادی می‌خواهد همهٔ کارهای پشت سرش را معطل می‌کند.</translation>
</message>
<message>
<location filename="../resources/assignments/backfilling.cloudloom" />
<source>With EASY backfilling, when does j4 start?</source>
<translation>با پس‌پرکنی EASY، کار j4 چه زمانی آغاز می‌شود؟</translation>
</message>
<message>
<location filename="../resources/assignments/backfilling.cloudloom" />
<source>First find the time that is reserved for j2, and how many cores j2 leaves free then.</source>
<translation>نخست زمان رزروشده برای j2 را بیابید و ببینید j2 در آن زمان چند هسته را آزاد می‌گذارد.</translation>
</message>
<message>
<location filename="../resources/assignments/backfilling.cloudloom" />
<source>A job may start early if it ends before the reservation of the first job in the queue, or if it uses only cores which that job does not need.</source>
<translation>یک کار می‌تواند زودتر آغاز شود اگر پیش از زمان رزرو نخستین کار صف تمام شود، یا فقط هسته‌هایی را به کار ببرد که آن کار لازم ندارد.</translation>
</message>
<message>
<location filename="../resources/assignments/backfilling.cloudloom" />
<source>With EASY backfilling, what is the mean wait of the seven jobs? Give two decimal places.</source>
<translation>با پس‌پرکنی EASY، میانگین انتظار این هفت کار چقدر است؟ با دو رقم اعشار بنویسید.</translation>
</message>
<message>
<location filename="../resources/assignments/backfilling.cloudloom" />
<source>A job waits from its arrival to its start.</source>
<translation>هر کار از زمان ورود تا زمان آغازش منتظر می‌ماند.</translation>
</message>
<message>
<location filename="../resources/assignments/backfilling.cloudloom" />
<source>Backfilling uses cores that FIFO leaves idle, so most jobs wait less.</source>
<translation>پس‌پرکنی از هسته‌هایی استفاده می‌کند که FIFO بیکار می‌گذارد، پس بیشتر کارها کمتر منتظر می‌مانند.</translation>
</message>
<message>
<location filename="../resources/assignments/backfilling.cloudloom" />
<source>Put these policies in order of their mean wait. The shortest wait goes at the top.</source>
<translation>این سیاست‌ها را برحسب میانگین انتظار مرتب کنید. کوتاه‌ترین انتظار در بالا قرار می‌گیرد.</translation>
</message>
<message>
<location filename="../resources/assignments/backfilling.cloudloom" />
<source>Work out the start of every job under each policy.</source>
<translation>زمان آغاز همهٔ کارها را در هر سیاست حساب کنید.</translation>
</message>
<message>
<location filename="../resources/assignments/backfilling.cloudloom" />
<source>The mean wait falls when short jobs do not have to wait for long ones.</source>
<translation>وقتی کارهای کوتاه منتظر کارهای بلند نمانند، میانگین انتظار کم می‌شود.</translation>
</message>
<message>
<location filename="../resources/assignments/backfilling.cloudloom" />
<source>Write a Lua dispatcher for this cluster. It is marked on 10 queues of 40 jobs that you have not seen. On each, a makespan within 2% of that of EASY backfilling gets all the points, and one that is 6% longer gets none.</source>
<translation>برای این خوشه یک توزیع‌کنندهٔ Lua بنویسید. نمرهٔ آن روی ۱۰ صف ۴۰ کاری که ندیده‌اید تعیین می‌شود. در هر صف، زمان اتمام کلی که حداکثر ۲٪ بیشتر از پس‌پرکنی EASY باشد نمرهٔ کامل می‌گیرد، و اگر ۶٪ بیشتر باشد نمره‌ای نمی‌گیرد.</translation>
</message>
<message>
<location filename="../resources/assignments/backfilling.cloudloom" />
<source>If the first job of the queue does not fit, look for other jobs that do.</source>
<translation>اگر نخستین کار صف جا نمی‌شود، کارهای دیگری را بیابید که جا می‌شوند.</translation>
</message>
<message>
<location filename="../resources/assignments/backfilling.cloudloom" />
<source>The makespan is short when few cores stay idle while jobs are waiting.</source>
<translation>زمان اتمام کل وقتی کوتاه است که هنگام انتظار کارها، هسته‌های کمی بیکار بمانند.</translation>
</message>
<message>
<location filename="../resources/assignments/heft.cloudloom" />
<source>HEFT by hand</source>
<translation>اجرای دستی HEFT</translation>
</message>
<message>
<location filename="../resources/assignments/heft.cloudloom" />
<source>Work through HEFT on a workflow of eight tasks and three VMs, and then look for a better plan. Five questions, 10 points.</source>
<translation>الگوریتم HEFT را روی گردش کاری با هشت وظیفه و سه ماشین مجازی گام‌به‌گام انجام دهید و سپس طرح بهتری بجویید. پنج پرسش، ۱۰ نمره.</translation>
</message>
<message>
<location filename="../resources/assignments/heft.cloudloom" />
<source>Your workflow has its own numbers. The tab Run times gives the run time of each task on each VM. Each edge carries data, which takes 1 s for each MB between two VMs, and no time within one VM. If two tasks or two VMs are equally good, HEFT takes the one with the lower number.</source>
<translation>گردش کار شما عددهای ویژهٔ خود را دارد. زبانهٔ «زمان‌های اجرا» زمان اجرای هر وظیفه را روی هر ماشین مجازی نشان می‌دهد. هر یال داده‌ای دارد که انتقال هر مگابایت آن میان دو ماشین ۱ ثانیه طول می‌کشد و درون یک ماشین زمانی نمی‌برد. اگر دو وظیفه یا دو ماشین به یک اندازه خوب باشند، HEFT آن را که شمارهٔ کمتری دارد برمی‌گزیند.</translation>
</message>
<message>
<location filename="../resources/assignments/heft.cloudloom" />
<source>What is the upward rank of t2? Give one decimal place.</source>
<translation>رتبهٔ رو به بالای t2 چقدر است؟ با یک رقم اعشار بنویسید.</translation>
</message>
<message>
<location filename="../resources/assignments/heft.cloudloom" />
<source>Start at t8, and work backwards.</source>
<translation>از t8 آغاز کنید و رو به عقب حساب کنید.</translation>
</message>
<message>
<location filename="../resources/assignments/heft.cloudloom" />
<source>The upward rank of a task is its mean run time, plus the largest sum of an edge's transfer time and the rank of the child at its end.</source>
<translation>رتبهٔ رو به بالای یک وظیفه برابر است با میانگین زمان اجرای آن، به‌اضافهٔ بزرگ‌ترین مجموعِ زمان انتقال یک یال و رتبهٔ فرزندِ انتهای آن یال.</translation>
</message>
<message>
<location filename="../resources/assignments/heft.cloudloom" />
<source>Put the tasks in the order in which HEFT schedules them. The first task goes at the top.</source>
<translation>وظیفه‌ها را به ترتیبی بچینید که HEFT زمان‌بندی می‌کند. نخستین وظیفه در بالا قرار می‌گیرد.</translation>
</message>
<message>
<location filename="../resources/assignments/heft.cloudloom" />
<source>Work out the upward rank of every task.</source>
<translation>رتبهٔ رو به بالای همهٔ وظیفه‌ها را حساب کنید.</translation>
</message>
<message>
<location filename="../resources/assignments/heft.cloudloom" />
<source>HEFT takes the tasks from the highest upward rank to the lowest.</source>
<translation>‏HEFT وظیفه‌ها را از بیشترین رتبهٔ رو به بالا تا کمترین برمی‌دارد.</translation>
</message>
<message>
<location filename="../resources/assignments/heft.cloudloom" />
<source>On which VM does HEFT put t6?</source>
<translation>‏HEFT وظیفهٔ t6 را روی کدام ماشین مجازی می‌گذارد؟</translation>
</message>
<message>
<location filename="../resources/assignments/heft.cloudloom" />
<source>On each VM, find when the data of both parents has arrived, and when the VM is free.</source>
<translation>برای هر ماشین مجازی ببینید دادهٔ هر دو والد چه زمانی می‌رسد و ماشین چه زمانی آزاد است.</translation>
</message>
<message>
<location filename="../resources/assignments/heft.cloudloom" />
<source>HEFT chooses the VM on which the task finishes first. This is not always the VM that runs it fastest.</source>
<translation>‏HEFT ماشینی را برمی‌گزیند که وظیفه روی آن زودتر تمام می‌شود. این همیشه ماشینی نیست که آن را سریع‌تر اجرا می‌کند.</translation>
</message>
<message>
<location filename="../resources/assignments/heft.cloudloom" />
<source>What is the makespan of HEFT's schedule?</source>
<translation>زمان اتمام کل در زمان‌بندی HEFT چقدر است؟</translation>
</message>
<message>
<location filename="../resources/assignments/heft.cloudloom" />
<source>A task may go into an idle gap on a VM, if the gap is long enough.</source>
<translation>وظیفه می‌تواند در بازهٔ بیکاری یک ماشین مجازی جا بگیرد، اگر آن بازه به‌اندازهٔ کافی بلند باشد.</translation>
</message>
<message>
<location filename="../resources/assignments/heft.cloudloom" />
<source>The makespan is the time at which the last task finishes.</source>
<translation>زمان اتمام کل، زمانی است که آخرین وظیفه تمام می‌شود.</translation>
</message>
<message>
<location filename="../resources/assignments/heft.cloudloom" />
<source>Make a plan with the shortest makespan that you can find. An optimal plan gets all the points. A plan that is 30% longer gets none.</source>
<translation>طرحی با کوتاه‌ترین زمان اتمام کلی که می‌توانید بسازید. طرح بهینه نمرهٔ کامل می‌گیرد. طرحی که ۳۰٪ طولانی‌تر باشد نمره‌ای نمی‌گیرد.</translation>
</message>
<message>
<location filename="../resources/assignments/heft.cloudloom" />
<source>Find the chain of tasks that sets the makespan. Try to keep its large edges within one VM.</source>
<translation>زنجیرهٔ وظیفه‌هایی را بیابید که زمان اتمام کل را تعیین می‌کند. بکوشید یال‌های پردادهٔ آن درون یک ماشین مجازی بمانند.</translation>
</message>
<message>
<location filename="../resources/assignments/heft.cloudloom" />
<source>HEFT places each task without looking at the tasks that follow, so its schedule is often not optimal.</source>
<translation>‏HEFT هر وظیفه را بدون توجه به وظیفه‌های بعدی جای می‌دهد، پس زمان‌بندی آن اغلب بهینه نیست.</translation>
</message>
<message>
<location filename="../resources/assignments/list-scheduling.cloudloom" />
<source>List scheduling</source>
<translation>زمان‌بندی فهرستی</translation>
</message>
<message>
<location filename="../resources/assignments/list-scheduling.cloudloom" />
<source>Schedule eight independent tasks on three VMs with Min-Min and other rules, make a plan by hand, and write a planner in Lua. Four questions, 10 points.</source>
<translation>هشت وظیفهٔ مستقل را با Min-Min و قاعده‌های دیگر روی سه ماشین مجازی زمان‌بندی کنید، طرحی دستی بسازید و یک طرح‌ریز به Lua بنویسید. چهار پرسش، ۱۰ نمره.</translation>
</message>
<message>
<location filename="../resources/assignments/list-scheduling.cloudloom" />
<source>Your tasks have their own lengths. The VMs slow, medium and fast run at 1000, 2000 and 4000 MIPS. A task's run time is its length divided by the speed of its VM. If two VMs are equally good, a rule takes the slower one.</source>
<translation>وظیفه‌های شما طول‌های ویژهٔ خود را دارند. سرعت ماشین‌های slow، medium و fast به ترتیب ۱۰۰۰، ۲۰۰۰ و ۴۰۰۰ MIPS است. زمان اجرای هر وظیفه برابر است با طول آن تقسیم بر سرعت ماشینش. اگر دو ماشین به یک اندازه خوب باشند، قاعده ماشین کندتر را برمی‌گزیند.</translation>
</message>
<message>
<location filename="../resources/assignments/list-scheduling.cloudloom" />
<source>What is the makespan of Min-Min's schedule?</source>
<translation>زمان اتمام کل در زمان‌بندی Min-Min چقدر است؟</translation>
</message>
<message>
<location filename="../resources/assignments/list-scheduling.cloudloom" />
<source>After each step, work out the earliest finish of every remaining task again.</source>
<translation>پس از هر گام، زودترین زمان پایان همهٔ وظیفه‌های باقی‌مانده را دوباره حساب کنید.</translation>
</message>
<message>
<location filename="../resources/assignments/list-scheduling.cloudloom" />
<source>Min-Min always schedules the task that can finish first. The long tasks come last, when they are hard to balance.</source>
<translation>‏Min-Min همیشه وظیفه‌ای را زمان‌بندی می‌کند که زودتر از همه تمام می‌شود. وظیفه‌های بلند به آخر می‌مانند، وقتی که متوازن کردنشان دشوار است.</translation>
</message>
<message>
<location filename="../resources/assignments/list-scheduling.cloudloom" />
<source>Put these rules in order of their makespan. The shortest makespan goes at the top.</source>
<translation>این قاعده‌ها را برحسب زمان اتمام کل مرتب کنید. کوتاه‌ترین در بالا قرار می‌گیرد.</translation>
</message>
<message>
<location filename="../resources/assignments/list-scheduling.cloudloom" />
<source>Work out all four schedules. Minimum completion time takes the tasks in the order of their numbers.</source>
<translation>هر چهار زمان‌بندی را حساب کنید. «کمترین زمان تکمیل» وظیفه‌ها را به ترتیب شماره برمی‌دارد.</translation>
</message>
<message>
<location filename="../resources/assignments/list-scheduling.cloudloom" />
<source>A rule does badly here if it leaves the long tasks to the end, or ignores the work that the VMs already have.</source>
<translation>در اینجا قاعده‌ای بد عمل می‌کند که وظیفه‌های بلند را به آخر بگذارد یا کار فعلی ماشین‌ها را نادیده بگیرد.</translation>
</message>
<message>
<location filename="../resources/assignments/list-scheduling.cloudloom" />
<source>Make a plan with the shortest makespan that you can find. An optimal plan gets all the points. A plan that is 20% longer gets none.</source>
<translation>طرحی با کوتاه‌ترین زمان اتمام کلی که می‌توانید بسازید. طرح بهینه نمرهٔ کامل می‌گیرد. طرحی که ۲۰٪ طولانی‌تر باشد نمره‌ای نمی‌گیرد.</translation>
</message>
<message>
<location filename="../resources/assignments/list-scheduling.cloudloom" />
<source>Divide the total length by the total speed. No plan can be shorter than that.</source>
<translation>مجموع طول‌ها را بر مجموع سرعت‌ها تقسیم کنید. هیچ طرحی از این کوتاه‌تر نمی‌شود.</translation>
</message>
<message>
<location filename="../resources/assignments/list-scheduling.cloudloom" />
<source>In a good plan, all the VMs finish at almost the same time.</source>
<translation>در طرح خوب، همهٔ ماشین‌های مجازی تقریباً هم‌زمان کار را تمام می‌کنند.</translation>
</message>
<message>
<location filename="../resources/assignments/list-scheduling.cloudloom" />
<source>Write a Lua planner for 100 independent tasks on 4 VMs. Each task has its own run time on each VM, which runtime(task, vm) gives. The planner is marked on 10 instances that you have not seen. On each, a makespan within 1% of that of the Sufferage rule gets all the points, and one that is 5% longer gets none.</source>
<translation>برای ۱۰۰ وظیفهٔ مستقل روی ۴ ماشین مجازی یک طرح‌ریز Lua بنویسید. هر وظیفه روی هر ماشین زمان اجرای خودش را دارد که runtime(task, vm) آن را می‌دهد. نمرهٔ طرح‌ریز روی ۱۰ نمونه که ندیده‌اید تعیین می‌شود. در هر نمونه، زمان اتمام کلی که حداکثر ۱٪ بیشتر از قاعدهٔ Sufferage باشد نمرهٔ کامل می‌گیرد، و اگر ۵٪ بیشتر باشد نمره‌ای نمی‌گیرد.</translation>
</message>
<message>
<location filename="../resources/assignments/list-scheduling.cloudloom" />
<source>For each task, compare its earliest finish with its second earliest.</source>
<translation>برای هر وظیفه، زودترین زمان پایان را با دومین زمان پایان مقایسه کنید.</translation>
</message>
<message>
<location filename="../resources/assignments/list-scheduling.cloudloom" />
<source>Sufferage first schedules the task that would lose the most if it did not get its best VM.</source>
<translation>‏Sufferage نخست وظیفه‌ای را زمان‌بندی می‌کند که اگر بهترین ماشینش را نگیرد، بیش از همه زیان می‌بیند.</translation>
</message>
<message>
<location filename="../resources/examples/01-two-sites.cloudloom" />
<source>A workflow on two sites</source>
<translation>یک گردش کار در دو سایت</translation>
</message>
<message>
<location filename="../resources/examples/01-two-sites.cloudloom" />
<source>A workflow that analyses a genome runs on a campus cluster and in a faster cloud. A slow link joins the two sites, so HEFT must weigh speed against transfer time. Click a task to see what it waited for.</source>
<translation>گردش کاری که یک ژنوم را تحلیل می‌کند روی خوشهٔ دانشگاه و در ابری سریع‌تر اجرا می‌شود. پیوندی کند این دو را به هم وصل می‌کند، پس HEFT باید سرعت را در برابر زمان انتقال بسنجد. روی وظیفه‌ای کلیک کنید تا ببینید منتظر چه بوده است.</translation>
</message>
<message>
<location filename="../resources/examples/02-render-farm.cloudloom" />
<source>Watch a search converge</source>
<translation>تماشای همگرایی یک جست‌وجو</translation>
</message>
<message>
<location filename="../resources/examples/02-render-farm.cloudloom" />
<source>100 film frames are computed on 8 VMs of different speeds. The genetic algorithm starts from random plans. Watch the VMs' loads become equal as the best plan comes close to the lower bound.</source>
<translation>۱۰۰ فریم فیلم روی ۸ ماشین مجازی با سرعت‌های متفاوت محاسبه می‌شود. الگوریتم ژنتیک از طرح‌های تصادفی آغاز می‌کند. ببینید با نزدیک شدن بهترین طرح به کران پایین، بار ماشین‌ها چگونه برابر می‌شود.</translation>
</message>
<message>
<location filename="../resources/examples/02-render-farm.cloudloom" />
<source>How a search converges</source>
<translation>جست‌وجو چگونه همگرا می‌شود</translation>
</message>
<message>
<location filename="../resources/examples/02-render-farm.cloudloom" />
<source>A genetic algorithm starts from random plans, and combines the better plans into new ones. Watch the best plan. It improves quickly at first, and then slowly. It can never be shorter than the lower bound.</source>
<translation>الگوریتم ژنتیک از طرح‌های تصادفی آغاز می‌کند و از ترکیب طرح‌های بهتر، طرح‌های تازه می‌سازد. به بهترین طرح نگاه کنید. نخست تند و سپس کند بهبود می‌یابد. هرگز از کران پایین کوتاه‌تر نمی‌شود.</translation>
</message>
<message>
<location filename="../resources/examples/02-render-farm.cloudloom" />
<source>Go through the generations. Each row is a plan, and each column is a task, in the colour of its VM. At first the colours are mixed. Later they form stripes, because the plans become similar.</source>
<translation>نسل‌ها را مرور کنید. هر سطر یک طرح است و هر ستون یک وظیفه، به رنگ ماشین مجازی‌اش. در آغاز رنگ‌ها درهم‌اند. سپس نوار می‌سازند، چون طرح‌ها شبیه هم می‌شوند.</translation>
</message>
<message>
<location filename="../resources/examples/02-render-farm.cloudloom" />
<source>This is the same search without mutation. Its diversity falls to zero, which means that all plans are equal. Combining equal plans gives nothing new, so it stops improving at 237 s. With mutation, it reaches 210.2 s.</source>
<translation>این همان جست‌وجو بدون جهش است. تنوع آن به صفر می‌رسد، یعنی همهٔ طرح‌ها یکسان‌اند. ترکیب طرح‌های یکسان چیز تازه‌ای نمی‌دهد، پس بهبود در ۲۳۷ ثانیه متوقف می‌شود. با جهش به ۲۱۰٫۲ ثانیه می‌رسد.</translation>
</message>
<message>
<location filename="../resources/examples/02-render-farm.cloudloom" />
<source>The particle swarm tries 750 plans. Min-min and max-min each make only one plan. Which algorithm gives the shortest makespan here?</source>
<translation>ازدحام ذرات ۷۵۰ طرح را می‌آزماید. Min-min و max-min هر کدام فقط یک طرح می‌سازند. کدام الگوریتم در اینجا کوتاه‌ترین زمان اتمام کل را می‌دهد؟</translation>
</message>
<message>
<location filename="../resources/examples/02-render-farm.cloudloom" />
<source>There are 8 to the power of 100 possible plans, so the swarm sees very few of them. You can run all three algorithms in the Compare workspace.</source>
<translation>تعداد طرح‌های ممکن ۸ به توان ۱۰۰ است، پس ازدحام شمار بسیار کمی از آن‌ها را می‌بیند. می‌توانید هر سه الگوریتم را در فضای کاری «مقایسه» اجرا کنید.</translation>
</message>
<message>
<location filename="../resources/examples/02-render-farm.cloudloom" />
<source>With one plan, max-min is less than 1% above the lower bound. A search is not always better than a simple rule. Always compare the two, and say how many plans the search could try.</source>
<translation>‏max-min با یک طرح، کمتر از ۱٪ بالاتر از کران پایین است. جست‌وجو همیشه بهتر از یک قاعدهٔ ساده نیست. همیشه این دو را مقایسه کنید و بگویید جست‌وجو چند طرح را می‌توانست بیازماید.</translation>
</message>
<message>
<location filename="../resources/examples/03-batch-queue.cloudloom" />
<source>A day in a batch queue</source>
<translation>یک روز در صف پردازش دسته‌ای</translation>
</message>
<message>
<location filename="../resources/examples/03-batch-queue.cloudloom" />
<source>90 jobs arrive at a machine with 64 cores. With first in, first out, a job that needs many cores blocks all the jobs behind it. Run EASY backfilling too, and compare the mean wait.</source>
<translation>۹۰ کار به ماشینی با ۶۴ هسته می‌رسند. با «اولین ورودی، اولین خروجی»، کاری که هسته‌های زیادی می‌خواهد راه همهٔ کارهای پشت سرش را می‌بندد. پس‌پرکنی EASY را هم اجرا کنید و میانگین انتظار را مقایسه کنید.</translation>
</message>
<message>
<location filename="../resources/examples/03-batch-queue.cloudloom" />
<source>With first in, first out, no job may pass another. The job j3 needs 56 of the 64 cores and must wait. So j4 waits too, although 48 cores are free. Look at the empty areas. Note the mean wait, which is shown under the makespan.</source>
<translation>با «اولین ورودی، اولین خروجی» هیچ کاری نمی‌تواند از دیگری جلو بزند. کار j3 به ۵۶ هسته از ۶۴ هسته نیاز دارد و باید منتظر بماند. پس j4 هم منتظر می‌ماند، با آنکه ۴۸ هسته آزاد است. به ناحیه‌های خالی نگاه کنید. میانگین انتظار را که زیر زمان اتمام کل آمده یادداشت کنید.</translation>
</message>
<message>
<location filename="../resources/examples/03-batch-queue.cloudloom" />
<source>EASY backfilling reserves a start time for the first job in the queue. Go to decision 3: the red outline is the reservation for j3. At decision 4, j4 passes j3, because it is expected to finish before that time.</source>
<translation>پس‌پرکنی EASY برای نخستین کار صف یک زمان آغاز رزرو می‌کند. به تصمیم ۳ بروید: کادر قرمز، رزرو j3 است. در تصمیم ۴، کار j4 از j3 جلو می‌زند، چون انتظار می‌رود پیش از آن زمان تمام شود.</translation>
</message>
<message>
<location filename="../resources/examples/03-batch-queue.cloudloom" />
<source>This is the whole day with EASY backfilling. Small jobs now fill many of the empty areas. Note the mean wait again.</source>
<translation>این کل روز با پس‌پرکنی EASY است. اکنون کارهای کوچک بسیاری از ناحیه‌های خالی را پر می‌کنند. میانگین انتظار را دوباره یادداشت کنید.</translation>
</message>
<message>
<location filename="../resources/examples/03-batch-queue.cloudloom" />
<source>Conservative backfilling reserves a start time for every job that waits. A new job may start early only if it delays none of these reservations. Go through the decisions, and watch the table of reservations.</source>
<translation>پس‌پرکنی محافظه‌کارانه برای هر کار منتظر یک زمان آغاز رزرو می‌کند. کار تازه فقط وقتی می‌تواند زودتر آغاز شود که هیچ‌یک از این رزروها را عقب نیندازد. تصمیم‌ها را مرور کنید و به جدول رزروها نگاه کنید.</translation>
</message>
<message>
<location filename="../resources/examples/03-batch-queue.cloudloom" />
<source>This is the whole day with conservative backfilling. Note the mean wait once more.</source>
<translation>این کل روز با پس‌پرکنی محافظه‌کارانه است. یک بار دیگر میانگین انتظار را یادداشت کنید.</translation>
</message>
<message>
<location filename="../resources/examples/03-batch-queue.cloudloom" />
<source>Which algorithm gives the shortest mean wait on this day?</source>
<translation>کدام الگوریتم در این روز کوتاه‌ترین میانگین انتظار را می‌دهد؟</translation>
</message>
<message>
<location filename="../resources/examples/03-batch-queue.cloudloom" />
<source>Steps 1, 3 and 5 show the mean wait of each algorithm, under the makespan.</source>
<translation>گام‌های ۱، ۳ و ۵ میانگین انتظار هر الگوریتم را زیر زمان اتمام کل نشان می‌دهند.</translation>
</message>
<message>
<location filename="../resources/examples/03-batch-queue.cloudloom" />
<source>The mean wait is 7,519 s with first in, first out, 2,094 s with EASY, and 2,379 s with conservative backfilling. EASY protects only the first job in the queue, so the other jobs do not know when they will start.</source>
<translation>میانگین انتظار با «اولین ورودی، اولین خروجی» ۷۵۱۹ ثانیه، با EASY برابر ۲۰۹۴ ثانیه و با پس‌پرکنی محافظه‌کارانه ۲۳۷۹ ثانیه است. EASY فقط از نخستین کار صف محافظت می‌کند، پس کارهای دیگر نمی‌دانند کی آغاز می‌شوند.</translation>
</message>
<message>
<location filename="../resources/examples/04-sharing.cloudloom" />
<source>Two ways to share a VM</source>
<translation>دو راه برای اشتراک ماشین مجازی</translation>
</message>
<message>
<location filename="../resources/examples/04-sharing.cloudloom" />
<source>Two VMs with one core each get the same four tasks. Space sharing runs them one after another. Time sharing runs them all at once, but more slowly. Both VMs finish at 80 s.</source>
<translation>دو ماشین مجازی تک‌هسته‌ای چهار وظیفهٔ یکسان می‌گیرند. اشتراک فضایی آن‌ها را یکی پس از دیگری اجرا می‌کند. اشتراک زمانی همه را با هم، ولی کندتر اجرا می‌کند. هر دو ماشین در ثانیهٔ ۸۰ تمام می‌کنند.</translation>
</message>
<message>
<location filename="../resources/examples/04-sharing.cloudloom" />
<source>Sharing a VM</source>
<translation>اشتراک یک ماشین مجازی</translation>
</message>
<message>
<location filename="../resources/examples/04-sharing.cloudloom" />
<source>There are two VMs, each with one core. Each VM gets four tasks, which need 40, 20, 10 and 10 s. On the space-shared VM, one task uses the core and the others wait. On the time-shared VM, all tasks use the core together.</source>
<translation>دو ماشین مجازی داریم، هر کدام با یک هسته. هر ماشین چهار وظیفه می‌گیرد که به ۴۰، ۲۰، ۱۰ و ۱۰ ثانیه نیاز دارند. در ماشین با اشتراک فضایی، یک وظیفه از هسته استفاده می‌کند و بقیه منتظرند. در ماشین با اشتراک زمانی، همهٔ وظیفه‌ها با هم از هسته استفاده می‌کنند.</translation>
</message>
<message>
<location filename="../resources/examples/04-sharing.cloudloom" />
<source>Click s3 on the space-shared VM. It needs only 10 s, but it waits 60 s for the two tasks before it.</source>
<translation>در ماشین با اشتراک فضایی روی s3 کلیک کنید. فقط ۱۰ ثانیه لازم دارد، ولی ۶۰ ثانیه منتظر دو وظیفهٔ پیش از خود می‌ماند.</translation>
</message>
<message>
<location filename="../resources/examples/04-sharing.cloudloom" />
<source>Now click t3 on the time-shared VM. It starts at once, but it gets only a quarter of the core. So its 10 s of work take 40 s.</source>
<translation>اکنون در ماشین با اشتراک زمانی روی t3 کلیک کنید. بی‌درنگ آغاز می‌شود، ولی فقط یک‌چهارم هسته را می‌گیرد. پس ۱۰ ثانیه کار آن ۴۰ ثانیه طول می‌کشد.</translation>
</message>
<message>
<location filename="../resources/examples/04-sharing.cloudloom" />
<source>The task t2 has 20 s of work. When does it finish on the time-shared VM? Calculate the answer before you look at the chart.</source>
<translation>وظیفهٔ t2 به‌اندازهٔ ۲۰ ثانیه کار دارد. در ماشین با اشتراک زمانی کی تمام می‌شود؟ پیش از دیدن نمودار، پاسخ را حساب کنید.</translation>
</message>
<message>
<location filename="../resources/examples/04-sharing.cloudloom" />
<source>t3 and t4 finish at 40 s. By then, t2 has done 10 s of its work. How many tasks share the core after that?</source>
<translation>‏t3 و t4 در ثانیهٔ ۴۰ تمام می‌شوند. تا آن زمان t2 به‌اندازهٔ ۱۰ ثانیه از کارش را انجام داده است. پس از آن چند وظیفه در هسته شریک‌اند؟</translation>
</message>
<message>
<location filename="../resources/examples/04-sharing.cloudloom" />
<source>With a quarter of the core, the first 10 s of work take 40 s. With half of the core, the other 10 s take 20 s. Both VMs finish at 80 s: sharing changes which tasks wait, but not the amount of work.</source>
<translation>با یک‌چهارم هسته، ۱۰ ثانیهٔ نخست کار ۴۰ ثانیه طول می‌کشد. با نیمی از هسته، ۱۰ ثانیهٔ دیگر ۲۰ ثانیه طول می‌کشد. هر دو ماشین در ثانیهٔ ۸۰ تمام می‌کنند: شیوهٔ اشتراک تعیین می‌کند کدام وظیفه‌ها منتظر بمانند، ولی مقدار کار را تغییر نمی‌دهد.</translation>
</message>
<message>
<location filename="../resources/examples/05-taking-turns.cloudloom" />
<source>Taking turns</source>
<translation>اجرای نوبتی</translation>
</message>
<message>
<location filename="../resources/examples/05-taking-turns.cloudloom" />
<source>12 tasks run on 3 VMs of different speeds. Round robin gives each VM 4 tasks, so the slowest VM finishes long after the others. Try a list heuristic too, and compare the makespan.</source>
<translation>۱۲ وظیفه روی ۳ ماشین مجازی با سرعت‌های متفاوت اجرا می‌شوند. نوبت گردشی به هر ماشین ۴ وظیفه می‌دهد، پس کندترین ماشین بسیار دیرتر از بقیه تمام می‌کند. یک روش ابتکاری فهرستی را هم بیازمایید و زمان اتمام کل را مقایسه کنید.</translation>
</message>
<message>
<location filename="../resources/examples/05-taking-turns.cloudloom" />
<source>List heuristics</source>
<translation>روش‌های ابتکاری فهرستی</translation>
</message>
<message>
<location filename="../resources/examples/05-taking-turns.cloudloom" />
<source>Round robin gives the tasks to the VMs in turn, and ignores their speeds. Go to decision 3. It puts t3 on the slow VM, where it finishes at 45 s. The dashed bars show that it would finish earlier on both other VMs.</source>
<translation>نوبت گردشی وظیفه‌ها را به‌نوبت به ماشین‌ها می‌دهد و سرعتشان را نادیده می‌گیرد. به تصمیم ۳ بروید. وظیفهٔ t3 روی ماشین کند قرار می‌گیرد و در ثانیهٔ ۴۵ تمام می‌شود. میله‌های خط‌چین نشان می‌دهند که روی هر دو ماشین دیگر زودتر تمام می‌شد.</translation>
</message>
<message>
<location filename="../resources/examples/05-taking-turns.cloudloom" />
<source>A list heuristic takes the tasks in some order. It gives each task to the VM on which it finishes first. Minimum completion time uses the order in the file. At decision 3, it puts t3 on the fast VM.</source>
<translation>روش ابتکاری فهرستی وظیفه‌ها را به ترتیبی معین برمی‌دارد. هر وظیفه را به ماشینی می‌دهد که روی آن زودتر تمام می‌شود. «کمترین زمان تکمیل» از ترتیب پرونده استفاده می‌کند. در تصمیم ۳، وظیفهٔ t3 را روی ماشین سریع می‌گذارد.</translation>
</message>
<message>
<location filename="../resources/examples/05-taking-turns.cloudloom" />
<source>Min-min also chooses the order. It calculates when each task would finish on each VM, and takes the smallest time in that table. Go to the last decisions: the two longest tasks, t3 and t6, come last.</source>
<translation>‏Min-min ترتیب را هم انتخاب می‌کند. زمان پایان هر وظیفه را روی هر ماشین حساب می‌کند و کمترین زمان این جدول را برمی‌دارد. به آخرین تصمیم‌ها بروید: دو وظیفهٔ بلندتر، t3 و t6، در آخر می‌آیند.</translation>
</message>
<message>
<location filename="../resources/examples/05-taking-turns.cloudloom" />
<source>Now try it yourself. Drag the 12 tasks onto the VMs. Which tasks do you place first?</source>
<translation>اکنون خودتان امتحان کنید. ۱۲ وظیفه را روی ماشین‌های مجازی بکشید. کدام وظیفه‌ها را نخست جای می‌دهید؟</translation>
</message>
<message>
<location filename="../resources/examples/05-taking-turns.cloudloom" />
<source>Max-min uses the same table as min-min. It finds the earliest finish of each task, and takes the task for which that is latest. Which algorithm gives the shortest makespan here?</source>
<translation>‏Max-min از همان جدول min-min استفاده می‌کند. زودترین زمان پایان هر وظیفه را می‌یابد و وظیفه‌ای را برمی‌دارد که این زمان برایش دیرتر از همه است. کدام الگوریتم در اینجا کوتاه‌ترین زمان اتمام کل را می‌دهد؟</translation>
</message>
<message>
<location filename="../resources/examples/05-taking-turns.cloudloom" />
<source>Think of packing a suitcase. Is it easier to add the large things last, or the small things?</source>
<translation>به بستن چمدان فکر کنید. آسان‌تر است که چیزهای بزرگ را آخر بگذارید یا چیزهای کوچک را؟</translation>
</message>
<message>
<location filename="../resources/examples/05-taking-turns.cloudloom" />
<source>Max-min places the long tasks first, and then uses the short tasks to make the loads equal. It takes 52.67 s. Min-min places the long tasks last, so the VMs finish at very different times. It takes 59.33 s.</source>
<translation>‏Max-min نخست وظیفه‌های بلند را جای می‌دهد و سپس با وظیفه‌های کوتاه بارها را برابر می‌کند. ۵۲٫۶۷ ثانیه طول می‌کشد. Min-min وظیفه‌های بلند را آخر جای می‌دهد، پس ماشین‌ها در زمان‌های بسیار متفاوتی تمام می‌کنند. ۵۹٫۳۳ ثانیه طول می‌کشد.</translation>
</message>
<message>
<location filename="../resources/examples/06-service-level.cloudloom" />
<source>A promise on response time</source>
<translation>تعهد دربارهٔ زمان پاسخ</translation>
</message>
<message>
<location filename="../resources/examples/06-service-level.cloudloom" />
<source>Requests arrive at random at the 6 servers of a web shop, and some have to wait. The Capacity workspace finds how many servers the shop needs in its busiest hour.</source>
<translation>درخواست‌ها به‌طور تصادفی به ۶ سرور یک فروشگاه اینترنتی می‌رسند و برخی باید منتظر بمانند. فضای کاری «ظرفیت» حساب می‌کند که فروشگاه در شلوغ‌ترین ساعت چند سرور لازم دارد.</translation>
</message>
<message>
<location filename="../resources/examples/06-service-level.cloudloom" />
<source>Sizing for an SLA</source>
<translation>تعیین ظرفیت برای توافق سطح خدمات</translation>
</message>
<message>
<location filename="../resources/examples/06-service-level.cloudloom" />
<source>About 5 requests arrive each second, and a request needs 1 s on average. That is work for about 5 servers. There are 6 servers, but some requests still wait, because several can arrive at almost the same time.</source>
<translation>در هر ثانیه حدود ۵ درخواست می‌رسد و هر درخواست به‌طور میانگین ۱ ثانیه لازم دارد. این کارِ حدود ۵ سرور است. ۶ سرور داریم، ولی برخی درخواست‌ها باز هم منتظر می‌مانند، چون ممکن است چند درخواست تقریباً هم‌زمان برسند.</translation>
</message>
<message>
<location filename="../resources/examples/06-service-level.cloudloom" />
<source>A service level agreement (SLA) is a promise about response time. In the busiest hour, checkout has few requests and a strict SLA: 94.5% within 3 s. The class browse has many requests and an easy SLA: 80% within 10 s.</source>
<translation>توافق سطح خدمات (SLA) تعهدی دربارهٔ زمان پاسخ است. در شلوغ‌ترین ساعت، checkout درخواست‌های کم و توافقی سخت‌گیرانه دارد: ۹۴٫۵٪ ظرف ۳ ثانیه. کلاس browse درخواست‌های زیاد و توافقی آسان دارد: ۸۰٪ ظرف ۱۰ ثانیه.</translation>
</message>
<message>
<location filename="../resources/examples/06-service-level.cloudloom" />
<source>Each class can have its own servers, or both can share one pool. A shared pool serves all requests in the order of their arrival. So it must be fast enough for the strict SLA, even for requests that do not need it.</source>
<translation>هر کلاس می‌تواند سرورهای خودش را داشته باشد، یا هر دو در یک مخزن شریک شوند. مخزن مشترک به همهٔ درخواست‌ها به ترتیب ورود خدمت می‌دهد. پس باید برای توافق سخت‌گیرانه به‌اندازهٔ کافی سریع باشد، حتی برای درخواست‌هایی که به آن نیاز ندارند.</translation>
</message>
<message>
<location filename="../resources/examples/06-service-level.cloudloom" />
<source>How many servers does one shared pool need in the busiest hour?</source>
<translation>یک مخزن مشترک در شلوغ‌ترین ساعت چند سرور لازم دارد؟</translation>
</message>
<message>
<location filename="../resources/examples/06-service-level.cloudloom" />
<source>On average, 83 servers are busy, so the pool needs more than that. The Capacity workspace shows the number under the table of classes.</source>
<translation>به‌طور میانگین ۸۳ سرور مشغول‌اند، پس مخزن بیش از این لازم دارد. فضای کاری «ظرفیت» این عدد را زیر جدول کلاس‌ها نشان می‌دهد.</translation>
</message>
<message>
<location filename="../resources/examples/06-service-level.cloudloom" />
<source>A shared pool needs 89 servers, but two separate pools need only 87 together. Sharing saves servers when the SLAs are similar. Try giving both classes the same SLA.</source>
<translation>مخزن مشترک ۸۹ سرور لازم دارد، ولی دو مخزن جدا روی هم فقط ۸۷ سرور. اشتراک وقتی در سرورها صرفه‌جویی می‌کند که توافق‌ها شبیه باشند. به هر دو کلاس یک توافق سطح خدمات بدهید و بیازمایید.</translation>
</message>
<message>
<location filename="../resources/examples/07-leasing-under-a-deadline.cloudloom" />
<source>Leasing under a deadline</source>
<translation>اجاره با مهلت</translation>
</message>
<message>
<location filename="../resources/examples/07-leasing-under-a-deadline.cloudloom" />
<source>Which VMs finish 9 tasks within 30 s at the lowest cost? The tasks and VM types are from Abrishami, Naghibzadeh and Epema (2013). Run their algorithm IC-PCP, and then see whether a search pays less.</source>
<translation>کدام ماشین‌های مجازی ۹ وظیفه را ظرف ۳۰ ثانیه با کمترین هزینه تمام می‌کنند؟ وظیفه‌ها و نوع‌های ماشین از Abrishami، Naghibzadeh و Epema (سال ۲۰۱۳) است. الگوریتم آن‌ها، IC-PCP، را اجرا کنید و سپس ببینید آیا جست‌وجو کمتر می‌پردازد.</translation>
</message>
<message>
<location filename="../resources/examples/07-leasing-under-a-deadline.cloudloom" />
<source>This cloud has no VMs yet. You can lease VMs of three types, and you pay for whole periods of 10 s. One period costs 5 on the fast type s1, 2 on s2, and 1 on the slow type s3.</source>
<translation>این ابر هنوز ماشین مجازی ندارد. می‌توانید سه نوع ماشین اجاره کنید و بهای دوره‌های کامل ۱۰ ثانیه‌ای را می‌پردازید. هزینهٔ هر دوره برای نوع سریع s1 برابر ۵، برای s2 برابر ۲ و برای نوع کند s3 برابر ۱ است.</translation>
</message>
<message>
<location filename="../resources/examples/07-leasing-under-a-deadline.cloudloom" />
<source>HEFT considers only time. It leases three VMs of the fast type and finishes at 14 s, long before the deadline of 30 s. This costs 30. The pale bands show time that is paid for but not used.</source>
<translation>‏HEFT فقط زمان را در نظر می‌گیرد. سه ماشین از نوع سریع اجاره می‌کند و در ثانیهٔ ۱۴ تمام می‌کند، بسیار پیش از مهلت ۳۰ ثانیه. هزینهٔ آن ۳۰ است. نوارهای کم‌رنگ زمانی را نشان می‌دهند که بهایش پرداخت شده ولی به کار نرفته است.</translation>
</message>
<message>
<location filename="../resources/examples/07-leasing-under-a-deadline.cloudloom" />
<source>IC-PCP takes one path of the workflow at a time. It puts the path on the cheapest VM that can still meet the deadline. Go through its decisions, and watch the VMs appear.</source>
<translation>‏IC-PCP هر بار یک مسیر از گردش کار را برمی‌دارد. مسیر را روی ارزان‌ترین ماشینی می‌گذارد که هنوز به مهلت می‌رسد. تصمیم‌هایش را مرور کنید و پدیدار شدن ماشین‌ها را ببینید.</translation>
</message>
<message>
<location filename="../resources/examples/07-leasing-under-a-deadline.cloudloom" />
<source>A later deadline can save money. With a deadline of 50 s, IC-PCP leases only slow VMs and pays 12. Play the schedule: the cost rises each time that a period begins.</source>
<translation>مهلت دیرتر می‌تواند هزینه را کم کند. با مهلت ۵۰ ثانیه، IC-PCP فقط ماشین‌های کند اجاره می‌کند و ۱۲ می‌پردازد. زمان‌بندی را پخش کنید: با آغاز هر دوره، هزینه بالا می‌رود.</translation>
</message>
<message>
<location filename="../resources/examples/07-leasing-under-a-deadline.cloudloom" />
<source>The deadline is 30 s again. Press “Start from the shown run”, and look for a cheaper plan than that of IC-PCP. A task costs nothing more if it fits into a period that is already paid for.</source>
<translation>مهلت دوباره ۳۰ ثانیه است. «شروع از اجرای فعلی» را بزنید و طرحی ارزان‌تر از طرح IC-PCP بجویید. وظیفه‌ای که در دوره‌ای پرداخت‌شده جا شود هزینهٔ بیشتری ندارد.</translation>
</message>
<message>
<location filename="../resources/examples/07-leasing-under-a-deadline.cloudloom" />
<source>For the deadline of 30 s, IC-PCP leases two VMs of type s2, for 28 s and 14 s. It also leases two VMs of type s3, for 29 s and 9 s. A period of 10 s costs 2 on s2, and 1 on s3. What is the total cost?</source>
<translation>برای مهلت ۳۰ ثانیه، IC-PCP دو ماشین از نوع s2 را به مدت ۲۸ و ۱۴ ثانیه اجاره می‌کند. دو ماشین از نوع s3 را هم به مدت ۲۹ و ۹ ثانیه اجاره می‌کند. هزینهٔ هر دورهٔ ۱۰ ثانیه‌ای برای s2 برابر ۲ و برای s3 برابر ۱ است. هزینهٔ کل چقدر است؟</translation>
</message>
<message>
<location filename="../resources/examples/07-leasing-under-a-deadline.cloudloom" />
<source>Round each lease up to whole periods. Then multiply by the price.</source>
<translation>هر اجاره را رو به بالا به دوره‌های کامل گرد کنید. سپس در قیمت ضرب کنید.</translation>
</message>
<message>
<location filename="../resources/examples/07-leasing-under-a-deadline.cloudloom" />
<source>The VMs of type s2 need 3 + 2 periods, and those of type s3 need 3 + 1. So the cost is 5 × 2 + 4 × 1 = 14. You pay for 90 s, but the VMs are leased for only 80 s.</source>
<translation>ماشین‌های نوع s2 به ۳ + ۲ دوره و ماشین‌های نوع s3 به ۳ + ۱ دوره نیاز دارند. پس هزینه ۵ × ۲ + ۴ × ۱ = ۱۴ است. بهای ۹۰ ثانیه را می‌پردازید، ولی ماشین‌ها فقط ۸۰ ثانیه در اجاره‌اند.</translation>
</message>
<message>
<location filename="../resources/examples/08-autoscaling.cloudloom" />
<source>Autoscaling</source>
<translation>مقیاس‌دهی خودکار</translation>
</message>
<message>
<location filename="../resources/examples/08-autoscaling.cloudloom" />
<source>4 workflows arrive one after another, each with its own deadline. VMs are leased when tasks wait, up to 5 at a time. Change the scaling policy or the boot time, and compare the cost and the response times.</source>
<translation>۴ گردش کار یکی پس از دیگری می‌رسند و هر کدام مهلت خودش را دارد. وقتی وظیفه‌ها منتظر باشند ماشین اجاره می‌شود، حداکثر ۵ ماشین هم‌زمان. سیاست مقیاس‌دهی یا زمان راه‌اندازی را تغییر دهید و هزینه و زمان‌های پاسخ را مقایسه کنید.</translation>
</message>
<message>
<location filename="../resources/examples/09-failures-and-checkpoints.cloudloom" />
<source>Failures and checkpoints</source>
<translation>خرابی‌ها و نقاط وارسی</translation>
</message>
<message>
<location filename="../resources/examples/09-failures-and-checkpoints.cloudloom" />
<source>A weather forecast runs on 4 VMs. At 50 s, the host of two of them goes down for 40 s. Tasks save their work in checkpoints, so only a part is lost. Press Plan to see what HEFT had expected.</source>
<translation>یک پیش‌بینی هوا روی ۴ ماشین مجازی اجرا می‌شود. در ثانیهٔ ۵۰، میزبان دو تا از آن‌ها ۴۰ ثانیه از کار می‌افتد. وظیفه‌ها کارشان را در نقاط وارسی ذخیره می‌کنند، پس فقط بخشی از دست می‌رود. «طرح» را بزنید تا ببینید HEFT چه انتظاری داشت.</translation>
</message>
<message>
<location filename="../resources/examples/09-failures-and-checkpoints.cloudloom" />
<source>HEFT makes its plan before the run, and knows nothing about failures or checkpoints. Go through its decisions. It expects to finish at 105 s.</source>
<translation>‏HEFT طرحش را پیش از اجرا می‌سازد و از خرابی‌ها و نقاط وارسی چیزی نمی‌داند. تصمیم‌هایش را مرور کنید. انتظار دارد در ثانیهٔ ۱۰۵ تمام کند.</translation>
</message>
<message>
<location filename="../resources/examples/09-failures-and-checkpoints.cloudloom" />
<source>This is what really happens. At 50 s the host “old” goes down, which stops the tasks north and south. They move to the other VMs, and continue from their last checkpoint. The run takes 143 s. Press Plan to compare, and click north to see why it started late.</source>
<translation>این چیزی است که واقعاً رخ می‌دهد. در ثانیهٔ ۵۰ میزبان «old» از کار می‌افتد و وظیفه‌های north و south متوقف می‌شوند. آن‌ها به ماشین‌های دیگر می‌روند و از آخرین نقطهٔ وارسی ادامه می‌دهند. اجرا ۱۴۳ ثانیه طول می‌کشد. برای مقایسه «طرح» را بزنید و روی north کلیک کنید تا ببینید چرا دیر آغاز شد.</translation>
</message>
<message>
<location filename="../resources/examples/09-failures-and-checkpoints.cloudloom" />
<source>A dispatcher makes no plan in advance. A task that was stopped goes back into the queue, and takes the next free VM. Right-click the row of a VM to make it fail too. Undo removes that failure.</source>
<translation>توزیع‌کننده از پیش طرحی نمی‌سازد. وظیفهٔ متوقف‌شده به صف برمی‌گردد و ماشین آزاد بعدی را می‌گیرد. روی سطر یک ماشین راست‌کلیک کنید تا آن هم خراب شود. «واگرد» این خرابی را حذف می‌کند.</translation>
</message>
<message>
<location filename="../resources/examples/09-failures-and-checkpoints.cloudloom" />
<source>Open the tab Uncertainty. Set the checkpoint interval to 5 s, and run again. Then run with no checkpoints. With a short interval, less work is lost, but the tasks pause more often. Undo your changes before you answer.</source>
<translation>زبانهٔ «عدم قطعیت» را باز کنید. فاصلهٔ نقاط وارسی را ۵ ثانیه بگذارید و دوباره اجرا کنید. سپس بدون نقطهٔ وارسی اجرا کنید. با فاصلهٔ کوتاه کار کمتری از دست می‌رود، ولی وظیفه‌ها بیشتر مکث می‌کنند. پیش از پاسخ دادن، تغییرهایتان را واگرد کنید.</translation>
</message>
<message>
<location filename="../resources/examples/09-failures-and-checkpoints.cloudloom" />
<source>The tasks north and south start at 10 s, and are stopped at 50 s. After every 20 s of computing, each pauses for 2 s to save a checkpoint. How many seconds of computing do they lose together?</source>
<translation>وظیفه‌های north و south در ثانیهٔ ۱۰ آغاز و در ثانیهٔ ۵۰ متوقف می‌شوند. هر کدام پس از هر ۲۰ ثانیه محاسبه، ۲ ثانیه برای ثبت نقطهٔ وارسی مکث می‌کند. روی هم چند ثانیه محاسبه را از دست می‌دهند؟</translation>
</message>
<message>
<location filename="../resources/examples/09-failures-and-checkpoints.cloudloom" />
<source>Find when the last checkpoint before the failure ends. Only the computing after that is lost. Two tasks lose it.</source>
<translation>ببینید آخرین نقطهٔ وارسی پیش از خرابی کی تمام می‌شود. فقط محاسبهٔ پس از آن از دست می‌رود. دو وظیفه آن را از دست می‌دهند.</translation>
</message>
<message>
<location filename="../resources/examples/09-failures-and-checkpoints.cloudloom" />
<source>The first checkpoint lasts from 30 s to 32 s, and the second would begin at 52 s. So each task loses the 18 s from 32 s to 50 s. Without checkpoints, each would lose 40 s.</source>
<translation>نخستین نقطهٔ وارسی از ثانیهٔ ۳۰ تا ۳۲ طول می‌کشد و دومی در ثانیهٔ ۵۲ آغاز می‌شد. پس هر وظیفه ۱۸ ثانیهٔ میان ۳۲ و ۵۰ را از دست می‌دهد. بدون نقطهٔ وارسی، هر کدام ۴۰ ثانیه از دست می‌داد.</translation>
</message>
<message>
<location filename="../resources/examples/10-ga-maximum-resource.cloudloom" />
<source>GA with Maximum Resource</source>
<translation>الگوریتم ژنتیک با Maximum Resource</translation>
</message>
<message>
<location filename="../resources/examples/10-ga-maximum-resource.cloudloom" />
<source>The design of Matos (2015), with 40 VMs and 300 jobs. A genetic algorithm makes a plan, and Maximum Resource then removes 8 VMs, which makes it longer. The result beats first in, first out, but not max-min.</source>
<translation>طراحی Matos (سال ۲۰۱۵)، با ۴۰ ماشین مجازی و ۳۰۰ کار. الگوریتم ژنتیک طرحی می‌سازد و سپس Maximum Resource تعداد ۸ ماشین را حذف می‌کند که طرح را طولانی‌تر می‌کند. نتیجه از «اولین ورودی، اولین خروجی» بهتر است، ولی از max-min نه.</translation>
</message>
<message>
<location filename="../resources/examples/11-pso-fork-join.cloudloom" />
<source>PSO on a fork-join</source>
<translation>الگوریتم PSO روی گراف انشعاب-ادغام</translation>
</message>
<message>
<location filename="../resources/examples/11-pso-fork-join.cloudloom" />
<source>The cost tables of Kieu (2012), after Pandey and others (2010). Moving data is expensive here. The best plan costs 5.66, and round robin costs 13.61. The swarm comes close to the best by keeping the tasks on one VM.</source>
<translation>جدول‌های هزینهٔ Kieu (سال ۲۰۱۲)، بر پایهٔ Pandey و همکاران (۲۰۱۰). در اینجا جابه‌جایی داده گران است. هزینهٔ بهترین طرح ۵٫۶۶ و هزینهٔ نوبت گردشی ۱۳٫۶۱ است. ازدحام با نگه داشتن وظیفه‌ها روی یک ماشین به بهترین طرح نزدیک می‌شود.</translation>
</message>
<message>
<location filename="../resources/examples/12-data-locality.cloudloom" />
<source>Data locality</source>
<translation>محلی بودن داده</translation>
</message>
<message>
<location filename="../resources/examples/12-data-locality.cloudloom" />
<source>The design of Yang and Hao (2016). Each of 40 tasks reads one block of data, which has copies on 3 of the 10 nodes. Run greedy and then locality-greedy, and compare how much data they fetch.</source>
<translation>طراحی Yang و Hao (سال ۲۰۱۶). هر یک از ۴۰ وظیفه یک بلوک داده می‌خواند که روی ۳ گره از ۱۰ گره نسخه دارد. نخست greedy و سپس locality-greedy را اجرا کنید و مقدار داده‌ای را که واکشی می‌کنند مقایسه کنید.</translation>
</message>
<message>
<location filename="../resources/examples/13-vm-clusters.cloudloom" />
<source>Choosing a VM cluster</source>
<translation>انتخاب خوشهٔ ماشین‌های مجازی</translation>
</message>
<message>
<location filename="../resources/examples/13-vm-clusters.cloudloom" />
<source>The design of Zhu (2016). A plan for 15 tasks uses one of 20 clusters of VMs. The genetic algorithm weighs resource use against time. Run best-fit and graph-cut too, and compare the resource use.</source>
<translation>طراحی Zhu (سال ۲۰۱۶). هر طرح برای ۱۵ وظیفه از یکی از ۲۰ خوشهٔ ماشین مجازی استفاده می‌کند. الگوریتم ژنتیک مصرف منابع را در برابر زمان می‌سنجد. best-fit و graph-cut را هم اجرا کنید و مصرف منابع را مقایسه کنید.</translation>
</message>
<message>
<location filename="../resources/examples/14-heft-paper.cloudloom" />
<source>The HEFT paper's example</source>
<translation>مثال مقالهٔ HEFT</translation>
</message>
<message>
<location filename="../resources/examples/14-heft-paper.cloudloom" />
<source>The example of Topcuoglu, Hariri and Wu (2002). As in their paper, HEFT takes 80 s and CPOP takes 86 s. Look at the gaps where a task waits for data, and then see whether a search does better.</source>
<translation>مثال Topcuoglu، Hariri و Wu (سال ۲۰۰۲). مانند مقالهٔ آن‌ها، HEFT در ۸۰ ثانیه و CPOP در ۸۶ ثانیه تمام می‌کند. به فاصله‌هایی که وظیفه منتظر داده است نگاه کنید و سپس ببینید آیا جست‌وجو بهتر عمل می‌کند.</translation>
</message>
<message>
<location filename="../resources/examples/14-heft-paper.cloudloom" />
<source>HEFT and communication</source>
<translation>الگوریتم HEFT و ارتباطات</translation>
</message>
<message>
<location filename="../resources/examples/14-heft-paper.cloudloom" />
<source>In a workflow, a task needs the data of its parents. Sending data from one VM to another takes time, here 1 s for each MB. If both tasks run on the same VM, it takes no time.</source>
<translation>در گردش کار، هر وظیفه به دادهٔ والدهایش نیاز دارد. فرستادن داده از یک ماشین به ماشین دیگر زمان می‌برد، در اینجا ۱ ثانیه برای هر مگابایت. اگر هر دو وظیفه روی یک ماشین اجرا شوند، زمانی نمی‌برد.</translation>
</message>
<message>
<location filename="../resources/examples/14-heft-paper.cloudloom" />
<source>The rank of a task is the length of the longest path from that task to the end. HEFT takes the tasks in order, from the highest rank to the lowest. The rank of t1 is 13 + 18 + 77 = 108. The graph marks that path.</source>
<translation>رتبهٔ هر وظیفه طول بلندترین مسیر از آن وظیفه تا پایان است. HEFT وظیفه‌ها را از بیشترین رتبه تا کمترین برمی‌دارد. رتبهٔ t1 برابر ۱۳ + ۱۸ + ۷۷ = ۱۰۸ است. این مسیر در گراف مشخص شده است.</translation>
</message>
<message>
<location filename="../resources/examples/14-heft-paper.cloudloom" />
<source>HEFT puts each task on the VM where it finishes first. Go to decision 2. The VM p3 is the slowest for t3, but the data of t1 is already there. So t3 finishes at 28 s on p3, but at 32 s on p1 and at 34 s on p2.</source>
<translation>‏HEFT هر وظیفه را روی ماشینی می‌گذارد که در آن زودتر تمام می‌شود. به تصمیم ۲ بروید. ماشین p3 برای t3 کندترین است، ولی دادهٔ t1 از پیش آنجاست. پس t3 روی p3 در ثانیهٔ ۲۸ تمام می‌شود، ولی روی p1 در ثانیهٔ ۳۲ و روی p2 در ثانیهٔ ۳۴.</translation>
</message>
<message>
<location filename="../resources/examples/14-heft-paper.cloudloom" />
<source>Click t10, the last task. The tab Why lists the chain of tasks that decides the makespan. In this chain, 35 s of the 80 s are spent waiting for data.</source>
<translation>روی t10، آخرین وظیفه، کلیک کنید. زبانهٔ «چرا» زنجیرهٔ وظیفه‌هایی را فهرست می‌کند که زمان اتمام کل را تعیین می‌کند. در این زنجیره، ۳۵ ثانیه از ۸۰ ثانیه صرف انتظار برای داده می‌شود.</translation>
</message>
<message>
<location filename="../resources/examples/14-heft-paper.cloudloom" />
<source>The lower bound is 63 s, but no plan reaches it: the best plan takes 73 s. Press “Start from the shown run”, and move tasks until you need less than the 80 s of HEFT.</source>
<translation>کران پایین ۶۳ ثانیه است، ولی هیچ طرحی به آن نمی‌رسد: بهترین طرح ۷۳ ثانیه طول می‌کشد. «شروع از اجرای فعلی» را بزنید و وظیفه‌ها را جابه‌جا کنید تا به کمتر از ۸۰ ثانیهٔ HEFT برسید.</translation>
</message>
<message>
<location filename="../resources/examples/14-heft-paper.cloudloom" />
<source>t1 finishes on p3 at 9 s. HEFT puts its child t2 on p1, which is free. t1 sends 18 MB to t2. When does t2 start?</source>
<translation>‏t1 در ثانیهٔ ۹ روی p3 تمام می‌شود. HEFT فرزند آن، t2، را روی p1 می‌گذارد که آزاد است. وظیفهٔ t1 مقدار ۱۸ مگابایت به t2 می‌فرستد. وظیفهٔ t2 کی آغاز می‌شود؟</translation>
</message>
<message>
<location filename="../resources/examples/14-heft-paper.cloudloom" />
<source>The data is sent when t1 finishes, at a speed of 1 MB/s.</source>
<translation>داده هنگام پایان t1 با سرعت ۱ مگابایت بر ثانیه فرستاده می‌شود.</translation>
</message>
<message>
<location filename="../resources/examples/14-heft-paper.cloudloom" />
<source>The data arrives at 9 + 18 = 27 s. HEFT chooses p1 because t2 finishes first there, at 40 s. The VM p2 is also free at 27 s, but it is slower: t2 would finish at 46 s. On p3, t2 would wait for t3, and also finish at 46 s.</source>
<translation>داده در ثانیهٔ ۹ + ۱۸ = ۲۷ می‌رسد. HEFT ماشین p1 را برمی‌گزیند، چون t2 آنجا زودتر، در ثانیهٔ ۴۰، تمام می‌شود. ماشین p2 هم در ثانیهٔ ۲۷ آزاد است، ولی کندتر است: t2 در ثانیهٔ ۴۶ تمام می‌شد. روی p3، وظیفهٔ t2 منتظر t3 می‌ماند و باز در ثانیهٔ ۴۶ تمام می‌شد.</translation>
</message>
<message>
<location filename="../resources/examples/15-pso-fork-join-prices.cloudloom" />
<source>PSO on a fork-join, priced by work</source>
<translation>الگوریتم PSO روی انشعاب-ادغام، با قیمت برحسب کار</translation>
</message>
<message>
<location filename="../resources/examples/15-pso-fork-join-prices.cloudloom" />
<source>The prices of Kieu (2012), where work and moved data both cost money. With the largest VM cost as the objective, the tasks are spread over the VMs. With the total cost, they all run on the cheapest VM.</source>
<translation>قیمت‌های Kieu (سال ۲۰۱۲)، که در آن هم کار و هم جابه‌جایی داده هزینه دارد. اگر تابع هدف بیشترین هزینهٔ ماشین باشد، وظیفه‌ها میان ماشین‌ها پخش می‌شوند. اگر هزینهٔ کل باشد، همه روی ارزان‌ترین ماشین اجرا می‌شوند.</translation>
</message>
<message>
<location filename="../resources/examples/16-deployment-on-demand.cloudloom" />
<source>Deployment on demand</source>
<translation>استقرار برحسب تقاضا</translation>
</message>
<message>
<location filename="../resources/examples/16-deployment-on-demand.cloudloom" />
<source>Requests arrive in three bursts. 3 VMs are always on. 4 more can be started in 20 s, but the hosts have room for only 3 of them. Compare the deployment efficiency with one-per-vm, and with the fixed pool.</source>
<translation>درخواست‌ها در سه موج می‌رسند. ۳ ماشین مجازی همیشه روشن‌اند. ۴ ماشین دیگر را می‌توان در ۲۰ ثانیه راه انداخت، ولی میزبان‌ها فقط برای ۳ تا از آن‌ها جا دارند. اثربخشی استقرار را با one-per-vm و با مخزن ثابت مقایسه کنید.</translation>
</message>
<message>
<location filename="../resources/examples/17-deployment-fixed-pool.cloudloom" />
<source>Deployment on a fixed pool</source>
<translation>استقرار روی مخزن ثابت</translation>
</message>
<message>
<location filename="../resources/examples/17-deployment-fixed-pool.cloudloom" />
<source>The same requests as in Deployment on demand, but with only the 3 VMs that are always on. Most light requests start at once, and most heavy ones wait. Compare the deployment efficiency and the cost.</source>
<translation>همان درخواست‌های «استقرار برحسب تقاضا»، ولی فقط با ۳ ماشینی که همیشه روشن‌اند. بیشتر درخواست‌های سبک بی‌درنگ آغاز می‌شوند و بیشتر درخواست‌های سنگین منتظر می‌مانند. اثربخشی استقرار و هزینه را مقایسه کنید.</translation>
</message>
<message>
<location filename="../resources/examples/18-carbon-aware.cloudloom" />
<source>Waiting for clean power</source>
<translation>در انتظار برق پاک</translation>
</message>
<message>
<location filename="../resources/examples/18-carbon-aware.cloudloom" />
<source>A workflow must finish within 24 hours. One datacenter has clean power at noon, from the sun. The other has it late in the evening, from the wind. The signals are made up. Loom chooses where and when each task runs. Compare its carbon with that of HEFT, which starts every task as early as it can.</source>
<translation>یک گردش کار باید ظرف 24 ساعت تمام شود. یک مرکز داده هنگام ظهر از خورشید برق پاک دارد. دیگری آخر شب از باد برق پاک دارد. سیگنال‌ها ساختگی‌اند. Loom انتخاب می‌کند هر وظیفه کجا و کی اجرا شود. کربن آن را با کربن HEFT مقایسه کنید، که هر وظیفه را در زودترین زمان ممکن شروع می‌کند.</translation>
</message>
<message>
<location filename="../resources/examples/19-edge-or-cloud.cloudloom" />
<source>Edge or cloud</source>
<translation>لبه یا ابر</translation>
</message>
<message>
<location filename="../resources/examples/19-edge-or-cloud.cloudloom" />
<source>The client is at the edge, beside two slow VMs. The cloud has fast VMs, but it is behind a slow link. Tasks with much data and little work finish sooner at the edge. Tasks with little data and much work finish sooner in the cloud. Change the bandwidth of the link, and see which tasks move.</source>
<translation>کلاینت در لبه است، کنار دو ماشین مجازی کند. ابر ماشین‌های مجازی سریع دارد، اما پشت پیوندی کند است. وظیفه‌هایی با دادهٔ زیاد و کار کم در لبه زودتر تمام می‌شوند. وظیفه‌هایی با دادهٔ کم و کار زیاد در ابر زودتر تمام می‌شوند. پهنای باند پیوند را تغییر دهید و ببینید کدام وظیفه‌ها جابه‌جا می‌شوند.</translation>
</message>
<message>
<location filename="../resources/examples/20-a-day-of-services.cloudloom" />
<source>A day of services</source>
<translation>یک روزِ سرویس‌ها</translation>
</message>
<message>
<location filename="../resources/examples/20-a-day-of-services.cloudloom" />
<source>Twelve services run for one day on six hosts. Their load is low at night and high by day. Move them together so that empty hosts can sleep, and compare the energy that this saves with the overload that it causes.</source>
<translation>دوازده سرویس یک روز روی شش میزبان اجرا می‌شوند. بارشان در شب کم و در روز زیاد است. آن‌ها را کنار هم ببرید تا میزبان‌های خالی بخوابند، و انرژی صرفه‌جویی‌شده را با اضافه‌بار حاصل مقایسه کنید.</translation>
</message>
<message>
<location filename="../resources/examples/20-a-day-of-services.cloudloom" />
<source>Consolidation and live migration</source>
<translation>تجمیع و مهاجرت زنده</translation>
</message>
<message>
<location filename="../resources/examples/20-a-day-of-services.cloudloom" />
<source>A service is a VM that runs all day, and its load changes. At full load, the 12 services fill all 6 hosts. But their real demand never reaches half of the capacity. The table shows the load of each service.</source>
<translation>سرویس ماشین مجازی‌ای است که تمام روز کار می‌کند و بارش تغییر می‌کند. در بار کامل، 12 سرویس هر 6 میزبان را پر می‌کنند. اما تقاضای واقعی آن‌ها هرگز به نصف ظرفیت نمی‌رسد. جدول بار هر سرویس را نشان می‌دهد.</translation>
</message>
<message>
<location filename="../resources/examples/20-a-day-of-services.cloudloom" />
<source>Click the group of hosts, and open the tab Properties to see its power curve. A host draws 100 W when it is idle, and only 160 W at full load. An empty host sleeps, and draws 5 W. So a few busy hosts need less energy than many quiet hosts.</source>
<translation>روی گروه میزبان‌ها کلیک کنید و زبانهٔ «ویژگی‌ها» را باز کنید تا منحنی توان آن را ببینید. میزبان در بیکاری 100 وات و در بار کامل فقط 160 وات مصرف می‌کند. میزبان خالی می‌خوابد و 5 وات مصرف می‌کند. پس چند میزبان پرکار کمتر از تعداد زیادی میزبان کم‌کار انرژی می‌خواهند.</translation>
</message>
<message>
<location filename="../resources/examples/20-a-day-of-services.cloudloom" />
<source>Without migration, all 6 hosts are on all day, and they use 17 kWh.</source>
<translation>بدون مهاجرت، هر 6 میزبان تمام روز روشن‌اند و 17 کیلووات‌ساعت مصرف می‌کنند.</translation>
</message>
<message>
<location filename="../resources/examples/20-a-day-of-services.cloudloom" />
<source>Consolidation moves running VMs together, and lets the empty hosts sleep. This is called live migration. The policy uses 8.1 kWh. Play the day: at 16:00 the load of the service tickets jumps, and its host is overloaded until VMs have moved away.</source>
<translation>تجمیع، ماشین‌های مجازیِ در حال اجرا را کنار هم می‌برد و می‌گذارد میزبان‌های خالی بخوابند. به این جابه‌جایی مهاجرت زنده می‌گویند. مصرف آن 8.1 کیلووات‌ساعت است. روز را پخش کنید: در ساعت 16:00 بار سرویس tickets جهش می‌کند و میزبانش تا رفتن ماشین‌های مجازی اضافه‌بار دارد.</translation>
</message>
<message>
<location filename="../resources/examples/20-a-day-of-services.cloudloom" />
<source>The policy fills a host up to 80% of its capacity. Now it stops at 50%, which leaves more room for a sudden load. No host is overloaded, but more hosts are on, and they use 9.9 kWh.</source>
<translation>این سیاست میزبان را تا 80٪ ظرفیتش پر می‌کند. اکنون در 50٪ متوقف می‌شود، که جای بیشتری برای بار ناگهانی می‌گذارد. هیچ میزبانی اضافه‌بار ندارد، اما میزبان‌های بیشتری روشن‌اند و 9.9 کیلووات‌ساعت مصرف می‌کنند.</translation>
</message>
<message>
<location filename="../resources/examples/20-a-day-of-services.cloudloom" />
<source>A host is overloaded when its VMs demand more than its capacity. With their default settings, which policy has the least overload?</source>
<translation>میزبان وقتی اضافه‌بار دارد که ماشین‌های مجازی‌اش بیش از ظرفیت آن تقاضا کنند. کدام سیاست کمترین اضافه‌بار را دارد؟ از تنظیمات پیش‌فرض استفاده کنید.</translation>
</message>
<message>
<location filename="../resources/examples/20-a-day-of-services.cloudloom" />
<source>Each host starts with two VMs. Can two VMs demand more than the host has?</source>
<translation>هر میزبان با دو ماشین مجازی شروع می‌کند. آیا دو ماشین مجازی می‌توانند بیش از ظرفیت میزبان تقاضا کنند؟</translation>
</message>
<message>
<location filename="../resources/examples/20-a-day-of-services.cloudloom" />
<source>Without migration, each host keeps two VMs, and has room for both at full load. So it is never overloaded. The other policies put more VMs on a host. That saves energy, but a sudden load can then be too much.</source>
<translation>بدون مهاجرت، هر میزبان دو ماشین مجازی را نگه می‌دارد و برای هر دو در بار کامل جا دارد. پس هرگز اضافه‌بار ندارد. سیاست‌های دیگر ماشین‌های مجازی بیشتری روی یک میزبان می‌گذارند. این کار انرژی را کم می‌کند، اما آن‌گاه بار ناگهانی ممکن است از ظرفیت بگذرد.</translation>
</message>
<message>
<location filename="../resources/experiments/1-ga-study.experiment" />
<source>GA on job logs</source>
<translation>الگوریتم ژنتیک روی لاگ کارها</translation>
</message>
<message>
<location filename="../resources/experiments/1-ga-study.experiment" />
<source>This study follows Matos (2015). It runs the first 1000, 2500 and 5000 jobs of a log on 40 VMs, and compares the GA with FIFO, PSO, round robin and max-min. Two generated workloads are used instead of the logs. You can add the logs LPC-EGEE, UniLu Gaia or CEA Curie from the Parallel Workloads Archive as files, and they run on the same platform. The source gives no VM sizes, so the numbers differ from its numbers, and the ranking may differ too.</source>
<translation>طراحی Matos (2015)‏: نخستین ۱۰۰۰، ۲۵۰۰ و ۵۰۰۰ کار یک لاگ روی ۴۰ ماشین مجازی؛ الگوریتم ژنتیک در برابر FIFO و PSO، و در کنار آن‌ها نوبت گردشی و max-min. دو بار کاری تولیدشده جای لاگ‌ها را گرفته‌اند. اگر LPC-EGEE، UniLu Gaia یا CEA Curie را از Parallel Workloads Archive به‌صورت پرونده بیفزایید، روی همین بستر اجرا می‌شوند. متن مرجع اندازهٔ ماشین‌ها را نداده است؛ پس حداکثر انتظار تکرار رتبه‌بندی آن را داشته باشید، نه عددهایش را.</translation>
</message>
<message>
<location filename="../resources/experiments/2-pso-study.experiment" />
<source>This study follows Kieu (2012), which is based on Pandey and others (2010). It runs five tasks on three machines 30 times, and compares PSO with random assignment and round robin. It minimises the largest cost of a VM but reports the total cost, so look at both measures. One scenario uses the cost tables of the source, and the other uses the prices of its experiment.</source>
<translation>طراحی Kieu (2012)، برگرفته از Pandey و همکاران (۲۰۱۰): پنج وظیفه روی سه ماشین، ۳۰ اجرا، و PSO در برابر روش تصادفی و نوبت گردشی. این طراحی بیشترین هزینهٔ یک ماشین مجازی را کمینه و هزینهٔ کل را گزارش می‌کند؛ پس به هر دو سنجه نگاه کنید. یک سناریو جدول‌های هزینهٔ متن مرجع را دارد و دیگری قیمت‌های اجرای آن را.</translation>
</message>
<message>
<location filename="../resources/experiments/3-locality-study.experiment" />
<source>This study follows Yang and Hao (2016). Each task reads one block of data, and each block has three replicas. The study shows how the total time changes with the number of tasks and nodes. The methods are deterministic, so five generated instances of each size are used instead of random seeds. The sizes and speeds are our own choice.</source>
<translation>طراحی Yang و Hao (2016)‏: هر وظیفه یک بلوک را می‌خواند، هر بلوک سه رونوشت دارد و زمان کل با افزایش وظیفه‌ها و گره‌ها بررسی می‌شود. روش‌ها قطعی‌اند؛ پس پنج نمونهٔ تولیدشده از هر اندازه جای بذرها را می‌گیرد. اندازه‌ها و سرعت‌ها را ما برگزیده‌ایم.</translation>
</message>
<message>
<location filename="../resources/experiments/4-cluster-study.experiment" />
<source>This study follows Zhu (2016). It has 15 tasks, and from 20 to 200 clusters of four VMs. A plan uses one cluster. The study shows how resource use and planning time change with the number of clusters. The other VM sizes and the objective are our own choice; only the smallest VM is from the source.</source>
<translation>این مطالعه از Zhu (2016) پیروی می‌کند. ۱۵ وظیفه و از ۲۰ تا ۲۰۰ خوشهٔ چهارماشینی دارد. هر طرح یک خوشه را به کار می‌برد. مطالعه نشان می‌دهد استفاده از منابع و زمان طرح‌ریزی با تعداد خوشه‌ها چگونه تغییر می‌کند. اندازهٔ دیگر ماشین‌های مجازی و تابع هدف را ما انتخاب کرده‌ایم؛ فقط کوچک‌ترین ماشین از مقالهٔ مرجع است.</translation>
</message>
<message>
<location filename="../resources/experiments/5-deadline-study.experiment" />
<source>Cost under a deadline</source>
<translation>هزینه با مهلت</translation>
</message>
<message>
<location filename="../resources/experiments/5-deadline-study.experiment" />
<source>This is the usual design since Abrishami, Naghibzadeh and Epema (2013). The deadline goes from short to long, and each algorithm leases the cheapest VMs that it can find to meet it. The chart "Success and cost" shows how often each algorithm meets the deadline, and what it pays. You can add your own workflows as files, and they run on the same platform.</source>
<translation>طراحی رایج از زمان Abrishami، Naghibzadeh و Epema (2013): مهلت از تنگ تا باز تغییر می‌کند و هر الگوریتم ارزان‌ترین ماشین‌های مجازی‌ای را که برای رعایت آن بیابد اجاره می‌کند. نمودار «موفقیت و هزینه» نشان می‌دهد چند بار موفق می‌شود و چقدر می‌پردازد. گردش‌های کار خود را به‌صورت پرونده بیفزایید تا روی همین بستر اجرا شوند.</translation>
</message>
<message>
<location filename="../resources/experiments/6-noise-study.experiment" />
<source>Plans against queues under noise</source>
<translation>طرح در برابر صف با وجود نویز</translation>
</message>
<message>
<location filename="../resources/experiments/6-noise-study.experiment" />
<source>HEFT plans with the stated run times and does not change its plan. A queue gives each task to a VM that is really free. The study increases the variation of the true run times step by step. With the same random seed, all algorithms get the same run times, so the tests are paired. You can add your own workflows as files, and they run on the same platform.</source>
<translation>الگوریتم HEFT با زمان‌های اعلام‌شده طرح می‌ریزد و به آن پایبند می‌ماند، اما صف هر وظیفه را به ماشینی می‌دهد که واقعاً آزاد است. زمان‌های واقعی بیشتر و بیشتر نوسان می‌کنند. با یک بذر، همهٔ الگوریتم‌ها زمان‌های یکسانی می‌بینند، پس آزمون‌ها زوجی‌اند. گردش‌های کار خود را به‌صورت پرونده بیفزایید تا روی همین بستر اجرا شوند.</translation>
</message>
<message>
<location filename="../resources/experiments/7-consolidation-study.experiment" />
<source>Energy against SLA violation</source>
<translation>انرژی برحسب نقض توافق سطح خدمات</translation>
</message>
<message>
<location filename="../resources/experiments/7-consolidation-study.experiment" />
<source>Policies move VMs so that hosts can sleep. This saves energy, but it overloads hosts, and each migration slows its VM. The study compares all policies on one generated day. Add PlanetLab days as files to compare them on real loads.</source>
<translation>سیاست‌ها ماشین‌های مجازی را جابه‌جا می‌کنند تا میزبان‌ها بخوابند. این کار انرژی را کم می‌کند، اما به میزبان‌ها اضافه‌بار می‌دهد و هر مهاجرت ماشین مجازی‌اش را کند می‌کند. این مطالعه همهٔ سیاست‌ها را در یک روز تولیدشده مقایسه می‌کند. برای مقایسه روی بارهای واقعی، روزهای PlanetLab را به‌صورت پرونده اضافه کنید.</translation>
</message>
<message>
<location filename="../src/cli/algorithms.cpp" />
<source>List the algorithms and their parameters.</source>
<translation>الگوریتم‌ها و پارامترهایشان را فهرست می‌کند.</translation>
</message>
<message>
<location filename="../src/cli/capacity.cpp" />
<source>The requests that one busy server answers in a second.</source>
<translation>تعداد درخواست‌هایی که یک سرور مشغول در هر ثانیه پاسخ می‌دهد.</translation>
</message>
<message>
<location filename="../src/cli/capacity.cpp" />
<source>The price of one server for one hour.</source>
<translation>قیمت یک سرور برای یک ساعت.</translation>
</message>
<message>
<location filename="../src/cli/capacity.cpp" />
<source>For the simulation: exponential, fixed, lognormal or trace.</source>
<translation>برای شبیه‌سازی: exponential، fixed، lognormal یا trace.</translation>
</message>
<message>
<location filename="../src/cli/capacity.cpp" />
<source>The standard deviation of lognormal service times, divided by their mean (2).</source>
<translation>نسبت انحراف معیار زمان‌های خدمت لگ‌نرمال به میانگین آن‌ها (2).</translation>
</message>
<message>
<location filename="../src/cli/capacity.cpp" />
<source>The requests measured for each number of servers that is tried (1000000).</source>
<translation>تعداد درخواست‌هایی که برای هر تعداد سرورِ آزموده اندازه‌گیری می‌شود (1000000).</translation>
</message>
<message>
<location filename="../src/cli/capacity.cpp" />
<source>The seed of the random numbers (1).</source>
<translation>بذر اعداد تصادفی (1).</translation>
</message>
<message>
<location filename="../src/cli/capacity.cpp" />
<source>%1: %2.</source>
<translation>%1: %2.</translation>
</message>
<message>
<location filename="../src/cli/capacity.cpp" />
<source>%1: expected %2 numbers with decimal points, split by commas: %3.</source>
<translation>‏%1: باید %2 عدد با نقطهٔ اعشار و جداشده با ویرگول لاتین داده شود: %3.</translation>
</message>
<message>
<location filename="../src/cli/capacity.cpp" />
<source>Capacity plan</source>
<translation>طرح ظرفیت</translation>
</message>
<message>
<location filename="../src/cli/capacity.cpp" />
<source>Give --service-rate and --class, or with --plan a scenario that has a capacity plan.</source>
<translation>گزینه‌های ‎--service-rate و ‎--class را بدهید، یا با ‎--plan سناریویی بدهید که طرح ظرفیت دارد.</translation>
</message>
<message>
<location filename="../src/cli/capacity.cpp" />
<source>%1 changes nothing without --simulate: the formula takes service times as exponential.</source>
<translation>گزینهٔ ‎%1 بدون ‎--simulate اثری ندارد: فرمول، زمان‌های خدمت را نمایی فرض می‌کند.</translation>
</message>
<message>
<location filename="../src/cli/capacity.cpp" />
<source>A class of requests: RATE requests arrive per second, and a fraction Y of them must be answered within X seconds.</source>
<translation>یک کلاس: RATE درخواست در ثانیه، که سهم Y از آن‌ها ظرف X ثانیه پاسخ می‌گیرد.</translation>
</message>
<message>
<location filename="../src/cli/capacity.cpp" />
<source>Also find the minimum number of shared servers by simulation, for three queue disciplines.</source>
<translation>کمترین تعداد سرور مشترک را با شبیه‌سازی هم، در سه نظم صف، پیدا می‌کند.</translation>
</message>
<message>
<location filename="../src/cli/capacity.cpp" />
<source>Draw the simulation's service times from this input's run times.</source>
<translation>زمان‌های خدمت شبیه‌سازی را از زمان‌های اجرای این ورودی نمونه‌گیری می‌کند.</translation>
</message>
<message>
<location filename="../src/cli/capacity.cpp" />
<source>A row of the heuristic's table, in place of the published ones.</source>
<translation>سطری از جدول روش ابتکاری، به‌جای سطرهای منتشرشده.</translation>
</message>
<message>
<location filename="../src/cli/capacity.cpp" />
<source>Begin with this scenario's capacity plan.</source>
<translation>از طرح ظرفیت این سناریو آغاز می‌کند.</translation>
</message>
<message>
<location filename="../src/cli/capacity.cpp" />
<source>Save the plan as a scenario.</source>
<translation>طرح را به‌صورت سناریو ذخیره می‌کند.</translation>
</message>
<message>
<location filename="../src/cli/capacity.cpp" />
<source>Find the minimum number of servers that meets targets for the response time.</source>
<translation>کمترین تعداد سرور را برای رعایت تعهدهای زمان پاسخ پیدا می‌کند.</translation>
</message>
<message>
<location filename="../src/cli/capacity_output.cpp" />
<source>no row covers the difference</source>
<translation>هیچ سطری این تمایز را پوشش نمی‌دهد</translation>
</message>
<message>
<location filename="../src/cli/capacity_output.cpp" />
<source>%1 (%2 degrees; right on %3% of the map)</source>
<translation>‏%1 (%2 درجه؛ درست در %3٪ نقشه)</translation>
</message>
<message>
<location filename="../src/cli/capacity_output.cpp" />
<source>Class</source>
<translation>کلاس</translation>
</message>
<message>
<location filename="../src/cli/capacity_output.cpp" />
<source>Rate (per s)</source>
<translation>نرخ (در ثانیه)</translation>
</message>
<message>
<location filename="../src/cli/capacity_output.cpp" />
<source>x (s)</source>
<translation>‏x (ثانیه)</translation>
</message>
<message>
<location filename="../src/cli/capacity_output.cpp" />
<source>y</source>
<translation>y</translation>
</message>
<message>
<location filename="../src/cli/capacity_output.cpp" />
<source>Servers if dedicated</source>
<translation>سرورها در حالت اختصاصی</translation>
</message>
<message>
<location filename="../src/cli/capacity_output.cpp" />
<source>%1, at %2 per hour</source>
<translation>‏%1، با هزینهٔ %2 در ساعت</translation>
</message>
<message>
<location filename="../src/cli/capacity_output.cpp" />
<source>Dedicated servers</source>
<translation>سرورهای اختصاصی</translation>
</message>
<message>
<location filename="../src/cli/capacity_output.cpp" />
<source>Shared servers</source>
<translation>سرورهای مشترک</translation>
</message>
<message>
<location filename="../src/cli/capacity_output.cpp" />
<source>Best</source>
<comment>the better allocation of servers</comment>
<translation>گزینهٔ بهتر</translation>
</message>
<message>
<location filename="../src/cli/capacity_output.cpp" />
<source>%1, by %2</source>
<translation>‏%1، با اختلاف %2</translation>
</message>
<message>
<location filename="../src/cli/capacity_output.cpp" />
<source>SLA difference</source>
<translation>تمایز SLA</translation>
</message>
<message>
<location filename="../src/cli/capacity_output.cpp" />
<source>Heuristic, published rows</source>
<translation>روش ابتکاری، سطرهای منتشرشده</translation>
</message>
<message>
<location filename="../src/cli/capacity_output.cpp" />
<source>Heuristic, your table</source>
<translation>روش ابتکاری، جدول شما</translation>
</message>
<message>
<location filename="../src/cli/capacity_output.cpp" />
<source>Heuristic, fitted table</source>
<translation>روش ابتکاری، جدول برازش‌شده</translation>
</message>
<message>
<location filename="../src/cli/capacity_output.cpp" />
<source>Servers</source>
<translation>سرورها</translation>
</message>
<message>
<location filename="../src/cli/capacity_output.cpp" />
<source>Simulated discipline</source>
<translation>نظم صف شبیه‌سازی‌شده</translation>
</message>
<message>
<location filename="../src/cli/capacity_output.cpp" />
<source>95% interval</source>
<translation>بازهٔ ۹۵٪</translation>
</message>
<message>
<location filename="../src/cli/capacity_output.cpp" />
<source>Within x</source>
<translation>ظرف x</translation>
</message>
<message>
<location filename="../src/cli/capacity_output.cpp" />
<source>%1 to %2</source>
<translation>‏%1 تا %2</translation>
</message>
<message>
<location filename="../src/cli/capacity_output.cpp" />
<source>Run %1</source>
<translation>اجرای %1</translation>
</message>
<message>
<location filename="../src/cli/command_line.cpp" />
<source>A workbench for cloud scheduling. Without a subcommand, "cloudloom [FILE]" opens the window.</source>
<translation>میز کاری برای زمان‌بندی ابری. بدون زیرفرمان، «cloudloom [FILE]» پنجره را باز می‌کند.</translation>
</message>
<message>
<location filename="../src/cli/command_line.cpp" />
<source>Print one JSON value.</source>
<translation>یک مقدار JSON چاپ می‌کند.</translation>
</message>
<message>
<location filename="../src/cli/command_line.cpp" />
<source>The language of messages, figures and tables: %1 (en).</source>
<translation>زبان پیام‌ها، شکل‌ها و جدول‌ها: %1 (en).</translation>
</message>
<message>
<location filename="../src/cli/command_line.cpp" />
<source>%1 is neither a file nor a subcommand. The subcommands are: %2.</source>
<translation>‏%1 نه پرونده است و نه زیرفرمان. زیرفرمان‌ها عبارت‌اند از: %2.</translation>
</message>
<message>
<location filename="../src/cli/command_line.cpp" />
<source>The output cannot be written.</source>
<translation>نوشتن خروجی ممکن نیست.</translation>
</message>
<message>
<location filename="../src/cli/command_line.cpp" />
<source>There is not enough memory.</source>
<translation>حافظه کافی نیست.</translation>
</message>
<message>
<location filename="../src/cli/compare.cpp" />
<source>--shard: %1 is not of the form I/N, with I from 1 to N.</source>
<translation>گزینهٔ ‎--shard: مقدار %1 به شکل I/N، با I از 1 تا N، نیست.</translation>
</message>
<message>
<location filename="../src/cli/compare.cpp" />
<source>--shard needs --db, since the shards' databases are merged afterwards.</source>
<translation>گزینهٔ ‎--shard به ‎--db نیاز دارد، چون پایگاه‌های دادهٔ تکه‌ها بعداً ادغام می‌شوند.</translation>
</message>
<message>
<location filename="../src/cli/compare.cpp" />
<source>%1 and %2 are in %3.</source>
<translation>‏%1 و %2 در %3 است.</translation>
</message>
<message numerus="yes">
<location filename="../src/cli/compare.cpp" />
<source>%n {figure|figures}</source>
<translation>
<numerusform>%n شکل</numerusform>
</translation>
</message>
<message numerus="yes">
<location filename="../src/cli/compare.cpp" />
<source>%n {table|tables}</source>
<translation>
<numerusform>%n جدول</numerusform>
</translation>
</message>
<message>
<location filename="../src/cli/compare.cpp" />
<source>Resuming after %1 of %2 runs, which are reused from the database.</source>
<translation>ادامه پس از %1 اجرا از %2، که از پایگاه داده دوباره به کار می‌روند.</translation>
</message>
<message numerus="yes">
<location filename="../src/cli/compare.cpp" />
<source>{The only run is|All %n runs are} reused from the database, and none is made again.</source>
<translation>
<numerusform>هر %n اجرا از پایگاه داده دوباره استفاده می‌شود و هیچ‌کدام تکرار نمی‌شود.</numerusform>
</translation>
</message>
<message>
<location filename="../src/cli/compare.cpp" />
<source>%1 The runs so far are stored, and the same command resumes. To go on elsewhere, copy them there with "cloudloom merge".</source>
<translation>‏%1 اجراهای انجام‌شده ذخیره شده‌اند و همین فرمان کار را ادامه می‌دهد. برای ادامه در جای دیگر، آن‌ها را با «cloudloom merge» به آنجا کپی کنید.</translation>
</message>
<message>
<location filename="../src/cli/compare.cpp" />
<source>Stopped after %1 of %2 runs. The same command resumes.</source>
<translation>پس از %1 اجرا از %2 متوقف شد. همین فرمان کار را ادامه می‌دهد.</translation>
</message>
<message>
<location filename="../src/cli/compare.cpp" />
<source>Stopped after %1 of %2 runs. With --db, it could be resumed.</source>
<translation>پس از %1 اجرا از %2 متوقف شد. با ‎--db می‌شد آن را ادامه داد.</translation>
</message>
<message>
<location filename="../src/cli/compare.cpp" />
<source>Store the runs in this database. Runs that it already has are not repeated.</source>
<translation>اجراها را اینجا ذخیره می‌کند. اجراهای موجود دوباره انجام نمی‌شوند.</translation>
</message>
<message>
<location filename="../src/cli/compare.cpp" />
<source>Split the runs into N parts, and run only part I, counted from 1.</source>
<translation>فقط تکهٔ I از N تکهٔ اجراها را انجام می‌دهد؛ شمارش از 1 است.</translation>
</message>
<message>
<location filename="../src/cli/compare.cpp" />
<source>Also write the experiment's file.</source>
<translation>پروندهٔ آزمایش را هم می‌نویسد.</translation>
</message>
<message>
<location filename="../src/cli/compare.cpp" />
<source>Also write the report, with its figures and tables.</source>
<translation>گزارش را هم با شکل‌ها و جدول‌هایش می‌نویسد.</translation>
</message>
<message>
<location filename="../src/cli/compare.cpp" />
<source>Run algorithms on scenarios over many seeds, and test the differences.</source>
<translation>الگوریتم‌ها را با بذرهای متعدد روی سناریوها اجرا می‌کند و تفاوت‌ها را می‌آزماید.</translation>
</message>
<message>
<location filename="../src/cli/convert.cpp" />
<source>Write an input as a self-contained scenario, or export its tasks.</source>
<translation>ورودی را به‌صورت سناریویی مستقل می‌نویسد، یا وظیفه‌هایش را برون‌بری می‌کند.</translation>
</message>
<message>
<location filename="../src/cli/experiment_input.cpp" />
<source>Scenarios or importable files. The first may be an experiment file or a shipped study (%1); any others then replace its scenarios.</source>
<translation>سناریوها یا پرونده‌های قابل درون‌ریزی. اولی می‌تواند پروندهٔ آزمایش یا یکی از مطالعه‌های همراه برنامه (%1) باشد؛ در این صورت بقیه جایگزین سناریوهای آن می‌شوند.</translation>
</message>
<message>
<location filename="../src/cli/export.cpp" />
<source>--keep is for the charts of an experiment: %1.</source>
<translation>‏--keep برای نمودارهای یک آزمایش است: %1.</translation>
</message>
<message>
<location filename="../src/cli/export.cpp" />
<source>Run %1 is a capacity plan, and has no schedule. Its charts are exported from the window.</source>
<translation>اجرای %1 طرح ظرفیت است و زمان‌بندی ندارد. نمودارهای آن از پنجره برون‌بری می‌شوند.</translation>
</message>
<message>
<location filename="../src/cli/export.cpp" />
<source>Write a chart of a stored run or experiment as a figure, or its data as a table.</source>
<translation>نمودار یک اجرا یا آزمایش ذخیره‌شده را به‌صورت شکل، یا داده‌هایش را به‌صورت جدول می‌نویسد.</translation>
</message>
<message>
<location filename="../src/cli/export.cpp" />
<source>The number of the run or, for its charts, of the experiment. For workflow and platform, it may be a file instead.</source>
<translation>شمارهٔ اجرا یا، برای نمودارهای آزمایش، شمارهٔ آزمایش. برای workflow و platform می‌تواند یک فایل باشد.</translation>
</message>
<message>
<location filename="../src/cli/export.cpp" />
<source>The chart. For a run: %1. For an experiment: %2.</source>
<translation>نمودار. برای اجرا: %1. برای آزمایش: %2.</translation>
</message>
<message>
<location filename="../src/cli/export.cpp" />
<source>The size and the font: %1.</source>
<translation>اندازه و قلم: %1.</translation>
</message>
<message>
<location filename="../src/cli/export.cpp" />
<source>One of %1. It may be repeated.</source>
<translation>یکی از %1. قابل تکرار است.</translation>
</message>
<message>
<location filename="../src/cli/export.cpp" />
<source>What a Gantt chart's colours stand for.</source>
<translation>آنچه رنگ‌های نمودار گانت نشان می‌دهند.</translation>
</message>
<message>
<location filename="../src/cli/export.cpp" />
<source>The time that the chart racks shows (the end of the run).</source>
<translation>زمانی که نمودار racks نشان می‌دهد (پایان اجرا).</translation>
</message>
<message>
<location filename="../src/cli/export.cpp" />
<source>The id of a VM to mark in the charts host-load and racks.</source>
<translation>شناسهٔ ماشین مجازی‌ای که در نمودارهای host-load و racks مشخص می‌شود.</translation>
</message>
<message>
<location filename="../src/cli/export.cpp" />
<source>Which of the run's schedules (1).</source>
<translation>کدام‌یک از زمان‌بندی‌های اجرا (1).</translation>
</message>
<message>
<location filename="../src/cli/export.cpp" />
<source>Which scenario or sweep of an experiment, by number or name (1). A list, or all, gives one figure of several panels.</source>
<translation>کدام سناریو یا پویش آزمایش، با شماره یا نام (1). یک فهرست، یا all، شکلی با چند پنل می‌دهد.</translation>
</message>
<message>
<location filename="../src/cli/export.cpp" />
<source>Keep the settings with the experiment, for later exports and reports.</source>
<translation>تنظیمات را برای برون‌بری‌ها و گزارش‌های بعدی همراه آزمایش نگه می‌دارد.</translation>
</message>
<message>
<location filename="../src/cli/export.cpp" />
<source>The file to write. Its extension sets the format: .pdf, .svg, .png, .csv, .md or .tex.</source>
<translation>پروندهٔ خروجی. پسوند آن قالب را تعیین می‌کند: ‎.pdf، ‎.svg، ‎.png، ‎.csv، ‎.md یا ‎.tex.</translation>
</message>
<message>
<location filename="../src/cli/generate.cpp" />
<source>Name the file to write, with -o FILE.</source>
<translation>پروندهٔ خروجی را با ‎-o FILE مشخص کنید.</translation>
</message>
<message>
<location filename="../src/cli/generate.cpp" />
<source>Make a workload, datasets or a platform from a seed.</source>
<translation>از روی یک بذر، بار کاری، مجموعه‌داده یا بستر می‌سازد.</translation>
</message>
<message>
<location filename="../src/cli/homework.cpp" />
<source>%1 of %2</source>
<translation>‏%1 از %2</translation>
</message>
<message>
<location filename="../src/cli/homework.cpp" />
<source>The command has the form: %1</source>
<translation>شکل فرمان چنین است: %1</translation>
</message>
<message>
<location filename="../src/cli/homework.cpp" />
<source>Make a different instance of an assignment for each student, and mark the returned files.</source>
<translation>برای هر دانشجو نمونه‌ای متفاوت از یک تمرین می‌سازد و پرونده‌های تحویلی را تصحیح می‌کند.</translation>
</message>
<message>
<location filename="../src/cli/homework.cpp" />
<source>make or mark. Without one, the shipped assignments are listed.</source>
<translation>‏make یا mark. بدون آن، تمرین‌های همراه برنامه فهرست می‌شوند.</translation>
</message>
<message>
<location filename="../src/cli/homework.cpp" />
<source>The id of a shipped assignment, or a scenario with a lesson.</source>
<translation>شناسهٔ یک تمرین همراه برنامه، یا سناریویی دارای درس.</translation>
</message>
<message>
<location filename="../src/cli/homework.cpp" />
<source>For mark: the folder or the zip of returned files.</source>
<translation>برای mark: پوشه یا zip پرونده‌های تحویلی.</translation>
</message>
<message>
<location filename="../src/cli/homework.cpp" />
<source>The class list: CSV with the columns id and name.</source>
<translation>فهرست کلاس: CSV با ستون‌های id و name.</translation>
</message>
<message>
<location filename="../src/cli/homework.cpp" />
<source>For make, the folder of the students' files. For mark, the CSV file of marks.</source>
<translation>برای make، پوشهٔ پرونده‌های دانشجویان. برای mark، پروندهٔ CSV نمره‌ها.</translation>
</message>
<message>
<location filename="../src/cli/homework.cpp" />
<source>For mark: where the feedback goes. By default it goes beside the marks.</source>
<translation>برای mark: محل ذخیرهٔ بازخورد. به‌طور پیش‌فرض کنار نمره‌ها.</translation>
</message>
<message>
<location filename="../src/cli/homework.cpp" />
<source>Takes the place of the assignment's secret word. Give the same one to make and to mark.</source>
<translation>جای واژهٔ محرمانهٔ تمرین را می‌گیرد. به make و mark یک واژه بدهید.</translation>
</message>
<message>
<location filename="../src/cli/inspect.cpp" />
<source>Services</source>
<translation>سرویس‌ها</translation>
</message>
<message>
<location filename="../src/cli/inspect.cpp" />
<source>Hosts</source>
<translation>میزبان‌ها</translation>
</message>
<message>
<location filename="../src/cli/inspect.cpp" />
<source>%1, each of %2 s</source>
<translation>%1، هر کدام %2 ثانیه</translation>
</message>
<message>
<location filename="../src/cli/inspect.cpp" />
<source>Load steps</source>
<translation>گام‌های بار</translation>
</message>
<message>
<location filename="../src/cli/inspect.cpp" />
<source>%1%</source>
<translation>%1٪</translation>
</message>
<message>
<location filename="../src/cli/inspect.cpp" />
<source>Mean load</source>
<translation>میانگین بار</translation>
</message>
<message>
<location filename="../src/cli/inspect.cpp" />
<source>%1 MIPS</source>
<translation>%1 MIPS</translation>
</message>
<message>
<location filename="../src/cli/inspect.cpp" />
<source>Peak demand</source>
<translation>اوج تقاضا</translation>
</message>
<message>
<location filename="../src/cli/inspect.cpp" />
<source>Capacity of the hosts</source>
<translation>ظرفیت میزبان‌ها</translation>
</message>
<message>
<location filename="../src/cli/inspect.cpp" />
<source>Skipped</source>
<translation>کنارگذاشته</translation>
</message>
<message>
<location filename="../src/cli/inspect.cpp" />
<source>Name</source>
<translation>نام</translation>
</message>
<message>
<location filename="../src/cli/inspect.cpp" />
<source>Format</source>
<translation>قالب</translation>
</message>
<message>
<location filename="../src/cli/inspect.cpp" />
<source>Tasks</source>
<translation>وظیفه‌ها</translation>
</message>
<message>
<location filename="../src/cli/inspect.cpp" />
<source>Edges</source>
<translation>یال‌ها</translation>
</message>
<message>
<location filename="../src/cli/inspect.cpp" />
<source>%1 MB</source>
<translation>%1 MB</translation>
</message>
<message>
<location filename="../src/cli/inspect.cpp" />
<source>Edge data</source>
<translation>دادهٔ یال‌ها</translation>
</message>
<message>
<location filename="../src/cli/inspect.cpp" />
<source>VMs</source>
<translation>ماشین‌های مجازی</translation>
</message>
<message>
<location filename="../src/cli/inspect.cpp" />
<source>Rejected</source>
<translation>ردشده</translation>
</message>
<message>
<location filename="../src/cli/inspect.cpp" />
<source>%1 MI</source>
<translation>%1 MI</translation>
</message>
<message>
<location filename="../src/cli/inspect.cpp" />
<source>Work</source>
<translation>حجم کار</translation>
</message>
<message>
<location filename="../src/cli/inspect.cpp" />
<source>VM types</source>
<translation>انواع ماشین مجازی</translation>
</message>
<message>
<location filename="../src/cli/inspect.cpp" />
<source>Workflows</source>
<translation>گردش‌های کار</translation>
</message>
<message>
<location filename="../src/cli/inspect.cpp" />
<source>Columns</source>
<translation>ستون‌ها</translation>
</message>
<message>
<location filename="../src/cli/inspect.cpp" />
<source>The file to write: a scenario, or by its ending .csv, .swf or .dot.</source>
<translation>پروندهٔ خروجی: سناریو، یا بر اساس پسوند ‎.csv، ‎.swf یا ‎.dot.</translation>
</message>
<message>
<location filename="../src/cli/inspect.cpp" />
<source>Read and check an input, and say what it holds.</source>
<translation>ورودی را می‌خواند، بررسی می‌کند و محتوایش را گزارش می‌دهد.</translation>
</message>
<message>
<location filename="../src/cli/interruptible.cpp" />
<source>Stopping, and keeping what is done. Press Ctrl+C again to end at once without it.</source>
<translation>در حال توقف و نگه‌داشتن کارهای انجام‌شده. برای پایان فوری بدون نگه‌داشتن آن‌ها، دوباره Ctrl+C را بزنید.</translation>
</message>
<message>
<location filename="../src/cli/merge.cpp" />
<source>Runs added: %1. Runs that were there already: %2.</source>
<translation>اجراهای افزوده‌شده: %1. اجراهای از پیش موجود: %2.</translation>
</message>
<message>
<location filename="../src/cli/merge.cpp" />
<source>Join databases of runs, taking each run once.</source>
<translation>پایگاه‌های دادهٔ اجراها را ادغام می‌کند و هر اجرا را یک بار برمی‌دارد.</translation>
</message>
<message>
<location filename="../src/cli/merge.cpp" />
<source>The database that gets the runs. It keeps those that it has.</source>
<translation>پایگاه داده‌ای که اجراها به آن افزوده می‌شوند. اجراهای خودش حفظ می‌شوند.</translation>
</message>
<message>
<location filename="../src/cli/merge.cpp" />
<source>The databases to take them from.</source>
<translation>پایگاه‌های داده‌ای که اجراها از آن‌ها گرفته می‌شوند.</translation>
</message>
<message>
<location filename="../src/cli/output.cpp" />
<source>warning: %1</source>
<translation>هشدار: %1</translation>
</message>
<message>
<location filename="../src/cli/output.cpp" />
<source>error: %1</source>
<translation>خطا: %1</translation>
</message>
<message>
<location filename="../src/cli/report.cpp" />
<source>--formats: %1 is not a list of pdf, svg and png.</source>
<translation>گزینهٔ ‎--formats: مقدار %1 فهرستی از pdf، svg و png نیست.</translation>
</message>
<message>
<location filename="../src/cli/report.cpp" />
<source>%1 holds no experiment.</source>
<translation>در %1 هیچ آزمایشی نیست.</translation>
</message>
<message>
<location filename="../src/cli/report.cpp" />
<source>A setting of the figures, as for export. It may be repeated.</source>
<translation>تنظیمی برای شکل‌ها، مانند export. قابل تکرار است.</translation>
</message>
<message>
<location filename="../src/cli/report.cpp" />
<source>The kinds of file for each figure (pdf).</source>
<translation>نوع پرونده‌های هر شکل (pdf).</translation>
</message>
<message>
<location filename="../src/cli/report.cpp" />
<source>The folder to write. It is created if it does not exist.</source>
<translation>پوشهٔ خروجی. اگر وجود نداشته باشد ساخته می‌شود.</translation>
</message>
<message>
<location filename="../src/cli/report.cpp" />
<source>Write a folder with an experiment's figures, tables, raw results and the file that repeats it.</source>
<translation>پوشه‌ای با شکل‌ها، جدول‌ها و نتایج خام آزمایش و پروندهٔ تکرار آن می‌نویسد.</translation>
</message>
<message>
<location filename="../src/cli/rerun.cpp" />
<source>The result differs from the stored run, which version %1 made. This is version %2. The stored run has: %3.</source>
<translation>نتیجه با اجرای ذخیره‌شده، که نسخهٔ %1 انجام داده است، فرق دارد. این نسخهٔ %2 است. اجرای ذخیره‌شده این‌ها را دارد: %3.</translation>
</message>
<message>
<location filename="../src/cli/rerun.cpp" />
<source>Compute a stored run again, from the database alone.</source>
<translation>اجرای ذخیره‌شده را تنها از روی پایگاه داده دوباره محاسبه می‌کند.</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>%1 s</source>
<translation>‏%1 ثانیه</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>%1 J</source>
<translation>‏%1 ژول</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>%1 g</source>
<translation>‏%1 گرم</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>optimal</source>
<translation>بهینه</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>at most %1% above the best possible</source>
<translation>حداکثر %1٪ بالاتر از بهترین مقدار ممکن</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>%1 (larger is better)</source>
<translation>‏%1 (بزرگ‌تر بهتر است)</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>%1 (that is, %2)</source>
<translation>‏%1 (یعنی %2)</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>Algorithm</source>
<translation>الگوریتم</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>Status</source>
<translation>وضعیت</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>Run</source>
<translation>اجرا</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>Feasible</source>
<translation>شدنی</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>Yes</source>
<translation>بله</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>Gap</source>
<translation>شکاف</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>%1, with seed %2</source>
<translation>‏%1، با بذر %2</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>Evaluations</source>
<translation>ارزیابی‌ها</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>%1 finished, %2 rejected</source>
<translation>‏%1 پایان‌یافته، %2 ردشده</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>Cost</source>
<translation>هزینه</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>Solution</source>
<translation>جواب</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>VMs used</source>
<translation>ماشین‌های به‌کاررفته</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>Value</source>
<translation>مقدار</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>Mean</source>
<translation>میانگین</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>Over %1 replications</source>
<translation>در %1 تکرار شبیه‌سازی</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>95% interval of the mean</source>
<translation>بازهٔ ۹۵٪ میانگین</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>95th percentile</source>
<translation>صدک ۹۵</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>SD</source>
<translation>انحراف معیار</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>Deadline met</source>
<translation>مهلت رعایت شده</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>First host</source>
<translation>میزبان نخست</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>VM</source>
<translation>ماشین مجازی</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>Finish (s)</source>
<translation>پایان (ثانیه)</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>From</source>
<translation>از</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>Moved VM</source>
<translation>ماشین مجازی جابه‌جاشده</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>Start (s)</source>
<translation>شروع (ثانیه)</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>To</source>
<translation>به</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>From (s)</source>
<translation>از (ثانیه)</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>Leased VM</source>
<translation>ماشین مجازی اجاره‌ای</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>To (s)</source>
<translation>تا (ثانیه)</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>Type</source>
<comment>of a VM</comment>
<translation>نوع</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>Stopped while the run was being stored, so the database may not have it.</source>
<translation>هنگام ذخیرهٔ اجرا متوقف شد، پس شاید این اجرا در پایگاه داده نباشد.</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>List every task's VM and times, or the hosts and moves of services.</source>
<translation>ماشین مجازی و زمان‌های هر وظیفه، یا میزبان‌ها و جابه‌جایی‌های سرویس‌ها را فهرست می‌کند.</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>The database of runs (the window's history).</source>
<translation>پایگاه دادهٔ اجراها (تاریخچهٔ پنجره).</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>The number of the run.</source>
<translation>شمارهٔ اجرا.</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>Store the run in this database.</source>
<translation>اجرا را در این پایگاه داده ذخیره می‌کند.</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>Store the run in the window's history.</source>
<translation>اجرا را در تاریخچهٔ پنجره ذخیره می‌کند.</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>%1% done</source>
<translation>‏%1٪ انجام شد</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>The run was not stored. %1</source>
<translation>اجرا ذخیره نشد. %1</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>It is kept in %1 instead, which "cloudloom merge" adds to any database.</source>
<translation>در عوض در %1 نگه داشته شد، که «cloudloom merge» آن را به هر پایگاه داده‌ای می‌افزاید.</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>It could not be stored anywhere else, so the output above is the only copy.</source>
<translation>ذخیرهٔ آن در جای دیگری هم ممکن نشد؛ پس تنها خروجی بالا از آن مانده است.</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>Stopped after the run was stored.</source>
<translation>پس از ذخیرهٔ اجرا متوقف شد.</translation>
</message>
<message>
<location filename="../src/cli/run.cpp" />
<source>Schedule an input with one algorithm.</source>
<translation>ورودی را با یک الگوریتم زمان‌بندی می‌کند.</translation>
</message>
<message>
<location filename="../src/cli/runs.cpp" />
<source>When</source>
<translation>تاریخ</translation>
</message>
<message>
<location filename="../src/cli/runs.cpp" />
<source>Seed</source>
<translation>بذر</translation>
</message>
<message>
<location filename="../src/cli/runs.cpp" />
<source>%1, not feasible</source>
<translation>‏%1، نشدنی</translation>
</message>
<message>
<location filename="../src/cli/runs.cpp" />
<source>List the stored runs.</source>
<translation>اجراهای ذخیره‌شده را فهرست می‌کند.</translation>
</message>
<message>
<location filename="../src/cli/show.cpp" />
<source>Print a stored run.</source>
<translation>یک اجرای ذخیره‌شده را چاپ می‌کند.</translation>
</message>
<message>
<location filename="../src/cli/slurm.cpp" />
<source>%1: %2</source>
<translation>%1: %2</translation>
</message>
<message numerus="yes">
<location filename="../src/cli/slurm.cpp" />
<source>%1 in %n {shard|shards}. Submit them with %2/submit.sh</source>
<translation>
<numerusform>‏%1 در %n تکه. آن‌ها را با %2/submit.sh ارسال کنید</numerusform>
</translation>
</message>
<message numerus="yes">
<location filename="../src/cli/slurm.cpp" />
<source>%n {run|runs}</source>
<translation>
<numerusform>%n اجرا</numerusform>
</translation>
</message>
<message>
<location filename="../src/cli/slurm.cpp" />
<source>The size of the job array (10).</source>
<translation>اندازهٔ آرایهٔ کارها (10).</translation>
</message>
<message>
<location filename="../src/cli/slurm.cpp" />
<source>The cores that each shard asks for and uses (1).</source>
<translation>تعداد هسته‌هایی که هر تکه درخواست و استفاده می‌کند (1).</translation>
</message>
<message>
<location filename="../src/cli/slurm.cpp" />
<source>Where cloudloom is on the nodes, if not where it is here.</source>
<translation>مسیر cloudloom روی گره‌ها، اگر با مسیر آن در اینجا فرق دارد.</translation>
</message>
<message>
<location filename="../src/cli/slurm.cpp" />
<source>The folder for the scripts, the experiment and its inputs.</source>
<translation>پوشهٔ اسکریپت‌ها، آزمایش و ورودی‌های آن.</translation>
</message>
<message>
<location filename="../src/cli/slurm.cpp" />
<source>Write an experiment as a Slurm job array, with a job that merges its results.</source>
<translation>آزمایش را به‌صورت آرایهٔ کارهای Slurm می‌نویسد، همراه با کاری که نتایج را ادغام می‌کند.</translation>
</message>
<message>
<location filename="../src/cli/stats.cpp" />
<source>--column: %1 is not of the form ROLE=HEADER. The roles are: %2.</source>
<translation>‏--column: %1 به شکل ROLE=HEADER نیست. نقش‌ها این‌ها هستند: %2.</translation>
</message>
<message>
<location filename="../src/cli/stats.cpp" />
<source>A database of runs, or CSV with scenario,algorithm,seed,value.</source>
<translation>پایگاه دادهٔ اجراها، یا CSV با ستون‌های scenario,algorithm,seed,value.</translation>
</message>
<message>
<location filename="../src/cli/stats.cpp" />
<source>Which of a database's experiments, counted from 1.</source>
<translation>کدام‌یک از آزمایش‌های پایگاه داده؛ شمارش از 1 است.</translation>
</message>
<message>
<location filename="../src/cli/stats.cpp" />
<source>What a column of a CSV file holds: scenario, algorithm, seed, value, feasible or ignore. It may be repeated.</source>
<translation>محتوای یک ستون فایل CSV: ‏scenario، algorithm، seed، value، feasible یا ignore. می‌توان آن را تکرار کرد.</translation>
</message>
<message>
<location filename="../src/cli/stats.cpp" />
<source>For CSV of scores, where the largest value wins.</source>
<translation>برای CSV امتیازها، که در آن بزرگ‌ترین مقدار برنده است.</translation>
</message>
<message>
<location filename="../src/cli/stats.cpp" />
<source>--column is for CSV, and %1 is a database.</source>
<translation>‏--column برای CSV است، و %1 یک پایگاه داده است.</translation>
</message>
<message>
<location filename="../src/cli/stats.cpp" />
<source>Write the table as LaTeX.</source>
<translation>جدول را در قالب LaTeX می‌نویسد.</translation>
</message>
<message>
<location filename="../src/cli/stats.cpp" />
<source>Write the table by the file's ending: .tex, .md or .csv.</source>
<translation>جدول را بر اساس پسوند پرونده می‌نویسد: ‎.tex، ‎.md یا ‎.csv.</translation>
</message>
<message>
<location filename="../src/cli/stats.cpp" />
<source>Which table is written: means, summary, pairs, ranks, wilcoxon, services or success.</source>
<translation>جدولی که نوشته می‌شود: means، summary، pairs، ranks، wilcoxon، services یا success.</translation>
</message>
<message>
<location filename="../src/cli/stats.cpp" />
<source>Summarise and test stored runs, or anyone's results in CSV.</source>
<translation>اجراهای ذخیره‌شده یا هر نتیجهٔ دیگری در قالب CSV را خلاصه می‌کند و می‌آزماید.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/aco.cpp" />
<source>Ant colony</source>
<translation>کلونی مورچگان</translation>
</message>
<message>
<location filename="../src/engine/algorithms/aco.cpp" />
<source>Simulated ants build plans task by task. Each choice depends on a heuristic and on the pheromone trail of the best plan. It works with any objective and needs few evaluations, but each evaluation is slow.</source>
<translation>مورچه‌ها طرح را وظیفه‌به‌وظیفه می‌سازند و راهنمایشان بهترین انتخاب در همان لحظه و فرومون بهترین طرح است. هر تابع هدفی را می‌پذیرد و با ارزیابی‌های کم به نتیجهٔ خوبی می‌رسد، هرچند هر ارزیابی کند است.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/aco.cpp" />
<source>Ants</source>
<translation>مورچه‌ها</translation>
</message>
<message>
<location filename="../src/engine/algorithms/aco.cpp" />
<source>The number of plans that are built between two updates of the pheromone trails.</source>
<translation>تعداد طرح‌هایی که میان دو به‌روزرسانی فرومون ساخته می‌شوند.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/aco.cpp" />
<source>Pheromone weight (α)</source>
<translation>وزن فرومون (α)</translation>
</message>
<message>
<location filename="../src/engine/algorithms/aco.cpp" />
<source>How strongly the pheromone trail affects the choice of an ant.</source>
<translation>توان فرومون در انتخاب مورچه.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/aco.cpp" />
<source>Heuristic weight (β)</source>
<translation>وزن اطلاعات ابتکاری (β)</translation>
</message>
<message>
<location filename="../src/engine/algorithms/aco.cpp" />
<source>How strongly the time or cost of the next step affects the choice of an ant.</source>
<translation>توان مطلوبیت خودِ گام در انتخاب مورچه.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/aco.cpp" />
<source>Evaporation</source>
<translation>تبخیر</translation>
</message>
<message>
<location filename="../src/engine/algorithms/aco.cpp" />
<source>The fraction of the pheromone that is lost in each update.</source>
<translation>سهمی از هر فرومون که در هر به‌روزرسانی از دست می‌رود.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/annealing.cpp" />
<source>Simulated annealing</source>
<translation>تبرید شبیه‌سازی‌شده</translation>
</message>
<message>
<location filename="../src/engine/algorithms/annealing.cpp" />
<source>Moves or swaps tasks one at a time. It sometimes accepts a worse plan, and does so less often as the temperature falls. It works with any objective, and is good for improving the plan of a list heuristic.</source>
<translation>وظیفه‌ها را یکی‌یکی جابه‌جا یا با هم عوض می‌کند و هرچه سردتر شود، طرح بدتر را کمتر می‌پذیرد. هر تابع هدفی را می‌پذیرد و برای بهبود طرح‌های فهرستی مناسب است.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/annealing.cpp" />
<source>Start from</source>
<translation>شروع از</translation>
</message>
<message>
<location filename="../src/engine/algorithms/annealing.cpp" />
<source>A random plan</source>
<translation>طرحی تصادفی</translation>
</message>
<message>
<location filename="../src/engine/algorithms/annealing.cpp" />
<source>Earliest finish</source>
<translation>زودترین پایان</translation>
</message>
<message>
<location filename="../src/engine/algorithms/annealing.cpp" />
<source>The plan from which the search starts.</source>
<translation>طرح اولیه.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/annealing.cpp" />
<source>Initial temperature</source>
<translation>دمای اولیه</translation>
</message>
<message>
<location filename="../src/engine/algorithms/annealing.cpp" />
<source>It is given as a fraction of the mean amount by which a bad move makes the plan worse.</source>
<translation>به‌صورت سهمی از میانگین گام به‌سوی طرح بدتر.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/annealing.cpp" />
<source>Final temperature</source>
<translation>دمای نهایی</translation>
</message>
<message>
<location filename="../src/engine/algorithms/as_assigned.cpp" />
<source>every task needs a vm, and task %1 has none</source>
<translation>هر وظیفه باید vm داشته باشد و وظیفهٔ %1 ندارد</translation>
</message>
<message>
<location filename="../src/engine/algorithms/as_assigned.cpp" />
<source>As assigned</source>
<translation>طبق تخصیص</translation>
</message>
<message>
<location filename="../src/engine/algorithms/as_assigned.cpp" />
<source>Runs each task on the VM that the task names, in the order in which the tasks become ready. Use it to simulate an assignment that was made elsewhere, or to show how tasks share a VM.</source>
<translation>هر وظیفه را روی ماشین مجازی تعیین‌شده برای آن و به ترتیب آماده شدن وظیفه‌ها اجرا می‌کند. برای بازپخش تخصیصی که جای دیگری انجام شده و نمایش شیوهٔ اشتراک ماشین مناسب است.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/by_hand.cpp" />
<source>By hand</source>
<translation>دستی</translation>
</message>
<message>
<location filename="../src/engine/algorithms/by_hand.cpp" />
<source>Runs a plan that a person made. Use it to compare your own idea with the algorithms.</source>
<translation>طرحی را که شخصی ساخته است اجرا می‌کند. برای آزمودن ایدهٔ خودتان در برابر روش‌ها مناسب است.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/by_hand.cpp" />
<source>Plan</source>
<translation>طرح</translation>
</message>
<message>
<location filename="../src/engine/algorithms/by_hand.cpp" />
<source>Each VM's tasks in order, as in a: t1 t3; b: t2.</source>
<translation>وظیفه‌های هر ماشین مجازی به‌ترتیب، مانند a: t1 t3; b: t2.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/cluster_ga.cpp" />
<source>Cluster GA</source>
<translation>ژنتیک خوشه‌ای</translation>
</message>
<message>
<location filename="../src/engine/algorithms/cluster_ga.cpp" />
<source>A genetic algorithm that chooses one cluster of VMs and assigns the tasks within it. It is good for a few tasks and many clusters, with the objective "Resource use and time".</source>
<translation>انتخاب یک خوشهٔ ماشین مجازی را همراه با تخصیص درون آن تکامل می‌دهد. برای وظیفه‌های کم و خوشه‌های زیاد، با تابع هدف استفاده از منابع و زمان، مناسب است.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/cluster_ga.cpp" />
<source>Minimum population</source>
<translation>حداقل جمعیت</translation>
</message>
<message>
<location filename="../src/engine/algorithms/cluster_ga.cpp" />
<source>If there are more clusters than this, the population has one plan for each cluster.</source>
<translation>اگر خوشه‌ها بیش از این باشند، برای هر خوشه یک طرح هست.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/cluster_ga.cpp" />
<source>Mutation probability</source>
<translation>احتمال جهش</translation>
</message>
<message>
<location filename="../src/engine/algorithms/cluster_ga.cpp" />
<source>The probability that one task of a child gets a random VM.</source>
<translation>احتمال اینکه یکی از وظیفه‌های فرزند، ماشین مجازی تصادفی بگیرد.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/cluster_ga.cpp" />
<source>Plan to return</source>
<translation>طرح خروجی</translation>
</message>
<message>
<location filename="../src/engine/algorithms/cluster_ga.cpp" />
<source>Best plan found</source>
<translation>بهترینِ دیده‌شده</translation>
</message>
<message>
<location filename="../src/engine/algorithms/cluster_ga.cpp" />
<source>Most often selected</source>
<translation>پرانتخاب‌ترین</translation>
</message>
<message>
<location filename="../src/engine/algorithms/cluster_ga.cpp" />
<source>The original paper returns the plan with the highest selection probability, summed over the generations.</source>
<translation>مقالهٔ مرجع طرحی را برمی‌دارد که مجموع احتمال انتخابش در همهٔ نسل‌ها بیشترین است.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/conservative.cpp" />
<source>Conservative backfilling</source>
<translation>پس‌پرکنی محافظه‌کارانه</translation>
</message>
<message>
<location filename="../src/engine/algorithms/conservative.cpp" />
<source>Reserves a start time for every job when it arrives. A later job may start earlier only if it delays no reservation. It is good for traces in which jobs with many cores must not be delayed.</source>
<translation>برای هر کار هنگام ورود زمان شروعی را تعهد می‌کند و تنها وقتی به کار بعدی اجازهٔ سبقت می‌دهد که تعهدی نقض نشود. برای لاگ‌هایی مناسب است که در آن‌ها کارهای پرهسته نباید عقب بیفتند.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/easy.cpp" />
<source>By arrival</source>
<translation>به ترتیب ورود</translation>
</message>
<message>
<location filename="../src/engine/algorithms/easy.cpp" />
<source>Shortest first</source>
<translation>ابتدا کوتاه‌ترین</translation>
</message>
<message>
<location filename="../src/engine/algorithms/easy.cpp" />
<source>Smallest area first</source>
<translation>ابتدا کوچک‌ترین مساحت</translation>
</message>
<message>
<location filename="../src/engine/algorithms/easy.cpp" />
<source>As the queue</source>
<translation>مانند صف</translation>
</message>
<message>
<location filename="../src/engine/algorithms/easy.cpp" />
<source>Order of the queue</source>
<translation>ترتیب صف</translation>
</message>
<message>
<location filename="../src/engine/algorithms/easy.cpp" />
<source>The first job in this order gets the reservation. The area is cores × expected run time. The WFP priority is (wait ÷ expected run time)³ × cores.</source>
<translation>نخستین کار در این ترتیب رزرو را می‌گیرد. مساحت برابر است با هسته‌ها × زمان اجرای مورد انتظار. اولویت WFP برابر است با (انتظار ÷ زمان اجرای مورد انتظار)³ × هسته‌ها.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/easy.cpp" />
<source>Order of backfilling</source>
<translation>ترتیب پس‌پرکنی</translation>
</message>
<message>
<location filename="../src/engine/algorithms/easy.cpp" />
<source>The order in which the other jobs are tried for an early start.</source>
<translation>ترتیبی که کارهای دیگر برای شروع زودتر آزموده می‌شوند.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/easy.cpp" />
<source>Expected run times</source>
<translation>زمان‌های اجرای مورد انتظار</translation>
</message>
<message>
<location filename="../src/engine/algorithms/easy.cpp" />
<source>Predicted for each user</source>
<translation>پیش‌بینی برای هر کاربر</translation>
</message>
<message>
<location filename="../src/engine/algorithms/easy.cpp" />
<source>The jobs' own estimates</source>
<translation>برآورد خود کارها</translation>
</message>
<message>
<location filename="../src/engine/algorithms/easy.cpp" />
<source>A prediction is the mean run time of the user's last two jobs, and at most the job's own estimate. It is raised when the job runs longer.</source>
<translation>پیش‌بینی، میانگین زمان اجرای دو کار آخر کاربر است و از برآورد خود کار بیشتر نمی‌شود. اگر کار بیشتر طول بکشد، افزایش می‌یابد.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/easy.cpp" />
<source>EASY backfilling</source>
<translation>پس‌پرکنی EASY</translation>
</message>
<message>
<location filename="../src/engine/algorithms/easy.cpp" />
<source>A later job may start early if, according to the estimates, it does not delay the first job in the queue. Most clusters use this method. It is good for traces of jobs that need many cores.</source>
<translation>به کار بعدی اجازهٔ سبقت می‌دهد، به شرط آنکه طبق تخمین‌ها کارِ سر صف را عقب نیندازد. بیشتر خوشه‌ها از آن استفاده می‌کنند و برای لاگ کارهای پرهسته مناسب است.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/exact.cpp" />
<source>No schedule meets the constraints. This one is the closest that was found.</source>
<translation>هیچ زمان‌بندی‌ای قیدها را برآورده نمی‌کند. این نزدیک‌ترین موردی است که پیدا شد.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/exact.cpp" />
<source>The plan is not proven to be optimal. A plan keeps each VM on one host for the whole run, and a schedule that places its VMs differently could be better.</source>
<translation>اثباتی وجود ندارد: طرح جای هر ماشین مجازی را روی میزبان در تمام اجرا نگه می‌دارد، و زمان‌بندی‌ای که ماشین‌ها را طور دیگری جای دهد ممکن است بهتر باشد.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/exact.cpp" />
<source>The plan is not proven to be optimal. Some times are too close together to decide whether a better schedule exists.</source>
<translation>اثباتی وجود ندارد: تفاوت برخی زمان‌ها کمتر از آن است که بتوان گفت زمان‌بندی بهتری هست یا نه.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/exact.cpp" />
<source>No schedule meets the constraints. This one comes closest.</source>
<translation>هیچ زمان‌بندی‌ای قیدها را برآورده نمی‌کند. این نزدیک‌ترین است.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/exact.cpp" />
<source>No other assignment and order is better, but that is no proof of optimality. With contention, time sharing or datasets, a schedule that delays a task could be better.</source>
<translation>هیچ تخصیص و ترتیب دیگری بهتر نیست. این اثبات نیست: با وجود رقابت در شبکه، اشتراک زمانی یا مجموعه‌داده، زمان‌بندی‌ای که وظیفه‌ای را معطل نگه دارد ممکن است بهتر باشد.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/exact.cpp" />
<source>No other assignment and order is better, but that is no proof of optimality. A schedule that delays a task, copies it or starts another VM could be better.</source>
<translation>هیچ تخصیص و ترتیب دیگری بهتر نیست. این اثبات نیست: زمان‌بندی‌ای که وظیفه‌ای را معطل نگه دارد، آن را کپی کند یا ماشین مجازی دیگری راه بیندازد ممکن است بهتر باشد.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/exact.cpp" />
<source>Branch and bound does not handle this objective. This plan comes from loom alone, without a proof.</source>
<translation>روش شاخه و کران از این تابع هدف پشتیبانی نمی‌کند. این طرح تنها حاصل loom است و اثباتی ندارد.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/exact.cpp" />
<source>Branch and bound does not handle all that this scenario uses. This plan comes from loom alone, without a proof.</source>
<translation>روش شاخه و کران از همهٔ آنچه این سناریو به کار می‌برد پشتیبانی نمی‌کند. این طرح تنها حاصل loom است و اثباتی ندارد.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/exact.cpp" />
<source>Branch and bound takes up to %1 tasks on %2 VMs. This plan comes from loom alone, without a proof.</source>
<translation>روش شاخه و کران حداکثر %1 وظیفه روی %2 ماشین مجازی را می‌پذیرد. این طرح تنها حاصل loom است و اثباتی ندارد.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/exact.cpp" />
<source>With VM types, branch and bound does not handle carbon, or VMs that may be leased near the client or far from it. This plan comes from loom alone, without a proof.</source>
<translation>با وجود نوع‌های ماشین مجازی، شاخه و کران نه کربن را پشتیبانی می‌کند و نه ماشین‌هایی را که می‌توان نزدیک کلاینت یا دور از آن اجاره کرد. این طرح فقط از loom است و اثباتی ندارد.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/exact.cpp" />
<source>With VM types, branch and bound does not handle contention, time sharing, datasets, energy or resource use. This plan comes from loom alone, without a proof.</source>
<translation>با انواع ماشین مجازی، روش شاخه و کران از رقابت، اشتراک زمانی، مجموعه‌داده، انرژی یا استفاده از منابع پشتیبانی نمی‌کند. این طرح تنها حاصل loom است و اثباتی ندارد.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/exact.cpp" />
<source>With VM types, branch and bound takes up to %1 tasks, and %2 VMs and types together. This plan comes from loom alone, without a proof.</source>
<translation>با انواع ماشین مجازی، روش شاخه و کران حداکثر %1 وظیفه و روی‌هم %2 ماشین مجازی و نوع را می‌پذیرد. این طرح تنها حاصل loom است و اثباتی ندارد.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/exact.cpp" />
<source>The search ended before it had a proof. More evaluations or more time may give one.</source>
<translation>جست‌وجو پیش از رسیدن به اثبات پایان یافت. ارزیابی یا زمان بیشتر شاید به اثبات برسد.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/exact.cpp" />
<source>There is no proof. With a carbon signal, a power curve or hosts that sleep, it can pay to start a task later, and branch and bound does not try every start time.</source>
<translation>اثباتی وجود ندارد. با سیگنال کربن، منحنی توان یا میزبان‌هایی که می‌خوابند، دیرتر شروع کردن وظیفه ممکن است به‌صرفه باشد، و شاخه و کران همهٔ زمان‌های شروع را نمی‌آزماید.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/exact.cpp" />
<source>Exact</source>
<translation>دقیق</translation>
</message>
<message>
<location filename="../src/engine/algorithms/exact.cpp" />
<source>Finds the optimum by branch and bound, and proves it. If it reaches its evaluation limit first, it gives the best plan and lower bound so far. It is good for scenarios of up to about 20 tasks.</source>
<translation>بهینه را با شاخه و کران پیدا و اثبات می‌کند. اگر زودتر به حد ارزیابی‌ها برسد، بهترین طرح و کران پایین تا آن لحظه را می‌دهد. برای سناریوهایی تا حدود ۲۰ وظیفه مناسب است.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/fifo.cpp" />
<source>First in, first out</source>
<translation>اولین ورودی، اولین خروجی</translation>
</message>
<message>
<location filename="../src/engine/algorithms/fifo.cpp" />
<source>Starts the first task in the queue as soon as a VM has room. All other tasks wait behind it. It is good for replaying a trace, and is the usual baseline for other methods.</source>
<translation>کارِ سر یک صف واحد را به یک ماشین مجازی دارای جا می‌فرستد و تا آن زمان بقیه را نگه می‌دارد. برای بازپخش لاگ مناسب است و مبنای معمول مقایسه با روش‌های دیگر است.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/fifo.cpp" />
<source>Shortest job first</source>
<translation>ابتدا کوتاه‌ترین کار</translation>
</message>
<message>
<location filename="../src/engine/algorithms/fifo.cpp" />
<source>Sorts the queue by estimated run time, and starts the shortest job when there is room. This reduces the mean wait, but long jobs wait longer.</source>
<translation>یک صف را به ترتیب زمان اجرای تخمینی نگه می‌دارد و هر گاه جا باشد کارِ سر صف را شروع می‌کند. میانگین انتظار را به زیان کارهای بلند کاهش می‌دهد.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/ga.cpp" />
<source>Elite fraction</source>
<translation>سهم نخبگان</translation>
</message>
<message>
<location filename="../src/engine/algorithms/ga.cpp" />
<source>One parent of each pair is chosen from this best fraction of the population.</source>
<translation>یکی از دو والد هر جفت از این سهمِ برتر جمعیت می‌آید.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/ga.cpp" />
<source>Mutation rate</source>
<translation>نرخ جهش</translation>
</message>
<message>
<location filename="../src/engine/algorithms/ga.cpp" />
<source>The fraction of the plans in each generation that are mutated.</source>
<translation>سهمی از هر نسل که جهش می‌یابد.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/ga.cpp" />
<source>Mutated genes</source>
<translation>ژن‌های جهش‌یافته</translation>
</message>
<message>
<location filename="../src/engine/algorithms/ga.cpp" />
<source>The fraction of the tasks of a mutated plan that get a random VM.</source>
<translation>سهمی از وظیفه‌های عضو جهش‌یافته که ماشین مجازی تصادفی می‌گیرند.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/ga.cpp" />
<source>Selection</source>
<translation>انتخاب</translation>
</message>
<message>
<location filename="../src/engine/algorithms/ga.cpp" />
<source>Roulette</source>
<translation>چرخ رولت</translation>
</message>
<message>
<location filename="../src/engine/algorithms/ga.cpp" />
<source>Uniform</source>
<comment>selection of parents</comment>
<translation>یکنواخت</translation>
</message>
<message>
<location filename="../src/engine/algorithms/ga.cpp" />
<source>With roulette selection, a better plan is more likely to be chosen.</source>
<translation>چرخ رولت به طرح‌های برازنده‌تر شانس بیشتری می‌دهد.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/ga.cpp" />
<source>Genetic algorithm</source>
<translation>الگوریتم ژنتیک</translation>
</message>
<message>
<location filename="../src/engine/algorithms/ga.cpp" />
<source>Improves a population of assignments by roulette selection, one-point crossover and mutation. It works with any objective. It starts from random plans, so it needs many evaluations.</source>
<translation>جمعیتی از تخصیص‌ها را با انتخاب چرخ رولت، تقاطع تک‌نقطه‌ای و جهش بهبود می‌دهد. هر تابع هدفی را می‌پذیرد. چون از طرح‌های تصادفی آغاز می‌کند، به ارزیابی‌های زیادی نیاز دارد.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/ga_mr.cpp" />
<source>After Maximum Resource</source>
<translation>پس از Maximum Resource</translation>
</message>
<message>
<location filename="../src/engine/algorithms/ga_mr.cpp" />
<source>After the GA</source>
<translation>پس از الگوریتم ژنتیک</translation>
</message>
<message>
<location filename="../src/engine/algorithms/ga_mr.cpp" />
<source>VMs that Maximum Resource removed: %1 of %2.</source>
<translation>ماشین‌های مجازی‌ای که Maximum Resource کنار گذاشت: %1 از %2.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/ga_mr.cpp" />
<source>Runs the genetic algorithm, then removes the weakest VMs and gives their tasks to the other VMs in turn. The result has both stages, so you can see how much time is lost with fewer VMs.</source>
<translation>الگوریتم ژنتیک را اجرا می‌کند، سپس ضعیف‌ترین ماشین‌های مجازی را کنار می‌گذارد و وظیفه‌هایشان را میان بقیه پخش می‌کند. با نمایش دو مرحله در کنار هم، نشان می‌دهد کاهش ماشین‌ها چه بهای زمانی دارد.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/ga_mr.cpp" />
<source>VMs to remove</source>
<translation>ماشین‌های کنارگذاشته</translation>
</message>
<message>
<location filename="../src/engine/algorithms/ga_mr.cpp" />
<source>The fraction of the VMs that is removed, starting with the weakest.</source>
<translation>سهمی از ماشین‌های مجازی که کنار گذاشته می‌شود، با شروع از ضعیف‌ترین.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/ga_mr.cpp" />
<source>Tolerance</source>
<translation>رواداری</translation>
</message>
<message>
<location filename="../src/engine/algorithms/ga_mr.cpp" />
<source>If you set this, VMs are removed as long as the makespan grows by no more than this fraction.</source>
<translation>اگر تعیین شود، تا جایی ماشین کنار گذاشته می‌شود که زمان اتمام کل بیش از این سهم از مرحلهٔ اول بالاتر نرود.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/ga_mr.cpp" />
<source>not used</source>
<translation>استفاده نمی‌شود</translation>
</message>
<message>
<location filename="../src/engine/algorithms/greedy.cpp" />
<source>Greedy</source>
<translation>حریصانه</translation>
</message>
<message>
<location filename="../src/engine/algorithms/greedy.cpp" />
<source>Takes the longest task first, and gives it to the VM that finishes it earliest. It ignores data transfers. It works very well for tasks without data, and is the baseline for tasks with data.</source>
<translation>وظیفه‌ها را از بلند به کوتاه برمی‌دارد و بدون احتساب انتقال‌ها به هر یک زودترین پایان را می‌دهد. در وظیفه‌های بدون داده به‌سختی می‌توان از آن پیش افتاد و برای وظیفه‌های دارای داده روش پایه است.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/greedy.cpp" />
<source>Locality greedy</source>
<translation>حریصانهٔ محلی‌گرا</translation>
</message>
<message>
<location filename="../src/engine/algorithms/greedy.cpp" />
<source>Takes the longest task first, and gives it to the fastest VM that has its data and is not full. It is good for large datasets with several replicas on a slow network.</source>
<translation>وظیفه‌ها را از بلند به کوتاه برمی‌دارد و هر یک را به سریع‌ترین ماشین مجازی‌ای می‌فرستد که داده‌اش را دارد و پر نیست. برای مجموعه‌داده‌های بزرگ با چند رونوشت در شبکهٔ کند مناسب است.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/greedy.cpp" />
<source>Rule</source>
<translation>قاعده</translation>
</message>
<message>
<location filename="../src/engine/algorithms/greedy.cpp" />
<source>Fastest VM with the data</source>
<translation>سریع‌ترین دارندهٔ داده</translation>
</message>
<message>
<location filename="../src/engine/algorithms/greedy.cpp" />
<source>The rule "Earliest finish" adds the transfer time to the compute time, and needs no limit on the tasks per VM.</source>
<translation>قاعدهٔ «زودترین پایان» زمان انتقال و محاسبه را می‌سنجد و به سقف نیاز ندارد.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/greedy.cpp" />
<source>Tasks per VM</source>
<translation>وظیفه در هر ماشین</translation>
</message>
<message>
<location filename="../src/engine/algorithms/greedy.cpp" />
<source>A VM with this many tasks is full. The data is then copied to another VM.</source>
<translation>ماشین مجازی با این تعداد وظیفه پر است و داده به ماشین دیگری کپی می‌شود.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/greedy.cpp" />
<source>tasks ÷ VMs</source>
<translation>وظیفه‌ها ÷ ماشین‌ها</translation>
</message>
<message>
<location filename="../src/engine/algorithms/heft.cpp" />
<source>HEFT</source>
<translation>HEFT</translation>
</message>
<message>
<location filename="../src/engine/algorithms/heft.cpp" />
<source>Ranks each task by the longest path from it to the end of the workflow. In that order, each task goes to the VM that finishes it earliest, and may use an idle gap. It is the standard method for workflows on VMs of different speeds.</source>
<translation>هر وظیفه را با بلندترین مسیر پس از آن رتبه‌بندی می‌کند، سپس با استفاده از فاصله‌های خالی زودترین پایان را به آن می‌دهد. روش استاندارد برای گردش کار روی ماشین‌های مجازی با سرعت‌های متفاوت است.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/heft.cpp" />
<source>CPOP</source>
<translation>CPOP</translation>
</message>
<message>
<location filename="../src/engine/algorithms/heft.cpp" />
<source>Puts the whole critical path on one VM. Every other task goes to the VM that finishes it earliest. It is good for workflows with one long chain of tasks that passes much data.</source>
<translation>مسیر بحرانی را روی یک ماشین مجازی نگه می‌دارد و به هر وظیفهٔ دیگر زودترین پایان را می‌دهد. برای گردش کاری مناسب است که یک زنجیرهٔ بلند با انتقال دادهٔ زیاد دارد.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/heft.cpp" />
<source>PEFT</source>
<translation>PEFT</translation>
</message>
<message>
<location filename="../src/engine/algorithms/heft.cpp" />
<source>Works like HEFT, but adds to each finish time an optimistic estimate of the time that remains after it. It is good for workflows in which different tasks run fastest on different VMs.</source>
<translation>به هر زمان پایان، تخمینی خوش‌بینانه از زمان باقی‌مانده پس از آن می‌افزاید. برای گردش کار روی ماشین‌های مجازی‌ای مناسب است که هر یک در وظیفه‌های متفاوتی سریع‌ترند.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/ic_pcp.cpp" />
<source>%1 begins a partial critical path, which no VM can run in time. It goes to %2, where it ends first, at %3 s.</source>
<translation>وظیفهٔ %1 آغاز یک مسیر بحرانی جزئی است که هیچ ماشین مجازی‌ای آن را به‌موقع اجرا نمی‌کند. به %2 می‌رود که در آن زودتر از همه، در ثانیهٔ %3، تمام می‌شود.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/ic_pcp.cpp" />
<source>%1 begins a partial critical path. No VM in use can run it in time, so it goes to %2, the cheapest new one that can. It ends at %3 s, and adds %5 to the cost.</source>
<translation>وظیفهٔ %1 آغاز یک مسیر بحرانی جزئی است. هیچ ماشین مجازیِ در حال استفاده‌ای آن را به‌موقع اجرا نمی‌کند، پس به %2 می‌رود، ارزان‌ترین ماشین تازه‌ای که می‌تواند. در ثانیهٔ %3 تمام می‌شود و %5 به هزینه می‌افزاید.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/ic_pcp.cpp" />
<source>%1 begins a partial critical path. Of the VMs in use that can run it in time, %2 adds least to the cost: %5. It ends at %3 s.</source>
<translation>وظیفهٔ %1 آغاز یک مسیر بحرانی جزئی است. از ماشین‌های مجازیِ در حال استفاده که آن را به‌موقع اجرا می‌کنند، %2 کمتر از همه به هزینه می‌افزاید: %5. در ثانیهٔ %3 تمام می‌شود.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/ic_pcp.cpp" />
<source>%1 lies on the same path, and so follows on %2. It ends at %3 s.</source>
<translation>وظیفهٔ %1 روی همان مسیر است، پس در ادامه روی %2 اجرا می‌شود. در ثانیهٔ %3 تمام می‌شود.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/ic_pcp.cpp" />
<source>The partial critical path</source>
<translation>مسیر بحرانی جزئی</translation>
</message>
<message>
<location filename="../src/engine/algorithms/ic_pcp.cpp" />
<source>Latest finish (s)</source>
<translation>دیرترین پایان (ثانیه)</translation>
</message>
<message>
<location filename="../src/engine/algorithms/ic_pcp.cpp" />
<source>IC-PCP</source>
<translation>IC-PCP</translation>
</message>
<message>
<location filename="../src/engine/algorithms/ic_pcp.cpp" />
<source>Splits the workflow into partial critical paths, and gives each path to the cheapest VM that finishes it in time. It is the usual baseline for minimising cost under a deadline.</source>
<translation>گردش کار را به مسیرهای بحرانی جزئی می‌شکند و هر یک را به ارزان‌ترین ماشین مجازی‌ای می‌دهد که آن را به‌موقع اجرا کند. روش پایهٔ رایج برای کمترین هزینه با مهلت است.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/loom.cpp" />
<source>This run has no deadline, so loom looked about %1 s ahead for cleaner power. Set a deadline to say how long the tasks may wait.</source>
<translation>این اجرا مهلت ندارد، پس loom تا حدود %1 ثانیه جلوتر به دنبال برق پاک‌تر گشت. مهلتی تعیین کنید تا معلوم شود وظیفه‌ها چقدر می‌توانند منتظر بمانند.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/loom.cpp" />
<source>This run has no deadline, so loom looked about %1 s ahead for cheaper power. Set a deadline to say how long the tasks may wait.</source>
<translation>این اجرا مهلت ندارد، پس loom تا حدود %1 ثانیه جلوتر به دنبال برق ارزان‌تر گشت. مهلتی تعیین کنید تا معلوم شود وظیفه‌ها چقدر می‌توانند منتظر بمانند.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/loom.cpp" />
<source>Loom</source>
<translation>Loom</translation>
</message>
<message>
<location filename="../src/engine/algorithms/loom.cpp" />
<source>Starts from the plans of the best list heuristics, and improves them by simulated annealing. It needs no tuning, and works with any scenario and objective. Use it when you want the best plan that can be found.</source>
<translation>از بهترین روش‌های ابتکاری فهرستی آغاز می‌کند و بی‌نیاز از تنظیم، روی همهٔ هسته‌ها تبرید انجام می‌دهد. وقتی بهترین طرحِ یافتنی را می‌خواهید، برای هر سناریو و تابع هدفی مناسب است.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/mct.cpp" />
<source>Minimum completion time</source>
<translation>کمترین زمان تکمیل</translation>
</message>
<message>
<location filename="../src/engine/algorithms/mct.cpp" />
<source>Takes the tasks in the order of the file, and gives each to the VM that would finish it first. It is fast, and gives a reasonable plan when the tasks have similar lengths.</source>
<translation>وظیفه‌ها را به ترتیب پرونده برمی‌دارد و هر یک را به ماشین مجازی‌ای می‌دهد که زودتر تمامش کند. سریع است و برای وظیفه‌های با طول مشابه، جواب اولیهٔ قابل قبولی می‌دهد.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/mct.cpp" />
<source>Minimum execution time</source>
<translation>کمترین زمان اجرا</translation>
</message>
<message>
<location filename="../src/engine/algorithms/mct.cpp" />
<source>Gives each task to the VM on which it runs fastest, even if that VM is busy. It is good when different tasks run fastest on different VMs, and bad when one VM is always the fastest.</source>
<translation>هر وظیفه را به ماشین مجازی‌ای می‌دهد که سریع‌تر از همه اجرایش می‌کند، هر قدر هم مشغول باشد. برای ماشین‌هایی مناسب است که هر یک در وظیفه‌های متفاوتی سریع‌ترند و اگر یکی همیشه سریع‌ترین باشد، بد عمل می‌کند.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/min_min.cpp" />
<source>Min-min</source>
<translation>Min-min</translation>
</message>
<message>
<location filename="../src/engine/algorithms/min_min.cpp" />
<source>In each step, it places the ready task that can finish first. It is good for tasks whose run times differ from VM to VM, but it leaves the long tasks until the end.</source>
<translation>هر بار وظیفهٔ آماده‌ای را جای می‌دهد که می‌تواند زودتر از همه تمام شود. برای وظیفه‌هایی مناسب است که زمان اجرایشان از ماشینی به ماشین دیگر فرق دارد، اما وظیفه‌های بلند را برای آخر می‌گذارد.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/min_min.cpp" />
<source>Max-min</source>
<translation>Max-min</translation>
</message>
<message>
<location filename="../src/engine/algorithms/min_min.cpp" />
<source>In each step, it places the ready task whose earliest finish time is the latest. It is good for a few long tasks among many short ones, as in most traces.</source>
<translation>هر بار وظیفهٔ آماده‌ای را جای می‌دهد که زودترین پایانش از همه دیرتر است. برای چند وظیفهٔ بلند در میان انبوهی وظیفهٔ کوتاه، مانند بیشتر لاگ‌ها، مناسب است.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/min_min.cpp" />
<source>Sufferage</source>
<translation>Sufferage</translation>
</message>
<message>
<location filename="../src/engine/algorithms/min_min.cpp" />
<source>In each step, it places the ready task that would lose the most time on its second-best VM. It is good when each task is much better on certain VMs, because of speed or data.</source>
<translation>هر بار وظیفهٔ آماده‌ای را جای می‌دهد که با گرفتن دومین ماشین برتر خود بیشترین زیان را می‌بیند. برای وظیفه‌هایی مناسب است که هر یک، به سبب سرعت یا داده، ماشین‌های خاصی را ترجیح می‌دهند.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/min_min.cpp" />
<source>Each round places</source>
<translation>جای‌دهی در هر دور</translation>
</message>
<message>
<location filename="../src/engine/algorithms/min_min.cpp" />
<source>One task</source>
<translation>یک وظیفه</translation>
</message>
<message>
<location filename="../src/engine/algorithms/min_min.cpp" />
<source>One task per VM</source>
<translation>یک وظیفه برای هر ماشین</translation>
</message>
<message>
<location filename="../src/engine/algorithms/min_min.cpp" />
<source>Both versions of the algorithm appear in published papers.</source>
<translation>هر دو شکل منتشر شده‌اند.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/moheft.cpp" />
<source>Plan %1 of %2</source>
<translation>طرح %1 از %2</translation>
</message>
<message>
<location filename="../src/engine/algorithms/moheft.cpp" />
<source>%1 is tried on each VM in each kept schedule. In the one that leads to the answer, it goes to %2, ends at %3 s, and adds %5 to the cost.</source>
<translation>وظیفهٔ %1 در هر زمان‌بندی نگه‌داشته‌شده روی هر ماشین مجازی آزموده می‌شود. در آنی که به پاسخ می‌رسد، به %2 می‌رود، در ثانیهٔ %3 تمام می‌شود و %5 به هزینه می‌افزاید.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/moheft.cpp" />
<source>The schedules that are kept</source>
<translation>زمان‌بندی‌های نگه‌داشته‌شده</translation>
</message>
<message>
<location filename="../src/engine/algorithms/moheft.cpp" />
<source>Extends schedule</source>
<translation>گسترش زمان‌بندی</translation>
</message>
<message>
<location filename="../src/engine/algorithms/moheft.cpp" />
<source>Makespan (s)</source>
<translation>زمان اتمام کل (ثانیه)</translation>
</message>
<message>
<location filename="../src/engine/algorithms/moheft.cpp" />
<source>Number</source>
<translation>شماره</translation>
</message>
<message>
<location filename="../src/engine/algorithms/moheft.cpp" />
<source>MOHEFT</source>
<translation>MOHEFT</translation>
</message>
<message>
<location filename="../src/engine/algorithms/moheft.cpp" />
<source>Works like HEFT, but keeps several partial schedules with different times and costs. The result is a Pareto front. Use it to see what a shorter deadline would cost.</source>
<translation>مانند HEFT کار می‌کند، اما چند زمان‌بندی جزئی با موازنه‌های مختلف زمان و هزینه نگه می‌دارد و با یک جبههٔ پارتو پاسخ می‌دهد. برای انتخاب مهلت، وقتی بهای زمان را نمی‌دانید، مناسب است.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/moheft.cpp" />
<source>Schedules kept (K)</source>
<translation>زمان‌بندی‌های نگه‌داشته (K)</translation>
</message>
<message>
<location filename="../src/engine/algorithms/moheft.cpp" />
<source>The maximum number of plans on the Pareto front.</source>
<translation>بیشترین تعداد طرح‌ها روی جبهه.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/next_fit.cpp" />
<source>SLA next fit</source>
<translation>برازش بعدی با SLA</translation>
</message>
<message>
<location filename="../src/engine/algorithms/next_fit.cpp" />
<source>Gives each request to the next VM in turn that has enough free resources. If there is none, it starts an on-demand VM. It is good for streams of requests on a pool of VMs that may grow.</source>
<translation>هر درخواست را به ماشین مجازی بعدی در نوبت می‌دهد که برای همهٔ رزروهایش جا دارد، یا ماشینی برحسب تقاضا راه می‌اندازد. برای جریان درخواست‌های خدمت روی مخزنی که می‌تواند بزرگ شود مناسب است.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/next_fit.cpp" />
<source>One request per VM</source>
<translation>یک درخواست برای هر ماشین</translation>
</message>
<message>
<location filename="../src/engine/algorithms/next_fit.cpp" />
<source>Gives each request its own VM, and starts an on-demand VM if none is idle. As a baseline, it shows how much is saved by sharing VMs.</source>
<translation>به هر درخواست یک ماشین مجازی جداگانه می‌دهد و اگر ماشینی بیکار نباشد، یکی را برحسب تقاضا راه می‌اندازد. روش پایه‌ای است که صرفه‌جویی حاصل از اشتراک ماشین‌ها را نشان می‌دهد.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/nsga2.cpp" />
<source>Second objective</source>
<translation>تابع هدف دوم</translation>
</message>
<message>
<location filename="../src/engine/algorithms/nsga2.cpp" />
<source>The Pareto front shows the trade-off between the objective of the run and this objective.</source>
<translation>جبهه، موازنهٔ تابع هدف اجرا را با این تابع نشان می‌دهد.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/nsga2.cpp" />
<source>None</source>
<comment>no third objective</comment>
<translation>هیچ</translation>
</message>
<message>
<location filename="../src/engine/algorithms/nsga2.cpp" />
<source>Third objective</source>
<translation>تابع هدف سوم</translation>
</message>
<message>
<location filename="../src/engine/algorithms/nsga2.cpp" />
<source>With a third objective, the Pareto front is a surface.</source>
<translation>با تابع هدف سوم، جبههٔ پارتو یک رویه است.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/nsga2.cpp" />
<source>Crossover probability</source>
<translation>احتمال تقاطع</translation>
</message>
<message>
<location filename="../src/engine/algorithms/nsga2.cpp" />
<source>The probability that two parents mix their genes.</source>
<translation>احتمال اینکه دو والد ژن‌هایشان را ترکیب کنند.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/nsga2.cpp" />
<source>Mutations</source>
<translation>جهش‌ها</translation>
</message>
<message>
<location filename="../src/engine/algorithms/nsga2.cpp" />
<source>The number of tasks in each child that get a random VM.</source>
<translation>تعداد وظیفه‌های هر فرزند که ماشین مجازی تصادفی می‌گیرند.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/nsga2.cpp" />
<source>Start from heuristics</source>
<translation>آغاز با روش‌های ابتکاری</translation>
</message>
<message>
<location filename="../src/engine/algorithms/nsga2.cpp" />
<source>Adds a fast plan and a cheap plan to the first generation. This makes the Pareto front wider.</source>
<translation>یک طرح سریع و یک طرح ارزان را در نسل اول می‌گذارد که جبهه را گسترده‌تر می‌کند.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/nsga2.cpp" />
<source>NSGA-II</source>
<translation>NSGA-II</translation>
</message>
<message>
<location filename="../src/engine/algorithms/nsga2.cpp" />
<source>A genetic algorithm that finds a Pareto front: plans that are each the best for some balance of the objectives. Use it to choose between time, cost and energy without giving them weights first.</source>
<translation>یک جبههٔ پارتو را تکامل می‌دهد: طرح‌هایی که هیچ‌یک در همهٔ هدف‌ها از دیگری بهتر نیست. برای انتخاب میان زمان، هزینه و انرژی بدون وزن‌دهی قبلی مناسب است.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/packing.cpp" />
<source>Best fit</source>
<translation>بهترین برازش</translation>
</message>
<message>
<location filename="../src/engine/algorithms/packing.cpp" />
<source>Packs the tasks into one cluster. It takes the largest demand first, and chooses the VM with the least room left over. It is good for tasks that reserve RAM, disk and bandwidth. It ignores their lengths.</source>
<translation>وظیفه‌ها را از بیشترین تقاضا به کمترین در یک خوشه می‌چیند، هر یک را در جایی که کمترین فضای خالی بماند. برای وظیفه‌هایی که RAM، دیسک و پهنای باند رزرو می‌کنند مناسب است و طول آن‌ها را در نظر نمی‌گیرد.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/packing.cpp" />
<source>Graph cut</source>
<translation>برش گراف</translation>
</message>
<message>
<location filename="../src/engine/algorithms/packing.cpp" />
<source>Divides the task graph among the VMs of one cluster in proportion to their speed, so that little data moves between VMs. It is good for workflows in which transfers matter more than waiting.</source>
<translation>گراف وظیفه‌ها را با برش دادهٔ اندک، میان ماشین‌های مجازی یک خوشه به نسبت سرعتشان تقسیم می‌کند. برای گردش کاری مناسب است که انتقال در آن گران‌تر از انتظار تمام می‌شود.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/prolis.cpp" />
<source>%1 ends by its own deadline at the least added cost, %5, on %2. It ends at %3 s.</source>
<translation>وظیفهٔ %1 روی %2 با کمترین هزینهٔ افزوده، یعنی %5، در مهلت خود تمام می‌شود. پایان آن در ثانیهٔ %3 است.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/prolis.cpp" />
<source>%1 cannot meet its own deadline of %4 s on any VM. The VM where it ends first gets a faster type, and is now %2.</source>
<translation>وظیفهٔ %1 روی هیچ ماشین مجازی‌ای تا مهلت خود، ثانیهٔ %4، تمام نمی‌شود. ماشینی که در آن زودتر تمام می‌شود نوع سریع‌تری می‌گیرد و اکنون %2 است.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/prolis.cpp" />
<source>%1 cannot meet its own deadline of %4 s on any VM. It goes to %2, where it ends first, at %3 s.</source>
<translation>وظیفهٔ %1 روی هیچ ماشین مجازی‌ای تا مهلت خود، ثانیهٔ %4، تمام نمی‌شود. به %2 می‌رود که در آن زودتر از همه، در ثانیهٔ %3، تمام می‌شود.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/prolis.cpp" />
<source>The order of the tasks</source>
<translation>ترتیب وظیفه‌ها</translation>
</message>
<message>
<location filename="../src/engine/algorithms/prolis.cpp" />
<source>Own deadline (s)</source>
<translation>مهلت خود (ثانیه)</translation>
</message>
<message>
<location filename="../src/engine/algorithms/prolis.cpp" />
<source>Upward rank (s)</source>
<translation>رتبهٔ رو به بالا (ثانیه)</translation>
</message>
<message>
<location filename="../src/engine/algorithms/prolis.cpp" />
<source>ProLiS</source>
<translation>ProLiS</translation>
</message>
<message>
<location filename="../src/engine/algorithms/prolis.cpp" />
<source>Divides the deadline among the tasks, and gives each task the cheapest VM that meets its own deadline. It is good for minimising the cost of a large workflow under a deadline.</source>
<translation>مهلت را میان وظایف تقسیم می‌کند و به هر یک ارزان‌ترین ماشین مجازی‌ای را می‌دهد که سهمش را رعایت کند. برای کمترین هزینه با مهلت در گردش‌های کار بزرگ مناسب است.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/prolis.cpp" />
<source>Transfer weight (θ)</source>
<translation>وزن انتقال (θ)</translation>
</message>
<message>
<location filename="../src/engine/algorithms/prolis.cpp" />
<source>The larger this value is, the more the transfers count in the ranks. At 1, they do not count.</source>
<translation>هرچه بزرگ‌تر باشد، انتقال‌های بیشتری در رتبه‌ها به حساب می‌آیند. در ۱، هیچ‌کدام.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/pso.cpp" />
<source>Particles</source>
<translation>ذره‌ها</translation>
</message>
<message>
<location filename="../src/engine/algorithms/pso.cpp" />
<source>The number of plans in the swarm.</source>
<translation>تعداد طرح‌های ازدحام.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/pso.cpp" />
<source>Iterations</source>
<translation>تعداد دورها</translation>
</message>
<message>
<location filename="../src/engine/algorithms/pso.cpp" />
<source>If you give no limit, the search makes particles × iterations evaluations.</source>
<translation>اگر حدی ندهید، جست‌وجو به اندازهٔ تعداد ذره‌ها × تعداد دورها ارزیابی انجام می‌دهد.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/pso.cpp" />
<source>Inertia</source>
<translation>اینرسی</translation>
</message>
<message>
<location filename="../src/engine/algorithms/pso.cpp" />
<source>The fraction of its velocity that a particle keeps in each iteration.</source>
<translation>سهمی از سرعت که ذره حفظ می‌کند.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/pso.cpp" />
<source>Cognitive weight (c1)</source>
<translation>ضریب شناختی (c1)</translation>
</message>
<message>
<location filename="../src/engine/algorithms/pso.cpp" />
<source>How strongly a particle moves towards its own best plan.</source>
<translation>شدت کشیده شدن ذره به‌سوی بهترین طرح خودش.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/pso.cpp" />
<source>Social weight (c2)</source>
<translation>ضریب اجتماعی (c2)</translation>
</message>
<message>
<location filename="../src/engine/algorithms/pso.cpp" />
<source>How strongly a particle moves towards the best plan of the swarm.</source>
<translation>شدت کشیده شدن ذره به‌سوی بهترین طرح ازدحام.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/pso.cpp" />
<source>Constriction</source>
<translation>انقباض</translation>
</message>
<message>
<location filename="../src/engine/algorithms/pso.cpp" />
<source>Uses Clerc's constriction factor instead of the inertia. If c1 + c2 is 4 or less, both are scaled so that their sum is 4.1.</source>
<translation>ضریب Clerc را به‌جای اینرسی به کار می‌برد. کشش‌هایی که مجموعشان ۴ یا کمتر است به مجموع ۴٫۱ مقیاس می‌شوند.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/pso.cpp" />
<source>Particle swarm</source>
<translation>ازدحام ذرات</translation>
</message>
<message>
<location filename="../src/engine/algorithms/pso.cpp" />
<source>Each particle is a plan, and moves towards its own best plan and the best plan of the swarm. It works with any objective, and is good for minimising the cost of small workflows.</source>
<translation>ازدحامی از طرح‌ها را حرکت می‌دهد که هر یک به‌سوی بهترینِ خود و بهترینِ جمع کشیده می‌شود. هر تابع هدفی را می‌پذیرد و برای گردش کارهای کوچکی که هزینه‌شان مهم است مناسب است.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/pso.cpp" />
<source>Particle swarm, round by round</source>
<translation>ازدحام ذرات، دوربه‌دور</translation>
</message>
<message>
<location filename="../src/engine/algorithms/pso.cpp" />
<source>Plans all tasks with a particle swarm. Each time that some tasks become ready, it plans them again. It is good for workflows that are scheduled while they run.</source>
<translation>همهٔ وظیفه‌ها را با ازدحام ذرات طرح‌ریزی می‌کند، سپس هر دسته را هنگام آماده شدن دوباره طرح‌ریزی می‌کند. برای گردش کارهایی مناسب است که در حین پیشرفت توزیع می‌شوند.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/queue_policy.cpp" />
<source>Choice of VM</source>
<translation>انتخاب ماشین مجازی</translation>
</message>
<message>
<location filename="../src/engine/algorithms/queue_policy.cpp" />
<source>Fastest for the task</source>
<translation>سریع‌ترین برای وظیفه</translation>
</message>
<message>
<location filename="../src/engine/algorithms/queue_policy.cpp" />
<source>First in the list</source>
<translation>نخستین در فهرست</translation>
</message>
<message>
<location filename="../src/engine/algorithms/queue_policy.cpp" />
<source>At random</source>
<translation>تصادفی</translation>
</message>
<message>
<location filename="../src/engine/algorithms/queue_policy.cpp" />
<source>How a task chooses among the VMs that have room for it. The fastest VM is the one where it is expected to finish first.</source>
<translation>وظیفه کدام‌یک از ماشین‌های مجازی دارای جا را بگیرد. سریع‌ترین، ماشینی است که انتظار می‌رود وظیفه روی آن زودتر تمام شود.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/queue_policy.cpp" />
<source>By the queue</source>
<translation>برحسب صف</translation>
</message>
<message>
<location filename="../src/engine/algorithms/queue_policy.cpp" />
<source>By utilisation</source>
<translation>برحسب بهره‌وری</translation>
</message>
<message>
<location filename="../src/engine/algorithms/queue_policy.cpp" />
<source>The rule for leasing VMs: one VM for each waiting task, or enough VMs to keep the utilisation at its target.</source>
<translation>زمان اجارهٔ ماشین‌های مجازی: یکی برای هر وظیفهٔ منتظر، یا آن‌قدر که بهره‌وری در حد هدف بماند.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/queue_policy.cpp" />
<source>Target utilisation</source>
<translation>بهره‌وری هدف</translation>
</message>
<message>
<location filename="../src/engine/algorithms/queue_policy.cpp" />
<source>The fraction of the cores that scaling by utilisation tries to keep busy.</source>
<translation>سهمی از هسته‌ها که مقیاس‌دهی برحسب بهره‌وری می‌کوشد مشغول نگه دارد.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/queue_policy.cpp" />
<source>Cool-down</source>
<translation>زمان درنگ</translation>
</message>
<message>
<location filename="../src/engine/algorithms/queue_policy.cpp" />
<source>Scaling by utilisation waits this long after it has leased or released VMs.</source>
<translation>مقیاس‌دهی برحسب بهره‌وری پس از اجاره یا آزادسازی ماشین‌های مجازی، این مدت صبر می‌کند.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/queue_policy.cpp" />
<source>s</source>
<translation>ثانیه</translation>
</message>
<message>
<location filename="../src/engine/algorithms/registry.cpp" />
<source>as its script says</source>
<translation>بسته به اسکریپت</translation>
</message>
<message>
<location filename="../src/engine/algorithms/registry.cpp" />
<source>knows only the present</source>
<translation>فقط حال را می‌داند</translation>
</message>
<message>
<location filename="../src/engine/algorithms/registry.cpp" />
<source>knows the future</source>
<translation>آینده را می‌داند</translation>
</message>
<message>
<location filename="../src/engine/algorithms/registry.cpp" />
<source>Baselines</source>
<translation>روش‌های پایه</translation>
</message>
<message>
<location filename="../src/engine/algorithms/registry.cpp" />
<source>Workflow heuristics</source>
<translation>روش‌های ابتکاری گردش کار</translation>
</message>
<message>
<location filename="../src/engine/algorithms/registry.cpp" />
<source>Data and packing</source>
<translation>داده و بسته‌بندی</translation>
</message>
<message>
<location filename="../src/engine/algorithms/registry.cpp" />
<source>Leasing</source>
<translation>اجاره</translation>
</message>
<message>
<location filename="../src/engine/algorithms/registry.cpp" />
<source>Policies for services</source>
<translation>سیاست‌های سرویس‌ها</translation>
</message>
<message>
<location filename="../src/engine/algorithms/registry.cpp" />
<source>Searches</source>
<translation>جست‌وجوها</translation>
</message>
<message>
<location filename="../src/engine/algorithms/registry.cpp" />
<source>Your own</source>
<translation>روش‌های شما</translation>
</message>
<message>
<location filename="../src/engine/algorithms/round_robin.cpp" />
<source>Round robin</source>
<translation>نوبت گردشی</translation>
</message>
<message>
<location filename="../src/engine/algorithms/round_robin.cpp" />
<source>Gives the tasks to the VMs in turn, and ignores lengths and speeds. It is the default in CloudSim, and the baseline in most papers.</source>
<translation>وظیفه‌ها را بدون توجه به طول و سرعت، به‌نوبت میان ماشین‌های مجازی پخش می‌کند. پیش‌فرض CloudSim و روش پایهٔ مقایسه در بیشتر مقاله‌هاست.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/round_robin.cpp" />
<source>Random</source>
<translation>تصادفی</translation>
</message>
<message>
<location filename="../src/engine/algorithms/round_robin.cpp" />
<source>Gives each task to a random VM that is large enough for it. As a baseline, it shows how much better a real method is.</source>
<translation>به هر وظیفه، از میان ماشین‌های مجازی‌ای که در آن‌ها جا می‌شود، یکی را به‌تصادف می‌دهد. نشان می‌دهد یک روش نسبت به نداشتن روش چقدر سود دارد.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/service_policies.cpp" />
<source>Fixed threshold</source>
<translation>آستانهٔ ثابت</translation>
</message>
<message>
<location filename="../src/engine/algorithms/service_policies.cpp" />
<source>Interquartile range (IQR)</source>
<translation>دامنهٔ میان‌چارکی (IQR)</translation>
</message>
<message>
<location filename="../src/engine/algorithms/service_policies.cpp" />
<source>Median absolute deviation (MAD)</source>
<translation>میانهٔ انحراف مطلق (MAD)</translation>
</message>
<message>
<location filename="../src/engine/algorithms/service_policies.cpp" />
<source>Local regression</source>
<translation>رگرسیون محلی</translation>
</message>
<message>
<location filename="../src/engine/algorithms/service_policies.cpp" />
<source>Least RAM (quickest move)</source>
<translation>کمترین RAM (سریع‌ترین جابه‌جایی)</translation>
</message>
<message>
<location filename="../src/engine/algorithms/service_policies.cpp" />
<source>Least load</source>
<translation>کمترین بار</translation>
</message>
<message>
<location filename="../src/engine/algorithms/service_policies.cpp" />
<source>Highest correlation</source>
<translation>بیشترین همبستگی</translation>
</message>
<message>
<location filename="../src/engine/algorithms/service_policies.cpp" />
<source>Random</source>
<comment>which VM to move</comment>
<translation>تصادفی</translation>
</message>
<message>
<location filename="../src/engine/algorithms/service_policies.cpp" />
<source>No migration</source>
<translation>بدون مهاجرت</translation>
</message>
<message>
<location filename="../src/engine/algorithms/service_policies.cpp" />
<source>Leaves every VM on the host where it was first placed. It never overloads a host, and is the baseline for the energy that other policies save.</source>
<translation>هر ماشین مجازی را روی میزبان نخستش باقی می‌گذارد. هرگز به میزبانی اضافه‌بار نمی‌دهد و مبنای سنجش صرفه‌جویی انرژی سیاست‌های دیگر است.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/service_policies.cpp" />
<source>Moves VMs off the hosts that are too busy, and empties the least busy hosts so that they can sleep. It is the method of the best-known CloudSim study, and it makes many migrations.</source>
<translation>ماشین‌های مجازی را از میزبان‌های بیش از حد مشغول بیرون می‌برد و کم‌کارترین میزبان‌ها را خالی می‌کند تا بخوابند. این روشِ معروف‌ترین مطالعهٔ CloudSim است و مهاجرت‌های زیادی انجام می‌دهد.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/service_policies.cpp" />
<source>Overload detector</source>
<translation>آشکارساز اضافه‌بار</translation>
</message>
<message>
<location filename="../src/engine/algorithms/service_policies.cpp" />
<source>How the policy decides that a host is too busy.</source>
<translation>سیاست چگونه تشخیص می‌دهد که میزبانی بیش از حد مشغول است.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/service_policies.cpp" />
<source>Safety</source>
<translation>پارامتر ایمنی</translation>
</message>
<message>
<location filename="../src/engine/algorithms/service_policies.cpp" />
<source>The threshold of utilisation, or the factor of the other detectors. The usual values are 0.8 (threshold), 1.5 (IQR), 2.5 (MAD) and 1.2 (regression).</source>
<translation>آستانهٔ بهره‌وری، یا ضریب آشکارسازهای دیگر. مقدارهای معمول 0.8 (آستانه)، 1.5 برای IQR، ‏2.5 برای MAD و 1.2 (رگرسیون) هستند.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/service_policies.cpp" />
<source>the usual value</source>
<translation>مقدار معمول</translation>
</message>
<message>
<location filename="../src/engine/algorithms/service_policies.cpp" />
<source>VM to move</source>
<translation>ماشین مجازی برای جابه‌جایی</translation>
</message>
<message>
<location filename="../src/engine/algorithms/service_policies.cpp" />
<source>Which VM leaves a host that is too busy.</source>
<translation>کدام ماشین مجازی میزبانِ بیش از حد مشغول را ترک می‌کند.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/service_policies.cpp" />
<source>Forecast and pack</source>
<translation>پیش‌بینی و چیدن</translation>
</message>
<message>
<location filename="../src/engine/algorithms/service_policies.cpp" />
<source>Forecasts each VM's load from its past, and packs the most efficient hosts with room for the forecast's error. It saves energy with little overload and few migrations.</source>
<translation>بار هر ماشین مجازی را از گذشته‌اش پیش‌بینی می‌کند و کارآمدترین میزبان‌ها را، با جایی برای خطای پیش‌بینی، پر می‌کند. با اضافه‌بار و مهاجرت کم در انرژی صرفه‌جویی می‌کند.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/service_policies.cpp" />
<source>Safety margin</source>
<translation>حاشیهٔ ایمنی</translation>
</message>
<message>
<location filename="../src/engine/algorithms/service_policies.cpp" />
<source>The room that is left on a host, as a multiple of the usual error of its forecast. More gives less overload, and uses more energy.</source>
<translation>جای خالی‌ای که روی میزبان می‌ماند، به‌صورت مضربی از خطای معمول پیش‌بینی آن. مقدار بیشتر اضافه‌بار را کم و مصرف انرژی را زیاد می‌کند.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/solve_in_time.cpp" />
<source>The time limit passed before there was a schedule.</source>
<translation>پیش از آنکه زمان‌بندی‌ای به دست آید، زمان مجاز تمام شد.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/solve_in_time.cpp" />
<source>The time limit was reached before the search had a plan. This plan was made by round robin.</source>
<translation>پیش از آنکه جست‌وجو به طرحی برسد، زمان مجاز تمام شد. این طرح با نوبت گردشی ساخته شده است.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/workqueue.cpp" />
<source>Workqueue</source>
<translation>Workqueue</translation>
</message>
<message>
<location filename="../src/engine/algorithms/workqueue.cpp" />
<source>Starts any waiting task as soon as a VM has room for it. It is good for many small independent tasks, but a last task on a slow VM can delay the end.</source>
<translation>به‌محض اینکه ماشینی جا داشته باشد، هر وظیفهٔ منتظری را شروع می‌کند. برای انبوه وظیفه‌های کوچک و مستقل مناسب است، اما اگر آخرین وظیفه روی ماشینی کند بیفتد، پایان کار عقب می‌افتد.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/workqueue.cpp" />
<source>Workqueue with replication</source>
<translation>‏Workqueue با تکثیر</translation>
</message>
<message>
<location filename="../src/engine/algorithms/workqueue.cpp" />
<source>Works like Workqueue, and then copies running tasks to idle VMs. When one copy finishes, the others are cancelled. It is good for VMs of unknown speed. It saves time, but wastes some work.</source>
<translation>مانند Workqueue کار می‌کند، سپس وظیفه‌های در حال اجرا را روی ماشین‌های بیکار کپی می‌کند؛ نخستین کپی که تمام شود بقیه را لغو می‌کند. برای ماشین‌های مجازی با سرعت نامعلوم مناسب است و بهای صرفه‌جویی در زمان را با کار هدررفته می‌پردازد.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/workqueue.cpp" />
<source>Copies</source>
<translation>کپی‌ها</translation>
</message>
<message>
<location filename="../src/engine/algorithms/workqueue.cpp" />
<source>The maximum number of VMs that run the same task, including the first.</source>
<translation>بیشترین تعداد ماشین مجازی که یک وظیفه را اجرا می‌کنند، با احتساب اولی.</translation>
</message>
<message>
<location filename="../src/engine/analysis/eligibility.cpp" />
<source>%1 kinds of task on %2 VMs are too many: %3.</source>
<translation>‏%1 نوع وظیفه روی %2 ماشین مجازی بیش از حد است: %3.</translation>
</message>
<message>
<location filename="../src/engine/analysis/factors.cpp" />
<source>A budget factor needs a VM or a type that is large enough for every task.</source>
<translation>ضریب بودجه به ماشین مجازی یا نوعی نیاز دارد که برای هر وظیفه به‌اندازهٔ کافی بزرگ باشد.</translation>
</message>
<message>
<location filename="../src/engine/analysis/factors.cpp" />
<source>A budget factor needs prices, but here one VM can run all the tasks at no cost.</source>
<translation>ضریب بودجه به قیمت نیاز دارد، اما اینجا یک ماشین مجازی همهٔ وظایف را رایگان اجرا می‌کند.</translation>
</message>
<message>
<location filename="../src/engine/analysis/fleet_validator.cpp" />
<source>VM %1 does not boot once, for its boot time</source>
<translation>ماشین مجازی %1 دقیقاً یک بار و به اندازهٔ زمان راه‌اندازی‌اش راه‌اندازی نمی‌شود</translation>
</message>
<message>
<location filename="../src/engine/analysis/fleet_validator.cpp" />
<source>VM %1 does not fit its host</source>
<translation>ماشین مجازی %1 در میزبانش جا نمی‌شود</translation>
</message>
<message>
<location filename="../src/engine/analysis/fleet_validator.cpp" />
<source>VM %1 is not leased for the time that it is used</source>
<translation>ماشین مجازی %1 برای مدتی که به کار می‌رود اجاره نشده است</translation>
</message>
<message>
<location filename="../src/engine/analysis/fleet_validator.cpp" />
<source>VM %1 is leased while its type is at its limit</source>
<translation>ماشین مجازی %1 در حالی اجاره شده که نوع آن به حد مجاز رسیده است</translation>
</message>
<message>
<location filename="../src/engine/analysis/metric_validator.cpp" />
<source>its metric %1 is given as %2, but adds up to %3</source>
<translation>معیار %1 آن %2 اعلام شده، اما جمع آن %3 می‌شود</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>The time at which the last task finishes</source>
<translation>زمان پایان آخرین وظیفه</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Leases + task costs + sent data, over all VMs</source>
<translation>اجاره‌ها + هزینهٔ وظیفه‌ها + دادهٔ ارسالی، برای همهٔ ماشین‌های مجازی</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Largest VM cost</source>
<translation>بیشترین هزینهٔ ماشین</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>The largest lease + task costs + sent data of one VM</source>
<translation>بیشترین مقدارِ اجاره + هزینهٔ وظیفه‌ها + دادهٔ ارسالی در یک ماشین مجازی</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Energy</source>
<translation>انرژی</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>The power of all hosts over the whole run, times the PUE of their datacenter</source>
<translation>توان همهٔ میزبان‌ها در کل اجرا، ضرب در PUE مرکز دادهٔ آن‌ها</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>VMs that ran a task</source>
<translation>ماشین‌های مجازی‌ای که وظیفه‌ای اجرا کرده‌اند</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Core-seconds in use ÷ (cores of all VMs × makespan). A VM of a type counts only while it is leased</source>
<translation>هسته-ثانیه‌های اشغال‌شده ÷ (هسته‌های همهٔ ماشین‌های مجازی × زمان اتمام کل). ماشینی که از یک نوع است فقط در مدت اجاره حساب می‌شود</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Resource use</source>
<translation>استفاده از منابع</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Demand × duration ÷ (capacity of the used VMs × makespan), averaged over the resources that some task demands</source>
<translation>تقاضا × مدت ÷ (ظرفیت ماشین‌های به‌کاررفته × زمان اتمام کل)، میانگین روی منابعی که دست‌کم یک وظیفه آن‌ها را می‌خواهد</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Mean wait</source>
<translation>میانگین انتظار</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Start − the time when the task had arrived and its parents had finished</source>
<translation>شروع − زمانی که وظیفه رسیده و والدهایش تمام شده بودند</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Longest wait</source>
<translation>طولانی‌ترین انتظار</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>The longest wait of any task</source>
<translation>طولانی‌ترین انتظار در میان همهٔ وظیفه‌ها</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>95th percentile of the wait</source>
<translation>صدک ۹۵ انتظار</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>About 1 task in 20 waits longer than this</source>
<translation>از هر ۲۰ وظیفه حدود ۱ وظیفه بیش از این منتظر می‌ماند</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Finish − arrival</source>
<translation>پایان − ورود</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Mean response</source>
<translation>میانگین زمان پاسخ</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Mean bounded slowdown</source>
<translation>میانگین کندی کران‌دار</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>max(1, (wait + duration) ÷ max(duration, 10 s))</source>
<translation>بیشینهٔ ۱ و حاصلِ (انتظار + مدت) ÷ (بیشینهٔ مدت و ۱۰ ثانیه)</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Late tasks</source>
<translation>وظایف دیرکرده</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Tasks that finish after a deadline of their own. The deadline of the whole run is not counted here</source>
<translation>وظیفه‌هایی که پس از مهلت خودشان تمام می‌شوند. مهلت کل اجرا در اینجا شمرده نمی‌شود</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Between VMs, and to and from the client</source>
<translation>میان ماشین‌های مجازی، و به کلاینت و از آن</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Data moved</source>
<translation>دادهٔ منتقل‌شده</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>The time for all tasks on the best single VM ÷ makespan</source>
<translation>زمان اجرای ترتیبی روی بهترین ماشین ÷ زمان اتمام کل</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>(max − min) ÷ mean of the VMs' busy times</source>
<translation>(بیشینه − کمینه) ÷ میانگین زمان مشغولی ماشین‌ها</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Deployment efficiency</source>
<translation>اثربخشی استقرار</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Tasks that waited for nothing but their VM's boot ÷ all tasks</source>
<translation>وظیفه‌هایی که جز راه‌اندازی ماشینشان منتظر چیزی نبودند ÷ همهٔ وظیفه‌ها</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Requests per VM</source>
<translation>درخواست در هر ماشین</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Tasks ÷ VMs used</source>
<translation>وظیفه‌ها ÷ ماشین‌های به‌کاررفته</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Cost ÷ the lowest cost of running all tasks on one VM</source>
<translation>هزینه ÷ کمترین هزینهٔ اجرای پیاپی همهٔ وظایف روی یک ماشین مجازی</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Mean workflow response</source>
<translation>میانگین زمان پاسخ گردش کار</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>A workflow's last finish − its arrival</source>
<translation>آخرین پایان گردش کار − ورود آن</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Late workflows</source>
<translation>گردش‌های کار دیرکرده</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Workflows that finish after their own deadline</source>
<translation>گردش‌های کاری که پس از مهلت خود تمام می‌شوند</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Lost work</source>
<translation>کار ازدست‌رفته</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>The compute time of attempts that did not finish, minus the part that checkpoints saved</source>
<translation>محاسبات تلاش‌های ناتمام، منهای آنچه نقاط وارسی ذخیره کرده‌اند</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Carbon</source>
<translation>کربن</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>The energy, times the carbon intensity at the time and place where it was used</source>
<translation>انرژی، ضرب در شدت کربن در زمان و مکان مصرف آن</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Energy cost</source>
<translation>هزینهٔ انرژی</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>The energy, times the price of power at the time and place where it was used. It is not part of the cost</source>
<translation>انرژی، ضرب در قیمت برق در زمان و مکان مصرف آن. جزو هزینه نیست</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Migrations</source>
<translation>مهاجرت‌ها</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>The moves of VMs from one host to another</source>
<translation>جابه‌جایی‌های ماشین‌های مجازی از یک میزبان به میزبان دیگر</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Time overloaded</source>
<translation>زمان اضافه‌بار</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>The time for which hosts are overloaded ÷ the time for which they are on</source>
<translation>مدت اضافه‌بار میزبان‌ها ÷ مدت روشن بودن آن‌ها</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Loss by migration</source>
<translation>اتلاف ناشی از مهاجرت</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>A tenth of the demand of moving VMs ÷ all demand</source>
<translation>یک‌دهم تقاضای ماشین‌های مجازیِ در حال جابه‌جایی ÷ کل تقاضا</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Time overloaded × loss by migration</source>
<translation>زمان اضافه‌بار × اتلاف ناشی از مهاجرت</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Mean hosts on</source>
<translation>میانگین میزبان‌های روشن</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>The time for which hosts are on ÷ the length of the run</source>
<translation>مدت روشن بودن میزبان‌ها ÷ طول اجرا</translation>
</message>
<message>
<location filename="../src/engine/analysis/mishap_validator.cpp" />
<source>task %1 runs while its VM is down</source>
<translation>وظیفهٔ %1 در حالی اجرا می‌شود که ماشین مجازی‌اش از کار افتاده است</translation>
</message>
<message>
<location filename="../src/engine/analysis/mishap_validator.cpp" />
<source>task %1 is killed although its VM is up</source>
<translation>وظیفهٔ %1 قطع می‌شود، با آنکه ماشین مجازی‌اش فعال است</translation>
</message>
<message>
<location filename="../src/engine/analysis/mishap_validator.cpp" />
<source>the wrong attempts of task %1 fail</source>
<translation>تلاش‌های ناموفق وظیفهٔ %1 همان‌هایی نیستند که باید باشند</translation>
</message>
<message>
<location filename="../src/engine/analysis/mishap_validator.cpp" />
<source>VM %1 is still leased after it went down</source>
<translation>ماشین مجازی %1 پس از ازکارافتادن هنوز در اجاره است</translation>
</message>
<message>
<location filename="../src/engine/analysis/objective.cpp" />
<source>The term %1 of the objective needs a weight above 0, as in 0.5*cost.</source>
<translation>جملهٔ %1 در تابع هدف باید وزنی بزرگ‌تر از صفر داشته باشد، مانند ‎0.5*cost.</translation>
</message>
<message>
<location filename="../src/engine/analysis/objective.cpp" />
<source>Resource use and time</source>
<translation>استفاده از منابع و زمان</translation>
</message>
<message>
<location filename="../src/engine/analysis/objective.cpp" />
<source>Unknown objective %1. The objectives are: %2.</source>
<translation>تابع هدف %1 ناشناخته است. تابع‌های هدف عبارت‌اند از: %2.</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>Tasks finished</source>
<translation>وظیفه‌های پایان‌یافته</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>Tasks waiting</source>
<translation>وظیفه‌های منتظر</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>Hosts on</source>
<translation>میزبان‌های روشن</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>Overloaded</source>
<translation>دارای اضافه‌بار</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>Power</source>
<translation>توان</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>Computing</source>
<translation>محاسبه</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>Receiving input (stage-in)</source>
<translation>در حال دریافت ورودی</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>Sending output (stage-out)</source>
<translation>در حال ارسال خروجی</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>Busy</source>
<translation>مشغول</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>Lease</source>
<comment>the part of the cost that is rent</comment>
<translation>اجاره‌بها</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>Task costs</source>
<translation>هزینهٔ وظیفه‌ها</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>Sent data</source>
<translation>دادهٔ ارسالی</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>Fetched</source>
<translation>واکشی‌شده</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>Local</source>
<translation>محلی</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>Busy (s)</source>
<translation>مشغولی (ثانیه)</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>Load per VM</source>
<translation>بار هر ماشین</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>No task takes any time.</source>
<translation>هیچ وظیفه‌ای زمان نمی‌برد.</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>Cost per VM</source>
<translation>هزینهٔ هر ماشین</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>Nothing that was used has a price.</source>
<translation>هیچ‌یک از منابع به‌کاررفته قیمت ندارد.</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>Cores in use (%)</source>
<translation>هسته‌های اشغال‌شده (٪)</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>Queue length</source>
<translation>طول صف</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>No task had to wait.</source>
<translation>هیچ وظیفه‌ای منتظر نماند.</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>Power (W)</source>
<translation>توان (وات)</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>No host that was used has a power model.</source>
<translation>توان هیچ‌یک از میزبان‌های به‌کاررفته تعیین نشده است.</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>Task phases</source>
<translation>مرحله‌های وظیفه</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>Data read (MB)</source>
<translation>دادهٔ خوانده‌شده (MB)</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>No task reads a dataset or its parents' data.</source>
<translation>هیچ وظیفه‌ای مجموعه‌داده یا دادهٔ والدهایش را نمی‌خواند.</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>VMs leased</source>
<translation>ماشین‌های مجازی اجاره‌شده</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>No VM was leased on demand.</source>
<translation>هیچ ماشین مجازی‌ای برحسب تقاضا اجاره نشد.</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>Migrations so far</source>
<translation>مهاجرت‌ها تا این لحظه</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>No VM was moved.</source>
<translation>هیچ ماشین مجازی‌ای جابه‌جا نشد.</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>Unknown chart %1. The charts are: %2.</source>
<translation>نمودار %1 ناشناخته است. نمودارها عبارت‌اند از: %2.</translation>
</message>
<message>
<location filename="../src/engine/analysis/service_validator.cpp" />
<source>VM %1 starts on a host that it may not use</source>
<translation>ماشین مجازی %1 روی میزبانی شروع می‌کند که اجازهٔ استفاده از آن را ندارد</translation>
</message>
<message>
<location filename="../src/engine/analysis/service_validator.cpp" />
<source>VM %1 starts on a host that has no room for it</source>
<translation>ماشین مجازی %1 روی میزبانی شروع می‌کند که برایش جا ندارد</translation>
</message>
<message>
<location filename="../src/engine/analysis/service_validator.cpp" />
<source>VM %1 moves at %2 s, which is not the start of a load step</source>
<translation>ماشین مجازی %1 در ثانیهٔ %2 جابه‌جا می‌شود، که آغاز یک گام بار نیست</translation>
</message>
<message>
<location filename="../src/engine/analysis/service_validator.cpp" />
<source>VM %1 moves at %2 s, after its load has ended</source>
<translation>ماشین مجازی %1 در ثانیهٔ %2، پس از پایان بارش، جابه‌جا می‌شود</translation>
</message>
<message>
<location filename="../src/engine/analysis/service_validator.cpp" />
<source>VM %1 moves at %2 s, while it is still moving</source>
<translation>ماشین مجازی %1 در ثانیهٔ %2 جابه‌جا می‌شود، در حالی که هنوز در حال جابه‌جایی است</translation>
</message>
<message>
<location filename="../src/engine/analysis/service_validator.cpp" />
<source>the move of VM %1 at %2 s does not lead from its host to another</source>
<translation>جابه‌جایی ماشین مجازی %1 در ثانیهٔ %2 از میزبان خودش به میزبانی دیگر نیست</translation>
</message>
<message>
<location filename="../src/engine/analysis/service_validator.cpp" />
<source>the move of VM %1 at %2 s does not take the time that its RAM needs</source>
<translation>جابه‌جایی ماشین مجازی %1 در ثانیهٔ %2 به اندازه‌ای که RAM آن لازم دارد طول نمی‌کشد</translation>
</message>
<message>
<location filename="../src/engine/analysis/service_validator.cpp" />
<source>VM %1 moves at %2 s to a host that cannot take it</source>
<translation>ماشین مجازی %1 در ثانیهٔ %2 به میزبانی می‌رود که نمی‌تواند آن را بپذیرد</translation>
</message>
<message>
<location filename="../src/engine/analysis/units.h" />
<source>J</source>
<translation>ژول</translation>
</message>
<message>
<location filename="../src/engine/analysis/units.h" />
<source>g</source>
<translation>گرم</translation>
</message>
<message>
<location filename="../src/engine/analysis/units.h" />
<source>MB</source>
<translation>MB</translation>
</message>
<message>
<location filename="../src/engine/analysis/validator.cpp" />
<source>it does not have every task once</source>
<translation>هر وظیفه دقیقاً یک بار در آن نیامده است</translation>
</message>
<message>
<location filename="../src/engine/analysis/validator.cpp" />
<source>a copy of task %1 does not end when the task finishes</source>
<translation>یک کپی از وظیفهٔ %1 با پایان وظیفه تمام نمی‌شود</translation>
</message>
<message>
<location filename="../src/engine/analysis/validator.cpp" />
<source>it has checkpoints, and the scenario has none</source>
<translation>نقطهٔ وارسی دارد، اما سناریو ندارد</translation>
</message>
<message>
<location filename="../src/engine/analysis/validator.cpp" />
<source>the checkpoints of task %1 are wrong</source>
<translation>نقاط وارسی وظیفهٔ %1 نادرست‌اند</translation>
</message>
<message>
<location filename="../src/engine/analysis/validator.cpp" />
<source>task %1 computes for the wrong time</source>
<translation>مدت محاسبهٔ وظیفهٔ %1 نادرست است</translation>
</message>
<message>
<location filename="../src/engine/analysis/validator.cpp" />
<source>a transfer of task %1 takes the wrong time</source>
<translation>مدت یکی از انتقال‌های وظیفهٔ %1 نادرست است</translation>
</message>
<message>
<location filename="../src/engine/analysis/validator.cpp" />
<source>task %1 fetches a dataset that its VM has fetched already</source>
<translation>وظیفهٔ %1 مجموعه‌داده‌ای را واکشی می‌کند که ماشینش پیش‌تر واکشی کرده است</translation>
</message>
<message>
<location filename="../src/engine/analysis/validator.cpp" />
<source>task %1 starts before its data is there</source>
<translation>وظیفهٔ %1 پیش از رسیدن داده‌اش شروع می‌شود</translation>
</message>
<message>
<location filename="../src/engine/analysis/validator.cpp" />
<source>task %1 fetches a dataset from a VM that does not hold it</source>
<translation>وظیفهٔ %1 مجموعه‌داده‌ای را از ماشینی واکشی می‌کند که آن را ندارد</translation>
</message>
<message>
<location filename="../src/engine/analysis/validator.cpp" />
<source>task %1 is not on a VM that it may run on</source>
<translation>وظیفهٔ %1 روی ماشین مجازی مجاز خود نیست</translation>
</message>
<message>
<location filename="../src/engine/analysis/validator.cpp" />
<source>the phases of task %1 are out of order</source>
<translation>ترتیب مرحله‌های وظیفهٔ %1 نادرست است</translation>
</message>
<message>
<location filename="../src/engine/analysis/validator.cpp" />
<source>task %1 starts before it arrives</source>
<translation>وظیفهٔ %1 پیش از ورودش شروع می‌شود</translation>
</message>
<message>
<location filename="../src/engine/analysis/validator.cpp" />
<source>task %1 starts before its VM is up</source>
<translation>وظیفهٔ %1 پیش از آماده شدن ماشین مجازی‌اش شروع می‌شود</translation>
</message>
<message>
<location filename="../src/engine/analysis/validator.cpp" />
<source>task %1 starts before a parent has finished</source>
<translation>وظیفهٔ %1 پیش از پایان یکی از والدهایش شروع می‌شود</translation>
</message>
<message>
<location filename="../src/engine/analysis/validator.cpp" />
<source>task %1 computes without its dataset</source>
<translation>وظیفهٔ %1 بدون مجموعه‌داده‌اش محاسبه می‌کند</translation>
</message>
<message>
<location filename="../src/engine/analysis/validator.cpp" />
<source>the stage-in of task %1 takes the wrong time</source>
<translation>مدت دریافت ورودی وظیفهٔ %1 نادرست است</translation>
</message>
<message>
<location filename="../src/engine/analysis/validator.cpp" />
<source>the stage-out of task %1 takes the wrong time</source>
<translation>مدت ارسال خروجی وظیفهٔ %1 نادرست است</translation>
</message>
<message>
<location filename="../src/engine/analysis/validator.cpp" />
<source>task %1 overfills its VM</source>
<translation>وظیفهٔ %1 از ظرفیت ماشین مجازی‌اش فراتر می‌رود</translation>
</message>
<message>
<location filename="../src/engine/base/parameters.cpp" />
<source>The number of plans in each generation.</source>
<translation>تعداد طرح‌های هر نسل.</translation>
</message>
<message>
<location filename="../src/engine/base/parameters.cpp" />
<source>it keeps a number for each task on each VM: %1</source>
<translation>برای هر وظیفه روی هر ماشین مجازی یک عدد نگه می‌دارد: %1</translation>
</message>
<message>
<location filename="../src/engine/base/parameters.cpp" />
<source>it keeps a number for each task on each VM, and %1 tasks on %2 VMs pass the limit of %3</source>
<translation>برای هر وظیفه روی هر ماشین مجازی یک عدد نگه می‌دارد و %1 وظیفه روی %2 ماشین از حد مجاز %3 بیشتر است</translation>
</message>
<message>
<location filename="../src/engine/capacity/pool_simulation.cpp" />
<source>The load of %1 servers is past the simulation's limit of %2.</source>
<translation>باری معادل %1 سرور از حد مجاز شبیه‌سازی، %2، بیشتر است.</translation>
</message>
<message>
<location filename="../src/engine/capacity/pool_simulation.cpp" />
<source>Class %1 is too rare to simulate: %2 requests are needed to get 1000 of this class.</source>
<translation>کلاس %1 برای شبیه‌سازی بیش از حد نادر است: برای ۱۰۰۰ بار دیدن آن %2 درخواست لازم است.</translation>
</message>
<message>
<location filename="../src/engine/capacity/pool_simulation.cpp" />
<source>Class %1: with these service times, no number of servers answers a fraction %2 of the requests within %3 s. The highest possible fraction is %4.</source>
<translation>کلاس %1: با این زمان‌های خدمت، هیچ تعداد سروری سهم %2 را ظرف %3 ثانیه پاسخ نمی‌دهد. بهترین مقدار دست‌یافتنی %4 است.</translation>
</message>
<message>
<location filename="../src/engine/capacity/service_law.cpp" />
<source>The scenario is past the limit of %1 tasks.</source>
<translation>سناریو از حد مجاز %1 وظیفه بیشتر است.</translation>
</message>
<message>
<location filename="../src/engine/capacity/service_law.cpp" />
<source>Task %1 has no valid run time to draw service times from.</source>
<translation>وظیفهٔ %1 زمان اجرای معتبری برای نمونه‌گیری زمان خدمت ندارد.</translation>
</message>
<message>
<location filename="../src/engine/capacity/service_law.cpp" />
<source>Service times are to come from the scenario's tasks, and it has none with a run time. Import a trace first.</source>
<translation>زمان‌های خدمت باید از وظیفه‌های سناریو گرفته شوند، اما هیچ وظیفه‌ای زمان اجرا ندارد. ابتدا یک لاگ درون‌ریزی کنید.</translation>
</message>
<message>
<location filename="../src/engine/capacity/sizing.cpp" />
<source>%1, %2: %3.</source>
<translation>‏%1، %2: %3.</translation>
</message>
<message>
<location filename="../src/engine/capacity/sizing.cpp" />
<source>Class %1</source>
<translation>کلاس %1</translation>
</message>
<message>
<location filename="../src/engine/capacity/sizing.cpp" />
<source>%1: no number of servers answers a fraction %2 of the requests within %3 s, because the service time alone is too often longer. The highest possible fraction is %4.</source>
<translation>‏%1: هیچ تعداد سروری سهم %2 را ظرف %3 ثانیه پاسخ نمی‌دهد. خودِ خدمت در موارد زیادی بیش از این طول می‌کشد: بهترین مقدار دست‌یافتنی %4 است.</translation>
</message>
<message>
<location filename="../src/engine/capacity/sizing.cpp" />
<source>To reach %1, the target time x must be about %2 s or more.</source>
<translation>برای %1، مقدار x باید حدود %2 ثانیه یا بیشتر باشد.</translation>
</message>
<message>
<location filename="../src/engine/capacity/sizing.cpp" />
<source>Row %1 of the angles</source>
<translation>سطر %1 زاویه‌ها</translation>
</message>
<message>
<location filename="../src/engine/capacity/sizing.cpp" />
<source>%1: it must end above its beginning of %2.</source>
<translation>‏%1: پایان آن باید از آغازش، %2، بزرگ‌تر باشد.</translation>
</message>
<message>
<location filename="../src/engine/capacity/sizing.cpp" />
<source>The capacity plan needs at least one class.</source>
<translation>طرح ظرفیت دست‌کم یک کلاس لازم دارد.</translation>
</message>
<message>
<location filename="../src/engine/capacity/sizing.cpp" />
<source>Class %1, rate: an arrival rate of %2 at a service rate of %3 brings the load to %4 servers, past the limit of %5.</source>
<translation>کلاس %1، نرخ: نرخ ورود %2 با نرخ خدمت %3 بار را به %4 سرور می‌رساند که از حد مجاز %5 بیشتر است.</translation>
</message>
<message>
<location filename="../src/engine/commands/checked_input.cpp" />
<source>%1 has services, and this kind of file holds only tasks. Write a scenario (.cloudloom).</source>
<translation>‏%1 سرویس دارد و این نوع پرونده فقط وظیفه نگه می‌دارد. یک سناریو بنویسید (‎.cloudloom).</translation>
</message>
<message>
<location filename="../src/engine/commands/consent.cpp" />
<source>Start the commands that the file names for the algorithm external. They get all your rights.</source>
<translation>فرمان‌هایی را که پرونده برای الگوریتم external نام برده است اجرا می‌کند. آن‌ها همهٔ دسترسی‌های شما را خواهند داشت.</translation>
</message>
<message>
<location filename="../src/engine/commands/consent.cpp" />
<source>The file asks to start this command: %1
If you trust it, add --allow-commands.</source>
<translation>پرونده می‌خواهد این فرمان اجرا شود: %1
اگر به آن اعتماد دارید، ‎--allow-commands را بیفزایید.</translation>
</message>
<message>
<location filename="../src/engine/commands/consent.cpp" />
<source>The file asks to start this command on the script %2, which it carries: %1
If you trust both, add --allow-commands.</source>
<translation>پرونده می‌خواهد این فرمان روی اسکریپت %2، که همراه آن است، اجرا شود: %1
اگر به هر دو اعتماد دارید، ‎--allow-commands را بیفزایید.</translation>
</message>
<message>
<location filename="../src/engine/commands/experiment_options.cpp" />
<source>--set: nothing in the experiment takes %1. Its parameters are: %2.</source>
<translation>گزینهٔ ‎--set: هیچ بخشی از آزمایش %1 را نمی‌پذیرد. پارامترهای آن عبارت‌اند از: %2.</translation>
</message>
<message>
<location filename="../src/engine/commands/experiment_options.cpp" />
<source>none</source>
<translation>ندارد</translation>
</message>
<message>
<location filename="../src/engine/commands/experiment_options.cpp" />
<source>--sweep: %1 is not of the form SETTING=VALUE,VALUE.</source>
<translation>گزینهٔ ‎--sweep: مقدار %1 به شکل SETTING=VALUE,VALUE نیست.</translation>
</message>
<message>
<location filename="../src/engine/commands/experiment_options.cpp" />
<source>What is compared: value (the objective's), gapPercent, planSeconds, successRate, hypervolume, igd, or a metric such as cost.</source>
<translation>آنچه مقایسه می‌شود: value (مقدار تابع هدف)، gapPercent، planSeconds، successRate، hypervolume، igd یا معیاری مانند cost.</translation>
</message>
<message>
<location filename="../src/engine/commands/experiment_options.cpp" />
<source>The algorithms to compare.</source>
<translation>الگوریتم‌هایی که مقایسه می‌شوند.</translation>
</message>
<message>
<location filename="../src/engine/commands/experiment_options.cpp" />
<source>The number of runs of each random method on each scenario (30). With random uncertainty, every method runs this many times.</source>
<translation>تعداد اجرای هر روش تصادفی روی هر سناریو (30)، و همهٔ روش‌ها در عدم قطعیت تصادفی.</translation>
</message>
<message>
<location filename="../src/engine/commands/experiment_options.cpp" />
<source>The number of plans that every search may evaluate (20000).</source>
<translation>تعداد طرح‌هایی که هر جست‌وجو می‌تواند ارزیابی کند (20000).</translation>
</message>
<message>
<location filename="../src/engine/commands/experiment_options.cpp" />
<source>A parameter of one algorithm or generator, or of all that have it. It may be repeated.</source>
<translation>پارامتری از یک الگوریتم یا مولد، یا از همهٔ آن‌هایی که آن را دارند. قابل تکرار است.</translation>
</message>
<message>
<location filename="../src/engine/commands/experiment_options.cpp" />
<source>Tries each value of tasks, vms, clusters, deadline-factor, budget-factor, instance, variation, mean-time-between, checkpoint-interval or ID.NAME. It may be repeated.</source>
<translation>هر مقدار از tasks، vms، clusters، deadline-factor، budget-factor، instance، variation، mean-time-between، checkpoint-interval یا ID.NAME را می‌آزماید. می‌توان آن را تکرار کرد.</translation>
</message>
<message>
<location filename="../src/engine/commands/experiment_options.cpp" />
<source>As for the subcommand run (makespan).</source>
<translation>مانند زیرفرمان run (پیش‌فرض makespan).</translation>
</message>
<message>
<location filename="../src/engine/commands/experiment_options.cpp" />
<source>The deadline for the makespan. A search tries to meet it before it improves the objective.</source>
<translation>مهلت زمان اتمام کل. جست‌وجو پیش از بهبود تابع هدف می‌کوشد آن را رعایت کند.</translation>
</message>
<message>
<location filename="../src/engine/commands/experiment_options.cpp" />
<source>The budget for the cost. A search tries to meet it before it improves the objective.</source>
<translation>بودجهٔ هزینه. جست‌وجو پیش از بهبود تابع هدف می‌کوشد آن را رعایت کند.</translation>
</message>
<message>
<location filename="../src/engine/commands/experiment_options.cpp" />
<source>How data moves along edges. Dispatchers can only pull it, so by default planners also pull it when they are compared with dispatchers.</source>
<translation>به‌طور پیش‌فرض، طرح‌ریزها در برابر توزیع‌کننده‌ها، که فقط کششی عمل می‌کنند، دادهٔ یال‌ها را می‌کشند.</translation>
</message>
<message>
<location filename="../src/engine/commands/experiment_options.cpp" />
<source>Read the files that the experiment file names outside its own folder.</source>
<translation>فایل‌هایی را که فایل آزمایش بیرون از پوشهٔ خود نام می‌برد بخوان.</translation>
</message>
<message>
<location filename="../src/engine/commands/experiment_options.cpp" />
<source>%1 is an experiment file, which can only be the first INPUT.</source>
<translation>‏%1 پروندهٔ آزمایش است و فقط می‌تواند نخستین INPUT باشد.</translation>
</message>
<message>
<location filename="../src/engine/commands/experiment_options.cpp" />
<source>--algorithms is required, unless the first INPUT is an experiment file.</source>
<translation>گزینهٔ ‎--algorithms لازم است، مگر آنکه نخستین INPUT پروندهٔ آزمایش باشد.</translation>
</message>
<message>
<location filename="../src/engine/commands/generator_options.cpp" />
<source>Without one, the generators and their parameters are listed.</source>
<translation>اگر داده نشود، مولدها و پارامترهایشان فهرست می‌شوند.</translation>
</message>
<message>
<location filename="../src/engine/commands/generator_options.cpp" />
<source>For the generator stream: the files of which it makes copies.</source>
<translation>برای مولد stream: پرونده‌هایی که از آن‌ها کپی می‌سازد.</translation>
</message>
<message>
<location filename="../src/engine/commands/generator_options.cpp" />
<source>A parameter of the generator.</source>
<translation>پارامتری از مولد.</translation>
</message>
<message>
<location filename="../src/engine/commands/generator_options.cpp" />
<source>The same seed gives the same file (1).</source>
<translation>بذر یکسان، پروندهٔ یکسان می‌دهد (1).</translation>
</message>
<message>
<location filename="../src/engine/commands/generator_options.cpp" />
<source>A file or a platform preset that gives all that is not generated.</source>
<translation>پرونده یا پیش‌تنظیم بستری که هر چه تولید نمی‌شود از آن گرفته می‌شود.</translation>
</message>
<message>
<location filename="../src/engine/commands/input_options.cpp" />
<source>%1: %2 is neither a file nor a preset. The presets are: %3.</source>
<translation>‏%1: %2 نه پرونده است و نه پیش‌تنظیم. پیش‌تنظیم‌ها عبارت‌اند از: %3.</translation>
</message>
<message>
<location filename="../src/engine/commands/input_options.cpp" />
<source>Take the platform from this scenario, or from a preset: %1.</source>
<translation>بستر را از این سناریو یا از یک پیش‌تنظیم می‌گیرد: %1.</translation>
</message>
<message>
<location filename="../src/engine/commands/input_options.cpp" />
<source>The format of the file. By default it is detected from the content.</source>
<translation>قالب، اگر نباید از روی محتوا تشخیص داده شود.</translation>
</message>
<message>
<location filename="../src/engine/commands/input_options.cpp" />
<source>Keep the first N tasks.</source>
<translation>نخستین N وظیفه را نگه می‌دارد.</translation>
</message>
<message>
<location filename="../src/engine/commands/input_options.cpp" />
<source>Keep the arrival times, or set them all to 0.</source>
<translation>زمان‌های ورود را نگه می‌دارد، یا همه را صفر می‌کند.</translation>
</message>
<message>
<location filename="../src/engine/commands/input_options.cpp" />
<source>With fold, each task gets one core, and its length is multiplied by its number of cores.</source>
<translation>حالت fold به هر وظیفه یک هسته و طولی برابر با طول × تعداد هسته می‌دهد.</translation>
</message>
<message>
<location filename="../src/engine/commands/input_options.cpp" />
<source>The speed at which run times become lengths (1000).</source>
<translation>سرعتی که زمان‌های اجرا با آن به طول تبدیل می‌شوند (1000).</translation>
</message>
<message>
<location filename="../src/engine/commands/input_options.cpp" />
<source>The number of machines, for a matrix that does not state it.</source>
<translation>تعداد ماشین‌های ماتریسی که آن را ذکر نکرده است.</translation>
</message>
<message>
<location filename="../src/engine/commands/input_options.cpp" />
<source>SWF: turn preceding jobs into edges.</source>
<translation>در SWF: کارهای پیش‌نیاز را به یال تبدیل می‌کند.</translation>
</message>
<message>
<location filename="../src/engine/commands/input_options.cpp" />
<source>Workflows: use the file's core counts, not one core a task.</source>
<translation>در گردش کار: به‌جای یک هسته برای هر وظیفه، تعداد هسته‌های پرونده را به کار می‌برد.</translation>
</message>
<message>
<location filename="../src/engine/commands/input_options.cpp" />
<source>WfFormat up to 1.3: the unit of the file sizes.</source>
<translation>WfFormat تا 1.3: واحد اندازهٔ فایل‌ها.</translation>
</message>
<message>
<location filename="../src/engine/commands/input_options.cpp" />
<source>Task tables: what a column holds, as in runtime=Duration:min. HEADER may be the column's number. It may be repeated.</source>
<translation>جدول وظیفه‌ها: محتوای یک ستون، مانند runtime=Duration:min. به جای HEADER می‌توان شمارهٔ ستون را داد. قابل تکرار است.</translation>
</message>
<message>
<location filename="../src/engine/commands/input_options.cpp" />
<source>Load tables: the unit of the loads.</source>
<translation>جدول‌های بار: واحد بارها.</translation>
</message>
<message>
<location filename="../src/engine/commands/input_options.cpp" />
<source>Load tables: the length of a step, if not that of the file.</source>
<translation>جدول‌های بار: طول یک گام، اگر همان طول گام پرونده نباشد.</translation>
</message>
<message>
<location filename="../src/engine/commands/input_options.cpp" />
<source>The file to read from an archive that holds several.</source>
<translation>فایلی که باید از یک بایگانی چندفایلی خوانده شود.</translation>
</message>
<message>
<location filename="../src/engine/commands/input_options.cpp" />
<source>A scenario, or any file that can be imported.</source>
<translation>یک سناریو، یا هر پروندهٔ قابل درون‌ریزی.</translation>
</message>
<message>
<location filename="../src/engine/commands/run_options.cpp" />
<source>Give %1 or %2, and not both.</source>
<translation>یا %1 را بدهید یا %2 را، نه هر دو.</translation>
</message>
<message>
<location filename="../src/engine/commands/run_options.cpp" />
<source>One of %1, or a sum such as makespan+20*cost.</source>
<translation>یکی از %1، یا مجموعی مانند makespan+20*cost.</translation>
</message>
<message>
<location filename="../src/engine/commands/run_options.cpp" />
<source>The deadline, as a multiple of the critical path on the fastest VMs.</source>
<translation>مهلت، به‌صورت مضربی از مسیر بحرانی روی سریع‌ترین ماشین‌های مجازی.</translation>
</message>
<message>
<location filename="../src/engine/commands/run_options.cpp" />
<source>The budget, as a multiple of the least cost of all tasks on one VM.</source>
<translation>بودجه، به‌صورت مضربی از کمترین هزینهٔ همهٔ وظایف روی یک ماشین مجازی.</translation>
</message>
<message>
<location filename="../src/engine/commands/run_options.cpp" />
<source>Threads for a search (all cores). The result does not depend on it.</source>
<translation>تعداد نخ‌های جست‌وجو (همهٔ هسته‌ها). نتیجه به آن بستگی ندارد.</translation>
</message>
<message>
<location filename="../src/engine/commands/run_options.cpp" />
<source>One of those that "cloudloom algorithms" lists.</source>
<translation>یکی از آن‌هایی که «cloudloom algorithms» فهرست می‌کند.</translation>
</message>
<message>
<location filename="../src/engine/commands/run_options.cpp" />
<source>A parameter of the algorithm. It may be repeated.</source>
<translation>پارامتری از الگوریتم. قابل تکرار است.</translation>
</message>
<message>
<location filename="../src/engine/commands/run_options.cpp" />
<source>The maximum number of plans that a search may evaluate.</source>
<translation>بیشترین تعداد طرحی که جست‌وجو می‌تواند ارزیابی کند.</translation>
</message>
<message>
<location filename="../src/engine/commands/run_options.cpp" />
<source>The maximum time, in seconds, for a search or a script.</source>
<translation>بیشترین زمان مجاز جست‌وجو یا اسکریپت، به ثانیه.</translation>
</message>
<message>
<location filename="../src/engine/commands/run_options.cpp" />
<source>What a plan does when a VM goes down: move its tasks (the default), or wait.</source>
<translation>کار طرح هنگام از کار افتادن ماشین مجازی: جابه‌جایی وظایف (move، پیش‌فرض) یا انتظار (wait).</translation>
</message>
<message>
<location filename="../src/engine/commands/run_options.cpp" />
<source>Plan once, and simulate the plan N times with different random values.</source>
<translation>یک بار طرح می‌ریزد و N نمونهٔ تصادفی از عدم قطعیت را شبیه‌سازی می‌کند.</translation>
</message>
<message>
<location filename="../src/engine/commands/signal_options.cpp" />
<source>the scenario has no datacenter. Take a platform with hosts (--platform).</source>
<translation>سناریو مرکز داده ندارد. بستری دارای میزبان بگیرید (‎--platform).</translation>
</message>
<message>
<location filename="../src/engine/commands/signal_options.cpp" />
<source>there is no datacenter %1. The datacenters are: %2.</source>
<translation>مرکز دادهٔ %1 وجود ندارد. مراکز داده این‌ها هستند: %2.</translation>
</message>
<message>
<location filename="../src/engine/commands/signal_options.cpp" />
<source>A table of times and carbon intensities, for one datacenter or for all. It may be repeated.</source>
<translation>جدولی از زمان‌ها و شدت‌های کربن، برای یک مرکز داده یا همه. می‌توان آن را تکرار کرد.</translation>
</message>
<message>
<location filename="../src/engine/commands/signal_options.cpp" />
<source>The same for the price of power.</source>
<translation>همان، برای قیمت برق.</translation>
</message>
<message>
<location filename="../src/engine/commands/signal_options.cpp" />
<source>Where time 0 lies in those files, such as "2022-07-01 06:00" (their first row).</source>
<translation>جای زمان 0 در آن پرونده‌ها، مانند ‎"2022-07-01 06:00"‎ (نخستین سطر آن‌ها).</translation>
</message>
<message>
<location filename="../src/engine/commands/signal_options.cpp" />
<source>Their column of time, carbon or price, as in price=Spot:/MWh. It may be repeated.</source>
<translation>ستون time، carbon یا price در آن‌ها، مانند price=Spot:/MWh. می‌توان آن را تکرار کرد.</translation>
</message>
<message>
<location filename="../src/engine/commands/signal_options.cpp" />
<source>%1 needs --carbon or --power-price.</source>
<translation>‏%1 به ‎--carbon یا ‎--power-price نیاز دارد.</translation>
</message>
<message>
<location filename="../src/engine/commands/signal_options.cpp" />
<source>Time 0 is %1 in one signal and %2 in another. To align them, give a date with a zone (--signal-start).</source>
<translation>زمان 0 در یک سیگنال %1 و در دیگری %2 است. برای هم‌تراز کردن آن‌ها، تاریخی با منطقهٔ زمانی بدهید (‎--signal-start).</translation>
</message>
<message>
<location filename="../src/engine/comparison/amounts.h" />
<source>days</source>
<translation>روز</translation>
</message>
<message>
<location filename="../src/engine/comparison/amounts.h" />
<source>h</source>
<translation>ساعت</translation>
</message>
<message>
<location filename="../src/engine/comparison/amounts.h" />
<source>%1</source>
<translation>%1</translation>
</message>
<message>
<location filename="../src/engine/comparison/amounts.h" />
<source>%1 (s)</source>
<translation>‏%1 (ثانیه)</translation>
</message>
<message>
<location filename="../src/engine/comparison/amounts.h" />
<source>%1 (J)</source>
<translation>‏%1 (ژول)</translation>
</message>
<message>
<location filename="../src/engine/comparison/amounts.h" />
<source>%1 (g)</source>
<translation>‏%1 (گرم)</translation>
</message>
<message>
<location filename="../src/engine/comparison/amounts.h" />
<source>%1 (MB)</source>
<translation>%1 (MB)</translation>
</message>
<message>
<location filename="../src/engine/comparison/amounts.h" />
<source>%1 (%)</source>
<translation>%1 (٪)</translation>
</message>
<message>
<location filename="../src/engine/comparison/amounts.h" />
<source>%1, %2</source>
<translation>%1، %2</translation>
</message>
<message>
<location filename="../src/engine/comparison/comparison.cpp" />
<source>Knows the future</source>
<translation>آینده را می‌داند</translation>
</message>
<message>
<location filename="../src/engine/comparison/comparison.cpp" />
<source>Tasks rejected</source>
<translation>وظیفه‌های ردشده</translation>
</message>
<message>
<location filename="../src/engine/comparison/comparison.cpp" />
<source>Planning time (s)</source>
<translation>زمان طرح‌ریزی (ثانیه)</translation>
</message>
<message>
<location filename="../src/engine/comparison/comparison.cpp" />
<source>no</source>
<translation>خیر</translation>
</message>
<message>
<location filename="../src/engine/comparison/comparison.cpp" />
<source>yes</source>
<translation>بله</translation>
</message>
<message>
<location filename="../src/engine/comparison/comparison.cpp" />
<source>%1 (%2)</source>
<translation>%1 (%2)</translation>
</message>
<message>
<location filename="../src/engine/comparison/comparison.cpp" />
<source>Its 95th percentile</source>
<translation>صدک ۹۵ آن</translation>
</message>
<message>
<location filename="../src/engine/comparison/comparison.cpp" />
<source>Meets the constraints (%)</source>
<translation>رعایت قیدها (٪)</translation>
</message>
<message>
<location filename="../src/engine/comparison/comparison.cpp" />
<source>Meets the constraints</source>
<translation>قیدها را رعایت می‌کند</translation>
</message>
<message>
<location filename="../src/engine/comparison/comparison.cpp" />
<source>Over the constraints by (%)</source>
<translation>میزان عبور از قیدها (٪)</translation>
</message>
<message>
<location filename="../src/engine/comparison/comparison.cpp" />
<source>Gap to the optimum (%)</source>
<translation>شکاف تا بهینه (٪)</translation>
</message>
<message>
<location filename="../src/engine/comparison/comparison.cpp" />
<source>Gap to the bound (%)</source>
<translation>شکاف تا کران (٪)</translation>
</message>
<message>
<location filename="../src/engine/comparison/comparison.cpp" />
<source>deadline %1</source>
<translation>مهلت %1</translation>
</message>
<message>
<location filename="../src/engine/comparison/comparison.cpp" />
<source>budget %1</source>
<translation>بودجهٔ %1</translation>
</message>
<message>
<location filename="../src/engine/comparison/comparison.cpp" />
<source>all pull their edge data</source>
<translation>دادهٔ یال‌ها برای همه کششی</translation>
</message>
<message>
<location filename="../src/engine/comparison/comparison.cpp" />
<source>Metric</source>
<translation>معیار</translation>
</message>
<message>
<location filename="../src/engine/comparison/comparison.cpp" />
<source>A star marks a run that misses the deadline or the budget. Such a run is never in bold.</source>
<translation>ستاره اجرایی را نشان می‌دهد که مهلت یا بودجه را رعایت نمی‌کند. چنین اجرایی هرگز پررنگ نمی‌شود.</translation>
</message>
<message>
<location filename="../src/engine/comparison/comparison.cpp" />
<source>The best of each row is in bold.</source>
<translation>بهترین مقدار هر سطر پررنگ است.</translation>
</message>
<message>
<location filename="../src/engine/comparison/comparison.cpp" />
<source>The metrics are means over the replications.</source>
<translation>معیارها میانگین تکرارها هستند.</translation>
</message>
<message>
<location filename="../src/engine/comparison/comparison.cpp" />
<source>An algorithm that knows the future sees the stated run times and later arrivals, but not the random values.</source>
<translation>الگوریتمی که آینده را می‌داند زمان‌های اعلام‌شده و ورودهای بعدی را می‌بیند، اما نمونه‌ها را نه.</translation>
</message>
<message>
<location filename="../src/engine/comparison/comparison.cpp" />
<source>An algorithm that knows the future sees true run times and later arrivals.</source>
<translation>الگوریتمی که آینده را می‌داند، زمان‌های واقعی اجرا و ورودهای بعدی را می‌بیند.</translation>
</message>
<message>
<location filename="../src/engine/comparison/comparison.cpp" />
<source>The lower bound holds only for runs that never overload a host.</source>
<translation>کران پایین فقط برای اجراهایی برقرار است که هرگز به میزبانی اضافه‌بار نمی‌دهند.</translation>
</message>
<message>
<location filename="../src/engine/comparison/cost_curve.cpp" />
<source>Services have no deadline, so there is no curve of cost against deadline.</source>
<translation>سرویس‌ها مهلت ندارند، پس منحنی هزینه برحسب مهلت وجود ندارد.</translation>
</message>
<message>
<location filename="../src/engine/comparison/cost_curve.cpp" />
<source>Give the first deadline, since no lower bound above 0 is known.</source>
<translation>نخستین مهلت را بدهید، چون کران پایینی بزرگ‌تر از ۰ معلوم نیست.</translation>
</message>
<message>
<location filename="../src/engine/comparison/cost_curve.cpp" />
<source>The last deadline must be later than the first, which is %1 s.</source>
<translation>آخرین مهلت باید دیرتر از نخستین مهلت، یعنی %1 ثانیه، باشد.</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>%1 less sequential work</source>
<translation>%1 کار پشت‌سرهم کمتر</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>%1 more sequential work</source>
<translation>%1 کار پشت‌سرهم بیشتر</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>%1 less lost to slow or shared VMs</source>
<translation>%1 اتلاف کمتر در ماشین‌های مجازی کند یا اشتراکی</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>%1 more lost to slow or shared VMs</source>
<translation>%1 اتلاف بیشتر در ماشین‌های مجازی کند یا اشتراکی</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>%1 less computing</source>
<translation>%1 محاسبهٔ کمتر</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>%1 more computing</source>
<translation>%1 محاسبهٔ بیشتر</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>%1 less on transfers</source>
<translation>%1 کمتر برای انتقال</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>%1 more on transfers</source>
<translation>%1 بیشتر برای انتقال</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>%1 less waiting</source>
<translation>%1 انتظار کمتر</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>%1 more waiting</source>
<translation>%1 انتظار بیشتر</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>It pays %1 in all, against %2 for %3.</source>
<translation>در مجموع %1 می‌پردازد، در برابر %2 برای %3.</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>VMs that it uses: %1, against %2.</source>
<translation>ماشین‌های مجازی به‌کاررفته: %1، در برابر %2.</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>It ends after %1, against %2 for %3.</source>
<translation>پس از %1 تمام می‌شود، در برابر %2 برای %3.</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>It uses %1 of energy, against %2 for %3.</source>
<translation>مصرف انرژی آن %1 است، در برابر %2 برای %3.</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>The mean carbon intensity of its power is %1 g/kWh, against %2 g/kWh.</source>
<translation>میانگین شدت کربن برق آن %1 گرم بر کیلووات‌ساعت است، در برابر %2 گرم بر کیلووات‌ساعت.</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>Hosts that run its tasks: %1, against %2.</source>
<translation>میزبان‌هایی که وظیفه‌هایش را اجرا می‌کنند: %1، در برابر %2.</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>It uses %1 of its VMs' resources, against %2.</source>
<translation>%1 از منابع ماشین‌های مجازی‌اش را به کار می‌گیرد، در برابر %2.</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>Its tasks wait %1 on average, against %2 for %3.</source>
<translation>وظیفه‌های آن به‌طور میانگین %1 منتظر می‌مانند، در برابر %2 برای %3.</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>On average, it keeps %1 hosts on, against %2 for %3.</source>
<translation>به‌طور میانگین %1 میزبان را روشن نگه می‌دارد، در برابر %2 برای %3.</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>It emits %1 of carbon, against %2 for %3.</source>
<translation>انتشار کربن آن %1 است، در برابر %2 برای %3.</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>Its energy costs %1, against %2 for %3.</source>
<translation>هزینهٔ انرژی آن %1 است، در برابر %2 برای %3.</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>It gives the fastest VMs %1 of the work, against %2.</source>
<translation>%1 از کار را به سریع‌ترین ماشین‌های مجازی می‌دهد، در برابر %2.</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>The chain of tasks that sets its makespan is %1 shorter than that of %2: %3.</source>
<translation>زنجیرهٔ وظیفه‌هایی که زمان اتمام کل آن را تعیین می‌کند %1 کوتاه‌تر از زنجیرهٔ %2 است: %3.</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>Its cores are idle for %1 of the time, against %2.</source>
<translation>هسته‌هایش %1 از زمان بیکارند، در برابر %2.</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>On average, a task ends %1 sooner than with %2: %3.</source>
<translation>به‌طور میانگین هر وظیفه %1 زودتر از %2 تمام می‌شود: %3.</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>It starts %1 of the tasks before a task that arrived earlier, against %2.</source>
<translation>%1 از وظیفه‌ها را پیش از وظیفه‌ای که زودتر رسیده آغاز می‌کند، در برابر %2.</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>%1 less for leases</source>
<translation>%1 کمتر برای اجاره‌ها</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>%1 more for leases</source>
<translation>%1 بیشتر برای اجاره‌ها</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>%1 less in task costs</source>
<translation>%1 کمتر در هزینهٔ وظیفه‌ها</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>%1 more in task costs</source>
<translation>%1 بیشتر در هزینهٔ وظیفه‌ها</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>It pays %1 less than %2: %3.</source>
<translation>%1 کمتر از %2 می‌پردازد: %3.</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>It gains most in this term: %1.</source>
<translation>بیشترین برتری‌اش در این جمله است: %1.</translation>
</message>
<message>
<location filename="../src/engine/comparison/replicated.cpp" />
<source>The deadline of %1 is met in %2 of the replications.</source>
<translation>مهلت %1 در %2 از تکرارها رعایت می‌شود.</translation>
</message>
<message>
<location filename="../src/engine/comparison/replicated.cpp" />
<source>The budget of %1 is met in %2 of the replications.</source>
<translation>بودجهٔ %1 در %2 از تکرارها رعایت می‌شود.</translation>
</message>
<message>
<location filename="../src/engine/comparison/replicated.cpp" />
<source>The interval is Student's 95% interval of the mean.</source>
<translation>این بازه، بازهٔ ۹۵٪ استیودنت برای میانگین است.</translation>
</message>
<message>
<location filename="../src/engine/comparison/replicated.cpp" />
<source>%1 on %2: %3 replications, seed %4</source>
<translation>‏%1 روی %2: %3 تکرار، بذر %4</translation>
</message>
<message>
<location filename="../src/engine/comparison/replicated.cpp" />
<source>95% from</source>
<translation>۹۵٪ از</translation>
</message>
<message>
<location filename="../src/engine/comparison/replicated.cpp" />
<source>95% to</source>
<translation>۹۵٪ تا</translation>
</message>
<message>
<location filename="../src/engine/comparison/replicated.cpp" />
<source>Replications</source>
<translation>تکرارها</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>Tasks rejected: %1 of %2.</source>
<translation>وظیفه‌های ردشده: %1 از %2.</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>On-demand VMs that a plan cannot use, since the hosts have no room for all at once: %1.</source>
<translation>ماشین‌های مجازی برحسب تقاضا که طرح نمی‌تواند به کار ببرد، چون میزبان‌ها برای همه هم‌زمان جا ندارند: %1.</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>Tasks that end after their own deadline: %1.</source>
<translation>وظیفه‌هایی که پس از مهلت خودشان تمام می‌شوند: %1.</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>Workflows that end after their own deadline: %1.</source>
<translation>گردش‌های کاری که پس از مهلت خود تمام می‌شوند: %1.</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>The tasks of a VM that goes down wait for it.</source>
<translation>وظایف ماشینی که از کار می‌افتد منتظرش می‌مانند.</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>The run was stopped before its end.</source>
<translation>اجرا پیش از پایان متوقف شد.</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>The run failed.</source>
<translation>اجرا ناموفق بود.</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>There is no single winner, although %1 uses the least energy.</source>
<translation>برندهٔ یگانه‌ای وجود ندارد، هرچند %1 کمترین انرژی را مصرف می‌کند.</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>There is no single winner, although %1 has the best value (%2: %3).</source>
<translation>برندهٔ یگانه‌ای وجود ندارد، هرچند %1 بهترین مقدار را دارد (%2: %3).</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>%1, as the mean of %2 replications</source>
<translation>‏%1، میانگین %2 تکرار</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>Tied for first place: %1. %2: %3.</source>
<translation>به‌طور مشترک اول: %1. %2: %3.</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>%1 wins. %2: %3.</source>
<translation>برنده: %1. %2: %3.</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>%1 wins. %2: %3, against %4 for %5.</source>
<translation>برنده: %1. %2: %3، در برابر %4 برای %5.</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>%1 wins. %2: %3, which is %4 more than the %5 of %6.</source>
<translation>برنده: %1. %2: %3، یعنی %4 بیشتر از %5 برای %6.</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>%1 wins. %2: %3, which is %4 less than the %5 of %6.</source>
<translation>برنده: %1. %2: %3، یعنی %4 کمتر از %5 برای %6.</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>This result comes from one random sample, with seed %1. Use replications for a more reliable result.</source>
<translation>این بر یک نمونه از عدم قطعیت با بذر %1 استوار است. تکرارها بیشتر نشان می‌دهند.</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>It beats %1 in %2 of the replications and loses in %3, which is significant (Wilcoxon, paired, %4).</source>
<translation>در %2 نمونه از %1 می‌برد و در %3 نمونه می‌بازد، که معنادار است (ویلکاکسون، زوجی، %4).</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>It beats %1 in %2 of the replications and loses in %3, which does not confirm its lead (Wilcoxon, paired, %4).</source>
<translation>در %2 نمونه از %1 می‌برد و در %3 نمونه می‌بازد، که برتری‌اش را تأیید نمی‌کند (ویلکاکسون، زوجی، %4).</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>The 95% intervals of the two means do not overlap.</source>
<translation>بازه‌های ۹۵٪ دو میانگین هم‌پوشانی ندارند.</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>The 95% intervals of the two means overlap, so the lead could be due to chance.</source>
<translation>بازه‌های ۹۵٪ دو میانگین هم‌پوشانی دارند، پس برتری شاید تصادفی باشد.</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>Replications that meet the constraints: %1.</source>
<translation>تکرارهایی که قیدها را رعایت می‌کنند: %1.</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>%1 (by %2)</source>
<translation>%1 (به اندازهٔ %2)</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>All runs meet the constraints.</source>
<translation>همهٔ اجراها قیدها را رعایت می‌کنند.</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>These runs miss the constraints: %1.</source>
<translation>این اجراها قیدها را رعایت نمی‌کنند: %1.</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>These runs meet the constraints: %1. These miss them: %2.</source>
<translation>این اجراها قیدها را رعایت می‌کنند: %1. این‌ها رعایت نمی‌کنند: %2.</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>No run gave a schedule.</source>
<translation>هیچ اجرایی زمان‌بندی نداد.</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>No winner: these runs did not finish the same tasks.</source>
<translation>برنده‌ای نیست: این اجراها وظیفه‌های یکسانی را تمام نکرده‌اند.</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>No winner: these runs are of different scenarios.</source>
<translation>برنده‌ای نیست: این اجراها از سناریوهای متفاوت‌اند.</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>No winner: these runs had different deadlines or budgets.</source>
<translation>برنده‌ای نیست: مهلت یا بودجهٔ این اجراها متفاوت بوده است.</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>No winner: these runs have different objectives.</source>
<translation>برنده‌ای نیست: تابع هدف این اجراها متفاوت است.</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>No winner: these runs had different seeds, and so got different random values.</source>
<translation>برنده‌ای نیست: این اجراها بذرهای متفاوت و در نتیجه نمونه‌های متفاوتی از عدم قطعیت داشتند.</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>No winner: %1 is ahead, but only some of these runs could send edge data in advance. In a race, all algorithms follow the same rule.</source>
<translation>برنده‌ای نیست: %1 جلوتر است، اما فقط برخی از این اجراها می‌توانستند دادهٔ یال‌ها را از پیش بفرستند. مسابقه همه را به یک قاعده ملزم می‌کند.</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>No winner: only %1 gave a schedule.</source>
<translation>برنده‌ای نیست: فقط %1 زمان‌بندی داد.</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>No winner: no run meets the constraints.</source>
<translation>برنده‌ای نیست: هیچ اجرایی قیدها را رعایت نمی‌کند.</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>The comparison is not fair: edge data was sent in advance for %1, but fetched at the start of each task for %2.</source>
<translation>شرایط برابر نیست: دادهٔ یال‌ها برای %1 از پیش فرستاده شد، اما برای %2 در آغاز هر وظیفه دریافت شد.</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>The searches had different limits on their evaluations or time.</source>
<translation>حد ارزیابی‌ها یا زمان جست‌وجوها یکسان نبود.</translation>
</message>
<message>
<location filename="../src/engine/dispatch/agent_view.cpp" />
<source>Visible tasks</source>
<translation>وظیفه‌های دیدنی</translation>
</message>
<message>
<location filename="../src/engine/dispatch/agent_view.cpp" />
<source>The agent sees this many tasks from the front of the queue.</source>
<translation>عامل این تعداد وظیفه را از ابتدای صف می‌بیند.</translation>
</message>
<message>
<location filename="../src/engine/dispatch/agent_view.cpp" />
<source>%1 visible tasks and %2 VMs are past the limit of %3 actions. Choose a smaller window.</source>
<translation>‏%1 وظیفهٔ دیدنی و %2 ماشین مجازی از حد %3 کنش بیشتر می‌شود. پنجرهٔ کوچک‌تری انتخاب کنید.</translation>
</message>
<message>
<location filename="../src/engine/dispatch/agent_view.cpp" />
<source>There is no such action. There are %1 actions.</source>
<translation>چنین کنشی وجود ندارد. تعداد کنش‌ها %1 است.</translation>
</message>
<message>
<location filename="../src/engine/dispatch/agent_view.cpp" />
<source>This action is not allowed now. Choose one that the action mask allows.</source>
<translation>این کنش اکنون مجاز نیست. کنشی انتخاب کنید که ماسک کنش‌ها اجازه می‌دهد.</translation>
</message>
<message>
<location filename="../src/engine/dispatch/beliefs.cpp" />
<source>The algorithm asked about a task that is not ready yet.</source>
<translation>الگوریتم دربارهٔ وظیفه‌ای پرسید که هنوز آماده نیست.</translation>
</message>
<message numerus="yes">
<location filename="../src/engine/experiment/case_builder.cpp" />
<source>its tasks have run times or costs for %n {VM|VMs}, so it cannot grow to %1.</source>
<translation>
<numerusform>وظیفه‌هایش برای %n ماشین مجازی زمان اجرا یا هزینه دارند، پس نمی‌تواند به %1 برسد.</numerusform>
</translation>
</message>
<message>
<location filename="../src/engine/experiment/case_builder.cpp" />
<source>it has only VM types, and the algorithm chooses how many VMs to lease. So the number of VMs cannot be swept.</source>
<translation>فقط انواع ماشین مجازی دارد و الگوریتم تعداد ماشین‌های اجاره‌ای را برمی‌گزیند. پس پویش روی تعداد ماشین‌های مجازی ممکن نیست.</translation>
</message>
<message>
<location filename="../src/engine/experiment/case_builder.cpp" />
<source>the sweep asks for %1 clusters, and it has only %2.</source>
<translation>پویش %1 خوشه می‌خواهد، اما فقط %2 خوشه دارد.</translation>
</message>
<message>
<location filename="../src/engine/experiment/case_builder.cpp" />
<source>its run times are exponential, and their variation is always 1. Choose another distribution to sweep it.</source>
<translation>زمان‌های اجرای آن نمایی‌اند و ضریب تغییراتشان همیشه ۱ است. برای پویش، توزیع دیگری برگزینید.</translation>
</message>
<message>
<location filename="../src/engine/experiment/case_builder.cpp" />
<source>it has no random failures, so the time between them cannot be swept. Add a failure to its uncertainty.</source>
<translation>خرابی تصادفی ندارد، پس زمان بین خرابی‌ها پویش‌پذیر نیست. یک خرابی به عدم قطعیت آن بیفزایید.</translation>
</message>
<message>
<location filename="../src/engine/experiment/case_builder.cpp" />
<source>nothing in it can fail, and its checkpoints take no time. So their interval would change nothing.</source>
<translation>چیزی در آن خراب نمی‌شود و نقاط وارسی‌اش زمان نمی‌برند. پس فاصلهٔ آن‌ها اثری ندارد.</translation>
</message>
<message>
<location filename="../src/engine/experiment/case_builder.cpp" />
<source>the sweep asks for %1 tasks, and it has only %2.</source>
<translation>پویش %1 وظیفه می‌خواهد، اما فقط %2 وظیفه دارد.</translation>
</message>
<message>
<location filename="../src/engine/experiment/case_builder.cpp" />
<source>the first %1 tasks of a workflow are not a smaller workflow, so its tasks cannot be swept. Add a file for each size, or sweep a generator such as montage or layered.</source>
<translation>‏%1 وظیفهٔ نخستِ یک گردش کار، گردش کاری کوچک‌تر نیست؛ پس نمی‌توان تعداد وظیفه‌های آن را پویش کرد. برای هر اندازه یک فایل بیفزایید، یا مولدی مانند montage یا layered را پویش کنید.</translation>
</message>
<message>
<location filename="../src/engine/experiment/design.cpp" />
<source>There are two sweeps over %1.</source>
<translation>دو پویش روی %1 وجود دارد.</translation>
</message>
<message>
<location filename="../src/engine/experiment/design.cpp" />
<source>The sweep over %1 is for tasks, and this experiment is on services.</source>
<translation>پویش %1 برای وظیفه‌هاست و این آزمایش روی سرویس‌هاست.</translation>
</message>
<message>
<location filename="../src/engine/experiment/design.cpp" />
<source>The sweep over %1 applies to no scenario and no algorithm of the experiment.</source>
<translation>پویش %1 بر هیچ سناریو یا الگوریتمی از آزمایش اعمال نمی‌شود.</translation>
</message>
<message>
<location filename="../src/engine/experiment/design.cpp" />
<source>With the sweeps, the algorithms are past the limit of %1.</source>
<translation>با احتساب پویش‌ها، تعداد الگوریتم‌ها از حد مجاز %1 بیشتر است.</translation>
</message>
<message>
<location filename="../src/engine/experiment/design.cpp" />
<source>%1 is there twice with the same parameters.</source>
<translation>‏%1 دو بار با پارامترهای یکسان آمده است.</translation>
</message>
<message>
<location filename="../src/engine/experiment/design.cpp" />
<source>%1 has neither a source nor a generator.</source>
<translation>‏%1 نه منبع دارد و نه مولد.</translation>
</message>
<message>
<location filename="../src/engine/experiment/design.cpp" />
<source>With the sweeps, the scenarios are past the limit of %1.</source>
<translation>با احتساب پویش‌ها، تعداد سناریوها از حد مجاز %1 بیشتر است.</translation>
</message>
<message>
<location filename="../src/engine/experiment/design.cpp" />
<source>The experiment has no scenario.</source>
<translation>آزمایش هیچ سناریویی ندارد.</translation>
</message>
<message>
<location filename="../src/engine/experiment/design.cpp" />
<source>The experiment has no algorithm.</source>
<translation>آزمایش هیچ الگوریتمی ندارد.</translation>
</message>
<message>
<location filename="../src/engine/experiment/design.cpp" />
<source>Give only one of these: a deadline, a deadline factor, or a sweep over that factor.</source>
<translation>فقط یکی از این‌ها را بدهید: مهلت، ضریب مهلت یا پویش روی آن ضریب.</translation>
</message>
<message>
<location filename="../src/engine/experiment/design.cpp" />
<source>Give only one of these: a budget, a budget factor, or a sweep over that factor.</source>
<translation>فقط یکی از این‌ها را بدهید: بودجه، ضریب بودجه یا پویش روی آن ضریب.</translation>
</message>
<message>
<location filename="../src/engine/experiment/design.cpp" />
<source>%1 runs are past the limit of %2.</source>
<translation>‏%1 اجرا از حد مجاز %2 بیشتر است.</translation>
</message>
<message numerus="yes">
<location filename="../src/engine/experiment/execution.cpp" />
<source>%1 of %n {run|runs}</source>
<translation>
<numerusform>%1 از %n اجرا</numerusform>
</translation>
</message>
<message>
<location filename="../src/engine/experiment/execution.cpp" />
<source>%1 min</source>
<translation>‏%1 دقیقه</translation>
</message>
<message>
<location filename="../src/engine/experiment/execution.cpp" />
<source>%1 h</source>
<translation>‏%1 ساعت</translation>
</message>
<message numerus="yes">
<location filename="../src/engine/experiment/execution.cpp" />
<source>%1 of %n {run|runs}, about %2 left</source>
<translation>
<numerusform>%1 از %n اجرا، حدود %2 مانده است</numerusform>
</translation>
</message>
<message>
<location filename="../src/engine/experiment/experiment.cpp" />
<source>When a VM goes down</source>
<translation>وقتی ماشین مجازی از کار می‌افتد</translation>
</message>
<message>
<location filename="../src/engine/experiment/experiment.cpp" />
<source>What a plan does with the unfinished tasks of that VM. A dispatcher always puts them back in its queue.</source>
<translation>کاری که طرح با وظایف ناتمام آن ماشین می‌کند. توزیع‌کننده همیشه آن‌ها را در صفش پس می‌گیرد.</translation>
</message>
<message>
<location filename="../src/engine/experiment/experiment.cpp" />
<source>Budget factor</source>
<translation>ضریب بودجه</translation>
</message>
<message>
<location filename="../src/engine/experiment/experiment.cpp" />
<source>Seeds</source>
<translation>بذرها</translation>
</message>
<message>
<location filename="../src/engine/experiment/experiment.cpp" />
<source>The number of runs of each random method on each scenario. A deterministic method runs once, unless the scenario has random uncertainty.</source>
<translation>تعداد اجرای هر روش تصادفی روی هر سناریو. روش قطعی یک بار اجرا می‌شود، مگر آنکه سناریو عدم قطعیت تصادفی داشته باشد.</translation>
</message>
<message>
<location filename="../src/engine/experiment/experiment.cpp" />
<source>The number of plans that a search may evaluate in one run. It is the same for all searches.</source>
<translation>تعداد طرح‌هایی که جست‌وجو در هر اجرا می‌تواند ارزیابی کند. برای همهٔ جست‌وجوها یکسان است.</translation>
</message>
<message>
<location filename="../src/engine/experiment/experiment.cpp" />
<source>Pull if that is fairer</source>
<translation>کششی، اگر منصفانه‌تر است</translation>
</message>
<message>
<location filename="../src/engine/experiment/experiment.cpp" />
<source>As each scenario says</source>
<translation>طبق هر سناریو</translation>
</message>
<message>
<location filename="../src/engine/experiment/experiment.cpp" />
<source>Pull for all</source>
<translation>کششی برای همه</translation>
</message>
<message>
<location filename="../src/engine/experiment/experiment.cpp" />
<source>Planners push</source>
<translation>طرح‌ریزها رانشی</translation>
</message>
<message>
<location filename="../src/engine/experiment/experiment.cpp" />
<source>Dispatchers can only pull data. For a fair comparison with dispatchers, the planners must pull it too.</source>
<translation>توزیع‌کننده‌ها فقط کششی عمل می‌کنند. پس هر جا طرح‌ریزها در برابر آن‌ها باشند، گزینهٔ منصفانه طرح‌ریزها را هم کششی می‌کند.</translation>
</message>
<message>
<location filename="../src/engine/experiment/experiment.cpp" />
<source>Measures</source>
<translation>سنجه‌ها</translation>
</message>
<message>
<location filename="../src/engine/experiment/experiment_reader.cpp" />
<source>expected an object in braces, not %1</source>
<translation>شیئی درون آکولاد انتظار می‌رفت، نه %1</translation>
</message>
<message>
<location filename="../src/engine/experiment/experiment_reader.cpp" />
<source>unknown key %1. The keys are: %2</source>
<translation>کلید %1 ناشناخته است. کلیدها عبارت‌اند از: %2</translation>
</message>
<message>
<location filename="../src/engine/experiment/experiment_reader.cpp" />
<source>%1: expected a list in brackets, not %2</source>
<translation>‏%1: فهرستی درون کروشه انتظار می‌رفت، نه %2</translation>
</message>
<message>
<location filename="../src/engine/experiment/experiment_reader.cpp" />
<source>%1, entry %2</source>
<translation>‏%1، مدخل %2</translation>
</message>
<message>
<location filename="../src/engine/experiment/experiment_reader.cpp" />
<source>the text of its script is missing</source>
<translation>متن اسکریپت آن نیست</translation>
</message>
<message>
<location filename="../src/engine/experiment/experiment_reader.cpp" />
<source>it asks to read files that are outside its own folder, are hidden, or are not Lua scripts: %1. Their content would be stored with the runs. If you trust it, add --allow-files.</source>
<translation>می‌خواهد فایل‌هایی را بخواند که بیرون از پوشهٔ خودش یا پنهان هستند، یا اسکریپت Lua نیستند: %1. محتوای آن‌ها همراه اجراها ذخیره می‌شود. اگر به آن اعتماد دارید، --allow-files را بیفزایید.</translation>
</message>
<message>
<location filename="../src/engine/experiment/experiment_reader.cpp" />
<source>an experiment needs "format": "%1"</source>
<translation>آزمایش باید ‎"format": "%1"‎ داشته باشد</translation>
</message>
<message>
<location filename="../src/engine/experiment/experiment_reader.cpp" />
<source>it is an experiment of version %1, and this Cloudloom reads up to version %2. Please update Cloudloom</source>
<translation>این آزمایش از نسخهٔ %1 است و این Cloudloom تا نسخهٔ %2 را می‌خواند. لطفاً Cloudloom را به‌روز کنید</translation>
</message>
<message>
<location filename="../src/engine/experiment/experiment_reader.cpp" />
<source>an experiment needs "version": %1</source>
<translation>آزمایش باید ‎"version": %1‎ داشته باشد</translation>
</message>
<message>
<location filename="../src/engine/experiment/experiment_writer.cpp" />
<source>The folder %1 cannot be made: %2.</source>
<translation>ساختن پوشهٔ %1 ممکن نیست: %2.</translation>
</message>
<message>
<location filename="../src/engine/experiment/kind_of_work.cpp" />
<source>Some scenarios have tasks and others have services, so %1 does not go with those before it. Make an experiment for each kind.</source>
<translation>برخی سناریوها وظیفه دارند و برخی سرویس، پس %1 با سناریوهای پیش از خود سازگار نیست. برای هر نوع یک آزمایش بسازید.</translation>
</message>
<message>
<location filename="../src/engine/experiment/kind_of_work.cpp" />
<source>Some algorithms schedule tasks and others move services, so %1 cannot be compared with those before it.</source>
<translation>برخی الگوریتم‌ها وظیفه‌ها را زمان‌بندی می‌کنند و برخی سرویس‌ها را جابه‌جا می‌کنند، پس %1 را نمی‌توان با الگوریتم‌های پیش از آن مقایسه کرد.</translation>
</message>
<message>
<location filename="../src/engine/experiment/kind_of_work.cpp" />
<source>An experiment on services cannot have a deadline or a budget, because no policy changes the length of the run or the cost of the VMs.</source>
<translation>آزمایش روی سرویس‌ها نمی‌تواند مهلت یا بودجه داشته باشد، چون هیچ سیاستی طول اجرا یا هزینهٔ ماشین‌های مجازی را تغییر نمی‌دهد.</translation>
</message>
<message>
<location filename="../src/engine/experiment/measures.cpp" />
<source>The measure %1 is for tasks, and these runs are on services.</source>
<translation>سنجهٔ %1 برای وظیفه‌هاست و این اجراها روی سرویس‌ها هستند.</translation>
</message>
<message>
<location filename="../src/engine/experiment/measures.cpp" />
<source>The measure %1 is for services, and these runs are on tasks.</source>
<translation>سنجهٔ %1 برای سرویس‌هاست و این اجراها روی وظیفه‌ها هستند.</translation>
</message>
<message>
<location filename="../src/engine/experiment/measures.cpp" />
<source>The measure %1 needs an experiment with a Pareto search, such as nsga2.</source>
<translation>معیار %1 به آزمایشی با جست‌وجوی پارتو، مانند nsga2، نیاز دارد.</translation>
</message>
<message>
<location filename="../src/engine/experiment/measures.cpp" />
<source>The measure %1 needs runs with a deadline or a budget.</source>
<translation>سنجهٔ %1 به اجراهایی با مهلت یا بودجه نیاز دارد.</translation>
</message>
<message>
<location filename="../src/engine/experiment/measures.cpp" />
<source>Gap to the lower bound</source>
<translation>شکاف تا کران پایین</translation>
</message>
<message>
<location filename="../src/engine/experiment/measures.cpp" />
<source>Planning time</source>
<translation>زمان طرح‌ریزی</translation>
</message>
<message>
<location filename="../src/engine/experiment/measures.cpp" />
<source>Inverted generational distance</source>
<translation>فاصلهٔ نسلی معکوس</translation>
</message>
<message>
<location filename="../src/engine/experiment/measures.cpp" />
<source>Unknown measure %1. The measures are: %2.</source>
<translation>سنجهٔ %1 ناشناخته است. سنجه‌ها عبارت‌اند از: %2.</translation>
</message>
<message>
<location filename="../src/engine/experiment/records.cpp" />
<source>%1 is not a database of runs, or is damaged.</source>
<translation>‏%1 پایگاه دادهٔ اجراها نیست، یا آسیب دیده است.</translation>
</message>
<message>
<location filename="../src/engine/experiment/results.cpp" />
<source>Failed runs of %1, which are left out: %2. The first, on %3: %4</source>
<translation>اجراهای ناموفق %1 که کنار گذاشته شدند: %2. نخستین آن‌ها، روی %3: %4</translation>
</message>
<message>
<location filename="../src/engine/experiment/results.cpp" />
<source>The experiment is incomplete: %1 of its %2 runs are here.</source>
<translation>آزمایش ناقص است: %1 اجرا از %2 اجرای آن موجود است.</translation>
</message>
<message>
<location filename="../src/engine/experiment/results.cpp" />
<source>No run has a value of this measure: %1.</source>
<translation>هیچ اجرایی برای این سنجه مقداری ندارد: %1.</translation>
</message>
<message>
<location filename="../src/engine/experiment/results.cpp" />
<source>All runs</source>
<translation>همهٔ اجراها</translation>
</message>
<message>
<location filename="../src/engine/experiment/results.cpp" />
<source>%1 has no experiment %2. Its last is %3.</source>
<translation>در %1 آزمایش %2 وجود ندارد. آخرین آزمایش آن %3 است.</translation>
</message>
<message>
<location filename="../src/engine/experiment/scenarios.cpp" />
<source>with it, the scenarios together are past the limit of %1 tasks.</source>
<translation>با آن، مجموع سناریوها از حد مجاز %1 وظیفه بیشتر می‌شود.</translation>
</message>
<message>
<location filename="../src/engine/experiment/scenarios.cpp" />
<source>This experiment first ran with version %1 of Cloudloom. This is version %2, so its results may differ.</source>
<translation>این آزمایش نخست با نسخهٔ %1 از Cloudloom اجرا شده است. این نسخهٔ %2 است، پس شاید نتایج فرق کند.</translation>
</message>
<message>
<location filename="../src/engine/experiment/scenarios.cpp" />
<source>These algorithms are left out, because they schedule tasks and the scenarios have services: %1.</source>
<translation>این الگوریتم‌ها کنار گذاشته شدند، زیرا وظیفه‌ها را زمان‌بندی می‌کنند و سناریوها سرویس دارند: %1.</translation>
</message>
<message>
<location filename="../src/engine/experiment/scenarios.cpp" />
<source>These policies are left out, because they move services and the scenarios have tasks: %1.</source>
<translation>این سیاست‌ها کنار گذاشته شدند، زیرا سرویس‌ها را جابه‌جا می‌کنند و سناریوها وظیفه دارند: %1.</translation>
</message>
<message>
<location filename="../src/engine/experiment/scenarios.cpp" />
<source>with it, the scenarios together are past the limit of %1 load values.</source>
<translation>با آن، سناریوها روی هم از حد مجاز %1 مقدار بار می‌گذرند.</translation>
</message>
<message>
<location filename="../src/engine/experiment/scenarios.cpp" />
<source>its generated platform replaces the services, so none is left.</source>
<translation>بستر تولیدشدهٔ آن جای سرویس‌ها را می‌گیرد، پس سرویسی نمی‌ماند.</translation>
</message>
<message>
<location filename="../src/engine/experiment/scenarios.cpp" />
<source>It is the same scenario as %1, so the tests across scenarios count it twice.</source>
<translation>این همان سناریوی %1 است، پس آزمون‌های میان سناریوها آن را دو بار می‌شمارند.</translation>
</message>
<message>
<location filename="../src/engine/experiment/scenarios.cpp" />
<source>%1: tasks that fit no VM and are rejected: %2 of %3.</source>
<translation>‏%1: وظیفه‌هایی که در هیچ ماشین مجازی جا نمی‌شوند و رد شده‌اند: %2 از %3.</translation>
</message>
<message>
<location filename="../src/engine/experiment/scenarios.cpp" />
<source>All algorithms pull the data of edges, as dispatchers must.</source>
<translation>همهٔ الگوریتم‌ها دادهٔ یال‌ها را می‌کشند، همان‌طور که توزیع‌کننده‌ها ناچارند.</translation>
</message>
<message>
<location filename="../src/engine/experiment/scenarios.cpp" />
<source>Dispatchers pull edge data while planners push it, which favours the planners. For a fair comparison, set the experiment's edge data to pull (--edge-data pull).</source>
<translation>دادهٔ یال‌ها در توزیع‌کننده‌ها کششی و در طرح‌ریزها رانشی منتقل می‌شود، که به سود طرح‌ریزهاست. برای مقایسهٔ منصفانه، دادهٔ یال‌های آزمایش را کششی کنید (‎--edge-data pull).</translation>
</message>
<message>
<location filename="../src/engine/experiment/stored_samples.cpp" />
<source>Runs without a value, which are left out: %1.</source>
<translation>اجراهای بدون مقدار که کنار گذاشته شدند: %1.</translation>
</message>
<message>
<location filename="../src/engine/experiment/stored_samples.cpp" />
<source>Some of these runs maximise their objective and others minimise it, so their values cannot be ranked together. Choose a metric as the measure.</source>
<translation>برخی از این اجراها تابع هدف را بیشینه و برخی کمینه می‌کنند، پس نمی‌توان مقدارهایشان را با هم رتبه‌بندی کرد. یک معیار را به‌عنوان سنجه انتخاب کنید.</translation>
</message>
<message>
<location filename="../src/engine/experiment/stored_samples.cpp" />
<source>Of a run with replications, only the first counts here.</source>
<translation>از اجرای دارای تکرار، اینجا فقط تکرار اول حساب می‌شود.</translation>
</message>
<message>
<location filename="../src/engine/experiment/stored_samples.cpp" />
<source>The runs were made by different versions of Cloudloom: %1.</source>
<translation>اجراها با نسخه‌های متفاوتی از Cloudloom انجام شده‌اند: %1.</translation>
</message>
<message>
<location filename="../src/engine/experiment/stored_samples.cpp" />
<source>%1 holds no finished run.</source>
<translation>در %1 هیچ اجرای پایان‌یافته‌ای نیست.</translation>
</message>
<message>
<location filename="../src/engine/experiment/stored_samples.cpp" />
<source>Runs that gave no finished schedule, which are left out: %1.</source>
<translation>اجراهایی که زمان‌بندی کاملی ندادند و کنار گذاشته شدند: %1.</translation>
</message>
<message>
<location filename="../src/engine/experiment/stored_samples.cpp" />
<source>The database holds %1 experiments, which are taken together. --experiment N takes one.</source>
<translation>پایگاه داده %1 آزمایش دارد که با هم در نظر گرفته می‌شوند. با ‎--experiment N یکی انتخاب می‌شود.</translation>
</message>
<message>
<location filename="../src/engine/experiment/sweeps.cpp" />
<source>Generates this many tasks, or keeps this many from the start of the list.</source>
<translation>این تعداد وظیفه تولید می‌کند، یا همین تعداد از نخستین وظیفه‌ها را نگه می‌دارد.</translation>
</message>
<message>
<location filename="../src/engine/experiment/sweeps.cpp" />
<source>Generates this many VMs, keeps this many from the start of the list, or repeats the VMs.</source>
<translation>این تعداد ماشین مجازی تولید می‌کند، همین تعداد از نخستین ماشین‌ها را نگه می‌دارد، یا آن‌ها را تکرار می‌کند.</translation>
</message>
<message>
<location filename="../src/engine/experiment/sweeps.cpp" />
<source>Clusters</source>
<translation>خوشه‌ها</translation>
</message>
<message>
<location filename="../src/engine/experiment/sweeps.cpp" />
<source>Keeps the VMs of this many clusters from the start of the list.</source>
<translation>ماشین‌های مجازی این تعداد از نخستین خوشه‌ها را نگه می‌دارد.</translation>
</message>
<message>
<location filename="../src/engine/experiment/sweeps.cpp" />
<source>Generator seed</source>
<translation>بذر مولد</translation>
</message>
<message>
<location filename="../src/engine/experiment/sweeps.cpp" />
<source>Each seed gives another instance of a generated scenario.</source>
<translation>هر بذر نمونهٔ دیگری از سناریوی تولیدشده می‌دهد.</translation>
</message>
<message>
<location filename="../src/engine/experiment/sweeps.cpp" />
<source>Variation of run times</source>
<translation>ضریب تغییرات زمان‌های اجرا</translation>
</message>
<message>
<location filename="../src/engine/experiment/sweeps.cpp" />
<source>The standard deviation of the true run time, divided by the stated run time.</source>
<translation>انحراف معیار زمان واقعی اجرا، تقسیم بر زمان اعلام‌شده.</translation>
</message>
<message>
<location filename="../src/engine/experiment/sweeps.cpp" />
<source>Mean time between failures</source>
<translation>میانگین زمان بین خرابی‌ها</translation>
</message>
<message>
<location filename="../src/engine/experiment/sweeps.cpp" />
<source>Replaces the mean time between failures for all failures in the scenario.</source>
<translation>جایگزین این مقدار در همهٔ خرابی‌های سناریو می‌شود.</translation>
</message>
<message>
<location filename="../src/engine/experiment/sweeps.cpp" />
<source>Checkpoint interval</source>
<translation>فاصلهٔ نقاط وارسی</translation>
</message>
<message>
<location filename="../src/engine/experiment/sweeps.cpp" />
<source>A checkpoint takes the time that the scenario states.</source>
<translation>نقطهٔ وارسی به اندازهٔ اعلام‌شده در سناریو زمان می‌برد.</translation>
</message>
<message>
<location filename="../src/engine/experiment/sweeps.cpp" />
<source>The sweep over %1: %2.</source>
<translation>پویش %1: %2.</translation>
</message>
<message>
<location filename="../src/engine/experiment/sweeps.cpp" />
<source>%1 is not a rising range of the form FROM:TO:STEP</source>
<translation>‏%1 بازه‌ای صعودی به شکل FROM:TO:STEP نیست</translation>
</message>
<message>
<location filename="../src/engine/experiment/sweeps.cpp" />
<source>%1 cannot be swept. These can: %2.</source>
<translation>پویش روی %1 ممکن نیست. این‌ها قابل پویش‌اند: %2.</translation>
</message>
<message>
<location filename="../src/engine/experiment/sweeps.cpp" />
<source>it needs from 1 to %1 values</source>
<translation>باید از ۱ تا %1 مقدار داشته باشد</translation>
</message>
<message>
<location filename="../src/engine/experiment/sweeps.cpp" />
<source>a value is missing</source>
<translation>یک مقدار جا افتاده است</translation>
</message>
<message>
<location filename="../src/engine/experiment/sweeps.cpp" />
<source>%1 is given twice</source>
<translation>‏%1 دو بار داده شده است</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>Cleaner power</source>
<translation>برق پاک‌تر</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>The wait gave it cleaner power: %1 g/kWh on average, in place of %2 g/kWh with a start at %3 s.</source>
<translation>انتظار برق پاک‌تری به آن داد: به‌طور میانگین %1 گرم بر کیلووات‌ساعت، به‌جای %2 گرم بر کیلووات‌ساعت با شروع در ثانیهٔ %3.</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>Its host slept from %1 s until then.</source>
<translation>میزبانش از ثانیهٔ %1 تا آن زمان خواب بود.</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>Nothing</source>
<translation>هیچ</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>Its arrival</source>
<translation>ورود خودش</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>Its parent %1</source>
<translation>والدش %1</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>The data of %1</source>
<translation>دادهٔ %1</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>The VM's boot</source>
<translation>راه‌اندازی ماشین</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>%1 to leave the VM</source>
<translation>خروج %1 از ماشین</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>Its turn after %1</source>
<translation>نوبتش پس از %1</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>The algorithm</source>
<translation>الگوریتم</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>The VM's lease</source>
<translation>اجارهٔ ماشین مجازی</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>A new attempt, after %1 went down</source>
<translation>تلاش تازه، پس از ازکارافتادن %1</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>A new attempt, after one that failed</source>
<translation>تلاش تازه، پس از تلاشی ناموفق</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>The repair of %1</source>
<translation>تعمیر %1</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>Its move, after %1 went down</source>
<translation>جابه‌جایی آن، پس از ازکارافتادن %1</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>%1, sent again after %2 went down</source>
<translation>‏%1، ارسال دوباره پس از ازکارافتادن %2</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>%1 (%2% longer than stated)</source>
<translation>‏%1 (%2٪ بیش از زمان اعلام‌شده)</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>%1 started on %2 at 0 s, with nothing to wait for.</source>
<translation>وظیفهٔ %1 در ثانیهٔ ۰ و بدون هیچ انتظاری روی %2 شروع شد.</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>%1 started on %2 at %3 s, as soon as it arrived.</source>
<translation>وظیفهٔ %1 در ثانیهٔ %3، به‌محض ورود، روی %2 شروع شد.</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>%1 started on %2 at %3 s, as soon as its parent %4 had finished.</source>
<translation>وظیفهٔ %1 در ثانیهٔ %3، به‌محض پایان والدش %4، روی %2 شروع شد.</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>%1 started on %2 at %3 s, when the data of its parent %4 arrived: %5 MB that left %6 at %7 s.</source>
<translation>وظیفهٔ %1 در ثانیهٔ %3 روی %2 شروع شد، وقتی دادهٔ والدش %4 رسید: %5 MB که در ثانیهٔ %7 از %6 فرستاده شده بود.</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>%1 started on %2 at %3 s, when that VM had booted. It was ready at %4 s.</source>
<translation>وظیفهٔ %1 در ثانیهٔ %3 روی %2 شروع شد، وقتی آن ماشین راه‌اندازی شد. از ثانیهٔ %4 آماده بود.</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>%1 started on %2 at %3 s, when %4 left room for it there. It was ready at %5 s.</source>
<translation>وظیفهٔ %1 در ثانیهٔ %3 روی %2 شروع شد، وقتی %4 برایش جا باز کرد. از ثانیهٔ %5 آماده بود.</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>%1 started on %2 at %3 s. There was room before, but its turn came only when %4 could start.</source>
<translation>وظیفهٔ %1 در ثانیهٔ %3 روی %2 شروع شد. پیش‌تر هم جا بود، اما نوبتش تنها وقتی رسید که %4 توانست شروع شود.</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>%1 started on %2 at %3 s. It was ready at %4 s, but that VM was leased only at %5 s.</source>
<translation>وظیفهٔ %1 در ثانیهٔ %3 روی %2 شروع شد. در ثانیهٔ %4 آماده بود، اما آن ماشین مجازی تازه در ثانیهٔ %5 اجاره شد.</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>%1 started on %2 at %3 s. It was ready at %4 s, but that VM was leased only at %5 s, when %6 had finished.</source>
<translation>وظیفهٔ %1 در ثانیهٔ %3 روی %2 شروع شد. در ثانیهٔ %4 آماده بود، اما آن ماشین مجازی تازه در ثانیهٔ %5، پس از پایان %6، اجاره شد.</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>%1 started again on %2 at %3 s, when %4 went down and killed its attempt there.</source>
<translation>وظیفهٔ %1 در ثانیهٔ %3 روی %2 دوباره شروع شد، وقتی %4 از کار افتاد و تلاشش در آنجا قطع شد.</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>%1 started again on %2 at %3 s, when its attempt before had failed.</source>
<translation>وظیفهٔ %1 در ثانیهٔ %3 روی %2 دوباره شروع شد، وقتی تلاش قبلی‌اش شکست خورد.</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>%1 started on %2 at %3 s, after the repair of that VM, which was down from %4 s to %5 s.</source>
<translation>وظیفهٔ %1 در ثانیهٔ %3 روی %2 شروع شد، پس از تعمیر آن ماشین که از ثانیهٔ %4 تا %5 از کار افتاده بود.</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>%1 started on %2 at %3 s. It came there because %4 had gone down.</source>
<translation>وظیفهٔ %1 در ثانیهٔ %3 روی %2 شروع شد. به آنجا رفت چون %4 از کار افتاده بود.</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>%1 started on %2 at %3 s. There was room before, but the algorithm held it back until an attempt of %4 was lost.</source>
<translation>وظیفهٔ %1 در ثانیهٔ %3 روی %2 شروع شد. پیش‌تر هم جا بود، اما الگوریتم آن را تا ازدست‌رفتن تلاشی از %4 نگه داشت.</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>%1 started on %2 at %3 s. There was room before, but the algorithm held it back.</source>
<translation>وظیفهٔ %1 در ثانیهٔ %3 روی %2 شروع شد. پیش‌تر هم جا بود، اما الگوریتم آن را نگه داشت.</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>%1 started on %2 at %3 s. There was room before, but the algorithm held it back until %4 had finished.</source>
<translation>وظیفهٔ %1 در ثانیهٔ %3 روی %2 شروع شد. پیش‌تر هم جا بود، اما الگوریتم آن را تا پایان %4 نگه داشت.</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>The data was sent there only when %1 had gone down.</source>
<translation>داده تنها پس از ازکارافتادن %1 به آنجا فرستاده شد.</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>%1 took longer than stated: %2 s of computing instead of %3 s.</source>
<translation>وظیفهٔ %1 بیش از زمان اعلام‌شده طول کشید: %2 ثانیه محاسبه به‌جای %3 ثانیه.</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>The attempt of %1 on %2 had failed at %3 s.</source>
<translation>تلاش %1 روی %2 در ثانیهٔ %3 شکست خورده بود.</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>The attempt of %1 on %2 was killed at %3 s, when that VM went down.</source>
<translation>تلاش %1 روی %2 در ثانیهٔ %3 با ازکارافتادن آن ماشین قطع شد.</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>This is attempt %1, and %2 s of computing were lost before it.</source>
<translation>این تلاش شمارهٔ %1 است و پیش از آن %2 ثانیه محاسبه از دست رفت.</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>It resumed from a checkpoint, which had saved %1 s.</source>
<translation>از نقطهٔ وارسی‌ای ادامه داد که %1 ثانیه را ذخیره کرده بود.</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>It fetched data for %1 s.</source>
<translation>واکشی داده‌اش %1 ثانیه طول کشید.</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>It computed for %1 s on shared cores; alone it would take %2 s.</source>
<translation>محاسبه‌اش روی هسته‌های مشترک %1 ثانیه طول کشید؛ به‌تنهایی %2 ثانیه طول می‌کشید.</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>It computed for %1 s.</source>
<translation>محاسبه‌اش %1 ثانیه طول کشید.</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>In all it needed %1% of its stated time, which is %2 s.</source>
<translation>روی‌هم به %1٪ از زمان اعلام‌شده‌اش، که %2 ثانیه است، نیاز داشت.</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>It paused for %1 s to take checkpoints.</source>
<translation>برای ثبت نقاط وارسی %1 ثانیه مکث کرد.</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>It sent its output for %1 s.</source>
<translation>ارسال خروجی‌اش %1 ثانیه طول کشید.</translation>
</message>
<message>
<location filename="../src/engine/explain/quiz.cpp" />
<source>The question is about the task %1, which does not run.</source>
<translation>پرسش دربارهٔ وظیفهٔ %1 است که اجرا نمی‌شود.</translation>
</message>
<message>
<location filename="../src/engine/explain/quiz.cpp" />
<source>A question that asks for a number has no choices.</source>
<translation>پرسشی که عدد می‌خواهد گزینه ندارد.</translation>
</message>
<message>
<location filename="../src/engine/explain/quiz.cpp" />
<source>Give from 2 to %1 different choices, each of one line.</source>
<translation>از ۲ تا %1 گزینهٔ متفاوت بدهید، هر کدام در یک خط.</translation>
</message>
<message>
<location filename="../src/engine/explain/quiz.cpp" />
<source>Say which of the choices is right.</source>
<translation>مشخص کنید کدام گزینه درست است.</translation>
</message>
<message>
<location filename="../src/engine/explain/quiz.cpp" />
<source>The question is about servers, but the scenario has no capacity plan.</source>
<translation>پرسش دربارهٔ سرورهاست، اما سناریو طرح ظرفیت ندارد.</translation>
</message>
<message>
<location filename="../src/engine/explain/quiz.cpp" />
<source>A question about servers must ask for a number.</source>
<translation>پرسش دربارهٔ سرورها باید عدد بخواهد.</translation>
</message>
<message>
<location filename="../src/engine/explain/quiz.cpp" />
<source>A question can compare up to %1 tasks.</source>
<translation>هر پرسش می‌تواند حداکثر %1 وظیفه را مقایسه کند.</translation>
</message>
<message>
<location filename="../src/engine/explain/quiz.cpp" />
<source>The question names no algorithm.</source>
<translation>پرسش از هیچ الگوریتمی نام نمی‌برد.</translation>
</message>
<message>
<location filename="../src/engine/explain/quiz.cpp" />
<source>A question about a task's VM is a choice, and takes one algorithm.</source>
<translation>پرسش دربارهٔ ماشین مجازی یک وظیفه چندگزینه‌ای است و یک الگوریتم می‌گیرد.</translation>
</message>
<message>
<location filename="../src/engine/explain/quiz.cpp" />
<source>A question that asks for a number takes one algorithm.</source>
<translation>پرسشی که عدد می‌خواهد یک الگوریتم می‌گیرد.</translation>
</message>
<message>
<location filename="../src/engine/explain/quiz.cpp" />
<source>A question that compares algorithms needs at least two.</source>
<translation>پرسشی که الگوریتم‌ها را مقایسه می‌کند دست‌کم دو الگوریتم لازم دارد.</translation>
</message>
<message>
<location filename="../src/engine/explain/quiz.cpp" />
<source>The start of a task</source>
<translation>آغاز یک وظیفه</translation>
</message>
<message>
<location filename="../src/engine/explain/quiz.cpp" />
<source>The finish of a task</source>
<translation>پایان یک وظیفه</translation>
</message>
<message>
<location filename="../src/engine/explain/quiz.cpp" />
<source>The VM of a task</source>
<translation>ماشین مجازی یک وظیفه</translation>
</message>
<message>
<location filename="../src/engine/explain/quiz.cpp" />
<source>The upward rank, as in HEFT</source>
<translation>رتبهٔ رو به بالا، مانند HEFT</translation>
</message>
<message>
<location filename="../src/engine/explain/quiz.cpp" />
<source>Servers needed in one shared pool</source>
<translation>سرورهای لازم در یک مخزن مشترک</translation>
</message>
<message>
<location filename="../src/engine/explain/quiz.cpp" />
<source>Servers needed in separate pools</source>
<translation>سرورهای لازم در مخزن‌های جدا</translation>
</message>
<message>
<location filename="../src/engine/explain/quiz.cpp" />
<source>A lesson cannot start a script or a command.</source>
<translation>درس نمی‌تواند اسکریپت یا فرمانی را اجرا کند.</translation>
</message>
<message>
<location filename="../src/engine/explain/quiz.cpp" />
<source>A lesson can ask for only one plan made by hand.</source>
<translation>هر درس فقط می‌تواند یک طرح دستی بخواهد.</translation>
</message>
<message>
<location filename="../src/engine/explain/quiz.cpp" />
<source>The lesson has no question.</source>
<translation>درس پرسشی ندارد.</translation>
</message>
<message>
<location filename="../src/engine/explain/vm_choice.cpp" />
<source>On %1 it was expected to run from %2 s to %3 s.</source>
<translation>انتظار می‌رفت روی %1 از ثانیهٔ %2 تا %3 اجرا شود.</translation>
</message>
<message>
<location filename="../src/engine/explain/vm_choice.cpp" />
<source>No other VM promised an earlier finish than these.</source>
<translation>هیچ ماشین دیگری پایانی زودتر از این‌ها نداشت.</translation>
</message>
<message>
<location filename="../src/engine/explain/vm_choice.cpp" />
<source>No other VM had room for it at that time.</source>
<translation>در آن زمان هیچ ماشین دیگری برای آن جا نداشت.</translation>
</message>
<message>
<location filename="../src/engine/explain/vm_choice.cpp" />
<source>Its run time is %1 s on %2, and would be %3 s on %4, the fastest VM for it.</source>
<translation>زمان اجرای آن روی %2 برابر %1 ثانیه است و روی %4، سریع‌ترین ماشین برای آن، %3 ثانیه می‌شد.</translation>
</message>
<message>
<location filename="../src/engine/explain/vm_choice.cpp" />
<source>No VM of this run computes it faster than %1.</source>
<translation>هیچ ماشینی در این اجرا آن را سریع‌تر از %1 محاسبه نمی‌کند.</translation>
</message>
<message>
<location filename="../src/engine/explain/vm_choice.cpp" />
<source>%1 MB of its parents' data was already there, and needed no transfer.</source>
<translation>‏%1 مگابایت از دادهٔ والدهایش از پیش آنجا بود و انتقال لازم نداشت.</translation>
</message>
<message>
<location filename="../src/engine/explain/vm_choice.cpp" />
<source>The scenario says that %1 must run on %2.</source>
<translation>سناریو تعیین کرده است که %1 باید روی %2 اجرا شود.</translation>
</message>
<message>
<location filename="../src/engine/explain/vm_choice.cpp" />
<source>%2 is the only VM that can run %1.</source>
<translation>‏%2 تنها ماشینی است که می‌تواند %1 را اجرا کند.</translation>
</message>
<message>
<location filename="../src/engine/explain/vm_choice.cpp" />
<source>The plan put %1 on %2. It was moved to %3 after a VM went down.</source>
<translation>طرح، %1 را روی %2 گذاشت. پس از قطعی یک ماشین، به %3 منتقل شد.</translation>
</message>
<message>
<location filename="../src/engine/explain/vm_choice.cpp" />
<source>The search compared whole plans, so it had no separate reason to put %1 on %2.</source>
<translation>جست‌وجو طرح‌های کامل را مقایسه کرد، پس دلیل جداگانه‌ای برای گذاشتن %1 روی %2 نداشت.</translation>
</message>
<message>
<location filename="../src/engine/explain/vm_choice.cpp" />
<source>The plan was made by hand, and %1 ran on %2.</source>
<translation>طرح دستی ساخته شد و %1 روی %2 اجرا شد.</translation>
</message>
<message>
<location filename="../src/engine/explain/vm_choice.cpp" />
<source>Your own code made the decisions, and %1 ran on %2.</source>
<translation>کد خودتان تصمیم‌ها را گرفت و %1 روی %2 اجرا شد.</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>Uniform and normal lengths allow a variation of 0.577 at most. Choose log-normal or Pareto for more.</source>
<translation>ضریب تغییرات طول‌های یکنواخت و نرمال حداکثر ۰٫۵۷۷ است. برای مقدار بیشتر، لگ‌نرمال یا پارتو را برگزینید.</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>%1 run times are past the limit of %2.</source>
<translation>‏%1 زمان اجرا از حد مجاز %2 بیشتر است.</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>Independent tasks, with a distribution of lengths and a pattern of arrivals.</source>
<translation>وظیفه‌های مستقل، با توزیعی برای طول و الگویی برای ورود.</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>Distribution</source>
<translation>توزیع</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>Variation</source>
<translation>ضریب تغییرات</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>The standard deviation divided by the mean. 0 gives equal lengths. For the exponential distribution it is always 1.</source>
<translation>نسبت انحراف معیار به میانگین. صفر طول‌های برابر می‌دهد؛ در توزیع نمایی همیشه ۱ است.</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>Maximum cores</source>
<translation>حداکثر هسته</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>The number of cores of each task is a power of two, up to this value.</source>
<translation>تعداد هسته‌های هر وظیفه توانی از دو است، حداکثر تا این مقدار.</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>Arrivals</source>
<translation>ورودها</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>All at time 0</source>
<translation>همه در زمان صفر</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>Poisson</source>
<translation>پواسون</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>Regular</source>
<translation>منظم</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>Poisson bursts</source>
<translation>موج‌های پواسون</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>Mean interval</source>
<translation>میانگین فاصله</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>The mean time from one arrival to the next.</source>
<translation>میانگین زمان میان دو ورود پیاپی.</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>Burst size</source>
<translation>اندازهٔ موج</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>The number of tasks that arrive together in each burst.</source>
<translation>تعداد وظیفه‌های هر موج پواسون.</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>Input</source>
<translation>ورودی</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>The data that each task receives from the client.</source>
<translation>آنچه هر وظیفه از کلاینت می‌گیرد.</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>Output</source>
<translation>خروجی</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>The data that each task sends to the client.</source>
<translation>آنچه هر وظیفه به کلاینت می‌فرستد.</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>High</source>
<translation>زیاد</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>Low</source>
<translation>کم</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>Run-time matrix (Braun)</source>
<translation>ماتریس زمان اجرا (Braun)</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>A run time for each task on each machine, as in the twelve classes of Braun et al. It replaces the platform too.</source>
<translation>زمان اجرای هر وظیفه روی هر ماشین، مانند دوازده کلاس Braun و همکاران. بستر را هم جایگزین می‌کند.</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>Machines</source>
<translation>ماشین‌ها</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>Consistency</source>
<translation>سازگاری</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>Inconsistent</source>
<translation>ناسازگار</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>Consistent</source>
<translation>سازگار</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>Partly consistent</source>
<translation>نیمه‌سازگار</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>Whether a machine that is faster for one task is faster for all.</source>
<translation>اینکه ماشینی که برای یک وظیفه سریع‌تر است، برای همه سریع‌تر باشد یا نه.</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>Task heterogeneity</source>
<translation>ناهمگونی وظیفه‌ها</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>Tasks differ by a factor of up to 3000 (high) or 100 (low).</source>
<translation>وظیفه‌ها تا ۳۰۰۰ برابر (زیاد) یا ۱۰۰ برابر (کم) با هم فرق دارند.</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>Machine heterogeneity</source>
<translation>ناهمگونی ماشین‌ها</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>Machines differ by a factor of up to 1000 (high) or 10 (low).</source>
<translation>ماشین‌ها تا ۱۰۰۰ برابر (زیاد) یا ۱۰ برابر (کم) با هم فرق دارند.</translation>
</message>
<message>
<location filename="../src/engine/generators/daily_loads.cpp" />
<source>%1 VMs with %2 steps each are past the limit of %3 values.</source>
<translation>‏%1 ماشین مجازی، هر یک با %2 گام، از حد مجاز %3 مقدار بیشتر است.</translation>
</message>
<message>
<location filename="../src/engine/generators/daily_loads.cpp" />
<source>Services with daily loads</source>
<translation>سرویس‌ها با بار روزانه</translation>
</message>
<message>
<location filename="../src/engine/generators/daily_loads.cpp" />
<source>VMs whose load rises by day and falls at night, with noise and bursts, and hosts to run them.</source>
<translation>ماشین‌های مجازی‌ای که بارشان در روز بالا و در شب پایین می‌رود، با نویز و جهش، و میزبان‌هایی برای اجرای آن‌ها.</translation>
</message>
<message>
<location filename="../src/engine/generators/daily_loads.cpp" />
<source>Duration</source>
<translation>مدت</translation>
</message>
<message>
<location filename="../src/engine/generators/daily_loads.cpp" />
<source>Load step</source>
<translation>گام بار</translation>
</message>
<message>
<location filename="../src/engine/generators/daily_loads.cpp" />
<source>How long each value of a load lasts.</source>
<translation>مدتی که هر مقدار بار طول می‌کشد.</translation>
</message>
<message>
<location filename="../src/engine/generators/daily_loads.cpp" />
<source>The mean over all VMs and steps, as a share of a VM's speed.</source>
<translation>میانگین روی همهٔ ماشین‌های مجازی و گام‌ها، به‌صورت سهمی از سرعت ماشین مجازی.</translation>
</message>
<message>
<location filename="../src/engine/generators/daily_loads.cpp" />
<source>Spread between VMs</source>
<translation>پراکندگی میان ماشین‌های مجازی</translation>
</message>
<message>
<location filename="../src/engine/generators/daily_loads.cpp" />
<source>The coefficient of variation of the VMs' own levels. With 0, all have the same.</source>
<translation>ضریب تغییرات سطح بار خودِ ماشین‌های مجازی. با مقدار 0، سطح همه یکسان است.</translation>
</message>
<message>
<location filename="../src/engine/generators/daily_loads.cpp" />
<source>Daily swing</source>
<translation>نوسان روزانه</translation>
</message>
<message>
<location filename="../src/engine/generators/daily_loads.cpp" />
<source>With 0.4, a load is 40% above its level at the peak, and 40% below it 12 hours later.</source>
<translation>با مقدار 0.4، بار در اوج 40٪ بالاتر از سطح خود و 12 ساعت بعد 40٪ پایین‌تر از آن است.</translation>
</message>
<message>
<location filename="../src/engine/generators/daily_loads.cpp" />
<source>Busiest hour</source>
<translation>ساعت اوج</translation>
</message>
<message>
<location filename="../src/engine/generators/daily_loads.cpp" />
<source>Each VM has its peak within two hours of this time.</source>
<translation>اوج هر ماشین مجازی حداکثر دو ساعت با این زمان فاصله دارد.</translation>
</message>
<message>
<location filename="../src/engine/generators/daily_loads.cpp" />
<source>The coefficient of variation of a load around its daily curve.</source>
<translation>ضریب تغییرات بار پیرامون منحنی روزانه‌اش.</translation>
</message>
<message>
<location filename="../src/engine/generators/daily_loads.cpp" />
<source>Duration of noise</source>
<translation>مدت نویز</translation>
</message>
<message>
<location filename="../src/engine/generators/daily_loads.cpp" />
<source>About how long a load stays above or below its daily curve.</source>
<translation>مدت تقریبی ماندن بار در بالا یا پایین منحنی روزانه‌اش.</translation>
</message>
<message>
<location filename="../src/engine/generators/daily_loads.cpp" />
<source>Bursts per day</source>
<translation>جهش در روز</translation>
</message>
<message>
<location filename="../src/engine/generators/daily_loads.cpp" />
<source>The mean for each VM. A burst adds 0.2 to 0.6 to the load.</source>
<translation>میانگین برای هر ماشین مجازی. هر جهش 0.2 تا 0.6 به بار می‌افزاید.</translation>
</message>
<message>
<location filename="../src/engine/generators/daily_loads.cpp" />
<source>Mean duration of a burst</source>
<translation>میانگین مدت جهش</translation>
</message>
<message>
<location filename="../src/engine/generators/daily_loads.cpp" />
<source>New hosts</source>
<translation>میزبان‌های جدید</translation>
</message>
<message>
<location filename="../src/engine/generators/daily_loads.cpp" />
<source>The scenario's, if it has any</source>
<translation>میزبان‌های سناریو، اگر دارد</translation>
</message>
<message>
<location filename="../src/engine/generators/daily_loads.cpp" />
<source>New hosts are of two kinds, and there are enough for all VMs at full size.</source>
<translation>میزبان‌های جدید دو نوع‌اند و برای همهٔ ماشین‌های مجازی با اندازهٔ کامل کافی‌اند.</translation>
</message>
<message>
<location filename="../src/engine/generators/draw.cpp" />
<source>%1 tasks are past the limit of %2</source>
<translation>‏%1 وظیفه از حد مجاز %2 بیشتر است</translation>
</message>
<message>
<location filename="../src/engine/generators/draw.cpp" />
<source>%1 edges are past the limit of %2</source>
<translation>‏%1 یال از حد مجاز %2 بیشتر است</translation>
</message>
<message>
<location filename="../src/engine/generators/draw.cpp" />
<source>MI</source>
<translation>MI</translation>
</message>
<message>
<location filename="../src/engine/generators/draw.cpp" />
<source>Mean length</source>
<translation>میانگین طول</translation>
</message>
<message>
<location filename="../src/engine/generators/graphs.cpp" />
<source>The number of points of an FFT must be a power of two, and %1 is not.</source>
<translation>تعداد نقطه‌های FFT باید توانی از دو باشد و %1 چنین نیست.</translation>
</message>
<message>
<location filename="../src/engine/generators/graphs.cpp" />
<source>Spread</source>
<translation>پراکندگی</translation>
</message>
<message>
<location filename="../src/engine/generators/graphs.cpp" />
<source>Lengths and sizes vary uniformly by up to this fraction, above and below the mean.</source>
<translation>طول‌ها و اندازه‌ها به‌طور یکنواخت تا این سهم کم و زیاد می‌شوند.</translation>
</message>
<message>
<location filename="../src/engine/generators/graphs.cpp" />
<source>CCR</source>
<translation>CCR</translation>
</message>
<message>
<location filename="../src/engine/generators/graphs.cpp" />
<source>The communication-to-computation ratio: the mean transfer time of an edge divided by the mean run time of a task.</source>
<translation>نسبت ارتباط به محاسبه: میانگین زمان انتقال یال تقسیم بر میانگین زمان اجرای وظیفه.</translation>
</message>
<message>
<location filename="../src/engine/generators/graphs.cpp" />
<source>Layered random graph</source>
<translation>گراف تصادفی لایه‌ای</translation>
</message>
<message>
<location filename="../src/engine/generators/graphs.cpp" />
<source>Layers of random width, in which each task has random parents in the layers before.</source>
<translation>لایه‌هایی با پهنای تصادفی که در آن‌ها هر وظیفه والدهایی تصادفی در لایه‌های قبل دارد.</translation>
</message>
<message>
<location filename="../src/engine/generators/graphs.cpp" />
<source>Mean width</source>
<translation>میانگین پهنا</translation>
</message>
<message>
<location filename="../src/engine/generators/graphs.cpp" />
<source>The mean number of tasks in a layer.</source>
<translation>میانگین تعداد وظیفه‌های هر لایه.</translation>
</message>
<message>
<location filename="../src/engine/generators/graphs.cpp" />
<source>Mean parents</source>
<translation>میانگین والدها</translation>
</message>
<message>
<location filename="../src/engine/generators/graphs.cpp" />
<source>The mean number of parents of a task, if the earlier layers have enough tasks.</source>
<translation>میانگین تعداد والدهای هر وظیفه، اگر لایه‌های قبل به اندازهٔ کافی وظیفه داشته باشند.</translation>
</message>
<message>
<location filename="../src/engine/generators/graphs.cpp" />
<source>Longest edge</source>
<translation>بلندترین یال</translation>
</message>
<message>
<location filename="../src/engine/generators/graphs.cpp" />
<source>How many layers back a parent may be.</source>
<translation>والد حداکثر چند لایه عقب‌تر می‌تواند باشد.</translation>
</message>
<message>
<location filename="../src/engine/generators/graphs.cpp" />
<source>Fork-join</source>
<translation>انشعاب-ادغام</translation>
</message>
<message>
<location filename="../src/engine/generators/graphs.cpp" />
<source>One task splits into parallel branches, and another task joins them. This can be repeated in several stages.</source>
<translation>یک وظیفه به شاخه‌های موازی منشعب می‌شود و وظیفهٔ دیگری آن‌ها را ادغام می‌کند، یک یا چند بار.</translation>
</message>
<message>
<location filename="../src/engine/generators/graphs.cpp" />
<source>Branches</source>
<translation>شاخه‌ها</translation>
</message>
<message>
<location filename="../src/engine/generators/graphs.cpp" />
<source>Stages</source>
<translation>مرحله‌ها</translation>
</message>
<message>
<location filename="../src/engine/generators/graphs.cpp" />
<source>Gaussian elimination</source>
<translation>حذف گاوسی</translation>
</message>
<message>
<location filename="../src/engine/generators/graphs.cpp" />
<source>Each step has one pivot task, and one update task for each column to the right of the pivot.</source>
<translation>یک محور برای هر گام، و به‌روزرسانی هر ستون در سمت راست آن.</translation>
</message>
<message>
<location filename="../src/engine/generators/graphs.cpp" />
<source>Matrix size</source>
<translation>اندازهٔ ماتریس</translation>
</message>
<message>
<location filename="../src/engine/generators/graphs.cpp" />
<source>Fast Fourier transform</source>
<translation>تبدیل فوریهٔ سریع</translation>
</message>
<message>
<location filename="../src/engine/generators/graphs.cpp" />
<source>A tree of recursive calls, followed by layers of butterfly operations.</source>
<translation>درختی از فراخوانی‌های بازگشتی و سپس لایه‌های پروانه‌ای.</translation>
</message>
<message>
<location filename="../src/engine/generators/graphs.cpp" />
<source>A power of two.</source>
<translation>توانی از دو.</translation>
</message>
<message>
<location filename="../src/engine/generators/graphs.cpp" />
<source>Points</source>
<translation>نقطه‌ها</translation>
</message>
<message>
<location filename="../src/engine/generators/graphs.cpp" />
<source>Montage</source>
<translation>Montage</translation>
</message>
<message>
<location filename="../src/engine/generators/graphs.cpp" />
<source>The shape of Montage, a workflow that joins images of the sky. Stages with many tasks alternate with stages with few tasks.</source>
<translation>ساختار گردش کار موزاییک‌سازی اخترشناسان: مرحله‌های پهن با مرحله‌هایی باریک در میانشان.</translation>
</message>
<message>
<location filename="../src/engine/generators/graphs.cpp" />
<source>Images</source>
<translation>تصویرها</translation>
</message>
<message>
<location filename="../src/engine/generators/platforms.cpp" />
<source>The slowest speed is above the fastest.</source>
<translation>کمترین سرعت از بیشترین سرعت بزرگ‌تر است.</translation>
</message>
<message numerus="yes">
<location filename="../src/engine/generators/platforms.cpp" />
<source>%n {VM is|VMs are} not enough for %1 datacenters.</source>
<translation>
<numerusform>%n ماشین مجازی برای %1 مرکز داده کافی نیست.</numerusform>
</translation>
</message>
<message>
<location filename="../src/engine/generators/platforms.cpp" />
<source>Replicas need VMs that are there from the start, and this platform has only VM types.</source>
<translation>رونوشت‌ها به ماشین‌های مجازی‌ای نیاز دارند که از آغاز موجود باشند، و این بستر فقط انواع ماشین مجازی دارد.</translation>
</message>
<message numerus="yes">
<location filename="../src/engine/generators/platforms.cpp" />
<source>%1 replicas cannot be placed on %n {VM|VMs}.</source>
<translation>
<numerusform>نمی‌توان %1 رونوشت را روی %n ماشین مجازی گذاشت.</numerusform>
</translation>
</message>
<message numerus="yes">
<location filename="../src/engine/generators/platforms.cpp" />
<source>A task cannot read %1 datasets, because there {is|are} only %n.</source>
<translation>
<numerusform>وظیفه نمی‌تواند %1 مجموعه‌داده بخواند، چون فقط %n مجموعه وجود دارد.</numerusform>
</translation>
</message>
<message>
<location filename="../src/engine/generators/platforms.cpp" />
<source>Heterogeneous platform</source>
<translation>بستر ناهمگون</translation>
</message>
<message>
<location filename="../src/engine/generators/platforms.cpp" />
<source>VMs with random speeds, numbers of cores and prices, in datacenters that are linked to each other.</source>
<translation>ماشین‌های مجازی با سرعت، تعداد هسته و قیمت تصادفی، پخش‌شده در مراکز دادهٔ به‌هم‌پیوسته.</translation>
</message>
<message>
<location filename="../src/engine/generators/platforms.cpp" />
<source>Datacenters</source>
<translation>مراکز داده</translation>
</message>
<message>
<location filename="../src/engine/generators/platforms.cpp" />
<source>With 0, the VMs need no hosts.</source>
<translation>با مقدار صفر، ماشین‌های مجازی به میزبان نیاز ندارند.</translation>
</message>
<message>
<location filename="../src/engine/generators/platforms.cpp" />
<source>Slowest</source>
<translation>کندترین</translation>
</message>
<message>
<location filename="../src/engine/generators/platforms.cpp" />
<source>Fastest</source>
<translation>سریع‌ترین</translation>
</message>
<message>
<location filename="../src/engine/generators/platforms.cpp" />
<source>The number of cores of each VM is a power of two, up to this value.</source>
<translation>تعداد هسته‌های هر ماشین مجازی توانی از دو است، حداکثر تا این مقدار.</translation>
</message>
<message>
<location filename="../src/engine/generators/platforms.cpp" />
<source>MB/s</source>
<translation>MB/s</translation>
</message>
<message>
<location filename="../src/engine/generators/platforms.cpp" />
<source>VM bandwidth</source>
<translation>پهنای باند ماشین</translation>
</message>
<message>
<location filename="../src/engine/generators/platforms.cpp" />
<source>Link bandwidth</source>
<translation>پهنای باند پیوند</translation>
</message>
<message>
<location filename="../src/engine/generators/platforms.cpp" />
<source>The bandwidth between each pair of datacenters.</source>
<translation>پهنای باند میان هر دو مرکز داده.</translation>
</message>
<message>
<location filename="../src/engine/generators/platforms.cpp" />
<source>Link latency</source>
<translation>تأخیر پیوند</translation>
</message>
<message>
<location filename="../src/engine/generators/platforms.cpp" />
<source>Price</source>
<translation>قیمت</translation>
</message>
<message>
<location filename="../src/engine/generators/platforms.cpp" />
<source>per hour</source>
<translation>در ساعت</translation>
</message>
<message>
<location filename="../src/engine/generators/platforms.cpp" />
<source>The price of one core of 1000 MIPS. The price grows with the speed to the power of 1.5.</source>
<translation>قیمت یک هسته با سرعت ۱۰۰۰ MIPS. متناسب با سرعت به توان ۱٫۵ افزایش می‌یابد.</translation>
</message>
<message>
<location filename="../src/engine/generators/platforms.cpp" />
<source>Replicated datasets</source>
<translation>مجموعه‌داده‌های تکثیرشده</translation>
</message>
<message>
<location filename="../src/engine/generators/platforms.cpp" />
<source>Datasets with replicas on random VMs. Each of the scenario's tasks reads some of them.</source>
<translation>مجموعه‌داده‌هایی با رونوشت روی ماشین‌های مجازی تصادفی. هر وظیفهٔ سناریو برخی از آن‌ها را می‌خواند.</translation>
</message>
<message>
<location filename="../src/engine/generators/platforms.cpp" />
<source>Datasets</source>
<translation>مجموعه‌داده‌ها</translation>
</message>
<message>
<location filename="../src/engine/generators/platforms.cpp" />
<source>Replicas</source>
<translation>رونوشت‌ها</translation>
</message>
<message>
<location filename="../src/engine/generators/platforms.cpp" />
<source>The number of copies of each dataset. Each copy is on a different VM.</source>
<translation>تعداد رونوشت‌های هر مجموعه‌داده. هر رونوشت روی ماشین مجازی جداگانه‌ای است.</translation>
</message>
<message>
<location filename="../src/engine/generators/platforms.cpp" />
<source>Mean size</source>
<translation>میانگین اندازه</translation>
</message>
<message>
<location filename="../src/engine/generators/platforms.cpp" />
<source>Reads</source>
<comment>how many datasets each task reads</comment>
<translation>تعداد خواندن هر وظیفه</translation>
</message>
<message>
<location filename="../src/engine/generators/platforms.cpp" />
<source>The number of datasets that each task reads.</source>
<translation>تعداد مجموعه‌داده‌هایی که هر وظیفه می‌خواند.</translation>
</message>
<message>
<location filename="../src/engine/generators/platforms.cpp" />
<source>Skew</source>
<translation>چولگی</translation>
</message>
<message>
<location filename="../src/engine/generators/platforms.cpp" />
<source>The exponent of Zipf's law. With 0, all datasets are read equally often.</source>
<translation>نمای قانون زیپف. با مقدار صفر، همه به یک اندازه پرطرفدارند.</translation>
</message>
<message>
<location filename="../src/engine/generators/registry.cpp" />
<source>A failure or an outage is on %1, which the generated platform does not have. Remove it, or add it after the platform is generated.</source>
<translation>خرابی یا قطعی‌ای روی %1 است که در بستر تولیدشده وجود ندارد. آن را حذف کنید یا پس از تولید بستر بیفزایید.</translation>
</message>
<message>
<location filename="../src/engine/generators/registry.cpp" />
<source>Unknown generator %1. The generators are: %2.</source>
<translation>مولد %1 ناشناخته است. مولدها عبارت‌اند از: %2.</translation>
</message>
<message>
<location filename="../src/engine/generators/registry.cpp" />
<source>The generator %1 takes no workflow files.</source>
<translation>مولد %1 پروندهٔ گردش کار نمی‌پذیرد.</translation>
</message>
<message>
<location filename="../src/engine/generators/registry.cpp" />
<source>Services cannot have failures or outages. Remove them from the scenario first.</source>
<translation>سرویس‌ها نمی‌توانند خرابی یا قطعی داشته باشند. نخست آن‌ها را از سناریو حذف کنید.</translation>
</message>
<message>
<location filename="../src/engine/generators/stream.cpp" />
<source>it is a stream of %1 workflows already.</source>
<translation>خودش جریانی از %1 گردش کار است.</translation>
</message>
<message>
<location filename="../src/engine/generators/stream.cpp" />
<source>A stream needs workflow files, or a scenario that has tasks.</source>
<translation>جریان به پرونده‌های گردش کار یا سناریویی دارای وظیفه نیاز دارد.</translation>
</message>
<message>
<location filename="../src/engine/generators/stream.cpp" />
<source>A workflow's deadline is its arrival, plus this multiple of its critical path on the fastest VMs.</source>
<translation>مهلت هر گردش کار برابر است با زمان ورودش به‌علاوهٔ این مضرب از مسیر بحرانی‌اش روی سریع‌ترین ماشین‌های مجازی.</translation>
</message>
<message>
<location filename="../src/engine/generators/stream.cpp" />
<source>no deadlines</source>
<translation>بدون مهلت</translation>
</message>
<message>
<location filename="../src/engine/generators/stream.cpp" />
<source>Stream of workflows</source>
<translation>جریان گردش‌های کار</translation>
</message>
<message>
<location filename="../src/engine/generators/stream.cpp" />
<source>Copies of your workflows that arrive over time, each with its own deadline.</source>
<translation>کپی‌هایی از گردش‌های کار شما که در طول زمان می‌رسند، هر یک با مهلت خود.</translation>
</message>
<message>
<location filename="../src/engine/generators/stream.cpp" />
<source>Order</source>
<translation>ترتیب</translation>
</message>
<message>
<location filename="../src/engine/generators/stream.cpp" />
<source>In turns</source>
<translation>به‌نوبت</translation>
</message>
<message>
<location filename="../src/engine/generators/stream.cpp" />
<source>Which of the files each workflow is a copy of.</source>
<translation>اینکه هر گردش کار کپی کدام پرونده باشد.</translation>
</message>
<message>
<location filename="../src/engine/homework/assignment.cpp" />
<source>%1 is already there, and may hold someone's work. Choose another folder.</source>
<translation>‏%1 از پیش وجود دارد و شاید کار کسی در آن باشد. پوشهٔ دیگری انتخاب کنید.</translation>
</message>
<message>
<location filename="../src/engine/homework/assignment.cpp" />
<source>An assignment is a scenario with a lesson that has questions. This one has none.</source>
<translation>تمرین، سناریویی است با درسی که پرسش دارد. این سناریو پرسشی ندارد.</translation>
</message>
<message>
<location filename="../src/engine/homework/assignment.cpp" />
<source>This is a student's copy. Use the assignment from which it was made.</source>
<translation>این نسخهٔ یک دانشجوست. از تمرینی استفاده کنید که این نسخه از آن ساخته شده است.</translation>
</message>
<message>
<location filename="../src/engine/homework/assignment.cpp" />
<source>An assignment may have up to %1 tasks and %2 questions, and a size of 2 MiB.</source>
<translation>هر تمرین می‌تواند حداکثر %1 وظیفه، %2 پرسش و اندازهٔ ۲ MiB داشته باشد.</translation>
</message>
<message>
<location filename="../src/engine/homework/assignment.cpp" />
<source>Question %1 has no text.</source>
<translation>پرسش %1 متن ندارد.</translation>
</message>
<message>
<location filename="../src/engine/homework/assignment.cpp" />
<source>Question %1, for the student %2: %3</source>
<translation>پرسش %1، برای دانشجو %2: %3</translation>
</message>
<message>
<location filename="../src/engine/homework/assignment.cpp" />
<source>Question %1: %2</source>
<translation>پرسش %1: %2</translation>
</message>
<message numerus="yes">
<location filename="../src/engine/homework/assignment.cpp" />
<source>%n {file was|files were} written to %1. Give each student the file that has their id.</source>
<translation>
<numerusform>‏%n پرونده در %1 نوشته شد. به هر دانشجو پرونده‌ای را بدهید که شناسهٔ او را دارد.</numerusform>
</translation>
</message>
<message>
<location filename="../src/engine/homework/assignment.cpp" />
<source>Some students have the same numbers. Different instances: %1. Students: %2. Raise the variation, or add tasks.</source>
<translation>عددهای برخی دانشجویان یکسان است. نمونه‌های متفاوت: %1. دانشجویان: %2. ضریب تغییرات را بیشتر کنید یا وظیفه بیفزایید.</translation>
</message>
<message>
<location filename="../src/engine/homework/assignment.cpp" />
<source>Students may not run algorithms in this assignment, so its steps show their text and run nothing.</source>
<translation>دانشجویان در این تمرین اجازهٔ اجرای الگوریتم ندارند، پس گام‌ها فقط متن خود را نشان می‌دهند و چیزی اجرا نمی‌کنند.</translation>
</message>
<message>
<location filename="../src/engine/homework/attribution.cpp" />
<source>The file is a copy of the one made for %1.</source>
<translation>این پرونده رونوشت پرونده‌ای است که برای %1 ساخته شده بود.</translation>
</message>
<message>
<location filename="../src/engine/homework/attribution.cpp" />
<source>The file was renamed to %1.</source>
<translation>نام پرونده به %1 تغییر کرده است.</translation>
</message>
<message>
<location filename="../src/engine/homework/attribution.cpp" />
<source>The id in the file was changed to %1.</source>
<translation>شناسهٔ درون پرونده به %1 تغییر کرده است.</translation>
</message>
<message>
<location filename="../src/engine/homework/attribution.cpp" />
<source>The scenario in the file was changed. The answers were marked on the original.</source>
<translation>سناریوی درون پرونده تغییر کرده است. پاسخ‌ها بر پایهٔ سناریوی اصلی تصحیح شدند.</translation>
</message>
<message>
<location filename="../src/engine/homework/attribution.cpp" />
<source>The number of questions is %1 in the file, and %2 in the assignment.</source>
<translation>تعداد پرسش‌ها در پرونده %1 و در تمرین %2 است.</translation>
</message>
<message>
<location filename="../src/engine/homework/attribution.cpp" />
<source>The file %1 was not marked. It is a copy of the one made for %2.</source>
<translation>پروندهٔ %1 تصحیح نشد. رونوشت پرونده‌ای است که برای %2 ساخته شده بود.</translation>
</message>
<message>
<location filename="../src/engine/homework/attribution.cpp" />
<source>There is a duplicate, %1, which was not marked.</source>
<translation>یک پروندهٔ تکراری، %1، وجود دارد که تصحیح نشد.</translation>
</message>
<message>
<location filename="../src/engine/homework/attribution.cpp" />
<source>%1 belongs to nobody in the class list.</source>
<translation>‏%1 به هیچ‌کس در فهرست کلاس تعلق ندارد.</translation>
</message>
<message>
<location filename="../src/engine/homework/attribution.cpp" />
<source>A file is damaged, and its name does not tell whose it is. %1</source>
<translation>پرونده‌ای آسیب دیده است و از نامش معلوم نیست از آنِ کیست. %1</translation>
</message>
<message>
<location filename="../src/engine/homework/attribution.cpp" />
<source>A copy of this student's file was handed in for %1.</source>
<translation>رونوشتی از پروندهٔ این دانشجو به نام %1 تحویل داده شده است.</translation>
</message>
<message>
<location filename="../src/engine/homework/attribution.cpp" />
<source>%1 has this student's name, but is the file of %2.</source>
<translation>‏%1 نام این دانشجو را دارد، ولی پروندهٔ %2 است.</translation>
</message>
<message>
<location filename="../src/engine/homework/examiner.cpp" />
<source>%1 %2</source>
<translation>%1 %2</translation>
</message>
<message>
<location filename="../src/engine/homework/examiner.cpp" />
<source>An unseen instance may have up to %1 tasks.</source>
<translation>هر نمونهٔ دیده‌نشده می‌تواند حداکثر %1 وظیفه داشته باشد.</translation>
</message>
<message>
<location filename="../src/engine/homework/examiner.cpp" />
<source>The schedule does not keep the deadline or the budget.</source>
<translation>زمان‌بندی مهلت یا بودجه را رعایت نمی‌کند.</translation>
</message>
<message>
<location filename="../src/engine/homework/examiner.cpp" />
<source>The script is past the limit of 1 MiB.</source>
<translation>اسکریپت از حد مجاز ۱ MiB بزرگ‌تر است.</translation>
</message>
<message>
<location filename="../src/engine/homework/examiner.cpp" />
<source>This question asks for a dispatcher, and the script is not one.</source>
<translation>این پرسش توزیع‌کننده می‌خواهد و این اسکریپت توزیع‌کننده نیست.</translation>
</message>
<message>
<location filename="../src/engine/homework/examiner.cpp" />
<source>The distance at which there are no points must not be less than the tolerance.</source>
<translation>فاصله‌ای که در آن نمره صفر می‌شود نباید از رواداری کمتر باشد.</translation>
</message>
<message>
<location filename="../src/engine/homework/examiner.cpp" />
<source>No schedule was found that keeps the deadline and the budget. Raise them, or lower the variation.</source>
<translation>زمان‌بندی‌ای یافت نشد که مهلت و بودجه را رعایت کند. آن‌ها را بیشتر یا ضریب تغییرات را کمتر کنید.</translation>
</message>
<message>
<location filename="../src/engine/homework/examiner.cpp" />
<source>There is no answer.</source>
<translation>پاسخی داده نشده است.</translation>
</message>
<message>
<location filename="../src/engine/homework/examiner.cpp" />
<source>The answer is not one of the choices.</source>
<translation>پاسخ یکی از گزینه‌ها نیست.</translation>
</message>
<message>
<location filename="../src/engine/homework/examiner.cpp" />
<source>The answer does not list each item once.</source>
<translation>پاسخ هر مورد را دقیقاً یک بار فهرست نمی‌کند.</translation>
</message>
<message numerus="yes">
<location filename="../src/engine/homework/examiner.cpp" />
<source>The plan is not complete: %n {task is|tasks are} not on a VM.</source>
<translation>
<numerusform>طرح کامل نیست: %n وظیفه روی هیچ ماشینی نیست.</numerusform>
</translation>
</message>
<message>
<location filename="../src/engine/homework/examiner.cpp" />
<source>Your plan reaches %1, which is optimal.</source>
<translation>طرح شما به %1 می‌رسد که بهینه است.</translation>
</message>
<message>
<location filename="../src/engine/homework/examiner.cpp" />
<source>Your plan reaches %1, which is at least as good as the target.</source>
<translation>طرح شما به %1 می‌رسد که دست‌کم به خوبی مقدار هدف است.</translation>
</message>
<message>
<location filename="../src/engine/homework/examiner.cpp" />
<source>Your plan reaches %1, and the optimum is %2.</source>
<translation>طرح شما به %1 می‌رسد و مقدار بهینه %2 است.</translation>
</message>
<message>
<location filename="../src/engine/homework/examiner.cpp" />
<source>Your plan reaches %1, and the target is %2.</source>
<translation>طرح شما به %1 می‌رسد و هدف %2 است.</translation>
</message>
<message>
<location filename="../src/engine/homework/examiner.cpp" />
<source>Your plan reaches %1, which is %2% above the optimum.</source>
<translation>طرح شما به %1 می‌رسد که %2٪ بالاتر از بهینه است.</translation>
</message>
<message>
<location filename="../src/engine/homework/examiner.cpp" />
<source>Your plan reaches %1, which is %2% above the target.</source>
<translation>طرح شما به %1 می‌رسد که %2٪ بالاتر از مقدار هدف است.</translation>
</message>
<message>
<location filename="../src/engine/homework/examiner.cpp" />
<source>It used all of its %1 s on one instance, so the rest were not tried.</source>
<translation>همهٔ %1 ثانیهٔ خود را روی یک نمونه مصرف کرد، پس بقیه آزموده نشدند.</translation>
</message>
<message>
<location filename="../src/engine/homework/examiner.cpp" />
<source>The first error was: %1</source>
<translation>نخستین خطا این بود: %1</translation>
</message>
<message>
<location filename="../src/engine/homework/examiner.cpp" />
<source>The script made a schedule for %1 of the %2 unseen instances.</source>
<translation>اسکریپت برای %1 نمونه از %2 نمونهٔ دیده‌نشده زمان‌بندی ساخت.</translation>
</message>
<message>
<location filename="../src/engine/homework/examiner.cpp" />
<source>Its mean result on those is %1, and the mean target is %2.</source>
<translation>میانگین نتیجهٔ آن روی این نمونه‌ها %1 و میانگین مقدار هدف %2 است.</translation>
</message>
<message>
<location filename="../src/engine/homework/examiner.cpp" />
<source>The optimum is %1.</source>
<translation>مقدار بهینه %1 است.</translation>
</message>
<message>
<location filename="../src/engine/homework/examiner.cpp" />
<source>The target is %1.</source>
<translation>مقدار هدف %1 است.</translation>
</message>
<message>
<location filename="../src/engine/homework/examiner.cpp" />
<source>On each instance, the target is the best schedule that a search finds.</source>
<translation>در هر نمونه، مقدار هدف بهترین زمان‌بندی‌ای است که جست‌وجو می‌یابد.</translation>
</message>
<message>
<location filename="../src/engine/homework/examiner.cpp" />
<source>On each instance, the target is the best result of: %1.</source>
<translation>در هر نمونه، مقدار هدف بهترین نتیجهٔ این‌هاست: %1.</translation>
</message>
<message>
<location filename="../src/engine/homework/examiner.cpp" />
<source>Each of these answers is right: %1</source>
<translation>هر یک از این پاسخ‌ها درست است: %1</translation>
</message>
<message>
<location filename="../src/engine/homework/examiner.cpp" />
<source>The right answer: %1</source>
<translation>پاسخ درست: %1</translation>
</message>
<message>
<location filename="../src/engine/homework/mark_sheet.cpp" />
<source>Marked</source>
<translation>تصحیح‌شده</translation>
</message>
<message>
<location filename="../src/engine/homework/mark_sheet.cpp" />
<source>Not answered</source>
<translation>بی‌پاسخ</translation>
</message>
<message>
<location filename="../src/engine/homework/mark_sheet.cpp" />
<source>Your file holds no answers.</source>
<translation>پروندهٔ شما پاسخی ندارد.</translation>
</message>
<message>
<location filename="../src/engine/homework/mark_sheet.cpp" />
<source>Missing</source>
<translation>تحویل‌نشده</translation>
</message>
<message>
<location filename="../src/engine/homework/mark_sheet.cpp" />
<source>No file of yours was found.</source>
<translation>پرونده‌ای از شما یافت نشد.</translation>
</message>
<message>
<location filename="../src/engine/homework/mark_sheet.cpp" />
<source>Damaged</source>
<translation>آسیب‌دیده</translation>
</message>
<message>
<location filename="../src/engine/homework/mark_sheet.cpp" />
<source>Your file could not be read.</source>
<translation>پروندهٔ شما خوانده نشد.</translation>
</message>
<message>
<location filename="../src/engine/homework/mark_sheet.cpp" />
<source>Copied</source>
<translation>رونوشت</translation>
</message>
<message>
<location filename="../src/engine/homework/mark_sheet.cpp" />
<source>Your file was made for another student, so it was not marked.</source>
<translation>پروندهٔ شما برای دانشجوی دیگری ساخته شده بود، پس تصحیح نشد.</translation>
</message>
<message>
<location filename="../src/engine/homework/mark_sheet.cpp" />
<source>Points: %1 of %2</source>
<translation>نمره: %1 از %2</translation>
</message>
<message>
<location filename="../src/engine/homework/mark_sheet.cpp" />
<source>Question %1. Points: %2 of %3</source>
<translation>پرسش %1. نمره: %2 از %3</translation>
</message>
<message>
<location filename="../src/engine/homework/mark_sheet.cpp" />
<source>Your answer: %1</source>
<translation>پاسخ شما: %1</translation>
</message>
<message>
<location filename="../src/engine/homework/mark_sheet.cpp" />
<source>The marks are in %1, and the feedback for each student is in %2.</source>
<translation>نمره‌ها در %1 و بازخورد هر دانشجو در %2 است.</translation>
</message>
<message>
<location filename="../src/engine/homework/marking.cpp" />
<source>No returned file has the numbers that this assignment gives. Check that it is the one that was handed out, with the same scenario, variation and secret word.</source>
<translation>هیچ پروندهٔ تحویلی عددهای این تمرین را ندارد. بررسی کنید که همان تمرین توزیع‌شده باشد، با همان سناریو، ضریب تغییرات و واژهٔ محرمانه.</translation>
</message>
<message>
<location filename="../src/engine/homework/marking.cpp" />
<source>%1 students gave the same script for question %2. Another of them is %3.</source>
<translation>‏%1 دانشجو برای پرسش %2 اسکریپت یکسانی داده‌اند. یکی دیگر از آن‌ها %3 است.</translation>
</message>
<message>
<location filename="../src/engine/homework/marking.cpp" />
<source>No returned file was found.</source>
<translation>هیچ پروندهٔ تحویلی یافت نشد.</translation>
</message>
<message>
<location filename="../src/engine/homework/marking.cpp" />
<source>Files that are not scenarios were left out: %1. The first is %2.</source>
<translation>پرونده‌هایی که سناریو نیستند کنار گذاشته شدند: %1. نخستین آن‌ها %2 است.</translation>
</message>
<message>
<location filename="../src/engine/narration/lease_narration.cpp" />
<source>The VMs that were compared</source>
<translation>ماشین‌های مجازی بررسی‌شده</translation>
</message>
<message>
<location filename="../src/engine/narration/lease_narration.cpp" />
<source>Added cost</source>
<translation>هزینهٔ افزوده</translation>
</message>
<message>
<location filename="../src/engine/narration/lease_narration.cpp" />
<source>a new %1</source>
<translation>یک %1 تازه</translation>
</message>
<message>
<location filename="../src/engine/narration/narration.cpp" />
<source>%1 on each VM</source>
<translation>وظیفهٔ %1 روی هر ماشین مجازی</translation>
</message>
<message>
<location filename="../src/engine/narration/narration.cpp" />
<source>Ready (s)</source>
<translation>آماده (ثانیه)</translation>
</message>
<message>
<location filename="../src/engine/narration/narration.cpp" />
<source>VMs shown: %1 of %2.</source>
<translation>ماشین‌های نمایش‌داده‌شده: %1 از %2.</translation>
</message>
<message>
<location filename="../src/engine/narration/narration.cpp" />
<source>When each ready task would finish on each VM (s)</source>
<translation>زمان پایان هر وظیفهٔ آماده روی هر ماشین مجازی (ثانیه)</translation>
</message>
<message>
<location filename="../src/engine/narration/narration.cpp" />
<source>Earliest</source>
<comment>finish time</comment>
<translation>زودترین پایان</translation>
</message>
<message>
<location filename="../src/engine/narration/narration.cpp" />
<source>Lead over second best</source>
<translation>برتری بر دومی</translation>
</message>
<message>
<location filename="../src/engine/narration/narration.cpp" />
<source>Tasks shown: %1 of %2.</source>
<translation>وظیفه‌های نمایش‌داده‌شده: %1 از %2.</translation>
</message>
<message>
<location filename="../src/engine/narration/narration.h" />
<source>%1 goes to %2. This method reports no reason; the finish times are there to judge its choice by.</source>
<translation>وظیفهٔ %1 به %2 می‌رود. این روش دلیلی گزارش نمی‌کند؛ زمان‌های پایان برای داوری دربارهٔ انتخابش آمده‌اند.</translation>
</message>
<message>
<location filename="../src/engine/narration/queue_narrator.cpp" />
<source>The last two jobs of the user %1 predict a run time of %2 s for it, in place of its estimate of %3 s.</source>
<translation>دو کار آخر کاربر %1 زمان اجرای آن را %2 ثانیه پیش‌بینی می‌کنند، به‌جای برآورد %3 ثانیه‌ای خودش.</translation>
</message>
<message>
<location filename="../src/engine/narration/queue_narrator.cpp" />
<source>%1 runs longer than predicted. It is now expected to end at %2 s, by its own estimate.</source>
<translation>کار %1 بیش از پیش‌بینی طول کشیده است. اکنون بنا بر برآورد خودش انتظار می‌رود در ثانیهٔ %2 تمام شود.</translation>
</message>
<message>
<location filename="../src/engine/narration/queue_narrator.cpp" />
<source>%1 runs longer than its own estimate. It is now expected to end at %2 s.</source>
<translation>کار %1 بیش از برآورد خودش طول کشیده است. اکنون انتظار می‌رود در ثانیهٔ %2 تمام شود.</translation>
</message>
<message>
<location filename="../src/engine/narration/queue_narrator.cpp" />
<source>%1 starts on %2. Of the VMs with room, it is expected to end first there.</source>
<translation>وظیفهٔ %1 روی %2 شروع می‌شود. از میان ماشین‌های دارای جا، انتظار می‌رود آنجا زودتر تمام شود.</translation>
</message>
<message>
<location filename="../src/engine/narration/queue_narrator.cpp" />
<source>%1 starts on %2, the first VM in the list that has room.</source>
<translation>وظیفهٔ %1 روی %2 شروع می‌شود که نخستین ماشین دارای جا در فهرست است.</translation>
</message>
<message>
<location filename="../src/engine/narration/queue_narrator.cpp" />
<source>%1 starts on %2, which was chosen at random from the VMs with room.</source>
<translation>وظیفهٔ %1 روی %2 شروع می‌شود که به تصادف از میان ماشین‌های دارای جا انتخاب شده است.</translation>
</message>
<message>
<location filename="../src/engine/narration/queue_narrator.cpp" />
<source>No VM has room, so %1 starts on %2, the least crowded time-shared VM.</source>
<translation>هیچ ماشینی جا ندارد، پس وظیفهٔ %1 روی %2 شروع می‌شود که خلوت‌ترین ماشین با اشتراک زمانی است.</translation>
</message>
<message>
<location filename="../src/engine/narration/queue_narrator.cpp" />
<source>Running on %1</source>
<translation>در حال اجرا روی %1</translation>
</message>
<message>
<location filename="../src/engine/narration/queue_narrator.cpp" />
<source>Cores</source>
<translation>هسته‌ها</translation>
</message>
<message>
<location filename="../src/engine/narration/queue_narrator.cpp" />
<source>Expected finish (s)</source>
<translation>پایان مورد انتظار (ثانیه)</translation>
</message>
<message>
<location filename="../src/engine/narration/queue_narrator.cpp" />
<source>Free cores then</source>
<translation>هسته‌های آزاد در آن زمان</translation>
</message>
<message>
<location filename="../src/engine/narration/queue_narrator.cpp" />
<source>%1 heads the queue, and finds no room. Cores needed: %2. By the estimates it can start on %3 at %4 s, which is reserved for it.</source>
<translation>کار %1 سر صف است و جا پیدا نمی‌کند. هسته‌های لازم: %2. طبق تخمین‌ها می‌تواند در ثانیهٔ %4 روی %3 شروع شود و این زمان برایش رزرو می‌شود.</translation>
</message>
<message>
<location filename="../src/engine/narration/queue_narrator.cpp" />
<source>%1 overtakes %2. It may run until %3 s, but takes no room that the reservation at %4 s needs.</source>
<translation>کار %1 از %2 سبقت می‌گیرد. ممکن است تا ثانیهٔ %3 اجرا شود، اما جایی را که رزرو ثانیهٔ %4 لازم دارد نمی‌گیرد.</translation>
</message>
<message>
<location filename="../src/engine/narration/queue_narrator.cpp" />
<source>%1 overtakes %2, since it should end at %3 s, in time for the reservation at %4 s.</source>
<translation>کار %1 از %2 سبقت می‌گیرد، چون انتظار می‌رود در ثانیهٔ %3 و به‌موقع برای رزرو ثانیهٔ %4 تمام شود.</translation>
</message>
<message>
<location filename="../src/engine/narration/queue_narrator.cpp" />
<source>%1 is promised a start on %2 at %3 s, the first time that breaks no earlier promise.</source>
<translation>برای %1 شروع روی %2 در ثانیهٔ %3 تعهد می‌شود؛ نخستین زمانی که هیچ تعهد قبلی را نقض نمی‌کند.</translation>
</message>
<message>
<location filename="../src/engine/narration/queue_narrator.cpp" />
<source>Promises</source>
<translation>تعهدها</translation>
</message>
<message>
<location filename="../src/engine/narration/queue_narrator.cpp" />
<source>Of all waiting tasks, %1 has the shortest expected run time: %2 s.</source>
<translation>از میان همهٔ وظیفه‌های منتظر، %1 کوتاه‌ترین زمان اجرای مورد انتظار را دارد: %2 ثانیه.</translation>
</message>
<message>
<location filename="../src/engine/narration/queue_narrator.cpp" />
<source>Of all waiting tasks, %1 has the smallest area (cores × expected run time): %2.</source>
<translation>از میان همهٔ وظیفه‌های منتظر، %1 کوچک‌ترین مساحت (هسته‌ها × زمان اجرای مورد انتظار) را دارد: %2.</translation>
</message>
<message>
<location filename="../src/engine/narration/queue_narrator.cpp" />
<source>Of all waiting tasks, %1 has the highest WFP priority: %2.</source>
<translation>از میان همهٔ وظیفه‌های منتظر، %1 بالاترین اولویت WFP را دارد: %2.</translation>
</message>
<message>
<location filename="../src/engine/narration/queue_narrator.cpp" />
<source>Of the tasks that can overtake, %1 has the shortest expected run time: %2 s.</source>
<translation>از میان وظیفه‌هایی که می‌توانند سبقت بگیرند، %1 کوتاه‌ترین زمان اجرای مورد انتظار را دارد: %2 ثانیه.</translation>
</message>
<message>
<location filename="../src/engine/narration/queue_narrator.cpp" />
<source>Of the tasks that can overtake, %1 has the smallest area (cores × expected run time): %2.</source>
<translation>از میان وظیفه‌هایی که می‌توانند سبقت بگیرند، %1 کوچک‌ترین مساحت (هسته‌ها × زمان اجرای مورد انتظار) را دارد: %2.</translation>
</message>
<message>
<location filename="../src/engine/narration/queue_narrator.cpp" />
<source>Of the tasks that can overtake, %1 has the highest WFP priority: %2.</source>
<translation>از میان وظیفه‌هایی که می‌توانند سبقت بگیرند، %1 بالاترین اولویت WFP را دارد: %2.</translation>
</message>
<message>
<location filename="../src/engine/narration/queue_narrator.cpp" />
<source>Expected run time (s)</source>
<translation>زمان اجرای مورد انتظار (ثانیه)</translation>
</message>
<message>
<location filename="../src/engine/narration/queue_narrator.cpp" />
<source>Area</source>
<translation>مساحت</translation>
</message>
<message>
<location filename="../src/engine/narration/rationales.cpp" />
<source>Run time (s)</source>
<translation>زمان اجرا (ثانیه)</translation>
</message>
<message>
<location filename="../src/engine/narration/rationales.cpp" />
<source>%1 has no children, so its rank is its mean run time: %2 s.</source>
<translation>‏%1 فرزندی ندارد، پس رتبه‌اش میانگین زمان اجرای آن است: %2 ثانیه.</translation>
</message>
<message>
<location filename="../src/engine/narration/rationales.cpp" />
<source>%1 + %2 + %3 (%4)</source>
<translation>%1 + %2 + %3 (%4)</translation>
</message>
<message>
<location filename="../src/engine/narration/rationales.cpp" />
<source>Rank of %1 = mean run time (%2 s) + mean transfer (%4 s) + rank of %3 (%5 s) = %6 s.</source>
<translation>رتبهٔ %1 = میانگین زمان اجرا (%2 ثانیه) + میانگین انتقال (%4 ثانیه) + رتبهٔ %3 (برابر %5 ثانیه) = %6 ثانیه.</translation>
</message>
<message>
<location filename="../src/engine/narration/rationales.cpp" />
<source>(%1) ÷ %2</source>
<translation>(%1) ÷ %2</translation>
</message>
<message>
<location filename="../src/engine/narration/rationales.cpp" />
<source>Rank of %1 = the time that would remain after it, as a mean over the VMs = %2 = %3 s.</source>
<translation>رتبهٔ %1 = زمانی که پس از آن باقی می‌ماند، با میانگین‌گیری روی ماشین‌ها = %2 = %3 ثانیه.</translation>
</message>
<message>
<location filename="../src/engine/narration/rationales.cpp" />
<source>Replicas there</source>
<translation>رونوشت‌های موجود</translation>
</message>
<message>
<location filename="../src/engine/narration/rationales.cpp" />
<source>%1 goes to %2, the next VM in turn that may take it. Finish times play no part.</source>
<translation>وظیفهٔ %1 به %2 می‌رود، یعنی ماشین مجازی بعدی در نوبت که می‌تواند آن را بپذیرد. زمان‌های پایان نقشی ندارند.</translation>
</message>
<message>
<location filename="../src/engine/narration/rationales.cpp" />
<source>%1 is next in the file. It finishes first on %2, at %3 s.</source>
<translation>وظیفهٔ بعدی در پرونده %1 است. زودتر از همه روی %2 و در ثانیهٔ %3 تمام می‌شود.</translation>
</message>
<message>
<location filename="../src/engine/narration/rationales.cpp" />
<source>%1 runs fastest on %2. How busy that VM is does not count.</source>
<translation>وظیفهٔ %1 روی %2 سریع‌تر از همه اجرا می‌شود. میزان مشغول بودن این ماشین به حساب نمی‌آید.</translation>
</message>
<message>
<location filename="../src/engine/narration/rationales.cpp" />
<source>Of all ready tasks, %1 can finish first: on %2, at %3 s.</source>
<translation>از میان همهٔ وظیفه‌های آماده، %1 می‌تواند زودتر از همه تمام شود: روی %2، در ثانیهٔ %3.</translation>
</message>
<message>
<location filename="../src/engine/narration/rationales.cpp" />
<source>Of all ready tasks, %1 has the latest earliest finish: on %2, at %3 s.</source>
<translation>از میان همهٔ وظیفه‌های آماده، زودترین پایانِ %1 از همه دیرتر است: روی %2، در ثانیهٔ %3.</translation>
</message>
<message>
<location filename="../src/engine/narration/rationales.cpp" />
<source>Of the ready tasks that want %2 in this round, %1 would lose most by its second-best VM.</source>
<translation>از میان وظیفه‌های آماده‌ای که در این دور %2 را می‌خواهند، %1 با رفتن به دومین ماشین برتر خود بیشترین زیان را می‌بیند.</translation>
</message>
<message>
<location filename="../src/engine/narration/rationales.cpp" />
<source>Of all ready tasks, %1 would lose most by its second-best VM. So it gets its best, %2.</source>
<translation>از میان همهٔ وظیفه‌های آماده، %1 با رفتن به دومین ماشین برتر خود بیشترین زیان را می‌بیند. پس بهترین ماشینش، %2، را می‌گیرد.</translation>
</message>
<message>
<location filename="../src/engine/narration/rationales.cpp" />
<source>%1 has the highest rank of the tasks that are left. It finishes first on %2, at %3 s.</source>
<translation>وظیفهٔ %1 در میان وظیفه‌های باقی‌مانده بالاترین رتبه را دارد. زودتر از همه روی %2 و در ثانیهٔ %3 تمام می‌شود.</translation>
</message>
<message>
<location filename="../src/engine/narration/rationales.cpp" />
<source>Run + transfer + child</source>
<translation>اجرا + انتقال + فرزند</translation>
</message>
<message>
<location filename="../src/engine/narration/rationales.cpp" />
<source>%1 + %2</source>
<translation>%1 + %2</translation>
</message>
<message>
<location filename="../src/engine/narration/rationales.cpp" />
<source>The longest path through %1 = the path before it (%2 s) + the path from its start to the end (%3 s) = %4 s.</source>
<translation>بلندترین مسیر گذرنده از %1 = مسیر پیش از آن (%2 ثانیه) + مسیر از آغاز آن تا پایان (%3 ثانیه) = %4 ثانیه.</translation>
</message>
<message>
<location filename="../src/engine/narration/rationales.cpp" />
<source>%1 is the ready task on the longest path, and goes to %2. Tasks of the critical path go to its VM, and others to their earliest finish.</source>
<translation>وظیفهٔ %1 وظیفهٔ آمادهٔ روی بلندترین مسیر است و به %2 می‌رود. وظیفه‌های مسیر بحرانی به ماشین مجازی آن مسیر می‌روند و بقیه به جایی که زودتر تمام شوند.</translation>
</message>
<message>
<location filename="../src/engine/narration/rationales.cpp" />
<source>Path through it (s)</source>
<translation>مسیر گذرنده از آن (ثانیه)</translation>
</message>
<message>
<location filename="../src/engine/narration/rationales.cpp" />
<source>Before + from its start</source>
<translation>پیش از آن + از آغاز آن</translation>
</message>
<message>
<location filename="../src/engine/narration/rationales.cpp" />
<source>%1 is the ready task with the highest rank. On %2, its finish plus the time that would remain is least.</source>
<translation>وظیفهٔ %1 در میان وظیفه‌های آماده بالاترین رتبه را دارد. مجموع زمان پایان آن و زمانی که باقی می‌ماند روی %2 کمترین است.</translation>
</message>
<message>
<location filename="../src/engine/narration/rationales.cpp" />
<source>Rank (s)</source>
<translation>رتبه (ثانیه)</translation>
</message>
<message>
<location filename="../src/engine/narration/rationales.cpp" />
<source>Mean over the VMs</source>
<translation>میانگین روی ماشین‌ها</translation>
</message>
<message>
<location filename="../src/engine/narration/rationales.cpp" />
<source>Would remain (s)</source>
<translation>زمان باقی‌مانده (ثانیه)</translation>
</message>
<message>
<location filename="../src/engine/narration/rationales.cpp" />
<source>%1 is the longest ready task. If data took no time, it would finish first on %2, at %3 s.</source>
<translation>وظیفهٔ %1 بلندترین وظیفهٔ آماده است. اگر انتقال داده زمان نمی‌برد، زودتر از همه روی %2 و در ثانیهٔ %3 تمام می‌شد.</translation>
</message>
<message>
<location filename="../src/engine/narration/rationales.cpp" />
<source>%1 is the longest ready task. With the time to fetch its data, it finishes first on %2, at %3 s.</source>
<translation>وظیفهٔ %1 بلندترین وظیفهٔ آماده است. با احتساب زمان واکشی داده‌اش، زودتر از همه روی %2 و در ثانیهٔ %3 تمام می‌شود.</translation>
</message>
<message>
<location filename="../src/engine/narration/rationales.cpp" />
<source>%1 is the longest ready task, and goes to %2. The rule takes the fastest VM that holds the data and is not full, or else the one with the fewest tasks.</source>
<translation>وظیفهٔ %1 بلندترین وظیفهٔ آماده است و به %2 می‌رود. این قاعده سریع‌ترین ماشین مجازی‌ای را برمی‌گزیند که داده را دارد و پر نیست، وگرنه ماشینی را که کمترین وظیفه را دارد.</translation>
</message>
<message>
<location filename="../src/engine/narration/witness.cpp" />
<source>%1 goes down.</source>
<translation>‏%1 از کار می‌افتد.</translation>
</message>
<message>
<location filename="../src/engine/narration/witness.cpp" />
<source>The VM %1 is started, and will be up at %2 s.</source>
<translation>ماشین مجازی %1 روشن می‌شود و در ثانیهٔ %2 آماده خواهد بود.</translation>
</message>
<message>
<location filename="../src/engine/narration/witness.cpp" />
<source>The scaling policy leases %1, which will be up at %2 s.</source>
<translation>سیاست مقیاس‌دهی %1 را اجاره می‌کند که در ثانیهٔ %2 آماده خواهد شد.</translation>
</message>
<message>
<location filename="../src/engine/narration/witness.cpp" />
<source>The scaling policy releases %1: it is idle, and its paid time has ended.</source>
<translation>سیاست مقیاس‌دهی %1 را آزاد می‌کند: بیکار است و زمان پرداخت‌شده‌اش به پایان رسیده.</translation>
</message>
<message>
<location filename="../src/engine/narration/witness.cpp" />
<source>%1 starts on %2.</source>
<translation>وظیفهٔ %1 روی %2 شروع می‌شود.</translation>
</message>
<message>
<location filename="../src/engine/narration/witness.cpp" />
<source>Another copy of %1 starts on %2.</source>
<translation>کپی دیگری از %1 روی %2 شروع می‌شود.</translation>
</message>
<message>
<location filename="../src/engine/narration/witness.cpp" />
<source>Waiting</source>
<translation>در انتظار</translation>
</message>
<message>
<location filename="../src/engine/narration/witness.cpp" />
<source>Estimate (s)</source>
<translation>تخمین (ثانیه)</translation>
</message>
<message>
<location filename="../src/engine/narration/witness.cpp" />
<source>Since (s)</source>
<translation>از زمان (ثانیه)</translation>
</message>
<message>
<location filename="../src/engine/narration/witness.cpp" />
<source>Free cores</source>
<translation>هسته‌های آزاد</translation>
</message>
<message>
<location filename="../src/engine/narration/witness.cpp" />
<source>no room</source>
<translation>جا ندارد</translation>
</message>
<message>
<location filename="../src/engine/narration/witness.cpp" />
<source>not up</source>
<translation>آماده نیست</translation>
</message>
<message>
<location filename="../src/engine/planning/clusters.cpp" />
<source>its plan uses one cluster, and every cluster is too small for some task</source>
<translation>طرح آن یک خوشه را به کار می‌برد و هر خوشه دست‌کم برای یک وظیفه کوچک است</translation>
</message>
<message>
<location filename="../src/engine/planning/clusters.cpp" />
<source>The plan uses the cluster %1.</source>
<translation>طرح از خوشهٔ %1 استفاده می‌کند.</translation>
</message>
<message>
<location filename="../src/engine/planning/hand_plan.cpp" />
<source>%1 must run on %2.</source>
<translation>وظیفهٔ %1 به %2 مقید است.</translation>
</message>
<message>
<location filename="../src/engine/planning/hand_plan.cpp" />
<source>%1 needs %2 MB of RAM, and %3 has %4.</source>
<translation>وظیفهٔ %1 به %2 MB حافظهٔ RAM نیاز دارد و موجودی %3 برابر %4 است.</translation>
</message>
<message>
<location filename="../src/engine/planning/hand_plan.cpp" />
<source>%1 needs %2 cores, and %3 has %4.</source>
<translation>وظیفهٔ %1 به %2 هسته نیاز دارد و موجودی %3 برابر %4 است.</translation>
</message>
<message>
<location filename="../src/engine/planning/hand_plan.cpp" />
<source>%1 needs %2 MB of disk, and %3 has %4.</source>
<translation>وظیفهٔ %1 به %2 MB دیسک نیاز دارد و موجودی %3 برابر %4 است.</translation>
</message>
<message>
<location filename="../src/engine/planning/hand_plan.cpp" />
<source>%1 needs %2 MB/s, and %3 has %4.</source>
<translation>وظیفهٔ %1 به %2 MB/s نیاز دارد و موجودی %3 برابر %4 است.</translation>
</message>
<message>
<location filename="../src/engine/planning/hand_plan.cpp" />
<source>No host has room for the on-demand VM %1.</source>
<translation>هیچ میزبانی برای ماشین مجازی برحسب تقاضای %1 جا ندارد.</translation>
</message>
<message>
<location filename="../src/engine/planning/hand_plan.cpp" />
<source>The plan names the VM %1, which the scenario lacks.</source>
<translation>طرح از ماشین مجازی %1 نام می‌برد که در سناریو نیست.</translation>
</message>
<message>
<location filename="../src/engine/planning/hand_plan.cpp" />
<source>A plan has the form VM: TASK TASK; VM: TASK.</source>
<translation>طرح به شکل VM: TASK TASK; VM: TASK است.</translation>
</message>
<message>
<location filename="../src/engine/planning/hand_plan.cpp" />
<source>The plan names the task %1, which the scenario lacks.</source>
<translation>طرح از وظیفهٔ %1 نام می‌برد که در سناریو نیست.</translation>
</message>
<message>
<location filename="../src/engine/planning/hand_plan.cpp" />
<source>The plan has the task %1 twice.</source>
<translation>وظیفهٔ %1 دو بار در طرح آمده است.</translation>
</message>
<message>
<location filename="../src/engine/planning/hand_plan.cpp" />
<source>%1 needs its parent %2, which is not placed yet.</source>
<translation>وظیفهٔ %1 به والدش %2 نیاز دارد که هنوز جایی ندارد.</translation>
</message>
<message>
<location filename="../src/engine/planning/hand_plan.cpp" />
<source>%1 cannot come before %2 on %3. It can start only after %2, so neither task would ever start.</source>
<translation>وظیفهٔ %1 نمی‌تواند روی %3 پیش از %2 بیاید: تنها پس از %2 می‌تواند شروع شود، پس هیچ‌کدام هرگز شروع نمی‌شدند.</translation>
</message>
<message>
<location filename="../src/engine/planning/hand_plan.cpp" />
<source>The plan has no place for the task %1.</source>
<translation>طرح جایی برای وظیفهٔ %1 ندارد.</translation>
</message>
<message>
<location filename="../src/engine/planning/partition.cpp" />
<source>METIS could not split the task graph.</source>
<translation>کتابخانهٔ METIS نتوانست گراف وظیفه‌ها را تقسیم کند.</translation>
</message>
<message>
<location filename="../src/engine/planning/vm_supply.cpp" />
<source>The run leases more VMs than the limit of %1. A longer billing period for the type %2 keeps its VMs for more tasks.</source>
<translation>اجرا بیش از حد مجاز %1 ماشین مجازی اجاره می‌کند. دورهٔ صورت‌حساب بلندتر برای نوع %2، ماشین‌هایش را برای وظایف بیشتری نگه می‌دارد.</translation>
</message>
<message>
<location filename="../src/engine/planning/vm_supply.cpp" />
<source>The run leases more VMs than the limit of %1. If VMs of the type %2 fail before a task can end, the run is unlikely to finish.</source>
<translation>اجرا بیش از حد مجاز %1 ماشین مجازی اجاره می‌کند. اگر ماشین‌های نوع %2 پیش از پایان یک وظیفه خراب شوند، بعید است اجرا هرگز تمام شود.</translation>
</message>
<message>
<location filename="../src/engine/prediction/replay.cpp" />
<source>The algorithm never starts task %1.</source>
<translation>الگوریتم هرگز وظیفهٔ %1 را شروع نمی‌کند.</translation>
</message>
<message>
<location filename="../src/engine/robust/aim.cpp" />
<source>Stated times</source>
<translation>زمان‌های اعلام‌شده</translation>
</message>
<message>
<location filename="../src/engine/robust/aim.cpp" />
<source>Probability of meeting the deadline</source>
<translation>احتمال رعایت مهلت</translation>
</message>
<message>
<location filename="../src/engine/robust/aim.cpp" />
<source>Aim</source>
<translation>مقصود</translation>
</message>
<message>
<location filename="../src/engine/robust/aim.cpp" />
<source>What the search optimises when the scenario has uncertainty: the objective for the stated times, its mean, or the value that it reaches in 95% of the cases. The last choice optimises the mean among the plans that meet the deadline and the budget with the required probability.</source>
<translation>آنچه جست‌وجو در سناریوی دارای عدم قطعیت بهینه می‌کند: تابع هدف با زمان‌های اعلام‌شده، میانگین آن، یا مقداری که در ۹۵٪ حالت‌ها به آن می‌رسد. گزینهٔ آخر میانگین را میان طرح‌هایی بهینه می‌کند که مهلت و بودجه را با احتمال لازم رعایت می‌کنند.</translation>
</message>
<message>
<location filename="../src/engine/robust/aim.cpp" />
<source>Required probability</source>
<translation>احتمال لازم</translation>
</message>
<message>
<location filename="../src/engine/robust/aim.cpp" />
<source>How often the plan must meet the deadline and the budget, if that is the aim.</source>
<translation>طرح در چه سهمی از موارد باید مهلت و بودجه را رعایت کند، اگر مقصود این باشد.</translation>
</message>
<message>
<location filename="../src/engine/robust/aim.cpp" />
<source>Random samples</source>
<translation>نمونه‌های تصادفی</translation>
</message>
<message>
<location filename="../src/engine/robust/aim.cpp" />
<source>The maximum number of random samples that are used to compare two plans. The search uses fewer if it has too few evaluations.</source>
<translation>بیشترین تعداد نمونهٔ عدم قطعیت برای مقایسهٔ دو طرح. اگر ارزیابی‌ها کافی نباشند، کمتر می‌گیرد.</translation>
</message>
<message>
<location filename="../src/engine/robust/robust_search.cpp" />
<source>Nothing in this scenario is random, so the plan is for the stated times.</source>
<translation>چیزی در این سناریو تصادفی نیست، پس طرح برای زمان‌های اعلام‌شده است.</translation>
</message>
<message>
<location filename="../src/engine/robust/robust_search.cpp" />
<source>The search could not compare its plans on random samples, so the plan is for the stated times. Give it more evaluations or more time.</source>
<translation>جست‌وجو نتوانست طرح‌ها را روی نمونه‌های عدم قطعیت مقایسه کند، پس طرح برای زمان‌های اعلام‌شده است. ارزیابی یا زمان بیشتری بدهید.</translation>
</message>
<message>
<location filename="../src/engine/robust/robust_search.cpp" />
<source>This plan was chosen with %1 random samples from the scenario's distributions, which other algorithms do not know. The run itself uses a different sample.</source>
<translation>این طرح با %1 نمونه از توزیع‌های سناریو برگزیده شد که الگوریتم‌های دیگر نمی‌دانند. خود اجرا با نمونه‌های دیگری روبه‌رو می‌شود.</translation>
</message>
<message>
<location filename="../src/engine/robust/robust_search.cpp" />
<source>No plan was found that meets the deadline and the budget with the probability that the aim requires. This one comes closest.</source>
<translation>طرحی یافت نشد که مهلت و بودجه را با اطمینان خواسته‌شده رعایت کند. این نزدیک‌ترین است.</translation>
</message>
<message>
<location filename="../src/engine/robust/robust_search.cpp" />
<source>The run has no deadline or budget, so the aim is the mean.</source>
<translation>اجرا مهلت یا بودجه‌ای ندارد، پس مقصود میانگین است.</translation>
</message>
<message>
<location filename="../src/engine/run/bound_check.cpp" />
<source>The lower bound of %1 is above the %2 that a schedule reaches, so one of them is wrong and neither is shown.</source>
<translation>کران پایین %1 از مقدار %2 که یک زمان‌بندی به آن می‌رسد بیشتر است، پس یکی از آن دو نادرست است و هیچ‌کدام نمایش داده نمی‌شود.</translation>
</message>
<message>
<location filename="../src/engine/run/episode.cpp" />
<source>Episode from Python</source>
<translation>اپیزود از Python</translation>
</message>
<message>
<location filename="../src/engine/run/episode.cpp" />
<source>Repeats the choices that an agent made in Python. It is for storing and showing them.</source>
<translation>انتخاب‌هایی را که یک عامل در Python کرده است تکرار می‌کند. برای ذخیره و نمایش آن‌هاست.</translation>
</message>
<message>
<location filename="../src/engine/run/episode.cpp" />
<source>Actions</source>
<translation>کنش‌ها</translation>
</message>
<message>
<location filename="../src/engine/run/episode.cpp" />
<source>The episode has ended, so it takes no more actions.</source>
<translation>اپیزود تمام شده است و دیگر کنشی نمی‌پذیرد.</translation>
</message>
<message>
<location filename="../src/engine/run/episode.cpp" />
<source>The episode has not ended, so it has no result yet.</source>
<translation>اپیزود تمام نشده است و هنوز نتیجه‌ای ندارد.</translation>
</message>
<message>
<location filename="../src/engine/run/notes.cpp" />
<source>A run has at most %1 VMs, so the plan may have had too few of some type.</source>
<translation>هر اجرا حداکثر %1 ماشین مجازی دارد، پس شاید طرح از نوعی به‌اندازهٔ کافی نداشته است.</translation>
</message>
<message>
<location filename="../src/engine/run/notes.cpp" />
<source>A dispatcher pulls edge data, while planners push it in this scenario, which favours them.</source>
<translation>دادهٔ یال‌ها در توزیع‌کننده کششی و در این سناریو در طرح‌ریزها رانشی منتقل می‌شود، که به سود طرح‌ریزهاست.</translation>
</message>
<message>
<location filename="../src/engine/run/notes.cpp" />
<source>The makespan of %1 s misses the deadline of %2 s.</source>
<translation>زمان اتمام کل، %1 ثانیه، از مهلت %2 ثانیه می‌گذرد.</translation>
</message>
<message>
<location filename="../src/engine/run/notes.cpp" />
<source>The cost of %1 is over the budget of %2.</source>
<translation>هزینهٔ %1 از بودجهٔ %2 بیشتر است.</translation>
</message>
<message>
<location filename="../src/engine/run/number_argument.cpp" />
<source>Parameter %1: %2.</source>
<translation>پارامتر %1: %2.</translation>
</message>
<message>
<location filename="../src/engine/run/plan_scorer.cpp" />
<source>A plan needs one VM for each task. There are %1 tasks, and the plan has %2 entries.</source>
<translation>طرح برای هر وظیفه یک ماشین مجازی لازم دارد. تعداد وظیفه‌ها %1 است و طرح %2 درایه دارد.</translation>
</message>
<message>
<location filename="../src/engine/run/plan_scorer.cpp" />
<source>Plan %1 puts task %2 on VM %3, but the VMs go from 0 to %4.</source>
<translation>طرح %1 وظیفهٔ %2 را روی ماشین مجازی %3 می‌گذارد، اما شمارهٔ ماشین‌های مجازی از 0 تا %4 است.</translation>
</message>
<message>
<location filename="../src/engine/run/plan_scorer.cpp" />
<source>Plan %1 puts task %2 on VM %3 (%4), where it cannot run.</source>
<translation>طرح %1 وظیفهٔ %2 را روی ماشین مجازی %3 (%4) می‌گذارد که در آن اجرا نمی‌شود.</translation>
</message>
<message>
<location filename="../src/engine/run/plan_scorer.cpp" />
<source>Plan from Python</source>
<translation>طرح از Python</translation>
</message>
<message>
<location filename="../src/engine/run/plan_scorer.cpp" />
<source>Runs a plan that an optimiser found in Python. It is for storing and showing that plan.</source>
<translation>طرحی را که یک بهینه‌ساز در Python یافته است اجرا می‌کند. برای ذخیره و نمایش آن طرح است.</translation>
</message>
<message>
<location filename="../src/engine/run/registry.cpp" />
<source>Unknown algorithm %1. The algorithms are: %2.</source>
<translation>الگوریتم %1 ناشناخته است. الگوریتم‌ها عبارت‌اند از: %2.</translation>
</message>
<message>
<location filename="../src/engine/run/replications.cpp" />
<source>The algorithm dispatched in one replication, and planned in another.</source>
<translation>الگوریتم در یک تکرار شبیه‌سازی توزیع کرد و در تکراری دیگر طرح ریخت.</translation>
</message>
<message>
<location filename="../src/engine/run/runner.cpp" />
<source>The time limit passed before the makespan of mct was known. The objective uses this run's own makespan in its place, so its value cannot be compared with that of other runs.</source>
<translation>پیش از آنکه زمان اتمام کل mct معلوم شود، زمان مجاز تمام شد. تابع هدف به‌جای آن زمان اتمام کل همین اجرا را به کار می‌برد، پس مقدارش با اجراهای دیگر قابل مقایسه نیست.</translation>
</message>
<message>
<location filename="../src/engine/run/runner.cpp" />
<source>The time limit passed before the lower bounds were known.</source>
<translation>پیش از آنکه کران‌های پایین معلوم شوند، زمان مجاز تمام شد.</translation>
</message>
<message>
<location filename="../src/engine/run/runner.cpp" />
<source>The schedule breaks the model, so it is not shown: %1.</source>
<translation>زمان‌بندی مدل را نقض می‌کند، پس نمایش داده نمی‌شود: %1.</translation>
</message>
<message>
<location filename="../src/engine/run/runner.cpp" />
<source>This run is below the lower bound only because its overloaded hosts did not serve all demand.</source>
<translation>این اجرا فقط به این دلیل زیر کران پایین است که میزبان‌های دارای اضافه‌بارش همهٔ تقاضا را برآورده نکردند.</translation>
</message>
<message>
<location filename="../src/engine/run/runner.cpp" />
<source>No schedule can meet this deadline. Every schedule takes at least %1 s.</source>
<translation>هیچ زمان‌بندی‌ای نمی‌تواند این مهلت را رعایت کند. کمترین مهلتی که شاید ممکن باشد %1 ثانیه است.</translation>
</message>
<message>
<location filename="../src/engine/run/runner.cpp" />
<source>No schedule can meet this deadline within the budget. Every schedule within the budget takes at least %1 s.</source>
<translation>هیچ زمان‌بندی‌ای نمی‌تواند با این بودجه این مهلت را رعایت کند. کمترین مهلتی که شاید ممکن باشد %1 ثانیه است.</translation>
</message>
<message>
<location filename="../src/engine/run/runner.cpp" />
<source>The replications must be from 1 to %1.</source>
<translation>تعداد تکرارهای شبیه‌سازی باید از ۱ تا %1 باشد.</translation>
</message>
<message>
<location filename="../src/engine/run/runner.cpp" />
<source>%1 cannot take this scenario: %2.</source>
<translation>الگوریتم %1 نمی‌تواند این سناریو را بپذیرد: %2.</translation>
</message>
<message>
<location filename="../src/engine/run/runner.cpp" />
<source>The command %1 is not started without your consent.</source>
<translation>فرمان %1 بدون اجازهٔ شما اجرا نمی‌شود.</translation>
</message>
<message>
<location filename="../src/engine/run/runner.cpp" />
<source>%1 minimises the cost under a deadline. This run has no deadline, so the schedule may be very long.</source>
<translation>الگوریتم %1 کمترین هزینه را در یک مهلت می‌جوید. این اجرا مهلتی ندارد، پس زمان‌بندی می‌تواند هر طولی داشته باشد.</translation>
</message>
<message>
<location filename="../src/engine/run/suitability.cpp" />
<source>No task has a deadline of its own.</source>
<translation>هیچ وظیفه‌ای مهلت جداگانه ندارد.</translation>
</message>
<message>
<location filename="../src/engine/run/suitability.cpp" />
<source>No VM has a price per hour.</source>
<translation>هیچ ماشین مجازی‌ای قیمت ساعتی ندارد.</translation>
</message>
<message>
<location filename="../src/engine/run/suitability.cpp" />
<source>This scenario lists no workflows.</source>
<translation>این سناریو هیچ گردش کاری را فهرست نکرده است.</translation>
</message>
<message>
<location filename="../src/engine/run/suitability.cpp" />
<source>Nothing in this scenario can fail.</source>
<translation>در این سناریو چیزی خراب نمی‌شود.</translation>
</message>
<message>
<location filename="../src/engine/run/suitability.cpp" />
<source>No datacenter has a carbon intensity.</source>
<translation>هیچ مرکز داده‌ای شدت کربن ندارد.</translation>
</message>
<message>
<location filename="../src/engine/run/suitability.cpp" />
<source>No datacenter has a price of power.</source>
<translation>هیچ مرکز داده‌ای قیمت برق ندارد.</translation>
</message>
<message>
<location filename="../src/engine/run/suitability.cpp" />
<source>This scenario has no prices.</source>
<translation>این سناریو قیمتی ندارد.</translation>
</message>
<message>
<location filename="../src/engine/run/suitability.cpp" />
<source>No host has its power set.</source>
<translation>توان هیچ میزبانی تعیین نشده است.</translation>
</message>
<message>
<location filename="../src/engine/run/suitability.cpp" />
<source>This scenario moves no data.</source>
<translation>این سناریو داده‌ای جابه‌جا نمی‌کند.</translation>
</message>
<message>
<location filename="../src/engine/run/suitability.cpp" />
<source>This scenario does not model it.</source>
<translation>این سناریو آن را مدل نمی‌کند.</translation>
</message>
<message>
<location filename="../src/engine/run/suitability.cpp" />
<source>The datacenter %1 has no carbon intensity, so the objective %2 would count its power as free of carbon. Give it one, or choose another objective.</source>
<translation>مرکز دادهٔ %1 شدت کربن ندارد، پس تابع هدف %2 برق آن را بدون کربن حساب می‌کند. برایش شدت کربن تعیین کنید یا تابع هدف دیگری انتخاب کنید.</translation>
</message>
<message>
<location filename="../src/engine/run/suitability.cpp" />
<source>The datacenter %1 has no price of power, so the objective %2 would count its power as free. Give it one, or choose another objective.</source>
<translation>مرکز دادهٔ %1 قیمت برق ندارد، پس تابع هدف %2 برق آن را رایگان حساب می‌کند. برایش قیمت برق تعیین کنید یا تابع هدف دیگری انتخاب کنید.</translation>
</message>
<message>
<location filename="../src/engine/run/suitability.cpp" />
<source>%1 So the objective %2 has no meaning here. Choose another objective.</source>
<translation>‏%1 پس تابع هدف %2 اینجا معنایی ندارد. تابع هدف دیگری انتخاب کنید.</translation>
</message>
<message>
<location filename="../src/engine/run/suitability.cpp" />
<source>This script schedules tasks, but this scenario has services (VMs with a load). A script for services declares "kind: policy" in a comment.</source>
<translation>این اسکریپت وظیفه‌ها را زمان‌بندی می‌کند، اما این سناریو سرویس (ماشین مجازی دارای بار) دارد. اسکریپت سرویس‌ها ‎"kind: policy"‎ را در یک توضیح اعلان می‌کند.</translation>
</message>
<message>
<location filename="../src/engine/run/suitability.cpp" />
<source>This script is a policy, which moves services (VMs with a load) between hosts. This scenario has no services.</source>
<translation>این اسکریپت یک سیاست است و سرویس‌ها (ماشین‌های مجازی دارای بار) را میان میزبان‌ها جابه‌جا می‌کند. این سناریو سرویسی ندارد.</translation>
</message>
<message>
<location filename="../src/engine/run/suitability.cpp" />
<source>%1 moves services (VMs with a load) between hosts, and this scenario has none.</source>
<translation>‏%1 سرویس‌ها (ماشین‌های مجازی دارای بار) را میان میزبان‌ها جابه‌جا می‌کند و این سناریو سرویسی ندارد.</translation>
</message>
<message>
<location filename="../src/engine/run/suitability.cpp" />
<source>%1 schedules tasks, but this scenario has services (VMs with a load). Choose one of these policies: %2.</source>
<translation>‏%1 وظیفه‌ها را زمان‌بندی می‌کند، اما این سناریو سرویس (ماشین مجازی دارای بار) دارد. یکی از این سیاست‌ها را انتخاب کنید: %2.</translation>
</message>
<message>
<location filename="../src/engine/run/suitability.cpp" />
<source>The objective %1 is for services (VMs with a load), and this scenario has none.</source>
<translation>تابع هدف %1 برای سرویس‌ها (ماشین‌های مجازی دارای بار) است و این سناریو سرویسی ندارد.</translation>
</message>
<message>
<location filename="../src/engine/run/suitability.cpp" />
<source>The objective %1 is for tasks. For services, choose one of these: %2.</source>
<translation>تابع هدف %1 برای وظیفه‌هاست. برای سرویس‌ها یکی از این‌ها را انتخاب کنید: %2.</translation>
</message>
<message>
<location filename="../src/engine/run/suitability.cpp" />
<source>%1 So the term %2 of the objective has no meaning here.</source>
<translation>‏%1 پس جملهٔ %2 در تابع هدف اینجا معنایی ندارد.</translation>
</message>
<message>
<location filename="../src/engine/run/suitability.cpp" />
<source>%1 So the objective %2 is 0 for every schedule.</source>
<translation>‏%1 پس تابع هدف %2 برای هر زمان‌بندی 0 است.</translation>
</message>
<message>
<location filename="../src/engine/scripting/agent_calls.cpp" />
<source>useActions must come before the first events.</source>
<translation>‏useActions باید پیش از نخستین رویدادها بیاید.</translation>
</message>
<message>
<location filename="../src/engine/scripting/declarations.cpp" />
<source>%1 is not a range such as (1 to 100).</source>
<translation>‏%1 بازه‌ای مانند ‎(1 to 100)‎ نیست.</translation>
</message>
<message>
<location filename="../src/engine/scripting/declarations.cpp" />
<source>A declaration has the form: parameter NAME = VALUE (MIN to MAX): HELP</source>
<translation>اعلان به این شکل است: parameter NAME = VALUE (MIN to MAX): HELP</translation>
</message>
<message>
<location filename="../src/engine/scripting/declarations.cpp" />
<source>%1 is not a number, true or false, so it needs a list of choices in parentheses.</source>
<translation>مقدار %1 نه عدد است و نه true یا false؛ پس گزینه‌هایش باید در پرانتز بیاید.</translation>
</message>
<message>
<location filename="../src/engine/scripting/declarations.cpp" />
<source>The name %1 may hold only letters, digits and underscores.</source>
<translation>نام %1 فقط می‌تواند حرف، رقم و زیرخط داشته باشد.</translation>
</message>
<message>
<location filename="../src/engine/scripting/declarations.cpp" />
<source>The name %1 is already in use.</source>
<translation>نام %1 قبلاً به کار رفته است.</translation>
</message>
<message>
<location filename="../src/engine/scripting/declarations.cpp" />
<source>The parameters are past the limit of %1.</source>
<translation>تعداد پارامترها از حد مجاز %1 بیشتر است.</translation>
</message>
<message>
<location filename="../src/engine/scripting/declarations.cpp" />
<source>it is past the limit of 1 MiB for a script.</source>
<translation>از حد مجاز ۱ MiB برای اسکریپت بزرگ‌تر است.</translation>
</message>
<message>
<location filename="../src/engine/scripting/declarations.cpp" />
<source>The kind %1 is not one of: %2.</source>
<translation>نوع %1 هیچ‌یک از این‌ها نیست: %2.</translation>
</message>
<message>
<location filename="../src/engine/scripting/external_algorithm.cpp" />
<source>%1 Its standard error ends with:
%2</source>
<translation>‏%1 خروجی خطای استاندارد آن چنین پایان می‌یابد:
%2</translation>
</message>
<message>
<location filename="../src/engine/scripting/external_algorithm.cpp" />
<source>The program made no call for %1 s. If it needs longer, raise the parameter silence. If not, see that it flushes each line.</source>
<translation>برنامه به مدت %1 ثانیه هیچ فراخوانی‌ای نکرد. اگر زمان بیشتری می‌خواهد، پارامتر silence را افزایش دهید. وگرنه مطمئن شوید که پس از هر خط بافر را تخلیه (flush) می‌کند.</translation>
</message>
<message>
<location filename="../src/engine/scripting/external_algorithm.cpp" />
<source>The program ended with exit status %1.</source>
<translation>برنامه با کد خروج %1 پایان یافت.</translation>
</message>
<message>
<location filename="../src/engine/scripting/external_algorithm.cpp" />
<source>The program crashed, or was killed.</source>
<translation>برنامه از کار افتاد یا به‌اجبار بسته شد.</translation>
</message>
<message>
<location filename="../src/engine/scripting/external_algorithm.cpp" />
<source>The algorithm external needs a command, or a Python script.</source>
<translation>الگوریتم external به یک فرمان یا اسکریپت Python نیاز دارد.</translation>
</message>
<message>
<location filename="../src/engine/scripting/external_algorithm.cpp" />
<source>A file that is stored with the run, and that the command gets as its last argument.</source>
<translation>پرونده‌ای که همراه اجرا ذخیره می‌شود و فرمان آن را به‌عنوان آخرین آرگومان می‌گیرد.</translation>
</message>
<message>
<location filename="../src/engine/scripting/external_algorithm.cpp" />
<source>Command</source>
<translation>فرمان</translation>
</message>
<message>
<location filename="../src/engine/scripting/external_algorithm.cpp" />
<source>The program and its arguments, with no shell. For a Python script it is python3 unless you give another.</source>
<translation>برنامه و آرگومان‌هایش، بدون پوسته. برای اسکریپت Python، اگر فرمان دیگری ندهید، python3 است.</translation>
</message>
<message>
<location filename="../src/engine/scripting/external_algorithm.cpp" />
<source>Timeout</source>
<translation>حداکثر زمان انتظار</translation>
</message>
<message>
<location filename="../src/engine/scripting/external_algorithm.cpp" />
<source>If the program makes no call for this many seconds, it is stopped.</source>
<translation>اگر برنامه این تعداد ثانیه هیچ فراخوانی‌ای نکند، متوقف می‌شود.</translation>
</message>
<message>
<location filename="../src/engine/scripting/external_algorithm.cpp" />
<source>External program</source>
<translation>برنامهٔ خارجی</translation>
</message>
<message>
<location filename="../src/engine/scripting/external_algorithm.cpp" />
<source>Runs your own planner, dispatcher or search as a program, in Python or any language. It has all your rights on this computer.</source>
<translation>طرح‌ریز، توزیع‌کننده یا جست‌وجوی شما را به‌صورت برنامه‌ای به Python یا هر زبان دیگر اجرا می‌کند. این برنامه همهٔ دسترسی‌های شما را در این رایانه دارد.</translation>
</message>
<message>
<location filename="../src/engine/scripting/lua_algorithm.cpp" />
<source>A dispatcher needs a global function dispatch(events).</source>
<translation>توزیع‌کننده به تابع سراسری dispatch(events) نیاز دارد.</translation>
</message>
<message>
<location filename="../src/engine/scripting/lua_algorithm.cpp" />
<source>A policy needs a global function rebalance(step).</source>
<translation>سیاست به تابع سراسری rebalance(step) نیاز دارد.</translation>
</message>
<message>
<location filename="../src/engine/scripting/lua_algorithm.cpp" />
<source>The algorithm lua needs a script: set script=FILE.</source>
<translation>الگوریتم lua به اسکریپت نیاز دارد: script=FILE را تعیین کنید.</translation>
</message>
<message>
<location filename="../src/engine/scripting/lua_algorithm.cpp" />
<source>A Lua file. The parameters that it declares can be set too.</source>
<translation>یک پروندهٔ Lua. پارامترهایی را که اعلان می‌کند هم می‌توان تعیین کرد.</translation>
</message>
<message>
<location filename="../src/engine/scripting/lua_algorithm.cpp" />
<source>Memory</source>
<translation>حافظه</translation>
</message>
<message>
<location filename="../src/engine/scripting/lua_algorithm.cpp" />
<source>The maximum memory that the script may use, in megabytes.</source>
<translation>بیشترین حافظهٔ مجاز اسکریپت، به مگابایت.</translation>
</message>
<message>
<location filename="../src/engine/scripting/lua_algorithm.cpp" />
<source>Lua script</source>
<translation>اسکریپت Lua</translation>
</message>
<message>
<location filename="../src/engine/scripting/lua_algorithm.cpp" />
<source>Runs your own planner, dispatcher or search, written in Lua. The script cannot use files, other programs or the network.</source>
<translation>طرح‌ریز، توزیع‌کننده یا جست‌وجوی شما را که به Lua نوشته شده اجرا می‌کند. به پرونده‌ها، برنامه‌ها و شبکه دسترسی ندارد.</translation>
</message>
<message>
<location filename="../src/engine/scripting/lua_sandbox.cpp" />
<source>The script raised an error that is a %1 value.</source>
<translation>اسکریپت خطایی داد که مقداری از نوع %1 است.</translation>
</message>
<message>
<location filename="../src/engine/scripting/lua_sandbox.cpp" />
<source>A string is past the limit of 1 MiB.</source>
<translation>رشته‌ای از حد مجاز ۱ MiB بزرگ‌تر است.</translation>
</message>
<message>
<location filename="../src/engine/scripting/lua_sandbox.cpp" />
<source>The script needs more than its %1 MB of memory.</source>
<translation>اسکریپت به بیش از %1 MB حافظهٔ مجاز خود نیاز دارد.</translation>
</message>
<message>
<location filename="../src/engine/scripting/lua_values.cpp" />
<source>One call may pass at most %1 numbers.</source>
<translation>هر فراخوانی حداکثر %1 عدد می‌تواند بفرستد.</translation>
</message>
<message>
<location filename="../src/engine/scripting/policy_host.cpp" />
<source>A policy can use this function only after the first load step has begun.</source>
<translation>سیاست فقط پس از آغاز نخستین گام بار می‌تواند از این تابع استفاده کند.</translation>
</message>
<message>
<location filename="../src/engine/scripting/policy_host.cpp" />
<source>migrateAll takes a list of moves. Each move is a list of a VM and a host.</source>
<translation>‏migrateAll فهرستی از جابه‌جایی‌ها می‌گیرد. هر جابه‌جایی فهرستی از یک ماشین مجازی و یک میزبان است.</translation>
</message>
<message>
<location filename="../src/engine/scripting/policy_host.cpp" />
<source>%1 is not a number of load steps.</source>
<translation>‏%1 تعداد معتبری از گام‌های بار نیست.</translation>
</message>
<message>
<location filename="../src/engine/scripting/protocol.cpp" />
<source>The program wrote %1, which is not a call in JSON. Other text belongs on standard error.</source>
<translation>برنامه %1 را نوشت که فراخوانی در قالب JSON نیست. متن‌های دیگر باید در خروجی خطای استاندارد نوشته شوند.</translation>
</message>
<message>
<location filename="../src/engine/scripting/protocol.cpp" />
<source>The program ended without making a call.</source>
<translation>برنامه بدون هیچ فراخوانی پایان یافت.</translation>
</message>
<message>
<location filename="../src/engine/scripting/protocol.cpp" />
<source>The program's first call must be hello, with the version and its kind.</source>
<translation>نخستین فراخوانی برنامه باید hello باشد، همراه با نسخه و نوع آن.</translation>
</message>
<message>
<location filename="../src/engine/scripting/protocol.cpp" />
<source>The program speaks version %1 of the protocol, and Cloudloom version %2.</source>
<translation>برنامه از نسخهٔ %1 پروتکل استفاده می‌کند و Cloudloom از نسخهٔ %2.</translation>
</message>
<message>
<location filename="../src/engine/scripting/protocol.cpp" />
<source>After the version and the kind, hello takes only %1.</source>
<translation>پس از نسخه و نوع، hello فقط %1 را می‌پذیرد.</translation>
</message>
<message>
<location filename="../src/engine/scripting/protocol.cpp" />
<source>The script declares the kind %1, but says hello as the kind %2.</source>
<translation>اسکریپت نوع %1 را اعلان کرده است، اما hello را با نوع %2 می‌فرستد.</translation>
</message>
<message>
<location filename="../src/engine/scripting/protocol.cpp" />
<source>The program says hello as the kind %1, which schedules tasks. This scenario has services, so it needs the kind policy.</source>
<translation>برنامه hello را با نوع %1 می‌فرستد، که وظیفه‌ها را زمان‌بندی می‌کند. این سناریو سرویس دارد، پس به نوع policy نیاز دارد.</translation>
</message>
<message>
<location filename="../src/engine/scripting/protocol.cpp" />
<source>The program says hello as the kind %1, which moves services between hosts. This scenario has no services.</source>
<translation>برنامه hello را با نوع %1 می‌فرستد، که سرویس‌ها را میان میزبان‌ها جابه‌جا می‌کند. این سناریو سرویسی ندارد.</translation>
</message>
<message>
<location filename="../src/engine/scripting/protocol.cpp" />
<source>To get the result, a program adds %1 to its hello, and calls result after the run has ended.</source>
<translation>برای گرفتن نتیجه، برنامه %1 را به hello می‌افزاید و پس از پایان اجرا result را فرا می‌خواند.</translation>
</message>
<message>
<location filename="../src/engine/scripting/protocol.cpp" />
<source>Unknown call %1. The calls are: %2.</source>
<translation>فراخوانی %1 ناشناخته است. فراخوانی‌ها عبارت‌اند از: %2.</translation>
</message>
<message>
<location filename="../src/engine/scripting/protocol.cpp" />
<source>The program ended before it had started every task.</source>
<translation>برنامه پیش از شروع کردن همهٔ وظیفه‌ها پایان یافت.</translation>
</message>
<message>
<location filename="../src/engine/scripting/protocol.cpp" />
<source>The program ended before the last load step.</source>
<translation>برنامه پیش از آخرین گام بار پایان یافت.</translation>
</message>
<message>
<location filename="../src/engine/scripting/script.cpp" />
<source>it is not text. A script is given as its source, and not compiled.</source>
<translation>متن نیست. اسکریپت باید به‌صورت کد منبع داده شود، نه کامپایل‌شده.</translation>
</message>
<message>
<location filename="../src/engine/scripting/script.cpp" />
<source>Script</source>
<translation>اسکریپت</translation>
</message>
<message>
<location filename="../src/engine/scripting/script.cpp" />
<source>Text of the script</source>
<translation>متن اسکریپت</translation>
</message>
<message>
<location filename="../src/engine/scripting/script.cpp" />
<source>It is read from the file, and stored with the run.</source>
<translation>از پرونده خوانده و همراه اجرا ذخیره می‌شود.</translation>
</message>
<message>
<location filename="../src/engine/scripting/script.cpp" />
<source>the script is empty.</source>
<translation>اسکریپت خالی است.</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_host.cpp" />
<source>%1 is for the kind %2, and this script is of the kind %3.</source>
<translation>‏%1 برای نوع %2 است و این اسکریپت از نوع %3 است.</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_host.cpp" />
<source>A dispatcher cannot know the signals at %1 s, since it is now %2 s.</source>
<translation>توزیع‌کننده نمی‌تواند سیگنال‌های ثانیهٔ %1 را بداند، چون اکنون ثانیهٔ %2 است.</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_host.cpp" />
<source>The plan repeats task %1, which is placed already.</source>
<translation>طرح، وظیفهٔ %1 را که قبلاً جای گرفته است تکرار می‌کند.</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_host.cpp" />
<source>Task %1 comes before its parent %2.</source>
<translation>وظیفهٔ %1 پیش از والدش %2 آمده است.</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_host.cpp" />
<source>The plan omits task %1.</source>
<translation>وظیفهٔ %1 در طرح نیامده است.</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_host.cpp" />
<source>evaluateAll takes a list of one or more plans.</source>
<translation>تابع evaluateAll فهرستی از یک یا چند طرح می‌گیرد.</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_host.cpp" />
<source>%1 cannot follow a plan. To get the metrics, write %2.</source>
<translation>‏%1 نمی‌تواند پس از طرح بیاید. برای گرفتن معیارها %2 را بنویسید.</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_host.cpp" />
<source>The search ended without evaluating a plan.</source>
<translation>جست‌وجو بدون ارزیابی هیچ طرحی پایان یافت.</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_host.cpp" />
<source>The planner ended without placing a task or returning a plan.</source>
<translation>طرح‌ریز بدون جای دادن وظیفه یا برگرداندن طرح پایان یافت.</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_host.cpp" />
<source>The script places %1 on %2, where it finishes at %3 s.</source>
<translation>اسکریپت %1 را روی %2 می‌گذارد و وظیفه در آنجا در ثانیهٔ %3 تمام می‌شود.</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_host.cpp" />
<source>A dispatcher can act only once it has been given events.</source>
<translation>توزیع‌کننده تنها پس از دریافت رویدادها می‌تواند اقدام کند.</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_host.cpp" />
<source>Task %1 is not ready yet.</source>
<translation>وظیفهٔ %1 هنوز آماده نیست.</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_host.cpp" />
<source>After useActions, a task is started with takeAction.</source>
<translation>پس از useActions، وظیفه با takeAction آغاز می‌شود.</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_host.cpp" />
<source>Task %1 is started twice.</source>
<translation>وظیفهٔ %1 دو بار شروع شده است.</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_terms.cpp" />
<source>A missing value</source>
<translation>مقدار ناموجود</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_terms.cpp" />
<source>A list or a table</source>
<translation>فهرست یا جدول</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_terms.cpp" />
<source>%1 is not the number of a dataset.</source>
<translation>‏%1 شمارهٔ هیچ مجموعه‌داده‌ای نیست.</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_terms.cpp" />
<source>%1 is not the number of a host. They go from %2 to %3.</source>
<translation>‏%1 شمارهٔ هیچ میزبانی نیست. شماره‌ها از %2 تا %3 هستند.</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_terms.cpp" />
<source>%1 is not the number of a datacenter.</source>
<translation>‏%1 شمارهٔ یک مرکز داده نیست.</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_terms.cpp" />
<source>Task %1 cannot run on VM %2. Choose among the task's own vms.</source>
<translation>وظیفهٔ %1 نمی‌تواند روی ماشین مجازی %2 اجرا شود. از میان vms خود وظیفه انتخاب کنید.</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_terms.cpp" />
<source>%1 is not a finite number.</source>
<translation>‏%1 عددی متناهی نیست.</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_terms.cpp" />
<source>%1 is not a number of seconds from 0 to %2.</source>
<translation>‏%1 تعداد ثانیه‌ای از 0 تا %2 نیست.</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_terms.cpp" />
<source>The list needs a number for each of the %1 tasks.</source>
<translation>فهرست باید برای هر یک از %1 وظیفه یک عدد داشته باشد.</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_terms.cpp" />
<source>A plan is a list with each task's VM, or has such a list as vms beside an order.</source>
<translation>طرح، فهرستی از ماشین مجازی هر وظیفه است، یا چنین فهرستی را با نام vms در کنار order دارد.</translation>
</message>
<message numerus="yes">
<location filename="../src/engine/scripting/script_terms.cpp" />
<source>The plan has %n {entry|entries}, but there are %1 tasks.</source>
<translation>
<numerusform>طرح %n مدخل دارد، اما %1 وظیفه وجود دارد.</numerusform>
</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_terms.cpp" />
<source>A plan's order is a list of all the tasks.</source>
<translation>ترتیب (order) طرح، فهرستی از همهٔ وظیفه‌هاست.</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_terms.cpp" />
<source>The plan's order repeats task %1.</source>
<translation>وظیفهٔ %1 در ترتیب طرح تکرار شده است.</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_terms.cpp" />
<source>The plan's order omits task %1.</source>
<translation>وظیفهٔ %1 در ترتیب طرح نیامده است.</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_terms.h" />
<source>%1 is not the number of a task. They go from %2 to %3.</source>
<translation>‏%1 شمارهٔ هیچ وظیفه‌ای نیست. شماره‌ها از %2 تا %3 هستند.</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_terms.h" />
<source>%1 is not the number of a VM. They go from %2 to %3.</source>
<translation>‏%1 شمارهٔ هیچ ماشین مجازی‌ای نیست. شماره‌ها از %2 تا %3 هستند.</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_watch.cpp" />
<source>This function cannot be used after the run has ended.</source>
<translation>پس از پایان اجرا نمی‌توان از این تابع استفاده کرد.</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_watch.cpp" />
<source>The time limit has passed.</source>
<translation>زمان مجاز تمام شده است.</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_watch.cpp" />
<source>The output past %1 lines is left out.</source>
<translation>خروجی پس از %1 خط حذف شده است.</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_watch.cpp" />
<source>The schedule is complete, but the script then failed: %1</source>
<translation>زمان‌بندی کامل است، اما اسکریپت پس از آن خطا داد: %1</translation>
</message>
<message>
<location filename="../src/engine/search/assignments.cpp" />
<source>%1 plans of %2 tasks are too many: %3.</source>
<translation>‏%1 طرح با %2 وظیفه بیش از حد است: %3.</translation>
</message>
<message>
<location filename="../src/engine/simulation/fleet.cpp" />
<source>The algorithm started a VM that it cannot start.</source>
<translation>الگوریتم ماشین مجازی‌ای را راه انداخت که مجاز به راه‌اندازی آن نیست.</translation>
</message>
<message>
<location filename="../src/engine/simulation/fleet.cpp" />
<source>The algorithm released a VM that it cannot release.</source>
<translation>الگوریتم ماشین مجازی‌ای را آزاد کرد که نمی‌تواند آزاد کند.</translation>
</message>
<message>
<location filename="../src/engine/simulation/plan.cpp" />
<source>The plan does not have each of the %1 tasks once.</source>
<translation>هر یک از %1 وظیفه دقیقاً یک بار در طرح نیامده است.</translation>
</message>
<message>
<location filename="../src/engine/simulation/plan.cpp" />
<source>The plan puts task %1 where it cannot run.</source>
<translation>طرح، وظیفهٔ %1 را جایی می‌گذارد که نمی‌تواند اجرا شود.</translation>
</message>
<message>
<location filename="../src/engine/simulation/services.cpp" />
<source>The policy named a VM or a host that does not exist.</source>
<translation>سیاست ماشین مجازی یا میزبانی را نام برد که وجود ندارد.</translation>
</message>
<message>
<location filename="../src/engine/simulation/services.cpp" />
<source>The policy moved VM %1 at %2 s, which is not the start of a load step.</source>
<translation>سیاست ماشین مجازی %1 را در ثانیهٔ %2 جابه‌جا کرد، که آغاز یک گام بار نیست.</translation>
</message>
<message>
<location filename="../src/engine/simulation/services.cpp" />
<source>The policy moved VM %1 at %2 s, after its load had ended.</source>
<translation>سیاست ماشین مجازی %1 را در ثانیهٔ %2، پس از پایان بارش، جابه‌جا کرد.</translation>
</message>
<message>
<location filename="../src/engine/simulation/services.cpp" />
<source>The policy moved VM %1 at %2 s, while it was still moving.</source>
<translation>سیاست ماشین مجازی %1 را در ثانیهٔ %2 جابه‌جا کرد، در حالی که هنوز در حال جابه‌جایی بود.</translation>
</message>
<message>
<location filename="../src/engine/simulation/services.cpp" />
<source>The policy moved VM %1 at %2 s to the host that it was already on.</source>
<translation>سیاست ماشین مجازی %1 را در ثانیهٔ %2 به همان میزبانی برد که روی آن بود.</translation>
</message>
<message>
<location filename="../src/engine/simulation/services.cpp" />
<source>The run has more than %1 migrations, which is the limit.</source>
<translation>اجرا بیش از حد مجاز %1 مهاجرت دارد.</translation>
</message>
<message>
<location filename="../src/engine/simulation/simulation.cpp" />
<source>The run is unlikely to finish: after %1 failures in a row, no task has finished or saved its work. Failures come too often for tasks of this length. Make them rarer, or use checkpoints.</source>
<translation>بعید است اجرا هرگز تمام شود: پس از %1 خرابی پیاپی، هیچ وظیفه‌ای تمام نشده یا کارش را ذخیره نکرده است. خرابی‌ها برای وظایفی با این طول بیش از حد رخ می‌دهند. آن‌ها را کمتر کنید یا نقطهٔ وارسی بگیرید.</translation>
</message>
<message>
<location filename="../src/engine/simulation/simulation.cpp" />
<source>The run has more than %1 failures and checkpoints, which is the limit. Make the time between them longer.</source>
<translation>اجرا بیش از %1 خرابی و نقطهٔ وارسی دارد، که حد مجاز است. فاصلهٔ میان آن‌ها را بیشتر کنید.</translation>
</message>
<message>
<location filename="../src/engine/simulation/simulation.cpp" />
<source>The algorithm named a task or a VM that does not exist.</source>
<translation>الگوریتم از وظیفه یا ماشین مجازی‌ای نام برد که وجود ندارد.</translation>
</message>
<message>
<location filename="../src/engine/simulation/simulation.cpp" />
<source>The algorithm started task %1 on VM %2 at %3 s, when it could not run there.</source>
<translation>الگوریتم وظیفهٔ %1 را در ثانیهٔ %3 روی ماشین مجازی %2 شروع کرد، در حالی که نمی‌توانست آنجا اجرا شود.</translation>
</message>
<message>
<location filename="../src/engine/simulation/simulation.cpp" />
<source>The algorithm moved a task that is running or has finished.</source>
<translation>الگوریتم وظیفه‌ای را جابه‌جا کرد که در حال اجراست یا تمام شده است.</translation>
</message>
<message>
<location filename="../src/engine/simulation/simulation.cpp" />
<source>Only a service, which is a VM with a load, can move to another host.</source>
<translation>فقط سرویس، یعنی ماشین مجازی دارای بار، می‌تواند به میزبان دیگری برود.</translation>
</message>
<message>
<location filename="../src/engine/simulation/simulation.cpp" />
<source>At %1 s, the algorithm asked to be woken at %2 s, which is not later.</source>
<translation>در ثانیهٔ %1، الگوریتم خواست در ثانیهٔ %2 بیدار شود، که دیرتر از آن نیست.</translation>
</message>
<message>
<location filename="../src/engine/statistics/findings.cpp" />
<source>%1 (success rate %2%)</source>
<translation>‏%1 (نرخ موفقیت %2٪)</translation>
</message>
<message>
<location filename="../src/engine/statistics/findings.cpp" />
<source>%1 (by %2%)</source>
<translation>‏%1 (با اختلاف %2٪)</translation>
</message>
<message>
<location filename="../src/engine/statistics/findings.cpp" />
<source>%1 has the best mean, %2.</source>
<translation>الگوریتم %1 بهترین میانگین را دارد: %2.</translation>
</message>
<message>
<location filename="../src/engine/statistics/findings.cpp" />
<source>%1 share the best mean, %2.</source>
<translation>الگوریتم‌های %1 مشترکاً بهترین میانگین را دارند: %2.</translation>
</message>
<message>
<location filename="../src/engine/statistics/findings.cpp" />
<source>%1 ranks first, with a success rate of %3% and a mean of %2.</source>
<translation>‏%1 با نرخ موفقیت %3٪ و میانگین %2 رتبهٔ نخست را دارد.</translation>
</message>
<message>
<location filename="../src/engine/statistics/findings.cpp" />
<source>%1 rank first, with a success rate of %3% and a mean of %2.</source>
<translation>‏%1 با نرخ موفقیت %3٪ و میانگین %2 رتبهٔ نخست را دارند.</translation>
</message>
<message>
<location filename="../src/engine/statistics/findings.cpp" />
<source>As means over the scenarios: %1</source>
<translation>به‌صورت میانگین روی سناریوها: %1</translation>
</message>
<message>
<location filename="../src/engine/statistics/findings.cpp" />
<source>There are no results.</source>
<translation>نتیجه‌ای وجود ندارد.</translation>
</message>
<message>
<location filename="../src/engine/statistics/findings.cpp" />
<source>No run meets the deadline and the budget, so there is no winner.</source>
<translation>هیچ اجرایی مهلت و بودجه را رعایت نمی‌کند، پس برنده‌ای نیست.</translation>
</message>
<message>
<location filename="../src/engine/statistics/findings.cpp" />
<source>Only %1 has results, with a mean of %2.</source>
<translation>فقط %1 نتیجه دارد، با میانگین %2.</translation>
</message>
<message>
<location filename="../src/engine/statistics/findings.cpp" />
<source>That is significantly better than %1.</source>
<translation>این نتیجه به‌طور معنادار از %1 بهتر است.</translation>
</message>
<message>
<location filename="../src/engine/statistics/findings.cpp" />
<source>The lead over %1 could be due to chance.</source>
<translation>برتری بر %1 ممکن است تصادفی باشد.</translation>
</message>
<message>
<location filename="../src/engine/statistics/findings.cpp" />
<source>However, %1 wins significantly more runs. A few poor runs make its rank worse.</source>
<translation>با این حال %1 به‌طور معنادار اجراهای بیشتری را می‌برد، و رتبه‌اش از چند اجرای ضعیف آسیب دیده است.</translation>
</message>
<message>
<location filename="../src/engine/statistics/findings.cpp" />
<source>However, %1 wins significantly more runs. A few poor runs make its mean worse.</source>
<translation>با این حال %1 به‌طور معنادار در اجراهای بیشتری برنده است، اما چند اجرای ضعیف میانگینش را بدتر کرده است.</translation>
</message>
<message>
<location filename="../src/engine/statistics/findings.cpp" />
<source>The test is Wilcoxon's signed-rank test, paired by seed.</source>
<translation>آزمون، رتبهٔ علامت‌دار ویلکاکسون است، زوجی بر پایهٔ بذر.</translation>
</message>
<message>
<location filename="../src/engine/statistics/findings.cpp" />
<source>%1 (%2%)</source>
<translation>‏%1 (%2٪)</translation>
</message>
<message>
<location filename="../src/engine/statistics/findings.cpp" />
<source>Runs that meet the deadline and the budget: %1.</source>
<translation>اجراهایی که مهلت و بودجه را رعایت می‌کنند: %1.</translation>
</message>
<message>
<location filename="../src/engine/statistics/findings.cpp" />
<source>Over %1 scenarios, %2 ranks first, with a mean rank of %3.</source>
<translation>در %1 سناریو، %2 با میانگین رتبهٔ %3 اول است.</translation>
</message>
<message>
<location filename="../src/engine/statistics/findings.cpp" />
<source>Over %1 scenarios, %2 rank first, with a mean rank of %3.</source>
<translation>در %1 سناریو، %2 با میانگین رتبهٔ %3 مشترکاً اول‌اند.</translation>
</message>
<message>
<location filename="../src/engine/statistics/findings.cpp" />
<source>The ranking could be due to chance (Friedman, %1).</source>
<translation>این رتبه‌بندی ممکن است تصادفی باشد (فریدمن، %1).</translation>
</message>
<message>
<location filename="../src/engine/statistics/findings.cpp" />
<source>The algorithms differ significantly (Friedman, %1).</source>
<translation>الگوریتم‌ها واقعاً با هم تفاوت دارند (فریدمن، %1).</translation>
</message>
<message>
<location filename="../src/engine/statistics/findings.cpp" />
<source>Nemenyi's test puts %1 significantly behind.</source>
<translation>آزمون نمنی %1 را به‌طور معنادار عقب‌تر نشان می‌دهد.</translation>
</message>
<message>
<location filename="../src/engine/statistics/findings.cpp" />
<source>The lead over %1 is within the critical difference.</source>
<translation>برتری بر %1 در محدودهٔ تفاوت بحرانی است.</translation>
</message>
<message>
<location filename="../src/engine/statistics/findings.cpp" />
<source>Too few runs of %1: only %2 on one of the scenarios. With fewer than %3 runs, the tests miss real differences and the p-values are not accurate. 30 runs are usual.</source>
<translation>اجراهای %1 بسیار کم است: در یک سناریو فقط %2. با کمتر از %3 اجرا، آزمون‌ها تفاوت‌های واقعی را نمی‌یابند و p آن‌ها تقریبی است؛ ۳۰ اجرا معمول است.</translation>
</message>
<message>
<location filename="../src/engine/statistics/findings.cpp" />
<source>The tests across scenarios use only the %1 of %2 in which every algorithm has results.</source>
<translation>آزمون‌های میان سناریوها فقط از %1 سناریو از %2 استفاده می‌کنند که همهٔ الگوریتم‌ها در آن‌ها نتیجه دارند.</translation>
</message>
<message>
<location filename="../src/engine/statistics/findings.cpp" />
<source>Too few scenarios for a general claim. With only %1, the p-value of Friedman's test is not accurate, and Wilcoxon's test cannot reach 0.05. It needs %2 scenarios for that.</source>
<translation>سناریوها برای ادعایی کلی بسیار کم‌اند: با %1 سناریو، p فریدمن تقریبی است و آزمون ویلکاکسون نمی‌تواند به ۰٫۰۵ برسد، چون برای آن %2 سناریو لازم دارد.</translation>
</message>
<message>
<location filename="../src/engine/statistics/findings.cpp" />
<source>Further notes on the runs, which are not shown here: %1.</source>
<translation>یادداشت‌های دیگر دربارهٔ اجراها که اینجا نیامده‌اند: %1.</translation>
</message>
<message>
<location filename="../src/engine/statistics/findings.cpp" />
<source>%1. %2</source>
<translation>%1. %2</translation>
</message>
<message>
<location filename="../src/engine/statistics/result_columns.cpp" />
<source>It is not clear which column holds the values.</source>
<translation>روشن نیست کدام ستون مقدارها را دارد.</translation>
</message>
<message>
<location filename="../src/engine/statistics/result_columns.cpp" />
<source>Choose it with --measure. The columns are: %1.</source>
<translation>آن را با --measure برگزینید. ستون‌ها این‌ها هستند: %1.</translation>
</message>
<message>
<location filename="../src/engine/statistics/result_columns.cpp" />
<source>Each of these columns is taken as an algorithm: %1.</source>
<translation>هر یک از این ستون‌ها یک الگوریتم به شمار می‌آید: %1.</translation>
</message>
<message>
<location filename="../src/engine/statistics/result_columns.cpp" />
<source>The column %1 is compared, and larger is taken to be better.</source>
<translation>ستون %1 مقایسه می‌شود، و مقدار بزرگ‌تر بهتر به شمار می‌آید.</translation>
</message>
<message>
<location filename="../src/engine/statistics/result_columns.cpp" />
<source>The column %1 is compared, and smaller is taken to be better.</source>
<translation>ستون %1 مقایسه می‌شود، و مقدار کوچک‌تر بهتر به شمار می‌آید.</translation>
</message>
<message>
<location filename="../src/engine/statistics/result_columns.cpp" />
<source>The column %1 is used as part of the name of the scenario.</source>
<translation>ستون %1 برای جدا کردن سناریوها به کار می‌رود.</translation>
</message>
<message>
<location filename="../src/engine/statistics/result_columns.cpp" />
<source>The column %1 is used as part of the name of the algorithm.</source>
<translation>ستون %1 برای جدا کردن الگوریتم‌ها به کار می‌رود.</translation>
</message>
<message>
<location filename="../src/engine/statistics/result_columns.cpp" />
<source>The column %1 is used as the number of the run.</source>
<translation>ستون %1 شمارهٔ اجرا به شمار می‌آید.</translation>
</message>
<message>
<location filename="../src/engine/statistics/result_columns.cpp" />
<source>The column %1 differs between rows, and its meaning is not clear.</source>
<translation>ستون %1 سطرها را از هم جدا می‌کند، و معنای آن روشن نیست.</translation>
</message>
<message>
<location filename="../src/engine/statistics/result_columns.cpp" />
<source>Say what it holds with --column, as one of: scenario=%1, algorithm=%1, seed=%1, ignore=%1.</source>
<translation>با --column بگویید چه دارد، به یکی از این شکل‌ها: scenario=%1، algorithm=%1، seed=%1، ignore=%1.</translation>
</message>
<message>
<location filename="../src/engine/statistics/result_columns.cpp" />
<source>These columns are not used, so rows that differ in them are taken together: %1.</source>
<translation>این ستون‌ها به کار نمی‌روند، پس سطرهایی که در آن‌ها فرق دارند با هم حساب می‌شوند: %1.</translation>
</message>
<message>
<location filename="../src/engine/statistics/result_columns.cpp" />
<source>Not used</source>
<translation>به کار نمی‌رود</translation>
</message>
<message>
<location filename="../src/engine/statistics/result_columns.cpp" />
<source>Meets the deadline and the budget</source>
<translation>مهلت و بودجه را رعایت می‌کند</translation>
</message>
<message>
<location filename="../src/engine/statistics/result_columns.cpp" />
<source>Fraction by which it misses them</source>
<translation>نسبت فراتر رفتن از آن‌ها</translation>
</message>
<message>
<location filename="../src/engine/statistics/result_columns.cpp" />
<source>Is deterministic</source>
<translation>قطعی است</translation>
</message>
<message>
<location filename="../src/engine/statistics/result_columns.cpp" />
<source>Notes for the reader</source>
<translation>یادداشت برای خواننده</translation>
</message>
<message>
<location filename="../src/engine/statistics/result_columns.cpp" />
<source>Is paired by its seed</source>
<translation>با بذرش زوج می‌شود</translation>
</message>
<message>
<location filename="../src/engine/statistics/result_columns.cpp" />
<source>the row has more cells than the header. A decimal comma needs quotes around the number, or semicolons between the cells.</source>
<translation>خانه‌های سطر از سرستون بیشتر است. اگر ممیز ویرگول است، عدد باید در علامت نقل‌قول بیاید یا خانه‌ها با نقطه‌ویرگول جدا شوند.</translation>
</message>
<message>
<location filename="../src/engine/statistics/result_columns.cpp" />
<source>it is neither a database of runs nor a table with the header "scenario,algorithm,seed,value".</source>
<translation>نه پایگاه دادهٔ اجراهاست و نه جدولی با سرستون «scenario,algorithm,seed,value».</translation>
</message>
<message>
<location filename="../src/engine/statistics/result_columns.cpp" />
<source>the columns are past the limit of %1.</source>
<translation>تعداد ستون‌ها از حد %1 بیشتر است.</translation>
</message>
<message>
<location filename="../src/engine/statistics/result_columns.cpp" />
<source>no column is named %1. The columns are: %2.</source>
<translation>هیچ ستونی %1 نام ندارد. ستون‌ها این‌ها هستند: %2.</translation>
</message>
<message>
<location filename="../src/engine/statistics/result_columns.cpp" />
<source>The table needs one column of algorithms and one of values, or else a column of values for each algorithm.</source>
<translation>جدول به یک ستون الگوریتم و یک ستون مقدار نیاز دارد، یا به یک ستون مقدار برای هر الگوریتم.</translation>
</message>
<message>
<location filename="../src/engine/statistics/result_columns.cpp" />
<source>Name them with --column, as in algorithm=HEADER. The columns are: %1.</source>
<translation>آن‌ها را با --column نام ببرید، مانند algorithm=HEADER. ستون‌ها این‌ها هستند: %1.</translation>
</message>
<message>
<location filename="../src/engine/statistics/result_columns.cpp" />
<source>two columns are named %1.</source>
<translation>دو ستون نام %1 دارند.</translation>
</message>
<message>
<location filename="../src/engine/statistics/samples.cpp" />
<source>A comparison is limited to %1 scenarios.</source>
<translation>هر مقایسه به %1 سناریو محدود است.</translation>
</message>
<message>
<location filename="../src/engine/statistics/samples.cpp" />
<source>A comparison is limited to %1 algorithms.</source>
<translation>هر مقایسه به %1 الگوریتم محدود است.</translation>
</message>
<message>
<location filename="../src/engine/statistics/samples.cpp" />
<source>%</source>
<translation>٪</translation>
</message>
<message>
<location filename="../src/engine/statistics/samples.cpp" />
<source>%1 others</source>
<translation>‏%1 مورد دیگر</translation>
</message>
<message>
<location filename="../src/engine/statistics/samples.cpp" />
<source>%1 and %2</source>
<translation>‏%1 و %2</translation>
</message>
<message>
<location filename="../src/engine/statistics/samples_csv.cpp" />
<source>Line %1 sums up the others, and is left out.</source>
<translation>خط %1 جمع‌بندی خط‌های دیگر است و کنار گذاشته می‌شود.</translation>
</message>
<message>
<location filename="../src/engine/statistics/samples_csv.cpp" />
<source>it has a header, but no runs with a value.</source>
<translation>سرستون دارد، اما هیچ اجرای دارای مقداری ندارد.</translation>
</message>
<message>
<location filename="../src/engine/statistics/samples_csv.cpp" />
<source>Names that differ only in letter case are taken as one, such as %1.</source>
<translation>نام‌هایی که فقط در بزرگی و کوچکی حروف فرق دارند یکی گرفته می‌شوند، مانند %1.</translation>
</message>
<message>
<location filename="../src/engine/statistics/samples_csv.cpp" />
<source>column %1: %2.</source>
<translation>ستون %1: %2.</translation>
</message>
<message>
<location filename="../src/engine/statistics/samples_csv.cpp" />
<source>column %1 is empty.</source>
<translation>ستون %1 خالی است.</translation>
</message>
<message>
<location filename="../src/engine/statistics/samples_csv.cpp" />
<source>the run is said to be paired, but it has no seed.</source>
<translation>اجرا زوجی اعلام شده، اما بذر ندارد.</translation>
</message>
<message>
<location filename="../src/engine/statistics/samples_csv.cpp" />
<source>line %1 has the same scenario, algorithm and seed. A run that counts twice would falsify the tests.</source>
<translation>خط %1 همین سناریو، الگوریتم و بذر را دارد. اجرایی که دو بار شمرده شود آزمون‌ها را مخدوش می‌کند.</translation>
</message>
<message>
<location filename="../src/engine/statistics/service_outcome.cpp" />
<source>energy %1 kWh, time overloaded %2%, migrations %3</source>
<translation>انرژی %1 کیلووات‌ساعت، زمان اضافه‌بار %2٪، مهاجرت‌ها %3</translation>
</message>
<message>
<location filename="../src/engine/statistics/service_outcome.cpp" />
<source>%1 has these figures: %2.</source>
<translation>‏%1 این ارقام را دارد: %2.</translation>
</message>
<message>
<location filename="../src/engine/statistics/service_outcome.cpp" />
<source>In at least one of the three, it is behind %1.</source>
<translation>دست‌کم در یکی از این سه، از %1 عقب‌تر است.</translation>
</message>
<message>
<location filename="../src/engine/statistics/service_outcome.cpp" />
<source>In all three, it is at least as good as %1.</source>
<translation>در هر سه، دست‌کم به خوبی %1 است.</translation>
</message>
<message>
<location filename="../src/engine/statistics/shown_unit.cpp" />
<source>kWh</source>
<translation>کیلووات‌ساعت</translation>
</message>
<message>
<location filename="../src/engine/statistics/shown_unit.cpp" />
<source>kg</source>
<translation>کیلوگرم</translation>
</message>
<message>
<location filename="../src/engine/statistics/statistics.cpp" />
<source>Mann-Whitney</source>
<translation>من-ویتنی</translation>
</message>
<message>
<location filename="../src/engine/statistics/statistics.cpp" />
<source>Sign test</source>
<translation>آزمون علامت</translation>
</message>
<message>
<location filename="../src/engine/statistics/statistics.cpp" />
<source>Wilcoxon, paired</source>
<translation>ویلکاکسون، زوجی</translation>
</message>
<message>
<location filename="../src/engine/statistics/statistics.cpp" />
<source>%1 algorithms on %2 scenarios make %3 pairs to test, past the limit of %4.</source>
<translation>‏%1 الگوریتم روی %2 سناریو، %3 جفت برای آزمون می‌سازد که از حد مجاز %4 بیشتر است.</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>* Worse than the best: significantly (Mann-Whitney test, or the sign test against a deterministic method; Holm's correction; p &lt; 0.05), or for certain where both are deterministic.</source>
<translation>‏* بدتر از بهترین: به‌طور معنادار (آزمون من-ویتنی، یا آزمون علامت در برابر روش قطعی؛ تصحیح هولم؛ p کمتر از ۰٫۰۵)، یا به‌یقین اگر هر دو قطعی باشند.</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>* Significantly worse than the best (Wilcoxon signed-rank test, paired by seed; Holm's correction; p &lt; 0.05).</source>
<translation>‏* به‌طور معنادار بدتر از بهترین (آزمون رتبهٔ علامت‌دار ویلکاکسون، زوجی بر پایهٔ بذر؛ تصحیح هولم؛ p کمتر از ۰٫۰۵).</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>* Worse than the best: significantly (Holm's correction; p &lt; 0.05), or for certain where both are deterministic. Runs with the same random values get the Wilcoxon signed-rank test, paired by seed. Others get the Mann-Whitney test, or the sign test against a deterministic method.</source>
<translation>‏* بدتر از بهترین: به‌طور معنادار (تصحیح هولم؛ p کمتر از ۰٫۰۵)، یا به‌یقین اگر هر دو قطعی باشند. برای اجراهای با نمونه‌های یکسان، آزمون رتبهٔ علامت‌دار ویلکاکسون، زوجی بر پایهٔ بذر، به کار می‌رود. برای بقیه آزمون من-ویتنی، یا آزمون علامت در برابر روش قطعی.</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>The success rate is the percentage of runs that meet the deadline and the budget. The other numbers are for those runs only. Bold marks the best by success rate, and then by mean.</source>
<translation>نرخ موفقیت سهم اجراهایی است که مهلت و بودجه را رعایت می‌کنند. عددهای دیگر فقط از همان اجراهاست. پررنگ: بهترین بر پایهٔ نرخ موفقیت و سپس میانگین.</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>The best mean is in bold.</source>
<translation>بهترین میانگین پررنگ است.</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>%1: mean ± standard deviation (success rate)</source>
<translation>‏%1: میانگین ± انحراف معیار (نرخ موفقیت)</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>%1: mean ± standard deviation</source>
<translation>‏%1: میانگین ± انحراف معیار</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>(%1%)</source>
<translation>(%1%)</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>Success rate (%): the runs that meet the deadline and the budget</source>
<translation>نرخ موفقیت (٪): اجراهایی که مهلت و بودجه را رعایت می‌کنند</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>These runs have no deadline and no budget.</source>
<translation>این اجراها مهلت و بودجه ندارند.</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>Energy, overload and migrations</source>
<translation>انرژی، اضافه‌بار و مهاجرت‌ها</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>Energy (kWh)</source>
<translation>انرژی (کیلووات‌ساعت)</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>SLA violation (%)</source>
<translation>نقض توافق سطح خدمات (٪)</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>Time overloaded (%)</source>
<translation>زمان اضافه‌بار (٪)</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>Each figure is the mean of the runs. A policy can save energy by overloading its hosts or by many migrations, so read the columns together.</source>
<translation>هر رقم میانگین اجراهاست. سیاست می‌تواند با اضافه‌بار دادن به میزبان‌ها یا با مهاجرت‌های زیاد انرژی را کم کند، پس ستون‌ها را با هم بخوانید.</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>%1: summary of the runs</source>
<translation>‏%1: خلاصهٔ اجراها</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>Runs</source>
<translation>اجراها</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>Median</source>
<translation>میانه</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>Minimum</source>
<translation>کمینه</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>Maximum</source>
<translation>بیشینه</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>Success (%)</source>
<translation>موفقیت (٪)</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>%1: tests within each scenario</source>
<translation>‏%1: آزمون‌های درون هر سناریو</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>First</source>
<comment>of two algorithms</comment>
<translation>اول</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>Second</source>
<comment>of two algorithms</comment>
<translation>دوم</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>p (Holm)</source>
<translation>‏p (هولم)</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>Mann-Whitney tests, or sign tests against a deterministic method. A12 is the probability that the first beats the second; a tie counts as half. * They differ: p (Holm) is under 0.05, or both are deterministic and need no test. The winner is in bold.</source>
<translation>آزمون‌های من-ویتنی، یا آزمون علامت در برابر روش قطعی. A12 احتمال بردن اولی از دومی است و تساوی نصف حساب می‌شود. * با هم فرق دارند: p (هولم) کمتر از ۰٫۰۵ است، یا هر دو قطعی‌اند و آزمون نمی‌خواهند. برنده پررنگ است.</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>Losses</source>
<translation>باخت</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>Test</source>
<translation>آزمون</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>Wins</source>
<translation>برد</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>With uncertainty, all algorithms get the same random values for the same seed, and the Wilcoxon signed-rank test pairs their runs by seed. Wins are the seeds for which the first is better. A12 is the probability that any run of the first beats any run of the second; a tie counts as half. * They differ: p (Holm) is under 0.05, or both are deterministic and need no test. The winner is in bold.</source>
<translation>در عدم قطعیت، همهٔ الگوریتم‌ها با یک بذر نمونهٔ یکسانی می‌بینند و آزمون رتبهٔ علامت‌دار ویلکاکسون اجراها را با آن زوج می‌کند. بردها بذرهایی‌اند که اولی در آن‌ها بهتر است. A12 احتمال بردن اجرایی دلخواه از اولی بر اجرایی دلخواه از دومی است و تساوی نصف حساب می‌شود. * با هم فرق دارند: p (هولم) کمتر از ۰٫۰۵ است، یا هر دو قطعی‌اند و آزمون نمی‌خواهند. برنده پررنگ است.</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>%1: mean ranks over the scenarios</source>
<translation>‏%1: میانگین رتبه‌ها در سناریوها</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>Mean rank</source>
<translation>میانگین رتبه</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>Friedman's statistic over %1 scenarios: %2, p: %3. * Behind the first by more than Nemenyi's critical difference of %4.</source>
<translation>آمارهٔ فریدمن در %1 سناریو: %2، مقدار p‏: %3. * عقب‌تر از اولی، با فاصله‌ای بیش از تفاوت بحرانی نمنی، یعنی %4.</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>%1: Wilcoxon signed-rank tests across the scenarios</source>
<translation>‏%1: آزمون‌های رتبهٔ علامت‌دار ویلکاکسون میان سناریوها</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>Ties</source>
<translation>تساوی</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>Wins are the scenarios in which the first has the better success rate or, if that is equal, the better mean. * p (Holm) is under 0.05.</source>
<translation>بردها سناریوهایی هستند که در آن‌ها اولی نرخ موفقیت بهتر یا، در صورت برابری، میانگین بهتر دارد. * p (هولم) کمتر از ۰٫۰۵ است.</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>Wins are the scenarios in which the first has the better mean. * p (Holm) is under 0.05.</source>
<translation>بردها سناریوهایی‌اند که اولی در آن‌ها میانگین بهتری دارد. * مقدار p (هولم) کمتر از ۰٫۰۵ است.</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>Knowing the future (stated run times and later arrivals, but not the random values): %1.</source>
<translation>آگاه از آینده (زمان‌های اعلام‌شده و ورودهای بعدی، اما نه نمونه‌ها): %1.</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>Knowing the future (true run times and later arrivals): %1.</source>
<translation>آینده را می‌دانند (زمان اجرای واقعی و ورودهای بعدی): %1.</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>Not knowing the future: %1.</source>
<translation>آینده را نمی‌دانند: %1.</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>Means</source>
<translation>میانگین‌ها</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>Summary</source>
<translation>خلاصه</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>Pairs</source>
<translation>جفت‌ها</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>Mean ranks</source>
<translation>میانگین رتبه‌ها</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>Wilcoxon</source>
<translation>ویلکاکسون</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>Energy and overload</source>
<translation>انرژی و اضافه‌بار</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>Success rates</source>
<translation>نرخ‌های موفقیت</translation>
</message>
<message>
<location filename="../src/model/base/field.cpp" />
<source>must be above 0, not %1</source>
<translation>باید بزرگ‌تر از صفر باشد، نه %1</translation>
</message>
<message>
<location filename="../src/model/base/field.cpp" />
<source>must be at least %1, not %2</source>
<translation>باید دست‌کم %1 باشد، نه %2</translation>
</message>
<message>
<location filename="../src/model/base/field.cpp" />
<source>%1 is past the limit of %2</source>
<translation>‏%1 از حد مجاز %2 فراتر است</translation>
</message>
<message>
<location filename="../src/model/base/field.cpp" />
<source>must be a whole number, not %1</source>
<translation>باید عدد صحیح باشد، نه %1</translation>
</message>
<message>
<location filename="../src/model/base/field.cpp" />
<source>%1 is not one of: %2</source>
<translation>‏%1 هیچ‌یک از این‌ها نیست: %2</translation>
</message>
<message>
<location filename="../src/model/base/field.cpp" />
<source>%1 is not a number</source>
<translation>‏%1 عدد نیست</translation>
</message>
<message>
<location filename="../src/model/base/field.cpp" />
<source>%1 is neither true nor false</source>
<translation>‏%1 نه true است و نه false</translation>
</message>
<message>
<location filename="../src/model/base/field.cpp" />
<source>%1 is not of the form VM=NUMBER</source>
<translation>‏%1 به شکل VM=NUMBER نیست</translation>
</message>
<message>
<location filename="../src/model/base/field.cpp" />
<source>value number %1: %2</source>
<translation>مقدار شمارهٔ %1: %2</translation>
</message>
<message>
<location filename="../src/model/base/field.cpp" />
<source>Unknown parameter %1: this method has none.</source>
<translation>پارامتر %1 ناشناخته است: این روش پارامتری ندارد.</translation>
</message>
<message>
<location filename="../src/model/base/field.cpp" />
<source>Unknown parameter %1. The parameters are: %2.</source>
<translation>پارامتر %1 ناشناخته است. پارامترها عبارت‌اند از: %2.</translation>
</message>
<message>
<location filename="../src/model/base/field.cpp" />
<source>its step: %1</source>
<translation>گام آن: %1</translation>
</message>
<message>
<location filename="../src/model/base/field.cpp" />
<source>the entry for %1: %2</source>
<translation>مدخل %1: %2</translation>
</message>
<message>
<location filename="../src/model/base/field.cpp" />
<source>%1 is the wrong kind of value</source>
<translation>نوع مقدار %1 نادرست است</translation>
</message>
<message>
<location filename="../src/model/base/field.cpp" />
<source>%1 is not of the form NAME=VALUE.</source>
<translation>‏%1 به شکل NAME=VALUE نیست.</translation>
</message>
<message>
<location filename="../src/model/base/memory.cpp" />
<source>about %1 MB of memory are needed, and %2 MB are free</source>
<translation>حدود %1 مگابایت حافظه لازم است و %2 مگابایت آزاد است</translation>
</message>
<message>
<location filename="../src/model/editing/edits.cpp" />
<source>%1 needs an id.</source>
<translation>‏%1 به شناسه نیاز دارد.</translation>
</message>
<message>
<location filename="../src/model/editing/edits.cpp" />
<source>The id %1 is already in use.</source>
<translation>شناسهٔ %1 قبلاً به کار رفته است.</translation>
</message>
<message>
<location filename="../src/model/editing/edits.cpp" />
<source>A task cannot wait for itself</source>
<translation>وظیفه نمی‌تواند منتظر خودش بماند</translation>
</message>
<message>
<location filename="../src/model/editing/edits.cpp" />
<source>These tasks already have an edge between them</source>
<translation>این دو از پیش با یالی به هم وصل‌اند</translation>
</message>
<message>
<location filename="../src/model/editing/edits.cpp" />
<source>This edge would create a cycle</source>
<translation>این یال دور ایجاد می‌کند</translation>
</message>
<message>
<location filename="../src/model/editing/edits.cpp" />
<source>A link joins two datacenters, or two VMs or VM types</source>
<translation>پیوند دو مرکز داده، یا دو ماشین مجازی یا نوع ماشین مجازی را به هم وصل می‌کند</translation>
</message>
<message>
<location filename="../src/model/editing/edits.cpp" />
<source>These two already have a link between them</source>
<translation>این دو از پیش با پیوندی به هم وصل‌اند</translation>
</message>
<message>
<location filename="../src/model/formats/archive.cpp" />
<source>the archive has a password. Unpack it, and open the file.</source>
<translation>بایگانی گذرواژه دارد. آن را استخراج کنید و فایل را باز کنید.</translation>
</message>
<message>
<location filename="../src/model/formats/archive.cpp" />
<source>the archive is damaged, cut short or packed in an unknown way: %1.</source>
<translation>بایگانی خراب یا ناقص است، یا به روشی ناشناخته فشرده شده است: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/archive.cpp" />
<source>the archive's files are past the limit of %1.</source>
<translation>تعداد فایل‌های بایگانی از حد مجاز %1 بیشتر است.</translation>
</message>
<message>
<location filename="../src/model/formats/archive.cpp" />
<source>the archive holds no file.</source>
<translation>بایگانی هیچ فایلی ندارد.</translation>
</message>
<message>
<location filename="../src/model/formats/archive.cpp" />
<source>the archive holds %1 files. Choose one (--member): %2.</source>
<translation>بایگانی %1 فایل دارد. یکی را انتخاب کنید (--member): %2.</translation>
</message>
<message>
<location filename="../src/model/formats/archive.cpp" />
<source>the archive has no file %1. Choose one (--member): %2.</source>
<translation>بایگانی فایل %1 را ندارد. یکی را انتخاب کنید (--member): %2.</translation>
</message>
<message>
<location filename="../src/model/formats/archive.cpp" />
<source>it is neither a folder nor a zip or tar archive.</source>
<translation>نه پوشه است و نه بایگانی zip یا tar.</translation>
</message>
<message>
<location filename="../src/model/formats/archive.cpp" />
<source>the archives inside each other are past the limit of %1.</source>
<translation>تعداد بایگانی‌های تودرتو از حد مجاز %1 بیشتر است.</translation>
</message>
<message>
<location filename="../src/model/formats/batsim.cpp" />
<source>the jobs are past the limit of %1.</source>
<translation>تعداد کارها از حد مجاز %1 بیشتر است.</translation>
</message>
<message>
<location filename="../src/model/formats/batsim.cpp" />
<source>%1 is not a possible number of cores.</source>
<translation>‏%1 برای تعداد هسته ممکن نیست.</translation>
</message>
<message>
<location filename="../src/model/formats/batsim.cpp" />
<source>there is no profile %1.</source>
<translation>پروفایل %1 وجود ندارد.</translation>
</message>
<message>
<location filename="../src/model/formats/batsim.cpp" />
<source>the nesting is past the limit of %1 levels.</source>
<translation>عمق تودرتویی از حد مجاز %1 سطح بیشتر است.</translation>
</message>
<message>
<location filename="../src/model/formats/batsim.cpp" />
<source>it holds no job with a run time and cores.</source>
<translation>هیچ کاری با زمان اجرا و هسته ندارد.</translation>
</message>
<message>
<location filename="../src/model/formats/batsim.cpp" />
<source>only delay profiles give a run time, and this Batsim workload has: %1. Run it in Batsim, and open the table of jobs that Batsim writes.</source>
<translation>فقط پروفایل‌های delay زمان اجرا را می‌دهند، و این بار کاری Batsim این‌ها را دارد: %1. آن را در Batsim اجرا کنید و جدول کارهایی را که Batsim می‌نویسد باز کنید.</translation>
</message>
<message>
<location filename="../src/model/formats/batsim.cpp" />
<source>Jobs skipped because their profile is no delay (%1): %2.</source>
<translation>کارهایی که کنار گذاشته شدند، چون پروفایلشان delay نیست (%1): %2.</translation>
</message>
<message>
<location filename="../src/model/formats/batsim.cpp" />
<source>Jobs that run to their end, though Batsim would stop them at their walltime: %1.</source>
<translation>کارهایی که تا پایان اجرا می‌شوند، هرچند Batsim آن‌ها را در walltime متوقف می‌کرد: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/batsim.cpp" />
<source>Batsim workload</source>
<translation>بار کاری Batsim</translation>
</message>
<message>
<location filename="../src/model/formats/byte_source.cpp" />
<source>it is past the limit of 2 GiB after decompression.</source>
<translation>پس از خروج از فشردگی، از حد مجاز ۲ GiB بزرگ‌تر است.</translation>
</message>
<message>
<location filename="../src/model/formats/cells.cpp" />
<source>the cells of the row are past the limit of %1.</source>
<translation>شمار خانه‌های سطر از حد %1 بیشتر است.</translation>
</message>
<message>
<location filename="../src/model/formats/cells.cpp" />
<source>a quotation mark opens a cell, and none closes it.</source>
<translation>خانه‌ای با علامت نقل‌قول باز شده، اما بسته نشده است.</translation>
</message>
<message>
<location filename="../src/model/formats/cells.cpp" />
<source>the text is not UTF-8. Save the table as CSV in UTF-8</source>
<translation>متن UTF-8 نیست. جدول را به‌صورت CSV با کدگذاری UTF-8 ذخیره کنید</translation>
</message>
<message>
<location filename="../src/model/formats/cells.cpp" />
<source>%1 may be %2 or %3. Write it without a thousands separator, or with a fourth decimal</source>
<translation>‏%1 می‌تواند %2 یا %3 باشد. آن را بدون جداکنندهٔ هزارگان یا با رقم اعشار چهارم بنویسید</translation>
</message>
<message>
<location filename="../src/model/formats/class_list.cpp" />
<source>a class list needs a header row with the columns id and name.</source>
<translation>فهرست کلاس به سطر عنوانی با ستون‌های id و name نیاز دارد.</translation>
</message>
<message>
<location filename="../src/model/formats/class_list.cpp" />
<source>%1 is too long for an id or a name</source>
<translation>‏%1 برای شناسه یا نام بیش از حد بلند است</translation>
</message>
<message>
<location filename="../src/model/formats/class_list.cpp" />
<source>the row has more cells than the header. Put a name with a comma in quotes</source>
<translation>این سطر بیش از سطر عنوان خانه دارد. نامی را که ویرگول دارد در علامت نقل‌قول بگذارید</translation>
</message>
<message>
<location filename="../src/model/formats/class_list.cpp" />
<source>%1 has no name. Remove the row if it is not a student.</source>
<translation>‏%1 نام ندارد. اگر دانشجو نیست، سطر را حذف کنید.</translation>
</message>
<message>
<location filename="../src/model/formats/class_list.cpp" />
<source>the row has no id, so it is left out.</source>
<translation>این سطر شناسه ندارد، پس کنار گذاشته می‌شود.</translation>
</message>
<message>
<location filename="../src/model/formats/class_list.cpp" />
<source>the id %1 is also on line %2.</source>
<translation>شناسهٔ %1 در خط %2 هم آمده است.</translation>
</message>
<message>
<location filename="../src/model/formats/class_list.cpp" />
<source>the class is past the limit of %1 students.</source>
<translation>کلاس از حد مجاز %1 دانشجو بزرگ‌تر است.</translation>
</message>
<message>
<location filename="../src/model/formats/class_list.cpp" />
<source>the class list has no students.</source>
<translation>فهرست کلاس دانشجویی ندارد.</translation>
</message>
<message>
<location filename="../src/model/formats/class_list.cpp" />
<source>it is past the limit of 16 MiB for a class list.</source>
<translation>از حد مجاز ۱۶ MiB برای فهرست کلاس بزرگ‌تر است.</translation>
</message>
<message>
<location filename="../src/model/formats/class_list.cpp" />
<source>it is a workbook or an archive. Save the class list as CSV.</source>
<translation>این یک کارپوشه یا بایگانی است. فهرست کلاس را به‌صورت CSV ذخیره کنید.</translation>
</message>
<message>
<location filename="../src/model/formats/dates.cpp" />
<source>%1 may start with the day or with the month. Give the column the unit dmy or mdy</source>
<translation>%1 ممکن است با روز یا با ماه شروع شود. به ستون واحد dmy یا mdy بدهید</translation>
</message>
<message>
<location filename="../src/model/formats/dates.cpp" />
<source>there is no such day as %1</source>
<translation>روزی به صورت %1 وجود ندارد</translation>
</message>
<message>
<location filename="../src/model/formats/dax.cpp" />
<source>a DAX file declares no XML entities, and they are not expanded.</source>
<translation>پروندهٔ DAX نباید موجودیت XML اعلان کند و این موجودیت‌ها بسط داده نمی‌شوند.</translation>
</message>
<message>
<location filename="../src/model/formats/dax.cpp" />
<source>a DAX file declares no XML attributes, and their defaults are not used.</source>
<translation>پروندهٔ DAX صفت XML اعلان نمی‌کند، و مقدارهای پیش‌فرض آن‌ها به کار نمی‌رود.</translation>
</message>
<message>
<location filename="../src/model/formats/dax.cpp" />
<source>this is not valid XML: %1</source>
<translation>این XML معتبر نیست: %1</translation>
</message>
<message>
<location filename="../src/model/formats/dax.cpp" />
<source>&lt;%1&gt; needs the attribute %2.</source>
<translation>عنصر &lt;%1&gt; به ویژگی %2 نیاز دارد.</translation>
</message>
<message>
<location filename="../src/model/formats/dax.cpp" />
<source>%1 is %2, which is not a number with a decimal point.</source>
<translation>مقدار %1 برابر %2 است که عددی با نقطهٔ اعشار نیست.</translation>
</message>
<message>
<location filename="../src/model/formats/dax.cpp" />
<source>it is XML that starts with %1. The only XML that is read is a DAX workflow, which starts with &lt;adag&gt;.</source>
<translation>این یک XML است که با %1 شروع می‌شود. تنها XML قابل خواندن گردش کار DAX است که با &lt;adag&gt; شروع می‌شود.</translation>
</message>
<message>
<location filename="../src/model/formats/dax.cpp" />
<source>Pegasus DAX workflow</source>
<translation>گردش کار Pegasus DAX</translation>
</message>
<message>
<location filename="../src/model/formats/dot.cpp" />
<source>the workflow has no tasks.</source>
<translation>گردش کار هیچ وظیفه‌ای ندارد.</translation>
</message>
<message>
<location filename="../src/model/formats/dot.cpp" />
<source>Negative sizes, which became 0: %1.</source>
<translation>اندازه‌های منفی که 0 شدند: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/dot.cpp" />
<source>the size or weight of %1 is %2, which is not a number with a decimal point.</source>
<translation>اندازه یا وزن %1 برابر %2 است که عددی با نقطهٔ اعشار نیست.</translation>
</message>
<message>
<location filename="../src/model/formats/dot.cpp" />
<source>the tasks are past the limit of %1.</source>
<translation>تعداد وظیفه‌ها از حد مجاز %1 بیشتر است.</translation>
</message>
<message>
<location filename="../src/model/formats/dot.cpp" />
<source>Nodes without a size, which became tasks of length 0: %1.</source>
<translation>گره‌های بدون اندازه که وظیفه‌هایی با طول 0 شدند: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/dot.cpp" />
<source>Tasks without a run time, which were given 1 s: %1.</source>
<translation>وظیفه‌های بدون زمان اجرا که ۱ ثانیه برایشان در نظر گرفته شد: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/dot.cpp" />
<source>DOT graph</source>
<translation>گراف DOT</translation>
</message>
<message>
<location filename="../src/model/formats/dot_graph.cpp" />
<source>a quotation mark opens a name, and none closes it.</source>
<translation>یک نام با گیومه باز شده و بسته نشده است.</translation>
</message>
<message>
<location filename="../src/model/formats/dot_graph.cpp" />
<source>the edges are past the limit of %1.</source>
<translation>تعداد یال‌ها از حد مجاز %1 بیشتر است.</translation>
</message>
<message>
<location filename="../src/model/formats/dot_graph.cpp" />
<source>the edges of this DOT graph have no direction. A workflow is a digraph, with -&gt;.</source>
<translation>یال‌های این گراف DOT جهت ندارند. گردش کار یک digraph با -&gt; است.</translation>
</message>
<message>
<location filename="../src/model/formats/dot_graph.cpp" />
<source>this is not valid DOT: %1.</source>
<translation>این یک DOT معتبر نیست: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/etc.cpp" />
<source>the numbers have no header. For a matrix of run times, give the number of machines (--machines) or a first line "tasks machines". For a task table, say what its columns hold (--column runtime=2). For an SWF trace, choose that format (--format swf).</source>
<translation>عددها سرستون ندارند. برای ماتریس زمان اجرا، تعداد ماشین‌ها (--machines) یا سطر اول «وظیفه‌ها ماشین‌ها» را بدهید. برای جدول وظیفه‌ها، محتوای ستون‌ها را مشخص کنید (--column runtime=2). برای لاگ SWF، همان قالب را انتخاب کنید (--format swf).</translation>
</message>
<message>
<location filename="../src/model/formats/etc.cpp" />
<source>each row has %1 run times, but %2 machines were given.</source>
<translation>هر سطر %1 زمان اجرا دارد، اما %2 ماشین داده شده است.</translation>
</message>
<message>
<location filename="../src/model/formats/etc.cpp" />
<source>%1 machines are past the limit of %2.</source>
<translation>‏%1 ماشین از حد مجاز %2 بیشتر است.</translation>
</message>
<message>
<location filename="../src/model/formats/etc.cpp" />
<source>it states %1 machines, but %2 were given.</source>
<translation>در آن %1 ماشین ذکر شده، اما %2 ماشین داده شده است.</translation>
</message>
<message>
<location filename="../src/model/formats/etc.cpp" />
<source>it holds no row of run times.</source>
<translation>هیچ سطری از زمان‌های اجرا ندارد.</translation>
</message>
<message numerus="yes">
<location filename="../src/model/formats/etc.cpp" />
<source>the row has %n {run time|run times}, and there are %1 machines.</source>
<translation>
<numerusform>این سطر %n زمان اجرا دارد و %1 ماشین وجود دارد.</numerusform>
</translation>
</message>
<message>
<location filename="../src/model/formats/etc.cpp" />
<source>run time</source>
<translation>زمان اجرا</translation>
</message>
<message>
<location filename="../src/model/formats/etc.cpp" />
<source>the last task has %1 of its %2 run times.</source>
<translation>آخرین وظیفه از %2 زمان اجرای خود %1 مورد را دارد.</translation>
</message>
<message numerus="yes">
<location filename="../src/model/formats/etc.cpp" />
<source>The first line states %n {task|tasks}, and the file holds %1.</source>
<translation>
<numerusform>خط اول %n وظیفه را اعلام می‌کند و پرونده %1 وظیفه دارد.</numerusform>
</translation>
</message>
<message>
<location filename="../src/model/formats/etc.cpp" />
<source>ETC matrix</source>
<translation>ماتریس ETC</translation>
</message>
<message>
<location filename="../src/model/formats/exports.cpp" />
<source>Edges left out, since they lead to one member of a group or to no task: %1.</source>
<translation>یال‌هایی که کنار گذاشته شدند، چون تنها به یک عضو گروه می‌رسند یا به هیچ وظیفه‌ای نمی‌رسند: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/exports.cpp" />
<source>Tasks whose reads, runtimes or costs name an id with a comma, a semicolon or outer spaces, which a cell cannot hold: %1.</source>
<translation>وظیفه‌هایی که در reads، runtimes یا costs شناسه‌ای با ویرگول، نقطه‌ویرگول یا فاصله در دو سر دارند و در یک خانه جا نمی‌گیرد: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/exports.cpp" />
<source>Edges left out, since an SWF job has one preceding job: %1.</source>
<translation>یال‌هایی که حذف شدند، چون هر کار SWF یک کار پیش‌نیاز دارد: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/exports.cpp" />
<source>Tasks with fields that SWF cannot hold, such as data or deadlines: %1.</source>
<translation>وظیفه‌های دارای فیلدهایی که SWF نمی‌تواند نگه دارد، مانند داده یا مهلت: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/exports.cpp" />
<source>Cloudloom scenario</source>
<translation>سناریوی Cloudloom</translation>
</message>
<message>
<location filename="../src/model/formats/exports.cpp" />
<source>Tasks as CSV</source>
<translation>وظیفه‌ها در قالب CSV</translation>
</message>
<message>
<location filename="../src/model/formats/exports.cpp" />
<source>Tasks as SWF</source>
<translation>وظیفه‌ها در قالب SWF</translation>
</message>
<message>
<location filename="../src/model/formats/exports.cpp" />
<source>Graph as DOT</source>
<translation>گراف در قالب DOT</translation>
</message>
<message>
<location filename="../src/model/formats/field_json.cpp" />
<source>must be %1, not %2</source>
<translation>باید %1 باشد، نه %2</translation>
</message>
<message>
<location filename="../src/model/formats/field_json.cpp" />
<source>the text %1</source>
<translation>متن %1</translation>
</message>
<message>
<location filename="../src/model/formats/field_json.cpp" />
<source>a number</source>
<translation>عدد</translation>
</message>
<message>
<location filename="../src/model/formats/field_json.cpp" />
<source>a list of numbers</source>
<translation>فهرستی از عددها</translation>
</message>
<message>
<location filename="../src/model/formats/field_json.cpp" />
<source>a number, or an object with "step" and "values"</source>
<translation>یک عدد، یا شیئی با "step" و "values"</translation>
</message>
<message>
<location filename="../src/model/formats/field_json.cpp" />
<source>text in quotes</source>
<translation>متنی درون علامت نقل‌قول</translation>
</message>
<message>
<location filename="../src/model/formats/field_json.cpp" />
<source>true or false</source>
<translation>‏true یا false</translation>
</message>
<message>
<location filename="../src/model/formats/field_json.cpp" />
<source>a list of ids</source>
<translation>فهرستی از شناسه‌ها</translation>
</message>
<message>
<location filename="../src/model/formats/field_json.cpp" />
<source>an object with a number for each VM</source>
<translation>شیئی با یک عدد برای هر ماشین مجازی</translation>
</message>
<message>
<location filename="../src/model/formats/file_flow.cpp" />
<source>Edges added because a task reads a file that none of its parents writes: %1.</source>
<translation>یال‌هایی که افزوده شدند، چون وظیفه‌ای فایلی را می‌خواند که هیچ‌یک از والدهایش نمی‌نویسد: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/file_flow.cpp" />
<source>Reads of a file that several tasks write, none of them an ancestor of the reader: %1. They make no edge, and count as input. The first is %2, read by %3.</source>
<translation>خواندن فایلی که چند وظیفه می‌نویسند و هیچ‌کدام نیای خواننده نیست: %1. این‌ها یالی نمی‌سازند و ورودی به حساب می‌آیند. نخستین مورد %2 است که %3 می‌خواند.</translation>
</message>
<message>
<location filename="../src/model/formats/file_flow.cpp" />
<source>too many files have several writers, so the search for their sources is past the limit of %1 steps. Make each reader a child of its writer.</source>
<translation>فایل‌های بسیاری چند نویسنده دارند و جست‌وجوی منبع آن‌ها از حد مجاز %1 گام بیشتر است. هر خواننده را فرزند نویسنده‌اش کنید.</translation>
</message>
<message>
<location filename="../src/model/formats/file_flow.cpp" />
<source>the task %1 reads the file %2, but must run before %3, which writes it. That is a cycle.</source>
<translation>وظیفهٔ %1 فایل %2 را می‌خواند، اما باید پیش از %3 که آن را می‌نویسد اجرا شود. این یک دور است.</translation>
</message>
<message>
<location filename="../src/model/formats/google_events.cpp" />
<source>no task in it has both a schedule event and a finish event.</source>
<translation>هیچ وظیفه‌ای در آن هم رویداد زمان‌بندی و هم رویداد پایان ندارد.</translation>
</message>
<message>
<location filename="../src/model/formats/google_events.cpp" />
<source>Tasks skipped because they do not both start and finish in this file: %1.</source>
<translation>وظیفه‌هایی که کنار گذاشته شدند، چون شروع و پایانشان هر دو در این فایل نیست: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/google_events.cpp" />
<source>Runs left out because they were evicted, failed or were killed: %1.</source>
<translation>اجراهایی که حذف شدند، چون بیرون رانده شدند، شکست خوردند یا متوقف شدند: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/google_events.cpp" />
<source>Tasks that started before the trace did, so that their true run time is longer: %1.</source>
<translation>وظیفه‌هایی که پیش از آغاز لاگ شروع شدند و زمان اجرای واقعی‌شان بیشتر است: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/google_events.cpp" />
<source>Each task takes one core, since the trace gives only shares of its largest machine.</source>
<translation>هر وظیفه یک هسته می‌گیرد، چون لاگ فقط سهمی از بزرگ‌ترین ماشینش را می‌دهد.</translation>
</message>
<message>
<location filename="../src/model/formats/google_events.cpp" />
<source>a task event has a time, a job, a task and an event type from 0 to 8 in its columns 1, 3, 4 and 6.</source>
<translation>رویداد وظیفه در ستون‌های 1، 3، 4 و 6 زمان، کار، وظیفه و نوع رویدادی از 0 تا 8 دارد.</translation>
</message>
<message>
<location filename="../src/model/formats/google_events.cpp" />
<source>Google task events (2011)</source>
<translation>رویدادهای وظیفهٔ گوگل (2011)</translation>
</message>
<message>
<location filename="../src/model/formats/import.cpp" />
<source>it fits several formats equally well: %1. Choose the format (%2).</source>
<translation>با چند قالب به یک اندازه جور است: %1. قالب را انتخاب کنید (%2).</translation>
</message>
<message>
<location filename="../src/model/formats/import.cpp" />
<source>For a matrix of run times, you can give the number of machines (--machines).</source>
<translation>برای ماتریس زمان اجرا می‌توانید تعداد ماشین‌ها را بدهید (--machines).</translation>
</message>
<message>
<location filename="../src/model/formats/import.cpp" />
<source>For a task table, say what its columns hold (--column runtime=HEADER).</source>
<translation>برای جدول وظیفه‌ها، محتوای ستون‌ها را مشخص کنید (--column runtime=HEADER).</translation>
</message>
<message>
<location filename="../src/model/formats/import.cpp" />
<source>Unknown format %1. The formats are: %2.</source>
<translation>قالب %1 ناشناخته است. قالب‌ها عبارت‌اند از: %2.</translation>
</message>
<message>
<location filename="../src/model/formats/import.cpp" />
<source>it is empty.</source>
<translation>خالی است.</translation>
</message>
<message>
<location filename="../src/model/formats/import.cpp" />
<source>it is a table of results, not of tasks. To compare its methods, go to Experiments in the window and choose Open, or give it to cloudloom stats.</source>
<translation>این جدول نتایج است، نه وظیفه‌ها. برای مقایسهٔ روش‌های آن، در پنجره به «آزمایش‌ها» بروید و «باز کردن» را بزنید، یا آن را به cloudloom stats بدهید.</translation>
</message>
<message>
<location filename="../src/model/formats/import.cpp" />
<source>its content is in none of the formats that can be read: %1.</source>
<translation>محتوایش در هیچ‌یک از قالب‌های قابل خواندن نیست: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/import.cpp" />
<source>it holds a file for each VM, and can be read only as %1.</source>
<translation>برای هر ماشین مجازی یک پرونده دارد و فقط به‌صورت %1 خوانده می‌شود.</translation>
</message>
<message>
<location filename="../src/model/formats/import.cpp" />
<source>The times were read as the run times of tasks. If the table holds loads over time, choose the format Load table (--format loads).</source>
<translation>زمان‌ها به‌عنوان زمان اجرای وظیفه‌ها خوانده شدند. اگر جدول بارها را در طول زمان دارد، قالب «جدول بار» را انتخاب کنید (‎--format loads).</translation>
</message>
<message numerus="yes">
<location filename="../src/model/formats/import.cpp" />
<source>Keeping only the first {task|%n tasks} cut the workflow: %1 of its %2 edges were lost.</source>
<translation>
<numerusform>نگه داشتن فقط %n وظیفهٔ نخست، گردش کار را برید: %1 یال از %2 یال از دست رفت.</numerusform>
</translation>
</message>
<message>
<location filename="../src/model/formats/import_parameters.cpp" />
<source>Detect from the content</source>
<translation>بر اساس محتوا</translation>
</message>
<message>
<location filename="../src/model/formats/import_parameters.cpp" />
<source>First tasks</source>
<translation>وظیفه‌های نخست</translation>
</message>
<message>
<location filename="../src/model/formats/import_parameters.cpp" />
<source>Keep only this many tasks from the start of the file.</source>
<translation>این تعداد وظیفه از ابتدای پرونده نگه داشته می‌شود.</translation>
</message>
<message>
<location filename="../src/model/formats/import_parameters.cpp" />
<source>all</source>
<translation>همه</translation>
</message>
<message>
<location filename="../src/model/formats/import_parameters.cpp" />
<source>As in the file</source>
<translation>طبق پرونده</translation>
</message>
<message>
<location filename="../src/model/formats/import_parameters.cpp" />
<source>If all tasks arrive at time 0, a trace becomes a bag of tasks.</source>
<translation>اگر همه در زمان صفر برسند، لاگ به کیسهٔ وظیفه‌ها تبدیل می‌شود.</translation>
</message>
<message>
<location filename="../src/model/formats/import_parameters.cpp" />
<source>Width</source>
<comment>the number of cores that a task needs</comment>
<translation>هسته‌های وظیفه</translation>
</message>
<message>
<location filename="../src/model/formats/import_parameters.cpp" />
<source>Fold onto one core</source>
<translation>تبدیل به تک‌هسته</translation>
</message>
<message>
<location filename="../src/model/formats/import_parameters.cpp" />
<source>Keep the cores</source>
<translation>حفظ هسته‌ها</translation>
</message>
<message>
<location filename="../src/model/formats/import_parameters.cpp" />
<source>A folded task uses one core. Its length is multiplied by its original number of cores.</source>
<translation>وظیفهٔ تک‌هسته‌شده یک هسته دارد و طولش در تعداد هسته‌هایش ضرب می‌شود.</translation>
</message>
<message>
<location filename="../src/model/formats/import_parameters.cpp" />
<source>Reference speed</source>
<translation>سرعت مرجع</translation>
</message>
<message>
<location filename="../src/model/formats/import_parameters.cpp" />
<source>The speed at which the file's run times were measured.</source>
<translation>سرعتی که زمان‌های اجرای پرونده با آن اندازه‌گیری شده‌اند.</translation>
</message>
<message>
<location filename="../src/model/formats/import_parameters.cpp" />
<source>The number of machines, for a matrix of run times that does not state it.</source>
<translation>تعداد ستون‌های ماتریس زمان اجرایی که آن را ذکر نکرده است.</translation>
</message>
<message>
<location filename="../src/model/formats/import_parameters.cpp" />
<source>as in the file</source>
<translation>طبق پرونده</translation>
</message>
<message>
<location filename="../src/model/formats/import_parameters.cpp" />
<source>Dependencies</source>
<translation>وابستگی‌ها</translation>
</message>
<message>
<location filename="../src/model/formats/import_parameters.cpp" />
<source>Turn each job's preceding job into an edge.</source>
<translation>کار پیش‌نیاز هر کار به یال تبدیل می‌شود.</translation>
</message>
<message>
<location filename="../src/model/formats/import_parameters.cpp" />
<source>Cores from the file</source>
<translation>هسته‌های پرونده</translation>
</message>
<message>
<location filename="../src/model/formats/import_parameters.cpp" />
<source>Give tasks the cores that the file states, not one each.</source>
<translation>به‌جای یک هسته، تعداد هستهٔ ذکرشده در پرونده به وظیفه‌ها داده می‌شود.</translation>
</message>
<message>
<location filename="../src/model/formats/import_parameters.cpp" />
<source>File sizes</source>
<translation>اندازهٔ فایل‌ها</translation>
</message>
<message>
<location filename="../src/model/formats/import_parameters.cpp" />
<source>In KB</source>
<translation>به کیلوبایت</translation>
</message>
<message>
<location filename="../src/model/formats/import_parameters.cpp" />
<source>In bytes</source>
<translation>به بایت</translation>
</message>
<message>
<location filename="../src/model/formats/import_parameters.cpp" />
<source>Unit of the loads</source>
<translation>واحد بارها</translation>
</message>
<message>
<location filename="../src/model/formats/import_parameters.cpp" />
<source>Shares, from 0 to 1</source>
<translation>سهم، از 0 تا 1</translation>
</message>
<message>
<location filename="../src/model/formats/import_parameters.cpp" />
<source>Percentages, from 0 to 100</source>
<translation>درصد، از 0 تا 100</translation>
</message>
<message>
<location filename="../src/model/formats/import_parameters.cpp" />
<source>Each step gets the mean of the file's loads over its time.</source>
<translation>هر گام میانگین بارهای پرونده در بازهٔ خود را می‌گیرد.</translation>
</message>
<message>
<location filename="../src/model/formats/import_parameters.cpp" />
<source>Choose the format if it is not detected correctly.</source>
<translation>اگر محتوا گمراه‌کننده است، قالب را مشخص کنید.</translation>
</message>
<message>
<location filename="../src/model/formats/import_parameters.cpp" />
<source>What the columns of a task table hold, such as: runtime=Duration:min, cores=3</source>
<translation>محتوای ستون‌های جدول وظیفه‌ها، مانند: runtime=Duration:min, cores=3</translation>
</message>
<message>
<location filename="../src/model/formats/import_parameters.cpp" />
<source>File in the archive</source>
<translation>فایل درون بایگانی</translation>
</message>
<message>
<location filename="../src/model/formats/input_file.cpp" />
<source>it is a folder, not a file.</source>
<translation>پوشه است، نه پرونده.</translation>
</message>
<message>
<location filename="../src/model/formats/input_file.cpp" />
<source>it cannot be opened: %1.</source>
<translation>باز کردن آن ممکن نیست: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/input_file.cpp" />
<source>it cannot be read: %1.</source>
<translation>خواندن آن ممکن نیست: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/input_file.cpp" />
<source>the gzip data is damaged or cut short.</source>
<translation>دادهٔ gzip آسیب‌دیده یا ناقص است.</translation>
</message>
<message>
<location filename="../src/model/formats/input_file.cpp" />
<source>%1, line %2: %3</source>
<translation>‏%1، خط %2: %3</translation>
</message>
<message>
<location filename="../src/model/formats/json_record.cpp" />
<source>the key %1 is missing.</source>
<translation>کلید %1 وجود ندارد.</translation>
</message>
<message>
<location filename="../src/model/formats/json_stream.cpp" />
<source>the key %1 is given twice.</source>
<translation>کلید %1 دو بار داده شده است.</translation>
</message>
<message>
<location filename="../src/model/formats/json_stream.cpp" />
<source>JSON allows no comments or code fences. Remove this one.</source>
<translation>در JSON توضیح یا نشانهٔ بلوک کد مجاز نیست. این مورد را حذف کنید.</translation>
</message>
<message>
<location filename="../src/model/formats/json_stream.cpp" />
<source>the text is not UTF-8. Save the file as UTF-8.</source>
<translation>متن UTF-8 نیست. پرونده را با کدگذاری UTF-8 ذخیره کنید.</translation>
</message>
<message>
<location filename="../src/model/formats/json_stream.cpp" />
<source>this is not valid JSON: %1.</source>
<translation>این JSON معتبر نیست: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/json_stream.cpp" />
<source>the values in one entry, or outside the lists of tasks and edges, are past the limit of %1.</source>
<translation>شمار مقدارها در یک مدخل، یا بیرون از فهرست وظیفه‌ها و یال‌ها، از حد %1 بیشتر است.</translation>
</message>
<message>
<location filename="../src/model/formats/latex.cpp" />
<source>%1 (part %2 of %3)</source>
<translation>‏%1 (بخش %2 از %3)</translation>
</message>
<message>
<location filename="../src/model/formats/load_table.cpp" />
<source>the unit of the loads must be share or percent.</source>
<translation>واحد بارها باید share یا percent باشد.</translation>
</message>
<message>
<location filename="../src/model/formats/load_table.cpp" />
<source>two columns have the name %1</source>
<translation>دو ستون نام %1 دارند</translation>
</message>
<message>
<location filename="../src/model/formats/load_table.cpp" />
<source>Columns without numbers were skipped: %1. The first is %2.</source>
<translation>ستون‌های بدون عدد کنار گذاشته شدند: %1. نخستین آن‌ها %2 است.</translation>
</message>
<message>
<location filename="../src/model/formats/load_table.cpp" />
<source>the row names no VM</source>
<translation>سطر هیچ ماشین مجازی‌ای را نام نمی‌برد</translation>
</message>
<message>
<location filename="../src/model/formats/load_table.cpp" />
<source>the VMs are past the limit of %1</source>
<translation>ماشین‌های مجازی از حد مجاز %1 بیشترند</translation>
</message>
<message>
<location filename="../src/model/formats/load_table.cpp" />
<source>the row has more cells than the table has columns</source>
<translation>خانه‌های سطر از ستون‌های جدول بیشترند</translation>
</message>
<message>
<location filename="../src/model/formats/load_table.cpp" />
<source>the load %1 is not a share from 0 to 1</source>
<translation>بار %1 سهمی از 0 تا 1 نیست</translation>
</message>
<message>
<location filename="../src/model/formats/load_table.cpp" />
<source>the load %1 is not a percentage from 0 to 100</source>
<translation>بار %1 درصدی از 0 تا 100 نیست</translation>
</message>
<message>
<location filename="../src/model/formats/load_table.cpp" />
<source>the loads are past the limit of %1</source>
<translation>تعداد بارها از حد مجاز %1 بیشتر است</translation>
</message>
<message>
<location filename="../src/model/formats/load_table.cpp" />
<source>the load %1 has no unit, and other loads have one. Choose the unit of the loads (--load-unit).</source>
<translation>بار %1 واحد ندارد و بارهای دیگر دارند. واحد بارها را انتخاب کنید (‎--load-unit).</translation>
</message>
<message>
<location filename="../src/model/formats/load_table.cpp" />
<source>the largest load is %1, so the loads may be shares or percentages. Choose the unit of the loads (--load-unit).</source>
<translation>بزرگ‌ترین بار %1 است، پس بارها ممکن است سهم یا درصد باشند. واحد بارها را انتخاب کنید (‎--load-unit).</translation>
</message>
<message>
<location filename="../src/model/formats/load_table.cpp" />
<source>The loads were read as percentages, since the largest is %1.</source>
<translation>بارها به‌صورت درصد خوانده شدند، چون بزرگ‌ترین آن‌ها %1 است.</translation>
</message>
<message>
<location filename="../src/model/formats/load_table.cpp" />
<source>The loads were read as shares, since none is above 1.</source>
<translation>بارها به‌صورت سهم خوانده شدند، چون هیچ‌یک بیشتر از 1 نیست.</translation>
</message>
<message>
<location filename="../src/model/formats/load_table.cpp" />
<source>the table has no loads.</source>
<translation>جدول هیچ باری ندارد.</translation>
</message>
<message>
<location filename="../src/model/formats/load_table.cpp" />
<source>its times need %1 values at steps of %2 s, which is too many. Check the first time and the last, or choose a longer step (--load-step).</source>
<translation>زمان‌های آن با گام‌های %2 ثانیه‌ای به %1 مقدار نیاز دارند، که بیش از حد است. نخستین و آخرین زمان را بررسی کنید، یا گام بلندتری انتخاب کنید (‎--load-step).</translation>
</message>
<message>
<location filename="../src/model/formats/load_table.cpp" />
<source>VMs whose values start late, and which have no load until then: %1.</source>
<translation>ماشین‌های مجازی‌ای که مقدارهایشان دیر شروع می‌شود و تا آن زمان باری ندارند: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/load_table.cpp" />
<source>Rows without a load were skipped: %1.</source>
<translation>سطرهای بدون بار کنار گذاشته شدند: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/load_table.cpp" />
<source>Columns without any load were skipped: %1.</source>
<translation>ستون‌های بدون هیچ باری کنار گذاشته شدند: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/load_table.cpp" />
<source>a load table has a column of times and a column for each VM, or the three columns time, VM and load.</source>
<translation>جدول بار یک ستون زمان و یک ستون برای هر ماشین مجازی دارد، یا سه ستون زمان، ماشین مجازی و بار.</translation>
</message>
<message>
<location filename="../src/model/formats/load_table.cpp" />
<source>both %1 and %2 may hold the load. Choose the column (--column load=HEADER).</source>
<translation>هم %1 و هم %2 ممکن است بار را داشته باشند. ستون را انتخاب کنید (‎--column load=HEADER).</translation>
</message>
<message>
<location filename="../src/model/formats/load_table.cpp" />
<source>Load table</source>
<translation>جدول بار</translation>
</message>
<message>
<location filename="../src/model/formats/named_matrix.cpp" />
<source>the rows are past the limit of %1.</source>
<translation>تعداد سطرها از حد مجاز %1 بیشتر است.</translation>
</message>
<message>
<location filename="../src/model/formats/named_matrix.cpp" />
<source>no task follows the header.</source>
<translation>پس از سرستون هیچ وظیفه‌ای نیامده است.</translation>
</message>
<message>
<location filename="../src/model/formats/named_matrix.cpp" />
<source>Rows and columns of totals or means that were ignored: %1.</source>
<translation>سطرها و ستون‌های جمع یا میانگین که نادیده گرفته شدند: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/named_matrix.cpp" />
<source>It was read as the run times of each task on %1 machines. If it is a task table, say what its columns hold (--column runtime=HEADER).</source>
<translation>به صورت زمان اجرای هر وظیفه روی %1 ماشین خوانده شد. اگر جدول وظیفه‌هاست، محتوای ستون‌ها را مشخص کنید (--column runtime=HEADER).</translation>
</message>
<message numerus="yes">
<location filename="../src/model/formats/named_matrix.cpp" />
<source>the row has %n {run time|run times}, and needs %1.</source>
<translation>
<numerusform>این سطر %n زمان اجرا دارد و %1 عدد لازم است.</numerusform>
</translation>
</message>
<message>
<location filename="../src/model/formats/named_matrix.cpp" />
<source>two rows or two columns are named %1.</source>
<translation>دو سطر یا دو ستون نام %1 دارند.</translation>
</message>
<message>
<location filename="../src/model/formats/output_file.cpp" />
<source>%1 cannot be written: %2.</source>
<translation>نوشتن %1 ممکن نیست: %2.</translation>
</message>
<message>
<location filename="../src/model/formats/output_file.cpp" />
<source>This system does not allow a file named %1. Choose another name.</source>
<translation>این سیستم پرونده‌ای با نام %1 را نمی‌پذیرد. نام دیگری انتخاب کنید.</translation>
</message>
<message>
<location filename="../src/model/formats/output_file.cpp" />
<source>%1 is a database, so it is not replaced. Choose another name.</source>
<translation>‏%1 یک پایگاه داده است، پس جایگزین نمی‌شود. نام دیگری برگزینید.</translation>
</message>
<message>
<location filename="../src/model/formats/output_file.cpp" />
<source>%1 was read as an input, so it is not replaced. Choose another name.</source>
<translation>‏%1 به‌عنوان ورودی خوانده شده است، پس جایگزین نمی‌شود. نام دیگری برگزینید.</translation>
</message>
<message>
<location filename="../src/model/formats/output_file.cpp" />
<source>%1 cannot be replaced. If another program has it open, close it there and try again.</source>
<translation>نمی‌توان %1 را جایگزین کرد. اگر در برنامهٔ دیگری باز است، آن را ببندید و دوباره تلاش کنید.</translation>
</message>
<message>
<location filename="../src/model/formats/planetlab.cpp" />
<source>%1 is not a percentage from 0 to 100.</source>
<translation>‏%1 درصدی از 0 تا 100 نیست.</translation>
</message>
<message>
<location filename="../src/model/formats/planetlab.cpp" />
<source>PlanetLab has a file for each VM, with one percentage on each line.</source>
<translation>‏PlanetLab برای هر ماشین مجازی یک پرونده دارد، با یک درصد در هر خط.</translation>
</message>
<message>
<location filename="../src/model/formats/planetlab.cpp" />
<source>Files that hold no list of percentages were skipped: %1. The first is %2.</source>
<translation>پرونده‌هایی که فهرست درصد ندارند کنار گذاشته شدند: %1. نخستین آن‌ها %2 است.</translation>
</message>
<message>
<location filename="../src/model/formats/planetlab.cpp" />
<source>VMs with fewer than %1 values, which end early: %2. The first is %3.</source>
<translation>ماشین‌های مجازی با کمتر از %1 مقدار، که زود تمام می‌شوند: %2. نخستین آن‌ها %3 است.</translation>
</message>
<message>
<location filename="../src/model/formats/planetlab.cpp" />
<source>The usual %1 hosts cannot hold %2 VMs, so the platform has %3.</source>
<translation>‏%1 میزبان معمول گنجایش %2 ماشین مجازی را ندارند، پس بستر %3 میزبان دارد.</translation>
</message>
<message>
<location filename="../src/model/formats/planetlab.cpp" />
<source>the folder's files are past the limit of %1.</source>
<translation>پرونده‌های پوشه از حد مجاز %1 بیشترند.</translation>
</message>
<message>
<location filename="../src/model/formats/planetlab.cpp" />
<source>its lists of percentages are past the limit of %1 MiB.</source>
<translation>فهرست‌های درصد آن از حد مجاز %1 MiB بزرگ‌ترند.</translation>
</message>
<message>
<location filename="../src/model/formats/planetlab.cpp" />
<source>choose one of its folders of loads (--member): %1.</source>
<translation>یکی از پوشه‌های بار آن را انتخاب کنید (‎--member): %1.</translation>
</message>
<message>
<location filename="../src/model/formats/planetlab.cpp" />
<source>it is a folder, not a file. Only a folder of PlanetLab can be read: it has a file for each VM, with one percentage on each line.</source>
<translation>پوشه است، نه پرونده. فقط پوشهٔ PlanetLab خوانده می‌شود: برای هر ماشین مجازی یک پرونده دارد، با یک درصد در هر خط.</translation>
</message>
<message>
<location filename="../src/model/formats/planetlab.cpp" />
<source>PlanetLab loads</source>
<translation>بارهای PlanetLab</translation>
</message>
<message>
<location filename="../src/model/formats/quantities.cpp" />
<source>seconds</source>
<translation>ثانیه</translation>
</message>
<message>
<location filename="../src/model/formats/quantities.cpp" />
<source>milliseconds</source>
<translation>میلی‌ثانیه</translation>
</message>
<message>
<location filename="../src/model/formats/quantities.cpp" />
<source>microseconds</source>
<translation>میکروثانیه</translation>
</message>
<message>
<location filename="../src/model/formats/quantities.cpp" />
<source>nanoseconds</source>
<translation>نانوثانیه</translation>
</message>
<message>
<location filename="../src/model/formats/quantities.cpp" />
<source>minutes</source>
<translation>دقیقه</translation>
</message>
<message>
<location filename="../src/model/formats/quantities.cpp" />
<source>hours</source>
<translation>ساعت</translation>
</message>
<message>
<location filename="../src/model/formats/quantities.cpp" />
<source>day/month/year</source>
<translation>روز/ماه/سال</translation>
</message>
<message>
<location filename="../src/model/formats/quantities.cpp" />
<source>month/day/year</source>
<translation>ماه/روز/سال</translation>
</message>
<message>
<location filename="../src/model/formats/quantities.cpp" />
<source>%1 may be hours and minutes, or minutes and seconds. Give the column the unit h or min</source>
<translation>%1 ممکن است ساعت و دقیقه یا دقیقه و ثانیه باشد. به ستون واحد h یا min بدهید</translation>
</message>
<message>
<location filename="../src/model/formats/quantities.cpp" />
<source>GI</source>
<translation>GI</translation>
</message>
<message>
<location filename="../src/model/formats/quantities.cpp" />
<source>operations</source>
<translation>عملیات</translation>
</message>
<message>
<location filename="../src/model/formats/quantities.cpp" />
<source>% of a core</source>
<translation>درصد یک هسته</translation>
</message>
<message>
<location filename="../src/model/formats/quantities.cpp" />
<source>cores</source>
<translation>هسته</translation>
</message>
<message>
<location filename="../src/model/formats/quantities.cpp" />
<source>bytes</source>
<translation>بایت</translation>
</message>
<message>
<location filename="../src/model/formats/quantities.cpp" />
<source>KB</source>
<translation>KB</translation>
</message>
<message>
<location filename="../src/model/formats/quantities.cpp" />
<source>GB</source>
<translation>GB</translation>
</message>
<message>
<location filename="../src/model/formats/quantities.cpp" />
<source>TB</source>
<translation>TB</translation>
</message>
<message>
<location filename="../src/model/formats/quantities.cpp" />
<source>KiB</source>
<translation>KiB</translation>
</message>
<message>
<location filename="../src/model/formats/quantities.cpp" />
<source>MiB</source>
<translation>MiB</translation>
</message>
<message>
<location filename="../src/model/formats/quantities.cpp" />
<source>GiB</source>
<translation>GiB</translation>
</message>
<message>
<location filename="../src/model/formats/quantities.cpp" />
<source>%1 is not a number, nor a time such as 1h 20m or 01:20:00</source>
<translation>%1 نه عدد است و نه زمانی مانند 1h 20m یا 01:20:00</translation>
</message>
<message>
<location filename="../src/model/formats/report_table.cpp" />
<source>%1: a table is written to a file that ends in .csv, .md or .tex.</source>
<translation>‏%1: جدول در پرونده‌ای با پسوند ‎.csv، ‎.md یا ‎.tex نوشته می‌شود.</translation>
</message>
<message>
<location filename="../src/model/formats/returned_files.cpp" />
<source>it holds no lesson, and so no answers.</source>
<translation>درسی ندارد، پس پاسخی هم ندارد.</translation>
</message>
<message>
<location filename="../src/model/formats/returned_files.cpp" />
<source>its answers are past the limit of 2 MiB.</source>
<translation>پاسخ‌هایش از حد مجاز ۲ MiB بزرگ‌ترند.</translation>
</message>
<message>
<location filename="../src/model/formats/returned_files.cpp" />
<source>it is a link to another file.</source>
<translation>پیوندی به پرونده‌ای دیگر است.</translation>
</message>
<message>
<location filename="../src/model/formats/returned_files.cpp" />
<source>The returned files are past the limit of %1.</source>
<translation>پرونده‌های تحویلی از حد مجاز %1 بیشترند.</translation>
</message>
<message>
<location filename="../src/model/formats/returned_files.cpp" />
<source>it is past the limit of 8 MiB for a returned file.</source>
<translation>از حد مجاز ۸ MiB برای پروندهٔ تحویلی بزرگ‌تر است.</translation>
</message>
<message>
<location filename="../src/model/formats/sacct.cpp" />
<source>the jobs have no ids or no run times. Print them with: %1</source>
<translation>کارها شناسه یا زمان اجرا ندارند. آن‌ها را با این فرمان چاپ کنید: %1</translation>
</message>
<message>
<location filename="../src/model/formats/sacct.cpp" />
<source>%1 is not a date with its year</source>
<translation>%1 تاریخی همراه با سال نیست</translation>
</message>
<message numerus="yes">
<location filename="../src/model/formats/sacct.cpp" />
<source>the row has %n {cell|cells}, and the header has %1.</source>
<translation>
<numerusform>این سطر %n خانه دارد و سرستون %1 خانه.</numerusform>
</translation>
</message>
<message>
<location filename="../src/model/formats/sacct.cpp" />
<source>the task has no id.</source>
<translation>وظیفه شناسه ندارد.</translation>
</message>
<message>
<location filename="../src/model/formats/sacct.cpp" />
<source>Job steps skipped, because their time is already part of their jobs: %1.</source>
<translation>گام‌های کار که کنار گذاشته شدند، چون زمانشان در خود کار آمده است: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/sacct.cpp" />
<source>Jobs skipped because they never ran: %1.</source>
<translation>کارهایی که کنار گذاشته شدند، چون هرگز اجرا نشدند: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/sacct.cpp" />
<source>Jobs skipped because their run time is unknown: %1.</source>
<translation>کارهایی که کنار گذاشته شدند، چون زمان اجرایشان نامعلوم است: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/sacct.cpp" />
<source>Jobs that were still running, and count with their time so far: %1.</source>
<translation>کارهایی که هنوز در حال اجرا بودند و با زمان سپری‌شده حساب می‌شوند: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/sacct.cpp" />
<source>Estimates that were too low or unknown, and were set to the run time: %1.</source>
<translation>تخمین‌هایی که چون کمتر یا نامعلوم بودند به زمان اجرا افزایش یافتند: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/sacct.cpp" />
<source>No job has a submit time, so each arrives when it started.</source>
<translation>هیچ کاری زمان ارسال ندارد، پس هر کار در زمان شروعش وارد می‌شود.</translation>
</message>
<message>
<location filename="../src/model/formats/sacct.cpp" />
<source>No job has a submit time, so all arrive at time 0.</source>
<translation>هیچ کاری زمان ارسال ندارد، پس همه در زمان 0 وارد می‌شوند.</translation>
</message>
<message>
<location filename="../src/model/formats/sacct.cpp" />
<source>The column NCPUS is missing, so each job takes one core.</source>
<translation>ستون NCPUS وجود ندارد، پس هر کار یک هسته می‌گیرد.</translation>
</message>
<message>
<location filename="../src/model/formats/sacct.cpp" />
<source>Slurm jobs (sacct -P)</source>
<translation>کارهای Slurm (sacct -P)</translation>
</message>
<message>
<location filename="../src/model/formats/scenario_reader.cpp" />
<source>expected a list in square brackets</source>
<translation>فهرستی درون کروشه انتظار می‌رفت</translation>
</message>
<message>
<location filename="../src/model/formats/scenario_reader.cpp" />
<source>a position is a list of two numbers</source>
<translation>موقعیت، فهرستی از دو عدد است</translation>
</message>
<message>
<location filename="../src/model/formats/scenario_reader.cpp" />
<source>the key %1 belongs inside one of the questions</source>
<translation>کلید %1 باید درون یکی از پرسش‌ها باشد</translation>
</message>
<message>
<location filename="../src/model/formats/scenario_reader.cpp" />
<source>%1: the list is past the limit of %2.</source>
<translation>‏%1: فهرست از حد مجاز %2 بلندتر است.</translation>
</message>
<message>
<location filename="../src/model/formats/scenario_reader.cpp" />
<source>a scenario needs "format": "%1".</source>
<translation>سناریو باید ‎"format": "%1"‎ داشته باشد.</translation>
</message>
<message>
<location filename="../src/model/formats/scenario_reader.cpp" />
<source>it is a scenario of version %1, and this Cloudloom reads up to version %2. Please update Cloudloom.</source>
<translation>این سناریو از نسخهٔ %1 است و این Cloudloom تا نسخهٔ %2 را می‌خواند. لطفاً Cloudloom را به‌روز کنید.</translation>
</message>
<message>
<location filename="../src/model/formats/scenario_reader.cpp" />
<source>a scenario needs "version": %1.</source>
<translation>سناریو باید ‎"version": %1‎ داشته باشد.</translation>
</message>
<message>
<location filename="../src/model/formats/scenario_reader.cpp" />
<source>top level</source>
<translation>بالاترین سطح</translation>
</message>
<message>
<location filename="../src/model/formats/signal_table.cpp" />
<source>the values are past the limit of %1</source>
<translation>تعداد مقدارها از حد مجاز %1 بیشتر است</translation>
</message>
<message>
<location filename="../src/model/formats/signal_table.cpp" />
<source>the column %1 has no values.</source>
<translation>ستون %1 هیچ مقداری ندارد.</translation>
</message>
<message>
<location filename="../src/model/formats/signal_table.cpp" />
<source>Rows at the top without a value were skipped: %1.</source>
<translation>سطرهای بدون مقدار در ابتدای جدول کنار گذاشته شدند: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/signal_table.cpp" />
<source>the start %1 is outside its times, which go from %2 to %3.</source>
<translation>شروع %1 بیرون از زمان‌های آن است، که از %2 تا %3 هستند.</translation>
</message>
<message>
<location filename="../src/model/formats/signal_table.cpp" />
<source>its times and the start need more than %1 steps of %2 s. Check the first time and the last, and choose a start that is one of its times.</source>
<translation>زمان‌های آن و شروع به بیش از %1 گام %2 ثانیه‌ای نیاز دارند. نخستین و آخرین زمان را بررسی کنید و شروعی انتخاب کنید که یکی از زمان‌های آن باشد.</translation>
</message>
<message>
<location filename="../src/model/formats/signal_table.cpp" />
<source>it needs a column of times and a column of carbon intensities.</source>
<translation>به یک ستون زمان و یک ستون شدت کربن نیاز دارد.</translation>
</message>
<message>
<location filename="../src/model/formats/signal_table.cpp" />
<source>it needs a column of times and a column of prices.</source>
<translation>به یک ستون زمان و یک ستون قیمت نیاز دارد.</translation>
</message>
<message>
<location filename="../src/model/formats/signal_table.cpp" />
<source>both %1 and %2 may hold the values. Choose the column (--signal-column %3=HEADER).</source>
<translation>هم %1 و هم %2 ممکن است مقدارها را داشته باشند. ستون را انتخاب کنید (‎--signal-column %3=HEADER).</translation>
</message>
<message>
<location filename="../src/model/formats/signal_table.cpp" />
<source>the unit of the column %1 is not clear. Choose one of %2 (--signal-column %3=:UNIT).</source>
<translation>واحد ستون %1 روشن نیست. یکی از %2 را انتخاب کنید (‎--signal-column %3=:UNIT).</translation>
</message>
<message>
<location filename="../src/model/formats/signal_table.cpp" />
<source>The values have no unit, and were read as g/kWh.</source>
<translation>مقدارها واحد ندارند و به گرم بر کیلووات‌ساعت خوانده شدند.</translation>
</message>
<message>
<location filename="../src/model/formats/signal_table.cpp" />
<source>The values have no unit, and were read as prices for each kWh.</source>
<translation>مقدارها واحد ندارند و به‌عنوان قیمت هر کیلووات‌ساعت خوانده شدند.</translation>
</message>
<message>
<location filename="../src/model/formats/signal_table.cpp" />
<source>The values were converted from %1 to %2.</source>
<translation>مقدارها از %1 به %2 تبدیل شدند.</translation>
</message>
<message>
<location filename="../src/model/formats/signal_table.cpp" />
<source>it is a date, and the file has none</source>
<translation>تاریخ است و پرونده تاریخی ندارد</translation>
</message>
<message>
<location filename="../src/model/formats/signal_table.cpp" />
<source>the start cannot be read: %1.</source>
<translation>خواندن شروع ممکن نیست: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/signal_table.cpp" />
<source>it needs a column of times and a column of values.</source>
<translation>به یک ستون زمان و یک ستون مقدار نیاز دارد.</translation>
</message>
<message>
<location filename="../src/model/formats/stg.cpp" />
<source>an STG file starts with the number of its tasks.</source>
<translation>فایل STG با تعداد وظیفه‌هایش شروع می‌شود.</translation>
</message>
<message>
<location filename="../src/model/formats/stg.cpp" />
<source>a task has its number, its time and the count of its predecessors.</source>
<translation>هر وظیفه شماره، زمان و تعداد پیش‌نیازهایش را دارد.</translation>
</message>
<message numerus="yes">
<location filename="../src/model/formats/stg.cpp" />
<source>the task %1 should have %n {predecessor|predecessors}, and has %2.</source>
<translation>
<numerusform>وظیفهٔ %1 باید %n پیش‌نیاز داشته باشد، اما %2 پیش‌نیاز دارد.</numerusform>
</translation>
</message>
<message>
<location filename="../src/model/formats/stg.cpp" />
<source>field %1: %2.</source>
<translation>فیلد %1: %2.</translation>
</message>
<message numerus="yes">
<location filename="../src/model/formats/stg.cpp" />
<source>the first line states %n {task|tasks}, and more follow.</source>
<translation>
<numerusform>خط اول %n وظیفه را اعلام می‌کند، اما تعداد بیشتری آمده است.</numerusform>
</translation>
</message>
<message numerus="yes">
<location filename="../src/model/formats/stg.cpp" />
<source>the first line states %n {task|tasks}, and the file holds %1.</source>
<translation>
<numerusform>خط اول %n وظیفه را اعلام می‌کند و پرونده %1 وظیفه دارد.</numerusform>
</translation>
</message>
<message>
<location filename="../src/model/formats/stg.cpp" />
<source>another task has the id %1.</source>
<translation>وظیفهٔ دیگری شناسهٔ %1 را دارد.</translation>
</message>
<message>
<location filename="../src/model/formats/stg.cpp" />
<source>there is no task %1.</source>
<translation>وظیفهٔ %1 وجود ندارد.</translation>
</message>
<message>
<location filename="../src/model/formats/stg.cpp" />
<source>STG task graph</source>
<translation>گراف وظیفهٔ STG</translation>
</message>
<message>
<location filename="../src/model/formats/swf.cpp" />
<source>a job has 18 fields, and this line has %1.</source>
<translation>هر کار ۱۸ فیلد دارد، اما این خط %1 فیلد.</translation>
</message>
<message>
<location filename="../src/model/formats/swf.cpp" />
<source>field %1 is %2, which is not a number.</source>
<translation>فیلد %1 برابر %2 است که عدد نیست.</translation>
</message>
<message>
<location filename="../src/model/formats/swf.cpp" />
<source>field %1 is %2. SWF takes a decimal point, and no commas in numbers.</source>
<translation>فیلد %1 برابر %2 است. در SWF ممیز نقطه است و عددها ویرگول ندارند.</translation>
</message>
<message>
<location filename="../src/model/formats/swf.cpp" />
<source>the job's number is %1. The fields must be in the order of SWF.</source>
<translation>شمارهٔ کار %1 است. فیلدها باید به ترتیب SWF باشند.</translation>
</message>
<message>
<location filename="../src/model/formats/swf.cpp" />
<source>Later parts of a job, whose run time was added to its first part: %1.</source>
<translation>بخش‌های بعدی یک کار که زمان اجرایشان به بخش اول افزوده شد: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/swf.cpp" />
<source>Parts skipped because their job also has a summary line: %1.</source>
<translation>بخش‌هایی که کنار گذاشته شدند، چون کارشان خط خلاصه هم دارد: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/swf.cpp" />
<source>Jobs skipped because they have no cores: %1.</source>
<translation>کارهایی که کنار گذاشته شدند، چون هسته ندارند: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/swf.cpp" />
<source>Jobs skipped because their submit time is unknown: %1.</source>
<translation>کارهایی که کنار گذاشته شدند، چون زمان ارسالشان نامعلوم است: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/swf.cpp" />
<source>Dependencies dropped because the preceding job is not among those kept: %1.</source>
<translation>وابستگی‌هایی که حذف شدند، چون کار پیش‌نیاز در میان کارهای نگه‌داشته‌شده نیست: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/swf.cpp" />
<source>Think times that were ignored, because each job keeps its own submit time: %1.</source>
<translation>زمان‌های فکر که نادیده گرفته شدند، چون هر کار زمان ارسال خودش را حفظ می‌کند: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/swf.cpp" />
<source>SWF trace</source>
<translation>لاگ SWF</translation>
</message>
<message>
<location filename="../src/model/formats/task_columns.cpp" />
<source>Run time</source>
<translation>زمان اجرا</translation>
</message>
<message>
<location filename="../src/model/formats/task_columns.cpp" />
<source>Start</source>
<translation>شروع</translation>
</message>
<message>
<location filename="../src/model/formats/task_columns.cpp" />
<source>End</source>
<translation>پایان</translation>
</message>
<message>
<location filename="../src/model/formats/task_columns.cpp" />
<source>Parents</source>
<translation>والدها</translation>
</message>
<message>
<location filename="../src/model/formats/task_columns.cpp" />
<source>Children</source>
<translation>فرزندان</translation>
</message>
<message>
<location filename="../src/model/formats/task_columns.cpp" />
<source>Sizes from the parents</source>
<translation>اندازهٔ داده از والدها</translation>
</message>
<message>
<location filename="../src/model/formats/task_columns.cpp" />
<source>%1 is not of the form FIELD=HEADER. The fields are: %2.</source>
<translation>%1 به شکل FIELD=HEADER نیست. فیلدها این‌ها هستند: %2.</translation>
</message>
<message>
<location filename="../src/model/formats/task_columns.cpp" />
<source>there is no column %1. The columns are: %2.</source>
<translation>ستون %1 وجود ندارد. ستون‌ها این‌ها هستند: %2.</translation>
</message>
<message>
<location filename="../src/model/formats/task_columns.cpp" />
<source>the column %1 is chosen twice.</source>
<translation>ستون %1 دو بار انتخاب شده است.</translation>
</message>
<message>
<location filename="../src/model/formats/task_columns.cpp" />
<source>the column %1 must be in one of these units: %2. Choose one (--column %3=HEADER:UNIT).</source>
<translation>ستون %1 باید یکی از این واحدها را داشته باشد: %2. یکی را انتخاب کنید (--column %3=HEADER:UNIT).</translation>
</message>
<message>
<location filename="../src/model/formats/task_columns.cpp" />
<source>two columns give %1. Choose one (--column %1=HEADER).</source>
<translation>دو ستون %1 را می‌دهند. یکی را انتخاب کنید (--column %1=HEADER).</translation>
</message>
<message>
<location filename="../src/model/formats/task_links.cpp" />
<source>Edges dropped because the row at their other end was skipped: %1.</source>
<translation>یال‌هایی که حذف شدند، چون سطر سر دیگرشان کنار گذاشته شد: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/task_links.cpp" />
<source>%1: there is no task %2.</source>
<translation>%1: وظیفهٔ %2 وجود ندارد.</translation>
</message>
<message numerus="yes">
<location filename="../src/model/formats/task_links.cpp" />
<source>%n {parent has|parents have} %1.</source>
<translation>
<numerusform>%n والد، %1 دارد.</numerusform>
</translation>
</message>
<message numerus="yes">
<location filename="../src/model/formats/task_links.cpp" />
<source>%n {size|sizes}</source>
<translation>
<numerusform>%n اندازه</numerusform>
</translation>
</message>
<message>
<location filename="../src/model/formats/task_table.cpp" />
<source>no row has a known run time and arrival.</source>
<translation>هیچ سطری زمان اجرا و ورود معلوم ندارد.</translation>
</message>
<message>
<location filename="../src/model/formats/task_table.cpp" />
<source>Rows skipped because their run time is unknown: %1.</source>
<translation>سطرهایی که کنار گذاشته شدند، چون زمان اجرایشان نامعلوم است: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/task_table.cpp" />
<source>Rows skipped because their arrival is unknown: %1.</source>
<translation>سطرهایی که کنار گذاشته شدند، چون زمان ورودشان نامعلوم است: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/task_table.cpp" />
<source>Tasks whose cores were rounded up to a whole number of at least 1: %1.</source>
<translation>وظیفه‌هایی که هسته‌هایشان به عدد صحیحی دست‌کم 1 رو به بالا گرد شد: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/task_table.cpp" />
<source>a task table needs a column named length or runtime. Choose the column that holds the run times (--column runtime=HEADER). The columns are: %1. If it is a matrix of run times, choose that format (--format etc).</source>
<translation>جدول وظیفه‌ها به ستونی با نام length یا runtime نیاز دارد. ستون زمان‌های اجرا را انتخاب کنید (--column runtime=HEADER). ستون‌ها این‌ها هستند: %1. اگر ماتریس زمان اجراست، همان قالب را انتخاب کنید (--format etc).</translation>
</message>
<message>
<location filename="../src/model/formats/task_table.cpp" />
<source>Each row became one task, though the column %1 may count its instances. To have them all, choose it as the count (--column count=HEADER).</source>
<translation>هر سطر یک وظیفه شد، هرچند ستون %1 شاید تعداد نمونه‌های آن باشد. برای داشتن همهٔ آن‌ها، این ستون را به عنوان تعداد انتخاب کنید (--column count=HEADER).</translation>
</message>
<message>
<location filename="../src/model/formats/task_table.cpp" />
<source>Columns that were ignored, because they are not fields of a task: %1.</source>
<translation>ستون‌هایی که نادیده گرفته شدند، چون فیلد وظیفه نیستند: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/task_table.cpp" />
<source>the commas may be decimal commas, or stand between two columns. Put a header above the numbers, such as "length" or "id,length".</source>
<translation>ویرگول‌ها ممکن است ممیز یا جداکنندهٔ دو ستون باشند. بالای عددها سرستونی مانند «length» یا «id,length» بگذارید.</translation>
</message>
<message>
<location filename="../src/model/formats/task_table.cpp" />
<source>The %1 numbers were read as the lengths of tasks, in MI. If they are a matrix of run times, give the number of its machines (--machines).</source>
<translation>این %1 عدد به عنوان طول وظیفه‌ها بر حسب MI خوانده شدند. اگر ماتریس زمان اجرا هستند، تعداد ماشین‌ها را بدهید (--machines).</translation>
</message>
<message>
<location filename="../src/model/formats/task_table.cpp" />
<source>%1 is too late to be in seconds. Give the column a unit, such as ms</source>
<translation>%1 بزرگ‌تر از آن است که به ثانیه باشد. به ستون واحدی مانند ms بدهید</translation>
</message>
<message>
<location filename="../src/model/formats/task_table.cpp" />
<source>%1 stands past the last column. A cell with a separator in it, such as a decimal comma or a list, needs quotation marks.</source>
<translation>‏%1 پس از آخرین ستون آمده است. خانه‌ای که جداکننده دارد، مانند ممیز ویرگولی یا فهرست، باید درون علامت نقل‌قول بیاید.</translation>
</message>
<message>
<location filename="../src/model/formats/task_table.cpp" />
<source>the row that starts with %1 has no length.</source>
<translation>سطری که با %1 آغاز می‌شود طول ندارد.</translation>
</message>
<message>
<location filename="../src/model/formats/task_table.cpp" />
<source>Line %1 was skipped, because it is the total of the other lines.</source>
<translation>خط %1 کنار گذاشته شد، چون جمع خط‌های دیگر است.</translation>
</message>
<message>
<location filename="../src/model/formats/task_table.cpp" />
<source>the column %1 may hold seconds, or dates that a spreadsheet saved as days. Give it the unit s or d.</source>
<translation>ستون %1 ممکن است ثانیه باشد، یا تاریخ‌هایی که صفحه‌گسترده به صورت روز ذخیره کرده است. به آن واحد s یا d بدهید.</translation>
</message>
<message>
<location filename="../src/model/formats/task_table.cpp" />
<source>the deadlines are dates, so the arrivals must be dates too.</source>
<translation>مهلت‌ها تاریخ هستند، پس ورودها هم باید تاریخ باشند.</translation>
</message>
<message>
<location filename="../src/model/formats/task_table.cpp" />
<source>a task table starts with a row that names its columns, such as id,length,parents.</source>
<translation>جدول وظیفه‌ها با سطری از نام ستون‌ها آغاز می‌شود، مانند id,length,parents.</translation>
</message>
<message>
<location filename="../src/model/formats/task_table.cpp" />
<source>Task table</source>
<translation>جدول وظیفه‌ها</translation>
</message>
<message>
<location filename="../src/model/formats/time_table.cpp" />
<source>the unit of the times must be one of: %1.</source>
<translation>واحد زمان‌ها باید یکی از این‌ها باشد: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/time_table.cpp" />
<source>%1 is not a date, as the other times are</source>
<translation>‏%1 برخلاف زمان‌های دیگر تاریخ نیست</translation>
</message>
<message>
<location filename="../src/model/formats/time_table.cpp" />
<source>the time %1 is too large</source>
<translation>زمان %1 بیش از حد بزرگ است</translation>
</message>
<message>
<location filename="../src/model/formats/time_table.cpp" />
<source>Times such as 12:30 were read as hours and minutes.</source>
<translation>زمان‌هایی مانند 12:30 به‌صورت ساعت و دقیقه خوانده شدند.</translation>
</message>
<message>
<location filename="../src/model/formats/time_table.cpp" />
<source>The times have no unit, and were read as %1.</source>
<translation>زمان‌ها واحد ندارند و برحسب %1 خوانده شدند.</translation>
</message>
<message>
<location filename="../src/model/formats/time_table.cpp" />
<source>%1 rows repeat a time with another value. The table may mix several series, or its times may be too coarse. Keep one value for each time.</source>
<translation>‏%1 سطر زمانی را با مقداری دیگر تکرار می‌کنند. شاید جدول چند سری را درآمیخته باشد، یا دقت زمان‌هایش کم باشد. برای هر زمان یک مقدار نگه دارید.</translation>
</message>
<message>
<location filename="../src/model/formats/time_table.cpp" />
<source>Rows that repeat a time with another value, as when the clocks go back: %1. Such a time got the mean of its values.</source>
<translation>سطرهایی که زمانی را با مقداری دیگر تکرار می‌کنند، مانند وقتی ساعت‌ها عقب کشیده می‌شوند: %1. چنین زمانی میانگین مقدارهایش را گرفت.</translation>
</message>
<message>
<location filename="../src/model/formats/time_table.cpp" />
<source>Steps without a value, which keep the value before them: %1.</source>
<translation>گام‌های بدون مقدار، که مقدار پیش از خود را نگه می‌دارند: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/time_table.cpp" />
<source>Values that do not lie on the steps of %1 s: %2. Each step got the mean over its time.</source>
<translation>مقدارهایی که روی گام‌های %1 ثانیه‌ای نیستند: %2. هر گام میانگین بازهٔ خود را گرفت.</translation>
</message>
<message>
<location filename="../src/model/formats/timed_graph.cpp" />
<source>Repeats of an edge, which counts once with its largest size: %1.</source>
<translation>تکرارهای یک یال که یک بار با بزرگ‌ترین اندازه‌اش حساب می‌شود: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/timed_graph.cpp" />
<source>The costs of edges are times. They became the sizes that take so many seconds at %1 MB/s.</source>
<translation>هزینهٔ یال‌ها زمان است. به اندازه‌هایی تبدیل شدند که با %1 MB/s همان‌قدر ثانیه طول می‌کشند.</translation>
</message>
<message>
<location filename="../src/model/formats/trace.cpp" />
<source>Tasks whose id was taken, and so got a suffix as in 7#2: %1.</source>
<translation>وظیفه‌هایی که شناسه‌شان تکراری بود و پسوندی مانند 7#2 گرفتند: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/trace.cpp" />
<source>The log tells neither the size of its cluster nor when the jobs started. The default platform has the cores of the widest job: %1.</source>
<translation>لاگ نه اندازهٔ خوشه را می‌گوید و نه زمان شروع کارها را. بستر پیش‌فرض به اندازهٔ عریض‌ترین کار هسته دارد: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/trace.cpp" />
<source>The log does not tell the size of its cluster. The default platform has the most cores that its jobs used at once: %1.</source>
<translation>لاگ اندازهٔ خوشه را نمی‌گوید. بستر پیش‌فرض بیشترین تعداد هسته‌ای را دارد که کارها هم‌زمان به کار بردند: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/unread_kinds.cpp" />
<source>it is an experiment. Open it in the window, or give it to cloudloom compare.</source>
<translation>این یک آزمایش است. آن را در پنجره باز کنید یا به cloudloom compare بدهید.</translation>
</message>
<message>
<location filename="../src/model/formats/unread_kinds.cpp" />
<source>it is Slurm's JSON, which is not read. Print the jobs with sacct -P.</source>
<translation>این JSON مربوط به Slurm است که خوانده نمی‌شود. کارها را با sacct -P چاپ کنید.</translation>
</message>
<message>
<location filename="../src/model/formats/unread_kinds.cpp" />
<source>it is JSON, but not a Cloudloom scenario, a WfFormat workflow or a Batsim workload. Save its tasks as a CSV table.</source>
<translation>این JSON است، اما سناریوی Cloudloom، گردش کار WfFormat یا بار کاری Batsim نیست. وظیفه‌هایش را به صورت جدول CSV ذخیره کنید.</translation>
</message>
<message>
<location filename="../src/model/formats/unread_kinds.cpp" />
<source>it is a spreadsheet's workbook (xlsx, xls or ods), which is not read. Save the sheet as CSV, or copy its cells and paste them into the table of tasks.</source>
<translation>این یک فایل صفحه‌گسترده (xlsx، xls یا ods) است که خوانده نمی‌شود. برگه را به صورت CSV ذخیره کنید، یا خانه‌هایش را کپی کنید و در جدول وظیفه‌ها بچسبانید.</translation>
</message>
<message>
<location filename="../src/model/formats/unread_kinds.cpp" />
<source>it is a Parquet table, which is not read. Convert it to CSV, for example with pandas: read_parquet(…).to_csv(…).</source>
<translation>این یک جدول Parquet است که خوانده نمی‌شود. آن را به CSV تبدیل کنید، مثلاً با pandas: read_parquet(…).to_csv(…).</translation>
</message>
<message>
<location filename="../src/model/formats/unread_kinds.cpp" />
<source>it is a database. Open it in the window, or give it to cloudloom runs or cloudloom stats.</source>
<translation>این یک پایگاه داده است. آن را در پنجره باز کنید یا به cloudloom runs یا cloudloom stats بدهید.</translation>
</message>
<message>
<location filename="../src/model/formats/unread_kinds.cpp" />
<source>it is a workflow in the YAML of Pegasus 5, which is not read. Convert a run of it to WfFormat with WfCommons, which adds the run times, or open the DOT file that pegasus-graphviz makes.</source>
<translation>این گردش کاری در قالب YAML از Pegasus 5 است که خوانده نمی‌شود. یک اجرای آن را با WfCommons به WfFormat تبدیل کنید که زمان‌های اجرا را هم می‌افزاید، یا فایل DOT ساختهٔ pegasus-graphviz را باز کنید.</translation>
</message>
<message>
<location filename="../src/model/formats/unread_kinds.cpp" />
<source>it is sacct's output in columns of fixed width, which cuts values short. Use sacct -P.</source>
<translation>این خروجی sacct با ستون‌های ثابت است که مقدارها را کوتاه می‌کند. از sacct -P استفاده کنید.</translation>
</message>
<message>
<location filename="../src/model/formats/wfformat.cpp" />
<source>WfFormat %1 is newer than 1.5, and was read as 1.5.</source>
<translation>قالب WfFormat %1 از 1.5 جدیدتر است و مانند 1.5 خوانده شد.</translation>
</message>
<message>
<location filename="../src/model/formats/wfformat.cpp" />
<source>File sizes were read as KB, which gives %1 MB in all.</source>
<translation>اندازهٔ فایل‌ها به کیلوبایت خوانده شد که در مجموع %1 MB می‌شود.</translation>
</message>
<message>
<location filename="../src/model/formats/wfformat.cpp" />
<source>File sizes were read as bytes, which gives %1 MB in all. WfFormat up to 1.3 says KB, but most published files hold bytes. If this one holds KB, choose that unit (--size-unit kb).</source>
<translation>اندازهٔ فایل‌ها به بایت خوانده شد که در مجموع %1 MB می‌شود. WfFormat تا 1.3 کیلوبایت می‌گوید، اما بیشتر فایل‌های منتشرشده بایت دارند. اگر این فایل کیلوبایت دارد، همان واحد را انتخاب کنید (--size-unit kb).</translation>
</message>
<message>
<location filename="../src/model/formats/wfformat.cpp" />
<source>WfFormat workflow</source>
<translation>گردش کار WfFormat</translation>
</message>
<message>
<location filename="../src/model/formats/workflow.cpp" />
<source>Negative run times, which became 0: %1.</source>
<translation>زمان‌های اجرای منفی که صفر شدند: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/workflow.cpp" />
<source>Tasks that take one core, though the file gives them more: %1.</source>
<translation>وظیفه‌هایی که یک هسته می‌گیرند، هرچند پرونده هستهٔ بیشتری به آن‌ها می‌دهد: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/workflow.cpp" />
<source>Negative file sizes, which became 0: %1.</source>
<translation>اندازه‌های منفی پرونده که صفر شدند: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/workflow.cpp" />
<source>Files whose size is not given, which count as 0: %1.</source>
<translation>فایل‌هایی که اندازه‌شان داده نشده و 0 حساب می‌شوند: %1.</translation>
</message>
<message>
<location filename="../src/model/problem/check.cpp" />
<source>%1 hosts are past the limit of %2</source>
<translation>‏%1 میزبان از حد مجاز %2 بیشتر است</translation>
</message>
<message>
<location filename="../src/model/problem/check.cpp" />
<source>%1 VMs are past the limit of %2</source>
<translation>‏%1 ماشین مجازی از حد مجاز %2 بیشتر است</translation>
</message>
<message>
<location filename="../src/model/problem/check.cpp" />
<source>%1 VM types are past the limit of %2</source>
<translation>‏%1 نوع ماشین مجازی از حد مجاز %2 فراتر است</translation>
</message>
<message>
<location filename="../src/model/problem/check.cpp" />
<source>it needs an id</source>
<translation>به شناسه نیاز دارد</translation>
</message>
<message>
<location filename="../src/model/problem/check.cpp" />
<source>it must be below 1, or no task would ever finish</source>
<translation>باید کمتر از ۱ باشد، وگرنه هیچ وظیفه‌ای هرگز تمام نمی‌شود</translation>
</message>
<message>
<location filename="../src/model/problem/check.cpp" />
<source>uniform and normal noise allow %1 at most. Choose log-normal or Pareto for more</source>
<translation>نویز یکنواخت و نرمال حداکثر %1 را می‌پذیرند. برای بیشتر، لگ‌نرمال یا پارتو را انتخاب کنید</translation>
</message>
<message>
<location filename="../src/model/problem/check.cpp" />
<source>without it, no checkpoint is taken</source>
<translation>بدون آن، هیچ نقطهٔ وارسی‌ای گرفته نمی‌شود</translation>
</message>
<message>
<location filename="../src/model/problem/check.cpp" />
<source>it must be the time at which the outage ends, and so %1 or later</source>
<translation>باید زمان پایان قطعی باشد، یعنی %1 یا دیرتر</translation>
</message>
<message>
<location filename="../src/model/problem/check.cpp" />
<source>other datacenters have a value for this, and here it counts as 0</source>
<translation>مراکز دادهٔ دیگر برای این مقداری دارند و اینجا 0 حساب می‌شود</translation>
</message>
<message>
<location filename="../src/model/problem/check.cpp" />
<source>its busy power is lower than its idle power</source>
<translation>مصرف آن در حالت مشغول کمتر از حالت بیکار است</translation>
</message>
<message>
<location filename="../src/model/problem/check.cpp" />
<source>There are more errors.</source>
<translation>خطاهای دیگری هم هست.</translation>
</message>
<message>
<location filename="../src/model/problem/placement.cpp" />
<source>its member %1 fits on no host: %2</source>
<translation>عضو %1 آن در هیچ میزبانی جا نمی‌شود: %2</translation>
</message>
<message>
<location filename="../src/model/problem/placement.cpp" />
<source>it fits on no host: %1</source>
<translation>در هیچ میزبانی جا نمی‌شود: %1</translation>
</message>
<message>
<location filename="../src/model/problem/placement.cpp" />
<source>the datacenter has no hosts</source>
<translation>مرکز داده میزبانی ندارد</translation>
</message>
<message>
<location filename="../src/model/problem/placement.cpp" />
<source>it needs %1 cores, and %2 has %3</source>
<translation>به %1 هسته نیاز دارد و موجودی %2 برابر %3 است</translation>
</message>
<message>
<location filename="../src/model/problem/placement.cpp" />
<source>it needs cores of %1 MIPS, and those of %2 have %3</source>
<translation>به هسته‌هایی با %1 MIPS نیاز دارد و سرعت هسته‌های %2 برابر %3 است</translation>
</message>
<message>
<location filename="../src/model/problem/placement.cpp" />
<source>it needs %1 MIPS over its cores, and %2 has %3 left</source>
<translation>در مجموع هسته‌هایش به %1 MIPS نیاز دارد و باقی‌ماندهٔ %2 برابر %3 است</translation>
</message>
<message>
<location filename="../src/model/problem/placement.cpp" />
<source>it needs %1 MB of RAM, and %2 has %3 left</source>
<translation>به %1 MB حافظهٔ RAM نیاز دارد و باقی‌ماندهٔ %2 برابر %3 است</translation>
</message>
<message>
<location filename="../src/model/problem/placement.cpp" />
<source>it needs %1 MB of disk, and %2 has %3 left</source>
<translation>به %1 MB دیسک نیاز دارد و باقی‌ماندهٔ %2 برابر %3 است</translation>
</message>
<message>
<location filename="../src/model/problem/platform.cpp" />
<source>another datacenter, host, VM or type has the same id</source>
<translation>مرکز داده، میزبان، ماشین مجازی یا نوع دیگری همین شناسه را دارد</translation>
</message>
<message>
<location filename="../src/model/problem/platform.cpp" />
<source>there is no host %1</source>
<translation>میزبان %1 وجود ندارد</translation>
</message>
<message>
<location filename="../src/model/problem/platform.cpp" />
<source>there is no VM, type or datacenter %1</source>
<translation>ماشین مجازی، نوع یا مرکز دادهٔ %1 وجود ندارد</translation>
</message>
<message>
<location filename="../src/model/problem/platform.cpp" />
<source>a link joins two VMs or two datacenters, not one of each</source>
<translation>پیوند، دو ماشین مجازی یا دو مرکز داده را به هم وصل می‌کند، نه یکی از هر کدام را</translation>
</message>
<message>
<location filename="../src/model/problem/platform.cpp" />
<source>a link cannot join a VM to itself</source>
<translation>پیوند نمی‌تواند ماشین مجازی را به خودش وصل کند</translation>
</message>
<message>
<location filename="../src/model/problem/platform.cpp" />
<source>another link joins the same two, and links work in both directions</source>
<translation>پیوند دیگری همین دو را به هم وصل می‌کند و پیوندها دوطرفه‌اند</translation>
</message>
<message>
<location filename="../src/model/problem/platform.cpp" />
<source>there is no datacenter %1</source>
<translation>مرکز دادهٔ %1 وجود ندارد</translation>
</message>
<message>
<location filename="../src/model/problem/problem_builder.cpp" />
<source>it needs %1 cores, and no VM has more than %2</source>
<translation>به %1 هسته نیاز دارد و بیشترین مقدار موجود %2 است</translation>
</message>
<message>
<location filename="../src/model/problem/problem_builder.cpp" />
<source>it needs %1 MB of RAM, and no VM has more than %2</source>
<translation>به %1 MB حافظهٔ RAM نیاز دارد و بیشترین مقدار موجود %2 است</translation>
</message>
<message>
<location filename="../src/model/problem/problem_builder.cpp" />
<source>it needs %1 MB of disk, and no VM has more than %2</source>
<translation>به %1 MB دیسک نیاز دارد و بیشترین مقدار موجود %2 است</translation>
</message>
<message>
<location filename="../src/model/problem/problem_builder.cpp" />
<source>it needs %1 MB/s of bandwidth, and no VM has more than %2</source>
<translation>به %1 MB/s پهنای باند نیاز دارد و بیشترین مقدار موجود %2 است</translation>
</message>
<message>
<location filename="../src/model/problem/problem_builder.cpp" />
<source>no single VM has enough cores, RAM, disk and bandwidth for it</source>
<translation>هیچ ماشین مجازی‌ای هسته، RAM، دیسک و پهنای باند لازم آن را یک‌جا ندارد</translation>
</message>
<message>
<location filename="../src/model/problem/problem_builder.cpp" />
<source>there are no VMs to run on</source>
<translation>هیچ ماشین مجازی‌ای برای اجرا نیست</translation>
</message>
<message>
<location filename="../src/model/problem/problem_builder.cpp" />
<source>there are no tasks to run</source>
<translation>هیچ وظیفه‌ای برای اجرا نیست</translation>
</message>
<message>
<location filename="../src/model/problem/problem_builder.cpp" />
<source>%1. Every task is rejected, so nothing can run</source>
<translation>‏%1. همهٔ وظیفه‌ها رد شده‌اند، پس چیزی اجرا نمی‌شود</translation>
</message>
<message>
<location filename="../src/model/problem/problem_builder.cpp" />
<source>rejected: %1</source>
<translation>رد شد: %1</translation>
</message>
<message>
<location filename="../src/model/problem/problem_builder.cpp" />
<source>there is no VM %1</source>
<translation>ماشین مجازی %1 وجود ندارد</translation>
</message>
<message>
<location filename="../src/model/problem/problem_builder.cpp" />
<source>%1 is a type, whose VMs exist only while they are leased: name a VM of the list</source>
<translation>‏%1 یک نوع است و ماشین‌هایش فقط در مدت اجاره وجود دارند: یک ماشین مجازی از فهرست را نام ببرید</translation>
</message>
<message>
<location filename="../src/model/problem/problem_builder.cpp" />
<source>another dataset has the same id</source>
<translation>مجموعه‌دادهٔ دیگری همین شناسه را دارد</translation>
</message>
<message>
<location filename="../src/model/problem/problem_builder.cpp" />
<source>%1 replicas are too many: %2</source>
<translation>‏%1 رونوشت بیش از حد است: %2</translation>
</message>
<message>
<location filename="../src/model/problem/problem_builder.cpp" />
<source>another workflow has the same id</source>
<translation>گردش کار دیگری همین شناسه را دارد</translation>
</message>
<message>
<location filename="../src/model/problem/problem_builder.cpp" />
<source>there is no workflow %1</source>
<translation>گردش کار %1 وجود ندارد</translation>
</message>
<message>
<location filename="../src/model/problem/problem_builder.cpp" />
<source>another task has the same id</source>
<translation>وظیفهٔ دیگری همین شناسه را دارد</translation>
</message>
<message>
<location filename="../src/model/problem/problem_builder.cpp" />
<source>%1 is a group: name one member, such as %2</source>
<translation>‏%1 یک گروه است: یکی از عضوها را نام ببرید، مانند %2</translation>
</message>
<message>
<location filename="../src/model/problem/problem_builder.cpp" />
<source>there is no dataset %1</source>
<translation>مجموعه‌دادهٔ %1 وجود ندارد</translation>
</message>
<message>
<location filename="../src/model/problem/problem_builder.cpp" />
<source>the dataset %1 has no replicas</source>
<translation>مجموعه‌دادهٔ %1 هیچ رونوشتی ندارد</translation>
</message>
<message>
<location filename="../src/model/problem/problem_builder.cpp" />
<source>it has no length, so it takes no time on the VMs left out</source>
<translation>طول ندارد، پس روی ماشین‌های مجازی ذکرنشده زمانی نمی‌برد</translation>
</message>
<message>
<location filename="../src/model/problem/problem_builder.cpp" />
<source>there is no task %1</source>
<translation>وظیفهٔ %1 وجود ندارد</translation>
</message>
<message>
<location filename="../src/model/problem/problem_builder.cpp" />
<source>%1 edges are too many: %2</source>
<translation>‏%1 یال بیش از حد است: %2</translation>
</message>
<message>
<location filename="../src/model/problem/problem_builder.cpp" />
<source>another edge joins the same tasks: keep one, with the sum of their sizes</source>
<translation>یال دیگری همین وظیفه‌ها را به هم وصل می‌کند: یکی را با مجموع اندازه‌هایشان نگه دارید</translation>
</message>
<message>
<location filename="../src/model/problem/problem_builder.cpp" />
<source>it closes the cycle %1</source>
<translation>دور %1 را ایجاد می‌کند</translation>
</message>
<message>
<location filename="../src/model/problem/problem_builder.cpp" />
<source>there is no VM, type, host or datacenter %1</source>
<translation>ماشین مجازی، نوع، میزبان یا مرکز دادهٔ %1 وجود ندارد</translation>
</message>
<message>
<location filename="../src/model/problem/problem_builder.cpp" />
<source>its failures and outages have more than %1 members in all</source>
<translation>خرابی‌ها و قطعی‌های آن روی‌هم بیش از %1 عضو دارند</translation>
</message>
<message>
<location filename="../src/model/problem/problem_builder.cpp" />
<source>it needs the on-demand VM %1, which fits on no host: %2</source>
<translation>به ماشین مجازی برحسب تقاضای %1 نیاز دارد که در هیچ میزبانی جا نمی‌شود: %2</translation>
</message>
<message>
<location filename="../src/model/problem/problem_builder.cpp" />
<source>on its VM %1, %2</source>
<translation>روی ماشین مجازی‌اش %1، %2</translation>
</message>
<message>
<location filename="../src/model/problem/problem_builder.cpp" />
<source>its parent %1 is rejected</source>
<translation>والدش %1 رد شده است</translation>
</message>
<message>
<location filename="../src/model/problem/problem_hosts.cpp" />
<source>a scenario has tasks or services (VMs with a load), but not both. Delete the tasks, or clear the loads</source>
<translation>سناریو یا وظیفه دارد یا سرویس (ماشین مجازی دارای بار)، نه هر دو. وظیفه‌ها را حذف کنید یا بارها را پاک کنید</translation>
</message>
<message>
<location filename="../src/model/problem/problem_hosts.cpp" />
<source>services (VMs with a load) need a datacenter with hosts</source>
<translation>سرویس‌ها (ماشین‌های مجازی دارای بار) به مرکز داده‌ای با میزبان نیاز دارند</translation>
</message>
<message>
<location filename="../src/model/problem/problem_hosts.cpp" />
<source>VMs are leased only for tasks, and this scenario has services</source>
<translation>ماشین‌های مجازی فقط برای وظیفه‌ها اجاره می‌شوند و این سناریو سرویس دارد</translation>
</message>
<message>
<location filename="../src/model/problem/problem_hosts.cpp" />
<source>noise, failures and checkpoints work only with tasks, and this scenario has services</source>
<translation>نویز، خرابی و نقطه‌های وارسی فقط با وظیفه‌ها کار می‌کنند و این سناریو سرویس دارد</translation>
</message>
<message>
<location filename="../src/model/problem/problem_hosts.cpp" />
<source>it has no load, so it stays idle on a host for the whole run</source>
<translation>باری ندارد، پس در کل اجرا روی میزبانی بیکار می‌ماند</translation>
</message>
<message>
<location filename="../src/model/problem/problem_hosts.cpp" />
<source>%1 load steps × %2 VMs and hosts are past the limit of %3</source>
<translation>‏%1 گام بار × %2 ماشین مجازی و میزبان از حد مجاز %3 بیشتر است</translation>
</message>
<message>
<location filename="../src/model/result/capacity_answer.cpp" />
<source>Dedicated</source>
<translation>اختصاصی</translation>
</message>
<message>
<location filename="../src/model/result/capacity_answer.cpp" />
<source>Shared</source>
<translation>مشترک</translation>
</message>
<message>
<location filename="../src/model/result/capacity_answer.cpp" />
<source>Tie</source>
<translation>برابر</translation>
</message>
<message>
<location filename="../src/model/result/capacity_answer.cpp" />
<source>First come, first served</source>
<translation>خدمت به ترتیب ورود</translation>
</message>
<message>
<location filename="../src/model/result/capacity_answer.cpp" />
<source>Head-of-line priority</source>
<translation>اولویت سر صف</translation>
</message>
<message>
<location filename="../src/model/result/capacity_answer.cpp" />
<source>Probability-dependent priority</source>
<translation>اولویت وابسته به احتمال</translation>
</message>
<message>
<location filename="../src/model/result/result.cpp" />
<source>Failed</source>
<translation>ناموفق</translation>
</message>
<message>
<location filename="../src/model/result/result.cpp" />
<source>Finished</source>
<translation>پایان‌یافته</translation>
</message>
<message>
<location filename="../src/model/result/result.cpp" />
<source>Stopped</source>
<translation>متوقف‌شده</translation>
</message>
<message>
<location filename="../src/model/result/result.cpp" />
<source>Move its tasks</source>
<translation>جابه‌جایی وظایفش</translation>
</message>
<message>
<location filename="../src/model/result/result.cpp" />
<source>Wait for it</source>
<translation>انتظار برای آن</translation>
</message>
<message>
<location filename="../src/model/scenario/diagnostic.cpp" />
<source>number %1</source>
<translation>شمارهٔ %1</translation>
</message>
<message>
<location filename="../src/model/scenario/diagnostic.cpp" />
<source>Datacenter %1</source>
<translation>مرکز دادهٔ %1</translation>
</message>
<message>
<location filename="../src/model/scenario/diagnostic.cpp" />
<source>Host %1</source>
<translation>میزبان %1</translation>
</message>
<message>
<location filename="../src/model/scenario/diagnostic.cpp" />
<source>VM %1</source>
<translation>ماشین مجازی %1</translation>
</message>
<message>
<location filename="../src/model/scenario/diagnostic.cpp" />
<source>VM type %1</source>
<translation>نوع ماشین مجازی %1</translation>
</message>
<message>
<location filename="../src/model/scenario/diagnostic.cpp" />
<source>Workflow %1</source>
<translation>گردش کار %1</translation>
</message>
<message>
<location filename="../src/model/scenario/diagnostic.cpp" />
<source>Network</source>
<translation>شبکه</translation>
</message>
<message>
<location filename="../src/model/scenario/diagnostic.cpp" />
<source>Link %1</source>
<translation>پیوند %1</translation>
</message>
<message>
<location filename="../src/model/scenario/diagnostic.cpp" />
<source>Client</source>
<translation>کلاینت</translation>
</message>
<message>
<location filename="../src/model/scenario/diagnostic.cpp" />
<source>Dataset %1</source>
<translation>مجموعه‌دادهٔ %1</translation>
</message>
<message>
<location filename="../src/model/scenario/diagnostic.cpp" />
<source>Task %1</source>
<translation>وظیفهٔ %1</translation>
</message>
<message>
<location filename="../src/model/scenario/diagnostic.cpp" />
<source>Edge %1</source>
<translation>یال %1</translation>
</message>
<message>
<location filename="../src/model/scenario/diagnostic.cpp" />
<source>Noise of the run times</source>
<translation>نویز زمان‌های اجرا</translation>
</message>
<message>
<location filename="../src/model/scenario/diagnostic.cpp" />
<source>Noise of the bandwidths</source>
<translation>نویز پهنای باند</translation>
</message>
<message>
<location filename="../src/model/scenario/diagnostic.cpp" />
<source>Checkpoints</source>
<translation>نقاط وارسی</translation>
</message>
<message>
<location filename="../src/model/scenario/diagnostic.cpp" />
<source>Failures of %1</source>
<translation>خرابی‌های %1</translation>
</message>
<message>
<location filename="../src/model/scenario/diagnostic.cpp" />
<source>Outage of %1</source>
<translation>قطعی %1</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>W</source>
<translation>وات</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>unlimited</source>
<translation>نامحدود</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>First fit</source>
<translation>اولین برازش</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Worst fit</source>
<translation>بدترین برازش</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Next fit</source>
<translation>برازش بعدی</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Space-shared</source>
<translation>اشتراک فضایی</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Time-shared</source>
<translation>اشتراک زمانی</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>None</source>
<comment>no contention</comment>
<translation>ندارد</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Shared fairly</source>
<translation>اشتراک منصفانه</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Pulled by the child</source>
<translation>کششی، توسط فرزند</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Pushed by the parent</source>
<translation>رانشی، توسط والد</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Exponential</source>
<translation>نمایی</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Fixed</source>
<translation>ثابت</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Lognormal</source>
<translation>لگ‌نرمال</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>From the tasks</source>
<translation>از وظیفه‌ها</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Steps</source>
<translation>گام‌ها</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Infrastructure</source>
<translation>زیرساخت</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Capacity</source>
<translation>ظرفیت</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>A number</source>
<translation>یک عدد</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>A choice</source>
<translation>یک گزینه</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>A ranking</source>
<translation>یک رتبه‌بندی</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>A plan made by hand</source>
<translation>یک طرح دستی</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>A Lua script</source>
<translation>یک اسکریپت Lua</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Count</source>
<translation>تعداد</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>just one</source>
<translation>فقط یکی</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Enter a number to make a group of identical members. They are named id-1, id-2 and so on.</source>
<translation>برای ساختن گروهی از عضوهای یکسان، عددی وارد کنید. نام آن‌ها id-1، id-2 و مانند آن است.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Id</source>
<translation>شناسه</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Speed</source>
<translation>سرعت</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The speed of each core, in millions of instructions per second.</source>
<translation>میلیون دستور در ثانیه، برای هر هسته.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>RAM</source>
<translation>RAM</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Disk</source>
<translation>دیسک</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>What fails</source>
<translation>آنچه خراب می‌شود</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The id of a VM, a VM type, a host, a datacenter or a group.</source>
<translation>ماشین مجازی، نوع، میزبان، مرکز داده یا گروه.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Data price</source>
<translation>قیمت داده</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>per MB</source>
<translation>برای هر MB</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The price of sending data. It is added to the cost of the VM that sends it.</source>
<translation>قیمت ارسال داده. به هزینهٔ ماشین مجازی فرستنده افزوده می‌شود.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Where the VM must be placed: a host, a group of hosts or a datacenter. Leave it empty to allow any host.</source>
<translation>یک میزبان، گروهی از میزبان‌ها یا یک مرکز داده. خالی یعنی هر جا.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Sharing</source>
<translation>اشتراک</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Space-shared tasks wait for free cores. Time-shared tasks all run at once, and slow each other down.</source>
<translation>در اشتراک فضایی وظیفه‌ها منتظر هستهٔ آزاد می‌مانند. در اشتراک زمانی همه هم‌زمان اجرا می‌شوند و یکدیگر را کند می‌کنند.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The time of a lease is rounded up to whole billing periods. With 0, you pay for the exact time.</source>
<translation>مدت اجاره رو به بالا به دوره‌های کامل گرد می‌شود. با صفر، زمان دقیق حساب می‌شود.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Cluster</source>
<translation>خوشه</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Uniform</source>
<translation>یکنواخت</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Normal</source>
<translation>نرمال</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Log-normal</source>
<translation>لگ‌نرمال</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Pareto</source>
<translation>پارتو</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Description</source>
<translation>شرح</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The speed of the machine for which the estimates of the tasks are given.</source>
<translation>سرعتی که تخمین‌های وظیفه‌ها بر مبنای آن است.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>How long each value of a service's load lasts.</source>
<translation>مدتی که هر مقدار از بار سرویس طول می‌کشد.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Placement</source>
<translation>جای‌گذاری</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>How a host is chosen for a VM that does not name one.</source>
<translation>شیوهٔ انتخاب میزبان برای ماشین مجازی‌ای که میزبانش تعیین نشده است.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The energy of the whole datacenter, with its cooling, divided by the energy of its hosts.</source>
<translation>انرژی کل مرکز داده، با خنک‌سازی آن، تقسیم بر انرژی میزبان‌هایش.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>g/kWh</source>
<translation>g/kWh</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The grams of CO₂ for each kWh, over time. After the last value, the list starts again.</source>
<translation>گرم CO₂ برای هر کیلووات‌ساعت، در طول زمان. پس از آخرین مقدار، فهرست از نو آغاز می‌شود.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Price of power</source>
<translation>قیمت برق</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>per kWh</source>
<translation>برای هر kWh</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The price of each kWh, over time. After the last value, the list starts again.</source>
<translation>قیمت هر کیلووات‌ساعت، در طول زمان. پس از آخرین مقدار، فهرست از نو آغاز می‌شود.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Idle power</source>
<translation>توان بیکاری</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Busy power</source>
<translation>توان مشغولی</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The power at equal steps from idle to full load. It replaces the idle power and the busy power.</source>
<translation>توان در فاصله‌های برابر از بیکاری تا بار کامل. جای توان بیکاری و توان مشغولی را می‌گیرد.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Sleep after</source>
<translation>خواب پس از</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The host goes to sleep when it has run no task for this long.</source>
<translation>میزبان وقتی این مدت هیچ وظیفه‌ای اجرا نکند به خواب می‌رود.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>never</source>
<translation>هرگز</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Sleep power</source>
<translation>توان خواب</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The power of a host that is asleep or is not used.</source>
<translation>توان میزبانی که خواب است یا به کار نمی‌رود.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>On demand</source>
<translation>برحسب تقاضا</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The VM is off until it is leased. While it is off, it uses no room on a host.</source>
<translation>تا اجاره نشود خاموش است و روی میزبان جایی نمی‌گیرد.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Load</source>
<translation>بار</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Makes the VM a service. Each value, from 0 to 1, is the share of its CPU that it needs for one load step.</source>
<translation>ماشین مجازی را سرویس می‌کند. هر مقدار، از 0 تا 1، سهمی از پردازندهٔ آن است که در یک گام بار لازم دارد.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Limit</source>
<translation>حد مجاز</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The maximum number of VMs of this type that may be leased at the same time.</source>
<translation>بیشترین تعداد ماشین مجازی از این نوع که می‌توان هم‌زمان اجاره کرد.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Whether concurrent transfers slow each other down.</source>
<translation>اینکه انتقال‌های هم‌زمان یکدیگر را کند کنند یا نه.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>With pull, a task fetches its data after it starts, so its cores wait for the data. With push, the data is sent as soon as the parent finishes.</source>
<translation>در حالت کششی، وظیفه پس از شروع داده را می‌گیرد و هسته‌هایش منتظر می‌مانند. در حالت ارسالی، داده به‌محض پایان والد فرستاده می‌شود.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Migration bandwidth</source>
<translation>پهنای باند مهاجرت</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The speed at which a service's RAM is copied when it moves to another host.</source>
<translation>سرعت کپی شدن RAM سرویس هنگام رفتن آن به میزبانی دیگر.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Upload</source>
<translation>بارگذاری</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The bandwidth for sending the inputs of tasks from the client.</source>
<translation>پهنای باند ارسال ورودی وظیفه‌ها از کلاینت.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Download</source>
<translation>بارگیری</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The bandwidth for receiving the outputs of tasks at the client.</source>
<translation>پهنای باند دریافت خروجی وظیفه‌ها در کلاینت.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Where the client is. It reaches other datacenters over the links between them. Leave it empty for a client that is equally near to all.</source>
<translation>جای کلاینت. کلاینت از راه پیوندهای میان مراکز داده به مراکز دیگر می‌رسد. برای کلاینتی که به همه به یک اندازه نزدیک است، خالی بگذارید.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Size</source>
<translation>اندازه</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The VMs that hold a copy.</source>
<translation>ماشین‌های مجازی‌ای که رونوشتی از آن دارند.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Arrival</source>
<translation>ورود</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>No task of the workflow arrives before this time.</source>
<translation>هیچ‌یک از وظایفش زودتر نمی‌رسد.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The deadline is counted from time 0, not from the arrival.</source>
<translation>مهلت از زمان صفر شمرده می‌شود، نه از زمان ورود.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Length</source>
<translation>طول</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The work that each core of the task must do, in millions of instructions.</source>
<translation>حجم کاری که هر هستهٔ وظیفه باید انجام دهد، به میلیون دستور.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The run time that dispatchers expect, at the reference speed.</source>
<translation>زمان اجرایی که توزیع‌کننده‌ها در سرعت مرجع انتظار دارند.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>same as the run time</source>
<translation>برابر زمان اجرا</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Overrun</source>
<translation>ضریب طول‌کشیدن</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The real compute time of the task is its stated time multiplied by this factor. No algorithm knows the factor.</source>
<translation>زمان واقعی محاسبهٔ وظیفه برابر زمان اعلام‌شده × این مقدار است. هیچ الگوریتمی آن را نمی‌داند.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The bandwidth that the task reserves on its VM. It does not make transfers faster.</source>
<translation>روی ماشین مجازی رزرو می‌شود. انتقال‌ها را سریع‌تر نمی‌کند.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The data that the task receives from the client before it computes.</source>
<translation>داده‌ای که وظیفه پیش از محاسبه از کلاینت می‌گیرد.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The data that the task sends to the client after it computes.</source>
<translation>داده‌ای که وظیفه پس از محاسبه به کلاینت می‌فرستد.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Reads</source>
<comment>the datasets that a task reads</comment>
<translation>داده‌های خواندنی</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The ids of the datasets that the task reads. They are fetched one after another.</source>
<translation>شناسهٔ مجموعه‌داده‌هایی که وظیفه می‌خواند. یکی پس از دیگری واکشی می‌شوند.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>If you name a VM here, the task runs on it with every algorithm.</source>
<translation>وظیفه را در همهٔ الگوریتم‌ها به این ماشین مقید می‌کند.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Type</source>
<comment>of a task</comment>
<translation>نوع</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>User</source>
<translation>کاربر</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The id of the workflow that it belongs to.</source>
<translation>شناسهٔ گردش کاری که به آن تعلق دارد.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Run times</source>
<translation>زمان‌های اجرا</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The run time on each VM or VM type that you name. It is used instead of length ÷ speed.</source>
<translation>زمان اجرا روی هر ماشین مجازی یا نوع نام‌برده. به‌جای «طول ÷ سرعت» به کار می‌رود.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Costs</source>
<translation>هزینه‌ها</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>An extra cost on each VM or VM type that you name. It is paid if the task runs there.</source>
<translation>هزینهٔ اضافی روی هر ماشین مجازی یا نوع نام‌برده. اگر وظیفه آنجا اجرا شود پرداخت می‌شود.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Failure probability of an attempt</source>
<translation>احتمال شکست هر تلاش</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>An attempt fails at its end, and the task then runs again.</source>
<translation>تلاش در پایانش شکست می‌خورد و وظیفه دوباره اجرا می‌شود.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The standard deviation divided by the mean. For the exponential distribution it is always 1.</source>
<translation>انحراف معیار تقسیم بر میانگین. در توزیع نمایی همیشه ۱ است.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The mean time from a repair to the next failure. Each member of a group fails independently.</source>
<translation>از یک تعمیر تا خرابی بعدی، برای هر عضو جداگانه.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Weibull shape</source>
<translation>پارامتر شکل وایبول</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>At 1, the failure rate is constant. Below 1, new machines fail more often. Above 1, old machines fail more often.</source>
<translation>در ۱، عمر اثری ندارد. زیر ۱ خرابی‌ها زود رخ می‌دهند و بالای ۱ با فرسودگی.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Repair time</source>
<translation>زمان تعمیر</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>How long the repair takes. A leased VM of a type is not repaired: it is lost.</source>
<translation>ماشین مجازی‌ای که از یک نوع است تعمیر نمی‌شود: از دست می‌رود.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Down at</source>
<translation>زمان قطع</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Up again at</source>
<translation>زمان بازگشت</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>A task saves its work each time that it has computed for this long.</source>
<translation>وظیفه پس از هر بار محاسبه به این مدت، کارش را ذخیره می‌کند.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Checkpoint time</source>
<translation>زمان ثبت نقطهٔ وارسی</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>A task pauses for this long to save its work.</source>
<translation>وظیفه برای ذخیرهٔ کارش این مدت مکث می‌کند.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>per s</source>
<translation>در ثانیه</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Server price</source>
<translation>قیمت سرور</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Service times</source>
<translation>زمان‌های خدمت</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The distribution of service times in the simulation. They can also be sampled from the run times of the scenario's tasks, such as an imported trace. Their mean is always 1 ÷ the service rate.</source>
<translation>برای شبیه‌سازی. می‌توان آن‌ها را از زمان اجرای وظیفه‌های سناریو، مثلاً یک لاگ درون‌ریزی‌شده، نمونه‌گیری کرد. میانگینشان همیشه ۱ ÷ نرخ خدمت است.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The standard deviation of lognormal service times, divided by their mean.</source>
<translation>نسبت انحراف معیار زمان‌های خدمت لگ‌نرمال به میانگین آن‌ها.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Requests</source>
<translation>درخواست‌ها</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The number of requests that are simulated for each number of servers.</source>
<translation>تعداد درخواست‌هایی که برای هر تعداد سرورِ آزموده اندازه‌گیری می‌شود.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Arrival rate</source>
<translation>نرخ ورود</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The mean number of requests that arrive per second.</source>
<translation>تعداد درخواست‌هایی که در هر ثانیه می‌رسند.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Target time</source>
<translation>زمان هدف</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The response time within which requests should be answered. The formulas call it x.</source>
<translation>زمانی که درخواست‌ها باید ظرف آن پاسخ بگیرند. در فرمول‌ها x نام دارد.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Fraction on time</source>
<translation>سهم به‌موقع</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The fraction of the requests that must be answered within the target time, such as 0.95. The formulas call it y.</source>
<translation>سهمی از درخواست‌ها که باید ظرف زمان هدف پاسخ بگیرد، مانند 0.95. در فرمول‌ها y نام دارد.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>D from</source>
<translation>‏D از</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>D below</source>
<translation>‏D کمتر از</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Angle</source>
<translation>زاویه</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>°</source>
<translation>°</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Title</source>
<translation>عنوان</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Of all the lesson's runs, such as makespan or cost.</source>
<translation>برای همهٔ اجراهای درس، مانند makespan یا cost.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Of all the lesson's runs.</source>
<translation>برای همهٔ اجراهای درس.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Variation</source>
<comment>between students</comment>
<translation>تفاوت میان دانشجویان</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>How much each student's numbers may differ from those of the scenario. 0.3 means by up to 30%.</source>
<translation>عددهای هر دانشجو چقدر می‌تواند با عددهای سناریو فرق کند. ۰٫۳ یعنی حداکثر ۳۰٪.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Secret word</source>
<translation>واژهٔ محرمانه</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>It decides each student's numbers and the unseen instances. Do not change it after you have handed out the files.</source>
<translation>عددهای هر دانشجو و نمونه‌های دیده‌نشده را تعیین می‌کند. پس از توزیع پرونده‌ها آن را تغییر ندهید.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Students may run algorithms</source>
<translation>دانشجویان می‌توانند الگوریتم اجرا کنند</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Without this, the window runs only a student's own plan or script.</source>
<translation>بدون این گزینه، پنجره فقط طرح یا اسکریپت خود دانشجو را اجرا می‌کند.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Student</source>
<translation>دانشجو</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Page</source>
<translation>صفحه</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The student gives</source>
<translation>نوع پاسخ دانشجو</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Question</source>
<translation>پرسش</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Measure</source>
<translation>سنجه</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Algorithms</source>
<translation>الگوریتم‌ها</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Choices</source>
<translation>گزینه‌ها</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Write one choice on each line.</source>
<translation>در هر خط یک گزینه بنویسید.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Right choices</source>
<translation>گزینه‌های درست</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Unit</source>
<translation>یکا</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Points</source>
<comment>marks for homework</comment>
<translation>نمره</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>How far an answer may be off and still get all the points. 0.01 means 1%.</source>
<translation>پاسخ چقدر می‌تواند خطا داشته باشد و باز نمرهٔ کامل بگیرد. ۰٫۰۱ یعنی ۱٪.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>No points from</source>
<translation>نمرهٔ صفر از</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>A result that is this much worse gets no points. 0.5 means 50% worse.</source>
<translation>نتیجه‌ای که به این اندازه بدتر باشد نمره‌ای نمی‌گیرد. ۰٫۵ یعنی ۵۰٪ بدتر.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Unseen instances</source>
<translation>نمونه‌های دیده‌نشده</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The script is marked on this many instances.</source>
<translation>نمرهٔ اسکریپت روی این تعداد نمونه تعیین می‌شود.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Instances come from</source>
<translation>منبع نمونه‌ها</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Parameters</source>
<translation>پارامترها</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Time limit</source>
<translation>حد زمانی</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>How long the script may run on each instance.</source>
<translation>مدتی که اسکریپت می‌تواند روی هر نمونه اجرا شود.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Dispatchers only</source>
<translation>فقط توزیع‌کننده‌ها</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The script must decide without knowing the future.</source>
<translation>اسکریپت باید بدون دانستن آینده تصمیم بگیرد.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Hint</source>
<translation>راهنمایی</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Shown after a wrong answer.</source>
<translation>پس از پاسخ نادرست نمایش داده می‌شود.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Explanation</source>
<translation>توضیح</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Shown after the right answer.</source>
<translation>پس از پاسخ درست نمایش داده می‌شود.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Your answer</source>
<translation>پاسخ شما</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Solved</source>
<translation>حل‌شده</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Text</source>
<translation>متن</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The id of one to run first, such as heft. Empty runs none.</source>
<translation>شناسهٔ الگوریتمی که ابتدا اجرا می‌شود، مانند heft. اگر خالی باشد چیزی اجرا نمی‌شود.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Such as population=20, mutants=0.</source>
<translation>مانند population=20, mutants=0.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>For the run of this step only.</source>
<translation>فقط برای اجرای این گام.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>as in the lesson</source>
<translation>مانند درس</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Workspace</source>
<translation>فضای کاری</translation>
</message>
<message>
<location filename="../src/model/scenario/presets.cpp" />
<source>Small VM</source>
<translation>ماشین کوچک</translation>
</message>
<message>
<location filename="../src/model/scenario/presets.cpp" />
<source>Medium VM</source>
<translation>ماشین متوسط</translation>
</message>
<message>
<location filename="../src/model/scenario/presets.cpp" />
<source>Large VM</source>
<translation>ماشین بزرگ</translation>
</message>
<message>
<location filename="../src/model/scenario/presets.cpp" />
<source>Five VMs of 1000 to 2000 MIPS</source>
<translation>پنج ماشین مجازی با ۱۰۰۰ تا ۲۰۰۰ MIPS</translation>
</message>
<message>
<location filename="../src/model/scenario/presets.cpp" />
<source>Forty VMs of 1000 to 4900 MIPS on two hosts</source>
<translation>چهل ماشین مجازی با ۱۰۰۰ تا ۴۹۰۰ MIPS روی دو میزبان</translation>
</message>
<message>
<location filename="../src/model/scenario/presets.cpp" />
<source>Two datacenters with a slow link</source>
<translation>دو مرکز داده با پیوندی کند</translation>
</message>
<message>
<location filename="../src/model/scenario/presets.cpp" />
<source>Three VM sizes, billed by the minute</source>
<translation>سه اندازهٔ ماشین مجازی، با صورت‌حساب دقیقه‌ای</translation>
</message>
<message>
<location filename="../src/model/scenario/presets.cpp" />
<source>Amazon EC2: prices of 19 Jan 2026, assumed speeds</source>
<translation>‏Amazon EC2: قیمت‌های ۱۹ ژانویهٔ ۲۰۲۶، سرعت‌های فرضی</translation>
</message>
<message>
<location filename="../src/model/scenario/presets.cpp" />
<source>A thousand VMs on fifty hosts</source>
<translation>هزار ماشین مجازی روی پنجاه میزبان</translation>
</message>
<message>
<location filename="../src/model/store/blobs.cpp" />
<source>its stored data is damaged.</source>
<translation>دادهٔ ذخیره‌شدهٔ آن آسیب دیده است.</translation>
</message>
<message>
<location filename="../src/model/store/capacity_blob.cpp" />
<source>its capacity figures are damaged.</source>
<translation>ارقام ظرفیت آن آسیب دیده است.</translation>
</message>
<message>
<location filename="../src/model/store/database.cpp" />
<source>The database %1 cannot be written, since it or its folder is read-only.</source>
<translation>نوشتن در پایگاه دادهٔ %1 ممکن نیست، چون خودش یا پوشه‌اش فقط‌خواندنی است.</translation>
</message>
<message>
<location filename="../src/model/store/database.cpp" />
<source>%1 is a folder, not a database.</source>
<translation>‏%1 پوشه است، نه پایگاه داده.</translation>
</message>
<message>
<location filename="../src/model/store/database.cpp" />
<source>The database %1 cannot be made, since its folder is not there.</source>
<translation>ساختن پایگاه دادهٔ %1 ممکن نیست، چون پوشه‌اش وجود ندارد.</translation>
</message>
<message>
<location filename="../src/model/store/database.cpp" />
<source>The database %1 cannot be opened: %2.</source>
<translation>باز کردن پایگاه دادهٔ %1 ممکن نیست: %2.</translation>
</message>
<message>
<location filename="../src/model/store/database.cpp" />
<source>The history, %1, is damaged. Rename that file, and a new one starts.</source>
<translation>تاریخچه، %1، آسیب دیده است. نام این پرونده را تغییر دهید تا تاریخچهٔ تازه‌ای آغاز شود.</translation>
</message>
<message>
<location filename="../src/model/store/database.cpp" />
<source>The disk that holds the database %1 is full or failing.</source>
<translation>دیسک حاوی پایگاه دادهٔ %1 پر یا معیوب است.</translation>
</message>
<message>
<location filename="../src/model/store/database.cpp" />
<source>Another program keeps the database %1 locked.</source>
<translation>برنامهٔ دیگری پایگاه دادهٔ %1 را قفل کرده است.</translation>
</message>
<message>
<location filename="../src/model/store/database.cpp" />
<source>The database %1 failed: %2.</source>
<translation>پایگاه دادهٔ %1 با خطا روبه‌رو شد: %2.</translation>
</message>
<message>
<location filename="../src/model/store/schedule_blob.cpp" />
<source>it was stored by a newer Cloudloom. Please update Cloudloom.</source>
<translation>با نسخهٔ جدیدتری از Cloudloom ذخیره شده است. لطفاً Cloudloom را به‌روز کنید.</translation>
</message>
<message>
<location filename="../src/model/store/schema.cpp" />
<source>%1 is the database of another program.</source>
<translation>‏%1 پایگاه دادهٔ برنامهٔ دیگری است.</translation>
</message>
<message>
<location filename="../src/model/store/schema.cpp" />
<source>%1 is a database of version %2, and this Cloudloom reads up to version %3. Please update Cloudloom.</source>
<translation>پایگاه دادهٔ %1 از نسخهٔ %2 است و این Cloudloom تا نسخهٔ %3 را می‌خواند. لطفاً Cloudloom را به‌روز کنید.</translation>
</message>
<message>
<location filename="../src/model/store/schema.cpp" />
<source>%1 is empty, and not a database of runs.</source>
<translation>‏%1 خالی است و پایگاه دادهٔ اجراها نیست.</translation>
</message>
<message>
<location filename="../src/model/store/store.cpp" />
<source>There is no database %1.</source>
<translation>پایگاه دادهٔ %1 وجود ندارد.</translation>
</message>
<message>
<location filename="../src/model/store/store.cpp" />
<source>%1 has no run %2. Its last run is %3.</source>
<translation>در %1 اجرای %2 وجود ندارد. آخرین اجرای آن %3 است.</translation>
</message>
<message>
<location filename="../src/model/store/store.cpp" />
<source>%1, run %2: %3</source>
<translation>‏%1، اجرای %2: %3</translation>
</message>
<message>
<location filename="../src/model/system/child_process.cpp" />
<source>The command %1 has a quote that is never closed.</source>
<translation>در فرمان %1 علامت نقل‌قولی هست که بسته نشده است.</translation>
</message>
<message>
<location filename="../src/model/system/child_process.cpp" />
<source>There is no temporary folder for the script: %1.</source>
<translation>پوشهٔ موقتی برای اسکریپت وجود ندارد: %1.</translation>
</message>
<message>
<location filename="../src/model/system/child_process.cpp" />
<source>The program %1 cannot be started: %2.</source>
<translation>اجرای برنامهٔ %1 ممکن نیست: %2.</translation>
</message>
<message>
<location filename="../src/model/system/child_process.cpp" />
<source>The program wrote a line past the limit of %1 MB.</source>
<translation>برنامه خطی بزرگ‌تر از حد مجاز %1 MB نوشت.</translation>
</message>
<message>
<location filename="../src/model/system/child_process.cpp" />
<source>The program goes on writing, and does not read its replies.</source>
<translation>برنامه پیوسته می‌نویسد و پاسخ‌هایش را نمی‌خواند.</translation>
</message>
<message>
<location filename="../src/model/system/language.cpp" />
<source>Unknown language %1. The languages are: %2.</source>
<translation>زبان %1 شناخته نیست. زبان‌ها عبارت‌اند از: %2.</translation>
</message>
<message>
<location filename="../src/python/module.cpp" />
<source>The run was stopped before it began, so there is nothing to store.</source>
<translation>اجرا پیش از آغاز متوقف شد، پس چیزی برای ذخیره نیست.</translation>
</message>
<message>
<location filename="../src/ui/application.cpp" />
<source>There is no display for the window. "cloudloom --help" lists what works without one.</source>
<translation>نمایشگری برای پنجره وجود ندارد. فرمان «cloudloom --help» امکاناتی را که به نمایشگر نیاز ندارند فهرست می‌کند.</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_charts.cpp" />
<source>Fix the error in the plan to see this chart.</source>
<translation>تا طرح اصلاح نشود چیزی برای نمایش نیست.</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_charts.cpp" />
<source>Response times</source>
<translation>زمان‌های پاسخ</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_charts.cpp" />
<source>Response time (%1)</source>
<translation>زمان پاسخ (%1)</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_charts.cpp" />
<source>Requests answered (%)</source>
<translation>پاسخ‌گرفته تا آن زمان (٪)</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_charts.cpp" />
<source>Formula, pool size %1</source>
<translation>فرمول، مخزن %1 سروری</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_charts.cpp" />
<source>Shared pool of size %1</source>
<translation>مخزن مشترک %1 سروری</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_charts.cpp" />
<source>%1 alone</source>
<translation>‏%1 به‌تنهایی</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_charts.cpp" />
<source>%1, measured</source>
<translation>‏%1، اندازه‌گیری‌شده</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_charts.cpp" />
<source>SLA of %1</source>
<translation>‏SLA کلاس %1</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_charts.cpp" />
<source>Servers against arrival rate</source>
<translation>سرورها برحسب نرخ ورود</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_charts.cpp" />
<source>Arrival rate (per s)</source>
<translation>نرخ ورود (در ثانیه)</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_charts.cpp" />
<source>Servers needed</source>
<translation>سرورهای لازم</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_charts.cpp" />
<source>Load</source>
<comment>arrival rate over service rate</comment>
<translation>بار</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_charts.cpp" />
<source>shared</source>
<translation>مشترک</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_charts.cpp" />
<source>Where shared or dedicated servers win</source>
<translation>ناحیهٔ برتری سرورهای مشترک یا اختصاصی</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_charts.cpp" />
<source>The map needs exactly two classes.</source>
<translation>نقشه برای دو کلاس است.</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_charts.cpp" />
<source>There is no map.</source>
<translation>نقشه‌ای وجود ندارد.</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_charts.cpp" />
<source>Rate of %1 (per s)</source>
<translation>نرخ %1 (در ثانیه)</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_charts.cpp" />
<source>Table in use</source>
<translation>جدول فعلی</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_charts.cpp" />
<source>Fitted table</source>
<translation>جدول برازش‌شده</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_charts.cpp" />
<source>this plan</source>
<translation>این طرح</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_charts.cpp" />
<source>Dedicated wins</source>
<translation>برتری اختصاصی</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_charts.cpp" />
<source>Shared wins</source>
<translation>برتری مشترک</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_charts.cpp" />
<source>%1, %2°</source>
<translation>‏%1، %2°</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_charts.cpp" />
<source>Servers saved by sharing</source>
<translation>صرفه‌جویی سرور با اشتراک</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_charts.cpp" />
<source>At rates of %1 and %2</source>
<translation>در نرخ‌های %1 و %2</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_charts.cpp" />
<source>Both need the same number of servers</source>
<translation>هر دو به یک تعداد سرور نیاز دارند</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_charts.cpp" />
<source>Dedicated servers save %1</source>
<translation>صرفه‌جویی سرورهای اختصاصی: %1</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_charts.cpp" />
<source>Sharing saves %1</source>
<translation>صرفه‌جویی اشتراک: %1</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_page.cpp" />
<source>Store in history</source>
<translation>ذخیره در تاریخچه</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_page.cpp" />
<source>Check by simulation</source>
<translation>بررسی با شبیه‌سازی</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_page.cpp" />
<source>Servers against rate</source>
<translation>سرورها برحسب نرخ</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_page.cpp" />
<source>Simulation</source>
<translation>شبیه‌سازی</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_page.cpp" />
<source>Published heuristic</source>
<translation>روش ابتکاری منتشرشده</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_page.cpp" />
<source>No answer</source>
<translation>بدون پاسخ</translation>
</message>
<message numerus="yes">
<location filename="../src/ui/capacity/capacity_page.cpp" />
<source>You need %n {server|servers}</source>
<translation>
<numerusform>%n سرور لازم دارید</numerusform>
</translation>
</message>
<message numerus="yes">
<location filename="../src/ui/capacity/capacity_page.cpp" />
<source>You need %n {server|servers}, shared or dedicated</source>
<translation>
<numerusform>%n سرور لازم دارید، چه مشترک و چه اختصاصی</numerusform>
</translation>
</message>
<message numerus="yes">
<location filename="../src/ui/capacity/capacity_page.cpp" />
<source>Use a shared pool of %n {server|servers}</source>
<translation>
<numerusform>از مخزن مشترکی با %n سرور استفاده کنید</numerusform>
</translation>
</message>
<message numerus="yes">
<location filename="../src/ui/capacity/capacity_page.cpp" />
<source>Use %n dedicated {server|servers}</source>
<translation>
<numerusform>از %n سرور اختصاصی استفاده کنید</numerusform>
</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_page.cpp" />
<source>%1 fewer than a shared pool</source>
<translation>‏%1 سرور کمتر از مخزن مشترک</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_page.cpp" />
<source>%1 fewer than dedicated</source>
<translation>‏%1 سرور کمتر از حالت اختصاصی</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_page.cpp" />
<source>Saves %1 per hour</source>
<translation>صرفه‌جویی %1 در ساعت</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_page.cpp" />
<source>This is exact for an M/M/m queue (first come, first served)</source>
<translation>دقیق برای M/M/m با خدمت به ترتیب ورود</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_page.cpp" />
<source>add capacity plan</source>
<translation>افزودن طرح ظرفیت</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_page.cpp" />
<source>Stored as run %1</source>
<translation>به‌عنوان اجرای %1 ذخیره شد</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_page.cpp" />
<source>open stored plan</source>
<translation>باز کردن طرح ذخیره‌شده</translation>
</message>
<message numerus="yes">
<location filename="../src/ui/capacity/classes_panel.cpp" />
<source>%n {server|servers}</source>
<translation>
<numerusform>%n سرور</numerusform>
</translation>
</message>
<message>
<location filename="../src/ui/capacity/classes_panel.cpp" />
<source>%1 · Cost: %2 per hour</source>
<translation>‏%1؛ هزینه: %2 در ساعت</translation>
</message>
<message>
<location filename="../src/ui/capacity/classes_panel.cpp" />
<source>Job classes</source>
<translation>کلاس‌های کار</translation>
</message>
<message>
<location filename="../src/ui/capacity/classes_panel.cpp" />
<source>Add class</source>
<translation>افزودن کلاس</translation>
</message>
<message>
<location filename="../src/ui/capacity/classes_panel.cpp" />
<source>Remove</source>
<translation>حذف</translation>
</message>
<message>
<location filename="../src/ui/capacity/classes_panel.cpp" />
<source>Removes the selected class. If none is selected, it removes the last one.</source>
<translation>کلاس انتخاب‌شده، وگرنه آخرین کلاس را حذف می‌کند.</translation>
</message>
<message>
<location filename="../src/ui/capacity/classes_panel.cpp" />
<source>add class</source>
<translation>افزودن کلاس</translation>
</message>
<message>
<location filename="../src/ui/capacity/classes_panel.cpp" />
<source>class %1</source>
<translation>کلاس %1</translation>
</message>
<message>
<location filename="../src/ui/capacity/classes_panel.cpp" />
<source>remove class</source>
<translation>حذف کلاس</translation>
</message>
<message>
<location filename="../src/ui/capacity/heuristic_panel.cpp" />
<source>Fitted to the exact answers</source>
<translation>برازش‌شده بر پاسخ‌های دقیق</translation>
</message>
<message>
<location filename="../src/ui/capacity/heuristic_panel.cpp" />
<source>G is the mean number of servers that an SLA needs, for arrival rates from 0 to 40. D is the difference between the G of the two classes. The table gives the angle of a line for each D. The heuristic chooses dedicated servers if the two rates lie between that line and the axis of the less strict class.</source>
<translation>مقدار G میانگین تعداد سرورهایی است که یک توافق سطح خدمات در نرخ‌های ۰ تا ۴۰ لازم دارد و D تفاضل این دو مقدار است. جدولی D را به زاویهٔ یک خط تبدیل می‌کند. روش ابتکاری میان این خط و محور کلاس آسان‌گیرتر، سرورهای اختصاصی را برمی‌گزیند.</translation>
</message>
<message>
<location filename="../src/ui/capacity/heuristic_panel.cpp" />
<source>The heuristic's angles</source>
<translation>زاویه‌های روش ابتکاری</translation>
</message>
<message>
<location filename="../src/ui/capacity/heuristic_panel.cpp" />
<source>Add</source>
<translation>افزودن</translation>
</message>
<message>
<location filename="../src/ui/capacity/heuristic_panel.cpp" />
<source>add angle</source>
<translation>افزودن زاویه</translation>
</message>
<message>
<location filename="../src/ui/capacity/heuristic_panel.cpp" />
<source>remove angle</source>
<translation>حذف زاویه</translation>
</message>
<message>
<location filename="../src/ui/capacity/heuristic_panel.cpp" />
<source>Reset</source>
<translation>بازنشانی</translation>
</message>
<message>
<location filename="../src/ui/capacity/heuristic_panel.cpp" />
<source>reset angles</source>
<translation>بازنشانی زاویه‌ها</translation>
</message>
<message>
<location filename="../src/ui/capacity/heuristic_panel.cpp" />
<source>Restores the published rows.</source>
<translation>سطرهای منتشرشده را برمی‌گرداند.</translation>
</message>
<message>
<location filename="../src/ui/capacity/heuristic_panel.cpp" />
<source>Use this table</source>
<translation>استفاده از این جدول</translation>
</message>
<message>
<location filename="../src/ui/capacity/heuristic_panel.cpp" />
<source>use fitted angles</source>
<translation>استفاده از زاویه‌های برازش‌شده</translation>
</message>
<message>
<location filename="../src/ui/capacity/heuristic_panel.cpp" />
<source>Published (partial: 3 of 5 rows)</source>
<translation>منتشرشده (ناقص: ۳ سطر از ۵)</translation>
</message>
<message>
<location filename="../src/ui/capacity/heuristic_panel.cpp" />
<source>Your table</source>
<translation>جدول شما</translation>
</message>
<message>
<location filename="../src/ui/capacity/heuristic_panel.cpp" />
<source>SLA difference D = |%1 − %2| = %3. Exact answer: %4.</source>
<translation>تمایز SLA‏: D = |%1 − %2| = %3‏. پاسخ دقیق: %4.</translation>
</message>
<message>
<location filename="../src/ui/capacity/heuristic_panel.cpp" />
<source>The heuristic averages over arrival rates up to 40. At this service rate, that load is too high to compute.</source>
<translation>روش ابتکاری روی نرخ‌های تا ۴۰ میانگین می‌گیرد، که با این نرخ خدمت از حد مجاز بار بیشتر است.</translation>
</message>
<message>
<location filename="../src/ui/capacity/heuristic_panel.cpp" />
<source>The heuristic needs two classes that can be served.</source>
<translation>روش ابتکاری به دو کلاس قابل خدمت‌دهی نیاز دارد.</translation>
</message>
<message>
<location filename="../src/ui/capacity/heuristic_panel.cpp" />
<source>No row covers this D.</source>
<translation>هیچ سطری این D را پوشش نمی‌دهد.</translation>
</message>
<message>
<location filename="../src/ui/capacity/heuristic_panel.cpp" />
<source>The heuristic says: %1. That is correct here.</source>
<translation>پاسخ روش ابتکاری «%1» است که در اینجا درست است.</translation>
</message>
<message>
<location filename="../src/ui/capacity/heuristic_panel.cpp" />
<source>The heuristic says: %1. That is wrong here.</source>
<translation>پاسخ روش ابتکاری «%1» است که در اینجا نادرست است.</translation>
</message>
<message>
<location filename="../src/ui/capacity/heuristic_panel.cpp" />
<source>It is correct on %1 of the map.</source>
<translation>در %1 از نقشه درست است.</translation>
</message>
<message>
<location filename="../src/ui/capacity/plan_draft.cpp" />
<source>relaxed</source>
<translation>آسان‌گیر</translation>
</message>
<message>
<location filename="../src/ui/capacity/plan_draft.cpp" />
<source>strict</source>
<translation>سخت‌گیر</translation>
</message>
<message>
<location filename="../src/ui/capacity/plan_draft.cpp" />
<source>change capacity plan</source>
<translation>تغییر طرح ظرفیت</translation>
</message>
<message>
<location filename="../src/ui/capacity/simulation_panel.cpp" />
<source>%1% ± %2</source>
<translation>%1٪ ± %2</translation>
</message>
<message>
<location filename="../src/ui/capacity/simulation_panel.cpp" />
<source>%1 (%2 to %3)</source>
<translation>‏%1 (%2 تا %3)</translation>
</message>
<message>
<location filename="../src/ui/capacity/simulation_panel.cpp" />
<source>Servers needed in the simulation</source>
<translation>کمترین تعداد سرور طبق شبیه‌سازی</translation>
</message>
<message>
<location filename="../src/ui/capacity/simulation_panel.cpp" />
<source>Stop</source>
<translation>توقف</translation>
</message>
<message>
<location filename="../src/ui/capacity/simulation_panel.cpp" />
<source>Discipline</source>
<translation>نظم صف</translation>
</message>
<message>
<location filename="../src/ui/capacity/simulation_panel.cpp" />
<source>%1 within %2 s (needs %3)</source>
<translation>‏%1 ظرف %2 ثانیه (لازم: %3)</translation>
</message>
<message>
<location filename="../src/ui/capacity/simulation_panel.cpp" />
<source>Mean response: %1</source>
<translation>میانگین زمان پاسخ: %1</translation>
</message>
<message>
<location filename="../src/ui/capacity/simulation_panel.cpp" />
<source>Simulating the shared pool under three disciplines…</source>
<translation>در حال شبیه‌سازی مخزن مشترک با سه نظم صف…</translation>
</message>
<message>
<location filename="../src/ui/capacity/simulation_panel.cpp" />
<source>The plan has changed since this simulation. Run the simulation again to update the results.</source>
<translation>طرح پس از این شبیه‌سازی تغییر کرده است. برای به‌روز شدن ارقام، دوباره بررسی کنید.</translation>
</message>
<message>
<location filename="../src/ui/capacity/simulation_panel.cpp" />
<source>Servers needed according to the formula: %1. Each simulation measured %2 requests, after a warm-up of %3 requests. The intervals are 95% confidence intervals. A range of servers means that the simulation was not precise enough to give one number. The chart shows the selected row together with the formula.</source>
<translation>مخزن طبق فرمول: %1. در هر آزمون، پس از %3 درخواست برای گرم شدن، %2 درخواست اندازه‌گیری شد. بازه‌ها ۹۵٪ هستند و بازه‌ای از تعداد سرورها یعنی کمترین تعداد با قطعیت معلوم نیست. سطر انتخاب‌شده روی نمودار فرمول رسم می‌شود.</translation>
</message>
<message>
<location filename="../src/ui/capacity/simulation_panel.cpp" />
<source>The formula assumes exponential service times and a first come, first served queue. “Check by simulation” tests the formula. It also finds how many shared servers are needed with priorities, or with other service times.</source>
<translation>فرمول برای زمان خدمت نمایی و خدمت به ترتیب ورود برقرار است. «بررسی با شبیه‌سازی» آن را می‌آزماید و نیاز مخزن مشترک را با اولویت‌بندی یا زمان‌های خدمت دیگر پیدا می‌کند.</translation>
</message>
<message>
<location filename="../src/ui/charts/chart_printing.cpp" />
<source>Series</source>
<translation>سری</translation>
</message>
<message>
<location filename="../src/ui/charts/chart_scaling.cpp" />
<source>This axis does not show numbers, so it has no scale or range to set.</source>
<translation>این محور عدد نشان نمی‌دهد، پس مقیاس یا بازه‌ای برای تنظیم ندارد.</translation>
</message>
<message>
<location filename="../src/ui/charts/chart_scaling.cpp" />
<source>This axis cannot be logarithmic. That needs lines, points or bars with values above 0.</source>
<translation>این محور نمی‌تواند لگاریتمی باشد. این کار به خط، نقطه یا میله‌هایی با مقدار بیشتر از 0 نیاز دارد.</translation>
</message>
<message>
<location filename="../src/ui/charts/chart_scaling.cpp" />
<source>Nothing would show in this range. The axis runs from %1 to %2.</source>
<translation>در این بازه چیزی دیده نمی‌شود. محور از %1 تا %2 است.</translation>
</message>
<message>
<location filename="../src/ui/charts/convergence_chart.cpp" />
<source>Convergence plot</source>
<translation>نمودار همگرایی</translation>
</message>
<message>
<location filename="../src/ui/charts/convergence_chart.cpp" />
<source>Best</source>
<translation>بهترین</translation>
</message>
<message>
<location filename="../src/ui/charts/convergence_chart.cpp" />
<source>When you run a search, this chart shows how its plans improve.</source>
<translation>روند بهبود طرح‌های یک جست‌وجو اینجا نمایش داده می‌شود.</translation>
</message>
<message>
<location filename="../src/ui/charts/demand_chart.cpp" />
<source>Time (%1)</source>
<translation>زمان (%1)</translation>
</message>
<message>
<location filename="../src/ui/charts/demand_chart.cpp" />
<source>Demand of the services</source>
<translation>تقاضای سرویس‌ها</translation>
</message>
<message>
<location filename="../src/ui/charts/demand_chart.cpp" />
<source>All VMs at full load</source>
<translation>همهٔ ماشین‌های مجازی در بار کامل</translation>
</message>
<message>
<location filename="../src/ui/charts/demand_chart.cpp" />
<source>Services: %1 · Hosts: %2 · Duration: %3 · Mean load: %4</source>
<translation>سرویس‌ها: %1؛ میزبان‌ها: %2؛ مدت: %3؛ میانگین بار: %4</translation>
</message>
<message>
<location filename="../src/ui/charts/demand_chart.cpp" />
<source>%1 · Peak demand: %2 of the capacity</source>
<translation>‏%1؛ اوج تقاضا: %2 ظرفیت</translation>
</message>
<message>
<location filename="../src/ui/charts/front_chart.cpp" />
<source>There is no front yet.</source>
<translation>هنوز جبهه‌ای وجود ندارد.</translation>
</message>
<message>
<location filename="../src/ui/charts/front_chart.cpp" />
<source>Non-dominated plans</source>
<translation>طرح‌های نامغلوب</translation>
</message>
<message>
<location filename="../src/ui/charts/front_chart.cpp" />
<source>Non-dominated plans: click one</source>
<translation>طرح‌های نامغلوب: روی یکی کلیک کنید</translation>
</message>
<message>
<location filename="../src/ui/charts/front_chart.cpp" />
<source>%1 (size: %2)</source>
<translation>‏%1 (اندازه: %2)</translation>
</message>
<message>
<location filename="../src/ui/charts/front_chart.cpp" />
<source>Shown</source>
<translation>در حال نمایش</translation>
</message>
<message>
<location filename="../src/ui/charts/histogram_chart.cpp" />
<source>Cores per task (up to)</source>
<translation>هسته‌های هر وظیفه (حداکثر)</translation>
</message>
<message>
<location filename="../src/ui/charts/histogram_chart.cpp" />
<source>Run time (s, up to)</source>
<translation>زمان اجرا (ثانیه، حداکثر)</translation>
</message>
<message>
<location filename="../src/ui/charts/replication_chart.cpp" />
<source>Histogram of the cost</source>
<translation>هیستوگرام هزینه</translation>
</message>
<message>
<location filename="../src/ui/charts/replication_chart.cpp" />
<source>Histogram of the makespan</source>
<translation>هیستوگرام زمان اتمام کل</translation>
</message>
<message>
<location filename="../src/ui/charts/replication_chart.cpp" />
<source>The histogram fills as the replications run.</source>
<translation>هیستوگرام با اجرای تکرارها پر می‌شود.</translation>
</message>
<message>
<location filename="../src/ui/charts/replication_chart.cpp" />
<source>Mean %1</source>
<translation>میانگین %1</translation>
</message>
<message>
<location filename="../src/ui/charts/replication_chart.cpp" />
<source>95th percentile %1</source>
<translation>صدک ۹۵: %1</translation>
</message>
<message>
<location filename="../src/ui/charts/replication_chart.cpp" />
<source>Budget %1, met in %2</source>
<translation>بودجهٔ %1، رعایت در %2</translation>
</message>
<message>
<location filename="../src/ui/charts/replication_chart.cpp" />
<source>Deadline %1, met in %2</source>
<translation>مهلت %1، رعایت در %2</translation>
</message>
<message>
<location filename="../src/ui/charts/series_chart.cpp" />
<source>Others</source>
<translation>سایر</translation>
</message>
<message>
<location filename="../src/ui/charts/series_chart.cpp" />
<source>There is no schedule yet.</source>
<translation>هنوز زمان‌بندی‌ای وجود ندارد.</translation>
</message>
<message>
<location filename="../src/ui/charts/series_chart.cpp" />
<source>means over %1</source>
<translation>میانگین در بازه‌های %1</translation>
</message>
<message>
<location filename="../src/ui/charts/series_chart.cpp" />
<source>The peak of %1 at the start is cut off.</source>
<translation>اوج %1 در آغاز بریده شده است.</translation>
</message>
<message>
<location filename="../src/ui/charts/value_axis.cpp" />
<source>Weighted sum</source>
<translation>مجموع وزن‌دار</translation>
</message>
<message>
<location filename="../src/ui/common/field_editor.cpp" />
<source>different values</source>
<translation>مقدارهای متفاوت</translation>
</message>
<message>
<location filename="../src/ui/common/report_view.cpp" />
<source>%1 · %2</source>
<translation>%1؛ %2</translation>
</message>
<message>
<location filename="../src/ui/common/strings.cpp" />
<source>kJ</source>
<translation>kJ</translation>
</message>
<message>
<location filename="../src/ui/common/strings.cpp" />
<source> · </source>
<translation>؛ </translation>
</message>
<message>
<location filename="../src/ui/common/strings.cpp" />
<source>ms</source>
<translation>میلی‌ثانیه</translation>
</message>
<message>
<location filename="../src/ui/common/strings.cpp" />
<source>min</source>
<translation>دقیقه</translation>
</message>
<message>
<location filename="../src/ui/common/typed_lists.cpp" />
<source>paste one row or one column of values, without their times</source>
<translation>یک سطر یا یک ستون از مقدارها را، بدون زمان‌هایشان، بچسبانید</translation>
</message>
<message>
<location filename="../src/ui/common/typed_lists.cpp" />
<source>1 value, %1</source>
<translation>یک مقدار، %1</translation>
</message>
<message>
<location filename="../src/ui/common/typed_lists.cpp" />
<source>%1 values, mean %2</source>
<translation>‏%1 مقدار، میانگین %2</translation>
</message>
<message>
<location filename="../src/ui/compare/compare_page.cpp" />
<source>Set up the race</source>
<translation>تنظیم مسابقه</translation>
</message>
<message>
<location filename="../src/ui/compare/compare_page.cpp" />
<source>Show or hide the algorithms, the objective and the docks</source>
<translation>نمایش یا پنهان کردن الگوریتم‌ها، تابع هدف و پنل‌ها</translation>
</message>
<message>
<location filename="../src/ui/compare/compare_page.cpp" />
<source>Compare</source>
<translation>مقایسه</translation>
</message>
<message>
<location filename="../src/ui/compare/compare_page.cpp" />
<source>Race</source>
<comment>the noun</comment>
<translation>مسابقه</translation>
</message>
<message>
<location filename="../src/ui/compare/compare_page.cpp" />
<source>Highlight</source>
<translation>برجسته‌سازی</translation>
</message>
<message>
<location filename="../src/ui/compare/compare_page.cpp" />
<source>Against the first run</source>
<translation>نسبت به اجرای اول</translation>
</message>
<message>
<location filename="../src/ui/compare/compare_page.cpp" />
<source>Highlight tasks on another VM</source>
<translation>برجسته‌سازی وظیفه‌های با ماشین متفاوت</translation>
</message>
<message>
<location filename="../src/ui/compare/compare_page.cpp" />
<source>Highlight tasks with another start</source>
<translation>برجسته‌سازی وظیفه‌های با شروع متفاوت</translation>
</message>
<message>
<location filename="../src/ui/compare/compare_page.cpp" />
<source>Show all tasks alike</source>
<translation>نمایش یکسان همهٔ وظیفه‌ها</translation>
</message>
<message>
<location filename="../src/ui/compare/compare_page.cpp" />
<source>Show everything (0)</source>
<translation>نمایش همه (0)</translation>
</message>
<message>
<location filename="../src/ui/compare/compare_page.cpp" />
<source>Export the table…</source>
<translation>برون‌بری جدول…</translation>
</message>
<message>
<location filename="../src/ui/compare/compare_page.cpp" />
<source>&amp;Copy the table</source>
<translation>کپی جدول (&amp;C)</translation>
</message>
<message>
<location filename="../src/ui/compare/compare_page.cpp" />
<source>Tick some algorithms and press Race to compare them on the open scenario.
Or select stored runs in the History, and compare those.</source>
<translation>چند الگوریتم را علامت بزنید و «مسابقه» را فشار دهید تا آن‌ها را روی سناریوی باز کنار هم ببینید.
یا اجراهای ذخیره‌شده را در «تاریخچه» انتخاب و مقایسه کنید.</translation>
</message>
<message>
<location filename="../src/ui/compare/compare_page.cpp" />
<source>The race on %1 was stopped when another scenario was opened. Its runs are in the History.</source>
<translation>مسابقه روی %1 با باز شدن سناریویی دیگر متوقف شد. اجراهای آن در تاریخچه‌اند.</translation>
</message>
<message>
<location filename="../src/ui/compare/compare_page.cpp" />
<source>Untitled</source>
<translation>بی‌نام</translation>
</message>
<message>
<location filename="../src/ui/compare/compare_page.cpp" />
<source>The race has not ended, so these results may change.</source>
<translation>مسابقه تمام نشده است، پس این عددها ممکن است تغییر کنند.</translation>
</message>
<message>
<location filename="../src/ui/compare/comparison_view.cpp" />
<source>Metrics, side by side</source>
<translation>معیارها در کنار هم</translation>
</message>
<message>
<location filename="../src/ui/compare/curves_chart.cpp" />
<source>Convergence curves</source>
<translation>منحنی‌های همگرایی</translation>
</message>
<message>
<location filename="../src/ui/compare/curves_chart.cpp" />
<source>The searches' curves show here.</source>
<translation>منحنی‌های جست‌وجوها اینجا نمایش داده می‌شوند.</translation>
</message>
<message>
<location filename="../src/ui/compare/curves_chart.cpp" />
<source>These runs have different objectives.</source>
<translation>تابع هدف این اجراها متفاوت است.</translation>
</message>
<message>
<location filename="../src/ui/compare/curves_chart.cpp" />
<source>%1 (not feasible)</source>
<translation>%1 (نشدنی)</translation>
</message>
<message>
<location filename="../src/ui/compare/gantt_stack.cpp" />
<source>Gantt charts, side by side</source>
<translation>نمودارهای گانت در کنار هم</translation>
</message>
<message>
<location filename="../src/ui/compare/gantt_stack.cpp" />
<source>%1 is a run on services, and has no tasks.</source>
<translation>‏%1 اجرایی روی سرویس‌هاست و وظیفه‌ای ندارد.</translation>
</message>
<message>
<location filename="../src/ui/compare/gantt_stack.cpp" />
<source>%1 gave no schedule.</source>
<translation>‏%1 زمان‌بندی‌ای نداد.</translation>
</message>
<message>
<location filename="../src/ui/compare/gantt_stack.cpp" />
<source>%1 is working…</source>
<translation>‏%1 در حال کار است…</translation>
</message>
<message>
<location filename="../src/ui/compare/gantt_stack.cpp" />
<source>Gantt chart of %1</source>
<translation>نمودار گانت %1</translation>
</message>
<message numerus="yes">
<location filename="../src/ui/compare/gantt_stack.cpp" />
<source>%n {task|tasks} moved</source>
<translation>
<numerusform>%n وظیفه جابه‌جا شد</numerusform>
</translation>
</message>
<message>
<location filename="../src/ui/compare/gantt_stack.cpp" />
<source>mean %1</source>
<translation>میانگین %1</translation>
</message>
<message>
<location filename="../src/ui/compare/gantt_stack.cpp" />
<source>best</source>
<translation>بهترین</translation>
</message>
<message>
<location filename="../src/ui/compare/host_stack.cpp" />
<source>Hosts over time, side by side</source>
<translation>میزبان‌ها در طول زمان، در کنار هم</translation>
</message>
<message>
<location filename="../src/ui/compare/host_stack.cpp" />
<source>Hosts over time under %1</source>
<translation>میزبان‌ها در طول زمان با %1</translation>
</message>
<message>
<location filename="../src/ui/compare/race_form.cpp" />
<source>Every search may evaluate the same number of plans.</source>
<translation>همهٔ جست‌وجوها می‌توانند تعداد یکسانی طرح را ارزیابی کنند.</translation>
</message>
<message>
<location filename="../src/ui/compare/race_form.cpp" />
<source>All pull their edge data</source>
<translation>دادهٔ یال‌ها برای همه کششی</translation>
</message>
<message>
<location filename="../src/ui/compare/race_form.cpp" />
<source>Algorithms to race</source>
<translation>الگوریتم‌های مسابقه</translation>
</message>
<message>
<location filename="../src/ui/compare/race_form.cpp" />
<source>A dispatcher cannot send data in advance, because it has not chosen the VM yet. This option applies the same rule to planners.</source>
<translation>توزیع‌کننده نمی‌تواند داده را از پیش بفرستد، چون هنوز ماشین مجازی را انتخاب نکرده است. این گزینه طرح‌ریزها را هم به همین قاعده ملزم می‌کند.</translation>
</message>
<message>
<location filename="../src/ui/compare/race_form.cpp" />
<source>Tick 2 to %1 algorithms.</source>
<translation>از ۲ تا %1 الگوریتم را علامت بزنید.</translation>
</message>
<message>
<location filename="../src/ui/compare/race_form.cpp" />
<source>A race needs a scenario that can run.</source>
<translation>مسابقه به سناریویی قابل اجرا نیاز دارد.</translation>
</message>
<message>
<location filename="../src/ui/compare/race_form.cpp" />
<source>Race</source>
<translation>مسابقه</translation>
</message>
<message>
<location filename="../src/ui/compare/race_form.cpp" />
<source>Race %1 algorithms</source>
<translation>مسابقهٔ این %1 مورد</translation>
</message>
<message>
<location filename="../src/ui/compare/race_form.cpp" />
<source>Stop the race</source>
<translation>توقف مسابقه</translation>
</message>
<message>
<location filename="../src/ui/compare/race_form.cpp" />
<source>Race again</source>
<translation>مسابقهٔ دوباره</translation>
</message>
<message>
<location filename="../src/ui/compare/run_field.cpp" />
<source>%1, run %2</source>
<translation>‏%1، اجرای %2</translation>
</message>
<message>
<location filename="../src/ui/compare/verdict_panel.cpp" />
<source>The race is running. Algorithms that have not finished: %1 of %2.</source>
<translation>مسابقه در جریان است… هنوز در حال کار: %1 از %2.</translation>
</message>
<message>
<location filename="../src/ui/compare/verdict_panel.cpp" />
<source>The scenario has changed since this race.</source>
<translation>سناریو پس از این مسابقه تغییر کرده است.</translation>
</message>
<message>
<location filename="../src/ui/compare/verdict_panel.cpp" />
<source>In the first replication, which the charts show: %1</source>
<translation>در تکرار اول، که نمودارها نشان می‌دهند: %1</translation>
</message>
<message>
<location filename="../src/ui/document/elsewhere_box.cpp" />
<source>Choose a new or an existing database</source>
<translation>انتخاب پایگاه دادهٔ جدید یا موجود</translation>
</message>
<message>
<location filename="../src/ui/document/elsewhere_box.cpp" />
<source>Databases of runs (*.sqlite *.db)</source>
<translation>پایگاه‌های دادهٔ اجراها (*.sqlite *.db)</translation>
</message>
<message>
<location filename="../src/ui/document/unstored_runs.cpp" />
<source>The run was not stored</source>
<translation>اجرا ذخیره نشد</translation>
</message>
<message>
<location filename="../src/ui/document/unstored_runs.cpp" />
<source>&amp;Don't store</source>
<translation>ذخیره نشود (&amp;D)</translation>
</message>
<message>
<location filename="../src/ui/document/unstored_runs.cpp" />
<source>Store &amp;elsewhere…</source>
<translation>ذخیره در جای دیگر (&amp;E)…</translation>
</message>
<message numerus="yes">
<location filename="../src/ui/document/unstored_runs.cpp" />
<source>{The result is|%n results are} shown, but {it|they} could not be added to the history.</source>
<translation>
<numerusform>%n نتیجه نمایش داده شده، اما افزودن آن به تاریخچه ممکن نشد.</numerusform>
</translation>
</message>
<message>
<location filename="../src/ui/document/unstored_runs.cpp" />
<source>Stored</source>
<translation>ذخیره شد</translation>
</message>
<message>
<location filename="../src/ui/document/unstored_runs.cpp" />
<source>Stored in %1. Open that file to see its runs.</source>
<translation>در %1 ذخیره شد. برای دیدن اجراهایش این پرونده را باز کنید.</translation>
</message>
<message>
<location filename="../src/ui/document/unstored_runs.cpp" />
<source>The run is kept in %1 instead.</source>
<translation>اجرا در عوض در %1 نگه داشته شد.</translation>
</message>
<message>
<location filename="../src/ui/document/unstored_runs.cpp" />
<source>The run could not be stored anywhere else, so it is lost.</source>
<translation>ذخیرهٔ اجرا در جای دیگری هم ممکن نشد و اجرا از دست رفت.</translation>
</message>
<message>
<location filename="../src/ui/document/unstored_runs.cpp" />
<source>When Cloudloom last closed, a run could not be added to the history.</source>
<translation>آخرین بار که Cloudloom بسته شد، افزودن یک اجرا به تاریخچه ممکن نشد.</translation>
</message>
<message>
<location filename="../src/ui/editors/canvas/canvas.cpp" />
<source>%1: %2 %3</source>
<translation>%1: %2 %3</translation>
</message>
<message>
<location filename="../src/ui/editors/canvas/canvas.cpp" />
<source>Drag from here to connect</source>
<translation>برای اتصال، از اینجا بکشید</translation>
</message>
<message>
<location filename="../src/ui/editors/canvas/canvas_commands.cpp" />
<source>&amp;Align</source>
<translation>تراز کردن (&amp;A)</translation>
</message>
<message>
<location filename="../src/ui/editors/canvas/canvas_commands.cpp" />
<source>align</source>
<translation>تراز کردن</translation>
</message>
<message>
<location filename="../src/ui/editors/canvas/canvas_commands.cpp" />
<source>&amp;Left edges</source>
<translation>لبه‌های چپ (&amp;L)</translation>
</message>
<message>
<location filename="../src/ui/editors/canvas/canvas_commands.cpp" />
<source>&amp;Centres, in a column</source>
<translation>مرکزها، در یک ستون (&amp;C)</translation>
</message>
<message>
<location filename="../src/ui/editors/canvas/canvas_commands.cpp" />
<source>&amp;Right edges</source>
<translation>لبه‌های راست (&amp;R)</translation>
</message>
<message>
<location filename="../src/ui/editors/canvas/canvas_commands.cpp" />
<source>&amp;Top edges</source>
<translation>لبه‌های بالا (&amp;T)</translation>
</message>
<message>
<location filename="../src/ui/editors/canvas/canvas_commands.cpp" />
<source>&amp;Middles, in a row</source>
<translation>مرکزها، در یک سطر (&amp;M)</translation>
</message>
<message>
<location filename="../src/ui/editors/canvas/canvas_commands.cpp" />
<source>&amp;Bottom edges</source>
<translation>لبه‌های پایین (&amp;B)</translation>
</message>
<message>
<location filename="../src/ui/editors/canvas/canvas_commands.cpp" />
<source>Space evenly &amp;across</source>
<translation>فاصلهٔ افقی برابر (&amp;A)</translation>
</message>
<message>
<location filename="../src/ui/editors/canvas/canvas_commands.cpp" />
<source>Space evenly &amp;down</source>
<translation>فاصلهٔ عمودی برابر (&amp;D)</translation>
</message>
<message>
<location filename="../src/ui/editors/canvas/canvas_commands.cpp" />
<source>Re&amp;name</source>
<translation>تغییر نام (&amp;N)</translation>
</message>
<message>
<location filename="../src/ui/editors/canvas/canvas_commands.cpp" />
<source>C&amp;onnect</source>
<translation>اتصال (&amp;O)</translation>
</message>
<message>
<location filename="../src/ui/editors/canvas/canvas_commands.cpp" />
<source>A&amp;rrange automatically</source>
<translation>چیدمان خودکار (&amp;R)</translation>
</message>
<message>
<location filename="../src/ui/editors/canvas/canvas_commands.cpp" />
<source>arrange</source>
<translation>چیدمان</translation>
</message>
<message>
<location filename="../src/ui/editors/canvas/canvas_commands.cpp" />
<source>&amp;Snap to the grid</source>
<translation>چسبیدن به خطوط شبکه (&amp;S)</translation>
</message>
<message>
<location filename="../src/ui/editors/canvas/canvas_commands.cpp" />
<source>Zoom out</source>
<translation>کوچک‌نمایی</translation>
</message>
<message>
<location filename="../src/ui/editors/canvas/canvas_commands.cpp" />
<source>Zoom in</source>
<translation>بزرگ‌نمایی</translation>
</message>
<message>
<location filename="../src/ui/editors/canvas/canvas_commands.cpp" />
<source>Show &amp;everything</source>
<translation>نمایش همه (&amp;E)</translation>
</message>
<message>
<location filename="../src/ui/editors/canvas/canvas_commands.cpp" />
<source>space evenly</source>
<translation>برابر کردن فاصله‌ها</translation>
</message>
<message>
<location filename="../src/ui/editors/canvas/canvas_commands.cpp" />
<source>paste</source>
<translation>چسباندن</translation>
</message>
<message>
<location filename="../src/ui/editors/canvas/canvas_commands.cpp" />
<source>duplicate</source>
<translation>تکثیر</translation>
</message>
<message>
<location filename="../src/ui/editors/canvas/canvas_commands.cpp" />
<source>Nothing was changed</source>
<translation>چیزی تغییر نکرد</translation>
</message>
<message>
<location filename="../src/ui/editors/canvas/canvas_commands.cpp" />
<source>delete</source>
<translation>حذف</translation>
</message>
<message>
<location filename="../src/ui/editors/canvas/canvas_input.cpp" />
<source>move</source>
<translation>جابه‌جایی</translation>
</message>
<message>
<location filename="../src/ui/editors/editing.cpp" />
<source>Properties</source>
<translation>ویژگی‌ها</translation>
</message>
<message>
<location filename="../src/ui/editors/editing.cpp" />
<source>Problems</source>
<translation>مشکلات</translation>
</message>
<message>
<location filename="../src/ui/editors/editing.cpp" />
<source>&amp;Undo</source>
<translation>واگرد (&amp;U)</translation>
</message>
<message>
<location filename="../src/ui/editors/editing.cpp" />
<source>&amp;Redo</source>
<translation>ازنو (&amp;R)</translation>
</message>
<message>
<location filename="../src/ui/editors/editing.cpp" />
<source>Cu&amp;t</source>
<translation>برش (&amp;T)</translation>
</message>
<message>
<location filename="../src/ui/editors/editing.cpp" />
<source>&amp;Copy</source>
<translation>کپی (&amp;C)</translation>
</message>
<message>
<location filename="../src/ui/editors/editing.cpp" />
<source>&amp;Paste</source>
<translation>چسباندن (&amp;P)</translation>
</message>
<message>
<location filename="../src/ui/editors/editing.cpp" />
<source>Dup&amp;licate</source>
<translation>تکثیر (&amp;L)</translation>
</message>
<message>
<location filename="../src/ui/editors/editing.cpp" />
<source>&amp;Delete</source>
<translation>حذف (&amp;D)</translation>
</message>
<message>
<location filename="../src/ui/editors/editing.cpp" />
<source>Select &amp;all</source>
<translation>انتخاب همه (&amp;A)</translation>
</message>
<message>
<location filename="../src/ui/editors/editing.cpp" />
<source>&amp;Generate…</source>
<translation>تولید (&amp;G)…</translation>
</message>
<message>
<location filename="../src/ui/editors/editor_page.cpp" />
<source>Generate…</source>
<translation>تولید…</translation>
</message>
<message>
<location filename="../src/ui/editors/editor_page.cpp" />
<source>Make a workload, datasets or a platform from a seed</source>
<translation>ساختن بار کاری، مجموعه‌داده یا بستر از روی یک بذر</translation>
</message>
<message>
<location filename="../src/ui/editors/file_actions.cpp" />
<source>The file was not written</source>
<translation>پرونده نوشته نشد</translation>
</message>
<message>
<location filename="../src/ui/editors/file_actions.cpp" />
<source>&amp;Save</source>
<translation>ذخیره (&amp;S)</translation>
</message>
<message>
<location filename="../src/ui/editors/file_actions.cpp" />
<source>Save &amp;as…</source>
<translation>ذخیره با نام (&amp;A)…</translation>
</message>
<message>
<location filename="../src/ui/editors/file_actions.cpp" />
<source>&amp;Export workload</source>
<translation>برون‌بری بار کاری (&amp;E)</translation>
</message>
<message>
<location filename="../src/ui/editors/file_actions.cpp" />
<source>%1…</source>
<translation>%1…</translation>
</message>
<message>
<location filename="../src/ui/editors/file_actions.cpp" />
<source>Unsaved work is not protected against a crash. %1</source>
<translation>کار ذخیره‌نشده در برابر ازکارافتادن برنامه محافظت نمی‌شود. %1</translation>
</message>
<message>
<location filename="../src/ui/editors/file_actions.cpp" />
<source>Unsaved changes</source>
<translation>تغییرات ذخیره‌نشده</translation>
</message>
<message>
<location filename="../src/ui/editors/file_actions.cpp" />
<source>&amp;Don't save</source>
<translation>ذخیره نشود (&amp;D)</translation>
</message>
<message>
<location filename="../src/ui/editors/file_actions.cpp" />
<source>Save the changes to this scenario?</source>
<translation>تغییرات این سناریو ذخیره شود؟</translation>
</message>
<message>
<location filename="../src/ui/editors/file_actions.cpp" />
<source>Save the changes to %1?</source>
<translation>تغییرات %1 ذخیره شود؟</translation>
</message>
<message>
<location filename="../src/ui/editors/file_actions.cpp" />
<source>Save the scenario</source>
<translation>ذخیرهٔ سناریو</translation>
</message>
<message>
<location filename="../src/ui/editors/file_actions.cpp" />
<source>set the name</source>
<translation>تعیین نام</translation>
</message>
<message>
<location filename="../src/ui/editors/file_actions.cpp" />
<source>Some data could not be exported</source>
<translation>برون‌بری شد، با حذف بخشی از اطلاعات</translation>
</message>
<message>
<location filename="../src/ui/editors/file_actions.cpp" />
<source>Recover unsaved work</source>
<translation>بازیابی کار ذخیره‌نشده</translation>
</message>
<message>
<location filename="../src/ui/editors/file_actions.cpp" />
<source>Cloudloom did not close properly. It kept your unsaved changes to %1, as they were on %2.</source>
<translation>برنامهٔ Cloudloom درست بسته نشد. تغییرات ذخیره‌نشدهٔ شما در %1، به همان صورتی که در %2 بود، نگه داشته شده است.</translation>
</message>
<message>
<location filename="../src/ui/editors/file_actions.cpp" />
<source>a new scenario</source>
<translation>سناریویی جدید</translation>
</message>
<message>
<location filename="../src/ui/editors/file_actions.cpp" />
<source>&amp;Recover</source>
<translation>بازیابی (&amp;R)</translation>
</message>
<message>
<location filename="../src/ui/editors/file_actions.cpp" />
<source>&amp;Discard</source>
<translation>دور انداختن (&amp;D)</translation>
</message>
<message>
<location filename="../src/ui/editors/file_actions.cpp" />
<source>&amp;Later</source>
<translation>بعداً (&amp;L)</translation>
</message>
<message>
<location filename="../src/ui/editors/file_actions.cpp" />
<source>The work cannot be recovered</source>
<translation>بازیابی کار ممکن نیست</translation>
</message>
<message>
<location filename="../src/ui/editors/generator_dialog.cpp" />
<source>Generate</source>
<translation>تولید</translation>
</message>
<message>
<location filename="../src/ui/editors/generator_dialog.cpp" />
<source>Generator</source>
<translation>مولد</translation>
</message>
<message>
<location filename="../src/ui/editors/generator_dialog.cpp" />
<source>Without files, it copies the scenario's own tasks.</source>
<translation>بدون پرونده، وظایف خود سناریو را کپی می‌کند.</translation>
</message>
<message>
<location filename="../src/ui/editors/generator_dialog.cpp" />
<source>&amp;Generate</source>
<translation>تولید (&amp;G)</translation>
</message>
<message>
<location filename="../src/ui/editors/generator_dialog.cpp" />
<source>The same seed gives the same result.</source>
<translation>بذر یکسان، نتیجهٔ یکسان می‌دهد.</translation>
</message>
<message>
<location filename="../src/ui/editors/generator_dialog.cpp" />
<source>Generating…</source>
<translation>در حال تولید…</translation>
</message>
<message>
<location filename="../src/ui/editors/generator_dialog.cpp" />
<source>%1 · %2 · %3. You can undo this change.</source>
<translation>‏%1؛ %2؛ %3. می‌توانید این تغییر را واگرد کنید.</translation>
</message>
<message numerus="yes">
<location filename="../src/ui/editors/generator_dialog.cpp" />
<source>%n {task|tasks}</source>
<translation>
<numerusform>%n وظیفه</numerusform>
</translation>
</message>
<message numerus="yes">
<location filename="../src/ui/editors/generator_dialog.cpp" />
<source>%n {edge|edges}</source>
<translation>
<numerusform>%n یال</numerusform>
</translation>
</message>
<message>
<location filename="../src/ui/editors/generator_dialog.cpp" />
<source>%1. Undo brings back what this replaces.</source>
<translation>‏%1. واگرد آنچه را جایگزین می‌شود برمی‌گرداند.</translation>
</message>
<message>
<location filename="../src/ui/editors/generator_dialog.cpp" />
<source>generate</source>
<translation>تولید</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/distribution_picture.cpp" />
<source>Picture of the distribution</source>
<translation>تصویر توزیع</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/distribution_picture.cpp" />
<source>With a variation of 0, all is exactly as stated.</source>
<translation>با ضریب تغییرات ۰، همه‌چیز دقیقاً طبق اعلام است.</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/distribution_picture.cpp" />
<source>This distribution allows a variation of at most %1.</source>
<translation>ضریب تغییرات این توزیع حداکثر %1 است.</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/distribution_picture.cpp" />
<source>as stated</source>
<translation>طبق اعلام</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/distribution_picture.cpp" />
<source>90% are %1 to %2 times the stated value</source>
<translation>۹۰٪ بین %1 تا %2 برابر مقدار اعلام‌شده‌اند</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/distribution_picture.cpp" />
<source>The mean time and the shape must be above 0.</source>
<translation>میانگین زمان و پارامتر شکل باید بیش از ۰ باشند.</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/distribution_picture.cpp" />
<source>mean: %1</source>
<translation>میانگین: %1</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/distribution_picture.cpp" />
<source>Half of the failures come within %1</source>
<translation>نیمی از خرابی‌ها ظرف %1 رخ می‌دهند</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/infrastructure_page.cpp" />
<source>Diagram</source>
<translation>دیاگرام</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/infrastructure_page.cpp" />
<source>There are no VMs yet. Add one, or paste rows from a spreadsheet.</source>
<translation>هنوز ماشین مجازی‌ای وجود ندارد. یکی بیفزایید، یا سطرهایی را از صفحه‌گسترده بچسبانید.</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/infrastructure_page.cpp" />
<source>A VM type is what a cloud offers for rent. An algorithm leases as many VMs of it as it needs.
Add one, paste a price list from a spreadsheet, or choose one under Presets.</source>
<translation>نوع ماشین مجازی چیزی است که ابر برای اجاره عرضه می‌کند. الگوریتم هر تعداد ماشین که لازم دارد از آن اجاره می‌کند.
یکی بیفزایید، فهرست قیمتی را از صفحه‌گسترده بچسبانید، یا یکی را از «پیش‌تنظیم‌ها» انتخاب کنید.</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/infrastructure_page.cpp" />
<source>Add VM</source>
<translation>افزودن ماشین</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/infrastructure_page.cpp" />
<source>Add a VM (Insert)</source>
<translation>افزودن ماشین مجازی (Insert)</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/infrastructure_page.cpp" />
<source>Add type</source>
<translation>افزودن نوع</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/infrastructure_page.cpp" />
<source>Add a VM type (Insert)</source>
<translation>افزودن نوع ماشین مجازی (Insert)</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/infrastructure_page.cpp" />
<source>use preset</source>
<translation>استفاده از پیش‌تنظیم</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/infrastructure_page.cpp" />
<source>Presets</source>
<translation>پیش‌تنظیم‌ها</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/infrastructure_page.cpp" />
<source>Replace the platform with a ready-made one</source>
<translation>جایگزینی بستر با بستری آماده</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/part_palette.cpp" />
<source>Drag it onto the canvas, or click</source>
<translation>آن را روی بوم بکشید، یا کلیک کنید</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_canvas.cpp" />
<source>with one host</source>
<translation>با یک میزبان</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_canvas.cpp" />
<source>holds VMs</source>
<translation>جای ماشین‌ها</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_canvas.cpp" />
<source>leased as needed</source>
<translation>اجاره برحسب نیاز</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_canvas.cpp" />
<source>inputs, outputs</source>
<translation>ورودی، خروجی</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_canvas.cpp" />
<source>copied to VMs</source>
<translation>کپی روی ماشین‌ها</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_canvas.cpp" />
<source>Drop it on a VM</source>
<translation>روی یک ماشین مجازی رها کنید</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_canvas.cpp" />
<source>Drop it on another datacenter</source>
<translation>روی مرکز دادهٔ دیگری رها کنید</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_canvas.cpp" />
<source>%1 has a replica already</source>
<translation>‏%1 از پیش رونوشت دارد</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_canvas.cpp" />
<source>Put a replica on %1</source>
<translation>گذاشتن رونوشت روی %1</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_canvas.cpp" />
<source>Link to %1</source>
<translation>پیوند به %1</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_canvas.cpp" />
<source>add replica</source>
<translation>افزودن رونوشت</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_canvas.cpp" />
<source>add link</source>
<translation>افزودن پیوند</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_canvas.cpp" />
<source>A host must be in a datacenter</source>
<translation>میزبان باید در مرکز داده باشد</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_canvas.cpp" />
<source>Put it in %1</source>
<translation>قرار دادن در %1</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_canvas.cpp" />
<source>Always place it on %1</source>
<translation>مقید کردن به %1</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_canvas.cpp" />
<source>Let the placement policy choose a host</source>
<translation>واگذاری به سیاست جای‌گذاری</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_canvas.cpp" />
<source>Any host in %1</source>
<translation>هر میزبانی در %1</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_canvas.cpp" />
<source>There is a client already</source>
<translation>کلاینت از پیش وجود دارد</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_canvas.cpp" />
<source>Put it in a new datacenter</source>
<translation>قرار دادن در مرکز دادهٔ جدید</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_canvas.cpp" />
<source>add %1</source>
<translation>افزودن %1</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_canvas.cpp" />
<source>Add &amp;here</source>
<translation>افزودن در اینجا (&amp;H)</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_canvas.cpp" />
<source>&amp;Unpin</source>
<translation>برداشتن قید (&amp;U)</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_canvas.cpp" />
<source>unpin</source>
<translation>برداشتن قید</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_canvas.cpp" />
<source>Remove the re&amp;plica on</source>
<translation>حذف رونوشت از (&amp;P)</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_canvas.cpp" />
<source>remove replica</source>
<translation>حذف رونوشت</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_diagram.cpp" />
<source>%1 MB/s</source>
<translation>%1 MB/s</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_diagram.cpp" />
<source>Services: %1</source>
<translation>سرویس‌ها: %1</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_diagram.cpp" />
<source>The services are too many to draw. The tab VMs and the Workload workspace list them.</source>
<translation>سرویس‌ها بیش از آن‌اند که رسم شوند. زبانهٔ «ماشین‌های مجازی» و فضای کاری «بار کاری» آن‌ها را فهرست می‌کنند.</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_diagram.cpp" />
<source>↑ %1  ↓ %2 MB/s</source>
<translation>↑ %1  ↓ %2 MB/s</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_diagram.cpp" />
<source>Drop a host here</source>
<translation>میزبان را اینجا رها کنید</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_diagram.cpp" />
<source>Drop a VM here</source>
<translation>ماشین را اینجا رها کنید</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_diagram.cpp" />
<source>Holds members of a group</source>
<translation>عضوهای یک گروه را در بر دارد</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_diagram.cpp" />
<source>CPU</source>
<translation>CPU</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_diagram.cpp" />
<source>It is billed in periods of %1.</source>
<translation>هزینهٔ آن در دوره‌های %1 حساب می‌شود.</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_diagram.cpp" />
<source>It is billed for the exact time.</source>
<translation>هزینهٔ آن برای زمان دقیق حساب می‌شود.</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_diagram.cpp" />
<source>%1 · %2 per hour</source>
<translation>‏%1؛ %2 در ساعت</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_diagram.cpp" />
<source>A VM of this type is leased when it is needed, and boots in %1.</source>
<translation>ماشین مجازی از این نوع هنگام نیاز اجاره می‌شود و در %1 راه‌اندازی می‌شود.</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_diagram.cpp" />
<source>at most %1</source>
<translation>حداکثر %1</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_diagram.cpp" />
<source>%1 · load %2</source>
<translation>‏%1؛ بار %2</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_diagram.cpp" />
<source>The placement policy puts it on: %1</source>
<translation>سیاست جای‌گذاری آن را اینجا می‌گذارد: %1</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_diagram.cpp" />
<source>on demand · %1</source>
<translation>برحسب تقاضا؛ %1</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_diagram.cpp" />
<source>Not enough cores</source>
<translation>کمبود هسته</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_diagram.cpp" />
<source>Not enough MIPS</source>
<translation>کمبود MIPS</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_diagram.cpp" />
<source>Not enough RAM</source>
<translation>کمبود RAM</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_diagram.cpp" />
<source>Not enough disk</source>
<translation>کمبود دیسک</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_diagram.cpp" />
<source>Needs a host</source>
<translation>نیازمند میزبان</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_diagram.cpp" />
<source>%1 · no replica</source>
<translation>‏%1؛ بدون رونوشت</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_diagram.cpp" />
<source>Too many objects to draw</source>
<translation>برای ترسیم بیش از حد بزرگ است</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_diagram.cpp" />
<source>The tables show all of them. If you set Count to make a group, the group is drawn as one shape.</source>
<translation>جدول‌ها همه را نشان می‌دهند. گروهی که با «تعداد» ساخته شود به‌صورت یک شکل رسم می‌شود.</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_diagram.cpp" />
<source>Drag a VM here</source>
<translation>یک ماشین مجازی به اینجا بکشید</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_diagram.cpp" />
<source>Tasks run on VMs, and one VM is enough to start.
Add datacenters to study placement, energy and slow links.
Or take a whole platform from Presets.</source>
<translation>وظیفه‌ها روی ماشین‌های مجازی اجرا می‌شوند و برای شروع یک ماشین کافی است.
برای بررسی جای‌گذاری، انرژی و پیوندهای کند، مرکز داده بیفزایید.
یا بستری کامل از «پیش‌تنظیم‌ها» بردارید.</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/uncertainty_panel.cpp" />
<source>There are no random failures. You can add them for a VM, a VM type, a host or a datacenter.</source>
<translation>چیزی تصادفی خراب نمی‌شود. خرابی روی ماشین مجازی، نوع ماشین مجازی، میزبان یا مرکز داده است.</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/uncertainty_panel.cpp" />
<source>There are no outages at set times. To add one, you can also right-click a VM in the Gantt chart.</source>
<translation>چیزی در زمان معین از کار نمی‌افتد. می‌توانید روی ردیفی از نمودار گانت هم راست‌کلیک کنید تا ماشینش از کار بیفتد.</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/uncertainty_panel.cpp" />
<source>Run-time noise</source>
<translation>نویز زمان اجرا</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/uncertainty_panel.cpp" />
<source>Bandwidth noise</source>
<translation>نویز پهنای باند</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/uncertainty_panel.cpp" />
<source>Attempts and checkpoints</source>
<translation>تلاش‌ها و نقاط وارسی</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/uncertainty_panel.cpp" />
<source>Add failure</source>
<translation>افزودن خرابی</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/uncertainty_panel.cpp" />
<source>Failures at random times</source>
<translation>خرابی در زمان‌های تصادفی</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/uncertainty_panel.cpp" />
<source>Add outage</source>
<translation>افزودن قطعی</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/uncertainty_panel.cpp" />
<source>Outages at set times</source>
<translation>قطعی در زمان‌های معین</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/uncertainty_panel.cpp" />
<source>Algorithms plan with the stated values. The simulation then adds the noise and failures that you set here. The random seed of the run decides the random values.</source>
<translation>الگوریتم‌ها با مقادیر اعلام‌شده طرح می‌ریزند و سپس با تنظیمات اینجا روبه‌رو می‌شوند. بذر تصادفی اجرا نمونه‌ها را تعیین می‌کند.</translation>
</message>
<message>
<location filename="../src/ui/editors/list_details.cpp" />
<source>The curve replaces the idle power and the busy power.</source>
<translation>منحنی جای توان بیکاری و توان مشغولی را می‌گیرد.</translation>
</message>
<message>
<location filename="../src/ui/editors/list_details.cpp" />
<source>Clear</source>
<translation>پاک کردن</translation>
</message>
<message>
<location filename="../src/ui/editors/list_details.cpp" />
<source>Each value lasts</source>
<translation>مدت هر مقدار</translation>
</message>
<message>
<location filename="../src/ui/editors/list_details.cpp" />
<source>Read a file…</source>
<translation>خواندن پرونده…</translation>
</message>
<message>
<location filename="../src/ui/editors/list_details.cpp" />
<source>Copy the values from a CSV file of times and values</source>
<translation>کپی مقدارها از پروندهٔ CSV شامل زمان‌ها و مقدارها</translation>
</message>
<message>
<location filename="../src/ui/editors/list_details.cpp" />
<source>All files (*)</source>
<translation>همهٔ پرونده‌ها (*)</translation>
</message>
<message>
<location filename="../src/ui/editors/list_picture.cpp" />
<source>full load</source>
<translation>بار کامل</translation>
</message>
<message>
<location filename="../src/ui/editors/list_picture.cpp" />
<source>idle</source>
<translation>بیکار</translation>
</message>
<message>
<location filename="../src/ui/editors/list_picture.cpp" />
<source>At %1: %2</source>
<translation>در %1: %2</translation>
</message>
<message>
<location filename="../src/ui/editors/problems_panel.cpp" />
<source>Problems (%1)</source>
<translation>مشکلات (%1)</translation>
</message>
<message>
<location filename="../src/ui/editors/problems_panel.cpp" />
<source>There are no problems. The scenario is ready to run.</source>
<translation>مشکلی نیست. سناریو آمادهٔ اجراست.</translation>
</message>
<message>
<location filename="../src/ui/editors/problems_panel.cpp" />
<source>Checking…</source>
<translation>در حال بررسی…</translation>
</message>
<message>
<location filename="../src/ui/editors/properties_panel.cpp" />
<source>None: equally near to all</source>
<translation>هیچ: به همه یک‌اندازه نزدیک</translation>
</message>
<message>
<location filename="../src/ui/editors/properties_panel.cpp" />
<source>Fewer fields</source>
<translation>فیلدهای کمتر</translation>
</message>
<message>
<location filename="../src/ui/editors/properties_panel.cpp" />
<source>More fields</source>
<translation>فیلدهای بیشتر</translation>
</message>
<message>
<location filename="../src/ui/editors/properties_panel.cpp" />
<source>Fields that this scenario does not use: %1</source>
<translation>فیلدهایی که این سناریو به کار نمی‌برد: %1</translation>
</message>
<message>
<location filename="../src/ui/editors/signal_dialog.cpp" />
<source>Column of the times</source>
<translation>ستون زمان‌ها</translation>
</message>
<message>
<location filename="../src/ui/editors/signal_dialog.cpp" />
<source>Unit of the times</source>
<translation>واحد زمان‌ها</translation>
</message>
<message>
<location filename="../src/ui/editors/signal_dialog.cpp" />
<source>Column of the values</source>
<translation>ستون مقدارها</translation>
</message>
<message>
<location filename="../src/ui/editors/signal_dialog.cpp" />
<source>Unit of the values</source>
<translation>واحد مقدارها</translation>
</message>
<message>
<location filename="../src/ui/editors/signal_dialog.cpp" />
<source>Time 0 of the run</source>
<translation>زمان 0 اجرا</translation>
</message>
<message>
<location filename="../src/ui/editors/signal_dialog.cpp" />
<source>A time of the file, such as 2022-07-01 06:00. The values before it come after the last value.</source>
<translation>یکی از زمان‌های پرونده، مانند ‎2022-07-01 06:00‎. مقدارهای پیش از آن پس از آخرین مقدار می‌آیند.</translation>
</message>
<message>
<location filename="../src/ui/editors/signal_dialog.cpp" />
<source>Use these values</source>
<translation>استفاده از این مقدارها</translation>
</message>
<message>
<location filename="../src/ui/editors/signal_dialog.cpp" />
<source>The first two days of the run (%1)</source>
<translation>دو روز نخست اجرا (%1)</translation>
</message>
<message>
<location filename="../src/ui/editors/signal_dialog.cpp" />
<source>All values (%1)</source>
<translation>همهٔ مقدارها (%1)</translation>
</message>
<message>
<location filename="../src/ui/editors/signal_dialog.cpp" />
<source>Time 0 is %1. Each value lasts %2 s. The values are copied into the scenario.</source>
<translation>زمان 0 برابر %1 است. هر مقدار %2 ثانیه طول می‌کشد. مقدارها در سناریو کپی می‌شوند.</translation>
</message>
<message>
<location filename="../src/ui/editors/surface.cpp" />
<source>set %1</source>
<translation>تعیین %1</translation>
</message>
<message>
<location filename="../src/ui/editors/surface.cpp" />
<source>%1 datacenters</source>
<translation>‏%1 مرکز داده</translation>
</message>
<message>
<location filename="../src/ui/editors/surface.cpp" />
<source>%1 hosts</source>
<translation>‏%1 میزبان</translation>
</message>
<message>
<location filename="../src/ui/editors/surface.cpp" />
<source>%1 VMs</source>
<translation>‏%1 ماشین مجازی</translation>
</message>
<message>
<location filename="../src/ui/editors/surface.cpp" />
<source>%1 VM types</source>
<translation>‏%1 نوع ماشین مجازی</translation>
</message>
<message>
<location filename="../src/ui/editors/surface.cpp" />
<source>%1 links</source>
<translation>‏%1 پیوند</translation>
</message>
<message>
<location filename="../src/ui/editors/surface.cpp" />
<source>Link</source>
<translation>پیوند</translation>
</message>
<message>
<location filename="../src/ui/editors/surface.cpp" />
<source>%1 datasets</source>
<translation>‏%1 مجموعه‌داده</translation>
</message>
<message>
<location filename="../src/ui/editors/surface.cpp" />
<source>%1 workflows</source>
<translation>‏%1 گردش کار</translation>
</message>
<message>
<location filename="../src/ui/editors/surface.cpp" />
<source>%1 tasks</source>
<translation>‏%1 وظیفه</translation>
</message>
<message>
<location filename="../src/ui/editors/surface.cpp" />
<source>%1 edges</source>
<translation>‏%1 یال</translation>
</message>
<message>
<location filename="../src/ui/editors/surface.cpp" />
<source>%1 failures</source>
<translation>‏%1 خرابی</translation>
</message>
<message>
<location filename="../src/ui/editors/surface.cpp" />
<source>Failure</source>
<translation>خرابی</translation>
</message>
<message>
<location filename="../src/ui/editors/surface.cpp" />
<source>%1 outages</source>
<translation>‏%1 قطعی</translation>
</message>
<message>
<location filename="../src/ui/editors/surface.cpp" />
<source>Pasted cells</source>
<translation>خانه‌های چسبانده‌شده</translation>
</message>
<message>
<location filename="../src/ui/editors/surface.cpp" />
<source>Some cells were not pasted</source>
<translation>بخشی چسبانده نشد</translation>
</message>
<message>
<location filename="../src/ui/editors/tables/sheet_edits.cpp" />
<source>Row %1, column %2 of the pasted cells: %3.</source>
<translation>سطر %1، ستون %2 از خانه‌های چسبانده‌شده: %3.</translation>
</message>
<message>
<location filename="../src/ui/editors/tables/sheet_edits.cpp" />
<source>the table has no more columns</source>
<translation>جدول ستون دیگری ندارد</translation>
</message>
<message>
<location filename="../src/ui/editors/tables/sheet_edits.cpp" />
<source>clear</source>
<translation>پاک کردن</translation>
</message>
<message>
<location filename="../src/ui/editors/tables/sheet_view.cpp" />
<source>How the loads were read</source>
<translation>بارها چگونه خوانده شدند</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workflow_canvas.cpp" />
<source>Critical &amp;path</source>
<translation>مسیر بحرانی (&amp;P)</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workflow_canvas.cpp" />
<source>Mark the critical path: the longest chain of tasks and transfers</source>
<translation>نشان دادن مسیر بحرانی: بلندترین زنجیرهٔ وظیفه‌ها و انتقال‌ها</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workflow_canvas.cpp" />
<source>Scheduled on %1</source>
<translation>زمان‌بندی‌شده روی %1</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workflow_canvas.cpp" />
<source>waiting</source>
<translation>در انتظار</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workflow_canvas.cpp" />
<source>%1 done</source>
<translation>‏%1 انجام شد</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workflow_canvas.cpp" />
<source>done on %1</source>
<translation>انجام‌شده روی %1</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workflow_canvas.cpp" />
<source>running on %1</source>
<translation>در حال اجرا روی %1</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workflow_canvas.cpp" />
<source>The critical path needs a scenario that can run.</source>
<translation>مسیر بحرانی به سناریویی قابل اجرا نیاز دارد.</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workflow_canvas.cpp" />
<source>Critical path: %1 at the mean speed and bandwidth</source>
<translation>مسیر بحرانی: %1 با میانگین سرعت و پهنای باند</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workflow_canvas.cpp" />
<source>Add a task here</source>
<translation>افزودن وظیفه در اینجا</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workflow_canvas.cpp" />
<source>%1 waits for %2</source>
<translation>وظیفهٔ %1 منتظر %2 می‌ماند</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workflow_canvas.cpp" />
<source>add edge</source>
<translation>افزودن یال</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workflow_canvas.cpp" />
<source>add task</source>
<translation>افزودن وظیفه</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workflow_canvas.cpp" />
<source>Add a task &amp;here</source>
<translation>افزودن وظیفه در اینجا (&amp;H)</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workflow_diagram.cpp" />
<source>%1–%2 s</source>
<translation>‏%1–%2 ثانیه</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workflow_diagram.cpp" />
<source>Too many tasks to draw</source>
<translation>وظیفه‌ها برای ترسیم بیش از حد زیادند</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workflow_diagram.cpp" />
<source>The Tasks and Edges tables show them all.</source>
<translation>جدول‌های «وظیفه‌ها» و «یال‌ها» همه را نشان می‌دهند.</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workflow_diagram.cpp" />
<source>Double-click to add a task</source>
<translation>برای افزودن وظیفه دوبار کلیک کنید</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workflow_diagram.cpp" />
<source>Drag from the dot on a task to another task, which then waits for it.
Drag to empty space to add a new task there.
You can also generate a workload, or paste tasks from a spreadsheet.</source>
<translation>از نقطهٔ روی یک وظیفه به وظیفهٔ دیگری بکشید تا دومی منتظر اولی بماند.
اگر در جای خالی رها کنید، وظیفهٔ جدیدی آنجا ساخته می‌شود.
یا بار کاری تولید کنید، یا وظیفه‌ها را از صفحه‌گسترده بچسبانید.</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workload_page.cpp" />
<source>There are no tasks yet. Add one, or paste rows from a spreadsheet, with a header such as id, length, parents.</source>
<translation>هنوز وظیفه‌ای وجود ندارد. یکی بیفزایید، یا سطرهایی را با سرستونی مانند id, length, parents از صفحه‌گسترده بچسبانید.</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workload_page.cpp" />
<source>Graph</source>
<translation>گراف</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workload_page.cpp" />
<source>There are no edges yet. Draw them in the graph, or paste rows of from, to and size.</source>
<translation>هنوز یالی وجود ندارد. آن‌ها را در گراف رسم کنید، یا سطرهایی شامل from، to و size بچسبانید.</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workload_page.cpp" />
<source>There are no tasks yet. Paste a matrix with a row for each task and a column for each VM.</source>
<translation>هنوز وظیفه‌ای وجود ندارد. ماتریسی با یک سطر برای هر وظیفه و یک ستون برای هر ماشین مجازی بچسبانید.</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workload_page.cpp" />
<source>A run time entered here replaces length / speed, which is shown in grey.</source>
<translation>زمان اجرایی که اینجا وارد شود جایگزین «طول / سرعت» می‌شود که خاکستری نمایش داده شده است.</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workload_page.cpp" />
<source>A cost entered here is added to the bill of the VM, if the task runs there.</source>
<translation>هزینه‌ای که اینجا وارد شود، اگر وظیفه روی آن ماشین مجازی اجرا شود، به صورت‌حساب ماشین افزوده می‌شود.</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workload_page.cpp" />
<source>Add a task (Insert)</source>
<translation>افزودن وظیفه (Insert)</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workload_page.cpp" />
<source>Add task</source>
<translation>افزودن وظیفه</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workload_page.cpp" />
<source>Add workflow</source>
<translation>افزودن گردش کار</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workload_page.cpp" />
<source>Add a workflow (Insert)</source>
<translation>افزودن گردش کار (Insert)</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workload_page.cpp" />
<source>Add service</source>
<translation>افزودن سرویس</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workload_page.cpp" />
<source>Add a VM with a load (Insert)</source>
<translation>افزودن ماشین مجازی دارای بار (Insert)</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workload_page.cpp" />
<source>To add a task to a workflow, set the field Workflow of the task. If you delete or duplicate a whole row here, the tasks of that workflow are deleted or duplicated too.</source>
<translation>هر وظیفه با فیلد «گردش کار» خود به یک گردش کار می‌پیوندد. حذف یا تکثیر یک سطر کامل در اینجا همان کار را با وظایف آن گردش کار می‌کند.</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workload_page.cpp" />
<source>Find services</source>
<translation>یافتن سرویس‌ها</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workload_page.cpp" />
<source>Find tasks</source>
<translation>یافتن وظیفه‌ها</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workload_page.cpp" />
<source>Selects the tasks whose id, type or workflow contains this text. Press Enter to go to the next one.</source>
<translation>وظایفی را که شناسه، نوع یا گردش کارشان شامل این متن است انتخاب می‌کند. Enter از یکی به بعدی می‌رود.</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow_files.cpp" />
<source>Workflow files</source>
<translation>پرونده‌های گردش کار</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow_files.cpp" />
<source>Add…</source>
<translation>افزودن…</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow_files.cpp" />
<source>Add workflows</source>
<translation>افزودن گردش‌های کار</translation>
</message>
<message>
<location filename="../src/ui/experiments/energy_plot.cpp" />
<source>The energy axis leaves out the range from %1 to %2 kWh.</source>
<translation>محور انرژی بازهٔ %1 تا %2 کیلووات‌ساعت را نشان نمی‌دهد.</translation>
</message>
<message>
<location filename="../src/ui/experiments/energy_plot.cpp" />
<source>SLA violation (%), logarithmic scale</source>
<translation>نقض توافق سطح خدمات (٪)، مقیاس لگاریتمی</translation>
</message>
<message>
<location filename="../src/ui/experiments/energy_plot.cpp" />
<source>%1 overloads hosts. Its SLA violation is 0 only because its migrations lose nothing.</source>
<translation>‏%1 به میزبان‌ها اضافه‌بار می‌دهد. نقض توافق سطح خدمات آن فقط به این دلیل 0 است که مهاجرت‌هایش اتلافی ندارند.</translation>
</message>
<message>
<location filename="../src/ui/experiments/energy_plot.cpp" />
<source>There are more values than shapes of markers, so the shapes repeat.</source>
<translation>مقدارها از شکل‌های نشانه بیشترند، پس شکل‌ها تکرار می‌شوند.</translation>
</message>
<message>
<location filename="../src/ui/experiments/energy_plot.cpp" />
<source>Lower bound without overload</source>
<translation>کران پایین بدون اضافه‌بار</translation>
</message>
<message>
<location filename="../src/ui/experiments/energy_plot.cpp" />
<source>A violation of exactly 0 is drawn to the left of the break in the axis.</source>
<translation>نقضِ دقیقاً 0 در سمت چپ شکستگی محور رسم می‌شود.</translation>
</message>
<message>
<location filename="../src/ui/experiments/entry_dialogs.cpp" />
<source>&amp;Generate this</source>
<translation>تولید این مورد (&amp;G)</translation>
</message>
<message>
<location filename="../src/ui/experiments/entry_dialogs.cpp" />
<source>Type numbers with commas between them, or a range: 10:50:10 goes from 10 to 50 in steps of 10. Decimals take a point.</source>
<translation>عددها را با ویرگول لاتین (,) جدا کنید، یا بازه بنویسید: 10:50:10 یعنی از ۱۰ تا ۵۰ با گام ۱۰. برای اعشار از نقطه استفاده کنید.</translation>
</message>
<message>
<location filename="../src/ui/experiments/entry_dialogs.cpp" />
<source>Type some of these: %1.</source>
<translation>چند مورد از این‌ها را بنویسید: %1.</translation>
</message>
<message>
<location filename="../src/ui/experiments/entry_dialogs.cpp" />
<source>No script</source>
<translation>بدون اسکریپت</translation>
</message>
<message>
<location filename="../src/ui/experiments/entry_dialogs.cpp" />
<source>The stored copy of %1</source>
<translation>کپی موجود از %1</translation>
</message>
<message>
<location filename="../src/ui/experiments/entry_dialogs.cpp" />
<source>The experiment keeps a copy of a script that is open in the Script workspace. After an edit there, choose it here again.</source>
<translation>آزمایش از اسکریپتی که در فضای کاری «اسکریپت» باز است یک کپی نگه می‌دارد. پس از ویرایش در آنجا، آن را دوباره اینجا انتخاب کنید.</translation>
</message>
<message>
<location filename="../src/ui/experiments/entry_dialogs.cpp" />
<source>Open a Lua script or a template in the Script workspace.</source>
<translation>یک اسکریپت Lua یا یک الگو را در فضای کاری «اسکریپت» باز کنید.</translation>
</message>
<message>
<location filename="../src/ui/experiments/entry_dialogs.cpp" />
<source>Add at least one workflow file.</source>
<translation>دست‌کم یک پروندهٔ گردش کار بیفزایید.</translation>
</message>
<message>
<location filename="../src/ui/experiments/entry_dialogs.cpp" />
<source>How files are read</source>
<translation>شیوهٔ خواندن پرونده‌ها</translation>
</message>
<message>
<location filename="../src/ui/experiments/entry_dialogs.cpp" />
<source>&amp;Setting</source>
<translation>تنظیم (&amp;S)</translation>
</message>
<message>
<location filename="../src/ui/experiments/entry_dialogs.cpp" />
<source>&amp;Values</source>
<translation>مقدارها (&amp;V)</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiment_chart.cpp" />
<source>The charts appear here while the experiment runs.</source>
<translation>نمودارها هم‌زمان با اجرای آزمایش اینجا کامل می‌شوند.</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiment_figure.cpp" />
<source>Unknown panel %1. The panels are: %2.</source>
<translation>پنل %1 ناشناخته است. پنل‌ها عبارت‌اند از: %2.</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiment_figure.cpp" />
<source>Several panels</source>
<translation>چند پنل</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiment_figure.cpp" />
<source>A figure holds up to %1 panels, not %2.</source>
<translation>یک شکل حداکثر %1 پنل دارد، نه %2.</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiment_figure.cpp" />
<source>There is no chart %1. %2</source>
<translation>نمودار %1 وجود ندارد. %2</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiment_figure.cpp" />
<source>Objective: %1</source>
<translation>تابع هدف: %1</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiment_figure.cpp" />
<source>Automatic</source>
<translation>خودکار</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiment_figure.cpp" />
<source>No reference</source>
<translation>بدون مرجع</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiment_figure.cpp" />
<source>The best</source>
<translation>بهترین</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiment_figure.cpp" />
<source>The lower bound</source>
<translation>کران پایین</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiment_figure.cpp" />
<source>Only the objective of an experiment has a lower bound, and only if it is minimised.</source>
<translation>فقط تابع هدف آزمایش کران پایین دارد، آن هم تنها اگر کمینه شود.</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiment_figure.cpp" />
<source>Panel</source>
<translation>پنل</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>Write report…</source>
<translation>نوشتن گزارش…</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>Columns…</source>
<translation>ستون‌ها…</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>Set-up</source>
<translation>پیکربندی</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>Charts</source>
<translation>نمودارها</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>Tables</source>
<translation>جدول‌ها</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>Outcome</source>
<translation>نتیجه</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>What the charts, the tables and the tests compare</source>
<translation>آنچه نمودارها، جدول‌ها و آزمون‌ها مقایسه می‌کنند</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>Experiment</source>
<translation>آزمایش</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>&amp;Not now</source>
<translation>فعلاً نه (&amp;N)</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>Continue &amp;elsewhere…</source>
<translation>ادامه در جای دیگر (&amp;E)…</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>The experiment has stopped, because its runs cannot be stored. It can continue in another database. The finished runs are copied there.</source>
<translation>آزمایش متوقف شده است، چون اجراهایش ذخیره نمی‌شوند. می‌توان آن را در پایگاه دادهٔ دیگری ادامه داد؛ اجراهای انجام‌شده هم به آن افزوده می‌شوند.</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>Experiments</source>
<translation>آزمایش‌ها</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>New</source>
<translation>جدید</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>&amp;Empty experiment</source>
<translation>آزمایش خالی (&amp;E)</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>Study the open workflow's cost under a &amp;deadline</source>
<translation>مطالعهٔ هزینهٔ گردش کار باز با مهلت (&amp;D)</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>Study: %1</source>
<translation>مطالعه: %1</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>Open…</source>
<translation>باز کردن…</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>An experiment, a database of runs, or anyone's results as CSV</source>
<translation>یک آزمایش، پایگاه دادهٔ اجراها، یا هر نتیجه‌ای در قالب CSV</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>Open an experiment or results</source>
<translation>باز کردن آزمایش یا نتایج</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>Save…</source>
<translation>ذخیره…</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>Write a folder with the figures, the tables, the raw results and the experiment</source>
<translation>نوشتن پوشه‌ای شامل شکل‌ها، جدول‌ها، نتایج خام و خود آزمایش</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>Say what each column of the file holds</source>
<translation>بگویید هر ستون فایل چه دارد</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>Save the changes to this experiment? Its runs are kept either way.</source>
<translation>تغییرات این آزمایش ذخیره شود؟ اجراهایش در هر صورت حفظ می‌شوند.</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>Stop the experiment that is running? Its runs are kept.</source>
<translation>آزمایش در حال اجرا متوقف شود؟ اجراهایش حفظ می‌شوند.</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>Experiments (*%1)</source>
<translation>آزمایش‌ها (*%1)</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>Save the experiment</source>
<translation>ذخیرهٔ آزمایش</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>The experiment was not saved</source>
<translation>آزمایش ذخیره نشد</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source> report</source>
<translation> گزارش</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>Name the report's folder</source>
<translation>نام‌گذاری پوشهٔ گزارش</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>Cancel</source>
<translation>لغو</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>Writing the figures…</source>
<translation>در حال نوشتن شکل‌ها…</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>Report</source>
<translation>گزارش</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>%1 and %2 are in %3. %4</source>
<translation>‏%1 و %2 در %3 است. %4</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>&amp;Open the folder</source>
<translation>باز کردن پوشه (&amp;O)</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>The report was not written</source>
<translation>گزارش نوشته نشد</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>%1, %2 reused from the database</source>
<translation>‏%1، %2 اجرا از پایگاه داده</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>Preparing the scenarios…</source>
<translation>در حال آماده‌سازی سناریوها…</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>Results from a file</source>
<translation>نتایج از پرونده</translation>
</message>
<message numerus="yes">
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>%n {scenario|scenarios}</source>
<translation>
<numerusform>%n سناریو</numerusform>
</translation>
</message>
<message numerus="yes">
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>%n {algorithm|algorithms}</source>
<translation>
<numerusform>%n الگوریتم</numerusform>
</translation>
</message>
<message numerus="yes">
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>%1 of %n {run|runs} done</source>
<translation>
<numerusform>%1 از %n اجرا انجام شد</numerusform>
</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>%1, %2 of them failed</source>
<translation>‏%1، که %2 مورد ناموفق بود</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>Resume</source>
<translation>ادامه</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>Run experiment</source>
<translation>اجرای آزمایش</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>Runs are stored in %1. A stored run is not repeated.</source>
<translation>اجراها در %1 نگه داشته می‌شوند و هیچ‌کدام دو بار انجام نمی‌شود.</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>The set-up has changed since these results. Run it to bring them up to date.</source>
<translation>پیکربندی پس از این نتایج تغییر کرده است. برای به‌روز شدن نتایج، آن را اجرا کنید.</translation>
</message>
<message>
<location filename="../src/ui/experiments/opening_dialogs.cpp" />
<source>Columns of the results</source>
<translation>ستون‌های نتایج</translation>
</message>
<message>
<location filename="../src/ui/experiments/opening_dialogs.cpp" />
<source>Say what each column holds. If every algorithm has a column of its own, mark each of those as Value.</source>
<translation>بگویید هر ستون چه دارد. اگر هر الگوریتم ستون خودش را دارد، هر یک از آن‌ها را «مقدار» کنید.</translation>
</message>
<message>
<location filename="../src/ui/experiments/opening_dialogs.cpp" />
<source>&amp;Larger values are better</source>
<translation>مقدار بزرگ‌تر بهتر است (&amp;L)</translation>
</message>
<message>
<location filename="../src/ui/experiments/opening_dialogs.cpp" />
<source>&amp;Read the file</source>
<translation>فایل خوانده شود (&amp;R)</translation>
</message>
<message>
<location filename="../src/ui/experiments/opening_dialogs.cpp" />
<source>Read these files?</source>
<translation>این فایل‌ها خوانده شوند؟</translation>
</message>
<message>
<location filename="../src/ui/experiments/opening_dialogs.cpp" />
<source>The experiment asks for files that are outside its own folder, are hidden, or are not Lua scripts. Their content is stored with the runs, and goes into a report. Allow this only if you expect it.</source>
<translation>آزمایش فایل‌هایی می‌خواهد که بیرون از پوشهٔ خودش یا پنهان هستند، یا اسکریپت Lua نیستند. محتوای آن‌ها همراه اجراها ذخیره می‌شود و به گزارش می‌رود. فقط اگر انتظارش را دارید اجازه دهید.</translation>
</message>
<message>
<location filename="../src/ui/experiments/opening_dialogs.cpp" />
<source>Files</source>
<translation>فایل‌ها</translation>
</message>
<message>
<location filename="../src/ui/experiments/opening_dialogs.cpp" />
<source>&amp;Read them</source>
<translation>خوانده شوند (&amp;R)</translation>
</message>
<message>
<location filename="../src/ui/experiments/plots.cpp" />
<source>All scenarios</source>
<translation>همهٔ سناریوها</translation>
</message>
<message>
<location filename="../src/ui/experiments/plots.cpp" />
<source>There are no results for this scenario yet.</source>
<translation>هنوز نتیجه‌ای برای این سناریو وجود ندارد.</translation>
</message>
<message>
<location filename="../src/ui/experiments/plots.cpp" />
<source>This needs two algorithms with results on two scenarios.</source>
<translation>این نمودار به دو الگوریتم با نتیجه روی دو سناریو نیاز دارد.</translation>
</message>
<message>
<location filename="../src/ui/experiments/plots.cpp" />
<source>Means, with their 95% confidence intervals.</source>
<translation>میانگین‌ها، با بازهٔ اطمینان 95% آن‌ها.</translation>
</message>
<message>
<location filename="../src/ui/experiments/plots.cpp" />
<source>Box plot</source>
<translation>نمودار جعبه‌ای</translation>
</message>
<message>
<location filename="../src/ui/experiments/plots.cpp" />
<source>A box holds the middle half of the runs, with a line at the median. Each dot is a run.</source>
<translation>جعبه نیمهٔ میانی اجراها را در بر دارد و خط درون آن میانه است. هر نقطه یک اجراست.</translation>
</message>
<message>
<location filename="../src/ui/experiments/plots.cpp" />
<source>Bars with intervals</source>
<translation>میله‌ای با بازهٔ اطمینان</translation>
</message>
<message>
<location filename="../src/ui/experiments/plots.cpp" />
<source>Lines over a sweep</source>
<translation>خطی برحسب پویش</translation>
</message>
<message>
<location filename="../src/ui/experiments/plots.cpp" />
<source>This needs the results of an experiment with a sweep.</source>
<translation>این نمودار به نتایج آزمایشی دارای پویش نیاز دارد.</translation>
</message>
<message>
<location filename="../src/ui/experiments/plots.cpp" />
<source>Median convergence</source>
<translation>میانهٔ همگرایی</translation>
</message>
<message>
<location filename="../src/ui/experiments/plots.cpp" />
<source>Each line is the median of the best value of a search. The band around it contains the middle half of the runs. An algorithm that does not search is a horizontal line.</source>
<translation>میانهٔ بهترین مقدار هر جست‌وجو، در نواری که نیمهٔ میانی اجراهای آن را در بر دارد. الگوریتمی که جست‌وجو نمی‌کند یک خط افقی است.</translation>
</message>
<message>
<location filename="../src/ui/experiments/plots.cpp" />
<source>This needs runs of a search, such as ga.</source>
<translation>این نمودار به اجراهای یک جست‌وجو، مانند ga، نیاز دارد.</translation>
</message>
<message>
<location filename="../src/ui/experiments/plots.cpp" />
<source>Cost against makespan</source>
<translation>هزینه برحسب زمان اتمام کل</translation>
</message>
<message>
<location filename="../src/ui/experiments/plots.cpp" />
<source>Each point is a run.</source>
<translation>هر نقطه یک اجراست.</translation>
</message>
<message>
<location filename="../src/ui/experiments/plots.cpp" />
<source>This needs runs on a scenario with prices.</source>
<translation>این نمودار به اجراهایی روی سناریوی دارای قیمت نیاز دارد.</translation>
</message>
<message>
<location filename="../src/ui/experiments/plots.cpp" />
<source>A thick bar joins algorithms that do not differ significantly, according to Friedman's and Nemenyi's tests.</source>
<translation>خط ضخیم الگوریتم‌هایی را به هم وصل می‌کند که آزمون‌های فریدمن و نمنی میان آن‌ها تفاوتی نمی‌یابند.</translation>
</message>
<message>
<location filename="../src/ui/experiments/plots.cpp" />
<source>Performance profile</source>
<translation>نمایهٔ کارایی</translation>
</message>
<message>
<location filename="../src/ui/experiments/plots.cpp" />
<source>The percentage of the scenarios on which the mean of an algorithm is within a given factor of the best. Higher is better.</source>
<translation>سهم سناریوهایی که در آن‌ها میانگین یک الگوریتم حداکثر به اندازهٔ یک ضریب با بهترین فاصله دارد. بالاتر بهتر است.</translation>
</message>
<message>
<location filename="../src/ui/experiments/plots.cpp" />
<source>The percentage of the runs that meet the deadline and the budget.</source>
<translation>سهم اجراهایی که مهلت و بودجه را رعایت می‌کنند.</translation>
</message>
<message>
<location filename="../src/ui/experiments/plots.cpp" />
<source>This needs runs with a deadline or a budget.</source>
<translation>این نمودار به اجراهایی با مهلت یا بودجه نیاز دارد.</translation>
</message>
<message>
<location filename="../src/ui/experiments/plots.cpp" />
<source>Each cell is a mean. All algorithms have the same colour scale.</source>
<translation>هر خانه یک میانگین است. مقیاس رنگ همهٔ الگوریتم‌ها یکسان است.</translation>
</message>
<message>
<location filename="../src/ui/experiments/plots.cpp" />
<source>Heat map</source>
<translation>نقشهٔ حرارتی</translation>
</message>
<message>
<location filename="../src/ui/experiments/plots.cpp" />
<source>This needs the results of an experiment with two sweeps.</source>
<translation>این نمودار به نتایج آزمایشی با دو پویش نیاز دارد.</translation>
</message>
<message>
<location filename="../src/ui/experiments/plots.cpp" />
<source>Pareto fronts</source>
<translation>جبهه‌های پارتو</translation>
</message>
<message>
<location filename="../src/ui/experiments/plots.cpp" />
<source>For each algorithm, the front of its run with the median hypervolume.</source>
<translation>برای هر الگوریتم، جبههٔ اجرایی که ابرحجم آن میانه است.</translation>
</message>
<message>
<location filename="../src/ui/experiments/plots.cpp" />
<source>This needs runs of a Pareto search, such as nsga2.</source>
<translation>این نمودار به اجراهای یک جست‌وجوی پارتو، مانند nsga2، نیاز دارد.</translation>
</message>
<message>
<location filename="../src/ui/experiments/plots.cpp" />
<source>Success and cost</source>
<translation>موفقیت و هزینه</translation>
</message>
<message>
<location filename="../src/ui/experiments/plots.cpp" />
<source>The percentage of the runs that meet the deadline and the budget, and their mean cost, with 95% confidence intervals. The cost is divided by the lowest cost of running all tasks on one VM.</source>
<translation>سهم اجراهایی که مهلت و بودجه را رعایت می‌کنند، و میانگین هزینهٔ آن‌ها به‌صورت مضربی از کمترین هزینهٔ همهٔ وظایف روی یک ماشین مجازی، با بازهٔ اطمینان ۹۵٪.</translation>
</message>
<message>
<location filename="../src/ui/experiments/plots.cpp" />
<source>This needs prices, a deadline or a budget, and a sweep, such as over the deadline factor.</source>
<translation>این به قیمت، مهلت یا بودجه، و یک پویش، مثلاً روی ضریب مهلت، نیاز دارد.</translation>
</message>
<message>
<location filename="../src/ui/experiments/plots.cpp" />
<source>Each point is the mean of a policy's runs. Lower and further left is better.</source>
<translation>هر نقطه میانگین اجراهای یک سیاست است. پایین‌تر و چپ‌تر بهتر است.</translation>
</message>
<message>
<location filename="../src/ui/experiments/plots.cpp" />
<source>This needs runs on a scenario with services.</source>
<translation>این به اجراهایی روی سناریوی دارای سرویس نیاز دارد.</translation>
</message>
<message>
<location filename="../src/ui/experiments/plotting.cpp" />
<source>A scenario on which the reference has no value above 0 is left out.</source>
<translation>سناریویی که مرجع در آن مقداری بیشتر از 0 ندارد کنار گذاشته می‌شود.</translation>
</message>
<message>
<location filename="../src/ui/experiments/plotting.cpp" />
<source>%1 / best</source>
<translation>‏%1 / بهترین</translation>
</message>
<message>
<location filename="../src/ui/experiments/plotting.cpp" />
<source>%1 / lower bound</source>
<translation>‏%1 / کران پایین</translation>
</message>
<message>
<location filename="../src/ui/experiments/plotting.cpp" />
<source>Only runs that meet the deadline and budget are counted. A fraction shows how many runs meet them.</source>
<translation>فقط اجراهایی که مهلت و بودجه را رعایت می‌کنند به حساب می‌آیند. کسر تعداد آن‌ها را نشان می‌دهد.</translation>
</message>
<message>
<location filename="../src/ui/experiments/plotting.cpp" />
<source>Runs that meet the deadline and budget:</source>
<translation>اجراهایی که مهلت و بودجه را رعایت می‌کنند:</translation>
</message>
<message>
<location filename="../src/ui/experiments/plotting.cpp" />
<source>Feasible runs</source>
<translation>اجراهای شدنی</translation>
</message>
<message>
<location filename="../src/ui/experiments/rank_plots.cpp" />
<source>Not significantly different</source>
<translation>بدون تفاوت معنادار</translation>
</message>
<message>
<location filename="../src/ui/experiments/rank_plots.cpp" />
<source>Critical difference: %1</source>
<translation>تفاوت بحرانی: %1</translation>
</message>
<message>
<location filename="../src/ui/experiments/rank_plots.cpp" />
<source>Mean rank over %1 scenarios</source>
<translation>میانگین رتبه در %1 سناریو</translation>
</message>
<message>
<location filename="../src/ui/experiments/rank_plots.cpp" />
<source>%1: factor from the best</source>
<translation>‏%1: ضریب نسبت به بهترین</translation>
</message>
<message>
<location filename="../src/ui/experiments/rank_plots.cpp" />
<source>Scenarios (%)</source>
<translation>سناریوها (%)</translation>
</message>
<message>
<location filename="../src/ui/experiments/report.cpp" />
<source>%1 is drawn without its settings. %2</source>
<translation>‏%1 بدون تنظیماتش رسم شد. %2</translation>
</message>
<message>
<location filename="../src/ui/experiments/report.cpp" />
<source>Figures</source>
<translation>شکل‌ها</translation>
</message>
<message>
<location filename="../src/ui/experiments/report.cpp" />
<source>File</source>
<translation>پرونده</translation>
</message>
<message>
<location filename="../src/ui/experiments/report.cpp" />
<source>Shows</source>
<translation>محتوا</translation>
</message>
<message>
<location filename="../src/ui/experiments/result_views.cpp" />
<source>The runs are in the opened file.</source>
<translation>اجراها در پروندهٔ بازشده هستند.</translation>
</message>
<message>
<location filename="../src/ui/experiments/result_views.cpp" />
<source>View</source>
<translation>نما</translation>
</message>
<message>
<location filename="../src/ui/experiments/result_views.cpp" />
<source>Export this figure…</source>
<translation>برون‌بری این شکل…</translation>
</message>
<message>
<location filename="../src/ui/experiments/result_views.cpp" />
<source>Export this table…</source>
<translation>برون‌بری این جدول…</translation>
</message>
<message>
<location filename="../src/ui/experiments/result_views.cpp" />
<source>The tables appear here while the experiment runs.</source>
<translation>جدول‌ها هم‌زمان با اجرای آزمایش اینجا کامل می‌شوند.</translation>
</message>
<message>
<location filename="../src/ui/experiments/result_views.cpp" />
<source>A summary of the results appears here while the experiment runs.</source>
<translation>نتیجه هم‌زمان با اجرای آزمایش اینجا به زبان ساده بیان می‌شود.</translation>
</message>
<message>
<location filename="../src/ui/experiments/result_views.cpp" />
<source>%1: larger is better</source>
<translation>‏%1: بیشتر بهتر است</translation>
</message>
<message>
<location filename="../src/ui/experiments/result_views.cpp" />
<source>%1: smaller is better</source>
<translation>‏%1: کمتر بهتر است</translation>
</message>
<message>
<location filename="../src/ui/experiments/run_plots.cpp" />
<source>Points that lie close together are drawn as one.</source>
<translation>نقطه‌های نزدیک به هم یکی رسم می‌شوند.</translation>
</message>
<message>
<location filename="../src/ui/experiments/run_plots.cpp" />
<source>Lower quartile</source>
<translation>چارک اول</translation>
</message>
<message>
<location filename="../src/ui/experiments/run_plots.cpp" />
<source>Upper quartile</source>
<translation>چارک سوم</translation>
</message>
<message>
<location filename="../src/ui/experiments/run_plots.cpp" />
<source>A hollow marker is a run that misses the deadline or budget.</source>
<translation>نشانگر توخالی اجرایی است که مهلت یا بودجه را رعایت نمی‌کند.</translation>
</message>
<message>
<location filename="../src/ui/experiments/run_plots.cpp" />
<source>The third objective is not drawn.</source>
<translation>هدف سوم رسم نشده است.</translation>
</message>
<message>
<location filename="../src/ui/experiments/sample_plots.cpp" />
<source>A box summarises all its runs. The dots show %1 of them, evenly spaced by rank.</source>
<translation>جعبه همهٔ اجراها را خلاصه می‌کند. نقطه‌ها %1 اجرا از آن‌ها هستند، با فاصلهٔ برابر در رتبه.</translation>
</message>
<message>
<location filename="../src/ui/experiments/setup_form.cpp" />
<source>Change…</source>
<translation>تغییر…</translation>
</message>
<message>
<location filename="../src/ui/experiments/setup_form.cpp" />
<source>Drop logs, workflows or scenarios here, or add a generated workload.</source>
<translation>لاگ، گردش کار یا سناریو را اینجا رها کنید، یا یک بار کاری تولیدشده بیفزایید.</translation>
</message>
<message>
<location filename="../src/ui/experiments/setup_form.cpp" />
<source>Add the algorithms to compare.</source>
<translation>الگوریتم‌های مورد مقایسه را بیفزایید.</translation>
</message>
<message>
<location filename="../src/ui/experiments/setup_form.cpp" />
<source>A sweep repeats the runs for several values of one setting. It is optional.</source>
<translation>پویش، اجراها را برای چند مقدار از یک تنظیم تکرار می‌کند. اختیاری است.</translation>
</message>
<message>
<location filename="../src/ui/experiments/setup_form.cpp" />
<source>Name the experiment, or start from a study under New</source>
<translation>نامی برای آزمایش بنویسید، یا از یکی از مطالعه‌های منوی «جدید» شروع کنید</translation>
</message>
<message>
<location filename="../src/ui/experiments/setup_form.cpp" />
<source>Describe what the experiment should show</source>
<translation>آنچه قرار است نشان دهد</translation>
</message>
<message>
<location filename="../src/ui/experiments/setup_form.cpp" />
<source>&amp;Files: logs, workflows or scenarios…</source>
<translation>پرونده‌ها: لاگ، گردش کار یا سناریو (&amp;F)…</translation>
</message>
<message>
<location filename="../src/ui/experiments/setup_form.cpp" />
<source>Add scenarios</source>
<translation>افزودن سناریو</translation>
</message>
<message>
<location filename="../src/ui/experiments/setup_form.cpp" />
<source>A copy of the &amp;open scenario</source>
<translation>کپی سناریوی باز (&amp;O)</translation>
</message>
<message>
<location filename="../src/ui/experiments/setup_form.cpp" />
<source>Scenarios</source>
<translation>سناریوها</translation>
</message>
<message>
<location filename="../src/ui/experiments/setup_form.cpp" />
<source>Each scenario's own</source>
<translation>بستر خود هر سناریو</translation>
</message>
<message>
<location filename="../src/ui/experiments/setup_form.cpp" />
<source>That of the open scenario</source>
<translation>بستر سناریوی باز</translation>
</message>
<message>
<location filename="../src/ui/experiments/setup_form.cpp" />
<source>From a file…</source>
<translation>از پرونده…</translation>
</message>
<message>
<location filename="../src/ui/experiments/setup_form.cpp" />
<source>How files are read…</source>
<translation>شیوهٔ خواندن پرونده‌ها…</translation>
</message>
<message>
<location filename="../src/ui/experiments/setup_form.cpp" />
<source>Take the platform of a scenario</source>
<translation>گرفتن بستر از یک سناریو</translation>
</message>
<message>
<location filename="../src/ui/experiments/setup_form.cpp" />
<source>Try several numbers of tasks or VMs, several deadlines, or several values of any parameter</source>
<translation>آزمودن چند تعداد وظیفه یا ماشین مجازی، چند مهلت، یا چند مقدار از هر پارامتر</translation>
</message>
<message>
<location filename="../src/ui/experiments/setup_form.cpp" />
<source>Sweeps</source>
<translation>پویش‌ها</translation>
</message>
<message>
<location filename="../src/ui/experiments/setup_form.cpp" />
<source>What the searches optimise. You may type a sum such as makespan+20*cost.</source>
<translation>آنچه جست‌وجوها بهینه می‌کنند. می‌توانید مجموعی مانند makespan+20*cost بنویسید.</translation>
</message>
<message>
<location filename="../src/ui/experiments/setup_form.cpp" />
<source>runs once</source>
<translation>یک بار اجرا می‌شود</translation>
</message>
<message>
<location filename="../src/ui/experiments/setup_form.cpp" />
<source>%1, for all scenarios</source>
<translation>‏%1، برای همهٔ سناریوها</translation>
</message>
<message>
<location filename="../src/ui/experiments/sweep_plots.cpp" />
<source>The cost is that of the successful runs. A marker is hollow if only some runs succeed, and missing if no run succeeds.</source>
<translation>هزینه مربوط به اجراهای موفق است. اگر فقط برخی موفق باشند نشانگر توخالی است، و اگر هیچ‌کدام نباشد نشانگری نیست.</translation>
</message>
<message>
<location filename="../src/ui/experiments/sweep_plots.cpp" />
<source>Only runs that meet the deadline and budget are counted. Beside a hollow marker, a fraction shows how many runs meet them. If no run meets them, there is no marker.</source>
<translation>فقط اجراهایی که مهلت و بودجه را رعایت می‌کنند به حساب می‌آیند. کنار نشانگر توخالی، کسر تعداد آن‌ها را نشان می‌دهد؛ جایی که هیچ اجرایی رعایت نکند نشانگری نیست.</translation>
</message>
<message>
<location filename="../src/ui/experiments/sweep_plots.cpp" />
<source>%1 over %2</source>
<translation>‏%1 برحسب %2</translation>
</message>
<message>
<location filename="../src/ui/experiments/sweep_plots.cpp" />
<source>%1 on %2</source>
<translation>‏%1 روی %2</translation>
</message>
<message>
<location filename="../src/ui/experiments/sweep_plots.cpp" />
<source>Only runs that meet the deadline and budget are counted. In a cell with a cut corner, a fraction shows how many runs meet them.</source>
<translation>فقط اجراهایی که مهلت و بودجه را رعایت می‌کنند به حساب می‌آیند. در خانهٔ گوشه‌بریده، کسر تعداد آن‌ها را نشان می‌دهد.</translation>
</message>
<message>
<location filename="../src/ui/export/export_dialog.cpp" />
<source>Export a figure</source>
<translation>برون‌بری شکل</translation>
</message>
<message>
<location filename="../src/ui/export/export_dialog.cpp" />
<source>Figure</source>
<translation>شکل</translation>
</message>
<message>
<location filename="../src/ui/export/export_dialog.cpp" />
<source>Language</source>
<translation>زبان</translation>
</message>
<message>
<location filename="../src/ui/export/export_dialog.cpp" />
<source>Preset</source>
<translation>پیش‌تنظیم</translation>
</message>
<message>
<location filename="../src/ui/export/export_dialog.cpp" />
<source>&amp;Save…</source>
<translation>ذخیره (&amp;S)…</translation>
</message>
<message>
<location filename="../src/ui/export/export_dialog.cpp" />
<source>&amp;Keep for the report</source>
<translation>نگه‌داشتن برای گزارش (&amp;K)</translation>
</message>
<message>
<location filename="../src/ui/export/export_dialog.cpp" />
<source>Keep these settings with the experiment. Saving or copying the figure does so too.</source>
<translation>این تنظیمات را همراه آزمایش نگه می‌دارد. ذخیره یا کپی شکل هم همین کار را می‌کند.</translation>
</message>
<message>
<location filename="../src/ui/export/export_dialog.cpp" />
<source>The report will draw this figure as it is here.</source>
<translation>گزارش این شکل را همان‌طور که اینجاست رسم می‌کند.</translation>
</message>
<message>
<location filename="../src/ui/export/export_dialog.cpp" />
<source>%1 × %2 mm</source>
<translation>‏%1 × %2 میلی‌متر</translation>
</message>
<message>
<location filename="../src/ui/export/export_dialog.cpp" />
<source>The settings were not kept</source>
<translation>تنظیمات نگه داشته نشد</translation>
</message>
<message>
<location filename="../src/ui/export/export_dialog.cpp" />
<source>PDF figure (*.pdf)</source>
<translation>شکل PDF (*.pdf)</translation>
</message>
<message>
<location filename="../src/ui/export/export_dialog.cpp" />
<source>PNG picture (*.png)</source>
<translation>تصویر PNG (*.png)</translation>
</message>
<message>
<location filename="../src/ui/export/export_dialog.cpp" />
<source>SVG figure (*.svg)</source>
<translation>شکل SVG (*.svg)</translation>
</message>
<message>
<location filename="../src/ui/export/export_dialog.cpp" />
<source>Saving…</source>
<translation>در حال ذخیره…</translation>
</message>
<message>
<location filename="../src/ui/export/export_dialog.cpp" />
<source>Saved %1</source>
<translation>‏%1 ذخیره شد</translation>
</message>
<message>
<location filename="../src/ui/export/export_dialog.cpp" />
<source>Copied as a picture and as SVG.</source>
<translation>به‌صورت تصویر و SVG کپی شد.</translation>
</message>
<message>
<location filename="../src/ui/export/export_prompts.cpp" />
<source>Export</source>
<translation>برون‌بری</translation>
</message>
<message>
<location filename="../src/ui/export/export_prompts.cpp" />
<source>CSV data (*.csv)</source>
<translation>دادهٔ CSV (*.csv)</translation>
</message>
<message>
<location filename="../src/ui/export/export_prompts.cpp" />
<source>LaTeX table (*.tex)</source>
<translation>جدول LaTeX (*.tex)</translation>
</message>
<message>
<location filename="../src/ui/export/export_prompts.cpp" />
<source>Markdown table (*.md)</source>
<translation>جدول Markdown (*.md)</translation>
</message>
<message>
<location filename="../src/ui/export/export_prompts.cpp" />
<source>The table was not saved</source>
<translation>جدول ذخیره نشد</translation>
</message>
<message>
<location filename="../src/ui/export/exporting.cpp" />
<source>Export &amp;figure…</source>
<translation>برون‌بری شکل (&amp;F)…</translation>
</message>
<message>
<location filename="../src/ui/export/exporting.cpp" />
<source>Export a visible chart or diagram as PDF, SVG, PNG or CSV</source>
<translation>برون‌بری نمودار یا بوم در حال نمایش در قالب PDF، SVG، PNG یا CSV</translation>
</message>
<message>
<location filename="../src/ui/export/exporting.cpp" />
<source>Export &amp;figure or data…</source>
<translation>برون‌بری شکل یا داده (&amp;F)…</translation>
</message>
<message>
<location filename="../src/ui/export/exporting.cpp" />
<source>No chart or diagram is visible. Run an algorithm, or go to a workspace that shows one.</source>
<translation>هیچ نمودار یا ترسیمی در حال نمایش نیست. الگوریتمی را اجرا کنید، یا به فضای کاری‌ای بروید که یکی را نشان می‌دهد.</translation>
</message>
<message>
<location filename="../src/ui/export/figure.cpp" />
<source>%1: the name must end in .pdf, .svg or .png for a figure, or in .csv, .md or .tex for its data.</source>
<translation>‏%1: پسوند نام برای شکل باید ‎.pdf، ‎.svg یا ‎.png و برای داده‌های آن ‎.csv، ‎.md یا ‎.tex باشد.</translation>
</message>
<message>
<location filename="../src/ui/export/figure_file.cpp" />
<source>To stay under 2 MB, the shapes are a bitmap of %1 dpi.</source>
<translation>برای ماندن زیر 2 مگابایت، شکل‌ها یک تصویر نقطه‌ای با %1 dpi هستند.</translation>
</message>
<message>
<location filename="../src/ui/export/figure_file.cpp" />
<source>At %1 dpi the picture takes more than 2 MB.</source>
<translation>با %1 dpi حجم تصویر بیش از 2 مگابایت است.</translation>
</message>
<message>
<location filename="../src/ui/export/figure_file.cpp" />
<source>To stay under 2 MB, the picture has %1 dpi.</source>
<translation>برای ماندن زیر 2 مگابایت، تصویر %1 dpi دارد.</translation>
</message>
<message>
<location filename="../src/ui/export/figure_form.cpp" />
<source>Names</source>
<translation>نام‌ها</translation>
</message>
<message>
<location filename="../src/ui/export/figure_form.cpp" />
<source>Legend entry %1</source>
<translation>مدخل %1 راهنمای نمودار</translation>
</message>
<message>
<location filename="../src/ui/export/figure_form.cpp" />
<source>%1: tick at least one.</source>
<translation>‏%1: دست‌کم یکی را علامت بزنید.</translation>
</message>
<message>
<location filename="../src/ui/export/figure_source.cpp" />
<source>This chart is no longer shown.</source>
<translation>این نمودار دیگر نمایش داده نمی‌شود.</translation>
</message>
<message>
<location filename="../src/ui/export/figure_source.cpp" />
<source>At this size there is no room for the names. A larger figure shows them.</source>
<translation>در این اندازه جایی برای نام‌ها نیست. شکل بزرگ‌تر آن‌ها را نشان می‌دهد.</translation>
</message>
<message>
<location filename="../src/ui/export/figure_source.cpp" />
<source>The smallest text is %1 pt. To make it easier to read, use a larger figure or move the shapes closer together.</source>
<translation>اندازهٔ ریزترین متن %1 پوینت است. با شکل بزرگ‌تر یا اجزای نزدیک‌تر به هم، خواناتر می‌شود.</translation>
</message>
<message>
<location filename="../src/ui/export/figure_source.cpp" />
<source>This chart does not have the setting %1.</source>
<translation>این نمودار تنظیم %1 را ندارد.</translation>
</message>
<message>
<location filename="../src/ui/export/figure_source.cpp" />
<source>%1: this figure has no table of data. Name a .pdf, .svg or .png file.</source>
<translation>‏%1: این شکل جدول داده ندارد. یک فایل .pdf، .svg یا .png نام ببرید.</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>%1 is not a range such as 30:60, 30: or :60.</source>
<translation>‏%1 بازه‌ای مانند ‎30:60‎، ‎30:‎ یا ‎:60‎ نیست.</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>%1 does not suit a logarithmic scale, which shows only values above 0.</source>
<translation>‏%1 برای مقیاس لگاریتمی مناسب نیست، چون این مقیاس فقط مقدارهای بیشتر از 0 را نشان می‌دهد.</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>%1 must go from the smaller number to the larger.</source>
<translation>‏%1 باید از عدد کوچک‌تر به بزرگ‌تر باشد.</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>IEEE, one column</source>
<translation>‏IEEE، تک‌ستونی</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>IEEE, page width</source>
<translation>‏IEEE، پهنای صفحه</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>ACM, one column</source>
<translation>‏ACM، تک‌ستونی</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>Elsevier, one column</source>
<translation>‏Elsevier، تک‌ستونی</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>Slide, 16:9</source>
<translation>اسلاید، ۱۶:۹</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>Unknown preset %1. The presets are: %2.</source>
<translation>پیش‌تنظیم %1 ناشناخته است. پیش‌تنظیم‌ها عبارت‌اند از: %2.</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>automatic</source>
<translation>خودکار</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>such as 30:60</source>
<translation>مانند 30:60</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>The start and the end, in the unit of the axis. You may leave out either one.</source>
<translation>از و تا، با یکایی که محور نشان می‌دهد. هر کدام را می‌توان ننوشت.</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>Linear</source>
<translation>خطی</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>Logarithmic</source>
<translation>لگاریتمی</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>Panels</source>
<translation>پنل‌ها</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>Relative to</source>
<translation>نسبت به</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>Columns</source>
<comment>of panels in a figure</comment>
<translation>تعداد ستون‌ها</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>Orientation</source>
<translation>جهت</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>Horizontal</source>
<translation>افقی</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>Vertical</source>
<translation>عمودی</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>Width</source>
<comment>of a figure</comment>
<translation>پهنا</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>mm</source>
<translation>میلی‌متر</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>Height</source>
<translation>ارتفاع</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>Font</source>
<translation>قلم</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>Font size</source>
<translation>اندازهٔ قلم</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>pt</source>
<translation>پوینت</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>X label</source>
<translation>برچسب X</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>X scale</source>
<translation>مقیاس X</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>X range</source>
<translation>بازهٔ X</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>Y label</source>
<translation>برچسب Y</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>Y scale</source>
<translation>مقیاس Y</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>Y range</source>
<translation>بازهٔ Y</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>Time unit</source>
<translation>واحد زمان</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>Greyscale</source>
<translation>طیف خاکستری</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>PNG resolution</source>
<translation>وضوح PNG</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>dpi</source>
<translation>dpi</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>Note below</source>
<translation>یادداشت زیر شکل</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>Legend</source>
<translation>راهنمای نمودار</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>%1 is not of the form OLD:NEW.</source>
<translation>‏%1 به شکل OLD:NEW نیست.</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>No font named %1 is installed.</source>
<translation>قلمی به نام %1 نصب نشده است.</translation>
</message>
<message>
<location filename="../src/ui/export/run_figures.cpp" />
<source>Run %1 has no chart %2. %3</source>
<translation>اجرای %1 نمودار %2 را ندارد. %3</translation>
</message>
<message>
<location filename="../src/ui/export/run_figures.cpp" />
<source>That chart is for tasks, and the run has services. Choose one of these: %1.</source>
<translation>آن نمودار برای وظیفه‌هاست و اجرا سرویس دارد. یکی از این‌ها را انتخاب کنید: %1.</translation>
</message>
<message>
<location filename="../src/ui/export/run_figures.cpp" />
<source>That chart is for services, and the run has tasks. Choose one of these: %1.</source>
<translation>آن نمودار برای سرویس‌هاست و اجرا وظیفه دارد. یکی از این‌ها را انتخاب کنید: %1.</translation>
</message>
<message>
<location filename="../src/ui/export/run_figures.cpp" />
<source>The number of its schedules is %1.</source>
<translation>تعداد زمان‌بندی‌های آن %1 است.</translation>
</message>
<message>
<location filename="../src/ui/export/run_figures.cpp" />
<source>Only the chart racks shows one point in time.</source>
<translation>فقط نمودار racks یک لحظه را نشان می‌دهد.</translation>
</message>
<message>
<location filename="../src/ui/export/run_figures.cpp" />
<source>Only the charts host-load and racks can follow a VM.</source>
<translation>فقط نمودارهای host-load و racks می‌توانند ماشین مجازی را دنبال کنند.</translation>
</message>
<message>
<location filename="../src/ui/export/run_figures.cpp" />
<source>Run %1 has no VM %2.</source>
<translation>اجرای %1 ماشین مجازی %2 را ندارد.</translation>
</message>
<message>
<location filename="../src/ui/export/run_figures.cpp" />
<source>Run %1 ends at %2 s. Choose an earlier time.</source>
<translation>اجرای %1 در ثانیهٔ %2 تمام می‌شود. زمان زودتری انتخاب کنید.</translation>
</message>
<message>
<location filename="../src/ui/export/run_figures.cpp" />
<source>It was made without replications.</source>
<translation>بدون تکرار انجام شده است.</translation>
</message>
<message>
<location filename="../src/ui/export/run_figures.cpp" />
<source>Nothing in its scenario has a price.</source>
<translation>چیزی در سناریوی آن قیمت ندارد.</translation>
</message>
<message>
<location filename="../src/ui/export/run_figures.cpp" />
<source>Only a Pareto search, such as nsga2, has a front.</source>
<translation>فقط جست‌وجوی پارتو، مانند nsga2، جبهه دارد.</translation>
</message>
<message>
<location filename="../src/ui/export/run_figures.cpp" />
<source>The scenario has nothing to draw in it.</source>
<translation>سناریو چیزی برای رسم در آن ندارد.</translation>
</message>
<message>
<location filename="../src/ui/export/run_figures.cpp" />
<source>A drawing holds up to 2500 shapes and 10,000 lines.</source>
<translation>یک ترسیم حداکثر 2500 شکل و 10,000 خط دارد.</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_legend.cpp" />
<source>User %1</source>
<translation>کاربر %1</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_legend.cpp" />
<source>Stage-in</source>
<translation>دریافت ورودی</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_legend.cpp" />
<source>Compute</source>
<translation>محاسبه</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_legend.cpp" />
<source>Stage-out</source>
<translation>ارسال خروجی</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_legend.cpp" />
<source>Cancelled copy</source>
<translation>کپی لغوشده</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_legend.cpp" />
<source>Killed attempt</source>
<translation>تلاش قطع‌شده</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_legend.cpp" />
<source>Failed attempt</source>
<translation>تلاش ناموفق</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_legend.cpp" />
<source>VM down</source>
<translation>ماشین ازکارافتاده</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_legend.cpp" />
<source>As planned</source>
<translation>طبق طرح</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_legend.cpp" />
<source>As planned (tasks left out, on VMs that were never leased: %1)</source>
<translation>طبق طرح (وظایف نمایش‌نیافته، روی ماشین‌های هرگز اجاره‌نشده: %1)</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_legend.cpp" />
<source>Boot</source>
<translation>راه‌اندازی</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_legend.cpp" />
<source>Transfer</source>
<translation>انتقال</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_legend.cpp" />
<source>Leased</source>
<translation>در اجاره</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_legend.cpp" />
<source>Paid after the release</source>
<translation>پرداخت‌شده پس از آزادسازی</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_legend.cpp" />
<source>End of a billing period</source>
<translation>پایان دورهٔ صورت‌حساب</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_legend.cpp" />
<source>Deadline at %1, beyond the chart</source>
<translation>مهلت در %1، بیرون از نمودار</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_legend.cpp" />
<source>Candidate</source>
<translation>نامزد</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_legend.cpp" />
<source>Chosen, as estimated</source>
<translation>برگزیده، طبق برآورد</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_legend.cpp" />
<source>Reservation</source>
<translation>رزرو</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>Finish</source>
<translation>پایان</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>Killed attempt of %1</source>
<translation>تلاش قطع‌شدهٔ %1</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>VM went down</source>
<translation>زمان ازکارافتادن ماشین</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>Failed at</source>
<translation>زمان شکست</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>Failed attempt of %1</source>
<translation>تلاش ناموفق %1</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>Cancelled</source>
<translation>لغوشده</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>Cancelled copy of %1</source>
<translation>کپی لغوشدهٔ %1</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>Work saved</source>
<translation>کار ذخیره‌شده</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>Work lost</source>
<translation>کار ازدست‌رفته</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>Stated compute time</source>
<translation>زمان محاسبهٔ اعلام‌شده</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>Attempts</source>
<translation>تلاش‌ها</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>Power in %1</source>
<translation>برق در %1</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>At</source>
<translation>زمان</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>Wait</source>
<translation>انتظار</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>Deadline of the workflow</source>
<translation>مهلت گردش کار</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>Checkpoint of %1</source>
<translation>نقطهٔ وارسی %1</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>Unfinished checkpoint of %1</source>
<translation>نقطهٔ وارسی ناتمام %1</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>%1 is down</source>
<translation>‏%1 از کار افتاده است</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>after the end of the run</source>
<translation>پس از پایان اجرا</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>never: a leased VM of a type is lost</source>
<translation>هرگز: ماشین اجاره‌شده از یک نوع از دست می‌رود</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>%1 as planned</source>
<translation>‏%1 طبق طرح</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>Really ran on</source>
<translation>اجرای واقعی روی</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>Finished earlier by</source>
<translation>تعجیل در پایان</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>Finished later by</source>
<translation>تأخیر در پایان</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>Transfer %1 → %2</source>
<translation>انتقال از %1 به %2</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>%1 per hour</source>
<translation>‏%1 در ساعت</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>Lease of %1</source>
<translation>اجارهٔ %1</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>%3: lease %1 of %2</source>
<translation>‏%3: اجارهٔ %1 از %2</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>Leased at</source>
<translation>زمان اجاره</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>Released at</source>
<translation>زمان آزادسازی</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>Paid until</source>
<translation>پرداخت‌شده تا</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>Billing periods</source>
<translation>دوره‌های صورت‌حساب</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>Space</source>
<comment>space-shared</comment>
<translation>فضایی</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>Time</source>
<comment>time-shared</comment>
<translation>زمانی</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>Booted at</source>
<translation>آماده در</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>Number of failures</source>
<translation>دفعات ازکارافتادن</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>Leases</source>
<comment>how many</comment>
<translation>تعداد اجاره‌ها</translation>
</message>
<message>
<location filename="../src/ui/gantt/lane_painter.cpp" />
<source>%1 cores</source>
<translation>‏%1 هسته</translation>
</message>
<message>
<location filename="../src/ui/gantt/lane_painter.cpp" />
<source>cost %1</source>
<translation>هزینه %1</translation>
</message>
<message>
<location filename="../src/ui/gantt/lane_painter.cpp" />
<source>%1 per task</source>
<translation>هر وظیفه %1</translation>
</message>
<message>
<location filename="../src/ui/gantt/lease_painter.cpp" />
<source>Cost so far: %1</source>
<translation>هزینه تا اینجا: %1</translation>
</message>
<message>
<location filename="../src/ui/gantt/signal_painter.cpp" />
<source>Carbon intensity, from %1 to %2 g/kWh</source>
<translation>شدت کربن، از %1 تا %2 گرم بر کیلووات‌ساعت</translation>
</message>
<message>
<location filename="../src/ui/gantt/signal_painter.cpp" />
<source>Price of power, from %1 to %2 per kWh</source>
<translation>قیمت برق، از %1 تا %2 برای هر کیلووات‌ساعت</translation>
</message>
<message>
<location filename="../src/ui/gantt/signal_painter.cpp" />
<source>%1 g/kWh</source>
<translation>‏%1 گرم بر کیلووات‌ساعت</translation>
</message>
<message>
<location filename="../src/ui/gantt/signal_painter.cpp" />
<source>%1 per kWh</source>
<translation>‏%1 برای هر کیلووات‌ساعت</translation>
</message>
<message>
<location filename="../src/ui/hand/hand_chart.cpp" />
<source>Gantt chart of your plan</source>
<translation>نمودار گانت طرح شما</translation>
</message>
<message>
<location filename="../src/ui/hand/hand_chart.cpp" />
<source>Drop %1 on a VM.</source>
<translation>وظیفهٔ %1 را روی یک ماشین مجازی رها کنید.</translation>
</message>
<message>
<location filename="../src/ui/hand/hand_chart.cpp" />
<source>The plan would cost %1.</source>
<translation>هزینهٔ طرح %1 می‌شود.</translation>
</message>
<message>
<location filename="../src/ui/hand/hand_chart.cpp" />
<source>%1 would run on %2 from %3 to %4. The last task would finish at %5.</source>
<translation>وظیفهٔ %1 از %3 تا %4 روی %2 اجرا خواهد شد. آخرین وظیفه در %5 تمام خواهد شد.</translation>
</message>
<message>
<location filename="../src/ui/hand/hand_chart.cpp" />
<source>move task</source>
<translation>جابه‌جایی وظیفه</translation>
</message>
<message>
<location filename="../src/ui/hand/hand_chart.cpp" />
<source>remove task from plan</source>
<translation>برداشتن وظیفه</translation>
</message>
<message>
<location filename="../src/ui/hand/hand_page.cpp" />
<source>Start from the shown run</source>
<translation>شروع از اجرای فعلی</translation>
</message>
<message>
<location filename="../src/ui/hand/hand_page.cpp" />
<source>Copies the VM of each task, and the order of the tasks, from the run that is shown</source>
<translation>ماشین مجازی هر وظیفه و ترتیب شروع‌ها را از اجرای نمایش‌داده‌شده می‌گیرد</translation>
</message>
<message>
<location filename="../src/ui/hand/hand_page.cpp" />
<source>Removes all tasks from the plan</source>
<translation>همهٔ وظیفه‌ها را از ماشین‌های مجازی‌شان برمی‌دارد</translation>
</message>
<message>
<location filename="../src/ui/hand/hand_page.cpp" />
<source>Start empty</source>
<translation>شروع از صفر</translation>
</message>
<message>
<location filename="../src/ui/hand/hand_page.cpp" />
<source>start empty</source>
<translation>شروع از صفر</translation>
</message>
<message>
<location filename="../src/ui/hand/hand_page.cpp" />
<source>Undo</source>
<translation>واگرد</translation>
</message>
<message>
<location filename="../src/ui/hand/hand_page.cpp" />
<source>Redo</source>
<translation>ازنو</translation>
</message>
<message>
<location filename="../src/ui/hand/hand_page.cpp" />
<source>Store as a run</source>
<translation>ذخیره به‌عنوان اجرا</translation>
</message>
<message>
<location filename="../src/ui/hand/hand_page.cpp" />
<source>When every task is placed, this shows your plan like any other run and adds it to the history</source>
<translation>وقتی همهٔ وظیفه‌ها جای گرفتند: طرح را مانند هر اجرای دیگر نشان می‌دهد و به تاریخچه می‌افزاید</translation>
</message>
<message>
<location filename="../src/ui/hand/hand_page.cpp" />
<source>Your plan made by hand depends on changes to the scenario that are not saved. Discard the plan too?</source>
<translation>طرح دستی شما برای تغییرهایی در سناریو است که ذخیره نشده‌اند. آن هم دور ریخته شود؟</translation>
</message>
<message>
<location filename="../src/ui/hand/hand_page.cpp" />
<source>Your plan made by hand could not be kept for this scenario. Discard it?</source>
<translation>نگه داشتن طرح دستی شما برای این سناریو ممکن نشد. دور ریخته شود؟</translation>
</message>
<message>
<location filename="../src/ui/hand/hand_page.cpp" />
<source>The run took %1. Here each task is on the VM where it finished, with its stated time, and nothing fails.</source>
<translation>اجرا %1 طول کشید. اینجا هر وظیفه با زمان اعلام‌شده روی ماشینی است که در آن پایان یافت، و چیزی خراب نمی‌شود.</translation>
</message>
<message>
<location filename="../src/ui/hand/hand_page.cpp" />
<source>The run took %1. In a plan, the tasks start as early as their order allows and data may be sent in advance, so the times differ.</source>
<translation>اجرا %1 طول کشید. در قالب طرح، وظیفه‌ها در زودترین زمانی که ترتیبشان اجازه دهد شروع می‌شوند و داده ممکن است از پیش فرستاده شود؛ پس زمان‌ها فرق دارند.</translation>
</message>
<message>
<location filename="../src/ui/hand/hand_page.cpp" />
<source>The run cost %1. A plan made by hand leases each VM once and delays no task, so the cost differs.</source>
<translation>هزینهٔ اجرا %1 بود. طرح دستی هر ماشین مجازی را یک بار اجاره می‌کند و هیچ وظیفه‌ای را عقب نمی‌اندازد، پس هزینه فرق دارد.</translation>
</message>
<message>
<location filename="../src/ui/hand/hand_page.cpp" />
<source>Your plan is your answer, and is saved with the file.</source>
<translation>طرح شما پاسخ شماست و همراه پرونده ذخیره می‌شود.</translation>
</message>
<message>
<location filename="../src/ui/hand/hand_page.cpp" />
<source>Your plan is kept for the next time that you open this scenario.</source>
<translation>طرح شما برای بار بعدی که این سناریو را باز کنید نگه داشته می‌شود.</translation>
</message>
<message numerus="yes">
<location filename="../src/ui/hand/hand_page.cpp" />
<source>%n {task|tasks} to place</source>
<translation>
<numerusform>%n وظیفه برای جای‌دهی</numerusform>
</translation>
</message>
<message>
<location filename="../src/ui/hand/hand_page.cpp" />
<source>This is your plan from last time.</source>
<translation>این طرح شما از بار پیش است.</translation>
</message>
<message>
<location filename="../src/ui/hand/hand_page.cpp" />
<source>If you put a task on an unused VM, that VM is leased.</source>
<translation>گذاشتن وظیفه در ردیف خالی، آن ماشین مجازی را اجاره می‌کند.</translation>
</message>
<message>
<location filename="../src/ui/hand/hand_page.cpp" />
<source>All plans here use the stated times. Store your plan as a run to simulate it with uncertainty.</source>
<translation>همهٔ طرح‌های اینجا زمان‌های اعلام‌شده را دارند. طرحتان را به‌صورت اجرا ذخیره کنید تا رفتارش را در عدم قطعیت ببینید.</translation>
</message>
<message>
<location filename="../src/ui/hand/hand_page.cpp" />
<source>Drag tasks onto the VMs, and left or right to reorder them. Keys: Enter places a task, Ctrl+arrows move it, and Delete removes it.</source>
<translation>وظیفه‌ها را روی ماشین‌های مجازی و در طول آن‌ها بکشید. با صفحه‌کلید: Enter وظیفه را جای می‌دهد، Ctrl با کلیدهای جهت آن را جابه‌جا می‌کند و Delete آن را برمی‌دارد.</translation>
</message>
<message>
<location filename="../src/ui/hand/hand_session.cpp" />
<source>A plan by hand places tasks on VMs, but this scenario has services and no tasks.</source>
<translation>طرح دستی وظیفه‌ها را روی ماشین‌های مجازی می‌گذارد، اما این سناریو سرویس دارد و وظیفه‌ای ندارد.</translation>
</message>
<message>
<location filename="../src/ui/hand/hand_session.cpp" />
<source>A plan by hand holds up to %1 tasks, and this scenario has %2.</source>
<translation>طرح دستی حداکثر %1 وظیفه می‌پذیرد و این سناریو %2 وظیفه دارد.</translation>
</message>
<message>
<location filename="../src/ui/hand/hand_session.cpp" />
<source>A plan by hand needs a scenario that can run. Open an example or a file, or draw one.</source>
<translation>طرح دستی به سناریویی قابل اجرا نیاز دارد. مثال یا پرونده‌ای باز کنید، یا سناریویی رسم کنید.</translation>
</message>
<message>
<location filename="../src/ui/hand/hand_session.cpp" />
<source>Your plan does not fit the scenario as it is now. %1</source>
<translation>طرح شما با وضع فعلی سناریو نمی‌خواند. %1</translation>
</message>
<message>
<location filename="../src/ui/hand/hand_session.cpp" />
<source>copy the plan of a run</source>
<translation>گرفتن طرح از اجرا</translation>
</message>
<message>
<location filename="../src/ui/hand/scoreboard.cpp" />
<source>Your plan compared with others</source>
<translation>طرح شما در کنار بقیه</translation>
</message>
<message>
<location filename="../src/ui/hand/scoreboard.cpp" />
<source>Best found</source>
<translation>بهترینِ یافته‌شده</translation>
</message>
<message>
<location filename="../src/ui/hand/scoreboard.cpp" />
<source>%1 so far</source>
<translation>تاکنون %1</translation>
</message>
<message>
<location filename="../src/ui/hand/scoreboard.cpp" />
<source>Your plan</source>
<translation>طرح شما</translation>
</message>
<message>
<location filename="../src/ui/hand/scoreboard.cpp" />
<source>Your plan costs %1, and takes %2.</source>
<translation>طرح شما %1 هزینه دارد و %2 طول می‌کشد.</translation>
</message>
<message>
<location filename="../src/ui/hand/scoreboard.cpp" />
<source>The plan of %1 costs %2.</source>
<translation>هزینهٔ طرح %1 برابر %2 است.</translation>
</message>
<message>
<location filename="../src/ui/hand/scoreboard.cpp" />
<source>Your plan is optimal: no schedule that meets the constraints is cheaper.</source>
<translation>طرح شما بهینه است: هیچ زمان‌بندی‌ای در محدودهٔ قیدها ارزان‌تر نیست.</translation>
</message>
<message>
<location filename="../src/ui/hand/scoreboard.cpp" />
<source>The cheapest plan that a search found costs %1.</source>
<translation>ارزان‌ترین طرحی که جست‌وجو یافت %1 هزینه دارد.</translation>
</message>
<message>
<location filename="../src/ui/hand/scoreboard.cpp" />
<source>Your plan takes %1, and does not meet the constraints. %2.</source>
<translation>طرح شما %1 طول می‌کشد و حدها را رعایت نمی‌کند. %2.</translation>
</message>
<message>
<location filename="../src/ui/hand/scoreboard.cpp" />
<source>Your plan takes %1.</source>
<translation>طرح شما %1 طول می‌کشد.</translation>
</message>
<message>
<location filename="../src/ui/hand/scoreboard.cpp" />
<source>Your plan takes %1, and meets the constraints. The search found no plan that meets them.</source>
<translation>طرح شما %1 طول می‌کشد و حدهایی را رعایت می‌کند که جست‌وجو برایشان طرحی نیافت.</translation>
</message>
<message>
<location filename="../src/ui/hand/scoreboard.cpp" />
<source>Your plan takes %1. That is optimal: no schedule is better.</source>
<translation>طرح شما %1 طول می‌کشد. این بهینه است: هیچ زمان‌بندی‌ای بهتر نیست.</translation>
</message>
<message>
<location filename="../src/ui/hand/scoreboard.cpp" />
<source>No schedule takes less than %1.</source>
<translation>هیچ زمان‌بندی‌ای کمتر از %1 طول نمی‌کشد.</translation>
</message>
<message>
<location filename="../src/ui/hand/scoreboard.cpp" />
<source>Your plan takes %1, and meets the constraints. HEFT's plan does not meet them. %2</source>
<translation>طرح شما %1 طول می‌کشد و برخلاف طرح HEFT حدها را رعایت می‌کند. %2</translation>
</message>
<message>
<location filename="../src/ui/hand/scoreboard.cpp" />
<source>Your plan takes %1, the same as HEFT's. %2</source>
<translation>طرح شما مانند طرح HEFT به اندازهٔ %1 طول می‌کشد. %2</translation>
</message>
<message>
<location filename="../src/ui/hand/scoreboard.cpp" />
<source>Your plan takes %1, and beats HEFT's by %2. %3</source>
<translation>طرح شما %1 طول می‌کشد و %2 از طرح HEFT بهتر است. %3</translation>
</message>
<message>
<location filename="../src/ui/hand/scoreboard.cpp" />
<source>Your plan takes %1, which is %2 more than HEFT's. %3</source>
<translation>طرح شما %1 طول می‌کشد که %2 بیشتر از طرح HEFT است. %3</translation>
</message>
<message>
<location filename="../src/ui/hand/task_tray.cpp" />
<source>Tasks not placed yet</source>
<translation>وظیفه‌های بدون جا</translation>
</message>
<message>
<location filename="../src/ui/hand/task_tray.cpp" />
<source>after %1</source>
<translation>پس از %1</translation>
</message>
<message>
<location filename="../src/ui/history/history_delegate.cpp" />
<source>Servers: %1</source>
<translation>سرورها: %1</translation>
</message>
<message>
<location filename="../src/ui/history/history_model.cpp" />
<source>Run %1: %2</source>
<translation>اجرای %1: %2</translation>
</message>
<message>
<location filename="../src/ui/history/history_model.cpp" />
<source>Misses the constraints</source>
<translation>قیدها را رعایت نمی‌کند</translation>
</message>
<message>
<location filename="../src/ui/history/history_model.cpp" />
<source>Seed: %1</source>
<translation>بذر: %1</translation>
</message>
<message>
<location filename="../src/ui/history/history_panel.cpp" />
<source>Stored runs</source>
<translation>اجراهای ذخیره‌شده</translation>
</message>
<message>
<location filename="../src/ui/history/history_panel.cpp" />
<source>The run cannot be opened</source>
<translation>باز کردن اجرا ممکن نیست</translation>
</message>
<message>
<location filename="../src/ui/history/history_panel.cpp" />
<source>Find by name, note or scenario</source>
<translation>یافتن با نام، یادداشت یا سناریو</translation>
</message>
<message>
<location filename="../src/ui/history/history_panel.cpp" />
<source>Any algorithm</source>
<translation>هر الگوریتم</translation>
</message>
<message>
<location filename="../src/ui/history/history_panel.cpp" />
<source>Any status</source>
<translation>هر وضعیت</translation>
</message>
<message>
<location filename="../src/ui/history/history_panel.cpp" />
<source>Compare the selected runs side by side</source>
<translation>مقایسهٔ اجراهای انتخاب‌شده در کنار هم</translation>
</message>
<message>
<location filename="../src/ui/history/history_panel.cpp" />
<source>Name and note…</source>
<translation>نام و یادداشت…</translation>
</message>
<message>
<location filename="../src/ui/history/history_panel.cpp" />
<source>Delete the selected runs</source>
<translation>حذف اجراهای انتخاب‌شده</translation>
</message>
<message>
<location filename="../src/ui/history/history_panel.cpp" />
<source>Undo the deletion</source>
<translation>واگرد حذف</translation>
</message>
<message>
<location filename="../src/ui/history/history_panel.cpp" />
<source>Back to your own history</source>
<translation>بازگشت به تاریخچهٔ خودتان</translation>
</message>
<message>
<location filename="../src/ui/history/history_panel.cpp" />
<source>Open another database…</source>
<translation>باز کردن پایگاه دادهٔ دیگر…</translation>
</message>
<message>
<location filename="../src/ui/history/history_panel.cpp" />
<source>These are the runs in %1.</source>
<translation>این‌ها اجراهای موجود در %1 هستند.</translation>
</message>
<message>
<location filename="../src/ui/history/history_panel.cpp" />
<source>Every run is stored here. You can open it again without its input file.</source>
<translation>هر اجرا اینجا نگه داشته می‌شود و بدون پروندهٔ ورودی‌اش دوباره باز می‌شود.</translation>
</message>
<message numerus="yes">
<location filename="../src/ui/history/history_panel.cpp" />
<source>%n {run was|runs were} deleted. You can undo that until you close the window or leave this database.</source>
<translation>
<numerusform>%n اجرا حذف شد. تا وقتی پنجره را نبسته‌اید یا از این پایگاه داده بیرون نرفته‌اید می‌توانید آن را واگرد کنید.</numerusform>
</translation>
</message>
<message>
<location filename="../src/ui/history/history_panel.cpp" />
<source>Runs found: %1 of %2.</source>
<translation>اجراهای یافته‌شده: %1 از %2.</translation>
</message>
<message>
<location filename="../src/ui/history/history_panel.cpp" />
<source>Compare side by side. Select 2 to %1 runs with Ctrl or Shift.</source>
<translation>مقایسه در کنار هم. با Ctrl یا Shift از ۲ تا %1 اجرا را انتخاب کنید.</translation>
</message>
<message>
<location filename="../src/ui/history/history_panel.cpp" />
<source>Run %1 is a capacity plan, and has no schedule to compare.</source>
<translation>اجرای %1 طرح ظرفیت است و زمان‌بندی‌ای برای مقایسه ندارد.</translation>
</message>
<message>
<location filename="../src/ui/history/history_panel.cpp" />
<source>&amp;Name</source>
<translation>نام (&amp;N)</translation>
</message>
<message>
<location filename="../src/ui/history/history_panel.cpp" />
<source>N&amp;ote</source>
<translation>یادداشت (&amp;O)</translation>
</message>
<message>
<location filename="../src/ui/history/history_panel.cpp" />
<source>Open a database of runs</source>
<translation>باز کردن پایگاه دادهٔ اجراها</translation>
</message>
<message>
<location filename="../src/ui/homework/assignments.cpp" />
<source>%1 is neither a file nor a shipped assignment. The shipped assignments are: %2.</source>
<translation>‏%1 نه پرونده است و نه تمرین همراه برنامه. تمرین‌های همراه برنامه این‌هایند: %2.</translation>
</message>
<message>
<location filename="../src/ui/homework/homework.cpp" />
<source>Write a l&amp;esson…</source>
<translation>نوشتن درس (&amp;E)…</translation>
</message>
<message>
<location filename="../src/ui/homework/homework.cpp" />
<source>Set &amp;homework…</source>
<translation>دادن تکلیف (&amp;H)…</translation>
</message>
<message>
<location filename="../src/ui/homework/homework.cpp" />
<source>&amp;Mark homework…</source>
<translation>تصحیح تکلیف (&amp;M)…</translation>
</message>
<message>
<location filename="../src/ui/homework/homework_dialog.cpp" />
<source>Edit a copy</source>
<translation>ویرایش یک رونوشت</translation>
</message>
<message>
<location filename="../src/ui/homework/homework_dialog.cpp" />
<source>Mark homework</source>
<translation>تصحیح تکلیف</translation>
</message>
<message>
<location filename="../src/ui/homework/homework_dialog.cpp" />
<source>Set homework</source>
<translation>دادن تکلیف</translation>
</message>
<message>
<location filename="../src/ui/homework/homework_dialog.cpp" />
<source>Choose…</source>
<translation>انتخاب…</translation>
</message>
<message>
<location filename="../src/ui/homework/homework_dialog.cpp" />
<source>Class list</source>
<translation>فهرست کلاس</translation>
</message>
<message>
<location filename="../src/ui/homework/homework_dialog.cpp" />
<source>A CSV file with the columns id and name</source>
<translation>پروندهٔ CSV با ستون‌های id و name</translation>
</message>
<message>
<location filename="../src/ui/homework/homework_dialog.cpp" />
<source>Returned files</source>
<translation>پرونده‌های تحویلی</translation>
</message>
<message>
<location filename="../src/ui/homework/homework_dialog.cpp" />
<source>Folder…</source>
<translation>پوشه…</translation>
</message>
<message>
<location filename="../src/ui/homework/homework_dialog.cpp" />
<source>Zip file…</source>
<translation>پروندهٔ zip…</translation>
</message>
<message>
<location filename="../src/ui/homework/homework_dialog.cpp" />
<source>Save the marks as</source>
<translation>ذخیرهٔ نمره‌ها با نام</translation>
</message>
<message>
<location filename="../src/ui/homework/homework_dialog.cpp" />
<source>A CSV file. The feedback goes into a folder beside it</source>
<translation>یک پروندهٔ CSV. بازخورد در پوشه‌ای کنار آن ذخیره می‌شود</translation>
</message>
<message>
<location filename="../src/ui/homework/homework_dialog.cpp" />
<source>Folder for the files</source>
<translation>پوشهٔ پرونده‌ها</translation>
</message>
<message>
<location filename="../src/ui/homework/homework_dialog.cpp" />
<source>Progress</source>
<translation>پیشرفت</translation>
</message>
<message>
<location filename="../src/ui/homework/homework_dialog.cpp" />
<source>Assignment</source>
<translation>تمرین</translation>
</message>
<message>
<location filename="../src/ui/homework/homework_dialog.cpp" />
<source>The open scenario</source>
<translation>سناریوی باز</translation>
</message>
<message>
<location filename="../src/ui/homework/homework_dialog.cpp" />
<source>Another file…</source>
<translation>پرونده‌ای دیگر…</translation>
</message>
<message>
<location filename="../src/ui/homework/homework_dialog.cpp" />
<source>Opens this assignment in the window, so that you can change it and save it.</source>
<translation>این تمرین را در پنجره باز می‌کند تا بتوانید آن را تغییر دهید و ذخیره کنید.</translation>
</message>
<message>
<location filename="../src/ui/homework/homework_dialog.cpp" />
<source>Optional. Use the same word to set the homework and to mark it</source>
<translation>اختیاری. برای دادن تکلیف و تصحیح آن یک واژه را به کار ببرید</translation>
</message>
<message>
<location filename="../src/ui/homework/homework_dialog.cpp" />
<source>Save the open scenario first. Marking needs the same file from which the homework was made.</source>
<translation>نخست سناریوی باز را ذخیره کنید. تصحیح به همان پرونده‌ای نیاز دارد که تکلیف از آن ساخته شده است.</translation>
</message>
<message>
<location filename="../src/ui/homework/homework_dialog.cpp" />
<source>Please fill in this field: %1</source>
<translation>لطفاً این فیلد را پر کنید: %1</translation>
</message>
<message>
<location filename="../src/ui/homework/homework_dialog.cpp" />
<source>%1 is already there. Replace it and its feedback?</source>
<translation>‏%1 از پیش وجود دارد. خودش و بازخوردش جایگزین شوند؟</translation>
</message>
<message>
<location filename="../src/ui/homework/homework_dialog.cpp" />
<source>Make the files</source>
<translation>ساخت پرونده‌ها</translation>
</message>
<message>
<location filename="../src/ui/homework/homework_dialog.cpp" />
<source>Mark the files</source>
<translation>تصحیح پرونده‌ها</translation>
</message>
<message>
<location filename="../src/ui/homework/marks_view.cpp" />
<source>Marks</source>
<translation>نمره‌ها</translation>
</message>
<message>
<location filename="../src/ui/homework/marks_view.cpp" />
<source>Notes</source>
<translation>یادداشت‌ها</translation>
</message>
<message>
<location filename="../src/ui/homework/marks_view.cpp" />
<source>Feedback</source>
<translation>بازخورد</translation>
</message>
<message>
<location filename="../src/ui/homework/marks_view.cpp" />
<source>The feedback for the selected student appears here.</source>
<translation>بازخورد دانشجوی انتخاب‌شده اینجا نمایش داده می‌شود.</translation>
</message>
<message>
<location filename="../src/ui/homework/marks_view.cpp" />
<source>Notes for you only:
%1</source>
<translation>یادداشت‌ها فقط برای شما:
%1</translation>
</message>
<message>
<location filename="../src/ui/homework/marks_view.cpp" />
<source>Warning</source>
<translation>هشدار</translation>
</message>
<message>
<location filename="../src/ui/hosts/host_chart.cpp" />
<source>Load of the hosts over time</source>
<translation>بار میزبان‌ها در طول زمان</translation>
</message>
<message>
<location filename="../src/ui/hosts/host_chart.cpp" />
<source>Hosts (%1 of %2 used)</source>
<translation>میزبان‌ها (%1 از %2 به کار رفته)</translation>
</message>
<message>
<location filename="../src/ui/hosts/host_chart.cpp" />
<source>Overloaded, even briefly</source>
<translation>اضافه‌بار، حتی کوتاه</translation>
</message>
<message>
<location filename="../src/ui/hosts/host_chart.cpp" />
<source>Off</source>
<translation>خاموش</translation>
</message>
<message>
<location filename="../src/ui/hosts/host_chart.cpp" />
<source>Migration</source>
<translation>مهاجرت</translation>
</message>
<message>
<location filename="../src/ui/hosts/host_style.cpp" />
<source>Load 0 to 100%</source>
<translation>بار 0 تا 100٪</translation>
</message>
<message>
<location filename="../src/ui/hosts/host_style.cpp" />
<source>Time</source>
<translation>زمان</translation>
</message>
<message>
<location filename="../src/ui/hosts/host_style.cpp" />
<source>%1 of %2 MIPS</source>
<translation>‏%1 از %2 MIPS</translation>
</message>
<message>
<location filename="../src/ui/hosts/host_style.cpp" />
<source>%1 W</source>
<translation>‏%1 وات</translation>
</message>
<message>
<location filename="../src/ui/hosts/host_style.cpp" />
<source>The host is off.</source>
<translation>میزبان خاموش است.</translation>
</message>
<message>
<location filename="../src/ui/hosts/host_style.cpp" />
<source>The host is overloaded for %1, from %2.</source>
<translation>میزبان از %2 به مدت %1 اضافه‌بار دارد.</translation>
</message>
<message>
<location filename="../src/ui/hosts/host_style.cpp" />
<source>It is on for %1 of the run.</source>
<translation>در %1 از اجرا روشن است.</translation>
</message>
<message>
<location filename="../src/ui/hosts/host_style.cpp" />
<source>%1 ended at %2.</source>
<translation>‏%1 در %2 پایان یافت.</translation>
</message>
<message>
<location filename="../src/ui/hosts/host_style.cpp" />
<source>%1 is on %2, and demands %3 MIPS (%4 of its size).</source>
<translation>‏%1 روی %2 است و %3 MIPS تقاضا دارد (%4 از اندازه‌اش).</translation>
</message>
<message>
<location filename="../src/ui/hosts/host_style.cpp" />
<source>It is migrating to %1.</source>
<translation>در حال مهاجرت به %1 است.</translation>
</message>
<message>
<location filename="../src/ui/hosts/hosts_panel.cpp" />
<source>Follow a VM</source>
<translation>دنبال کردن ماشین مجازی</translation>
</message>
<message>
<location filename="../src/ui/hosts/hosts_panel.cpp" />
<source>Type a part of a VM's id and press Enter, or click a VM in the racks.</source>
<translation>بخشی از شناسهٔ ماشین مجازی را بنویسید و Enter را بزنید، یا روی ماشین مجازی‌ای در رک‌ها کلیک کنید.</translation>
</message>
<message>
<location filename="../src/ui/hosts/hosts_panel.cpp" />
<source>No VM has this id.</source>
<translation>هیچ ماشین مجازی‌ای این شناسه را ندارد.</translation>
</message>
<message>
<location filename="../src/ui/hosts/migration_table.cpp" />
<source>Duration (s)</source>
<translation>مدت (ثانیه)</translation>
</message>
<message>
<location filename="../src/ui/hosts/migration_table.cpp" />
<source>From host</source>
<translation>میزبان مبدأ</translation>
</message>
<message>
<location filename="../src/ui/hosts/migration_table.cpp" />
<source>RAM (MB)</source>
<translation>RAM (MB)</translation>
</message>
<message>
<location filename="../src/ui/hosts/migration_table.cpp" />
<source>To host</source>
<translation>میزبان مقصد</translation>
</message>
<message>
<location filename="../src/ui/hosts/rack_chart.cpp" />
<source>Racks at the time cursor</source>
<translation>رک‌ها در محل نشانگر زمان</translation>
</message>
<message>
<location filename="../src/ui/hosts/rack_chart.cpp" />
<source>After a run, the hosts
are shown here as racks.</source>
<translation>پس از اجرا، میزبان‌ها
اینجا به شکل رک نمایش داده می‌شوند.</translation>
</message>
<message>
<location filename="../src/ui/hosts/rack_chart.cpp" />
<source>Migrated in this step</source>
<translation>مهاجرت‌کرده در این گام</translation>
</message>
<message>
<location filename="../src/ui/hosts/rack_chart.cpp" />
<source>Migrating</source>
<translation>در حال مهاجرت</translation>
</message>
<message>
<location filename="../src/ui/hosts/rack_chart.cpp" />
<source>Hosts on: %1</source>
<translation>میزبان‌های روشن: %1</translation>
</message>
<message>
<location filename="../src/ui/hosts/rack_chart.cpp" />
<source>Overloaded: %1</source>
<translation>دارای اضافه‌بار: %1</translation>
</message>
<message>
<location filename="../src/ui/hosts/rack_chart.cpp" />
<source>Migrating: %1</source>
<translation>در حال مهاجرت: %1</translation>
</message>
<message>
<location filename="../src/ui/hosts/service_tabs.cpp" />
<source>Load of the followed VM</source>
<translation>بار ماشین مجازی دنبال‌شده</translation>
</message>
<message>
<location filename="../src/ui/hosts/service_tabs.cpp" />
<source>Load (%)</source>
<translation>بار (٪)</translation>
</message>
<message>
<location filename="../src/ui/hosts/service_tabs.cpp" />
<source>This VM demands nothing.</source>
<translation>این ماشین مجازی تقاضایی ندارد.</translation>
</message>
<message>
<location filename="../src/ui/hosts/service_tabs.cpp" />
<source>Power and hosts on</source>
<translation>توان و میزبان‌های روشن</translation>
</message>
<message>
<location filename="../src/ui/hosts/service_tabs.cpp" />
<source>Followed VM</source>
<translation>ماشین مجازی دنبال‌شده</translation>
</message>
<message>
<location filename="../src/ui/hosts/service_tabs.cpp" />
<source>More charts</source>
<translation>نمودارهای دیگر</translation>
</message>
<message>
<location filename="../src/ui/hosts/service_tabs.cpp" />
<source>Export as CSV…</source>
<translation>برون‌بری به‌صورت CSV…</translation>
</message>
<message>
<location filename="../src/ui/hosts/service_tabs.cpp" />
<source>Migrations of the followed VM</source>
<translation>مهاجرت‌های ماشین مجازی دنبال‌شده</translation>
</message>
<message>
<location filename="../src/ui/hosts/service_tabs.cpp" />
<source>Select a migration to see it in the racks.</source>
<translation>مهاجرتی را انتخاب کنید تا آن را در رک‌ها ببینید.</translation>
</message>
<message>
<location filename="../src/ui/hosts/service_tabs.cpp" />
<source>No VM is followed.</source>
<translation>هیچ ماشین مجازی‌ای دنبال نمی‌شود.</translation>
</message>
<message>
<location filename="../src/ui/hosts/service_tabs.cpp" />
<source>To follow a VM, click it in the racks, or type its id above them.</source>
<translation>برای دنبال کردن ماشین مجازی، در رک‌ها روی آن کلیک کنید یا شناسه‌اش را بالای آن‌ها بنویسید.</translation>
</message>
<message>
<location filename="../src/ui/lessons/answer_form.cpp" />
<source>Move up</source>
<translation>انتقال به بالا</translation>
</message>
<message>
<location filename="../src/ui/lessons/answer_form.cpp" />
<source>Move down</source>
<translation>انتقال به پایین</translation>
</message>
<message>
<location filename="../src/ui/lessons/answer_form.cpp" />
<source>This order is my answer</source>
<translation>این ترتیب پاسخ من است</translation>
</message>
<message>
<location filename="../src/ui/lessons/answer_form.cpp" />
<source>Make the plan by hand</source>
<translation>ساخت دستی طرح</translation>
</message>
<message>
<location filename="../src/ui/lessons/answer_form.cpp" />
<source>Write the script</source>
<translation>نوشتن اسکریپت</translation>
</message>
<message>
<location filename="../src/ui/lessons/answer_form.cpp" />
<source>Use the open script</source>
<translation>استفاده از اسکریپت باز</translation>
</message>
<message>
<location filename="../src/ui/lessons/answer_form.cpp" />
<source>Your plan is your answer. It is saved with this file, even if it is not complete.</source>
<translation>طرح شما پاسخ شماست. همراه این پرونده ذخیره می‌شود، حتی اگر کامل نباشد.</translation>
</message>
<message>
<location filename="../src/ui/lessons/answer_form.cpp" />
<source>Your plan: %1</source>
<translation>طرح شما: %1</translation>
</message>
<message>
<location filename="../src/ui/lessons/answer_form.cpp" />
<source>Write a Lua script in the Script workspace. Then use it as your answer.</source>
<translation>در فضای کاری «اسکریپت» یک اسکریپت Lua بنویسید. سپس آن را پاسخ خود قرار دهید.</translation>
</message>
<message>
<location filename="../src/ui/lessons/answer_form.cpp" />
<source>The open script is different from your answer. Use it again to hand in your changes.</source>
<translation>اسکریپت باز با پاسخ شما فرق دارد. برای تحویل تغییرها دوباره از آن استفاده کنید.</translation>
</message>
<message>
<location filename="../src/ui/lessons/answer_form.cpp" />
<source>Your answer holds a script.</source>
<translation>پاسخ شما یک اسکریپت دارد.</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_editor.cpp" />
<source>Write a lesson</source>
<translation>نوشتن درس</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_editor.cpp" />
<source>Questions</source>
<translation>پرسش‌ها</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_editor.cpp" />
<source>Title and objective</source>
<translation>عنوان و تابع هدف</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_editor.cpp" />
<source>Homework</source>
<translation>تکلیف</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_editor.cpp" />
<source>&amp;Remove the lesson</source>
<translation>حذف درس (&amp;R)</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_editor.cpp" />
<source>Question %1, on this scenario. %2</source>
<translation>پرسش %1، روی این سناریو. %2</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_editor.cpp" />
<source>write lesson</source>
<translation>نوشتن درس</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_forms.cpp" />
<source>My own choices</source>
<translation>گزینه‌های خودم</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_forms.cpp" />
<source>Write them in the right order. Students see them in alphabetical order.</source>
<translation>آن‌ها را به ترتیب درست بنویسید. دانشجویان آن‌ها را به ترتیب الفبا می‌بینند.</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_forms.cpp" />
<source>It is about</source>
<translation>موضوع</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_forms.cpp" />
<source>The student compares all the tasks. The highest rank comes first.</source>
<translation>دانشجو همهٔ وظیفه‌ها را مقایسه می‌کند. بیشترین رتبه نخست می‌آید.</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_forms.cpp" />
<source>Algorithms to compare</source>
<translation>الگوریتم‌های مورد مقایسه</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_forms.cpp" />
<source>This scenario, with other numbers</source>
<translation>همین سناریو، با عددهای دیگر</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_forms.cpp" />
<source>To give each student their own numbers, save the scenario and choose File ▸ Set homework. Keep your file private. After you have handed out the homework, do not change the scenario, the variation, the secret word or the order of the questions.</source>
<translation>برای آنکه هر دانشجو عددهای خودش را بگیرد، سناریو را ذخیره کنید و از منوی «پرونده» گزینهٔ «دادن تکلیف» را انتخاب کنید. پروندهٔ خود را محرمانه نگه دارید. پس از توزیع تکلیف، سناریو، ضریب تغییرات، واژهٔ محرمانه یا ترتیب پرسش‌ها را تغییر ندهید.</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_forms.cpp" />
<source>Run nothing</source>
<translation>بدون اجرا</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_forms.cpp" />
<source>Target</source>
<translation>مقدار هدف</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_forms.cpp" />
<source>The target is the best of the ticked algorithms. If none is ticked, it is the optimum.</source>
<translation>مقدار هدف، بهترین نتیجهٔ الگوریتم‌های علامت‌خورده است. اگر هیچ‌کدام علامت نخورده باشد، مقدار بهینه است.</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_panel.cpp" />
<source>One server handles %1 requests a second.</source>
<translation>هر سرور در هر ثانیه به %1 درخواست رسیدگی می‌کند.</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_panel.cpp" />
<source>The class %1 sends %2 requests a second, and %3% of them must be answered within %4 s.</source>
<translation>کلاس %1 در هر ثانیه %2 درخواست می‌فرستد و %3٪ آن‌ها باید ظرف %4 ثانیه پاسخ بگیرند.</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_panel.cpp" />
<source>Back</source>
<comment>go to the previous step</comment>
<translation>قبلی</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_panel.cpp" />
<source>Next</source>
<translation>بعدی</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_panel.cpp" />
<source>Save my answers</source>
<translation>ذخیرهٔ پاسخ‌های من</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_panel.cpp" />
<source>Start again</source>
<translation>شروع دوباره</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_panel.cpp" />
<source>Removes your answers, and goes to the first page.</source>
<translation>پاسخ‌های شما را حذف می‌کند و به صفحهٔ نخست می‌رود.</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_panel.cpp" />
<source>turn the page</source>
<translation>ورق زدن</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_panel.cpp" />
<source>answer</source>
<comment>to a question</comment>
<translation>پاسخ دادن</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_panel.cpp" />
<source>start again</source>
<translation>شروع دوباره</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_panel.cpp" />
<source>This lesson cannot be checked. %1</source>
<translation>بررسی این درس ممکن نیست. %1</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_panel.cpp" />
<source>Homework for %1</source>
<translation>تکلیف %1</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_panel.cpp" />
<source>Question %1 of %2</source>
<translation>پرسش %1 از %2</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_panel.cpp" />
<source>Step %1 of %2</source>
<translation>گام %1 از %2</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_panel.cpp" />
<source>Show me</source>
<translation>نشانم بده</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_panel.cpp" />
<source>Points: %1</source>
<translation>نمره: %1</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_panel.cpp" />
<source>Your script is marked on other instances. It has %1 s and %2 MB for each.</source>
<translation>نمرهٔ اسکریپت شما روی نمونه‌های دیگری تعیین می‌شود. برای هر نمونه %1 ثانیه و %2 مگابایت در اختیار دارد.</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_panel.cpp" />
<source>Check</source>
<translation>بررسی</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_panel.cpp" />
<source>Try my script</source>
<translation>آزمودن اسکریپت من</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_panel.cpp" />
<source>Right. %1</source>
<translation>درست است. %1</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_panel.cpp" />
<source>Please type a number.</source>
<translation>لطفاً یک عدد بنویسید.</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_panel.cpp" />
<source>Questions answered: %1 of %2.</source>
<translation>پرسش‌های پاسخ‌داده: %1 از %2.</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_panel.cpp" />
<source>Questions solved: %1 of %2.</source>
<translation>پرسش‌های حل‌شده: %1 از %2.</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_panel.cpp" />
<source>You have changed the scenario. Your answers will be marked on the original, so undo the change.</source>
<translation>سناریو را تغییر داده‌اید. پاسخ‌های شما بر پایهٔ سناریوی اصلی تصحیح می‌شوند، پس تغییر را واگرد کنید.</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_panel.cpp" />
<source>Save this file, and hand it in.</source>
<translation>این پرونده را ذخیره کنید و تحویل دهید.</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_panel.cpp" />
<source>Please choose one.</source>
<translation>لطفاً یکی را انتخاب کنید.</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_panel.cpp" />
<source>Please give an answer.</source>
<translation>لطفاً پاسخی بدهید.</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_panel.cpp" />
<source>check the answer</source>
<translation>بررسی پاسخ</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_panel.cpp" />
<source>Not yet. %1</source>
<translation>هنوز نه. %1</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_panel.cpp" />
<source>Your script runs. On your own instance it reaches %1.</source>
<translation>اسکریپت شما اجرا می‌شود. روی نمونهٔ خودتان به %1 می‌رسد.</translation>
</message>
<message>
<location filename="../src/ui/lessons/presentation.cpp" />
<source>&amp;Presentation mode</source>
<translation>حالت ارائه (&amp;P)</translation>
</message>
<message>
<location filename="../src/ui/lessons/presentation.cpp" />
<source>Leave the presentation mode (Esc or F11)</source>
<translation>خروج از حالت ارائه (Esc یا F11)</translation>
</message>
<message>
<location filename="../src/ui/lessons/teaching.cpp" />
<source>Lesson</source>
<translation>درس</translation>
</message>
<message>
<location filename="../src/ui/manual/manual_view.cpp" />
<source>Page of the manual</source>
<translation>صفحهٔ راهنما</translation>
</message>
<message>
<location filename="../src/ui/manual/manual_window.cpp" />
<source>Cloudloom manual</source>
<translation>راهنمای Cloudloom</translation>
</message>
<message>
<location filename="../src/ui/manual/manual_window.cpp" />
<source>Back</source>
<translation>بازگشت</translation>
</message>
<message>
<location filename="../src/ui/manual/manual_window.cpp" />
<source>Forward</source>
<translation>بعدی</translation>
</message>
<message>
<location filename="../src/ui/manual/manual_window.cpp" />
<source>Search the manual</source>
<translation>جست‌وجو در راهنما</translation>
</message>
<message>
<location filename="../src/ui/manual/manual_window.cpp" />
<source>Contents</source>
<translation>فهرست مطالب</translation>
</message>
<message>
<location filename="../src/ui/manual/manual_window.cpp" />
<source>No section has all these words.</source>
<translation>هیچ بخشی همهٔ این واژه‌ها را ندارد.</translation>
</message>
<message>
<location filename="../src/ui/manual/manual_window.cpp" />
<source>&amp;Manual</source>
<translation>راهنمای برنامه (&amp;M)</translation>
</message>
<message>
<location filename="../src/ui/manual/manual_window.cpp" />
<source>&amp;Glossary</source>
<translation>واژه‌نامه (&amp;G)</translation>
</message>
<message>
<location filename="../src/ui/manual/manual_window.cpp" />
<source>Coming from &amp;CloudSim</source>
<translation>برای کاربران CloudSim (&amp;C)</translation>
</message>
<message>
<location filename="../src/ui/manual/term_tips.cpp" />
<source>Press F1 to open the glossary.</source>
<translation>برای باز کردن واژه‌نامه F1 را بزنید.</translation>
</message>
<message>
<location filename="../src/ui/runs/algorithm_chooser.cpp" />
<source>it is for services, not for tasks</source>
<translation>برای سرویس‌هاست، نه وظیفه‌ها</translation>
</message>
<message>
<location filename="../src/ui/runs/algorithm_chooser.cpp" />
<source>it is for tasks, not for services</source>
<translation>برای وظیفه‌هاست، نه سرویس‌ها</translation>
</message>
<message>
<location filename="../src/ui/runs/algorithm_chooser.cpp" />
<source>Not for this scenario: %1.</source>
<translation>برای این سناریو قابل استفاده نیست: %1.</translation>
</message>
<message>
<location filename="../src/ui/runs/limits_form.cpp" />
<source>A run whose makespan is longer than the deadline never wins a comparison. A search tries to meet the deadline before it improves the objective.</source>
<translation>اجرایی با زمان اتمام کل بیشتر هرگز برندهٔ مقایسه نمی‌شود. جست‌وجو پیش از توجه به تابع هدف، این حد را رعایت می‌کند.</translation>
</message>
<message>
<location filename="../src/ui/runs/limits_form.cpp" />
<source>A run that costs more than the budget never wins a comparison. A search tries to meet the budget before it improves the objective.</source>
<translation>اجرایی با هزینهٔ بیشتر هرگز برندهٔ مقایسه نمی‌شود. جست‌وجو پیش از توجه به تابع هدف، این حد را رعایت می‌کند.</translation>
</message>
<message>
<location filename="../src/ui/runs/playback.cpp" />
<source>Next event</source>
<translation>رویداد بعدی</translation>
</message>
<message>
<location filename="../src/ui/runs/playback.cpp" />
<source>Back to time 0</source>
<translation>بازگشت به زمان صفر</translation>
</message>
<message>
<location filename="../src/ui/runs/playback.cpp" />
<source>Pause the playback</source>
<translation>مکث پخش</translation>
</message>
<message>
<location filename="../src/ui/runs/playback.cpp" />
<source>Play the schedule</source>
<translation>پخش زمان‌بندی</translation>
</message>
<message>
<location filename="../src/ui/runs/playback_bar.cpp" />
<source>Choose an algorithm and press Run (F5).</source>
<translation>الگوریتمی انتخاب کنید و «اجرا» (F5) را بزنید.</translation>
</message>
<message>
<location filename="../src/ui/runs/playback_bar.cpp" />
<source>Working…</source>
<translation>در حال کار…</translation>
</message>
<message>
<location filename="../src/ui/runs/playback_bar.cpp" />
<source>The run was stopped before it had a schedule.</source>
<translation>اجرا پیش از رسیدن به زمان‌بندی متوقف شد.</translation>
</message>
<message>
<location filename="../src/ui/runs/playback_bar.cpp" />
<source>Time cursor</source>
<translation>نشانگر زمان</translation>
</message>
<message>
<location filename="../src/ui/runs/playback_bar.cpp" />
<source>Zoom out (−, or the wheel)</source>
<translation>کوچک‌نمایی (− یا چرخ ماوس)</translation>
</message>
<message>
<location filename="../src/ui/runs/playback_bar.cpp" />
<source>Zoom in (+, or the wheel; with Ctrl, the lanes)</source>
<translation>بزرگ‌نمایی (+ یا چرخ ماوس؛ با Ctrl، ردیف‌ها)</translation>
</message>
<message>
<location filename="../src/ui/runs/run_bar.cpp" />
<source>&amp;Run</source>
<translation>اجرا (&amp;R)</translation>
</message>
<message>
<location filename="../src/ui/runs/run_bar.cpp" />
<source>&amp;Pause</source>
<translation>مکث (&amp;P)</translation>
</message>
<message>
<location filename="../src/ui/runs/run_bar.cpp" />
<source>&amp;One step</source>
<translation>یک گام (&amp;O)</translation>
</message>
<message>
<location filename="../src/ui/runs/run_bar.cpp" />
<source>&amp;Stop</source>
<translation>توقف (&amp;S)</translation>
</message>
<message>
<location filename="../src/ui/runs/run_bar.cpp" />
<source>Progress of the run</source>
<translation>پیشرفت اجرا</translation>
</message>
<message>
<location filename="../src/ui/runs/run_bar.cpp" />
<source>Schedule the scenario</source>
<translation>زمان‌بندی سناریو</translation>
</message>
<message>
<location filename="../src/ui/runs/run_bar.cpp" />
<source>Pause or continue the search</source>
<translation>مکث یا ادامهٔ جست‌وجو</translation>
</message>
<message>
<location filename="../src/ui/runs/run_bar.cpp" />
<source>Take one step of the search</source>
<translation>پیش بردن جست‌وجو به اندازهٔ یک گام</translation>
</message>
<message>
<location filename="../src/ui/runs/run_bar.cpp" />
<source>Stop, and keep the best plan so far</source>
<translation>توقف و نگه داشتن بهترین طرح تاکنون</translation>
</message>
<message>
<location filename="../src/ui/runs/run_bar.cpp" />
<source>Pace</source>
<translation>سرعت نمایش</translation>
</message>
<message>
<location filename="../src/ui/runs/run_bar.cpp" />
<source>The speed at which searches and playback are shown. It never changes a result.</source>
<translation>سرعت نمایش جست‌وجو و پخش. هرگز نتیجه را تغییر نمی‌دهد.</translation>
</message>
<message>
<location filename="../src/ui/runs/run_bar.cpp" />
<source>Checking the scenario…</source>
<translation>در حال بررسی سناریو…</translation>
</message>
<message>
<location filename="../src/ui/runs/run_bar.cpp" />
<source>A run needs VMs and tasks. Open an example or a file, or draw them.</source>
<translation>اجرا به ماشین مجازی و وظیفه نیاز دارد. مثال یا پرونده‌ای باز کنید، یا آن‌ها را رسم کنید.</translation>
</message>
<message>
<location filename="../src/ui/runs/run_bar.cpp" />
<source>Replicating…</source>
<translation>در حال تکرار شبیه‌سازی…</translation>
</message>
<message>
<location filename="../src/ui/runs/run_bar.cpp" />
<source>Planning…</source>
<translation>در حال طرح‌ریزی…</translation>
</message>
<message>
<location filename="../src/ui/runs/run_bar.cpp" />
<source>Paused. Evaluations: %1</source>
<translation>در حالت مکث. ارزیابی‌ها: %1</translation>
</message>
<message>
<location filename="../src/ui/runs/run_bar.cpp" />
<source>Searching… Evaluations: %1</source>
<translation>در حال جست‌وجو… ارزیابی‌ها: %1</translation>
</message>
<message>
<location filename="../src/ui/runs/run_bar.cpp" />
<source>Simulating…</source>
<translation>در حال شبیه‌سازی…</translation>
</message>
<message>
<location filename="../src/ui/runs/run_setup.cpp" />
<source>default</source>
<translation>پیش‌فرض</translation>
</message>
<message>
<location filename="../src/ui/runs/run_setup.cpp" />
<source>The maximum number of plans that the search may evaluate. If this is empty, the search runs until the time limit. Without a time limit, the algorithm chooses the number.</source>
<translation>بیشترین تعداد طرحی که جست‌وجو می‌تواند ارزیابی کند. اگر خالی بماند، حد زمانی و در نبود آن خود الگوریتم تعیین‌کننده است.</translation>
</message>
<message>
<location filename="../src/ui/runs/run_setup.cpp" />
<source>The maximum time for the search or the script. Pauses and a slow pace are not counted.</source>
<translation>بیشترین زمان مجاز جست‌وجو یا اسکریپت. مکث‌ها و سرعت آهسته به حساب نمی‌آیند.</translation>
</message>
<message>
<location filename="../src/ui/runs/run_setup.cpp" />
<source>The algorithm plans once. The plan is then simulated this many times, with different random values.</source>
<translation>الگوریتم یک بار طرح می‌ریزد و طرحش با این تعداد نمونه از عدم قطعیت روبه‌رو می‌شود.</translation>
</message>
<message>
<location filename="../src/ui/runs/run_setup.cpp" />
<source>Larger is better, so this term is subtracted from those for which smaller is better.</source>
<translation>بزرگ‌تر بهتر است، پس این جمله از جمله‌هایی که کوچک‌ترشان بهتر است کم می‌شود.</translation>
</message>
<message>
<location filename="../src/ui/runs/run_setup.cpp" />
<source>%1 (maximise)</source>
<translation>‏%1 (بیشینه‌سازی)</translation>
</message>
<message>
<location filename="../src/ui/runs/run_setup.cpp" />
<source>Weights of the objective</source>
<translation>وزن‌های تابع هدف</translation>
</message>
<message>
<location filename="../src/ui/runs/run_setup.cpp" />
<source>Search effort</source>
<translation>میزان تلاش جست‌وجو</translation>
</message>
<message>
<location filename="../src/ui/runs/run_setup.cpp" />
<source>Edit…</source>
<translation>ویرایش…</translation>
</message>
<message>
<location filename="../src/ui/runs/run_setup.cpp" />
<source>What the search optimises</source>
<translation>آنچه جست‌وجو بهینه می‌کند</translation>
</message>
<message>
<location filename="../src/ui/runs/run_setup.cpp" />
<source>The value by which the result is judged. Only a search tries to optimise it.</source>
<translation>مقداری که نتیجه با آن سنجیده می‌شود. فقط جست‌وجو می‌کوشد آن را بهینه کند.</translation>
</message>
<message>
<location filename="../src/ui/runs/run_setup.cpp" />
<source>%1 cannot be used for this scenario: %2.</source>
<translation>الگوریتم %1 نمی‌تواند این سناریو را بپذیرد: %2.</translation>
</message>
<message>
<location filename="../src/ui/runs/run_setup.cpp" />
<source>This scenario has no prices. Add prices, or choose another objective.</source>
<translation>این سناریو قیمتی ندارد. قیمت بیفزایید یا تابع هدف دیگری انتخاب کنید.</translation>
</message>
<message>
<location filename="../src/ui/runs/run_setup.cpp" />
<source>No host has its power set. Add the watts, or choose another objective.</source>
<translation>توان هیچ میزبانی تعیین نشده است. مقدار وات را بیفزایید یا تابع هدف دیگری انتخاب کنید.</translation>
</message>
<message>
<location filename="../src/ui/runs/run_setup.cpp" />
<source>The weighted sum needs a weight above 0.</source>
<translation>مجموع وزن‌دار دست‌کم یک وزن بزرگ‌تر از صفر لازم دارد.</translation>
</message>
<message>
<location filename="../src/ui/runs/run_setup.cpp" />
<source>%1 needs a deadline or a deadline factor. Without one, the schedule may be very long.</source>
<translation>الگوریتم %1 برای یک مهلت طرح می‌ریزد. مهلت یا ضریب مهلت را بدهید؛ وگرنه زمان‌بندی می‌تواند هر طولی داشته باشد.</translation>
</message>
<message>
<location filename="../src/ui/runs/run_setup.cpp" />
<source>The run cannot start</source>
<translation>شروع اجرا ممکن نیست</translation>
</message>
<message>
<location filename="../src/ui/runs/run_setup.cpp" />
<source>This file is homework, and your lecturer wants you to work out the answers yourself. You can run algorithms on any other scenario.</source>
<translation>این پرونده تکلیف است و استادتان می‌خواهد پاسخ‌ها را خودتان به دست آورید. می‌توانید الگوریتم‌ها را روی هر سناریوی دیگری اجرا کنید.</translation>
</message>
<message>
<location filename="../src/ui/runs/run_text.cpp" />
<source>Optimal: no policy that serves all demand is better</source>
<translation>بهینه: هیچ سیاستی که همهٔ تقاضا را برآورده کند بهتر نیست</translation>
</message>
<message>
<location filename="../src/ui/runs/run_text.cpp" />
<source>No bound above 0 is known</source>
<translation>کرانی بزرگ‌تر از صفر معلوم نیست</translation>
</message>
<message>
<location filename="../src/ui/runs/run_text.cpp" />
<source>Serving all demand needs at least %1</source>
<translation>برآوردن همهٔ تقاضا دست‌کم %1 لازم دارد</translation>
</message>
<message>
<location filename="../src/ui/runs/run_text.cpp" />
<source>Serves all demand, %1 above the lower bound of %2</source>
<translation>همهٔ تقاضا را برآورده می‌کند، %1 بالاتر از کران پایین %2</translation>
</message>
<message>
<location filename="../src/ui/runs/run_text.cpp" />
<source>Optimal: no schedule is better</source>
<translation>بهینه: هیچ زمان‌بندی‌ای بهتر نیست</translation>
</message>
<message>
<location filename="../src/ui/runs/run_text.cpp" />
<source>Larger is better; this value is not proven to be optimal</source>
<translation>بزرگ‌تر بهتر است؛ بهینه بودن این مقدار اثبات نشده است</translation>
</message>
<message>
<location filename="../src/ui/runs/run_text.cpp" />
<source>No schedule can be better than %1</source>
<translation>هیچ زمان‌بندی‌ای کمتر از %1 نیست</translation>
</message>
<message>
<location filename="../src/ui/runs/run_text.cpp" />
<source>At most %1 above the best possible (this search proved a bound of %2)</source>
<translation>حداکثر %1 بالاتر از بهترین مقدار ممکن (این جست‌وجو کران %2 را ثابت کرد)</translation>
</message>
<message>
<location filename="../src/ui/runs/run_text.cpp" />
<source>At most %1 above the best possible (lower bound %2)</source>
<translation>حداکثر %1 بالاتر از بهترین مقدار ممکن (کران پایین %2)</translation>
</message>
<message>
<location filename="../src/ui/runs/run_text.cpp" />
<source>Bound that this search proved</source>
<translation>کرانی که این جست‌وجو ثابت کرد</translation>
</message>
<message numerus="yes">
<location filename="../src/ui/runs/run_text.cpp" />
<source>%n {VM|VMs}</source>
<translation>
<numerusform>%n ماشین مجازی</numerusform>
</translation>
</message>
<message numerus="yes">
<location filename="../src/ui/runs/run_text.cpp" />
<source>%n {VM type|VM types}</source>
<translation>
<numerusform>%n نوع ماشین مجازی</numerusform>
</translation>
</message>
<message>
<location filename="../src/ui/runs/run_text.cpp" />
<source>Hosts: %1</source>
<translation>میزبان‌ها: %1</translation>
</message>
<message numerus="yes">
<location filename="../src/ui/runs/run_text.cpp" />
<source>%n {workflow|workflows}</source>
<translation>
<numerusform>%n گردش کار</numerusform>
</translation>
</message>
<message>
<location filename="../src/ui/runs/run_text.cpp" />
<source>misses the deadline and the budget</source>
<translation>از مهلت و بودجه می‌گذرد</translation>
</message>
<message>
<location filename="../src/ui/runs/run_text.cpp" />
<source>over the budget</source>
<translation>از بودجه می‌گذرد</translation>
</message>
<message>
<location filename="../src/ui/runs/run_text.cpp" />
<source>misses the deadline</source>
<translation>از مهلت می‌گذرد</translation>
</message>
<message>
<location filename="../src/ui/runs/run_text.cpp" />
<source>Misses the deadline of %1 by %2</source>
<translation>از مهلت %1 به اندازهٔ %2 می‌گذرد</translation>
</message>
<message>
<location filename="../src/ui/runs/run_text.cpp" />
<source>Over the budget of %1 by %2</source>
<translation>از بودجهٔ %1 به اندازهٔ %2 می‌گذرد</translation>
</message>
<message numerus="yes">
<location filename="../src/ui/runs/run_text.cpp" />
<source>%n {task is|tasks are} late</source>
<translation>
<numerusform>%n وظیفه دیر کرده است</numerusform>
</translation>
</message>
<message numerus="yes">
<location filename="../src/ui/runs/run_text.cpp" />
<source>%n {workflow is|workflows are} late</source>
<translation>
<numerusform>%n گردش کار دیر کرده است</numerusform>
</translation>
</message>
<message>
<location filename="../src/ui/runs/run_text.cpp" />
<source>Tasks wait %1 on average</source>
<translation>وظیفه‌ها به‌طور میانگین %1 منتظر می‌مانند</translation>
</message>
<message>
<location filename="../src/ui/runs/run_text.cpp" />
<source>The makespan depends mostly on the last arrivals</source>
<translation>آخرین ورودها زمان اتمام کل را تعیین می‌کنند</translation>
</message>
<message>
<location filename="../src/ui/schedule/cost_curve_chart.cpp" />
<source>A deadline that is %1 sooner is missed.</source>
<translation>مهلتی که %1 زودتر است رعایت نمی‌شود.</translation>
</message>
<message>
<location filename="../src/ui/schedule/cost_curve_chart.cpp" />
<source>Finishing %1 sooner costs no more.</source>
<translation>‏%1 زودتر هزینهٔ بیشتری ندارد.</translation>
</message>
<message>
<location filename="../src/ui/schedule/cost_curve_chart.cpp" />
<source>Finishing %1 sooner costs %2 more.</source>
<translation>‏%1 زودتر، %2 بیشتر هزینه دارد.</translation>
</message>
<message>
<location filename="../src/ui/schedule/cost_curve_chart.cpp" />
<source>The deadline of %1 is missed: the schedule takes %2.</source>
<translation>مهلت %1 رعایت نمی‌شود: زمان‌بندی %2 طول می‌کشد.</translation>
</message>
<message>
<location filename="../src/ui/schedule/cost_curve_chart.cpp" />
<source>A deadline of %1 costs %2.</source>
<translation>هزینهٔ مهلت %1 برابر %2 است.</translation>
</message>
<message>
<location filename="../src/ui/schedule/cost_curve_chart.cpp" />
<source>Cost against deadline</source>
<translation>هزینه برحسب مهلت</translation>
</message>
<message>
<location filename="../src/ui/schedule/cost_curve_chart.cpp" />
<source>What does finishing sooner cost?</source>
<translation>زودتر تمام کردن چقدر هزینه دارد؟</translation>
</message>
<message>
<location filename="../src/ui/schedule/cost_curve_chart.cpp" />
<source>Deadline missed</source>
<translation>مهلت رعایت نشده</translation>
</message>
<message>
<location filename="../src/ui/schedule/cost_curve_chart.cpp" />
<source>Deadline (%1)</source>
<translation>مهلت (%1)</translation>
</message>
<message>
<location filename="../src/ui/schedule/cost_curve_chart.cpp" />
<source>Deadline (s)</source>
<translation>مهلت (ثانیه)</translation>
</message>
<message>
<location filename="../src/ui/schedule/cost_curve_panel.cpp" />
<source>Earliest</source>
<comment>deadline</comment>
<translation>زودترین مهلت</translation>
</message>
<message>
<location filename="../src/ui/schedule/cost_curve_panel.cpp" />
<source>The first deadline.</source>
<translation>نخستین مهلت.</translation>
</message>
<message>
<location filename="../src/ui/schedule/cost_curve_panel.cpp" />
<source>Latest</source>
<comment>deadline</comment>
<translation>دیرترین مهلت</translation>
</message>
<message>
<location filename="../src/ui/schedule/cost_curve_panel.cpp" />
<source>The last deadline.</source>
<translation>آخرین مهلت.</translation>
</message>
<message>
<location filename="../src/ui/schedule/cost_curve_panel.cpp" />
<source>Run the chosen algorithm for about 12 different deadlines, and minimise the cost for each. The objective, the deadline and the budget of the run settings are not used.</source>
<translation>الگوریتم انتخاب‌شده را برای کمترین هزینه با هر یک از حدود دوازده مهلت اجرا می‌کند. تابع هدف، مهلت و بودجهٔ تنظیمات اجرا به کار نمی‌روند.</translation>
</message>
<message>
<location filename="../src/ui/schedule/cost_curve_panel.cpp" />
<source>This needs a scenario with prices.</source>
<translation>این به سناریویی دارای قیمت نیاز دارد.</translation>
</message>
<message>
<location filename="../src/ui/schedule/cost_curve_panel.cpp" />
<source>Draw the curve</source>
<translation>رسم منحنی</translation>
</message>
<message>
<location filename="../src/ui/schedule/cost_curve_panel.cpp" />
<source>Click a point to see its schedule.</source>
<translation>روی یک نقطه کلیک کنید تا زمان‌بندی‌اش را ببینید.</translation>
</message>
<message>
<location filename="../src/ui/schedule/cost_curve_panel.cpp" />
<source>Runs %1 for about 12 different deadlines.</source>
<translation>الگوریتم %1 را با حدود دوازده مهلت اجرا می‌کند.</translation>
</message>
<message>
<location filename="../src/ui/schedule/cost_curve_panel.cpp" />
<source>Every deadline gave the same schedule. Try an algorithm that plans for a deadline, such as ProLiS or a search.</source>
<translation>همهٔ مهلت‌ها یک زمان‌بندی دادند. الگوریتمی را بیازمایید که برای مهلت طرح می‌ریزد، مانند ProLiS یا یک جست‌وجو.</translation>
</message>
<message>
<location filename="../src/ui/schedule/execution_table.cpp" />
<source>Arrival (s)</source>
<translation>ورود (ثانیه)</translation>
</message>
<message>
<location filename="../src/ui/schedule/execution_table.cpp" />
<source>Wait (s)</source>
<translation>انتظار (ثانیه)</translation>
</message>
<message>
<location filename="../src/ui/schedule/failure_menu.cpp" />
<source>Make %1 fail at %2</source>
<translation>از کار انداختن %1 در %2</translation>
</message>
<message>
<location filename="../src/ui/schedule/failure_menu.cpp" />
<source>Make %1 fail now, at %2</source>
<translation>از کار انداختن %1 اکنون، در %2</translation>
</message>
<message>
<location filename="../src/ui/schedule/failure_menu.cpp" />
<source>it does not come back</source>
<translation>برنمی‌گردد</translation>
</message>
<message>
<location filename="../src/ui/schedule/failure_menu.cpp" />
<source>down for %1</source>
<translation>ازکارافتاده به مدت %1</translation>
</message>
<message>
<location filename="../src/ui/schedule/failure_menu.cpp" />
<source>the scenario has changed, so run it again first</source>
<translation>سناریو تغییر کرده، پس نخست دوباره اجرایش کنید</translation>
</message>
<message>
<location filename="../src/ui/schedule/failure_menu.cpp" />
<source>first show the first schedule of the run</source>
<translation>برای این کار نخستین زمان‌بندی اجرا را نمایش دهید</translation>
</message>
<message>
<location filename="../src/ui/schedule/failure_menu.cpp" />
<source>the run has ended by then</source>
<translation>اجرا تا آن زمان تمام شده است</translation>
</message>
<message>
<location filename="../src/ui/schedule/failure_menu.cpp" />
<source>it is down already</source>
<translation>از قبل از کار افتاده است</translation>
</message>
<message>
<location filename="../src/ui/schedule/failure_menu.cpp" />
<source>it is not leased then</source>
<translation>در آن زمان در اجاره نیست</translation>
</message>
<message>
<location filename="../src/ui/schedule/failure_menu.cpp" />
<source>add outage of %1</source>
<translation>از کار انداختن %1</translation>
</message>
<message>
<location filename="../src/ui/schedule/gantt_panel.cpp" />
<source>The plan cannot be shown</source>
<translation>نمایش طرح ممکن نیست</translation>
</message>
<message>
<location filename="../src/ui/schedule/gantt_panel.cpp" />
<source>Schedule shown</source>
<translation>زمان‌بندی در حال نمایش</translation>
</message>
<message>
<location filename="../src/ui/schedule/gantt_panel.cpp" />
<source>This run gave several schedules.</source>
<translation>این اجرا چند زمان‌بندی داده است.</translation>
</message>
<message>
<location filename="../src/ui/schedule/gantt_panel.cpp" />
<source>Colours</source>
<translation>رنگ‌ها</translation>
</message>
<message>
<location filename="../src/ui/schedule/gantt_panel.cpp" />
<source>Colour by VM</source>
<translation>رنگ برحسب ماشین</translation>
</message>
<message>
<location filename="../src/ui/schedule/gantt_panel.cpp" />
<source>Colour by task</source>
<translation>رنگ برحسب وظیفه</translation>
</message>
<message>
<location filename="../src/ui/schedule/gantt_panel.cpp" />
<source>Colour by type</source>
<translation>رنگ برحسب نوع</translation>
</message>
<message>
<location filename="../src/ui/schedule/gantt_panel.cpp" />
<source>Colour by user</source>
<translation>رنگ برحسب کاربر</translation>
</message>
<message>
<location filename="../src/ui/schedule/gantt_panel.cpp" />
<source>Colour by workflow</source>
<translation>رنگ برحسب گردش کار</translation>
</message>
<message>
<location filename="../src/ui/schedule/gantt_panel.cpp" />
<source>Show transfers</source>
<translation>نمایش انتقال‌ها</translation>
</message>
<message>
<location filename="../src/ui/schedule/gantt_panel.cpp" />
<source>Shows under each VM the planned schedule: with the stated times, and without failures or checkpoints.</source>
<translation>زیر هر ردیف نشان می‌دهد با زمان‌های اعلام‌شده و بدون خرابی و وارسی چه رخ می‌داد.</translation>
</message>
<message>
<location filename="../src/ui/schedule/gantt_panel.cpp" />
<source>For that, this run's script or command runs again.</source>
<translation>برای این کار، اسکریپت یا فرمان این اجرا دوباره اجرا می‌شود.</translation>
</message>
<message>
<location filename="../src/ui/schedule/lease_table.cpp" />
<source>Leases</source>
<translation>اجاره‌ها</translation>
</message>
<message>
<location filename="../src/ui/schedule/lease_table.cpp" />
<source>Leased at (s)</source>
<translation>زمان اجاره (ثانیه)</translation>
</message>
<message>
<location filename="../src/ui/schedule/lease_table.cpp" />
<source>Released at (s)</source>
<translation>زمان آزادسازی (ثانیه)</translation>
</message>
<message>
<location filename="../src/ui/schedule/lease_table.cpp" />
<source>Time paid for (s)</source>
<translation>زمان پرداخت‌شده (ثانیه)</translation>
</message>
<message numerus="yes">
<location filename="../src/ui/schedule/lease_table.cpp" />
<source>{The lease costs|The %n leases together cost} %1.</source>
<translation>
<numerusform>هزینهٔ %n اجاره روی هم %1 است.</numerusform>
</translation>
</message>
<message>
<location filename="../src/ui/schedule/metrics_panel.cpp" />
<source>%1 ± %2</source>
<translation>%1 ± %2</translation>
</message>
<message>
<location filename="../src/ui/schedule/metrics_panel.cpp" />
<source>Metrics</source>
<translation>معیارها</translation>
</message>
<message>
<location filename="../src/ui/schedule/metrics_panel.cpp" />
<source>P95</source>
<translation>P95</translation>
</message>
<message>
<location filename="../src/ui/schedule/metrics_panel.cpp" />
<source>The 95th percentile: 95% of the replications are at or below it</source>
<translation>صدک ۹۵: مقدار ۹۵٪ از تکرارها برابر یا کمتر از آن است</translation>
</message>
<message>
<location filename="../src/ui/schedule/metrics_panel.cpp" />
<source>&amp;Copy all</source>
<translation>کپی همه (&amp;C)</translation>
</message>
<message>
<location filename="../src/ui/schedule/metrics_panel.cpp" />
<source>The mean of the replications, with its 95% confidence interval</source>
<translation>میانگین تکرارها، با بازهٔ اطمینان ۹۵٪ آن</translation>
</message>
<message>
<location filename="../src/ui/schedule/metrics_panel.cpp" />
<source>95% confidence interval of the mean: %1 to %2
Standard deviation: %3
In the schedule above: %4</source>
<translation>بازهٔ اطمینان ۹۵٪ میانگین: %1 تا %2
انحراف معیار: %3
در زمان‌بندی بالا: %4</translation>
</message>
<message>
<location filename="../src/ui/schedule/metrics_panel.cpp" />
<source>met in %1</source>
<translation>رعایت در %1</translation>
</message>
<message>
<location filename="../src/ui/schedule/metrics_panel.cpp" />
<source>%1, met</source>
<translation>%1، رعایت شد</translation>
</message>
<message>
<location filename="../src/ui/schedule/metrics_panel.cpp" />
<source>%1, missed</source>
<translation>%1، رعایت نشد</translation>
</message>
<message>
<location filename="../src/ui/schedule/replications_panel.cpp" />
<source>Export the statistics…</source>
<translation>صدور آمار…</translation>
</message>
<message>
<location filename="../src/ui/schedule/replications_panel.cpp" />
<source>What the histogram shows</source>
<translation>آنچه هیستوگرام نشان می‌دهد</translation>
</message>
<message>
<location filename="../src/ui/schedule/replications_panel.cpp" />
<source>Every metric's mean, interval and 95th percentile, as CSV, LaTeX or Markdown</source>
<translation>میانگین، بازه و صدک ۹۵ هر معیار، به‌صورت CSV، LaTeX یا Markdown</translation>
</message>
<message numerus="yes">
<location filename="../src/ui/schedule/replications_panel.cpp" />
<source>%1 of %n {replication|replications}</source>
<translation>
<numerusform>%1 از %n تکرار</numerusform>
</translation>
</message>
<message numerus="yes">
<location filename="../src/ui/schedule/replications_panel.cpp" />
<source>%n {replication|replications}</source>
<translation>
<numerusform>%n تکرار</numerusform>
</translation>
</message>
<message>
<location filename="../src/ui/schedule/result_header.cpp" />
<source>The scenario has changed since this run. Press Run for a result that matches it.</source>
<translation>سناریو پس از این اجرا تغییر کرده است. برای گرفتن نتیجهٔ مطابق با آن، «اجرا» را بزنید.</translation>
</message>
<message>
<location filename="../src/ui/schedule/result_header.cpp" />
<source>No schedule can be better than the lower bound. The optimum lies between the bound and this result, so the result may be closer to the optimum than the gap suggests.</source>
<translation>هیچ زمان‌بندی‌ای نمی‌تواند کمتر از کران پایین باشد. مقدار بهینه میان کران و این نتیجه است، پس فاصلهٔ واقعی ممکن است کمتر باشد.</translation>
</message>
<message>
<location filename="../src/ui/schedule/result_header.cpp" />
<source>No policy that serves all demand can be below the lower bound. A policy that overloads hosts leaves some demand unserved, so it may be below the bound.</source>
<translation>هیچ سیاستی که همهٔ تقاضا را برآورده کند نمی‌تواند زیر کران پایین باشد. سیاستی که به میزبان‌ها اضافه‌بار می‌دهد بخشی از تقاضا را برآورده نمی‌کند، پس ممکن است زیر کران باشد.</translation>
</message>
<message>
<location filename="../src/ui/schedule/result_header.cpp" />
<source>Best plan so far</source>
<translation>بهترین طرح تاکنون</translation>
</message>
<message>
<location filename="../src/ui/schedule/result_header.cpp" />
<source>The first of %1 replications</source>
<translation>نخستین تکرار از %1 تکرار</translation>
</message>
<message>
<location filename="../src/ui/schedule/result_header.cpp" />
<source>One random sample, with seed %1</source>
<translation>یک نمونه، با بذر %1</translation>
</message>
<message>
<location filename="../src/ui/schedule/result_header.cpp" />
<source>Took %1</source>
<translation>‏%1 طول کشید</translation>
</message>
<message>
<location filename="../src/ui/schedule/result_tabs.cpp" />
<source>Why</source>
<translation>چرا</translation>
</message>
<message>
<location filename="../src/ui/schedule/result_tabs.cpp" />
<source>%1 does not search, so there is no convergence to plot.</source>
<translation>روش %1 جست‌وجو نمی‌کند، پس همگرایی‌ای برای رسم ندارد.</translation>
</message>
<message>
<location filename="../src/ui/schedule/running.cpp" />
<source>History</source>
<translation>تاریخچه</translation>
</message>
<message>
<location filename="../src/ui/schedule/running.cpp" />
<source>Cloudloom was closed unexpectedly during these runs, so they are lost. The rest of the history is not damaged.

%1</source>
<translation>برنامهٔ Cloudloom در میانهٔ این اجراها بسته شد و آن‌ها از دست رفتند. تاریخچه سالم است.

%1</translation>
</message>
<message>
<location filename="../src/ui/schedule/why_panel.cpp" />
<source>&amp;Highlight the chain that sets the makespan</source>
<translation>برجسته‌سازی زنجیرهٔ تعیین‌کنندهٔ زمان اتمام کل (&amp;H)</translation>
</message>
<message>
<location filename="../src/ui/schedule/why_panel.cpp" />
<source>The chain that sets the makespan</source>
<translation>زنجیرهٔ تعیین‌کنندهٔ زمان اتمام کل</translation>
</message>
<message>
<location filename="../src/ui/schedule/why_panel.cpp" />
<source>Waited for</source>
<translation>در انتظارِ</translation>
</message>
<message>
<location filename="../src/ui/schedule/why_panel.cpp" />
<source>Click a task in the finished schedule to see why it started when it did, and why it ran on that VM.</source>
<translation>در زمان‌بندی کامل‌شده روی وظیفه‌ای کلیک کنید تا ببینید چرا در آن زمان آغاز شد و چرا روی آن ماشین اجرا شد.</translation>
</message>
<message>
<location filename="../src/ui/schedule/why_panel.cpp" />
<source>Why this VM? %1</source>
<translation>چرا این ماشین مجازی؟ %1</translation>
</message>
<message>
<location filename="../src/ui/scripts/consent.cpp" />
<source>Start a program?</source>
<translation>برنامه اجرا شود؟</translation>
</message>
<message>
<location filename="../src/ui/scripts/consent.cpp" />
<source>This command runs with all your rights on this computer. Start it only if you wrote it, or trust whoever did.</source>
<translation>این فرمان با همهٔ دسترسی‌های شما در این رایانه اجرا می‌شود. تنها اگر خودتان آن را نوشته‌اید یا به نویسنده‌اش اعتماد دارید، اجرایش کنید.</translation>
</message>
<message>
<location filename="../src/ui/scripts/consent.cpp" />
<source>It is given the script %1:</source>
<translation>اسکریپت %1 به آن داده می‌شود:</translation>
</message>
<message>
<location filename="../src/ui/scripts/consent.cpp" />
<source>&amp;Start it</source>
<translation>اجرا شود (&amp;S)</translation>
</message>
<message>
<location filename="../src/ui/scripts/script_chooser.cpp" />
<source>None is open</source>
<translation>اسکریپتی باز نیست</translation>
</message>
<message>
<location filename="../src/ui/scripts/script_page.cpp" />
<source>Show the schedule</source>
<translation>نمایش زمان‌بندی</translation>
</message>
<message>
<location filename="../src/ui/scripts/script_page.cpp" />
<source>Save</source>
<translation>ذخیره</translation>
</message>
<message>
<location filename="../src/ui/scripts/script_page.cpp" />
<source>Save as…</source>
<translation>ذخیره با نام…</translation>
</message>
<message>
<location filename="../src/ui/scripts/script_page.cpp" />
<source>Close</source>
<translation>بستن</translation>
</message>
<message>
<location filename="../src/ui/scripts/script_page.cpp" />
<source>Output</source>
<comment>what a script prints</comment>
<translation>خروجی چاپی</translation>
</message>
<message>
<location filename="../src/ui/scripts/script_page.cpp" />
<source>What the script prints appears here.</source>
<translation>آنچه اسکریپت چاپ کند اینجا نمایش داده می‌شود.</translation>
</message>
<message>
<location filename="../src/ui/scripts/script_page.cpp" />
<source>From a stored run</source>
<translation>از اجرای ذخیره‌شده</translation>
</message>
<message>
<location filename="../src/ui/scripts/script_page.cpp" />
<source>Running…</source>
<translation>در حال اجرا…</translation>
</message>
<message>
<location filename="../src/ui/scripts/script_page.cpp" />
<source>Press Run to try it on the open scenario.</source>
<translation>برای آزمودن آن روی سناریوی باز، «اجرا» را بزنید.</translation>
</message>
<message>
<location filename="../src/ui/scripts/script_page.cpp" />
<source>Open a script</source>
<translation>باز کردن اسکریپت</translation>
</message>
<message>
<location filename="../src/ui/scripts/script_page.cpp" />
<source>Scripts (*.lua *.py);;All files (*)</source>
<translation>اسکریپت‌ها (*.lua *.py);;همهٔ پرونده‌ها (*)</translation>
</message>
<message>
<location filename="../src/ui/scripts/script_page.cpp" />
<source>The script cannot be opened</source>
<translation>باز کردن اسکریپت ممکن نیست</translation>
</message>
<message>
<location filename="../src/ui/scripts/script_page.cpp" />
<source>Save the script</source>
<translation>ذخیرهٔ اسکریپت</translation>
</message>
<message>
<location filename="../src/ui/scripts/script_page.cpp" />
<source>The script was not saved</source>
<translation>اسکریپت ذخیره نشد</translation>
</message>
<message>
<location filename="../src/ui/scripts/script_templates.cpp" />
<source>List rule</source>
<translation>قاعدهٔ فهرستی</translation>
</message>
<message>
<location filename="../src/ui/scripts/script_templates.cpp" />
<source>Places the tasks one by one, before the simulation starts.</source>
<translation>وظیفه‌ها را پیش از آغاز زمان، یکی‌یکی جای می‌دهد.</translation>
</message>
<message>
<location filename="../src/ui/scripts/script_templates.cpp" />
<source>Starts tasks as they become ready.</source>
<translation>وظیفه‌ها را هنگام آماده شدن شروع می‌کند.</translation>
</message>
<message>
<location filename="../src/ui/scripts/script_templates.cpp" />
<source>Grey wolf optimiser</source>
<translation>بهینه‌ساز گرگ خاکستری</translation>
</message>
<message>
<location filename="../src/ui/scripts/script_templates.cpp" />
<source>Searches for a good plan by evaluating many plans.</source>
<translation>با ارزیابی طرح‌های بسیار جست‌وجو می‌کند.</translation>
</message>
<message>
<location filename="../src/ui/scripts/script_templates.cpp" />
<source>Policy for services</source>
<translation>سیاست برای سرویس‌ها</translation>
</message>
<message>
<location filename="../src/ui/scripts/script_templates.cpp" />
<source>Moves VMs between hosts as their loads change.</source>
<translation>ماشین‌های مجازی را با تغییر بارشان میان میزبان‌ها جابه‌جا می‌کند.</translation>
</message>
<message>
<location filename="../src/ui/scripts/script_templates.cpp" />
<source>%1 in %2</source>
<translation>‏%1 به زبان %2</translation>
</message>
<message>
<location filename="../src/ui/scripts/script_templates.cpp" />
<source>Try your own algorithm</source>
<translation>الگوریتم خودتان را بیازمایید</translation>
</message>
<message>
<location filename="../src/ui/scripts/script_templates.cpp" />
<source>Start from a template that works, change it, and press Run. It is simulated, checked and compared like any other method.</source>
<translation>از الگویی آماده به کار شروع کنید، آن را تغییر دهید و «اجرا» را بزنید. مانند هر روش دیگری شبیه‌سازی، بررسی و مقایسه می‌شود.</translation>
</message>
<message>
<location filename="../src/ui/shell/assembly.cpp" />
<source>Start</source>
<comment>the first page</comment>
<translation>آغاز</translation>
</message>
<message>
<location filename="../src/ui/shell/language_menu.cpp" />
<source>Lan&amp;guage</source>
<translation>زبان (&amp;G)</translation>
</message>
<message>
<location filename="../src/ui/shell/language_menu.cpp" />
<source>Same as the &amp;system</source>
<translation>مانند سیستم (&amp;S)</translation>
</message>
<message>
<location filename="../src/ui/shell/language_menu.cpp" />
<source>The translations were made by a language model</source>
<translation>همهٔ زبان‌ها جز انگلیسی را مدل ترجمه کرده است</translation>
</message>
<message>
<location filename="../src/ui/shell/language_menu.cpp" />
<source>Language of &amp;figures and tables</source>
<translation>زبان شکل‌ها و جدول‌ها (&amp;F)</translation>
</message>
<message>
<location filename="../src/ui/shell/language_menu.cpp" />
<source>Same as the &amp;window</source>
<translation>مانند پنجره (&amp;W)</translation>
</message>
<message>
<location filename="../src/ui/shell/layout_keeper.cpp" />
<source>&amp;Reset the layout</source>
<translation>بازنشانی چیدمان (&amp;R)</translation>
</message>
<message>
<location filename="../src/ui/shell/main_window.cpp" />
<source>Workspaces</source>
<translation>فضاهای کاری</translation>
</message>
<message>
<location filename="../src/ui/shell/main_window.cpp" />
<source>&amp;File</source>
<translation>پرونده (&amp;F)</translation>
</message>
<message>
<location filename="../src/ui/shell/main_window.cpp" />
<source>&amp;Edit</source>
<translation>ویرایش (&amp;E)</translation>
</message>
<message>
<location filename="../src/ui/shell/main_window.cpp" />
<source>&amp;View</source>
<translation>نما (&amp;V)</translation>
</message>
<message>
<location filename="../src/ui/shell/main_window.cpp" />
<source>&amp;Run</source>
<comment>the menu</comment>
<translation>اجرا (&amp;R)</translation>
</message>
<message>
<location filename="../src/ui/shell/main_window.cpp" />
<source>&amp;Help</source>
<translation>راهنما (&amp;H)</translation>
</message>
<message>
<location filename="../src/ui/shell/main_window.cpp" />
<source>&amp;New scenario</source>
<translation>سناریوی جدید (&amp;N)</translation>
</message>
<message>
<location filename="../src/ui/shell/main_window.cpp" />
<source>&amp;Open…</source>
<translation>باز کردن (&amp;O)…</translation>
</message>
<message>
<location filename="../src/ui/shell/main_window.cpp" />
<source>Open &amp;recent</source>
<translation>پرونده‌های اخیر (&amp;R)</translation>
</message>
<message>
<location filename="../src/ui/shell/main_window.cpp" />
<source>&amp;Quit</source>
<translation>خروج (&amp;Q)</translation>
</message>
<message>
<location filename="../src/ui/shell/main_window.cpp" />
<source>&amp;Theme</source>
<translation>پوسته (&amp;T)</translation>
</message>
<message>
<location filename="../src/ui/shell/main_window.cpp" />
<source>&amp;Dark</source>
<translation>تیره (&amp;D)</translation>
</message>
<message>
<location filename="../src/ui/shell/main_window.cpp" />
<source>&amp;Light</source>
<translation>روشن (&amp;L)</translation>
</message>
<message>
<location filename="../src/ui/shell/main_window.cpp" />
<source>&amp;About Cloudloom</source>
<translation>دربارهٔ Cloudloom (&amp;A)</translation>
</message>
<message>
<location filename="../src/ui/shell/main_window.cpp" />
<source>About Cloudloom</source>
<translation>دربارهٔ Cloudloom</translation>
</message>
<message>
<location filename="../src/ui/shell/main_window.cpp" />
<source>&lt;h3&gt;Cloudloom %1&lt;/h3&gt;&lt;p&gt;A workbench for cloud scheduling.&lt;/p&gt;&lt;p&gt;It is free software under the GNU General Public License, version 3 or later, and comes with no warranty. It is built with Qt, QCustomPlot and SQLite.&lt;/p&gt;</source>
<translation>&lt;h3&gt;‏Cloudloom %1&lt;/h3&gt;&lt;p&gt;میز کاری برای زمان‌بندی ابری.&lt;/p&gt;&lt;p&gt;این نرم‌افزار آزاد است، تحت پروانهٔ عمومی همگانی گنو (GNU GPL) نسخهٔ ۳ یا بالاتر عرضه می‌شود و هیچ ضمانتی ندارد. با Qt، QCustomPlot و SQLite ساخته شده است.&lt;/p&gt;</translation>
</message>
<message>
<location filename="../src/ui/shell/main_window.cpp" />
<source>%1[*] – Cloudloom</source>
<translation>%1[*] – Cloudloom</translation>
</message>
<message>
<location filename="../src/ui/shell/window_keeper.cpp" />
<source>The language changes as soon as the experiment or other work in progress has ended.</source>
<translation>زبان به‌محض پایان آزمایش یا کار در جریانِ دیگر عوض می‌شود.</translation>
</message>
<message>
<location filename="../src/ui/start/column_picker.cpp" />
<source>Column %1</source>
<translation>ستون %1</translation>
</message>
<message>
<location filename="../src/ui/start/column_picker.cpp" />
<source>What the column %1 holds</source>
<translation>محتوای ستون %1</translation>
</message>
<message>
<location filename="../src/ui/start/column_picker.cpp" />
<source>The unit of the column %1</source>
<translation>واحد ستون %1</translation>
</message>
<message>
<location filename="../src/ui/start/example_gallery.cpp" />
<source>Examples</source>
<translation>مثال‌ها</translation>
</message>
<message>
<location filename="../src/ui/start/file_opener.cpp" />
<source>Open a PlanetLa&amp;b folder…</source>
<translation>باز کردن پوشهٔ PlanetLab (&amp;B)…</translation>
</message>
<message>
<location filename="../src/ui/start/file_opener.cpp" />
<source>The file cannot be opened</source>
<translation>باز کردن پرونده ممکن نیست</translation>
</message>
<message>
<location filename="../src/ui/start/file_opener.cpp" />
<source>Archive</source>
<translation>بایگانی</translation>
</message>
<message>
<location filename="../src/ui/start/file_opener.cpp" />
<source>Open</source>
<translation>باز کردن</translation>
</message>
<message>
<location filename="../src/ui/start/file_opener.cpp" />
<source>Open a PlanetLab folder</source>
<translation>باز کردن پوشهٔ PlanetLab</translation>
</message>
<message>
<location filename="../src/ui/start/file_opener.cpp" />
<source>Reading %1…</source>
<translation>در حال خواندن %1…</translation>
</message>
<message numerus="yes">
<location filename="../src/ui/start/import_dialog.cpp" />
<source>%n {type|types}</source>
<translation>
<numerusform>%n نوع</numerusform>
</translation>
</message>
<message>
<location filename="../src/ui/start/import_dialog.cpp" />
<source>Import</source>
<translation>درون‌ریزی</translation>
</message>
<message>
<location filename="../src/ui/start/import_dialog.cpp" />
<source>Options</source>
<translation>گزینه‌ها</translation>
</message>
<message>
<location filename="../src/ui/start/import_dialog.cpp" />
<source>Choose a file</source>
<translation>یک فایل انتخاب کنید</translation>
</message>
<message>
<location filename="../src/ui/start/import_dialog.cpp" />
<source>What was skipped or changed</source>
<translation>آنچه کنار گذاشته شد یا تغییر کرد</translation>
</message>
<message>
<location filename="../src/ui/start/import_dialog.cpp" />
<source>Read as: %1</source>
<translation>خواندن به صورت: %1</translation>
</message>
<message>
<location filename="../src/ui/start/import_dialog.cpp" />
<source>The default for this file</source>
<translation>پیش‌فرض این پرونده</translation>
</message>
<message>
<location filename="../src/ui/start/import_dialog.cpp" />
<source>What the columns of a load table hold, such as: time=Date:dmy, vm=Name, load=CPU</source>
<translation>محتوای ستون‌های جدول بار، مانند: time=Date:dmy, vm=Name, load=CPU</translation>
</message>
<message>
<location filename="../src/ui/start/import_dialog.cpp" />
<source>The datacenters and VMs that the tasks run on.</source>
<translation>مراکز داده و ماشین‌های مجازی‌ای که وظیفه‌ها روی آن‌ها اجرا می‌شوند.</translation>
</message>
<message>
<location filename="../src/ui/start/import_dialog.cpp" />
<source>Some tasks are too large for every VM. Set Width to "Fold onto one core", or choose another platform.</source>
<translation>برخی وظیفه‌ها در هیچ ماشین مجازی جا نمی‌شوند. آن‌ها را به تک‌هسته تبدیل کنید، یا بستر دیگری برگزینید.</translation>
</message>
<message>
<location filename="../src/ui/start/import_dialog.cpp" />
<source>Nothing was skipped or changed.</source>
<translation>چیزی کنار گذاشته نشد و تغییر نکرد.</translation>
</message>
<message>
<location filename="../src/ui/start/import_dialog.cpp" />
<source>Unknown format</source>
<translation>قالب ناشناخته</translation>
</message>
<message>
<location filename="../src/ui/start/import_dialog.cpp" />
<source>First to last arrival</source>
<translation>گسترهٔ ورودها</translation>
</message>
<message>
<location filename="../src/ui/start/import_preview.cpp" />
<source>The archive holds %1 files. Choose one.</source>
<translation>بایگانی %1 فایل دارد. یکی را انتخاب کنید.</translation>
</message>
<message>
<location filename="../src/ui/start/start_page.cpp" />
<source>Recent files</source>
<translation>پرونده‌های اخیر</translation>
</message>
<message>
<location filename="../src/ui/start/start_page.cpp" />
<source>Lessons</source>
<translation>درس‌ها</translation>
</message>
<message>
<location filename="../src/ui/start/start_page.cpp" />
<source>Cloudloom</source>
<translation>Cloudloom</translation>
</message>
<message>
<location filename="../src/ui/start/start_page.cpp" />
<source>Schedule tasks on virtual machines, and see how close your schedule is to the optimum.</source>
<translation>وظیفه‌ها را روی ماشین‌های مجازی زمان‌بندی کنید و ببینید چقدر با بهترین جواب فاصله دارید.</translation>
</message>
<message>
<location filename="../src/ui/start/start_page.cpp" />
<source>Drop a file here</source>
<translation>پرونده را اینجا رها کنید</translation>
</message>
<message>
<location filename="../src/ui/start/start_page.cpp" />
<source>A log of jobs, a workflow, a table, a scenario, or an archive of one</source>
<translation>لاگ کارها، گردش کار، جدول، سناریو، یا بایگانی یکی از آن‌ها</translation>
</message>
<message>
<location filename="../src/ui/steps/decision_view.cpp" />
<source>Decision %1 of %2</source>
<translation>تصمیم %1 از %2</translation>
</message>
<message>
<location filename="../src/ui/steps/decision_view.cpp" />
<source>Decision %1 of the first %2</source>
<translation>تصمیم %1 از %2 تصمیم نخست</translation>
</message>
<message>
<location filename="../src/ui/steps/decision_view.cpp" />
<source>(This is the plan, with the stated times. Schedule shows what really happened.)</source>
<translation>(این طرح است، با زمان‌های اعلام‌شده. «زمان‌بندی» آنچه را واقعاً رخ داد نشان می‌دهد.)</translation>
</message>
<message>
<location filename="../src/ui/steps/population_charts.cpp" />
<source>Tasks, each in the colour of its VM</source>
<translation>وظیفه‌ها، هر یک به رنگ ماشین مجازی خود</translation>
</message>
<message>
<location filename="../src/ui/steps/population_charts.cpp" />
<source>The first tasks, each in the colour of its VM</source>
<translation>نخستین وظیفه‌ها، هر یک به رنگ ماشین مجازی خود</translation>
</message>
<message>
<location filename="../src/ui/steps/population_charts.cpp" />
<source>Plans in the population, best first</source>
<translation>عضوها، از بهترین به بدترین</translation>
</message>
<message>
<location filename="../src/ui/steps/population_charts.cpp" />
<source>%1 on %2, in a plan of value %3</source>
<translation>وظیفهٔ %1 روی %2، در طرحی با مقدار %3</translation>
</message>
<message>
<location filename="../src/ui/steps/population_charts.cpp" />
<source>Worst</source>
<translation>بدترین</translation>
</message>
<message>
<location filename="../src/ui/steps/population_charts.cpp" />
<source>Diversity over the generations</source>
<translation>تنوع در طول نسل‌ها</translation>
</message>
<message>
<location filename="../src/ui/steps/population_charts.cpp" />
<source>Values over the generations</source>
<translation>مقدارها در طول نسل‌ها</translation>
</message>
<message>
<location filename="../src/ui/steps/population_charts.cpp" />
<source>Generation</source>
<translation>نسل</translation>
</message>
<message>
<location filename="../src/ui/steps/population_charts.cpp" />
<source>Diversity (%)</source>
<translation>تنوع (٪)</translation>
</message>
<message>
<location filename="../src/ui/steps/population_view.cpp" />
<source>Generation %1 of %2</source>
<translation>نسل %1 از %2</translation>
</message>
<message>
<location filename="../src/ui/steps/population_view.cpp" />
<source>Diversity: on average, two plans put %1 of the tasks on different VMs. Best: %2. Mean: %3. Evaluations: %4.</source>
<translation>تنوع: دو عضو، %1 از وظیفه‌ها را روی ماشین‌های مجازی متفاوت می‌گذارند. بهترین: %2. میانگین: %3. ارزیابی‌ها: %4.</translation>
</message>
<message>
<location filename="../src/ui/steps/step_bar.cpp" />
<source>First</source>
<comment>go to the first step</comment>
<translation>نخستین</translation>
</message>
<message>
<location filename="../src/ui/steps/step_bar.cpp" />
<source>Last</source>
<comment>go to the last step</comment>
<translation>آخرین</translation>
</message>
<message>
<location filename="../src/ui/steps/step_bar.cpp" />
<source>Step</source>
<translation>گام</translation>
</message>
<message>
<location filename="../src/ui/steps/step_graph.cpp" />
<source>The workflow at this decision</source>
<translation>گردش کار در این تصمیم</translation>
</message>
<message>
<location filename="../src/ui/steps/steps_page.cpp" />
<source>Generations</source>
<translation>نسل‌ها</translation>
</message>
<message>
<location filename="../src/ui/steps/steps_page.cpp" />
<source>The final plan, task by task</source>
<translation>جواب، وظیفه‌به‌وظیفه</translation>
</message>
<message>
<location filename="../src/ui/steps/steps_page.cpp" />
<source>&amp;Show the steps</source>
<translation>نمایش گام‌ها (&amp;S)</translation>
</message>
<message>
<location filename="../src/ui/steps/steps_page.cpp" />
<source>To show the steps, the run is repeated.</source>
<translation>گام‌ها با تکرار اجرا به دست می‌آیند.</translation>
</message>
<message>
<location filename="../src/ui/steps/steps_page.cpp" />
<source>The steps will be here when the run has ended.</source>
<translation>گام‌ها پس از پایان اجرا اینجا نمایش داده می‌شوند.</translation>
</message>
<message>
<location filename="../src/ui/steps/steps_page.cpp" />
<source>The steps show how tasks are scheduled, but this scenario has services. To see what the policy did, play the run in the Schedule workspace.</source>
<translation>گام‌ها نشان می‌دهند وظیفه‌ها چگونه زمان‌بندی می‌شوند، اما این سناریو سرویس دارد. برای دیدن کار سیاست، اجرا را در فضای کاری «زمان‌بندی» پخش کنید.</translation>
</message>
<message>
<location filename="../src/ui/steps/steps_page.cpp" />
<source>Run an algorithm, then step through its decisions here.</source>
<translation>الگوریتمی را اجرا کنید، سپس تصمیم‌هایش را اینجا گام‌به‌گام ببینید.</translation>
</message>
<message>
<location filename="../src/ui/steps/steps_page.cpp" />
<source>To show the steps, this run's script or command has to run again.</source>
<translation>برای نمایش گام‌ها، اسکریپت یا فرمان این اجرا باید دوباره اجرا شود.</translation>
</message>
<message>
<location filename="../src/ui/steps/steps_page.cpp" />
<source>&amp;Cancel</source>
<translation>لغو (&amp;C)</translation>
</message>
<message>
<location filename="../src/ui/steps/steps_page.cpp" />
<source>Repeating the run to record its steps…</source>
<translation>در حال تکرار اجرا برای ثبت گام‌هایش…</translation>
</message>
<message>
<location filename="../src/ui/steps/steps_page.cpp" />
<source>The run could not be repeated. %1</source>
<translation>تکرار اجرا ممکن نشد. %1</translation>
</message>
<message>
<location filename="../src/ui/steps/steps_page.cpp" />
<source>The repeated run gave a different result, so its steps cannot be shown. Press Run to start a new run.</source>
<translation>تکرار اجرا نتیجهٔ دیگری می‌دهد، پس گام‌هایش گمراه‌کننده خواهد بود. آن را از نو اجرا کنید.</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>OK</source>
<translation>تأیید</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>&amp;OK</source>
<translation>تأیید (&amp;O)</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>&amp;Close</source>
<translation>بستن (&amp;C)</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>&amp;Yes</source>
<translation>بله (&amp;Y)</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>&amp;No</source>
<translation>خیر (&amp;N)</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>Discard</source>
<translation>دور انداختن</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>Close without Saving</source>
<translation>بستن بدون ذخیره</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>Show Details...</source>
<translation>نمایش جزئیات…</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>Hide Details...</source>
<translation>پنهان کردن جزئیات…</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>Undo %1</source>
<translation>واگرد %1</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>Redo %1</source>
<translation>ازنو: %1</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>Delete</source>
<translation>حذف</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>Select All</source>
<translation>انتخاب همه</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>&amp;Select All</source>
<translation>انتخاب همه (&amp;S)</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>&amp;Step up</source>
<translation>افزایش (&amp;S)</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>Step &amp;down</source>
<translation>کاهش (&amp;D)</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>Copy &amp;Link Location</source>
<translation>کپی نشانی پیوند (&amp;L)</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>Scroll Left</source>
<translation>پیمایش به چپ</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>Scroll Right</source>
<translation>پیمایش به راست</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>&amp;Open</source>
<translation>باز کردن (&amp;O)</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>Save As</source>
<translation>ذخیره با نام</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>&amp;Choose</source>
<translation>انتخاب (&amp;C)</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>Find Directory</source>
<translation>یافتن پوشه</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>Look in:</source>
<translation>جست‌وجو در:</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>File &amp;name:</source>
<translation>نام پرونده (&amp;N):</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>Directory:</source>
<translation>پوشه:</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>Files of type:</source>
<translation>نوع پرونده:</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>All Files (*)</source>
<translation>همهٔ پرونده‌ها (*)</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>Directories</source>
<translation>پوشه‌ها</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>Parent Directory</source>
<translation>پوشهٔ بالاتر</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>Create New Folder</source>
<translation>ساختن پوشهٔ جدید</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>New Folder</source>
<translation>پوشهٔ جدید</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>&amp;New Folder</source>
<translation>پوشهٔ جدید (&amp;N)</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>List View</source>
<translation>نمای فهرستی</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>Detail View</source>
<translation>نمای جزئیات</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>Show &amp;hidden files</source>
<translation>نمایش پرونده‌های پنهان (&amp;H)</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>&amp;Rename</source>
<translation>تغییر نام (&amp;R)</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>Computer</source>
<translation>رایانه</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>Type</source>
<translation>نوع</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>Date Modified</source>
<translation>تاریخ تغییر</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>Folder</source>
<translation>پوشه</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>%1 already exists.
Do you want to replace it?</source>
<translation>‏%1 از پیش وجود دارد.
می‌خواهید جایگزین شود؟</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>Are you sure you want to delete '%1'?</source>
<translation>آیا از حذف «%1» مطمئن هستید؟</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>%1
File not found.
Please verify the correct file name was given.</source>
<translation>%1
پرونده پیدا نشد.
لطفاً درستی نام پرونده را بررسی کنید.</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>%1
Directory not found.
Please verify the correct directory name was given.</source>
<translation>%1
پوشه پیدا نشد.
لطفاً درستی نام پوشه را بررسی کنید.</translation>
</message>
</context>
</TS>
