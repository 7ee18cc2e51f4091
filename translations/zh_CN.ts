<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<extra-po-header-last_translator>Model-translated; no native speaker has reviewed it</extra-po-header-last_translator>
<context>
<name>Cloudloom</name>
<message>
<location filename="../docs/glossary.md" />
<source>Attempt</source>
<translation>尝试</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>One try to run a task. If it fails, or if its VM goes down, the task needs another attempt.</source>
<translation>运行任务的一次努力。如果失败或所在虚拟机宕机，任务就需要再尝试一次。</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Backfilling</source>
<translation>回填</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Starting a later job from the queue early, on cores that would otherwise stay idle, without delaying a reserved start.</source>
<translation>在不推迟已预留开始时间的前提下，让队列中靠后的作业提前使用原本空闲的核。</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>A set of independent tasks. No task has to wait for another.</source>
<translation>一组相互独立的任务。任何任务都不必等待其他任务。</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Bag of tasks</source>
<translation>任务包</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Bandwidth</source>
<translation>带宽</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The amount of data that a connection can carry per second.</source>
<translation>一条连接每秒能传输的数据量。</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Billing period</source>
<translation>计费周期</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The unit of time in which a VM is paid for. A period that has started is paid in full.</source>
<translation>虚拟机计费的时间单位。周期一旦开始，就按整个周期付费。</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Boot time</source>
<translation>启动耗时</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The time that a VM needs to start before it can run a task.</source>
<translation>虚拟机在能够运行任务之前启动所需的时间。</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Bounded slowdown</source>
<translation>有界减速比</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The waiting time plus the duration of a task, divided by its duration. A task shorter than 10 s counts as 10 s.</source>
<translation>任务的等待时间加持续时间，再除以持续时间。短于 10 s 的任务按 10 s 计。</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Budget</source>
<translation>预算</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The maximum amount of money that a schedule may cost.</source>
<translation>一个调度最多可以花费的金额。</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Carbon intensity</source>
<translation>碳强度</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The grams of CO₂ that are emitted for each kWh of electricity. It depends on the place and the time of day.</source>
<translation>每 kWh 电力排放的 CO₂ 克数。它随地点和一天中的时间而变化。</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>A saved state of a running task. After a failure, the task continues from its last checkpoint.</source>
<translation>运行中任务的已保存状态。发生故障后，任务从最近的检查点继续。</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Checkpoint</source>
<translation>检查点</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>A range that is computed from a sample. A 95% interval contains the true mean for about 95 of 100 samples.</source>
<translation>根据样本算出的范围。每 100 个样本中，约有 95 个的 95% 区间包含真实均值。</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Confidence interval</source>
<translation>置信区间</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Consolidation</source>
<translation>虚拟机整合</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Moving VMs onto fewer hosts, so that the empty hosts can sleep and save energy.</source>
<translation>将虚拟机迁移到更少的主机上，让空出的主机休眠以节省能源。</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Constraints</source>
<translation>约束</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The deadline and the budget of a run. A schedule that meets both is called feasible.</source>
<translation>一次运行的截止时间和预算。同时满足两者的调度称为可行调度。</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Contention</source>
<translation>带宽争用</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Transfers that use the same connection at the same time share its bandwidth, so each is slower.</source>
<translation>同时使用同一连接的传输要分享其带宽，因此各自都会变慢。</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Convergence</source>
<translation>收敛</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>How the best value that a search has found improves as it evaluates more plans.</source>
<translation>随着评估的方案增多，搜索找到的最佳值如何改进。</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Critical difference</source>
<translation>临界差值</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The smallest difference between the mean ranks of two algorithms that is statistically significant.</source>
<translation>两种算法的平均排名之间具有统计显著性的最小差值。</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Critical path</source>
<translation>关键路径</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The longest chain of tasks in a workflow in which each task must wait for the one before it.</source>
<translation>工作流中最长的任务链，链上每个任务都必须等待前一个任务。</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>A site that contains hosts. Links connect it to other datacenters.</source>
<translation>容纳主机的站点，通过链路与其他数据中心相连。</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Datacenter</source>
<translation>数据中心</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>A block of data that is stored on VMs and read by tasks. Each stored copy is called a replica.</source>
<translation>存放在虚拟机上、供任务读取的数据块。存放的每一份称为一个副本。</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Dataset</source>
<translation>数据集</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Deadline</source>
<translation>截止时间</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The time by which a schedule, a workflow or a task should be finished.</source>
<translation>调度、工作流或任务最迟应完成的时刻。</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>A way to set the deadline: this number is multiplied by the length of the critical path on the fastest VMs.</source>
<translation>设置截止时间的一种方法：用此数乘以关键路径在最快虚拟机上的时长。</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Deadline factor</source>
<translation>截止时间系数</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>An online algorithm. It decides while the simulation runs, and knows only the tasks that are ready.</source>
<translation>一种在线算法。它在仿真过程中做决定，并且只知道已就绪的任务。</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Dispatcher</source>
<translation>分派器</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Diversity</source>
<translation>多样性</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>How different the plans in a population are from each other.</source>
<translation>种群中各方案彼此不同的程度。</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>A dependency between two tasks. The child can start only after the parent has finished, and may need data from it.</source>
<translation>两个任务之间的依赖关系。子任务只能在父任务完成后开始，并且可能需要它的数据。</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Edge</source>
<translation>边</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Estimate</source>
<translation>估计时间</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The run time that a user expects for a task. Dispatchers use it because they do not know the true run time.</source>
<translation>用户预计的任务运行时间。分派器不知道实际运行时间，所以使用它。</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Computing the objective value of one plan. The evaluation limit says how many plans a search may evaluate.</source>
<translation>计算一个方案的目标值。评估次数上限规定搜索最多可评估多少个方案。</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Evaluation</source>
<translation>评估</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>A chart with one row for each VM and one bar for each task. Time runs from left to right.</source>
<translation>每台虚拟机占一行、每个任务为一个条形的图表。时间从左向右推进。</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Gantt chart</source>
<translation>甘特图</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>A rule that finds a good plan quickly, but does not guarantee the best plan.</source>
<translation>能快速找到较好方案、但不保证最优的规则。</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Heuristic</source>
<translation>启发式算法</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>A physical machine in a datacenter. VMs run on hosts.</source>
<translation>数据中心里的物理机器。虚拟机运行在主机上。</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Host</source>
<translation>主机</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Hypervolume</source>
<translation>超体积</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The size of the region that a Pareto front dominates. A larger value means a better front.</source>
<translation>帕累托前沿所支配区域的大小。值越大，前沿越好。</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>How unevenly the work is divided among the VMs. It is 0 if all VMs are busy for the same time.</source>
<translation>工作在各虚拟机之间分配不均的程度。所有虚拟机忙碌时间相同时为 0。</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Imbalance</source>
<translation>不均衡度</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Latency</source>
<translation>时延</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The fixed delay of each transfer, whatever the amount of data.</source>
<translation>每次传输的固定延迟，与数据量无关。</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Lease</source>
<translation>租用</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The time for which a VM is rented and paid for.</source>
<translation>租用一台虚拟机并为其付费的时间段。</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Live migration</source>
<translation>在线迁移</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Moving a VM to another host while it continues to run.</source>
<translation>在虚拟机继续运行的同时，将其移到另一台主机。</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>A value that no schedule can be better than. The gap is how far a result lies above it, as a percentage.</source>
<translation>任何调度都不可能优于的值。差距是结果高出它的百分比。</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Lower bound</source>
<translation>下界</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Makespan</source>
<translation>完工时间</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The time from the start of the simulation until the last task finishes.</source>
<translation>从仿真开始到最后一个任务完成的时间。</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>MIPS</source>
<translation>MIPS</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Millions of instructions per second: the speed of one core. A task of 5000 MI takes 5 s at 1000 MIPS.</source>
<translation>每秒百万条指令，即一个核的速度。5000 MI 的任务在 1000 MIPS 下需要 5 s。</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Noise</source>
<translation>噪声</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Random differences between the stated run times or bandwidths and the true ones.</source>
<translation>标称的运行时间或带宽与实际值之间的随机差异。</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Normalised cost</source>
<translation>归一化成本</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The cost of a schedule, divided by the lowest cost of running all tasks on one VM.</source>
<translation>调度的成本除以在一台虚拟机上运行全部任务的最低成本。</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Objective</source>
<translation>目标</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The value that a search tries to improve. Most are minimised, such as the makespan; a few are maximised, such as the utilisation.</source>
<translation>搜索力求改进的值。多数要最小化，例如完工时间；少数要最大化，例如利用率。</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>A VM that is off until an algorithm leases it.</source>
<translation>在被算法租用之前保持关闭的虚拟机。</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>On-demand VM</source>
<translation>按需虚拟机</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Optimum</source>
<translation>最优值</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The best objective value that any schedule can reach.</source>
<translation>所有调度中能达到的最佳目标值。</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>A period in which a VM, a host or a datacenter is down and can run nothing.</source>
<translation>虚拟机、主机或数据中心宕机、无法运行任何任务的时段。</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Outage</source>
<translation>停机</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Overload</source>
<translation>过载</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The state of a host whose VMs together demand more CPU than the host has.</source>
<translation>主机上各虚拟机的 CPU 需求之和超过主机能力的状态。</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The probability of a difference at least this large if the algorithms were equally good. Below 0.05, the difference is called significant.</source>
<translation>假如各算法同样好，出现至少这么大差异的概率。低于 0.05 时称差异显著。</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>p-value</source>
<translation>p 值</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Pareto front</source>
<translation>帕累托前沿</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The plans that are not dominated. A plan is dominated if another plan is better in one objective and not worse in any.</source>
<translation>所有不被支配的方案。若另一方案在某个目标上更好，且在任何目标上都不更差，则该方案被支配。</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Percentile</source>
<translation>百分位数</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The 95th percentile is the value that 95% of the results do not exceed.</source>
<translation>第 95 百分位数是 95% 的结果都不超过的值。</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>An offline algorithm. It sees all tasks, and chooses the VM and the order of each before the simulation starts.</source>
<translation>一种离线算法。它能看到所有任务，并在仿真开始前为每个任务选定虚拟机和顺序。</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Planner</source>
<translation>规划器</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Platform</source>
<translation>平台</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The datacenters, hosts, VMs and network on which the tasks run.</source>
<translation>运行任务所用的数据中心、主机、虚拟机和网络。</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Population</source>
<translation>种群规模</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The set of plans that a search improves together. Each step of the search makes a new generation of them.</source>
<translation>搜索同时改进的一组方案。搜索每进行一步，就产生新的一代。</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Power curve</source>
<translation>功率曲线</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The electrical power that a host uses at each level of utilisation, from idle to full load.</source>
<translation>主机在从空闲到满载的各个利用率下消耗的电功率。</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>PUE</source>
<translation>PUE</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Power usage effectiveness: the energy of a whole datacenter, including cooling, divided by the energy of its hosts.</source>
<translation>电能利用效率：整个数据中心（含制冷）的能耗除以其主机的能耗。</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Push and pull</source>
<translation>推送与拉取</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Two ways to move data along an edge. With push, it is sent when the parent finishes. With pull, the child fetches it when it starts.</source>
<translation>沿边传送数据的两种方式。推送是在父任务完成时发送；拉取是子任务在开始时获取。</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Queue discipline</source>
<translation>排队规则</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The rule that decides which waiting request is served next.</source>
<translation>决定下一个为哪个等待中的请求服务的规则。</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Random seed</source>
<translation>随机种子</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The number from which all random values of a run are computed. The same seed gives the same random values.</source>
<translation>用来计算一次运行中所有随机值的数。种子相同，随机值就相同。</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>One simulation of a plan with its own random values. Many replications show how much the result varies.</source>
<translation>用一组单独的随机值对方案进行的一次仿真。多次重复可显示结果的波动程度。</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Replication</source>
<translation>重复仿真</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Response time</source>
<translation>响应时间</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The time from the arrival of a task or a request until it finishes.</source>
<translation>从任务或请求到达至其完成的时间。</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>A guess of a job's run time from the last jobs of the same user. It is often closer than the user's own estimate.</source>
<translation>根据同一用户最近的作业推测出的作业运行时间。它往往比用户自己的估计更准。</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Run-time prediction</source>
<translation>运行时间预测</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Leasing and releasing VMs automatically when the load changes.</source>
<translation>随负载变化自动租用和释放虚拟机。</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Scaling</source>
<translation>伸缩</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>A platform together with a workload. It is the problem that an algorithm solves.</source>
<translation>平台加上工作负载，即算法要解决的问题。</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Scenario</source>
<translation>场景</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Schedule</source>
<translation>调度</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The VM, the start time and the finish time of every task. A plan gives only the VMs and the order; simulating it gives the schedule.</source>
<translation>每个任务的虚拟机、开始时间和完成时间。方案只给出虚拟机和顺序，对方案进行仿真即得到调度。</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>An algorithm that evaluates many plans and returns the best one that it finds.</source>
<translation>评估大量方案并返回所找到的最佳方案的算法。</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Search</source>
<translation>搜索</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>A VM that runs for a long time, such as a web server, and whose demand for CPU changes over time.</source>
<translation>长期运行且 CPU 需求随时间变化的虚拟机，例如 Web 服务器。</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Service</source>
<translation>服务</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Service rate</source>
<translation>服务率</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The mean number of requests that one busy server completes per second.</source>
<translation>一台忙碌的服务器每秒平均完成的请求数。</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>SLA</source>
<translation>SLA</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Service level agreement: a promise about quality, such as answering 95% of the requests within 3 s.</source>
<translation>服务等级协议：对质量的承诺，例如在 3 s 内响应 95% 的请求。</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>A measure of how much CPU the services did not get. It is the fraction of time that hosts are overloaded, multiplied by the fraction of demand lost to migrations.</source>
<translation>衡量服务少得到多少 CPU 的指标，等于主机过载的时间比例乘以因迁移而损失的需求比例。</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>SLA violation</source>
<translation>SLA 违约</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Each running task has its own cores. Other tasks wait until enough cores are free.</source>
<translation>每个运行中的任务独占自己的核。其他任务要等到有足够的空闲核。</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Space sharing</source>
<translation>空间共享</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>How many times faster a schedule is than running all tasks on the best single VM.</source>
<translation>调度比在最佳的单台虚拟机上运行全部任务快多少倍。</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Speed-up</source>
<translation>加速比</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Stage-in and stage-out</source>
<translation>数据传入与传出</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Stage-in is the time in which a task receives its input data. Stage-out is the time in which it sends its output.</source>
<translation>数据传入是任务接收输入数据的阶段，数据传出是任务发送输出的阶段。</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>A measure of how far values typically lie from their mean. Divided by the mean, it is called the variation.</source>
<translation>衡量数值通常偏离均值多远的指标。除以均值后称为变异系数。</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Standard deviation</source>
<translation>标准差</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Success rate</source>
<translation>成功率</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The percentage of runs that meet the deadline and the budget.</source>
<translation>满足截止时间和预算的运行所占的百分比。</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Repeating an experiment for several values of one setting.</source>
<translation>针对某项设置的多个取值重复进行实验。</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Sweep</source>
<translation>参数扫描</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>One piece of work that runs on one VM. In the log of a cluster it is called a job.</source>
<translation>在一台虚拟机上运行的一项工作。在集群日志中称为作业。</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Task</source>
<translation>任务</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>All ready tasks on a VM run at the same time and share its cores, so each runs more slowly.</source>
<translation>虚拟机上所有就绪的任务同时运行并分享它的核，因此每个任务都会变慢。</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Time sharing</source>
<translation>时间共享</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>A log of the jobs that ran on a real system, with their arrival times and run times.</source>
<translation>真实系统上运行过的作业的记录，包含到达时间和运行时间。</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Trace</source>
<translation>作业日志</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>All that can differ from the stated values during a run: run times, bandwidths and failures.</source>
<translation>运行期间可能与标称值不同的一切：运行时间、带宽和故障。</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Uncertainty</source>
<translation>不确定性</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The length of the longest path from a task to the end of the workflow, with mean run times and transfer times.</source>
<translation>从某任务到工作流末尾的最长路径的长度，按平均运行时间和平均传输时间计算。</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Upward rank</source>
<translation>向上排序值</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The fraction of the available core time that tasks use.</source>
<translation>任务所用的核时间占可用核时间的比例。</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Utilisation</source>
<translation>利用率</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>A computer that is simulated by software on a host. It has its own cores and memory, and runs tasks.</source>
<translation>由软件在主机上模拟出的计算机。它有自己的核和内存，用来运行任务。</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Virtual machine</source>
<translation>虚拟机</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>A size of VM that a cloud offers for rent. An algorithm can lease many VMs of one type.</source>
<translation>云平台出租的一种虚拟机规格。算法可以租用同一类型的多台虚拟机。</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>VM type</source>
<translation>虚拟机类型</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The time from when a task is ready until it starts. A task is ready when it has arrived and its parents have finished.</source>
<translation>从任务就绪到开始的时间。任务已到达且其父任务都已完成时即为就绪。</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Waiting time</source>
<translation>等待时间</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>An order for a queue: (wait ÷ expected run time)³ × cores, largest first. It favours short jobs, wide jobs and jobs that have waited long.</source>
<translation>一种队列顺序：（等待时间 ÷ 预计运行时间）³ × 核数，大者优先。它偏向短作业、核数多的作业和等待已久的作业。</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>WFP priority</source>
<translation>WFP 优先级</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>A set of tasks with dependencies between them. It forms a directed acyclic graph (DAG).</source>
<translation>一组彼此有依赖关系的任务，构成有向无环图（DAG）。</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Workflow</source>
<translation>工作流</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>All the tasks that must be run, with their arrival times and dependencies.</source>
<translation>需要运行的全部任务，包括它们的到达时间和依赖关系。</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Workload</source>
<translation>工作负载</translation>
</message>
<message>
<location filename="../resources/assignments/backfilling.cloudloom" />
<source>Queues and backfilling</source>
<translation>队列与回填</translation>
</message>
<message>
<location filename="../resources/assignments/backfilling.cloudloom" />
<source>Follow seven jobs through the queue of a small cluster, with and without backfilling, and write a dispatcher in Lua. Five questions, 10 points.</source>
<translation>分析七个作业在小型集群中的排队过程（有回填和无回填），并用 Lua 编写分派器。共五题，10 分。</translation>
</message>
<message>
<location filename="../resources/assignments/backfilling.cloudloom" />
<source>Your jobs have their own numbers. The tab Tasks gives the arrival, the length and the cores of each job. The cluster has 8 cores. A job runs for 1 s for each 1000 MI of its length, and holds all its cores for that time. The scheduler knows each run time when the job arrives.</source>
<translation>您的作业数据与其他同学不同。“任务”选项卡给出每个作业的到达时间、长度和核数。集群有 8 个核。作业每运行 1 s 完成 1000 MI，期间一直占用它的所有核。作业到达时，调度器就知道它的运行时间。</translation>
</message>
<message>
<location filename="../resources/assignments/backfilling.cloudloom" />
<source>Jobs start strictly in the order of their arrival (FIFO). When does j5 start?</source>
<translation>作业严格按到达顺序开始（FIFO）。j5 何时开始？</translation>
</message>
<message>
<location filename="../resources/assignments/backfilling.cloudloom" />
<source>No job may start before the jobs that arrived earlier, even if cores are free.</source>
<translation>即使有空闲的核，作业也不能先于更早到达的作业开始。</translation>
</message>
<message>
<location filename="../resources/assignments/backfilling.cloudloom" />
<source>Under FIFO, a wide job at the head of the queue holds back all the jobs behind it.</source>
<translation>在 FIFO 下，队首需要很多核的作业会挡住它后面的所有作业。</translation>
</message>
<message>
<location filename="../resources/assignments/backfilling.cloudloom" />
<source>With EASY backfilling, when does j4 start?</source>
<translation>采用 EASY 回填时，j4 何时开始？</translation>
</message>
<message>
<location filename="../resources/assignments/backfilling.cloudloom" />
<source>First find the time that is reserved for j2, and how many cores j2 leaves free then.</source>
<translation>先求出为 j2 预留的时刻，以及那时 j2 留下多少空闲的核。</translation>
</message>
<message>
<location filename="../resources/assignments/backfilling.cloudloom" />
<source>A job may start early if it ends before the reservation of the first job in the queue, or if it uses only cores which that job does not need.</source>
<translation>如果一个作业能在队首作业的预留时刻之前结束，或者只使用队首作业不需要的核，它就可以提前开始。</translation>
</message>
<message>
<location filename="../resources/assignments/backfilling.cloudloom" />
<source>With EASY backfilling, what is the mean wait of the seven jobs? Give two decimal places.</source>
<translation>采用 EASY 回填时，这七个作业的平均等待时间是多少？保留两位小数。</translation>
</message>
<message>
<location filename="../resources/assignments/backfilling.cloudloom" />
<source>A job waits from its arrival to its start.</source>
<translation>作业的等待时间是从到达到开始的时间。</translation>
</message>
<message>
<location filename="../resources/assignments/backfilling.cloudloom" />
<source>Backfilling uses cores that FIFO leaves idle, so most jobs wait less.</source>
<translation>回填利用了 FIFO 闲置的核，所以多数作业的等待时间更短。</translation>
</message>
<message>
<location filename="../resources/assignments/backfilling.cloudloom" />
<source>Put these policies in order of their mean wait. The shortest wait goes at the top.</source>
<translation>将这些策略按平均等待时间排序，最短的放在最上面。</translation>
</message>
<message>
<location filename="../resources/assignments/backfilling.cloudloom" />
<source>Work out the start of every job under each policy.</source>
<translation>算出每种策略下各作业的开始时间。</translation>
</message>
<message>
<location filename="../resources/assignments/backfilling.cloudloom" />
<source>The mean wait falls when short jobs do not have to wait for long ones.</source>
<translation>短作业不必等待长作业时，平均等待时间就会下降。</translation>
</message>
<message>
<location filename="../resources/assignments/backfilling.cloudloom" />
<source>Write a Lua dispatcher for this cluster. It is marked on 10 queues of 40 jobs that you have not seen. On each, a makespan within 2% of that of EASY backfilling gets all the points, and one that is 6% longer gets none.</source>
<translation>为此集群编写一个 Lua 分派器。评分使用 10 个您未见过的队列，每个队列有 40 个作业。在每个队列上，完工时间比 EASY 回填长不超过 2% 得满分，长 6% 则不得分。</translation>
</message>
<message>
<location filename="../resources/assignments/backfilling.cloudloom" />
<source>If the first job of the queue does not fit, look for other jobs that do.</source>
<translation>如果队首作业放不下，就找其他放得下的作业。</translation>
</message>
<message>
<location filename="../resources/assignments/backfilling.cloudloom" />
<source>The makespan is short when few cores stay idle while jobs are waiting.</source>
<translation>有作业等待时闲置的核越少，完工时间就越短。</translation>
</message>
<message>
<location filename="../resources/assignments/heft.cloudloom" />
<source>HEFT by hand</source>
<translation>手算 HEFT</translation>
</message>
<message>
<location filename="../resources/assignments/heft.cloudloom" />
<source>Work through HEFT on a workflow of eight tasks and three VMs, and then look for a better plan. Five questions, 10 points.</source>
<translation>在八个任务、三台虚拟机的工作流上逐步演算 HEFT，再寻找更好的方案。共五题，10 分。</translation>
</message>
<message>
<location filename="../resources/assignments/heft.cloudloom" />
<source>Your workflow has its own numbers. The tab Run times gives the run time of each task on each VM. Each edge carries data, which takes 1 s for each MB between two VMs, and no time within one VM. If two tasks or two VMs are equally good, HEFT takes the one with the lower number.</source>
<translation>您的工作流数据与其他同学不同。“运行时间”选项卡给出每个任务在每台虚拟机上的运行时间。每条边都带有数据，在两台虚拟机之间每 MB 需传输 1 s，在同一台虚拟机内不耗时。若两个任务或两台虚拟机同样好，HEFT 选编号较小的。</translation>
</message>
<message>
<location filename="../resources/assignments/heft.cloudloom" />
<source>What is the upward rank of t2? Give one decimal place.</source>
<translation>t2 的向上排序值是多少？保留一位小数。</translation>
</message>
<message>
<location filename="../resources/assignments/heft.cloudloom" />
<source>Start at t8, and work backwards.</source>
<translation>从 t8 开始，倒着推算。</translation>
</message>
<message>
<location filename="../resources/assignments/heft.cloudloom" />
<source>The upward rank of a task is its mean run time, plus the largest sum of an edge's transfer time and the rank of the child at its end.</source>
<translation>任务的向上排序值等于它的平均运行时间，加上各条出边的传输时间与该边子任务排序值之和的最大值。</translation>
</message>
<message>
<location filename="../resources/assignments/heft.cloudloom" />
<source>Put the tasks in the order in which HEFT schedules them. The first task goes at the top.</source>
<translation>按 HEFT 调度的先后排列这些任务，第一个放在最上面。</translation>
</message>
<message>
<location filename="../resources/assignments/heft.cloudloom" />
<source>Work out the upward rank of every task.</source>
<translation>算出每个任务的向上排序值。</translation>
</message>
<message>
<location filename="../resources/assignments/heft.cloudloom" />
<source>HEFT takes the tasks from the highest upward rank to the lowest.</source>
<translation>HEFT 按向上排序值从高到低选取任务。</translation>
</message>
<message>
<location filename="../resources/assignments/heft.cloudloom" />
<source>On which VM does HEFT put t6?</source>
<translation>HEFT 把 t6 放在哪台虚拟机上？</translation>
</message>
<message>
<location filename="../resources/assignments/heft.cloudloom" />
<source>On each VM, find when the data of both parents has arrived, and when the VM is free.</source>
<translation>对每台虚拟机，求出两个父任务的数据何时到齐，以及虚拟机何时空闲。</translation>
</message>
<message>
<location filename="../resources/assignments/heft.cloudloom" />
<source>HEFT chooses the VM on which the task finishes first. This is not always the VM that runs it fastest.</source>
<translation>HEFT 选择使任务最早完成的虚拟机。它不一定是运行该任务最快的虚拟机。</translation>
</message>
<message>
<location filename="../resources/assignments/heft.cloudloom" />
<source>What is the makespan of HEFT's schedule?</source>
<translation>HEFT 调度的完工时间是多少？</translation>
</message>
<message>
<location filename="../resources/assignments/heft.cloudloom" />
<source>A task may go into an idle gap on a VM, if the gap is long enough.</source>
<translation>如果虚拟机上的空闲间隙足够长，任务可以插入其中。</translation>
</message>
<message>
<location filename="../resources/assignments/heft.cloudloom" />
<source>The makespan is the time at which the last task finishes.</source>
<translation>完工时间是最后一个任务完成的时刻。</translation>
</message>
<message>
<location filename="../resources/assignments/heft.cloudloom" />
<source>Make a plan with the shortest makespan that you can find. An optimal plan gets all the points. A plan that is 30% longer gets none.</source>
<translation>制定一个完工时间尽可能短的方案。最优方案得满分，比最优长 30% 的方案不得分。</translation>
</message>
<message>
<location filename="../resources/assignments/heft.cloudloom" />
<source>Find the chain of tasks that sets the makespan. Try to keep its large edges within one VM.</source>
<translation>找出决定完工时间的任务链。尽量让链上数据量大的边留在同一台虚拟机内。</translation>
</message>
<message>
<location filename="../resources/assignments/heft.cloudloom" />
<source>HEFT places each task without looking at the tasks that follow, so its schedule is often not optimal.</source>
<translation>HEFT 放置每个任务时不考虑后续任务，所以它的调度往往不是最优的。</translation>
</message>
<message>
<location filename="../resources/assignments/list-scheduling.cloudloom" />
<source>List scheduling</source>
<translation>列表调度</translation>
</message>
<message>
<location filename="../resources/assignments/list-scheduling.cloudloom" />
<source>Schedule eight independent tasks on three VMs with Min-Min and other rules, make a plan by hand, and write a planner in Lua. Four questions, 10 points.</source>
<translation>用 Min-Min 等规则在三台虚拟机上调度八个独立任务，手动制定一个方案，并用 Lua 编写规划器。共四题，10 分。</translation>
</message>
<message>
<location filename="../resources/assignments/list-scheduling.cloudloom" />
<source>Your tasks have their own lengths. The VMs slow, medium and fast run at 1000, 2000 and 4000 MIPS. A task's run time is its length divided by the speed of its VM. If two VMs are equally good, a rule takes the slower one.</source>
<translation>您的任务长度与其他同学不同。虚拟机 slow、medium 和 fast 的速度分别为 1000、2000 和 4000 MIPS。任务的运行时间等于其长度除以虚拟机的速度。若两台虚拟机同样好，规则选较慢的一台。</translation>
</message>
<message>
<location filename="../resources/assignments/list-scheduling.cloudloom" />
<source>What is the makespan of Min-Min's schedule?</source>
<translation>Min-Min 调度的完工时间是多少？</translation>
</message>
<message>
<location filename="../resources/assignments/list-scheduling.cloudloom" />
<source>After each step, work out the earliest finish of every remaining task again.</source>
<translation>每一步之后，重新计算每个剩余任务的最早完成时间。</translation>
</message>
<message>
<location filename="../resources/assignments/list-scheduling.cloudloom" />
<source>Min-Min always schedules the task that can finish first. The long tasks come last, when they are hard to balance.</source>
<translation>Min-Min 总是调度能最早完成的任务。长任务排在最后，那时已很难均衡。</translation>
</message>
<message>
<location filename="../resources/assignments/list-scheduling.cloudloom" />
<source>Put these rules in order of their makespan. The shortest makespan goes at the top.</source>
<translation>将这些规则按完工时间排序，最短的放在最上面。</translation>
</message>
<message>
<location filename="../resources/assignments/list-scheduling.cloudloom" />
<source>Work out all four schedules. Minimum completion time takes the tasks in the order of their numbers.</source>
<translation>算出全部四个调度。“最小完成时间”按编号顺序选取任务。</translation>
</message>
<message>
<location filename="../resources/assignments/list-scheduling.cloudloom" />
<source>A rule does badly here if it leaves the long tasks to the end, or ignores the work that the VMs already have.</source>
<translation>在这里，把长任务留到最后或忽略虚拟机已有工作量的规则效果较差。</translation>
</message>
<message>
<location filename="../resources/assignments/list-scheduling.cloudloom" />
<source>Make a plan with the shortest makespan that you can find. An optimal plan gets all the points. A plan that is 20% longer gets none.</source>
<translation>制定一个完工时间尽可能短的方案。最优方案得满分，比最优长 20% 的方案不得分。</translation>
</message>
<message>
<location filename="../resources/assignments/list-scheduling.cloudloom" />
<source>Divide the total length by the total speed. No plan can be shorter than that.</source>
<translation>用总长度除以总速度。任何方案都不可能比这更短。</translation>
</message>
<message>
<location filename="../resources/assignments/list-scheduling.cloudloom" />
<source>In a good plan, all the VMs finish at almost the same time.</source>
<translation>在好的方案中，所有虚拟机几乎同时完成。</translation>
</message>
<message>
<location filename="../resources/assignments/list-scheduling.cloudloom" />
<source>Write a Lua planner for 100 independent tasks on 4 VMs. Each task has its own run time on each VM, which runtime(task, vm) gives. The planner is marked on 10 instances that you have not seen. On each, a makespan within 1% of that of the Sufferage rule gets all the points, and one that is 5% longer gets none.</source>
<translation>为 4 台虚拟机上的 100 个独立任务编写一个 Lua 规划器。每个任务在每台虚拟机上有各自的运行时间，由 runtime(task, vm) 给出。评分使用 10 个您未见过的实例。在每个实例上，完工时间比 Sufferage 规则长不超过 1% 得满分，长 5% 则不得分。</translation>
</message>
<message>
<location filename="../resources/assignments/list-scheduling.cloudloom" />
<source>For each task, compare its earliest finish with its second earliest.</source>
<translation>对每个任务，比较它的最早完成时间和次早完成时间。</translation>
</message>
<message>
<location filename="../resources/assignments/list-scheduling.cloudloom" />
<source>Sufferage first schedules the task that would lose the most if it did not get its best VM.</source>
<translation>Sufferage 先调度得不到最佳虚拟机时损失最大的任务。</translation>
</message>
<message>
<location filename="../resources/examples/01-two-sites.cloudloom" />
<source>A workflow on two sites</source>
<translation>跨两个站点的工作流</translation>
</message>
<message>
<location filename="../resources/examples/01-two-sites.cloudloom" />
<source>A workflow that analyses a genome runs on a campus cluster and in a faster cloud. A slow link joins the two sites, so HEFT must weigh speed against transfer time. Click a task to see what it waited for.</source>
<translation>一个基因组分析工作流在校园集群和更快的云上运行。两地之间的链路很慢，所以 HEFT 必须权衡速度与传输时间。单击任务可查看它在等待什么。</translation>
</message>
<message>
<location filename="../resources/examples/02-render-farm.cloudloom" />
<source>Watch a search converge</source>
<translation>观察搜索的收敛</translation>
</message>
<message>
<location filename="../resources/examples/02-render-farm.cloudloom" />
<source>100 film frames are computed on 8 VMs of different speeds. The genetic algorithm starts from random plans. Watch the VMs' loads become equal as the best plan comes close to the lower bound.</source>
<translation>在 8 台速度不同的虚拟机上计算 100 帧电影画面。遗传算法从随机方案开始。请观察：最佳方案接近下界时，各虚拟机的负载趋于相等。</translation>
</message>
<message>
<location filename="../resources/examples/02-render-farm.cloudloom" />
<source>How a search converges</source>
<translation>搜索如何收敛</translation>
</message>
<message>
<location filename="../resources/examples/02-render-farm.cloudloom" />
<source>A genetic algorithm starts from random plans, and combines the better plans into new ones. Watch the best plan. It improves quickly at first, and then slowly. It can never be shorter than the lower bound.</source>
<translation>遗传算法从随机方案开始，把较好的方案组合成新方案。请观察最佳方案。它起初改进很快，之后变慢。它永远不会短于下界。</translation>
</message>
<message>
<location filename="../resources/examples/02-render-farm.cloudloom" />
<source>Go through the generations. Each row is a plan, and each column is a task, in the colour of its VM. At first the colours are mixed. Later they form stripes, because the plans become similar.</source>
<translation>请逐代查看。每行是一个方案，每列是一个任务，颜色表示它所在的虚拟机。起初颜色杂乱，后来形成条纹，因为各方案变得相似。</translation>
</message>
<message>
<location filename="../resources/examples/02-render-farm.cloudloom" />
<source>This is the same search without mutation. Its diversity falls to zero, which means that all plans are equal. Combining equal plans gives nothing new, so it stops improving at 237 s. With mutation, it reaches 210.2 s.</source>
<translation>这是去掉变异的同一搜索。它的多样性降到零，即所有方案都相同。组合相同的方案不会产生新方案，所以它停在 237 s，不再改进。有变异时可达到 210.2 s。</translation>
</message>
<message>
<location filename="../resources/examples/02-render-farm.cloudloom" />
<source>The particle swarm tries 750 plans. Min-min and max-min each make only one plan. Which algorithm gives the shortest makespan here?</source>
<translation>粒子群算法尝试 750 个方案。Min-min 和 max-min 各只生成一个方案。这里哪个算法的完工时间最短？</translation>
</message>
<message>
<location filename="../resources/examples/02-render-farm.cloudloom" />
<source>There are 8 to the power of 100 possible plans, so the swarm sees very few of them. You can run all three algorithms in the Compare workspace.</source>
<translation>可能的方案有 8 的 100 次方个，粒子群只能看到其中极少数。您可以在“对比”工作区运行这三个算法。</translation>
</message>
<message>
<location filename="../resources/examples/02-render-farm.cloudloom" />
<source>With one plan, max-min is less than 1% above the lower bound. A search is not always better than a simple rule. Always compare the two, and say how many plans the search could try.</source>
<translation>Max-min 只用一个方案，就比下界高不到 1%。搜索并不总是优于简单规则。请务必比较两者，并说明搜索可以尝试多少个方案。</translation>
</message>
<message>
<location filename="../resources/examples/03-batch-queue.cloudloom" />
<source>A day in a batch queue</source>
<translation>批处理队列的一天</translation>
</message>
<message>
<location filename="../resources/examples/03-batch-queue.cloudloom" />
<source>90 jobs arrive at a machine with 64 cores. With first in, first out, a job that needs many cores blocks all the jobs behind it. Run EASY backfilling too, and compare the mean wait.</source>
<translation>90 个作业到达一台 64 核的机器。采用先进先出时，需要很多核的作业会挡住后面的所有作业。请再运行 EASY 回填，比较平均等待时间。</translation>
</message>
<message>
<location filename="../resources/examples/03-batch-queue.cloudloom" />
<source>With first in, first out, no job may pass another. The job j3 needs 56 of the 64 cores and must wait. So j4 waits too, although 48 cores are free. Look at the empty areas. Note the mean wait, which is shown under the makespan.</source>
<translation>采用先进先出时，作业不能插队。作业 j3 需要 64 个核中的 56 个，只能等待。于是 j4 也要等待，尽管有 48 个核空闲。请看空白区域，并记下完工时间下方的平均等待时间。</translation>
</message>
<message>
<location filename="../resources/examples/03-batch-queue.cloudloom" />
<source>EASY backfilling reserves a start time for the first job in the queue. Go to decision 3: the red outline is the reservation for j3. At decision 4, j4 passes j3, because it is expected to finish before that time.</source>
<translation>EASY 回填为队首作业预留开始时刻。请转到第 3 次决策：红色边框是 j3 的预留。在第 4 次决策中，j4 越过了 j3，因为预计它能在该时刻之前完成。</translation>
</message>
<message>
<location filename="../resources/examples/03-batch-queue.cloudloom" />
<source>This is the whole day with EASY backfilling. Small jobs now fill many of the empty areas. Note the mean wait again.</source>
<translation>这是采用 EASY 回填的一整天。小作业填补了许多空白区域。请再记下平均等待时间。</translation>
</message>
<message>
<location filename="../resources/examples/03-batch-queue.cloudloom" />
<source>Conservative backfilling reserves a start time for every job that waits. A new job may start early only if it delays none of these reservations. Go through the decisions, and watch the table of reservations.</source>
<translation>保守回填为每个等待的作业预留开始时刻。新作业只有在不推迟任何预留时才能提前开始。请逐个查看决策，并观察预留表。</translation>
</message>
<message>
<location filename="../resources/examples/03-batch-queue.cloudloom" />
<source>This is the whole day with conservative backfilling. Note the mean wait once more.</source>
<translation>这是采用保守回填的一整天。请再次记下平均等待时间。</translation>
</message>
<message>
<location filename="../resources/examples/03-batch-queue.cloudloom" />
<source>Which algorithm gives the shortest mean wait on this day?</source>
<translation>这一天哪个算法的平均等待时间最短？</translation>
</message>
<message>
<location filename="../resources/examples/03-batch-queue.cloudloom" />
<source>Steps 1, 3 and 5 show the mean wait of each algorithm, under the makespan.</source>
<translation>第 1、3、5 步在完工时间下方显示了各算法的平均等待时间。</translation>
</message>
<message>
<location filename="../resources/examples/03-batch-queue.cloudloom" />
<source>The mean wait is 7,519 s with first in, first out, 2,094 s with EASY, and 2,379 s with conservative backfilling. EASY protects only the first job in the queue, so the other jobs do not know when they will start.</source>
<translation>先进先出的平均等待时间为 7,519 s，EASY 为 2,094 s，保守回填为 2,379 s。EASY 只保护队首作业，所以其他作业不知道自己何时开始。</translation>
</message>
<message>
<location filename="../resources/examples/04-sharing.cloudloom" />
<source>Two ways to share a VM</source>
<translation>共享虚拟机的两种方式</translation>
</message>
<message>
<location filename="../resources/examples/04-sharing.cloudloom" />
<source>Two VMs with one core each get the same four tasks. Space sharing runs them one after another. Time sharing runs them all at once, but more slowly. Both VMs finish at 80 s.</source>
<translation>两台单核虚拟机得到相同的四个任务。空间共享逐个运行它们。时间共享同时运行它们，但速度较慢。两台虚拟机都在 80 s 时完成。</translation>
</message>
<message>
<location filename="../resources/examples/04-sharing.cloudloom" />
<source>Sharing a VM</source>
<translation>共享虚拟机</translation>
</message>
<message>
<location filename="../resources/examples/04-sharing.cloudloom" />
<source>There are two VMs, each with one core. Each VM gets four tasks, which need 40, 20, 10 and 10 s. On the space-shared VM, one task uses the core and the others wait. On the time-shared VM, all tasks use the core together.</source>
<translation>有两台单核虚拟机。每台得到四个任务，分别需要 40、20、10 和 10 s。在空间共享的虚拟机上，一个任务使用核，其他任务等待。在时间共享的虚拟机上，所有任务共用这个核。</translation>
</message>
<message>
<location filename="../resources/examples/04-sharing.cloudloom" />
<source>Click s3 on the space-shared VM. It needs only 10 s, but it waits 60 s for the two tasks before it.</source>
<translation>单击空间共享虚拟机上的 s3。它只需要 10 s，却为前面两个任务等待了 60 s。</translation>
</message>
<message>
<location filename="../resources/examples/04-sharing.cloudloom" />
<source>Now click t3 on the time-shared VM. It starts at once, but it gets only a quarter of the core. So its 10 s of work take 40 s.</source>
<translation>现在单击时间共享虚拟机上的 t3。它立即开始，但只得到四分之一个核。所以 10 s 的工作量用了 40 s。</translation>
</message>
<message>
<location filename="../resources/examples/04-sharing.cloudloom" />
<source>The task t2 has 20 s of work. When does it finish on the time-shared VM? Calculate the answer before you look at the chart.</source>
<translation>任务 t2 的工作量为 20 s。它在时间共享的虚拟机上何时完成？请先计算，再看图。</translation>
</message>
<message>
<location filename="../resources/examples/04-sharing.cloudloom" />
<source>t3 and t4 finish at 40 s. By then, t2 has done 10 s of its work. How many tasks share the core after that?</source>
<translation>t3 和 t4 在 40 s 时完成。此时 t2 已完成 10 s 的工作量。之后有几个任务共用这个核？</translation>
</message>
<message>
<location filename="../resources/examples/04-sharing.cloudloom" />
<source>With a quarter of the core, the first 10 s of work take 40 s. With half of the core, the other 10 s take 20 s. Both VMs finish at 80 s: sharing changes which tasks wait, but not the amount of work.</source>
<translation>用四分之一个核，前 10 s 的工作量需要 40 s。用半个核，另外 10 s 需要 20 s。两台虚拟机都在 80 s 时完成：共享方式改变的是哪些任务等待，而不是工作量。</translation>
</message>
<message>
<location filename="../resources/examples/05-taking-turns.cloudloom" />
<source>Taking turns</source>
<translation>轮流分配</translation>
</message>
<message>
<location filename="../resources/examples/05-taking-turns.cloudloom" />
<source>12 tasks run on 3 VMs of different speeds. Round robin gives each VM 4 tasks, so the slowest VM finishes long after the others. Try a list heuristic too, and compare the makespan.</source>
<translation>12 个任务在 3 台速度不同的虚拟机上运行。轮询给每台分配 4 个任务，所以最慢的一台远远晚于其他虚拟机完成。请再试一种列表启发式，比较完工时间。</translation>
</message>
<message>
<location filename="../resources/examples/05-taking-turns.cloudloom" />
<source>List heuristics</source>
<translation>列表启发式</translation>
</message>
<message>
<location filename="../resources/examples/05-taking-turns.cloudloom" />
<source>Round robin gives the tasks to the VMs in turn, and ignores their speeds. Go to decision 3. It puts t3 on the slow VM, where it finishes at 45 s. The dashed bars show that it would finish earlier on both other VMs.</source>
<translation>轮询把任务轮流分给各虚拟机，不考虑速度。请转到第 3 次决策。它把 t3 放在慢的虚拟机上，t3 在 45 s 时完成。虚线条表明，t3 在另外两台虚拟机上都会更早完成。</translation>
</message>
<message>
<location filename="../resources/examples/05-taking-turns.cloudloom" />
<source>A list heuristic takes the tasks in some order. It gives each task to the VM on which it finishes first. Minimum completion time uses the order in the file. At decision 3, it puts t3 on the fast VM.</source>
<translation>列表启发式按某种顺序选取任务，把每个任务分给使它最早完成的虚拟机。“最小完成时间”使用文件中的顺序。在第 3 次决策中，它把 t3 放在快的虚拟机上。</translation>
</message>
<message>
<location filename="../resources/examples/05-taking-turns.cloudloom" />
<source>Min-min also chooses the order. It calculates when each task would finish on each VM, and takes the smallest time in that table. Go to the last decisions: the two longest tasks, t3 and t6, come last.</source>
<translation>Min-min 还会选择顺序。它计算每个任务在每台虚拟机上的完成时间，并取表中的最小值。请转到最后几次决策：最长的两个任务 t3 和 t6 排在最后。</translation>
</message>
<message>
<location filename="../resources/examples/05-taking-turns.cloudloom" />
<source>Now try it yourself. Drag the 12 tasks onto the VMs. Which tasks do you place first?</source>
<translation>现在请自己试试。把 12 个任务拖到虚拟机上。您会先放哪些任务？</translation>
</message>
<message>
<location filename="../resources/examples/05-taking-turns.cloudloom" />
<source>Max-min uses the same table as min-min. It finds the earliest finish of each task, and takes the task for which that is latest. Which algorithm gives the shortest makespan here?</source>
<translation>Max-min 与 min-min 使用同一张表。它求出每个任务的最早完成时间，再选取该时间最晚的任务。这里哪个算法的完工时间最短？</translation>
</message>
<message>
<location filename="../resources/examples/05-taking-turns.cloudloom" />
<source>Think of packing a suitcase. Is it easier to add the large things last, or the small things?</source>
<translation>想想收拾行李箱：最后放大件容易，还是最后放小件容易？</translation>
</message>
<message>
<location filename="../resources/examples/05-taking-turns.cloudloom" />
<source>Max-min places the long tasks first, and then uses the short tasks to make the loads equal. It takes 52.67 s. Min-min places the long tasks last, so the VMs finish at very different times. It takes 59.33 s.</source>
<translation>Max-min 先放长任务，再用短任务均衡负载，用时 52.67 s。Min-min 最后才放长任务，所以各虚拟机的完成时间相差很大，用时 59.33 s。</translation>
</message>
<message>
<location filename="../resources/examples/06-service-level.cloudloom" />
<source>A promise on response time</source>
<translation>对响应时间的承诺</translation>
</message>
<message>
<location filename="../resources/examples/06-service-level.cloudloom" />
<source>Requests arrive at random at the 6 servers of a web shop, and some have to wait. The Capacity workspace finds how many servers the shop needs in its busiest hour.</source>
<translation>请求随机到达一家网店的 6 台服务器，有些必须等待。“容量”工作区可求出网店在最繁忙的一小时需要多少台服务器。</translation>
</message>
<message>
<location filename="../resources/examples/06-service-level.cloudloom" />
<source>Sizing for an SLA</source>
<translation>按 SLA 规划容量</translation>
</message>
<message>
<location filename="../resources/examples/06-service-level.cloudloom" />
<source>About 5 requests arrive each second, and a request needs 1 s on average. That is work for about 5 servers. There are 6 servers, but some requests still wait, because several can arrive at almost the same time.</source>
<translation>每秒约有 5 个请求到达，每个请求平均需要 1 s。这大约是 5 台服务器的工作量。虽然有 6 台服务器，仍有请求需要等待，因为多个请求可能几乎同时到达。</translation>
</message>
<message>
<location filename="../resources/examples/06-service-level.cloudloom" />
<source>A service level agreement (SLA) is a promise about response time. In the busiest hour, checkout has few requests and a strict SLA: 94.5% within 3 s. The class browse has many requests and an easy SLA: 80% within 10 s.</source>
<translation>服务等级协议（SLA）是对响应时间的承诺。在最繁忙的一小时，checkout 的请求少，SLA 严格：94.5% 在 3 s 内响应。类别 browse 的请求多，SLA 宽松：80% 在 10 s 内响应。</translation>
</message>
<message>
<location filename="../resources/examples/06-service-level.cloudloom" />
<source>Each class can have its own servers, or both can share one pool. A shared pool serves all requests in the order of their arrival. So it must be fast enough for the strict SLA, even for requests that do not need it.</source>
<translation>每个类别可以有自己的服务器，也可以共用一个池。共享池按到达顺序处理所有请求。所以它必须快到能满足严格的 SLA，即使对不需要这么快的请求也是如此。</translation>
</message>
<message>
<location filename="../resources/examples/06-service-level.cloudloom" />
<source>How many servers does one shared pool need in the busiest hour?</source>
<translation>在最繁忙的一小时，一个共享池需要多少台服务器？</translation>
</message>
<message>
<location filename="../resources/examples/06-service-level.cloudloom" />
<source>On average, 83 servers are busy, so the pool needs more than that. The Capacity workspace shows the number under the table of classes.</source>
<translation>平均有 83 台服务器处于忙碌状态，所以池中的服务器要多于此数。“容量”工作区在类别表下方显示这个数。</translation>
</message>
<message>
<location filename="../resources/examples/06-service-level.cloudloom" />
<source>A shared pool needs 89 servers, but two separate pools need only 87 together. Sharing saves servers when the SLAs are similar. Try giving both classes the same SLA.</source>
<translation>共享池需要 89 台服务器，而两个独立的池总共只需 87 台。SLA 相近时，共享才能节省服务器。请试着给两个类别设置相同的 SLA。</translation>
</message>
<message>
<location filename="../resources/examples/07-leasing-under-a-deadline.cloudloom" />
<source>Leasing under a deadline</source>
<translation>截止时间下的租用</translation>
</message>
<message>
<location filename="../resources/examples/07-leasing-under-a-deadline.cloudloom" />
<source>Which VMs finish 9 tasks within 30 s at the lowest cost? The tasks and VM types are from Abrishami, Naghibzadeh and Epema (2013). Run their algorithm IC-PCP, and then see whether a search pays less.</source>
<translation>用哪些虚拟机能以最低成本在 30 s 内完成 9 个任务？任务和虚拟机类型取自 Abrishami、Naghibzadeh 和 Epema（2013）。请运行他们的算法 IC-PCP，再看看搜索能否花得更少。</translation>
</message>
<message>
<location filename="../resources/examples/07-leasing-under-a-deadline.cloudloom" />
<source>This cloud has no VMs yet. You can lease VMs of three types, and you pay for whole periods of 10 s. One period costs 5 on the fast type s1, 2 on s2, and 1 on the slow type s3.</source>
<translation>这个云还没有虚拟机。您可以租用三种类型的虚拟机，按 10 s 的整周期付费。每个周期，快的类型 s1 收费 5，s2 收费 2，慢的类型 s3 收费 1。</translation>
</message>
<message>
<location filename="../resources/examples/07-leasing-under-a-deadline.cloudloom" />
<source>HEFT considers only time. It leases three VMs of the fast type and finishes at 14 s, long before the deadline of 30 s. This costs 30. The pale bands show time that is paid for but not used.</source>
<translation>HEFT 只考虑时间。它租用三台快的虚拟机，在 14 s 时完成，远早于 30 s 的截止时间。成本为 30。浅色带表示已付费但未使用的时间。</translation>
</message>
<message>
<location filename="../resources/examples/07-leasing-under-a-deadline.cloudloom" />
<source>IC-PCP takes one path of the workflow at a time. It puts the path on the cheapest VM that can still meet the deadline. Go through its decisions, and watch the VMs appear.</source>
<translation>IC-PCP 每次取工作流中的一条路径，把它放在仍能满足截止时间的最便宜的虚拟机上。请逐个查看决策，观察虚拟机陆续出现。</translation>
</message>
<message>
<location filename="../resources/examples/07-leasing-under-a-deadline.cloudloom" />
<source>A later deadline can save money. With a deadline of 50 s, IC-PCP leases only slow VMs and pays 12. Play the schedule: the cost rises each time that a period begins.</source>
<translation>更晚的截止时间可以省钱。截止时间为 50 s 时，IC-PCP 只租用慢的虚拟机，花费 12。请播放调度：每开始一个周期，成本就上升一次。</translation>
</message>
<message>
<location filename="../resources/examples/07-leasing-under-a-deadline.cloudloom" />
<source>The deadline is 30 s again. Press “Start from the shown run”, and look for a cheaper plan than that of IC-PCP. A task costs nothing more if it fits into a period that is already paid for.</source>
<translation>截止时间恢复为 30 s。请按“从当前运行开始”，寻找比 IC-PCP 更便宜的方案。如果任务能放进已付费的周期，就不会增加成本。</translation>
</message>
<message>
<location filename="../resources/examples/07-leasing-under-a-deadline.cloudloom" />
<source>For the deadline of 30 s, IC-PCP leases two VMs of type s2, for 28 s and 14 s. It also leases two VMs of type s3, for 29 s and 9 s. A period of 10 s costs 2 on s2, and 1 on s3. What is the total cost?</source>
<translation>截止时间为 30 s 时，IC-PCP 租用两台 s2 型虚拟机，分别租 28 s 和 14 s；还租用两台 s3 型虚拟机，分别租 29 s 和 9 s。每个 10 s 的周期，s2 收费 2，s3 收费 1。总成本是多少？</translation>
</message>
<message>
<location filename="../resources/examples/07-leasing-under-a-deadline.cloudloom" />
<source>Round each lease up to whole periods. Then multiply by the price.</source>
<translation>把每次租用向上取整到整周期，再乘以价格。</translation>
</message>
<message>
<location filename="../resources/examples/07-leasing-under-a-deadline.cloudloom" />
<source>The VMs of type s2 need 3 + 2 periods, and those of type s3 need 3 + 1. So the cost is 5 × 2 + 4 × 1 = 14. You pay for 90 s, but the VMs are leased for only 80 s.</source>
<translation>s2 型虚拟机需要 3 + 2 个周期，s3 型需要 3 + 1 个。所以成本为 5 × 2 + 4 × 1 = 14。您为 90 s 付费，但虚拟机只租用了 80 s。</translation>
</message>
<message>
<location filename="../resources/examples/08-autoscaling.cloudloom" />
<source>Autoscaling</source>
<translation>自动伸缩</translation>
</message>
<message>
<location filename="../resources/examples/08-autoscaling.cloudloom" />
<source>4 workflows arrive one after another, each with its own deadline. VMs are leased when tasks wait, up to 5 at a time. Change the scaling policy or the boot time, and compare the cost and the response times.</source>
<translation>4 个工作流先后到达，各有自己的截止时间。有任务等待时就租用虚拟机，最多同时租 5 台。请更改伸缩策略或启动耗时，比较成本和响应时间。</translation>
</message>
<message>
<location filename="../resources/examples/09-failures-and-checkpoints.cloudloom" />
<source>Failures and checkpoints</source>
<translation>故障与检查点</translation>
</message>
<message>
<location filename="../resources/examples/09-failures-and-checkpoints.cloudloom" />
<source>A weather forecast runs on 4 VMs. At 50 s, the host of two of them goes down for 40 s. Tasks save their work in checkpoints, so only a part is lost. Press Plan to see what HEFT had expected.</source>
<translation>一个天气预报程序在 4 台虚拟机上运行。在 50 s 时，其中两台所在的主机停机 40 s。任务把工作保存在检查点中，所以只损失一部分。按“方案”可查看 HEFT 原先的预期。</translation>
</message>
<message>
<location filename="../resources/examples/09-failures-and-checkpoints.cloudloom" />
<source>HEFT makes its plan before the run, and knows nothing about failures or checkpoints. Go through its decisions. It expects to finish at 105 s.</source>
<translation>HEFT 在运行前制定方案，对故障和检查点一无所知。请逐个查看它的决策。它预计在 105 s 时完成。</translation>
</message>
<message>
<location filename="../resources/examples/09-failures-and-checkpoints.cloudloom" />
<source>This is what really happens. At 50 s the host “old” goes down, which stops the tasks north and south. They move to the other VMs, and continue from their last checkpoint. The run takes 143 s. Press Plan to compare, and click north to see why it started late.</source>
<translation>这是实际发生的情况。在 50 s 时，主机“old”停机，任务 north 和 south 因此中断。它们移到其他虚拟机，从最近的检查点继续。整个运行用时 143 s。按“方案”进行比较，单击 north 查看它为何开始得晚。</translation>
</message>
<message>
<location filename="../resources/examples/09-failures-and-checkpoints.cloudloom" />
<source>A dispatcher makes no plan in advance. A task that was stopped goes back into the queue, and takes the next free VM. Right-click the row of a VM to make it fail too. Undo removes that failure.</source>
<translation>分派器不预先制定方案。被中断的任务回到队列，使用下一台空闲的虚拟机。右键单击某台虚拟机所在的行，可让它也发生故障。“撤销”可移除该故障。</translation>
</message>
<message>
<location filename="../resources/examples/09-failures-and-checkpoints.cloudloom" />
<source>Open the tab Uncertainty. Set the checkpoint interval to 5 s, and run again. Then run with no checkpoints. With a short interval, less work is lost, but the tasks pause more often. Undo your changes before you answer.</source>
<translation>打开“不确定性”选项卡。把检查点间隔设为 5 s，再运行一次。然后不用检查点运行。间隔短时，损失的工作较少，但任务暂停更频繁。回答前请撤销您的更改。</translation>
</message>
<message>
<location filename="../resources/examples/09-failures-and-checkpoints.cloudloom" />
<source>The tasks north and south start at 10 s, and are stopped at 50 s. After every 20 s of computing, each pauses for 2 s to save a checkpoint. How many seconds of computing do they lose together?</source>
<translation>任务 north 和 south 在 10 s 时开始，在 50 s 时中断。每计算 20 s，它们各暂停 2 s 来保存检查点。它们总共损失多少秒的计算？</translation>
</message>
<message>
<location filename="../resources/examples/09-failures-and-checkpoints.cloudloom" />
<source>Find when the last checkpoint before the failure ends. Only the computing after that is lost. Two tasks lose it.</source>
<translation>求出故障前最后一个检查点何时结束。只有此后的计算会损失。两个任务都有这部分损失。</translation>
</message>
<message>
<location filename="../resources/examples/09-failures-and-checkpoints.cloudloom" />
<source>The first checkpoint lasts from 30 s to 32 s, and the second would begin at 52 s. So each task loses the 18 s from 32 s to 50 s. Without checkpoints, each would lose 40 s.</source>
<translation>第一个检查点从 30 s 持续到 32 s，第二个本应在 52 s 时开始。所以每个任务损失从 32 s 到 50 s 的 18 s。没有检查点时，各会损失 40 s。</translation>
</message>
<message>
<location filename="../resources/examples/10-ga-maximum-resource.cloudloom" />
<source>GA with Maximum Resource</source>
<translation>结合 Maximum Resource 的 GA</translation>
</message>
<message>
<location filename="../resources/examples/10-ga-maximum-resource.cloudloom" />
<source>The design of Matos (2015), with 40 VMs and 300 jobs. A genetic algorithm makes a plan, and Maximum Resource then removes 8 VMs, which makes it longer. The result beats first in, first out, but not max-min.</source>
<translation>Matos（2015）的设计，有 40 台虚拟机和 300 个作业。遗传算法生成方案，随后 Maximum Resource 去掉 8 台虚拟机，使方案变长。结果优于先进先出，但不如 max-min。</translation>
</message>
<message>
<location filename="../resources/examples/11-pso-fork-join.cloudloom" />
<source>PSO on a fork-join</source>
<translation>分叉-汇合工作流上的 PSO</translation>
</message>
<message>
<location filename="../resources/examples/11-pso-fork-join.cloudloom" />
<source>The cost tables of Kieu (2012), after Pandey and others (2010). Moving data is expensive here. The best plan costs 5.66, and round robin costs 13.61. The swarm comes close to the best by keeping the tasks on one VM.</source>
<translation>Kieu（2012）的成本表，源自 Pandey 等（2010）。这里传输数据很贵。最佳方案的成本为 5.66，轮询为 13.61。粒子群把任务留在一台虚拟机上，从而接近最佳。</translation>
</message>
<message>
<location filename="../resources/examples/12-data-locality.cloudloom" />
<source>Data locality</source>
<translation>数据本地性</translation>
</message>
<message>
<location filename="../resources/examples/12-data-locality.cloudloom" />
<source>The design of Yang and Hao (2016). Each of 40 tasks reads one block of data, which has copies on 3 of the 10 nodes. Run greedy and then locality-greedy, and compare how much data they fetch.</source>
<translation>Yang 和 Hao（2016）的设计。40 个任务各读取一个数据块，每块在 10 个节点中的 3 个上有副本。请先后运行 greedy 和 locality-greedy，比较它们拉取的数据量。</translation>
</message>
<message>
<location filename="../resources/examples/13-vm-clusters.cloudloom" />
<source>Choosing a VM cluster</source>
<translation>选择虚拟机簇</translation>
</message>
<message>
<location filename="../resources/examples/13-vm-clusters.cloudloom" />
<source>The design of Zhu (2016). A plan for 15 tasks uses one of 20 clusters of VMs. The genetic algorithm weighs resource use against time. Run best-fit and graph-cut too, and compare the resource use.</source>
<translation>Zhu（2016）的设计。15 个任务的方案使用 20 个虚拟机集群中的一个。遗传算法权衡资源使用与时间。请再运行 best-fit 和 graph-cut，比较资源使用情况。</translation>
</message>
<message>
<location filename="../resources/examples/14-heft-paper.cloudloom" />
<source>The HEFT paper's example</source>
<translation>HEFT 论文中的示例</translation>
</message>
<message>
<location filename="../resources/examples/14-heft-paper.cloudloom" />
<source>The example of Topcuoglu, Hariri and Wu (2002). As in their paper, HEFT takes 80 s and CPOP takes 86 s. Look at the gaps where a task waits for data, and then see whether a search does better.</source>
<translation>Topcuoglu、Hariri 和 Wu（2002）的示例。与论文一致，HEFT 用时 80 s，CPOP 用时 86 s。请看任务等待数据的间隙，再看看搜索能否做得更好。</translation>
</message>
<message>
<location filename="../resources/examples/14-heft-paper.cloudloom" />
<source>HEFT and communication</source>
<translation>HEFT 与通信</translation>
</message>
<message>
<location filename="../resources/examples/14-heft-paper.cloudloom" />
<source>In a workflow, a task needs the data of its parents. Sending data from one VM to another takes time, here 1 s for each MB. If both tasks run on the same VM, it takes no time.</source>
<translation>在工作流中，任务需要其父任务的数据。在虚拟机之间发送数据需要时间，这里每 MB 需 1 s。如果两个任务在同一台虚拟机上运行，则不耗时。</translation>
</message>
<message>
<location filename="../resources/examples/14-heft-paper.cloudloom" />
<source>The rank of a task is the length of the longest path from that task to the end. HEFT takes the tasks in order, from the highest rank to the lowest. The rank of t1 is 13 + 18 + 77 = 108. The graph marks that path.</source>
<translation>任务的排序值是从该任务到终点的最长路径的长度。HEFT 按排序值从高到低选取任务。t1 的排序值为 13 + 18 + 77 = 108。图中标出了这条路径。</translation>
</message>
<message>
<location filename="../resources/examples/14-heft-paper.cloudloom" />
<source>HEFT puts each task on the VM where it finishes first. Go to decision 2. The VM p3 is the slowest for t3, but the data of t1 is already there. So t3 finishes at 28 s on p3, but at 32 s on p1 and at 34 s on p2.</source>
<translation>HEFT 把每个任务放在使它最早完成的虚拟机上。请转到第 2 次决策。虚拟机 p3 运行 t3 最慢，但 t1 的数据已经在那里。所以 t3 在 p3 上于 28 s 完成，而在 p1 上是 32 s，在 p2 上是 34 s。</translation>
</message>
<message>
<location filename="../resources/examples/14-heft-paper.cloudloom" />
<source>Click t10, the last task. The tab Why lists the chain of tasks that decides the makespan. In this chain, 35 s of the 80 s are spent waiting for data.</source>
<translation>单击最后一个任务 t10。“原因”选项卡列出决定完工时间的任务链。在这条链的 80 s 中，有 35 s 用于等待数据。</translation>
</message>
<message>
<location filename="../resources/examples/14-heft-paper.cloudloom" />
<source>The lower bound is 63 s, but no plan reaches it: the best plan takes 73 s. Press “Start from the shown run”, and move tasks until you need less than the 80 s of HEFT.</source>
<translation>下界是 63 s，但没有方案能达到：最佳方案用时 73 s。请按“从当前运行开始”，移动任务，直到用时少于 HEFT 的 80 s。</translation>
</message>
<message>
<location filename="../resources/examples/14-heft-paper.cloudloom" />
<source>t1 finishes on p3 at 9 s. HEFT puts its child t2 on p1, which is free. t1 sends 18 MB to t2. When does t2 start?</source>
<translation>t1 于 9 s 在 p3 上完成。HEFT 把它的子任务 t2 放在空闲的 p1 上。t1 向 t2 发送 18 MB。t2 何时开始？</translation>
</message>
<message>
<location filename="../resources/examples/14-heft-paper.cloudloom" />
<source>The data is sent when t1 finishes, at a speed of 1 MB/s.</source>
<translation>数据在 t1 完成时发送，速度为 1 MB/s。</translation>
</message>
<message>
<location filename="../resources/examples/14-heft-paper.cloudloom" />
<source>The data arrives at 9 + 18 = 27 s. HEFT chooses p1 because t2 finishes first there, at 40 s. The VM p2 is also free at 27 s, but it is slower: t2 would finish at 46 s. On p3, t2 would wait for t3, and also finish at 46 s.</source>
<translation>数据在 9 + 18 = 27 s 时到达。HEFT 选择 p1，因为 t2 在那里最早完成，为 40 s。虚拟机 p2 在 27 s 时也空闲，但较慢：t2 要到 46 s 才完成。在 p3 上，t2 要等待 t3，也是 46 s 完成。</translation>
</message>
<message>
<location filename="../resources/examples/15-pso-fork-join-prices.cloudloom" />
<source>PSO on a fork-join, priced by work</source>
<translation>分叉-汇合工作流上的 PSO（按工作量计价）</translation>
</message>
<message>
<location filename="../resources/examples/15-pso-fork-join-prices.cloudloom" />
<source>The prices of Kieu (2012), where work and moved data both cost money. With the largest VM cost as the objective, the tasks are spread over the VMs. With the total cost, they all run on the cheapest VM.</source>
<translation>Kieu（2012）的价格，计算和传输数据都要付费。以最大虚拟机成本为目标时，任务分散在各虚拟机上。以总成本为目标时，它们都在最便宜的虚拟机上运行。</translation>
</message>
<message>
<location filename="../resources/examples/16-deployment-on-demand.cloudloom" />
<source>Deployment on demand</source>
<translation>按需部署</translation>
</message>
<message>
<location filename="../resources/examples/16-deployment-on-demand.cloudloom" />
<source>Requests arrive in three bursts. 3 VMs are always on. 4 more can be started in 20 s, but the hosts have room for only 3 of them. Compare the deployment efficiency with one-per-vm, and with the fixed pool.</source>
<translation>请求分三批突发到达。3 台虚拟机始终开启。另有 4 台可在 20 s 内启动，但主机只容得下其中 3 台。请与 one-per-vm 以及固定资源池比较部署效率。</translation>
</message>
<message>
<location filename="../resources/examples/17-deployment-fixed-pool.cloudloom" />
<source>Deployment on a fixed pool</source>
<translation>在固定资源池上部署</translation>
</message>
<message>
<location filename="../resources/examples/17-deployment-fixed-pool.cloudloom" />
<source>The same requests as in Deployment on demand, but with only the 3 VMs that are always on. Most light requests start at once, and most heavy ones wait. Compare the deployment efficiency and the cost.</source>
<translation>请求与“按需部署”相同，但只有 3 台始终开启的虚拟机。多数轻量请求立即开始，多数重量请求需要等待。请比较部署效率和成本。</translation>
</message>
<message>
<location filename="../resources/examples/18-carbon-aware.cloudloom" />
<source>Waiting for clean power</source>
<translation>等待清洁电力</translation>
</message>
<message>
<location filename="../resources/examples/18-carbon-aware.cloudloom" />
<source>A workflow must finish within 24 hours. One datacenter has clean power at noon, from the sun. The other has it late in the evening, from the wind. The signals are made up. Loom chooses where and when each task runs. Compare its carbon with that of HEFT, which starts every task as early as it can.</source>
<translation>一个工作流必须在 24 小时内完成。一个数据中心在中午有来自太阳能的清洁电力，另一个在深夜有来自风能的清洁电力。这些信号是虚构的。Loom 选择每个任务在何处、何时运行。请将它的碳排放与 HEFT 比较，后者让每个任务尽早开始。</translation>
</message>
<message>
<location filename="../resources/examples/19-edge-or-cloud.cloudloom" />
<source>Edge or cloud</source>
<translation>边缘还是云</translation>
</message>
<message>
<location filename="../resources/examples/19-edge-or-cloud.cloudloom" />
<source>The client is at the edge, beside two slow VMs. The cloud has fast VMs, but it is behind a slow link. Tasks with much data and little work finish sooner at the edge. Tasks with little data and much work finish sooner in the cloud. Change the bandwidth of the link, and see which tasks move.</source>
<translation>客户端位于边缘，旁边有两台慢速虚拟机。云端有快速虚拟机，但要经过一条慢速链路。数据多、计算少的任务在边缘完成得更早。数据少、计算多的任务在云端完成得更早。请改变链路的带宽，看看哪些任务换了位置。</translation>
</message>
<message>
<location filename="../resources/examples/20-a-day-of-services.cloudloom" />
<source>A day of services</source>
<translation>服务的一天</translation>
</message>
<message>
<location filename="../resources/examples/20-a-day-of-services.cloudloom" />
<source>Twelve services run for one day on six hosts. Their load is low at night and high by day. Move them together so that empty hosts can sleep, and compare the energy that this saves with the overload that it causes.</source>
<translation>十二个服务在六台主机上运行一天，负载夜间低、白天高。请把它们集中起来，让空出的主机休眠，并比较由此节省的能耗和造成的过载。</translation>
</message>
<message>
<location filename="../resources/examples/20-a-day-of-services.cloudloom" />
<source>Consolidation and live migration</source>
<translation>虚拟机整合与在线迁移</translation>
</message>
<message>
<location filename="../resources/examples/20-a-day-of-services.cloudloom" />
<source>A service is a VM that runs all day, and its load changes. At full load, the 12 services fill all 6 hosts. But their real demand never reaches half of the capacity. The table shows the load of each service.</source>
<translation>服务是全天运行、负载不断变化的虚拟机。满载时，12 个服务会占满全部 6 台主机。但它们的实际需求从未达到容量的一半。表中列出了每个服务的负载。</translation>
</message>
<message>
<location filename="../resources/examples/20-a-day-of-services.cloudloom" />
<source>Click the group of hosts, and open the tab Properties to see its power curve. A host draws 100 W when it is idle, and only 160 W at full load. An empty host sleeps, and draws 5 W. So a few busy hosts need less energy than many quiet hosts.</source>
<translation>点击主机组，打开“属性”选项卡查看其功率曲线。主机空闲时功率为 100 W，满载时也只有 160 W。空主机会休眠，功率为 5 W。因此，少数繁忙的主机比许多低负载的主机能耗更低。</translation>
</message>
<message>
<location filename="../resources/examples/20-a-day-of-services.cloudloom" />
<source>Without migration, all 6 hosts are on all day, and they use 17 kWh.</source>
<translation>不迁移时，全部 6 台主机整天开机，耗电 17 kWh。</translation>
</message>
<message>
<location filename="../resources/examples/20-a-day-of-services.cloudloom" />
<source>Consolidation moves running VMs together, and lets the empty hosts sleep. This is called live migration. The policy uses 8.1 kWh. Play the day: at 16:00 the load of the service tickets jumps, and its host is overloaded until VMs have moved away.</source>
<translation>虚拟机整合把运行中的虚拟机移到一起，让空出的主机休眠。这种移动称为在线迁移。它耗电 8.1 kWh。请播放这一天：16:00 时，服务 tickets 的负载骤增，其主机一直过载，直到有虚拟机迁出为止。</translation>
</message>
<message>
<location filename="../resources/examples/20-a-day-of-services.cloudloom" />
<source>The policy fills a host up to 80% of its capacity. Now it stops at 50%, which leaves more room for a sudden load. No host is overloaded, but more hosts are on, and they use 9.9 kWh.</source>
<translation>该策略最多把主机填到其容量的 80%。现在它只填到 50%，为突发负载留出更多余量。没有主机过载，但开机的主机更多，耗电 9.9 kWh。</translation>
</message>
<message>
<location filename="../resources/examples/20-a-day-of-services.cloudloom" />
<source>A host is overloaded when its VMs demand more than its capacity. With their default settings, which policy has the least overload?</source>
<translation>当虚拟机的需求超过主机的容量时，主机就过载。哪种策略的过载最少？请使用默认设置。</translation>
</message>
<message>
<location filename="../resources/examples/20-a-day-of-services.cloudloom" />
<source>Each host starts with two VMs. Can two VMs demand more than the host has?</source>
<translation>每台主机起初有两台虚拟机。两台虚拟机的需求会超过主机的容量吗？</translation>
</message>
<message>
<location filename="../resources/examples/20-a-day-of-services.cloudloom" />
<source>Without migration, each host keeps two VMs, and has room for both at full load. So it is never overloaded. The other policies put more VMs on a host. That saves energy, but a sudden load can then be too much.</source>
<translation>不迁移时，每台主机始终只有两台虚拟机，即使两台都满载也容纳得下，所以从不过载。其他策略在一台主机上放置更多虚拟机。这样能节能，但突发负载就可能超出容量。</translation>
</message>
<message>
<location filename="../resources/experiments/1-ga-study.experiment" />
<source>GA on job logs</source>
<translation>作业日志上的 GA</translation>
</message>
<message>
<location filename="../resources/experiments/1-ga-study.experiment" />
<source>This study follows Matos (2015). It runs the first 1000, 2500 and 5000 jobs of a log on 40 VMs, and compares the GA with FIFO, PSO, round robin and max-min. Two generated workloads are used instead of the logs. You can add the logs LPC-EGEE, UniLu Gaia or CEA Curie from the Parallel Workloads Archive as files, and they run on the same platform. The source gives no VM sizes, so the numbers differ from its numbers, and the ranking may differ too.</source>
<translation>Matos（2015）的实验设计：在 40 台虚拟机上运行日志的前 1000、2500 和 5000 个作业，将 GA 与 FIFO、PSO 比较，另以轮询和 Max-min 作参照。这里用两个生成的工作负载代替日志。以文件形式添加 Parallel Workloads Archive 中的 LPC-EGEE、UniLu Gaia 或 CEA Curie，即可在同一平台上运行。原文未给出虚拟机规格，因此至多能重现其排名，而非具体数值。</translation>
</message>
<message>
<location filename="../resources/experiments/2-pso-study.experiment" />
<source>This study follows Kieu (2012), which is based on Pandey and others (2010). It runs five tasks on three machines 30 times, and compares PSO with random assignment and round robin. It minimises the largest cost of a VM but reports the total cost, so look at both measures. One scenario uses the cost tables of the source, and the other uses the prices of its experiment.</source>
<translation>Kieu（2012）沿用 Pandey 等（2010）的实验设计：五个任务、三台机器，运行 30 次，将 PSO 与随机分配、轮询比较。它最小化的是最大虚拟机成本，报告的却是总成本，因此两个度量都要看。一个场景采用原文的成本表，另一个采用其运行实验时的价格。</translation>
</message>
<message>
<location filename="../resources/experiments/3-locality-study.experiment" />
<source>This study follows Yang and Hao (2016). Each task reads one block of data, and each block has three replicas. The study shows how the total time changes with the number of tasks and nodes. The methods are deterministic, so five generated instances of each size are used instead of random seeds. The sizes and speeds are our own choice.</source>
<translation>Yang 和 Hao（2016）的实验设计：每个任务读取一个数据块，每个数据块有三个副本，考察总时间随任务数和节点数增长的变化。这些方法都是确定性的，因此每种规模生成五个实例，以代替多个种子。规模和速度由我们设定。</translation>
</message>
<message>
<location filename="../resources/experiments/4-cluster-study.experiment" />
<source>This study follows Zhu (2016). It has 15 tasks, and from 20 to 200 clusters of four VMs. A plan uses one cluster. The study shows how resource use and planning time change with the number of clusters. The other VM sizes and the objective are our own choice; only the smallest VM is from the source.</source>
<translation>本研究依照 Zhu（2016）。共有 15 个任务，以及 20 到 200 个簇，每簇四台虚拟机。一个方案只使用一个簇。本研究展示资源利用率和规划时间如何随簇数变化。其他虚拟机规格和目标由我们选定，只有最小的虚拟机来自原文。</translation>
</message>
<message>
<location filename="../resources/experiments/5-deadline-study.experiment" />
<source>Cost under a deadline</source>
<translation>截止时间下的成本</translation>
</message>
<message>
<location filename="../resources/experiments/5-deadline-study.experiment" />
<source>This is the usual design since Abrishami, Naghibzadeh and Epema (2013). The deadline goes from short to long, and each algorithm leases the cheapest VMs that it can find to meet it. The chart "Success and cost" shows how often each algorithm meets the deadline, and what it pays. You can add your own workflows as files, and they run on the same platform.</source>
<translation>自 Abrishami、Naghibzadeh 和 Epema（2013）以来的常用设计：截止时间由紧到松，每种算法租用它能找到的最便宜的虚拟机来满足截止时间。图表“成功率与成本”显示它成功的频率和花费。以文件形式添加自己的工作流，它们会在同一平台上运行。</translation>
</message>
<message>
<location filename="../resources/experiments/6-noise-study.experiment" />
<source>Plans against queues under noise</source>
<translation>噪声下方案与队列的对比</translation>
</message>
<message>
<location filename="../resources/experiments/6-noise-study.experiment" />
<source>HEFT plans with the stated run times and does not change its plan. A queue gives each task to a VM that is really free. The study increases the variation of the true run times step by step. With the same random seed, all algorithms get the same run times, so the tests are paired. You can add your own workflows as files, and they run on the same platform.</source>
<translation>HEFT 按标称运行时间规划并坚持其方案，队列则把每个任务交给真正空闲的虚拟机。实际时间的波动逐渐增大。同一种子下所有算法遇到相同的时间，因此采用配对检验。以文件形式添加自己的工作流，它们会在同一平台上运行。</translation>
</message>
<message>
<location filename="../resources/experiments/7-consolidation-study.experiment" />
<source>Energy against SLA violation</source>
<translation>能耗与 SLA 违约</translation>
</message>
<message>
<location filename="../resources/experiments/7-consolidation-study.experiment" />
<source>Policies move VMs so that hosts can sleep. This saves energy, but it overloads hosts, and each migration slows its VM. The study compares all policies on one generated day. Add PlanetLab days as files to compare them on real loads.</source>
<translation>策略通过迁移虚拟机让主机休眠。这样能节能，但会使主机过载，而且每次迁移都会拖慢被迁移的虚拟机。本研究在生成的一天负载上比较所有策略。以文件形式添加 PlanetLab 的各天数据，即可在真实负载上比较。</translation>
</message>
<message>
<location filename="../src/cli/algorithms.cpp" />
<source>List the algorithms and their parameters.</source>
<translation>列出各算法及其参数。</translation>
</message>
<message>
<location filename="../src/cli/capacity.cpp" />
<source>The requests that one busy server answers in a second.</source>
<translation>一台满载的服务器每秒处理的请求数。</translation>
</message>
<message>
<location filename="../src/cli/capacity.cpp" />
<source>The price of one server for one hour.</source>
<translation>一台服务器每小时的价格。</translation>
</message>
<message>
<location filename="../src/cli/capacity.cpp" />
<source>For the simulation: exponential, fixed, lognormal or trace.</source>
<translation>用于仿真：exponential、fixed、lognormal 或 trace。</translation>
</message>
<message>
<location filename="../src/cli/capacity.cpp" />
<source>The standard deviation of lognormal service times, divided by their mean (2).</source>
<translation>对数正态服务时间的标准差与均值之比（2）。</translation>
</message>
<message>
<location filename="../src/cli/capacity.cpp" />
<source>The requests measured for each number of servers that is tried (1000000).</source>
<translation>每尝试一种服务器数量所测量的请求数（1000000）。</translation>
</message>
<message>
<location filename="../src/cli/capacity.cpp" />
<source>The seed of the random numbers (1).</source>
<translation>随机数种子（1）。</translation>
</message>
<message>
<location filename="../src/cli/capacity.cpp" />
<source>%1: %2.</source>
<translation>%1：%2。</translation>
</message>
<message>
<location filename="../src/cli/capacity.cpp" />
<source>%1: expected %2 numbers with decimal points, split by commas: %3.</source>
<translation>%1：应为 %2 个以半角逗号分隔的数，小数用小数点表示：%3。</translation>
</message>
<message>
<location filename="../src/cli/capacity.cpp" />
<source>Capacity plan</source>
<translation>容量规划</translation>
</message>
<message>
<location filename="../src/cli/capacity.cpp" />
<source>Give --service-rate and --class, or with --plan a scenario that has a capacity plan.</source>
<translation>请给出 --service-rate 和 --class，或用 --plan 指定含有容量规划的场景。</translation>
</message>
<message>
<location filename="../src/cli/capacity.cpp" />
<source>%1 changes nothing without --simulate: the formula takes service times as exponential.</source>
<translation>未指定 --simulate 时 %1 不起作用：公式假定服务时间服从指数分布。</translation>
</message>
<message>
<location filename="../src/cli/capacity.cpp" />
<source>A class of requests: RATE requests arrive per second, and a fraction Y of them must be answered within X seconds.</source>
<translation>一个类别：每秒 RATE 个请求，其中比例为 Y 的请求须在 X 秒内得到响应。</translation>
</message>
<message>
<location filename="../src/cli/capacity.cpp" />
<source>Also find the minimum number of shared servers by simulation, for three queue disciplines.</source>
<translation>同时通过仿真求出三种排队规则下的最少共享服务器数。</translation>
</message>
<message>
<location filename="../src/cli/capacity.cpp" />
<source>Draw the simulation's service times from this input's run times.</source>
<translation>从此输入的运行时间中抽取仿真所用的服务时间。</translation>
</message>
<message>
<location filename="../src/cli/capacity.cpp" />
<source>A row of the heuristic's table, in place of the published ones.</source>
<translation>启发式角度表的一行，用于代替已发表的各行。</translation>
</message>
<message>
<location filename="../src/cli/capacity.cpp" />
<source>Begin with this scenario's capacity plan.</source>
<translation>以此场景的容量规划为起点。</translation>
</message>
<message>
<location filename="../src/cli/capacity.cpp" />
<source>Save the plan as a scenario.</source>
<translation>将规划保存为场景。</translation>
</message>
<message>
<location filename="../src/cli/capacity.cpp" />
<source>Find the minimum number of servers that meets targets for the response time.</source>
<translation>求出兑现响应时间承诺所需的最少服务器数。</translation>
</message>
<message>
<location filename="../src/cli/capacity_output.cpp" />
<source>no row covers the difference</source>
<translation>没有一行涵盖此差值</translation>
</message>
<message>
<location filename="../src/cli/capacity_output.cpp" />
<source>%1 (%2 degrees; right on %3% of the map)</source>
<translation>%1（%2 度；在分区图 %3% 的区域内正确）</translation>
</message>
<message>
<location filename="../src/cli/capacity_output.cpp" />
<source>Class</source>
<translation>类别</translation>
</message>
<message>
<location filename="../src/cli/capacity_output.cpp" />
<source>Rate (per s)</source>
<translation>到达率（每秒）</translation>
</message>
<message>
<location filename="../src/cli/capacity_output.cpp" />
<source>x (s)</source>
<translation>x（s）</translation>
</message>
<message>
<location filename="../src/cli/capacity_output.cpp" />
<source>y</source>
<translation>y</translation>
</message>
<message>
<location filename="../src/cli/capacity_output.cpp" />
<source>Servers if dedicated</source>
<translation>专用时的服务器数</translation>
</message>
<message>
<location filename="../src/cli/capacity_output.cpp" />
<source>%1, at %2 per hour</source>
<translation>%1，每小时成本 %2</translation>
</message>
<message>
<location filename="../src/cli/capacity_output.cpp" />
<source>Dedicated servers</source>
<translation>专用服务器</translation>
</message>
<message>
<location filename="../src/cli/capacity_output.cpp" />
<source>Shared servers</source>
<translation>共享服务器</translation>
</message>
<message>
<location filename="../src/cli/capacity_output.cpp" />
<source>Best</source>
<comment>the better allocation of servers</comment>
<translation>较优方式</translation>
</message>
<message>
<location filename="../src/cli/capacity_output.cpp" />
<source>%1, by %2</source>
<translation>%1，少用 %2 台</translation>
</message>
<message>
<location filename="../src/cli/capacity_output.cpp" />
<source>SLA difference</source>
<translation>SLA 差值</translation>
</message>
<message>
<location filename="../src/cli/capacity_output.cpp" />
<source>Heuristic, published rows</source>
<translation>启发式（已发表的表）</translation>
</message>
<message>
<location filename="../src/cli/capacity_output.cpp" />
<source>Heuristic, your table</source>
<translation>启发式（自定义表）</translation>
</message>
<message>
<location filename="../src/cli/capacity_output.cpp" />
<source>Heuristic, fitted table</source>
<translation>启发式（拟合表）</translation>
</message>
<message>
<location filename="../src/cli/capacity_output.cpp" />
<source>Servers</source>
<translation>服务器数</translation>
</message>
<message>
<location filename="../src/cli/capacity_output.cpp" />
<source>Simulated discipline</source>
<translation>仿真的排队规则</translation>
</message>
<message>
<location filename="../src/cli/capacity_output.cpp" />
<source>95% interval</source>
<translation>95% 置信区间</translation>
</message>
<message>
<location filename="../src/cli/capacity_output.cpp" />
<source>Within x</source>
<translation>x 以内</translation>
</message>
<message>
<location filename="../src/cli/capacity_output.cpp" />
<source>%1 to %2</source>
<translation>%1 至 %2</translation>
</message>
<message>
<location filename="../src/cli/capacity_output.cpp" />
<source>Run %1</source>
<translation>运行记录 %1</translation>
</message>
<message>
<location filename="../src/cli/command_line.cpp" />
<source>A workbench for cloud scheduling. Without a subcommand, "cloudloom [FILE]" opens the window.</source>
<translation>云调度工作台。不带子命令时，“cloudloom [FILE]”将打开窗口。</translation>
</message>
<message>
<location filename="../src/cli/command_line.cpp" />
<source>Print one JSON value.</source>
<translation>输出一个 JSON 值。</translation>
</message>
<message>
<location filename="../src/cli/command_line.cpp" />
<source>The language of messages, figures and tables: %1 (en).</source>
<translation>消息、图和表的语言：%1（en）。</translation>
</message>
<message>
<location filename="../src/cli/command_line.cpp" />
<source>%1 is neither a file nor a subcommand. The subcommands are: %2.</source>
<translation>%1 既不是文件，也不是子命令。可用的子命令：%2。</translation>
</message>
<message>
<location filename="../src/cli/command_line.cpp" />
<source>The output cannot be written.</source>
<translation>无法写入输出。</translation>
</message>
<message>
<location filename="../src/cli/command_line.cpp" />
<source>There is not enough memory.</source>
<translation>内存不足。</translation>
</message>
<message>
<location filename="../src/cli/compare.cpp" />
<source>--shard: %1 is not of the form I/N, with I from 1 to N.</source>
<translation>--shard：%1 不符合 I/N 的形式（I 取 1 到 N）。</translation>
</message>
<message>
<location filename="../src/cli/compare.cpp" />
<source>--shard needs --db, since the shards' databases are merged afterwards.</source>
<translation>--shard 需要与 --db 一起使用，因为各分片的数据库之后要合并。</translation>
</message>
<message>
<location filename="../src/cli/compare.cpp" />
<source>%1 and %2 are in %3.</source>
<translation>%1和%2已写入 %3。</translation>
</message>
<message numerus="yes">
<location filename="../src/cli/compare.cpp" />
<source>%n {figure|figures}</source>
<translation>
<numerusform>%n 幅插图</numerusform>
</translation>
</message>
<message numerus="yes">
<location filename="../src/cli/compare.cpp" />
<source>%n {table|tables}</source>
<translation>
<numerusform>%n 张表格</numerusform>
</translation>
</message>
<message>
<location filename="../src/cli/compare.cpp" />
<source>Resuming after %1 of %2 runs, which are reused from the database.</source>
<translation>%2 次运行中的 %1 次取自数据库，现在继续。</translation>
</message>
<message numerus="yes">
<location filename="../src/cli/compare.cpp" />
<source>{The only run is|All %n runs are} reused from the database, and none is made again.</source>
<translation>
<numerusform>全部 %n 次运行都复用自数据库，无需重新运行。</numerusform>
</translation>
</message>
<message>
<location filename="../src/cli/compare.cpp" />
<source>%1 The runs so far are stored, and the same command resumes. To go on elsewhere, copy them there with "cloudloom merge".</source>
<translation>%1 已完成的运行均已保存，再次执行同一命令即可继续。如需在别处继续，请用“cloudloom merge”将它们复制过去。</translation>
</message>
<message>
<location filename="../src/cli/compare.cpp" />
<source>Stopped after %1 of %2 runs. The same command resumes.</source>
<translation>已停止，完成了 %2 次运行中的 %1 次。再次执行同一命令即可继续。</translation>
</message>
<message>
<location filename="../src/cli/compare.cpp" />
<source>Stopped after %1 of %2 runs. With --db, it could be resumed.</source>
<translation>已停止，完成了 %2 次运行中的 %1 次。若使用 --db，中断后便可继续。</translation>
</message>
<message>
<location filename="../src/cli/compare.cpp" />
<source>Store the runs in this database. Runs that it already has are not repeated.</source>
<translation>将运行记录保存到此处。已有的运行不会重复执行。</translation>
</message>
<message>
<location filename="../src/cli/compare.cpp" />
<source>Split the runs into N parts, and run only part I, counted from 1.</source>
<translation>将全部运行分为 N 份，只执行第 I 份（从 1 计起）。</translation>
</message>
<message>
<location filename="../src/cli/compare.cpp" />
<source>Also write the experiment's file.</source>
<translation>同时写出实验文件。</translation>
</message>
<message>
<location filename="../src/cli/compare.cpp" />
<source>Also write the report, with its figures and tables.</source>
<translation>同时写出报告及其插图和表格。</translation>
</message>
<message>
<location filename="../src/cli/compare.cpp" />
<source>Run algorithms on scenarios over many seeds, and test the differences.</source>
<translation>用多个种子在各场景上运行算法，并检验其差异。</translation>
</message>
<message>
<location filename="../src/cli/convert.cpp" />
<source>Write an input as a self-contained scenario, or export its tasks.</source>
<translation>将输入写成自包含的场景，或导出其任务。</translation>
</message>
<message>
<location filename="../src/cli/experiment_input.cpp" />
<source>Scenarios or importable files. The first may be an experiment file or a shipped study (%1); any others then replace its scenarios.</source>
<translation>场景或可导入的文件。第一个可以是实验文件或内置研究（%1），此时其余输入将替换其中的场景。</translation>
</message>
<message>
<location filename="../src/cli/export.cpp" />
<source>--keep is for the charts of an experiment: %1.</source>
<translation>--keep 只用于实验的图表：%1。</translation>
</message>
<message>
<location filename="../src/cli/export.cpp" />
<source>Run %1 is a capacity plan, and has no schedule. Its charts are exported from the window.</source>
<translation>运行记录 %1 是容量规划，没有调度结果。其图表需在窗口中导出。</translation>
</message>
<message>
<location filename="../src/cli/export.cpp" />
<source>Write a chart of a stored run or experiment as a figure, or its data as a table.</source>
<translation>将已保存的运行或实验的图表导出为插图，或将其数据导出为表格。</translation>
</message>
<message>
<location filename="../src/cli/export.cpp" />
<source>The number of the run or, for its charts, of the experiment. For workflow and platform, it may be a file instead.</source>
<translation>运行的编号；对于实验的图表，则是实验的编号。对于 workflow 和 platform，也可以是一个文件。</translation>
</message>
<message>
<location filename="../src/cli/export.cpp" />
<source>The chart. For a run: %1. For an experiment: %2.</source>
<translation>运行的图表：%1。实验的图表：%2。</translation>
</message>
<message>
<location filename="../src/cli/export.cpp" />
<source>The size and the font: %1.</source>
<translation>尺寸和字体：%1。</translation>
</message>
<message>
<location filename="../src/cli/export.cpp" />
<source>One of %1. It may be repeated.</source>
<translation>%1 之一。可多次指定。</translation>
</message>
<message>
<location filename="../src/cli/export.cpp" />
<source>What a Gantt chart's colours stand for.</source>
<translation>甘特图中颜色的含义。</translation>
</message>
<message>
<location filename="../src/cli/export.cpp" />
<source>The time that the chart racks shows (the end of the run).</source>
<translation>图表 racks 显示的时刻（运行结束时）。</translation>
</message>
<message>
<location filename="../src/cli/export.cpp" />
<source>The id of a VM to mark in the charts host-load and racks.</source>
<translation>要在图表 host-load 和 racks 中标出的虚拟机的 ID。</translation>
</message>
<message>
<location filename="../src/cli/export.cpp" />
<source>Which of the run's schedules (1).</source>
<translation>该运行的第几个调度结果（1）。</translation>
</message>
<message>
<location filename="../src/cli/export.cpp" />
<source>Which scenario or sweep of an experiment, by number or name (1). A list, or all, gives one figure of several panels.</source>
<translation>实验中的哪个场景或参数扫描，用编号或名称指定 (1)。给出列表或 all 时，生成含多个子图的插图。</translation>
</message>
<message>
<location filename="../src/cli/export.cpp" />
<source>Keep the settings with the experiment, for later exports and reports.</source>
<translation>将设置随实验保存，供以后导出和生成报告时使用。</translation>
</message>
<message>
<location filename="../src/cli/export.cpp" />
<source>The file to write. Its extension sets the format: .pdf, .svg, .png, .csv, .md or .tex.</source>
<translation>要写入的文件。格式由扩展名决定：.pdf、.svg、.png、.csv、.md 或 .tex。</translation>
</message>
<message>
<location filename="../src/cli/generate.cpp" />
<source>Name the file to write, with -o FILE.</source>
<translation>请用 -o FILE 指定要写入的文件。</translation>
</message>
<message>
<location filename="../src/cli/generate.cpp" />
<source>Make a workload, datasets or a platform from a seed.</source>
<translation>根据种子生成工作负载、数据集或平台。</translation>
</message>
<message>
<location filename="../src/cli/homework.cpp" />
<source>%1 of %2</source>
<translation>%1 / %2</translation>
</message>
<message>
<location filename="../src/cli/homework.cpp" />
<source>The command has the form: %1</source>
<translation>命令格式为：%1</translation>
</message>
<message>
<location filename="../src/cli/homework.cpp" />
<source>Make a different instance of an assignment for each student, and mark the returned files.</source>
<translation>为每名学生生成不同的习题实例，并批改交回的文件。</translation>
</message>
<message>
<location filename="../src/cli/homework.cpp" />
<source>make or mark. Without one, the shipped assignments are listed.</source>
<translation>make 或 mark。省略时列出内置习题。</translation>
</message>
<message>
<location filename="../src/cli/homework.cpp" />
<source>The id of a shipped assignment, or a scenario with a lesson.</source>
<translation>内置习题的 id，或带课程的场景。</translation>
</message>
<message>
<location filename="../src/cli/homework.cpp" />
<source>For mark: the folder or the zip of returned files.</source>
<translation>用于 mark：交回文件所在的文件夹或 zip。</translation>
</message>
<message>
<location filename="../src/cli/homework.cpp" />
<source>The class list: CSV with the columns id and name.</source>
<translation>班级名单：含 id 和 name 两列的 CSV。</translation>
</message>
<message>
<location filename="../src/cli/homework.cpp" />
<source>For make, the folder of the students' files. For mark, the CSV file of marks.</source>
<translation>用于 make 时是学生文件的文件夹。用于 mark 时是成绩的 CSV 文件。</translation>
</message>
<message>
<location filename="../src/cli/homework.cpp" />
<source>For mark: where the feedback goes. By default it goes beside the marks.</source>
<translation>用于 mark：反馈的保存位置。默认在成绩文件旁边。</translation>
</message>
<message>
<location filename="../src/cli/homework.cpp" />
<source>Takes the place of the assignment's secret word. Give the same one to make and to mark.</source>
<translation>代替习题的密语。make 和 mark 须使用同一个。</translation>
</message>
<message>
<location filename="../src/cli/inspect.cpp" />
<source>Services</source>
<translation>服务</translation>
</message>
<message>
<location filename="../src/cli/inspect.cpp" />
<source>Hosts</source>
<translation>主机</translation>
</message>
<message>
<location filename="../src/cli/inspect.cpp" />
<source>%1, each of %2 s</source>
<translation>%1，每步 %2 秒</translation>
</message>
<message>
<location filename="../src/cli/inspect.cpp" />
<source>Load steps</source>
<translation>负载步</translation>
</message>
<message>
<location filename="../src/cli/inspect.cpp" />
<source>%1%</source>
<translation>%1%</translation>
</message>
<message>
<location filename="../src/cli/inspect.cpp" />
<source>Mean load</source>
<translation>平均负载</translation>
</message>
<message>
<location filename="../src/cli/inspect.cpp" />
<source>%1 MIPS</source>
<translation>%1 MIPS</translation>
</message>
<message>
<location filename="../src/cli/inspect.cpp" />
<source>Peak demand</source>
<translation>峰值需求</translation>
</message>
<message>
<location filename="../src/cli/inspect.cpp" />
<source>Capacity of the hosts</source>
<translation>主机总容量</translation>
</message>
<message>
<location filename="../src/cli/inspect.cpp" />
<source>Skipped</source>
<translation>已跳过</translation>
</message>
<message>
<location filename="../src/cli/inspect.cpp" />
<source>Name</source>
<translation>名称</translation>
</message>
<message>
<location filename="../src/cli/inspect.cpp" />
<source>Format</source>
<translation>格式</translation>
</message>
<message>
<location filename="../src/cli/inspect.cpp" />
<source>Tasks</source>
<translation>任务</translation>
</message>
<message>
<location filename="../src/cli/inspect.cpp" />
<source>Edges</source>
<translation>边</translation>
</message>
<message>
<location filename="../src/cli/inspect.cpp" />
<source>%1 MB</source>
<translation>%1 MB</translation>
</message>
<message>
<location filename="../src/cli/inspect.cpp" />
<source>Edge data</source>
<translation>边数据</translation>
</message>
<message>
<location filename="../src/cli/inspect.cpp" />
<source>VMs</source>
<translation>虚拟机</translation>
</message>
<message>
<location filename="../src/cli/inspect.cpp" />
<source>Rejected</source>
<translation>已拒绝</translation>
</message>
<message>
<location filename="../src/cli/inspect.cpp" />
<source>%1 MI</source>
<translation>%1 MI</translation>
</message>
<message>
<location filename="../src/cli/inspect.cpp" />
<source>Work</source>
<translation>工作量</translation>
</message>
<message>
<location filename="../src/cli/inspect.cpp" />
<source>VM types</source>
<translation>虚拟机类型</translation>
</message>
<message>
<location filename="../src/cli/inspect.cpp" />
<source>Workflows</source>
<translation>工作流</translation>
</message>
<message>
<location filename="../src/cli/inspect.cpp" />
<source>Columns</source>
<translation>列</translation>
</message>
<message>
<location filename="../src/cli/inspect.cpp" />
<source>The file to write: a scenario, or by its ending .csv, .swf or .dot.</source>
<translation>要写入的文件：场景，或按扩展名写为 .csv、.swf 或 .dot。</translation>
</message>
<message>
<location filename="../src/cli/inspect.cpp" />
<source>Read and check an input, and say what it holds.</source>
<translation>读取并检查输入，显示其内容概况。</translation>
</message>
<message>
<location filename="../src/cli/interruptible.cpp" />
<source>Stopping, and keeping what is done. Press Ctrl+C again to end at once without it.</source>
<translation>正在停止，并保留已完成的部分。再按一次 Ctrl+C 可立即结束而不保留。</translation>
</message>
<message>
<location filename="../src/cli/merge.cpp" />
<source>Runs added: %1. Runs that were there already: %2.</source>
<translation>新增运行记录：%1。原已存在的运行记录：%2。</translation>
</message>
<message>
<location filename="../src/cli/merge.cpp" />
<source>Join databases of runs, taking each run once.</source>
<translation>合并多个运行记录数据库，每条记录只取一次。</translation>
</message>
<message>
<location filename="../src/cli/merge.cpp" />
<source>The database that gets the runs. It keeps those that it has.</source>
<translation>接收运行记录的数据库。其原有记录会保留。</translation>
</message>
<message>
<location filename="../src/cli/merge.cpp" />
<source>The databases to take them from.</source>
<translation>提供运行记录的数据库。</translation>
</message>
<message>
<location filename="../src/cli/output.cpp" />
<source>warning: %1</source>
<translation>警告：%1</translation>
</message>
<message>
<location filename="../src/cli/output.cpp" />
<source>error: %1</source>
<translation>错误：%1</translation>
</message>
<message>
<location filename="../src/cli/report.cpp" />
<source>--formats: %1 is not a list of pdf, svg and png.</source>
<translation>--formats：%1 不是由 pdf、svg 和 png 组成的列表。</translation>
</message>
<message>
<location filename="../src/cli/report.cpp" />
<source>%1 holds no experiment.</source>
<translation>%1 中没有实验。</translation>
</message>
<message>
<location filename="../src/cli/report.cpp" />
<source>A setting of the figures, as for export. It may be repeated.</source>
<translation>插图的设置项，与 export 相同。可多次指定。</translation>
</message>
<message>
<location filename="../src/cli/report.cpp" />
<source>The kinds of file for each figure (pdf).</source>
<translation>每幅插图的文件类型（pdf）。</translation>
</message>
<message>
<location filename="../src/cli/report.cpp" />
<source>The folder to write. It is created if it does not exist.</source>
<translation>要写入的文件夹。不存在时会自动创建。</translation>
</message>
<message>
<location filename="../src/cli/report.cpp" />
<source>Write a folder with an experiment's figures, tables, raw results and the file that repeats it.</source>
<translation>生成一个文件夹，内含实验的插图、表格、原始结果及用于重现实验的文件。</translation>
</message>
<message>
<location filename="../src/cli/rerun.cpp" />
<source>The result differs from the stored run, which version %1 made. This is version %2. The stored run has: %3.</source>
<translation>结果与版本 %1 所保存的运行不同。当前版本为 %2。已保存的运行为：%3。</translation>
</message>
<message>
<location filename="../src/cli/rerun.cpp" />
<source>Compute a stored run again, from the database alone.</source>
<translation>仅凭数据库重新计算已保存的运行。</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>%1 s</source>
<translation>%1 s</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>%1 J</source>
<translation>%1 J</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>%1 g</source>
<translation>%1 g</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>optimal</source>
<translation>最优</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>at most %1% above the best possible</source>
<translation>至多比最优值高 %1%</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>%1 (larger is better)</source>
<translation>%1（越大越好）</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>%1 (that is, %2)</source>
<translation>%1（即 %2）</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>Algorithm</source>
<translation>算法</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>Status</source>
<translation>状态</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>Run</source>
<translation>运行</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>Feasible</source>
<translation>可行</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>Yes</source>
<translation>是</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>Gap</source>
<translation>差距</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>%1, with seed %2</source>
<translation>%1，种子为 %2</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>Evaluations</source>
<translation>评估次数</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>%1 finished, %2 rejected</source>
<translation>%1 个已完成，%2 个被拒绝</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>Cost</source>
<translation>成本</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>Solution</source>
<translation>解</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>VMs used</source>
<translation>所用虚拟机数</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>Value</source>
<translation>值</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>Mean</source>
<translation>均值</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>Over %1 replications</source>
<translation>基于 %1 次重复仿真</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>95% interval of the mean</source>
<translation>均值的 95% 置信区间</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>95th percentile</source>
<translation>第 95 百分位数</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>SD</source>
<translation>标准差</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>Deadline met</source>
<translation>满足截止时间</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>First host</source>
<translation>初始主机</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>VM</source>
<translation>虚拟机</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>Finish (s)</source>
<translation>完成（s）</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>From</source>
<translation>起点</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>Moved VM</source>
<translation>迁移的虚拟机</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>Start (s)</source>
<translation>开始（s）</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>To</source>
<translation>终点</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>From (s)</source>
<translation>起（s）</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>Leased VM</source>
<translation>租用的虚拟机</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>To (s)</source>
<translation>止（s）</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>Type</source>
<comment>of a VM</comment>
<translation>类型</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>Stopped while the run was being stored, so the database may not have it.</source>
<translation>在保存本次运行的过程中停止，因此数据库中可能没有它。</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>List every task's VM and times, or the hosts and moves of services.</source>
<translation>列出每个任务的虚拟机和时间，或服务的主机和迁移。</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>The database of runs (the window's history).</source>
<translation>运行记录数据库（窗口的历史记录）。</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>The number of the run.</source>
<translation>运行记录的编号。</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>Store the run in this database.</source>
<translation>将运行记录保存到此数据库。</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>Store the run in the window's history.</source>
<translation>将运行记录保存到窗口的历史记录。</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>%1% done</source>
<translation>已完成 %1%</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>The run was not stored. %1</source>
<translation>运行记录未保存。%1</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>It is kept in %1 instead, which "cloudloom merge" adds to any database.</source>
<translation>已改存到 %1，可用“cloudloom merge”将其加入任意数据库。</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>It could not be stored anywhere else, so the output above is the only copy.</source>
<translation>也无法保存到其他位置，因此只留下了上面的输出。</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>Stopped after the run was stored.</source>
<translation>已在保存本次运行之后停止。</translation>
</message>
<message>
<location filename="../src/cli/run.cpp" />
<source>Schedule an input with one algorithm.</source>
<translation>用一种算法调度输入。</translation>
</message>
<message>
<location filename="../src/cli/runs.cpp" />
<source>When</source>
<translation>时间</translation>
</message>
<message>
<location filename="../src/cli/runs.cpp" />
<source>Seed</source>
<translation>种子</translation>
</message>
<message>
<location filename="../src/cli/runs.cpp" />
<source>%1, not feasible</source>
<translation>%1，不可行</translation>
</message>
<message>
<location filename="../src/cli/runs.cpp" />
<source>List the stored runs.</source>
<translation>列出已保存的运行记录。</translation>
</message>
<message>
<location filename="../src/cli/show.cpp" />
<source>Print a stored run.</source>
<translation>输出一条已保存的运行记录。</translation>
</message>
<message>
<location filename="../src/cli/slurm.cpp" />
<source>%1: %2</source>
<translation>%1：%2</translation>
</message>
<message numerus="yes">
<location filename="../src/cli/slurm.cpp" />
<source>%1 in %n {shard|shards}. Submit them with %2/submit.sh</source>
<translation>
<numerusform>%1，分为 %n 个分片。请用 %2/submit.sh 提交</numerusform>
</translation>
</message>
<message numerus="yes">
<location filename="../src/cli/slurm.cpp" />
<source>%n {run|runs}</source>
<translation>
<numerusform>%n 次运行</numerusform>
</translation>
</message>
<message>
<location filename="../src/cli/slurm.cpp" />
<source>The size of the job array (10).</source>
<translation>作业数组的大小（10）。</translation>
</message>
<message>
<location filename="../src/cli/slurm.cpp" />
<source>The cores that each shard asks for and uses (1).</source>
<translation>每个分片申请并使用的核数（1）。</translation>
</message>
<message>
<location filename="../src/cli/slurm.cpp" />
<source>Where cloudloom is on the nodes, if not where it is here.</source>
<translation>cloudloom 在各节点上的路径（与本机不同时指定）。</translation>
</message>
<message>
<location filename="../src/cli/slurm.cpp" />
<source>The folder for the scripts, the experiment and its inputs.</source>
<translation>用于存放脚本、实验及其输入的文件夹。</translation>
</message>
<message>
<location filename="../src/cli/slurm.cpp" />
<source>Write an experiment as a Slurm job array, with a job that merges its results.</source>
<translation>将实验写成 Slurm 作业数组，并附带一个合并结果的作业。</translation>
</message>
<message>
<location filename="../src/cli/stats.cpp" />
<source>--column: %1 is not of the form ROLE=HEADER. The roles are: %2.</source>
<translation>--column：%1 不是“角色=表头”的形式。可用的角色有：%2。</translation>
</message>
<message>
<location filename="../src/cli/stats.cpp" />
<source>A database of runs, or CSV with scenario,algorithm,seed,value.</source>
<translation>运行记录数据库，或含 scenario,algorithm,seed,value 各列的 CSV。</translation>
</message>
<message>
<location filename="../src/cli/stats.cpp" />
<source>Which of a database's experiments, counted from 1.</source>
<translation>数据库中的第几个实验（从 1 计起）。</translation>
</message>
<message>
<location filename="../src/cli/stats.cpp" />
<source>What a column of a CSV file holds: scenario, algorithm, seed, value, feasible or ignore. It may be repeated.</source>
<translation>CSV 文件中某一列的内容：scenario、algorithm、seed、value、feasible 或 ignore。可重复使用。</translation>
</message>
<message>
<location filename="../src/cli/stats.cpp" />
<source>For CSV of scores, where the largest value wins.</source>
<translation>用于得分类的 CSV，即值越大越好。</translation>
</message>
<message>
<location filename="../src/cli/stats.cpp" />
<source>--column is for CSV, and %1 is a database.</source>
<translation>--column 用于 CSV，而 %1 是数据库。</translation>
</message>
<message>
<location filename="../src/cli/stats.cpp" />
<source>Write the table as LaTeX.</source>
<translation>以 LaTeX 格式输出表格。</translation>
</message>
<message>
<location filename="../src/cli/stats.cpp" />
<source>Write the table by the file's ending: .tex, .md or .csv.</source>
<translation>按文件扩展名写出表格：.tex、.md 或 .csv。</translation>
</message>
<message>
<location filename="../src/cli/stats.cpp" />
<source>Which table is written: means, summary, pairs, ranks, wilcoxon, services or success.</source>
<translation>要写出的表格：means、summary、pairs、ranks、wilcoxon、services 或 success。</translation>
</message>
<message>
<location filename="../src/cli/stats.cpp" />
<source>Summarise and test stored runs, or anyone's results in CSV.</source>
<translation>汇总并检验已保存的运行记录，或任意来源的 CSV 结果。</translation>
</message>
<message>
<location filename="../src/engine/algorithms/aco.cpp" />
<source>Ant colony</source>
<translation>蚁群算法</translation>
</message>
<message>
<location filename="../src/engine/algorithms/aco.cpp" />
<source>Simulated ants build plans task by task. Each choice depends on a heuristic and on the pheromone trail of the best plan. It works with any objective and needs few evaluations, but each evaluation is slow.</source>
<translation>蚂蚁依据当前的启发信息和最佳方案留下的信息素，逐个任务地构造方案。适用于任意目标，只需少量评估就能取得较好结果，但每次评估较慢。</translation>
</message>
<message>
<location filename="../src/engine/algorithms/aco.cpp" />
<source>Ants</source>
<translation>蚂蚁数</translation>
</message>
<message>
<location filename="../src/engine/algorithms/aco.cpp" />
<source>The number of plans that are built between two updates of the pheromone trails.</source>
<translation>两次信息素更新之间构造的方案数。</translation>
</message>
<message>
<location filename="../src/engine/algorithms/aco.cpp" />
<source>Pheromone weight (α)</source>
<translation>信息素权重（α）</translation>
</message>
<message>
<location filename="../src/engine/algorithms/aco.cpp" />
<source>How strongly the pheromone trail affects the choice of an ant.</source>
<translation>蚂蚁做选择时信息素的指数。</translation>
</message>
<message>
<location filename="../src/engine/algorithms/aco.cpp" />
<source>Heuristic weight (β)</source>
<translation>启发信息权重（β）</translation>
</message>
<message>
<location filename="../src/engine/algorithms/aco.cpp" />
<source>How strongly the time or cost of the next step affects the choice of an ant.</source>
<translation>蚂蚁做选择时该步启发信息的指数。</translation>
</message>
<message>
<location filename="../src/engine/algorithms/aco.cpp" />
<source>Evaporation</source>
<translation>挥发率</translation>
</message>
<message>
<location filename="../src/engine/algorithms/aco.cpp" />
<source>The fraction of the pheromone that is lost in each update.</source>
<translation>每次更新时信息素挥发的比例。</translation>
</message>
<message>
<location filename="../src/engine/algorithms/annealing.cpp" />
<source>Simulated annealing</source>
<translation>模拟退火</translation>
</message>
<message>
<location filename="../src/engine/algorithms/annealing.cpp" />
<source>Moves or swaps tasks one at a time. It sometimes accepts a worse plan, and does so less often as the temperature falls. It works with any objective, and is good for improving the plan of a list heuristic.</source>
<translation>每次移动或交换一个任务，温度越低，越少接受较差的方案。适用于任意目标，适合改进列表调度得到的方案。</translation>
</message>
<message>
<location filename="../src/engine/algorithms/annealing.cpp" />
<source>Start from</source>
<translation>初始方案</translation>
</message>
<message>
<location filename="../src/engine/algorithms/annealing.cpp" />
<source>A random plan</source>
<translation>随机方案</translation>
</message>
<message>
<location filename="../src/engine/algorithms/annealing.cpp" />
<source>Earliest finish</source>
<translation>最早完成</translation>
</message>
<message>
<location filename="../src/engine/algorithms/annealing.cpp" />
<source>The plan from which the search starts.</source>
<translation>搜索的第一个方案。</translation>
</message>
<message>
<location filename="../src/engine/algorithms/annealing.cpp" />
<source>Initial temperature</source>
<translation>初始温度</translation>
</message>
<message>
<location filename="../src/engine/algorithms/annealing.cpp" />
<source>It is given as a fraction of the mean amount by which a bad move makes the plan worse.</source>
<translation>以方案变差时的平均变化量为基准的比例。</translation>
</message>
<message>
<location filename="../src/engine/algorithms/annealing.cpp" />
<source>Final temperature</source>
<translation>终止温度</translation>
</message>
<message>
<location filename="../src/engine/algorithms/as_assigned.cpp" />
<source>every task needs a vm, and task %1 has none</source>
<translation>每个任务都需指定 vm，而任务 %1 未指定</translation>
</message>
<message>
<location filename="../src/engine/algorithms/as_assigned.cpp" />
<source>As assigned</source>
<translation>按指定分配</translation>
</message>
<message>
<location filename="../src/engine/algorithms/as_assigned.cpp" />
<source>Runs each task on the VM that the task names, in the order in which the tasks become ready. Use it to simulate an assignment that was made elsewhere, or to show how tasks share a VM.</source>
<translation>按任务变为可运行的顺序，在各任务指定的虚拟机上运行。适合重放在别处得到的分配方案，以及演示虚拟机的共享方式。</translation>
</message>
<message>
<location filename="../src/engine/algorithms/by_hand.cpp" />
<source>By hand</source>
<translation>手动调度</translation>
</message>
<message>
<location filename="../src/engine/algorithms/by_hand.cpp" />
<source>Runs a plan that a person made. Use it to compare your own idea with the algorithms.</source>
<translation>运行人工制定的方案。适合将自己的想法与各种算法比较。</translation>
</message>
<message>
<location filename="../src/engine/algorithms/by_hand.cpp" />
<source>Plan</source>
<translation>方案</translation>
</message>
<message>
<location filename="../src/engine/algorithms/by_hand.cpp" />
<source>Each VM's tasks in order, as in a: t1 t3; b: t2.</source>
<translation>按顺序列出每台虚拟机的任务，例如 a: t1 t3; b: t2。</translation>
</message>
<message>
<location filename="../src/engine/algorithms/cluster_ga.cpp" />
<source>Cluster GA</source>
<translation>虚拟机簇 GA</translation>
</message>
<message>
<location filename="../src/engine/algorithms/cluster_ga.cpp" />
<source>A genetic algorithm that chooses one cluster of VMs and assigns the tasks within it. It is good for a few tasks and many clusters, with the objective "Resource use and time".</source>
<translation>同时进化虚拟机簇的选择和簇内的任务分配。适合任务少、可选的簇多，且以资源利用率与时间为目标的场景。</translation>
</message>
<message>
<location filename="../src/engine/algorithms/cluster_ga.cpp" />
<source>Minimum population</source>
<translation>最小种群规模</translation>
</message>
<message>
<location filename="../src/engine/algorithms/cluster_ga.cpp" />
<source>If there are more clusters than this, the population has one plan for each cluster.</source>
<translation>簇数多于此值时，每个簇对应一个方案。</translation>
</message>
<message>
<location filename="../src/engine/algorithms/cluster_ga.cpp" />
<source>Mutation probability</source>
<translation>变异概率</translation>
</message>
<message>
<location filename="../src/engine/algorithms/cluster_ga.cpp" />
<source>The probability that one task of a child gets a random VM.</source>
<translation>子代中有一个任务被随机分配虚拟机的概率。</translation>
</message>
<message>
<location filename="../src/engine/algorithms/cluster_ga.cpp" />
<source>Plan to return</source>
<translation>返回的方案</translation>
</message>
<message>
<location filename="../src/engine/algorithms/cluster_ga.cpp" />
<source>Best plan found</source>
<translation>历代最佳</translation>
</message>
<message>
<location filename="../src/engine/algorithms/cluster_ga.cpp" />
<source>Most often selected</source>
<translation>最常被选中</translation>
</message>
<message>
<location filename="../src/engine/algorithms/cluster_ga.cpp" />
<source>The original paper returns the plan with the highest selection probability, summed over the generations.</source>
<translation>原文选取各代累积选择概率最高的方案。</translation>
</message>
<message>
<location filename="../src/engine/algorithms/conservative.cpp" />
<source>Conservative backfilling</source>
<translation>保守回填</translation>
</message>
<message>
<location filename="../src/engine/algorithms/conservative.cpp" />
<source>Reserves a start time for every job when it arrives. A later job may start earlier only if it delays no reservation. It is good for traces in which jobs with many cores must not be delayed.</source>
<translation>每个作业到达时即获得开始时间的承诺，后到的作业只有不违背任何承诺才能先行。适合不允许宽作业被推迟的作业日志。</translation>
</message>
<message>
<location filename="../src/engine/algorithms/easy.cpp" />
<source>By arrival</source>
<translation>按到达顺序</translation>
</message>
<message>
<location filename="../src/engine/algorithms/easy.cpp" />
<source>Shortest first</source>
<translation>最短优先</translation>
</message>
<message>
<location filename="../src/engine/algorithms/easy.cpp" />
<source>Smallest area first</source>
<translation>面积最小优先</translation>
</message>
<message>
<location filename="../src/engine/algorithms/easy.cpp" />
<source>As the queue</source>
<translation>与队列相同</translation>
</message>
<message>
<location filename="../src/engine/algorithms/easy.cpp" />
<source>Order of the queue</source>
<translation>队列顺序</translation>
</message>
<message>
<location filename="../src/engine/algorithms/easy.cpp" />
<source>The first job in this order gets the reservation. The area is cores × expected run time. The WFP priority is (wait ÷ expected run time)³ × cores.</source>
<translation>按此顺序排在最前的作业获得预留。面积为核数 × 预计运行时间。WFP 优先级为（等待时间 ÷ 预计运行时间）³ × 核数。</translation>
</message>
<message>
<location filename="../src/engine/algorithms/easy.cpp" />
<source>Order of backfilling</source>
<translation>回填顺序</translation>
</message>
<message>
<location filename="../src/engine/algorithms/easy.cpp" />
<source>The order in which the other jobs are tried for an early start.</source>
<translation>尝试让其他作业提前开始的顺序。</translation>
</message>
<message>
<location filename="../src/engine/algorithms/easy.cpp" />
<source>Expected run times</source>
<translation>预计运行时间</translation>
</message>
<message>
<location filename="../src/engine/algorithms/easy.cpp" />
<source>Predicted for each user</source>
<translation>按用户预测</translation>
</message>
<message>
<location filename="../src/engine/algorithms/easy.cpp" />
<source>The jobs' own estimates</source>
<translation>作业自带的估计</translation>
</message>
<message>
<location filename="../src/engine/algorithms/easy.cpp" />
<source>A prediction is the mean run time of the user's last two jobs, and at most the job's own estimate. It is raised when the job runs longer.</source>
<translation>预测值是该用户最近两个作业的平均运行时间，且不超过作业自带的估计。作业运行更久时，预测值会上调。</translation>
</message>
<message>
<location filename="../src/engine/algorithms/easy.cpp" />
<source>EASY backfilling</source>
<translation>EASY 回填</translation>
</message>
<message>
<location filename="../src/engine/algorithms/easy.cpp" />
<source>A later job may start early if, according to the estimates, it does not delay the first job in the queue. Most clusters use this method. It is good for traces of jobs that need many cores.</source>
<translation>只要按估计不会推迟队首作业，就允许后到的作业先行。多数集群采用这种方法，适合作业需要大量核的作业日志。</translation>
</message>
<message>
<location filename="../src/engine/algorithms/exact.cpp" />
<source>No schedule meets the constraints. This one is the closest that was found.</source>
<translation>没有调度能满足约束。这是找到的最接近的一个。</translation>
</message>
<message>
<location filename="../src/engine/algorithms/exact.cpp" />
<source>The plan is not proven to be optimal. A plan keeps each VM on one host for the whole run, and a schedule that places its VMs differently could be better.</source>
<translation>没有最优性证明：方案在整个运行期间保留每台虚拟机在主机上的位置，而以其他方式放置虚拟机的调度可能更好。</translation>
</message>
<message>
<location filename="../src/engine/algorithms/exact.cpp" />
<source>The plan is not proven to be optimal. Some times are too close together to decide whether a better schedule exists.</source>
<translation>没有最优性证明：某些时间相差太小，无法判断是否存在更好的调度。</translation>
</message>
<message>
<location filename="../src/engine/algorithms/exact.cpp" />
<source>No schedule meets the constraints. This one comes closest.</source>
<translation>没有满足约束的调度结果。当前结果最接近约束。</translation>
</message>
<message>
<location filename="../src/engine/algorithms/exact.cpp" />
<source>No other assignment and order is better, but that is no proof of optimality. With contention, time sharing or datasets, a schedule that delays a task could be better.</source>
<translation>没有更好的分配和顺序。但这不能证明最优：存在带宽争用、时间共享或数据集时，有意推迟某个任务的调度可能更好。</translation>
</message>
<message>
<location filename="../src/engine/algorithms/exact.cpp" />
<source>No other assignment and order is better, but that is no proof of optimality. A schedule that delays a task, copies it or starts another VM could be better.</source>
<translation>没有更好的分配和顺序。但这不能证明最优：有意推迟任务、复制任务或另启虚拟机的调度可能更好。</translation>
</message>
<message>
<location filename="../src/engine/algorithms/exact.cpp" />
<source>Branch and bound does not handle this objective. This plan comes from loom alone, without a proof.</source>
<translation>分支定界无法处理此目标。此方案仅由 loom 得出，未经最优性证明。</translation>
</message>
<message>
<location filename="../src/engine/algorithms/exact.cpp" />
<source>Branch and bound does not handle all that this scenario uses. This plan comes from loom alone, without a proof.</source>
<translation>分支定界无法处理此场景用到的全部特性。此方案仅由 loom 得出，未经最优性证明。</translation>
</message>
<message>
<location filename="../src/engine/algorithms/exact.cpp" />
<source>Branch and bound takes up to %1 tasks on %2 VMs. This plan comes from loom alone, without a proof.</source>
<translation>分支定界最多处理 %2 台虚拟机上的 %1 个任务。此方案仅由 loom 得出，未经最优性证明。</translation>
</message>
<message>
<location filename="../src/engine/algorithms/exact.cpp" />
<source>With VM types, branch and bound does not handle carbon, or VMs that may be leased near the client or far from it. This plan comes from loom alone, without a proof.</source>
<translation>有虚拟机类型时，分支定界不处理碳排放，也不处理既可在客户端附近又可在远处租用的虚拟机。此方案仅由 loom 得出，没有证明。</translation>
</message>
<message>
<location filename="../src/engine/algorithms/exact.cpp" />
<source>With VM types, branch and bound does not handle contention, time sharing, datasets, energy or resource use. This plan comes from loom alone, without a proof.</source>
<translation>有虚拟机类型时，分支定界不处理带宽争用、时间共享、数据集、能耗或资源利用率。此方案仅由 loom 得出，未经最优性证明。</translation>
</message>
<message>
<location filename="../src/engine/algorithms/exact.cpp" />
<source>With VM types, branch and bound takes up to %1 tasks, and %2 VMs and types together. This plan comes from loom alone, without a proof.</source>
<translation>有虚拟机类型时，分支定界最多处理 %1 个任务，虚拟机和类型合计最多 %2 个。此方案仅由 loom 得出，未经最优性证明。</translation>
</message>
<message>
<location filename="../src/engine/algorithms/exact.cpp" />
<source>The search ended before it had a proof. More evaluations or more time may give one.</source>
<translation>搜索在得到证明之前已结束。增加评估次数或时间也许能得到证明。</translation>
</message>
<message>
<location filename="../src/engine/algorithms/exact.cpp" />
<source>There is no proof. With a carbon signal, a power curve or hosts that sleep, it can pay to start a task later, and branch and bound does not try every start time.</source>
<translation>没有证明。存在碳信号、功率曲线或会休眠的主机时，推迟任务可能更有利，而分支定界不会尝试所有开始时间。</translation>
</message>
<message>
<location filename="../src/engine/algorithms/exact.cpp" />
<source>Exact</source>
<translation>精确算法</translation>
</message>
<message>
<location filename="../src/engine/algorithms/exact.cpp" />
<source>Finds the optimum by branch and bound, and proves it. If it reaches its evaluation limit first, it gives the best plan and lower bound so far. It is good for scenarios of up to about 20 tasks.</source>
<translation>用分支定界求出并证明最优解。若先达到评估次数上限，则给出目前最好的方案和下界。适合不超过约 20 个任务的场景。</translation>
</message>
<message>
<location filename="../src/engine/algorithms/fifo.cpp" />
<source>First in, first out</source>
<translation>先进先出</translation>
</message>
<message>
<location filename="../src/engine/algorithms/fifo.cpp" />
<source>Starts the first task in the queue as soon as a VM has room. All other tasks wait behind it. It is good for replaying a trace, and is the usual baseline for other methods.</source>
<translation>将单一队列的队首任务送往一台资源足够的虚拟机，在此之前其余任务一律等待。适合重放作业日志，也是其他方法常用的基线。</translation>
</message>
<message>
<location filename="../src/engine/algorithms/fifo.cpp" />
<source>Shortest job first</source>
<translation>短作业优先</translation>
</message>
<message>
<location filename="../src/engine/algorithms/fifo.cpp" />
<source>Sorts the queue by estimated run time, and starts the shortest job when there is room. This reduces the mean wait, but long jobs wait longer.</source>
<translation>按估计运行时间维护单一队列，资源足够时启动队首任务。可缩短平均等待时间，但对长作业不利。</translation>
</message>
<message>
<location filename="../src/engine/algorithms/ga.cpp" />
<source>Elite fraction</source>
<translation>精英比例</translation>
</message>
<message>
<location filename="../src/engine/algorithms/ga.cpp" />
<source>One parent of each pair is chosen from this best fraction of the population.</source>
<translation>每对父代中有一个来自种群中这一比例的最优个体。</translation>
</message>
<message>
<location filename="../src/engine/algorithms/ga.cpp" />
<source>Mutation rate</source>
<translation>变异个体比例</translation>
</message>
<message>
<location filename="../src/engine/algorithms/ga.cpp" />
<source>The fraction of the plans in each generation that are mutated.</source>
<translation>每一代中发生变异的个体比例。</translation>
</message>
<message>
<location filename="../src/engine/algorithms/ga.cpp" />
<source>Mutated genes</source>
<translation>变异基因比例</translation>
</message>
<message>
<location filename="../src/engine/algorithms/ga.cpp" />
<source>The fraction of the tasks of a mutated plan that get a random VM.</source>
<translation>变异个体中被随机分配虚拟机的任务比例。</translation>
</message>
<message>
<location filename="../src/engine/algorithms/ga.cpp" />
<source>Selection</source>
<translation>选择方式</translation>
</message>
<message>
<location filename="../src/engine/algorithms/ga.cpp" />
<source>Roulette</source>
<translation>轮盘赌</translation>
</message>
<message>
<location filename="../src/engine/algorithms/ga.cpp" />
<source>Uniform</source>
<comment>selection of parents</comment>
<translation>等概率</translation>
</message>
<message>
<location filename="../src/engine/algorithms/ga.cpp" />
<source>With roulette selection, a better plan is more likely to be chosen.</source>
<translation>轮盘赌偏向适应度较高的方案。</translation>
</message>
<message>
<location filename="../src/engine/algorithms/ga.cpp" />
<source>Genetic algorithm</source>
<translation>遗传算法</translation>
</message>
<message>
<location filename="../src/engine/algorithms/ga.cpp" />
<source>Improves a population of assignments by roulette selection, one-point crossover and mutation. It works with any objective. It starts from random plans, so it needs many evaluations.</source>
<translation>通过轮盘赌选择、单点交叉和变异，改进由分配方案组成的种群。适用于任意目标。由于从随机方案出发，需要较多的评估次数。</translation>
</message>
<message>
<location filename="../src/engine/algorithms/ga_mr.cpp" />
<source>After Maximum Resource</source>
<translation>Maximum Resource 之后</translation>
</message>
<message>
<location filename="../src/engine/algorithms/ga_mr.cpp" />
<source>After the GA</source>
<translation>GA 之后</translation>
</message>
<message>
<location filename="../src/engine/algorithms/ga_mr.cpp" />
<source>VMs that Maximum Resource removed: %1 of %2.</source>
<translation>Maximum Resource 撤掉了 %2 台虚拟机中的 %1 台。</translation>
</message>
<message>
<location filename="../src/engine/algorithms/ga_mr.cpp" />
<source>Runs the genetic algorithm, then removes the weakest VMs and gives their tasks to the other VMs in turn. The result has both stages, so you can see how much time is lost with fewer VMs.</source>
<translation>先运行遗传算法，再撤掉最弱的虚拟机，将其任务分给其余虚拟机。两个阶段并排显示，可看出减少虚拟机的时间代价。</translation>
</message>
<message>
<location filename="../src/engine/algorithms/ga_mr.cpp" />
<source>VMs to remove</source>
<translation>撤掉的虚拟机</translation>
</message>
<message>
<location filename="../src/engine/algorithms/ga_mr.cpp" />
<source>The fraction of the VMs that is removed, starting with the weakest.</source>
<translation>撤掉的虚拟机比例，从最弱的开始。</translation>
</message>
<message>
<location filename="../src/engine/algorithms/ga_mr.cpp" />
<source>Tolerance</source>
<translation>容差</translation>
</message>
<message>
<location filename="../src/engine/algorithms/ga_mr.cpp" />
<source>If you set this, VMs are removed as long as the makespan grows by no more than this fraction.</source>
<translation>设置后，只要完工时间比第一阶段增加的比例不超过此值，就尽量多撤掉虚拟机。</translation>
</message>
<message>
<location filename="../src/engine/algorithms/ga_mr.cpp" />
<source>not used</source>
<translation>不使用</translation>
</message>
<message>
<location filename="../src/engine/algorithms/greedy.cpp" />
<source>Greedy</source>
<translation>贪心算法</translation>
</message>
<message>
<location filename="../src/engine/algorithms/greedy.cpp" />
<source>Takes the longest task first, and gives it to the VM that finishes it earliest. It ignores data transfers. It works very well for tasks without data, and is the baseline for tasks with data.</source>
<translation>按从长到短的顺序取出任务，使每个任务最早完成，不计传输时间。任务不涉及数据时很难被超越，涉及数据时可作为基线。</translation>
</message>
<message>
<location filename="../src/engine/algorithms/greedy.cpp" />
<source>Locality greedy</source>
<translation>本地性贪心算法</translation>
</message>
<message>
<location filename="../src/engine/algorithms/greedy.cpp" />
<source>Takes the longest task first, and gives it to the fastest VM that has its data and is not full. It is good for large datasets with several replicas on a slow network.</source>
<translation>按从长到短的顺序取出任务，分配给存有其数据且未满的最快虚拟机。适合网络较慢、数据集较大且有多个副本的场景。</translation>
</message>
<message>
<location filename="../src/engine/algorithms/greedy.cpp" />
<source>Rule</source>
<translation>规则</translation>
</message>
<message>
<location filename="../src/engine/algorithms/greedy.cpp" />
<source>Fastest VM with the data</source>
<translation>存有数据的最快者</translation>
</message>
<message>
<location filename="../src/engine/algorithms/greedy.cpp" />
<source>The rule "Earliest finish" adds the transfer time to the compute time, and needs no limit on the tasks per VM.</source>
<translation>“最早完成”兼顾传输时间和计算时间，无需设置上限。</translation>
</message>
<message>
<location filename="../src/engine/algorithms/greedy.cpp" />
<source>Tasks per VM</source>
<translation>每台虚拟机任务数</translation>
</message>
<message>
<location filename="../src/engine/algorithms/greedy.cpp" />
<source>A VM with this many tasks is full. The data is then copied to another VM.</source>
<translation>任务数达到此值的虚拟机视为已满，数据将复制到另一台。</translation>
</message>
<message>
<location filename="../src/engine/algorithms/greedy.cpp" />
<source>tasks ÷ VMs</source>
<translation>任务数 ÷ 虚拟机数</translation>
</message>
<message>
<location filename="../src/engine/algorithms/heft.cpp" />
<source>HEFT</source>
<translation>HEFT</translation>
</message>
<message>
<location filename="../src/engine/algorithms/heft.cpp" />
<source>Ranks each task by the longest path from it to the end of the workflow. In that order, each task goes to the VM that finishes it earliest, and may use an idle gap. It is the standard method for workflows on VMs of different speeds.</source>
<translation>按各任务之后的最长路径排序，再利用空隙使每个任务最早完成。这是在速度不同的虚拟机上调度工作流的标准算法。</translation>
</message>
<message>
<location filename="../src/engine/algorithms/heft.cpp" />
<source>CPOP</source>
<translation>CPOP</translation>
</message>
<message>
<location filename="../src/engine/algorithms/heft.cpp" />
<source>Puts the whole critical path on one VM. Every other task goes to the VM that finishes it earliest. It is good for workflows with one long chain of tasks that passes much data.</source>
<translation>将关键路径放在同一台虚拟机上，并使其他任务各自最早完成。适合含有一条长链且链上传输大量数据的工作流。</translation>
</message>
<message>
<location filename="../src/engine/algorithms/heft.cpp" />
<source>PEFT</source>
<translation>PEFT</translation>
</message>
<message>
<location filename="../src/engine/algorithms/heft.cpp" />
<source>Works like HEFT, but adds to each finish time an optimistic estimate of the time that remains after it. It is good for workflows in which different tasks run fastest on different VMs.</source>
<translation>在每个完成时间上加上对其后剩余时间的乐观估计。适合在各有所长的虚拟机上调度工作流。</translation>
</message>
<message>
<location filename="../src/engine/algorithms/ic_pcp.cpp" />
<source>%1 begins a partial critical path, which no VM can run in time. It goes to %2, where it ends first, at %3 s.</source>
<translation>%1 是一条部分关键路径的起点，没有虚拟机能按时完成该路径。它被分配到最早完成它的 %2，于 %3 s 结束。</translation>
</message>
<message>
<location filename="../src/engine/algorithms/ic_pcp.cpp" />
<source>%1 begins a partial critical path. No VM in use can run it in time, so it goes to %2, the cheapest new one that can. It ends at %3 s, and adds %5 to the cost.</source>
<translation>%1 是一条部分关键路径的起点。在用的虚拟机都无法按时完成该路径，因此分配到能按时完成的最便宜的新虚拟机 %2。它于 %3 s 结束，成本增加 %5。</translation>
</message>
<message>
<location filename="../src/engine/algorithms/ic_pcp.cpp" />
<source>%1 begins a partial critical path. Of the VMs in use that can run it in time, %2 adds least to the cost: %5. It ends at %3 s.</source>
<translation>%1 是一条部分关键路径的起点。在能按时完成该路径的在用虚拟机中，%2 增加的成本最少：%5。它于 %3 s 结束。</translation>
</message>
<message>
<location filename="../src/engine/algorithms/ic_pcp.cpp" />
<source>%1 lies on the same path, and so follows on %2. It ends at %3 s.</source>
<translation>%1 位于同一路径上，因此接着在 %2 上运行。它于 %3 s 结束。</translation>
</message>
<message>
<location filename="../src/engine/algorithms/ic_pcp.cpp" />
<source>The partial critical path</source>
<translation>部分关键路径</translation>
</message>
<message>
<location filename="../src/engine/algorithms/ic_pcp.cpp" />
<source>Latest finish (s)</source>
<translation>最晚完成（s）</translation>
</message>
<message>
<location filename="../src/engine/algorithms/ic_pcp.cpp" />
<source>IC-PCP</source>
<translation>IC-PCP</translation>
</message>
<message>
<location filename="../src/engine/algorithms/ic_pcp.cpp" />
<source>Splits the workflow into partial critical paths, and gives each path to the cheapest VM that finishes it in time. It is the usual baseline for minimising cost under a deadline.</source>
<translation>将工作流切分为部分关键路径，并把每条分配给能按时完成它的最便宜的虚拟机。它是在截止时间下求最低成本的常用基线算法。</translation>
</message>
<message>
<location filename="../src/engine/algorithms/loom.cpp" />
<source>This run has no deadline, so loom looked about %1 s ahead for cleaner power. Set a deadline to say how long the tasks may wait.</source>
<translation>此次运行没有截止时间，因此 loom 在之后约 %1 s 内寻找更清洁的电力。请设置截止时间，以说明任务可以等待多久。</translation>
</message>
<message>
<location filename="../src/engine/algorithms/loom.cpp" />
<source>This run has no deadline, so loom looked about %1 s ahead for cheaper power. Set a deadline to say how long the tasks may wait.</source>
<translation>此次运行没有截止时间，因此 loom 在之后约 %1 s 内寻找更便宜的电力。请设置截止时间，以说明任务可以等待多久。</translation>
</message>
<message>
<location filename="../src/engine/algorithms/loom.cpp" />
<source>Loom</source>
<translation>Loom</translation>
</message>
<message>
<location filename="../src/engine/algorithms/loom.cpp" />
<source>Starts from the plans of the best list heuristics, and improves them by simulated annealing. It needs no tuning, and works with any scenario and objective. Use it when you want the best plan that can be found.</source>
<translation>从最好的列表启发式方案出发，用全部核进行模拟退火，无需调参。适用于任意场景和目标，适合寻求尽可能好的方案。</translation>
</message>
<message>
<location filename="../src/engine/algorithms/mct.cpp" />
<source>Minimum completion time</source>
<translation>最小完成时间</translation>
</message>
<message>
<location filename="../src/engine/algorithms/mct.cpp" />
<source>Takes the tasks in the order of the file, and gives each to the VM that would finish it first. It is fast, and gives a reasonable plan when the tasks have similar lengths.</source>
<translation>按文件顺序取出任务，分配给能最早完成它的虚拟机。速度快，任务长度相近时可得到不错的初始解。</translation>
</message>
<message>
<location filename="../src/engine/algorithms/mct.cpp" />
<source>Minimum execution time</source>
<translation>最小执行时间</translation>
</message>
<message>
<location filename="../src/engine/algorithms/mct.cpp" />
<source>Gives each task to the VM on which it runs fastest, even if that VM is busy. It is good when different tasks run fastest on different VMs, and bad when one VM is always the fastest.</source>
<translation>将每个任务分配给运行它最快的虚拟机，不论该虚拟机有多忙。适合各虚拟机各有所长的场景；若某一台总是最快，则效果很差。</translation>
</message>
<message>
<location filename="../src/engine/algorithms/min_min.cpp" />
<source>Min-min</source>
<translation>Min-min</translation>
</message>
<message>
<location filename="../src/engine/algorithms/min_min.cpp" />
<source>In each step, it places the ready task that can finish first. It is good for tasks whose run times differ from VM to VM, but it leaves the long tasks until the end.</source>
<translation>反复安排能最早完成的就绪任务。适合运行时间因虚拟机而异的任务，但会把长任务留到最后。</translation>
</message>
<message>
<location filename="../src/engine/algorithms/min_min.cpp" />
<source>Max-min</source>
<translation>Max-min</translation>
</message>
<message>
<location filename="../src/engine/algorithms/min_min.cpp" />
<source>In each step, it places the ready task whose earliest finish time is the latest. It is good for a few long tasks among many short ones, as in most traces.</source>
<translation>反复安排最早完成时间最晚的就绪任务。适合大量短任务中夹杂少数长任务的情形，多数作业日志都是如此。</translation>
</message>
<message>
<location filename="../src/engine/algorithms/min_min.cpp" />
<source>Sufferage</source>
<translation>Sufferage</translation>
</message>
<message>
<location filename="../src/engine/algorithms/min_min.cpp" />
<source>In each step, it places the ready task that would lose the most time on its second-best VM. It is good when each task is much better on certain VMs, because of speed or data.</source>
<translation>反复安排改用次优虚拟机时损失最大的就绪任务。适合各任务因速度或数据而偏好特定虚拟机的场景。</translation>
</message>
<message>
<location filename="../src/engine/algorithms/min_min.cpp" />
<source>Each round places</source>
<translation>每轮安排</translation>
</message>
<message>
<location filename="../src/engine/algorithms/min_min.cpp" />
<source>One task</source>
<translation>一个任务</translation>
</message>
<message>
<location filename="../src/engine/algorithms/min_min.cpp" />
<source>One task per VM</source>
<translation>每台虚拟机一个任务</translation>
</message>
<message>
<location filename="../src/engine/algorithms/min_min.cpp" />
<source>Both versions of the algorithm appear in published papers.</source>
<translation>两种形式均见于文献。</translation>
</message>
<message>
<location filename="../src/engine/algorithms/moheft.cpp" />
<source>Plan %1 of %2</source>
<translation>方案 %1 / %2</translation>
</message>
<message>
<location filename="../src/engine/algorithms/moheft.cpp" />
<source>%1 is tried on each VM in each kept schedule. In the one that leads to the answer, it goes to %2, ends at %3 s, and adds %5 to the cost.</source>
<translation>在每个保留的调度中，%1 都在每台虚拟机上试放。在通向最终结果的那个调度中，它被分配到 %2，于 %3 s 结束，成本增加 %5。</translation>
</message>
<message>
<location filename="../src/engine/algorithms/moheft.cpp" />
<source>The schedules that are kept</source>
<translation>保留的调度</translation>
</message>
<message>
<location filename="../src/engine/algorithms/moheft.cpp" />
<source>Extends schedule</source>
<translation>扩展自调度</translation>
</message>
<message>
<location filename="../src/engine/algorithms/moheft.cpp" />
<source>Makespan (s)</source>
<translation>完工时间（s）</translation>
</message>
<message>
<location filename="../src/engine/algorithms/moheft.cpp" />
<source>Number</source>
<translation>编号</translation>
</message>
<message>
<location filename="../src/engine/algorithms/moheft.cpp" />
<source>MOHEFT</source>
<translation>MOHEFT</translation>
</message>
<message>
<location filename="../src/engine/algorithms/moheft.cpp" />
<source>Works like HEFT, but keeps several partial schedules with different times and costs. The result is a Pareto front. Use it to see what a shorter deadline would cost.</source>
<translation>与 HEFT 类似，但保留多个在时间与成本之间权衡的部分调度，并给出帕累托前沿。适合在不清楚时间代价时选择截止时间。</translation>
</message>
<message>
<location filename="../src/engine/algorithms/moheft.cpp" />
<source>Schedules kept (K)</source>
<translation>保留的调度数（K）</translation>
</message>
<message>
<location filename="../src/engine/algorithms/moheft.cpp" />
<source>The maximum number of plans on the Pareto front.</source>
<translation>前沿上方案数的上限。</translation>
</message>
<message>
<location filename="../src/engine/algorithms/next_fit.cpp" />
<source>SLA next fit</source>
<translation>SLA 循环首次适应</translation>
</message>
<message>
<location filename="../src/engine/algorithms/next_fit.cpp" />
<source>Gives each request to the next VM in turn that has enough free resources. If there is none, it starts an on-demand VM. It is good for streams of requests on a pool of VMs that may grow.</source>
<translation>将每个请求分配给轮到的下一台能满足其全部预留需求的虚拟机，否则启动一台按需虚拟机。适合可扩容资源池上的服务请求流。</translation>
</message>
<message>
<location filename="../src/engine/algorithms/next_fit.cpp" />
<source>One request per VM</source>
<translation>每台虚拟机一个请求</translation>
</message>
<message>
<location filename="../src/engine/algorithms/next_fit.cpp" />
<source>Gives each request its own VM, and starts an on-demand VM if none is idle. As a baseline, it shows how much is saved by sharing VMs.</source>
<translation>让每个请求独占一台虚拟机，没有空闲虚拟机时启动一台按需虚拟机。作为基线，可显示共享虚拟机能节省多少。</translation>
</message>
<message>
<location filename="../src/engine/algorithms/nsga2.cpp" />
<source>Second objective</source>
<translation>第二目标</translation>
</message>
<message>
<location filename="../src/engine/algorithms/nsga2.cpp" />
<source>The Pareto front shows the trade-off between the objective of the run and this objective.</source>
<translation>前沿体现本次运行的目标与此目标之间的权衡。</translation>
</message>
<message>
<location filename="../src/engine/algorithms/nsga2.cpp" />
<source>None</source>
<comment>no third objective</comment>
<translation>无</translation>
</message>
<message>
<location filename="../src/engine/algorithms/nsga2.cpp" />
<source>Third objective</source>
<translation>第三目标</translation>
</message>
<message>
<location filename="../src/engine/algorithms/nsga2.cpp" />
<source>With a third objective, the Pareto front is a surface.</source>
<translation>有第三个目标时，帕累托前沿是一个曲面。</translation>
</message>
<message>
<location filename="../src/engine/algorithms/nsga2.cpp" />
<source>Crossover probability</source>
<translation>交叉概率</translation>
</message>
<message>
<location filename="../src/engine/algorithms/nsga2.cpp" />
<source>The probability that two parents mix their genes.</source>
<translation>两个父代交换基因的概率。</translation>
</message>
<message>
<location filename="../src/engine/algorithms/nsga2.cpp" />
<source>Mutations</source>
<translation>变异数</translation>
</message>
<message>
<location filename="../src/engine/algorithms/nsga2.cpp" />
<source>The number of tasks in each child that get a random VM.</source>
<translation>每个子代中被随机分配虚拟机的任务数。</translation>
</message>
<message>
<location filename="../src/engine/algorithms/nsga2.cpp" />
<source>Start from heuristics</source>
<translation>用启发式初始化</translation>
</message>
<message>
<location filename="../src/engine/algorithms/nsga2.cpp" />
<source>Adds a fast plan and a cheap plan to the first generation. This makes the Pareto front wider.</source>
<translation>在第一代中加入一个耗时短的方案和一个成本低的方案，以拓宽前沿。</translation>
</message>
<message>
<location filename="../src/engine/algorithms/nsga2.cpp" />
<source>NSGA-II</source>
<translation>NSGA-II</translation>
</message>
<message>
<location filename="../src/engine/algorithms/nsga2.cpp" />
<source>A genetic algorithm that finds a Pareto front: plans that are each the best for some balance of the objectives. Use it to choose between time, cost and energy without giving them weights first.</source>
<translation>进化出帕累托前沿，其中没有哪个方案在所有目标上都优于另一个。适合在不预先设定权重的情况下权衡时间、成本和能耗。</translation>
</message>
<message>
<location filename="../src/engine/algorithms/packing.cpp" />
<source>Best fit</source>
<translation>最佳适应</translation>
</message>
<message>
<location filename="../src/engine/algorithms/packing.cpp" />
<source>Packs the tasks into one cluster. It takes the largest demand first, and chooses the VM with the least room left over. It is good for tasks that reserve RAM, disk and bandwidth. It ignores their lengths.</source>
<translation>按需求从大到小将任务装入一个簇，每个任务放在剩余资源最少之处。适合预留内存、磁盘和带宽的任务，不考虑任务长度。</translation>
</message>
<message>
<location filename="../src/engine/algorithms/packing.cpp" />
<source>Graph cut</source>
<translation>图割</translation>
</message>
<message>
<location filename="../src/engine/algorithms/packing.cpp" />
<source>Divides the task graph among the VMs of one cluster in proportion to their speed, so that little data moves between VMs. It is good for workflows in which transfers matter more than waiting.</source>
<translation>按速度比例将任务图划分到一个簇的各虚拟机上，并尽量减少被切断的数据量。适合传输开销大于等待开销的工作流。</translation>
</message>
<message>
<location filename="../src/engine/algorithms/prolis.cpp" />
<source>%1 ends by its own deadline at the least added cost, %5, on %2. It ends at %3 s.</source>
<translation>%1 在 %2 上能以最低的新增成本 %5 在自身截止时间前完成。它于 %3 s 结束。</translation>
</message>
<message>
<location filename="../src/engine/algorithms/prolis.cpp" />
<source>%1 cannot meet its own deadline of %4 s on any VM. The VM where it ends first gets a faster type, and is now %2.</source>
<translation>%1 在任何虚拟机上都无法在自身截止时间 %4 s 前完成。最早完成它的那台换成更快的类型，现为 %2。</translation>
</message>
<message>
<location filename="../src/engine/algorithms/prolis.cpp" />
<source>%1 cannot meet its own deadline of %4 s on any VM. It goes to %2, where it ends first, at %3 s.</source>
<translation>%1 在任何虚拟机上都无法在自身截止时间 %4 s 前完成。它被分配到最早完成它的 %2，于 %3 s 结束。</translation>
</message>
<message>
<location filename="../src/engine/algorithms/prolis.cpp" />
<source>The order of the tasks</source>
<translation>任务顺序</translation>
</message>
<message>
<location filename="../src/engine/algorithms/prolis.cpp" />
<source>Own deadline (s)</source>
<translation>自身截止时间（s）</translation>
</message>
<message>
<location filename="../src/engine/algorithms/prolis.cpp" />
<source>Upward rank (s)</source>
<translation>向上排序值（s）</translation>
</message>
<message>
<location filename="../src/engine/algorithms/prolis.cpp" />
<source>ProLiS</source>
<translation>ProLiS</translation>
</message>
<message>
<location filename="../src/engine/algorithms/prolis.cpp" />
<source>Divides the deadline among the tasks, and gives each task the cheapest VM that meets its own deadline. It is good for minimising the cost of a large workflow under a deadline.</source>
<translation>将截止时间分摊给各任务，并为每个任务选择能满足其份额的最便宜的虚拟机。适合为大型工作流求截止时间下的最低成本。</translation>
</message>
<message>
<location filename="../src/engine/algorithms/prolis.cpp" />
<source>Transfer weight (θ)</source>
<translation>传输权重（θ）</translation>
</message>
<message>
<location filename="../src/engine/algorithms/prolis.cpp" />
<source>The larger this value is, the more the transfers count in the ranks. At 1, they do not count.</source>
<translation>值越大，计入排序值的传输越多。为 1 时均不计入。</translation>
</message>
<message>
<location filename="../src/engine/algorithms/pso.cpp" />
<source>Particles</source>
<translation>粒子数</translation>
</message>
<message>
<location filename="../src/engine/algorithms/pso.cpp" />
<source>The number of plans in the swarm.</source>
<translation>粒子群中的方案数。</translation>
</message>
<message>
<location filename="../src/engine/algorithms/pso.cpp" />
<source>Iterations</source>
<translation>迭代次数</translation>
</message>
<message>
<location filename="../src/engine/algorithms/pso.cpp" />
<source>If you give no limit, the search makes particles × iterations evaluations.</source>
<translation>未指定上限时，搜索的评估次数为粒子数 × 迭代次数。</translation>
</message>
<message>
<location filename="../src/engine/algorithms/pso.cpp" />
<source>Inertia</source>
<translation>惯性权重</translation>
</message>
<message>
<location filename="../src/engine/algorithms/pso.cpp" />
<source>The fraction of its velocity that a particle keeps in each iteration.</source>
<translation>粒子保留原有速度的比例。</translation>
</message>
<message>
<location filename="../src/engine/algorithms/pso.cpp" />
<source>Cognitive weight (c1)</source>
<translation>个体学习因子（c1）</translation>
</message>
<message>
<location filename="../src/engine/algorithms/pso.cpp" />
<source>How strongly a particle moves towards its own best plan.</source>
<translation>粒子被自身最佳方案吸引的强度。</translation>
</message>
<message>
<location filename="../src/engine/algorithms/pso.cpp" />
<source>Social weight (c2)</source>
<translation>群体学习因子（c2）</translation>
</message>
<message>
<location filename="../src/engine/algorithms/pso.cpp" />
<source>How strongly a particle moves towards the best plan of the swarm.</source>
<translation>粒子被群体最佳方案吸引的强度。</translation>
</message>
<message>
<location filename="../src/engine/algorithms/pso.cpp" />
<source>Constriction</source>
<translation>收缩因子</translation>
</message>
<message>
<location filename="../src/engine/algorithms/pso.cpp" />
<source>Uses Clerc's constriction factor instead of the inertia. If c1 + c2 is 4 or less, both are scaled so that their sum is 4.1.</source>
<translation>用 Clerc 收缩因子代替惯性权重。学习因子之和不超过 4 时，将按比例放大到 4.1。</translation>
</message>
<message>
<location filename="../src/engine/algorithms/pso.cpp" />
<source>Particle swarm</source>
<translation>粒子群算法</translation>
</message>
<message>
<location filename="../src/engine/algorithms/pso.cpp" />
<source>Each particle is a plan, and moves towards its own best plan and the best plan of the swarm. It works with any objective, and is good for minimising the cost of small workflows.</source>
<translation>让一群方案在解空间中飞行，每个方案都被自身最佳和群体最佳所吸引。适用于任意目标，适合注重成本的小型工作流。</translation>
</message>
<message>
<location filename="../src/engine/algorithms/pso.cpp" />
<source>Particle swarm, round by round</source>
<translation>逐轮粒子群算法</translation>
</message>
<message>
<location filename="../src/engine/algorithms/pso.cpp" />
<source>Plans all tasks with a particle swarm. Each time that some tasks become ready, it plans them again. It is good for workflows that are scheduled while they run.</source>
<translation>先用粒子群规划全部任务，再在每批任务就绪时重新规划。适合边执行边分派的工作流。</translation>
</message>
<message>
<location filename="../src/engine/algorithms/queue_policy.cpp" />
<source>Choice of VM</source>
<translation>虚拟机的选择</translation>
</message>
<message>
<location filename="../src/engine/algorithms/queue_policy.cpp" />
<source>Fastest for the task</source>
<translation>对该任务最快的</translation>
</message>
<message>
<location filename="../src/engine/algorithms/queue_policy.cpp" />
<source>First in the list</source>
<translation>列表中的第一台</translation>
</message>
<message>
<location filename="../src/engine/algorithms/queue_policy.cpp" />
<source>At random</source>
<translation>随机</translation>
</message>
<message>
<location filename="../src/engine/algorithms/queue_policy.cpp" />
<source>How a task chooses among the VMs that have room for it. The fastest VM is the one where it is expected to finish first.</source>
<translation>任务在资源足够的虚拟机中获得哪一台。最快的是指任务预计最早完成的那一台。</translation>
</message>
<message>
<location filename="../src/engine/algorithms/queue_policy.cpp" />
<source>By the queue</source>
<translation>按队列</translation>
</message>
<message>
<location filename="../src/engine/algorithms/queue_policy.cpp" />
<source>By utilisation</source>
<translation>按利用率</translation>
</message>
<message>
<location filename="../src/engine/algorithms/queue_policy.cpp" />
<source>The rule for leasing VMs: one VM for each waiting task, or enough VMs to keep the utilisation at its target.</source>
<translation>何时租用虚拟机：每个等待的任务一台，或按使利用率保持在目标值所需的数量。</translation>
</message>
<message>
<location filename="../src/engine/algorithms/queue_policy.cpp" />
<source>Target utilisation</source>
<translation>目标利用率</translation>
</message>
<message>
<location filename="../src/engine/algorithms/queue_policy.cpp" />
<source>The fraction of the cores that scaling by utilisation tries to keep busy.</source>
<translation>按利用率伸缩时，力求保持忙碌的核所占的比例。</translation>
</message>
<message>
<location filename="../src/engine/algorithms/queue_policy.cpp" />
<source>Cool-down</source>
<translation>冷却时间</translation>
</message>
<message>
<location filename="../src/engine/algorithms/queue_policy.cpp" />
<source>Scaling by utilisation waits this long after it has leased or released VMs.</source>
<translation>按利用率伸缩时，每次租用或释放虚拟机后等待的时长。</translation>
</message>
<message>
<location filename="../src/engine/algorithms/queue_policy.cpp" />
<source>s</source>
<translation>s</translation>
</message>
<message>
<location filename="../src/engine/algorithms/registry.cpp" />
<source>as its script says</source>
<translation>取决于脚本</translation>
</message>
<message>
<location filename="../src/engine/algorithms/registry.cpp" />
<source>knows only the present</source>
<translation>只知当前</translation>
</message>
<message>
<location filename="../src/engine/algorithms/registry.cpp" />
<source>knows the future</source>
<translation>预知未来</translation>
</message>
<message>
<location filename="../src/engine/algorithms/registry.cpp" />
<source>Baselines</source>
<translation>基线算法</translation>
</message>
<message>
<location filename="../src/engine/algorithms/registry.cpp" />
<source>Workflow heuristics</source>
<translation>工作流启发式</translation>
</message>
<message>
<location filename="../src/engine/algorithms/registry.cpp" />
<source>Data and packing</source>
<translation>数据与装箱</translation>
</message>
<message>
<location filename="../src/engine/algorithms/registry.cpp" />
<source>Leasing</source>
<translation>租用</translation>
</message>
<message>
<location filename="../src/engine/algorithms/registry.cpp" />
<source>Policies for services</source>
<translation>服务策略</translation>
</message>
<message>
<location filename="../src/engine/algorithms/registry.cpp" />
<source>Searches</source>
<translation>搜索算法</translation>
</message>
<message>
<location filename="../src/engine/algorithms/registry.cpp" />
<source>Your own</source>
<translation>自定义</translation>
</message>
<message>
<location filename="../src/engine/algorithms/round_robin.cpp" />
<source>Round robin</source>
<translation>轮询</translation>
</message>
<message>
<location filename="../src/engine/algorithms/round_robin.cpp" />
<source>Gives the tasks to the VMs in turn, and ignores lengths and speeds. It is the default in CloudSim, and the baseline in most papers.</source>
<translation>将任务轮流分配给各虚拟机，不考虑长度和速度。这是 CloudSim 的默认策略，也是多数论文用于比较的基线。</translation>
</message>
<message>
<location filename="../src/engine/algorithms/round_robin.cpp" />
<source>Random</source>
<translation>随机分配</translation>
</message>
<message>
<location filename="../src/engine/algorithms/round_robin.cpp" />
<source>Gives each task to a random VM that is large enough for it. As a baseline, it shows how much better a real method is.</source>
<translation>从能容纳任务的虚拟机中为其随机选取一台。可显示某种方法比不用任何方法好多少。</translation>
</message>
<message>
<location filename="../src/engine/algorithms/service_policies.cpp" />
<source>Fixed threshold</source>
<translation>固定阈值</translation>
</message>
<message>
<location filename="../src/engine/algorithms/service_policies.cpp" />
<source>Interquartile range (IQR)</source>
<translation>四分位距（IQR）</translation>
</message>
<message>
<location filename="../src/engine/algorithms/service_policies.cpp" />
<source>Median absolute deviation (MAD)</source>
<translation>中位数绝对偏差（MAD）</translation>
</message>
<message>
<location filename="../src/engine/algorithms/service_policies.cpp" />
<source>Local regression</source>
<translation>局部回归</translation>
</message>
<message>
<location filename="../src/engine/algorithms/service_policies.cpp" />
<source>Least RAM (quickest move)</source>
<translation>内存最小（迁移最快）</translation>
</message>
<message>
<location filename="../src/engine/algorithms/service_policies.cpp" />
<source>Least load</source>
<translation>负载最低</translation>
</message>
<message>
<location filename="../src/engine/algorithms/service_policies.cpp" />
<source>Highest correlation</source>
<translation>相关性最高</translation>
</message>
<message>
<location filename="../src/engine/algorithms/service_policies.cpp" />
<source>Random</source>
<comment>which VM to move</comment>
<translation>随机</translation>
</message>
<message>
<location filename="../src/engine/algorithms/service_policies.cpp" />
<source>No migration</source>
<translation>不迁移</translation>
</message>
<message>
<location filename="../src/engine/algorithms/service_policies.cpp" />
<source>Leaves every VM on the host where it was first placed. It never overloads a host, and is the baseline for the energy that other policies save.</source>
<translation>让每台虚拟机留在最初放置的主机上。它从不使主机过载，是衡量其他策略节能多少的基准。</translation>
</message>
<message>
<location filename="../src/engine/algorithms/service_policies.cpp" />
<source>Moves VMs off the hosts that are too busy, and empties the least busy hosts so that they can sleep. It is the method of the best-known CloudSim study, and it makes many migrations.</source>
<translation>把虚拟机迁出过于繁忙的主机，并腾空最不繁忙的主机使其休眠。这是最著名的 CloudSim 研究所用的方法，迁移次数很多。</translation>
</message>
<message>
<location filename="../src/engine/algorithms/service_policies.cpp" />
<source>Overload detector</source>
<translation>过载检测器</translation>
</message>
<message>
<location filename="../src/engine/algorithms/service_policies.cpp" />
<source>How the policy decides that a host is too busy.</source>
<translation>策略如何判定主机过于繁忙。</translation>
</message>
<message>
<location filename="../src/engine/algorithms/service_policies.cpp" />
<source>Safety</source>
<translation>安全参数</translation>
</message>
<message>
<location filename="../src/engine/algorithms/service_policies.cpp" />
<source>The threshold of utilisation, or the factor of the other detectors. The usual values are 0.8 (threshold), 1.5 (IQR), 2.5 (MAD) and 1.2 (regression).</source>
<translation>利用率阈值，或其他检测器的系数。常用值为 0.8（阈值）、1.5（IQR）、2.5（MAD）和 1.2（回归）。</translation>
</message>
<message>
<location filename="../src/engine/algorithms/service_policies.cpp" />
<source>the usual value</source>
<translation>常用值</translation>
</message>
<message>
<location filename="../src/engine/algorithms/service_policies.cpp" />
<source>VM to move</source>
<translation>要迁移的虚拟机</translation>
</message>
<message>
<location filename="../src/engine/algorithms/service_policies.cpp" />
<source>Which VM leaves a host that is too busy.</source>
<translation>哪台虚拟机迁出过于繁忙的主机。</translation>
</message>
<message>
<location filename="../src/engine/algorithms/service_policies.cpp" />
<source>Forecast and pack</source>
<translation>预测与装箱</translation>
</message>
<message>
<location filename="../src/engine/algorithms/service_policies.cpp" />
<source>Forecasts each VM's load from its past, and packs the most efficient hosts with room for the forecast's error. It saves energy with little overload and few migrations.</source>
<translation>根据历史预测每台虚拟机的负载，并把虚拟机装入能效最高的主机，同时为预测误差留出余量。它能节能，且过载少、迁移少。</translation>
</message>
<message>
<location filename="../src/engine/algorithms/service_policies.cpp" />
<source>Safety margin</source>
<translation>安全余量</translation>
</message>
<message>
<location filename="../src/engine/algorithms/service_policies.cpp" />
<source>The room that is left on a host, as a multiple of the usual error of its forecast. More gives less overload, and uses more energy.</source>
<translation>主机上留出的余量，以其通常预测误差的倍数表示。值越大，过载越少，能耗越高。</translation>
</message>
<message>
<location filename="../src/engine/algorithms/solve_in_time.cpp" />
<source>The time limit passed before there was a schedule.</source>
<translation>尚未得到调度结果，就已达到时间限制。</translation>
</message>
<message>
<location filename="../src/engine/algorithms/solve_in_time.cpp" />
<source>The time limit was reached before the search had a plan. This plan was made by round robin.</source>
<translation>搜索尚未得到方案，就已达到时间限制。此方案由轮询得出。</translation>
</message>
<message>
<location filename="../src/engine/algorithms/workqueue.cpp" />
<source>Workqueue</source>
<translation>Workqueue</translation>
</message>
<message>
<location filename="../src/engine/algorithms/workqueue.cpp" />
<source>Starts any waiting task as soon as a VM has room for it. It is good for many small independent tasks, but a last task on a slow VM can delay the end.</source>
<translation>一旦某台虚拟机有足够资源，就启动任一等待中的任务。适合由大量小任务组成的任务包，但最后的任务若落在慢速虚拟机上，会拖延整体完成。</translation>
</message>
<message>
<location filename="../src/engine/algorithms/workqueue.cpp" />
<source>Workqueue with replication</source>
<translation>带复制的 Workqueue</translation>
</message>
<message>
<location filename="../src/engine/algorithms/workqueue.cpp" />
<source>Works like Workqueue, and then copies running tasks to idle VMs. When one copy finishes, the others are cancelled. It is good for VMs of unknown speed. It saves time, but wastes some work.</source>
<translation>先按 Workqueue 调度，再将运行中的任务复制到空闲虚拟机；一个任务副本完成后，其余即被取消。适合速度未知的虚拟机，以多余的计算换取时间。</translation>
</message>
<message>
<location filename="../src/engine/algorithms/workqueue.cpp" />
<source>Copies</source>
<translation>任务副本数</translation>
</message>
<message>
<location filename="../src/engine/algorithms/workqueue.cpp" />
<source>The maximum number of VMs that run the same task, including the first.</source>
<translation>运行同一任务的虚拟机数上限，含第一台。</translation>
</message>
<message>
<location filename="../src/engine/analysis/eligibility.cpp" />
<source>%1 kinds of task on %2 VMs are too many: %3.</source>
<translation>%2 台虚拟机上的 %1 类任务过多：%3。</translation>
</message>
<message>
<location filename="../src/engine/analysis/factors.cpp" />
<source>A budget factor needs a VM or a type that is large enough for every task.</source>
<translation>预算系数需要一台足以容纳每个任务的虚拟机或一种这样的类型。</translation>
</message>
<message>
<location filename="../src/engine/analysis/factors.cpp" />
<source>A budget factor needs prices, but here one VM can run all the tasks at no cost.</source>
<translation>预算系数需要价格，但这里有一台虚拟机可以免费运行全部任务。</translation>
</message>
<message>
<location filename="../src/engine/analysis/fleet_validator.cpp" />
<source>VM %1 does not boot once, for its boot time</source>
<translation>虚拟机 %1 没有按其启动时间恰好启动一次</translation>
</message>
<message>
<location filename="../src/engine/analysis/fleet_validator.cpp" />
<source>VM %1 does not fit its host</source>
<translation>虚拟机 %1 超出了其主机的容量</translation>
</message>
<message>
<location filename="../src/engine/analysis/fleet_validator.cpp" />
<source>VM %1 is not leased for the time that it is used</source>
<translation>虚拟机 %1 的租用时段与其使用时段不符</translation>
</message>
<message>
<location filename="../src/engine/analysis/fleet_validator.cpp" />
<source>VM %1 is leased while its type is at its limit</source>
<translation>虚拟机 %1 在其类型已达上限时被租用</translation>
</message>
<message>
<location filename="../src/engine/analysis/metric_validator.cpp" />
<source>its metric %1 is given as %2, but adds up to %3</source>
<translation>其指标 %1 给出的值为 %2，但核算结果为 %3</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>The time at which the last task finishes</source>
<translation>最后一个任务的完成时间</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Leases + task costs + sent data, over all VMs</source>
<translation>所有虚拟机的租用成本 + 任务成本 + 数据发送成本</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Largest VM cost</source>
<translation>最大虚拟机成本</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>The largest lease + task costs + sent data of one VM</source>
<translation>单台虚拟机的租用成本 + 任务成本 + 数据发送成本的最大值</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Energy</source>
<translation>能耗</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>The power of all hosts over the whole run, times the PUE of their datacenter</source>
<translation>所有主机的功率在整个运行期间的累计，乘以所在数据中心的 PUE</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>VMs that ran a task</source>
<translation>运行过任务的虚拟机数</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Core-seconds in use ÷ (cores of all VMs × makespan). A VM of a type counts only while it is leased</source>
<translation>占用的核·秒数 ÷（所有虚拟机的核数 × 完工时间）。按类型租用的虚拟机仅在租用期间计入</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Resource use</source>
<translation>资源利用率</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Demand × duration ÷ (capacity of the used VMs × makespan), averaged over the resources that some task demands</source>
<translation>需求量 × 持续时间 ÷（所用虚拟机的容量 × 完工时间），对有任务需要的资源取平均</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Mean wait</source>
<translation>平均等待时间</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Start − the time when the task had arrived and its parents had finished</source>
<translation>开始时间 − 任务已到达且其父任务均已完成的时刻</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Longest wait</source>
<translation>最长等待时间</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>The longest wait of any task</source>
<translation>所有任务中最长的等待时间</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>95th percentile of the wait</source>
<translation>等待时间的第 95 百分位数</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>About 1 task in 20 waits longer than this</source>
<translation>约每 20 个任务中有 1 个等待得比这更久</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Finish − arrival</source>
<translation>完成时间 − 到达时间</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Mean response</source>
<translation>平均响应时间</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Mean bounded slowdown</source>
<translation>平均有界减速比</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>max(1, (wait + duration) ÷ max(duration, 10 s))</source>
<translation>max(1, (等待时间 + 持续时间) ÷ max(持续时间, 10 s))</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Late tasks</source>
<translation>逾期任务</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Tasks that finish after a deadline of their own. The deadline of the whole run is not counted here</source>
<translation>在自身截止时间之后才完成的任务数。整次运行的截止时间不计入此项</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Between VMs, and to and from the client</source>
<translation>虚拟机之间以及与客户端往来的数据量</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Data moved</source>
<translation>数据传输量</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>The time for all tasks on the best single VM ÷ makespan</source>
<translation>最佳单台虚拟机的串行时间 ÷ 完工时间</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>(max − min) ÷ mean of the VMs' busy times</source>
<translation>各虚拟机忙碌时间的（最大值 − 最小值）÷ 均值</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Deployment efficiency</source>
<translation>部署效率</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Tasks that waited for nothing but their VM's boot ÷ all tasks</source>
<translation>除虚拟机启动外无需任何等待的任务数 ÷ 任务总数</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Requests per VM</source>
<translation>每台虚拟机请求数</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Tasks ÷ VMs used</source>
<translation>任务数 ÷ 所用虚拟机数</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Cost ÷ the lowest cost of running all tasks on one VM</source>
<translation>成本 ÷ 全部任务在一台虚拟机上依次运行的最低成本</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Mean workflow response</source>
<translation>工作流平均响应时间</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>A workflow's last finish − its arrival</source>
<translation>工作流的最后完成时间 − 其到达时间</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Late workflows</source>
<translation>逾期工作流</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Workflows that finish after their own deadline</source>
<translation>在自身截止时间之后完成的工作流</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Lost work</source>
<translation>损失的工作量</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>The compute time of attempts that did not finish, minus the part that checkpoints saved</source>
<translation>未完成的尝试所做的计算，减去检查点保存的部分</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Carbon</source>
<translation>碳排放</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>The energy, times the carbon intensity at the time and place where it was used</source>
<translation>能耗乘以用电时间和地点的碳强度</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Energy cost</source>
<translation>电费</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>The energy, times the price of power at the time and place where it was used. It is not part of the cost</source>
<translation>能耗乘以用电时间和地点的电价。它不计入成本</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Migrations</source>
<translation>迁移</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>The moves of VMs from one host to another</source>
<translation>虚拟机从一台主机移到另一台的次数</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Time overloaded</source>
<translation>过载时间占比</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>The time for which hosts are overloaded ÷ the time for which they are on</source>
<translation>主机过载的时间 ÷ 主机开机的时间</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Loss by migration</source>
<translation>迁移损失</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>A tenth of the demand of moving VMs ÷ all demand</source>
<translation>迁移中虚拟机需求的十分之一 ÷ 全部需求</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Time overloaded × loss by migration</source>
<translation>过载时间占比 × 迁移损失</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Mean hosts on</source>
<translation>平均开机主机数</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>The time for which hosts are on ÷ the length of the run</source>
<translation>主机开机的时间 ÷ 运行时长</translation>
</message>
<message>
<location filename="../src/engine/analysis/mishap_validator.cpp" />
<source>task %1 runs while its VM is down</source>
<translation>任务 %1 在其虚拟机宕机期间运行</translation>
</message>
<message>
<location filename="../src/engine/analysis/mishap_validator.cpp" />
<source>task %1 is killed although its VM is up</source>
<translation>任务 %1 在其虚拟机正常时被终止</translation>
</message>
<message>
<location filename="../src/engine/analysis/mishap_validator.cpp" />
<source>the wrong attempts of task %1 fail</source>
<translation>任务 %1 失败的尝试与应失败的不符</translation>
</message>
<message>
<location filename="../src/engine/analysis/mishap_validator.cpp" />
<source>VM %1 is still leased after it went down</source>
<translation>虚拟机 %1 宕机后仍在租用</translation>
</message>
<message>
<location filename="../src/engine/analysis/objective.cpp" />
<source>The term %1 of the objective needs a weight above 0, as in 0.5*cost.</source>
<translation>目标中 %1 项的权重必须大于 0，例如 0.5*cost。</translation>
</message>
<message>
<location filename="../src/engine/analysis/objective.cpp" />
<source>Resource use and time</source>
<translation>资源利用率与时间</translation>
</message>
<message>
<location filename="../src/engine/analysis/objective.cpp" />
<source>Unknown objective %1. The objectives are: %2.</source>
<translation>未知的目标 %1。可用的目标：%2。</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>Tasks finished</source>
<translation>已完成任务数</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>Tasks waiting</source>
<translation>等待任务数</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>Hosts on</source>
<translation>开机主机数</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>Overloaded</source>
<translation>过载</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>Power</source>
<translation>功率</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>Computing</source>
<translation>计算中</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>Receiving input (stage-in)</source>
<translation>接收输入（数据传入）</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>Sending output (stage-out)</source>
<translation>发送输出（数据传出）</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>Busy</source>
<translation>忙碌</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>Lease</source>
<comment>the part of the cost that is rent</comment>
<translation>租金</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>Task costs</source>
<translation>任务成本</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>Sent data</source>
<translation>数据发送</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>Fetched</source>
<translation>远程获取</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>Local</source>
<translation>本地</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>Busy (s)</source>
<translation>忙碌时间（s）</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>Load per VM</source>
<translation>各虚拟机负载</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>No task takes any time.</source>
<translation>所有任务都不耗时。</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>Cost per VM</source>
<translation>各虚拟机成本</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>Nothing that was used has a price.</source>
<translation>所用资源均未设置价格。</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>Cores in use (%)</source>
<translation>核占用率（%）</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>Queue length</source>
<translation>队列长度</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>No task had to wait.</source>
<translation>没有任务需要等待。</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>Power (W)</source>
<translation>功率（W）</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>No host that was used has a power model.</source>
<translation>所用主机均未设置功率。</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>Task phases</source>
<translation>任务阶段</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>Data read (MB)</source>
<translation>数据读取量（MB）</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>No task reads a dataset or its parents' data.</source>
<translation>没有任务读取数据集或父任务的数据。</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>VMs leased</source>
<translation>租用的虚拟机数</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>No VM was leased on demand.</source>
<translation>没有按需租用任何虚拟机。</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>Migrations so far</source>
<translation>累计迁移次数</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>No VM was moved.</source>
<translation>没有迁移任何虚拟机。</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>Unknown chart %1. The charts are: %2.</source>
<translation>未知的图表 %1。可用的图表：%2。</translation>
</message>
<message>
<location filename="../src/engine/analysis/service_validator.cpp" />
<source>VM %1 starts on a host that it may not use</source>
<translation>虚拟机 %1 起初位于它不能使用的主机上</translation>
</message>
<message>
<location filename="../src/engine/analysis/service_validator.cpp" />
<source>VM %1 starts on a host that has no room for it</source>
<translation>虚拟机 %1 起初位于容纳不下它的主机上</translation>
</message>
<message>
<location filename="../src/engine/analysis/service_validator.cpp" />
<source>VM %1 moves at %2 s, which is not the start of a load step</source>
<translation>虚拟机 %1 在 %2 s 迁移，但这不是负载步的起点</translation>
</message>
<message>
<location filename="../src/engine/analysis/service_validator.cpp" />
<source>VM %1 moves at %2 s, after its load has ended</source>
<translation>虚拟机 %1 在 %2 s 迁移，但其负载已经结束</translation>
</message>
<message>
<location filename="../src/engine/analysis/service_validator.cpp" />
<source>VM %1 moves at %2 s, while it is still moving</source>
<translation>虚拟机 %1 在 %2 s 迁移，但上一次迁移尚未结束</translation>
</message>
<message>
<location filename="../src/engine/analysis/service_validator.cpp" />
<source>the move of VM %1 at %2 s does not lead from its host to another</source>
<translation>虚拟机 %1 在 %2 s 的迁移不是从其所在主机到另一台主机</translation>
</message>
<message>
<location filename="../src/engine/analysis/service_validator.cpp" />
<source>the move of VM %1 at %2 s does not take the time that its RAM needs</source>
<translation>虚拟机 %1 在 %2 s 的迁移用时与其内存所需的时间不符</translation>
</message>
<message>
<location filename="../src/engine/analysis/service_validator.cpp" />
<source>VM %1 moves at %2 s to a host that cannot take it</source>
<translation>虚拟机 %1 在 %2 s 迁往无法容纳它的主机</translation>
</message>
<message>
<location filename="../src/engine/analysis/units.h" />
<source>J</source>
<translation>J</translation>
</message>
<message>
<location filename="../src/engine/analysis/units.h" />
<source>g</source>
<translation>g</translation>
</message>
<message>
<location filename="../src/engine/analysis/units.h" />
<source>MB</source>
<translation>MB</translation>
</message>
<message>
<location filename="../src/engine/analysis/validator.cpp" />
<source>it does not have every task once</source>
<translation>并非每个任务都恰好出现一次</translation>
</message>
<message>
<location filename="../src/engine/analysis/validator.cpp" />
<source>a copy of task %1 does not end when the task finishes</source>
<translation>任务 %1 的一个副本未在该任务完成时结束</translation>
</message>
<message>
<location filename="../src/engine/analysis/validator.cpp" />
<source>it has checkpoints, and the scenario has none</source>
<translation>它有检查点，而场景中没有</translation>
</message>
<message>
<location filename="../src/engine/analysis/validator.cpp" />
<source>the checkpoints of task %1 are wrong</source>
<translation>任务 %1 的检查点有误</translation>
</message>
<message>
<location filename="../src/engine/analysis/validator.cpp" />
<source>task %1 computes for the wrong time</source>
<translation>任务 %1 的计算耗时有误</translation>
</message>
<message>
<location filename="../src/engine/analysis/validator.cpp" />
<source>a transfer of task %1 takes the wrong time</source>
<translation>任务 %1 的一次传输耗时有误</translation>
</message>
<message>
<location filename="../src/engine/analysis/validator.cpp" />
<source>task %1 fetches a dataset that its VM has fetched already</source>
<translation>任务 %1 获取了其虚拟机已获取过的数据集</translation>
</message>
<message>
<location filename="../src/engine/analysis/validator.cpp" />
<source>task %1 starts before its data is there</source>
<translation>任务 %1 在数据到达之前就已开始</translation>
</message>
<message>
<location filename="../src/engine/analysis/validator.cpp" />
<source>task %1 fetches a dataset from a VM that does not hold it</source>
<translation>任务 %1 从未存有该数据集的虚拟机获取数据集</translation>
</message>
<message>
<location filename="../src/engine/analysis/validator.cpp" />
<source>task %1 is not on a VM that it may run on</source>
<translation>任务 %1 不在允许它运行的虚拟机上</translation>
</message>
<message>
<location filename="../src/engine/analysis/validator.cpp" />
<source>the phases of task %1 are out of order</source>
<translation>任务 %1 的各阶段顺序有误</translation>
</message>
<message>
<location filename="../src/engine/analysis/validator.cpp" />
<source>task %1 starts before it arrives</source>
<translation>任务 %1 在到达之前就已开始</translation>
</message>
<message>
<location filename="../src/engine/analysis/validator.cpp" />
<source>task %1 starts before its VM is up</source>
<translation>任务 %1 在其虚拟机启动完成之前就已开始</translation>
</message>
<message>
<location filename="../src/engine/analysis/validator.cpp" />
<source>task %1 starts before a parent has finished</source>
<translation>任务 %1 在某个父任务完成之前就已开始</translation>
</message>
<message>
<location filename="../src/engine/analysis/validator.cpp" />
<source>task %1 computes without its dataset</source>
<translation>任务 %1 未取得数据集就进行计算</translation>
</message>
<message>
<location filename="../src/engine/analysis/validator.cpp" />
<source>the stage-in of task %1 takes the wrong time</source>
<translation>任务 %1 的数据传入耗时有误</translation>
</message>
<message>
<location filename="../src/engine/analysis/validator.cpp" />
<source>the stage-out of task %1 takes the wrong time</source>
<translation>任务 %1 的数据传出耗时有误</translation>
</message>
<message>
<location filename="../src/engine/analysis/validator.cpp" />
<source>task %1 overfills its VM</source>
<translation>任务 %1 使其虚拟机超出容量</translation>
</message>
<message>
<location filename="../src/engine/base/parameters.cpp" />
<source>The number of plans in each generation.</source>
<translation>每一代的方案数。</translation>
</message>
<message>
<location filename="../src/engine/base/parameters.cpp" />
<source>it keeps a number for each task on each VM: %1</source>
<translation>它为每个任务在每台虚拟机上各保存一个数：%1</translation>
</message>
<message>
<location filename="../src/engine/base/parameters.cpp" />
<source>it keeps a number for each task on each VM, and %1 tasks on %2 VMs pass the limit of %3</source>
<translation>它要为每个任务在每台虚拟机上保存一个数，而 %1 个任务、%2 台虚拟机超过了上限 %3</translation>
</message>
<message>
<location filename="../src/engine/capacity/pool_simulation.cpp" />
<source>The load of %1 servers is past the simulation's limit of %2.</source>
<translation>负载相当于 %1 台服务器，超过了仿真的上限 %2。</translation>
</message>
<message>
<location filename="../src/engine/capacity/pool_simulation.cpp" />
<source>Class %1 is too rare to simulate: %2 requests are needed to get 1000 of this class.</source>
<translation>类别 %1 过于稀少，无法仿真：要使它出现 1000 次，需要 %2 个请求。</translation>
</message>
<message>
<location filename="../src/engine/capacity/pool_simulation.cpp" />
<source>Class %1: with these service times, no number of servers answers a fraction %2 of the requests within %3 s. The highest possible fraction is %4.</source>
<translation>类别 %1：在这样的服务时间下，无论多少台服务器，都无法使比例为 %2 的请求在 %3 s 内得到响应。最高只能达到 %4。</translation>
</message>
<message>
<location filename="../src/engine/capacity/service_law.cpp" />
<source>The scenario is past the limit of %1 tasks.</source>
<translation>场景超过了 %1 个任务的上限。</translation>
</message>
<message>
<location filename="../src/engine/capacity/service_law.cpp" />
<source>Task %1 has no valid run time to draw service times from.</source>
<translation>任务 %1 没有可供抽取服务时间的有效运行时间。</translation>
</message>
<message>
<location filename="../src/engine/capacity/service_law.cpp" />
<source>Service times are to come from the scenario's tasks, and it has none with a run time. Import a trace first.</source>
<translation>服务时间应取自场景中的任务，但场景中没有带运行时间的任务。请先导入作业日志。</translation>
</message>
<message>
<location filename="../src/engine/capacity/sizing.cpp" />
<source>%1, %2: %3.</source>
<translation>%1，%2：%3。</translation>
</message>
<message>
<location filename="../src/engine/capacity/sizing.cpp" />
<source>Class %1</source>
<translation>类别 %1</translation>
</message>
<message>
<location filename="../src/engine/capacity/sizing.cpp" />
<source>%1: no number of servers answers a fraction %2 of the requests within %3 s, because the service time alone is too often longer. The highest possible fraction is %4.</source>
<translation>%1：无论多少台服务器，都无法使比例为 %2 的请求在 %3 s 内得到响应。仅服务时间本身超时的情况就已过多，最高只能达到 %4。</translation>
</message>
<message>
<location filename="../src/engine/capacity/sizing.cpp" />
<source>To reach %1, the target time x must be about %2 s or more.</source>
<translation>要达到 %1，x 须不小于约 %2 s。</translation>
</message>
<message>
<location filename="../src/engine/capacity/sizing.cpp" />
<source>Row %1 of the angles</source>
<translation>角度表第 %1 行</translation>
</message>
<message>
<location filename="../src/engine/capacity/sizing.cpp" />
<source>%1: it must end above its beginning of %2.</source>
<translation>%1：终点必须大于起点 %2。</translation>
</message>
<message>
<location filename="../src/engine/capacity/sizing.cpp" />
<source>The capacity plan needs at least one class.</source>
<translation>容量规划至少需要一个类别。</translation>
</message>
<message>
<location filename="../src/engine/capacity/sizing.cpp" />
<source>Class %1, rate: an arrival rate of %2 at a service rate of %3 brings the load to %4 servers, past the limit of %5.</source>
<translation>类别 %1，rate：到达率为 %2、服务率为 %3 时，负载将达到 %4 台服务器，超过了上限 %5。</translation>
</message>
<message>
<location filename="../src/engine/commands/checked_input.cpp" />
<source>%1 has services, and this kind of file holds only tasks. Write a scenario (.cloudloom).</source>
<translation>%1 含有服务，而这类文件只能保存任务。请写出为场景（.cloudloom）。</translation>
</message>
<message>
<location filename="../src/engine/commands/consent.cpp" />
<source>Start the commands that the file names for the algorithm external. They get all your rights.</source>
<translation>启动文件中为算法 external 指定的命令。这些命令将拥有您的全部权限。</translation>
</message>
<message>
<location filename="../src/engine/commands/consent.cpp" />
<source>The file asks to start this command: %1
If you trust it, add --allow-commands.</source>
<translation>该文件请求启动以下命令：%1
如果您信任它，请加上 --allow-commands。</translation>
</message>
<message>
<location filename="../src/engine/commands/consent.cpp" />
<source>The file asks to start this command on the script %2, which it carries: %1
If you trust both, add --allow-commands.</source>
<translation>该文件请求对其自带的脚本 %2 启动以下命令：%1
如果两者您都信任，请加上 --allow-commands。</translation>
</message>
<message>
<location filename="../src/engine/commands/experiment_options.cpp" />
<source>--set: nothing in the experiment takes %1. Its parameters are: %2.</source>
<translation>--set：实验中没有任何一项接受 %1。可用的参数：%2。</translation>
</message>
<message>
<location filename="../src/engine/commands/experiment_options.cpp" />
<source>none</source>
<translation>无</translation>
</message>
<message>
<location filename="../src/engine/commands/experiment_options.cpp" />
<source>--sweep: %1 is not of the form SETTING=VALUE,VALUE.</source>
<translation>--sweep：%1 不符合 SETTING=VALUE,VALUE 的形式。</translation>
</message>
<message>
<location filename="../src/engine/commands/experiment_options.cpp" />
<source>What is compared: value (the objective's), gapPercent, planSeconds, successRate, hypervolume, igd, or a metric such as cost.</source>
<translation>比较的量：value（目标值）、gapPercent、planSeconds、successRate、hypervolume、igd，或 cost 等指标。</translation>
</message>
<message>
<location filename="../src/engine/commands/experiment_options.cpp" />
<source>The algorithms to compare.</source>
<translation>要比较的算法。</translation>
</message>
<message>
<location filename="../src/engine/commands/experiment_options.cpp" />
<source>The number of runs of each random method on each scenario (30). With random uncertainty, every method runs this many times.</source>
<translation>每种随机方法在每个场景上的运行次数（30）；有随机不确定性时适用于所有方法。</translation>
</message>
<message>
<location filename="../src/engine/commands/experiment_options.cpp" />
<source>The number of plans that every search may evaluate (20000).</source>
<translation>每次搜索可评估的方案数（20000）。</translation>
</message>
<message>
<location filename="../src/engine/commands/experiment_options.cpp" />
<source>A parameter of one algorithm or generator, or of all that have it. It may be repeated.</source>
<translation>某个算法或生成器的参数，或所有具有该参数者共用的参数。可多次指定。</translation>
</message>
<message>
<location filename="../src/engine/commands/experiment_options.cpp" />
<source>Tries each value of tasks, vms, clusters, deadline-factor, budget-factor, instance, variation, mean-time-between, checkpoint-interval or ID.NAME. It may be repeated.</source>
<translation>逐一尝试 tasks、vms、clusters、deadline-factor、budget-factor、instance、variation、mean-time-between、checkpoint-interval 或 ID.NAME 的各个取值。可多次指定。</translation>
</message>
<message>
<location filename="../src/engine/commands/experiment_options.cpp" />
<source>As for the subcommand run (makespan).</source>
<translation>与子命令 run 相同（makespan）。</translation>
</message>
<message>
<location filename="../src/engine/commands/experiment_options.cpp" />
<source>The deadline for the makespan. A search tries to meet it before it improves the objective.</source>
<translation>完工时间的截止时间。搜索先设法满足它，再改进目标。</translation>
</message>
<message>
<location filename="../src/engine/commands/experiment_options.cpp" />
<source>The budget for the cost. A search tries to meet it before it improves the objective.</source>
<translation>成本的预算。搜索先设法满足它，再改进目标。</translation>
</message>
<message>
<location filename="../src/engine/commands/experiment_options.cpp" />
<source>How data moves along edges. Dispatchers can only pull it, so by default planners also pull it when they are compared with dispatchers.</source>
<translation>默认情况下，规划器与分派器比较时会拉取边上的数据，因为分派器只能拉取。</translation>
</message>
<message>
<location filename="../src/engine/commands/experiment_options.cpp" />
<source>Read the files that the experiment file names outside its own folder.</source>
<translation>读取实验文件所指定的、位于其文件夹之外的文件。</translation>
</message>
<message>
<location filename="../src/engine/commands/experiment_options.cpp" />
<source>%1 is an experiment file, which can only be the first INPUT.</source>
<translation>%1 是实验文件，只能作为第一个 INPUT。</translation>
</message>
<message>
<location filename="../src/engine/commands/experiment_options.cpp" />
<source>--algorithms is required, unless the first INPUT is an experiment file.</source>
<translation>除非第一个 INPUT 是实验文件，否则必须指定 --algorithms。</translation>
</message>
<message>
<location filename="../src/engine/commands/generator_options.cpp" />
<source>Without one, the generators and their parameters are listed.</source>
<translation>省略时，列出各生成器及其参数。</translation>
</message>
<message>
<location filename="../src/engine/commands/generator_options.cpp" />
<source>For the generator stream: the files of which it makes copies.</source>
<translation>用于生成器 stream：要复制的文件。</translation>
</message>
<message>
<location filename="../src/engine/commands/generator_options.cpp" />
<source>A parameter of the generator.</source>
<translation>生成器的参数。</translation>
</message>
<message>
<location filename="../src/engine/commands/generator_options.cpp" />
<source>The same seed gives the same file (1).</source>
<translation>相同的种子生成相同的文件（1）。</translation>
</message>
<message>
<location filename="../src/engine/commands/generator_options.cpp" />
<source>A file or a platform preset that gives all that is not generated.</source>
<translation>文件或平台预设，用于提供生成内容以外的所有部分。</translation>
</message>
<message>
<location filename="../src/engine/commands/input_options.cpp" />
<source>%1: %2 is neither a file nor a preset. The presets are: %3.</source>
<translation>%1：%2 既不是文件，也不是预设。可用的预设：%3。</translation>
</message>
<message>
<location filename="../src/engine/commands/input_options.cpp" />
<source>Take the platform from this scenario, or from a preset: %1.</source>
<translation>采用此场景的平台，或以下预设之一：%1。</translation>
</message>
<message>
<location filename="../src/engine/commands/input_options.cpp" />
<source>The format of the file. By default it is detected from the content.</source>
<translation>指定格式，而不根据内容判断。</translation>
</message>
<message>
<location filename="../src/engine/commands/input_options.cpp" />
<source>Keep the first N tasks.</source>
<translation>保留前 N 个任务。</translation>
</message>
<message>
<location filename="../src/engine/commands/input_options.cpp" />
<source>Keep the arrival times, or set them all to 0.</source>
<translation>保留到达时间，或将其全部设为 0。</translation>
</message>
<message>
<location filename="../src/engine/commands/input_options.cpp" />
<source>With fold, each task gets one core, and its length is multiplied by its number of cores.</source>
<translation>设为 fold 时，每个任务只用一个核，长度变为原长度 × 核数。</translation>
</message>
<message>
<location filename="../src/engine/commands/input_options.cpp" />
<source>The speed at which run times become lengths (1000).</source>
<translation>将运行时间换算为长度所用的速度（1000）。</translation>
</message>
<message>
<location filename="../src/engine/commands/input_options.cpp" />
<source>The number of machines, for a matrix that does not state it.</source>
<translation>矩阵未注明机器数时所用的机器数。</translation>
</message>
<message>
<location filename="../src/engine/commands/input_options.cpp" />
<source>SWF: turn preceding jobs into edges.</source>
<translation>SWF：将前驱作业转换为边。</translation>
</message>
<message>
<location filename="../src/engine/commands/input_options.cpp" />
<source>Workflows: use the file's core counts, not one core a task.</source>
<translation>工作流：采用文件中的核数，而非每个任务一个核。</translation>
</message>
<message>
<location filename="../src/engine/commands/input_options.cpp" />
<source>WfFormat up to 1.3: the unit of the file sizes.</source>
<translation>WfFormat 1.3 及更早版本：文件大小的单位。</translation>
</message>
<message>
<location filename="../src/engine/commands/input_options.cpp" />
<source>Task tables: what a column holds, as in runtime=Duration:min. HEADER may be the column's number. It may be repeated.</source>
<translation>任务表：指定某列的内容，如 runtime=Duration:min。HEADER 可以是列号。可重复使用。</translation>
</message>
<message>
<location filename="../src/engine/commands/input_options.cpp" />
<source>Load tables: the unit of the loads.</source>
<translation>负载表：负载的单位。</translation>
</message>
<message>
<location filename="../src/engine/commands/input_options.cpp" />
<source>Load tables: the length of a step, if not that of the file.</source>
<translation>负载表：步长（不采用文件中的步长时）。</translation>
</message>
<message>
<location filename="../src/engine/commands/input_options.cpp" />
<source>The file to read from an archive that holds several.</source>
<translation>压缩包含有多个文件时要读取的文件。</translation>
</message>
<message>
<location filename="../src/engine/commands/input_options.cpp" />
<source>A scenario, or any file that can be imported.</source>
<translation>场景，或任何可导入的文件。</translation>
</message>
<message>
<location filename="../src/engine/commands/run_options.cpp" />
<source>Give %1 or %2, and not both.</source>
<translation>请指定 %1 或 %2，不能同时指定。</translation>
</message>
<message>
<location filename="../src/engine/commands/run_options.cpp" />
<source>One of %1, or a sum such as makespan+20*cost.</source>
<translation>%1 之一，或 makespan+20*cost 这样的加权和。</translation>
</message>
<message>
<location filename="../src/engine/commands/run_options.cpp" />
<source>The deadline, as a multiple of the critical path on the fastest VMs.</source>
<translation>截止时间，以最快虚拟机上关键路径的倍数表示。</translation>
</message>
<message>
<location filename="../src/engine/commands/run_options.cpp" />
<source>The budget, as a multiple of the least cost of all tasks on one VM.</source>
<translation>预算，以全部任务在一台虚拟机上的最低成本的倍数表示。</translation>
</message>
<message>
<location filename="../src/engine/commands/run_options.cpp" />
<source>Threads for a search (all cores). The result does not depend on it.</source>
<translation>搜索所用的线程数（全部核）。不影响结果。</translation>
</message>
<message>
<location filename="../src/engine/commands/run_options.cpp" />
<source>One of those that "cloudloom algorithms" lists.</source>
<translation>“cloudloom algorithms”列出的算法之一。</translation>
</message>
<message>
<location filename="../src/engine/commands/run_options.cpp" />
<source>A parameter of the algorithm. It may be repeated.</source>
<translation>算法的参数。可多次指定。</translation>
</message>
<message>
<location filename="../src/engine/commands/run_options.cpp" />
<source>The maximum number of plans that a search may evaluate.</source>
<translation>搜索最多可评估的方案数。</translation>
</message>
<message>
<location filename="../src/engine/commands/run_options.cpp" />
<source>The maximum time, in seconds, for a search or a script.</source>
<translation>搜索或脚本最多可用的秒数。</translation>
</message>
<message>
<location filename="../src/engine/commands/run_options.cpp" />
<source>What a plan does when a VM goes down: move its tasks (the default), or wait.</source>
<translation>虚拟机宕机时方案的做法：迁移其任务（move，默认）或等待（wait）。</translation>
</message>
<message>
<location filename="../src/engine/commands/run_options.cpp" />
<source>Plan once, and simulate the plan N times with different random values.</source>
<translation>只规划一次，再对不确定性抽样 N 次并分别仿真。</translation>
</message>
<message>
<location filename="../src/engine/commands/signal_options.cpp" />
<source>the scenario has no datacenter. Take a platform with hosts (--platform).</source>
<translation>场景中没有数据中心。请采用含主机的平台（--platform）。</translation>
</message>
<message>
<location filename="../src/engine/commands/signal_options.cpp" />
<source>there is no datacenter %1. The datacenters are: %2.</source>
<translation>数据中心 %1 不存在。现有数据中心：%2。</translation>
</message>
<message>
<location filename="../src/engine/commands/signal_options.cpp" />
<source>A table of times and carbon intensities, for one datacenter or for all. It may be repeated.</source>
<translation>时间与碳强度的表格，用于一个或所有数据中心。可重复指定。</translation>
</message>
<message>
<location filename="../src/engine/commands/signal_options.cpp" />
<source>The same for the price of power.</source>
<translation>同上，用于电价。</translation>
</message>
<message>
<location filename="../src/engine/commands/signal_options.cpp" />
<source>Where time 0 lies in those files, such as "2022-07-01 06:00" (their first row).</source>
<translation>时刻 0 在这些文件中的位置，例如 "2022-07-01 06:00"（文件的第一行）。</translation>
</message>
<message>
<location filename="../src/engine/commands/signal_options.cpp" />
<source>Their column of time, carbon or price, as in price=Spot:/MWh. It may be repeated.</source>
<translation>这些文件中 time、carbon 或 price 所在的列，例如 price=Spot:/MWh。可重复指定。</translation>
</message>
<message>
<location filename="../src/engine/commands/signal_options.cpp" />
<source>%1 needs --carbon or --power-price.</source>
<translation>%1 需要 --carbon 或 --power-price。</translation>
</message>
<message>
<location filename="../src/engine/commands/signal_options.cpp" />
<source>Time 0 is %1 in one signal and %2 in another. To align them, give a date with a zone (--signal-start).</source>
<translation>时刻 0 在一个信号中是 %1，在另一个中是 %2。要对齐它们，请给出带时区的日期（--signal-start）。</translation>
</message>
<message>
<location filename="../src/engine/comparison/amounts.h" />
<source>days</source>
<translation>天</translation>
</message>
<message>
<location filename="../src/engine/comparison/amounts.h" />
<source>h</source>
<translation>h</translation>
</message>
<message>
<location filename="../src/engine/comparison/amounts.h" />
<source>%1</source>
<translation>%1</translation>
</message>
<message>
<location filename="../src/engine/comparison/amounts.h" />
<source>%1 (s)</source>
<translation>%1（s）</translation>
</message>
<message>
<location filename="../src/engine/comparison/amounts.h" />
<source>%1 (J)</source>
<translation>%1（J）</translation>
</message>
<message>
<location filename="../src/engine/comparison/amounts.h" />
<source>%1 (g)</source>
<translation>%1（g）</translation>
</message>
<message>
<location filename="../src/engine/comparison/amounts.h" />
<source>%1 (MB)</source>
<translation>%1（MB）</translation>
</message>
<message>
<location filename="../src/engine/comparison/amounts.h" />
<source>%1 (%)</source>
<translation>%1（%）</translation>
</message>
<message>
<location filename="../src/engine/comparison/amounts.h" />
<source>%1, %2</source>
<translation>%1，%2</translation>
</message>
<message>
<location filename="../src/engine/comparison/comparison.cpp" />
<source>Knows the future</source>
<translation>预知未来</translation>
</message>
<message>
<location filename="../src/engine/comparison/comparison.cpp" />
<source>Tasks rejected</source>
<translation>被拒绝的任务数</translation>
</message>
<message>
<location filename="../src/engine/comparison/comparison.cpp" />
<source>Planning time (s)</source>
<translation>规划耗时（s）</translation>
</message>
<message>
<location filename="../src/engine/comparison/comparison.cpp" />
<source>no</source>
<translation>否</translation>
</message>
<message>
<location filename="../src/engine/comparison/comparison.cpp" />
<source>yes</source>
<translation>是</translation>
</message>
<message>
<location filename="../src/engine/comparison/comparison.cpp" />
<source>%1 (%2)</source>
<translation>%1（%2）</translation>
</message>
<message>
<location filename="../src/engine/comparison/comparison.cpp" />
<source>Its 95th percentile</source>
<translation>其第 95 百分位数</translation>
</message>
<message>
<location filename="../src/engine/comparison/comparison.cpp" />
<source>Meets the constraints (%)</source>
<translation>满足约束（%）</translation>
</message>
<message>
<location filename="../src/engine/comparison/comparison.cpp" />
<source>Meets the constraints</source>
<translation>满足约束</translation>
</message>
<message>
<location filename="../src/engine/comparison/comparison.cpp" />
<source>Over the constraints by (%)</source>
<translation>超出约束（%）</translation>
</message>
<message>
<location filename="../src/engine/comparison/comparison.cpp" />
<source>Gap to the optimum (%)</source>
<translation>与最优值的差距（%）</translation>
</message>
<message>
<location filename="../src/engine/comparison/comparison.cpp" />
<source>Gap to the bound (%)</source>
<translation>与下界的差距（%）</translation>
</message>
<message>
<location filename="../src/engine/comparison/comparison.cpp" />
<source>deadline %1</source>
<translation>截止时间 %1</translation>
</message>
<message>
<location filename="../src/engine/comparison/comparison.cpp" />
<source>budget %1</source>
<translation>预算 %1</translation>
</message>
<message>
<location filename="../src/engine/comparison/comparison.cpp" />
<source>all pull their edge data</source>
<translation>全部拉取边数据</translation>
</message>
<message>
<location filename="../src/engine/comparison/comparison.cpp" />
<source>Metric</source>
<translation>指标</translation>
</message>
<message>
<location filename="../src/engine/comparison/comparison.cpp" />
<source>A star marks a run that misses the deadline or the budget. Such a run is never in bold.</source>
<translation>星号表示该次运行未满足截止时间或预算。这样的运行不会以粗体显示。</translation>
</message>
<message>
<location filename="../src/engine/comparison/comparison.cpp" />
<source>The best of each row is in bold.</source>
<translation>每行的最佳值以粗体显示。</translation>
</message>
<message>
<location filename="../src/engine/comparison/comparison.cpp" />
<source>The metrics are means over the replications.</source>
<translation>各指标为重复仿真的均值。</translation>
</message>
<message>
<location filename="../src/engine/comparison/comparison.cpp" />
<source>An algorithm that knows the future sees the stated run times and later arrivals, but not the random values.</source>
<translation>预知未来的算法能看到标称运行时间和后续到达，但看不到抽样结果。</translation>
</message>
<message>
<location filename="../src/engine/comparison/comparison.cpp" />
<source>An algorithm that knows the future sees true run times and later arrivals.</source>
<translation>预知未来的算法能看到真实的运行时间和之后到达的任务。</translation>
</message>
<message>
<location filename="../src/engine/comparison/comparison.cpp" />
<source>The lower bound holds only for runs that never overload a host.</source>
<translation>下界只对从不使主机过载的运行成立。</translation>
</message>
<message>
<location filename="../src/engine/comparison/cost_curve.cpp" />
<source>Services have no deadline, so there is no curve of cost against deadline.</source>
<translation>服务没有截止时间，因此没有成本随截止时间变化的曲线。</translation>
</message>
<message>
<location filename="../src/engine/comparison/cost_curve.cpp" />
<source>Give the first deadline, since no lower bound above 0 is known.</source>
<translation>请给出第一个截止时间，因为没有已知的大于 0 的下界。</translation>
</message>
<message>
<location filename="../src/engine/comparison/cost_curve.cpp" />
<source>The last deadline must be later than the first, which is %1 s.</source>
<translation>最后一个截止时间必须晚于第一个，即 %1 s。</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>%1 less sequential work</source>
<translation>串行工作少 %1</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>%1 more sequential work</source>
<translation>串行工作多 %1</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>%1 less lost to slow or shared VMs</source>
<translation>因虚拟机较慢或共享而损失的时间少 %1</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>%1 more lost to slow or shared VMs</source>
<translation>因虚拟机较慢或共享而损失的时间多 %1</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>%1 less computing</source>
<translation>计算少 %1</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>%1 more computing</source>
<translation>计算多 %1</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>%1 less on transfers</source>
<translation>传输少 %1</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>%1 more on transfers</source>
<translation>传输多 %1</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>%1 less waiting</source>
<translation>等待少 %1</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>%1 more waiting</source>
<translation>等待多 %1</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>It pays %1 in all, against %2 for %3.</source>
<translation>它共花费 %1，而 %3 为 %2。</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>VMs that it uses: %1, against %2.</source>
<translation>它使用的虚拟机数：%1，对方为 %2。</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>It ends after %1, against %2 for %3.</source>
<translation>它在 %1 后结束，而 %3 为 %2。</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>It uses %1 of energy, against %2 for %3.</source>
<translation>其能耗为 %1，而 %3 为 %2。</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>The mean carbon intensity of its power is %1 g/kWh, against %2 g/kWh.</source>
<translation>其用电的平均碳强度为 %1 g/kWh，对方为 %2 g/kWh。</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>Hosts that run its tasks: %1, against %2.</source>
<translation>运行其任务的主机数：%1，对方为 %2。</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>It uses %1 of its VMs' resources, against %2.</source>
<translation>它用到了虚拟机资源的 %1，对方为 %2。</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>Its tasks wait %1 on average, against %2 for %3.</source>
<translation>其任务平均等待 %1，而 %3 为 %2。</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>On average, it keeps %1 hosts on, against %2 for %3.</source>
<translation>它平均保持 %1 台主机开机，而 %3 为 %2 台。</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>It emits %1 of carbon, against %2 for %3.</source>
<translation>其碳排放为 %1，而 %3 为 %2。</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>Its energy costs %1, against %2 for %3.</source>
<translation>其电费为 %1，而 %3 为 %2。</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>It gives the fastest VMs %1 of the work, against %2.</source>
<translation>它把 %1 的工作交给最快的虚拟机，对方为 %2。</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>The chain of tasks that sets its makespan is %1 shorter than that of %2: %3.</source>
<translation>决定其完工时间的任务链比 %2 的短 %1：%3。</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>Its cores are idle for %1 of the time, against %2.</source>
<translation>它的核有 %1 的时间空闲，对方为 %2。</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>On average, a task ends %1 sooner than with %2: %3.</source>
<translation>任务平均比使用 %2 时早 %1 结束：%3。</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>It starts %1 of the tasks before a task that arrived earlier, against %2.</source>
<translation>它让 %1 的任务先于更早到达的任务开始，对方为 %2。</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>%1 less for leases</source>
<translation>租用成本少 %1</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>%1 more for leases</source>
<translation>租用成本多 %1</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>%1 less in task costs</source>
<translation>任务成本少 %1</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>%1 more in task costs</source>
<translation>任务成本多 %1</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>It pays %1 less than %2: %3.</source>
<translation>它比 %2 少花 %1：%3。</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>It gains most in this term: %1.</source>
<translation>它在这一项上领先最多：%1。</translation>
</message>
<message>
<location filename="../src/engine/comparison/replicated.cpp" />
<source>The deadline of %1 is met in %2 of the replications.</source>
<translation>%2 的重复仿真满足截止时间 %1。</translation>
</message>
<message>
<location filename="../src/engine/comparison/replicated.cpp" />
<source>The budget of %1 is met in %2 of the replications.</source>
<translation>%2 的重复仿真满足预算 %1。</translation>
</message>
<message>
<location filename="../src/engine/comparison/replicated.cpp" />
<source>The interval is Student's 95% interval of the mean.</source>
<translation>该区间是均值的 95% Student t 区间。</translation>
</message>
<message>
<location filename="../src/engine/comparison/replicated.cpp" />
<source>%1 on %2: %3 replications, seed %4</source>
<translation>%1 在 %2 上：重复仿真 %3 次，种子 %4</translation>
</message>
<message>
<location filename="../src/engine/comparison/replicated.cpp" />
<source>95% from</source>
<translation>95% 下限</translation>
</message>
<message>
<location filename="../src/engine/comparison/replicated.cpp" />
<source>95% to</source>
<translation>95% 上限</translation>
</message>
<message>
<location filename="../src/engine/comparison/replicated.cpp" />
<source>Replications</source>
<translation>重复次数</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>Tasks rejected: %1 of %2.</source>
<translation>%2 个任务中有 %1 个被拒绝。</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>On-demand VMs that a plan cannot use, since the hosts have no room for all at once: %1.</source>
<translation>因主机无法同时容纳全部虚拟机，方案不能使用的按需虚拟机：%1。</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>Tasks that end after their own deadline: %1.</source>
<translation>晚于自身截止时间结束的任务：%1。</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>Workflows that end after their own deadline: %1.</source>
<translation>在自身截止时间之后结束的工作流：%1。</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>The tasks of a VM that goes down wait for it.</source>
<translation>虚拟机宕机后，其任务等待它恢复。</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>The run was stopped before its end.</source>
<translation>该次运行在结束前被停止。</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>The run failed.</source>
<translation>运行失败。</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>There is no single winner, although %1 uses the least energy.</source>
<translation>没有唯一的胜者，不过 %1 的能耗最低。</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>There is no single winner, although %1 has the best value (%2: %3).</source>
<translation>没有唯一的胜者，不过 %1 的值最好（%2：%3）。</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>%1, as the mean of %2 replications</source>
<translation>%1，为 %2 次重复仿真的均值</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>Tied for first place: %1. %2: %3.</source>
<translation>并列第一：%1。%2：%3。</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>%1 wins. %2: %3.</source>
<translation>%1 胜出。%2：%3。</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>%1 wins. %2: %3, against %4 for %5.</source>
<translation>%1 胜出。%2：%3，而 %5 为 %4。</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>%1 wins. %2: %3, which is %4 more than the %5 of %6.</source>
<translation>%1 胜出。%2：%3，比 %6 的 %5 多 %4。</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>%1 wins. %2: %3, which is %4 less than the %5 of %6.</source>
<translation>%1 胜出。%2：%3，比 %6 的 %5 少 %4。</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>This result comes from one random sample, with seed %1. Use replications for a more reliable result.</source>
<translation>这仅基于不确定性的一次抽样，种子为 %1。重复仿真更能说明问题。</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>It beats %1 in %2 of the replications and loses in %3, which is significant (Wilcoxon, paired, %4).</source>
<translation>它在 %2 次抽样中胜过 %1，%3 次落败，差异显著（Wilcoxon，配对，%4）。</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>It beats %1 in %2 of the replications and loses in %3, which does not confirm its lead (Wilcoxon, paired, %4).</source>
<translation>它在 %2 次抽样中胜过 %1，%3 次落败，不能证实其领先（Wilcoxon，配对，%4）。</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>The 95% intervals of the two means do not overlap.</source>
<translation>两个均值的 95% 区间不重叠。</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>The 95% intervals of the two means overlap, so the lead could be due to chance.</source>
<translation>两个均值的 95% 区间重叠，领先可能出于偶然。</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>Replications that meet the constraints: %1.</source>
<translation>满足约束的重复仿真：%1。</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>%1 (by %2)</source>
<translation>%1（超出 %2）</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>All runs meet the constraints.</source>
<translation>所有运行都满足约束。</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>These runs miss the constraints: %1.</source>
<translation>这些运行不满足约束：%1。</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>These runs meet the constraints: %1. These miss them: %2.</source>
<translation>这些运行满足约束：%1。这些不满足：%2。</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>No run gave a schedule.</source>
<translation>没有任何运行得出调度。</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>No winner: these runs did not finish the same tasks.</source>
<translation>没有胜者：这些运行完成的任务不同。</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>No winner: these runs are of different scenarios.</source>
<translation>没有胜者：这些运行属于不同的场景。</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>No winner: these runs had different deadlines or budgets.</source>
<translation>没有胜者：这些运行的截止时间或预算不同。</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>No winner: these runs have different objectives.</source>
<translation>没有胜者：这些运行的目标不同。</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>No winner: these runs had different seeds, and so got different random values.</source>
<translation>无胜者：这些运行的种子不同，遇到的不确定性抽样也不同。</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>No winner: %1 is ahead, but only some of these runs could send edge data in advance. In a race, all algorithms follow the same rule.</source>
<translation>没有胜者：%1 领先，但只有部分运行可以提前发送边数据。比拼会让所有算法遵守同样的规则。</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>No winner: only %1 gave a schedule.</source>
<translation>没有胜者：只有 %1 得出了调度。</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>No winner: no run meets the constraints.</source>
<translation>没有胜者：没有运行满足约束。</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>The comparison is not fair: edge data was sent in advance for %1, but fetched at the start of each task for %2.</source>
<translation>条件不对等：%1 的边数据是提前发送的，而 %2 的是在每个任务开始时才获取的。</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>The searches had different limits on their evaluations or time.</source>
<translation>各搜索的评估次数上限或时间限制不同。</translation>
</message>
<message>
<location filename="../src/engine/dispatch/agent_view.cpp" />
<source>Visible tasks</source>
<translation>可见任务数</translation>
</message>
<message>
<location filename="../src/engine/dispatch/agent_view.cpp" />
<source>The agent sees this many tasks from the front of the queue.</source>
<translation>智能体能看到队列最前面的这么多个任务。</translation>
</message>
<message>
<location filename="../src/engine/dispatch/agent_view.cpp" />
<source>%1 visible tasks and %2 VMs are past the limit of %3 actions. Choose a smaller window.</source>
<translation>%1 个可见任务和 %2 台虚拟机超出了 %3 个动作的上限。请选择更小的窗口。</translation>
</message>
<message>
<location filename="../src/engine/dispatch/agent_view.cpp" />
<source>There is no such action. There are %1 actions.</source>
<translation>没有这个动作。共有 %1 个动作。</translation>
</message>
<message>
<location filename="../src/engine/dispatch/agent_view.cpp" />
<source>This action is not allowed now. Choose one that the action mask allows.</source>
<translation>现在不允许此动作。请选择动作掩码允许的动作。</translation>
</message>
<message>
<location filename="../src/engine/dispatch/beliefs.cpp" />
<source>The algorithm asked about a task that is not ready yet.</source>
<translation>算法查询了一个尚未就绪的任务。</translation>
</message>
<message numerus="yes">
<location filename="../src/engine/experiment/case_builder.cpp" />
<source>its tasks have run times or costs for %n {VM|VMs}, so it cannot grow to %1.</source>
<translation>
<numerusform>其任务只有 %n 台虚拟机的运行时间或成本，因此无法增加到 %1 台。</numerusform>
</translation>
</message>
<message>
<location filename="../src/engine/experiment/case_builder.cpp" />
<source>it has only VM types, and the algorithm chooses how many VMs to lease. So the number of VMs cannot be swept.</source>
<translation>它只有虚拟机类型，租用多少台由算法决定，因此无法扫描虚拟机数量。</translation>
</message>
<message>
<location filename="../src/engine/experiment/case_builder.cpp" />
<source>the sweep asks for %1 clusters, and it has only %2.</source>
<translation>参数扫描需要 %1 个簇，而它只有 %2 个。</translation>
</message>
<message>
<location filename="../src/engine/experiment/case_builder.cpp" />
<source>its run times are exponential, and their variation is always 1. Choose another distribution to sweep it.</source>
<translation>其运行时间服从指数分布，变异系数恒为 1。如需扫描，请选择其他分布。</translation>
</message>
<message>
<location filename="../src/engine/experiment/case_builder.cpp" />
<source>it has no random failures, so the time between them cannot be swept. Add a failure to its uncertainty.</source>
<translation>它没有随机故障，无法扫描故障间隔。请在其不确定性中添加故障。</translation>
</message>
<message>
<location filename="../src/engine/experiment/case_builder.cpp" />
<source>nothing in it can fail, and its checkpoints take no time. So their interval would change nothing.</source>
<translation>其中不会发生故障，检查点也不耗时，因此其间隔没有影响。</translation>
</message>
<message>
<location filename="../src/engine/experiment/case_builder.cpp" />
<source>the sweep asks for %1 tasks, and it has only %2.</source>
<translation>参数扫描需要 %1 个任务，而它只有 %2 个。</translation>
</message>
<message>
<location filename="../src/engine/experiment/case_builder.cpp" />
<source>the first %1 tasks of a workflow are not a smaller workflow, so its tasks cannot be swept. Add a file for each size, or sweep a generator such as montage or layered.</source>
<translation>工作流的前 %1 个任务并不是一个更小的工作流，因此不能扫描其任务数。请为每种规模添加一个文件，或扫描 montage、layered 等生成器。</translation>
</message>
<message>
<location filename="../src/engine/experiment/design.cpp" />
<source>There are two sweeps over %1.</source>
<translation>对 %1 有两项参数扫描。</translation>
</message>
<message>
<location filename="../src/engine/experiment/design.cpp" />
<source>The sweep over %1 is for tasks, and this experiment is on services.</source>
<translation>对 %1 的参数扫描适用于任务，而此实验针对服务。</translation>
</message>
<message>
<location filename="../src/engine/experiment/design.cpp" />
<source>The sweep over %1 applies to no scenario and no algorithm of the experiment.</source>
<translation>对 %1 的参数扫描不适用于实验中的任何场景或算法。</translation>
</message>
<message>
<location filename="../src/engine/experiment/design.cpp" />
<source>With the sweeps, the algorithms are past the limit of %1.</source>
<translation>计入参数扫描后，算法数超过了上限 %1。</translation>
</message>
<message>
<location filename="../src/engine/experiment/design.cpp" />
<source>%1 is there twice with the same parameters.</source>
<translation>%1 以相同的参数出现了两次。</translation>
</message>
<message>
<location filename="../src/engine/experiment/design.cpp" />
<source>%1 has neither a source nor a generator.</source>
<translation>%1 既没有来源，也没有生成器。</translation>
</message>
<message>
<location filename="../src/engine/experiment/design.cpp" />
<source>With the sweeps, the scenarios are past the limit of %1.</source>
<translation>计入参数扫描后，场景数超过了上限 %1。</translation>
</message>
<message>
<location filename="../src/engine/experiment/design.cpp" />
<source>The experiment has no scenario.</source>
<translation>实验中没有场景。</translation>
</message>
<message>
<location filename="../src/engine/experiment/design.cpp" />
<source>The experiment has no algorithm.</source>
<translation>实验中没有算法。</translation>
</message>
<message>
<location filename="../src/engine/experiment/design.cpp" />
<source>Give only one of these: a deadline, a deadline factor, or a sweep over that factor.</source>
<translation>只能指定其中一项：截止时间、截止时间系数，或对该系数的参数扫描。</translation>
</message>
<message>
<location filename="../src/engine/experiment/design.cpp" />
<source>Give only one of these: a budget, a budget factor, or a sweep over that factor.</source>
<translation>只能指定其中一项：预算、预算系数，或对该系数的参数扫描。</translation>
</message>
<message>
<location filename="../src/engine/experiment/design.cpp" />
<source>%1 runs are past the limit of %2.</source>
<translation>%1 次运行超过了上限 %2。</translation>
</message>
<message numerus="yes">
<location filename="../src/engine/experiment/execution.cpp" />
<source>%1 of %n {run|runs}</source>
<translation>
<numerusform>%1/%n 次运行</numerusform>
</translation>
</message>
<message>
<location filename="../src/engine/experiment/execution.cpp" />
<source>%1 min</source>
<translation>%1 分钟</translation>
</message>
<message>
<location filename="../src/engine/experiment/execution.cpp" />
<source>%1 h</source>
<translation>%1 小时</translation>
</message>
<message numerus="yes">
<location filename="../src/engine/experiment/execution.cpp" />
<source>%1 of %n {run|runs}, about %2 left</source>
<translation>
<numerusform>%1/%n 次运行，约剩 %2</numerusform>
</translation>
</message>
<message>
<location filename="../src/engine/experiment/experiment.cpp" />
<source>When a VM goes down</source>
<translation>虚拟机宕机时</translation>
</message>
<message>
<location filename="../src/engine/experiment/experiment.cpp" />
<source>What a plan does with the unfinished tasks of that VM. A dispatcher always puts them back in its queue.</source>
<translation>方案如何处理该虚拟机上未完成的任务。分派器总是将它们收回队列。</translation>
</message>
<message>
<location filename="../src/engine/experiment/experiment.cpp" />
<source>Budget factor</source>
<translation>预算系数</translation>
</message>
<message>
<location filename="../src/engine/experiment/experiment.cpp" />
<source>Seeds</source>
<translation>种子数</translation>
</message>
<message>
<location filename="../src/engine/experiment/experiment.cpp" />
<source>The number of runs of each random method on each scenario. A deterministic method runs once, unless the scenario has random uncertainty.</source>
<translation>每种随机方法在每个场景上的运行次数。确定性方法只运行一次，除非场景含随机不确定性。</translation>
</message>
<message>
<location filename="../src/engine/experiment/experiment.cpp" />
<source>The number of plans that a search may evaluate in one run. It is the same for all searches.</source>
<translation>搜索在一次运行中可评估的方案数，对所有搜索算法都相同。</translation>
</message>
<message>
<location filename="../src/engine/experiment/experiment.cpp" />
<source>Pull if that is fairer</source>
<translation>更公平时拉取</translation>
</message>
<message>
<location filename="../src/engine/experiment/experiment.cpp" />
<source>As each scenario says</source>
<translation>按各场景的设置</translation>
</message>
<message>
<location filename="../src/engine/experiment/experiment.cpp" />
<source>Pull for all</source>
<translation>全部拉取</translation>
</message>
<message>
<location filename="../src/engine/experiment/experiment.cpp" />
<source>Planners push</source>
<translation>规划器推送</translation>
</message>
<message>
<location filename="../src/engine/experiment/experiment.cpp" />
<source>Dispatchers can only pull data. For a fair comparison with dispatchers, the planners must pull it too.</source>
<translation>分派器只能拉取。因此规划器与分派器比较时，公平的选项会让规划器也拉取。</translation>
</message>
<message>
<location filename="../src/engine/experiment/experiment.cpp" />
<source>Measures</source>
<translation>度量</translation>
</message>
<message>
<location filename="../src/engine/experiment/experiment_reader.cpp" />
<source>expected an object in braces, not %1</source>
<translation>应为花括号括起的对象，而不是 %1</translation>
</message>
<message>
<location filename="../src/engine/experiment/experiment_reader.cpp" />
<source>unknown key %1. The keys are: %2</source>
<translation>未知的键 %1。可用的键：%2</translation>
</message>
<message>
<location filename="../src/engine/experiment/experiment_reader.cpp" />
<source>%1: expected a list in brackets, not %2</source>
<translation>%1：应为方括号括起的列表，而不是 %2</translation>
</message>
<message>
<location filename="../src/engine/experiment/experiment_reader.cpp" />
<source>%1, entry %2</source>
<translation>%1，第 %2 项</translation>
</message>
<message>
<location filename="../src/engine/experiment/experiment_reader.cpp" />
<source>the text of its script is missing</source>
<translation>缺少其脚本的文本</translation>
</message>
<message>
<location filename="../src/engine/experiment/experiment_reader.cpp" />
<source>it asks to read files that are outside its own folder, are hidden, or are not Lua scripts: %1. Their content would be stored with the runs. If you trust it, add --allow-files.</source>
<translation>它要求读取位于其文件夹之外、被隐藏或不是 Lua 脚本的文件：%1。这些文件的内容会随运行一起保存。如果信任它，请加上 --allow-files。</translation>
</message>
<message>
<location filename="../src/engine/experiment/experiment_reader.cpp" />
<source>an experiment needs "format": "%1"</source>
<translation>实验需要 "format": "%1"</translation>
</message>
<message>
<location filename="../src/engine/experiment/experiment_reader.cpp" />
<source>it is an experiment of version %1, and this Cloudloom reads up to version %2. Please update Cloudloom</source>
<translation>这是版本 %1 的实验，而当前 Cloudloom 最高只能读取版本 %2。请更新 Cloudloom</translation>
</message>
<message>
<location filename="../src/engine/experiment/experiment_reader.cpp" />
<source>an experiment needs "version": %1</source>
<translation>实验需要 "version": %1</translation>
</message>
<message>
<location filename="../src/engine/experiment/experiment_writer.cpp" />
<source>The folder %1 cannot be made: %2.</source>
<translation>无法创建文件夹 %1：%2。</translation>
</message>
<message>
<location filename="../src/engine/experiment/kind_of_work.cpp" />
<source>Some scenarios have tasks and others have services, so %1 does not go with those before it. Make an experiment for each kind.</source>
<translation>有些场景含任务，有些含服务，因此 %1 不能与前面的场景放在一起。请为每一类分别建立实验。</translation>
</message>
<message>
<location filename="../src/engine/experiment/kind_of_work.cpp" />
<source>Some algorithms schedule tasks and others move services, so %1 cannot be compared with those before it.</source>
<translation>有些算法调度任务，有些迁移服务，因此 %1 无法与前面的算法比较。</translation>
</message>
<message>
<location filename="../src/engine/experiment/kind_of_work.cpp" />
<source>An experiment on services cannot have a deadline or a budget, because no policy changes the length of the run or the cost of the VMs.</source>
<translation>针对服务的实验不能设截止时间或预算，因为任何策略都不会改变运行时长或虚拟机的成本。</translation>
</message>
<message>
<location filename="../src/engine/experiment/measures.cpp" />
<source>The measure %1 is for tasks, and these runs are on services.</source>
<translation>指标 %1 适用于任务，而这些运行针对服务。</translation>
</message>
<message>
<location filename="../src/engine/experiment/measures.cpp" />
<source>The measure %1 is for services, and these runs are on tasks.</source>
<translation>指标 %1 适用于服务，而这些运行针对任务。</translation>
</message>
<message>
<location filename="../src/engine/experiment/measures.cpp" />
<source>The measure %1 needs an experiment with a Pareto search, such as nsga2.</source>
<translation>度量 %1 需要含有帕累托搜索（如 nsga2）的实验。</translation>
</message>
<message>
<location filename="../src/engine/experiment/measures.cpp" />
<source>The measure %1 needs runs with a deadline or a budget.</source>
<translation>度量 %1 需要带截止时间或预算的运行。</translation>
</message>
<message>
<location filename="../src/engine/experiment/measures.cpp" />
<source>Gap to the lower bound</source>
<translation>与下界的差距</translation>
</message>
<message>
<location filename="../src/engine/experiment/measures.cpp" />
<source>Planning time</source>
<translation>规划耗时</translation>
</message>
<message>
<location filename="../src/engine/experiment/measures.cpp" />
<source>Inverted generational distance</source>
<translation>反向世代距离</translation>
</message>
<message>
<location filename="../src/engine/experiment/measures.cpp" />
<source>Unknown measure %1. The measures are: %2.</source>
<translation>未知的度量 %1。可用的度量：%2。</translation>
</message>
<message>
<location filename="../src/engine/experiment/records.cpp" />
<source>%1 is not a database of runs, or is damaged.</source>
<translation>%1 不是运行记录数据库，或已损坏。</translation>
</message>
<message>
<location filename="../src/engine/experiment/results.cpp" />
<source>Failed runs of %1, which are left out: %2. The first, on %3: %4</source>
<translation>%1 有 %2 次运行失败，未计入结果。第一次失败发生在 %3 上：%4</translation>
</message>
<message>
<location filename="../src/engine/experiment/results.cpp" />
<source>The experiment is incomplete: %1 of its %2 runs are here.</source>
<translation>实验不完整：%2 次运行中只有 %1 次的记录。</translation>
</message>
<message>
<location filename="../src/engine/experiment/results.cpp" />
<source>No run has a value of this measure: %1.</source>
<translation>没有任何运行具有此度量的值：%1。</translation>
</message>
<message>
<location filename="../src/engine/experiment/results.cpp" />
<source>All runs</source>
<translation>全部运行</translation>
</message>
<message>
<location filename="../src/engine/experiment/results.cpp" />
<source>%1 has no experiment %2. Its last is %3.</source>
<translation>%1 中没有实验 %2。最后一个实验是 %3。</translation>
</message>
<message>
<location filename="../src/engine/experiment/scenarios.cpp" />
<source>with it, the scenarios together are past the limit of %1 tasks.</source>
<translation>加上它之后，各场景合计超过了 %1 个任务的上限。</translation>
</message>
<message>
<location filename="../src/engine/experiment/scenarios.cpp" />
<source>This experiment first ran with version %1 of Cloudloom. This is version %2, so its results may differ.</source>
<translation>此实验最初由 Cloudloom %1 版运行。当前版本为 %2，因此结果可能不同。</translation>
</message>
<message>
<location filename="../src/engine/experiment/scenarios.cpp" />
<source>These algorithms are left out, because they schedule tasks and the scenarios have services: %1.</source>
<translation>以下算法已被略去，因为它们调度任务，而这些场景包含的是服务：%1。</translation>
</message>
<message>
<location filename="../src/engine/experiment/scenarios.cpp" />
<source>These policies are left out, because they move services and the scenarios have tasks: %1.</source>
<translation>以下策略已被略去，因为它们迁移服务，而这些场景包含的是任务：%1。</translation>
</message>
<message>
<location filename="../src/engine/experiment/scenarios.cpp" />
<source>with it, the scenarios together are past the limit of %1 load values.</source>
<translation>加上它，各场景合计超过了 %1 个负载值的上限。</translation>
</message>
<message>
<location filename="../src/engine/experiment/scenarios.cpp" />
<source>its generated platform replaces the services, so none is left.</source>
<translation>其生成的平台替换了服务，因此没有服务留下。</translation>
</message>
<message>
<location filename="../src/engine/experiment/scenarios.cpp" />
<source>It is the same scenario as %1, so the tests across scenarios count it twice.</source>
<translation>它与 %1 是同一个场景，因此跨场景的检验会将其计算两次。</translation>
</message>
<message>
<location filename="../src/engine/experiment/scenarios.cpp" />
<source>%1: tasks that fit no VM and are rejected: %2 of %3.</source>
<translation>%1：%3 个任务中有 %2 个因没有虚拟机能容纳而被拒绝。</translation>
</message>
<message>
<location filename="../src/engine/experiment/scenarios.cpp" />
<source>All algorithms pull the data of edges, as dispatchers must.</source>
<translation>所有算法都拉取边上的数据，与分派器相同。</translation>
</message>
<message>
<location filename="../src/engine/experiment/scenarios.cpp" />
<source>Dispatchers pull edge data while planners push it, which favours the planners. For a fair comparison, set the experiment's edge data to pull (--edge-data pull).</source>
<translation>分派器拉取边数据，而规划器推送边数据，这对规划器有利。为公平比较，请将实验的边数据设为拉取（--edge-data pull）。</translation>
</message>
<message>
<location filename="../src/engine/experiment/stored_samples.cpp" />
<source>Runs without a value, which are left out: %1.</source>
<translation>因没有值而未计入的运行数：%1。</translation>
</message>
<message>
<location filename="../src/engine/experiment/stored_samples.cpp" />
<source>Some of these runs maximise their objective and others minimise it, so their values cannot be ranked together. Choose a metric as the measure.</source>
<translation>这些运行中有的最大化目标，有的最小化目标，因此它们的值不能一起排名。请选择一个指标作为度量。</translation>
</message>
<message>
<location filename="../src/engine/experiment/stored_samples.cpp" />
<source>Of a run with replications, only the first counts here.</source>
<translation>含重复仿真的运行，此处只计第一次。</translation>
</message>
<message>
<location filename="../src/engine/experiment/stored_samples.cpp" />
<source>The runs were made by different versions of Cloudloom: %1.</source>
<translation>这些运行来自不同版本的 Cloudloom：%1。</translation>
</message>
<message>
<location filename="../src/engine/experiment/stored_samples.cpp" />
<source>%1 holds no finished run.</source>
<translation>%1 中没有已完成的运行。</translation>
</message>
<message>
<location filename="../src/engine/experiment/stored_samples.cpp" />
<source>Runs that gave no finished schedule, which are left out: %1.</source>
<translation>未得到完整调度结果而未计入的运行数：%1。</translation>
</message>
<message>
<location filename="../src/engine/experiment/stored_samples.cpp" />
<source>The database holds %1 experiments, which are taken together. --experiment N takes one.</source>
<translation>数据库中有 %1 个实验，将合并处理。用 --experiment N 可只取其中一个。</translation>
</message>
<message>
<location filename="../src/engine/experiment/sweeps.cpp" />
<source>Generates this many tasks, or keeps this many from the start of the list.</source>
<translation>生成指定数量的任务，或从头保留指定数量的任务。</translation>
</message>
<message>
<location filename="../src/engine/experiment/sweeps.cpp" />
<source>Generates this many VMs, keeps this many from the start of the list, or repeats the VMs.</source>
<translation>生成指定数量的虚拟机，或从头保留、重复现有虚拟机以达到该数量。</translation>
</message>
<message>
<location filename="../src/engine/experiment/sweeps.cpp" />
<source>Clusters</source>
<translation>簇数</translation>
</message>
<message>
<location filename="../src/engine/experiment/sweeps.cpp" />
<source>Keeps the VMs of this many clusters from the start of the list.</source>
<translation>从头保留指定数量的簇中的虚拟机。</translation>
</message>
<message>
<location filename="../src/engine/experiment/sweeps.cpp" />
<source>Generator seed</source>
<translation>生成器种子</translation>
</message>
<message>
<location filename="../src/engine/experiment/sweeps.cpp" />
<source>Each seed gives another instance of a generated scenario.</source>
<translation>每个种子对应所生成场景的一个不同实例。</translation>
</message>
<message>
<location filename="../src/engine/experiment/sweeps.cpp" />
<source>Variation of run times</source>
<translation>运行时间的变异系数</translation>
</message>
<message>
<location filename="../src/engine/experiment/sweeps.cpp" />
<source>The standard deviation of the true run time, divided by the stated run time.</source>
<translation>实际运行时间的标准差除以标称时间。</translation>
</message>
<message>
<location filename="../src/engine/experiment/sweeps.cpp" />
<source>Mean time between failures</source>
<translation>平均故障间隔时间</translation>
</message>
<message>
<location filename="../src/engine/experiment/sweeps.cpp" />
<source>Replaces the mean time between failures for all failures in the scenario.</source>
<translation>替换场景中所有故障的该值。</translation>
</message>
<message>
<location filename="../src/engine/experiment/sweeps.cpp" />
<source>Checkpoint interval</source>
<translation>检查点间隔</translation>
</message>
<message>
<location filename="../src/engine/experiment/sweeps.cpp" />
<source>A checkpoint takes the time that the scenario states.</source>
<translation>检查点耗时以场景设定为准。</translation>
</message>
<message>
<location filename="../src/engine/experiment/sweeps.cpp" />
<source>The sweep over %1: %2.</source>
<translation>对 %1 的参数扫描：%2。</translation>
</message>
<message>
<location filename="../src/engine/experiment/sweeps.cpp" />
<source>%1 is not a rising range of the form FROM:TO:STEP</source>
<translation>%1 不是 FROM:TO:STEP 形式的递增范围</translation>
</message>
<message>
<location filename="../src/engine/experiment/sweeps.cpp" />
<source>%1 cannot be swept. These can: %2.</source>
<translation>无法扫描 %1。可扫描的有：%2。</translation>
</message>
<message>
<location filename="../src/engine/experiment/sweeps.cpp" />
<source>it needs from 1 to %1 values</source>
<translation>需要 1 到 %1 个值</translation>
</message>
<message>
<location filename="../src/engine/experiment/sweeps.cpp" />
<source>a value is missing</source>
<translation>缺少一个值</translation>
</message>
<message>
<location filename="../src/engine/experiment/sweeps.cpp" />
<source>%1 is given twice</source>
<translation>%1 给出了两次</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>Cleaner power</source>
<translation>更清洁的电力</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>The wait gave it cleaner power: %1 g/kWh on average, in place of %2 g/kWh with a start at %3 s.</source>
<translation>等待使它用上了更清洁的电力：平均 %1 g/kWh，而在 %3 s 开始则为 %2 g/kWh。</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>Its host slept from %1 s until then.</source>
<translation>其主机从 %1 s 起一直休眠到那时。</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>Nothing</source>
<translation>无</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>Its arrival</source>
<translation>任务到达</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>Its parent %1</source>
<translation>父任务 %1</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>The data of %1</source>
<translation>%1 的数据</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>The VM's boot</source>
<translation>虚拟机启动</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>%1 to leave the VM</source>
<translation>%1 让出虚拟机</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>Its turn after %1</source>
<translation>排在 %1 之后</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>The algorithm</source>
<translation>算法</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>The VM's lease</source>
<translation>虚拟机的租用</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>A new attempt, after %1 went down</source>
<translation>%1 宕机后的新尝试</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>A new attempt, after one that failed</source>
<translation>失败后的新尝试</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>The repair of %1</source>
<translation>%1 的修复</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>Its move, after %1 went down</source>
<translation>%1 宕机后的迁移</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>%1, sent again after %2 went down</source>
<translation>%1，在 %2 宕机后重发</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>%1 (%2% longer than stated)</source>
<translation>%1（超出 %2%）</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>%1 started on %2 at 0 s, with nothing to wait for.</source>
<translation>%1 于 0 s 在 %2 上开始，无需任何等待。</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>%1 started on %2 at %3 s, as soon as it arrived.</source>
<translation>%1 一到达，就于 %3 s 在 %2 上开始。</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>%1 started on %2 at %3 s, as soon as its parent %4 had finished.</source>
<translation>父任务 %4 一完成，%1 就于 %3 s 在 %2 上开始。</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>%1 started on %2 at %3 s, when the data of its parent %4 arrived: %5 MB that left %6 at %7 s.</source>
<translation>%1 于 %3 s 在 %2 上开始，此时其父任务 %4 的数据刚刚到达：共 %5 MB，于 %7 s 从 %6 发出。</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>%1 started on %2 at %3 s, when that VM had booted. It was ready at %4 s.</source>
<translation>%1 于 %3 s 在 %2 上开始，此时该虚拟机刚启动完成。它在 %4 s 时已就绪。</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>%1 started on %2 at %3 s, when %4 left room for it there. It was ready at %5 s.</source>
<translation>%1 于 %3 s 在 %2 上开始，此时 %4 刚为它腾出资源。它在 %5 s 时已就绪。</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>%1 started on %2 at %3 s. There was room before, but its turn came only when %4 could start.</source>
<translation>%1 于 %3 s 在 %2 上开始。此前已有足够资源，但要等 %4 能够开始后才轮到它。</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>%1 started on %2 at %3 s. It was ready at %4 s, but that VM was leased only at %5 s.</source>
<translation>%1 于 %3 s 在 %2 上开始。它在 %4 s 已就绪，但该虚拟机到 %5 s 才被租用。</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>%1 started on %2 at %3 s. It was ready at %4 s, but that VM was leased only at %5 s, when %6 had finished.</source>
<translation>%1 于 %3 s 在 %2 上开始。它在 %4 s 已就绪，但该虚拟机到 %5 s，即 %6 完成后才被租用。</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>%1 started again on %2 at %3 s, when %4 went down and killed its attempt there.</source>
<translation>%1 于 %3 s 在 %2 上重新开始，当时 %4 宕机，终止了其上的尝试。</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>%1 started again on %2 at %3 s, when its attempt before had failed.</source>
<translation>%1 在上次尝试失败后，于 %3 s 在 %2 上重新开始。</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>%1 started on %2 at %3 s, after the repair of that VM, which was down from %4 s to %5 s.</source>
<translation>%1 于 %3 s 在修复后的 %2 上开始，该虚拟机从 %4 s 宕机到 %5 s。</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>%1 started on %2 at %3 s. It came there because %4 had gone down.</source>
<translation>%1 于 %3 s 在 %2 上开始。它因 %4 宕机而迁移至此。</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>%1 started on %2 at %3 s. There was room before, but the algorithm held it back until an attempt of %4 was lost.</source>
<translation>%1 于 %3 s 在 %2 上开始。此前已有足够资源，但算法将它推迟到 %4 的一次尝试丢失之后。</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>%1 started on %2 at %3 s. There was room before, but the algorithm held it back.</source>
<translation>%1 于 %3 s 在 %2 上开始。此前已有足够资源，但算法推迟了它。</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>%1 started on %2 at %3 s. There was room before, but the algorithm held it back until %4 had finished.</source>
<translation>%1 于 %3 s 在 %2 上开始。此前已有足够资源，但算法将它推迟到 %4 完成之后。</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>The data was sent there only when %1 had gone down.</source>
<translation>数据在 %1 宕机后才发往那里。</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>%1 took longer than stated: %2 s of computing instead of %3 s.</source>
<translation>%1 比标称耗时更长：计算了 %2 s，而非 %3 s。</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>The attempt of %1 on %2 had failed at %3 s.</source>
<translation>%1 在 %2 上的尝试于 %3 s 失败。</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>The attempt of %1 on %2 was killed at %3 s, when that VM went down.</source>
<translation>%1 在 %2 上的尝试于 %3 s 因该虚拟机宕机而被终止。</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>This is attempt %1, and %2 s of computing were lost before it.</source>
<translation>这是第 %1 次尝试，此前丢失了 %2 s 的计算。</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>It resumed from a checkpoint, which had saved %1 s.</source>
<translation>它从保存了 %1 s 的检查点恢复。</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>It fetched data for %1 s.</source>
<translation>获取数据用时 %1 s。</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>It computed for %1 s on shared cores; alone it would take %2 s.</source>
<translation>在共享的核上计算用时 %1 s；若单独运行则需 %2 s。</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>It computed for %1 s.</source>
<translation>计算用时 %1 s。</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>In all it needed %1% of its stated time, which is %2 s.</source>
<translation>它总共用了标称时间（%2 s）的 %1%。</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>It paused for %1 s to take checkpoints.</source>
<translation>它为创建检查点暂停了 %1 s。</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>It sent its output for %1 s.</source>
<translation>发送输出用时 %1 s。</translation>
</message>
<message>
<location filename="../src/engine/explain/quiz.cpp" />
<source>The question is about the task %1, which does not run.</source>
<translation>问题涉及任务 %1，但该任务不会运行。</translation>
</message>
<message>
<location filename="../src/engine/explain/quiz.cpp" />
<source>A question that asks for a number has no choices.</source>
<translation>要求填数字的问题没有选项。</translation>
</message>
<message>
<location filename="../src/engine/explain/quiz.cpp" />
<source>Give from 2 to %1 different choices, each of one line.</source>
<translation>请给出 2 到 %1 个不同的选项，每个占一行。</translation>
</message>
<message>
<location filename="../src/engine/explain/quiz.cpp" />
<source>Say which of the choices is right.</source>
<translation>请指明哪个选项正确。</translation>
</message>
<message>
<location filename="../src/engine/explain/quiz.cpp" />
<source>The question is about servers, but the scenario has no capacity plan.</source>
<translation>问题涉及服务器，但场景中没有容量规划。</translation>
</message>
<message>
<location filename="../src/engine/explain/quiz.cpp" />
<source>A question about servers must ask for a number.</source>
<translation>关于服务器的问题必须要求填数字。</translation>
</message>
<message>
<location filename="../src/engine/explain/quiz.cpp" />
<source>A question can compare up to %1 tasks.</source>
<translation>一个问题最多可比较 %1 个任务。</translation>
</message>
<message>
<location filename="../src/engine/explain/quiz.cpp" />
<source>The question names no algorithm.</source>
<translation>问题未指定算法。</translation>
</message>
<message>
<location filename="../src/engine/explain/quiz.cpp" />
<source>A question about a task's VM is a choice, and takes one algorithm.</source>
<translation>关于任务所在虚拟机的问题是选择题，只用一个算法。</translation>
</message>
<message>
<location filename="../src/engine/explain/quiz.cpp" />
<source>A question that asks for a number takes one algorithm.</source>
<translation>要求填数字的问题只用一个算法。</translation>
</message>
<message>
<location filename="../src/engine/explain/quiz.cpp" />
<source>A question that compares algorithms needs at least two.</source>
<translation>比较算法的问题至少需要两个算法。</translation>
</message>
<message>
<location filename="../src/engine/explain/quiz.cpp" />
<source>The start of a task</source>
<translation>任务的开始时间</translation>
</message>
<message>
<location filename="../src/engine/explain/quiz.cpp" />
<source>The finish of a task</source>
<translation>任务的完成时间</translation>
</message>
<message>
<location filename="../src/engine/explain/quiz.cpp" />
<source>The VM of a task</source>
<translation>任务所在的虚拟机</translation>
</message>
<message>
<location filename="../src/engine/explain/quiz.cpp" />
<source>The upward rank, as in HEFT</source>
<translation>向上排序值（同 HEFT）</translation>
</message>
<message>
<location filename="../src/engine/explain/quiz.cpp" />
<source>Servers needed in one shared pool</source>
<translation>一个共享池所需的服务器数</translation>
</message>
<message>
<location filename="../src/engine/explain/quiz.cpp" />
<source>Servers needed in separate pools</source>
<translation>独立池所需的服务器数</translation>
</message>
<message>
<location filename="../src/engine/explain/quiz.cpp" />
<source>A lesson cannot start a script or a command.</source>
<translation>课程不能启动脚本或命令。</translation>
</message>
<message>
<location filename="../src/engine/explain/quiz.cpp" />
<source>A lesson can ask for only one plan made by hand.</source>
<translation>一个课程只能要求一个手动方案。</translation>
</message>
<message>
<location filename="../src/engine/explain/quiz.cpp" />
<source>The lesson has no question.</source>
<translation>课程中没有问题。</translation>
</message>
<message>
<location filename="../src/engine/explain/vm_choice.cpp" />
<source>On %1 it was expected to run from %2 s to %3 s.</source>
<translation>在 %1 上，预计从 %2 s 运行到 %3 s。</translation>
</message>
<message>
<location filename="../src/engine/explain/vm_choice.cpp" />
<source>No other VM promised an earlier finish than these.</source>
<translation>其他虚拟机的预计完成时间都不比这些更早。</translation>
</message>
<message>
<location filename="../src/engine/explain/vm_choice.cpp" />
<source>No other VM had room for it at that time.</source>
<translation>当时其他虚拟机都容不下它。</translation>
</message>
<message>
<location filename="../src/engine/explain/vm_choice.cpp" />
<source>Its run time is %1 s on %2, and would be %3 s on %4, the fastest VM for it.</source>
<translation>它在 %2 上的运行时间为 %1 s；在运行它最快的虚拟机 %4 上则为 %3 s。</translation>
</message>
<message>
<location filename="../src/engine/explain/vm_choice.cpp" />
<source>No VM of this run computes it faster than %1.</source>
<translation>本次运行中没有虚拟机计算它比 %1 更快。</translation>
</message>
<message>
<location filename="../src/engine/explain/vm_choice.cpp" />
<source>%1 MB of its parents' data was already there, and needed no transfer.</source>
<translation>其父任务的数据中有 %1 MB 已在那里，无需传输。</translation>
</message>
<message>
<location filename="../src/engine/explain/vm_choice.cpp" />
<source>The scenario says that %1 must run on %2.</source>
<translation>场景规定 %1 必须在 %2 上运行。</translation>
</message>
<message>
<location filename="../src/engine/explain/vm_choice.cpp" />
<source>%2 is the only VM that can run %1.</source>
<translation>%2 是唯一能运行 %1 的虚拟机。</translation>
</message>
<message>
<location filename="../src/engine/explain/vm_choice.cpp" />
<source>The plan put %1 on %2. It was moved to %3 after a VM went down.</source>
<translation>方案把 %1 放在 %2 上。一台虚拟机停机后，它被移到了 %3。</translation>
</message>
<message>
<location filename="../src/engine/explain/vm_choice.cpp" />
<source>The search compared whole plans, so it had no separate reason to put %1 on %2.</source>
<translation>搜索比较的是整个方案，所以把 %1 放在 %2 上并没有单独的理由。</translation>
</message>
<message>
<location filename="../src/engine/explain/vm_choice.cpp" />
<source>The plan was made by hand, and %1 ran on %2.</source>
<translation>方案是手动制定的，%1 在 %2 上运行。</translation>
</message>
<message>
<location filename="../src/engine/explain/vm_choice.cpp" />
<source>Your own code made the decisions, and %1 ran on %2.</source>
<translation>决策由您自己的代码作出，%1 在 %2 上运行。</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>Uniform and normal lengths allow a variation of 0.577 at most. Choose log-normal or Pareto for more.</source>
<translation>长度服从均匀分布或正态分布时，变异系数至多为 0.577。如需更大，请选择对数正态分布或帕累托分布。</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>%1 run times are past the limit of %2.</source>
<translation>%1 个运行时间超过了上限 %2。</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>Independent tasks, with a distribution of lengths and a pattern of arrivals.</source>
<translation>相互独立的任务，可指定长度分布和到达模式。</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>Distribution</source>
<translation>分布</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>Variation</source>
<translation>变异系数</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>The standard deviation divided by the mean. 0 gives equal lengths. For the exponential distribution it is always 1.</source>
<translation>标准差与均值之比。为 0 时长度全部相等；指数分布恒为 1。</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>Maximum cores</source>
<translation>最大核数</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>The number of cores of each task is a power of two, up to this value.</source>
<translation>任务的核数为 2 的幂，不超过此值。</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>Arrivals</source>
<translation>到达方式</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>All at time 0</source>
<translation>全部在 0 时刻</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>Poisson</source>
<translation>泊松</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>Regular</source>
<translation>等间隔</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>Poisson bursts</source>
<translation>泊松突发</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>Mean interval</source>
<translation>平均间隔</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>The mean time from one arrival to the next.</source>
<translation>相邻两次到达之间的平均时间。</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>Burst size</source>
<translation>突发规模</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>The number of tasks that arrive together in each burst.</source>
<translation>每次泊松突发的任务数。</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>Input</source>
<translation>输入</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>The data that each task receives from the client.</source>
<translation>每个任务从客户端获取的数据量。</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>Output</source>
<translation>输出</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>The data that each task sends to the client.</source>
<translation>每个任务发送给客户端的数据量。</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>High</source>
<translation>高</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>Low</source>
<translation>低</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>Run-time matrix (Braun)</source>
<translation>运行时间矩阵（Braun）</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>A run time for each task on each machine, as in the twelve classes of Braun et al. It replaces the platform too.</source>
<translation>按 Braun 等人的十二类实例，给出每个任务在每台机器上的运行时间。平台也会被替换。</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>Machines</source>
<translation>机器数</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>Consistency</source>
<translation>一致性</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>Inconsistent</source>
<translation>不一致</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>Consistent</source>
<translation>一致</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>Partly consistent</source>
<translation>部分一致</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>Whether a machine that is faster for one task is faster for all.</source>
<translation>对某个任务更快的机器，是否对所有任务都更快。</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>Task heterogeneity</source>
<translation>任务异构性</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>Tasks differ by a factor of up to 3000 (high) or 100 (low).</source>
<translation>任务之间最多相差 3000 倍（高）或 100 倍（低）。</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>Machine heterogeneity</source>
<translation>机器异构性</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>Machines differ by a factor of up to 1000 (high) or 10 (low).</source>
<translation>机器之间最多相差 1000 倍（高）或 10 倍（低）。</translation>
</message>
<message>
<location filename="../src/engine/generators/daily_loads.cpp" />
<source>%1 VMs with %2 steps each are past the limit of %3 values.</source>
<translation>%1 台虚拟机、每台 %2 步，超过了 %3 个值的上限。</translation>
</message>
<message>
<location filename="../src/engine/generators/daily_loads.cpp" />
<source>Services with daily loads</source>
<translation>负载按日变化的服务</translation>
</message>
<message>
<location filename="../src/engine/generators/daily_loads.cpp" />
<source>VMs whose load rises by day and falls at night, with noise and bursts, and hosts to run them.</source>
<translation>负载白天上升、夜间下降并带有噪声和突发的虚拟机，以及运行它们的主机。</translation>
</message>
<message>
<location filename="../src/engine/generators/daily_loads.cpp" />
<source>Duration</source>
<translation>持续时间</translation>
</message>
<message>
<location filename="../src/engine/generators/daily_loads.cpp" />
<source>Load step</source>
<translation>负载步长</translation>
</message>
<message>
<location filename="../src/engine/generators/daily_loads.cpp" />
<source>How long each value of a load lasts.</source>
<translation>每个负载值持续的时间。</translation>
</message>
<message>
<location filename="../src/engine/generators/daily_loads.cpp" />
<source>The mean over all VMs and steps, as a share of a VM's speed.</source>
<translation>所有虚拟机和所有步的均值，以占虚拟机速度的比例表示。</translation>
</message>
<message>
<location filename="../src/engine/generators/daily_loads.cpp" />
<source>Spread between VMs</source>
<translation>虚拟机间的差异</translation>
</message>
<message>
<location filename="../src/engine/generators/daily_loads.cpp" />
<source>The coefficient of variation of the VMs' own levels. With 0, all have the same.</source>
<translation>各虚拟机自身负载水平的变异系数。为 0 时，所有虚拟机的水平相同。</translation>
</message>
<message>
<location filename="../src/engine/generators/daily_loads.cpp" />
<source>Daily swing</source>
<translation>日波动幅度</translation>
</message>
<message>
<location filename="../src/engine/generators/daily_loads.cpp" />
<source>With 0.4, a load is 40% above its level at the peak, and 40% below it 12 hours later.</source>
<translation>为 0.4 时，负载在峰值时比其水平高 40%，12 小时后比其水平低 40%。</translation>
</message>
<message>
<location filename="../src/engine/generators/daily_loads.cpp" />
<source>Busiest hour</source>
<translation>高峰时刻</translation>
</message>
<message>
<location filename="../src/engine/generators/daily_loads.cpp" />
<source>Each VM has its peak within two hours of this time.</source>
<translation>每台虚拟机的峰值出现在此时刻前后两小时内。</translation>
</message>
<message>
<location filename="../src/engine/generators/daily_loads.cpp" />
<source>The coefficient of variation of a load around its daily curve.</source>
<translation>负载围绕其日曲线波动的变异系数。</translation>
</message>
<message>
<location filename="../src/engine/generators/daily_loads.cpp" />
<source>Duration of noise</source>
<translation>噪声持续时间</translation>
</message>
<message>
<location filename="../src/engine/generators/daily_loads.cpp" />
<source>About how long a load stays above or below its daily curve.</source>
<translation>负载持续高于或低于其日曲线的大致时间。</translation>
</message>
<message>
<location filename="../src/engine/generators/daily_loads.cpp" />
<source>Bursts per day</source>
<translation>每日突发次数</translation>
</message>
<message>
<location filename="../src/engine/generators/daily_loads.cpp" />
<source>The mean for each VM. A burst adds 0.2 to 0.6 to the load.</source>
<translation>每台虚拟机的均值。一次突发使负载增加 0.2 到 0.6。</translation>
</message>
<message>
<location filename="../src/engine/generators/daily_loads.cpp" />
<source>Mean duration of a burst</source>
<translation>突发的平均持续时间</translation>
</message>
<message>
<location filename="../src/engine/generators/daily_loads.cpp" />
<source>New hosts</source>
<translation>新主机</translation>
</message>
<message>
<location filename="../src/engine/generators/daily_loads.cpp" />
<source>The scenario's, if it has any</source>
<translation>场景中的主机（如有）</translation>
</message>
<message>
<location filename="../src/engine/generators/daily_loads.cpp" />
<source>New hosts are of two kinds, and there are enough for all VMs at full size.</source>
<translation>新主机有两种，数量足以按完整规格容纳所有虚拟机。</translation>
</message>
<message>
<location filename="../src/engine/generators/draw.cpp" />
<source>%1 tasks are past the limit of %2</source>
<translation>%1 个任务超过了上限 %2</translation>
</message>
<message>
<location filename="../src/engine/generators/draw.cpp" />
<source>%1 edges are past the limit of %2</source>
<translation>%1 条边超过了上限 %2</translation>
</message>
<message>
<location filename="../src/engine/generators/draw.cpp" />
<source>MI</source>
<translation>MI</translation>
</message>
<message>
<location filename="../src/engine/generators/draw.cpp" />
<source>Mean length</source>
<translation>平均长度</translation>
</message>
<message>
<location filename="../src/engine/generators/graphs.cpp" />
<source>The number of points of an FFT must be a power of two, and %1 is not.</source>
<translation>FFT 的点数须为 2 的幂，而 %1 不是。</translation>
</message>
<message>
<location filename="../src/engine/generators/graphs.cpp" />
<source>Spread</source>
<translation>波动幅度</translation>
</message>
<message>
<location filename="../src/engine/generators/graphs.cpp" />
<source>Lengths and sizes vary uniformly by up to this fraction, above and below the mean.</source>
<translation>长度和数据量在此比例内上下均匀波动。</translation>
</message>
<message>
<location filename="../src/engine/generators/graphs.cpp" />
<source>CCR</source>
<translation>CCR</translation>
</message>
<message>
<location filename="../src/engine/generators/graphs.cpp" />
<source>The communication-to-computation ratio: the mean transfer time of an edge divided by the mean run time of a task.</source>
<translation>通信计算比：边的平均传输时间与任务的平均运行时间之比。</translation>
</message>
<message>
<location filename="../src/engine/generators/graphs.cpp" />
<source>Layered random graph</source>
<translation>分层随机图</translation>
</message>
<message>
<location filename="../src/engine/generators/graphs.cpp" />
<source>Layers of random width, in which each task has random parents in the layers before.</source>
<translation>各层宽度随机，每个任务的父任务从前面各层中随机选取。</translation>
</message>
<message>
<location filename="../src/engine/generators/graphs.cpp" />
<source>Mean width</source>
<translation>平均宽度</translation>
</message>
<message>
<location filename="../src/engine/generators/graphs.cpp" />
<source>The mean number of tasks in a layer.</source>
<translation>每层的平均任务数。</translation>
</message>
<message>
<location filename="../src/engine/generators/graphs.cpp" />
<source>Mean parents</source>
<translation>平均父任务数</translation>
</message>
<message>
<location filename="../src/engine/generators/graphs.cpp" />
<source>The mean number of parents of a task, if the earlier layers have enough tasks.</source>
<translation>前面各层任务足够时，每个任务的平均父任务数。</translation>
</message>
<message>
<location filename="../src/engine/generators/graphs.cpp" />
<source>Longest edge</source>
<translation>最大边跨度</translation>
</message>
<message>
<location filename="../src/engine/generators/graphs.cpp" />
<source>How many layers back a parent may be.</source>
<translation>父任务最多可位于多少层之前。</translation>
</message>
<message>
<location filename="../src/engine/generators/graphs.cpp" />
<source>Fork-join</source>
<translation>分叉-汇合</translation>
</message>
<message>
<location filename="../src/engine/generators/graphs.cpp" />
<source>One task splits into parallel branches, and another task joins them. This can be repeated in several stages.</source>
<translation>一个任务分叉为多个并行分支，再由另一个任务汇合，可进行一次或多次。</translation>
</message>
<message>
<location filename="../src/engine/generators/graphs.cpp" />
<source>Branches</source>
<translation>分支数</translation>
</message>
<message>
<location filename="../src/engine/generators/graphs.cpp" />
<source>Stages</source>
<translation>阶段数</translation>
</message>
<message>
<location filename="../src/engine/generators/graphs.cpp" />
<source>Gaussian elimination</source>
<translation>高斯消元</translation>
</message>
<message>
<location filename="../src/engine/generators/graphs.cpp" />
<source>Each step has one pivot task, and one update task for each column to the right of the pivot.</source>
<translation>每一步选一个主元，并更新其右侧的每一列。</translation>
</message>
<message>
<location filename="../src/engine/generators/graphs.cpp" />
<source>Matrix size</source>
<translation>矩阵阶数</translation>
</message>
<message>
<location filename="../src/engine/generators/graphs.cpp" />
<source>Fast Fourier transform</source>
<translation>快速傅里叶变换</translation>
</message>
<message>
<location filename="../src/engine/generators/graphs.cpp" />
<source>A tree of recursive calls, followed by layers of butterfly operations.</source>
<translation>先是递归调用树，随后是各层蝶形运算。</translation>
</message>
<message>
<location filename="../src/engine/generators/graphs.cpp" />
<source>A power of two.</source>
<translation>须为 2 的幂。</translation>
</message>
<message>
<location filename="../src/engine/generators/graphs.cpp" />
<source>Points</source>
<translation>点数</translation>
</message>
<message>
<location filename="../src/engine/generators/graphs.cpp" />
<source>Montage</source>
<translation>Montage</translation>
</message>
<message>
<location filename="../src/engine/generators/graphs.cpp" />
<source>The shape of Montage, a workflow that joins images of the sky. Stages with many tasks alternate with stages with few tasks.</source>
<translation>天文图像拼接工作流的结构：宽阶段之间夹有窄阶段。</translation>
</message>
<message>
<location filename="../src/engine/generators/graphs.cpp" />
<source>Images</source>
<translation>图像数</translation>
</message>
<message>
<location filename="../src/engine/generators/platforms.cpp" />
<source>The slowest speed is above the fastest.</source>
<translation>最低速度高于最高速度。</translation>
</message>
<message numerus="yes">
<location filename="../src/engine/generators/platforms.cpp" />
<source>%n {VM is|VMs are} not enough for %1 datacenters.</source>
<translation>
<numerusform>%n 台虚拟机不够分给 %1 个数据中心。</numerusform>
</translation>
</message>
<message>
<location filename="../src/engine/generators/platforms.cpp" />
<source>Replicas need VMs that are there from the start, and this platform has only VM types.</source>
<translation>副本需要一开始就存在的虚拟机，而此平台只有虚拟机类型。</translation>
</message>
<message numerus="yes">
<location filename="../src/engine/generators/platforms.cpp" />
<source>%1 replicas cannot be placed on %n {VM|VMs}.</source>
<translation>
<numerusform>无法将 %1 个副本放在 %n 台虚拟机上。</numerusform>
</translation>
</message>
<message numerus="yes">
<location filename="../src/engine/generators/platforms.cpp" />
<source>A task cannot read %1 datasets, because there {is|are} only %n.</source>
<translation>
<numerusform>任务无法读取 %1 个数据集，因为总共只有 %n 个。</numerusform>
</translation>
</message>
<message>
<location filename="../src/engine/generators/platforms.cpp" />
<source>Heterogeneous platform</source>
<translation>异构平台</translation>
</message>
<message>
<location filename="../src/engine/generators/platforms.cpp" />
<source>VMs with random speeds, numbers of cores and prices, in datacenters that are linked to each other.</source>
<translation>速度、核数和价格随机的虚拟机，分布在相互连接的数据中心中。</translation>
</message>
<message>
<location filename="../src/engine/generators/platforms.cpp" />
<source>Datacenters</source>
<translation>数据中心</translation>
</message>
<message>
<location filename="../src/engine/generators/platforms.cpp" />
<source>With 0, the VMs need no hosts.</source>
<translation>为 0 时，虚拟机不需要主机。</translation>
</message>
<message>
<location filename="../src/engine/generators/platforms.cpp" />
<source>Slowest</source>
<translation>最低速度</translation>
</message>
<message>
<location filename="../src/engine/generators/platforms.cpp" />
<source>Fastest</source>
<translation>最高速度</translation>
</message>
<message>
<location filename="../src/engine/generators/platforms.cpp" />
<source>The number of cores of each VM is a power of two, up to this value.</source>
<translation>虚拟机的核数为 2 的幂，不超过此值。</translation>
</message>
<message>
<location filename="../src/engine/generators/platforms.cpp" />
<source>MB/s</source>
<translation>MB/s</translation>
</message>
<message>
<location filename="../src/engine/generators/platforms.cpp" />
<source>VM bandwidth</source>
<translation>虚拟机带宽</translation>
</message>
<message>
<location filename="../src/engine/generators/platforms.cpp" />
<source>Link bandwidth</source>
<translation>链路带宽</translation>
</message>
<message>
<location filename="../src/engine/generators/platforms.cpp" />
<source>The bandwidth between each pair of datacenters.</source>
<translation>每两个数据中心之间的带宽。</translation>
</message>
<message>
<location filename="../src/engine/generators/platforms.cpp" />
<source>Link latency</source>
<translation>链路时延</translation>
</message>
<message>
<location filename="../src/engine/generators/platforms.cpp" />
<source>Price</source>
<translation>价格</translation>
</message>
<message>
<location filename="../src/engine/generators/platforms.cpp" />
<source>per hour</source>
<translation>每小时</translation>
</message>
<message>
<location filename="../src/engine/generators/platforms.cpp" />
<source>The price of one core of 1000 MIPS. The price grows with the speed to the power of 1.5.</source>
<translation>一个 1000 MIPS 的核的价格，随速度的 1.5 次方增长。</translation>
</message>
<message>
<location filename="../src/engine/generators/platforms.cpp" />
<source>Replicated datasets</source>
<translation>多副本数据集</translation>
</message>
<message>
<location filename="../src/engine/generators/platforms.cpp" />
<source>Datasets with replicas on random VMs. Each of the scenario's tasks reads some of them.</source>
<translation>副本随机分布在各虚拟机上的数据集。场景中的每个任务读取其中若干个。</translation>
</message>
<message>
<location filename="../src/engine/generators/platforms.cpp" />
<source>Datasets</source>
<translation>数据集</translation>
</message>
<message>
<location filename="../src/engine/generators/platforms.cpp" />
<source>Replicas</source>
<translation>副本</translation>
</message>
<message>
<location filename="../src/engine/generators/platforms.cpp" />
<source>The number of copies of each dataset. Each copy is on a different VM.</source>
<translation>每个数据集的副本数，各副本位于不同的虚拟机上。</translation>
</message>
<message>
<location filename="../src/engine/generators/platforms.cpp" />
<source>Mean size</source>
<translation>平均大小</translation>
</message>
<message>
<location filename="../src/engine/generators/platforms.cpp" />
<source>Reads</source>
<comment>how many datasets each task reads</comment>
<translation>每个任务读取数</translation>
</message>
<message>
<location filename="../src/engine/generators/platforms.cpp" />
<source>The number of datasets that each task reads.</source>
<translation>每个任务读取的数据集数。</translation>
</message>
<message>
<location filename="../src/engine/generators/platforms.cpp" />
<source>Skew</source>
<translation>偏斜度</translation>
</message>
<message>
<location filename="../src/engine/generators/platforms.cpp" />
<source>The exponent of Zipf's law. With 0, all datasets are read equally often.</source>
<translation>Zipf 定律的指数。为 0 时，各数据集的热度相同。</translation>
</message>
<message>
<location filename="../src/engine/generators/registry.cpp" />
<source>A failure or an outage is on %1, which the generated platform does not have. Remove it, or add it after the platform is generated.</source>
<translation>有故障或停机设在 %1 上，但生成的平台没有它。请将其移除，或在生成平台后再添加。</translation>
</message>
<message>
<location filename="../src/engine/generators/registry.cpp" />
<source>Unknown generator %1. The generators are: %2.</source>
<translation>未知的生成器 %1。可用的生成器：%2。</translation>
</message>
<message>
<location filename="../src/engine/generators/registry.cpp" />
<source>The generator %1 takes no workflow files.</source>
<translation>生成器 %1 不接受工作流文件。</translation>
</message>
<message>
<location filename="../src/engine/generators/registry.cpp" />
<source>Services cannot have failures or outages. Remove them from the scenario first.</source>
<translation>服务不能有故障或停机。请先从场景中移除它们。</translation>
</message>
<message>
<location filename="../src/engine/generators/stream.cpp" />
<source>it is a stream of %1 workflows already.</source>
<translation>它已经是包含 %1 个工作流的序列。</translation>
</message>
<message>
<location filename="../src/engine/generators/stream.cpp" />
<source>A stream needs workflow files, or a scenario that has tasks.</source>
<translation>工作流序列需要工作流文件，或含有任务的场景。</translation>
</message>
<message>
<location filename="../src/engine/generators/stream.cpp" />
<source>A workflow's deadline is its arrival, plus this multiple of its critical path on the fastest VMs.</source>
<translation>工作流的截止时间等于其到达时间，加上它在最快虚拟机上的关键路径乘以此倍数。</translation>
</message>
<message>
<location filename="../src/engine/generators/stream.cpp" />
<source>no deadlines</source>
<translation>无截止时间</translation>
</message>
<message>
<location filename="../src/engine/generators/stream.cpp" />
<source>Stream of workflows</source>
<translation>工作流序列</translation>
</message>
<message>
<location filename="../src/engine/generators/stream.cpp" />
<source>Copies of your workflows that arrive over time, each with its own deadline.</source>
<translation>工作流的多份拷贝陆续到达，各有自己的截止时间。</translation>
</message>
<message>
<location filename="../src/engine/generators/stream.cpp" />
<source>Order</source>
<translation>顺序</translation>
</message>
<message>
<location filename="../src/engine/generators/stream.cpp" />
<source>In turns</source>
<translation>轮流</translation>
</message>
<message>
<location filename="../src/engine/generators/stream.cpp" />
<source>Which of the files each workflow is a copy of.</source>
<translation>每个工作流复制自哪个文件。</translation>
</message>
<message>
<location filename="../src/engine/homework/assignment.cpp" />
<source>%1 is already there, and may hold someone's work. Choose another folder.</source>
<translation>%1 已存在，可能含有他人的作答。请选择其他文件夹。</translation>
</message>
<message>
<location filename="../src/engine/homework/assignment.cpp" />
<source>An assignment is a scenario with a lesson that has questions. This one has none.</source>
<translation>习题是带有课程和问题的场景。此场景没有问题。</translation>
</message>
<message>
<location filename="../src/engine/homework/assignment.cpp" />
<source>This is a student's copy. Use the assignment from which it was made.</source>
<translation>这是学生的副本。请使用生成它的原始习题。</translation>
</message>
<message>
<location filename="../src/engine/homework/assignment.cpp" />
<source>An assignment may have up to %1 tasks and %2 questions, and a size of 2 MiB.</source>
<translation>一份习题最多可有 %1 个任务和 %2 个问题，大小不超过 2 MiB。</translation>
</message>
<message>
<location filename="../src/engine/homework/assignment.cpp" />
<source>Question %1 has no text.</source>
<translation>第 %1 题没有题干。</translation>
</message>
<message>
<location filename="../src/engine/homework/assignment.cpp" />
<source>Question %1, for the student %2: %3</source>
<translation>学生 %2 的第 %1 题：%3</translation>
</message>
<message>
<location filename="../src/engine/homework/assignment.cpp" />
<source>Question %1: %2</source>
<translation>第 %1 题：%2</translation>
</message>
<message numerus="yes">
<location filename="../src/engine/homework/assignment.cpp" />
<source>%n {file was|files were} written to %1. Give each student the file that has their id.</source>
<translation>
<numerusform>已将 %n 个文件写入 %1。请把带有各自学号的文件发给每名学生。</numerusform>
</translation>
</message>
<message>
<location filename="../src/engine/homework/assignment.cpp" />
<source>Some students have the same numbers. Different instances: %1. Students: %2. Raise the variation, or add tasks.</source>
<translation>有些学生的数据相同。不同的实例：%1。学生：%2。请增大变异系数或添加任务。</translation>
</message>
<message>
<location filename="../src/engine/homework/assignment.cpp" />
<source>Students may not run algorithms in this assignment, so its steps show their text and run nothing.</source>
<translation>此习题不允许学生运行算法，所以各步骤只显示文字，不运行任何内容。</translation>
</message>
<message>
<location filename="../src/engine/homework/attribution.cpp" />
<source>The file is a copy of the one made for %1.</source>
<translation>此文件是为 %1 生成的文件的副本。</translation>
</message>
<message>
<location filename="../src/engine/homework/attribution.cpp" />
<source>The file was renamed to %1.</source>
<translation>文件被重命名为 %1。</translation>
</message>
<message>
<location filename="../src/engine/homework/attribution.cpp" />
<source>The id in the file was changed to %1.</source>
<translation>文件中的学号被改为 %1。</translation>
</message>
<message>
<location filename="../src/engine/homework/attribution.cpp" />
<source>The scenario in the file was changed. The answers were marked on the original.</source>
<translation>文件中的场景被更改过。答案已按原始场景批改。</translation>
</message>
<message>
<location filename="../src/engine/homework/attribution.cpp" />
<source>The number of questions is %1 in the file, and %2 in the assignment.</source>
<translation>文件中有 %1 个问题，而习题中有 %2 个。</translation>
</message>
<message>
<location filename="../src/engine/homework/attribution.cpp" />
<source>The file %1 was not marked. It is a copy of the one made for %2.</source>
<translation>文件 %1 未批改。它是为 %2 生成的文件的副本。</translation>
</message>
<message>
<location filename="../src/engine/homework/attribution.cpp" />
<source>There is a duplicate, %1, which was not marked.</source>
<translation>有一个重复文件 %1，未批改。</translation>
</message>
<message>
<location filename="../src/engine/homework/attribution.cpp" />
<source>%1 belongs to nobody in the class list.</source>
<translation>%1 不属于班级名单中的任何人。</translation>
</message>
<message>
<location filename="../src/engine/homework/attribution.cpp" />
<source>A file is damaged, and its name does not tell whose it is. %1</source>
<translation>有一个文件已损坏，且无法从文件名看出属于谁。%1</translation>
</message>
<message>
<location filename="../src/engine/homework/attribution.cpp" />
<source>A copy of this student's file was handed in for %1.</source>
<translation>该学生文件的副本被作为 %1 的作业提交。</translation>
</message>
<message>
<location filename="../src/engine/homework/attribution.cpp" />
<source>%1 has this student's name, but is the file of %2.</source>
<translation>%1 以该学生命名，但实际是 %2 的文件。</translation>
</message>
<message>
<location filename="../src/engine/homework/examiner.cpp" />
<source>%1 %2</source>
<translation>%1 %2</translation>
</message>
<message>
<location filename="../src/engine/homework/examiner.cpp" />
<source>An unseen instance may have up to %1 tasks.</source>
<translation>一个隐藏实例最多可有 %1 个任务。</translation>
</message>
<message>
<location filename="../src/engine/homework/examiner.cpp" />
<source>The schedule does not keep the deadline or the budget.</source>
<translation>调度超出了截止时间或预算。</translation>
</message>
<message>
<location filename="../src/engine/homework/examiner.cpp" />
<source>The script is past the limit of 1 MiB.</source>
<translation>脚本超过了 1 MiB 的上限。</translation>
</message>
<message>
<location filename="../src/engine/homework/examiner.cpp" />
<source>This question asks for a dispatcher, and the script is not one.</source>
<translation>此题要求分派器，而该脚本不是分派器。</translation>
</message>
<message>
<location filename="../src/engine/homework/examiner.cpp" />
<source>The distance at which there are no points must not be less than the tolerance.</source>
<translation>不得分的偏差不能小于容差。</translation>
</message>
<message>
<location filename="../src/engine/homework/examiner.cpp" />
<source>No schedule was found that keeps the deadline and the budget. Raise them, or lower the variation.</source>
<translation>未找到满足截止时间和预算的调度。请放宽它们，或减小变异系数。</translation>
</message>
<message>
<location filename="../src/engine/homework/examiner.cpp" />
<source>There is no answer.</source>
<translation>未作答。</translation>
</message>
<message>
<location filename="../src/engine/homework/examiner.cpp" />
<source>The answer is not one of the choices.</source>
<translation>答案不在选项之中。</translation>
</message>
<message>
<location filename="../src/engine/homework/examiner.cpp" />
<source>The answer does not list each item once.</source>
<translation>答案没有把每一项恰好列出一次。</translation>
</message>
<message numerus="yes">
<location filename="../src/engine/homework/examiner.cpp" />
<source>The plan is not complete: %n {task is|tasks are} not on a VM.</source>
<translation>
<numerusform>方案不完整：有 %n 个任务未放到虚拟机上。</numerusform>
</translation>
</message>
<message>
<location filename="../src/engine/homework/examiner.cpp" />
<source>Your plan reaches %1, which is optimal.</source>
<translation>您的方案达到 %1，是最优的。</translation>
</message>
<message>
<location filename="../src/engine/homework/examiner.cpp" />
<source>Your plan reaches %1, which is at least as good as the target.</source>
<translation>您的方案达到 %1，不差于目标值。</translation>
</message>
<message>
<location filename="../src/engine/homework/examiner.cpp" />
<source>Your plan reaches %1, and the optimum is %2.</source>
<translation>您的方案达到 %1，最优值为 %2。</translation>
</message>
<message>
<location filename="../src/engine/homework/examiner.cpp" />
<source>Your plan reaches %1, and the target is %2.</source>
<translation>您的方案达到 %1，目标值为 %2。</translation>
</message>
<message>
<location filename="../src/engine/homework/examiner.cpp" />
<source>Your plan reaches %1, which is %2% above the optimum.</source>
<translation>您的方案达到 %1，比最优值高 %2%。</translation>
</message>
<message>
<location filename="../src/engine/homework/examiner.cpp" />
<source>Your plan reaches %1, which is %2% above the target.</source>
<translation>您的方案达到 %1，比目标值高 %2%。</translation>
</message>
<message>
<location filename="../src/engine/homework/examiner.cpp" />
<source>It used all of its %1 s on one instance, so the rest were not tried.</source>
<translation>它在一个实例上用完了全部 %1 s，所以未尝试其余实例。</translation>
</message>
<message>
<location filename="../src/engine/homework/examiner.cpp" />
<source>The first error was: %1</source>
<translation>第一个错误是：%1</translation>
</message>
<message>
<location filename="../src/engine/homework/examiner.cpp" />
<source>The script made a schedule for %1 of the %2 unseen instances.</source>
<translation>脚本为 %2 个隐藏实例中的 %1 个生成了调度。</translation>
</message>
<message>
<location filename="../src/engine/homework/examiner.cpp" />
<source>Its mean result on those is %1, and the mean target is %2.</source>
<translation>它在这些实例上的平均结果为 %1，平均目标值为 %2。</translation>
</message>
<message>
<location filename="../src/engine/homework/examiner.cpp" />
<source>The optimum is %1.</source>
<translation>最优值为 %1。</translation>
</message>
<message>
<location filename="../src/engine/homework/examiner.cpp" />
<source>The target is %1.</source>
<translation>目标值为 %1。</translation>
</message>
<message>
<location filename="../src/engine/homework/examiner.cpp" />
<source>On each instance, the target is the best schedule that a search finds.</source>
<translation>在每个实例上，目标值取搜索找到的最佳调度。</translation>
</message>
<message>
<location filename="../src/engine/homework/examiner.cpp" />
<source>On each instance, the target is the best result of: %1.</source>
<translation>在每个实例上，目标值取以下算法的最佳结果：%1。</translation>
</message>
<message>
<location filename="../src/engine/homework/examiner.cpp" />
<source>Each of these answers is right: %1</source>
<translation>以下答案均正确：%1</translation>
</message>
<message>
<location filename="../src/engine/homework/examiner.cpp" />
<source>The right answer: %1</source>
<translation>正确答案：%1</translation>
</message>
<message>
<location filename="../src/engine/homework/mark_sheet.cpp" />
<source>Marked</source>
<translation>已批改</translation>
</message>
<message>
<location filename="../src/engine/homework/mark_sheet.cpp" />
<source>Not answered</source>
<translation>未作答</translation>
</message>
<message>
<location filename="../src/engine/homework/mark_sheet.cpp" />
<source>Your file holds no answers.</source>
<translation>您的文件中没有答案。</translation>
</message>
<message>
<location filename="../src/engine/homework/mark_sheet.cpp" />
<source>Missing</source>
<translation>未提交</translation>
</message>
<message>
<location filename="../src/engine/homework/mark_sheet.cpp" />
<source>No file of yours was found.</source>
<translation>未找到您的文件。</translation>
</message>
<message>
<location filename="../src/engine/homework/mark_sheet.cpp" />
<source>Damaged</source>
<translation>已损坏</translation>
</message>
<message>
<location filename="../src/engine/homework/mark_sheet.cpp" />
<source>Your file could not be read.</source>
<translation>无法读取您的文件。</translation>
</message>
<message>
<location filename="../src/engine/homework/mark_sheet.cpp" />
<source>Copied</source>
<translation>复制他人文件</translation>
</message>
<message>
<location filename="../src/engine/homework/mark_sheet.cpp" />
<source>Your file was made for another student, so it was not marked.</source>
<translation>您的文件是为另一名学生生成的，所以未批改。</translation>
</message>
<message>
<location filename="../src/engine/homework/mark_sheet.cpp" />
<source>Points: %1 of %2</source>
<translation>得分：%1 / %2</translation>
</message>
<message>
<location filename="../src/engine/homework/mark_sheet.cpp" />
<source>Question %1. Points: %2 of %3</source>
<translation>第 %1 题。得分：%2 / %3</translation>
</message>
<message>
<location filename="../src/engine/homework/mark_sheet.cpp" />
<source>Your answer: %1</source>
<translation>您的答案：%1</translation>
</message>
<message>
<location filename="../src/engine/homework/mark_sheet.cpp" />
<source>The marks are in %1, and the feedback for each student is in %2.</source>
<translation>成绩在 %1 中，给每名学生的反馈在 %2 中。</translation>
</message>
<message>
<location filename="../src/engine/homework/marking.cpp" />
<source>No returned file has the numbers that this assignment gives. Check that it is the one that was handed out, with the same scenario, variation and secret word.</source>
<translation>交回的文件都与此习题生成的数据不符。请确认它就是发下去的习题，且场景、变异系数和密语都相同。</translation>
</message>
<message>
<location filename="../src/engine/homework/marking.cpp" />
<source>%1 students gave the same script for question %2. Another of them is %3.</source>
<translation>%1 名学生在第 %2 题提交了相同的脚本。其中另一名是 %3。</translation>
</message>
<message>
<location filename="../src/engine/homework/marking.cpp" />
<source>No returned file was found.</source>
<translation>未找到交回的文件。</translation>
</message>
<message>
<location filename="../src/engine/homework/marking.cpp" />
<source>Files that are not scenarios were left out: %1. The first is %2.</source>
<translation>已略过不是场景的文件：%1 个。第一个是 %2。</translation>
</message>
<message>
<location filename="../src/engine/narration/lease_narration.cpp" />
<source>The VMs that were compared</source>
<translation>考虑过的虚拟机</translation>
</message>
<message>
<location filename="../src/engine/narration/lease_narration.cpp" />
<source>Added cost</source>
<translation>新增成本</translation>
</message>
<message>
<location filename="../src/engine/narration/lease_narration.cpp" />
<source>a new %1</source>
<translation>新租一台 %1</translation>
</message>
<message>
<location filename="../src/engine/narration/narration.cpp" />
<source>%1 on each VM</source>
<translation>%1 在各虚拟机上的情况</translation>
</message>
<message>
<location filename="../src/engine/narration/narration.cpp" />
<source>Ready (s)</source>
<translation>就绪（s）</translation>
</message>
<message>
<location filename="../src/engine/narration/narration.cpp" />
<source>VMs shown: %1 of %2.</source>
<translation>显示的虚拟机：%1 / %2。</translation>
</message>
<message>
<location filename="../src/engine/narration/narration.cpp" />
<source>When each ready task would finish on each VM (s)</source>
<translation>各就绪任务在各虚拟机上的预计完成时间（s）</translation>
</message>
<message>
<location filename="../src/engine/narration/narration.cpp" />
<source>Earliest</source>
<comment>finish time</comment>
<translation>最早完成</translation>
</message>
<message>
<location filename="../src/engine/narration/narration.cpp" />
<source>Lead over second best</source>
<translation>领先次优</translation>
</message>
<message>
<location filename="../src/engine/narration/narration.cpp" />
<source>Tasks shown: %1 of %2.</source>
<translation>显示的任务：%1 / %2。</translation>
</message>
<message>
<location filename="../src/engine/narration/narration.h" />
<source>%1 goes to %2. This method reports no reason; the finish times are there to judge its choice by.</source>
<translation>%1 分配给 %2。此方法未说明理由；可根据所列完成时间评判它的选择。</translation>
</message>
<message>
<location filename="../src/engine/narration/queue_narrator.cpp" />
<source>The last two jobs of the user %1 predict a run time of %2 s for it, in place of its estimate of %3 s.</source>
<translation>根据用户 %1 最近的两个作业，预测其运行时间为 %2 s，以代替其 %3 s 的估计。</translation>
</message>
<message>
<location filename="../src/engine/narration/queue_narrator.cpp" />
<source>%1 runs longer than predicted. It is now expected to end at %2 s, by its own estimate.</source>
<translation>%1 的运行时间超过了预测。按其自带的估计，现在预计在 %2 s 结束。</translation>
</message>
<message>
<location filename="../src/engine/narration/queue_narrator.cpp" />
<source>%1 runs longer than its own estimate. It is now expected to end at %2 s.</source>
<translation>%1 的运行时间超过了其自带的估计。现在预计在 %2 s 结束。</translation>
</message>
<message>
<location filename="../src/engine/narration/queue_narrator.cpp" />
<source>%1 starts on %2. Of the VMs with room, it is expected to end first there.</source>
<translation>%1 在 %2 上开始。在资源足够的虚拟机中，它预计在这台上最早完成。</translation>
</message>
<message>
<location filename="../src/engine/narration/queue_narrator.cpp" />
<source>%1 starts on %2, the first VM in the list that has room.</source>
<translation>%1 在 %2 上开始，这是列表中第一台资源足够的虚拟机。</translation>
</message>
<message>
<location filename="../src/engine/narration/queue_narrator.cpp" />
<source>%1 starts on %2, which was chosen at random from the VMs with room.</source>
<translation>%1 在 %2 上开始，这是从资源足够的虚拟机中随机选出的。</translation>
</message>
<message>
<location filename="../src/engine/narration/queue_narrator.cpp" />
<source>No VM has room, so %1 starts on %2, the least crowded time-shared VM.</source>
<translation>没有资源足够的虚拟机，因此 %1 在最不拥挤的时间共享虚拟机 %2 上开始。</translation>
</message>
<message>
<location filename="../src/engine/narration/queue_narrator.cpp" />
<source>Running on %1</source>
<translation>正在 %1 上运行</translation>
</message>
<message>
<location filename="../src/engine/narration/queue_narrator.cpp" />
<source>Cores</source>
<translation>核数</translation>
</message>
<message>
<location filename="../src/engine/narration/queue_narrator.cpp" />
<source>Expected finish (s)</source>
<translation>预计完成（s）</translation>
</message>
<message>
<location filename="../src/engine/narration/queue_narrator.cpp" />
<source>Free cores then</source>
<translation>届时空闲核数</translation>
</message>
<message>
<location filename="../src/engine/narration/queue_narrator.cpp" />
<source>%1 heads the queue, and finds no room. Cores needed: %2. By the estimates it can start on %3 at %4 s, which is reserved for it.</source>
<translation>%1 位于队首，但资源不足。所需核数：%2。按估计，它可于 %4 s 在 %3 上开始，已为其预留。</translation>
</message>
<message>
<location filename="../src/engine/narration/queue_narrator.cpp" />
<source>%1 overtakes %2. It may run until %3 s, but takes no room that the reservation at %4 s needs.</source>
<translation>%1 先于 %2 执行。它可能运行到 %3 s，但不占用 %4 s 的预留所需的资源。</translation>
</message>
<message>
<location filename="../src/engine/narration/queue_narrator.cpp" />
<source>%1 overtakes %2, since it should end at %3 s, in time for the reservation at %4 s.</source>
<translation>%1 先于 %2 执行，因为它预计在 %3 s 结束，不会耽误 %4 s 的预留。</translation>
</message>
<message>
<location filename="../src/engine/narration/queue_narrator.cpp" />
<source>%1 is promised a start on %2 at %3 s, the first time that breaks no earlier promise.</source>
<translation>承诺 %1 于 %3 s 在 %2 上开始，这是不违背已有承诺的最早时刻。</translation>
</message>
<message>
<location filename="../src/engine/narration/queue_narrator.cpp" />
<source>Promises</source>
<translation>承诺</translation>
</message>
<message>
<location filename="../src/engine/narration/queue_narrator.cpp" />
<source>Of all waiting tasks, %1 has the shortest expected run time: %2 s.</source>
<translation>在所有等待的任务中，%1 的预计运行时间最短：%2 s。</translation>
</message>
<message>
<location filename="../src/engine/narration/queue_narrator.cpp" />
<source>Of all waiting tasks, %1 has the smallest area (cores × expected run time): %2.</source>
<translation>在所有等待的任务中，%1 的面积（核数 × 预计运行时间）最小：%2。</translation>
</message>
<message>
<location filename="../src/engine/narration/queue_narrator.cpp" />
<source>Of all waiting tasks, %1 has the highest WFP priority: %2.</source>
<translation>在所有等待的任务中，%1 的 WFP 优先级最高：%2。</translation>
</message>
<message>
<location filename="../src/engine/narration/queue_narrator.cpp" />
<source>Of the tasks that can overtake, %1 has the shortest expected run time: %2 s.</source>
<translation>在可以提前执行的任务中，%1 的预计运行时间最短：%2 s。</translation>
</message>
<message>
<location filename="../src/engine/narration/queue_narrator.cpp" />
<source>Of the tasks that can overtake, %1 has the smallest area (cores × expected run time): %2.</source>
<translation>在可以提前执行的任务中，%1 的面积（核数 × 预计运行时间）最小：%2。</translation>
</message>
<message>
<location filename="../src/engine/narration/queue_narrator.cpp" />
<source>Of the tasks that can overtake, %1 has the highest WFP priority: %2.</source>
<translation>在可以提前执行的任务中，%1 的 WFP 优先级最高：%2。</translation>
</message>
<message>
<location filename="../src/engine/narration/queue_narrator.cpp" />
<source>Expected run time (s)</source>
<translation>预计运行时间 (s)</translation>
</message>
<message>
<location filename="../src/engine/narration/queue_narrator.cpp" />
<source>Area</source>
<translation>面积</translation>
</message>
<message>
<location filename="../src/engine/narration/rationales.cpp" />
<source>Run time (s)</source>
<translation>运行时间（s）</translation>
</message>
<message>
<location filename="../src/engine/narration/rationales.cpp" />
<source>%1 has no children, so its rank is its mean run time: %2 s.</source>
<translation>%1 没有子任务，所以它的排序值就是平均运行时间：%2 s。</translation>
</message>
<message>
<location filename="../src/engine/narration/rationales.cpp" />
<source>%1 + %2 + %3 (%4)</source>
<translation>%1 + %2 + %3（%4）</translation>
</message>
<message>
<location filename="../src/engine/narration/rationales.cpp" />
<source>Rank of %1 = mean run time (%2 s) + mean transfer (%4 s) + rank of %3 (%5 s) = %6 s.</source>
<translation>%1 的排序值 = 平均运行时间（%2 s）+ 平均传输时间（%4 s）+ %3 的排序值（%5 s）= %6 s。</translation>
</message>
<message>
<location filename="../src/engine/narration/rationales.cpp" />
<source>(%1) ÷ %2</source>
<translation>(%1) ÷ %2</translation>
</message>
<message>
<location filename="../src/engine/narration/rationales.cpp" />
<source>Rank of %1 = the time that would remain after it, as a mean over the VMs = %2 = %3 s.</source>
<translation>%1 的排序值 = 它之后的剩余时间在各虚拟机上的平均值 = %2 = %3 s。</translation>
</message>
<message>
<location filename="../src/engine/narration/rationales.cpp" />
<source>Replicas there</source>
<translation>本地副本数</translation>
</message>
<message>
<location filename="../src/engine/narration/rationales.cpp" />
<source>%1 goes to %2, the next VM in turn that may take it. Finish times play no part.</source>
<translation>%1 分配给 %2，即轮到的下一台可接收它的虚拟机。不考虑完成时间。</translation>
</message>
<message>
<location filename="../src/engine/narration/rationales.cpp" />
<source>%1 is next in the file. It finishes first on %2, at %3 s.</source>
<translation>%1 是文件中的下一个任务。它在 %2 上完成最早，为 %3 s。</translation>
</message>
<message>
<location filename="../src/engine/narration/rationales.cpp" />
<source>%1 runs fastest on %2. How busy that VM is does not count.</source>
<translation>%1 在 %2 上运行最快。不考虑该虚拟机有多忙。</translation>
</message>
<message>
<location filename="../src/engine/narration/rationales.cpp" />
<source>Of all ready tasks, %1 can finish first: on %2, at %3 s.</source>
<translation>在所有就绪任务中，%1 能最早完成：在 %2 上，于 %3 s 完成。</translation>
</message>
<message>
<location filename="../src/engine/narration/rationales.cpp" />
<source>Of all ready tasks, %1 has the latest earliest finish: on %2, at %3 s.</source>
<translation>在所有就绪任务中，%1 的最早完成时间最晚：在 %2 上，于 %3 s 完成。</translation>
</message>
<message>
<location filename="../src/engine/narration/rationales.cpp" />
<source>Of the ready tasks that want %2 in this round, %1 would lose most by its second-best VM.</source>
<translation>在本轮首选 %2 的就绪任务中，%1 改用次优虚拟机的损失最大。</translation>
</message>
<message>
<location filename="../src/engine/narration/rationales.cpp" />
<source>Of all ready tasks, %1 would lose most by its second-best VM. So it gets its best, %2.</source>
<translation>在所有就绪任务中，%1 改用次优虚拟机的损失最大，因此分配给它的首选 %2。</translation>
</message>
<message>
<location filename="../src/engine/narration/rationales.cpp" />
<source>%1 has the highest rank of the tasks that are left. It finishes first on %2, at %3 s.</source>
<translation>%1 在剩余任务中排序值最高。它在 %2 上完成最早，为 %3 s。</translation>
</message>
<message>
<location filename="../src/engine/narration/rationales.cpp" />
<source>Run + transfer + child</source>
<translation>运行 + 传输 + 子任务</translation>
</message>
<message>
<location filename="../src/engine/narration/rationales.cpp" />
<source>%1 + %2</source>
<translation>%1 + %2</translation>
</message>
<message>
<location filename="../src/engine/narration/rationales.cpp" />
<source>The longest path through %1 = the path before it (%2 s) + the path from its start to the end (%3 s) = %4 s.</source>
<translation>经过 %1 的最长路径 = 它之前的路径（%2 s）+ 从它开始到终点的路径（%3 s）= %4 s。</translation>
</message>
<message>
<location filename="../src/engine/narration/rationales.cpp" />
<source>%1 is the ready task on the longest path, and goes to %2. Tasks of the critical path go to its VM, and others to their earliest finish.</source>
<translation>%1 是位于最长路径上的就绪任务，分配给 %2。关键路径上的任务分配给该路径的虚拟机，其他任务分配到完成最早之处。</translation>
</message>
<message>
<location filename="../src/engine/narration/rationales.cpp" />
<source>Path through it (s)</source>
<translation>所经路径长度（s）</translation>
</message>
<message>
<location filename="../src/engine/narration/rationales.cpp" />
<source>Before + from its start</source>
<translation>之前 + 从它开始</translation>
</message>
<message>
<location filename="../src/engine/narration/rationales.cpp" />
<source>%1 is the ready task with the highest rank. On %2, its finish plus the time that would remain is least.</source>
<translation>%1 是排序值最高的就绪任务。在 %2 上，它的完成时间与预计剩余时间之和最小。</translation>
</message>
<message>
<location filename="../src/engine/narration/rationales.cpp" />
<source>Rank (s)</source>
<translation>排序值（s）</translation>
</message>
<message>
<location filename="../src/engine/narration/rationales.cpp" />
<source>Mean over the VMs</source>
<translation>各虚拟机的平均值</translation>
</message>
<message>
<location filename="../src/engine/narration/rationales.cpp" />
<source>Would remain (s)</source>
<translation>预计剩余（s）</translation>
</message>
<message>
<location filename="../src/engine/narration/rationales.cpp" />
<source>%1 is the longest ready task. If data took no time, it would finish first on %2, at %3 s.</source>
<translation>%1 是最长的就绪任务。若不计数据传输时间，它在 %2 上完成最早，为 %3 s。</translation>
</message>
<message>
<location filename="../src/engine/narration/rationales.cpp" />
<source>%1 is the longest ready task. With the time to fetch its data, it finishes first on %2, at %3 s.</source>
<translation>%1 是最长的就绪任务。计入获取数据的时间后，它在 %2 上完成最早，为 %3 s。</translation>
</message>
<message>
<location filename="../src/engine/narration/rationales.cpp" />
<source>%1 is the longest ready task, and goes to %2. The rule takes the fastest VM that holds the data and is not full, or else the one with the fewest tasks.</source>
<translation>%1 是最长的就绪任务，分配给 %2。该规则选择存有数据且未满的最快虚拟机；若没有，则选择任务最少的虚拟机。</translation>
</message>
<message>
<location filename="../src/engine/narration/witness.cpp" />
<source>%1 goes down.</source>
<translation>%1 宕机。</translation>
</message>
<message>
<location filename="../src/engine/narration/witness.cpp" />
<source>The VM %1 is started, and will be up at %2 s.</source>
<translation>虚拟机 %1 开始启动，将于 %2 s 就绪。</translation>
</message>
<message>
<location filename="../src/engine/narration/witness.cpp" />
<source>The scaling policy leases %1, which will be up at %2 s.</source>
<translation>伸缩策略租用 %1，它将于 %2 s 就绪。</translation>
</message>
<message>
<location filename="../src/engine/narration/witness.cpp" />
<source>The scaling policy releases %1: it is idle, and its paid time has ended.</source>
<translation>伸缩策略释放 %1：它处于空闲，且已付费时间已结束。</translation>
</message>
<message>
<location filename="../src/engine/narration/witness.cpp" />
<source>%1 starts on %2.</source>
<translation>%1 在 %2 上开始。</translation>
</message>
<message>
<location filename="../src/engine/narration/witness.cpp" />
<source>Another copy of %1 starts on %2.</source>
<translation>%1 的另一个副本在 %2 上开始。</translation>
</message>
<message>
<location filename="../src/engine/narration/witness.cpp" />
<source>Waiting</source>
<translation>等待中</translation>
</message>
<message>
<location filename="../src/engine/narration/witness.cpp" />
<source>Estimate (s)</source>
<translation>估计（s）</translation>
</message>
<message>
<location filename="../src/engine/narration/witness.cpp" />
<source>Since (s)</source>
<translation>开始等待（s）</translation>
</message>
<message>
<location filename="../src/engine/narration/witness.cpp" />
<source>Free cores</source>
<translation>空闲核数</translation>
</message>
<message>
<location filename="../src/engine/narration/witness.cpp" />
<source>no room</source>
<translation>资源不足</translation>
</message>
<message>
<location filename="../src/engine/narration/witness.cpp" />
<source>not up</source>
<translation>未启动</translation>
</message>
<message>
<location filename="../src/engine/planning/clusters.cpp" />
<source>its plan uses one cluster, and every cluster is too small for some task</source>
<translation>其方案只使用一个簇，而每个簇都有容纳不下的任务</translation>
</message>
<message>
<location filename="../src/engine/planning/clusters.cpp" />
<source>The plan uses the cluster %1.</source>
<translation>方案使用簇 %1。</translation>
</message>
<message>
<location filename="../src/engine/planning/hand_plan.cpp" />
<source>%1 must run on %2.</source>
<translation>%1 已绑定到 %2。</translation>
</message>
<message>
<location filename="../src/engine/planning/hand_plan.cpp" />
<source>%1 needs %2 MB of RAM, and %3 has %4.</source>
<translation>%1 需要 %2 MB 内存，而 %3 只有 %4。</translation>
</message>
<message>
<location filename="../src/engine/planning/hand_plan.cpp" />
<source>%1 needs %2 cores, and %3 has %4.</source>
<translation>%1 需要 %2 个核，而 %3 只有 %4 个。</translation>
</message>
<message>
<location filename="../src/engine/planning/hand_plan.cpp" />
<source>%1 needs %2 MB of disk, and %3 has %4.</source>
<translation>%1 需要 %2 MB 磁盘空间，而 %3 只有 %4。</translation>
</message>
<message>
<location filename="../src/engine/planning/hand_plan.cpp" />
<source>%1 needs %2 MB/s, and %3 has %4.</source>
<translation>%1 需要 %2 MB/s，而 %3 只有 %4。</translation>
</message>
<message>
<location filename="../src/engine/planning/hand_plan.cpp" />
<source>No host has room for the on-demand VM %1.</source>
<translation>没有主机能容纳按需虚拟机 %1。</translation>
</message>
<message>
<location filename="../src/engine/planning/hand_plan.cpp" />
<source>The plan names the VM %1, which the scenario lacks.</source>
<translation>方案中的虚拟机 %1 在场景中不存在。</translation>
</message>
<message>
<location filename="../src/engine/planning/hand_plan.cpp" />
<source>A plan has the form VM: TASK TASK; VM: TASK.</source>
<translation>方案的格式为“虚拟机: 任务 任务; 虚拟机: 任务”。</translation>
</message>
<message>
<location filename="../src/engine/planning/hand_plan.cpp" />
<source>The plan names the task %1, which the scenario lacks.</source>
<translation>方案中的任务 %1 在场景中不存在。</translation>
</message>
<message>
<location filename="../src/engine/planning/hand_plan.cpp" />
<source>The plan has the task %1 twice.</source>
<translation>任务 %1 在方案中出现了两次。</translation>
</message>
<message>
<location filename="../src/engine/planning/hand_plan.cpp" />
<source>%1 needs its parent %2, which is not placed yet.</source>
<translation>%1 依赖其父任务 %2，而后者尚未安排。</translation>
</message>
<message>
<location filename="../src/engine/planning/hand_plan.cpp" />
<source>%1 cannot come before %2 on %3. It can start only after %2, so neither task would ever start.</source>
<translation>在 %3 上，%1 不能排在 %2 之前：它只能在 %2 之后开始，这样两者都将永远无法开始。</translation>
</message>
<message>
<location filename="../src/engine/planning/hand_plan.cpp" />
<source>The plan has no place for the task %1.</source>
<translation>方案未安排任务 %1。</translation>
</message>
<message>
<location filename="../src/engine/planning/partition.cpp" />
<source>METIS could not split the task graph.</source>
<translation>METIS 无法划分任务图。</translation>
</message>
<message>
<location filename="../src/engine/planning/vm_supply.cpp" />
<source>The run leases more VMs than the limit of %1. A longer billing period for the type %2 keeps its VMs for more tasks.</source>
<translation>此次运行租用的虚拟机数超过了上限 %1。延长类型 %2 的计费周期，可让其虚拟机留给更多任务使用。</translation>
</message>
<message>
<location filename="../src/engine/planning/vm_supply.cpp" />
<source>The run leases more VMs than the limit of %1. If VMs of the type %2 fail before a task can end, the run is unlikely to finish.</source>
<translation>此次运行租用的虚拟机数超过了上限 %1。如果类型 %2 的虚拟机在任务结束前就发生故障，运行几乎不可能完成。</translation>
</message>
<message>
<location filename="../src/engine/prediction/replay.cpp" />
<source>The algorithm never starts task %1.</source>
<translation>算法始终未启动任务 %1。</translation>
</message>
<message>
<location filename="../src/engine/robust/aim.cpp" />
<source>Stated times</source>
<translation>标称时间</translation>
</message>
<message>
<location filename="../src/engine/robust/aim.cpp" />
<source>Probability of meeting the deadline</source>
<translation>满足截止时间的概率</translation>
</message>
<message>
<location filename="../src/engine/robust/aim.cpp" />
<source>Aim</source>
<translation>优化准则</translation>
</message>
<message>
<location filename="../src/engine/robust/aim.cpp" />
<source>What the search optimises when the scenario has uncertainty: the objective for the stated times, its mean, or the value that it reaches in 95% of the cases. The last choice optimises the mean among the plans that meet the deadline and the budget with the required probability.</source>
<translation>场景含不确定性时搜索要优化的量：标称时间下的目标值、其均值，或它在 95% 的情况下能达到的值。最后一项在以所需概率满足截止时间和预算的方案中优化均值。</translation>
</message>
<message>
<location filename="../src/engine/robust/aim.cpp" />
<source>Required probability</source>
<translation>要求的概率</translation>
</message>
<message>
<location filename="../src/engine/robust/aim.cpp" />
<source>How often the plan must meet the deadline and the budget, if that is the aim.</source>
<translation>以此为准则时，方案须满足截止时间和预算的频率。</translation>
</message>
<message>
<location filename="../src/engine/robust/aim.cpp" />
<source>Random samples</source>
<translation>随机样本数</translation>
</message>
<message>
<location filename="../src/engine/robust/aim.cpp" />
<source>The maximum number of random samples that are used to compare two plans. The search uses fewer if it has too few evaluations.</source>
<translation>比较两个方案时最多使用的不确定性抽样次数。评估次数不足时会减少。</translation>
</message>
<message>
<location filename="../src/engine/robust/robust_search.cpp" />
<source>Nothing in this scenario is random, so the plan is for the stated times.</source>
<translation>此场景没有随机因素，因此方案基于标称时间。</translation>
</message>
<message>
<location filename="../src/engine/robust/robust_search.cpp" />
<source>The search could not compare its plans on random samples, so the plan is for the stated times. Give it more evaluations or more time.</source>
<translation>搜索未能在不确定性抽样上比较方案，因此方案基于标称时间。请增加评估次数或时间。</translation>
</message>
<message>
<location filename="../src/engine/robust/robust_search.cpp" />
<source>This plan was chosen with %1 random samples from the scenario's distributions, which other algorithms do not know. The run itself uses a different sample.</source>
<translation>此方案依据场景分布的 %1 次抽样选出，其他算法不知道这些分布。运行本身遇到的是其他抽样。</translation>
</message>
<message>
<location filename="../src/engine/robust/robust_search.cpp" />
<source>No plan was found that meets the deadline and the budget with the probability that the aim requires. This one comes closest.</source>
<translation>未找到能以准则所需概率满足截止时间和预算的方案。此方案最接近。</translation>
</message>
<message>
<location filename="../src/engine/robust/robust_search.cpp" />
<source>The run has no deadline or budget, so the aim is the mean.</source>
<translation>此运行没有截止时间或预算，因此以均值为准则。</translation>
</message>
<message>
<location filename="../src/engine/run/bound_check.cpp" />
<source>The lower bound of %1 is above the %2 that a schedule reaches, so one of them is wrong and neither is shown.</source>
<translation>下界 %1 高于某个调度结果达到的 %2，二者必有一误，因此均不予显示。</translation>
</message>
<message>
<location filename="../src/engine/run/episode.cpp" />
<source>Episode from Python</source>
<translation>来自 Python 的回合</translation>
</message>
<message>
<location filename="../src/engine/run/episode.cpp" />
<source>Repeats the choices that an agent made in Python. It is for storing and showing them.</source>
<translation>重复智能体在 Python 中做出的选择。用于保存和显示这些选择。</translation>
</message>
<message>
<location filename="../src/engine/run/episode.cpp" />
<source>Actions</source>
<translation>动作</translation>
</message>
<message>
<location filename="../src/engine/run/episode.cpp" />
<source>The episode has ended, so it takes no more actions.</source>
<translation>回合已结束，不再接受动作。</translation>
</message>
<message>
<location filename="../src/engine/run/episode.cpp" />
<source>The episode has not ended, so it has no result yet.</source>
<translation>回合尚未结束，还没有结果。</translation>
</message>
<message>
<location filename="../src/engine/run/notes.cpp" />
<source>A run has at most %1 VMs, so the plan may have had too few of some type.</source>
<translation>一次运行最多有 %1 台虚拟机，因此方案可用的某类虚拟机可能不足。</translation>
</message>
<message>
<location filename="../src/engine/run/notes.cpp" />
<source>A dispatcher pulls edge data, while planners push it in this scenario, which favours them.</source>
<translation>分派器拉取边数据，而在此场景中规划器推送边数据，这对规划器有利。</translation>
</message>
<message>
<location filename="../src/engine/run/notes.cpp" />
<source>The makespan of %1 s misses the deadline of %2 s.</source>
<translation>完工时间 %1 s 超过了截止时间 %2 s。</translation>
</message>
<message>
<location filename="../src/engine/run/notes.cpp" />
<source>The cost of %1 is over the budget of %2.</source>
<translation>成本 %1 超出了预算 %2。</translation>
</message>
<message>
<location filename="../src/engine/run/number_argument.cpp" />
<source>Parameter %1: %2.</source>
<translation>参数 %1：%2。</translation>
</message>
<message>
<location filename="../src/engine/run/plan_scorer.cpp" />
<source>A plan needs one VM for each task. There are %1 tasks, and the plan has %2 entries.</source>
<translation>方案需要为每个任务指定一台虚拟机。共有 %1 个任务，而方案有 %2 项。</translation>
</message>
<message>
<location filename="../src/engine/run/plan_scorer.cpp" />
<source>Plan %1 puts task %2 on VM %3, but the VMs go from 0 to %4.</source>
<translation>方案 %1 把任务 %2 放在虚拟机 %3 上，但虚拟机的编号是从 0 到 %4。</translation>
</message>
<message>
<location filename="../src/engine/run/plan_scorer.cpp" />
<source>Plan %1 puts task %2 on VM %3 (%4), where it cannot run.</source>
<translation>方案 %1 把任务 %2 放在虚拟机 %3（%4）上，但它无法在那里运行。</translation>
</message>
<message>
<location filename="../src/engine/run/plan_scorer.cpp" />
<source>Plan from Python</source>
<translation>来自 Python 的方案</translation>
</message>
<message>
<location filename="../src/engine/run/plan_scorer.cpp" />
<source>Runs a plan that an optimiser found in Python. It is for storing and showing that plan.</source>
<translation>运行优化器在 Python 中找到的方案。用于保存和显示该方案。</translation>
</message>
<message>
<location filename="../src/engine/run/registry.cpp" />
<source>Unknown algorithm %1. The algorithms are: %2.</source>
<translation>未知的算法 %1。可用的算法：%2。</translation>
</message>
<message>
<location filename="../src/engine/run/replications.cpp" />
<source>The algorithm dispatched in one replication, and planned in another.</source>
<translation>算法在一次重复仿真中进行分派，在另一次中却进行规划。</translation>
</message>
<message>
<location filename="../src/engine/run/runner.cpp" />
<source>The time limit passed before the makespan of mct was known. The objective uses this run's own makespan in its place, so its value cannot be compared with that of other runs.</source>
<translation>尚未得到 mct 的完工时间，就已达到时间限制。目标函数改用本次运行自身的完工时间，因此其值不能与其他运行比较。</translation>
</message>
<message>
<location filename="../src/engine/run/runner.cpp" />
<source>The time limit passed before the lower bounds were known.</source>
<translation>尚未得到下界，就已达到时间限制。</translation>
</message>
<message>
<location filename="../src/engine/run/runner.cpp" />
<source>The schedule breaks the model, so it is not shown: %1.</source>
<translation>调度结果违反了模型，因此不予显示：%1。</translation>
</message>
<message>
<location filename="../src/engine/run/runner.cpp" />
<source>This run is below the lower bound only because its overloaded hosts did not serve all demand.</source>
<translation>此次运行低于下界，只是因为过载的主机没有满足全部需求。</translation>
</message>
<message>
<location filename="../src/engine/run/runner.cpp" />
<source>No schedule can meet this deadline. Every schedule takes at least %1 s.</source>
<translation>没有调度能满足此截止时间。有可能满足的最小值为 %1 s。</translation>
</message>
<message>
<location filename="../src/engine/run/runner.cpp" />
<source>No schedule can meet this deadline within the budget. Every schedule within the budget takes at least %1 s.</source>
<translation>没有调度能在预算内满足此截止时间。有可能满足的最小值为 %1 s。</translation>
</message>
<message>
<location filename="../src/engine/run/runner.cpp" />
<source>The replications must be from 1 to %1.</source>
<translation>重复仿真次数必须在 1 到 %1 之间。</translation>
</message>
<message>
<location filename="../src/engine/run/runner.cpp" />
<source>%1 cannot take this scenario: %2.</source>
<translation>%1 无法处理此场景：%2。</translation>
</message>
<message>
<location filename="../src/engine/run/runner.cpp" />
<source>The command %1 is not started without your consent.</source>
<translation>未经您同意，不会启动命令 %1。</translation>
</message>
<message>
<location filename="../src/engine/run/runner.cpp" />
<source>%1 minimises the cost under a deadline. This run has no deadline, so the schedule may be very long.</source>
<translation>%1 求截止时间下的最低成本。此次运行没有截止时间，因此调度的时长不受限制。</translation>
</message>
<message>
<location filename="../src/engine/run/suitability.cpp" />
<source>No task has a deadline of its own.</source>
<translation>没有任务有自己的截止时间。</translation>
</message>
<message>
<location filename="../src/engine/run/suitability.cpp" />
<source>No VM has a price per hour.</source>
<translation>没有虚拟机设置了每小时价格。</translation>
</message>
<message>
<location filename="../src/engine/run/suitability.cpp" />
<source>This scenario lists no workflows.</source>
<translation>此场景没有列出工作流。</translation>
</message>
<message>
<location filename="../src/engine/run/suitability.cpp" />
<source>Nothing in this scenario can fail.</source>
<translation>此场景中不会发生故障。</translation>
</message>
<message>
<location filename="../src/engine/run/suitability.cpp" />
<source>No datacenter has a carbon intensity.</source>
<translation>所有数据中心均未设置碳强度。</translation>
</message>
<message>
<location filename="../src/engine/run/suitability.cpp" />
<source>No datacenter has a price of power.</source>
<translation>所有数据中心均未设置电价。</translation>
</message>
<message>
<location filename="../src/engine/run/suitability.cpp" />
<source>This scenario has no prices.</source>
<translation>此场景没有价格。</translation>
</message>
<message>
<location filename="../src/engine/run/suitability.cpp" />
<source>No host has its power set.</source>
<translation>没有主机设置了功率。</translation>
</message>
<message>
<location filename="../src/engine/run/suitability.cpp" />
<source>This scenario moves no data.</source>
<translation>此场景不传输数据。</translation>
</message>
<message>
<location filename="../src/engine/run/suitability.cpp" />
<source>This scenario does not model it.</source>
<translation>此场景没有对其建模。</translation>
</message>
<message>
<location filename="../src/engine/run/suitability.cpp" />
<source>The datacenter %1 has no carbon intensity, so the objective %2 would count its power as free of carbon. Give it one, or choose another objective.</source>
<translation>数据中心 %1 未设置碳强度，因此目标 %2 会把它的用电算作零碳。请为它设置碳强度，或选择其他目标。</translation>
</message>
<message>
<location filename="../src/engine/run/suitability.cpp" />
<source>The datacenter %1 has no price of power, so the objective %2 would count its power as free. Give it one, or choose another objective.</source>
<translation>数据中心 %1 未设置电价，因此目标 %2 会把它的用电算作免费。请为它设置电价，或选择其他目标。</translation>
</message>
<message>
<location filename="../src/engine/run/suitability.cpp" />
<source>%1 So the objective %2 has no meaning here. Choose another objective.</source>
<translation>%1因此目标 %2 在这里没有意义。请选择其他目标。</translation>
</message>
<message>
<location filename="../src/engine/run/suitability.cpp" />
<source>This script schedules tasks, but this scenario has services (VMs with a load). A script for services declares "kind: policy" in a comment.</source>
<translation>此脚本调度任务，但此场景含有服务（带负载的虚拟机）。用于服务的脚本须在注释中声明 "kind: policy"。</translation>
</message>
<message>
<location filename="../src/engine/run/suitability.cpp" />
<source>This script is a policy, which moves services (VMs with a load) between hosts. This scenario has no services.</source>
<translation>此脚本是一种策略，用于在主机之间迁移服务（带负载的虚拟机）。此场景没有服务。</translation>
</message>
<message>
<location filename="../src/engine/run/suitability.cpp" />
<source>%1 moves services (VMs with a load) between hosts, and this scenario has none.</source>
<translation>%1 在主机之间迁移服务（带负载的虚拟机），而此场景没有服务。</translation>
</message>
<message>
<location filename="../src/engine/run/suitability.cpp" />
<source>%1 schedules tasks, but this scenario has services (VMs with a load). Choose one of these policies: %2.</source>
<translation>%1 调度任务，但此场景含有服务（带负载的虚拟机）。请选择以下策略之一：%2。</translation>
</message>
<message>
<location filename="../src/engine/run/suitability.cpp" />
<source>The objective %1 is for services (VMs with a load), and this scenario has none.</source>
<translation>目标 %1 适用于服务（带负载的虚拟机），而此场景没有服务。</translation>
</message>
<message>
<location filename="../src/engine/run/suitability.cpp" />
<source>The objective %1 is for tasks. For services, choose one of these: %2.</source>
<translation>目标 %1 适用于任务。对于服务，请选择以下之一：%2。</translation>
</message>
<message>
<location filename="../src/engine/run/suitability.cpp" />
<source>%1 So the term %2 of the objective has no meaning here.</source>
<translation>%1因此目标中的 %2 项在这里没有意义。</translation>
</message>
<message>
<location filename="../src/engine/run/suitability.cpp" />
<source>%1 So the objective %2 is 0 for every schedule.</source>
<translation>%1因此对任何调度，目标 %2 都是 0。</translation>
</message>
<message>
<location filename="../src/engine/scripting/agent_calls.cpp" />
<source>useActions must come before the first events.</source>
<translation>useActions 必须在第一批事件之前调用。</translation>
</message>
<message>
<location filename="../src/engine/scripting/declarations.cpp" />
<source>%1 is not a range such as (1 to 100).</source>
<translation>%1 不是 (1 to 100) 这样的范围。</translation>
</message>
<message>
<location filename="../src/engine/scripting/declarations.cpp" />
<source>A declaration has the form: parameter NAME = VALUE (MIN to MAX): HELP</source>
<translation>声明的格式为：parameter NAME = VALUE (MIN to MAX): HELP</translation>
</message>
<message>
<location filename="../src/engine/scripting/declarations.cpp" />
<source>%1 is not a number, true or false, so it needs a list of choices in parentheses.</source>
<translation>%1 既不是数字，也不是 true 或 false，因此需要在圆括号中列出可选值。</translation>
</message>
<message>
<location filename="../src/engine/scripting/declarations.cpp" />
<source>The name %1 may hold only letters, digits and underscores.</source>
<translation>名称 %1 只能包含字母、数字和下划线。</translation>
</message>
<message>
<location filename="../src/engine/scripting/declarations.cpp" />
<source>The name %1 is already in use.</source>
<translation>名称 %1 已被占用。</translation>
</message>
<message>
<location filename="../src/engine/scripting/declarations.cpp" />
<source>The parameters are past the limit of %1.</source>
<translation>参数个数超过了上限 %1。</translation>
</message>
<message>
<location filename="../src/engine/scripting/declarations.cpp" />
<source>it is past the limit of 1 MiB for a script.</source>
<translation>超过了脚本 1 MiB 的大小上限。</translation>
</message>
<message>
<location filename="../src/engine/scripting/declarations.cpp" />
<source>The kind %1 is not one of: %2.</source>
<translation>类型 %1 不是以下之一：%2。</translation>
</message>
<message>
<location filename="../src/engine/scripting/external_algorithm.cpp" />
<source>%1 Its standard error ends with:
%2</source>
<translation>%1 其标准错误输出的末尾为：
%2</translation>
</message>
<message>
<location filename="../src/engine/scripting/external_algorithm.cpp" />
<source>The program made no call for %1 s. If it needs longer, raise the parameter silence. If not, see that it flushes each line.</source>
<translation>程序已有 %1 s 未发出调用。如果它需要更长时间，请调大参数 silence；否则，请确保它每输出一行都刷新缓冲区。</translation>
</message>
<message>
<location filename="../src/engine/scripting/external_algorithm.cpp" />
<source>The program ended with exit status %1.</source>
<translation>程序已结束，退出状态为 %1。</translation>
</message>
<message>
<location filename="../src/engine/scripting/external_algorithm.cpp" />
<source>The program crashed, or was killed.</source>
<translation>程序崩溃或被终止。</translation>
</message>
<message>
<location filename="../src/engine/scripting/external_algorithm.cpp" />
<source>The algorithm external needs a command, or a Python script.</source>
<translation>算法 external 需要一条命令或一个 Python 脚本。</translation>
</message>
<message>
<location filename="../src/engine/scripting/external_algorithm.cpp" />
<source>A file that is stored with the run, and that the command gets as its last argument.</source>
<translation>随运行记录一起保存的文件，将作为最后一个参数传给命令。</translation>
</message>
<message>
<location filename="../src/engine/scripting/external_algorithm.cpp" />
<source>Command</source>
<translation>命令</translation>
</message>
<message>
<location filename="../src/engine/scripting/external_algorithm.cpp" />
<source>The program and its arguments, with no shell. For a Python script it is python3 unless you give another.</source>
<translation>程序及其参数，不经过 shell。对于 Python 脚本，未另行指定时为 python3。</translation>
</message>
<message>
<location filename="../src/engine/scripting/external_algorithm.cpp" />
<source>Timeout</source>
<translation>超时时间</translation>
</message>
<message>
<location filename="../src/engine/scripting/external_algorithm.cpp" />
<source>If the program makes no call for this many seconds, it is stopped.</source>
<translation>如果程序在这么多秒内没有任何调用，就会被停止。</translation>
</message>
<message>
<location filename="../src/engine/scripting/external_algorithm.cpp" />
<source>External program</source>
<translation>外部程序</translation>
</message>
<message>
<location filename="../src/engine/scripting/external_algorithm.cpp" />
<source>Runs your own planner, dispatcher or search as a program, in Python or any language. It has all your rights on this computer.</source>
<translation>以程序形式运行您自己的规划器、分派器或搜索算法，可用 Python 或任何语言编写。它拥有您在这台计算机上的全部权限。</translation>
</message>
<message>
<location filename="../src/engine/scripting/lua_algorithm.cpp" />
<source>A dispatcher needs a global function dispatch(events).</source>
<translation>分派器需要全局函数 dispatch(events)。</translation>
</message>
<message>
<location filename="../src/engine/scripting/lua_algorithm.cpp" />
<source>A policy needs a global function rebalance(step).</source>
<translation>策略需要全局函数 rebalance(step)。</translation>
</message>
<message>
<location filename="../src/engine/scripting/lua_algorithm.cpp" />
<source>The algorithm lua needs a script: set script=FILE.</source>
<translation>算法 lua 需要脚本：请设置 script=FILE。</translation>
</message>
<message>
<location filename="../src/engine/scripting/lua_algorithm.cpp" />
<source>A Lua file. The parameters that it declares can be set too.</source>
<translation>一个 Lua 文件。其中声明的参数也可以设置。</translation>
</message>
<message>
<location filename="../src/engine/scripting/lua_algorithm.cpp" />
<source>Memory</source>
<translation>内存</translation>
</message>
<message>
<location filename="../src/engine/scripting/lua_algorithm.cpp" />
<source>The maximum memory that the script may use, in megabytes.</source>
<translation>脚本最多可占用的内存（MB）。</translation>
</message>
<message>
<location filename="../src/engine/scripting/lua_algorithm.cpp" />
<source>Lua script</source>
<translation>Lua 脚本</translation>
</message>
<message>
<location filename="../src/engine/scripting/lua_algorithm.cpp" />
<source>Runs your own planner, dispatcher or search, written in Lua. The script cannot use files, other programs or the network.</source>
<translation>运行您用 Lua 编写的规划器、分派器或搜索算法。它无法访问文件、程序或网络。</translation>
</message>
<message>
<location filename="../src/engine/scripting/lua_sandbox.cpp" />
<source>The script raised an error that is a %1 value.</source>
<translation>脚本抛出的错误是一个 %1 类型的值。</translation>
</message>
<message>
<location filename="../src/engine/scripting/lua_sandbox.cpp" />
<source>A string is past the limit of 1 MiB.</source>
<translation>字符串超过了 1 MiB 的上限。</translation>
</message>
<message>
<location filename="../src/engine/scripting/lua_sandbox.cpp" />
<source>The script needs more than its %1 MB of memory.</source>
<translation>脚本所需内存超过了 %1 MB 的限额。</translation>
</message>
<message>
<location filename="../src/engine/scripting/lua_values.cpp" />
<source>One call may pass at most %1 numbers.</source>
<translation>一次调用最多可传递 %1 个数。</translation>
</message>
<message>
<location filename="../src/engine/scripting/policy_host.cpp" />
<source>A policy can use this function only after the first load step has begun.</source>
<translation>策略只能在第一个负载步开始后使用此函数。</translation>
</message>
<message>
<location filename="../src/engine/scripting/policy_host.cpp" />
<source>migrateAll takes a list of moves. Each move is a list of a VM and a host.</source>
<translation>migrateAll 接受一个迁移列表。每项迁移是由一台虚拟机和一台主机组成的列表。</translation>
</message>
<message>
<location filename="../src/engine/scripting/policy_host.cpp" />
<source>%1 is not a number of load steps.</source>
<translation>%1 不是有效的负载步数。</translation>
</message>
<message>
<location filename="../src/engine/scripting/protocol.cpp" />
<source>The program wrote %1, which is not a call in JSON. Other text belongs on standard error.</source>
<translation>程序输出了 %1，这不是 JSON 格式的调用。其他文本应写入标准错误输出。</translation>
</message>
<message>
<location filename="../src/engine/scripting/protocol.cpp" />
<source>The program ended without making a call.</source>
<translation>程序未发出任何调用就结束了。</translation>
</message>
<message>
<location filename="../src/engine/scripting/protocol.cpp" />
<source>The program's first call must be hello, with the version and its kind.</source>
<translation>程序的第一个调用必须是 hello，并给出版本和自身类型。</translation>
</message>
<message>
<location filename="../src/engine/scripting/protocol.cpp" />
<source>The program speaks version %1 of the protocol, and Cloudloom version %2.</source>
<translation>程序使用的协议版本为 %1，而 Cloudloom 使用版本 %2。</translation>
</message>
<message>
<location filename="../src/engine/scripting/protocol.cpp" />
<source>After the version and the kind, hello takes only %1.</source>
<translation>在版本和类型之后，hello 只接受 %1。</translation>
</message>
<message>
<location filename="../src/engine/scripting/protocol.cpp" />
<source>The script declares the kind %1, but says hello as the kind %2.</source>
<translation>脚本声明的类型是 %1，但在 hello 中给出的类型是 %2。</translation>
</message>
<message>
<location filename="../src/engine/scripting/protocol.cpp" />
<source>The program says hello as the kind %1, which schedules tasks. This scenario has services, so it needs the kind policy.</source>
<translation>程序在 hello 中给出的类型是 %1，该类型调度任务。此场景含有服务，因此需要类型 policy。</translation>
</message>
<message>
<location filename="../src/engine/scripting/protocol.cpp" />
<source>The program says hello as the kind %1, which moves services between hosts. This scenario has no services.</source>
<translation>程序在 hello 中给出的类型是 %1，该类型在主机之间迁移服务。此场景没有服务。</translation>
</message>
<message>
<location filename="../src/engine/scripting/protocol.cpp" />
<source>To get the result, a program adds %1 to its hello, and calls result after the run has ended.</source>
<translation>要获得结果，程序需在 hello 中加上 %1，并在运行结束后调用 result。</translation>
</message>
<message>
<location filename="../src/engine/scripting/protocol.cpp" />
<source>Unknown call %1. The calls are: %2.</source>
<translation>未知的调用 %1。可用的调用：%2。</translation>
</message>
<message>
<location filename="../src/engine/scripting/protocol.cpp" />
<source>The program ended before it had started every task.</source>
<translation>程序尚未启动全部任务就结束了。</translation>
</message>
<message>
<location filename="../src/engine/scripting/protocol.cpp" />
<source>The program ended before the last load step.</source>
<translation>程序在最后一个负载步之前就结束了。</translation>
</message>
<message>
<location filename="../src/engine/scripting/script.cpp" />
<source>it is not text. A script is given as its source, and not compiled.</source>
<translation>这不是文本。脚本应以源代码形式提供，不能是编译后的形式。</translation>
</message>
<message>
<location filename="../src/engine/scripting/script.cpp" />
<source>Script</source>
<translation>脚本</translation>
</message>
<message>
<location filename="../src/engine/scripting/script.cpp" />
<source>Text of the script</source>
<translation>脚本文本</translation>
</message>
<message>
<location filename="../src/engine/scripting/script.cpp" />
<source>It is read from the file, and stored with the run.</source>
<translation>从文件读取，并随运行记录一起保存。</translation>
</message>
<message>
<location filename="../src/engine/scripting/script.cpp" />
<source>the script is empty.</source>
<translation>脚本为空。</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_host.cpp" />
<source>%1 is for the kind %2, and this script is of the kind %3.</source>
<translation>%1 用于 %2 类型，而此脚本属于 %3 类型。</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_host.cpp" />
<source>A dispatcher cannot know the signals at %1 s, since it is now %2 s.</source>
<translation>分派器无法知道 %1 s 时的信号，因为现在是 %2 s。</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_host.cpp" />
<source>The plan repeats task %1, which is placed already.</source>
<translation>方案中重复出现了已安排的任务 %1。</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_host.cpp" />
<source>Task %1 comes before its parent %2.</source>
<translation>任务 %1 排在了其父任务 %2 之前。</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_host.cpp" />
<source>The plan omits task %1.</source>
<translation>方案遗漏了任务 %1。</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_host.cpp" />
<source>evaluateAll takes a list of one or more plans.</source>
<translation>evaluateAll 需要一个至少含一个方案的列表。</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_host.cpp" />
<source>%1 cannot follow a plan. To get the metrics, write %2.</source>
<translation>方案后面不能跟 %1。要获得各项指标，请写 %2。</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_host.cpp" />
<source>The search ended without evaluating a plan.</source>
<translation>搜索未评估任何方案就结束了。</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_host.cpp" />
<source>The planner ended without placing a task or returning a plan.</source>
<translation>规划器未安排任务，也未返回方案，就结束了。</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_host.cpp" />
<source>The script places %1 on %2, where it finishes at %3 s.</source>
<translation>脚本将 %1 安排在 %2 上，于 %3 s 完成。</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_host.cpp" />
<source>A dispatcher can act only once it has been given events.</source>
<translation>分派器只有在收到事件后才能操作。</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_host.cpp" />
<source>Task %1 is not ready yet.</source>
<translation>任务 %1 尚未就绪。</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_host.cpp" />
<source>After useActions, a task is started with takeAction.</source>
<translation>调用 useActions 之后，要用 takeAction 启动任务。</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_host.cpp" />
<source>Task %1 is started twice.</source>
<translation>任务 %1 被启动了两次。</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_terms.cpp" />
<source>A missing value</source>
<translation>缺失值</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_terms.cpp" />
<source>A list or a table</source>
<translation>列表或表</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_terms.cpp" />
<source>%1 is not the number of a dataset.</source>
<translation>%1 不是有效的数据集编号。</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_terms.cpp" />
<source>%1 is not the number of a host. They go from %2 to %3.</source>
<translation>%1 不是主机的编号。编号范围是 %2 到 %3。</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_terms.cpp" />
<source>%1 is not the number of a datacenter.</source>
<translation>%1 不是数据中心的编号。</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_terms.cpp" />
<source>Task %1 cannot run on VM %2. Choose among the task's own vms.</source>
<translation>任务 %1 不能在虚拟机 %2 上运行。请从该任务自己的 vms 中选择。</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_terms.cpp" />
<source>%1 is not a finite number.</source>
<translation>%1 不是有限的数。</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_terms.cpp" />
<source>%1 is not a number of seconds from 0 to %2.</source>
<translation>%1 不是 0 到 %2 之间的秒数。</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_terms.cpp" />
<source>The list needs a number for each of the %1 tasks.</source>
<translation>列表须为 %1 个任务各提供一个数。</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_terms.cpp" />
<source>A plan is a list with each task's VM, or has such a list as vms beside an order.</source>
<translation>方案是给出各任务所在虚拟机的列表，也可以将该列表作为 vms，与 order 一起给出。</translation>
</message>
<message numerus="yes">
<location filename="../src/engine/scripting/script_terms.cpp" />
<source>The plan has %n {entry|entries}, but there are %1 tasks.</source>
<translation>
<numerusform>方案有 %n 项，但任务有 %1 个。</numerusform>
</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_terms.cpp" />
<source>A plan's order is a list of all the tasks.</source>
<translation>方案的 order 应是包含全部任务的列表。</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_terms.cpp" />
<source>The plan's order repeats task %1.</source>
<translation>方案的 order 中重复出现了任务 %1。</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_terms.cpp" />
<source>The plan's order omits task %1.</source>
<translation>方案的 order 遗漏了任务 %1。</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_terms.h" />
<source>%1 is not the number of a task. They go from %2 to %3.</source>
<translation>%1 不是有效的任务编号。编号范围为 %2 到 %3。</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_terms.h" />
<source>%1 is not the number of a VM. They go from %2 to %3.</source>
<translation>%1 不是有效的虚拟机编号。编号范围为 %2 到 %3。</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_watch.cpp" />
<source>This function cannot be used after the run has ended.</source>
<translation>运行结束后不能使用此函数。</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_watch.cpp" />
<source>The time limit has passed.</source>
<translation>已达到时间限制。</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_watch.cpp" />
<source>The output past %1 lines is left out.</source>
<translation>超过 %1 行的输出已省略。</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_watch.cpp" />
<source>The schedule is complete, but the script then failed: %1</source>
<translation>调度已完成，但脚本随后出错：%1</translation>
</message>
<message>
<location filename="../src/engine/search/assignments.cpp" />
<source>%1 plans of %2 tasks are too many: %3.</source>
<translation>%1 个各含 %2 个任务的方案过多：%3。</translation>
</message>
<message>
<location filename="../src/engine/simulation/fleet.cpp" />
<source>The algorithm started a VM that it cannot start.</source>
<translation>算法启动了一台它无法启动的虚拟机。</translation>
</message>
<message>
<location filename="../src/engine/simulation/fleet.cpp" />
<source>The algorithm released a VM that it cannot release.</source>
<translation>算法释放了一台它不能释放的虚拟机。</translation>
</message>
<message>
<location filename="../src/engine/simulation/plan.cpp" />
<source>The plan does not have each of the %1 tasks once.</source>
<translation>方案中的 %1 个任务并非每个都恰好出现一次。</translation>
</message>
<message>
<location filename="../src/engine/simulation/plan.cpp" />
<source>The plan puts task %1 where it cannot run.</source>
<translation>方案将任务 %1 放在了它无法运行的位置。</translation>
</message>
<message>
<location filename="../src/engine/simulation/services.cpp" />
<source>The policy named a VM or a host that does not exist.</source>
<translation>策略指定了不存在的虚拟机或主机。</translation>
</message>
<message>
<location filename="../src/engine/simulation/services.cpp" />
<source>The policy moved VM %1 at %2 s, which is not the start of a load step.</source>
<translation>策略在 %2 s 迁移了虚拟机 %1，但这不是负载步的起点。</translation>
</message>
<message>
<location filename="../src/engine/simulation/services.cpp" />
<source>The policy moved VM %1 at %2 s, after its load had ended.</source>
<translation>策略在 %2 s 迁移了虚拟机 %1，但其负载已经结束。</translation>
</message>
<message>
<location filename="../src/engine/simulation/services.cpp" />
<source>The policy moved VM %1 at %2 s, while it was still moving.</source>
<translation>策略在 %2 s 迁移了虚拟机 %1，但上一次迁移尚未结束。</translation>
</message>
<message>
<location filename="../src/engine/simulation/services.cpp" />
<source>The policy moved VM %1 at %2 s to the host that it was already on.</source>
<translation>策略在 %2 s 将虚拟机 %1 迁往它已在的主机。</translation>
</message>
<message>
<location filename="../src/engine/simulation/services.cpp" />
<source>The run has more than %1 migrations, which is the limit.</source>
<translation>此次运行的迁移次数超过了上限 %1。</translation>
</message>
<message>
<location filename="../src/engine/simulation/simulation.cpp" />
<source>The run is unlikely to finish: after %1 failures in a row, no task has finished or saved its work. Failures come too often for tasks of this length. Make them rarer, or use checkpoints.</source>
<translation>运行几乎不可能完成：连续 %1 次故障后，仍没有任务完成或保存进度。对这种长度的任务而言，故障过于频繁。请降低故障频率，或设置检查点。</translation>
</message>
<message>
<location filename="../src/engine/simulation/simulation.cpp" />
<source>The run has more than %1 failures and checkpoints, which is the limit. Make the time between them longer.</source>
<translation>此次运行的故障和检查点数超过了上限 %1。请加大它们的间隔。</translation>
</message>
<message>
<location filename="../src/engine/simulation/simulation.cpp" />
<source>The algorithm named a task or a VM that does not exist.</source>
<translation>算法指定了不存在的任务或虚拟机。</translation>
</message>
<message>
<location filename="../src/engine/simulation/simulation.cpp" />
<source>The algorithm started task %1 on VM %2 at %3 s, when it could not run there.</source>
<translation>算法于 %3 s 在虚拟机 %2 上启动了任务 %1，但该任务当时无法在那里运行。</translation>
</message>
<message>
<location filename="../src/engine/simulation/simulation.cpp" />
<source>The algorithm moved a task that is running or has finished.</source>
<translation>算法迁移了一个正在运行或已完成的任务。</translation>
</message>
<message>
<location filename="../src/engine/simulation/simulation.cpp" />
<source>Only a service, which is a VM with a load, can move to another host.</source>
<translation>只有服务（即带负载的虚拟机）才能迁往另一台主机。</translation>
</message>
<message>
<location filename="../src/engine/simulation/simulation.cpp" />
<source>At %1 s, the algorithm asked to be woken at %2 s, which is not later.</source>
<translation>在 %1 s 时，算法请求在 %2 s 被唤醒，但该时刻并不晚于当前时刻。</translation>
</message>
<message>
<location filename="../src/engine/statistics/findings.cpp" />
<source>%1 (success rate %2%)</source>
<translation>%1（成功率 %2%）</translation>
</message>
<message>
<location filename="../src/engine/statistics/findings.cpp" />
<source>%1 (by %2%)</source>
<translation>%1（相差 %2%）</translation>
</message>
<message>
<location filename="../src/engine/statistics/findings.cpp" />
<source>%1 has the best mean, %2.</source>
<translation>%1 的均值最佳，为 %2。</translation>
</message>
<message>
<location filename="../src/engine/statistics/findings.cpp" />
<source>%1 share the best mean, %2.</source>
<translation>%1 的均值并列最佳，为 %2。</translation>
</message>
<message>
<location filename="../src/engine/statistics/findings.cpp" />
<source>%1 ranks first, with a success rate of %3% and a mean of %2.</source>
<translation>%1 排名第一，成功率为 %3%，均值为 %2。</translation>
</message>
<message>
<location filename="../src/engine/statistics/findings.cpp" />
<source>%1 rank first, with a success rate of %3% and a mean of %2.</source>
<translation>%1 并列第一，成功率为 %3%，均值为 %2。</translation>
</message>
<message>
<location filename="../src/engine/statistics/findings.cpp" />
<source>As means over the scenarios: %1</source>
<translation>按各场景的均值：%1</translation>
</message>
<message>
<location filename="../src/engine/statistics/findings.cpp" />
<source>There are no results.</source>
<translation>没有结果。</translation>
</message>
<message>
<location filename="../src/engine/statistics/findings.cpp" />
<source>No run meets the deadline and the budget, so there is no winner.</source>
<translation>没有一次运行满足截止时间和预算，因此没有胜者。</translation>
</message>
<message>
<location filename="../src/engine/statistics/findings.cpp" />
<source>Only %1 has results, with a mean of %2.</source>
<translation>只有 %1 有结果，均值为 %2。</translation>
</message>
<message>
<location filename="../src/engine/statistics/findings.cpp" />
<source>That is significantly better than %1.</source>
<translation>这显著优于 %1。</translation>
</message>
<message>
<location filename="../src/engine/statistics/findings.cpp" />
<source>The lead over %1 could be due to chance.</source>
<translation>对 %1 的领先可能出于偶然。</translation>
</message>
<message>
<location filename="../src/engine/statistics/findings.cpp" />
<source>However, %1 wins significantly more runs. A few poor runs make its rank worse.</source>
<translation>不过 %1 获胜的运行显著更多，其排名受到少数较差运行的拖累。</translation>
</message>
<message>
<location filename="../src/engine/statistics/findings.cpp" />
<source>However, %1 wins significantly more runs. A few poor runs make its mean worse.</source>
<translation>但 %1 获胜的运行次数显著更多，其均值是受了少数较差运行的拖累。</translation>
</message>
<message>
<location filename="../src/engine/statistics/findings.cpp" />
<source>The test is Wilcoxon's signed-rank test, paired by seed.</source>
<translation>采用 Wilcoxon 符号秩检验，按种子配对。</translation>
</message>
<message>
<location filename="../src/engine/statistics/findings.cpp" />
<source>%1 (%2%)</source>
<translation>%1（%2%）</translation>
</message>
<message>
<location filename="../src/engine/statistics/findings.cpp" />
<source>Runs that meet the deadline and the budget: %1.</source>
<translation>满足截止时间和预算的运行：%1。</translation>
</message>
<message>
<location filename="../src/engine/statistics/findings.cpp" />
<source>Over %1 scenarios, %2 ranks first, with a mean rank of %3.</source>
<translation>在 %1 个场景上，%2 排名第一，平均秩为 %3。</translation>
</message>
<message>
<location filename="../src/engine/statistics/findings.cpp" />
<source>Over %1 scenarios, %2 rank first, with a mean rank of %3.</source>
<translation>在 %1 个场景上，%2 并列第一，平均秩为 %3。</translation>
</message>
<message>
<location filename="../src/engine/statistics/findings.cpp" />
<source>The ranking could be due to chance (Friedman, %1).</source>
<translation>这一排名可能出于偶然（Friedman 检验，%1）。</translation>
</message>
<message>
<location filename="../src/engine/statistics/findings.cpp" />
<source>The algorithms differ significantly (Friedman, %1).</source>
<translation>各算法之间确有差异（Friedman 检验，%1）。</translation>
</message>
<message>
<location filename="../src/engine/statistics/findings.cpp" />
<source>Nemenyi's test puts %1 significantly behind.</source>
<translation>Nemenyi 检验表明 %1 显著落后。</translation>
</message>
<message>
<location filename="../src/engine/statistics/findings.cpp" />
<source>The lead over %1 is within the critical difference.</source>
<translation>对 %1 的领先未超过临界差值。</translation>
</message>
<message>
<location filename="../src/engine/statistics/findings.cpp" />
<source>Too few runs of %1: only %2 on one of the scenarios. With fewer than %3 runs, the tests miss real differences and the p-values are not accurate. 30 runs are usual.</source>
<translation>%1 的运行次数过少：在某个场景上仅有 %2 次。少于 %3 次时，检验会漏掉真实的差异，p 值也较粗略；通常运行 30 次。</translation>
</message>
<message>
<location filename="../src/engine/statistics/findings.cpp" />
<source>The tests across scenarios use only the %1 of %2 in which every algorithm has results.</source>
<translation>跨场景检验只使用了 %2 个场景中所有算法都有结果的 %1 个。</translation>
</message>
<message>
<location filename="../src/engine/statistics/findings.cpp" />
<source>Too few scenarios for a general claim. With only %1, the p-value of Friedman's test is not accurate, and Wilcoxon's test cannot reach 0.05. It needs %2 scenarios for that.</source>
<translation>场景过少，不足以得出一般性结论：只有 %1 个场景时，Friedman 检验的 p 值较粗略，Wilcoxon 检验也无法达到 0.05 的显著性水平（需要 %2 个）。</translation>
</message>
<message>
<location filename="../src/engine/statistics/findings.cpp" />
<source>Further notes on the runs, which are not shown here: %1.</source>
<translation>此处未显示的其他运行说明条数：%1。</translation>
</message>
<message>
<location filename="../src/engine/statistics/findings.cpp" />
<source>%1. %2</source>
<translation>%1. %2</translation>
</message>
<message>
<location filename="../src/engine/statistics/result_columns.cpp" />
<source>It is not clear which column holds the values.</source>
<translation>不清楚哪一列是数值。</translation>
</message>
<message>
<location filename="../src/engine/statistics/result_columns.cpp" />
<source>Choose it with --measure. The columns are: %1.</source>
<translation>请用 --measure 选择。各列为：%1。</translation>
</message>
<message>
<location filename="../src/engine/statistics/result_columns.cpp" />
<source>Each of these columns is taken as an algorithm: %1.</source>
<translation>以下每一列都被视为一种算法：%1。</translation>
</message>
<message>
<location filename="../src/engine/statistics/result_columns.cpp" />
<source>The column %1 is compared, and larger is taken to be better.</source>
<translation>比较的是 %1 列，并视为越大越好。</translation>
</message>
<message>
<location filename="../src/engine/statistics/result_columns.cpp" />
<source>The column %1 is compared, and smaller is taken to be better.</source>
<translation>比较的是 %1 列，并视为越小越好。</translation>
</message>
<message>
<location filename="../src/engine/statistics/result_columns.cpp" />
<source>The column %1 is used as part of the name of the scenario.</source>
<translation>%1 列被用来区分场景。</translation>
</message>
<message>
<location filename="../src/engine/statistics/result_columns.cpp" />
<source>The column %1 is used as part of the name of the algorithm.</source>
<translation>%1 列被用来区分算法。</translation>
</message>
<message>
<location filename="../src/engine/statistics/result_columns.cpp" />
<source>The column %1 is used as the number of the run.</source>
<translation>%1 列被视为运行的序号。</translation>
</message>
<message>
<location filename="../src/engine/statistics/result_columns.cpp" />
<source>The column %1 differs between rows, and its meaning is not clear.</source>
<translation>%1 列区分了各行，但其含义不清楚。</translation>
</message>
<message>
<location filename="../src/engine/statistics/result_columns.cpp" />
<source>Say what it holds with --column, as one of: scenario=%1, algorithm=%1, seed=%1, ignore=%1.</source>
<translation>请用 --column 说明其内容，可选：scenario=%1、algorithm=%1、seed=%1、ignore=%1。</translation>
</message>
<message>
<location filename="../src/engine/statistics/result_columns.cpp" />
<source>These columns are not used, so rows that differ in them are taken together: %1.</source>
<translation>以下各列未被使用，因此仅在这些列上不同的行被合并处理：%1。</translation>
</message>
<message>
<location filename="../src/engine/statistics/result_columns.cpp" />
<source>Not used</source>
<translation>不使用</translation>
</message>
<message>
<location filename="../src/engine/statistics/result_columns.cpp" />
<source>Meets the deadline and the budget</source>
<translation>满足截止时间和预算</translation>
</message>
<message>
<location filename="../src/engine/statistics/result_columns.cpp" />
<source>Fraction by which it misses them</source>
<translation>超出它们的比例</translation>
</message>
<message>
<location filename="../src/engine/statistics/result_columns.cpp" />
<source>Is deterministic</source>
<translation>是确定性的</translation>
</message>
<message>
<location filename="../src/engine/statistics/result_columns.cpp" />
<source>Notes for the reader</source>
<translation>给读者的说明</translation>
</message>
<message>
<location filename="../src/engine/statistics/result_columns.cpp" />
<source>Is paired by its seed</source>
<translation>按种子配对</translation>
</message>
<message>
<location filename="../src/engine/statistics/result_columns.cpp" />
<source>the row has more cells than the header. A decimal comma needs quotes around the number, or semicolons between the cells.</source>
<translation>该行的单元格多于表头。若以逗号作小数点，须给数字加上引号，或用分号分隔单元格。</translation>
</message>
<message>
<location filename="../src/engine/statistics/result_columns.cpp" />
<source>it is neither a database of runs nor a table with the header "scenario,algorithm,seed,value".</source>
<translation>它既不是运行记录数据库，也不是表头为“scenario,algorithm,seed,value”的表格。</translation>
</message>
<message>
<location filename="../src/engine/statistics/result_columns.cpp" />
<source>the columns are past the limit of %1.</source>
<translation>列数超过了 %1 的上限。</translation>
</message>
<message>
<location filename="../src/engine/statistics/result_columns.cpp" />
<source>no column is named %1. The columns are: %2.</source>
<translation>没有名为 %1 的列。各列为：%2。</translation>
</message>
<message>
<location filename="../src/engine/statistics/result_columns.cpp" />
<source>The table needs one column of algorithms and one of values, or else a column of values for each algorithm.</source>
<translation>表格需要一列算法和一列数值，或者每种算法各有一列数值。</translation>
</message>
<message>
<location filename="../src/engine/statistics/result_columns.cpp" />
<source>Name them with --column, as in algorithm=HEADER. The columns are: %1.</source>
<translation>请用 --column 指定，例如 algorithm=表头。各列为：%1。</translation>
</message>
<message>
<location filename="../src/engine/statistics/result_columns.cpp" />
<source>two columns are named %1.</source>
<translation>有两列都名为 %1。</translation>
</message>
<message>
<location filename="../src/engine/statistics/samples.cpp" />
<source>A comparison is limited to %1 scenarios.</source>
<translation>一次比较最多包含 %1 个场景。</translation>
</message>
<message>
<location filename="../src/engine/statistics/samples.cpp" />
<source>A comparison is limited to %1 algorithms.</source>
<translation>一次比较最多包含 %1 种算法。</translation>
</message>
<message>
<location filename="../src/engine/statistics/samples.cpp" />
<source>%</source>
<translation>%</translation>
</message>
<message>
<location filename="../src/engine/statistics/samples.cpp" />
<source>%1 others</source>
<translation>另外 %1 种算法</translation>
</message>
<message>
<location filename="../src/engine/statistics/samples.cpp" />
<source>%1 and %2</source>
<translation>%1 和 %2</translation>
</message>
<message>
<location filename="../src/engine/statistics/samples_csv.cpp" />
<source>Line %1 sums up the others, and is left out.</source>
<translation>第 %1 行是其他各行的汇总，未计入。</translation>
</message>
<message>
<location filename="../src/engine/statistics/samples_csv.cpp" />
<source>it has a header, but no runs with a value.</source>
<translation>它有表头，但没有带值的运行记录。</translation>
</message>
<message>
<location filename="../src/engine/statistics/samples_csv.cpp" />
<source>Names that differ only in letter case are taken as one, such as %1.</source>
<translation>仅大小写不同的名称视为同一名称，例如 %1。</translation>
</message>
<message>
<location filename="../src/engine/statistics/samples_csv.cpp" />
<source>column %1: %2.</source>
<translation>列 %1：%2。</translation>
</message>
<message>
<location filename="../src/engine/statistics/samples_csv.cpp" />
<source>column %1 is empty.</source>
<translation>列 %1 为空。</translation>
</message>
<message>
<location filename="../src/engine/statistics/samples_csv.cpp" />
<source>the run is said to be paired, but it has no seed.</source>
<translation>该运行标为配对，却没有种子。</translation>
</message>
<message>
<location filename="../src/engine/statistics/samples_csv.cpp" />
<source>line %1 has the same scenario, algorithm and seed. A run that counts twice would falsify the tests.</source>
<translation>第 %1 行的场景、算法和种子与此相同。同一次运行计算两次会使检验失真。</translation>
</message>
<message>
<location filename="../src/engine/statistics/service_outcome.cpp" />
<source>energy %1 kWh, time overloaded %2%, migrations %3</source>
<translation>能耗 %1 kWh，过载时间占比 %2%，迁移 %3 次</translation>
</message>
<message>
<location filename="../src/engine/statistics/service_outcome.cpp" />
<source>%1 has these figures: %2.</source>
<translation>%1 的数据为：%2。</translation>
</message>
<message>
<location filename="../src/engine/statistics/service_outcome.cpp" />
<source>In at least one of the three, it is behind %1.</source>
<translation>三项中至少有一项不如 %1。</translation>
</message>
<message>
<location filename="../src/engine/statistics/service_outcome.cpp" />
<source>In all three, it is at least as good as %1.</source>
<translation>三项都不差于 %1。</translation>
</message>
<message>
<location filename="../src/engine/statistics/shown_unit.cpp" />
<source>kWh</source>
<translation>kWh</translation>
</message>
<message>
<location filename="../src/engine/statistics/shown_unit.cpp" />
<source>kg</source>
<translation>kg</translation>
</message>
<message>
<location filename="../src/engine/statistics/statistics.cpp" />
<source>Mann-Whitney</source>
<translation>Mann-Whitney</translation>
</message>
<message>
<location filename="../src/engine/statistics/statistics.cpp" />
<source>Sign test</source>
<translation>符号检验</translation>
</message>
<message>
<location filename="../src/engine/statistics/statistics.cpp" />
<source>Wilcoxon, paired</source>
<translation>Wilcoxon，配对</translation>
</message>
<message>
<location filename="../src/engine/statistics/statistics.cpp" />
<source>%1 algorithms on %2 scenarios make %3 pairs to test, past the limit of %4.</source>
<translation>%1 种算法在 %2 个场景上共有 %3 对需要检验，超过了上限 %4。</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>* Worse than the best: significantly (Mann-Whitney test, or the sign test against a deterministic method; Holm's correction; p &lt; 0.05), or for certain where both are deterministic.</source>
<translation>* 差于最佳者：差异显著（Mann-Whitney 检验，与确定性方法比较时用符号检验；经 Holm 校正；p &lt; 0.05），或两者均为确定性方法而必然如此。</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>* Significantly worse than the best (Wilcoxon signed-rank test, paired by seed; Holm's correction; p &lt; 0.05).</source>
<translation>* 显著差于最佳者（Wilcoxon 符号秩检验，按种子配对；经 Holm 校正；p &lt; 0.05）。</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>* Worse than the best: significantly (Holm's correction; p &lt; 0.05), or for certain where both are deterministic. Runs with the same random values get the Wilcoxon signed-rank test, paired by seed. Others get the Mann-Whitney test, or the sign test against a deterministic method.</source>
<translation>* 差于最佳者：差异显著（经 Holm 校正；p &lt; 0.05），或两者均为确定性方法而必然如此。抽样相同的运行用 Wilcoxon 符号秩检验，按种子配对。其余用 Mann-Whitney 检验，与确定性方法比较时用符号检验。</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>The success rate is the percentage of runs that meet the deadline and the budget. The other numbers are for those runs only. Bold marks the best by success rate, and then by mean.</source>
<translation>成功率是满足截止时间和预算的运行所占的比例。其他数字只统计这些运行。粗体：先按成功率、再按均值排出的最佳者。</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>The best mean is in bold.</source>
<translation>最佳均值以粗体显示。</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>%1: mean ± standard deviation (success rate)</source>
<translation>%1：均值 ± 标准差（成功率）</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>%1: mean ± standard deviation</source>
<translation>%1：均值 ± 标准差</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>(%1%)</source>
<translation>(%1%)</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>Success rate (%): the runs that meet the deadline and the budget</source>
<translation>成功率（%）：满足截止时间和预算的运行</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>These runs have no deadline and no budget.</source>
<translation>这些运行没有截止时间，也没有预算。</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>Energy, overload and migrations</source>
<translation>能耗、过载与迁移</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>Energy (kWh)</source>
<translation>能耗（kWh）</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>SLA violation (%)</source>
<translation>SLA 违约（%）</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>Time overloaded (%)</source>
<translation>过载时间占比（%）</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>Each figure is the mean of the runs. A policy can save energy by overloading its hosts or by many migrations, so read the columns together.</source>
<translation>每个数值都是各次运行的均值。策略可能靠使主机过载或大量迁移来节能，因此请结合各列来看。</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>%1: summary of the runs</source>
<translation>%1：运行结果汇总</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>Runs</source>
<translation>运行次数</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>Median</source>
<translation>中位数</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>Minimum</source>
<translation>最小值</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>Maximum</source>
<translation>最大值</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>Success (%)</source>
<translation>成功率（%）</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>%1: tests within each scenario</source>
<translation>%1：各场景内的检验</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>First</source>
<comment>of two algorithms</comment>
<translation>第一个</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>Second</source>
<comment>of two algorithms</comment>
<translation>第二个</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>p (Holm)</source>
<translation>p（Holm）</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>Mann-Whitney tests, or sign tests against a deterministic method. A12 is the probability that the first beats the second; a tie counts as half. * They differ: p (Holm) is under 0.05, or both are deterministic and need no test. The winner is in bold.</source>
<translation>Mann-Whitney 检验，与确定性方法比较时用符号检验。A12 是第一个胜过第二个的概率，平局计一半。* 两者不同：p（Holm）小于 0.05，或两者均为确定性方法而无需检验。胜者以粗体显示。</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>Losses</source>
<translation>负</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>Test</source>
<translation>检验</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>Wins</source>
<translation>胜</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>With uncertainty, all algorithms get the same random values for the same seed, and the Wilcoxon signed-rank test pairs their runs by seed. Wins are the seeds for which the first is better. A12 is the probability that any run of the first beats any run of the second; a tie counts as half. * They differ: p (Holm) is under 0.05, or both are deterministic and need no test. The winner is in bold.</source>
<translation>有不确定性时，同一种子下所有算法遇到相同的抽样，Wilcoxon 符号秩检验据此配对。“胜”指第一个更优的种子数。A12 是第一个的任一运行胜过第二个的任一运行的概率，平局计一半。* 两者不同：p（Holm）小于 0.05，或两者均为确定性方法而无需检验。胜者以粗体显示。</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>%1: mean ranks over the scenarios</source>
<translation>%1：各场景上的平均秩</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>Mean rank</source>
<translation>平均秩</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>Friedman's statistic over %1 scenarios: %2, p: %3. * Behind the first by more than Nemenyi's critical difference of %4.</source>
<translation>%1 个场景上的 Friedman 统计量：%2，p：%3。* 表示落后于第一名的幅度超过 Nemenyi 临界差值 %4。</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>%1: Wilcoxon signed-rank tests across the scenarios</source>
<translation>%1：跨场景的 Wilcoxon 符号秩检验</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>Ties</source>
<translation>平</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>Wins are the scenarios in which the first has the better success rate or, if that is equal, the better mean. * p (Holm) is under 0.05.</source>
<translation>胜是指第一个的成功率更高、或成功率相同而均值更好的场景。* p（Holm）小于 0.05。</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>Wins are the scenarios in which the first has the better mean. * p (Holm) is under 0.05.</source>
<translation>“胜”指第一个算法均值更优的场景数。* 表示 p（Holm）小于 0.05。</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>Knowing the future (stated run times and later arrivals, but not the random values): %1.</source>
<translation>预知未来（标称运行时间和后续到达，不含抽样结果）：%1。</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>Knowing the future (true run times and later arrivals): %1.</source>
<translation>预知未来（真实运行时间和之后的到达）：%1。</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>Not knowing the future: %1.</source>
<translation>不预知未来：%1。</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>Means</source>
<translation>均值</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>Summary</source>
<translation>汇总</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>Pairs</source>
<translation>两两比较</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>Mean ranks</source>
<translation>平均秩</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>Wilcoxon</source>
<translation>Wilcoxon</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>Energy and overload</source>
<translation>能耗与过载</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>Success rates</source>
<translation>成功率</translation>
</message>
<message>
<location filename="../src/model/base/field.cpp" />
<source>must be above 0, not %1</source>
<translation>必须大于 0，而不是 %1</translation>
</message>
<message>
<location filename="../src/model/base/field.cpp" />
<source>must be at least %1, not %2</source>
<translation>必须不小于 %1，而不是 %2</translation>
</message>
<message>
<location filename="../src/model/base/field.cpp" />
<source>%1 is past the limit of %2</source>
<translation>%1 超过了上限 %2</translation>
</message>
<message>
<location filename="../src/model/base/field.cpp" />
<source>must be a whole number, not %1</source>
<translation>必须是整数，而不是 %1</translation>
</message>
<message>
<location filename="../src/model/base/field.cpp" />
<source>%1 is not one of: %2</source>
<translation>%1 不是以下之一：%2</translation>
</message>
<message>
<location filename="../src/model/base/field.cpp" />
<source>%1 is not a number</source>
<translation>%1 不是数字</translation>
</message>
<message>
<location filename="../src/model/base/field.cpp" />
<source>%1 is neither true nor false</source>
<translation>%1 既不是 true，也不是 false</translation>
</message>
<message>
<location filename="../src/model/base/field.cpp" />
<source>%1 is not of the form VM=NUMBER</source>
<translation>%1 不符合 VM=NUMBER 的形式</translation>
</message>
<message>
<location filename="../src/model/base/field.cpp" />
<source>value number %1: %2</source>
<translation>第 %1 个值：%2</translation>
</message>
<message>
<location filename="../src/model/base/field.cpp" />
<source>Unknown parameter %1: this method has none.</source>
<translation>未知的参数 %1：此方法没有参数。</translation>
</message>
<message>
<location filename="../src/model/base/field.cpp" />
<source>Unknown parameter %1. The parameters are: %2.</source>
<translation>未知的参数 %1。可用的参数：%2。</translation>
</message>
<message>
<location filename="../src/model/base/field.cpp" />
<source>its step: %1</source>
<translation>其步长：%1</translation>
</message>
<message>
<location filename="../src/model/base/field.cpp" />
<source>the entry for %1: %2</source>
<translation>%1 对应的项：%2</translation>
</message>
<message>
<location filename="../src/model/base/field.cpp" />
<source>%1 is the wrong kind of value</source>
<translation>%1 的值类型有误</translation>
</message>
<message>
<location filename="../src/model/base/field.cpp" />
<source>%1 is not of the form NAME=VALUE.</source>
<translation>%1 不符合 NAME=VALUE 的形式。</translation>
</message>
<message>
<location filename="../src/model/base/memory.cpp" />
<source>about %1 MB of memory are needed, and %2 MB are free</source>
<translation>约需 %1 MB 内存，而可用内存为 %2 MB</translation>
</message>
<message>
<location filename="../src/model/editing/edits.cpp" />
<source>%1 needs an id.</source>
<translation>%1 需要一个 ID。</translation>
</message>
<message>
<location filename="../src/model/editing/edits.cpp" />
<source>The id %1 is already in use.</source>
<translation>ID %1 已被占用。</translation>
</message>
<message>
<location filename="../src/model/editing/edits.cpp" />
<source>A task cannot wait for itself</source>
<translation>任务不能等待自身</translation>
</message>
<message>
<location filename="../src/model/editing/edits.cpp" />
<source>These tasks already have an edge between them</source>
<translation>两者之间已有一条边</translation>
</message>
<message>
<location filename="../src/model/editing/edits.cpp" />
<source>This edge would create a cycle</source>
<translation>这条边会形成环</translation>
</message>
<message>
<location filename="../src/model/editing/edits.cpp" />
<source>A link joins two datacenters, or two VMs or VM types</source>
<translation>链路连接两个数据中心，或两个虚拟机或虚拟机类型</translation>
</message>
<message>
<location filename="../src/model/editing/edits.cpp" />
<source>These two already have a link between them</source>
<translation>两者之间已有一条链路</translation>
</message>
<message>
<location filename="../src/model/formats/archive.cpp" />
<source>the archive has a password. Unpack it, and open the file.</source>
<translation>压缩包设有密码。请先解压，再打开文件。</translation>
</message>
<message>
<location filename="../src/model/formats/archive.cpp" />
<source>the archive is damaged, cut short or packed in an unknown way: %1.</source>
<translation>压缩包已损坏、不完整或压缩方式未知：%1。</translation>
</message>
<message>
<location filename="../src/model/formats/archive.cpp" />
<source>the archive's files are past the limit of %1.</source>
<translation>压缩包中的文件数超过了上限 %1。</translation>
</message>
<message>
<location filename="../src/model/formats/archive.cpp" />
<source>the archive holds no file.</source>
<translation>压缩包中没有文件。</translation>
</message>
<message>
<location filename="../src/model/formats/archive.cpp" />
<source>the archive holds %1 files. Choose one (--member): %2.</source>
<translation>压缩包中有 %1 个文件。请选择一个 (--member)：%2。</translation>
</message>
<message>
<location filename="../src/model/formats/archive.cpp" />
<source>the archive has no file %1. Choose one (--member): %2.</source>
<translation>压缩包中没有文件 %1。请选择一个 (--member)：%2。</translation>
</message>
<message>
<location filename="../src/model/formats/archive.cpp" />
<source>it is neither a folder nor a zip or tar archive.</source>
<translation>它既不是文件夹，也不是 zip 或 tar 归档。</translation>
</message>
<message>
<location filename="../src/model/formats/archive.cpp" />
<source>the archives inside each other are past the limit of %1.</source>
<translation>压缩包的嵌套层数超过了上限 %1。</translation>
</message>
<message>
<location filename="../src/model/formats/batsim.cpp" />
<source>the jobs are past the limit of %1.</source>
<translation>作业数超过了上限 %1。</translation>
</message>
<message>
<location filename="../src/model/formats/batsim.cpp" />
<source>%1 is not a possible number of cores.</source>
<translation>%1 不是有效的核数。</translation>
</message>
<message>
<location filename="../src/model/formats/batsim.cpp" />
<source>there is no profile %1.</source>
<translation>不存在配置 %1。</translation>
</message>
<message>
<location filename="../src/model/formats/batsim.cpp" />
<source>the nesting is past the limit of %1 levels.</source>
<translation>嵌套超过了 %1 层的上限。</translation>
</message>
<message>
<location filename="../src/model/formats/batsim.cpp" />
<source>it holds no job with a run time and cores.</source>
<translation>其中没有同时具有运行时间和核数的作业。</translation>
</message>
<message>
<location filename="../src/model/formats/batsim.cpp" />
<source>only delay profiles give a run time, and this Batsim workload has: %1. Run it in Batsim, and open the table of jobs that Batsim writes.</source>
<translation>只有 delay 配置能给出运行时间，而此 Batsim 负载含有：%1。请先在 Batsim 中运行它，再打开 Batsim 写出的作业表。</translation>
</message>
<message>
<location filename="../src/model/formats/batsim.cpp" />
<source>Jobs skipped because their profile is no delay (%1): %2.</source>
<translation>因配置不是 delay（%1）而跳过的作业数：%2。</translation>
</message>
<message>
<location filename="../src/model/formats/batsim.cpp" />
<source>Jobs that run to their end, though Batsim would stop them at their walltime: %1.</source>
<translation>会运行到结束、但 Batsim 会在 walltime 到达时终止的作业数：%1。</translation>
</message>
<message>
<location filename="../src/model/formats/batsim.cpp" />
<source>Batsim workload</source>
<translation>Batsim 负载</translation>
</message>
<message>
<location filename="../src/model/formats/byte_source.cpp" />
<source>it is past the limit of 2 GiB after decompression.</source>
<translation>解压后超过了 2 GiB 的上限。</translation>
</message>
<message>
<location filename="../src/model/formats/cells.cpp" />
<source>the cells of the row are past the limit of %1.</source>
<translation>该行的单元格数超过了上限 %1。</translation>
</message>
<message>
<location filename="../src/model/formats/cells.cpp" />
<source>a quotation mark opens a cell, and none closes it.</source>
<translation>单元格以引号开头，却没有对应的结束引号。</translation>
</message>
<message>
<location filename="../src/model/formats/cells.cpp" />
<source>the text is not UTF-8. Save the table as CSV in UTF-8</source>
<translation>文本不是 UTF-8 编码。请将表格保存为 UTF-8 编码的 CSV</translation>
</message>
<message>
<location filename="../src/model/formats/cells.cpp" />
<source>%1 may be %2 or %3. Write it without a thousands separator, or with a fourth decimal</source>
<translation>%1 既可能是 %2，也可能是 %3。请去掉千位分隔符，或写出第四位小数</translation>
</message>
<message>
<location filename="../src/model/formats/class_list.cpp" />
<source>a class list needs a header row with the columns id and name.</source>
<translation>班级名单需要含 id 和 name 两列的标题行。</translation>
</message>
<message>
<location filename="../src/model/formats/class_list.cpp" />
<source>%1 is too long for an id or a name</source>
<translation>%1 太长，不能作为学号或姓名</translation>
</message>
<message>
<location filename="../src/model/formats/class_list.cpp" />
<source>the row has more cells than the header. Put a name with a comma in quotes</source>
<translation>该行的单元格比标题行多。含逗号的姓名请加引号</translation>
</message>
<message>
<location filename="../src/model/formats/class_list.cpp" />
<source>%1 has no name. Remove the row if it is not a student.</source>
<translation>%1 没有姓名。如果不是学生，请删除该行。</translation>
</message>
<message>
<location filename="../src/model/formats/class_list.cpp" />
<source>the row has no id, so it is left out.</source>
<translation>该行没有学号，已略过。</translation>
</message>
<message>
<location filename="../src/model/formats/class_list.cpp" />
<source>the id %1 is also on line %2.</source>
<translation>学号 %1 也出现在第 %2 行。</translation>
</message>
<message>
<location filename="../src/model/formats/class_list.cpp" />
<source>the class is past the limit of %1 students.</source>
<translation>班级超过了 %1 名学生的上限。</translation>
</message>
<message>
<location filename="../src/model/formats/class_list.cpp" />
<source>the class list has no students.</source>
<translation>班级名单中没有学生。</translation>
</message>
<message>
<location filename="../src/model/formats/class_list.cpp" />
<source>it is past the limit of 16 MiB for a class list.</source>
<translation>超过了班级名单 16 MiB 的大小上限。</translation>
</message>
<message>
<location filename="../src/model/formats/class_list.cpp" />
<source>it is a workbook or an archive. Save the class list as CSV.</source>
<translation>它是工作簿或归档文件。请把班级名单另存为 CSV。</translation>
</message>
<message>
<location filename="../src/model/formats/dates.cpp" />
<source>%1 may start with the day or with the month. Give the column the unit dmy or mdy</source>
<translation>%1 可能以日开头，也可能以月开头。请将该列的单位设为 dmy 或 mdy</translation>
</message>
<message>
<location filename="../src/model/formats/dates.cpp" />
<source>there is no such day as %1</source>
<translation>不存在 %1 这一天</translation>
</message>
<message>
<location filename="../src/model/formats/dax.cpp" />
<source>a DAX file declares no XML entities, and they are not expanded.</source>
<translation>DAX 文件不应声明 XML 实体，实体也不会被展开。</translation>
</message>
<message>
<location filename="../src/model/formats/dax.cpp" />
<source>a DAX file declares no XML attributes, and their defaults are not used.</source>
<translation>DAX 文件不应声明 XML 属性，其默认值不会被采用。</translation>
</message>
<message>
<location filename="../src/model/formats/dax.cpp" />
<source>this is not valid XML: %1</source>
<translation>这不是有效的 XML：%1</translation>
</message>
<message>
<location filename="../src/model/formats/dax.cpp" />
<source>&lt;%1&gt; needs the attribute %2.</source>
<translation>&lt;%1&gt; 需要属性 %2。</translation>
</message>
<message>
<location filename="../src/model/formats/dax.cpp" />
<source>%1 is %2, which is not a number with a decimal point.</source>
<translation>%1 为 %2，这不是以小数点表示的数字。</translation>
</message>
<message>
<location filename="../src/model/formats/dax.cpp" />
<source>it is XML that starts with %1. The only XML that is read is a DAX workflow, which starts with &lt;adag&gt;.</source>
<translation>这是以 %1 开头的 XML。唯一可读取的 XML 是以 &lt;adag&gt; 开头的 DAX 工作流。</translation>
</message>
<message>
<location filename="../src/model/formats/dax.cpp" />
<source>Pegasus DAX workflow</source>
<translation>Pegasus DAX 工作流</translation>
</message>
<message>
<location filename="../src/model/formats/dot.cpp" />
<source>the workflow has no tasks.</source>
<translation>工作流中没有任务。</translation>
</message>
<message>
<location filename="../src/model/formats/dot.cpp" />
<source>Negative sizes, which became 0: %1.</source>
<translation>已改为 0 的负数大小个数：%1。</translation>
</message>
<message>
<location filename="../src/model/formats/dot.cpp" />
<source>the size or weight of %1 is %2, which is not a number with a decimal point.</source>
<translation>%1 的大小或权重是 %2，不是使用小数点的数字。</translation>
</message>
<message>
<location filename="../src/model/formats/dot.cpp" />
<source>the tasks are past the limit of %1.</source>
<translation>任务数超过了上限 %1。</translation>
</message>
<message>
<location filename="../src/model/formats/dot.cpp" />
<source>Nodes without a size, which became tasks of length 0: %1.</source>
<translation>没有大小、已作为长度为 0 的任务的节点数：%1。</translation>
</message>
<message>
<location filename="../src/model/formats/dot.cpp" />
<source>Tasks without a run time, which were given 1 s: %1.</source>
<translation>没有运行时间而按 1 s 计的任务数：%1。</translation>
</message>
<message>
<location filename="../src/model/formats/dot.cpp" />
<source>DOT graph</source>
<translation>DOT 图</translation>
</message>
<message>
<location filename="../src/model/formats/dot_graph.cpp" />
<source>a quotation mark opens a name, and none closes it.</source>
<translation>名称以引号开始，但没有结束的引号。</translation>
</message>
<message>
<location filename="../src/model/formats/dot_graph.cpp" />
<source>the edges are past the limit of %1.</source>
<translation>边数超过了上限 %1。</translation>
</message>
<message>
<location filename="../src/model/formats/dot_graph.cpp" />
<source>the edges of this DOT graph have no direction. A workflow is a digraph, with -&gt;.</source>
<translation>此 DOT 图的边没有方向。工作流应为 digraph，并使用 -&gt;。</translation>
</message>
<message>
<location filename="../src/model/formats/dot_graph.cpp" />
<source>this is not valid DOT: %1.</source>
<translation>这不是有效的 DOT：%1。</translation>
</message>
<message>
<location filename="../src/model/formats/etc.cpp" />
<source>the numbers have no header. For a matrix of run times, give the number of machines (--machines) or a first line "tasks machines". For a task table, say what its columns hold (--column runtime=2). For an SWF trace, choose that format (--format swf).</source>
<translation>这些数字没有表头。若是运行时间矩阵，请给出机器数 (--machines) 或首行“任务数 机器数”。若是任务表，请指定各列的内容 (--column runtime=2)。若是 SWF 作业日志，请选择该格式 (--format swf)。</translation>
</message>
<message>
<location filename="../src/model/formats/etc.cpp" />
<source>each row has %1 run times, but %2 machines were given.</source>
<translation>每行有 %1 个运行时间，但指定的机器数为 %2。</translation>
</message>
<message>
<location filename="../src/model/formats/etc.cpp" />
<source>%1 machines are past the limit of %2.</source>
<translation>%1 台机器超过了上限 %2。</translation>
</message>
<message>
<location filename="../src/model/formats/etc.cpp" />
<source>it states %1 machines, but %2 were given.</source>
<translation>文件注明有 %1 台机器，但指定的是 %2 台。</translation>
</message>
<message>
<location filename="../src/model/formats/etc.cpp" />
<source>it holds no row of run times.</source>
<translation>其中没有任何一行运行时间。</translation>
</message>
<message numerus="yes">
<location filename="../src/model/formats/etc.cpp" />
<source>the row has %n {run time|run times}, and there are %1 machines.</source>
<translation>
<numerusform>该行有 %n 个运行时间，而机器有 %1 台。</numerusform>
</translation>
</message>
<message>
<location filename="../src/model/formats/etc.cpp" />
<source>run time</source>
<translation>运行时间</translation>
</message>
<message>
<location filename="../src/model/formats/etc.cpp" />
<source>the last task has %1 of its %2 run times.</source>
<translation>最后一个任务应有 %2 个运行时间，实际只有 %1 个。</translation>
</message>
<message numerus="yes">
<location filename="../src/model/formats/etc.cpp" />
<source>The first line states %n {task|tasks}, and the file holds %1.</source>
<translation>
<numerusform>第一行声明有 %n 个任务，而文件中有 %1 个。</numerusform>
</translation>
</message>
<message>
<location filename="../src/model/formats/etc.cpp" />
<source>ETC matrix</source>
<translation>ETC 矩阵</translation>
</message>
<message>
<location filename="../src/model/formats/exports.cpp" />
<source>Edges left out, since they lead to one member of a group or to no task: %1.</source>
<translation>因只指向组中的一个成员或不指向任何任务而略去的边：%1。</translation>
</message>
<message>
<location filename="../src/model/formats/exports.cpp" />
<source>Tasks whose reads, runtimes or costs name an id with a comma, a semicolon or outer spaces, which a cell cannot hold: %1.</source>
<translation>reads、runtimes 或 costs 中的 ID 含有逗号、分号或首尾空格而无法存入单元格的任务数：%1。</translation>
</message>
<message>
<location filename="../src/model/formats/exports.cpp" />
<source>Edges left out, since an SWF job has one preceding job: %1.</source>
<translation>因 SWF 作业只能有一个前驱作业而省略的边数：%1。</translation>
</message>
<message>
<location filename="../src/model/formats/exports.cpp" />
<source>Tasks with fields that SWF cannot hold, such as data or deadlines: %1.</source>
<translation>含有 SWF 无法保存的字段（如数据或截止时间）的任务数：%1。</translation>
</message>
<message>
<location filename="../src/model/formats/exports.cpp" />
<source>Cloudloom scenario</source>
<translation>Cloudloom 场景</translation>
</message>
<message>
<location filename="../src/model/formats/exports.cpp" />
<source>Tasks as CSV</source>
<translation>任务（CSV 格式）</translation>
</message>
<message>
<location filename="../src/model/formats/exports.cpp" />
<source>Tasks as SWF</source>
<translation>任务（SWF 格式）</translation>
</message>
<message>
<location filename="../src/model/formats/exports.cpp" />
<source>Graph as DOT</source>
<translation>任务图（DOT 格式）</translation>
</message>
<message>
<location filename="../src/model/formats/field_json.cpp" />
<source>must be %1, not %2</source>
<translation>必须是 %1，而不是 %2</translation>
</message>
<message>
<location filename="../src/model/formats/field_json.cpp" />
<source>the text %1</source>
<translation>文本 %1</translation>
</message>
<message>
<location filename="../src/model/formats/field_json.cpp" />
<source>a number</source>
<translation>数字</translation>
</message>
<message>
<location filename="../src/model/formats/field_json.cpp" />
<source>a list of numbers</source>
<translation>数字列表</translation>
</message>
<message>
<location filename="../src/model/formats/field_json.cpp" />
<source>a number, or an object with "step" and "values"</source>
<translation>一个数字，或含 "step" 和 "values" 的对象</translation>
</message>
<message>
<location filename="../src/model/formats/field_json.cpp" />
<source>text in quotes</source>
<translation>带引号的文本</translation>
</message>
<message>
<location filename="../src/model/formats/field_json.cpp" />
<source>true or false</source>
<translation>布尔值 true 或 false</translation>
</message>
<message>
<location filename="../src/model/formats/field_json.cpp" />
<source>a list of ids</source>
<translation>由 ID 组成的列表</translation>
</message>
<message>
<location filename="../src/model/formats/field_json.cpp" />
<source>an object with a number for each VM</source>
<translation>为每台虚拟机给出一个数的对象</translation>
</message>
<message>
<location filename="../src/model/formats/file_flow.cpp" />
<source>Edges added because a task reads a file that none of its parents writes: %1.</source>
<translation>因任务读取的文件并非其父任务所写而添加的边数：%1。</translation>
</message>
<message>
<location filename="../src/model/formats/file_flow.cpp" />
<source>Reads of a file that several tasks write, none of them an ancestor of the reader: %1. They make no edge, and count as input. The first is %2, read by %3.</source>
<translation>所读文件由多个任务写入、且它们都不是读取者祖先的读取次数：%1。这些读取不产生边，按输入计算。第一个是 %2，由 %3 读取。</translation>
</message>
<message>
<location filename="../src/model/formats/file_flow.cpp" />
<source>too many files have several writers, so the search for their sources is past the limit of %1 steps. Make each reader a child of its writer.</source>
<translation>由多个任务写入的文件太多，查找其来源超过了 %1 步的上限。请将每个读取者设为写入者的子任务。</translation>
</message>
<message>
<location filename="../src/model/formats/file_flow.cpp" />
<source>the task %1 reads the file %2, but must run before %3, which writes it. That is a cycle.</source>
<translation>任务 %1 读取文件 %2，却必须先于写入该文件的 %3 运行。这构成了环。</translation>
</message>
<message>
<location filename="../src/model/formats/google_events.cpp" />
<source>no task in it has both a schedule event and a finish event.</source>
<translation>其中没有任务同时具有调度事件和完成事件。</translation>
</message>
<message>
<location filename="../src/model/formats/google_events.cpp" />
<source>Tasks skipped because they do not both start and finish in this file: %1.</source>
<translation>因未在此文件中既开始又完成而跳过的任务数：%1。</translation>
</message>
<message>
<location filename="../src/model/formats/google_events.cpp" />
<source>Runs left out because they were evicted, failed or were killed: %1.</source>
<translation>因被驱逐、失败或被终止而略去的运行次数：%1。</translation>
</message>
<message>
<location filename="../src/model/formats/google_events.cpp" />
<source>Tasks that started before the trace did, so that their true run time is longer: %1.</source>
<translation>在日志开始前就已启动、实际运行时间更长的任务数：%1。</translation>
</message>
<message>
<location filename="../src/model/formats/google_events.cpp" />
<source>Each task takes one core, since the trace gives only shares of its largest machine.</source>
<translation>每个任务占用一个核，因为日志只给出相对于最大机器的比例。</translation>
</message>
<message>
<location filename="../src/model/formats/google_events.cpp" />
<source>a task event has a time, a job, a task and an event type from 0 to 8 in its columns 1, 3, 4 and 6.</source>
<translation>任务事件的第 1、3、4、6 列应为时间、作业、任务和 0 到 8 的事件类型。</translation>
</message>
<message>
<location filename="../src/model/formats/google_events.cpp" />
<source>Google task events (2011)</source>
<translation>Google 任务事件（2011）</translation>
</message>
<message>
<location filename="../src/model/formats/import.cpp" />
<source>it fits several formats equally well: %1. Choose the format (%2).</source>
<translation>它同样符合多种格式：%1。请选择格式 (%2)。</translation>
</message>
<message>
<location filename="../src/model/formats/import.cpp" />
<source>For a matrix of run times, you can give the number of machines (--machines).</source>
<translation>若是运行时间矩阵，可以给出机器数 (--machines)。</translation>
</message>
<message>
<location filename="../src/model/formats/import.cpp" />
<source>For a task table, say what its columns hold (--column runtime=HEADER).</source>
<translation>若是任务表，请指定各列的内容 (--column runtime=HEADER)。</translation>
</message>
<message>
<location filename="../src/model/formats/import.cpp" />
<source>Unknown format %1. The formats are: %2.</source>
<translation>未知的格式 %1。可用的格式：%2。</translation>
</message>
<message>
<location filename="../src/model/formats/import.cpp" />
<source>it is empty.</source>
<translation>内容为空。</translation>
</message>
<message>
<location filename="../src/model/formats/import.cpp" />
<source>it is a table of results, not of tasks. To compare its methods, go to Experiments in the window and choose Open, or give it to cloudloom stats.</source>
<translation>这是结果表，不是任务表。要比较其中的方法，请在窗口中进入“实验”并选择“打开”，或将它交给 cloudloom stats。</translation>
</message>
<message>
<location filename="../src/model/formats/import.cpp" />
<source>its content is in none of the formats that can be read: %1.</source>
<translation>其内容不属于任何可读取的格式：%1。</translation>
</message>
<message>
<location filename="../src/model/formats/import.cpp" />
<source>it holds a file for each VM, and can be read only as %1.</source>
<translation>其中每台虚拟机各有一个文件，只能按 %1 读取。</translation>
</message>
<message>
<location filename="../src/model/formats/import.cpp" />
<source>The times were read as the run times of tasks. If the table holds loads over time, choose the format Load table (--format loads).</source>
<translation>这些时间已按任务的运行时间读取。如果表中是随时间变化的负载，请选择“负载表”格式（--format loads）。</translation>
</message>
<message numerus="yes">
<location filename="../src/model/formats/import.cpp" />
<source>Keeping only the first {task|%n tasks} cut the workflow: %1 of its %2 edges were lost.</source>
<translation>
<numerusform>只保留前 %n 个任务切断了工作流：%2 条边中丢失了 %1 条。</numerusform>
</translation>
</message>
<message>
<location filename="../src/model/formats/import_parameters.cpp" />
<source>Detect from the content</source>
<translation>根据内容判断</translation>
</message>
<message>
<location filename="../src/model/formats/import_parameters.cpp" />
<source>First tasks</source>
<translation>前若干任务</translation>
</message>
<message>
<location filename="../src/model/formats/import_parameters.cpp" />
<source>Keep only this many tasks from the start of the file.</source>
<translation>从文件开头起保留的任务数。</translation>
</message>
<message>
<location filename="../src/model/formats/import_parameters.cpp" />
<source>all</source>
<translation>全部</translation>
</message>
<message>
<location filename="../src/model/formats/import_parameters.cpp" />
<source>As in the file</source>
<translation>与文件一致</translation>
</message>
<message>
<location filename="../src/model/formats/import_parameters.cpp" />
<source>If all tasks arrive at time 0, a trace becomes a bag of tasks.</source>
<translation>全部在 0 时刻到达时，作业日志就成为任务包。</translation>
</message>
<message>
<location filename="../src/model/formats/import_parameters.cpp" />
<source>Width</source>
<comment>the number of cores that a task needs</comment>
<translation>任务核数</translation>
</message>
<message>
<location filename="../src/model/formats/import_parameters.cpp" />
<source>Fold onto one core</source>
<translation>折算为单核</translation>
</message>
<message>
<location filename="../src/model/formats/import_parameters.cpp" />
<source>Keep the cores</source>
<translation>保留核数</translation>
</message>
<message>
<location filename="../src/model/formats/import_parameters.cpp" />
<source>A folded task uses one core. Its length is multiplied by its original number of cores.</source>
<translation>折算后的任务只用一个核，长度为原长度乘以核数。</translation>
</message>
<message>
<location filename="../src/model/formats/import_parameters.cpp" />
<source>Reference speed</source>
<translation>参考速度</translation>
</message>
<message>
<location filename="../src/model/formats/import_parameters.cpp" />
<source>The speed at which the file's run times were measured.</source>
<translation>测得文件中运行时间时所用的速度。</translation>
</message>
<message>
<location filename="../src/model/formats/import_parameters.cpp" />
<source>The number of machines, for a matrix of run times that does not state it.</source>
<translation>运行时间矩阵未注明列数时所用的列数。</translation>
</message>
<message>
<location filename="../src/model/formats/import_parameters.cpp" />
<source>as in the file</source>
<translation>与文件一致</translation>
</message>
<message>
<location filename="../src/model/formats/import_parameters.cpp" />
<source>Dependencies</source>
<translation>依赖关系</translation>
</message>
<message>
<location filename="../src/model/formats/import_parameters.cpp" />
<source>Turn each job's preceding job into an edge.</source>
<translation>将每个作业与其前驱作业的关系转换为边。</translation>
</message>
<message>
<location filename="../src/model/formats/import_parameters.cpp" />
<source>Cores from the file</source>
<translation>文件中的核数</translation>
</message>
<message>
<location filename="../src/model/formats/import_parameters.cpp" />
<source>Give tasks the cores that the file states, not one each.</source>
<translation>按文件注明的核数分配给任务，而非每个任务一个核。</translation>
</message>
<message>
<location filename="../src/model/formats/import_parameters.cpp" />
<source>File sizes</source>
<translation>文件大小</translation>
</message>
<message>
<location filename="../src/model/formats/import_parameters.cpp" />
<source>In KB</source>
<translation>以 KB 计</translation>
</message>
<message>
<location filename="../src/model/formats/import_parameters.cpp" />
<source>In bytes</source>
<translation>以字节计</translation>
</message>
<message>
<location filename="../src/model/formats/import_parameters.cpp" />
<source>Unit of the loads</source>
<translation>负载的单位</translation>
</message>
<message>
<location filename="../src/model/formats/import_parameters.cpp" />
<source>Shares, from 0 to 1</source>
<translation>比例，0 到 1</translation>
</message>
<message>
<location filename="../src/model/formats/import_parameters.cpp" />
<source>Percentages, from 0 to 100</source>
<translation>百分比，0 到 100</translation>
</message>
<message>
<location filename="../src/model/formats/import_parameters.cpp" />
<source>Each step gets the mean of the file's loads over its time.</source>
<translation>每一步取文件中该时段负载的均值。</translation>
</message>
<message>
<location filename="../src/model/formats/import_parameters.cpp" />
<source>Choose the format if it is not detected correctly.</source>
<translation>根据内容判断有误时，请指定格式。</translation>
</message>
<message>
<location filename="../src/model/formats/import_parameters.cpp" />
<source>What the columns of a task table hold, such as: runtime=Duration:min, cores=3</source>
<translation>任务表各列的内容，例如：runtime=Duration:min, cores=3</translation>
</message>
<message>
<location filename="../src/model/formats/import_parameters.cpp" />
<source>File in the archive</source>
<translation>压缩包中的文件</translation>
</message>
<message>
<location filename="../src/model/formats/input_file.cpp" />
<source>it is a folder, not a file.</source>
<translation>这是文件夹，不是文件。</translation>
</message>
<message>
<location filename="../src/model/formats/input_file.cpp" />
<source>it cannot be opened: %1.</source>
<translation>无法打开：%1。</translation>
</message>
<message>
<location filename="../src/model/formats/input_file.cpp" />
<source>it cannot be read: %1.</source>
<translation>无法读取：%1。</translation>
</message>
<message>
<location filename="../src/model/formats/input_file.cpp" />
<source>the gzip data is damaged or cut short.</source>
<translation>gzip 数据已损坏或不完整。</translation>
</message>
<message>
<location filename="../src/model/formats/input_file.cpp" />
<source>%1, line %2: %3</source>
<translation>%1，第 %2 行：%3</translation>
</message>
<message>
<location filename="../src/model/formats/json_record.cpp" />
<source>the key %1 is missing.</source>
<translation>缺少键 %1。</translation>
</message>
<message>
<location filename="../src/model/formats/json_stream.cpp" />
<source>the key %1 is given twice.</source>
<translation>键 %1 出现了两次。</translation>
</message>
<message>
<location filename="../src/model/formats/json_stream.cpp" />
<source>JSON allows no comments or code fences. Remove this one.</source>
<translation>JSON 不允许注释或代码围栏标记。请将其删除。</translation>
</message>
<message>
<location filename="../src/model/formats/json_stream.cpp" />
<source>the text is not UTF-8. Save the file as UTF-8.</source>
<translation>文本不是 UTF-8 编码。请将文件保存为 UTF-8 编码。</translation>
</message>
<message>
<location filename="../src/model/formats/json_stream.cpp" />
<source>this is not valid JSON: %1.</source>
<translation>这不是有效的 JSON：%1。</translation>
</message>
<message>
<location filename="../src/model/formats/json_stream.cpp" />
<source>the values in one entry, or outside the lists of tasks and edges, are past the limit of %1.</source>
<translation>单个条目中的值，或任务和边列表之外的值，数量超过了上限 %1。</translation>
</message>
<message>
<location filename="../src/model/formats/latex.cpp" />
<source>%1 (part %2 of %3)</source>
<translation>%1（第 %2 部分，共 %3 部分）</translation>
</message>
<message>
<location filename="../src/model/formats/load_table.cpp" />
<source>the unit of the loads must be share or percent.</source>
<translation>负载的单位必须是 share 或 percent。</translation>
</message>
<message>
<location filename="../src/model/formats/load_table.cpp" />
<source>two columns have the name %1</source>
<translation>有两列都名为 %1</translation>
</message>
<message>
<location filename="../src/model/formats/load_table.cpp" />
<source>Columns without numbers were skipped: %1. The first is %2.</source>
<translation>已跳过不含数字的列：%1 列。第一列是 %2。</translation>
</message>
<message>
<location filename="../src/model/formats/load_table.cpp" />
<source>the row names no VM</source>
<translation>该行未指明虚拟机</translation>
</message>
<message>
<location filename="../src/model/formats/load_table.cpp" />
<source>the VMs are past the limit of %1</source>
<translation>虚拟机数超过了上限 %1</translation>
</message>
<message>
<location filename="../src/model/formats/load_table.cpp" />
<source>the row has more cells than the table has columns</source>
<translation>该行的单元格数多于表格的列数</translation>
</message>
<message>
<location filename="../src/model/formats/load_table.cpp" />
<source>the load %1 is not a share from 0 to 1</source>
<translation>负载 %1 不是 0 到 1 之间的比例</translation>
</message>
<message>
<location filename="../src/model/formats/load_table.cpp" />
<source>the load %1 is not a percentage from 0 to 100</source>
<translation>负载 %1 不是 0 到 100 之间的百分比</translation>
</message>
<message>
<location filename="../src/model/formats/load_table.cpp" />
<source>the loads are past the limit of %1</source>
<translation>负载值的个数超过了上限 %1</translation>
</message>
<message>
<location filename="../src/model/formats/load_table.cpp" />
<source>the load %1 has no unit, and other loads have one. Choose the unit of the loads (--load-unit).</source>
<translation>负载 %1 没有单位，而其他负载有。请选择负载的单位（--load-unit）。</translation>
</message>
<message>
<location filename="../src/model/formats/load_table.cpp" />
<source>the largest load is %1, so the loads may be shares or percentages. Choose the unit of the loads (--load-unit).</source>
<translation>最大负载为 %1，因此负载可能是比例，也可能是百分比。请选择负载的单位（--load-unit）。</translation>
</message>
<message>
<location filename="../src/model/formats/load_table.cpp" />
<source>The loads were read as percentages, since the largest is %1.</source>
<translation>负载已按百分比读取，因为最大值为 %1。</translation>
</message>
<message>
<location filename="../src/model/formats/load_table.cpp" />
<source>The loads were read as shares, since none is above 1.</source>
<translation>负载已按比例读取，因为没有大于 1 的值。</translation>
</message>
<message>
<location filename="../src/model/formats/load_table.cpp" />
<source>the table has no loads.</source>
<translation>表中没有负载。</translation>
</message>
<message>
<location filename="../src/model/formats/load_table.cpp" />
<source>its times need %1 values at steps of %2 s, which is too many. Check the first time and the last, or choose a longer step (--load-step).</source>
<translation>按 %2 s 的步长，其时间范围需要 %1 个值，数量过多。请检查第一个和最后一个时间，或选择更长的步长（--load-step）。</translation>
</message>
<message>
<location filename="../src/model/formats/load_table.cpp" />
<source>VMs whose values start late, and which have no load until then: %1.</source>
<translation>数值开始较晚、此前没有负载的虚拟机：%1。</translation>
</message>
<message>
<location filename="../src/model/formats/load_table.cpp" />
<source>Rows without a load were skipped: %1.</source>
<translation>已跳过没有负载的行：%1。</translation>
</message>
<message>
<location filename="../src/model/formats/load_table.cpp" />
<source>Columns without any load were skipped: %1.</source>
<translation>已跳过没有任何负载的列：%1。</translation>
</message>
<message>
<location filename="../src/model/formats/load_table.cpp" />
<source>a load table has a column of times and a column for each VM, or the three columns time, VM and load.</source>
<translation>负载表应有一个时间列且每台虚拟机各一列，或者有时间、虚拟机和负载三列。</translation>
</message>
<message>
<location filename="../src/model/formats/load_table.cpp" />
<source>both %1 and %2 may hold the load. Choose the column (--column load=HEADER).</source>
<translation>%1 和 %2 都可能是负载列。请选择一列（--column load=HEADER）。</translation>
</message>
<message>
<location filename="../src/model/formats/load_table.cpp" />
<source>Load table</source>
<translation>负载表</translation>
</message>
<message>
<location filename="../src/model/formats/named_matrix.cpp" />
<source>the rows are past the limit of %1.</source>
<translation>行数超过了上限 %1。</translation>
</message>
<message>
<location filename="../src/model/formats/named_matrix.cpp" />
<source>no task follows the header.</source>
<translation>表头之后没有任务。</translation>
</message>
<message>
<location filename="../src/model/formats/named_matrix.cpp" />
<source>Rows and columns of totals or means that were ignored: %1.</source>
<translation>已略过的合计或平均值行列数：%1。</translation>
</message>
<message>
<location filename="../src/model/formats/named_matrix.cpp" />
<source>It was read as the run times of each task on %1 machines. If it is a task table, say what its columns hold (--column runtime=HEADER).</source>
<translation>已按每个任务在 %1 台机器上的运行时间读取。若它是任务表，请指定各列的内容 (--column runtime=HEADER)。</translation>
</message>
<message numerus="yes">
<location filename="../src/model/formats/named_matrix.cpp" />
<source>the row has %n {run time|run times}, and needs %1.</source>
<translation>
<numerusform>该行有 %n 个运行时间，但需要 %1 个。</numerusform>
</translation>
</message>
<message>
<location filename="../src/model/formats/named_matrix.cpp" />
<source>two rows or two columns are named %1.</source>
<translation>有两行或两列都名为 %1。</translation>
</message>
<message>
<location filename="../src/model/formats/output_file.cpp" />
<source>%1 cannot be written: %2.</source>
<translation>无法写入 %1：%2。</translation>
</message>
<message>
<location filename="../src/model/formats/output_file.cpp" />
<source>This system does not allow a file named %1. Choose another name.</source>
<translation>此系统不允许文件名为 %1。请选择其他名称。</translation>
</message>
<message>
<location filename="../src/model/formats/output_file.cpp" />
<source>%1 is a database, so it is not replaced. Choose another name.</source>
<translation>%1 是数据库，因此不会被替换。请另选一个名称。</translation>
</message>
<message>
<location filename="../src/model/formats/output_file.cpp" />
<source>%1 was read as an input, so it is not replaced. Choose another name.</source>
<translation>%1 已作为输入被读取，因此不会被替换。请另选一个名称。</translation>
</message>
<message>
<location filename="../src/model/formats/output_file.cpp" />
<source>%1 cannot be replaced. If another program has it open, close it there and try again.</source>
<translation>无法替换 %1。如果其他程序打开了它，请在那里关闭后重试。</translation>
</message>
<message>
<location filename="../src/model/formats/planetlab.cpp" />
<source>%1 is not a percentage from 0 to 100.</source>
<translation>%1 不是 0 到 100 之间的百分比。</translation>
</message>
<message>
<location filename="../src/model/formats/planetlab.cpp" />
<source>PlanetLab has a file for each VM, with one percentage on each line.</source>
<translation>PlanetLab 中每台虚拟机各有一个文件，每行一个百分比。</translation>
</message>
<message>
<location filename="../src/model/formats/planetlab.cpp" />
<source>Files that hold no list of percentages were skipped: %1. The first is %2.</source>
<translation>已跳过不含百分比列表的文件：%1 个。第一个是 %2。</translation>
</message>
<message>
<location filename="../src/model/formats/planetlab.cpp" />
<source>VMs with fewer than %1 values, which end early: %2. The first is %3.</source>
<translation>少于 %1 个值、因而提前结束的虚拟机：%2 台。第一台是 %3。</translation>
</message>
<message>
<location filename="../src/model/formats/planetlab.cpp" />
<source>The usual %1 hosts cannot hold %2 VMs, so the platform has %3.</source>
<translation>通常的 %1 台主机容纳不下 %2 台虚拟机，因此平台有 %3 台主机。</translation>
</message>
<message>
<location filename="../src/model/formats/planetlab.cpp" />
<source>the folder's files are past the limit of %1.</source>
<translation>文件夹中的文件数超过了上限 %1。</translation>
</message>
<message>
<location filename="../src/model/formats/planetlab.cpp" />
<source>its lists of percentages are past the limit of %1 MiB.</source>
<translation>其百分比列表超过了 %1 MiB 的上限。</translation>
</message>
<message>
<location filename="../src/model/formats/planetlab.cpp" />
<source>choose one of its folders of loads (--member): %1.</source>
<translation>请选择其中一个负载文件夹（--member）：%1。</translation>
</message>
<message>
<location filename="../src/model/formats/planetlab.cpp" />
<source>it is a folder, not a file. Only a folder of PlanetLab can be read: it has a file for each VM, with one percentage on each line.</source>
<translation>这是文件夹，不是文件。只能读取 PlanetLab 文件夹：其中每台虚拟机各有一个文件，每行一个百分比。</translation>
</message>
<message>
<location filename="../src/model/formats/planetlab.cpp" />
<source>PlanetLab loads</source>
<translation>PlanetLab 负载</translation>
</message>
<message>
<location filename="../src/model/formats/quantities.cpp" />
<source>seconds</source>
<translation>秒</translation>
</message>
<message>
<location filename="../src/model/formats/quantities.cpp" />
<source>milliseconds</source>
<translation>毫秒</translation>
</message>
<message>
<location filename="../src/model/formats/quantities.cpp" />
<source>microseconds</source>
<translation>微秒</translation>
</message>
<message>
<location filename="../src/model/formats/quantities.cpp" />
<source>nanoseconds</source>
<translation>纳秒</translation>
</message>
<message>
<location filename="../src/model/formats/quantities.cpp" />
<source>minutes</source>
<translation>分钟</translation>
</message>
<message>
<location filename="../src/model/formats/quantities.cpp" />
<source>hours</source>
<translation>小时</translation>
</message>
<message>
<location filename="../src/model/formats/quantities.cpp" />
<source>day/month/year</source>
<translation>日/月/年</translation>
</message>
<message>
<location filename="../src/model/formats/quantities.cpp" />
<source>month/day/year</source>
<translation>月/日/年</translation>
</message>
<message>
<location filename="../src/model/formats/quantities.cpp" />
<source>%1 may be hours and minutes, or minutes and seconds. Give the column the unit h or min</source>
<translation>%1 可能是时和分，也可能是分和秒。请将该列的单位设为 h 或 min</translation>
</message>
<message>
<location filename="../src/model/formats/quantities.cpp" />
<source>GI</source>
<translation>GI</translation>
</message>
<message>
<location filename="../src/model/formats/quantities.cpp" />
<source>operations</source>
<translation>运算次数</translation>
</message>
<message>
<location filename="../src/model/formats/quantities.cpp" />
<source>% of a core</source>
<translation>单核的 %</translation>
</message>
<message>
<location filename="../src/model/formats/quantities.cpp" />
<source>cores</source>
<translation>核</translation>
</message>
<message>
<location filename="../src/model/formats/quantities.cpp" />
<source>bytes</source>
<translation>字节</translation>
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
<translation>%1 既不是数字，也不是 1h 20m 或 01:20:00 这样的时间</translation>
</message>
<message>
<location filename="../src/model/formats/report_table.cpp" />
<source>%1: a table is written to a file that ends in .csv, .md or .tex.</source>
<translation>%1：表格只能写入扩展名为 .csv、.md 或 .tex 的文件。</translation>
</message>
<message>
<location filename="../src/model/formats/returned_files.cpp" />
<source>it holds no lesson, and so no answers.</source>
<translation>其中没有课程，所以也没有答案。</translation>
</message>
<message>
<location filename="../src/model/formats/returned_files.cpp" />
<source>its answers are past the limit of 2 MiB.</source>
<translation>其中的答案超过了 2 MiB 的上限。</translation>
</message>
<message>
<location filename="../src/model/formats/returned_files.cpp" />
<source>it is a link to another file.</source>
<translation>它是指向另一个文件的链接。</translation>
</message>
<message>
<location filename="../src/model/formats/returned_files.cpp" />
<source>The returned files are past the limit of %1.</source>
<translation>交回的文件超过了 %1 的上限。</translation>
</message>
<message>
<location filename="../src/model/formats/returned_files.cpp" />
<source>it is past the limit of 8 MiB for a returned file.</source>
<translation>超过了交回文件 8 MiB 的大小上限。</translation>
</message>
<message>
<location filename="../src/model/formats/sacct.cpp" />
<source>the jobs have no ids or no run times. Print them with: %1</source>
<translation>作业缺少 ID 或运行时间。请用以下命令输出：%1</translation>
</message>
<message>
<location filename="../src/model/formats/sacct.cpp" />
<source>%1 is not a date with its year</source>
<translation>%1 不是带年份的日期</translation>
</message>
<message numerus="yes">
<location filename="../src/model/formats/sacct.cpp" />
<source>the row has %n {cell|cells}, and the header has %1.</source>
<translation>
<numerusform>该行有 %n 个单元格，而表头有 %1 个。</numerusform>
</translation>
</message>
<message>
<location filename="../src/model/formats/sacct.cpp" />
<source>the task has no id.</source>
<translation>任务没有 ID。</translation>
</message>
<message>
<location filename="../src/model/formats/sacct.cpp" />
<source>Job steps skipped, because their time is already part of their jobs: %1.</source>
<translation>因时间已计入所属作业而跳过的作业步数：%1。</translation>
</message>
<message>
<location filename="../src/model/formats/sacct.cpp" />
<source>Jobs skipped because they never ran: %1.</source>
<translation>因从未运行而跳过的作业数：%1。</translation>
</message>
<message>
<location filename="../src/model/formats/sacct.cpp" />
<source>Jobs skipped because their run time is unknown: %1.</source>
<translation>因运行时间未知而跳过的作业数：%1。</translation>
</message>
<message>
<location filename="../src/model/formats/sacct.cpp" />
<source>Jobs that were still running, and count with their time so far: %1.</source>
<translation>仍在运行、按已运行时间计算的作业数：%1。</translation>
</message>
<message>
<location filename="../src/model/formats/sacct.cpp" />
<source>Estimates that were too low or unknown, and were set to the run time: %1.</source>
<translation>因偏低或未知而提高到实际运行时间的估计值个数：%1。</translation>
</message>
<message>
<location filename="../src/model/formats/sacct.cpp" />
<source>No job has a submit time, so each arrives when it started.</source>
<translation>所有作业都没有提交时间，因此以开始时间作为到达时间。</translation>
</message>
<message>
<location filename="../src/model/formats/sacct.cpp" />
<source>No job has a submit time, so all arrive at time 0.</source>
<translation>所有作业都没有提交时间，因此全部在 0 时刻到达。</translation>
</message>
<message>
<location filename="../src/model/formats/sacct.cpp" />
<source>The column NCPUS is missing, so each job takes one core.</source>
<translation>缺少 NCPUS 列，因此每个作业占用一个核。</translation>
</message>
<message>
<location filename="../src/model/formats/sacct.cpp" />
<source>Slurm jobs (sacct -P)</source>
<translation>Slurm 作业（sacct -P）</translation>
</message>
<message>
<location filename="../src/model/formats/scenario_reader.cpp" />
<source>expected a list in square brackets</source>
<translation>应为方括号括起的列表</translation>
</message>
<message>
<location filename="../src/model/formats/scenario_reader.cpp" />
<source>a position is a list of two numbers</source>
<translation>位置应是由两个数组成的列表</translation>
</message>
<message>
<location filename="../src/model/formats/scenario_reader.cpp" />
<source>the key %1 belongs inside one of the questions</source>
<translation>键 %1 应放在某个问题之内</translation>
</message>
<message>
<location filename="../src/model/formats/scenario_reader.cpp" />
<source>%1: the list is past the limit of %2.</source>
<translation>%1：列表长度超过了上限 %2。</translation>
</message>
<message>
<location filename="../src/model/formats/scenario_reader.cpp" />
<source>a scenario needs "format": "%1".</source>
<translation>场景需要 "format": "%1"。</translation>
</message>
<message>
<location filename="../src/model/formats/scenario_reader.cpp" />
<source>it is a scenario of version %1, and this Cloudloom reads up to version %2. Please update Cloudloom.</source>
<translation>这是版本 %1 的场景，而当前 Cloudloom 最高只能读取版本 %2。请更新 Cloudloom。</translation>
</message>
<message>
<location filename="../src/model/formats/scenario_reader.cpp" />
<source>a scenario needs "version": %1.</source>
<translation>场景需要 "version": %1。</translation>
</message>
<message>
<location filename="../src/model/formats/scenario_reader.cpp" />
<source>top level</source>
<translation>顶层</translation>
</message>
<message>
<location filename="../src/model/formats/signal_table.cpp" />
<source>the values are past the limit of %1</source>
<translation>值的个数超过了上限 %1</translation>
</message>
<message>
<location filename="../src/model/formats/signal_table.cpp" />
<source>the column %1 has no values.</source>
<translation>列 %1 没有值。</translation>
</message>
<message>
<location filename="../src/model/formats/signal_table.cpp" />
<source>Rows at the top without a value were skipped: %1.</source>
<translation>已跳过开头没有值的行：%1。</translation>
</message>
<message>
<location filename="../src/model/formats/signal_table.cpp" />
<source>the start %1 is outside its times, which go from %2 to %3.</source>
<translation>起点 %1 不在其时间范围（%2 到 %3）内。</translation>
</message>
<message>
<location filename="../src/model/formats/signal_table.cpp" />
<source>its times and the start need more than %1 steps of %2 s. Check the first time and the last, and choose a start that is one of its times.</source>
<translation>其时间和起点需要超过 %1 步（每步 %2 s）。请检查第一个和最后一个时间，并从其时间中选一个作为起点。</translation>
</message>
<message>
<location filename="../src/model/formats/signal_table.cpp" />
<source>it needs a column of times and a column of carbon intensities.</source>
<translation>需要一个时间列和一个碳强度列。</translation>
</message>
<message>
<location filename="../src/model/formats/signal_table.cpp" />
<source>it needs a column of times and a column of prices.</source>
<translation>需要一个时间列和一个价格列。</translation>
</message>
<message>
<location filename="../src/model/formats/signal_table.cpp" />
<source>both %1 and %2 may hold the values. Choose the column (--signal-column %3=HEADER).</source>
<translation>%1 和 %2 都可能是数值列。请选择一列（--signal-column %3=HEADER）。</translation>
</message>
<message>
<location filename="../src/model/formats/signal_table.cpp" />
<source>the unit of the column %1 is not clear. Choose one of %2 (--signal-column %3=:UNIT).</source>
<translation>列 %1 的单位不明确。请从 %2 中选择一个（--signal-column %3=:UNIT）。</translation>
</message>
<message>
<location filename="../src/model/formats/signal_table.cpp" />
<source>The values have no unit, and were read as g/kWh.</source>
<translation>这些值没有单位，已按 g/kWh 读取。</translation>
</message>
<message>
<location filename="../src/model/formats/signal_table.cpp" />
<source>The values have no unit, and were read as prices for each kWh.</source>
<translation>这些值没有单位，已按每 kWh 的价格读取。</translation>
</message>
<message>
<location filename="../src/model/formats/signal_table.cpp" />
<source>The values were converted from %1 to %2.</source>
<translation>这些值已从 %1 换算为 %2。</translation>
</message>
<message>
<location filename="../src/model/formats/signal_table.cpp" />
<source>it is a date, and the file has none</source>
<translation>它是日期，而文件中没有日期</translation>
</message>
<message>
<location filename="../src/model/formats/signal_table.cpp" />
<source>the start cannot be read: %1.</source>
<translation>无法读取起点：%1。</translation>
</message>
<message>
<location filename="../src/model/formats/signal_table.cpp" />
<source>it needs a column of times and a column of values.</source>
<translation>需要一个时间列和一个数值列。</translation>
</message>
<message>
<location filename="../src/model/formats/stg.cpp" />
<source>an STG file starts with the number of its tasks.</source>
<translation>STG 文件应以任务数开头。</translation>
</message>
<message>
<location filename="../src/model/formats/stg.cpp" />
<source>a task has its number, its time and the count of its predecessors.</source>
<translation>每个任务应有编号、时间和前驱个数。</translation>
</message>
<message numerus="yes">
<location filename="../src/model/formats/stg.cpp" />
<source>the task %1 should have %n {predecessor|predecessors}, and has %2.</source>
<translation>
<numerusform>任务 %1 应有 %n 个前驱，实际有 %2 个。</numerusform>
</translation>
</message>
<message>
<location filename="../src/model/formats/stg.cpp" />
<source>field %1: %2.</source>
<translation>字段 %1：%2。</translation>
</message>
<message numerus="yes">
<location filename="../src/model/formats/stg.cpp" />
<source>the first line states %n {task|tasks}, and more follow.</source>
<translation>
<numerusform>第一行声明有 %n 个任务，但后面还有更多。</numerusform>
</translation>
</message>
<message numerus="yes">
<location filename="../src/model/formats/stg.cpp" />
<source>the first line states %n {task|tasks}, and the file holds %1.</source>
<translation>
<numerusform>第一行声明有 %n 个任务，而文件中有 %1 个。</numerusform>
</translation>
</message>
<message>
<location filename="../src/model/formats/stg.cpp" />
<source>another task has the id %1.</source>
<translation>已有另一个任务使用 ID %1。</translation>
</message>
<message>
<location filename="../src/model/formats/stg.cpp" />
<source>there is no task %1.</source>
<translation>任务 %1 不存在。</translation>
</message>
<message>
<location filename="../src/model/formats/stg.cpp" />
<source>STG task graph</source>
<translation>STG 任务图</translation>
</message>
<message>
<location filename="../src/model/formats/swf.cpp" />
<source>a job has 18 fields, and this line has %1.</source>
<translation>每个作业应有 18 个字段，而此行有 %1 个。</translation>
</message>
<message>
<location filename="../src/model/formats/swf.cpp" />
<source>field %1 is %2, which is not a number.</source>
<translation>字段 %1 为 %2，不是数字。</translation>
</message>
<message>
<location filename="../src/model/formats/swf.cpp" />
<source>field %1 is %2. SWF takes a decimal point, and no commas in numbers.</source>
<translation>字段 %1 为 %2。SWF 使用小数点，数字中不能有逗号。</translation>
</message>
<message>
<location filename="../src/model/formats/swf.cpp" />
<source>the job's number is %1. The fields must be in the order of SWF.</source>
<translation>作业编号为 %1。各字段必须按 SWF 规定的顺序排列。</translation>
</message>
<message>
<location filename="../src/model/formats/swf.cpp" />
<source>Later parts of a job, whose run time was added to its first part: %1.</source>
<translation>运行时间已并入作业第一部分的后续部分数：%1。</translation>
</message>
<message>
<location filename="../src/model/formats/swf.cpp" />
<source>Parts skipped because their job also has a summary line: %1.</source>
<translation>因所属作业另有汇总行而跳过的分段数：%1。</translation>
</message>
<message>
<location filename="../src/model/formats/swf.cpp" />
<source>Jobs skipped because they have no cores: %1.</source>
<translation>因没有核数而跳过的作业数：%1。</translation>
</message>
<message>
<location filename="../src/model/formats/swf.cpp" />
<source>Jobs skipped because their submit time is unknown: %1.</source>
<translation>因提交时间未知而跳过的作业数：%1。</translation>
</message>
<message>
<location filename="../src/model/formats/swf.cpp" />
<source>Dependencies dropped because the preceding job is not among those kept: %1.</source>
<translation>因前驱作业未被保留而舍弃的依赖关系数：%1。</translation>
</message>
<message>
<location filename="../src/model/formats/swf.cpp" />
<source>Think times that were ignored, because each job keeps its own submit time: %1.</source>
<translation>因各作业保留自身提交时间而忽略的思考时间个数：%1。</translation>
</message>
<message>
<location filename="../src/model/formats/swf.cpp" />
<source>SWF trace</source>
<translation>SWF 作业日志</translation>
</message>
<message>
<location filename="../src/model/formats/task_columns.cpp" />
<source>Run time</source>
<translation>运行时间</translation>
</message>
<message>
<location filename="../src/model/formats/task_columns.cpp" />
<source>Start</source>
<translation>开始</translation>
</message>
<message>
<location filename="../src/model/formats/task_columns.cpp" />
<source>End</source>
<translation>结束</translation>
</message>
<message>
<location filename="../src/model/formats/task_columns.cpp" />
<source>Parents</source>
<translation>父任务</translation>
</message>
<message>
<location filename="../src/model/formats/task_columns.cpp" />
<source>Children</source>
<translation>子任务</translation>
</message>
<message>
<location filename="../src/model/formats/task_columns.cpp" />
<source>Sizes from the parents</source>
<translation>来自父任务的数据量</translation>
</message>
<message>
<location filename="../src/model/formats/task_columns.cpp" />
<source>%1 is not of the form FIELD=HEADER. The fields are: %2.</source>
<translation>%1 不是 FIELD=HEADER 的形式。可用字段：%2。</translation>
</message>
<message>
<location filename="../src/model/formats/task_columns.cpp" />
<source>there is no column %1. The columns are: %2.</source>
<translation>不存在列 %1。现有的列：%2。</translation>
</message>
<message>
<location filename="../src/model/formats/task_columns.cpp" />
<source>the column %1 is chosen twice.</source>
<translation>列 %1 被选择了两次。</translation>
</message>
<message>
<location filename="../src/model/formats/task_columns.cpp" />
<source>the column %1 must be in one of these units: %2. Choose one (--column %3=HEADER:UNIT).</source>
<translation>列 %1 必须使用以下单位之一：%2。请选择一个 (--column %3=HEADER:UNIT)。</translation>
</message>
<message>
<location filename="../src/model/formats/task_columns.cpp" />
<source>two columns give %1. Choose one (--column %1=HEADER).</source>
<translation>有两列都给出 %1。请选择一列 (--column %1=HEADER)。</translation>
</message>
<message>
<location filename="../src/model/formats/task_links.cpp" />
<source>Edges dropped because the row at their other end was skipped: %1.</source>
<translation>因另一端所在行被跳过而舍弃的边数：%1。</translation>
</message>
<message>
<location filename="../src/model/formats/task_links.cpp" />
<source>%1: there is no task %2.</source>
<translation>%1：不存在任务 %2。</translation>
</message>
<message numerus="yes">
<location filename="../src/model/formats/task_links.cpp" />
<source>%n {parent has|parents have} %1.</source>
<translation>
<numerusform>%n 个父任务对应 %1。</numerusform>
</translation>
</message>
<message numerus="yes">
<location filename="../src/model/formats/task_links.cpp" />
<source>%n {size|sizes}</source>
<translation>
<numerusform>%n 个数据量</numerusform>
</translation>
</message>
<message>
<location filename="../src/model/formats/task_table.cpp" />
<source>no row has a known run time and arrival.</source>
<translation>没有一行同时具有已知的运行时间和到达时间。</translation>
</message>
<message>
<location filename="../src/model/formats/task_table.cpp" />
<source>Rows skipped because their run time is unknown: %1.</source>
<translation>因运行时间未知而跳过的行数：%1。</translation>
</message>
<message>
<location filename="../src/model/formats/task_table.cpp" />
<source>Rows skipped because their arrival is unknown: %1.</source>
<translation>因到达时间未知而跳过的行数：%1。</translation>
</message>
<message>
<location filename="../src/model/formats/task_table.cpp" />
<source>Tasks whose cores were rounded up to a whole number of at least 1: %1.</source>
<translation>核数已向上取整且至少为 1 的任务数：%1。</translation>
</message>
<message>
<location filename="../src/model/formats/task_table.cpp" />
<source>a task table needs a column named length or runtime. Choose the column that holds the run times (--column runtime=HEADER). The columns are: %1. If it is a matrix of run times, choose that format (--format etc).</source>
<translation>任务表需要名为 length 或 runtime 的列。请选择存放运行时间的列 (--column runtime=HEADER)。现有的列：%1。若它是运行时间矩阵，请选择该格式 (--format etc)。</translation>
</message>
<message>
<location filename="../src/model/formats/task_table.cpp" />
<source>Each row became one task, though the column %1 may count its instances. To have them all, choose it as the count (--column count=HEADER).</source>
<translation>每行生成了一个任务，但列 %1 可能是其实例数。要得到全部实例，请将该列选为数量 (--column count=HEADER)。</translation>
</message>
<message>
<location filename="../src/model/formats/task_table.cpp" />
<source>Columns that were ignored, because they are not fields of a task: %1.</source>
<translation>因不是任务字段而忽略的列：%1。</translation>
</message>
<message>
<location filename="../src/model/formats/task_table.cpp" />
<source>the commas may be decimal commas, or stand between two columns. Put a header above the numbers, such as "length" or "id,length".</source>
<translation>这些逗号既可能是小数点，也可能是列分隔符。请在数字上方加上表头，例如“length”或“id,length”。</translation>
</message>
<message>
<location filename="../src/model/formats/task_table.cpp" />
<source>The %1 numbers were read as the lengths of tasks, in MI. If they are a matrix of run times, give the number of its machines (--machines).</source>
<translation>这 %1 个数字已按任务长度（MI）读取。若它们是运行时间矩阵，请给出机器数 (--machines)。</translation>
</message>
<message>
<location filename="../src/model/formats/task_table.cpp" />
<source>%1 is too late to be in seconds. Give the column a unit, such as ms</source>
<translation>%1 过大，不可能以秒为单位。请为该列指定单位，如 ms</translation>
</message>
<message>
<location filename="../src/model/formats/task_table.cpp" />
<source>%1 stands past the last column. A cell with a separator in it, such as a decimal comma or a list, needs quotation marks.</source>
<translation>%1 位于最后一列之后。单元格中含有分隔符（如作小数点的逗号或列表）时，须加上引号。</translation>
</message>
<message>
<location filename="../src/model/formats/task_table.cpp" />
<source>the row that starts with %1 has no length.</source>
<translation>以 %1 开头的行没有长度。</translation>
</message>
<message>
<location filename="../src/model/formats/task_table.cpp" />
<source>Line %1 was skipped, because it is the total of the other lines.</source>
<translation>第 %1 行是其他各行的合计，已跳过。</translation>
</message>
<message>
<location filename="../src/model/formats/task_table.cpp" />
<source>the column %1 may hold seconds, or dates that a spreadsheet saved as days. Give it the unit s or d.</source>
<translation>列 %1 可能是秒数，也可能是电子表格按天数保存的日期。请将其单位设为 s 或 d。</translation>
</message>
<message>
<location filename="../src/model/formats/task_table.cpp" />
<source>the deadlines are dates, so the arrivals must be dates too.</source>
<translation>截止时间是日期，因此到达时间也必须是日期。</translation>
</message>
<message>
<location filename="../src/model/formats/task_table.cpp" />
<source>a task table starts with a row that names its columns, such as id,length,parents.</source>
<translation>任务表的首行应给出列名，例如 id,length,parents。</translation>
</message>
<message>
<location filename="../src/model/formats/task_table.cpp" />
<source>Task table</source>
<translation>任务表</translation>
</message>
<message>
<location filename="../src/model/formats/time_table.cpp" />
<source>the unit of the times must be one of: %1.</source>
<translation>时间的单位必须是以下之一：%1。</translation>
</message>
<message>
<location filename="../src/model/formats/time_table.cpp" />
<source>%1 is not a date, as the other times are</source>
<translation>%1 不是日期，而其他时间都是</translation>
</message>
<message>
<location filename="../src/model/formats/time_table.cpp" />
<source>the time %1 is too large</source>
<translation>时间 %1 过大</translation>
</message>
<message>
<location filename="../src/model/formats/time_table.cpp" />
<source>Times such as 12:30 were read as hours and minutes.</source>
<translation>12:30 这样的时间已按小时和分钟读取。</translation>
</message>
<message>
<location filename="../src/model/formats/time_table.cpp" />
<source>The times have no unit, and were read as %1.</source>
<translation>这些时间没有单位，已按 %1 读取。</translation>
</message>
<message>
<location filename="../src/model/formats/time_table.cpp" />
<source>%1 rows repeat a time with another value. The table may mix several series, or its times may be too coarse. Keep one value for each time.</source>
<translation>有 %1 行的时间重复而值不同。表中可能混有多个序列，或时间粒度过粗。请为每个时间只保留一个值。</translation>
</message>
<message>
<location filename="../src/model/formats/time_table.cpp" />
<source>Rows that repeat a time with another value, as when the clocks go back: %1. Such a time got the mean of its values.</source>
<translation>时间重复而值不同的行（例如时钟回拨时）：%1。这样的时间取其各值的均值。</translation>
</message>
<message>
<location filename="../src/model/formats/time_table.cpp" />
<source>Steps without a value, which keep the value before them: %1.</source>
<translation>没有值、沿用前一个值的步数：%1。</translation>
</message>
<message>
<location filename="../src/model/formats/time_table.cpp" />
<source>Values that do not lie on the steps of %1 s: %2. Each step got the mean over its time.</source>
<translation>未落在 %1 s 步长上的值：%2 个。每一步取该时段的均值。</translation>
</message>
<message>
<location filename="../src/model/formats/timed_graph.cpp" />
<source>Repeats of an edge, which counts once with its largest size: %1.</source>
<translation>重复的边数（每条边只按最大的大小计一次）：%1。</translation>
</message>
<message>
<location filename="../src/model/formats/timed_graph.cpp" />
<source>The costs of edges are times. They became the sizes that take so many seconds at %1 MB/s.</source>
<translation>边的开销是时间，已换算为在 %1 MB/s 下需要同样秒数的数据量。</translation>
</message>
<message>
<location filename="../src/model/formats/trace.cpp" />
<source>Tasks whose id was taken, and so got a suffix as in 7#2: %1.</source>
<translation>因 ID 已被占用而加了后缀（如 7#2）的任务数：%1。</translation>
</message>
<message>
<location filename="../src/model/formats/trace.cpp" />
<source>The log tells neither the size of its cluster nor when the jobs started. The default platform has the cores of the widest job: %1.</source>
<translation>日志既未给出集群规模，也未给出作业的开始时间。默认平台的核数取最宽作业的核数：%1。</translation>
</message>
<message>
<location filename="../src/model/formats/trace.cpp" />
<source>The log does not tell the size of its cluster. The default platform has the most cores that its jobs used at once: %1.</source>
<translation>日志未给出集群规模。默认平台的核数取作业同时使用的最大核数：%1。</translation>
</message>
<message>
<location filename="../src/model/formats/unread_kinds.cpp" />
<source>it is an experiment. Open it in the window, or give it to cloudloom compare.</source>
<translation>这是一个实验。请在窗口中打开，或将它交给 cloudloom compare。</translation>
</message>
<message>
<location filename="../src/model/formats/unread_kinds.cpp" />
<source>it is Slurm's JSON, which is not read. Print the jobs with sacct -P.</source>
<translation>这是 Slurm 的 JSON，无法读取。请用 sacct -P 输出作业。</translation>
</message>
<message>
<location filename="../src/model/formats/unread_kinds.cpp" />
<source>it is JSON, but not a Cloudloom scenario, a WfFormat workflow or a Batsim workload. Save its tasks as a CSV table.</source>
<translation>这是 JSON，但不是 Cloudloom 场景、WfFormat 工作流或 Batsim 负载。请将其中的任务另存为 CSV 表。</translation>
</message>
<message>
<location filename="../src/model/formats/unread_kinds.cpp" />
<source>it is a spreadsheet's workbook (xlsx, xls or ods), which is not read. Save the sheet as CSV, or copy its cells and paste them into the table of tasks.</source>
<translation>这是电子表格工作簿（xlsx、xls 或 ods），无法读取。请将工作表另存为 CSV，或复制单元格并粘贴到任务表中。</translation>
</message>
<message>
<location filename="../src/model/formats/unread_kinds.cpp" />
<source>it is a Parquet table, which is not read. Convert it to CSV, for example with pandas: read_parquet(…).to_csv(…).</source>
<translation>这是 Parquet 表，无法读取。请将它转换为 CSV，例如用 pandas：read_parquet(…).to_csv(…)。</translation>
</message>
<message>
<location filename="../src/model/formats/unread_kinds.cpp" />
<source>it is a database. Open it in the window, or give it to cloudloom runs or cloudloom stats.</source>
<translation>这是数据库。请在窗口中打开，或将它交给 cloudloom runs 或 cloudloom stats。</translation>
</message>
<message>
<location filename="../src/model/formats/unread_kinds.cpp" />
<source>it is a workflow in the YAML of Pegasus 5, which is not read. Convert a run of it to WfFormat with WfCommons, which adds the run times, or open the DOT file that pegasus-graphviz makes.</source>
<translation>这是 Pegasus 5 的 YAML 工作流，无法读取。请用 WfCommons 将它的一次运行转换为 WfFormat（其中含有运行时间），或打开 pegasus-graphviz 生成的 DOT 文件。</translation>
</message>
<message>
<location filename="../src/model/formats/unread_kinds.cpp" />
<source>it is sacct's output in columns of fixed width, which cuts values short. Use sacct -P.</source>
<translation>这是 sacct 的定宽列输出，其中的值会被截断。请使用 sacct -P。</translation>
</message>
<message>
<location filename="../src/model/formats/wfformat.cpp" />
<source>WfFormat %1 is newer than 1.5, and was read as 1.5.</source>
<translation>WfFormat %1 比 1.5 新，已按 1.5 读取。</translation>
</message>
<message>
<location filename="../src/model/formats/wfformat.cpp" />
<source>File sizes were read as KB, which gives %1 MB in all.</source>
<translation>文件大小已按 KB 读取，共计 %1 MB。</translation>
</message>
<message>
<location filename="../src/model/formats/wfformat.cpp" />
<source>File sizes were read as bytes, which gives %1 MB in all. WfFormat up to 1.3 says KB, but most published files hold bytes. If this one holds KB, choose that unit (--size-unit kb).</source>
<translation>文件大小已按字节读取，共计 %1 MB。WfFormat 1.3 及更早版本规定为 KB，但多数公开文件实际使用字节。若此文件使用 KB，请选择该单位 (--size-unit kb)。</translation>
</message>
<message>
<location filename="../src/model/formats/wfformat.cpp" />
<source>WfFormat workflow</source>
<translation>WfFormat 工作流</translation>
</message>
<message>
<location filename="../src/model/formats/workflow.cpp" />
<source>Negative run times, which became 0: %1.</source>
<translation>为负而改为 0 的运行时间个数：%1。</translation>
</message>
<message>
<location filename="../src/model/formats/workflow.cpp" />
<source>Tasks that take one core, though the file gives them more: %1.</source>
<translation>文件中指定了多个核，但只使用一个核的任务数：%1。</translation>
</message>
<message>
<location filename="../src/model/formats/workflow.cpp" />
<source>Negative file sizes, which became 0: %1.</source>
<translation>为负而改为 0 的文件大小个数：%1。</translation>
</message>
<message>
<location filename="../src/model/formats/workflow.cpp" />
<source>Files whose size is not given, which count as 0: %1.</source>
<translation>未给出大小、按 0 计算的文件数：%1。</translation>
</message>
<message>
<location filename="../src/model/problem/check.cpp" />
<source>%1 hosts are past the limit of %2</source>
<translation>%1 台主机超过了上限 %2</translation>
</message>
<message>
<location filename="../src/model/problem/check.cpp" />
<source>%1 VMs are past the limit of %2</source>
<translation>%1 台虚拟机超过了上限 %2</translation>
</message>
<message>
<location filename="../src/model/problem/check.cpp" />
<source>%1 VM types are past the limit of %2</source>
<translation>%1 种虚拟机类型超过了上限 %2</translation>
</message>
<message>
<location filename="../src/model/problem/check.cpp" />
<source>it needs an id</source>
<translation>需要一个 ID</translation>
</message>
<message>
<location filename="../src/model/problem/check.cpp" />
<source>it must be below 1, or no task would ever finish</source>
<translation>必须小于 1，否则任何任务都无法完成</translation>
</message>
<message>
<location filename="../src/model/problem/check.cpp" />
<source>uniform and normal noise allow %1 at most. Choose log-normal or Pareto for more</source>
<translation>均匀噪声和正态噪声最多允许 %1。如需更大，请选择对数正态或帕累托</translation>
</message>
<message>
<location filename="../src/model/problem/check.cpp" />
<source>without it, no checkpoint is taken</source>
<translation>缺少它就不会创建检查点</translation>
</message>
<message>
<location filename="../src/model/problem/check.cpp" />
<source>it must be the time at which the outage ends, and so %1 or later</source>
<translation>必须是停机结束的时刻，因此不得早于 %1</translation>
</message>
<message>
<location filename="../src/model/problem/check.cpp" />
<source>other datacenters have a value for this, and here it counts as 0</source>
<translation>其他数据中心设置了此值，此处按 0 计</translation>
</message>
<message>
<location filename="../src/model/problem/check.cpp" />
<source>its busy power is lower than its idle power</source>
<translation>满载功率低于空闲功率</translation>
</message>
<message>
<location filename="../src/model/problem/check.cpp" />
<source>There are more errors.</source>
<translation>还有更多错误。</translation>
</message>
<message>
<location filename="../src/model/problem/placement.cpp" />
<source>its member %1 fits on no host: %2</source>
<translation>没有主机能容纳其成员 %1：%2</translation>
</message>
<message>
<location filename="../src/model/problem/placement.cpp" />
<source>it fits on no host: %1</source>
<translation>没有主机能容纳它：%1</translation>
</message>
<message>
<location filename="../src/model/problem/placement.cpp" />
<source>the datacenter has no hosts</source>
<translation>数据中心没有主机</translation>
</message>
<message>
<location filename="../src/model/problem/placement.cpp" />
<source>it needs %1 cores, and %2 has %3</source>
<translation>它需要 %1 个核，而 %2 只有 %3 个</translation>
</message>
<message>
<location filename="../src/model/problem/placement.cpp" />
<source>it needs cores of %1 MIPS, and those of %2 have %3</source>
<translation>它需要每核 %1 MIPS，而 %2 每核只有 %3</translation>
</message>
<message>
<location filename="../src/model/problem/placement.cpp" />
<source>it needs %1 MIPS over its cores, and %2 has %3 left</source>
<translation>它的各核共需 %1 MIPS，而 %2 只剩 %3</translation>
</message>
<message>
<location filename="../src/model/problem/placement.cpp" />
<source>it needs %1 MB of RAM, and %2 has %3 left</source>
<translation>它需要 %1 MB 内存，而 %2 只剩 %3</translation>
</message>
<message>
<location filename="../src/model/problem/placement.cpp" />
<source>it needs %1 MB of disk, and %2 has %3 left</source>
<translation>它需要 %1 MB 磁盘空间，而 %2 只剩 %3</translation>
</message>
<message>
<location filename="../src/model/problem/platform.cpp" />
<source>another datacenter, host, VM or type has the same id</source>
<translation>ID 与另一个数据中心、主机、虚拟机或类型重复</translation>
</message>
<message>
<location filename="../src/model/problem/platform.cpp" />
<source>there is no host %1</source>
<translation>主机 %1 不存在</translation>
</message>
<message>
<location filename="../src/model/problem/platform.cpp" />
<source>there is no VM, type or datacenter %1</source>
<translation>不存在虚拟机、类型或数据中心 %1</translation>
</message>
<message>
<location filename="../src/model/problem/platform.cpp" />
<source>a link joins two VMs or two datacenters, not one of each</source>
<translation>链路只能连接两台虚拟机或两个数据中心，不能一端是虚拟机、一端是数据中心</translation>
</message>
<message>
<location filename="../src/model/problem/platform.cpp" />
<source>a link cannot join a VM to itself</source>
<translation>链路不能将虚拟机连接到自身</translation>
</message>
<message>
<location filename="../src/model/problem/platform.cpp" />
<source>another link joins the same two, and links work in both directions</source>
<translation>这两者之间已有另一条链路，而链路是双向的</translation>
</message>
<message>
<location filename="../src/model/problem/platform.cpp" />
<source>there is no datacenter %1</source>
<translation>数据中心 %1 不存在</translation>
</message>
<message>
<location filename="../src/model/problem/problem_builder.cpp" />
<source>it needs %1 cores, and no VM has more than %2</source>
<translation>它需要 %1 个核，而最多只能提供 %2 个</translation>
</message>
<message>
<location filename="../src/model/problem/problem_builder.cpp" />
<source>it needs %1 MB of RAM, and no VM has more than %2</source>
<translation>它需要 %1 MB 内存，而最多只能提供 %2</translation>
</message>
<message>
<location filename="../src/model/problem/problem_builder.cpp" />
<source>it needs %1 MB of disk, and no VM has more than %2</source>
<translation>它需要 %1 MB 磁盘空间，而最多只能提供 %2</translation>
</message>
<message>
<location filename="../src/model/problem/problem_builder.cpp" />
<source>it needs %1 MB/s of bandwidth, and no VM has more than %2</source>
<translation>它需要 %1 MB/s 带宽，而最多只能提供 %2</translation>
</message>
<message>
<location filename="../src/model/problem/problem_builder.cpp" />
<source>no single VM has enough cores, RAM, disk and bandwidth for it</source>
<translation>没有一台虚拟机能同时满足它对核、内存、磁盘和带宽的需求</translation>
</message>
<message>
<location filename="../src/model/problem/problem_builder.cpp" />
<source>there are no VMs to run on</source>
<translation>没有可运行任务的虚拟机</translation>
</message>
<message>
<location filename="../src/model/problem/problem_builder.cpp" />
<source>there are no tasks to run</source>
<translation>没有要运行的任务</translation>
</message>
<message>
<location filename="../src/model/problem/problem_builder.cpp" />
<source>%1. Every task is rejected, so nothing can run</source>
<translation>%1。所有任务均被拒绝，因此无法运行</translation>
</message>
<message>
<location filename="../src/model/problem/problem_builder.cpp" />
<source>rejected: %1</source>
<translation>已拒绝：%1</translation>
</message>
<message>
<location filename="../src/model/problem/problem_builder.cpp" />
<source>there is no VM %1</source>
<translation>虚拟机 %1 不存在</translation>
</message>
<message>
<location filename="../src/model/problem/problem_builder.cpp" />
<source>%1 is a type, whose VMs exist only while they are leased: name a VM of the list</source>
<translation>%1 是一种类型，其虚拟机仅在租用期间存在：请指定列表中的虚拟机</translation>
</message>
<message>
<location filename="../src/model/problem/problem_builder.cpp" />
<source>another dataset has the same id</source>
<translation>ID 与另一个数据集重复</translation>
</message>
<message>
<location filename="../src/model/problem/problem_builder.cpp" />
<source>%1 replicas are too many: %2</source>
<translation>%1 个副本过多：%2</translation>
</message>
<message>
<location filename="../src/model/problem/problem_builder.cpp" />
<source>another workflow has the same id</source>
<translation>ID 与另一个工作流重复</translation>
</message>
<message>
<location filename="../src/model/problem/problem_builder.cpp" />
<source>there is no workflow %1</source>
<translation>不存在工作流 %1</translation>
</message>
<message>
<location filename="../src/model/problem/problem_builder.cpp" />
<source>another task has the same id</source>
<translation>ID 与另一个任务重复</translation>
</message>
<message>
<location filename="../src/model/problem/problem_builder.cpp" />
<source>%1 is a group: name one member, such as %2</source>
<translation>%1 是一个组：请指定其中一个成员，例如 %2</translation>
</message>
<message>
<location filename="../src/model/problem/problem_builder.cpp" />
<source>there is no dataset %1</source>
<translation>数据集 %1 不存在</translation>
</message>
<message>
<location filename="../src/model/problem/problem_builder.cpp" />
<source>the dataset %1 has no replicas</source>
<translation>数据集 %1 没有副本</translation>
</message>
<message>
<location filename="../src/model/problem/problem_builder.cpp" />
<source>it has no length, so it takes no time on the VMs left out</source>
<translation>它没有长度，因此在未列出的虚拟机上不耗时</translation>
</message>
<message>
<location filename="../src/model/problem/problem_builder.cpp" />
<source>there is no task %1</source>
<translation>任务 %1 不存在</translation>
</message>
<message>
<location filename="../src/model/problem/problem_builder.cpp" />
<source>%1 edges are too many: %2</source>
<translation>%1 条边过多：%2</translation>
</message>
<message>
<location filename="../src/model/problem/problem_builder.cpp" />
<source>another edge joins the same tasks: keep one, with the sum of their sizes</source>
<translation>这两个任务之间已有另一条边：请只保留一条，数据量取两者之和</translation>
</message>
<message>
<location filename="../src/model/problem/problem_builder.cpp" />
<source>it closes the cycle %1</source>
<translation>它形成了环 %1</translation>
</message>
<message>
<location filename="../src/model/problem/problem_builder.cpp" />
<source>there is no VM, type, host or datacenter %1</source>
<translation>不存在虚拟机、类型、主机或数据中心 %1</translation>
</message>
<message>
<location filename="../src/model/problem/problem_builder.cpp" />
<source>its failures and outages have more than %1 members in all</source>
<translation>其故障和停机涉及的成员总数超过 %1</translation>
</message>
<message>
<location filename="../src/model/problem/problem_builder.cpp" />
<source>it needs the on-demand VM %1, which fits on no host: %2</source>
<translation>它需要按需虚拟机 %1，但没有主机能容纳该虚拟机：%2</translation>
</message>
<message>
<location filename="../src/model/problem/problem_builder.cpp" />
<source>on its VM %1, %2</source>
<translation>在其虚拟机 %1 上，%2</translation>
</message>
<message>
<location filename="../src/model/problem/problem_builder.cpp" />
<source>its parent %1 is rejected</source>
<translation>其父任务 %1 已被拒绝</translation>
</message>
<message>
<location filename="../src/model/problem/problem_hosts.cpp" />
<source>a scenario has tasks or services (VMs with a load), but not both. Delete the tasks, or clear the loads</source>
<translation>场景可以含任务或服务（带负载的虚拟机），但不能两者都有。请删除任务或清除负载</translation>
</message>
<message>
<location filename="../src/model/problem/problem_hosts.cpp" />
<source>services (VMs with a load) need a datacenter with hosts</source>
<translation>服务（带负载的虚拟机）需要含主机的数据中心</translation>
</message>
<message>
<location filename="../src/model/problem/problem_hosts.cpp" />
<source>VMs are leased only for tasks, and this scenario has services</source>
<translation>只有任务才会租用虚拟机，而此场景含有服务</translation>
</message>
<message>
<location filename="../src/model/problem/problem_hosts.cpp" />
<source>noise, failures and checkpoints work only with tasks, and this scenario has services</source>
<translation>噪声、故障和检查点只适用于任务，而此场景含有服务</translation>
</message>
<message>
<location filename="../src/model/problem/problem_hosts.cpp" />
<source>it has no load, so it stays idle on a host for the whole run</source>
<translation>它没有负载，因此整个运行期间都在主机上空闲</translation>
</message>
<message>
<location filename="../src/model/problem/problem_hosts.cpp" />
<source>%1 load steps × %2 VMs and hosts are past the limit of %3</source>
<translation>%1 个负载步 × %2 台虚拟机和主机超过了上限 %3</translation>
</message>
<message>
<location filename="../src/model/result/capacity_answer.cpp" />
<source>Dedicated</source>
<translation>专用</translation>
</message>
<message>
<location filename="../src/model/result/capacity_answer.cpp" />
<source>Shared</source>
<translation>共享</translation>
</message>
<message>
<location filename="../src/model/result/capacity_answer.cpp" />
<source>Tie</source>
<translation>持平</translation>
</message>
<message>
<location filename="../src/model/result/capacity_answer.cpp" />
<source>First come, first served</source>
<translation>先来先服务</translation>
</message>
<message>
<location filename="../src/model/result/capacity_answer.cpp" />
<source>Head-of-line priority</source>
<translation>队首优先</translation>
</message>
<message>
<location filename="../src/model/result/capacity_answer.cpp" />
<source>Probability-dependent priority</source>
<translation>概率相关优先</translation>
</message>
<message>
<location filename="../src/model/result/result.cpp" />
<source>Failed</source>
<translation>失败</translation>
</message>
<message>
<location filename="../src/model/result/result.cpp" />
<source>Finished</source>
<translation>已完成</translation>
</message>
<message>
<location filename="../src/model/result/result.cpp" />
<source>Stopped</source>
<translation>已停止</translation>
</message>
<message>
<location filename="../src/model/result/result.cpp" />
<source>Move its tasks</source>
<translation>迁移其任务</translation>
</message>
<message>
<location filename="../src/model/result/result.cpp" />
<source>Wait for it</source>
<translation>等待其恢复</translation>
</message>
<message>
<location filename="../src/model/scenario/diagnostic.cpp" />
<source>number %1</source>
<translation>#%1</translation>
</message>
<message>
<location filename="../src/model/scenario/diagnostic.cpp" />
<source>Datacenter %1</source>
<translation>数据中心 %1</translation>
</message>
<message>
<location filename="../src/model/scenario/diagnostic.cpp" />
<source>Host %1</source>
<translation>主机 %1</translation>
</message>
<message>
<location filename="../src/model/scenario/diagnostic.cpp" />
<source>VM %1</source>
<translation>虚拟机 %1</translation>
</message>
<message>
<location filename="../src/model/scenario/diagnostic.cpp" />
<source>VM type %1</source>
<translation>虚拟机类型 %1</translation>
</message>
<message>
<location filename="../src/model/scenario/diagnostic.cpp" />
<source>Workflow %1</source>
<translation>工作流 %1</translation>
</message>
<message>
<location filename="../src/model/scenario/diagnostic.cpp" />
<source>Network</source>
<translation>网络</translation>
</message>
<message>
<location filename="../src/model/scenario/diagnostic.cpp" />
<source>Link %1</source>
<translation>链路 %1</translation>
</message>
<message>
<location filename="../src/model/scenario/diagnostic.cpp" />
<source>Client</source>
<translation>客户端</translation>
</message>
<message>
<location filename="../src/model/scenario/diagnostic.cpp" />
<source>Dataset %1</source>
<translation>数据集 %1</translation>
</message>
<message>
<location filename="../src/model/scenario/diagnostic.cpp" />
<source>Task %1</source>
<translation>任务 %1</translation>
</message>
<message>
<location filename="../src/model/scenario/diagnostic.cpp" />
<source>Edge %1</source>
<translation>边 %1</translation>
</message>
<message>
<location filename="../src/model/scenario/diagnostic.cpp" />
<source>Noise of the run times</source>
<translation>运行时间的噪声</translation>
</message>
<message>
<location filename="../src/model/scenario/diagnostic.cpp" />
<source>Noise of the bandwidths</source>
<translation>带宽的噪声</translation>
</message>
<message>
<location filename="../src/model/scenario/diagnostic.cpp" />
<source>Checkpoints</source>
<translation>检查点</translation>
</message>
<message>
<location filename="../src/model/scenario/diagnostic.cpp" />
<source>Failures of %1</source>
<translation>%1 的故障</translation>
</message>
<message>
<location filename="../src/model/scenario/diagnostic.cpp" />
<source>Outage of %1</source>
<translation>%1 的停机</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>W</source>
<translation>W</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>unlimited</source>
<translation>不限</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>First fit</source>
<translation>首次适应</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Worst fit</source>
<translation>最差适应</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Next fit</source>
<translation>循环首次适应</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Space-shared</source>
<translation>空间共享</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Time-shared</source>
<translation>时间共享</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>None</source>
<comment>no contention</comment>
<translation>无</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Shared fairly</source>
<translation>公平共享</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Pulled by the child</source>
<translation>由子任务拉取</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Pushed by the parent</source>
<translation>由父任务推送</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Exponential</source>
<translation>指数</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Fixed</source>
<translation>固定</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Lognormal</source>
<translation>对数正态</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>From the tasks</source>
<translation>取自任务</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Steps</source>
<translation>步骤</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Infrastructure</source>
<translation>基础设施</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Capacity</source>
<translation>容量</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>A number</source>
<translation>一个数字</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>A choice</source>
<translation>一个选项</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>A ranking</source>
<translation>一个排序</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>A plan made by hand</source>
<translation>一个手动方案</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>A Lua script</source>
<translation>一个 Lua 脚本</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Count</source>
<translation>数量</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>just one</source>
<translation>仅一个</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Enter a number to make a group of identical members. They are named id-1, id-2 and so on.</source>
<translation>输入一个数即可生成一组相同的成员，依次命名为 id-1、id-2 等。</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Id</source>
<translation>ID</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Speed</source>
<translation>速度</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The speed of each core, in millions of instructions per second.</source>
<translation>每个核每秒执行的百万条指令数。</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>RAM</source>
<translation>内存</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Disk</source>
<translation>磁盘</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>What fails</source>
<translation>故障对象</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The id of a VM, a VM type, a host, a datacenter or a group.</source>
<translation>虚拟机、类型、主机、数据中心或组。</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Data price</source>
<translation>数据价格</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>per MB</source>
<translation>每 MB</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The price of sending data. It is added to the cost of the VM that sends it.</source>
<translation>发送数据的价格，计入发送方虚拟机的成本。</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Where the VM must be placed: a host, a group of hosts or a datacenter. Leave it empty to allow any host.</source>
<translation>主机、主机组或数据中心。留空表示任意位置。</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Sharing</source>
<translation>共享方式</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Space-shared tasks wait for free cores. Time-shared tasks all run at once, and slow each other down.</source>
<translation>空间共享时，任务等待空闲的核；时间共享时，所有任务同时运行，彼此拖慢。</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The time of a lease is rounded up to whole billing periods. With 0, you pay for the exact time.</source>
<translation>租用时间向上取整到整数个周期。为 0 时按实际时间计费。</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Cluster</source>
<translation>簇</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Uniform</source>
<translation>均匀</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Normal</source>
<translation>正态</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Log-normal</source>
<translation>对数正态</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Pareto</source>
<translation>帕累托</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Description</source>
<translation>描述</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The speed of the machine for which the estimates of the tasks are given.</source>
<translation>任务的估计时间所对应的速度。</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>How long each value of a service's load lasts.</source>
<translation>服务的每个负载值持续的时间。</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Placement</source>
<translation>放置策略</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>How a host is chosen for a VM that does not name one.</source>
<translation>如何为未指定主机的虚拟机选择主机。</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The energy of the whole datacenter, with its cooling, divided by the energy of its hosts.</source>
<translation>整个数据中心（含制冷）的能耗除以其主机的能耗。</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>g/kWh</source>
<translation>g/kWh</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The grams of CO₂ for each kWh, over time. After the last value, the list starts again.</source>
<translation>每 kWh 的 CO₂ 克数，随时间变化。最后一个值之后，列表从头开始。</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Price of power</source>
<translation>电价</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>per kWh</source>
<translation>每 kWh</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The price of each kWh, over time. After the last value, the list starts again.</source>
<translation>每 kWh 的价格，随时间变化。最后一个值之后，列表从头开始。</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Idle power</source>
<translation>空闲功率</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Busy power</source>
<translation>满载功率</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The power at equal steps from idle to full load. It replaces the idle power and the busy power.</source>
<translation>从空闲到满载等间隔各点的功率。它取代空闲功率和满载功率。</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Sleep after</source>
<translation>休眠前等待</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The host goes to sleep when it has run no task for this long.</source>
<translation>主机持续这么长时间未运行任务后进入休眠。</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>never</source>
<translation>从不</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Sleep power</source>
<translation>休眠功率</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The power of a host that is asleep or is not used.</source>
<translation>主机休眠或未使用时的功率。</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>On demand</source>
<translation>按需启动</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The VM is off until it is leased. While it is off, it uses no room on a host.</source>
<translation>租用前保持关闭，且不占用主机资源。</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Load</source>
<translation>负载</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Makes the VM a service. Each value, from 0 to 1, is the share of its CPU that it needs for one load step.</source>
<translation>使虚拟机成为服务。每个值在 0 到 1 之间，表示它在一个负载步内所需 CPU 占自身 CPU 的比例。</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Limit</source>
<translation>上限</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The maximum number of VMs of this type that may be leased at the same time.</source>
<translation>此类型最多可同时租用的虚拟机数。</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Whether concurrent transfers slow each other down.</source>
<translation>同时进行的传输是否彼此拖慢。</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>With pull, a task fetches its data after it starts, so its cores wait for the data. With push, the data is sent as soon as the parent finishes.</source>
<translation>拉取时，任务在开始后才获取数据，因此它的核要等待数据。推送时，父任务一完成就发送数据。</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Migration bandwidth</source>
<translation>迁移带宽</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The speed at which a service's RAM is copied when it moves to another host.</source>
<translation>服务迁往另一台主机时复制其内存的速度。</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Upload</source>
<translation>上传</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The bandwidth for sending the inputs of tasks from the client.</source>
<translation>从客户端发送任务输入所用的带宽。</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Download</source>
<translation>下载</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The bandwidth for receiving the outputs of tasks at the client.</source>
<translation>客户端接收任务输出所用的带宽。</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Where the client is. It reaches other datacenters over the links between them. Leave it empty for a client that is equally near to all.</source>
<translation>客户端所在的位置。它通过数据中心之间的链路访问其他数据中心。留空表示客户端与所有数据中心一样近。</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Size</source>
<translation>大小</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The VMs that hold a copy.</source>
<translation>存有副本的虚拟机。</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Arrival</source>
<translation>到达时间</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>No task of the workflow arrives before this time.</source>
<translation>其任务都不会早于此时到达。</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The deadline is counted from time 0, not from the arrival.</source>
<translation>截止时间从 0 时刻算起，而不是从到达时算起。</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Length</source>
<translation>长度</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The work that each core of the task must do, in millions of instructions.</source>
<translation>任务的每个核要完成的工作量，单位为百万条指令。</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The run time that dispatchers expect, at the reference speed.</source>
<translation>分派器预计的运行时间，以参考速度计。</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>same as the run time</source>
<translation>与运行时间相同</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Overrun</source>
<translation>超时倍数</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The real compute time of the task is its stated time multiplied by this factor. No algorithm knows the factor.</source>
<translation>任务的实际计算时间为其标称时间 × 此值。任何算法都不知道此值。</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The bandwidth that the task reserves on its VM. It does not make transfers faster.</source>
<translation>在虚拟机上预留，不会加快传输。</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The data that the task receives from the client before it computes.</source>
<translation>任务在计算前从客户端接收的数据。</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The data that the task sends to the client after it computes.</source>
<translation>任务在计算后发送给客户端的数据。</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Reads</source>
<comment>the datasets that a task reads</comment>
<translation>读取的数据集</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The ids of the datasets that the task reads. They are fetched one after another.</source>
<translation>任务读取的数据集的 ID。这些数据集依次获取。</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>If you name a VM here, the task runs on it with every algorithm.</source>
<translation>无论使用哪种算法，任务都绑定在该处。</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Type</source>
<comment>of a task</comment>
<translation>类型</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>User</source>
<translation>用户</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The id of the workflow that it belongs to.</source>
<translation>所属工作流的 ID。</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Run times</source>
<translation>运行时间</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The run time on each VM or VM type that you name. It is used instead of length ÷ speed.</source>
<translation>在指定的各虚拟机或虚拟机类型上的运行时间，用来代替“长度 ÷ 速度”。</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Costs</source>
<translation>成本</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>An extra cost on each VM or VM type that you name. It is paid if the task runs there.</source>
<translation>在指定的各虚拟机或虚拟机类型上的额外成本。任务在那里运行时才支付。</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Failure probability of an attempt</source>
<translation>每次尝试失败的概率</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>An attempt fails at its end, and the task then runs again.</source>
<translation>尝试在结束时失败，任务随后重新运行。</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The standard deviation divided by the mean. For the exponential distribution it is always 1.</source>
<translation>标准差除以均值。指数分布恒为 1。</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The mean time from a repair to the next failure. Each member of a group fails independently.</source>
<translation>从修复到下一次故障的时间，每个成员单独计算。</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Weibull shape</source>
<translation>威布尔形状参数</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>At 1, the failure rate is constant. Below 1, new machines fail more often. Above 1, old machines fail more often.</source>
<translation>为 1 时与已运行时长无关。小于 1 时故障多发于早期，大于 1 时故障随磨损而来。</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Repair time</source>
<translation>修复时间</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>How long the repair takes. A leased VM of a type is not repaired: it is lost.</source>
<translation>按类型租用的虚拟机不会修复，而是直接丢失。</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Down at</source>
<translation>宕机时刻</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Up again at</source>
<translation>恢复时刻</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>A task saves its work each time that it has computed for this long.</source>
<translation>任务每计算这么长时间就保存一次进度。</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Checkpoint time</source>
<translation>检查点耗时</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>A task pauses for this long to save its work.</source>
<translation>任务为保存进度而暂停的时长。</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>per s</source>
<translation>每秒</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Server price</source>
<translation>服务器价格</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Service times</source>
<translation>服务时间</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The distribution of service times in the simulation. They can also be sampled from the run times of the scenario's tasks, such as an imported trace. Their mean is always 1 ÷ the service rate.</source>
<translation>用于仿真。可从场景中任务（如导入的作业日志）的运行时间中抽取。其均值始终为 1 ÷ 服务率。</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The standard deviation of lognormal service times, divided by their mean.</source>
<translation>对数正态服务时间的标准差与均值之比。</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Requests</source>
<translation>请求数</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The number of requests that are simulated for each number of servers.</source>
<translation>每尝试一种服务器数量所测量的请求数。</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Arrival rate</source>
<translation>到达率</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The mean number of requests that arrive per second.</source>
<translation>每秒到达的请求数。</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Target time</source>
<translation>目标时间</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The response time within which requests should be answered. The formulas call it x.</source>
<translation>请求应在此时间内得到响应。公式中记为 x。</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Fraction on time</source>
<translation>按时比例</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The fraction of the requests that must be answered within the target time, such as 0.95. The formulas call it y.</source>
<translation>必须在目标时间内得到响应的请求比例，例如 0.95。公式中记为 y。</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>D from</source>
<translation>D 不小于</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>D below</source>
<translation>D 小于</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Angle</source>
<translation>角度</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>°</source>
<translation>°</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Title</source>
<translation>标题</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Of all the lesson's runs, such as makespan or cost.</source>
<translation>用于课程的所有运行，例如 makespan 或 cost。</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Of all the lesson's runs.</source>
<translation>用于课程的所有运行。</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Variation</source>
<comment>between students</comment>
<translation>学生之间的差异</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>How much each student's numbers may differ from those of the scenario. 0.3 means by up to 30%.</source>
<translation>每名学生的数据可与场景相差多少。0.3 表示最多相差 30%。</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Secret word</source>
<translation>密语</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>It decides each student's numbers and the unseen instances. Do not change it after you have handed out the files.</source>
<translation>它决定每名学生的数据和隐藏实例。发放文件后请勿更改。</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Students may run algorithms</source>
<translation>允许学生运行算法</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Without this, the window runs only a student's own plan or script.</source>
<translation>不选此项时，窗口只运行学生自己的方案或脚本。</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Student</source>
<translation>学生</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Page</source>
<translation>页</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The student gives</source>
<translation>学生提交</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Question</source>
<translation>问题</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Measure</source>
<translation>度量</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Algorithms</source>
<translation>算法</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Choices</source>
<translation>选项</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Write one choice on each line.</source>
<translation>每行写一个选项。</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Right choices</source>
<translation>正确选项</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Unit</source>
<translation>单位</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Points</source>
<comment>marks for homework</comment>
<translation>分数</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>How far an answer may be off and still get all the points. 0.01 means 1%.</source>
<translation>答案偏差多少仍可得满分。0.01 表示 1%。</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>No points from</source>
<translation>不得分的偏差</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>A result that is this much worse gets no points. 0.5 means 50% worse.</source>
<translation>结果差到这个程度就不得分。0.5 表示差 50%。</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Unseen instances</source>
<translation>隐藏实例</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The script is marked on this many instances.</source>
<translation>用这么多个实例为脚本评分。</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Instances come from</source>
<translation>实例来源</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Parameters</source>
<translation>参数</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Time limit</source>
<translation>时间限制</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>How long the script may run on each instance.</source>
<translation>脚本在每个实例上可运行多久。</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Dispatchers only</source>
<translation>仅限分派器</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The script must decide without knowing the future.</source>
<translation>脚本必须在不知道未来的情况下决策。</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Hint</source>
<translation>提示</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Shown after a wrong answer.</source>
<translation>答错后显示。</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Explanation</source>
<translation>解析</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Shown after the right answer.</source>
<translation>答对后显示。</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Your answer</source>
<translation>您的答案</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Solved</source>
<translation>已解出</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Text</source>
<translation>文本</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The id of one to run first, such as heft. Empty runs none.</source>
<translation>要先运行的算法的 ID，例如 heft。留空则不运行。</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Such as population=20, mutants=0.</source>
<translation>例如 population=20, mutants=0。</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>For the run of this step only.</source>
<translation>仅用于此步骤的运行。</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>as in the lesson</source>
<translation>与课程相同</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Workspace</source>
<translation>工作区</translation>
</message>
<message>
<location filename="../src/model/scenario/presets.cpp" />
<source>Small VM</source>
<translation>小型虚拟机</translation>
</message>
<message>
<location filename="../src/model/scenario/presets.cpp" />
<source>Medium VM</source>
<translation>中型虚拟机</translation>
</message>
<message>
<location filename="../src/model/scenario/presets.cpp" />
<source>Large VM</source>
<translation>大型虚拟机</translation>
</message>
<message>
<location filename="../src/model/scenario/presets.cpp" />
<source>Five VMs of 1000 to 2000 MIPS</source>
<translation>五台 1000 至 2000 MIPS 的虚拟机</translation>
</message>
<message>
<location filename="../src/model/scenario/presets.cpp" />
<source>Forty VMs of 1000 to 4900 MIPS on two hosts</source>
<translation>两台主机上的四十台 1000 至 4900 MIPS 的虚拟机</translation>
</message>
<message>
<location filename="../src/model/scenario/presets.cpp" />
<source>Two datacenters with a slow link</source>
<translation>由慢速链路相连的两个数据中心</translation>
</message>
<message>
<location filename="../src/model/scenario/presets.cpp" />
<source>Three VM sizes, billed by the minute</source>
<translation>三种规格的虚拟机，按分钟计费</translation>
</message>
<message>
<location filename="../src/model/scenario/presets.cpp" />
<source>Amazon EC2: prices of 19 Jan 2026, assumed speeds</source>
<translation>Amazon EC2：2026 年 1 月 19 日的价格，速度为假设值</translation>
</message>
<message>
<location filename="../src/model/scenario/presets.cpp" />
<source>A thousand VMs on fifty hosts</source>
<translation>五十台主机上的一千台虚拟机</translation>
</message>
<message>
<location filename="../src/model/store/blobs.cpp" />
<source>its stored data is damaged.</source>
<translation>其保存的数据已损坏。</translation>
</message>
<message>
<location filename="../src/model/store/capacity_blob.cpp" />
<source>its capacity figures are damaged.</source>
<translation>其容量数据已损坏。</translation>
</message>
<message>
<location filename="../src/model/store/database.cpp" />
<source>The database %1 cannot be written, since it or its folder is read-only.</source>
<translation>无法写入数据库 %1，因为它或所在文件夹是只读的。</translation>
</message>
<message>
<location filename="../src/model/store/database.cpp" />
<source>%1 is a folder, not a database.</source>
<translation>%1 是文件夹，不是数据库。</translation>
</message>
<message>
<location filename="../src/model/store/database.cpp" />
<source>The database %1 cannot be made, since its folder is not there.</source>
<translation>无法创建数据库 %1，因为所在文件夹不存在。</translation>
</message>
<message>
<location filename="../src/model/store/database.cpp" />
<source>The database %1 cannot be opened: %2.</source>
<translation>无法打开数据库 %1：%2。</translation>
</message>
<message>
<location filename="../src/model/store/database.cpp" />
<source>The history, %1, is damaged. Rename that file, and a new one starts.</source>
<translation>历史记录 %1 已损坏。重命名该文件后，将建立新的历史记录。</translation>
</message>
<message>
<location filename="../src/model/store/database.cpp" />
<source>The disk that holds the database %1 is full or failing.</source>
<translation>数据库 %1 所在的磁盘已满或出现故障。</translation>
</message>
<message>
<location filename="../src/model/store/database.cpp" />
<source>Another program keeps the database %1 locked.</source>
<translation>数据库 %1 被另一个程序锁定。</translation>
</message>
<message>
<location filename="../src/model/store/database.cpp" />
<source>The database %1 failed: %2.</source>
<translation>数据库 %1 出错：%2。</translation>
</message>
<message>
<location filename="../src/model/store/schedule_blob.cpp" />
<source>it was stored by a newer Cloudloom. Please update Cloudloom.</source>
<translation>它由更新版本的 Cloudloom 保存。请更新 Cloudloom。</translation>
</message>
<message>
<location filename="../src/model/store/schema.cpp" />
<source>%1 is the database of another program.</source>
<translation>%1 是其他程序的数据库。</translation>
</message>
<message>
<location filename="../src/model/store/schema.cpp" />
<source>%1 is a database of version %2, and this Cloudloom reads up to version %3. Please update Cloudloom.</source>
<translation>%1 是版本 %2 的数据库，而当前 Cloudloom 最高只能读取版本 %3。请更新 Cloudloom。</translation>
</message>
<message>
<location filename="../src/model/store/schema.cpp" />
<source>%1 is empty, and not a database of runs.</source>
<translation>%1 是空文件，不是运行数据库。</translation>
</message>
<message>
<location filename="../src/model/store/store.cpp" />
<source>There is no database %1.</source>
<translation>数据库 %1 不存在。</translation>
</message>
<message>
<location filename="../src/model/store/store.cpp" />
<source>%1 has no run %2. Its last run is %3.</source>
<translation>%1 中没有运行记录 %2。最后一条是 %3。</translation>
</message>
<message>
<location filename="../src/model/store/store.cpp" />
<source>%1, run %2: %3</source>
<translation>%1，运行记录 %2：%3</translation>
</message>
<message>
<location filename="../src/model/system/child_process.cpp" />
<source>The command %1 has a quote that is never closed.</source>
<translation>命令 %1 中有未闭合的引号。</translation>
</message>
<message>
<location filename="../src/model/system/child_process.cpp" />
<source>There is no temporary folder for the script: %1.</source>
<translation>没有可供脚本使用的临时文件夹：%1。</translation>
</message>
<message>
<location filename="../src/model/system/child_process.cpp" />
<source>The program %1 cannot be started: %2.</source>
<translation>无法启动程序 %1：%2。</translation>
</message>
<message>
<location filename="../src/model/system/child_process.cpp" />
<source>The program wrote a line past the limit of %1 MB.</source>
<translation>程序输出的一行超过了 %1 MB 的上限。</translation>
</message>
<message>
<location filename="../src/model/system/child_process.cpp" />
<source>The program goes on writing, and does not read its replies.</source>
<translation>程序不断输出，却不读取给它的回复。</translation>
</message>
<message>
<location filename="../src/model/system/language.cpp" />
<source>Unknown language %1. The languages are: %2.</source>
<translation>未知的语言 %1。可用的语言有：%2。</translation>
</message>
<message>
<location filename="../src/python/module.cpp" />
<source>The run was stopped before it began, so there is nothing to store.</source>
<translation>运行在开始前就被停止，因此没有可保存的内容。</translation>
</message>
<message>
<location filename="../src/ui/application.cpp" />
<source>There is no display for the window. "cloudloom --help" lists what works without one.</source>
<translation>没有可用于打开窗口的显示环境。“cloudloom --help”会列出无需显示环境的功能。</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_charts.cpp" />
<source>Fix the error in the plan to see this chart.</source>
<translation>修正规划后才能显示。</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_charts.cpp" />
<source>Response times</source>
<translation>响应时间</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_charts.cpp" />
<source>Response time (%1)</source>
<translation>响应时间（%1）</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_charts.cpp" />
<source>Requests answered (%)</source>
<translation>累计响应比例（%）</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_charts.cpp" />
<source>Formula, pool size %1</source>
<translation>公式值，%1 台的服务器池</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_charts.cpp" />
<source>Shared pool of size %1</source>
<translation>%1 台的共享池</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_charts.cpp" />
<source>%1 alone</source>
<translation>%1（专用）</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_charts.cpp" />
<source>%1, measured</source>
<translation>%1（实测）</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_charts.cpp" />
<source>SLA of %1</source>
<translation>%1 的 SLA</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_charts.cpp" />
<source>Servers against arrival rate</source>
<translation>服务器数随到达率的变化</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_charts.cpp" />
<source>Arrival rate (per s)</source>
<translation>到达率（每秒）</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_charts.cpp" />
<source>Servers needed</source>
<translation>所需服务器数</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_charts.cpp" />
<source>Load</source>
<comment>arrival rate over service rate</comment>
<translation>负载</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_charts.cpp" />
<source>shared</source>
<translation>共享</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_charts.cpp" />
<source>Where shared or dedicated servers win</source>
<translation>共享与专用服务器各自占优的区域</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_charts.cpp" />
<source>The map needs exactly two classes.</source>
<translation>分区图仅适用于两个类别。</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_charts.cpp" />
<source>There is no map.</source>
<translation>没有分区图。</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_charts.cpp" />
<source>Rate of %1 (per s)</source>
<translation>%1 的到达率（每秒）</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_charts.cpp" />
<source>Table in use</source>
<translation>当前表</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_charts.cpp" />
<source>Fitted table</source>
<translation>拟合表</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_charts.cpp" />
<source>this plan</source>
<translation>本规划</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_charts.cpp" />
<source>Dedicated wins</source>
<translation>专用占优</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_charts.cpp" />
<source>Shared wins</source>
<translation>共享占优</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_charts.cpp" />
<source>%1, %2°</source>
<translation>%1，%2°</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_charts.cpp" />
<source>Servers saved by sharing</source>
<translation>共享节省的服务器数</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_charts.cpp" />
<source>At rates of %1 and %2</source>
<translation>到达率为 %1 和 %2 时</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_charts.cpp" />
<source>Both need the same number of servers</source>
<translation>两者所需服务器数相同</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_charts.cpp" />
<source>Dedicated servers save %1</source>
<translation>专用可节省 %1 台</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_charts.cpp" />
<source>Sharing saves %1</source>
<translation>共享可节省 %1 台</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_page.cpp" />
<source>Store in history</source>
<translation>存入历史记录</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_page.cpp" />
<source>Check by simulation</source>
<translation>仿真验证</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_page.cpp" />
<source>Servers against rate</source>
<translation>服务器数与到达率</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_page.cpp" />
<source>Simulation</source>
<translation>仿真</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_page.cpp" />
<source>Published heuristic</source>
<translation>文献中的启发式算法</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_page.cpp" />
<source>No answer</source>
<translation>无解</translation>
</message>
<message numerus="yes">
<location filename="../src/ui/capacity/capacity_page.cpp" />
<source>You need %n {server|servers}</source>
<translation>
<numerusform>需要 %n 台服务器</numerusform>
</translation>
</message>
<message numerus="yes">
<location filename="../src/ui/capacity/capacity_page.cpp" />
<source>You need %n {server|servers}, shared or dedicated</source>
<translation>
<numerusform>无论共享还是专用，都需要 %n 台服务器</numerusform>
</translation>
</message>
<message numerus="yes">
<location filename="../src/ui/capacity/capacity_page.cpp" />
<source>Use a shared pool of %n {server|servers}</source>
<translation>
<numerusform>请使用 %n 台服务器的共享池</numerusform>
</translation>
</message>
<message numerus="yes">
<location filename="../src/ui/capacity/capacity_page.cpp" />
<source>Use %n dedicated {server|servers}</source>
<translation>
<numerusform>请使用 %n 台专用服务器</numerusform>
</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_page.cpp" />
<source>%1 fewer than a shared pool</source>
<translation>比共享池少 %1 台</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_page.cpp" />
<source>%1 fewer than dedicated</source>
<translation>比专用少 %1 台</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_page.cpp" />
<source>Saves %1 per hour</source>
<translation>每小时节省 %1</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_page.cpp" />
<source>This is exact for an M/M/m queue (first come, first served)</source>
<translation>先来先服务 M/M/m 模型的精确解</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_page.cpp" />
<source>add capacity plan</source>
<translation>添加容量规划</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_page.cpp" />
<source>Stored as run %1</source>
<translation>已存为运行记录 %1</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_page.cpp" />
<source>open stored plan</source>
<translation>打开已保存的规划</translation>
</message>
<message numerus="yes">
<location filename="../src/ui/capacity/classes_panel.cpp" />
<source>%n {server|servers}</source>
<translation>
<numerusform>%n 台服务器</numerusform>
</translation>
</message>
<message>
<location filename="../src/ui/capacity/classes_panel.cpp" />
<source>%1 · Cost: %2 per hour</source>
<translation>%1 · 成本：每小时 %2</translation>
</message>
<message>
<location filename="../src/ui/capacity/classes_panel.cpp" />
<source>Job classes</source>
<translation>作业类别</translation>
</message>
<message>
<location filename="../src/ui/capacity/classes_panel.cpp" />
<source>Add class</source>
<translation>添加类别</translation>
</message>
<message>
<location filename="../src/ui/capacity/classes_panel.cpp" />
<source>Remove</source>
<translation>移除</translation>
</message>
<message>
<location filename="../src/ui/capacity/classes_panel.cpp" />
<source>Removes the selected class. If none is selected, it removes the last one.</source>
<translation>移除所选类别；未选择时移除最后一个。</translation>
</message>
<message>
<location filename="../src/ui/capacity/classes_panel.cpp" />
<source>add class</source>
<translation>添加类别</translation>
</message>
<message>
<location filename="../src/ui/capacity/classes_panel.cpp" />
<source>class %1</source>
<translation>类别 %1</translation>
</message>
<message>
<location filename="../src/ui/capacity/classes_panel.cpp" />
<source>remove class</source>
<translation>移除类别</translation>
</message>
<message>
<location filename="../src/ui/capacity/heuristic_panel.cpp" />
<source>Fitted to the exact answers</source>
<translation>按精确解拟合</translation>
</message>
<message>
<location filename="../src/ui/capacity/heuristic_panel.cpp" />
<source>G is the mean number of servers that an SLA needs, for arrival rates from 0 to 40. D is the difference between the G of the two classes. The table gives the angle of a line for each D. The heuristic chooses dedicated servers if the two rates lie between that line and the axis of the less strict class.</source>
<translation>G 是某个 SLA 在到达率 0 到 40 范围内所需服务器数的均值，D 是两个 G 之差。查表可将 D 换算为一条直线的角度。在该直线与较宽松类别的坐标轴之间，启发式方法选择专用服务器。</translation>
</message>
<message>
<location filename="../src/ui/capacity/heuristic_panel.cpp" />
<source>The heuristic's angles</source>
<translation>启发式角度表</translation>
</message>
<message>
<location filename="../src/ui/capacity/heuristic_panel.cpp" />
<source>Add</source>
<translation>添加</translation>
</message>
<message>
<location filename="../src/ui/capacity/heuristic_panel.cpp" />
<source>add angle</source>
<translation>添加角度</translation>
</message>
<message>
<location filename="../src/ui/capacity/heuristic_panel.cpp" />
<source>remove angle</source>
<translation>移除角度</translation>
</message>
<message>
<location filename="../src/ui/capacity/heuristic_panel.cpp" />
<source>Reset</source>
<translation>重置</translation>
</message>
<message>
<location filename="../src/ui/capacity/heuristic_panel.cpp" />
<source>reset angles</source>
<translation>重置角度</translation>
</message>
<message>
<location filename="../src/ui/capacity/heuristic_panel.cpp" />
<source>Restores the published rows.</source>
<translation>恢复已发表的各行。</translation>
</message>
<message>
<location filename="../src/ui/capacity/heuristic_panel.cpp" />
<source>Use this table</source>
<translation>使用此表</translation>
</message>
<message>
<location filename="../src/ui/capacity/heuristic_panel.cpp" />
<source>use fitted angles</source>
<translation>使用拟合角度</translation>
</message>
<message>
<location filename="../src/ui/capacity/heuristic_panel.cpp" />
<source>Published (partial: 3 of 5 rows)</source>
<translation>已发表（不完整：5 行中的 3 行）</translation>
</message>
<message>
<location filename="../src/ui/capacity/heuristic_panel.cpp" />
<source>Your table</source>
<translation>自定义表</translation>
</message>
<message>
<location filename="../src/ui/capacity/heuristic_panel.cpp" />
<source>SLA difference D = |%1 − %2| = %3. Exact answer: %4.</source>
<translation>SLA 差值 D = |%1 − %2| = %3。精确解：%4。</translation>
</message>
<message>
<location filename="../src/ui/capacity/heuristic_panel.cpp" />
<source>The heuristic averages over arrival rates up to 40. At this service rate, that load is too high to compute.</source>
<translation>启发式方法要对最高到 40 的到达率取平均，在当前服务率下这超过了负载上限。</translation>
</message>
<message>
<location filename="../src/ui/capacity/heuristic_panel.cpp" />
<source>The heuristic needs two classes that can be served.</source>
<translation>启发式方法需要两个可满足要求的类别。</translation>
</message>
<message>
<location filename="../src/ui/capacity/heuristic_panel.cpp" />
<source>No row covers this D.</source>
<translation>没有一行涵盖此 D 值。</translation>
</message>
<message>
<location filename="../src/ui/capacity/heuristic_panel.cpp" />
<source>The heuristic says: %1. That is correct here.</source>
<translation>启发式方法判断为“%1”，在此处正确。</translation>
</message>
<message>
<location filename="../src/ui/capacity/heuristic_panel.cpp" />
<source>The heuristic says: %1. That is wrong here.</source>
<translation>启发式方法判断为“%1”，在此处错误。</translation>
</message>
<message>
<location filename="../src/ui/capacity/heuristic_panel.cpp" />
<source>It is correct on %1 of the map.</source>
<translation>在分区图 %1 的区域内正确。</translation>
</message>
<message>
<location filename="../src/ui/capacity/plan_draft.cpp" />
<source>relaxed</source>
<translation>宽松</translation>
</message>
<message>
<location filename="../src/ui/capacity/plan_draft.cpp" />
<source>strict</source>
<translation>严格</translation>
</message>
<message>
<location filename="../src/ui/capacity/plan_draft.cpp" />
<source>change capacity plan</source>
<translation>修改容量规划</translation>
</message>
<message>
<location filename="../src/ui/capacity/simulation_panel.cpp" />
<source>%1% ± %2</source>
<translation>%1% ± %2</translation>
</message>
<message>
<location filename="../src/ui/capacity/simulation_panel.cpp" />
<source>%1 (%2 to %3)</source>
<translation>%1（%2 至 %3）</translation>
</message>
<message>
<location filename="../src/ui/capacity/simulation_panel.cpp" />
<source>Servers needed in the simulation</source>
<translation>仿真得出的最少服务器数</translation>
</message>
<message>
<location filename="../src/ui/capacity/simulation_panel.cpp" />
<source>Stop</source>
<translation>停止</translation>
</message>
<message>
<location filename="../src/ui/capacity/simulation_panel.cpp" />
<source>Discipline</source>
<translation>排队规则</translation>
</message>
<message>
<location filename="../src/ui/capacity/simulation_panel.cpp" />
<source>%1 within %2 s (needs %3)</source>
<translation>%1 在 %2 s 内（要求 %3）</translation>
</message>
<message>
<location filename="../src/ui/capacity/simulation_panel.cpp" />
<source>Mean response: %1</source>
<translation>平均响应时间：%1</translation>
</message>
<message>
<location filename="../src/ui/capacity/simulation_panel.cpp" />
<source>Simulating the shared pool under three disciplines…</source>
<translation>正在按三种排队规则仿真共享池…</translation>
</message>
<message>
<location filename="../src/ui/capacity/simulation_panel.cpp" />
<source>The plan has changed since this simulation. Run the simulation again to update the results.</source>
<translation>此次仿真之后规划已有改动。请重新验证，以得到相符的数据。</translation>
</message>
<message>
<location filename="../src/ui/capacity/simulation_panel.cpp" />
<source>Servers needed according to the formula: %1. Each simulation measured %2 requests, after a warm-up of %3 requests. The intervals are 95% confidence intervals. A range of servers means that the simulation was not precise enough to give one number. The chart shows the selected row together with the formula.</source>
<translation>公式得出的服务器池规模：%1。每次试验先用 %3 个请求预热，再测量 %2 个请求。区间均为 95% 置信区间；服务器数显示为范围时，表示据此尚不能确定最少数量。所选行会叠加绘制在公式曲线上。</translation>
</message>
<message>
<location filename="../src/ui/capacity/simulation_panel.cpp" />
<source>The formula assumes exponential service times and a first come, first served queue. “Check by simulation” tests the formula. It also finds how many shared servers are needed with priorities, or with other service times.</source>
<translation>公式适用于服务时间服从指数分布且先来先服务的情形。“仿真验证”可检验该公式，并求出共享池在采用优先级或其他服务时间时所需的服务器数。</translation>
</message>
<message>
<location filename="../src/ui/charts/chart_printing.cpp" />
<source>Series</source>
<translation>系列</translation>
</message>
<message>
<location filename="../src/ui/charts/chart_scaling.cpp" />
<source>This axis does not show numbers, so it has no scale or range to set.</source>
<translation>此坐标轴不显示数值，因此无法设置刻度或范围。</translation>
</message>
<message>
<location filename="../src/ui/charts/chart_scaling.cpp" />
<source>This axis cannot be logarithmic. That needs lines, points or bars with values above 0.</source>
<translation>此坐标轴不能使用对数刻度。对数刻度需要数值大于 0 的线、点或柱。</translation>
</message>
<message>
<location filename="../src/ui/charts/chart_scaling.cpp" />
<source>Nothing would show in this range. The axis runs from %1 to %2.</source>
<translation>此范围内没有任何内容。坐标轴的范围是 %1 到 %2。</translation>
</message>
<message>
<location filename="../src/ui/charts/convergence_chart.cpp" />
<source>Convergence plot</source>
<translation>收敛图</translation>
</message>
<message>
<location filename="../src/ui/charts/convergence_chart.cpp" />
<source>Best</source>
<translation>最佳</translation>
</message>
<message>
<location filename="../src/ui/charts/convergence_chart.cpp" />
<source>When you run a search, this chart shows how its plans improve.</source>
<translation>此处显示搜索过程中方案的改进情况。</translation>
</message>
<message>
<location filename="../src/ui/charts/demand_chart.cpp" />
<source>Time (%1)</source>
<translation>时间（%1）</translation>
</message>
<message>
<location filename="../src/ui/charts/demand_chart.cpp" />
<source>Demand of the services</source>
<translation>服务的需求</translation>
</message>
<message>
<location filename="../src/ui/charts/demand_chart.cpp" />
<source>All VMs at full load</source>
<translation>所有虚拟机满载</translation>
</message>
<message>
<location filename="../src/ui/charts/demand_chart.cpp" />
<source>Services: %1 · Hosts: %2 · Duration: %3 · Mean load: %4</source>
<translation>服务：%1 · 主机：%2 · 持续时间：%3 · 平均负载：%4</translation>
</message>
<message>
<location filename="../src/ui/charts/demand_chart.cpp" />
<source>%1 · Peak demand: %2 of the capacity</source>
<translation>%1 · 峰值需求：容量的 %2</translation>
</message>
<message>
<location filename="../src/ui/charts/front_chart.cpp" />
<source>There is no front yet.</source>
<translation>尚无前沿。</translation>
</message>
<message>
<location filename="../src/ui/charts/front_chart.cpp" />
<source>Non-dominated plans</source>
<translation>非支配方案</translation>
</message>
<message>
<location filename="../src/ui/charts/front_chart.cpp" />
<source>Non-dominated plans: click one</source>
<translation>非支配方案：单击可查看</translation>
</message>
<message>
<location filename="../src/ui/charts/front_chart.cpp" />
<source>%1 (size: %2)</source>
<translation>%1（点的大小：%2）</translation>
</message>
<message>
<location filename="../src/ui/charts/front_chart.cpp" />
<source>Shown</source>
<translation>当前显示</translation>
</message>
<message>
<location filename="../src/ui/charts/histogram_chart.cpp" />
<source>Cores per task (up to)</source>
<translation>每个任务的核数（上限）</translation>
</message>
<message>
<location filename="../src/ui/charts/histogram_chart.cpp" />
<source>Run time (s, up to)</source>
<translation>运行时间（s，上限）</translation>
</message>
<message>
<location filename="../src/ui/charts/replication_chart.cpp" />
<source>Histogram of the cost</source>
<translation>成本直方图</translation>
</message>
<message>
<location filename="../src/ui/charts/replication_chart.cpp" />
<source>Histogram of the makespan</source>
<translation>完工时间直方图</translation>
</message>
<message>
<location filename="../src/ui/charts/replication_chart.cpp" />
<source>The histogram fills as the replications run.</source>
<translation>直方图随重复仿真逐渐填充。</translation>
</message>
<message>
<location filename="../src/ui/charts/replication_chart.cpp" />
<source>Mean %1</source>
<translation>均值 %1</translation>
</message>
<message>
<location filename="../src/ui/charts/replication_chart.cpp" />
<source>95th percentile %1</source>
<translation>第 95 百分位数 %1</translation>
</message>
<message>
<location filename="../src/ui/charts/replication_chart.cpp" />
<source>Budget %1, met in %2</source>
<translation>预算 %1，满足率 %2</translation>
</message>
<message>
<location filename="../src/ui/charts/replication_chart.cpp" />
<source>Deadline %1, met in %2</source>
<translation>截止时间 %1，满足率 %2</translation>
</message>
<message>
<location filename="../src/ui/charts/series_chart.cpp" />
<source>Others</source>
<translation>其他</translation>
</message>
<message>
<location filename="../src/ui/charts/series_chart.cpp" />
<source>There is no schedule yet.</source>
<translation>尚无调度结果。</translation>
</message>
<message>
<location filename="../src/ui/charts/series_chart.cpp" />
<source>means over %1</source>
<translation>每 %1 取均值</translation>
</message>
<message>
<location filename="../src/ui/charts/series_chart.cpp" />
<source>The peak of %1 at the start is cut off.</source>
<translation>开始时的峰值 %1 已被截去。</translation>
</message>
<message>
<location filename="../src/ui/charts/value_axis.cpp" />
<source>Weighted sum</source>
<translation>加权和</translation>
</message>
<message>
<location filename="../src/ui/common/field_editor.cpp" />
<source>different values</source>
<translation>多个值</translation>
</message>
<message>
<location filename="../src/ui/common/report_view.cpp" />
<source>%1 · %2</source>
<translation>%1 · %2</translation>
</message>
<message>
<location filename="../src/ui/common/strings.cpp" />
<source>kJ</source>
<translation>kJ</translation>
</message>
<message>
<location filename="../src/ui/common/strings.cpp" />
<source> · </source>
<translation> · </translation>
</message>
<message>
<location filename="../src/ui/common/strings.cpp" />
<source>ms</source>
<translation>ms</translation>
</message>
<message>
<location filename="../src/ui/common/strings.cpp" />
<source>min</source>
<translation>min</translation>
</message>
<message>
<location filename="../src/ui/common/typed_lists.cpp" />
<source>paste one row or one column of values, without their times</source>
<translation>请粘贴一行或一列数值，不要带时间</translation>
</message>
<message>
<location filename="../src/ui/common/typed_lists.cpp" />
<source>1 value, %1</source>
<translation>1 个值，%1</translation>
</message>
<message>
<location filename="../src/ui/common/typed_lists.cpp" />
<source>%1 values, mean %2</source>
<translation>%1 个值，均值 %2</translation>
</message>
<message>
<location filename="../src/ui/compare/compare_page.cpp" />
<source>Set up the race</source>
<translation>设置比拼</translation>
</message>
<message>
<location filename="../src/ui/compare/compare_page.cpp" />
<source>Show or hide the algorithms, the objective and the docks</source>
<translation>显示或隐藏算法、目标和停靠面板</translation>
</message>
<message>
<location filename="../src/ui/compare/compare_page.cpp" />
<source>Compare</source>
<translation>对比</translation>
</message>
<message>
<location filename="../src/ui/compare/compare_page.cpp" />
<source>Race</source>
<comment>the noun</comment>
<translation>比拼</translation>
</message>
<message>
<location filename="../src/ui/compare/compare_page.cpp" />
<source>Highlight</source>
<translation>突出显示</translation>
</message>
<message>
<location filename="../src/ui/compare/compare_page.cpp" />
<source>Against the first run</source>
<translation>以第一次运行为基准</translation>
</message>
<message>
<location filename="../src/ui/compare/compare_page.cpp" />
<source>Highlight tasks on another VM</source>
<translation>突出显示虚拟机不同的任务</translation>
</message>
<message>
<location filename="../src/ui/compare/compare_page.cpp" />
<source>Highlight tasks with another start</source>
<translation>突出显示开始时间不同的任务</translation>
</message>
<message>
<location filename="../src/ui/compare/compare_page.cpp" />
<source>Show all tasks alike</source>
<translation>不突出显示任务</translation>
</message>
<message>
<location filename="../src/ui/compare/compare_page.cpp" />
<source>Show everything (0)</source>
<translation>显示全部（0）</translation>
</message>
<message>
<location filename="../src/ui/compare/compare_page.cpp" />
<source>Export the table…</source>
<translation>导出表格…</translation>
</message>
<message>
<location filename="../src/ui/compare/compare_page.cpp" />
<source>&amp;Copy the table</source>
<translation>复制表格(&amp;C)</translation>
</message>
<message>
<location filename="../src/ui/compare/compare_page.cpp" />
<source>Tick some algorithms and press Race to compare them on the open scenario.
Or select stored runs in the History, and compare those.</source>
<translation>勾选几种算法并单击“比拼”，即可并排查看它们在当前场景上的表现。
也可以在“历史记录”中选择已保存的运行进行对比。</translation>
</message>
<message>
<location filename="../src/ui/compare/compare_page.cpp" />
<source>The race on %1 was stopped when another scenario was opened. Its runs are in the History.</source>
<translation>打开另一个场景时，%1 上的比拼已停止。其运行保存在历史记录中。</translation>
</message>
<message>
<location filename="../src/ui/compare/compare_page.cpp" />
<source>Untitled</source>
<translation>未命名</translation>
</message>
<message>
<location filename="../src/ui/compare/compare_page.cpp" />
<source>The race has not ended, so these results may change.</source>
<translation>比拼尚未结束，这些数值可能还会变化。</translation>
</message>
<message>
<location filename="../src/ui/compare/comparison_view.cpp" />
<source>Metrics, side by side</source>
<translation>指标并排对比</translation>
</message>
<message>
<location filename="../src/ui/compare/curves_chart.cpp" />
<source>Convergence curves</source>
<translation>收敛曲线</translation>
</message>
<message>
<location filename="../src/ui/compare/curves_chart.cpp" />
<source>The searches' curves show here.</source>
<translation>此处显示各搜索算法的曲线。</translation>
</message>
<message>
<location filename="../src/ui/compare/curves_chart.cpp" />
<source>These runs have different objectives.</source>
<translation>这些运行的目标不同。</translation>
</message>
<message>
<location filename="../src/ui/compare/curves_chart.cpp" />
<source>%1 (not feasible)</source>
<translation>%1（不可行）</translation>
</message>
<message>
<location filename="../src/ui/compare/gantt_stack.cpp" />
<source>Gantt charts, side by side</source>
<translation>甘特图并排对比</translation>
</message>
<message>
<location filename="../src/ui/compare/gantt_stack.cpp" />
<source>%1 is a run on services, and has no tasks.</source>
<translation>%1 是针对服务的运行，没有任务。</translation>
</message>
<message>
<location filename="../src/ui/compare/gantt_stack.cpp" />
<source>%1 gave no schedule.</source>
<translation>%1 未得到调度结果。</translation>
</message>
<message>
<location filename="../src/ui/compare/gantt_stack.cpp" />
<source>%1 is working…</source>
<translation>%1 正在运行…</translation>
</message>
<message>
<location filename="../src/ui/compare/gantt_stack.cpp" />
<source>Gantt chart of %1</source>
<translation>%1 的甘特图</translation>
</message>
<message numerus="yes">
<location filename="../src/ui/compare/gantt_stack.cpp" />
<source>%n {task|tasks} moved</source>
<translation>
<numerusform>%n 个任务有变动</numerusform>
</translation>
</message>
<message>
<location filename="../src/ui/compare/gantt_stack.cpp" />
<source>mean %1</source>
<translation>均值 %1</translation>
</message>
<message>
<location filename="../src/ui/compare/gantt_stack.cpp" />
<source>best</source>
<translation>最佳</translation>
</message>
<message>
<location filename="../src/ui/compare/host_stack.cpp" />
<source>Hosts over time, side by side</source>
<translation>主机随时间的变化并排对比</translation>
</message>
<message>
<location filename="../src/ui/compare/host_stack.cpp" />
<source>Hosts over time under %1</source>
<translation>%1 下主机随时间的变化</translation>
</message>
<message>
<location filename="../src/ui/compare/race_form.cpp" />
<source>Every search may evaluate the same number of plans.</source>
<translation>所有搜索算法可评估的方案数相同。</translation>
</message>
<message>
<location filename="../src/ui/compare/race_form.cpp" />
<source>All pull their edge data</source>
<translation>全部拉取边数据</translation>
</message>
<message>
<location filename="../src/ui/compare/race_form.cpp" />
<source>Algorithms to race</source>
<translation>参加比拼的算法</translation>
</message>
<message>
<location filename="../src/ui/compare/race_form.cpp" />
<source>A dispatcher cannot send data in advance, because it has not chosen the VM yet. This option applies the same rule to planners.</source>
<translation>分派器尚未选定虚拟机，因此无法提前发送数据。此选项让规划器也遵守同样的规则。</translation>
</message>
<message>
<location filename="../src/ui/compare/race_form.cpp" />
<source>Tick 2 to %1 algorithms.</source>
<translation>请勾选 2 到 %1 种算法。</translation>
</message>
<message>
<location filename="../src/ui/compare/race_form.cpp" />
<source>A race needs a scenario that can run.</source>
<translation>比拼需要一个可运行的场景。</translation>
</message>
<message>
<location filename="../src/ui/compare/race_form.cpp" />
<source>Race</source>
<translation>比拼</translation>
</message>
<message>
<location filename="../src/ui/compare/race_form.cpp" />
<source>Race %1 algorithms</source>
<translation>比拼这 %1 个</translation>
</message>
<message>
<location filename="../src/ui/compare/race_form.cpp" />
<source>Stop the race</source>
<translation>停止比拼</translation>
</message>
<message>
<location filename="../src/ui/compare/race_form.cpp" />
<source>Race again</source>
<translation>再次比拼</translation>
</message>
<message>
<location filename="../src/ui/compare/run_field.cpp" />
<source>%1, run %2</source>
<translation>%1，运行记录 %2</translation>
</message>
<message>
<location filename="../src/ui/compare/verdict_panel.cpp" />
<source>The race is running. Algorithms that have not finished: %1 of %2.</source>
<translation>比拼中……仍在运行：%1 个，共 %2 个。</translation>
</message>
<message>
<location filename="../src/ui/compare/verdict_panel.cpp" />
<source>The scenario has changed since this race.</source>
<translation>此次比拼之后场景已有改动。</translation>
</message>
<message>
<location filename="../src/ui/compare/verdict_panel.cpp" />
<source>In the first replication, which the charts show: %1</source>
<translation>图表所示的第一次重复仿真中：%1</translation>
</message>
<message>
<location filename="../src/ui/document/elsewhere_box.cpp" />
<source>Choose a new or an existing database</source>
<translation>选择新的或已有的数据库</translation>
</message>
<message>
<location filename="../src/ui/document/elsewhere_box.cpp" />
<source>Databases of runs (*.sqlite *.db)</source>
<translation>运行记录数据库 (*.sqlite *.db)</translation>
</message>
<message>
<location filename="../src/ui/document/unstored_runs.cpp" />
<source>The run was not stored</source>
<translation>运行记录未保存</translation>
</message>
<message>
<location filename="../src/ui/document/unstored_runs.cpp" />
<source>&amp;Don't store</source>
<translation>不保存(&amp;D)</translation>
</message>
<message>
<location filename="../src/ui/document/unstored_runs.cpp" />
<source>Store &amp;elsewhere…</source>
<translation>保存到别处(&amp;E)…</translation>
</message>
<message numerus="yes">
<location filename="../src/ui/document/unstored_runs.cpp" />
<source>{The result is|%n results are} shown, but {it|they} could not be added to the history.</source>
<translation>
<numerusform>已显示 %n 个结果，但无法将其加入历史记录。</numerusform>
</translation>
</message>
<message>
<location filename="../src/ui/document/unstored_runs.cpp" />
<source>Stored</source>
<translation>已保存</translation>
</message>
<message>
<location filename="../src/ui/document/unstored_runs.cpp" />
<source>Stored in %1. Open that file to see its runs.</source>
<translation>已保存到 %1。打开该文件即可查看其中的运行记录。</translation>
</message>
<message>
<location filename="../src/ui/document/unstored_runs.cpp" />
<source>The run is kept in %1 instead.</source>
<translation>运行记录已改存到 %1。</translation>
</message>
<message>
<location filename="../src/ui/document/unstored_runs.cpp" />
<source>The run could not be stored anywhere else, so it is lost.</source>
<translation>也无法保存到其他位置，该运行记录已丢失。</translation>
</message>
<message>
<location filename="../src/ui/document/unstored_runs.cpp" />
<source>When Cloudloom last closed, a run could not be added to the history.</source>
<translation>Cloudloom 上次关闭时，有一次运行未能加入历史记录。</translation>
</message>
<message>
<location filename="../src/ui/editors/canvas/canvas.cpp" />
<source>%1: %2 %3</source>
<translation>%1：%2 %3</translation>
</message>
<message>
<location filename="../src/ui/editors/canvas/canvas.cpp" />
<source>Drag from here to connect</source>
<translation>从此处拖动以连接</translation>
</message>
<message>
<location filename="../src/ui/editors/canvas/canvas_commands.cpp" />
<source>&amp;Align</source>
<translation>对齐(&amp;A)</translation>
</message>
<message>
<location filename="../src/ui/editors/canvas/canvas_commands.cpp" />
<source>align</source>
<translation>对齐</translation>
</message>
<message>
<location filename="../src/ui/editors/canvas/canvas_commands.cpp" />
<source>&amp;Left edges</source>
<translation>左对齐(&amp;L)</translation>
</message>
<message>
<location filename="../src/ui/editors/canvas/canvas_commands.cpp" />
<source>&amp;Centres, in a column</source>
<translation>水平居中，排成一列(&amp;C)</translation>
</message>
<message>
<location filename="../src/ui/editors/canvas/canvas_commands.cpp" />
<source>&amp;Right edges</source>
<translation>右对齐(&amp;R)</translation>
</message>
<message>
<location filename="../src/ui/editors/canvas/canvas_commands.cpp" />
<source>&amp;Top edges</source>
<translation>顶端对齐(&amp;T)</translation>
</message>
<message>
<location filename="../src/ui/editors/canvas/canvas_commands.cpp" />
<source>&amp;Middles, in a row</source>
<translation>垂直居中，排成一行(&amp;M)</translation>
</message>
<message>
<location filename="../src/ui/editors/canvas/canvas_commands.cpp" />
<source>&amp;Bottom edges</source>
<translation>底端对齐(&amp;B)</translation>
</message>
<message>
<location filename="../src/ui/editors/canvas/canvas_commands.cpp" />
<source>Space evenly &amp;across</source>
<translation>横向均匀分布(&amp;A)</translation>
</message>
<message>
<location filename="../src/ui/editors/canvas/canvas_commands.cpp" />
<source>Space evenly &amp;down</source>
<translation>纵向均匀分布(&amp;D)</translation>
</message>
<message>
<location filename="../src/ui/editors/canvas/canvas_commands.cpp" />
<source>Re&amp;name</source>
<translation>重命名(&amp;N)</translation>
</message>
<message>
<location filename="../src/ui/editors/canvas/canvas_commands.cpp" />
<source>C&amp;onnect</source>
<translation>连接(&amp;O)</translation>
</message>
<message>
<location filename="../src/ui/editors/canvas/canvas_commands.cpp" />
<source>A&amp;rrange automatically</source>
<translation>自动排列(&amp;R)</translation>
</message>
<message>
<location filename="../src/ui/editors/canvas/canvas_commands.cpp" />
<source>arrange</source>
<translation>排列</translation>
</message>
<message>
<location filename="../src/ui/editors/canvas/canvas_commands.cpp" />
<source>&amp;Snap to the grid</source>
<translation>对齐到网格(&amp;S)</translation>
</message>
<message>
<location filename="../src/ui/editors/canvas/canvas_commands.cpp" />
<source>Zoom out</source>
<translation>缩小</translation>
</message>
<message>
<location filename="../src/ui/editors/canvas/canvas_commands.cpp" />
<source>Zoom in</source>
<translation>放大</translation>
</message>
<message>
<location filename="../src/ui/editors/canvas/canvas_commands.cpp" />
<source>Show &amp;everything</source>
<translation>显示全部(&amp;E)</translation>
</message>
<message>
<location filename="../src/ui/editors/canvas/canvas_commands.cpp" />
<source>space evenly</source>
<translation>均匀分布</translation>
</message>
<message>
<location filename="../src/ui/editors/canvas/canvas_commands.cpp" />
<source>paste</source>
<translation>粘贴</translation>
</message>
<message>
<location filename="../src/ui/editors/canvas/canvas_commands.cpp" />
<source>duplicate</source>
<translation>复制一份</translation>
</message>
<message>
<location filename="../src/ui/editors/canvas/canvas_commands.cpp" />
<source>Nothing was changed</source>
<translation>未做任何更改</translation>
</message>
<message>
<location filename="../src/ui/editors/canvas/canvas_commands.cpp" />
<source>delete</source>
<translation>删除</translation>
</message>
<message>
<location filename="../src/ui/editors/canvas/canvas_input.cpp" />
<source>move</source>
<translation>移动</translation>
</message>
<message>
<location filename="../src/ui/editors/editing.cpp" />
<source>Properties</source>
<translation>属性</translation>
</message>
<message>
<location filename="../src/ui/editors/editing.cpp" />
<source>Problems</source>
<translation>问题</translation>
</message>
<message>
<location filename="../src/ui/editors/editing.cpp" />
<source>&amp;Undo</source>
<translation>撤销(&amp;U)</translation>
</message>
<message>
<location filename="../src/ui/editors/editing.cpp" />
<source>&amp;Redo</source>
<translation>重做(&amp;R)</translation>
</message>
<message>
<location filename="../src/ui/editors/editing.cpp" />
<source>Cu&amp;t</source>
<translation>剪切(&amp;T)</translation>
</message>
<message>
<location filename="../src/ui/editors/editing.cpp" />
<source>&amp;Copy</source>
<translation>复制(&amp;C)</translation>
</message>
<message>
<location filename="../src/ui/editors/editing.cpp" />
<source>&amp;Paste</source>
<translation>粘贴(&amp;P)</translation>
</message>
<message>
<location filename="../src/ui/editors/editing.cpp" />
<source>Dup&amp;licate</source>
<translation>复制一份(&amp;L)</translation>
</message>
<message>
<location filename="../src/ui/editors/editing.cpp" />
<source>&amp;Delete</source>
<translation>删除(&amp;D)</translation>
</message>
<message>
<location filename="../src/ui/editors/editing.cpp" />
<source>Select &amp;all</source>
<translation>全选(&amp;A)</translation>
</message>
<message>
<location filename="../src/ui/editors/editing.cpp" />
<source>&amp;Generate…</source>
<translation>生成(&amp;G)…</translation>
</message>
<message>
<location filename="../src/ui/editors/editor_page.cpp" />
<source>Generate…</source>
<translation>生成…</translation>
</message>
<message>
<location filename="../src/ui/editors/editor_page.cpp" />
<source>Make a workload, datasets or a platform from a seed</source>
<translation>根据种子生成工作负载、数据集或平台</translation>
</message>
<message>
<location filename="../src/ui/editors/file_actions.cpp" />
<source>The file was not written</source>
<translation>文件未写入</translation>
</message>
<message>
<location filename="../src/ui/editors/file_actions.cpp" />
<source>&amp;Save</source>
<translation>保存(&amp;S)</translation>
</message>
<message>
<location filename="../src/ui/editors/file_actions.cpp" />
<source>Save &amp;as…</source>
<translation>另存为(&amp;A)…</translation>
</message>
<message>
<location filename="../src/ui/editors/file_actions.cpp" />
<source>&amp;Export workload</source>
<translation>导出工作负载(&amp;E)</translation>
</message>
<message>
<location filename="../src/ui/editors/file_actions.cpp" />
<source>%1…</source>
<translation>%1…</translation>
</message>
<message>
<location filename="../src/ui/editors/file_actions.cpp" />
<source>Unsaved work is not protected against a crash. %1</source>
<translation>程序崩溃时，未保存的工作将无法恢复。%1</translation>
</message>
<message>
<location filename="../src/ui/editors/file_actions.cpp" />
<source>Unsaved changes</source>
<translation>未保存的更改</translation>
</message>
<message>
<location filename="../src/ui/editors/file_actions.cpp" />
<source>&amp;Don't save</source>
<translation>不保存(&amp;D)</translation>
</message>
<message>
<location filename="../src/ui/editors/file_actions.cpp" />
<source>Save the changes to this scenario?</source>
<translation>是否保存对此场景的更改？</translation>
</message>
<message>
<location filename="../src/ui/editors/file_actions.cpp" />
<source>Save the changes to %1?</source>
<translation>是否保存对 %1 的更改？</translation>
</message>
<message>
<location filename="../src/ui/editors/file_actions.cpp" />
<source>Save the scenario</source>
<translation>保存场景</translation>
</message>
<message>
<location filename="../src/ui/editors/file_actions.cpp" />
<source>set the name</source>
<translation>设置名称</translation>
</message>
<message>
<location filename="../src/ui/editors/file_actions.cpp" />
<source>Some data could not be exported</source>
<translation>已导出，但部分信息丢失</translation>
</message>
<message>
<location filename="../src/ui/editors/file_actions.cpp" />
<source>Recover unsaved work</source>
<translation>恢复未保存的工作</translation>
</message>
<message>
<location filename="../src/ui/editors/file_actions.cpp" />
<source>Cloudloom did not close properly. It kept your unsaved changes to %1, as they were on %2.</source>
<translation>Cloudloom 未正常关闭。您对“%1”的未保存更改已保留，内容截至 %2。</translation>
</message>
<message>
<location filename="../src/ui/editors/file_actions.cpp" />
<source>a new scenario</source>
<translation>新场景</translation>
</message>
<message>
<location filename="../src/ui/editors/file_actions.cpp" />
<source>&amp;Recover</source>
<translation>恢复(&amp;R)</translation>
</message>
<message>
<location filename="../src/ui/editors/file_actions.cpp" />
<source>&amp;Discard</source>
<translation>放弃(&amp;D)</translation>
</message>
<message>
<location filename="../src/ui/editors/file_actions.cpp" />
<source>&amp;Later</source>
<translation>稍后(&amp;L)</translation>
</message>
<message>
<location filename="../src/ui/editors/file_actions.cpp" />
<source>The work cannot be recovered</source>
<translation>无法恢复工作</translation>
</message>
<message>
<location filename="../src/ui/editors/generator_dialog.cpp" />
<source>Generate</source>
<translation>生成</translation>
</message>
<message>
<location filename="../src/ui/editors/generator_dialog.cpp" />
<source>Generator</source>
<translation>生成器</translation>
</message>
<message>
<location filename="../src/ui/editors/generator_dialog.cpp" />
<source>Without files, it copies the scenario's own tasks.</source>
<translation>没有文件时，复制场景自身的任务。</translation>
</message>
<message>
<location filename="../src/ui/editors/generator_dialog.cpp" />
<source>&amp;Generate</source>
<translation>生成(&amp;G)</translation>
</message>
<message>
<location filename="../src/ui/editors/generator_dialog.cpp" />
<source>The same seed gives the same result.</source>
<translation>相同的种子得到相同的结果。</translation>
</message>
<message>
<location filename="../src/ui/editors/generator_dialog.cpp" />
<source>Generating…</source>
<translation>正在生成…</translation>
</message>
<message>
<location filename="../src/ui/editors/generator_dialog.cpp" />
<source>%1 · %2 · %3. You can undo this change.</source>
<translation>%1 · %2 · %3。此更改可以撤销。</translation>
</message>
<message numerus="yes">
<location filename="../src/ui/editors/generator_dialog.cpp" />
<source>%n {task|tasks}</source>
<translation>
<numerusform>%n 个任务</numerusform>
</translation>
</message>
<message numerus="yes">
<location filename="../src/ui/editors/generator_dialog.cpp" />
<source>%n {edge|edges}</source>
<translation>
<numerusform>%n 条边</numerusform>
</translation>
</message>
<message>
<location filename="../src/ui/editors/generator_dialog.cpp" />
<source>%1. Undo brings back what this replaces.</source>
<translation>%1。撤销可恢复被替换的内容。</translation>
</message>
<message>
<location filename="../src/ui/editors/generator_dialog.cpp" />
<source>generate</source>
<translation>生成</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/distribution_picture.cpp" />
<source>Picture of the distribution</source>
<translation>分布图</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/distribution_picture.cpp" />
<source>With a variation of 0, all is exactly as stated.</source>
<translation>变异系数为 0 时，一切与标称值完全一致。</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/distribution_picture.cpp" />
<source>This distribution allows a variation of at most %1.</source>
<translation>此分布的变异系数至多为 %1。</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/distribution_picture.cpp" />
<source>as stated</source>
<translation>标称值</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/distribution_picture.cpp" />
<source>90% are %1 to %2 times the stated value</source>
<translation>90% 为标称值的 %1 至 %2 倍</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/distribution_picture.cpp" />
<source>The mean time and the shape must be above 0.</source>
<translation>平均时间和形状参数必须大于 0。</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/distribution_picture.cpp" />
<source>mean: %1</source>
<translation>均值：%1</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/distribution_picture.cpp" />
<source>Half of the failures come within %1</source>
<translation>一半的故障在 %1 内发生</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/infrastructure_page.cpp" />
<source>Diagram</source>
<translation>示意图</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/infrastructure_page.cpp" />
<source>There are no VMs yet. Add one, or paste rows from a spreadsheet.</source>
<translation>尚无虚拟机。请添加一台，或从电子表格粘贴数据行。</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/infrastructure_page.cpp" />
<source>A VM type is what a cloud offers for rent. An algorithm leases as many VMs of it as it needs.
Add one, paste a price list from a spreadsheet, or choose one under Presets.</source>
<translation>虚拟机类型是云提供租用的规格。算法可按需租用任意台该类型的虚拟机。
请添加一种，从电子表格粘贴价目表，或在“预设”中选择。</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/infrastructure_page.cpp" />
<source>Add VM</source>
<translation>添加虚拟机</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/infrastructure_page.cpp" />
<source>Add a VM (Insert)</source>
<translation>添加虚拟机（Insert）</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/infrastructure_page.cpp" />
<source>Add type</source>
<translation>添加类型</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/infrastructure_page.cpp" />
<source>Add a VM type (Insert)</source>
<translation>添加虚拟机类型（Insert）</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/infrastructure_page.cpp" />
<source>use preset</source>
<translation>使用预设</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/infrastructure_page.cpp" />
<source>Presets</source>
<translation>预设</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/infrastructure_page.cpp" />
<source>Replace the platform with a ready-made one</source>
<translation>用现成的平台替换当前平台</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/part_palette.cpp" />
<source>Drag it onto the canvas, or click</source>
<translation>拖到画布上，或直接单击</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_canvas.cpp" />
<source>with one host</source>
<translation>含一台主机</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_canvas.cpp" />
<source>holds VMs</source>
<translation>承载虚拟机</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_canvas.cpp" />
<source>leased as needed</source>
<translation>按需租用</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_canvas.cpp" />
<source>inputs, outputs</source>
<translation>输入、输出</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_canvas.cpp" />
<source>copied to VMs</source>
<translation>复制到虚拟机</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_canvas.cpp" />
<source>Drop it on a VM</source>
<translation>请在虚拟机上松开</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_canvas.cpp" />
<source>Drop it on another datacenter</source>
<translation>请在另一个数据中心上松开</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_canvas.cpp" />
<source>%1 has a replica already</source>
<translation>%1 已有副本</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_canvas.cpp" />
<source>Put a replica on %1</source>
<translation>在 %1 上放置副本</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_canvas.cpp" />
<source>Link to %1</source>
<translation>连接到 %1</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_canvas.cpp" />
<source>add replica</source>
<translation>添加副本</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_canvas.cpp" />
<source>add link</source>
<translation>添加链路</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_canvas.cpp" />
<source>A host must be in a datacenter</source>
<translation>主机须位于数据中心内</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_canvas.cpp" />
<source>Put it in %1</source>
<translation>放入 %1</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_canvas.cpp" />
<source>Always place it on %1</source>
<translation>绑定到 %1</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_canvas.cpp" />
<source>Let the placement policy choose a host</source>
<translation>交由放置策略决定</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_canvas.cpp" />
<source>Any host in %1</source>
<translation>%1 中的任意主机</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_canvas.cpp" />
<source>There is a client already</source>
<translation>已有客户端</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_canvas.cpp" />
<source>Put it in a new datacenter</source>
<translation>放入新的数据中心</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_canvas.cpp" />
<source>add %1</source>
<translation>添加 %1</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_canvas.cpp" />
<source>Add &amp;here</source>
<translation>在此处添加(&amp;H)</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_canvas.cpp" />
<source>&amp;Unpin</source>
<translation>解除绑定(&amp;U)</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_canvas.cpp" />
<source>unpin</source>
<translation>解除绑定</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_canvas.cpp" />
<source>Remove the re&amp;plica on</source>
<translation>移除以下位置的副本(&amp;P)</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_canvas.cpp" />
<source>remove replica</source>
<translation>移除副本</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_diagram.cpp" />
<source>%1 MB/s</source>
<translation>%1 MB/s</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_diagram.cpp" />
<source>Services: %1</source>
<translation>服务：%1</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_diagram.cpp" />
<source>The services are too many to draw. The tab VMs and the Workload workspace list them.</source>
<translation>服务太多，无法绘出。“虚拟机”选项卡和“工作负载”工作区中列出了它们。</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_diagram.cpp" />
<source>↑ %1  ↓ %2 MB/s</source>
<translation>↑ %1  ↓ %2 MB/s</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_diagram.cpp" />
<source>Drop a host here</source>
<translation>将主机拖放到此处</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_diagram.cpp" />
<source>Drop a VM here</source>
<translation>将虚拟机拖放到此处</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_diagram.cpp" />
<source>Holds members of a group</source>
<translation>承载某个组的成员</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_diagram.cpp" />
<source>CPU</source>
<translation>CPU</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_diagram.cpp" />
<source>It is billed in periods of %1.</source>
<translation>按 %1 的周期计费。</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_diagram.cpp" />
<source>It is billed for the exact time.</source>
<translation>按实际时长计费。</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_diagram.cpp" />
<source>%1 · %2 per hour</source>
<translation>%1 · 每小时 %2</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_diagram.cpp" />
<source>A VM of this type is leased when it is needed, and boots in %1.</source>
<translation>此类型的虚拟机在需要时租用，启动耗时 %1。</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_diagram.cpp" />
<source>at most %1</source>
<translation>最多 %1</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_diagram.cpp" />
<source>%1 · load %2</source>
<translation>%1 · 负载 %2</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_diagram.cpp" />
<source>The placement policy puts it on: %1</source>
<translation>放置策略将其放在：%1</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_diagram.cpp" />
<source>on demand · %1</source>
<translation>按需 · %1</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_diagram.cpp" />
<source>Not enough cores</source>
<translation>核数不足</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_diagram.cpp" />
<source>Not enough MIPS</source>
<translation>MIPS 不足</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_diagram.cpp" />
<source>Not enough RAM</source>
<translation>内存不足</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_diagram.cpp" />
<source>Not enough disk</source>
<translation>磁盘不足</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_diagram.cpp" />
<source>Needs a host</source>
<translation>需要主机</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_diagram.cpp" />
<source>%1 · no replica</source>
<translation>%1 · 无副本</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_diagram.cpp" />
<source>Too many objects to draw</source>
<translation>内容过多，无法绘制</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_diagram.cpp" />
<source>The tables show all of them. If you set Count to make a group, the group is drawn as one shape.</source>
<translation>表格会显示全部内容。用“数量”创建的组绘制为一个图形。</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_diagram.cpp" />
<source>Drag a VM here</source>
<translation>将虚拟机拖到此处</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_diagram.cpp" />
<source>Tasks run on VMs, and one VM is enough to start.
Add datacenters to study placement, energy and slow links.
Or take a whole platform from Presets.</source>
<translation>任务在虚拟机上运行，有一台虚拟机即可开始。
添加数据中心，可研究放置、能耗和慢速链路。
也可以从“预设”中选用完整的平台。</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/uncertainty_panel.cpp" />
<source>There are no random failures. You can add them for a VM, a VM type, a host or a datacenter.</source>
<translation>没有随机故障。故障可设在虚拟机、虚拟机类型、主机或数据中心上。</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/uncertainty_panel.cpp" />
<source>There are no outages at set times. To add one, you can also right-click a VM in the Gantt chart.</source>
<translation>没有定时停机。也可右键单击甘特图的泳道，让其虚拟机发生故障。</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/uncertainty_panel.cpp" />
<source>Run-time noise</source>
<translation>运行时间噪声</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/uncertainty_panel.cpp" />
<source>Bandwidth noise</source>
<translation>带宽噪声</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/uncertainty_panel.cpp" />
<source>Attempts and checkpoints</source>
<translation>尝试与检查点</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/uncertainty_panel.cpp" />
<source>Add failure</source>
<translation>添加故障</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/uncertainty_panel.cpp" />
<source>Failures at random times</source>
<translation>随机时刻的故障</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/uncertainty_panel.cpp" />
<source>Add outage</source>
<translation>添加停机</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/uncertainty_panel.cpp" />
<source>Outages at set times</source>
<translation>指定时刻的停机</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/uncertainty_panel.cpp" />
<source>Algorithms plan with the stated values. The simulation then adds the noise and failures that you set here. The random seed of the run decides the random values.</source>
<translation>算法按标称值规划，随后遇到此处设定的情况。运行的随机种子决定抽样结果。</translation>
</message>
<message>
<location filename="../src/ui/editors/list_details.cpp" />
<source>The curve replaces the idle power and the busy power.</source>
<translation>该曲线取代空闲功率和满载功率。</translation>
</message>
<message>
<location filename="../src/ui/editors/list_details.cpp" />
<source>Clear</source>
<translation>清除</translation>
</message>
<message>
<location filename="../src/ui/editors/list_details.cpp" />
<source>Each value lasts</source>
<translation>每个值持续</translation>
</message>
<message>
<location filename="../src/ui/editors/list_details.cpp" />
<source>Read a file…</source>
<translation>读取文件…</translation>
</message>
<message>
<location filename="../src/ui/editors/list_details.cpp" />
<source>Copy the values from a CSV file of times and values</source>
<translation>从含时间和数值的 CSV 文件复制数值</translation>
</message>
<message>
<location filename="../src/ui/editors/list_details.cpp" />
<source>All files (*)</source>
<translation>所有文件 (*)</translation>
</message>
<message>
<location filename="../src/ui/editors/list_picture.cpp" />
<source>full load</source>
<translation>满载</translation>
</message>
<message>
<location filename="../src/ui/editors/list_picture.cpp" />
<source>idle</source>
<translation>空闲</translation>
</message>
<message>
<location filename="../src/ui/editors/list_picture.cpp" />
<source>At %1: %2</source>
<translation>%1 时：%2</translation>
</message>
<message>
<location filename="../src/ui/editors/problems_panel.cpp" />
<source>Problems (%1)</source>
<translation>问题（%1）</translation>
</message>
<message>
<location filename="../src/ui/editors/problems_panel.cpp" />
<source>There are no problems. The scenario is ready to run.</source>
<translation>没有问题，场景可以运行。</translation>
</message>
<message>
<location filename="../src/ui/editors/problems_panel.cpp" />
<source>Checking…</source>
<translation>正在检查…</translation>
</message>
<message>
<location filename="../src/ui/editors/properties_panel.cpp" />
<source>None: equally near to all</source>
<translation>无：与各处一样近</translation>
</message>
<message>
<location filename="../src/ui/editors/properties_panel.cpp" />
<source>Fewer fields</source>
<translation>更少字段</translation>
</message>
<message>
<location filename="../src/ui/editors/properties_panel.cpp" />
<source>More fields</source>
<translation>更多字段</translation>
</message>
<message>
<location filename="../src/ui/editors/properties_panel.cpp" />
<source>Fields that this scenario does not use: %1</source>
<translation>此场景未使用的字段：%1</translation>
</message>
<message>
<location filename="../src/ui/editors/signal_dialog.cpp" />
<source>Column of the times</source>
<translation>时间列</translation>
</message>
<message>
<location filename="../src/ui/editors/signal_dialog.cpp" />
<source>Unit of the times</source>
<translation>时间的单位</translation>
</message>
<message>
<location filename="../src/ui/editors/signal_dialog.cpp" />
<source>Column of the values</source>
<translation>数值列</translation>
</message>
<message>
<location filename="../src/ui/editors/signal_dialog.cpp" />
<source>Unit of the values</source>
<translation>数值的单位</translation>
</message>
<message>
<location filename="../src/ui/editors/signal_dialog.cpp" />
<source>Time 0 of the run</source>
<translation>运行的时刻 0</translation>
</message>
<message>
<location filename="../src/ui/editors/signal_dialog.cpp" />
<source>A time of the file, such as 2022-07-01 06:00. The values before it come after the last value.</source>
<translation>文件中的某个时间，例如 2022-07-01 06:00。在它之前的值会排到最后一个值之后。</translation>
</message>
<message>
<location filename="../src/ui/editors/signal_dialog.cpp" />
<source>Use these values</source>
<translation>使用这些值</translation>
</message>
<message>
<location filename="../src/ui/editors/signal_dialog.cpp" />
<source>The first two days of the run (%1)</source>
<translation>运行的前两天（%1）</translation>
</message>
<message>
<location filename="../src/ui/editors/signal_dialog.cpp" />
<source>All values (%1)</source>
<translation>所有值（%1）</translation>
</message>
<message>
<location filename="../src/ui/editors/signal_dialog.cpp" />
<source>Time 0 is %1. Each value lasts %2 s. The values are copied into the scenario.</source>
<translation>时刻 0 为 %1。每个值持续 %2 s。这些值会复制到场景中。</translation>
</message>
<message>
<location filename="../src/ui/editors/surface.cpp" />
<source>set %1</source>
<translation>设置 %1</translation>
</message>
<message>
<location filename="../src/ui/editors/surface.cpp" />
<source>%1 datacenters</source>
<translation>%1 个数据中心</translation>
</message>
<message>
<location filename="../src/ui/editors/surface.cpp" />
<source>%1 hosts</source>
<translation>%1 台主机</translation>
</message>
<message>
<location filename="../src/ui/editors/surface.cpp" />
<source>%1 VMs</source>
<translation>%1 台虚拟机</translation>
</message>
<message>
<location filename="../src/ui/editors/surface.cpp" />
<source>%1 VM types</source>
<translation>%1 种虚拟机类型</translation>
</message>
<message>
<location filename="../src/ui/editors/surface.cpp" />
<source>%1 links</source>
<translation>%1 条链路</translation>
</message>
<message>
<location filename="../src/ui/editors/surface.cpp" />
<source>Link</source>
<translation>链路</translation>
</message>
<message>
<location filename="../src/ui/editors/surface.cpp" />
<source>%1 datasets</source>
<translation>%1 个数据集</translation>
</message>
<message>
<location filename="../src/ui/editors/surface.cpp" />
<source>%1 workflows</source>
<translation>%1 个工作流</translation>
</message>
<message>
<location filename="../src/ui/editors/surface.cpp" />
<source>%1 tasks</source>
<translation>%1 个任务</translation>
</message>
<message>
<location filename="../src/ui/editors/surface.cpp" />
<source>%1 edges</source>
<translation>%1 条边</translation>
</message>
<message>
<location filename="../src/ui/editors/surface.cpp" />
<source>%1 failures</source>
<translation>%1 个故障</translation>
</message>
<message>
<location filename="../src/ui/editors/surface.cpp" />
<source>Failure</source>
<translation>故障</translation>
</message>
<message>
<location filename="../src/ui/editors/surface.cpp" />
<source>%1 outages</source>
<translation>%1 次停机</translation>
</message>
<message>
<location filename="../src/ui/editors/surface.cpp" />
<source>Pasted cells</source>
<translation>粘贴的单元格</translation>
</message>
<message>
<location filename="../src/ui/editors/surface.cpp" />
<source>Some cells were not pasted</source>
<translation>部分内容未能粘贴</translation>
</message>
<message>
<location filename="../src/ui/editors/tables/sheet_edits.cpp" />
<source>Row %1, column %2 of the pasted cells: %3.</source>
<translation>所粘贴单元格的第 %1 行第 %2 列：%3。</translation>
</message>
<message>
<location filename="../src/ui/editors/tables/sheet_edits.cpp" />
<source>the table has no more columns</source>
<translation>表格没有更多的列</translation>
</message>
<message>
<location filename="../src/ui/editors/tables/sheet_edits.cpp" />
<source>clear</source>
<translation>清除</translation>
</message>
<message>
<location filename="../src/ui/editors/tables/sheet_view.cpp" />
<source>How the loads were read</source>
<translation>负载的读取方式</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workflow_canvas.cpp" />
<source>Critical &amp;path</source>
<translation>关键路径(&amp;P)</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workflow_canvas.cpp" />
<source>Mark the critical path: the longest chain of tasks and transfers</source>
<translation>标出关键路径，即由任务和传输组成的最长链</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workflow_canvas.cpp" />
<source>Scheduled on %1</source>
<translation>已调度到 %1</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workflow_canvas.cpp" />
<source>waiting</source>
<translation>等待中</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workflow_canvas.cpp" />
<source>%1 done</source>
<translation>已完成 %1 个</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workflow_canvas.cpp" />
<source>done on %1</source>
<translation>已在 %1 上完成</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workflow_canvas.cpp" />
<source>running on %1</source>
<translation>正在 %1 上运行</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workflow_canvas.cpp" />
<source>The critical path needs a scenario that can run.</source>
<translation>计算关键路径需要一个可运行的场景。</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workflow_canvas.cpp" />
<source>Critical path: %1 at the mean speed and bandwidth</source>
<translation>关键路径：按平均速度和带宽计为 %1</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workflow_canvas.cpp" />
<source>Add a task here</source>
<translation>在此处添加任务</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workflow_canvas.cpp" />
<source>%1 waits for %2</source>
<translation>%1 等待 %2</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workflow_canvas.cpp" />
<source>add edge</source>
<translation>添加边</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workflow_canvas.cpp" />
<source>add task</source>
<translation>添加任务</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workflow_canvas.cpp" />
<source>Add a task &amp;here</source>
<translation>在此处添加任务(&amp;H)</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workflow_diagram.cpp" />
<source>%1–%2 s</source>
<translation>%1–%2 s</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workflow_diagram.cpp" />
<source>Too many tasks to draw</source>
<translation>任务过多，无法绘制</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workflow_diagram.cpp" />
<source>The Tasks and Edges tables show them all.</source>
<translation>可在“任务”和“边”表格中查看全部内容。</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workflow_diagram.cpp" />
<source>Double-click to add a task</source>
<translation>双击以添加任务</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workflow_diagram.cpp" />
<source>Drag from the dot on a task to another task, which then waits for it.
Drag to empty space to add a new task there.
You can also generate a workload, or paste tasks from a spreadsheet.</source>
<translation>从任务上的圆点拖到另一个任务，后者就会等待前者。
在空白处松开，则会在该处新建任务。
也可以生成工作负载，或从电子表格粘贴任务。</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workload_page.cpp" />
<source>There are no tasks yet. Add one, or paste rows from a spreadsheet, with a header such as id, length, parents.</source>
<translation>尚无任务。请添加一个，或从电子表格粘贴带表头（如 id、length、parents）的数据行。</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workload_page.cpp" />
<source>Graph</source>
<translation>任务图</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workload_page.cpp" />
<source>There are no edges yet. Draw them in the graph, or paste rows of from, to and size.</source>
<translation>尚无边。请在任务图中绘制，或粘贴含 from、to 和 size 的数据行。</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workload_page.cpp" />
<source>There are no tasks yet. Paste a matrix with a row for each task and a column for each VM.</source>
<translation>尚无任务。请粘贴一个矩阵，每行对应一个任务，每列对应一台虚拟机。</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workload_page.cpp" />
<source>A run time entered here replaces length / speed, which is shown in grey.</source>
<translation>在此输入的运行时间将代替以灰色显示的“长度 / 速度”。</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workload_page.cpp" />
<source>A cost entered here is added to the bill of the VM, if the task runs there.</source>
<translation>任务在该虚拟机上运行时，在此输入的成本将计入该虚拟机的成本。</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workload_page.cpp" />
<source>Add a task (Insert)</source>
<translation>添加任务（Insert）</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workload_page.cpp" />
<source>Add task</source>
<translation>添加任务</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workload_page.cpp" />
<source>Add workflow</source>
<translation>添加工作流</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workload_page.cpp" />
<source>Add a workflow (Insert)</source>
<translation>添加工作流（Insert）</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workload_page.cpp" />
<source>Add service</source>
<translation>添加服务</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workload_page.cpp" />
<source>Add a VM with a load (Insert)</source>
<translation>添加带负载的虚拟机（Insert）</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workload_page.cpp" />
<source>To add a task to a workflow, set the field Workflow of the task. If you delete or duplicate a whole row here, the tasks of that workflow are deleted or duplicated too.</source>
<translation>任务通过其“工作流”字段加入工作流。在此删除或复制整行，也会删除或复制该工作流的任务。</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workload_page.cpp" />
<source>Find services</source>
<translation>查找服务</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workload_page.cpp" />
<source>Find tasks</source>
<translation>查找任务</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workload_page.cpp" />
<source>Selects the tasks whose id, type or workflow contains this text. Press Enter to go to the next one.</source>
<translation>选中 ID、类型或工作流包含此内容的任务。按 Enter 跳到下一个。</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow_files.cpp" />
<source>Workflow files</source>
<translation>工作流文件</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow_files.cpp" />
<source>Add…</source>
<translation>添加…</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow_files.cpp" />
<source>Add workflows</source>
<translation>添加工作流</translation>
</message>
<message>
<location filename="../src/ui/experiments/energy_plot.cpp" />
<source>The energy axis leaves out the range from %1 to %2 kWh.</source>
<translation>能耗轴略去了 %1 到 %2 kWh 的范围。</translation>
</message>
<message>
<location filename="../src/ui/experiments/energy_plot.cpp" />
<source>SLA violation (%), logarithmic scale</source>
<translation>SLA 违约（%），对数刻度</translation>
</message>
<message>
<location filename="../src/ui/experiments/energy_plot.cpp" />
<source>%1 overloads hosts. Its SLA violation is 0 only because its migrations lose nothing.</source>
<translation>%1 会使主机过载。其 SLA 违约为 0，只是因为它的迁移没有损失。</translation>
</message>
<message>
<location filename="../src/ui/experiments/energy_plot.cpp" />
<source>There are more values than shapes of markers, so the shapes repeat.</source>
<translation>取值多于标记形状的种数，因此形状会重复。</translation>
</message>
<message>
<location filename="../src/ui/experiments/energy_plot.cpp" />
<source>Lower bound without overload</source>
<translation>无过载时的下界</translation>
</message>
<message>
<location filename="../src/ui/experiments/energy_plot.cpp" />
<source>A violation of exactly 0 is drawn to the left of the break in the axis.</source>
<translation>恰好为 0 的违约绘在坐标轴断开处的左侧。</translation>
</message>
<message>
<location filename="../src/ui/experiments/entry_dialogs.cpp" />
<source>&amp;Generate this</source>
<translation>按此生成(&amp;G)</translation>
</message>
<message>
<location filename="../src/ui/experiments/entry_dialogs.cpp" />
<source>Type numbers with commas between them, or a range: 10:50:10 goes from 10 to 50 in steps of 10. Decimals take a point.</source>
<translation>请输入以半角逗号分隔的数字，或输入范围：10:50:10 表示从 10 到 50，步长为 10。小数请用小数点。</translation>
</message>
<message>
<location filename="../src/ui/experiments/entry_dialogs.cpp" />
<source>Type some of these: %1.</source>
<translation>请输入以下值中的若干个：%1。</translation>
</message>
<message>
<location filename="../src/ui/experiments/entry_dialogs.cpp" />
<source>No script</source>
<translation>无脚本</translation>
</message>
<message>
<location filename="../src/ui/experiments/entry_dialogs.cpp" />
<source>The stored copy of %1</source>
<translation>已保存的 %1 副本</translation>
</message>
<message>
<location filename="../src/ui/experiments/entry_dialogs.cpp" />
<source>The experiment keeps a copy of a script that is open in the Script workspace. After an edit there, choose it here again.</source>
<translation>实验保存的是“脚本”工作区中所打开脚本的副本。在那里编辑后，请在此重新选择。</translation>
</message>
<message>
<location filename="../src/ui/experiments/entry_dialogs.cpp" />
<source>Open a Lua script or a template in the Script workspace.</source>
<translation>请在“脚本”工作区中打开 Lua 脚本或模板。</translation>
</message>
<message>
<location filename="../src/ui/experiments/entry_dialogs.cpp" />
<source>Add at least one workflow file.</source>
<translation>请至少添加一个工作流文件。</translation>
</message>
<message>
<location filename="../src/ui/experiments/entry_dialogs.cpp" />
<source>How files are read</source>
<translation>文件读取方式</translation>
</message>
<message>
<location filename="../src/ui/experiments/entry_dialogs.cpp" />
<source>&amp;Setting</source>
<translation>设置项(&amp;S)</translation>
</message>
<message>
<location filename="../src/ui/experiments/entry_dialogs.cpp" />
<source>&amp;Values</source>
<translation>取值(&amp;V)</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiment_chart.cpp" />
<source>The charts appear here while the experiment runs.</source>
<translation>实验运行时，图表将逐步显示在此处。</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiment_figure.cpp" />
<source>Unknown panel %1. The panels are: %2.</source>
<translation>未知的子图 %1。可用的子图：%2。</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiment_figure.cpp" />
<source>Several panels</source>
<translation>多个子图</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiment_figure.cpp" />
<source>A figure holds up to %1 panels, not %2.</source>
<translation>一幅插图最多容纳 %1 个子图，而不是 %2 个。</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiment_figure.cpp" />
<source>There is no chart %1. %2</source>
<translation>没有图表 %1。%2</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiment_figure.cpp" />
<source>Objective: %1</source>
<translation>目标：%1</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiment_figure.cpp" />
<source>Automatic</source>
<translation>自动</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiment_figure.cpp" />
<source>No reference</source>
<translation>不使用参照</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiment_figure.cpp" />
<source>The best</source>
<translation>最佳值</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiment_figure.cpp" />
<source>The lower bound</source>
<translation>下界</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiment_figure.cpp" />
<source>Only the objective of an experiment has a lower bound, and only if it is minimised.</source>
<translation>只有实验的目标才有下界，且仅当它要最小化时才有。</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiment_figure.cpp" />
<source>Panel</source>
<translation>子图</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>Write report…</source>
<translation>生成报告…</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>Columns…</source>
<translation>列…</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>Set-up</source>
<translation>设置</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>Charts</source>
<translation>图表</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>Tables</source>
<translation>表格</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>Outcome</source>
<translation>结论</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>What the charts, the tables and the tests compare</source>
<translation>图表、表格和检验所比较的量</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>Experiment</source>
<translation>实验</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>&amp;Not now</source>
<translation>暂不(&amp;N)</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>Continue &amp;elsewhere…</source>
<translation>在别处继续(&amp;E)…</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>The experiment has stopped, because its runs cannot be stored. It can continue in another database. The finished runs are copied there.</source>
<translation>运行记录无法保存，实验已停止。可以改用另一个数据库继续，已完成的运行也会存入其中。</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>Experiments</source>
<translation>实验</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>New</source>
<translation>新建</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>&amp;Empty experiment</source>
<translation>空白实验(&amp;E)</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>Study the open workflow's cost under a &amp;deadline</source>
<translation>研究当前工作流在截止时间下的成本(&amp;D)</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>Study: %1</source>
<translation>研究：%1</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>Open…</source>
<translation>打开…</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>An experiment, a database of runs, or anyone's results as CSV</source>
<translation>实验、运行记录数据库，或任意来源的 CSV 结果</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>Open an experiment or results</source>
<translation>打开实验或结果</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>Save…</source>
<translation>保存…</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>Write a folder with the figures, the tables, the raw results and the experiment</source>
<translation>生成一个文件夹，内含插图、表格、原始结果和实验文件</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>Say what each column of the file holds</source>
<translation>说明文件中每一列的内容</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>Save the changes to this experiment? Its runs are kept either way.</source>
<translation>是否保存对此实验的更改？无论是否保存，运行记录都会保留。</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>Stop the experiment that is running? Its runs are kept.</source>
<translation>是否停止正在运行的实验？运行记录会保留。</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>Experiments (*%1)</source>
<translation>实验 (*%1)</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>Save the experiment</source>
<translation>保存实验</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>The experiment was not saved</source>
<translation>实验未保存</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source> report</source>
<translation> 报告</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>Name the report's folder</source>
<translation>为报告文件夹命名</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>Cancel</source>
<translation>取消</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>Writing the figures…</source>
<translation>正在写入插图…</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>Report</source>
<translation>报告</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>%1 and %2 are in %3. %4</source>
<translation>%1和%2已写入 %3。%4</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>&amp;Open the folder</source>
<translation>打开文件夹(&amp;O)</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>The report was not written</source>
<translation>报告未生成</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>%1, %2 reused from the database</source>
<translation>%1，其中 %2 次取自数据库</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>Preparing the scenarios…</source>
<translation>正在准备场景…</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>Results from a file</source>
<translation>来自文件的结果</translation>
</message>
<message numerus="yes">
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>%n {scenario|scenarios}</source>
<translation>
<numerusform>%n 个场景</numerusform>
</translation>
</message>
<message numerus="yes">
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>%n {algorithm|algorithms}</source>
<translation>
<numerusform>%n 种算法</numerusform>
</translation>
</message>
<message numerus="yes">
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>%1 of %n {run|runs} done</source>
<translation>
<numerusform>已完成 %1/%n 次运行</numerusform>
</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>%1, %2 of them failed</source>
<translation>%1，其中 %2 次失败</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>Resume</source>
<translation>继续</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>Run experiment</source>
<translation>运行实验</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>Runs are stored in %1. A stored run is not repeated.</source>
<translation>运行记录保存在 %1 中，不会重复运行。</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>The set-up has changed since these results. Run it to bring them up to date.</source>
<translation>得到这些结果之后，设置已有改动。请运行实验以更新结果。</translation>
</message>
<message>
<location filename="../src/ui/experiments/opening_dialogs.cpp" />
<source>Columns of the results</source>
<translation>结果的各列</translation>
</message>
<message>
<location filename="../src/ui/experiments/opening_dialogs.cpp" />
<source>Say what each column holds. If every algorithm has a column of its own, mark each of those as Value.</source>
<translation>请说明每一列的内容。如果每种算法各有一列，请把这些列都标为“值”。</translation>
</message>
<message>
<location filename="../src/ui/experiments/opening_dialogs.cpp" />
<source>&amp;Larger values are better</source>
<translation>值越大越好(&amp;L)</translation>
</message>
<message>
<location filename="../src/ui/experiments/opening_dialogs.cpp" />
<source>&amp;Read the file</source>
<translation>读取文件(&amp;R)</translation>
</message>
<message>
<location filename="../src/ui/experiments/opening_dialogs.cpp" />
<source>Read these files?</source>
<translation>读取这些文件？</translation>
</message>
<message>
<location filename="../src/ui/experiments/opening_dialogs.cpp" />
<source>The experiment asks for files that are outside its own folder, are hidden, or are not Lua scripts. Their content is stored with the runs, and goes into a report. Allow this only if you expect it.</source>
<translation>实验要求读取位于其文件夹之外、被隐藏或不是 Lua 脚本的文件。这些文件的内容会随运行一起保存，并进入报告。只有在你预料如此时才允许。</translation>
</message>
<message>
<location filename="../src/ui/experiments/opening_dialogs.cpp" />
<source>Files</source>
<translation>文件</translation>
</message>
<message>
<location filename="../src/ui/experiments/opening_dialogs.cpp" />
<source>&amp;Read them</source>
<translation>读取它们(&amp;R)</translation>
</message>
<message>
<location filename="../src/ui/experiments/plots.cpp" />
<source>All scenarios</source>
<translation>所有场景</translation>
</message>
<message>
<location filename="../src/ui/experiments/plots.cpp" />
<source>There are no results for this scenario yet.</source>
<translation>此场景尚无结果。</translation>
</message>
<message>
<location filename="../src/ui/experiments/plots.cpp" />
<source>This needs two algorithms with results on two scenarios.</source>
<translation>需要两种算法在两个场景上的结果。</translation>
</message>
<message>
<location filename="../src/ui/experiments/plots.cpp" />
<source>Means, with their 95% confidence intervals.</source>
<translation>均值及其 95% 置信区间。</translation>
</message>
<message>
<location filename="../src/ui/experiments/plots.cpp" />
<source>Box plot</source>
<translation>箱线图</translation>
</message>
<message>
<location filename="../src/ui/experiments/plots.cpp" />
<source>A box holds the middle half of the runs, with a line at the median. Each dot is a run.</source>
<translation>箱体包含居中的一半运行，其中的线是中位数。每个点是一次运行。</translation>
</message>
<message>
<location filename="../src/ui/experiments/plots.cpp" />
<source>Bars with intervals</source>
<translation>带置信区间的柱状图</translation>
</message>
<message>
<location filename="../src/ui/experiments/plots.cpp" />
<source>Lines over a sweep</source>
<translation>参数扫描折线图</translation>
</message>
<message>
<location filename="../src/ui/experiments/plots.cpp" />
<source>This needs the results of an experiment with a sweep.</source>
<translation>需要含参数扫描的实验结果。</translation>
</message>
<message>
<location filename="../src/ui/experiments/plots.cpp" />
<source>Median convergence</source>
<translation>中位数收敛曲线</translation>
</message>
<message>
<location filename="../src/ui/experiments/plots.cpp" />
<source>Each line is the median of the best value of a search. The band around it contains the middle half of the runs. An algorithm that does not search is a horizontal line.</source>
<translation>各搜索算法最佳值的中位数，色带包含居中的一半运行。不进行搜索的算法显示为水平线。</translation>
</message>
<message>
<location filename="../src/ui/experiments/plots.cpp" />
<source>This needs runs of a search, such as ga.</source>
<translation>需要 ga 等搜索算法的运行记录。</translation>
</message>
<message>
<location filename="../src/ui/experiments/plots.cpp" />
<source>Cost against makespan</source>
<translation>成本与完工时间</translation>
</message>
<message>
<location filename="../src/ui/experiments/plots.cpp" />
<source>Each point is a run.</source>
<translation>每个点是一次运行。</translation>
</message>
<message>
<location filename="../src/ui/experiments/plots.cpp" />
<source>This needs runs on a scenario with prices.</source>
<translation>需要在设有价格的场景上的运行记录。</translation>
</message>
<message>
<location filename="../src/ui/experiments/plots.cpp" />
<source>A thick bar joins algorithms that do not differ significantly, according to Friedman's and Nemenyi's tests.</source>
<translation>粗线连接 Friedman 检验和 Nemenyi 检验无法区分的算法。</translation>
</message>
<message>
<location filename="../src/ui/experiments/plots.cpp" />
<source>Performance profile</source>
<translation>性能剖面</translation>
</message>
<message>
<location filename="../src/ui/experiments/plots.cpp" />
<source>The percentage of the scenarios on which the mean of an algorithm is within a given factor of the best. Higher is better.</source>
<translation>算法均值与最佳值之比不超过某一倍数的场景所占比例。越高越好。</translation>
</message>
<message>
<location filename="../src/ui/experiments/plots.cpp" />
<source>The percentage of the runs that meet the deadline and the budget.</source>
<translation>满足截止时间和预算的运行所占比例。</translation>
</message>
<message>
<location filename="../src/ui/experiments/plots.cpp" />
<source>This needs runs with a deadline or a budget.</source>
<translation>需要带截止时间或预算的运行记录。</translation>
</message>
<message>
<location filename="../src/ui/experiments/plots.cpp" />
<source>Each cell is a mean. All algorithms have the same colour scale.</source>
<translation>每个单元格是一个均值。所有算法使用相同的色标。</translation>
</message>
<message>
<location filename="../src/ui/experiments/plots.cpp" />
<source>Heat map</source>
<translation>热力图</translation>
</message>
<message>
<location filename="../src/ui/experiments/plots.cpp" />
<source>This needs the results of an experiment with two sweeps.</source>
<translation>需要含两个参数扫描的实验结果。</translation>
</message>
<message>
<location filename="../src/ui/experiments/plots.cpp" />
<source>Pareto fronts</source>
<translation>帕累托前沿</translation>
</message>
<message>
<location filename="../src/ui/experiments/plots.cpp" />
<source>For each algorithm, the front of its run with the median hypervolume.</source>
<translation>每个算法取超体积为中位数的那次运行的前沿。</translation>
</message>
<message>
<location filename="../src/ui/experiments/plots.cpp" />
<source>This needs runs of a Pareto search, such as nsga2.</source>
<translation>需要 nsga2 等帕累托搜索算法的运行记录。</translation>
</message>
<message>
<location filename="../src/ui/experiments/plots.cpp" />
<source>Success and cost</source>
<translation>成功率与成本</translation>
</message>
<message>
<location filename="../src/ui/experiments/plots.cpp" />
<source>The percentage of the runs that meet the deadline and the budget, and their mean cost, with 95% confidence intervals. The cost is divided by the lowest cost of running all tasks on one VM.</source>
<translation>满足截止时间和预算的运行所占比例，及其平均成本（以全部任务在一台虚拟机上的最低成本的倍数表示），附 95% 置信区间。</translation>
</message>
<message>
<location filename="../src/ui/experiments/plots.cpp" />
<source>This needs prices, a deadline or a budget, and a sweep, such as over the deadline factor.</source>
<translation>这需要价格、截止时间或预算，以及参数扫描（例如对截止时间系数的扫描）。</translation>
</message>
<message>
<location filename="../src/ui/experiments/plots.cpp" />
<source>Each point is the mean of a policy's runs. Lower and further left is better.</source>
<translation>每个点是一种策略各次运行的均值。越靠左下越好。</translation>
</message>
<message>
<location filename="../src/ui/experiments/plots.cpp" />
<source>This needs runs on a scenario with services.</source>
<translation>这需要在含服务的场景上的运行。</translation>
</message>
<message>
<location filename="../src/ui/experiments/plotting.cpp" />
<source>A scenario on which the reference has no value above 0 is left out.</source>
<translation>参照值不大于 0 或缺失的场景已略去。</translation>
</message>
<message>
<location filename="../src/ui/experiments/plotting.cpp" />
<source>%1 / best</source>
<translation>%1 / 最佳值</translation>
</message>
<message>
<location filename="../src/ui/experiments/plotting.cpp" />
<source>%1 / lower bound</source>
<translation>%1 / 下界</translation>
</message>
<message>
<location filename="../src/ui/experiments/plotting.cpp" />
<source>Only runs that meet the deadline and budget are counted. A fraction shows how many runs meet them.</source>
<translation>只统计满足截止时间和预算的运行。分数表示这类运行的次数。</translation>
</message>
<message>
<location filename="../src/ui/experiments/plotting.cpp" />
<source>Runs that meet the deadline and budget:</source>
<translation>满足截止时间和预算的运行：</translation>
</message>
<message>
<location filename="../src/ui/experiments/plotting.cpp" />
<source>Feasible runs</source>
<translation>可行运行次数</translation>
</message>
<message>
<location filename="../src/ui/experiments/rank_plots.cpp" />
<source>Not significantly different</source>
<translation>无显著差异</translation>
</message>
<message>
<location filename="../src/ui/experiments/rank_plots.cpp" />
<source>Critical difference: %1</source>
<translation>临界差值：%1</translation>
</message>
<message>
<location filename="../src/ui/experiments/rank_plots.cpp" />
<source>Mean rank over %1 scenarios</source>
<translation>%1 个场景上的平均秩</translation>
</message>
<message>
<location filename="../src/ui/experiments/rank_plots.cpp" />
<source>%1: factor from the best</source>
<translation>%1：相对最佳值的倍数</translation>
</message>
<message>
<location filename="../src/ui/experiments/rank_plots.cpp" />
<source>Scenarios (%)</source>
<translation>场景 (%)</translation>
</message>
<message>
<location filename="../src/ui/experiments/report.cpp" />
<source>%1 is drawn without its settings. %2</source>
<translation>绘制 %1 时未使用其设置。%2</translation>
</message>
<message>
<location filename="../src/ui/experiments/report.cpp" />
<source>Figures</source>
<translation>插图</translation>
</message>
<message>
<location filename="../src/ui/experiments/report.cpp" />
<source>File</source>
<translation>文件</translation>
</message>
<message>
<location filename="../src/ui/experiments/report.cpp" />
<source>Shows</source>
<translation>内容</translation>
</message>
<message>
<location filename="../src/ui/experiments/result_views.cpp" />
<source>The runs are in the opened file.</source>
<translation>运行记录位于已打开的文件中。</translation>
</message>
<message>
<location filename="../src/ui/experiments/result_views.cpp" />
<source>View</source>
<translation>视图</translation>
</message>
<message>
<location filename="../src/ui/experiments/result_views.cpp" />
<source>Export this figure…</source>
<translation>导出此插图…</translation>
</message>
<message>
<location filename="../src/ui/experiments/result_views.cpp" />
<source>Export this table…</source>
<translation>导出此表格…</translation>
</message>
<message>
<location filename="../src/ui/experiments/result_views.cpp" />
<source>The tables appear here while the experiment runs.</source>
<translation>实验运行时，表格将逐步显示在此处。</translation>
</message>
<message>
<location filename="../src/ui/experiments/result_views.cpp" />
<source>A summary of the results appears here while the experiment runs.</source>
<translation>实验运行时，此处将用通俗的文字说明结论。</translation>
</message>
<message>
<location filename="../src/ui/experiments/result_views.cpp" />
<source>%1: larger is better</source>
<translation>%1：越大越好</translation>
</message>
<message>
<location filename="../src/ui/experiments/result_views.cpp" />
<source>%1: smaller is better</source>
<translation>%1：越小越好</translation>
</message>
<message>
<location filename="../src/ui/experiments/run_plots.cpp" />
<source>Points that lie close together are drawn as one.</source>
<translation>彼此靠近的点合并绘制为一个点。</translation>
</message>
<message>
<location filename="../src/ui/experiments/run_plots.cpp" />
<source>Lower quartile</source>
<translation>下四分位数</translation>
</message>
<message>
<location filename="../src/ui/experiments/run_plots.cpp" />
<source>Upper quartile</source>
<translation>上四分位数</translation>
</message>
<message>
<location filename="../src/ui/experiments/run_plots.cpp" />
<source>A hollow marker is a run that misses the deadline or budget.</source>
<translation>空心标记表示未满足截止时间或预算的运行。</translation>
</message>
<message>
<location filename="../src/ui/experiments/run_plots.cpp" />
<source>The third objective is not drawn.</source>
<translation>第三个目标未绘出。</translation>
</message>
<message>
<location filename="../src/ui/experiments/sample_plots.cpp" />
<source>A box summarises all its runs. The dots show %1 of them, evenly spaced by rank.</source>
<translation>箱体概括全部运行。图中的点是按排名等间隔选出的 %1 次运行。</translation>
</message>
<message>
<location filename="../src/ui/experiments/setup_form.cpp" />
<source>Change…</source>
<translation>更改…</translation>
</message>
<message>
<location filename="../src/ui/experiments/setup_form.cpp" />
<source>Drop logs, workflows or scenarios here, or add a generated workload.</source>
<translation>将日志、工作流或场景拖放到此处，或添加生成的工作负载。</translation>
</message>
<message>
<location filename="../src/ui/experiments/setup_form.cpp" />
<source>Add the algorithms to compare.</source>
<translation>请添加要比较的算法。</translation>
</message>
<message>
<location filename="../src/ui/experiments/setup_form.cpp" />
<source>A sweep repeats the runs for several values of one setting. It is optional.</source>
<translation>参数扫描会对某个设置项的多个取值重复运行。此项可选。</translation>
</message>
<message>
<location filename="../src/ui/experiments/setup_form.cpp" />
<source>Name the experiment, or start from a study under New</source>
<translation>为实验命名，或从“新建”中的某项研究开始</translation>
</message>
<message>
<location filename="../src/ui/experiments/setup_form.cpp" />
<source>Describe what the experiment should show</source>
<translation>实验要说明的问题</translation>
</message>
<message>
<location filename="../src/ui/experiments/setup_form.cpp" />
<source>&amp;Files: logs, workflows or scenarios…</source>
<translation>文件：日志、工作流或场景(&amp;F)…</translation>
</message>
<message>
<location filename="../src/ui/experiments/setup_form.cpp" />
<source>Add scenarios</source>
<translation>添加场景</translation>
</message>
<message>
<location filename="../src/ui/experiments/setup_form.cpp" />
<source>A copy of the &amp;open scenario</source>
<translation>当前场景的副本(&amp;O)</translation>
</message>
<message>
<location filename="../src/ui/experiments/setup_form.cpp" />
<source>Scenarios</source>
<translation>场景</translation>
</message>
<message>
<location filename="../src/ui/experiments/setup_form.cpp" />
<source>Each scenario's own</source>
<translation>各场景自带的平台</translation>
</message>
<message>
<location filename="../src/ui/experiments/setup_form.cpp" />
<source>That of the open scenario</source>
<translation>当前场景的平台</translation>
</message>
<message>
<location filename="../src/ui/experiments/setup_form.cpp" />
<source>From a file…</source>
<translation>来自文件…</translation>
</message>
<message>
<location filename="../src/ui/experiments/setup_form.cpp" />
<source>How files are read…</source>
<translation>文件读取方式…</translation>
</message>
<message>
<location filename="../src/ui/experiments/setup_form.cpp" />
<source>Take the platform of a scenario</source>
<translation>采用某个场景的平台</translation>
</message>
<message>
<location filename="../src/ui/experiments/setup_form.cpp" />
<source>Try several numbers of tasks or VMs, several deadlines, or several values of any parameter</source>
<translation>尝试多种任务数或虚拟机数、多个截止时间，或任一参数的多个值</translation>
</message>
<message>
<location filename="../src/ui/experiments/setup_form.cpp" />
<source>Sweeps</source>
<translation>参数扫描</translation>
</message>
<message>
<location filename="../src/ui/experiments/setup_form.cpp" />
<source>What the searches optimise. You may type a sum such as makespan+20*cost.</source>
<translation>搜索要优化的量。可以输入 makespan+20*cost 这样的加权和。</translation>
</message>
<message>
<location filename="../src/ui/experiments/setup_form.cpp" />
<source>runs once</source>
<translation>只运行一次</translation>
</message>
<message>
<location filename="../src/ui/experiments/setup_form.cpp" />
<source>%1, for all scenarios</source>
<translation>%1，用于所有场景</translation>
</message>
<message>
<location filename="../src/ui/experiments/sweep_plots.cpp" />
<source>The cost is that of the successful runs. A marker is hollow if only some runs succeed, and missing if no run succeeds.</source>
<translation>成本取自成功的运行。仅部分成功时标记为空心，全部未成功时不显示标记。</translation>
</message>
<message>
<location filename="../src/ui/experiments/sweep_plots.cpp" />
<source>Only runs that meet the deadline and budget are counted. Beside a hollow marker, a fraction shows how many runs meet them. If no run meets them, there is no marker.</source>
<translation>只统计满足截止时间和预算的运行。空心标记旁的分数表示这类运行的次数；一次都没有时不画标记。</translation>
</message>
<message>
<location filename="../src/ui/experiments/sweep_plots.cpp" />
<source>%1 over %2</source>
<translation>%1（随 %2 变化）</translation>
</message>
<message>
<location filename="../src/ui/experiments/sweep_plots.cpp" />
<source>%1 on %2</source>
<translation>%2 上 %1</translation>
</message>
<message>
<location filename="../src/ui/experiments/sweep_plots.cpp" />
<source>Only runs that meet the deadline and budget are counted. In a cell with a cut corner, a fraction shows how many runs meet them.</source>
<translation>只统计满足截止时间和预算的运行。缺角单元格中的分数表示这类运行的次数。</translation>
</message>
<message>
<location filename="../src/ui/export/export_dialog.cpp" />
<source>Export a figure</source>
<translation>导出插图</translation>
</message>
<message>
<location filename="../src/ui/export/export_dialog.cpp" />
<source>Figure</source>
<translation>插图</translation>
</message>
<message>
<location filename="../src/ui/export/export_dialog.cpp" />
<source>Language</source>
<translation>语言</translation>
</message>
<message>
<location filename="../src/ui/export/export_dialog.cpp" />
<source>Preset</source>
<translation>预设</translation>
</message>
<message>
<location filename="../src/ui/export/export_dialog.cpp" />
<source>&amp;Save…</source>
<translation>保存(&amp;S)…</translation>
</message>
<message>
<location filename="../src/ui/export/export_dialog.cpp" />
<source>&amp;Keep for the report</source>
<translation>用于报告(&amp;K)</translation>
</message>
<message>
<location filename="../src/ui/export/export_dialog.cpp" />
<source>Keep these settings with the experiment. Saving or copying the figure does so too.</source>
<translation>将这些设置随实验保存。保存或复制插图时也会这样做。</translation>
</message>
<message>
<location filename="../src/ui/export/export_dialog.cpp" />
<source>The report will draw this figure as it is here.</source>
<translation>报告将按此处的样子绘制这幅插图。</translation>
</message>
<message>
<location filename="../src/ui/export/export_dialog.cpp" />
<source>%1 × %2 mm</source>
<translation>%1 × %2 mm</translation>
</message>
<message>
<location filename="../src/ui/export/export_dialog.cpp" />
<source>The settings were not kept</source>
<translation>设置未能保存</translation>
</message>
<message>
<location filename="../src/ui/export/export_dialog.cpp" />
<source>PDF figure (*.pdf)</source>
<translation>PDF 插图 (*.pdf)</translation>
</message>
<message>
<location filename="../src/ui/export/export_dialog.cpp" />
<source>PNG picture (*.png)</source>
<translation>PNG 图片 (*.png)</translation>
</message>
<message>
<location filename="../src/ui/export/export_dialog.cpp" />
<source>SVG figure (*.svg)</source>
<translation>SVG 插图 (*.svg)</translation>
</message>
<message>
<location filename="../src/ui/export/export_dialog.cpp" />
<source>Saving…</source>
<translation>正在保存…</translation>
</message>
<message>
<location filename="../src/ui/export/export_dialog.cpp" />
<source>Saved %1</source>
<translation>已保存 %1</translation>
</message>
<message>
<location filename="../src/ui/export/export_dialog.cpp" />
<source>Copied as a picture and as SVG.</source>
<translation>已复制为图片和 SVG。</translation>
</message>
<message>
<location filename="../src/ui/export/export_prompts.cpp" />
<source>Export</source>
<translation>导出</translation>
</message>
<message>
<location filename="../src/ui/export/export_prompts.cpp" />
<source>CSV data (*.csv)</source>
<translation>CSV 数据 (*.csv)</translation>
</message>
<message>
<location filename="../src/ui/export/export_prompts.cpp" />
<source>LaTeX table (*.tex)</source>
<translation>LaTeX 表格 (*.tex)</translation>
</message>
<message>
<location filename="../src/ui/export/export_prompts.cpp" />
<source>Markdown table (*.md)</source>
<translation>Markdown 表格 (*.md)</translation>
</message>
<message>
<location filename="../src/ui/export/export_prompts.cpp" />
<source>The table was not saved</source>
<translation>表格未保存</translation>
</message>
<message>
<location filename="../src/ui/export/exporting.cpp" />
<source>Export &amp;figure…</source>
<translation>导出插图(&amp;F)…</translation>
</message>
<message>
<location filename="../src/ui/export/exporting.cpp" />
<source>Export a visible chart or diagram as PDF, SVG, PNG or CSV</source>
<translation>将当前可见的图表或画布导出为 PDF、SVG、PNG 或 CSV</translation>
</message>
<message>
<location filename="../src/ui/export/exporting.cpp" />
<source>Export &amp;figure or data…</source>
<translation>导出插图或数据(&amp;F)…</translation>
</message>
<message>
<location filename="../src/ui/export/exporting.cpp" />
<source>No chart or diagram is visible. Run an algorithm, or go to a workspace that shows one.</source>
<translation>当前没有可见的图表或图形。请运行算法，或切换到显示图表的工作区。</translation>
</message>
<message>
<location filename="../src/ui/export/figure.cpp" />
<source>%1: the name must end in .pdf, .svg or .png for a figure, or in .csv, .md or .tex for its data.</source>
<translation>%1：插图的文件名必须以 .pdf、.svg 或 .png 结尾，其数据的文件名必须以 .csv、.md 或 .tex 结尾。</translation>
</message>
<message>
<location filename="../src/ui/export/figure_file.cpp" />
<source>To stay under 2 MB, the shapes are a bitmap of %1 dpi.</source>
<translation>为使文件小于 2 MB，图形已转为 %1 dpi 的位图。</translation>
</message>
<message>
<location filename="../src/ui/export/figure_file.cpp" />
<source>At %1 dpi the picture takes more than 2 MB.</source>
<translation>在 %1 dpi 下，图片超过 2 MB。</translation>
</message>
<message>
<location filename="../src/ui/export/figure_file.cpp" />
<source>To stay under 2 MB, the picture has %1 dpi.</source>
<translation>为使文件小于 2 MB，图片的分辨率为 %1 dpi。</translation>
</message>
<message>
<location filename="../src/ui/export/figure_form.cpp" />
<source>Names</source>
<translation>名称</translation>
</message>
<message>
<location filename="../src/ui/export/figure_form.cpp" />
<source>Legend entry %1</source>
<translation>图例项 %1</translation>
</message>
<message>
<location filename="../src/ui/export/figure_form.cpp" />
<source>%1: tick at least one.</source>
<translation>%1：请至少勾选一项。</translation>
</message>
<message>
<location filename="../src/ui/export/figure_source.cpp" />
<source>This chart is no longer shown.</source>
<translation>此图表已不再显示。</translation>
</message>
<message>
<location filename="../src/ui/export/figure_source.cpp" />
<source>At this size there is no room for the names. A larger figure shows them.</source>
<translation>当前尺寸容纳不下名称。增大插图即可显示。</translation>
</message>
<message>
<location filename="../src/ui/export/figure_source.cpp" />
<source>The smallest text is %1 pt. To make it easier to read, use a larger figure or move the shapes closer together.</source>
<translation>最小的文字为 %1 pt。增大插图或让图形更紧凑，会更便于阅读。</translation>
</message>
<message>
<location filename="../src/ui/export/figure_source.cpp" />
<source>This chart does not have the setting %1.</source>
<translation>此图表没有 %1 这项设置。</translation>
</message>
<message>
<location filename="../src/ui/export/figure_source.cpp" />
<source>%1: this figure has no table of data. Name a .pdf, .svg or .png file.</source>
<translation>%1：此插图没有数据表。请指定 .pdf、.svg 或 .png 文件。</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>%1 is not a range such as 30:60, 30: or :60.</source>
<translation>%1 不是 30:60、30: 或 :60 这样的范围。</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>%1 does not suit a logarithmic scale, which shows only values above 0.</source>
<translation>%1 不适用于对数刻度，对数刻度只显示大于 0 的值。</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>%1 must go from the smaller number to the larger.</source>
<translation>%1 必须从较小的数到较大的数。</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>IEEE, one column</source>
<translation>IEEE，单栏</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>IEEE, page width</source>
<translation>IEEE，通栏</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>ACM, one column</source>
<translation>ACM，单栏</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>Elsevier, one column</source>
<translation>Elsevier，单栏</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>Slide, 16:9</source>
<translation>幻灯片，16:9</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>Unknown preset %1. The presets are: %2.</source>
<translation>未知的预设 %1。可用的预设：%2。</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>automatic</source>
<translation>自动</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>such as 30:60</source>
<translation>例如 30:60</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>The start and the end, in the unit of the axis. You may leave out either one.</source>
<translation>起点和终点，使用坐标轴显示的单位。可以省略其中之一。</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>Linear</source>
<translation>线性</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>Logarithmic</source>
<translation>对数</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>Panels</source>
<translation>子图</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>Relative to</source>
<translation>相对于</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>Columns</source>
<comment>of panels in a figure</comment>
<translation>列数</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>Orientation</source>
<translation>方向</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>Horizontal</source>
<translation>水平</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>Vertical</source>
<translation>垂直</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>Width</source>
<comment>of a figure</comment>
<translation>宽度</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>mm</source>
<translation>mm</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>Height</source>
<translation>高度</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>Font</source>
<translation>字体</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>Font size</source>
<translation>字号</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>pt</source>
<translation>pt</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>X label</source>
<translation>X 轴标签</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>X scale</source>
<translation>X 轴刻度</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>X range</source>
<translation>X 轴范围</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>Y label</source>
<translation>Y 轴标签</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>Y scale</source>
<translation>Y 轴刻度</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>Y range</source>
<translation>Y 轴范围</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>Time unit</source>
<translation>时间单位</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>Greyscale</source>
<translation>灰度</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>PNG resolution</source>
<translation>PNG 分辨率</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>dpi</source>
<translation>dpi</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>Note below</source>
<translation>图下注释</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>Legend</source>
<translation>图例</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>%1 is not of the form OLD:NEW.</source>
<translation>%1 不是“旧名:新名”的形式。</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>No font named %1 is installed.</source>
<translation>未安装名为 %1 的字体。</translation>
</message>
<message>
<location filename="../src/ui/export/run_figures.cpp" />
<source>Run %1 has no chart %2. %3</source>
<translation>运行记录 %1 没有图表 %2。%3</translation>
</message>
<message>
<location filename="../src/ui/export/run_figures.cpp" />
<source>That chart is for tasks, and the run has services. Choose one of these: %1.</source>
<translation>该图表适用于任务，而此次运行含有服务。请选择以下之一：%1。</translation>
</message>
<message>
<location filename="../src/ui/export/run_figures.cpp" />
<source>That chart is for services, and the run has tasks. Choose one of these: %1.</source>
<translation>该图表适用于服务，而此次运行含有任务。请选择以下之一：%1。</translation>
</message>
<message>
<location filename="../src/ui/export/run_figures.cpp" />
<source>The number of its schedules is %1.</source>
<translation>它共有 %1 个调度结果。</translation>
</message>
<message>
<location filename="../src/ui/export/run_figures.cpp" />
<source>Only the chart racks shows one point in time.</source>
<translation>只有图表 racks 显示单个时刻。</translation>
</message>
<message>
<location filename="../src/ui/export/run_figures.cpp" />
<source>Only the charts host-load and racks can follow a VM.</source>
<translation>只有图表 host-load 和 racks 能跟踪虚拟机。</translation>
</message>
<message>
<location filename="../src/ui/export/run_figures.cpp" />
<source>Run %1 has no VM %2.</source>
<translation>运行记录 %1 没有虚拟机 %2。</translation>
</message>
<message>
<location filename="../src/ui/export/run_figures.cpp" />
<source>Run %1 ends at %2 s. Choose an earlier time.</source>
<translation>运行记录 %1 在 %2 s 结束。请选择更早的时刻。</translation>
</message>
<message>
<location filename="../src/ui/export/run_figures.cpp" />
<source>It was made without replications.</source>
<translation>它未进行重复仿真。</translation>
</message>
<message>
<location filename="../src/ui/export/run_figures.cpp" />
<source>Nothing in its scenario has a price.</source>
<translation>其场景中没有任何定价。</translation>
</message>
<message>
<location filename="../src/ui/export/run_figures.cpp" />
<source>Only a Pareto search, such as nsga2, has a front.</source>
<translation>只有 nsga2 等帕累托搜索才有前沿。</translation>
</message>
<message>
<location filename="../src/ui/export/run_figures.cpp" />
<source>The scenario has nothing to draw in it.</source>
<translation>场景中没有可在此绘制的内容。</translation>
</message>
<message>
<location filename="../src/ui/export/run_figures.cpp" />
<source>A drawing holds up to 2500 shapes and 10,000 lines.</source>
<translation>一幅图最多容纳 2500 个图形和 10,000 条连线。</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_legend.cpp" />
<source>User %1</source>
<translation>用户 %1</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_legend.cpp" />
<source>Stage-in</source>
<translation>数据传入</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_legend.cpp" />
<source>Compute</source>
<translation>计算</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_legend.cpp" />
<source>Stage-out</source>
<translation>数据传出</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_legend.cpp" />
<source>Cancelled copy</source>
<translation>已取消的副本</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_legend.cpp" />
<source>Killed attempt</source>
<translation>被终止的尝试</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_legend.cpp" />
<source>Failed attempt</source>
<translation>失败的尝试</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_legend.cpp" />
<source>VM down</source>
<translation>虚拟机宕机</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_legend.cpp" />
<source>As planned</source>
<translation>按方案</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_legend.cpp" />
<source>As planned (tasks left out, on VMs that were never leased: %1)</source>
<translation>按方案（略去从未租用的虚拟机上的任务：%1）</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_legend.cpp" />
<source>Boot</source>
<translation>启动</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_legend.cpp" />
<source>Transfer</source>
<translation>传输</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_legend.cpp" />
<source>Leased</source>
<translation>租用中</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_legend.cpp" />
<source>Paid after the release</source>
<translation>释放后仍付费</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_legend.cpp" />
<source>End of a billing period</source>
<translation>计费周期结束</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_legend.cpp" />
<source>Deadline at %1, beyond the chart</source>
<translation>截止时间为 %1，超出图表范围</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_legend.cpp" />
<source>Candidate</source>
<translation>候选</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_legend.cpp" />
<source>Chosen, as estimated</source>
<translation>已选（按估计）</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_legend.cpp" />
<source>Reservation</source>
<translation>预留</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>Finish</source>
<translation>完成</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>Killed attempt of %1</source>
<translation>%1 被终止的尝试</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>VM went down</source>
<translation>虚拟机宕机于</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>Failed at</source>
<translation>失败于</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>Failed attempt of %1</source>
<translation>%1 失败的尝试</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>Cancelled</source>
<translation>已取消</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>Cancelled copy of %1</source>
<translation>%1 的副本（已取消）</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>Work saved</source>
<translation>已保存的工作</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>Work lost</source>
<translation>丢失的工作</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>Stated compute time</source>
<translation>标称计算时间</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>Attempts</source>
<translation>尝试次数</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>Power in %1</source>
<translation>%1 的电力</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>At</source>
<translation>时刻</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>Wait</source>
<translation>等待</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>Deadline of the workflow</source>
<translation>工作流的截止时间</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>Checkpoint of %1</source>
<translation>%1 的检查点</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>Unfinished checkpoint of %1</source>
<translation>%1 未完成的检查点</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>%1 is down</source>
<translation>%1 已宕机</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>after the end of the run</source>
<translation>运行结束之后</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>never: a leased VM of a type is lost</source>
<translation>永不：按类型租用的虚拟机直接丢失</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>%1 as planned</source>
<translation>%1（按方案）</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>Really ran on</source>
<translation>实际运行于</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>Finished earlier by</source>
<translation>提前完成</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>Finished later by</source>
<translation>推迟完成</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>Transfer %1 → %2</source>
<translation>传输 %1 → %2</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>%1 per hour</source>
<translation>每小时 %1</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>Lease of %1</source>
<translation>%1 的租用</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>%3: lease %1 of %2</source>
<translation>%3：第 %1 次租用（共 %2 次）</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>Leased at</source>
<translation>租用时刻</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>Released at</source>
<translation>释放时刻</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>Paid until</source>
<translation>付费至</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>Billing periods</source>
<translation>计费周期数</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>Space</source>
<comment>space-shared</comment>
<translation>空间共享</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>Time</source>
<comment>time-shared</comment>
<translation>时间共享</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>Booted at</source>
<translation>启动完成于</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>Number of failures</source>
<translation>宕机次数</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>Leases</source>
<comment>how many</comment>
<translation>租用次数</translation>
</message>
<message>
<location filename="../src/ui/gantt/lane_painter.cpp" />
<source>%1 cores</source>
<translation>%1 核</translation>
</message>
<message>
<location filename="../src/ui/gantt/lane_painter.cpp" />
<source>cost %1</source>
<translation>成本 %1</translation>
</message>
<message>
<location filename="../src/ui/gantt/lane_painter.cpp" />
<source>%1 per task</source>
<translation>每任务 %1</translation>
</message>
<message>
<location filename="../src/ui/gantt/lease_painter.cpp" />
<source>Cost so far: %1</source>
<translation>当前累计成本：%1</translation>
</message>
<message>
<location filename="../src/ui/gantt/signal_painter.cpp" />
<source>Carbon intensity, from %1 to %2 g/kWh</source>
<translation>碳强度，%1 到 %2 g/kWh</translation>
</message>
<message>
<location filename="../src/ui/gantt/signal_painter.cpp" />
<source>Price of power, from %1 to %2 per kWh</source>
<translation>电价，每 kWh %1 到 %2</translation>
</message>
<message>
<location filename="../src/ui/gantt/signal_painter.cpp" />
<source>%1 g/kWh</source>
<translation>%1 g/kWh</translation>
</message>
<message>
<location filename="../src/ui/gantt/signal_painter.cpp" />
<source>%1 per kWh</source>
<translation>每 kWh %1</translation>
</message>
<message>
<location filename="../src/ui/hand/hand_chart.cpp" />
<source>Gantt chart of your plan</source>
<translation>您的方案的甘特图</translation>
</message>
<message>
<location filename="../src/ui/hand/hand_chart.cpp" />
<source>Drop %1 on a VM.</source>
<translation>请将 %1 拖放到虚拟机上。</translation>
</message>
<message>
<location filename="../src/ui/hand/hand_chart.cpp" />
<source>The plan would cost %1.</source>
<translation>方案的成本将为 %1。</translation>
</message>
<message>
<location filename="../src/ui/hand/hand_chart.cpp" />
<source>%1 would run on %2 from %3 to %4. The last task would finish at %5.</source>
<translation>%1 将在 %2 上从 %3 运行到 %4。最后一个任务将于 %5 完成。</translation>
</message>
<message>
<location filename="../src/ui/hand/hand_chart.cpp" />
<source>move task</source>
<translation>移动任务</translation>
</message>
<message>
<location filename="../src/ui/hand/hand_chart.cpp" />
<source>remove task from plan</source>
<translation>撤下任务</translation>
</message>
<message>
<location filename="../src/ui/hand/hand_page.cpp" />
<source>Start from the shown run</source>
<translation>从当前运行开始</translation>
</message>
<message>
<location filename="../src/ui/hand/hand_page.cpp" />
<source>Copies the VM of each task, and the order of the tasks, from the run that is shown</source>
<translation>沿用各任务所在的虚拟机及开始顺序</translation>
</message>
<message>
<location filename="../src/ui/hand/hand_page.cpp" />
<source>Removes all tasks from the plan</source>
<translation>将所有任务从虚拟机上撤下</translation>
</message>
<message>
<location filename="../src/ui/hand/hand_page.cpp" />
<source>Start empty</source>
<translation>从空白开始</translation>
</message>
<message>
<location filename="../src/ui/hand/hand_page.cpp" />
<source>start empty</source>
<translation>从空白开始</translation>
</message>
<message>
<location filename="../src/ui/hand/hand_page.cpp" />
<source>Undo</source>
<translation>撤销</translation>
</message>
<message>
<location filename="../src/ui/hand/hand_page.cpp" />
<source>Redo</source>
<translation>重做</translation>
</message>
<message>
<location filename="../src/ui/hand/hand_page.cpp" />
<source>Store as a run</source>
<translation>存为运行记录</translation>
</message>
<message>
<location filename="../src/ui/hand/hand_page.cpp" />
<source>When every task is placed, this shows your plan like any other run and adds it to the history</source>
<translation>所有任务都安排好后，可像其他运行一样显示此方案，并将其加入历史记录</translation>
</message>
<message>
<location filename="../src/ui/hand/hand_page.cpp" />
<source>Your plan made by hand depends on changes to the scenario that are not saved. Discard the plan too?</source>
<translation>您的手动方案基于场景中尚未保存的改动。是否一并放弃？</translation>
</message>
<message>
<location filename="../src/ui/hand/hand_page.cpp" />
<source>Your plan made by hand could not be kept for this scenario. Discard it?</source>
<translation>无法为此场景保留您的手动方案。是否放弃？</translation>
</message>
<message>
<location filename="../src/ui/hand/hand_page.cpp" />
<source>The run took %1. Here each task is on the VM where it finished, with its stated time, and nothing fails.</source>
<translation>该运行用时 %1。此处每个任务位于其结束时的虚拟机上，采用标称时间，且没有故障。</translation>
</message>
<message>
<location filename="../src/ui/hand/hand_page.cpp" />
<source>The run took %1. In a plan, the tasks start as early as their order allows and data may be sent in advance, so the times differ.</source>
<translation>该运行的完工时间为 %1。转为方案后，任务会在顺序允许时尽早开始，数据也可能提前发送，因此时间有所不同。</translation>
</message>
<message>
<location filename="../src/ui/hand/hand_page.cpp" />
<source>The run cost %1. A plan made by hand leases each VM once and delays no task, so the cost differs.</source>
<translation>该次运行的成本为 %1。手动方案对每台虚拟机只租用一次，且不推迟任何任务，因此成本不同。</translation>
</message>
<message>
<location filename="../src/ui/hand/hand_page.cpp" />
<source>Your plan is your answer, and is saved with the file.</source>
<translation>您的方案就是答案，会随文件保存。</translation>
</message>
<message>
<location filename="../src/ui/hand/hand_page.cpp" />
<source>Your plan is kept for the next time that you open this scenario.</source>
<translation>您的方案会保留到下次打开此场景时。</translation>
</message>
<message numerus="yes">
<location filename="../src/ui/hand/hand_page.cpp" />
<source>%n {task|tasks} to place</source>
<translation>
<numerusform>还有 %n 个任务待安排</numerusform>
</translation>
</message>
<message>
<location filename="../src/ui/hand/hand_page.cpp" />
<source>This is your plan from last time.</source>
<translation>这是您上次的方案。</translation>
</message>
<message>
<location filename="../src/ui/hand/hand_page.cpp" />
<source>If you put a task on an unused VM, that VM is leased.</source>
<translation>把任务放到空泳道上即租用该虚拟机。</translation>
</message>
<message>
<location filename="../src/ui/hand/hand_page.cpp" />
<source>All plans here use the stated times. Store your plan as a run to simulate it with uncertainty.</source>
<translation>此处所有方案均采用标称时间。将你的方案存为运行，可查看它在不确定性下的表现。</translation>
</message>
<message>
<location filename="../src/ui/hand/hand_page.cpp" />
<source>Drag tasks onto the VMs, and left or right to reorder them. Keys: Enter places a task, Ctrl+arrows move it, and Delete removes it.</source>
<translation>将任务拖到虚拟机上，或沿虚拟机拖动以调整顺序。键盘操作：Enter 安排任务，Ctrl+方向键移动任务，Delete 撤下任务。</translation>
</message>
<message>
<location filename="../src/ui/hand/hand_session.cpp" />
<source>A plan by hand places tasks on VMs, but this scenario has services and no tasks.</source>
<translation>手动方案是把任务安排到虚拟机上，但此场景只有服务，没有任务。</translation>
</message>
<message>
<location filename="../src/ui/hand/hand_session.cpp" />
<source>A plan by hand holds up to %1 tasks, and this scenario has %2.</source>
<translation>手动方案最多容纳 %1 个任务，而此场景有 %2 个。</translation>
</message>
<message>
<location filename="../src/ui/hand/hand_session.cpp" />
<source>A plan by hand needs a scenario that can run. Open an example or a file, or draw one.</source>
<translation>手动调度需要一个可运行的场景。请打开示例或文件，或自行绘制。</translation>
</message>
<message>
<location filename="../src/ui/hand/hand_session.cpp" />
<source>Your plan does not fit the scenario as it is now. %1</source>
<translation>您的方案与当前场景不符。%1</translation>
</message>
<message>
<location filename="../src/ui/hand/hand_session.cpp" />
<source>copy the plan of a run</source>
<translation>沿用运行结果</translation>
</message>
<message>
<location filename="../src/ui/hand/scoreboard.cpp" />
<source>Your plan compared with others</source>
<translation>您的方案与其他方案的对比</translation>
</message>
<message>
<location filename="../src/ui/hand/scoreboard.cpp" />
<source>Best found</source>
<translation>已知最佳</translation>
</message>
<message>
<location filename="../src/ui/hand/scoreboard.cpp" />
<source>%1 so far</source>
<translation>目前为 %1</translation>
</message>
<message>
<location filename="../src/ui/hand/scoreboard.cpp" />
<source>Your plan</source>
<translation>您的方案</translation>
</message>
<message>
<location filename="../src/ui/hand/scoreboard.cpp" />
<source>Your plan costs %1, and takes %2.</source>
<translation>您的方案成本为 %1，用时 %2。</translation>
</message>
<message>
<location filename="../src/ui/hand/scoreboard.cpp" />
<source>The plan of %1 costs %2.</source>
<translation>%1 的方案成本为 %2。</translation>
</message>
<message>
<location filename="../src/ui/hand/scoreboard.cpp" />
<source>Your plan is optimal: no schedule that meets the constraints is cheaper.</source>
<translation>您的方案是最优的：在限制范围内没有更便宜的调度。</translation>
</message>
<message>
<location filename="../src/ui/hand/scoreboard.cpp" />
<source>The cheapest plan that a search found costs %1.</source>
<translation>搜索找到的最便宜方案的成本为 %1。</translation>
</message>
<message>
<location filename="../src/ui/hand/scoreboard.cpp" />
<source>Your plan takes %1, and does not meet the constraints. %2.</source>
<translation>您的方案用时 %1，且不满足限制。%2。</translation>
</message>
<message>
<location filename="../src/ui/hand/scoreboard.cpp" />
<source>Your plan takes %1.</source>
<translation>您的方案用时 %1。</translation>
</message>
<message>
<location filename="../src/ui/hand/scoreboard.cpp" />
<source>Your plan takes %1, and meets the constraints. The search found no plan that meets them.</source>
<translation>您的方案用时 %1，并满足了限制，而搜索未能找到这样的方案。</translation>
</message>
<message>
<location filename="../src/ui/hand/scoreboard.cpp" />
<source>Your plan takes %1. That is optimal: no schedule is better.</source>
<translation>您的方案用时 %1，已是最优：不存在更好的调度。</translation>
</message>
<message>
<location filename="../src/ui/hand/scoreboard.cpp" />
<source>No schedule takes less than %1.</source>
<translation>任何调度的用时都不会少于 %1。</translation>
</message>
<message>
<location filename="../src/ui/hand/scoreboard.cpp" />
<source>Your plan takes %1, and meets the constraints. HEFT's plan does not meet them. %2</source>
<translation>您的方案用时 %1 且满足限制，而 HEFT 的不满足。%2</translation>
</message>
<message>
<location filename="../src/ui/hand/scoreboard.cpp" />
<source>Your plan takes %1, the same as HEFT's. %2</source>
<translation>您的方案用时 %1，与 HEFT 相同。%2</translation>
</message>
<message>
<location filename="../src/ui/hand/scoreboard.cpp" />
<source>Your plan takes %1, and beats HEFT's by %2. %3</source>
<translation>您的方案用时 %1，比 HEFT 少 %2。%3</translation>
</message>
<message>
<location filename="../src/ui/hand/scoreboard.cpp" />
<source>Your plan takes %1, which is %2 more than HEFT's. %3</source>
<translation>您的方案用时 %1，比 HEFT 多 %2。%3</translation>
</message>
<message>
<location filename="../src/ui/hand/task_tray.cpp" />
<source>Tasks not placed yet</source>
<translation>未安排的任务</translation>
</message>
<message>
<location filename="../src/ui/hand/task_tray.cpp" />
<source>after %1</source>
<translation>在 %1 之后</translation>
</message>
<message>
<location filename="../src/ui/history/history_delegate.cpp" />
<source>Servers: %1</source>
<translation>服务器数：%1</translation>
</message>
<message>
<location filename="../src/ui/history/history_model.cpp" />
<source>Run %1: %2</source>
<translation>运行记录 %1：%2</translation>
</message>
<message>
<location filename="../src/ui/history/history_model.cpp" />
<source>Misses the constraints</source>
<translation>不满足约束</translation>
</message>
<message>
<location filename="../src/ui/history/history_model.cpp" />
<source>Seed: %1</source>
<translation>种子：%1</translation>
</message>
<message>
<location filename="../src/ui/history/history_panel.cpp" />
<source>Stored runs</source>
<translation>已保存的运行记录</translation>
</message>
<message>
<location filename="../src/ui/history/history_panel.cpp" />
<source>The run cannot be opened</source>
<translation>无法打开运行记录</translation>
</message>
<message>
<location filename="../src/ui/history/history_panel.cpp" />
<source>Find by name, note or scenario</source>
<translation>按名称、备注或场景查找</translation>
</message>
<message>
<location filename="../src/ui/history/history_panel.cpp" />
<source>Any algorithm</source>
<translation>所有算法</translation>
</message>
<message>
<location filename="../src/ui/history/history_panel.cpp" />
<source>Any status</source>
<translation>所有状态</translation>
</message>
<message>
<location filename="../src/ui/history/history_panel.cpp" />
<source>Compare the selected runs side by side</source>
<translation>并排对比所选运行记录</translation>
</message>
<message>
<location filename="../src/ui/history/history_panel.cpp" />
<source>Name and note…</source>
<translation>名称和备注…</translation>
</message>
<message>
<location filename="../src/ui/history/history_panel.cpp" />
<source>Delete the selected runs</source>
<translation>删除所选运行记录</translation>
</message>
<message>
<location filename="../src/ui/history/history_panel.cpp" />
<source>Undo the deletion</source>
<translation>撤销删除</translation>
</message>
<message>
<location filename="../src/ui/history/history_panel.cpp" />
<source>Back to your own history</source>
<translation>返回您自己的历史记录</translation>
</message>
<message>
<location filename="../src/ui/history/history_panel.cpp" />
<source>Open another database…</source>
<translation>打开其他数据库…</translation>
</message>
<message>
<location filename="../src/ui/history/history_panel.cpp" />
<source>These are the runs in %1.</source>
<translation>这些是 %1 中的运行记录。</translation>
</message>
<message>
<location filename="../src/ui/history/history_panel.cpp" />
<source>Every run is stored here. You can open it again without its input file.</source>
<translation>每次运行都保存在这里，无需输入文件即可再次打开。</translation>
</message>
<message numerus="yes">
<location filename="../src/ui/history/history_panel.cpp" />
<source>%n {run was|runs were} deleted. You can undo that until you close the window or leave this database.</source>
<translation>
<numerusform>已删除 %n 次运行。在关闭窗口或离开此数据库之前可以撤销。</numerusform>
</translation>
</message>
<message>
<location filename="../src/ui/history/history_panel.cpp" />
<source>Runs found: %1 of %2.</source>
<translation>在 %2 条运行记录中找到 %1 条。</translation>
</message>
<message>
<location filename="../src/ui/history/history_panel.cpp" />
<source>Compare side by side. Select 2 to %1 runs with Ctrl or Shift.</source>
<translation>并排对比。请按住 Ctrl 或 Shift 选择 2 到 %1 条运行记录。</translation>
</message>
<message>
<location filename="../src/ui/history/history_panel.cpp" />
<source>Run %1 is a capacity plan, and has no schedule to compare.</source>
<translation>运行记录 %1 是容量规划，没有可对比的调度结果。</translation>
</message>
<message>
<location filename="../src/ui/history/history_panel.cpp" />
<source>&amp;Name</source>
<translation>名称(&amp;N)</translation>
</message>
<message>
<location filename="../src/ui/history/history_panel.cpp" />
<source>N&amp;ote</source>
<translation>备注(&amp;O)</translation>
</message>
<message>
<location filename="../src/ui/history/history_panel.cpp" />
<source>Open a database of runs</source>
<translation>打开运行记录数据库</translation>
</message>
<message>
<location filename="../src/ui/homework/assignments.cpp" />
<source>%1 is neither a file nor a shipped assignment. The shipped assignments are: %2.</source>
<translation>%1 既不是文件，也不是内置习题。内置习题有：%2。</translation>
</message>
<message>
<location filename="../src/ui/homework/homework.cpp" />
<source>Write a l&amp;esson…</source>
<translation>编写课程(&amp;E)…</translation>
</message>
<message>
<location filename="../src/ui/homework/homework.cpp" />
<source>Set &amp;homework…</source>
<translation>布置作业(&amp;H)…</translation>
</message>
<message>
<location filename="../src/ui/homework/homework.cpp" />
<source>&amp;Mark homework…</source>
<translation>批改作业(&amp;M)…</translation>
</message>
<message>
<location filename="../src/ui/homework/homework_dialog.cpp" />
<source>Edit a copy</source>
<translation>编辑副本</translation>
</message>
<message>
<location filename="../src/ui/homework/homework_dialog.cpp" />
<source>Mark homework</source>
<translation>批改作业</translation>
</message>
<message>
<location filename="../src/ui/homework/homework_dialog.cpp" />
<source>Set homework</source>
<translation>布置作业</translation>
</message>
<message>
<location filename="../src/ui/homework/homework_dialog.cpp" />
<source>Choose…</source>
<translation>选择…</translation>
</message>
<message>
<location filename="../src/ui/homework/homework_dialog.cpp" />
<source>Class list</source>
<translation>班级名单</translation>
</message>
<message>
<location filename="../src/ui/homework/homework_dialog.cpp" />
<source>A CSV file with the columns id and name</source>
<translation>含 id 和 name 两列的 CSV 文件</translation>
</message>
<message>
<location filename="../src/ui/homework/homework_dialog.cpp" />
<source>Returned files</source>
<translation>交回的文件</translation>
</message>
<message>
<location filename="../src/ui/homework/homework_dialog.cpp" />
<source>Folder…</source>
<translation>文件夹…</translation>
</message>
<message>
<location filename="../src/ui/homework/homework_dialog.cpp" />
<source>Zip file…</source>
<translation>Zip 文件…</translation>
</message>
<message>
<location filename="../src/ui/homework/homework_dialog.cpp" />
<source>Save the marks as</source>
<translation>成绩另存为</translation>
</message>
<message>
<location filename="../src/ui/homework/homework_dialog.cpp" />
<source>A CSV file. The feedback goes into a folder beside it</source>
<translation>CSV 文件。反馈保存在它旁边的文件夹中</translation>
</message>
<message>
<location filename="../src/ui/homework/homework_dialog.cpp" />
<source>Folder for the files</source>
<translation>存放文件的文件夹</translation>
</message>
<message>
<location filename="../src/ui/homework/homework_dialog.cpp" />
<source>Progress</source>
<translation>进度</translation>
</message>
<message>
<location filename="../src/ui/homework/homework_dialog.cpp" />
<source>Assignment</source>
<translation>习题</translation>
</message>
<message>
<location filename="../src/ui/homework/homework_dialog.cpp" />
<source>The open scenario</source>
<translation>当前打开的场景</translation>
</message>
<message>
<location filename="../src/ui/homework/homework_dialog.cpp" />
<source>Another file…</source>
<translation>其他文件…</translation>
</message>
<message>
<location filename="../src/ui/homework/homework_dialog.cpp" />
<source>Opens this assignment in the window, so that you can change it and save it.</source>
<translation>在窗口中打开此习题，以便修改和保存。</translation>
</message>
<message>
<location filename="../src/ui/homework/homework_dialog.cpp" />
<source>Optional. Use the same word to set the homework and to mark it</source>
<translation>可选。布置和批改作业时请用同一个密语</translation>
</message>
<message>
<location filename="../src/ui/homework/homework_dialog.cpp" />
<source>Save the open scenario first. Marking needs the same file from which the homework was made.</source>
<translation>请先保存当前场景。批改时需要生成作业所用的同一个文件。</translation>
</message>
<message>
<location filename="../src/ui/homework/homework_dialog.cpp" />
<source>Please fill in this field: %1</source>
<translation>请填写此项：%1</translation>
</message>
<message>
<location filename="../src/ui/homework/homework_dialog.cpp" />
<source>%1 is already there. Replace it and its feedback?</source>
<translation>%1 已存在。要替换它及其反馈吗？</translation>
</message>
<message>
<location filename="../src/ui/homework/homework_dialog.cpp" />
<source>Make the files</source>
<translation>生成文件</translation>
</message>
<message>
<location filename="../src/ui/homework/homework_dialog.cpp" />
<source>Mark the files</source>
<translation>批改文件</translation>
</message>
<message>
<location filename="../src/ui/homework/marks_view.cpp" />
<source>Marks</source>
<translation>成绩</translation>
</message>
<message>
<location filename="../src/ui/homework/marks_view.cpp" />
<source>Notes</source>
<translation>备注</translation>
</message>
<message>
<location filename="../src/ui/homework/marks_view.cpp" />
<source>Feedback</source>
<translation>反馈</translation>
</message>
<message>
<location filename="../src/ui/homework/marks_view.cpp" />
<source>The feedback for the selected student appears here.</source>
<translation>所选学生的反馈显示在这里。</translation>
</message>
<message>
<location filename="../src/ui/homework/marks_view.cpp" />
<source>Notes for you only:
%1</source>
<translation>仅供您查看的备注：
%1</translation>
</message>
<message>
<location filename="../src/ui/homework/marks_view.cpp" />
<source>Warning</source>
<translation>警告</translation>
</message>
<message>
<location filename="../src/ui/hosts/host_chart.cpp" />
<source>Load of the hosts over time</source>
<translation>主机负载随时间的变化</translation>
</message>
<message>
<location filename="../src/ui/hosts/host_chart.cpp" />
<source>Hosts (%1 of %2 used)</source>
<translation>主机（已用 %1 台，共 %2 台）</translation>
</message>
<message>
<location filename="../src/ui/hosts/host_chart.cpp" />
<source>Overloaded, even briefly</source>
<translation>过载（含短暂过载）</translation>
</message>
<message>
<location filename="../src/ui/hosts/host_chart.cpp" />
<source>Off</source>
<translation>关闭</translation>
</message>
<message>
<location filename="../src/ui/hosts/host_chart.cpp" />
<source>Migration</source>
<translation>迁移</translation>
</message>
<message>
<location filename="../src/ui/hosts/host_style.cpp" />
<source>Load 0 to 100%</source>
<translation>负载 0 到 100%</translation>
</message>
<message>
<location filename="../src/ui/hosts/host_style.cpp" />
<source>Time</source>
<translation>时间</translation>
</message>
<message>
<location filename="../src/ui/hosts/host_style.cpp" />
<source>%1 of %2 MIPS</source>
<translation>%1 / %2 MIPS</translation>
</message>
<message>
<location filename="../src/ui/hosts/host_style.cpp" />
<source>%1 W</source>
<translation>%1 W</translation>
</message>
<message>
<location filename="../src/ui/hosts/host_style.cpp" />
<source>The host is off.</source>
<translation>主机已关机。</translation>
</message>
<message>
<location filename="../src/ui/hosts/host_style.cpp" />
<source>The host is overloaded for %1, from %2.</source>
<translation>主机从 %2 起过载 %1。</translation>
</message>
<message>
<location filename="../src/ui/hosts/host_style.cpp" />
<source>It is on for %1 of the run.</source>
<translation>它在 %1 的运行时间内处于开机状态。</translation>
</message>
<message>
<location filename="../src/ui/hosts/host_style.cpp" />
<source>%1 ended at %2.</source>
<translation>%1 已于 %2 结束。</translation>
</message>
<message>
<location filename="../src/ui/hosts/host_style.cpp" />
<source>%1 is on %2, and demands %3 MIPS (%4 of its size).</source>
<translation>%1 位于 %2 上，需求为 %3 MIPS（占其规格的 %4）。</translation>
</message>
<message>
<location filename="../src/ui/hosts/host_style.cpp" />
<source>It is migrating to %1.</source>
<translation>它正在迁往 %1。</translation>
</message>
<message>
<location filename="../src/ui/hosts/hosts_panel.cpp" />
<source>Follow a VM</source>
<translation>跟踪虚拟机</translation>
</message>
<message>
<location filename="../src/ui/hosts/hosts_panel.cpp" />
<source>Type a part of a VM's id and press Enter, or click a VM in the racks.</source>
<translation>输入虚拟机 ID 的一部分并按 Enter，或点击机架中的虚拟机。</translation>
</message>
<message>
<location filename="../src/ui/hosts/hosts_panel.cpp" />
<source>No VM has this id.</source>
<translation>没有此 ID 的虚拟机。</translation>
</message>
<message>
<location filename="../src/ui/hosts/migration_table.cpp" />
<source>Duration (s)</source>
<translation>持续（s）</translation>
</message>
<message>
<location filename="../src/ui/hosts/migration_table.cpp" />
<source>From host</source>
<translation>源主机</translation>
</message>
<message>
<location filename="../src/ui/hosts/migration_table.cpp" />
<source>RAM (MB)</source>
<translation>内存（MB）</translation>
</message>
<message>
<location filename="../src/ui/hosts/migration_table.cpp" />
<source>To host</source>
<translation>目标主机</translation>
</message>
<message>
<location filename="../src/ui/hosts/rack_chart.cpp" />
<source>Racks at the time cursor</source>
<translation>时间游标处的机架</translation>
</message>
<message>
<location filename="../src/ui/hosts/rack_chart.cpp" />
<source>After a run, the hosts
are shown here as racks.</source>
<translation>运行后，主机将
以机架形式显示在此处。</translation>
</message>
<message>
<location filename="../src/ui/hosts/rack_chart.cpp" />
<source>Migrated in this step</source>
<translation>本步已迁移</translation>
</message>
<message>
<location filename="../src/ui/hosts/rack_chart.cpp" />
<source>Migrating</source>
<translation>迁移中</translation>
</message>
<message>
<location filename="../src/ui/hosts/rack_chart.cpp" />
<source>Hosts on: %1</source>
<translation>开机主机：%1</translation>
</message>
<message>
<location filename="../src/ui/hosts/rack_chart.cpp" />
<source>Overloaded: %1</source>
<translation>过载：%1</translation>
</message>
<message>
<location filename="../src/ui/hosts/rack_chart.cpp" />
<source>Migrating: %1</source>
<translation>迁移中：%1</translation>
</message>
<message>
<location filename="../src/ui/hosts/service_tabs.cpp" />
<source>Load of the followed VM</source>
<translation>所跟踪虚拟机的负载</translation>
</message>
<message>
<location filename="../src/ui/hosts/service_tabs.cpp" />
<source>Load (%)</source>
<translation>负载（%）</translation>
</message>
<message>
<location filename="../src/ui/hosts/service_tabs.cpp" />
<source>This VM demands nothing.</source>
<translation>此虚拟机没有需求。</translation>
</message>
<message>
<location filename="../src/ui/hosts/service_tabs.cpp" />
<source>Power and hosts on</source>
<translation>功率与开机主机数</translation>
</message>
<message>
<location filename="../src/ui/hosts/service_tabs.cpp" />
<source>Followed VM</source>
<translation>跟踪的虚拟机</translation>
</message>
<message>
<location filename="../src/ui/hosts/service_tabs.cpp" />
<source>More charts</source>
<translation>更多图表</translation>
</message>
<message>
<location filename="../src/ui/hosts/service_tabs.cpp" />
<source>Export as CSV…</source>
<translation>导出为 CSV…</translation>
</message>
<message>
<location filename="../src/ui/hosts/service_tabs.cpp" />
<source>Migrations of the followed VM</source>
<translation>所跟踪虚拟机的迁移</translation>
</message>
<message>
<location filename="../src/ui/hosts/service_tabs.cpp" />
<source>Select a migration to see it in the racks.</source>
<translation>选择一次迁移，即可在机架中查看。</translation>
</message>
<message>
<location filename="../src/ui/hosts/service_tabs.cpp" />
<source>No VM is followed.</source>
<translation>未跟踪任何虚拟机。</translation>
</message>
<message>
<location filename="../src/ui/hosts/service_tabs.cpp" />
<source>To follow a VM, click it in the racks, or type its id above them.</source>
<translation>要跟踪虚拟机，请在机架中点击它，或在机架上方输入其 ID。</translation>
</message>
<message>
<location filename="../src/ui/lessons/answer_form.cpp" />
<source>Move up</source>
<translation>上移</translation>
</message>
<message>
<location filename="../src/ui/lessons/answer_form.cpp" />
<source>Move down</source>
<translation>下移</translation>
</message>
<message>
<location filename="../src/ui/lessons/answer_form.cpp" />
<source>This order is my answer</source>
<translation>以此顺序作答</translation>
</message>
<message>
<location filename="../src/ui/lessons/answer_form.cpp" />
<source>Make the plan by hand</source>
<translation>手动制定方案</translation>
</message>
<message>
<location filename="../src/ui/lessons/answer_form.cpp" />
<source>Write the script</source>
<translation>编写脚本</translation>
</message>
<message>
<location filename="../src/ui/lessons/answer_form.cpp" />
<source>Use the open script</source>
<translation>使用当前脚本</translation>
</message>
<message>
<location filename="../src/ui/lessons/answer_form.cpp" />
<source>Your plan is your answer. It is saved with this file, even if it is not complete.</source>
<translation>您的方案就是答案。即使不完整，也会随此文件保存。</translation>
</message>
<message>
<location filename="../src/ui/lessons/answer_form.cpp" />
<source>Your plan: %1</source>
<translation>您的方案：%1</translation>
</message>
<message>
<location filename="../src/ui/lessons/answer_form.cpp" />
<source>Write a Lua script in the Script workspace. Then use it as your answer.</source>
<translation>请在“脚本”工作区编写 Lua 脚本，再把它用作答案。</translation>
</message>
<message>
<location filename="../src/ui/lessons/answer_form.cpp" />
<source>The open script is different from your answer. Use it again to hand in your changes.</source>
<translation>当前脚本与您的答案不同。请再次使用它，以提交更改。</translation>
</message>
<message>
<location filename="../src/ui/lessons/answer_form.cpp" />
<source>Your answer holds a script.</source>
<translation>您的答案中已有脚本。</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_editor.cpp" />
<source>Write a lesson</source>
<translation>编写课程</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_editor.cpp" />
<source>Questions</source>
<translation>问题</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_editor.cpp" />
<source>Title and objective</source>
<translation>标题和目标</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_editor.cpp" />
<source>Homework</source>
<translation>课后作业</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_editor.cpp" />
<source>&amp;Remove the lesson</source>
<translation>移除课程(&amp;R)</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_editor.cpp" />
<source>Question %1, on this scenario. %2</source>
<translation>第 %1 题，基于此场景。%2</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_editor.cpp" />
<source>write lesson</source>
<translation>编写课程</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_forms.cpp" />
<source>My own choices</source>
<translation>自定义选项</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_forms.cpp" />
<source>Write them in the right order. Students see them in alphabetical order.</source>
<translation>请按正确顺序书写。学生看到的是按字母顺序排列的。</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_forms.cpp" />
<source>It is about</source>
<translation>考查内容</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_forms.cpp" />
<source>The student compares all the tasks. The highest rank comes first.</source>
<translation>学生比较所有任务。排序值最高的排在最前。</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_forms.cpp" />
<source>Algorithms to compare</source>
<translation>要比较的算法</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_forms.cpp" />
<source>This scenario, with other numbers</source>
<translation>此场景，换用其他数据</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_forms.cpp" />
<source>To give each student their own numbers, save the scenario and choose File ▸ Set homework. Keep your file private. After you have handed out the homework, do not change the scenario, the variation, the secret word or the order of the questions.</source>
<translation>要让每名学生得到各自的数据，请保存场景并选择“文件 ▸ 布置作业”。请勿公开您的文件。发放作业后，请勿更改场景、变异系数、密语或问题的顺序。</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_forms.cpp" />
<source>Run nothing</source>
<translation>不运行</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_forms.cpp" />
<source>Target</source>
<translation>目标值</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_forms.cpp" />
<source>The target is the best of the ticked algorithms. If none is ticked, it is the optimum.</source>
<translation>目标值取所勾选算法的最佳结果。若未勾选，则取最优值。</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_panel.cpp" />
<source>One server handles %1 requests a second.</source>
<translation>一台服务器每秒处理 %1 个请求。</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_panel.cpp" />
<source>The class %1 sends %2 requests a second, and %3% of them must be answered within %4 s.</source>
<translation>类别 %1 每秒发送 %2 个请求，其中 %3% 必须在 %4 s 内得到响应。</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_panel.cpp" />
<source>Back</source>
<comment>go to the previous step</comment>
<translation>上一步</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_panel.cpp" />
<source>Next</source>
<translation>下一步</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_panel.cpp" />
<source>Save my answers</source>
<translation>保存我的答案</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_panel.cpp" />
<source>Start again</source>
<translation>重新开始</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_panel.cpp" />
<source>Removes your answers, and goes to the first page.</source>
<translation>清除您的答案，并回到第一页。</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_panel.cpp" />
<source>turn the page</source>
<translation>翻页</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_panel.cpp" />
<source>answer</source>
<comment>to a question</comment>
<translation>作答</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_panel.cpp" />
<source>start again</source>
<translation>重新开始</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_panel.cpp" />
<source>This lesson cannot be checked. %1</source>
<translation>无法核对此课程的答案。%1</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_panel.cpp" />
<source>Homework for %1</source>
<translation>%1 的作业</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_panel.cpp" />
<source>Question %1 of %2</source>
<translation>第 %1 题，共 %2 题</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_panel.cpp" />
<source>Step %1 of %2</source>
<translation>第 %1 步，共 %2 步</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_panel.cpp" />
<source>Show me</source>
<translation>演示</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_panel.cpp" />
<source>Points: %1</source>
<translation>分数：%1</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_panel.cpp" />
<source>Your script is marked on other instances. It has %1 s and %2 MB for each.</source>
<translation>您的脚本将在其他实例上评分。每个实例限用 %1 s 和 %2 MB。</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_panel.cpp" />
<source>Check</source>
<translation>核对</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_panel.cpp" />
<source>Try my script</source>
<translation>试运行我的脚本</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_panel.cpp" />
<source>Right. %1</source>
<translation>回答正确。%1</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_panel.cpp" />
<source>Please type a number.</source>
<translation>请输入一个数字。</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_panel.cpp" />
<source>Questions answered: %1 of %2.</source>
<translation>已作答：%1 / %2 题。</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_panel.cpp" />
<source>Questions solved: %1 of %2.</source>
<translation>已解出：%1 / %2 题。</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_panel.cpp" />
<source>You have changed the scenario. Your answers will be marked on the original, so undo the change.</source>
<translation>您更改了场景。答案将按原始场景批改，所以请撤销更改。</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_panel.cpp" />
<source>Save this file, and hand it in.</source>
<translation>请保存此文件并提交。</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_panel.cpp" />
<source>Please choose one.</source>
<translation>请选择一项。</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_panel.cpp" />
<source>Please give an answer.</source>
<translation>请给出答案。</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_panel.cpp" />
<source>check the answer</source>
<translation>核对答案</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_panel.cpp" />
<source>Not yet. %1</source>
<translation>还不对。%1</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_panel.cpp" />
<source>Your script runs. On your own instance it reaches %1.</source>
<translation>您的脚本可以运行。在您自己的实例上，它达到 %1。</translation>
</message>
<message>
<location filename="../src/ui/lessons/presentation.cpp" />
<source>&amp;Presentation mode</source>
<translation>演示模式(&amp;P)</translation>
</message>
<message>
<location filename="../src/ui/lessons/presentation.cpp" />
<source>Leave the presentation mode (Esc or F11)</source>
<translation>退出演示模式（Esc 或 F11）</translation>
</message>
<message>
<location filename="../src/ui/lessons/teaching.cpp" />
<source>Lesson</source>
<translation>课程</translation>
</message>
<message>
<location filename="../src/ui/manual/manual_view.cpp" />
<source>Page of the manual</source>
<translation>手册页面</translation>
</message>
<message>
<location filename="../src/ui/manual/manual_window.cpp" />
<source>Cloudloom manual</source>
<translation>Cloudloom 手册</translation>
</message>
<message>
<location filename="../src/ui/manual/manual_window.cpp" />
<source>Back</source>
<translation>后退</translation>
</message>
<message>
<location filename="../src/ui/manual/manual_window.cpp" />
<source>Forward</source>
<translation>前进</translation>
</message>
<message>
<location filename="../src/ui/manual/manual_window.cpp" />
<source>Search the manual</source>
<translation>搜索手册</translation>
</message>
<message>
<location filename="../src/ui/manual/manual_window.cpp" />
<source>Contents</source>
<translation>目录</translation>
</message>
<message>
<location filename="../src/ui/manual/manual_window.cpp" />
<source>No section has all these words.</source>
<translation>没有同时包含这些词的章节。</translation>
</message>
<message>
<location filename="../src/ui/manual/manual_window.cpp" />
<source>&amp;Manual</source>
<translation>手册(&amp;M)</translation>
</message>
<message>
<location filename="../src/ui/manual/manual_window.cpp" />
<source>&amp;Glossary</source>
<translation>术语表(&amp;G)</translation>
</message>
<message>
<location filename="../src/ui/manual/manual_window.cpp" />
<source>Coming from &amp;CloudSim</source>
<translation>从 CloudSim 迁移(&amp;C)</translation>
</message>
<message>
<location filename="../src/ui/manual/term_tips.cpp" />
<source>Press F1 to open the glossary.</source>
<translation>按 F1 打开术语表。</translation>
</message>
<message>
<location filename="../src/ui/runs/algorithm_chooser.cpp" />
<source>it is for services, not for tasks</source>
<translation>它适用于服务，不适用于任务</translation>
</message>
<message>
<location filename="../src/ui/runs/algorithm_chooser.cpp" />
<source>it is for tasks, not for services</source>
<translation>它适用于任务，不适用于服务</translation>
</message>
<message>
<location filename="../src/ui/runs/algorithm_chooser.cpp" />
<source>Not for this scenario: %1.</source>
<translation>不适用于此场景：%1。</translation>
</message>
<message>
<location filename="../src/ui/runs/limits_form.cpp" />
<source>A run whose makespan is longer than the deadline never wins a comparison. A search tries to meet the deadline before it improves the objective.</source>
<translation>完工时间超过此值的运行不会在比较中胜出。搜索先保证不超过此值，再考虑目标。</translation>
</message>
<message>
<location filename="../src/ui/runs/limits_form.cpp" />
<source>A run that costs more than the budget never wins a comparison. A search tries to meet the budget before it improves the objective.</source>
<translation>成本超过此值的运行不会在比较中胜出。搜索先保证不超过此值，再考虑目标。</translation>
</message>
<message>
<location filename="../src/ui/runs/playback.cpp" />
<source>Next event</source>
<translation>下一事件</translation>
</message>
<message>
<location filename="../src/ui/runs/playback.cpp" />
<source>Back to time 0</source>
<translation>回到 0 时刻</translation>
</message>
<message>
<location filename="../src/ui/runs/playback.cpp" />
<source>Pause the playback</source>
<translation>暂停播放</translation>
</message>
<message>
<location filename="../src/ui/runs/playback.cpp" />
<source>Play the schedule</source>
<translation>播放调度过程</translation>
</message>
<message>
<location filename="../src/ui/runs/playback_bar.cpp" />
<source>Choose an algorithm and press Run (F5).</source>
<translation>请选择算法，然后单击“运行”（F5）。</translation>
</message>
<message>
<location filename="../src/ui/runs/playback_bar.cpp" />
<source>Working…</source>
<translation>正在处理…</translation>
</message>
<message>
<location filename="../src/ui/runs/playback_bar.cpp" />
<source>The run was stopped before it had a schedule.</source>
<translation>运行在得到调度结果之前已停止。</translation>
</message>
<message>
<location filename="../src/ui/runs/playback_bar.cpp" />
<source>Time cursor</source>
<translation>时间游标</translation>
</message>
<message>
<location filename="../src/ui/runs/playback_bar.cpp" />
<source>Zoom out (−, or the wheel)</source>
<translation>缩小（− 或滚轮）</translation>
</message>
<message>
<location filename="../src/ui/runs/playback_bar.cpp" />
<source>Zoom in (+, or the wheel; with Ctrl, the lanes)</source>
<translation>放大（+ 或滚轮；按住 Ctrl 缩放泳道）</translation>
</message>
<message>
<location filename="../src/ui/runs/run_bar.cpp" />
<source>&amp;Run</source>
<translation>运行(&amp;R)</translation>
</message>
<message>
<location filename="../src/ui/runs/run_bar.cpp" />
<source>&amp;Pause</source>
<translation>暂停(&amp;P)</translation>
</message>
<message>
<location filename="../src/ui/runs/run_bar.cpp" />
<source>&amp;One step</source>
<translation>单步(&amp;O)</translation>
</message>
<message>
<location filename="../src/ui/runs/run_bar.cpp" />
<source>&amp;Stop</source>
<translation>停止(&amp;S)</translation>
</message>
<message>
<location filename="../src/ui/runs/run_bar.cpp" />
<source>Progress of the run</source>
<translation>运行进度</translation>
</message>
<message>
<location filename="../src/ui/runs/run_bar.cpp" />
<source>Schedule the scenario</source>
<translation>调度当前场景</translation>
</message>
<message>
<location filename="../src/ui/runs/run_bar.cpp" />
<source>Pause or continue the search</source>
<translation>暂停或继续搜索</translation>
</message>
<message>
<location filename="../src/ui/runs/run_bar.cpp" />
<source>Take one step of the search</source>
<translation>执行一步搜索</translation>
</message>
<message>
<location filename="../src/ui/runs/run_bar.cpp" />
<source>Stop, and keep the best plan so far</source>
<translation>停止，并保留目前的最佳方案</translation>
</message>
<message>
<location filename="../src/ui/runs/run_bar.cpp" />
<source>Pace</source>
<translation>演示速度</translation>
</message>
<message>
<location filename="../src/ui/runs/run_bar.cpp" />
<source>The speed at which searches and playback are shown. It never changes a result.</source>
<translation>显示搜索和播放的快慢。不会影响结果。</translation>
</message>
<message>
<location filename="../src/ui/runs/run_bar.cpp" />
<source>Checking the scenario…</source>
<translation>正在检查场景…</translation>
</message>
<message>
<location filename="../src/ui/runs/run_bar.cpp" />
<source>A run needs VMs and tasks. Open an example or a file, or draw them.</source>
<translation>运行需要虚拟机和任务。请打开示例或文件，或自行绘制。</translation>
</message>
<message>
<location filename="../src/ui/runs/run_bar.cpp" />
<source>Replicating…</source>
<translation>正在重复仿真…</translation>
</message>
<message>
<location filename="../src/ui/runs/run_bar.cpp" />
<source>Planning…</source>
<translation>正在规划…</translation>
</message>
<message>
<location filename="../src/ui/runs/run_bar.cpp" />
<source>Paused. Evaluations: %1</source>
<translation>已暂停。评估次数：%1</translation>
</message>
<message>
<location filename="../src/ui/runs/run_bar.cpp" />
<source>Searching… Evaluations: %1</source>
<translation>正在搜索… 评估次数：%1</translation>
</message>
<message>
<location filename="../src/ui/runs/run_bar.cpp" />
<source>Simulating…</source>
<translation>正在仿真…</translation>
</message>
<message>
<location filename="../src/ui/runs/run_setup.cpp" />
<source>default</source>
<translation>默认</translation>
</message>
<message>
<location filename="../src/ui/runs/run_setup.cpp" />
<source>The maximum number of plans that the search may evaluate. If this is empty, the search runs until the time limit. Without a time limit, the algorithm chooses the number.</source>
<translation>搜索最多可评估的方案数。留空时由时间限制决定；若也未设置，则由算法决定。</translation>
</message>
<message>
<location filename="../src/ui/runs/run_setup.cpp" />
<source>The maximum time for the search or the script. Pauses and a slow pace are not counted.</source>
<translation>搜索或脚本最多可用的时间。暂停和放慢演示速度所占的时间不计入。</translation>
</message>
<message>
<location filename="../src/ui/runs/run_setup.cpp" />
<source>The algorithm plans once. The plan is then simulated this many times, with different random values.</source>
<translation>算法只规划一次，其方案经历这么多次不确定性抽样。</translation>
</message>
<message>
<location filename="../src/ui/runs/run_setup.cpp" />
<source>Larger is better, so this term is subtracted from those for which smaller is better.</source>
<translation>此项越大越好，因此要从越小越好的各项中减去。</translation>
</message>
<message>
<location filename="../src/ui/runs/run_setup.cpp" />
<source>%1 (maximise)</source>
<translation>%1（最大化）</translation>
</message>
<message>
<location filename="../src/ui/runs/run_setup.cpp" />
<source>Weights of the objective</source>
<translation>目标权重</translation>
</message>
<message>
<location filename="../src/ui/runs/run_setup.cpp" />
<source>Search effort</source>
<translation>搜索的计算量</translation>
</message>
<message>
<location filename="../src/ui/runs/run_setup.cpp" />
<source>Edit…</source>
<translation>编辑…</translation>
</message>
<message>
<location filename="../src/ui/runs/run_setup.cpp" />
<source>What the search optimises</source>
<translation>搜索要优化的量</translation>
</message>
<message>
<location filename="../src/ui/runs/run_setup.cpp" />
<source>The value by which the result is judged. Only a search tries to optimise it.</source>
<translation>评价结果所依据的值。只有搜索算法会力求优化它。</translation>
</message>
<message>
<location filename="../src/ui/runs/run_setup.cpp" />
<source>%1 cannot be used for this scenario: %2.</source>
<translation>%1 无法处理此场景：%2。</translation>
</message>
<message>
<location filename="../src/ui/runs/run_setup.cpp" />
<source>This scenario has no prices. Add prices, or choose another objective.</source>
<translation>此场景没有价格。请添加价格，或选择其他目标。</translation>
</message>
<message>
<location filename="../src/ui/runs/run_setup.cpp" />
<source>No host has its power set. Add the watts, or choose another objective.</source>
<translation>没有主机设置了功率。请填写瓦数，或选择其他目标。</translation>
</message>
<message>
<location filename="../src/ui/runs/run_setup.cpp" />
<source>The weighted sum needs a weight above 0.</source>
<translation>加权和至少需要一个大于 0 的权重。</translation>
</message>
<message>
<location filename="../src/ui/runs/run_setup.cpp" />
<source>%1 needs a deadline or a deadline factor. Without one, the schedule may be very long.</source>
<translation>%1 针对截止时间进行规划。请给出截止时间或截止时间系数，否则调度的时长不受限制。</translation>
</message>
<message>
<location filename="../src/ui/runs/run_setup.cpp" />
<source>The run cannot start</source>
<translation>无法开始运行</translation>
</message>
<message>
<location filename="../src/ui/runs/run_setup.cpp" />
<source>This file is homework, and your lecturer wants you to work out the answers yourself. You can run algorithms on any other scenario.</source>
<translation>此文件是课后作业，老师希望您自己算出答案。您可以在其他任何场景上运行算法。</translation>
</message>
<message>
<location filename="../src/ui/runs/run_text.cpp" />
<source>Optimal: no policy that serves all demand is better</source>
<translation>最优：满足全部需求的策略中没有更好的</translation>
</message>
<message>
<location filename="../src/ui/runs/run_text.cpp" />
<source>No bound above 0 is known</source>
<translation>没有已知的大于 0 的下界</translation>
</message>
<message>
<location filename="../src/ui/runs/run_text.cpp" />
<source>Serving all demand needs at least %1</source>
<translation>满足全部需求至少需要 %1</translation>
</message>
<message>
<location filename="../src/ui/runs/run_text.cpp" />
<source>Serves all demand, %1 above the lower bound of %2</source>
<translation>满足全部需求，比下界 %2 高 %1</translation>
</message>
<message>
<location filename="../src/ui/runs/run_text.cpp" />
<source>Optimal: no schedule is better</source>
<translation>最优：不存在更好的调度</translation>
</message>
<message>
<location filename="../src/ui/runs/run_text.cpp" />
<source>Larger is better; this value is not proven to be optimal</source>
<translation>越大越好；此值未被证明为最优</translation>
</message>
<message>
<location filename="../src/ui/runs/run_text.cpp" />
<source>No schedule can be better than %1</source>
<translation>没有调度低于 %1</translation>
</message>
<message>
<location filename="../src/ui/runs/run_text.cpp" />
<source>At most %1 above the best possible (this search proved a bound of %2)</source>
<translation>最多比最优值高 %1（本次搜索证明了下界 %2）</translation>
</message>
<message>
<location filename="../src/ui/runs/run_text.cpp" />
<source>At most %1 above the best possible (lower bound %2)</source>
<translation>至多比最优值高 %1（下界为 %2）</translation>
</message>
<message>
<location filename="../src/ui/runs/run_text.cpp" />
<source>Bound that this search proved</source>
<translation>本次搜索证明的下界</translation>
</message>
<message numerus="yes">
<location filename="../src/ui/runs/run_text.cpp" />
<source>%n {VM|VMs}</source>
<translation>
<numerusform>%n 台虚拟机</numerusform>
</translation>
</message>
<message numerus="yes">
<location filename="../src/ui/runs/run_text.cpp" />
<source>%n {VM type|VM types}</source>
<translation>
<numerusform>%n 种虚拟机类型</numerusform>
</translation>
</message>
<message>
<location filename="../src/ui/runs/run_text.cpp" />
<source>Hosts: %1</source>
<translation>主机：%1</translation>
</message>
<message numerus="yes">
<location filename="../src/ui/runs/run_text.cpp" />
<source>%n {workflow|workflows}</source>
<translation>
<numerusform>%n 个工作流</numerusform>
</translation>
</message>
<message>
<location filename="../src/ui/runs/run_text.cpp" />
<source>misses the deadline and the budget</source>
<translation>超出截止时间和预算</translation>
</message>
<message>
<location filename="../src/ui/runs/run_text.cpp" />
<source>over the budget</source>
<translation>超出预算</translation>
</message>
<message>
<location filename="../src/ui/runs/run_text.cpp" />
<source>misses the deadline</source>
<translation>超出截止时间</translation>
</message>
<message>
<location filename="../src/ui/runs/run_text.cpp" />
<source>Misses the deadline of %1 by %2</source>
<translation>比截止时间 %1 晚 %2</translation>
</message>
<message>
<location filename="../src/ui/runs/run_text.cpp" />
<source>Over the budget of %1 by %2</source>
<translation>比预算 %1 多 %2</translation>
</message>
<message numerus="yes">
<location filename="../src/ui/runs/run_text.cpp" />
<source>%n {task is|tasks are} late</source>
<translation>
<numerusform>%n 个任务逾期</numerusform>
</translation>
</message>
<message numerus="yes">
<location filename="../src/ui/runs/run_text.cpp" />
<source>%n {workflow is|workflows are} late</source>
<translation>
<numerusform>%n 个工作流逾期</numerusform>
</translation>
</message>
<message>
<location filename="../src/ui/runs/run_text.cpp" />
<source>Tasks wait %1 on average</source>
<translation>任务平均等待 %1</translation>
</message>
<message>
<location filename="../src/ui/runs/run_text.cpp" />
<source>The makespan depends mostly on the last arrivals</source>
<translation>完工时间由最后到达的任务决定</translation>
</message>
<message>
<location filename="../src/ui/schedule/cost_curve_chart.cpp" />
<source>A deadline that is %1 sooner is missed.</source>
<translation>提前 %1 的截止时间未能满足。</translation>
</message>
<message>
<location filename="../src/ui/schedule/cost_curve_chart.cpp" />
<source>Finishing %1 sooner costs no more.</source>
<translation>提前 %1 不增加成本。</translation>
</message>
<message>
<location filename="../src/ui/schedule/cost_curve_chart.cpp" />
<source>Finishing %1 sooner costs %2 more.</source>
<translation>提前 %1，成本增加 %2。</translation>
</message>
<message>
<location filename="../src/ui/schedule/cost_curve_chart.cpp" />
<source>The deadline of %1 is missed: the schedule takes %2.</source>
<translation>未满足 %1 的截止时间：调度用时 %2。</translation>
</message>
<message>
<location filename="../src/ui/schedule/cost_curve_chart.cpp" />
<source>A deadline of %1 costs %2.</source>
<translation>截止时间为 %1 时，成本为 %2。</translation>
</message>
<message>
<location filename="../src/ui/schedule/cost_curve_chart.cpp" />
<source>Cost against deadline</source>
<translation>成本随截止时间的变化</translation>
</message>
<message>
<location filename="../src/ui/schedule/cost_curve_chart.cpp" />
<source>What does finishing sooner cost?</source>
<translation>提前完成要花多少成本？</translation>
</message>
<message>
<location filename="../src/ui/schedule/cost_curve_chart.cpp" />
<source>Deadline missed</source>
<translation>超出截止时间</translation>
</message>
<message>
<location filename="../src/ui/schedule/cost_curve_chart.cpp" />
<source>Deadline (%1)</source>
<translation>截止时间（%1）</translation>
</message>
<message>
<location filename="../src/ui/schedule/cost_curve_chart.cpp" />
<source>Deadline (s)</source>
<translation>截止时间（s）</translation>
</message>
<message>
<location filename="../src/ui/schedule/cost_curve_panel.cpp" />
<source>Earliest</source>
<comment>deadline</comment>
<translation>最早截止时间</translation>
</message>
<message>
<location filename="../src/ui/schedule/cost_curve_panel.cpp" />
<source>The first deadline.</source>
<translation>第一个截止时间。</translation>
</message>
<message>
<location filename="../src/ui/schedule/cost_curve_panel.cpp" />
<source>Latest</source>
<comment>deadline</comment>
<translation>最晚截止时间</translation>
</message>
<message>
<location filename="../src/ui/schedule/cost_curve_panel.cpp" />
<source>The last deadline.</source>
<translation>最后一个截止时间。</translation>
</message>
<message>
<location filename="../src/ui/schedule/cost_curve_panel.cpp" />
<source>Run the chosen algorithm for about 12 different deadlines, and minimise the cost for each. The objective, the deadline and the budget of the run settings are not used.</source>
<translation>在十来个截止时间下分别运行所选算法，求最低成本。不使用运行设置中的目标、截止时间和预算。</translation>
</message>
<message>
<location filename="../src/ui/schedule/cost_curve_panel.cpp" />
<source>This needs a scenario with prices.</source>
<translation>这需要带价格的场景。</translation>
</message>
<message>
<location filename="../src/ui/schedule/cost_curve_panel.cpp" />
<source>Draw the curve</source>
<translation>绘制曲线</translation>
</message>
<message>
<location filename="../src/ui/schedule/cost_curve_panel.cpp" />
<source>Click a point to see its schedule.</source>
<translation>单击一个点可查看其调度。</translation>
</message>
<message>
<location filename="../src/ui/schedule/cost_curve_panel.cpp" />
<source>Runs %1 for about 12 different deadlines.</source>
<translation>在十来个截止时间下运行 %1。</translation>
</message>
<message>
<location filename="../src/ui/schedule/cost_curve_panel.cpp" />
<source>Every deadline gave the same schedule. Try an algorithm that plans for a deadline, such as ProLiS or a search.</source>
<translation>所有截止时间都得到相同的调度。请尝试针对截止时间进行规划的算法，如 ProLiS 或搜索算法。</translation>
</message>
<message>
<location filename="../src/ui/schedule/execution_table.cpp" />
<source>Arrival (s)</source>
<translation>到达（s）</translation>
</message>
<message>
<location filename="../src/ui/schedule/execution_table.cpp" />
<source>Wait (s)</source>
<translation>等待（s）</translation>
</message>
<message>
<location filename="../src/ui/schedule/failure_menu.cpp" />
<source>Make %1 fail at %2</source>
<translation>让 %1 在 %2 发生故障</translation>
</message>
<message>
<location filename="../src/ui/schedule/failure_menu.cpp" />
<source>Make %1 fail now, at %2</source>
<translation>让 %1 立即（%2）发生故障</translation>
</message>
<message>
<location filename="../src/ui/schedule/failure_menu.cpp" />
<source>it does not come back</source>
<translation>不再恢复</translation>
</message>
<message>
<location filename="../src/ui/schedule/failure_menu.cpp" />
<source>down for %1</source>
<translation>宕机 %1</translation>
</message>
<message>
<location filename="../src/ui/schedule/failure_menu.cpp" />
<source>the scenario has changed, so run it again first</source>
<translation>场景已更改，请先重新运行</translation>
</message>
<message>
<location filename="../src/ui/schedule/failure_menu.cpp" />
<source>first show the first schedule of the run</source>
<translation>请先显示该运行的第一个调度</translation>
</message>
<message>
<location filename="../src/ui/schedule/failure_menu.cpp" />
<source>the run has ended by then</source>
<translation>那时运行已结束</translation>
</message>
<message>
<location filename="../src/ui/schedule/failure_menu.cpp" />
<source>it is down already</source>
<translation>它已宕机</translation>
</message>
<message>
<location filename="../src/ui/schedule/failure_menu.cpp" />
<source>it is not leased then</source>
<translation>那时它未被租用</translation>
</message>
<message>
<location filename="../src/ui/schedule/failure_menu.cpp" />
<source>add outage of %1</source>
<translation>让 %1 发生故障</translation>
</message>
<message>
<location filename="../src/ui/schedule/gantt_panel.cpp" />
<source>The plan cannot be shown</source>
<translation>无法显示方案</translation>
</message>
<message>
<location filename="../src/ui/schedule/gantt_panel.cpp" />
<source>Schedule shown</source>
<translation>显示的调度结果</translation>
</message>
<message>
<location filename="../src/ui/schedule/gantt_panel.cpp" />
<source>This run gave several schedules.</source>
<translation>此次运行得到了多个调度结果。</translation>
</message>
<message>
<location filename="../src/ui/schedule/gantt_panel.cpp" />
<source>Colours</source>
<translation>颜色</translation>
</message>
<message>
<location filename="../src/ui/schedule/gantt_panel.cpp" />
<source>Colour by VM</source>
<translation>按虚拟机着色</translation>
</message>
<message>
<location filename="../src/ui/schedule/gantt_panel.cpp" />
<source>Colour by task</source>
<translation>按任务着色</translation>
</message>
<message>
<location filename="../src/ui/schedule/gantt_panel.cpp" />
<source>Colour by type</source>
<translation>按类型着色</translation>
</message>
<message>
<location filename="../src/ui/schedule/gantt_panel.cpp" />
<source>Colour by user</source>
<translation>按用户着色</translation>
</message>
<message>
<location filename="../src/ui/schedule/gantt_panel.cpp" />
<source>Colour by workflow</source>
<translation>按工作流着色</translation>
</message>
<message>
<location filename="../src/ui/schedule/gantt_panel.cpp" />
<source>Show transfers</source>
<translation>显示传输</translation>
</message>
<message>
<location filename="../src/ui/schedule/gantt_panel.cpp" />
<source>Shows under each VM the planned schedule: with the stated times, and without failures or checkpoints.</source>
<translation>在每条泳道下方显示采用标称时间、无故障和检查点时的情况。</translation>
</message>
<message>
<location filename="../src/ui/schedule/gantt_panel.cpp" />
<source>For that, this run's script or command runs again.</source>
<translation>为此，将再次执行此运行的脚本或命令。</translation>
</message>
<message>
<location filename="../src/ui/schedule/lease_table.cpp" />
<source>Leases</source>
<translation>租用记录</translation>
</message>
<message>
<location filename="../src/ui/schedule/lease_table.cpp" />
<source>Leased at (s)</source>
<translation>租用时刻（s）</translation>
</message>
<message>
<location filename="../src/ui/schedule/lease_table.cpp" />
<source>Released at (s)</source>
<translation>释放时刻（s）</translation>
</message>
<message>
<location filename="../src/ui/schedule/lease_table.cpp" />
<source>Time paid for (s)</source>
<translation>付费时长（s）</translation>
</message>
<message numerus="yes">
<location filename="../src/ui/schedule/lease_table.cpp" />
<source>{The lease costs|The %n leases together cost} %1.</source>
<translation>
<numerusform>%n 次租用的总成本为 %1。</numerusform>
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
<translation>指标</translation>
</message>
<message>
<location filename="../src/ui/schedule/metrics_panel.cpp" />
<source>P95</source>
<translation>P95</translation>
</message>
<message>
<location filename="../src/ui/schedule/metrics_panel.cpp" />
<source>The 95th percentile: 95% of the replications are at or below it</source>
<translation>第 95 百分位数：95% 的重复仿真不超过此值</translation>
</message>
<message>
<location filename="../src/ui/schedule/metrics_panel.cpp" />
<source>&amp;Copy all</source>
<translation>全部复制(&amp;C)</translation>
</message>
<message>
<location filename="../src/ui/schedule/metrics_panel.cpp" />
<source>The mean of the replications, with its 95% confidence interval</source>
<translation>重复仿真的均值及其 95% 置信区间</translation>
</message>
<message>
<location filename="../src/ui/schedule/metrics_panel.cpp" />
<source>95% confidence interval of the mean: %1 to %2
Standard deviation: %3
In the schedule above: %4</source>
<translation>均值的 95% 置信区间：%1 至 %2
标准差：%3
上方调度中：%4</translation>
</message>
<message>
<location filename="../src/ui/schedule/metrics_panel.cpp" />
<source>met in %1</source>
<translation>满足率 %1</translation>
</message>
<message>
<location filename="../src/ui/schedule/metrics_panel.cpp" />
<source>%1, met</source>
<translation>%1，已满足</translation>
</message>
<message>
<location filename="../src/ui/schedule/metrics_panel.cpp" />
<source>%1, missed</source>
<translation>%1，已超出</translation>
</message>
<message>
<location filename="../src/ui/schedule/replications_panel.cpp" />
<source>Export the statistics…</source>
<translation>导出统计数据…</translation>
</message>
<message>
<location filename="../src/ui/schedule/replications_panel.cpp" />
<source>What the histogram shows</source>
<translation>直方图显示的内容</translation>
</message>
<message>
<location filename="../src/ui/schedule/replications_panel.cpp" />
<source>Every metric's mean, interval and 95th percentile, as CSV, LaTeX or Markdown</source>
<translation>各指标的均值、区间和第 95 百分位数，格式为 CSV、LaTeX 或 Markdown</translation>
</message>
<message numerus="yes">
<location filename="../src/ui/schedule/replications_panel.cpp" />
<source>%1 of %n {replication|replications}</source>
<translation>
<numerusform>%1/%n 次重复仿真</numerusform>
</translation>
</message>
<message numerus="yes">
<location filename="../src/ui/schedule/replications_panel.cpp" />
<source>%n {replication|replications}</source>
<translation>
<numerusform>%n 次重复仿真</numerusform>
</translation>
</message>
<message>
<location filename="../src/ui/schedule/result_header.cpp" />
<source>The scenario has changed since this run. Press Run for a result that matches it.</source>
<translation>此次运行之后场景已有改动。请单击“运行”以得到相符的结果。</translation>
</message>
<message>
<location filename="../src/ui/schedule/result_header.cpp" />
<source>No schedule can be better than the lower bound. The optimum lies between the bound and this result, so the result may be closer to the optimum than the gap suggests.</source>
<translation>任何调度都不可能低于下界。最优值介于下界与此结果之间，因此实际差距可能更小。</translation>
</message>
<message>
<location filename="../src/ui/schedule/result_header.cpp" />
<source>No policy that serves all demand can be below the lower bound. A policy that overloads hosts leaves some demand unserved, so it may be below the bound.</source>
<translation>满足全部需求的策略不可能低于下界。使主机过载的策略会有部分需求得不到满足，因此可能低于下界。</translation>
</message>
<message>
<location filename="../src/ui/schedule/result_header.cpp" />
<source>Best plan so far</source>
<translation>目前的最佳方案</translation>
</message>
<message>
<location filename="../src/ui/schedule/result_header.cpp" />
<source>The first of %1 replications</source>
<translation>%1 次重复仿真中的第一次</translation>
</message>
<message>
<location filename="../src/ui/schedule/result_header.cpp" />
<source>One random sample, with seed %1</source>
<translation>一次抽样，种子为 %1</translation>
</message>
<message>
<location filename="../src/ui/schedule/result_header.cpp" />
<source>Took %1</source>
<translation>用时 %1</translation>
</message>
<message>
<location filename="../src/ui/schedule/result_tabs.cpp" />
<source>Why</source>
<translation>原因</translation>
</message>
<message>
<location filename="../src/ui/schedule/result_tabs.cpp" />
<source>%1 does not search, so there is no convergence to plot.</source>
<translation>%1 不进行搜索，因此没有收敛曲线。</translation>
</message>
<message>
<location filename="../src/ui/schedule/running.cpp" />
<source>History</source>
<translation>历史记录</translation>
</message>
<message>
<location filename="../src/ui/schedule/running.cpp" />
<source>Cloudloom was closed unexpectedly during these runs, so they are lost. The rest of the history is not damaged.

%1</source>
<translation>Cloudloom 在以下运行期间被终止，这些运行已丢失。历史记录完好无损。

%1</translation>
</message>
<message>
<location filename="../src/ui/schedule/why_panel.cpp" />
<source>&amp;Highlight the chain that sets the makespan</source>
<translation>突出显示决定完工时间的任务链(&amp;H)</translation>
</message>
<message>
<location filename="../src/ui/schedule/why_panel.cpp" />
<source>The chain that sets the makespan</source>
<translation>决定完工时间的任务链</translation>
</message>
<message>
<location filename="../src/ui/schedule/why_panel.cpp" />
<source>Waited for</source>
<translation>等待原因</translation>
</message>
<message>
<location filename="../src/ui/schedule/why_panel.cpp" />
<source>Click a task in the finished schedule to see why it started when it did, and why it ran on that VM.</source>
<translation>单击已完成调度中的任务，可查看它为何在那时开始，以及为何在那台虚拟机上运行。</translation>
</message>
<message>
<location filename="../src/ui/schedule/why_panel.cpp" />
<source>Why this VM? %1</source>
<translation>为何是这台虚拟机？%1</translation>
</message>
<message>
<location filename="../src/ui/scripts/consent.cpp" />
<source>Start a program?</source>
<translation>是否启动程序？</translation>
</message>
<message>
<location filename="../src/ui/scripts/consent.cpp" />
<source>This command runs with all your rights on this computer. Start it only if you wrote it, or trust whoever did.</source>
<translation>此命令将以您在这台计算机上的全部权限运行。请仅在它由您本人或您信任的人编写时才启动。</translation>
</message>
<message>
<location filename="../src/ui/scripts/consent.cpp" />
<source>It is given the script %1:</source>
<translation>将向它传入脚本 %1：</translation>
</message>
<message>
<location filename="../src/ui/scripts/consent.cpp" />
<source>&amp;Start it</source>
<translation>启动(&amp;S)</translation>
</message>
<message>
<location filename="../src/ui/scripts/script_chooser.cpp" />
<source>None is open</source>
<translation>未打开脚本</translation>
</message>
<message>
<location filename="../src/ui/scripts/script_page.cpp" />
<source>Show the schedule</source>
<translation>显示调度结果</translation>
</message>
<message>
<location filename="../src/ui/scripts/script_page.cpp" />
<source>Save</source>
<translation>保存</translation>
</message>
<message>
<location filename="../src/ui/scripts/script_page.cpp" />
<source>Save as…</source>
<translation>另存为…</translation>
</message>
<message>
<location filename="../src/ui/scripts/script_page.cpp" />
<source>Close</source>
<translation>关闭</translation>
</message>
<message>
<location filename="../src/ui/scripts/script_page.cpp" />
<source>Output</source>
<comment>what a script prints</comment>
<translation>打印输出</translation>
</message>
<message>
<location filename="../src/ui/scripts/script_page.cpp" />
<source>What the script prints appears here.</source>
<translation>脚本的输出将显示在此处。</translation>
</message>
<message>
<location filename="../src/ui/scripts/script_page.cpp" />
<source>From a stored run</source>
<translation>来自已保存的运行记录</translation>
</message>
<message>
<location filename="../src/ui/scripts/script_page.cpp" />
<source>Running…</source>
<translation>正在运行…</translation>
</message>
<message>
<location filename="../src/ui/scripts/script_page.cpp" />
<source>Press Run to try it on the open scenario.</source>
<translation>单击“运行”，即可在当前场景上试用。</translation>
</message>
<message>
<location filename="../src/ui/scripts/script_page.cpp" />
<source>Open a script</source>
<translation>打开脚本</translation>
</message>
<message>
<location filename="../src/ui/scripts/script_page.cpp" />
<source>Scripts (*.lua *.py);;All files (*)</source>
<translation>脚本 (*.lua *.py);;所有文件 (*)</translation>
</message>
<message>
<location filename="../src/ui/scripts/script_page.cpp" />
<source>The script cannot be opened</source>
<translation>无法打开脚本</translation>
</message>
<message>
<location filename="../src/ui/scripts/script_page.cpp" />
<source>Save the script</source>
<translation>保存脚本</translation>
</message>
<message>
<location filename="../src/ui/scripts/script_page.cpp" />
<source>The script was not saved</source>
<translation>脚本未保存</translation>
</message>
<message>
<location filename="../src/ui/scripts/script_templates.cpp" />
<source>List rule</source>
<translation>列表规则</translation>
</message>
<message>
<location filename="../src/ui/scripts/script_templates.cpp" />
<source>Places the tasks one by one, before the simulation starts.</source>
<translation>在执行开始之前逐个安排任务。</translation>
</message>
<message>
<location filename="../src/ui/scripts/script_templates.cpp" />
<source>Starts tasks as they become ready.</source>
<translation>在任务就绪时启动它们。</translation>
</message>
<message>
<location filename="../src/ui/scripts/script_templates.cpp" />
<source>Grey wolf optimiser</source>
<translation>灰狼优化算法</translation>
</message>
<message>
<location filename="../src/ui/scripts/script_templates.cpp" />
<source>Searches for a good plan by evaluating many plans.</source>
<translation>通过评估大量方案进行搜索。</translation>
</message>
<message>
<location filename="../src/ui/scripts/script_templates.cpp" />
<source>Policy for services</source>
<translation>服务策略</translation>
</message>
<message>
<location filename="../src/ui/scripts/script_templates.cpp" />
<source>Moves VMs between hosts as their loads change.</source>
<translation>随负载变化在主机之间迁移虚拟机。</translation>
</message>
<message>
<location filename="../src/ui/scripts/script_templates.cpp" />
<source>%1 in %2</source>
<translation>%1（%2）</translation>
</message>
<message>
<location filename="../src/ui/scripts/script_templates.cpp" />
<source>Try your own algorithm</source>
<translation>试试您自己的算法</translation>
</message>
<message>
<location filename="../src/ui/scripts/script_templates.cpp" />
<source>Start from a template that works, change it, and press Run. It is simulated, checked and compared like any other method.</source>
<translation>从可直接运行的模板开始，修改后单击“运行”。它会像其他方法一样接受仿真、校验和比较。</translation>
</message>
<message>
<location filename="../src/ui/shell/assembly.cpp" />
<source>Start</source>
<comment>the first page</comment>
<translation>首页</translation>
</message>
<message>
<location filename="../src/ui/shell/language_menu.cpp" />
<source>Lan&amp;guage</source>
<translation>语言(&amp;G)</translation>
</message>
<message>
<location filename="../src/ui/shell/language_menu.cpp" />
<source>Same as the &amp;system</source>
<translation>跟随系统(&amp;S)</translation>
</message>
<message>
<location filename="../src/ui/shell/language_menu.cpp" />
<source>The translations were made by a language model</source>
<translation>除英语外均由模型翻译</translation>
</message>
<message>
<location filename="../src/ui/shell/language_menu.cpp" />
<source>Language of &amp;figures and tables</source>
<translation>图表的语言(&amp;F)</translation>
</message>
<message>
<location filename="../src/ui/shell/language_menu.cpp" />
<source>Same as the &amp;window</source>
<translation>跟随窗口(&amp;W)</translation>
</message>
<message>
<location filename="../src/ui/shell/layout_keeper.cpp" />
<source>&amp;Reset the layout</source>
<translation>重置布局(&amp;R)</translation>
</message>
<message>
<location filename="../src/ui/shell/main_window.cpp" />
<source>Workspaces</source>
<translation>工作区</translation>
</message>
<message>
<location filename="../src/ui/shell/main_window.cpp" />
<source>&amp;File</source>
<translation>文件(&amp;F)</translation>
</message>
<message>
<location filename="../src/ui/shell/main_window.cpp" />
<source>&amp;Edit</source>
<translation>编辑(&amp;E)</translation>
</message>
<message>
<location filename="../src/ui/shell/main_window.cpp" />
<source>&amp;View</source>
<translation>视图(&amp;V)</translation>
</message>
<message>
<location filename="../src/ui/shell/main_window.cpp" />
<source>&amp;Run</source>
<comment>the menu</comment>
<translation>运行(&amp;R)</translation>
</message>
<message>
<location filename="../src/ui/shell/main_window.cpp" />
<source>&amp;Help</source>
<translation>帮助(&amp;H)</translation>
</message>
<message>
<location filename="../src/ui/shell/main_window.cpp" />
<source>&amp;New scenario</source>
<translation>新建场景(&amp;N)</translation>
</message>
<message>
<location filename="../src/ui/shell/main_window.cpp" />
<source>&amp;Open…</source>
<translation>打开(&amp;O)…</translation>
</message>
<message>
<location filename="../src/ui/shell/main_window.cpp" />
<source>Open &amp;recent</source>
<translation>最近打开(&amp;R)</translation>
</message>
<message>
<location filename="../src/ui/shell/main_window.cpp" />
<source>&amp;Quit</source>
<translation>退出(&amp;Q)</translation>
</message>
<message>
<location filename="../src/ui/shell/main_window.cpp" />
<source>&amp;Theme</source>
<translation>主题(&amp;T)</translation>
</message>
<message>
<location filename="../src/ui/shell/main_window.cpp" />
<source>&amp;Dark</source>
<translation>深色(&amp;D)</translation>
</message>
<message>
<location filename="../src/ui/shell/main_window.cpp" />
<source>&amp;Light</source>
<translation>浅色(&amp;L)</translation>
</message>
<message>
<location filename="../src/ui/shell/main_window.cpp" />
<source>&amp;About Cloudloom</source>
<translation>关于 Cloudloom(&amp;A)</translation>
</message>
<message>
<location filename="../src/ui/shell/main_window.cpp" />
<source>About Cloudloom</source>
<translation>关于 Cloudloom</translation>
</message>
<message>
<location filename="../src/ui/shell/main_window.cpp" />
<source>&lt;h3&gt;Cloudloom %1&lt;/h3&gt;&lt;p&gt;A workbench for cloud scheduling.&lt;/p&gt;&lt;p&gt;It is free software under the GNU General Public License, version 3 or later, and comes with no warranty. It is built with Qt, QCustomPlot and SQLite.&lt;/p&gt;</source>
<translation>&lt;h3&gt;Cloudloom %1&lt;/h3&gt;&lt;p&gt;云调度工作台。&lt;/p&gt;&lt;p&gt;本程序是自由软件，依据 GNU 通用公共许可证第 3 版或更高版本发布，不提供任何担保。它基于 Qt、QCustomPlot 和 SQLite 构建。&lt;/p&gt;</translation>
</message>
<message>
<location filename="../src/ui/shell/main_window.cpp" />
<source>%1[*] – Cloudloom</source>
<translation>%1[*] – Cloudloom</translation>
</message>
<message>
<location filename="../src/ui/shell/window_keeper.cpp" />
<source>The language changes as soon as the experiment or other work in progress has ended.</source>
<translation>实验或其他进行中的工作结束后，语言将立即切换。</translation>
</message>
<message>
<location filename="../src/ui/start/column_picker.cpp" />
<source>Column %1</source>
<translation>第 %1 列</translation>
</message>
<message>
<location filename="../src/ui/start/column_picker.cpp" />
<source>What the column %1 holds</source>
<translation>列 %1 的内容</translation>
</message>
<message>
<location filename="../src/ui/start/column_picker.cpp" />
<source>The unit of the column %1</source>
<translation>列 %1 的单位</translation>
</message>
<message>
<location filename="../src/ui/start/example_gallery.cpp" />
<source>Examples</source>
<translation>示例</translation>
</message>
<message>
<location filename="../src/ui/start/file_opener.cpp" />
<source>Open a PlanetLa&amp;b folder…</source>
<translation>打开 PlanetLab 文件夹(&amp;B)…</translation>
</message>
<message>
<location filename="../src/ui/start/file_opener.cpp" />
<source>The file cannot be opened</source>
<translation>无法打开文件</translation>
</message>
<message>
<location filename="../src/ui/start/file_opener.cpp" />
<source>Archive</source>
<translation>压缩包</translation>
</message>
<message>
<location filename="../src/ui/start/file_opener.cpp" />
<source>Open</source>
<translation>打开</translation>
</message>
<message>
<location filename="../src/ui/start/file_opener.cpp" />
<source>Open a PlanetLab folder</source>
<translation>打开 PlanetLab 文件夹</translation>
</message>
<message>
<location filename="../src/ui/start/file_opener.cpp" />
<source>Reading %1…</source>
<translation>正在读取 %1…</translation>
</message>
<message numerus="yes">
<location filename="../src/ui/start/import_dialog.cpp" />
<source>%n {type|types}</source>
<translation>
<numerusform>%n 种类型</numerusform>
</translation>
</message>
<message>
<location filename="../src/ui/start/import_dialog.cpp" />
<source>Import</source>
<translation>导入</translation>
</message>
<message>
<location filename="../src/ui/start/import_dialog.cpp" />
<source>Options</source>
<translation>选项</translation>
</message>
<message>
<location filename="../src/ui/start/import_dialog.cpp" />
<source>Choose a file</source>
<translation>选择文件</translation>
</message>
<message>
<location filename="../src/ui/start/import_dialog.cpp" />
<source>What was skipped or changed</source>
<translation>跳过或更改的内容</translation>
</message>
<message>
<location filename="../src/ui/start/import_dialog.cpp" />
<source>Read as: %1</source>
<translation>读取为：%1</translation>
</message>
<message>
<location filename="../src/ui/start/import_dialog.cpp" />
<source>The default for this file</source>
<translation>此文件的默认平台</translation>
</message>
<message>
<location filename="../src/ui/start/import_dialog.cpp" />
<source>What the columns of a load table hold, such as: time=Date:dmy, vm=Name, load=CPU</source>
<translation>负载表各列的内容，例如：time=Date:dmy, vm=Name, load=CPU</translation>
</message>
<message>
<location filename="../src/ui/start/import_dialog.cpp" />
<source>The datacenters and VMs that the tasks run on.</source>
<translation>运行任务的数据中心和虚拟机。</translation>
</message>
<message>
<location filename="../src/ui/start/import_dialog.cpp" />
<source>Some tasks are too large for every VM. Set Width to "Fold onto one core", or choose another platform.</source>
<translation>有些任务没有虚拟机能容纳。请将其宽度折算为单核，或选择其他平台。</translation>
</message>
<message>
<location filename="../src/ui/start/import_dialog.cpp" />
<source>Nothing was skipped or changed.</source>
<translation>没有跳过或更改任何内容。</translation>
</message>
<message>
<location filename="../src/ui/start/import_dialog.cpp" />
<source>Unknown format</source>
<translation>未知格式</translation>
</message>
<message>
<location filename="../src/ui/start/import_dialog.cpp" />
<source>First to last arrival</source>
<translation>到达时间跨度</translation>
</message>
<message>
<location filename="../src/ui/start/import_preview.cpp" />
<source>The archive holds %1 files. Choose one.</source>
<translation>压缩包中有 %1 个文件。请选择一个。</translation>
</message>
<message>
<location filename="../src/ui/start/start_page.cpp" />
<source>Recent files</source>
<translation>最近的文件</translation>
</message>
<message>
<location filename="../src/ui/start/start_page.cpp" />
<source>Lessons</source>
<translation>课程</translation>
</message>
<message>
<location filename="../src/ui/start/start_page.cpp" />
<source>Cloudloom</source>
<translation>Cloudloom</translation>
</message>
<message>
<location filename="../src/ui/start/start_page.cpp" />
<source>Schedule tasks on virtual machines, and see how close your schedule is to the optimum.</source>
<translation>在虚拟机上调度任务，看看您离最优还有多远。</translation>
</message>
<message>
<location filename="../src/ui/start/start_page.cpp" />
<source>Drop a file here</source>
<translation>将文件拖放到此处</translation>
</message>
<message>
<location filename="../src/ui/start/start_page.cpp" />
<source>A log of jobs, a workflow, a table, a scenario, or an archive of one</source>
<translation>作业日志、工作流、表格、场景，或它们的压缩包</translation>
</message>
<message>
<location filename="../src/ui/steps/decision_view.cpp" />
<source>Decision %1 of %2</source>
<translation>第 %1 次决策，共 %2 次</translation>
</message>
<message>
<location filename="../src/ui/steps/decision_view.cpp" />
<source>Decision %1 of the first %2</source>
<translation>前 %2 次决策中的第 %1 次</translation>
</message>
<message>
<location filename="../src/ui/steps/decision_view.cpp" />
<source>(This is the plan, with the stated times. Schedule shows what really happened.)</source>
<translation>（这是采用标称时间的方案。“调度”显示实际发生的情况。）</translation>
</message>
<message>
<location filename="../src/ui/steps/population_charts.cpp" />
<source>Tasks, each in the colour of its VM</source>
<translation>任务，颜色表示所在虚拟机</translation>
</message>
<message>
<location filename="../src/ui/steps/population_charts.cpp" />
<source>The first tasks, each in the colour of its VM</source>
<translation>前若干个任务，颜色表示所在虚拟机</translation>
</message>
<message>
<location filename="../src/ui/steps/population_charts.cpp" />
<source>Plans in the population, best first</source>
<translation>个体（从优到劣）</translation>
</message>
<message>
<location filename="../src/ui/steps/population_charts.cpp" />
<source>%1 on %2, in a plan of value %3</source>
<translation>%1 在 %2 上，所属方案的值为 %3</translation>
</message>
<message>
<location filename="../src/ui/steps/population_charts.cpp" />
<source>Worst</source>
<translation>最差</translation>
</message>
<message>
<location filename="../src/ui/steps/population_charts.cpp" />
<source>Diversity over the generations</source>
<translation>各代的多样性</translation>
</message>
<message>
<location filename="../src/ui/steps/population_charts.cpp" />
<source>Values over the generations</source>
<translation>各代的目标值</translation>
</message>
<message>
<location filename="../src/ui/steps/population_charts.cpp" />
<source>Generation</source>
<translation>代数</translation>
</message>
<message>
<location filename="../src/ui/steps/population_charts.cpp" />
<source>Diversity (%)</source>
<translation>多样性（%）</translation>
</message>
<message>
<location filename="../src/ui/steps/population_view.cpp" />
<source>Generation %1 of %2</source>
<translation>第 %1 代，共 %2 代</translation>
</message>
<message>
<location filename="../src/ui/steps/population_view.cpp" />
<source>Diversity: on average, two plans put %1 of the tasks on different VMs. Best: %2. Mean: %3. Evaluations: %4.</source>
<translation>多样性：两个个体将 %1 的任务放在不同的虚拟机上。最佳：%2。均值：%3。评估次数：%4。</translation>
</message>
<message>
<location filename="../src/ui/steps/step_bar.cpp" />
<source>First</source>
<comment>go to the first step</comment>
<translation>第一步</translation>
</message>
<message>
<location filename="../src/ui/steps/step_bar.cpp" />
<source>Last</source>
<comment>go to the last step</comment>
<translation>最后一步</translation>
</message>
<message>
<location filename="../src/ui/steps/step_bar.cpp" />
<source>Step</source>
<translation>步骤</translation>
</message>
<message>
<location filename="../src/ui/steps/step_graph.cpp" />
<source>The workflow at this decision</source>
<translation>此次决策时的工作流</translation>
</message>
<message>
<location filename="../src/ui/steps/steps_page.cpp" />
<source>Generations</source>
<translation>各代种群</translation>
</message>
<message>
<location filename="../src/ui/steps/steps_page.cpp" />
<source>The final plan, task by task</source>
<translation>逐个任务查看最终解</translation>
</message>
<message>
<location filename="../src/ui/steps/steps_page.cpp" />
<source>&amp;Show the steps</source>
<translation>显示步骤(&amp;S)</translation>
</message>
<message>
<location filename="../src/ui/steps/steps_page.cpp" />
<source>To show the steps, the run is repeated.</source>
<translation>步骤通过重新运行得到。</translation>
</message>
<message>
<location filename="../src/ui/steps/steps_page.cpp" />
<source>The steps will be here when the run has ended.</source>
<translation>运行结束后，步骤将显示在此处。</translation>
</message>
<message>
<location filename="../src/ui/steps/steps_page.cpp" />
<source>The steps show how tasks are scheduled, but this scenario has services. To see what the policy did, play the run in the Schedule workspace.</source>
<translation>步骤展示的是任务如何调度，但此场景含有服务。要查看策略做了什么，请在“调度”工作区中播放此次运行。</translation>
</message>
<message>
<location filename="../src/ui/steps/steps_page.cpp" />
<source>Run an algorithm, then step through its decisions here.</source>
<translation>运行一种算法后，可在此逐步查看它的决策。</translation>
</message>
<message>
<location filename="../src/ui/steps/steps_page.cpp" />
<source>To show the steps, this run's script or command has to run again.</source>
<translation>要显示步骤，必须再次执行此次运行的脚本或命令。</translation>
</message>
<message>
<location filename="../src/ui/steps/steps_page.cpp" />
<source>&amp;Cancel</source>
<translation>取消(&amp;C)</translation>
</message>
<message>
<location filename="../src/ui/steps/steps_page.cpp" />
<source>Repeating the run to record its steps…</source>
<translation>正在重新运行以记录步骤…</translation>
</message>
<message>
<location filename="../src/ui/steps/steps_page.cpp" />
<source>The run could not be repeated. %1</source>
<translation>无法重新运行。%1</translation>
</message>
<message>
<location filename="../src/ui/steps/steps_page.cpp" />
<source>The repeated run gave a different result, so its steps cannot be shown. Press Run to start a new run.</source>
<translation>重新运行得到了不同的结果，显示其步骤会造成误导。请发起一次新的运行。</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>OK</source>
<translation>确定</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>&amp;OK</source>
<translation>确定(&amp;O)</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>&amp;Close</source>
<translation>关闭(&amp;C)</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>&amp;Yes</source>
<translation>是(&amp;Y)</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>&amp;No</source>
<translation>否(&amp;N)</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>Discard</source>
<translation>放弃</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>Close without Saving</source>
<translation>关闭且不保存</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>Show Details...</source>
<translation>显示详情...</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>Hide Details...</source>
<translation>隐藏详情...</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>Undo %1</source>
<translation>撤销 %1</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>Redo %1</source>
<translation>重做 %1</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>Delete</source>
<translation>删除</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>Select All</source>
<translation>全选</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>&amp;Select All</source>
<translation>全选(&amp;S)</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>&amp;Step up</source>
<translation>增大(&amp;S)</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>Step &amp;down</source>
<translation>减小(&amp;D)</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>Copy &amp;Link Location</source>
<translation>复制链接地址(&amp;L)</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>Scroll Left</source>
<translation>向左滚动</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>Scroll Right</source>
<translation>向右滚动</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>&amp;Open</source>
<translation>打开(&amp;O)</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>Save As</source>
<translation>另存为</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>&amp;Choose</source>
<translation>选择(&amp;C)</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>Find Directory</source>
<translation>查找目录</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>Look in:</source>
<translation>查找范围：</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>File &amp;name:</source>
<translation>文件名(&amp;N)：</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>Directory:</source>
<translation>目录：</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>Files of type:</source>
<translation>文件类型：</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>All Files (*)</source>
<translation>所有文件 (*)</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>Directories</source>
<translation>目录</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>Parent Directory</source>
<translation>上级目录</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>Create New Folder</source>
<translation>新建文件夹</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>New Folder</source>
<translation>新建文件夹</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>&amp;New Folder</source>
<translation>新建文件夹(&amp;N)</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>List View</source>
<translation>列表视图</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>Detail View</source>
<translation>详细视图</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>Show &amp;hidden files</source>
<translation>显示隐藏文件(&amp;H)</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>&amp;Rename</source>
<translation>重命名(&amp;R)</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>Computer</source>
<translation>计算机</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>Type</source>
<translation>类型</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>Date Modified</source>
<translation>修改日期</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>Folder</source>
<translation>文件夹</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>%1 already exists.
Do you want to replace it?</source>
<translation>%1 已存在。
是否替换？</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>Are you sure you want to delete '%1'?</source>
<translation>确定要删除“%1”吗？</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>%1
File not found.
Please verify the correct file name was given.</source>
<translation>%1
找不到文件。
请检查文件名是否正确。</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>%1
Directory not found.
Please verify the correct directory name was given.</source>
<translation>%1
找不到目录。
请检查目录名是否正确。</translation>
</message>
</context>
</TS>
