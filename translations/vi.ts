<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="vi" sourcelanguage="en">
<extra-po-header-last_translator>Model-translated; no native speaker has reviewed it</extra-po-header-last_translator>
<context>
<name>Cloudloom</name>
<message>
<location filename="../docs/glossary.md" />
<source>Attempt</source>
<translation>Lần thử</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>One try to run a task. If it fails, or if its VM goes down, the task needs another attempt.</source>
<translation>Một lần thử chạy tác vụ. Nếu nó thất bại hoặc máy ảo ngừng hoạt động, tác vụ cần một lần thử khác.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Backfilling</source>
<translation>Backfilling</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Starting a later job from the queue early, on cores that would otherwise stay idle, without delaying a reserved start.</source>
<translation>Cho một công việc đứng sau trong hàng đợi bắt đầu sớm trên các lõi đang rảnh, mà không làm trễ thời điểm đã đặt trước.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>A set of independent tasks. No task has to wait for another.</source>
<translation>Một tập các tác vụ độc lập. Không tác vụ nào phải chờ tác vụ khác.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Bag of tasks</source>
<translation>Tập tác vụ độc lập</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Bandwidth</source>
<translation>Băng thông</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The amount of data that a connection can carry per second.</source>
<translation>Lượng dữ liệu mà một kết nối truyền được mỗi giây.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Billing period</source>
<translation>Chu kỳ tính phí</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The unit of time in which a VM is paid for. A period that has started is paid in full.</source>
<translation>Đơn vị thời gian dùng để tính tiền máy ảo. Chu kỳ đã bắt đầu phải trả đủ.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Boot time</source>
<translation>Thời gian khởi động</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The time that a VM needs to start before it can run a task.</source>
<translation>Thời gian máy ảo cần để khởi động trước khi chạy được tác vụ.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Bounded slowdown</source>
<translation>Độ chậm có chặn</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The waiting time plus the duration of a task, divided by its duration. A task shorter than 10 s counts as 10 s.</source>
<translation>Thời gian chờ cộng thời gian chạy của tác vụ, chia cho thời gian chạy. Tác vụ ngắn hơn 10 s được tính là 10 s.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Budget</source>
<translation>Ngân sách</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The maximum amount of money that a schedule may cost.</source>
<translation>Số tiền tối đa mà một lịch biểu được phép tốn.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Carbon intensity</source>
<translation>Cường độ carbon</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The grams of CO₂ that are emitted for each kWh of electricity. It depends on the place and the time of day.</source>
<translation>Số gam CO₂ phát thải cho mỗi kWh điện. Nó phụ thuộc vào địa điểm và giờ trong ngày.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>A saved state of a running task. After a failure, the task continues from its last checkpoint.</source>
<translation>Trạng thái được lưu của tác vụ đang chạy. Sau sự cố, tác vụ tiếp tục từ điểm kiểm tra gần nhất.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Checkpoint</source>
<translation>Điểm kiểm tra</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>A range that is computed from a sample. A 95% interval contains the true mean for about 95 of 100 samples.</source>
<translation>Một khoảng được tính từ mẫu. Khoảng 95% chứa trung bình thật ở khoảng 95 trong 100 mẫu.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Confidence interval</source>
<translation>Khoảng tin cậy</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Consolidation</source>
<translation>Dồn máy ảo</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Moving VMs onto fewer hosts, so that the empty hosts can sleep and save energy.</source>
<translation>Chuyển các máy ảo về ít máy vật lý hơn, để các máy trống có thể ngủ và tiết kiệm năng lượng.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Constraints</source>
<translation>Ràng buộc</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The deadline and the budget of a run. A schedule that meets both is called feasible.</source>
<translation>Hạn chót và ngân sách của một lần chạy. Lịch biểu thỏa cả hai được gọi là khả thi.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Contention</source>
<translation>Tranh chấp</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Transfers that use the same connection at the same time share its bandwidth, so each is slower.</source>
<translation>Các lần truyền dùng cùng một kết nối cùng lúc phải chia nhau băng thông, nên mỗi lần đều chậm hơn.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Convergence</source>
<translation>Hội tụ</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>How the best value that a search has found improves as it evaluates more plans.</source>
<translation>Cách giá trị tốt nhất đã tìm được cải thiện khi giải thuật đánh giá thêm phương án.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Critical difference</source>
<translation>Chênh lệch tới hạn</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The smallest difference between the mean ranks of two algorithms that is statistically significant.</source>
<translation>Chênh lệch nhỏ nhất giữa hạng trung bình của hai giải thuật mà có ý nghĩa thống kê.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Critical path</source>
<translation>Đường găng</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The longest chain of tasks in a workflow in which each task must wait for the one before it.</source>
<translation>Chuỗi tác vụ dài nhất trong luồng công việc mà mỗi tác vụ phải chờ tác vụ đứng trước.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>A site that contains hosts. Links connect it to other datacenters.</source>
<translation>Một địa điểm chứa các máy vật lý. Nó nối với các trung tâm dữ liệu khác bằng liên kết.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Datacenter</source>
<translation>Trung tâm dữ liệu</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>A block of data that is stored on VMs and read by tasks. Each stored copy is called a replica.</source>
<translation>Một khối dữ liệu được lưu trên máy ảo và được tác vụ đọc. Mỗi bản được lưu gọi là một bản sao.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Dataset</source>
<translation>Tập dữ liệu</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Deadline</source>
<translation>Hạn chót</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The time by which a schedule, a workflow or a task should be finished.</source>
<translation>Thời điểm mà lịch biểu, luồng công việc hoặc tác vụ cần hoàn thành.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>A way to set the deadline: this number is multiplied by the length of the critical path on the fastest VMs.</source>
<translation>Một cách đặt hạn chót: số này được nhân với độ dài đường găng trên các máy ảo nhanh nhất.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Deadline factor</source>
<translation>Hệ số hạn chót</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>An online algorithm. It decides while the simulation runs, and knows only the tasks that are ready.</source>
<translation>Giải thuật trực tuyến. Nó quyết định trong lúc mô phỏng chạy và chỉ biết các tác vụ đã sẵn sàng.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Dispatcher</source>
<translation>Bộ điều phối</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Diversity</source>
<translation>Độ đa dạng</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>How different the plans in a population are from each other.</source>
<translation>Mức độ khác nhau giữa các phương án trong một quần thể.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>A dependency between two tasks. The child can start only after the parent has finished, and may need data from it.</source>
<translation>Quan hệ phụ thuộc giữa hai tác vụ. Tác vụ con chỉ bắt đầu sau khi tác vụ cha hoàn thành, và có thể cần dữ liệu từ nó.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Edge</source>
<translation>Cạnh</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Estimate</source>
<translation>Ước lượng</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The run time that a user expects for a task. Dispatchers use it because they do not know the true run time.</source>
<translation>Thời gian chạy mà người dùng dự kiến cho tác vụ. Bộ điều phối dùng nó vì không biết thời gian chạy thực.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Computing the objective value of one plan. The evaluation limit says how many plans a search may evaluate.</source>
<translation>Việc tính giá trị mục tiêu của một phương án. Giới hạn đánh giá cho biết giải thuật tìm kiếm được đánh giá bao nhiêu phương án.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Evaluation</source>
<translation>Đánh giá</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>A chart with one row for each VM and one bar for each task. Time runs from left to right.</source>
<translation>Biểu đồ có một hàng cho mỗi máy ảo và một thanh cho mỗi tác vụ. Thời gian chạy từ trái sang phải.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Gantt chart</source>
<translation>Biểu đồ Gantt</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>A rule that finds a good plan quickly, but does not guarantee the best plan.</source>
<translation>Quy tắc tìm nhanh một phương án tốt, nhưng không bảo đảm là tốt nhất.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Heuristic</source>
<translation>Heuristic</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>A physical machine in a datacenter. VMs run on hosts.</source>
<translation>Một máy tính thật trong trung tâm dữ liệu. Máy ảo chạy trên máy vật lý.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Host</source>
<translation>Máy vật lý</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Hypervolume</source>
<translation>Siêu thể tích</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The size of the region that a Pareto front dominates. A larger value means a better front.</source>
<translation>Kích thước vùng mà một biên Pareto trội hơn. Giá trị càng lớn thì biên càng tốt.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>How unevenly the work is divided among the VMs. It is 0 if all VMs are busy for the same time.</source>
<translation>Mức chia việc không đều giữa các máy ảo. Bằng 0 nếu mọi máy ảo bận trong thời gian như nhau.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Imbalance</source>
<translation>Độ mất cân bằng</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Latency</source>
<translation>Độ trễ</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The fixed delay of each transfer, whatever the amount of data.</source>
<translation>Độ trễ cố định của mỗi lần truyền, không phụ thuộc lượng dữ liệu.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Lease</source>
<translation>Lượt thuê</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The time for which a VM is rented and paid for.</source>
<translation>Khoảng thời gian một máy ảo được thuê và trả tiền.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Live migration</source>
<translation>Di trú trực tiếp</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Moving a VM to another host while it continues to run.</source>
<translation>Chuyển máy ảo sang máy vật lý khác trong khi nó vẫn chạy.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>A value that no schedule can be better than. The gap is how far a result lies above it, as a percentage.</source>
<translation>Giá trị mà không lịch biểu nào tốt hơn được. Độ chênh là phần trăm kết quả cao hơn giá trị này.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Lower bound</source>
<translation>Cận dưới</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Makespan</source>
<translation>Makespan</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The time from the start of the simulation until the last task finishes.</source>
<translation>Thời gian từ lúc bắt đầu mô phỏng đến khi tác vụ cuối cùng hoàn thành.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>MIPS</source>
<translation>MIPS</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Millions of instructions per second: the speed of one core. A task of 5000 MI takes 5 s at 1000 MIPS.</source>
<translation>Triệu lệnh mỗi giây: tốc độ của một lõi. Tác vụ 5000 MI mất 5 s ở tốc độ 1000 MIPS.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Noise</source>
<translation>Nhiễu</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Random differences between the stated run times or bandwidths and the true ones.</source>
<translation>Chênh lệch ngẫu nhiên giữa thời gian chạy hoặc băng thông đã khai và giá trị thực.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Normalised cost</source>
<translation>Chi phí chuẩn hóa</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The cost of a schedule, divided by the lowest cost of running all tasks on one VM.</source>
<translation>Chi phí của lịch biểu, chia cho chi phí thấp nhất khi chạy mọi tác vụ trên một máy ảo.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Objective</source>
<translation>Mục tiêu</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The value that a search tries to improve. Most are minimised, such as the makespan; a few are maximised, such as the utilisation.</source>
<translation>Giá trị mà giải thuật tìm kiếm cố cải thiện. Phần lớn được cực tiểu hóa, như makespan; một số được cực đại hóa, như hiệu suất sử dụng.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>A VM that is off until an algorithm leases it.</source>
<translation>Máy ảo tắt cho đến khi được giải thuật thuê.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>On-demand VM</source>
<translation>Máy ảo theo nhu cầu</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Optimum</source>
<translation>Tối ưu</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The best objective value that any schedule can reach.</source>
<translation>Giá trị mục tiêu tốt nhất mà một lịch biểu có thể đạt.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>A period in which a VM, a host or a datacenter is down and can run nothing.</source>
<translation>Khoảng thời gian máy ảo, máy vật lý hoặc trung tâm dữ liệu ngừng hoạt động và không chạy được gì.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Outage</source>
<translation>Gián đoạn</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Overload</source>
<translation>Quá tải</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The state of a host whose VMs together demand more CPU than the host has.</source>
<translation>Trạng thái của máy vật lý khi các máy ảo trên đó cần nhiều CPU hơn mức nó có.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The probability of a difference at least this large if the algorithms were equally good. Below 0.05, the difference is called significant.</source>
<translation>Xác suất có chênh lệch ít nhất lớn như vậy nếu các giải thuật tốt ngang nhau. Dưới 0,05 thì chênh lệch được gọi là có ý nghĩa thống kê.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>p-value</source>
<translation>Giá trị p</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Pareto front</source>
<translation>Biên Pareto</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The plans that are not dominated. A plan is dominated if another plan is better in one objective and not worse in any.</source>
<translation>Các phương án không bị trội. Một phương án bị trội nếu có phương án khác tốt hơn ở một mục tiêu và không kém hơn ở mục tiêu nào.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Percentile</source>
<translation>Phân vị</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The 95th percentile is the value that 95% of the results do not exceed.</source>
<translation>Phân vị 95 là giá trị mà 95% kết quả không vượt quá.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>An offline algorithm. It sees all tasks, and chooses the VM and the order of each before the simulation starts.</source>
<translation>Giải thuật ngoại tuyến. Nó thấy mọi tác vụ và chọn máy ảo cùng thứ tự cho từng tác vụ trước khi mô phỏng bắt đầu.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Planner</source>
<translation>Bộ lập phương án</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Platform</source>
<translation>Nền tảng</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The datacenters, hosts, VMs and network on which the tasks run.</source>
<translation>Các trung tâm dữ liệu, máy vật lý, máy ảo và mạng mà tác vụ chạy trên đó.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Population</source>
<translation>Quần thể</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The set of plans that a search improves together. Each step of the search makes a new generation of them.</source>
<translation>Tập phương án mà giải thuật tìm kiếm cải thiện cùng lúc. Mỗi bước tìm kiếm tạo ra một thế hệ mới.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Power curve</source>
<translation>Đường cong công suất</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The electrical power that a host uses at each level of utilisation, from idle to full load.</source>
<translation>Công suất điện mà máy vật lý tiêu thụ ở mỗi mức sử dụng, từ rảnh đến đầy tải.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>PUE</source>
<translation>PUE</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Power usage effectiveness: the energy of a whole datacenter, including cooling, divided by the energy of its hosts.</source>
<translation>Hiệu quả sử dụng điện: năng lượng của cả trung tâm dữ liệu, kể cả làm mát, chia cho năng lượng của các máy vật lý.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Push and pull</source>
<translation>Đẩy và kéo</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Two ways to move data along an edge. With push, it is sent when the parent finishes. With pull, the child fetches it when it starts.</source>
<translation>Hai cách chuyển dữ liệu theo một cạnh. Khi đẩy, dữ liệu được gửi lúc tác vụ cha hoàn thành. Khi kéo, tác vụ con lấy dữ liệu lúc bắt đầu.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Queue discipline</source>
<translation>Quy tắc hàng đợi</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The rule that decides which waiting request is served next.</source>
<translation>Quy tắc quyết định yêu cầu đang chờ nào được phục vụ tiếp theo.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Random seed</source>
<translation>Hạt giống ngẫu nhiên</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The number from which all random values of a run are computed. The same seed gives the same random values.</source>
<translation>Số dùng để tính mọi giá trị ngẫu nhiên của một lần chạy. Cùng hạt giống cho cùng các giá trị ngẫu nhiên.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>One simulation of a plan with its own random values. Many replications show how much the result varies.</source>
<translation>Một lần mô phỏng phương án với các giá trị ngẫu nhiên riêng. Nhiều lần lặp cho thấy kết quả dao động bao nhiêu.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Replication</source>
<translation>Lần lặp</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Response time</source>
<translation>Thời gian đáp ứng</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The time from the arrival of a task or a request until it finishes.</source>
<translation>Thời gian từ khi tác vụ hoặc yêu cầu đến cho tới khi nó hoàn thành.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>A guess of a job's run time from the last jobs of the same user. It is often closer than the user's own estimate.</source>
<translation>Dự đoán thời gian chạy của một công việc từ các công việc gần nhất của cùng người dùng. Nó thường sát hơn ước lượng của chính người dùng.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Run-time prediction</source>
<translation>Dự đoán thời gian chạy</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Leasing and releasing VMs automatically when the load changes.</source>
<translation>Tự động thuê và trả máy ảo khi tải thay đổi.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Scaling</source>
<translation>Co giãn</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>A platform together with a workload. It is the problem that an algorithm solves.</source>
<translation>Một nền tảng cùng với một tải công việc. Đó là bài toán mà giải thuật giải.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Scenario</source>
<translation>Kịch bản</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Schedule</source>
<translation>Lịch biểu</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The VM, the start time and the finish time of every task. A plan gives only the VMs and the order; simulating it gives the schedule.</source>
<translation>Máy ảo, thời điểm bắt đầu và hoàn thành của mọi tác vụ. Phương án chỉ nêu máy ảo và thứ tự; mô phỏng nó sẽ cho lịch biểu.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>An algorithm that evaluates many plans and returns the best one that it finds.</source>
<translation>Giải thuật đánh giá nhiều phương án và trả về phương án tốt nhất tìm được.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Search</source>
<translation>Giải thuật tìm kiếm</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>A VM that runs for a long time, such as a web server, and whose demand for CPU changes over time.</source>
<translation>Máy ảo chạy lâu dài, chẳng hạn máy chủ web, có nhu cầu CPU thay đổi theo thời gian.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Service</source>
<translation>Dịch vụ</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Service rate</source>
<translation>Tốc độ phục vụ</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The mean number of requests that one busy server completes per second.</source>
<translation>Số yêu cầu trung bình mà một máy chủ đang bận xử lý xong mỗi giây.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>SLA</source>
<translation>SLA</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Service level agreement: a promise about quality, such as answering 95% of the requests within 3 s.</source>
<translation>Thỏa thuận mức dịch vụ: cam kết về chất lượng, chẳng hạn đáp ứng 95% yêu cầu trong vòng 3 s.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>A measure of how much CPU the services did not get. It is the fraction of time that hosts are overloaded, multiplied by the fraction of demand lost to migrations.</source>
<translation>Thước đo lượng CPU mà các dịch vụ không nhận được. Bằng tỷ lệ thời gian máy vật lý quá tải nhân với tỷ lệ nhu cầu bị mất do di trú.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>SLA violation</source>
<translation>Vi phạm SLA</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Each running task has its own cores. Other tasks wait until enough cores are free.</source>
<translation>Mỗi tác vụ đang chạy có lõi riêng. Các tác vụ khác chờ đến khi có đủ lõi rảnh.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Space sharing</source>
<translation>Chia sẻ không gian</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>How many times faster a schedule is than running all tasks on the best single VM.</source>
<translation>Lịch biểu nhanh hơn bao nhiêu lần so với chạy mọi tác vụ trên một máy ảo tốt nhất.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Speed-up</source>
<translation>Hệ số tăng tốc</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Stage-in and stage-out</source>
<translation>Nạp dữ liệu và trả kết quả</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Stage-in is the time in which a task receives its input data. Stage-out is the time in which it sends its output.</source>
<translation>Nạp dữ liệu là lúc tác vụ nhận dữ liệu đầu vào. Trả kết quả là lúc nó gửi đầu ra.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>A measure of how far values typically lie from their mean. Divided by the mean, it is called the variation.</source>
<translation>Thước đo các giá trị thường cách trung bình bao xa. Khi chia cho trung bình, nó được gọi là hệ số biến thiên.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Standard deviation</source>
<translation>Độ lệch chuẩn</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Success rate</source>
<translation>Tỉ lệ thành công</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The percentage of runs that meet the deadline and the budget.</source>
<translation>Phần trăm số lần chạy kịp hạn chót và không vượt ngân sách.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Repeating an experiment for several values of one setting.</source>
<translation>Lặp lại thực nghiệm với nhiều giá trị của một thiết lập.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Sweep</source>
<translation>Phép quét</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>One piece of work that runs on one VM. In the log of a cluster it is called a job.</source>
<translation>Một phần việc chạy trên một máy ảo. Trong nhật ký của cụm máy, nó được gọi là công việc.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Task</source>
<translation>Tác vụ</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>All ready tasks on a VM run at the same time and share its cores, so each runs more slowly.</source>
<translation>Mọi tác vụ sẵn sàng trên máy ảo chạy cùng lúc và chia nhau các lõi, nên mỗi tác vụ chạy chậm hơn.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Time sharing</source>
<translation>Chia sẻ thời gian</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>A log of the jobs that ran on a real system, with their arrival times and run times.</source>
<translation>Nhật ký các công việc đã chạy trên một hệ thống thật, kèm thời điểm đến và thời gian chạy.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Trace</source>
<translation>Vết thực thi</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>All that can differ from the stated values during a run: run times, bandwidths and failures.</source>
<translation>Mọi thứ có thể khác giá trị đã khai trong một lần chạy: thời gian chạy, băng thông và sự cố.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Uncertainty</source>
<translation>Yếu tố bất định</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The length of the longest path from a task to the end of the workflow, with mean run times and transfer times.</source>
<translation>Độ dài đường dài nhất từ một tác vụ đến cuối luồng công việc, tính theo thời gian chạy và truyền trung bình.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Upward rank</source>
<translation>Hạng hướng lên</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The fraction of the available core time that tasks use.</source>
<translation>Tỷ lệ thời gian lõi sẵn có mà các tác vụ sử dụng.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Utilisation</source>
<translation>Hiệu suất sử dụng</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>A computer that is simulated by software on a host. It has its own cores and memory, and runs tasks.</source>
<translation>Máy tính được phần mềm mô phỏng trên một máy vật lý. Nó có lõi và bộ nhớ riêng, và chạy các tác vụ.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Virtual machine</source>
<translation>Máy ảo</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>A size of VM that a cloud offers for rent. An algorithm can lease many VMs of one type.</source>
<translation>Một cỡ máy ảo mà đám mây cho thuê. Giải thuật có thể thuê nhiều máy ảo cùng loại.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>VM type</source>
<translation>Loại máy ảo</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The time from when a task is ready until it starts. A task is ready when it has arrived and its parents have finished.</source>
<translation>Thời gian từ khi tác vụ sẵn sàng đến khi nó bắt đầu. Tác vụ sẵn sàng khi đã đến và các tác vụ cha đã hoàn thành.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Waiting time</source>
<translation>Thời gian chờ</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>An order for a queue: (wait ÷ expected run time)³ × cores, largest first. It favours short jobs, wide jobs and jobs that have waited long.</source>
<translation>Một thứ tự cho hàng đợi: (thời gian chờ ÷ thời gian chạy dự kiến)³ × số lõi, lớn nhất trước. Nó ưu tiên việc ngắn, việc cần nhiều lõi và việc đã chờ lâu.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>WFP priority</source>
<translation>Độ ưu tiên WFP</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>A set of tasks with dependencies between them. It forms a directed acyclic graph (DAG).</source>
<translation>Tập tác vụ có quan hệ phụ thuộc với nhau. Nó tạo thành một đồ thị có hướng không chu trình (DAG).</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Workflow</source>
<translation>Luồng công việc</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>All the tasks that must be run, with their arrival times and dependencies.</source>
<translation>Tất cả tác vụ cần chạy, kèm thời điểm đến và các quan hệ phụ thuộc.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Workload</source>
<translation>Tải công việc</translation>
</message>
<message>
<location filename="../resources/assignments/backfilling.cloudloom" />
<source>Queues and backfilling</source>
<translation>Hàng đợi và backfilling</translation>
</message>
<message>
<location filename="../resources/assignments/backfilling.cloudloom" />
<source>Follow seven jobs through the queue of a small cluster, with and without backfilling, and write a dispatcher in Lua. Five questions, 10 points.</source>
<translation>Theo dõi bảy công việc trong hàng đợi của một cụm nhỏ, khi có và không có backfilling, rồi viết một bộ điều phối bằng Lua. Năm câu hỏi, 10 điểm.</translation>
</message>
<message>
<location filename="../resources/assignments/backfilling.cloudloom" />
<source>Your jobs have their own numbers. The tab Tasks gives the arrival, the length and the cores of each job. The cluster has 8 cores. A job runs for 1 s for each 1000 MI of its length, and holds all its cores for that time. The scheduler knows each run time when the job arrives.</source>
<translation>Các công việc của bạn có số liệu riêng. Thẻ Tác vụ cho biết thời điểm đến, độ dài và số lõi của từng công việc. Cụm có 8 lõi. Một công việc chạy 1 s cho mỗi 1000 MI độ dài và giữ mọi lõi của nó trong thời gian đó. Bộ lập lịch biết thời gian chạy ngay khi công việc đến.</translation>
</message>
<message>
<location filename="../resources/assignments/backfilling.cloudloom" />
<source>Jobs start strictly in the order of their arrival (FIFO). When does j5 start?</source>
<translation>Các công việc bắt đầu đúng theo thứ tự đến (FIFO). Khi nào j5 bắt đầu?</translation>
</message>
<message>
<location filename="../resources/assignments/backfilling.cloudloom" />
<source>No job may start before the jobs that arrived earlier, even if cores are free.</source>
<translation>Không công việc nào được bắt đầu trước các công việc đến sớm hơn, kể cả khi có lõi rảnh.</translation>
</message>
<message>
<location filename="../resources/assignments/backfilling.cloudloom" />
<source>Under FIFO, a wide job at the head of the queue holds back all the jobs behind it.</source>
<translation>Với FIFO, một công việc cần nhiều lõi ở đầu hàng đợi sẽ chặn mọi công việc phía sau.</translation>
</message>
<message>
<location filename="../resources/assignments/backfilling.cloudloom" />
<source>With EASY backfilling, when does j4 start?</source>
<translation>Với EASY backfilling, khi nào j4 bắt đầu?</translation>
</message>
<message>
<location filename="../resources/assignments/backfilling.cloudloom" />
<source>First find the time that is reserved for j2, and how many cores j2 leaves free then.</source>
<translation>Trước hết hãy tìm thời điểm được đặt trước cho j2, và số lõi mà j2 còn để rảnh lúc đó.</translation>
</message>
<message>
<location filename="../resources/assignments/backfilling.cloudloom" />
<source>A job may start early if it ends before the reservation of the first job in the queue, or if it uses only cores which that job does not need.</source>
<translation>Một công việc được bắt đầu sớm nếu nó kết thúc trước thời điểm đặt trước của công việc đầu hàng đợi, hoặc nếu nó chỉ dùng những lõi mà công việc đó không cần.</translation>
</message>
<message>
<location filename="../resources/assignments/backfilling.cloudloom" />
<source>With EASY backfilling, what is the mean wait of the seven jobs? Give two decimal places.</source>
<translation>Với EASY backfilling, thời gian chờ trung bình của bảy công việc là bao nhiêu? Lấy hai chữ số thập phân.</translation>
</message>
<message>
<location filename="../resources/assignments/backfilling.cloudloom" />
<source>A job waits from its arrival to its start.</source>
<translation>Một công việc chờ từ lúc đến cho tới lúc bắt đầu.</translation>
</message>
<message>
<location filename="../resources/assignments/backfilling.cloudloom" />
<source>Backfilling uses cores that FIFO leaves idle, so most jobs wait less.</source>
<translation>Backfilling dùng các lõi mà FIFO để rảnh, nên phần lớn công việc chờ ít hơn.</translation>
</message>
<message>
<location filename="../resources/assignments/backfilling.cloudloom" />
<source>Put these policies in order of their mean wait. The shortest wait goes at the top.</source>
<translation>Hãy xếp các chính sách này theo thời gian chờ trung bình. Thời gian chờ ngắn nhất ở trên cùng.</translation>
</message>
<message>
<location filename="../resources/assignments/backfilling.cloudloom" />
<source>Work out the start of every job under each policy.</source>
<translation>Hãy tính thời điểm bắt đầu của mọi công việc theo từng chính sách.</translation>
</message>
<message>
<location filename="../resources/assignments/backfilling.cloudloom" />
<source>The mean wait falls when short jobs do not have to wait for long ones.</source>
<translation>Thời gian chờ trung bình giảm khi công việc ngắn không phải chờ công việc dài.</translation>
</message>
<message>
<location filename="../resources/assignments/backfilling.cloudloom" />
<source>Write a Lua dispatcher for this cluster. It is marked on 10 queues of 40 jobs that you have not seen. On each, a makespan within 2% of that of EASY backfilling gets all the points, and one that is 6% longer gets none.</source>
<translation>Hãy viết một bộ điều phối Lua cho cụm này. Nó được chấm trên 10 hàng đợi mà bạn chưa thấy, mỗi hàng đợi có 40 công việc. Trên mỗi hàng đợi, makespan không quá 2% so với EASY backfilling được trọn điểm, còn dài hơn 6% thì không có điểm.</translation>
</message>
<message>
<location filename="../resources/assignments/backfilling.cloudloom" />
<source>If the first job of the queue does not fit, look for other jobs that do.</source>
<translation>Nếu không đủ lõi cho công việc đầu hàng đợi, hãy tìm các công việc khác vừa chỗ.</translation>
</message>
<message>
<location filename="../resources/assignments/backfilling.cloudloom" />
<source>The makespan is short when few cores stay idle while jobs are waiting.</source>
<translation>Makespan ngắn khi có ít lõi bị để rảnh trong lúc công việc đang chờ.</translation>
</message>
<message>
<location filename="../resources/assignments/heft.cloudloom" />
<source>HEFT by hand</source>
<translation>Tính HEFT bằng tay</translation>
</message>
<message>
<location filename="../resources/assignments/heft.cloudloom" />
<source>Work through HEFT on a workflow of eight tasks and three VMs, and then look for a better plan. Five questions, 10 points.</source>
<translation>Thực hiện HEFT trên một luồng công việc có tám tác vụ và ba máy ảo, rồi tìm một phương án tốt hơn. Năm câu hỏi, 10 điểm.</translation>
</message>
<message>
<location filename="../resources/assignments/heft.cloudloom" />
<source>Your workflow has its own numbers. The tab Run times gives the run time of each task on each VM. Each edge carries data, which takes 1 s for each MB between two VMs, and no time within one VM. If two tasks or two VMs are equally good, HEFT takes the one with the lower number.</source>
<translation>Luồng công việc của bạn có số liệu riêng. Thẻ Thời gian chạy cho biết thời gian chạy của từng tác vụ trên từng máy ảo. Mỗi cạnh mang dữ liệu; việc truyền mất 1 s cho mỗi MB giữa hai máy ảo, và không mất thời gian trong cùng một máy ảo. Nếu hai tác vụ hoặc hai máy ảo tốt như nhau, HEFT chọn cái có số thứ tự nhỏ hơn.</translation>
</message>
<message>
<location filename="../resources/assignments/heft.cloudloom" />
<source>What is the upward rank of t2? Give one decimal place.</source>
<translation>Hạng hướng lên của t2 là bao nhiêu? Lấy một chữ số thập phân.</translation>
</message>
<message>
<location filename="../resources/assignments/heft.cloudloom" />
<source>Start at t8, and work backwards.</source>
<translation>Hãy bắt đầu từ t8 và tính ngược lại.</translation>
</message>
<message>
<location filename="../resources/assignments/heft.cloudloom" />
<source>The upward rank of a task is its mean run time, plus the largest sum of an edge's transfer time and the rank of the child at its end.</source>
<translation>Hạng hướng lên của một tác vụ bằng thời gian chạy trung bình của nó, cộng với tổng lớn nhất của thời gian truyền trên một cạnh và hạng của tác vụ con ở cuối cạnh đó.</translation>
</message>
<message>
<location filename="../resources/assignments/heft.cloudloom" />
<source>Put the tasks in the order in which HEFT schedules them. The first task goes at the top.</source>
<translation>Hãy xếp các tác vụ theo thứ tự mà HEFT lập lịch. Tác vụ đầu tiên ở trên cùng.</translation>
</message>
<message>
<location filename="../resources/assignments/heft.cloudloom" />
<source>Work out the upward rank of every task.</source>
<translation>Hãy tính hạng hướng lên của mọi tác vụ.</translation>
</message>
<message>
<location filename="../resources/assignments/heft.cloudloom" />
<source>HEFT takes the tasks from the highest upward rank to the lowest.</source>
<translation>HEFT lấy các tác vụ theo hạng hướng lên từ cao xuống thấp.</translation>
</message>
<message>
<location filename="../resources/assignments/heft.cloudloom" />
<source>On which VM does HEFT put t6?</source>
<translation>HEFT đặt t6 lên máy ảo nào?</translation>
</message>
<message>
<location filename="../resources/assignments/heft.cloudloom" />
<source>On each VM, find when the data of both parents has arrived, and when the VM is free.</source>
<translation>Trên từng máy ảo, hãy tìm lúc dữ liệu của cả hai tác vụ cha đã đến, và lúc máy ảo rảnh.</translation>
</message>
<message>
<location filename="../resources/assignments/heft.cloudloom" />
<source>HEFT chooses the VM on which the task finishes first. This is not always the VM that runs it fastest.</source>
<translation>HEFT chọn máy ảo mà tác vụ kết thúc sớm nhất. Đó không phải lúc nào cũng là máy ảo chạy nó nhanh nhất.</translation>
</message>
<message>
<location filename="../resources/assignments/heft.cloudloom" />
<source>What is the makespan of HEFT's schedule?</source>
<translation>Makespan của lịch biểu HEFT là bao nhiêu?</translation>
</message>
<message>
<location filename="../resources/assignments/heft.cloudloom" />
<source>A task may go into an idle gap on a VM, if the gap is long enough.</source>
<translation>Một tác vụ có thể được chèn vào khoảng rảnh trên máy ảo, nếu khoảng đó đủ dài.</translation>
</message>
<message>
<location filename="../resources/assignments/heft.cloudloom" />
<source>The makespan is the time at which the last task finishes.</source>
<translation>Makespan là thời điểm tác vụ cuối cùng kết thúc.</translation>
</message>
<message>
<location filename="../resources/assignments/heft.cloudloom" />
<source>Make a plan with the shortest makespan that you can find. An optimal plan gets all the points. A plan that is 30% longer gets none.</source>
<translation>Hãy lập phương án có makespan ngắn nhất mà bạn tìm được. Phương án tối ưu được trọn điểm. Phương án dài hơn 30% không có điểm.</translation>
</message>
<message>
<location filename="../resources/assignments/heft.cloudloom" />
<source>Find the chain of tasks that sets the makespan. Try to keep its large edges within one VM.</source>
<translation>Hãy tìm chuỗi tác vụ quyết định makespan. Cố giữ các cạnh nhiều dữ liệu của chuỗi trong cùng một máy ảo.</translation>
</message>
<message>
<location filename="../resources/assignments/heft.cloudloom" />
<source>HEFT places each task without looking at the tasks that follow, so its schedule is often not optimal.</source>
<translation>HEFT đặt từng tác vụ mà không xét các tác vụ theo sau, nên lịch biểu của nó thường không tối ưu.</translation>
</message>
<message>
<location filename="../resources/assignments/list-scheduling.cloudloom" />
<source>List scheduling</source>
<translation>Lập lịch theo danh sách</translation>
</message>
<message>
<location filename="../resources/assignments/list-scheduling.cloudloom" />
<source>Schedule eight independent tasks on three VMs with Min-Min and other rules, make a plan by hand, and write a planner in Lua. Four questions, 10 points.</source>
<translation>Lập lịch tám tác vụ độc lập trên ba máy ảo bằng Min-Min và các quy tắc khác, lập một phương án thủ công, rồi viết một bộ lập phương án bằng Lua. Bốn câu hỏi, 10 điểm.</translation>
</message>
<message>
<location filename="../resources/assignments/list-scheduling.cloudloom" />
<source>Your tasks have their own lengths. The VMs slow, medium and fast run at 1000, 2000 and 4000 MIPS. A task's run time is its length divided by the speed of its VM. If two VMs are equally good, a rule takes the slower one.</source>
<translation>Các tác vụ của bạn có độ dài riêng. Các máy ảo slow, medium và fast chạy ở 1000, 2000 và 4000 MIPS. Thời gian chạy của tác vụ bằng độ dài chia cho tốc độ máy ảo. Nếu hai máy ảo tốt như nhau, quy tắc chọn máy chậm hơn.</translation>
</message>
<message>
<location filename="../resources/assignments/list-scheduling.cloudloom" />
<source>What is the makespan of Min-Min's schedule?</source>
<translation>Makespan của lịch biểu Min-Min là bao nhiêu?</translation>
</message>
<message>
<location filename="../resources/assignments/list-scheduling.cloudloom" />
<source>After each step, work out the earliest finish of every remaining task again.</source>
<translation>Sau mỗi bước, hãy tính lại thời điểm kết thúc sớm nhất của mọi tác vụ còn lại.</translation>
</message>
<message>
<location filename="../resources/assignments/list-scheduling.cloudloom" />
<source>Min-Min always schedules the task that can finish first. The long tasks come last, when they are hard to balance.</source>
<translation>Min-Min luôn lập lịch cho tác vụ có thể kết thúc sớm nhất. Các tác vụ dài bị để sau cùng, khi đã khó cân bằng.</translation>
</message>
<message>
<location filename="../resources/assignments/list-scheduling.cloudloom" />
<source>Put these rules in order of their makespan. The shortest makespan goes at the top.</source>
<translation>Hãy xếp các quy tắc này theo makespan. Makespan ngắn nhất ở trên cùng.</translation>
</message>
<message>
<location filename="../resources/assignments/list-scheduling.cloudloom" />
<source>Work out all four schedules. Minimum completion time takes the tasks in the order of their numbers.</source>
<translation>Hãy tính cả bốn lịch biểu. Quy tắc Thời gian hoàn thành nhỏ nhất lấy các tác vụ theo số thứ tự.</translation>
</message>
<message>
<location filename="../resources/assignments/list-scheduling.cloudloom" />
<source>A rule does badly here if it leaves the long tasks to the end, or ignores the work that the VMs already have.</source>
<translation>Ở đây, một quy tắc cho kết quả kém nếu nó để tác vụ dài đến cuối, hoặc bỏ qua lượng việc mà các máy ảo đã có.</translation>
</message>
<message>
<location filename="../resources/assignments/list-scheduling.cloudloom" />
<source>Make a plan with the shortest makespan that you can find. An optimal plan gets all the points. A plan that is 20% longer gets none.</source>
<translation>Hãy lập phương án có makespan ngắn nhất mà bạn tìm được. Phương án tối ưu được trọn điểm. Phương án dài hơn 20% không có điểm.</translation>
</message>
<message>
<location filename="../resources/assignments/list-scheduling.cloudloom" />
<source>Divide the total length by the total speed. No plan can be shorter than that.</source>
<translation>Hãy chia tổng độ dài cho tổng tốc độ. Không phương án nào ngắn hơn giá trị đó.</translation>
</message>
<message>
<location filename="../resources/assignments/list-scheduling.cloudloom" />
<source>In a good plan, all the VMs finish at almost the same time.</source>
<translation>Trong một phương án tốt, mọi máy ảo kết thúc gần như cùng lúc.</translation>
</message>
<message>
<location filename="../resources/assignments/list-scheduling.cloudloom" />
<source>Write a Lua planner for 100 independent tasks on 4 VMs. Each task has its own run time on each VM, which runtime(task, vm) gives. The planner is marked on 10 instances that you have not seen. On each, a makespan within 1% of that of the Sufferage rule gets all the points, and one that is 5% longer gets none.</source>
<translation>Hãy viết một bộ lập phương án Lua cho 100 tác vụ độc lập trên 4 máy ảo. Mỗi tác vụ có thời gian chạy riêng trên từng máy ảo, do runtime(task, vm) trả về. Bộ lập phương án được chấm trên 10 bộ dữ liệu mà bạn chưa thấy. Trên mỗi bộ, makespan không quá 1% so với quy tắc Sufferage được trọn điểm, còn dài hơn 5% thì không có điểm.</translation>
</message>
<message>
<location filename="../resources/assignments/list-scheduling.cloudloom" />
<source>For each task, compare its earliest finish with its second earliest.</source>
<translation>Với từng tác vụ, hãy so sánh thời điểm kết thúc sớm nhất với thời điểm sớm thứ hai.</translation>
</message>
<message>
<location filename="../resources/assignments/list-scheduling.cloudloom" />
<source>Sufferage first schedules the task that would lose the most if it did not get its best VM.</source>
<translation>Sufferage lập lịch trước cho tác vụ sẽ thiệt nhiều nhất nếu không được máy ảo tốt nhất của nó.</translation>
</message>
<message>
<location filename="../resources/examples/01-two-sites.cloudloom" />
<source>A workflow on two sites</source>
<translation>Luồng công việc trên hai địa điểm</translation>
</message>
<message>
<location filename="../resources/examples/01-two-sites.cloudloom" />
<source>A workflow that analyses a genome runs on a campus cluster and in a faster cloud. A slow link joins the two sites, so HEFT must weigh speed against transfer time. Click a task to see what it waited for.</source>
<translation>Một luồng công việc phân tích bộ gen chạy trên cụm của trường và trên một đám mây nhanh hơn. Hai nơi nối với nhau bằng một liên kết chậm, nên HEFT phải cân nhắc giữa tốc độ và thời gian truyền. Hãy nhấp vào một tác vụ để xem nó đã chờ gì.</translation>
</message>
<message>
<location filename="../resources/examples/02-render-farm.cloudloom" />
<source>Watch a search converge</source>
<translation>Quan sát tìm kiếm hội tụ</translation>
</message>
<message>
<location filename="../resources/examples/02-render-farm.cloudloom" />
<source>100 film frames are computed on 8 VMs of different speeds. The genetic algorithm starts from random plans. Watch the VMs' loads become equal as the best plan comes close to the lower bound.</source>
<translation>100 khung hình phim được tính trên 8 máy ảo có tốc độ khác nhau. Giải thuật di truyền bắt đầu từ các phương án ngẫu nhiên. Hãy xem tải của các máy ảo đều dần khi phương án tốt nhất tiến gần cận dưới.</translation>
</message>
<message>
<location filename="../resources/examples/02-render-farm.cloudloom" />
<source>How a search converges</source>
<translation>Tìm kiếm hội tụ như thế nào</translation>
</message>
<message>
<location filename="../resources/examples/02-render-farm.cloudloom" />
<source>A genetic algorithm starts from random plans, and combines the better plans into new ones. Watch the best plan. It improves quickly at first, and then slowly. It can never be shorter than the lower bound.</source>
<translation>Giải thuật di truyền bắt đầu từ các phương án ngẫu nhiên, rồi kết hợp các phương án tốt hơn thành phương án mới. Hãy theo dõi phương án tốt nhất. Lúc đầu nó cải thiện nhanh, sau đó chậm dần. Nó không bao giờ ngắn hơn cận dưới.</translation>
</message>
<message>
<location filename="../resources/examples/02-render-farm.cloudloom" />
<source>Go through the generations. Each row is a plan, and each column is a task, in the colour of its VM. At first the colours are mixed. Later they form stripes, because the plans become similar.</source>
<translation>Hãy xem lần lượt các thế hệ. Mỗi hàng là một phương án, mỗi cột là một tác vụ mang màu máy ảo của nó. Lúc đầu các màu lẫn lộn. Về sau chúng tạo thành sọc, vì các phương án trở nên giống nhau.</translation>
</message>
<message>
<location filename="../resources/examples/02-render-farm.cloudloom" />
<source>This is the same search without mutation. Its diversity falls to zero, which means that all plans are equal. Combining equal plans gives nothing new, so it stops improving at 237 s. With mutation, it reaches 210.2 s.</source>
<translation>Đây vẫn là phép tìm kiếm đó nhưng không có đột biến. Độ đa dạng giảm về không, nghĩa là mọi phương án đều giống nhau. Kết hợp các phương án giống nhau không tạo ra gì mới, nên nó ngừng cải thiện ở 237 s. Khi có đột biến, nó đạt 210,2 s.</translation>
</message>
<message>
<location filename="../resources/examples/02-render-farm.cloudloom" />
<source>The particle swarm tries 750 plans. Min-min and max-min each make only one plan. Which algorithm gives the shortest makespan here?</source>
<translation>Tối ưu bầy đàn thử 750 phương án. Min-min và max-min mỗi giải thuật chỉ lập một phương án. Ở đây giải thuật nào cho makespan ngắn nhất?</translation>
</message>
<message>
<location filename="../resources/examples/02-render-farm.cloudloom" />
<source>There are 8 to the power of 100 possible plans, so the swarm sees very few of them. You can run all three algorithms in the Compare workspace.</source>
<translation>Có 8 mũ 100 phương án, nên bầy đàn chỉ thấy một phần rất nhỏ. Bạn có thể chạy cả ba giải thuật trong không gian làm việc So sánh.</translation>
</message>
<message>
<location filename="../resources/examples/02-render-farm.cloudloom" />
<source>With one plan, max-min is less than 1% above the lower bound. A search is not always better than a simple rule. Always compare the two, and say how many plans the search could try.</source>
<translation>Chỉ với một phương án, max-min cao hơn cận dưới chưa đến 1%. Tìm kiếm không phải lúc nào cũng tốt hơn một quy tắc đơn giản. Hãy luôn so sánh cả hai, và nêu rõ phép tìm kiếm được thử bao nhiêu phương án.</translation>
</message>
<message>
<location filename="../resources/examples/03-batch-queue.cloudloom" />
<source>A day in a batch queue</source>
<translation>Một ngày ở hàng đợi xử lý lô</translation>
</message>
<message>
<location filename="../resources/examples/03-batch-queue.cloudloom" />
<source>90 jobs arrive at a machine with 64 cores. With first in, first out, a job that needs many cores blocks all the jobs behind it. Run EASY backfilling too, and compare the mean wait.</source>
<translation>90 công việc đến một máy có 64 lõi. Với vào trước, ra trước, một công việc cần nhiều lõi sẽ chặn mọi công việc phía sau. Hãy chạy thêm EASY backfilling và so sánh thời gian chờ trung bình.</translation>
</message>
<message>
<location filename="../resources/examples/03-batch-queue.cloudloom" />
<source>With first in, first out, no job may pass another. The job j3 needs 56 of the 64 cores and must wait. So j4 waits too, although 48 cores are free. Look at the empty areas. Note the mean wait, which is shown under the makespan.</source>
<translation>Với vào trước, ra trước, không công việc nào được vượt công việc khác. Công việc j3 cần 56 trong 64 lõi và phải chờ. Vì vậy j4 cũng chờ, dù có 48 lõi rảnh. Hãy nhìn các vùng trống. Ghi lại thời gian chờ trung bình, hiển thị dưới makespan.</translation>
</message>
<message>
<location filename="../resources/examples/03-batch-queue.cloudloom" />
<source>EASY backfilling reserves a start time for the first job in the queue. Go to decision 3: the red outline is the reservation for j3. At decision 4, j4 passes j3, because it is expected to finish before that time.</source>
<translation>EASY backfilling đặt trước thời điểm bắt đầu cho công việc đầu hàng đợi. Hãy đến quyết định 3: khung viền đỏ là chỗ đặt trước của j3. Ở quyết định 4, j4 vượt j3, vì nó dự kiến kết thúc trước thời điểm đó.</translation>
</message>
<message>
<location filename="../resources/examples/03-batch-queue.cloudloom" />
<source>This is the whole day with EASY backfilling. Small jobs now fill many of the empty areas. Note the mean wait again.</source>
<translation>Đây là cả ngày với EASY backfilling. Giờ các công việc nhỏ lấp nhiều vùng trống. Hãy ghi lại thời gian chờ trung bình lần nữa.</translation>
</message>
<message>
<location filename="../resources/examples/03-batch-queue.cloudloom" />
<source>Conservative backfilling reserves a start time for every job that waits. A new job may start early only if it delays none of these reservations. Go through the decisions, and watch the table of reservations.</source>
<translation>Backfilling thận trọng đặt trước thời điểm bắt đầu cho mọi công việc đang chờ. Công việc mới chỉ được bắt đầu sớm nếu không làm trễ chỗ đặt trước nào. Hãy xem lần lượt các quyết định và theo dõi bảng đặt trước.</translation>
</message>
<message>
<location filename="../resources/examples/03-batch-queue.cloudloom" />
<source>This is the whole day with conservative backfilling. Note the mean wait once more.</source>
<translation>Đây là cả ngày với backfilling thận trọng. Hãy ghi lại thời gian chờ trung bình thêm một lần nữa.</translation>
</message>
<message>
<location filename="../resources/examples/03-batch-queue.cloudloom" />
<source>Which algorithm gives the shortest mean wait on this day?</source>
<translation>Giải thuật nào cho thời gian chờ trung bình ngắn nhất trong ngày này?</translation>
</message>
<message>
<location filename="../resources/examples/03-batch-queue.cloudloom" />
<source>Steps 1, 3 and 5 show the mean wait of each algorithm, under the makespan.</source>
<translation>Các bước 1, 3 và 5 hiển thị thời gian chờ trung bình của từng giải thuật, dưới makespan.</translation>
</message>
<message>
<location filename="../resources/examples/03-batch-queue.cloudloom" />
<source>The mean wait is 7,519 s with first in, first out, 2,094 s with EASY, and 2,379 s with conservative backfilling. EASY protects only the first job in the queue, so the other jobs do not know when they will start.</source>
<translation>Thời gian chờ trung bình là 7.519 s với vào trước, ra trước, 2.094 s với EASY và 2.379 s với backfilling thận trọng. EASY chỉ bảo vệ công việc đầu hàng đợi, nên các công việc khác không biết khi nào sẽ bắt đầu.</translation>
</message>
<message>
<location filename="../resources/examples/04-sharing.cloudloom" />
<source>Two ways to share a VM</source>
<translation>Hai cách chia sẻ máy ảo</translation>
</message>
<message>
<location filename="../resources/examples/04-sharing.cloudloom" />
<source>Two VMs with one core each get the same four tasks. Space sharing runs them one after another. Time sharing runs them all at once, but more slowly. Both VMs finish at 80 s.</source>
<translation>Hai máy ảo, mỗi máy một lõi, nhận bốn tác vụ như nhau. Chia sẻ không gian chạy chúng lần lượt. Chia sẻ thời gian chạy tất cả cùng lúc nhưng chậm hơn. Cả hai máy ảo kết thúc lúc 80 s.</translation>
</message>
<message>
<location filename="../resources/examples/04-sharing.cloudloom" />
<source>Sharing a VM</source>
<translation>Chia sẻ máy ảo</translation>
</message>
<message>
<location filename="../resources/examples/04-sharing.cloudloom" />
<source>There are two VMs, each with one core. Each VM gets four tasks, which need 40, 20, 10 and 10 s. On the space-shared VM, one task uses the core and the others wait. On the time-shared VM, all tasks use the core together.</source>
<translation>Có hai máy ảo, mỗi máy một lõi. Mỗi máy nhận bốn tác vụ, cần 40, 20, 10 và 10 s. Trên máy chia sẻ không gian, một tác vụ dùng lõi còn các tác vụ khác chờ. Trên máy chia sẻ thời gian, mọi tác vụ cùng dùng lõi.</translation>
</message>
<message>
<location filename="../resources/examples/04-sharing.cloudloom" />
<source>Click s3 on the space-shared VM. It needs only 10 s, but it waits 60 s for the two tasks before it.</source>
<translation>Hãy nhấp vào s3 trên máy ảo chia sẻ không gian. Nó chỉ cần 10 s, nhưng phải chờ hai tác vụ trước nó 60 s.</translation>
</message>
<message>
<location filename="../resources/examples/04-sharing.cloudloom" />
<source>Now click t3 on the time-shared VM. It starts at once, but it gets only a quarter of the core. So its 10 s of work take 40 s.</source>
<translation>Bây giờ hãy nhấp vào t3 trên máy ảo chia sẻ thời gian. Nó bắt đầu ngay, nhưng chỉ được một phần tư lõi. Vì vậy lượng việc 10 s của nó mất 40 s.</translation>
</message>
<message>
<location filename="../resources/examples/04-sharing.cloudloom" />
<source>The task t2 has 20 s of work. When does it finish on the time-shared VM? Calculate the answer before you look at the chart.</source>
<translation>Tác vụ t2 có lượng việc 20 s. Khi nào nó kết thúc trên máy ảo chia sẻ thời gian? Hãy tính trước khi nhìn biểu đồ.</translation>
</message>
<message>
<location filename="../resources/examples/04-sharing.cloudloom" />
<source>t3 and t4 finish at 40 s. By then, t2 has done 10 s of its work. How many tasks share the core after that?</source>
<translation>t3 và t4 kết thúc lúc 40 s. Đến lúc đó, t2 đã làm được 10 s lượng việc. Sau đó có bao nhiêu tác vụ dùng chung lõi?</translation>
</message>
<message>
<location filename="../resources/examples/04-sharing.cloudloom" />
<source>With a quarter of the core, the first 10 s of work take 40 s. With half of the core, the other 10 s take 20 s. Both VMs finish at 80 s: sharing changes which tasks wait, but not the amount of work.</source>
<translation>Với một phần tư lõi, 10 s lượng việc đầu mất 40 s. Với nửa lõi, 10 s còn lại mất 20 s. Cả hai máy ảo kết thúc lúc 80 s: cách chia sẻ thay đổi tác vụ nào phải chờ, nhưng không thay đổi lượng việc.</translation>
</message>
<message>
<location filename="../resources/examples/05-taking-turns.cloudloom" />
<source>Taking turns</source>
<translation>Chia lần lượt</translation>
</message>
<message>
<location filename="../resources/examples/05-taking-turns.cloudloom" />
<source>12 tasks run on 3 VMs of different speeds. Round robin gives each VM 4 tasks, so the slowest VM finishes long after the others. Try a list heuristic too, and compare the makespan.</source>
<translation>12 tác vụ chạy trên 3 máy ảo có tốc độ khác nhau. Round robin giao cho mỗi máy 4 tác vụ, nên máy chậm nhất kết thúc sau các máy khác rất lâu. Hãy thử thêm một heuristic danh sách và so sánh makespan.</translation>
</message>
<message>
<location filename="../resources/examples/05-taking-turns.cloudloom" />
<source>List heuristics</source>
<translation>Heuristic danh sách</translation>
</message>
<message>
<location filename="../resources/examples/05-taking-turns.cloudloom" />
<source>Round robin gives the tasks to the VMs in turn, and ignores their speeds. Go to decision 3. It puts t3 on the slow VM, where it finishes at 45 s. The dashed bars show that it would finish earlier on both other VMs.</source>
<translation>Round robin giao tác vụ lần lượt cho các máy ảo và bỏ qua tốc độ của chúng. Hãy đến quyết định 3. Nó đặt t3 lên máy chậm, nơi t3 kết thúc lúc 45 s. Các thanh nét đứt cho thấy t3 sẽ kết thúc sớm hơn trên cả hai máy còn lại.</translation>
</message>
<message>
<location filename="../resources/examples/05-taking-turns.cloudloom" />
<source>A list heuristic takes the tasks in some order. It gives each task to the VM on which it finishes first. Minimum completion time uses the order in the file. At decision 3, it puts t3 on the fast VM.</source>
<translation>Heuristic danh sách lấy các tác vụ theo một thứ tự nào đó. Nó giao mỗi tác vụ cho máy ảo mà tác vụ kết thúc sớm nhất. Thời gian hoàn thành nhỏ nhất dùng thứ tự trong tệp. Ở quyết định 3, nó đặt t3 lên máy nhanh.</translation>
</message>
<message>
<location filename="../resources/examples/05-taking-turns.cloudloom" />
<source>Min-min also chooses the order. It calculates when each task would finish on each VM, and takes the smallest time in that table. Go to the last decisions: the two longest tasks, t3 and t6, come last.</source>
<translation>Min-min còn chọn cả thứ tự. Nó tính thời điểm từng tác vụ sẽ kết thúc trên từng máy ảo, rồi lấy giá trị nhỏ nhất trong bảng đó. Hãy đến các quyết định cuối: hai tác vụ dài nhất, t3 và t6, được xếp sau cùng.</translation>
</message>
<message>
<location filename="../resources/examples/05-taking-turns.cloudloom" />
<source>Now try it yourself. Drag the 12 tasks onto the VMs. Which tasks do you place first?</source>
<translation>Bây giờ bạn hãy tự thử. Kéo 12 tác vụ lên các máy ảo. Bạn đặt tác vụ nào trước?</translation>
</message>
<message>
<location filename="../resources/examples/05-taking-turns.cloudloom" />
<source>Max-min uses the same table as min-min. It finds the earliest finish of each task, and takes the task for which that is latest. Which algorithm gives the shortest makespan here?</source>
<translation>Max-min dùng cùng bảng với min-min. Nó tìm thời điểm kết thúc sớm nhất của từng tác vụ, rồi lấy tác vụ có thời điểm đó muộn nhất. Ở đây giải thuật nào cho makespan ngắn nhất?</translation>
</message>
<message>
<location filename="../resources/examples/05-taking-turns.cloudloom" />
<source>Think of packing a suitcase. Is it easier to add the large things last, or the small things?</source>
<translation>Hãy nghĩ đến việc xếp va li. Cho đồ lớn vào sau cùng dễ hơn, hay đồ nhỏ?</translation>
</message>
<message>
<location filename="../resources/examples/05-taking-turns.cloudloom" />
<source>Max-min places the long tasks first, and then uses the short tasks to make the loads equal. It takes 52.67 s. Min-min places the long tasks last, so the VMs finish at very different times. It takes 59.33 s.</source>
<translation>Max-min đặt các tác vụ dài trước, rồi dùng tác vụ ngắn để cân bằng tải. Nó mất 52,67 s. Min-min đặt các tác vụ dài sau cùng, nên các máy ảo kết thúc vào những lúc rất khác nhau. Nó mất 59,33 s.</translation>
</message>
<message>
<location filename="../resources/examples/06-service-level.cloudloom" />
<source>A promise on response time</source>
<translation>Cam kết về thời gian đáp ứng</translation>
</message>
<message>
<location filename="../resources/examples/06-service-level.cloudloom" />
<source>Requests arrive at random at the 6 servers of a web shop, and some have to wait. The Capacity workspace finds how many servers the shop needs in its busiest hour.</source>
<translation>Các yêu cầu đến ngẫu nhiên tại 6 máy chủ của một cửa hàng trực tuyến, và một số phải chờ. Không gian làm việc Năng lực tính số máy chủ mà cửa hàng cần trong giờ cao điểm.</translation>
</message>
<message>
<location filename="../resources/examples/06-service-level.cloudloom" />
<source>Sizing for an SLA</source>
<translation>Định cỡ theo SLA</translation>
</message>
<message>
<location filename="../resources/examples/06-service-level.cloudloom" />
<source>About 5 requests arrive each second, and a request needs 1 s on average. That is work for about 5 servers. There are 6 servers, but some requests still wait, because several can arrive at almost the same time.</source>
<translation>Mỗi giây có khoảng 5 yêu cầu đến, và mỗi yêu cầu cần trung bình 1 s. Đó là lượng việc cho khoảng 5 máy chủ. Có 6 máy chủ, nhưng một số yêu cầu vẫn phải chờ, vì nhiều yêu cầu có thể đến gần như cùng lúc.</translation>
</message>
<message>
<location filename="../resources/examples/06-service-level.cloudloom" />
<source>A service level agreement (SLA) is a promise about response time. In the busiest hour, checkout has few requests and a strict SLA: 94.5% within 3 s. The class browse has many requests and an easy SLA: 80% within 10 s.</source>
<translation>Thỏa thuận mức dịch vụ (SLA) là một cam kết về thời gian đáp ứng. Trong giờ cao điểm, checkout có ít yêu cầu và SLA chặt: 94,5% trong vòng 3 s. Lớp browse có nhiều yêu cầu và SLA dễ: 80% trong vòng 10 s.</translation>
</message>
<message>
<location filename="../resources/examples/06-service-level.cloudloom" />
<source>Each class can have its own servers, or both can share one pool. A shared pool serves all requests in the order of their arrival. So it must be fast enough for the strict SLA, even for requests that do not need it.</source>
<translation>Mỗi lớp có thể có máy chủ riêng, hoặc cả hai dùng chung một nhóm. Nhóm dùng chung phục vụ mọi yêu cầu theo thứ tự đến. Vì vậy nó phải đủ nhanh cho SLA chặt, kể cả với những yêu cầu không cần đến mức đó.</translation>
</message>
<message>
<location filename="../resources/examples/06-service-level.cloudloom" />
<source>How many servers does one shared pool need in the busiest hour?</source>
<translation>Một nhóm dùng chung cần bao nhiêu máy chủ trong giờ cao điểm?</translation>
</message>
<message>
<location filename="../resources/examples/06-service-level.cloudloom" />
<source>On average, 83 servers are busy, so the pool needs more than that. The Capacity workspace shows the number under the table of classes.</source>
<translation>Trung bình có 83 máy chủ bận, nên nhóm cần nhiều hơn thế. Không gian làm việc Năng lực hiển thị con số này dưới bảng các lớp.</translation>
</message>
<message>
<location filename="../resources/examples/06-service-level.cloudloom" />
<source>A shared pool needs 89 servers, but two separate pools need only 87 together. Sharing saves servers when the SLAs are similar. Try giving both classes the same SLA.</source>
<translation>Nhóm dùng chung cần 89 máy chủ, nhưng hai nhóm riêng chỉ cần tổng cộng 87. Dùng chung tiết kiệm máy chủ khi các SLA gần giống nhau. Hãy thử cho hai lớp cùng một SLA.</translation>
</message>
<message>
<location filename="../resources/examples/07-leasing-under-a-deadline.cloudloom" />
<source>Leasing under a deadline</source>
<translation>Thuê máy khi có hạn chót</translation>
</message>
<message>
<location filename="../resources/examples/07-leasing-under-a-deadline.cloudloom" />
<source>Which VMs finish 9 tasks within 30 s at the lowest cost? The tasks and VM types are from Abrishami, Naghibzadeh and Epema (2013). Run their algorithm IC-PCP, and then see whether a search pays less.</source>
<translation>Những máy ảo nào hoàn thành 9 tác vụ trong 30 s với chi phí thấp nhất? Các tác vụ và loại máy ảo lấy từ Abrishami, Naghibzadeh và Epema (2013). Hãy chạy giải thuật IC-PCP của họ, rồi xem tìm kiếm có tốn ít hơn không.</translation>
</message>
<message>
<location filename="../resources/examples/07-leasing-under-a-deadline.cloudloom" />
<source>This cloud has no VMs yet. You can lease VMs of three types, and you pay for whole periods of 10 s. One period costs 5 on the fast type s1, 2 on s2, and 1 on the slow type s3.</source>
<translation>Đám mây này chưa có máy ảo. Bạn có thể thuê ba loại máy ảo, và trả tiền theo trọn chu kỳ 10 s. Một chu kỳ có giá 5 với loại nhanh s1, 2 với s2 và 1 với loại chậm s3.</translation>
</message>
<message>
<location filename="../resources/examples/07-leasing-under-a-deadline.cloudloom" />
<source>HEFT considers only time. It leases three VMs of the fast type and finishes at 14 s, long before the deadline of 30 s. This costs 30. The pale bands show time that is paid for but not used.</source>
<translation>HEFT chỉ xét thời gian. Nó thuê ba máy ảo loại nhanh và kết thúc lúc 14 s, sớm hơn nhiều so với hạn chót 30 s. Chi phí là 30. Các dải nhạt là thời gian đã trả tiền nhưng không dùng.</translation>
</message>
<message>
<location filename="../resources/examples/07-leasing-under-a-deadline.cloudloom" />
<source>IC-PCP takes one path of the workflow at a time. It puts the path on the cheapest VM that can still meet the deadline. Go through its decisions, and watch the VMs appear.</source>
<translation>IC-PCP xét từng đường đi của luồng công việc. Nó đặt đường đi đó lên máy ảo rẻ nhất mà vẫn kịp hạn chót. Hãy xem lần lượt các quyết định và quan sát các máy ảo xuất hiện.</translation>
</message>
<message>
<location filename="../resources/examples/07-leasing-under-a-deadline.cloudloom" />
<source>A later deadline can save money. With a deadline of 50 s, IC-PCP leases only slow VMs and pays 12. Play the schedule: the cost rises each time that a period begins.</source>
<translation>Hạn chót muộn hơn có thể tiết kiệm tiền. Với hạn chót 50 s, IC-PCP chỉ thuê máy ảo chậm và trả 12. Hãy phát lịch biểu: chi phí tăng mỗi khi một chu kỳ bắt đầu.</translation>
</message>
<message>
<location filename="../resources/examples/07-leasing-under-a-deadline.cloudloom" />
<source>The deadline is 30 s again. Press “Start from the shown run”, and look for a cheaper plan than that of IC-PCP. A task costs nothing more if it fits into a period that is already paid for.</source>
<translation>Hạn chót lại là 30 s. Hãy nhấn “Lấy từ lần chạy đang xem” và tìm phương án rẻ hơn của IC-PCP. Một tác vụ không tốn thêm gì nếu nó nằm vừa trong chu kỳ đã trả tiền.</translation>
</message>
<message>
<location filename="../resources/examples/07-leasing-under-a-deadline.cloudloom" />
<source>For the deadline of 30 s, IC-PCP leases two VMs of type s2, for 28 s and 14 s. It also leases two VMs of type s3, for 29 s and 9 s. A period of 10 s costs 2 on s2, and 1 on s3. What is the total cost?</source>
<translation>Với hạn chót 30 s, IC-PCP thuê hai máy ảo loại s2 trong 28 s và 14 s. Nó cũng thuê hai máy ảo loại s3 trong 29 s và 9 s. Một chu kỳ 10 s có giá 2 với s2 và 1 với s3. Tổng chi phí là bao nhiêu?</translation>
</message>
<message>
<location filename="../resources/examples/07-leasing-under-a-deadline.cloudloom" />
<source>Round each lease up to whole periods. Then multiply by the price.</source>
<translation>Hãy làm tròn lên mỗi lượt thuê thành số chu kỳ nguyên. Sau đó nhân với giá.</translation>
</message>
<message>
<location filename="../resources/examples/07-leasing-under-a-deadline.cloudloom" />
<source>The VMs of type s2 need 3 + 2 periods, and those of type s3 need 3 + 1. So the cost is 5 × 2 + 4 × 1 = 14. You pay for 90 s, but the VMs are leased for only 80 s.</source>
<translation>Các máy ảo loại s2 cần 3 + 2 chu kỳ, loại s3 cần 3 + 1. Vậy chi phí là 5 × 2 + 4 × 1 = 14. Bạn trả tiền cho 90 s, nhưng các máy ảo chỉ được thuê 80 s.</translation>
</message>
<message>
<location filename="../resources/examples/08-autoscaling.cloudloom" />
<source>Autoscaling</source>
<translation>Tự động co giãn</translation>
</message>
<message>
<location filename="../resources/examples/08-autoscaling.cloudloom" />
<source>4 workflows arrive one after another, each with its own deadline. VMs are leased when tasks wait, up to 5 at a time. Change the scaling policy or the boot time, and compare the cost and the response times.</source>
<translation>4 luồng công việc lần lượt đến, mỗi luồng có hạn chót riêng. Máy ảo được thuê khi có tác vụ chờ, tối đa 5 máy cùng lúc. Hãy đổi chính sách co giãn hoặc thời gian khởi động, rồi so sánh chi phí và thời gian đáp ứng.</translation>
</message>
<message>
<location filename="../resources/examples/09-failures-and-checkpoints.cloudloom" />
<source>Failures and checkpoints</source>
<translation>Sự cố và điểm kiểm tra</translation>
</message>
<message>
<location filename="../resources/examples/09-failures-and-checkpoints.cloudloom" />
<source>A weather forecast runs on 4 VMs. At 50 s, the host of two of them goes down for 40 s. Tasks save their work in checkpoints, so only a part is lost. Press Plan to see what HEFT had expected.</source>
<translation>Một bài toán dự báo thời tiết chạy trên 4 máy ảo. Lúc 50 s, máy vật lý chứa hai máy ảo ngừng hoạt động trong 40 s. Các tác vụ lưu phần đã làm vào điểm kiểm tra, nên chỉ mất một phần. Hãy nhấn Phương án để xem HEFT đã dự kiến gì.</translation>
</message>
<message>
<location filename="../resources/examples/09-failures-and-checkpoints.cloudloom" />
<source>HEFT makes its plan before the run, and knows nothing about failures or checkpoints. Go through its decisions. It expects to finish at 105 s.</source>
<translation>HEFT lập phương án trước khi chạy, và không biết gì về sự cố hay điểm kiểm tra. Hãy xem lần lượt các quyết định. Nó dự kiến kết thúc lúc 105 s.</translation>
</message>
<message>
<location filename="../resources/examples/09-failures-and-checkpoints.cloudloom" />
<source>This is what really happens. At 50 s the host “old” goes down, which stops the tasks north and south. They move to the other VMs, and continue from their last checkpoint. The run takes 143 s. Press Plan to compare, and click north to see why it started late.</source>
<translation>Đây là điều thực sự xảy ra. Lúc 50 s, máy vật lý “old” ngừng hoạt động, làm dừng các tác vụ north và south. Chúng chuyển sang các máy ảo khác và tiếp tục từ điểm kiểm tra gần nhất. Lần chạy mất 143 s. Hãy nhấn Phương án để so sánh, và nhấp vào north để xem vì sao nó bắt đầu muộn.</translation>
</message>
<message>
<location filename="../resources/examples/09-failures-and-checkpoints.cloudloom" />
<source>A dispatcher makes no plan in advance. A task that was stopped goes back into the queue, and takes the next free VM. Right-click the row of a VM to make it fail too. Undo removes that failure.</source>
<translation>Bộ điều phối không lập phương án trước. Tác vụ bị dừng quay lại hàng đợi và nhận máy ảo rảnh kế tiếp. Hãy nhấp chuột phải vào hàng của một máy ảo để nó cũng gặp sự cố. Hoàn tác sẽ xóa sự cố đó.</translation>
</message>
<message>
<location filename="../resources/examples/09-failures-and-checkpoints.cloudloom" />
<source>Open the tab Uncertainty. Set the checkpoint interval to 5 s, and run again. Then run with no checkpoints. With a short interval, less work is lost, but the tasks pause more often. Undo your changes before you answer.</source>
<translation>Hãy mở thẻ Yếu tố bất định. Đặt khoảng cách điểm kiểm tra là 5 s và chạy lại. Sau đó chạy khi không có điểm kiểm tra. Với khoảng cách ngắn, lượng việc bị mất ít hơn, nhưng tác vụ tạm dừng nhiều hơn. Hãy hoàn tác các thay đổi trước khi trả lời.</translation>
</message>
<message>
<location filename="../resources/examples/09-failures-and-checkpoints.cloudloom" />
<source>The tasks north and south start at 10 s, and are stopped at 50 s. After every 20 s of computing, each pauses for 2 s to save a checkpoint. How many seconds of computing do they lose together?</source>
<translation>Các tác vụ north và south bắt đầu lúc 10 s và bị dừng lúc 50 s. Sau mỗi 20 s tính toán, mỗi tác vụ tạm dừng 2 s để lưu điểm kiểm tra. Chúng mất tổng cộng bao nhiêu giây tính toán?</translation>
</message>
<message>
<location filename="../resources/examples/09-failures-and-checkpoints.cloudloom" />
<source>Find when the last checkpoint before the failure ends. Only the computing after that is lost. Two tasks lose it.</source>
<translation>Hãy tìm lúc điểm kiểm tra cuối cùng trước sự cố kết thúc. Chỉ phần tính toán sau đó bị mất. Có hai tác vụ mất phần này.</translation>
</message>
<message>
<location filename="../resources/examples/09-failures-and-checkpoints.cloudloom" />
<source>The first checkpoint lasts from 30 s to 32 s, and the second would begin at 52 s. So each task loses the 18 s from 32 s to 50 s. Without checkpoints, each would lose 40 s.</source>
<translation>Điểm kiểm tra đầu kéo dài từ 30 s đến 32 s, và điểm thứ hai lẽ ra bắt đầu lúc 52 s. Vậy mỗi tác vụ mất 18 s, từ 32 s đến 50 s. Không có điểm kiểm tra, mỗi tác vụ sẽ mất 40 s.</translation>
</message>
<message>
<location filename="../resources/examples/10-ga-maximum-resource.cloudloom" />
<source>GA with Maximum Resource</source>
<translation>GA với Maximum Resource</translation>
</message>
<message>
<location filename="../resources/examples/10-ga-maximum-resource.cloudloom" />
<source>The design of Matos (2015), with 40 VMs and 300 jobs. A genetic algorithm makes a plan, and Maximum Resource then removes 8 VMs, which makes it longer. The result beats first in, first out, but not max-min.</source>
<translation>Thiết kế của Matos (2015), với 40 máy ảo và 300 công việc. Giải thuật di truyền lập một phương án, rồi Maximum Resource bỏ bớt 8 máy ảo, khiến phương án dài hơn. Kết quả tốt hơn vào trước, ra trước, nhưng không hơn max-min.</translation>
</message>
<message>
<location filename="../resources/examples/11-pso-fork-join.cloudloom" />
<source>PSO on a fork-join</source>
<translation>PSO trên đồ thị fork-join</translation>
</message>
<message>
<location filename="../resources/examples/11-pso-fork-join.cloudloom" />
<source>The cost tables of Kieu (2012), after Pandey and others (2010). Moving data is expensive here. The best plan costs 5.66, and round robin costs 13.61. The swarm comes close to the best by keeping the tasks on one VM.</source>
<translation>Các bảng chi phí của Kieu (2012), theo Pandey và cộng sự (2010). Ở đây việc chuyển dữ liệu rất đắt. Phương án tốt nhất tốn 5,66, còn round robin tốn 13,61. Bầy đàn tiến gần mức tốt nhất nhờ giữ các tác vụ trên một máy ảo.</translation>
</message>
<message>
<location filename="../resources/examples/12-data-locality.cloudloom" />
<source>Data locality</source>
<translation>Tính cục bộ của dữ liệu</translation>
</message>
<message>
<location filename="../resources/examples/12-data-locality.cloudloom" />
<source>The design of Yang and Hao (2016). Each of 40 tasks reads one block of data, which has copies on 3 of the 10 nodes. Run greedy and then locality-greedy, and compare how much data they fetch.</source>
<translation>Thiết kế của Yang và Hao (2016). Mỗi tác vụ trong 40 tác vụ đọc một khối dữ liệu, có bản sao trên 3 trong 10 nút. Hãy chạy greedy rồi locality-greedy, và so sánh lượng dữ liệu chúng phải lấy về.</translation>
</message>
<message>
<location filename="../resources/examples/13-vm-clusters.cloudloom" />
<source>Choosing a VM cluster</source>
<translation>Chọn cụm máy ảo</translation>
</message>
<message>
<location filename="../resources/examples/13-vm-clusters.cloudloom" />
<source>The design of Zhu (2016). A plan for 15 tasks uses one of 20 clusters of VMs. The genetic algorithm weighs resource use against time. Run best-fit and graph-cut too, and compare the resource use.</source>
<translation>Thiết kế của Zhu (2016). Một phương án cho 15 tác vụ dùng một trong 20 cụm máy ảo. Giải thuật di truyền cân nhắc giữa mức dùng tài nguyên và thời gian. Hãy chạy thêm best-fit và graph-cut, rồi so sánh mức dùng tài nguyên.</translation>
</message>
<message>
<location filename="../resources/examples/14-heft-paper.cloudloom" />
<source>The HEFT paper's example</source>
<translation>Ví dụ trong bài báo HEFT</translation>
</message>
<message>
<location filename="../resources/examples/14-heft-paper.cloudloom" />
<source>The example of Topcuoglu, Hariri and Wu (2002). As in their paper, HEFT takes 80 s and CPOP takes 86 s. Look at the gaps where a task waits for data, and then see whether a search does better.</source>
<translation>Ví dụ của Topcuoglu, Hariri và Wu (2002). Như trong bài báo, HEFT mất 80 s và CPOP mất 86 s. Hãy nhìn các khoảng trống nơi tác vụ chờ dữ liệu, rồi xem tìm kiếm có làm tốt hơn không.</translation>
</message>
<message>
<location filename="../resources/examples/14-heft-paper.cloudloom" />
<source>HEFT and communication</source>
<translation>HEFT và việc truyền dữ liệu</translation>
</message>
<message>
<location filename="../resources/examples/14-heft-paper.cloudloom" />
<source>In a workflow, a task needs the data of its parents. Sending data from one VM to another takes time, here 1 s for each MB. If both tasks run on the same VM, it takes no time.</source>
<translation>Trong luồng công việc, một tác vụ cần dữ liệu của các tác vụ cha. Gửi dữ liệu từ máy ảo này sang máy ảo khác mất thời gian, ở đây là 1 s cho mỗi MB. Nếu hai tác vụ chạy trên cùng máy ảo thì không mất thời gian.</translation>
</message>
<message>
<location filename="../resources/examples/14-heft-paper.cloudloom" />
<source>The rank of a task is the length of the longest path from that task to the end. HEFT takes the tasks in order, from the highest rank to the lowest. The rank of t1 is 13 + 18 + 77 = 108. The graph marks that path.</source>
<translation>Hạng của một tác vụ là độ dài đường đi dài nhất từ tác vụ đó đến cuối. HEFT lấy các tác vụ theo hạng từ cao xuống thấp. Hạng của t1 là 13 + 18 + 77 = 108. Đồ thị đánh dấu đường đi đó.</translation>
</message>
<message>
<location filename="../resources/examples/14-heft-paper.cloudloom" />
<source>HEFT puts each task on the VM where it finishes first. Go to decision 2. The VM p3 is the slowest for t3, but the data of t1 is already there. So t3 finishes at 28 s on p3, but at 32 s on p1 and at 34 s on p2.</source>
<translation>HEFT đặt mỗi tác vụ lên máy ảo mà nó kết thúc sớm nhất. Hãy đến quyết định 2. Máy ảo p3 chậm nhất đối với t3, nhưng dữ liệu của t1 đã có sẵn ở đó. Vì vậy t3 kết thúc lúc 28 s trên p3, nhưng lúc 32 s trên p1 và 34 s trên p2.</translation>
</message>
<message>
<location filename="../resources/examples/14-heft-paper.cloudloom" />
<source>Click t10, the last task. The tab Why lists the chain of tasks that decides the makespan. In this chain, 35 s of the 80 s are spent waiting for data.</source>
<translation>Hãy nhấp vào t10, tác vụ cuối cùng. Thẻ Vì sao liệt kê chuỗi tác vụ quyết định makespan. Trong chuỗi này, 35 s trong 80 s là thời gian chờ dữ liệu.</translation>
</message>
<message>
<location filename="../resources/examples/14-heft-paper.cloudloom" />
<source>The lower bound is 63 s, but no plan reaches it: the best plan takes 73 s. Press “Start from the shown run”, and move tasks until you need less than the 80 s of HEFT.</source>
<translation>Cận dưới là 63 s, nhưng không phương án nào đạt tới: phương án tốt nhất mất 73 s. Hãy nhấn “Lấy từ lần chạy đang xem” và di chuyển các tác vụ cho đến khi cần ít hơn 80 s của HEFT.</translation>
</message>
<message>
<location filename="../resources/examples/14-heft-paper.cloudloom" />
<source>t1 finishes on p3 at 9 s. HEFT puts its child t2 on p1, which is free. t1 sends 18 MB to t2. When does t2 start?</source>
<translation>t1 kết thúc trên p3 lúc 9 s. HEFT đặt tác vụ con t2 lên p1 đang rảnh. t1 gửi 18 MB cho t2. Khi nào t2 bắt đầu?</translation>
</message>
<message>
<location filename="../resources/examples/14-heft-paper.cloudloom" />
<source>The data is sent when t1 finishes, at a speed of 1 MB/s.</source>
<translation>Dữ liệu được gửi khi t1 kết thúc, với tốc độ 1 MB/s.</translation>
</message>
<message>
<location filename="../resources/examples/14-heft-paper.cloudloom" />
<source>The data arrives at 9 + 18 = 27 s. HEFT chooses p1 because t2 finishes first there, at 40 s. The VM p2 is also free at 27 s, but it is slower: t2 would finish at 46 s. On p3, t2 would wait for t3, and also finish at 46 s.</source>
<translation>Dữ liệu đến lúc 9 + 18 = 27 s. HEFT chọn p1 vì t2 kết thúc sớm nhất ở đó, lúc 40 s. Máy ảo p2 cũng rảnh lúc 27 s, nhưng chậm hơn: t2 sẽ kết thúc lúc 46 s. Trên p3, t2 sẽ phải chờ t3 và cũng kết thúc lúc 46 s.</translation>
</message>
<message>
<location filename="../resources/examples/15-pso-fork-join-prices.cloudloom" />
<source>PSO on a fork-join, priced by work</source>
<translation>PSO trên fork-join, tính giá theo khối lượng</translation>
</message>
<message>
<location filename="../resources/examples/15-pso-fork-join-prices.cloudloom" />
<source>The prices of Kieu (2012), where work and moved data both cost money. With the largest VM cost as the objective, the tasks are spread over the VMs. With the total cost, they all run on the cheapest VM.</source>
<translation>Bảng giá của Kieu (2012), trong đó cả tính toán lẫn chuyển dữ liệu đều tốn tiền. Khi mục tiêu là chi phí máy ảo lớn nhất, các tác vụ được rải trên các máy ảo. Khi là tổng chi phí, tất cả chạy trên máy ảo rẻ nhất.</translation>
</message>
<message>
<location filename="../resources/examples/16-deployment-on-demand.cloudloom" />
<source>Deployment on demand</source>
<translation>Triển khai theo nhu cầu</translation>
</message>
<message>
<location filename="../resources/examples/16-deployment-on-demand.cloudloom" />
<source>Requests arrive in three bursts. 3 VMs are always on. 4 more can be started in 20 s, but the hosts have room for only 3 of them. Compare the deployment efficiency with one-per-vm, and with the fixed pool.</source>
<translation>Các yêu cầu đến thành ba đợt. 3 máy ảo luôn bật. Có thể khởi động thêm 4 máy trong 20 s, nhưng các máy vật lý chỉ đủ chỗ cho 3 máy trong số đó. Hãy so sánh hiệu quả triển khai với one-per-vm và với nhóm máy cố định.</translation>
</message>
<message>
<location filename="../resources/examples/17-deployment-fixed-pool.cloudloom" />
<source>Deployment on a fixed pool</source>
<translation>Triển khai trên nhóm máy cố định</translation>
</message>
<message>
<location filename="../resources/examples/17-deployment-fixed-pool.cloudloom" />
<source>The same requests as in Deployment on demand, but with only the 3 VMs that are always on. Most light requests start at once, and most heavy ones wait. Compare the deployment efficiency and the cost.</source>
<translation>Cùng các yêu cầu như trong Triển khai theo nhu cầu, nhưng chỉ có 3 máy ảo luôn bật. Phần lớn yêu cầu nhẹ bắt đầu ngay, còn phần lớn yêu cầu nặng phải chờ. Hãy so sánh hiệu quả triển khai và chi phí.</translation>
</message>
<message>
<location filename="../resources/examples/18-carbon-aware.cloudloom" />
<source>Waiting for clean power</source>
<translation>Chờ điện sạch</translation>
</message>
<message>
<location filename="../resources/examples/18-carbon-aware.cloudloom" />
<source>A workflow must finish within 24 hours. One datacenter has clean power at noon, from the sun. The other has it late in the evening, from the wind. The signals are made up. Loom chooses where and when each task runs. Compare its carbon with that of HEFT, which starts every task as early as it can.</source>
<translation>Một luồng công việc phải hoàn thành trong 24 giờ. Một trung tâm dữ liệu có điện sạch vào buổi trưa, nhờ mặt trời. Trung tâm kia có điện sạch vào tối muộn, nhờ gió. Các tín hiệu là giả định. Loom chọn nơi và lúc chạy từng tác vụ. Hãy so sánh lượng carbon của nó với HEFT, giải thuật bắt đầu mọi tác vụ sớm nhất có thể.</translation>
</message>
<message>
<location filename="../resources/examples/19-edge-or-cloud.cloudloom" />
<source>Edge or cloud</source>
<translation>Biên hay đám mây</translation>
</message>
<message>
<location filename="../resources/examples/19-edge-or-cloud.cloudloom" />
<source>The client is at the edge, beside two slow VMs. The cloud has fast VMs, but it is behind a slow link. Tasks with much data and little work finish sooner at the edge. Tasks with little data and much work finish sooner in the cloud. Change the bandwidth of the link, and see which tasks move.</source>
<translation>Máy khách ở biên, cạnh hai máy ảo chậm. Đám mây có máy ảo nhanh, nhưng nằm sau một liên kết chậm. Tác vụ nhiều dữ liệu và ít tính toán xong sớm hơn ở biên. Tác vụ ít dữ liệu và nhiều tính toán xong sớm hơn trên đám mây. Hãy đổi băng thông của liên kết và xem tác vụ nào chuyển chỗ.</translation>
</message>
<message>
<location filename="../resources/examples/20-a-day-of-services.cloudloom" />
<source>A day of services</source>
<translation>Một ngày của các dịch vụ</translation>
</message>
<message>
<location filename="../resources/examples/20-a-day-of-services.cloudloom" />
<source>Twelve services run for one day on six hosts. Their load is low at night and high by day. Move them together so that empty hosts can sleep, and compare the energy that this saves with the overload that it causes.</source>
<translation>Mười hai dịch vụ chạy một ngày trên sáu máy vật lý. Tải của chúng thấp về đêm và cao vào ban ngày. Hãy dồn chúng lại để các máy trống có thể ngủ, rồi so sánh năng lượng tiết kiệm được với mức quá tải gây ra.</translation>
</message>
<message>
<location filename="../resources/examples/20-a-day-of-services.cloudloom" />
<source>Consolidation and live migration</source>
<translation>Dồn máy ảo và di trú trực tiếp</translation>
</message>
<message>
<location filename="../resources/examples/20-a-day-of-services.cloudloom" />
<source>A service is a VM that runs all day, and its load changes. At full load, the 12 services fill all 6 hosts. But their real demand never reaches half of the capacity. The table shows the load of each service.</source>
<translation>Dịch vụ là một máy ảo chạy cả ngày và có tải thay đổi. Khi đầy tải, 12 dịch vụ chiếm hết cả 6 máy vật lý. Nhưng nhu cầu thực của chúng không bao giờ đạt một nửa năng lực. Bảng cho thấy tải của từng dịch vụ.</translation>
</message>
<message>
<location filename="../resources/examples/20-a-day-of-services.cloudloom" />
<source>Click the group of hosts, and open the tab Properties to see its power curve. A host draws 100 W when it is idle, and only 160 W at full load. An empty host sleeps, and draws 5 W. So a few busy hosts need less energy than many quiet hosts.</source>
<translation>Nhấp vào nhóm máy vật lý và mở thẻ Thuộc tính để xem đường cong công suất. Một máy vật lý tiêu thụ 100 W khi rảnh, và chỉ 160 W khi đầy tải. Máy trống thì ngủ và tiêu thụ 5 W. Vì vậy, vài máy bận cần ít năng lượng hơn nhiều máy ít tải.</translation>
</message>
<message>
<location filename="../resources/examples/20-a-day-of-services.cloudloom" />
<source>Without migration, all 6 hosts are on all day, and they use 17 kWh.</source>
<translation>Khi không di trú, cả 6 máy vật lý bật suốt ngày và dùng 17 kWh.</translation>
</message>
<message>
<location filename="../resources/examples/20-a-day-of-services.cloudloom" />
<source>Consolidation moves running VMs together, and lets the empty hosts sleep. This is called live migration. The policy uses 8.1 kWh. Play the day: at 16:00 the load of the service tickets jumps, and its host is overloaded until VMs have moved away.</source>
<translation>Việc dồn máy ảo chuyển các máy ảo đang chạy về cùng chỗ, và cho các máy vật lý trống ngủ. Cách chuyển này gọi là di trú trực tiếp. Nó dùng 8,1 kWh. Hãy phát lại cả ngày: lúc 16:00, tải của dịch vụ tickets tăng vọt, và máy vật lý của nó quá tải cho đến khi có máy ảo chuyển đi xong.</translation>
</message>
<message>
<location filename="../resources/examples/20-a-day-of-services.cloudloom" />
<source>The policy fills a host up to 80% of its capacity. Now it stops at 50%, which leaves more room for a sudden load. No host is overloaded, but more hosts are on, and they use 9.9 kWh.</source>
<translation>Chính sách xếp vào một máy vật lý tới 80% năng lực của nó. Bây giờ nó dừng ở 50%, nên còn nhiều chỗ hơn cho tải đột ngột. Không máy nào quá tải, nhưng có nhiều máy bật hơn, và chúng dùng 9,9 kWh.</translation>
</message>
<message>
<location filename="../resources/examples/20-a-day-of-services.cloudloom" />
<source>A host is overloaded when its VMs demand more than its capacity. With their default settings, which policy has the least overload?</source>
<translation>Máy vật lý quá tải khi các máy ảo của nó cần nhiều hơn năng lực của nó. Chính sách nào ít quá tải nhất? Hãy dùng các thiết lập mặc định.</translation>
</message>
<message>
<location filename="../resources/examples/20-a-day-of-services.cloudloom" />
<source>Each host starts with two VMs. Can two VMs demand more than the host has?</source>
<translation>Mỗi máy vật lý bắt đầu với hai máy ảo. Hai máy ảo có thể cần nhiều hơn mức máy vật lý có không?</translation>
</message>
<message>
<location filename="../resources/examples/20-a-day-of-services.cloudloom" />
<source>Without migration, each host keeps two VMs, and has room for both at full load. So it is never overloaded. The other policies put more VMs on a host. That saves energy, but a sudden load can then be too much.</source>
<translation>Khi không di trú, mỗi máy vật lý giữ hai máy ảo và đủ chỗ cho cả hai lúc đầy tải. Vì vậy nó không bao giờ quá tải. Các chính sách khác đặt nhiều máy ảo hơn lên một máy. Điều đó tiết kiệm năng lượng, nhưng khi ấy tải đột ngột có thể vượt quá năng lực.</translation>
</message>
<message>
<location filename="../resources/experiments/1-ga-study.experiment" />
<source>GA on job logs</source>
<translation>GA trên nhật ký công việc</translation>
</message>
<message>
<location filename="../resources/experiments/1-ga-study.experiment" />
<source>This study follows Matos (2015). It runs the first 1000, 2500 and 5000 jobs of a log on 40 VMs, and compares the GA with FIFO, PSO, round robin and max-min. Two generated workloads are used instead of the logs. You can add the logs LPC-EGEE, UniLu Gaia or CEA Curie from the Parallel Workloads Archive as files, and they run on the same platform. The source gives no VM sizes, so the numbers differ from its numbers, and the ranking may differ too.</source>
<translation>Thiết kế của Matos (2015): 1000, 2500 và 5000 công việc đầu tiên của một nhật ký trên 40 máy ảo, so sánh GA với FIFO và PSO, kèm theo round robin và max-min. Hai tải công việc được sinh ra dùng thay cho các nhật ký. Hãy thêm tệp LPC-EGEE, UniLu Gaia hoặc CEA Curie từ Parallel Workloads Archive, chúng sẽ chạy trên cùng nền tảng. Tài liệu gốc không nêu cấu hình máy ảo, nên cùng lắm chỉ có thể mong khớp thứ hạng chứ không khớp từng con số.</translation>
</message>
<message>
<location filename="../resources/experiments/2-pso-study.experiment" />
<source>This study follows Kieu (2012), which is based on Pandey and others (2010). It runs five tasks on three machines 30 times, and compares PSO with random assignment and round robin. It minimises the largest cost of a VM but reports the total cost, so look at both measures. One scenario uses the cost tables of the source, and the other uses the prices of its experiment.</source>
<translation>Thiết kế của Kiều (2012), theo Pandey và cộng sự (2010): năm tác vụ trên ba máy, 30 lần chạy, so sánh PSO với ngẫu nhiên và round robin. Thiết kế này cực tiểu hóa chi phí lớn nhất của một máy ảo nhưng báo cáo tổng chi phí, nên hãy xem cả hai độ đo. Một kịch bản dùng các bảng chi phí trong tài liệu gốc, kịch bản kia dùng mức giá trong lần chạy của tài liệu đó.</translation>
</message>
<message>
<location filename="../resources/experiments/3-locality-study.experiment" />
<source>This study follows Yang and Hao (2016). Each task reads one block of data, and each block has three replicas. The study shows how the total time changes with the number of tasks and nodes. The methods are deterministic, so five generated instances of each size are used instead of random seeds. The sizes and speeds are our own choice.</source>
<translation>Thiết kế của Yang và Hao (2016): mỗi tác vụ đọc một khối, mỗi khối có ba bản sao, và tổng thời gian được theo dõi khi số tác vụ và số nút tăng lên. Các phương pháp đều tất định, nên mỗi kích thước dùng năm bộ dữ liệu được sinh ra thay cho các hạt giống. Kích thước và tốc độ do chúng tôi chọn.</translation>
</message>
<message>
<location filename="../resources/experiments/4-cluster-study.experiment" />
<source>This study follows Zhu (2016). It has 15 tasks, and from 20 to 200 clusters of four VMs. A plan uses one cluster. The study shows how resource use and planning time change with the number of clusters. The other VM sizes and the objective are our own choice; only the smallest VM is from the source.</source>
<translation>Nghiên cứu này theo Zhu (2016). Có 15 tác vụ và từ 20 đến 200 cụm, mỗi cụm bốn máy ảo. Một phương án dùng một cụm. Nghiên cứu cho thấy mức dùng tài nguyên và thời gian lập phương án thay đổi thế nào theo số cụm. Các cỡ máy ảo khác và mục tiêu do chúng tôi chọn; chỉ máy ảo nhỏ nhất lấy từ tài liệu gốc.</translation>
</message>
<message>
<location filename="../resources/experiments/5-deadline-study.experiment" />
<source>Cost under a deadline</source>
<translation>Chi phí khi có hạn chót</translation>
</message>
<message>
<location filename="../resources/experiments/5-deadline-study.experiment" />
<source>This is the usual design since Abrishami, Naghibzadeh and Epema (2013). The deadline goes from short to long, and each algorithm leases the cheapest VMs that it can find to meet it. The chart "Success and cost" shows how often each algorithm meets the deadline, and what it pays. You can add your own workflows as files, and they run on the same platform.</source>
<translation>Thiết kế thông dụng từ Abrishami, Naghibzadeh và Epema (2013): hạn chót đi từ chặt đến lỏng, và mỗi giải thuật thuê các máy ảo rẻ nhất nó tìm được để kịp hạn. Biểu đồ “Thành công và chi phí” cho biết nó kịp hạn thường xuyên đến đâu và trả bao nhiêu. Hãy thêm tệp luồng công việc của bạn, chúng sẽ chạy trên cùng nền tảng.</translation>
</message>
<message>
<location filename="../resources/experiments/6-noise-study.experiment" />
<source>Plans against queues under noise</source>
<translation>Phương án so với hàng đợi khi có nhiễu</translation>
</message>
<message>
<location filename="../resources/experiments/6-noise-study.experiment" />
<source>HEFT plans with the stated run times and does not change its plan. A queue gives each task to a VM that is really free. The study increases the variation of the true run times step by step. With the same random seed, all algorithms get the same run times, so the tests are paired. You can add your own workflows as files, and they run on the same platform.</source>
<translation>HEFT lập phương án theo thời gian chạy đã khai và giữ nguyên nó, còn hàng đợi giao mỗi tác vụ cho máy ảo thực sự rảnh. Thời gian thực biến thiên ngày càng nhiều. Với cùng hạt giống, mọi giải thuật gặp cùng thời gian, nên kiểm định được ghép cặp. Hãy thêm tệp luồng công việc của bạn, chúng sẽ chạy trên cùng nền tảng.</translation>
</message>
<message>
<location filename="../resources/experiments/7-consolidation-study.experiment" />
<source>Energy against SLA violation</source>
<translation>Năng lượng theo vi phạm SLA</translation>
</message>
<message>
<location filename="../resources/experiments/7-consolidation-study.experiment" />
<source>Policies move VMs so that hosts can sleep. This saves energy, but it overloads hosts, and each migration slows its VM. The study compares all policies on one generated day. Add PlanetLab days as files to compare them on real loads.</source>
<translation>Các chính sách chuyển máy ảo để máy vật lý có thể ngủ. Điều này tiết kiệm năng lượng, nhưng gây quá tải, và mỗi lần di trú làm chậm máy ảo đó. Nghiên cứu so sánh mọi chính sách trên một ngày được sinh ra. Hãy thêm các ngày PlanetLab dưới dạng tệp để so sánh trên tải thực.</translation>
</message>
<message>
<location filename="../src/cli/algorithms.cpp" />
<source>List the algorithms and their parameters.</source>
<translation>Liệt kê các giải thuật và tham số của chúng.</translation>
</message>
<message>
<location filename="../src/cli/capacity.cpp" />
<source>The requests that one busy server answers in a second.</source>
<translation>Số yêu cầu mà một máy chủ đang bận xử lý được trong một giây.</translation>
</message>
<message>
<location filename="../src/cli/capacity.cpp" />
<source>The price of one server for one hour.</source>
<translation>Giá của một máy chủ trong một giờ.</translation>
</message>
<message>
<location filename="../src/cli/capacity.cpp" />
<source>For the simulation: exponential, fixed, lognormal or trace.</source>
<translation>Dùng cho mô phỏng: exponential, fixed, lognormal hoặc trace.</translation>
</message>
<message>
<location filename="../src/cli/capacity.cpp" />
<source>The standard deviation of lognormal service times, divided by their mean (2).</source>
<translation>Độ lệch chuẩn của thời gian phục vụ loga chuẩn, chia cho giá trị trung bình (2).</translation>
</message>
<message>
<location filename="../src/cli/capacity.cpp" />
<source>The requests measured for each number of servers that is tried (1000000).</source>
<translation>Số yêu cầu được đo ứng với mỗi số lượng máy chủ đem thử (1000000).</translation>
</message>
<message>
<location filename="../src/cli/capacity.cpp" />
<source>The seed of the random numbers (1).</source>
<translation>Hạt giống của các số ngẫu nhiên (1).</translation>
</message>
<message>
<location filename="../src/cli/capacity.cpp" />
<source>%1: %2.</source>
<translation>%1: %2.</translation>
</message>
<message>
<location filename="../src/cli/capacity.cpp" />
<source>%1: expected %2 numbers with decimal points, split by commas: %3.</source>
<translation>%1: cần %2 số dùng dấu chấm thập phân, cách nhau bằng dấu phẩy: %3.</translation>
</message>
<message>
<location filename="../src/cli/capacity.cpp" />
<source>Capacity plan</source>
<translation>Kế hoạch năng lực</translation>
</message>
<message>
<location filename="../src/cli/capacity.cpp" />
<source>Give --service-rate and --class, or with --plan a scenario that has a capacity plan.</source>
<translation>Hãy cho --service-rate và --class, hoặc dùng --plan với một kịch bản có kế hoạch năng lực.</translation>
</message>
<message>
<location filename="../src/cli/capacity.cpp" />
<source>%1 changes nothing without --simulate: the formula takes service times as exponential.</source>
<translation>%1 không có tác dụng nếu thiếu --simulate: công thức coi thời gian phục vụ có phân phối mũ.</translation>
</message>
<message>
<location filename="../src/cli/capacity.cpp" />
<source>A class of requests: RATE requests arrive per second, and a fraction Y of them must be answered within X seconds.</source>
<translation>Một lớp: RATE yêu cầu mỗi giây, trong đó tỷ lệ Y được đáp ứng trong vòng X giây.</translation>
</message>
<message>
<location filename="../src/cli/capacity.cpp" />
<source>Also find the minimum number of shared servers by simulation, for three queue disciplines.</source>
<translation>Tìm thêm số máy chủ dùng chung tối thiểu bằng mô phỏng, theo ba quy tắc phục vụ.</translation>
</message>
<message>
<location filename="../src/cli/capacity.cpp" />
<source>Draw the simulation's service times from this input's run times.</source>
<translation>Lấy mẫu thời gian phục vụ cho mô phỏng từ các thời gian chạy của đầu vào này.</translation>
</message>
<message>
<location filename="../src/cli/capacity.cpp" />
<source>A row of the heuristic's table, in place of the published ones.</source>
<translation>Một hàng của bảng heuristic, thay cho các hàng đã công bố.</translation>
</message>
<message>
<location filename="../src/cli/capacity.cpp" />
<source>Begin with this scenario's capacity plan.</source>
<translation>Bắt đầu từ kế hoạch năng lực của kịch bản này.</translation>
</message>
<message>
<location filename="../src/cli/capacity.cpp" />
<source>Save the plan as a scenario.</source>
<translation>Lưu kế hoạch thành một kịch bản.</translation>
</message>
<message>
<location filename="../src/cli/capacity.cpp" />
<source>Find the minimum number of servers that meets targets for the response time.</source>
<translation>Tìm số máy chủ tối thiểu để giữ các cam kết về thời gian đáp ứng.</translation>
</message>
<message>
<location filename="../src/cli/capacity_output.cpp" />
<source>no row covers the difference</source>
<translation>không hàng nào ứng với chênh lệch này</translation>
</message>
<message>
<location filename="../src/cli/capacity_output.cpp" />
<source>%1 (%2 degrees; right on %3% of the map)</source>
<translation>%1 (%2 độ; đúng trên %3% bản đồ)</translation>
</message>
<message>
<location filename="../src/cli/capacity_output.cpp" />
<source>Class</source>
<translation>Lớp</translation>
</message>
<message>
<location filename="../src/cli/capacity_output.cpp" />
<source>Rate (per s)</source>
<translation>Tốc độ đến (/s)</translation>
</message>
<message>
<location filename="../src/cli/capacity_output.cpp" />
<source>x (s)</source>
<translation>x (s)</translation>
</message>
<message>
<location filename="../src/cli/capacity_output.cpp" />
<source>y</source>
<translation>y</translation>
</message>
<message>
<location filename="../src/cli/capacity_output.cpp" />
<source>Servers if dedicated</source>
<translation>Số máy nếu dùng riêng</translation>
</message>
<message>
<location filename="../src/cli/capacity_output.cpp" />
<source>%1, at %2 per hour</source>
<translation>%1, giá %2 mỗi giờ</translation>
</message>
<message>
<location filename="../src/cli/capacity_output.cpp" />
<source>Dedicated servers</source>
<translation>Máy chủ dùng riêng</translation>
</message>
<message>
<location filename="../src/cli/capacity_output.cpp" />
<source>Shared servers</source>
<translation>Máy chủ dùng chung</translation>
</message>
<message>
<location filename="../src/cli/capacity_output.cpp" />
<source>Best</source>
<comment>the better allocation of servers</comment>
<translation>Cách tốt hơn</translation>
</message>
<message>
<location filename="../src/cli/capacity_output.cpp" />
<source>%1, by %2</source>
<translation>%1, ít hơn %2 máy</translation>
</message>
<message>
<location filename="../src/cli/capacity_output.cpp" />
<source>SLA difference</source>
<translation>Chênh lệch SLA</translation>
</message>
<message>
<location filename="../src/cli/capacity_output.cpp" />
<source>Heuristic, published rows</source>
<translation>Heuristic, các hàng đã công bố</translation>
</message>
<message>
<location filename="../src/cli/capacity_output.cpp" />
<source>Heuristic, your table</source>
<translation>Heuristic, bảng của bạn</translation>
</message>
<message>
<location filename="../src/cli/capacity_output.cpp" />
<source>Heuristic, fitted table</source>
<translation>Heuristic, bảng đã khớp</translation>
</message>
<message>
<location filename="../src/cli/capacity_output.cpp" />
<source>Servers</source>
<translation>Số máy chủ</translation>
</message>
<message>
<location filename="../src/cli/capacity_output.cpp" />
<source>Simulated discipline</source>
<translation>Quy tắc được mô phỏng</translation>
</message>
<message>
<location filename="../src/cli/capacity_output.cpp" />
<source>95% interval</source>
<translation>Khoảng tin cậy 95%</translation>
</message>
<message>
<location filename="../src/cli/capacity_output.cpp" />
<source>Within x</source>
<translation>Trong vòng x</translation>
</message>
<message>
<location filename="../src/cli/capacity_output.cpp" />
<source>%1 to %2</source>
<translation>%1 đến %2</translation>
</message>
<message>
<location filename="../src/cli/capacity_output.cpp" />
<source>Run %1</source>
<translation>Lần chạy %1</translation>
</message>
<message>
<location filename="../src/cli/command_line.cpp" />
<source>A workbench for cloud scheduling. Without a subcommand, "cloudloom [FILE]" opens the window.</source>
<translation>Môi trường làm việc cho lập lịch đám mây. Khi không có lệnh con, "cloudloom [FILE]" sẽ mở cửa sổ.</translation>
</message>
<message>
<location filename="../src/cli/command_line.cpp" />
<source>Print one JSON value.</source>
<translation>In ra một giá trị JSON.</translation>
</message>
<message>
<location filename="../src/cli/command_line.cpp" />
<source>The language of messages, figures and tables: %1 (en).</source>
<translation>Ngôn ngữ của thông báo, hình và bảng: %1 (en).</translation>
</message>
<message>
<location filename="../src/cli/command_line.cpp" />
<source>%1 is neither a file nor a subcommand. The subcommands are: %2.</source>
<translation>%1 không phải là tệp, cũng không phải lệnh con. Các lệnh con là: %2.</translation>
</message>
<message>
<location filename="../src/cli/command_line.cpp" />
<source>The output cannot be written.</source>
<translation>Không ghi được đầu ra.</translation>
</message>
<message>
<location filename="../src/cli/command_line.cpp" />
<source>There is not enough memory.</source>
<translation>Không đủ bộ nhớ.</translation>
</message>
<message>
<location filename="../src/cli/compare.cpp" />
<source>--shard: %1 is not of the form I/N, with I from 1 to N.</source>
<translation>--shard: %1 không có dạng I/N, với I từ 1 đến N.</translation>
</message>
<message>
<location filename="../src/cli/compare.cpp" />
<source>--shard needs --db, since the shards' databases are merged afterwards.</source>
<translation>--shard cần có --db, vì sau đó cơ sở dữ liệu của các mảnh sẽ được gộp lại.</translation>
</message>
<message>
<location filename="../src/cli/compare.cpp" />
<source>%1 and %2 are in %3.</source>
<translation>%1 và %2 nằm trong %3.</translation>
</message>
<message numerus="yes">
<location filename="../src/cli/compare.cpp" />
<source>%n {figure|figures}</source>
<translation>
<numerusform>%n hình</numerusform>
</translation>
</message>
<message numerus="yes">
<location filename="../src/cli/compare.cpp" />
<source>%n {table|tables}</source>
<translation>
<numerusform>%n bảng</numerusform>
</translation>
</message>
<message>
<location filename="../src/cli/compare.cpp" />
<source>Resuming after %1 of %2 runs, which are reused from the database.</source>
<translation>Tiếp tục sau %1 trong số %2 lần chạy, được dùng lại từ cơ sở dữ liệu.</translation>
</message>
<message numerus="yes">
<location filename="../src/cli/compare.cpp" />
<source>{The only run is|All %n runs are} reused from the database, and none is made again.</source>
<translation>
<numerusform>Cả %n lần chạy đều được dùng lại từ cơ sở dữ liệu, không lần nào phải chạy lại.</numerusform>
</translation>
</message>
<message>
<location filename="../src/cli/compare.cpp" />
<source>%1 The runs so far are stored, and the same command resumes. To go on elsewhere, copy them there with "cloudloom merge".</source>
<translation>%1 Các lần chạy đến nay đã được lưu, chạy lại lệnh này sẽ tiếp tục. Để tiếp tục ở nơi khác, hãy chép chúng sang đó bằng "cloudloom merge".</translation>
</message>
<message>
<location filename="../src/cli/compare.cpp" />
<source>Stopped after %1 of %2 runs. The same command resumes.</source>
<translation>Đã dừng sau %1 trong số %2 lần chạy. Chạy lại lệnh này sẽ tiếp tục.</translation>
</message>
<message>
<location filename="../src/cli/compare.cpp" />
<source>Stopped after %1 of %2 runs. With --db, it could be resumed.</source>
<translation>Đã dừng sau %1 trong số %2 lần chạy. Nếu dùng --db thì đã có thể chạy tiếp.</translation>
</message>
<message>
<location filename="../src/cli/compare.cpp" />
<source>Store the runs in this database. Runs that it already has are not repeated.</source>
<translation>Lưu các lần chạy vào đây. Những lần chạy đã có sẽ không được thực hiện lại.</translation>
</message>
<message>
<location filename="../src/cli/compare.cpp" />
<source>Split the runs into N parts, and run only part I, counted from 1.</source>
<translation>Chỉ thực hiện phần thứ I trong N phần của các lần chạy, đếm từ 1.</translation>
</message>
<message>
<location filename="../src/cli/compare.cpp" />
<source>Also write the experiment's file.</source>
<translation>Ghi thêm tệp của thực nghiệm.</translation>
</message>
<message>
<location filename="../src/cli/compare.cpp" />
<source>Also write the report, with its figures and tables.</source>
<translation>Ghi cả báo cáo, cùng các hình và bảng.</translation>
</message>
<message>
<location filename="../src/cli/compare.cpp" />
<source>Run algorithms on scenarios over many seeds, and test the differences.</source>
<translation>Chạy các giải thuật trên các kịch bản với nhiều hạt giống và kiểm định sự khác biệt.</translation>
</message>
<message>
<location filename="../src/cli/convert.cpp" />
<source>Write an input as a self-contained scenario, or export its tasks.</source>
<translation>Ghi một đầu vào thành kịch bản độc lập, hoặc xuất các tác vụ của nó.</translation>
</message>
<message>
<location filename="../src/cli/experiment_input.cpp" />
<source>Scenarios or importable files. The first may be an experiment file or a shipped study (%1); any others then replace its scenarios.</source>
<translation>Các kịch bản hoặc tệp nhập được. Mục đầu tiên có thể là tệp thực nghiệm hoặc một nghiên cứu đi kèm (%1); khi đó các mục còn lại thay cho các kịch bản của nó.</translation>
</message>
<message>
<location filename="../src/cli/export.cpp" />
<source>--keep is for the charts of an experiment: %1.</source>
<translation>--keep dành cho các biểu đồ của một thực nghiệm: %1.</translation>
</message>
<message>
<location filename="../src/cli/export.cpp" />
<source>Run %1 is a capacity plan, and has no schedule. Its charts are exported from the window.</source>
<translation>Lần chạy %1 là kế hoạch năng lực và không có lịch biểu. Hãy xuất các biểu đồ của nó từ cửa sổ.</translation>
</message>
<message>
<location filename="../src/cli/export.cpp" />
<source>Write a chart of a stored run or experiment as a figure, or its data as a table.</source>
<translation>Ghi biểu đồ của một lần chạy hay thực nghiệm đã lưu thành hình, hoặc ghi dữ liệu của biểu đồ thành bảng.</translation>
</message>
<message>
<location filename="../src/cli/export.cpp" />
<source>The number of the run or, for its charts, of the experiment. For workflow and platform, it may be a file instead.</source>
<translation>Số của lần chạy, hoặc của thực nghiệm đối với các biểu đồ của nó. Với workflow và platform, có thể dùng một tệp.</translation>
</message>
<message>
<location filename="../src/cli/export.cpp" />
<source>The chart. For a run: %1. For an experiment: %2.</source>
<translation>Biểu đồ. Của lần chạy: %1. Của thực nghiệm: %2.</translation>
</message>
<message>
<location filename="../src/cli/export.cpp" />
<source>The size and the font: %1.</source>
<translation>Kích thước và phông chữ: %1.</translation>
</message>
<message>
<location filename="../src/cli/export.cpp" />
<source>One of %1. It may be repeated.</source>
<translation>Một trong %1. Có thể dùng nhiều lần.</translation>
</message>
<message>
<location filename="../src/cli/export.cpp" />
<source>What a Gantt chart's colours stand for.</source>
<translation>Ý nghĩa của màu sắc trong biểu đồ Gantt.</translation>
</message>
<message>
<location filename="../src/cli/export.cpp" />
<source>The time that the chart racks shows (the end of the run).</source>
<translation>Thời điểm mà biểu đồ racks hiển thị (cuối lần chạy).</translation>
</message>
<message>
<location filename="../src/cli/export.cpp" />
<source>The id of a VM to mark in the charts host-load and racks.</source>
<translation>Id của máy ảo cần đánh dấu trong các biểu đồ host-load và racks.</translation>
</message>
<message>
<location filename="../src/cli/export.cpp" />
<source>Which of the run's schedules (1).</source>
<translation>Lịch biểu nào của lần chạy (1).</translation>
</message>
<message>
<location filename="../src/cli/export.cpp" />
<source>Which scenario or sweep of an experiment, by number or name (1). A list, or all, gives one figure of several panels.</source>
<translation>Kịch bản hay phép quét nào của thực nghiệm, theo số hoặc tên (1). Một danh sách, hoặc all, cho một hình có nhiều khung.</translation>
</message>
<message>
<location filename="../src/cli/export.cpp" />
<source>Keep the settings with the experiment, for later exports and reports.</source>
<translation>Giữ các thiết lập cùng với thực nghiệm, cho những lần xuất và báo cáo sau.</translation>
</message>
<message>
<location filename="../src/cli/export.cpp" />
<source>The file to write. Its extension sets the format: .pdf, .svg, .png, .csv, .md or .tex.</source>
<translation>Tệp cần ghi. Phần mở rộng quyết định định dạng: .pdf, .svg, .png, .csv, .md hoặc .tex.</translation>
</message>
<message>
<location filename="../src/cli/generate.cpp" />
<source>Name the file to write, with -o FILE.</source>
<translation>Hãy chỉ định tệp cần ghi bằng -o FILE.</translation>
</message>
<message>
<location filename="../src/cli/generate.cpp" />
<source>Make a workload, datasets or a platform from a seed.</source>
<translation>Sinh tải công việc, các tập dữ liệu hoặc nền tảng từ một hạt giống.</translation>
</message>
<message>
<location filename="../src/cli/homework.cpp" />
<source>%1 of %2</source>
<translation>%1 / %2</translation>
</message>
<message>
<location filename="../src/cli/homework.cpp" />
<source>The command has the form: %1</source>
<translation>Lệnh có dạng: %1</translation>
</message>
<message>
<location filename="../src/cli/homework.cpp" />
<source>Make a different instance of an assignment for each student, and mark the returned files.</source>
<translation>Tạo cho mỗi sinh viên một đề khác nhau của bài tập, và chấm các tệp đã nộp.</translation>
</message>
<message>
<location filename="../src/cli/homework.cpp" />
<source>make or mark. Without one, the shipped assignments are listed.</source>
<translation>make hoặc mark. Nếu bỏ trống, các bài tập có sẵn được liệt kê.</translation>
</message>
<message>
<location filename="../src/cli/homework.cpp" />
<source>The id of a shipped assignment, or a scenario with a lesson.</source>
<translation>Mã của một bài tập có sẵn, hoặc một kịch bản có bài học.</translation>
</message>
<message>
<location filename="../src/cli/homework.cpp" />
<source>For mark: the folder or the zip of returned files.</source>
<translation>Với mark: thư mục hoặc tệp zip chứa các tệp đã nộp.</translation>
</message>
<message>
<location filename="../src/cli/homework.cpp" />
<source>The class list: CSV with the columns id and name.</source>
<translation>Danh sách lớp: CSV có các cột id và name.</translation>
</message>
<message>
<location filename="../src/cli/homework.cpp" />
<source>For make, the folder of the students' files. For mark, the CSV file of marks.</source>
<translation>Với make, thư mục chứa tệp của sinh viên. Với mark, tệp CSV bảng điểm.</translation>
</message>
<message>
<location filename="../src/cli/homework.cpp" />
<source>For mark: where the feedback goes. By default it goes beside the marks.</source>
<translation>Với mark: nơi lưu nhận xét. Mặc định là cạnh bảng điểm.</translation>
</message>
<message>
<location filename="../src/cli/homework.cpp" />
<source>Takes the place of the assignment's secret word. Give the same one to make and to mark.</source>
<translation>Thay cho từ bí mật của bài tập. Hãy dùng cùng một từ cho make và mark.</translation>
</message>
<message>
<location filename="../src/cli/inspect.cpp" />
<source>Services</source>
<translation>Dịch vụ</translation>
</message>
<message>
<location filename="../src/cli/inspect.cpp" />
<source>Hosts</source>
<translation>Máy vật lý</translation>
</message>
<message>
<location filename="../src/cli/inspect.cpp" />
<source>%1, each of %2 s</source>
<translation>%1, mỗi bước %2 s</translation>
</message>
<message>
<location filename="../src/cli/inspect.cpp" />
<source>Load steps</source>
<translation>Các bước tải</translation>
</message>
<message>
<location filename="../src/cli/inspect.cpp" />
<source>%1%</source>
<translation>%1%</translation>
</message>
<message>
<location filename="../src/cli/inspect.cpp" />
<source>Mean load</source>
<translation>Tải trung bình</translation>
</message>
<message>
<location filename="../src/cli/inspect.cpp" />
<source>%1 MIPS</source>
<translation>%1 MIPS</translation>
</message>
<message>
<location filename="../src/cli/inspect.cpp" />
<source>Peak demand</source>
<translation>Nhu cầu đỉnh</translation>
</message>
<message>
<location filename="../src/cli/inspect.cpp" />
<source>Capacity of the hosts</source>
<translation>Năng lực của các máy vật lý</translation>
</message>
<message>
<location filename="../src/cli/inspect.cpp" />
<source>Skipped</source>
<translation>Bỏ qua</translation>
</message>
<message>
<location filename="../src/cli/inspect.cpp" />
<source>Name</source>
<translation>Tên</translation>
</message>
<message>
<location filename="../src/cli/inspect.cpp" />
<source>Format</source>
<translation>Định dạng</translation>
</message>
<message>
<location filename="../src/cli/inspect.cpp" />
<source>Tasks</source>
<translation>Tác vụ</translation>
</message>
<message>
<location filename="../src/cli/inspect.cpp" />
<source>Edges</source>
<translation>Cạnh</translation>
</message>
<message>
<location filename="../src/cli/inspect.cpp" />
<source>%1 MB</source>
<translation>%1 MB</translation>
</message>
<message>
<location filename="../src/cli/inspect.cpp" />
<source>Edge data</source>
<translation>Dữ liệu trên cạnh</translation>
</message>
<message>
<location filename="../src/cli/inspect.cpp" />
<source>VMs</source>
<translation>Máy ảo</translation>
</message>
<message>
<location filename="../src/cli/inspect.cpp" />
<source>Rejected</source>
<translation>Bị từ chối</translation>
</message>
<message>
<location filename="../src/cli/inspect.cpp" />
<source>%1 MI</source>
<translation>%1 MI</translation>
</message>
<message>
<location filename="../src/cli/inspect.cpp" />
<source>Work</source>
<translation>Khối lượng</translation>
</message>
<message>
<location filename="../src/cli/inspect.cpp" />
<source>VM types</source>
<translation>Loại máy ảo</translation>
</message>
<message>
<location filename="../src/cli/inspect.cpp" />
<source>Workflows</source>
<translation>Luồng công việc</translation>
</message>
<message>
<location filename="../src/cli/inspect.cpp" />
<source>Columns</source>
<translation>Các cột</translation>
</message>
<message>
<location filename="../src/cli/inspect.cpp" />
<source>The file to write: a scenario, or by its ending .csv, .swf or .dot.</source>
<translation>Tệp cần ghi: một kịch bản, hoặc .csv, .swf hay .dot tùy theo phần mở rộng.</translation>
</message>
<message>
<location filename="../src/cli/inspect.cpp" />
<source>Read and check an input, and say what it holds.</source>
<translation>Đọc, kiểm tra một đầu vào và cho biết nó chứa gì.</translation>
</message>
<message>
<location filename="../src/cli/interruptible.cpp" />
<source>Stopping, and keeping what is done. Press Ctrl+C again to end at once without it.</source>
<translation>Đang dừng và giữ lại phần đã làm xong. Nhấn Ctrl+C lần nữa để thoát ngay mà không giữ lại.</translation>
</message>
<message>
<location filename="../src/cli/merge.cpp" />
<source>Runs added: %1. Runs that were there already: %2.</source>
<translation>Số lần chạy đã thêm: %1. Số lần chạy đã có sẵn: %2.</translation>
</message>
<message>
<location filename="../src/cli/merge.cpp" />
<source>Join databases of runs, taking each run once.</source>
<translation>Gộp các cơ sở dữ liệu lần chạy, mỗi lần chạy chỉ lấy một lần.</translation>
</message>
<message>
<location filename="../src/cli/merge.cpp" />
<source>The database that gets the runs. It keeps those that it has.</source>
<translation>Cơ sở dữ liệu nhận các lần chạy. Những lần chạy đã có trong đó được giữ nguyên.</translation>
</message>
<message>
<location filename="../src/cli/merge.cpp" />
<source>The databases to take them from.</source>
<translation>Các cơ sở dữ liệu nguồn.</translation>
</message>
<message>
<location filename="../src/cli/output.cpp" />
<source>warning: %1</source>
<translation>cảnh báo: %1</translation>
</message>
<message>
<location filename="../src/cli/output.cpp" />
<source>error: %1</source>
<translation>lỗi: %1</translation>
</message>
<message>
<location filename="../src/cli/report.cpp" />
<source>--formats: %1 is not a list of pdf, svg and png.</source>
<translation>--formats: %1 không phải là danh sách gồm pdf, svg và png.</translation>
</message>
<message>
<location filename="../src/cli/report.cpp" />
<source>%1 holds no experiment.</source>
<translation>%1 không chứa thực nghiệm nào.</translation>
</message>
<message>
<location filename="../src/cli/report.cpp" />
<source>A setting of the figures, as for export. It may be repeated.</source>
<translation>Một thiết lập cho hình, như ở lệnh export. Có thể dùng nhiều lần.</translation>
</message>
<message>
<location filename="../src/cli/report.cpp" />
<source>The kinds of file for each figure (pdf).</source>
<translation>Các loại tệp cho mỗi hình (pdf).</translation>
</message>
<message>
<location filename="../src/cli/report.cpp" />
<source>The folder to write. It is created if it does not exist.</source>
<translation>Thư mục cần ghi. Sẽ được tạo nếu chưa có.</translation>
</message>
<message>
<location filename="../src/cli/report.cpp" />
<source>Write a folder with an experiment's figures, tables, raw results and the file that repeats it.</source>
<translation>Ghi một thư mục gồm hình, bảng, kết quả thô của thực nghiệm và tệp để lặp lại thực nghiệm đó.</translation>
</message>
<message>
<location filename="../src/cli/rerun.cpp" />
<source>The result differs from the stored run, which version %1 made. This is version %2. The stored run has: %3.</source>
<translation>Kết quả khác với lần chạy đã lưu, do phiên bản %1 tạo ra. Đây là phiên bản %2. Lần chạy đã lưu có: %3.</translation>
</message>
<message>
<location filename="../src/cli/rerun.cpp" />
<source>Compute a stored run again, from the database alone.</source>
<translation>Tính lại một lần chạy đã lưu, chỉ dựa vào cơ sở dữ liệu.</translation>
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
<translation>tối ưu</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>at most %1% above the best possible</source>
<translation>cao hơn mức tốt nhất có thể tối đa %1%</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>%1 (larger is better)</source>
<translation>%1 (càng lớn càng tốt)</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>%1 (that is, %2)</source>
<translation>%1 (tức là %2)</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>Algorithm</source>
<translation>Giải thuật</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>Status</source>
<translation>Trạng thái</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>Run</source>
<translation>Lần chạy</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>Feasible</source>
<translation>Khả thi</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>Yes</source>
<translation>Có</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>Gap</source>
<translation>Độ chênh</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>%1, with seed %2</source>
<translation>%1, với hạt giống %2</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>Evaluations</source>
<translation>Lượt đánh giá</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>%1 finished, %2 rejected</source>
<translation>%1 hoàn thành, %2 bị từ chối</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>Cost</source>
<translation>Chi phí</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>Solution</source>
<translation>Lời giải</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>VMs used</source>
<translation>Máy ảo đã dùng</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>Value</source>
<translation>Giá trị</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>Mean</source>
<translation>Trung bình</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>Over %1 replications</source>
<translation>Qua %1 lần lặp lại</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>95% interval of the mean</source>
<translation>Khoảng 95% của trung bình</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>95th percentile</source>
<translation>Phân vị 95</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>SD</source>
<translation>ĐLC</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>Deadline met</source>
<translation>Kịp hạn chót</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>First host</source>
<translation>Máy vật lý ban đầu</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>VM</source>
<translation>Máy ảo</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>Finish (s)</source>
<translation>Hoàn thành (s)</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>From</source>
<translation>Từ</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>Moved VM</source>
<translation>Máy ảo được chuyển</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>Start (s)</source>
<translation>Bắt đầu (s)</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>To</source>
<translation>Đến</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>From (s)</source>
<translation>Từ (s)</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>Leased VM</source>
<translation>Máy ảo được thuê</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>To (s)</source>
<translation>Đến (s)</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>Type</source>
<comment>of a VM</comment>
<translation>Loại</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>Stopped while the run was being stored, so the database may not have it.</source>
<translation>Đã dừng trong lúc đang lưu lần chạy, nên cơ sở dữ liệu có thể không có lần chạy này.</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>List every task's VM and times, or the hosts and moves of services.</source>
<translation>Liệt kê máy ảo và thời gian của từng tác vụ, hoặc máy vật lý và các lần di trú của dịch vụ.</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>The database of runs (the window's history).</source>
<translation>Cơ sở dữ liệu lần chạy (lịch sử của cửa sổ).</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>The number of the run.</source>
<translation>Số hiệu của lần chạy.</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>Store the run in this database.</source>
<translation>Lưu lần chạy vào cơ sở dữ liệu này.</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>Store the run in the window's history.</source>
<translation>Lưu lần chạy vào lịch sử của cửa sổ.</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>%1% done</source>
<translation>Đã xong %1%</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>The run was not stored. %1</source>
<translation>Lần chạy chưa được lưu. %1</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>It is kept in %1 instead, which "cloudloom merge" adds to any database.</source>
<translation>Thay vào đó, nó được giữ trong %1; dùng "cloudloom merge" để thêm tệp này vào cơ sở dữ liệu bất kỳ.</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>It could not be stored anywhere else, so the output above is the only copy.</source>
<translation>Cũng không lưu được ở nơi nào khác, nên chỉ còn lại phần đầu ra ở trên.</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>Stopped after the run was stored.</source>
<translation>Đã dừng sau khi lần chạy được lưu.</translation>
</message>
<message>
<location filename="../src/cli/run.cpp" />
<source>Schedule an input with one algorithm.</source>
<translation>Lập lịch cho một đầu vào bằng một giải thuật.</translation>
</message>
<message>
<location filename="../src/cli/runs.cpp" />
<source>When</source>
<translation>Thời điểm</translation>
</message>
<message>
<location filename="../src/cli/runs.cpp" />
<source>Seed</source>
<translation>Hạt giống</translation>
</message>
<message>
<location filename="../src/cli/runs.cpp" />
<source>%1, not feasible</source>
<translation>%1, không khả thi</translation>
</message>
<message>
<location filename="../src/cli/runs.cpp" />
<source>List the stored runs.</source>
<translation>Liệt kê các lần chạy đã lưu.</translation>
</message>
<message>
<location filename="../src/cli/show.cpp" />
<source>Print a stored run.</source>
<translation>In một lần chạy đã lưu.</translation>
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
<numerusform>%1 trong %n phần. Hãy gửi bằng %2/submit.sh</numerusform>
</translation>
</message>
<message numerus="yes">
<location filename="../src/cli/slurm.cpp" />
<source>%n {run|runs}</source>
<translation>
<numerusform>%n lần chạy</numerusform>
</translation>
</message>
<message>
<location filename="../src/cli/slurm.cpp" />
<source>The size of the job array (10).</source>
<translation>Kích thước của mảng công việc (10).</translation>
</message>
<message>
<location filename="../src/cli/slurm.cpp" />
<source>The cores that each shard asks for and uses (1).</source>
<translation>Số lõi mà mỗi mảnh yêu cầu và sử dụng (1).</translation>
</message>
<message>
<location filename="../src/cli/slurm.cpp" />
<source>Where cloudloom is on the nodes, if not where it is here.</source>
<translation>Vị trí của cloudloom trên các nút, nếu khác với trên máy này.</translation>
</message>
<message>
<location filename="../src/cli/slurm.cpp" />
<source>The folder for the scripts, the experiment and its inputs.</source>
<translation>Thư mục chứa các tập lệnh, thực nghiệm và các đầu vào của nó.</translation>
</message>
<message>
<location filename="../src/cli/slurm.cpp" />
<source>Write an experiment as a Slurm job array, with a job that merges its results.</source>
<translation>Ghi thực nghiệm thành mảng công việc Slurm, kèm một công việc gộp kết quả.</translation>
</message>
<message>
<location filename="../src/cli/stats.cpp" />
<source>--column: %1 is not of the form ROLE=HEADER. The roles are: %2.</source>
<translation>--column: %1 không có dạng VAI_TRÒ=TIÊU_ĐỀ. Các vai trò là: %2.</translation>
</message>
<message>
<location filename="../src/cli/stats.cpp" />
<source>A database of runs, or CSV with scenario,algorithm,seed,value.</source>
<translation>Cơ sở dữ liệu lần chạy, hoặc tệp CSV có các cột scenario,algorithm,seed,value.</translation>
</message>
<message>
<location filename="../src/cli/stats.cpp" />
<source>Which of a database's experiments, counted from 1.</source>
<translation>Thực nghiệm nào trong cơ sở dữ liệu, đếm từ 1.</translation>
</message>
<message>
<location filename="../src/cli/stats.cpp" />
<source>What a column of a CSV file holds: scenario, algorithm, seed, value, feasible or ignore. It may be repeated.</source>
<translation>Nội dung của một cột trong tệp CSV: scenario, algorithm, seed, value, feasible hoặc ignore. Có thể lặp lại.</translation>
</message>
<message>
<location filename="../src/cli/stats.cpp" />
<source>For CSV of scores, where the largest value wins.</source>
<translation>Dành cho CSV chứa điểm số, trong đó giá trị lớn nhất thắng.</translation>
</message>
<message>
<location filename="../src/cli/stats.cpp" />
<source>--column is for CSV, and %1 is a database.</source>
<translation>--column dùng cho CSV, còn %1 là một cơ sở dữ liệu.</translation>
</message>
<message>
<location filename="../src/cli/stats.cpp" />
<source>Write the table as LaTeX.</source>
<translation>Ghi bảng dưới dạng LaTeX.</translation>
</message>
<message>
<location filename="../src/cli/stats.cpp" />
<source>Write the table by the file's ending: .tex, .md or .csv.</source>
<translation>Ghi bảng theo phần mở rộng của tệp: .tex, .md hoặc .csv.</translation>
</message>
<message>
<location filename="../src/cli/stats.cpp" />
<source>Which table is written: means, summary, pairs, ranks, wilcoxon, services or success.</source>
<translation>Bảng sẽ được ghi: means, summary, pairs, ranks, wilcoxon, services hoặc success.</translation>
</message>
<message>
<location filename="../src/cli/stats.cpp" />
<source>Summarise and test stored runs, or anyone's results in CSV.</source>
<translation>Tổng hợp và kiểm định các lần chạy đã lưu, hoặc kết quả bất kỳ ở dạng CSV.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/aco.cpp" />
<source>Ant colony</source>
<translation>Đàn kiến</translation>
</message>
<message>
<location filename="../src/engine/algorithms/aco.cpp" />
<source>Simulated ants build plans task by task. Each choice depends on a heuristic and on the pheromone trail of the best plan. It works with any objective and needs few evaluations, but each evaluation is slow.</source>
<translation>Cho kiến dựng phương án theo từng tác vụ, dựa vào lựa chọn có vẻ tốt nhất trước mắt và vết mùi của phương án tốt nhất. Dùng được với mọi mục tiêu và tiến xa chỉ với ít lượt đánh giá, dù mỗi lượt khá chậm.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/aco.cpp" />
<source>Ants</source>
<translation>Số kiến</translation>
</message>
<message>
<location filename="../src/engine/algorithms/aco.cpp" />
<source>The number of plans that are built between two updates of the pheromone trails.</source>
<translation>Số phương án được dựng giữa hai lần cập nhật vết mùi.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/aco.cpp" />
<source>Pheromone weight (α)</source>
<translation>Trọng số vết mùi (α)</translation>
</message>
<message>
<location filename="../src/engine/algorithms/aco.cpp" />
<source>How strongly the pheromone trail affects the choice of an ant.</source>
<translation>Số mũ của vết mùi trong lựa chọn của kiến.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/aco.cpp" />
<source>Heuristic weight (β)</source>
<translation>Trọng số heuristic (β)</translation>
</message>
<message>
<location filename="../src/engine/algorithms/aco.cpp" />
<source>How strongly the time or cost of the next step affects the choice of an ant.</source>
<translation>Số mũ của độ tốt của chính bước đi trong lựa chọn của kiến.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/aco.cpp" />
<source>Evaporation</source>
<translation>Độ bay hơi</translation>
</message>
<message>
<location filename="../src/engine/algorithms/aco.cpp" />
<source>The fraction of the pheromone that is lost in each update.</source>
<translation>Tỷ lệ mỗi vết mùi bị mất sau một lần cập nhật.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/annealing.cpp" />
<source>Simulated annealing</source>
<translation>Mô phỏng luyện kim</translation>
</message>
<message>
<location filename="../src/engine/algorithms/annealing.cpp" />
<source>Moves or swaps tasks one at a time. It sometimes accepts a worse plan, and does so less often as the temperature falls. It works with any objective, and is good for improving the plan of a list heuristic.</source>
<translation>Mỗi lần di chuyển hoặc hoán đổi một tác vụ, và càng nguội càng ít chấp nhận phương án kém hơn. Dùng được với mọi mục tiêu, phù hợp để cải thiện phương án của heuristic danh sách.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/annealing.cpp" />
<source>Start from</source>
<translation>Xuất phát từ</translation>
</message>
<message>
<location filename="../src/engine/algorithms/annealing.cpp" />
<source>A random plan</source>
<translation>Phương án ngẫu nhiên</translation>
</message>
<message>
<location filename="../src/engine/algorithms/annealing.cpp" />
<source>Earliest finish</source>
<translation>Hoàn thành sớm nhất</translation>
</message>
<message>
<location filename="../src/engine/algorithms/annealing.cpp" />
<source>The plan from which the search starts.</source>
<translation>Phương án ban đầu.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/annealing.cpp" />
<source>Initial temperature</source>
<translation>Nhiệt độ đầu</translation>
</message>
<message>
<location filename="../src/engine/algorithms/annealing.cpp" />
<source>It is given as a fraction of the mean amount by which a bad move makes the plan worse.</source>
<translation>Tính theo tỷ lệ của bước trung bình sang một phương án kém hơn.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/annealing.cpp" />
<source>Final temperature</source>
<translation>Nhiệt độ cuối</translation>
</message>
<message>
<location filename="../src/engine/algorithms/as_assigned.cpp" />
<source>every task needs a vm, and task %1 has none</source>
<translation>mọi tác vụ đều cần có vm, nhưng tác vụ %1 không có</translation>
</message>
<message>
<location filename="../src/engine/algorithms/as_assigned.cpp" />
<source>As assigned</source>
<translation>Theo phân công</translation>
</message>
<message>
<location filename="../src/engine/algorithms/as_assigned.cpp" />
<source>Runs each task on the VM that the task names, in the order in which the tasks become ready. Use it to simulate an assignment that was made elsewhere, or to show how tasks share a VM.</source>
<translation>Chạy mỗi tác vụ trên máy ảo mà nó chỉ định, theo thứ tự các tác vụ trở nên sẵn sàng. Phù hợp để chạy lại một phân công lập ở nơi khác và để minh họa cách chia sẻ máy ảo.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/by_hand.cpp" />
<source>By hand</source>
<translation>Thủ công</translation>
</message>
<message>
<location filename="../src/engine/algorithms/by_hand.cpp" />
<source>Runs a plan that a person made. Use it to compare your own idea with the algorithms.</source>
<translation>Chạy phương án do con người lập. Phù hợp để thử ý tưởng của mình so với các phương pháp.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/by_hand.cpp" />
<source>Plan</source>
<translation>Phương án</translation>
</message>
<message>
<location filename="../src/engine/algorithms/by_hand.cpp" />
<source>Each VM's tasks in order, as in a: t1 t3; b: t2.</source>
<translation>Các tác vụ của từng máy ảo theo thứ tự, ví dụ a: t1 t3; b: t2.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/cluster_ga.cpp" />
<source>Cluster GA</source>
<translation>GA chọn cụm</translation>
</message>
<message>
<location filename="../src/engine/algorithms/cluster_ga.cpp" />
<source>A genetic algorithm that chooses one cluster of VMs and assigns the tasks within it. It is good for a few tasks and many clusters, with the objective "Resource use and time".</source>
<translation>Tiến hóa đồng thời việc chọn một cụm máy ảo và việc phân công trong cụm đó. Phù hợp khi có ít tác vụ và nhiều cụm để chọn, với mục tiêu mức dùng tài nguyên và thời gian.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/cluster_ga.cpp" />
<source>Minimum population</source>
<translation>Quần thể tối thiểu</translation>
</message>
<message>
<location filename="../src/engine/algorithms/cluster_ga.cpp" />
<source>If there are more clusters than this, the population has one plan for each cluster.</source>
<translation>Nếu số cụm lớn hơn số này, mỗi cụm có một phương án.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/cluster_ga.cpp" />
<source>Mutation probability</source>
<translation>Xác suất đột biến</translation>
</message>
<message>
<location filename="../src/engine/algorithms/cluster_ga.cpp" />
<source>The probability that one task of a child gets a random VM.</source>
<translation>Xác suất một tác vụ của cá thể con được gán máy ảo ngẫu nhiên.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/cluster_ga.cpp" />
<source>Plan to return</source>
<translation>Phương án trả về</translation>
</message>
<message>
<location filename="../src/engine/algorithms/cluster_ga.cpp" />
<source>Best plan found</source>
<translation>Tốt nhất đã gặp</translation>
</message>
<message>
<location filename="../src/engine/algorithms/cluster_ga.cpp" />
<source>Most often selected</source>
<translation>Được chọn nhiều nhất</translation>
</message>
<message>
<location filename="../src/engine/algorithms/cluster_ga.cpp" />
<source>The original paper returns the plan with the highest selection probability, summed over the generations.</source>
<translation>Tài liệu gốc lấy phương án có tổng xác suất chọn lọc qua các thế hệ cao nhất.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/conservative.cpp" />
<source>Conservative backfilling</source>
<translation>Backfilling thận trọng</translation>
</message>
<message>
<location filename="../src/engine/algorithms/conservative.cpp" />
<source>Reserves a start time for every job when it arrives. A later job may start earlier only if it delays no reservation. It is good for traces in which jobs with many cores must not be delayed.</source>
<translation>Cam kết thời điểm bắt đầu cho mỗi công việc ngay khi nó đến, và chỉ cho công việc đến sau vượt lên nếu không vi phạm cam kết nào. Phù hợp với vết thực thi mà các công việc cần nhiều lõi không được phép bị đẩy lùi.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/easy.cpp" />
<source>By arrival</source>
<translation>Theo thời điểm đến</translation>
</message>
<message>
<location filename="../src/engine/algorithms/easy.cpp" />
<source>Shortest first</source>
<translation>Ngắn nhất trước</translation>
</message>
<message>
<location filename="../src/engine/algorithms/easy.cpp" />
<source>Smallest area first</source>
<translation>Diện tích nhỏ nhất trước</translation>
</message>
<message>
<location filename="../src/engine/algorithms/easy.cpp" />
<source>As the queue</source>
<translation>Như hàng đợi</translation>
</message>
<message>
<location filename="../src/engine/algorithms/easy.cpp" />
<source>Order of the queue</source>
<translation>Thứ tự hàng đợi</translation>
</message>
<message>
<location filename="../src/engine/algorithms/easy.cpp" />
<source>The first job in this order gets the reservation. The area is cores × expected run time. The WFP priority is (wait ÷ expected run time)³ × cores.</source>
<translation>Công việc đầu tiên theo thứ tự này được giữ chỗ trước. Diện tích là số lõi × thời gian chạy dự kiến. Độ ưu tiên WFP là (thời gian chờ ÷ thời gian chạy dự kiến)³ × số lõi.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/easy.cpp" />
<source>Order of backfilling</source>
<translation>Thứ tự backfilling</translation>
</message>
<message>
<location filename="../src/engine/algorithms/easy.cpp" />
<source>The order in which the other jobs are tried for an early start.</source>
<translation>Thứ tự mà các công việc khác được xét để bắt đầu sớm.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/easy.cpp" />
<source>Expected run times</source>
<translation>Thời gian chạy dự kiến</translation>
</message>
<message>
<location filename="../src/engine/algorithms/easy.cpp" />
<source>Predicted for each user</source>
<translation>Dự đoán theo từng người dùng</translation>
</message>
<message>
<location filename="../src/engine/algorithms/easy.cpp" />
<source>The jobs' own estimates</source>
<translation>Ước lượng của chính công việc</translation>
</message>
<message>
<location filename="../src/engine/algorithms/easy.cpp" />
<source>A prediction is the mean run time of the user's last two jobs, and at most the job's own estimate. It is raised when the job runs longer.</source>
<translation>Dự đoán là thời gian chạy trung bình của hai công việc gần nhất của người dùng, và không vượt quá ước lượng của chính công việc. Nó được tăng lên khi công việc chạy lâu hơn.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/easy.cpp" />
<source>EASY backfilling</source>
<translation>EASY backfilling</translation>
</message>
<message>
<location filename="../src/engine/algorithms/easy.cpp" />
<source>A later job may start early if, according to the estimates, it does not delay the first job in the queue. Most clusters use this method. It is good for traces of jobs that need many cores.</source>
<translation>Cho công việc đến sau vượt lên nếu theo ước lượng nó không làm trễ công việc đầu hàng đợi. Hầu hết các cụm máy dùng cách này; phù hợp với vết thực thi gồm các công việc cần nhiều lõi.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/exact.cpp" />
<source>No schedule meets the constraints. This one is the closest that was found.</source>
<translation>Không lịch biểu nào thỏa các ràng buộc. Đây là lịch biểu gần nhất tìm được.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/exact.cpp" />
<source>The plan is not proven to be optimal. A plan keeps each VM on one host for the whole run, and a schedule that places its VMs differently could be better.</source>
<translation>Không có chứng minh: phương án giữ chỗ của mỗi máy ảo trên máy vật lý suốt lần chạy, và một lịch biểu bố trí máy ảo cách khác có thể tốt hơn.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/exact.cpp" />
<source>The plan is not proven to be optimal. Some times are too close together to decide whether a better schedule exists.</source>
<translation>Không có chứng minh: một số thời gian chênh nhau quá ít để biết có lịch biểu tốt hơn hay không.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/exact.cpp" />
<source>No schedule meets the constraints. This one comes closest.</source>
<translation>Không lịch biểu nào thỏa các ràng buộc. Lịch biểu này gần thỏa nhất.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/exact.cpp" />
<source>No other assignment and order is better, but that is no proof of optimality. With contention, time sharing or datasets, a schedule that delays a task could be better.</source>
<translation>Không cách phân công và thứ tự nào khác tốt hơn. Đây chưa phải là chứng minh: khi có tranh chấp, chia sẻ thời gian hoặc tập dữ liệu, một lịch biểu trì hoãn tác vụ vẫn có thể tốt hơn.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/exact.cpp" />
<source>No other assignment and order is better, but that is no proof of optimality. A schedule that delays a task, copies it or starts another VM could be better.</source>
<translation>Không cách phân công và thứ tự nào khác tốt hơn. Đây chưa phải là chứng minh: một lịch biểu trì hoãn tác vụ, nhân bản nó hoặc khởi động thêm máy ảo vẫn có thể tốt hơn.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/exact.cpp" />
<source>Branch and bound does not handle this objective. This plan comes from loom alone, without a proof.</source>
<translation>Phương pháp nhánh cận không xử lý được mục tiêu này. Phương án này chỉ do loom tìm ra, không có chứng minh.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/exact.cpp" />
<source>Branch and bound does not handle all that this scenario uses. This plan comes from loom alone, without a proof.</source>
<translation>Phương pháp nhánh cận không xử lý được mọi thứ mà kịch bản này dùng. Phương án này chỉ do loom tìm ra, không có chứng minh.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/exact.cpp" />
<source>Branch and bound takes up to %1 tasks on %2 VMs. This plan comes from loom alone, without a proof.</source>
<translation>Phương pháp nhánh cận xử lý tối đa %1 tác vụ trên %2 máy ảo. Phương án này chỉ do loom tìm ra, không có chứng minh.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/exact.cpp" />
<source>With VM types, branch and bound does not handle carbon, or VMs that may be leased near the client or far from it. This plan comes from loom alone, without a proof.</source>
<translation>Khi có loại máy ảo, nhánh cận không xử lý carbon, cũng như các máy ảo có thể thuê gần hoặc xa máy khách. Phương án này chỉ do loom tìm ra, không có chứng minh.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/exact.cpp" />
<source>With VM types, branch and bound does not handle contention, time sharing, datasets, energy or resource use. This plan comes from loom alone, without a proof.</source>
<translation>Khi có loại máy ảo, phương pháp nhánh cận không xử lý tranh chấp, chia sẻ thời gian, tập dữ liệu, năng lượng hay mức dùng tài nguyên. Phương án này chỉ do loom tìm ra, không có chứng minh.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/exact.cpp" />
<source>With VM types, branch and bound takes up to %1 tasks, and %2 VMs and types together. This plan comes from loom alone, without a proof.</source>
<translation>Khi có loại máy ảo, phương pháp nhánh cận xử lý tối đa %1 tác vụ, và tổng cộng %2 máy ảo và loại. Phương án này chỉ do loom tìm ra, không có chứng minh.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/exact.cpp" />
<source>The search ended before it had a proof. More evaluations or more time may give one.</source>
<translation>Quá trình tìm kiếm kết thúc trước khi chứng minh xong. Thêm lượt đánh giá hoặc thời gian có thể giúp chứng minh được.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/exact.cpp" />
<source>There is no proof. With a carbon signal, a power curve or hosts that sleep, it can pay to start a task later, and branch and bound does not try every start time.</source>
<translation>Không có chứng minh. Khi có tín hiệu carbon, đường cong công suất hoặc máy vật lý có thể ngủ, bắt đầu tác vụ muộn hơn có thể có lợi, mà nhánh cận không thử mọi thời điểm bắt đầu.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/exact.cpp" />
<source>Exact</source>
<translation>Chính xác</translation>
</message>
<message>
<location filename="../src/engine/algorithms/exact.cpp" />
<source>Finds the optimum by branch and bound, and proves it. If it reaches its evaluation limit first, it gives the best plan and lower bound so far. It is good for scenarios of up to about 20 tasks.</source>
<translation>Tìm và chứng minh lời giải tối ưu bằng nhánh cận. Nếu hết số lượt đánh giá trước, nó trả về phương án và cận dưới tốt nhất đến lúc đó. Phù hợp với kịch bản có tối đa khoảng 20 tác vụ.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/fifo.cpp" />
<source>First in, first out</source>
<translation>Vào trước, ra trước</translation>
</message>
<message>
<location filename="../src/engine/algorithms/fifo.cpp" />
<source>Starts the first task in the queue as soon as a VM has room. All other tasks wait behind it. It is good for replaying a trace, and is the usual baseline for other methods.</source>
<translation>Gửi tác vụ đầu của một hàng đợi duy nhất tới một máy ảo còn chỗ, và giữ các tác vụ khác lại cho đến lúc đó. Phù hợp để chạy lại vết thực thi và là mốc so sánh thường dùng cho các phương pháp khác.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/fifo.cpp" />
<source>Shortest job first</source>
<translation>Việc ngắn nhất trước</translation>
</message>
<message>
<location filename="../src/engine/algorithms/fifo.cpp" />
<source>Sorts the queue by estimated run time, and starts the shortest job when there is room. This reduces the mean wait, but long jobs wait longer.</source>
<translation>Duy trì một hàng đợi xếp theo thời gian chạy ước lượng và bắt đầu công việc đứng đầu khi có chỗ. Giảm thời gian chờ trung bình nhưng gây thiệt cho các công việc dài.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/ga.cpp" />
<source>Elite fraction</source>
<translation>Tỷ lệ ưu tú</translation>
</message>
<message>
<location filename="../src/engine/algorithms/ga.cpp" />
<source>One parent of each pair is chosen from this best fraction of the population.</source>
<translation>Trong mỗi cặp cha mẹ, một cá thể được lấy từ phần tốt nhất này của quần thể.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/ga.cpp" />
<source>Mutation rate</source>
<translation>Tỷ lệ đột biến</translation>
</message>
<message>
<location filename="../src/engine/algorithms/ga.cpp" />
<source>The fraction of the plans in each generation that are mutated.</source>
<translation>Tỷ lệ cá thể bị đột biến trong mỗi thế hệ.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/ga.cpp" />
<source>Mutated genes</source>
<translation>Gen đột biến</translation>
</message>
<message>
<location filename="../src/engine/algorithms/ga.cpp" />
<source>The fraction of the tasks of a mutated plan that get a random VM.</source>
<translation>Tỷ lệ tác vụ của cá thể đột biến được gán máy ảo ngẫu nhiên.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/ga.cpp" />
<source>Selection</source>
<translation>Chọn lọc</translation>
</message>
<message>
<location filename="../src/engine/algorithms/ga.cpp" />
<source>Roulette</source>
<translation>Bánh xe roulette</translation>
</message>
<message>
<location filename="../src/engine/algorithms/ga.cpp" />
<source>Uniform</source>
<comment>selection of parents</comment>
<translation>Chọn đều</translation>
</message>
<message>
<location filename="../src/engine/algorithms/ga.cpp" />
<source>With roulette selection, a better plan is more likely to be chosen.</source>
<translation>Bánh xe roulette ưu tiên các phương án thích nghi hơn.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/ga.cpp" />
<source>Genetic algorithm</source>
<translation>Giải thuật di truyền</translation>
</message>
<message>
<location filename="../src/engine/algorithms/ga.cpp" />
<source>Improves a population of assignments by roulette selection, one-point crossover and mutation. It works with any objective. It starts from random plans, so it needs many evaluations.</source>
<translation>Cải thiện một quần thể các cách phân công bằng chọn lọc roulette, lai ghép một điểm cắt và đột biến. Dùng được với mọi mục tiêu. Xuất phát từ các phương án ngẫu nhiên nên cần nhiều lượt đánh giá.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/ga_mr.cpp" />
<source>After Maximum Resource</source>
<translation>Sau Maximum Resource</translation>
</message>
<message>
<location filename="../src/engine/algorithms/ga_mr.cpp" />
<source>After the GA</source>
<translation>Sau GA</translation>
</message>
<message>
<location filename="../src/engine/algorithms/ga_mr.cpp" />
<source>VMs that Maximum Resource removed: %1 of %2.</source>
<translation>Số máy ảo bị Maximum Resource loại bỏ: %1 trong số %2.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/ga_mr.cpp" />
<source>Runs the genetic algorithm, then removes the weakest VMs and gives their tasks to the other VMs in turn. The result has both stages, so you can see how much time is lost with fewer VMs.</source>
<translation>Chạy giải thuật di truyền, rồi loại bỏ các máy ảo yếu nhất và chia tác vụ của chúng cho các máy còn lại. Cho thấy bớt máy ảo thì tốn thêm bao nhiêu thời gian, với hai giai đoạn đặt cạnh nhau.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/ga_mr.cpp" />
<source>VMs to remove</source>
<translation>Máy ảo bị loại</translation>
</message>
<message>
<location filename="../src/engine/algorithms/ga_mr.cpp" />
<source>The fraction of the VMs that is removed, starting with the weakest.</source>
<translation>Tỷ lệ máy ảo bị loại bỏ, máy yếu nhất trước.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/ga_mr.cpp" />
<source>Tolerance</source>
<translation>Dung sai</translation>
</message>
<message>
<location filename="../src/engine/algorithms/ga_mr.cpp" />
<source>If you set this, VMs are removed as long as the makespan grows by no more than this fraction.</source>
<translation>Nếu được đặt, máy ảo bị loại nhiều nhất có thể sao cho makespan không vượt makespan của giai đoạn đầu quá tỷ lệ này.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/ga_mr.cpp" />
<source>not used</source>
<translation>không dùng</translation>
</message>
<message>
<location filename="../src/engine/algorithms/greedy.cpp" />
<source>Greedy</source>
<translation>Tham lam</translation>
</message>
<message>
<location filename="../src/engine/algorithms/greedy.cpp" />
<source>Takes the longest task first, and gives it to the VM that finishes it earliest. It ignores data transfers. It works very well for tasks without data, and is the baseline for tasks with data.</source>
<translation>Xét tác vụ dài nhất trước và cho mỗi tác vụ hoàn thành sớm nhất, không tính việc truyền dữ liệu. Khó bị vượt qua với các tác vụ không có dữ liệu, và là mốc so sánh cho các tác vụ có dữ liệu.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/greedy.cpp" />
<source>Locality greedy</source>
<translation>Tham lam theo vị trí dữ liệu</translation>
</message>
<message>
<location filename="../src/engine/algorithms/greedy.cpp" />
<source>Takes the longest task first, and gives it to the fastest VM that has its data and is not full. It is good for large datasets with several replicas on a slow network.</source>
<translation>Xét tác vụ dài nhất trước và gửi mỗi tác vụ tới máy ảo nhanh nhất có dữ liệu của nó và chưa đầy. Phù hợp với các tập dữ liệu lớn có nhiều bản sao trên mạng chậm.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/greedy.cpp" />
<source>Rule</source>
<translation>Quy tắc</translation>
</message>
<message>
<location filename="../src/engine/algorithms/greedy.cpp" />
<source>Fastest VM with the data</source>
<translation>Máy nhanh nhất có dữ liệu</translation>
</message>
<message>
<location filename="../src/engine/algorithms/greedy.cpp" />
<source>The rule "Earliest finish" adds the transfer time to the compute time, and needs no limit on the tasks per VM.</source>
<translation>Quy tắc Hoàn thành sớm nhất cân nhắc cả thời gian truyền lẫn tính toán, và không cần giới hạn.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/greedy.cpp" />
<source>Tasks per VM</source>
<translation>Tác vụ mỗi máy ảo</translation>
</message>
<message>
<location filename="../src/engine/algorithms/greedy.cpp" />
<source>A VM with this many tasks is full. The data is then copied to another VM.</source>
<translation>Máy ảo có chừng này tác vụ được coi là đầy, và dữ liệu được chép sang máy khác.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/greedy.cpp" />
<source>tasks ÷ VMs</source>
<translation>số tác vụ ÷ số máy ảo</translation>
</message>
<message>
<location filename="../src/engine/algorithms/heft.cpp" />
<source>HEFT</source>
<translation>HEFT</translation>
</message>
<message>
<location filename="../src/engine/algorithms/heft.cpp" />
<source>Ranks each task by the longest path from it to the end of the workflow. In that order, each task goes to the VM that finishes it earliest, and may use an idle gap. It is the standard method for workflows on VMs of different speeds.</source>
<translation>Xếp hạng mỗi tác vụ theo đường dài nhất phía sau nó, rồi cho nó hoàn thành sớm nhất, có tận dụng khoảng trống. Là giải thuật chuẩn cho luồng công việc trên các máy ảo có tốc độ khác nhau.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/heft.cpp" />
<source>CPOP</source>
<translation>CPOP</translation>
</message>
<message>
<location filename="../src/engine/algorithms/heft.cpp" />
<source>Puts the whole critical path on one VM. Every other task goes to the VM that finishes it earliest. It is good for workflows with one long chain of tasks that passes much data.</source>
<translation>Giữ đường găng trên một máy ảo và cho mọi tác vụ khác hoàn thành sớm nhất. Phù hợp với luồng công việc có một chuỗi dài truyền nhiều dữ liệu.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/heft.cpp" />
<source>PEFT</source>
<translation>PEFT</translation>
</message>
<message>
<location filename="../src/engine/algorithms/heft.cpp" />
<source>Works like HEFT, but adds to each finish time an optimistic estimate of the time that remains after it. It is good for workflows in which different tasks run fastest on different VMs.</source>
<translation>Cộng vào mỗi thời điểm hoàn thành một ước lượng lạc quan về thời gian còn lại sau đó. Phù hợp với luồng công việc trên các máy ảo mà mỗi máy mạnh ở những tác vụ khác nhau.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/ic_pcp.cpp" />
<source>%1 begins a partial critical path, which no VM can run in time. It goes to %2, where it ends first, at %3 s.</source>
<translation>%1 mở đầu một đường găng bộ phận mà không máy ảo nào chạy kịp. Nó được gán cho %2, nơi nó xong sớm nhất, lúc %3 s.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/ic_pcp.cpp" />
<source>%1 begins a partial critical path. No VM in use can run it in time, so it goes to %2, the cheapest new one that can. It ends at %3 s, and adds %5 to the cost.</source>
<translation>%1 mở đầu một đường găng bộ phận. Không máy ảo đang dùng nào chạy kịp, nên nó được gán cho %2, máy mới rẻ nhất chạy kịp. Nó xong lúc %3 s và làm chi phí tăng %5.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/ic_pcp.cpp" />
<source>%1 begins a partial critical path. Of the VMs in use that can run it in time, %2 adds least to the cost: %5. It ends at %3 s.</source>
<translation>%1 mở đầu một đường găng bộ phận. Trong các máy ảo đang dùng chạy kịp, %2 làm chi phí tăng ít nhất: %5. Nó xong lúc %3 s.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/ic_pcp.cpp" />
<source>%1 lies on the same path, and so follows on %2. It ends at %3 s.</source>
<translation>%1 nằm trên cùng đường đó, nên chạy tiếp trên %2. Nó xong lúc %3 s.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/ic_pcp.cpp" />
<source>The partial critical path</source>
<translation>Đường găng bộ phận</translation>
</message>
<message>
<location filename="../src/engine/algorithms/ic_pcp.cpp" />
<source>Latest finish (s)</source>
<translation>Hoàn thành muộn nhất (s)</translation>
</message>
<message>
<location filename="../src/engine/algorithms/ic_pcp.cpp" />
<source>IC-PCP</source>
<translation>IC-PCP</translation>
</message>
<message>
<location filename="../src/engine/algorithms/ic_pcp.cpp" />
<source>Splits the workflow into partial critical paths, and gives each path to the cheapest VM that finishes it in time. It is the usual baseline for minimising cost under a deadline.</source>
<translation>Chia luồng công việc thành các đường găng bộ phận, và gán mỗi đường cho máy ảo rẻ nhất chạy kịp nó. Đây là mốc so sánh thông dụng cho chi phí thấp nhất khi có hạn chót.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/loom.cpp" />
<source>This run has no deadline, so loom looked about %1 s ahead for cleaner power. Set a deadline to say how long the tasks may wait.</source>
<translation>Lần chạy này không có hạn chót, nên loom tìm điện sạch hơn trong khoảng %1 s tiếp theo. Hãy đặt hạn chót để cho biết tác vụ được chờ bao lâu.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/loom.cpp" />
<source>This run has no deadline, so loom looked about %1 s ahead for cheaper power. Set a deadline to say how long the tasks may wait.</source>
<translation>Lần chạy này không có hạn chót, nên loom tìm điện rẻ hơn trong khoảng %1 s tiếp theo. Hãy đặt hạn chót để cho biết tác vụ được chờ bao lâu.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/loom.cpp" />
<source>Loom</source>
<translation>Loom</translation>
</message>
<message>
<location filename="../src/engine/algorithms/loom.cpp" />
<source>Starts from the plans of the best list heuristics, and improves them by simulated annealing. It needs no tuning, and works with any scenario and objective. Use it when you want the best plan that can be found.</source>
<translation>Xuất phát từ các heuristic danh sách tốt nhất rồi mô phỏng luyện kim trên mọi lõi, không cần chỉnh tham số. Phù hợp với mọi kịch bản và mục tiêu khi bạn muốn phương án tốt nhất có thể tìm được.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/mct.cpp" />
<source>Minimum completion time</source>
<translation>Thời gian hoàn thành nhỏ nhất</translation>
</message>
<message>
<location filename="../src/engine/algorithms/mct.cpp" />
<source>Takes the tasks in the order of the file, and gives each to the VM that would finish it first. It is fast, and gives a reasonable plan when the tasks have similar lengths.</source>
<translation>Xét các tác vụ theo thứ tự trong tệp và gán mỗi tác vụ cho máy ảo hoàn thành nó sớm nhất. Chạy nhanh và cho lời giải ban đầu khá tốt khi các tác vụ dài xấp xỉ nhau.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/mct.cpp" />
<source>Minimum execution time</source>
<translation>Thời gian thực thi nhỏ nhất</translation>
</message>
<message>
<location filename="../src/engine/algorithms/mct.cpp" />
<source>Gives each task to the VM on which it runs fastest, even if that VM is busy. It is good when different tasks run fastest on different VMs, and bad when one VM is always the fastest.</source>
<translation>Gán mỗi tác vụ cho máy ảo chạy nó nhanh nhất, dù máy đó bận đến đâu. Phù hợp khi mỗi máy ảo mạnh ở những tác vụ khác nhau, và kém khi có một máy luôn nhanh nhất.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/min_min.cpp" />
<source>Min-min</source>
<translation>Min-min</translation>
</message>
<message>
<location filename="../src/engine/algorithms/min_min.cpp" />
<source>In each step, it places the ready task that can finish first. It is good for tasks whose run times differ from VM to VM, but it leaves the long tasks until the end.</source>
<translation>Lặp lại việc xếp tác vụ sẵn sàng có thể hoàn thành sớm nhất. Phù hợp khi thời gian chạy của tác vụ khác nhau giữa các máy ảo, nhưng dồn các tác vụ dài lại sau cùng.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/min_min.cpp" />
<source>Max-min</source>
<translation>Max-min</translation>
</message>
<message>
<location filename="../src/engine/algorithms/min_min.cpp" />
<source>In each step, it places the ready task whose earliest finish time is the latest. It is good for a few long tasks among many short ones, as in most traces.</source>
<translation>Lặp lại việc xếp tác vụ sẵn sàng có thời điểm hoàn thành sớm nhất là muộn hơn cả. Phù hợp khi có vài tác vụ dài giữa nhiều tác vụ ngắn, như trong hầu hết các vết thực thi.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/min_min.cpp" />
<source>Sufferage</source>
<translation>Sufferage</translation>
</message>
<message>
<location filename="../src/engine/algorithms/min_min.cpp" />
<source>In each step, it places the ready task that would lose the most time on its second-best VM. It is good when each task is much better on certain VMs, because of speed or data.</source>
<translation>Lặp lại việc xếp tác vụ sẵn sàng sẽ thiệt nhiều nhất nếu nhận máy ảo tốt thứ hai. Phù hợp khi mỗi tác vụ hợp với một số máy ảo nhất định, do tốc độ hoặc do dữ liệu.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/min_min.cpp" />
<source>Each round places</source>
<translation>Mỗi vòng xếp</translation>
</message>
<message>
<location filename="../src/engine/algorithms/min_min.cpp" />
<source>One task</source>
<translation>Một tác vụ</translation>
</message>
<message>
<location filename="../src/engine/algorithms/min_min.cpp" />
<source>One task per VM</source>
<translation>Một tác vụ mỗi máy ảo</translation>
</message>
<message>
<location filename="../src/engine/algorithms/min_min.cpp" />
<source>Both versions of the algorithm appear in published papers.</source>
<translation>Cả hai dạng đều đã được công bố.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/moheft.cpp" />
<source>Plan %1 of %2</source>
<translation>Phương án %1 / %2</translation>
</message>
<message>
<location filename="../src/engine/algorithms/moheft.cpp" />
<source>%1 is tried on each VM in each kept schedule. In the one that leads to the answer, it goes to %2, ends at %3 s, and adds %5 to the cost.</source>
<translation>%1 được thử trên từng máy ảo trong từng lịch biểu được giữ. Trong lịch biểu dẫn đến lời giải, nó được gán cho %2, xong lúc %3 s và làm chi phí tăng %5.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/moheft.cpp" />
<source>The schedules that are kept</source>
<translation>Các lịch biểu được giữ</translation>
</message>
<message>
<location filename="../src/engine/algorithms/moheft.cpp" />
<source>Extends schedule</source>
<translation>Mở rộng lịch biểu</translation>
</message>
<message>
<location filename="../src/engine/algorithms/moheft.cpp" />
<source>Makespan (s)</source>
<translation>Makespan (s)</translation>
</message>
<message>
<location filename="../src/engine/algorithms/moheft.cpp" />
<source>Number</source>
<translation>Số thứ tự</translation>
</message>
<message>
<location filename="../src/engine/algorithms/moheft.cpp" />
<source>MOHEFT</source>
<translation>MOHEFT</translation>
</message>
<message>
<location filename="../src/engine/algorithms/moheft.cpp" />
<source>Works like HEFT, but keeps several partial schedules with different times and costs. The result is a Pareto front. Use it to see what a shorter deadline would cost.</source>
<translation>Hoạt động như HEFT, nhưng giữ nhiều lịch biểu bộ phận đánh đổi giữa thời gian và chi phí, và trả về một biên Pareto. Phù hợp để chọn hạn chót khi bạn chưa biết thời gian đáng giá bao nhiêu.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/moheft.cpp" />
<source>Schedules kept (K)</source>
<translation>Số lịch biểu giữ lại (K)</translation>
</message>
<message>
<location filename="../src/engine/algorithms/moheft.cpp" />
<source>The maximum number of plans on the Pareto front.</source>
<translation>Số phương án tối đa trên biên.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/next_fit.cpp" />
<source>SLA next fit</source>
<translation>Next fit theo SLA</translation>
</message>
<message>
<location filename="../src/engine/algorithms/next_fit.cpp" />
<source>Gives each request to the next VM in turn that has enough free resources. If there is none, it starts an on-demand VM. It is good for streams of requests on a pool of VMs that may grow.</source>
<translation>Gán mỗi yêu cầu cho máy ảo kế tiếp theo vòng còn đủ chỗ cho mọi thứ nó giữ trước, hoặc khởi động một máy ảo theo nhu cầu. Phù hợp với dòng yêu cầu dịch vụ trên nhóm máy có thể mở rộng.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/next_fit.cpp" />
<source>One request per VM</source>
<translation>Một yêu cầu mỗi máy ảo</translation>
</message>
<message>
<location filename="../src/engine/algorithms/next_fit.cpp" />
<source>Gives each request its own VM, and starts an on-demand VM if none is idle. As a baseline, it shows how much is saved by sharing VMs.</source>
<translation>Dành riêng một máy ảo cho mỗi yêu cầu, khởi động máy ảo theo nhu cầu nếu không máy nào rảnh. Là mốc so sánh cho thấy dùng chung máy ảo tiết kiệm được bao nhiêu.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/nsga2.cpp" />
<source>Second objective</source>
<translation>Mục tiêu thứ hai</translation>
</message>
<message>
<location filename="../src/engine/algorithms/nsga2.cpp" />
<source>The Pareto front shows the trade-off between the objective of the run and this objective.</source>
<translation>Biên Pareto thể hiện sự đánh đổi giữa mục tiêu của lần chạy và mục tiêu này.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/nsga2.cpp" />
<source>None</source>
<comment>no third objective</comment>
<translation>Không có</translation>
</message>
<message>
<location filename="../src/engine/algorithms/nsga2.cpp" />
<source>Third objective</source>
<translation>Mục tiêu thứ ba</translation>
</message>
<message>
<location filename="../src/engine/algorithms/nsga2.cpp" />
<source>With a third objective, the Pareto front is a surface.</source>
<translation>Khi có mục tiêu này, biên trở thành một mặt.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/nsga2.cpp" />
<source>Crossover probability</source>
<translation>Xác suất lai ghép</translation>
</message>
<message>
<location filename="../src/engine/algorithms/nsga2.cpp" />
<source>The probability that two parents mix their genes.</source>
<translation>Xác suất hai cá thể cha mẹ trộn gen với nhau.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/nsga2.cpp" />
<source>Mutations</source>
<translation>Số đột biến</translation>
</message>
<message>
<location filename="../src/engine/algorithms/nsga2.cpp" />
<source>The number of tasks in each child that get a random VM.</source>
<translation>Số tác vụ của mỗi cá thể con được gán máy ảo ngẫu nhiên.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/nsga2.cpp" />
<source>Start from heuristics</source>
<translation>Khởi tạo bằng heuristic</translation>
</message>
<message>
<location filename="../src/engine/algorithms/nsga2.cpp" />
<source>Adds a fast plan and a cheap plan to the first generation. This makes the Pareto front wider.</source>
<translation>Đưa một phương án nhanh và một phương án rẻ vào thế hệ đầu, giúp biên rộng hơn.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/nsga2.cpp" />
<source>NSGA-II</source>
<translation>NSGA-II</translation>
</message>
<message>
<location filename="../src/engine/algorithms/nsga2.cpp" />
<source>A genetic algorithm that finds a Pareto front: plans that are each the best for some balance of the objectives. Use it to choose between time, cost and energy without giving them weights first.</source>
<translation>Tiến hóa một biên Pareto: tập phương án mà không phương án nào tốt hơn phương án khác ở mọi mục tiêu. Phù hợp để lựa chọn giữa thời gian, chi phí và năng lượng mà không cần đặt trọng số trước.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/packing.cpp" />
<source>Best fit</source>
<translation>Best fit</translation>
</message>
<message>
<location filename="../src/engine/algorithms/packing.cpp" />
<source>Packs the tasks into one cluster. It takes the largest demand first, and chooses the VM with the least room left over. It is good for tasks that reserve RAM, disk and bandwidth. It ignores their lengths.</source>
<translation>Xếp các tác vụ vào một cụm, nhu cầu lớn nhất trước, mỗi tác vụ vào nơi để thừa ít chỗ nhất. Phù hợp với các tác vụ giữ trước RAM, đĩa và băng thông; không xét độ dài của chúng.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/packing.cpp" />
<source>Graph cut</source>
<translation>Cắt đồ thị</translation>
</message>
<message>
<location filename="../src/engine/algorithms/packing.cpp" />
<source>Divides the task graph among the VMs of one cluster in proportion to their speed, so that little data moves between VMs. It is good for workflows in which transfers matter more than waiting.</source>
<translation>Chia đồ thị tác vụ cho các máy ảo của một cụm theo tỷ lệ tốc độ, sao cho ít dữ liệu bị cắt. Phù hợp với luồng công việc mà truyền dữ liệu tốn kém hơn chờ đợi.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/prolis.cpp" />
<source>%1 ends by its own deadline at the least added cost, %5, on %2. It ends at %3 s.</source>
<translation>%1 kịp hạn riêng với chi phí tăng thêm thấp nhất, %5, trên %2. Nó xong lúc %3 s.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/prolis.cpp" />
<source>%1 cannot meet its own deadline of %4 s on any VM. The VM where it ends first gets a faster type, and is now %2.</source>
<translation>Không máy ảo nào giúp %1 kịp hạn riêng %4 s. Máy nơi nó xong sớm nhất được đổi sang loại nhanh hơn, và nay là %2.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/prolis.cpp" />
<source>%1 cannot meet its own deadline of %4 s on any VM. It goes to %2, where it ends first, at %3 s.</source>
<translation>Không máy ảo nào giúp %1 kịp hạn riêng %4 s. Nó được gán cho %2, nơi nó xong sớm nhất, lúc %3 s.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/prolis.cpp" />
<source>The order of the tasks</source>
<translation>Thứ tự các tác vụ</translation>
</message>
<message>
<location filename="../src/engine/algorithms/prolis.cpp" />
<source>Own deadline (s)</source>
<translation>Hạn riêng (s)</translation>
</message>
<message>
<location filename="../src/engine/algorithms/prolis.cpp" />
<source>Upward rank (s)</source>
<translation>Hạng hướng lên (s)</translation>
</message>
<message>
<location filename="../src/engine/algorithms/prolis.cpp" />
<source>ProLiS</source>
<translation>ProLiS</translation>
</message>
<message>
<location filename="../src/engine/algorithms/prolis.cpp" />
<source>Divides the deadline among the tasks, and gives each task the cheapest VM that meets its own deadline. It is good for minimising the cost of a large workflow under a deadline.</source>
<translation>Chia hạn chót cho các tác vụ, và gán mỗi tác vụ cho máy ảo rẻ nhất kịp phần hạn của nó. Phù hợp để tìm chi phí thấp nhất khi có hạn chót cho luồng công việc lớn.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/prolis.cpp" />
<source>Transfer weight (θ)</source>
<translation>Trọng số truyền (θ)</translation>
</message>
<message>
<location filename="../src/engine/algorithms/prolis.cpp" />
<source>The larger this value is, the more the transfers count in the ranks. At 1, they do not count.</source>
<translation>Càng lớn thì càng nhiều lần truyền được tính vào hạng. Bằng 1 thì không lần nào được tính.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/pso.cpp" />
<source>Particles</source>
<translation>Số cá thể</translation>
</message>
<message>
<location filename="../src/engine/algorithms/pso.cpp" />
<source>The number of plans in the swarm.</source>
<translation>Số phương án trong bầy.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/pso.cpp" />
<source>Iterations</source>
<translation>Số vòng lặp</translation>
</message>
<message>
<location filename="../src/engine/algorithms/pso.cpp" />
<source>If you give no limit, the search makes particles × iterations evaluations.</source>
<translation>Nếu bạn không đặt giới hạn, giải thuật thực hiện số cá thể × số vòng lặp lượt đánh giá.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/pso.cpp" />
<source>Inertia</source>
<translation>Quán tính</translation>
</message>
<message>
<location filename="../src/engine/algorithms/pso.cpp" />
<source>The fraction of its velocity that a particle keeps in each iteration.</source>
<translation>Tỷ lệ vận tốc mà cá thể giữ lại.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/pso.cpp" />
<source>Cognitive weight (c1)</source>
<translation>Hệ số cá thể (c1)</translation>
</message>
<message>
<location filename="../src/engine/algorithms/pso.cpp" />
<source>How strongly a particle moves towards its own best plan.</source>
<translation>Mức độ cá thể bị hút về phương án tốt nhất của chính nó.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/pso.cpp" />
<source>Social weight (c2)</source>
<translation>Hệ số bầy đàn (c2)</translation>
</message>
<message>
<location filename="../src/engine/algorithms/pso.cpp" />
<source>How strongly a particle moves towards the best plan of the swarm.</source>
<translation>Mức độ cá thể bị hút về phương án tốt nhất của cả bầy.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/pso.cpp" />
<source>Constriction</source>
<translation>Hệ số co</translation>
</message>
<message>
<location filename="../src/engine/algorithms/pso.cpp" />
<source>Uses Clerc's constriction factor instead of the inertia. If c1 + c2 is 4 or less, both are scaled so that their sum is 4.1.</source>
<translation>Dùng hệ số Clerc thay cho quán tính. Nếu tổng hai hệ số hút không quá 4, chúng được nhân lên để có tổng 4,1.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/pso.cpp" />
<source>Particle swarm</source>
<translation>Tối ưu bầy đàn</translation>
</message>
<message>
<location filename="../src/engine/algorithms/pso.cpp" />
<source>Each particle is a plan, and moves towards its own best plan and the best plan of the swarm. It works with any objective, and is good for minimising the cost of small workflows.</source>
<translation>Cho một bầy phương án di chuyển, mỗi phương án bị hút về vị trí tốt nhất của nó và của cả bầy. Dùng được với mọi mục tiêu, phù hợp với luồng công việc nhỏ cần quan tâm đến chi phí.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/pso.cpp" />
<source>Particle swarm, round by round</source>
<translation>Tối ưu bầy đàn theo từng vòng</translation>
</message>
<message>
<location filename="../src/engine/algorithms/pso.cpp" />
<source>Plans all tasks with a particle swarm. Each time that some tasks become ready, it plans them again. It is good for workflows that are scheduled while they run.</source>
<translation>Lập phương án cho mọi tác vụ bằng tối ưu bầy đàn, rồi lập lại cho từng đợt khi đợt đó sẵn sàng. Phù hợp với luồng công việc được điều phối dần trong lúc chạy.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/queue_policy.cpp" />
<source>Choice of VM</source>
<translation>Cách chọn máy ảo</translation>
</message>
<message>
<location filename="../src/engine/algorithms/queue_policy.cpp" />
<source>Fastest for the task</source>
<translation>Nhanh nhất cho tác vụ</translation>
</message>
<message>
<location filename="../src/engine/algorithms/queue_policy.cpp" />
<source>First in the list</source>
<translation>Đầu danh sách</translation>
</message>
<message>
<location filename="../src/engine/algorithms/queue_policy.cpp" />
<source>At random</source>
<translation>Ngẫu nhiên</translation>
</message>
<message>
<location filename="../src/engine/algorithms/queue_policy.cpp" />
<source>How a task chooses among the VMs that have room for it. The fastest VM is the one where it is expected to finish first.</source>
<translation>Tác vụ nhận máy ảo nào trong số các máy còn chỗ. Máy nhanh nhất là máy mà tác vụ dự kiến hoàn thành sớm nhất.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/queue_policy.cpp" />
<source>By the queue</source>
<translation>Theo hàng đợi</translation>
</message>
<message>
<location filename="../src/engine/algorithms/queue_policy.cpp" />
<source>By utilisation</source>
<translation>Theo hiệu suất sử dụng</translation>
</message>
<message>
<location filename="../src/engine/algorithms/queue_policy.cpp" />
<source>The rule for leasing VMs: one VM for each waiting task, or enough VMs to keep the utilisation at its target.</source>
<translation>Khi nào thuê máy ảo: một máy cho mỗi tác vụ đang chờ, hoặc đủ số máy để giữ hiệu suất sử dụng ở mức mục tiêu.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/queue_policy.cpp" />
<source>Target utilisation</source>
<translation>Hiệu suất mục tiêu</translation>
</message>
<message>
<location filename="../src/engine/algorithms/queue_policy.cpp" />
<source>The fraction of the cores that scaling by utilisation tries to keep busy.</source>
<translation>Tỷ lệ số lõi mà co giãn theo hiệu suất sử dụng cố giữ cho bận.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/queue_policy.cpp" />
<source>Cool-down</source>
<translation>Thời gian tạm nghỉ</translation>
</message>
<message>
<location filename="../src/engine/algorithms/queue_policy.cpp" />
<source>Scaling by utilisation waits this long after it has leased or released VMs.</source>
<translation>Sau khi thuê hoặc trả máy ảo, co giãn theo hiệu suất sử dụng chờ chừng này thời gian.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/queue_policy.cpp" />
<source>s</source>
<translation>s</translation>
</message>
<message>
<location filename="../src/engine/algorithms/registry.cpp" />
<source>as its script says</source>
<translation>tùy theo tập lệnh</translation>
</message>
<message>
<location filename="../src/engine/algorithms/registry.cpp" />
<source>knows only the present</source>
<translation>chỉ biết hiện tại</translation>
</message>
<message>
<location filename="../src/engine/algorithms/registry.cpp" />
<source>knows the future</source>
<translation>biết trước tương lai</translation>
</message>
<message>
<location filename="../src/engine/algorithms/registry.cpp" />
<source>Baselines</source>
<translation>Mốc so sánh</translation>
</message>
<message>
<location filename="../src/engine/algorithms/registry.cpp" />
<source>Workflow heuristics</source>
<translation>Heuristic cho luồng công việc</translation>
</message>
<message>
<location filename="../src/engine/algorithms/registry.cpp" />
<source>Data and packing</source>
<translation>Dữ liệu và xếp thùng</translation>
</message>
<message>
<location filename="../src/engine/algorithms/registry.cpp" />
<source>Leasing</source>
<translation>Thuê máy</translation>
</message>
<message>
<location filename="../src/engine/algorithms/registry.cpp" />
<source>Policies for services</source>
<translation>Chính sách cho dịch vụ</translation>
</message>
<message>
<location filename="../src/engine/algorithms/registry.cpp" />
<source>Searches</source>
<translation>Tìm kiếm</translation>
</message>
<message>
<location filename="../src/engine/algorithms/registry.cpp" />
<source>Your own</source>
<translation>Của riêng bạn</translation>
</message>
<message>
<location filename="../src/engine/algorithms/round_robin.cpp" />
<source>Round robin</source>
<translation>Round robin</translation>
</message>
<message>
<location filename="../src/engine/algorithms/round_robin.cpp" />
<source>Gives the tasks to the VMs in turn, and ignores lengths and speeds. It is the default in CloudSim, and the baseline in most papers.</source>
<translation>Chia lần lượt các tác vụ cho các máy ảo, không xét độ dài và tốc độ. Là mặc định của CloudSim và là mốc so sánh trong hầu hết các bài báo.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/round_robin.cpp" />
<source>Random</source>
<translation>Ngẫu nhiên</translation>
</message>
<message>
<location filename="../src/engine/algorithms/round_robin.cpp" />
<source>Gives each task to a random VM that is large enough for it. As a baseline, it shows how much better a real method is.</source>
<translation>Gán mỗi tác vụ cho một máy ảo chọn ngẫu nhiên trong các máy chứa được nó. Cho thấy một phương pháp có lợi bao nhiêu so với không dùng phương pháp nào.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/service_policies.cpp" />
<source>Fixed threshold</source>
<translation>Ngưỡng cố định</translation>
</message>
<message>
<location filename="../src/engine/algorithms/service_policies.cpp" />
<source>Interquartile range (IQR)</source>
<translation>Khoảng tứ phân vị (IQR)</translation>
</message>
<message>
<location filename="../src/engine/algorithms/service_policies.cpp" />
<source>Median absolute deviation (MAD)</source>
<translation>Độ lệch tuyệt đối trung vị (MAD)</translation>
</message>
<message>
<location filename="../src/engine/algorithms/service_policies.cpp" />
<source>Local regression</source>
<translation>Hồi quy cục bộ</translation>
</message>
<message>
<location filename="../src/engine/algorithms/service_policies.cpp" />
<source>Least RAM (quickest move)</source>
<translation>Ít RAM nhất (chuyển nhanh nhất)</translation>
</message>
<message>
<location filename="../src/engine/algorithms/service_policies.cpp" />
<source>Least load</source>
<translation>Tải thấp nhất</translation>
</message>
<message>
<location filename="../src/engine/algorithms/service_policies.cpp" />
<source>Highest correlation</source>
<translation>Tương quan cao nhất</translation>
</message>
<message>
<location filename="../src/engine/algorithms/service_policies.cpp" />
<source>Random</source>
<comment>which VM to move</comment>
<translation>Ngẫu nhiên</translation>
</message>
<message>
<location filename="../src/engine/algorithms/service_policies.cpp" />
<source>No migration</source>
<translation>Không di trú</translation>
</message>
<message>
<location filename="../src/engine/algorithms/service_policies.cpp" />
<source>Leaves every VM on the host where it was first placed. It never overloads a host, and is the baseline for the energy that other policies save.</source>
<translation>Để mọi máy ảo ở máy vật lý nơi nó được đặt ban đầu. Không bao giờ gây quá tải, và là mốc để tính năng lượng mà các chính sách khác tiết kiệm.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/service_policies.cpp" />
<source>Moves VMs off the hosts that are too busy, and empties the least busy hosts so that they can sleep. It is the method of the best-known CloudSim study, and it makes many migrations.</source>
<translation>Chuyển máy ảo khỏi các máy vật lý quá bận, và dọn trống các máy ít bận nhất để chúng có thể ngủ. Đây là phương pháp của nghiên cứu CloudSim nổi tiếng nhất, và nó di trú rất nhiều lần.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/service_policies.cpp" />
<source>Overload detector</source>
<translation>Bộ phát hiện quá tải</translation>
</message>
<message>
<location filename="../src/engine/algorithms/service_policies.cpp" />
<source>How the policy decides that a host is too busy.</source>
<translation>Cách chính sách xác định một máy vật lý là quá bận.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/service_policies.cpp" />
<source>Safety</source>
<translation>Tham số an toàn</translation>
</message>
<message>
<location filename="../src/engine/algorithms/service_policies.cpp" />
<source>The threshold of utilisation, or the factor of the other detectors. The usual values are 0.8 (threshold), 1.5 (IQR), 2.5 (MAD) and 1.2 (regression).</source>
<translation>Ngưỡng hiệu suất sử dụng, hoặc hệ số của các bộ phát hiện khác. Giá trị thường dùng là 0,8 (ngưỡng), 1,5 (IQR), 2,5 (MAD) và 1,2 (hồi quy).</translation>
</message>
<message>
<location filename="../src/engine/algorithms/service_policies.cpp" />
<source>the usual value</source>
<translation>giá trị thường dùng</translation>
</message>
<message>
<location filename="../src/engine/algorithms/service_policies.cpp" />
<source>VM to move</source>
<translation>Máy ảo cần chuyển</translation>
</message>
<message>
<location filename="../src/engine/algorithms/service_policies.cpp" />
<source>Which VM leaves a host that is too busy.</source>
<translation>Máy ảo nào rời khỏi máy vật lý quá bận.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/service_policies.cpp" />
<source>Forecast and pack</source>
<translation>Dự báo và dồn</translation>
</message>
<message>
<location filename="../src/engine/algorithms/service_policies.cpp" />
<source>Forecasts each VM's load from its past, and packs the most efficient hosts with room for the forecast's error. It saves energy with little overload and few migrations.</source>
<translation>Dự báo tải của từng máy ảo từ quá khứ của nó, và dồn vào các máy vật lý hiệu quả nhất, có chừa chỗ cho sai số dự báo. Tiết kiệm năng lượng mà ít quá tải và ít di trú.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/service_policies.cpp" />
<source>Safety margin</source>
<translation>Biên an toàn</translation>
</message>
<message>
<location filename="../src/engine/algorithms/service_policies.cpp" />
<source>The room that is left on a host, as a multiple of the usual error of its forecast. More gives less overload, and uses more energy.</source>
<translation>Phần chừa lại trên máy vật lý, tính bằng bội số của sai số dự báo thường gặp. Càng lớn thì càng ít quá tải và càng tốn năng lượng.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/solve_in_time.cpp" />
<source>The time limit passed before there was a schedule.</source>
<translation>Đã hết giới hạn thời gian trước khi có lịch biểu.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/solve_in_time.cpp" />
<source>The time limit was reached before the search had a plan. This plan was made by round robin.</source>
<translation>Đã hết giới hạn thời gian trước khi giải thuật tìm kiếm có phương án. Phương án này do round robin lập ra.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/workqueue.cpp" />
<source>Workqueue</source>
<translation>Workqueue</translation>
</message>
<message>
<location filename="../src/engine/algorithms/workqueue.cpp" />
<source>Starts any waiting task as soon as a VM has room for it. It is good for many small independent tasks, but a last task on a slow VM can delay the end.</source>
<translation>Bắt đầu bất kỳ tác vụ nào đang chờ ngay khi có máy ảo đủ chỗ cho nó. Phù hợp với tập nhiều tác vụ nhỏ độc lập, nhưng một tác vụ cuối rơi vào máy ảo chậm sẽ kéo dài thời gian kết thúc.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/workqueue.cpp" />
<source>Workqueue with replication</source>
<translation>Workqueue có nhân bản</translation>
</message>
<message>
<location filename="../src/engine/algorithms/workqueue.cpp" />
<source>Works like Workqueue, and then copies running tasks to idle VMs. When one copy finishes, the others are cancelled. It is good for VMs of unknown speed. It saves time, but wastes some work.</source>
<translation>Hoạt động như Workqueue, sau đó nhân bản các tác vụ đang chạy sang máy ảo rảnh; bản sao xong đầu tiên sẽ hủy các bản còn lại. Phù hợp khi chưa biết tốc độ máy ảo; thời gian tiết kiệm được phải đổi bằng phần tính toán bỏ phí.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/workqueue.cpp" />
<source>Copies</source>
<translation>Số bản sao</translation>
</message>
<message>
<location filename="../src/engine/algorithms/workqueue.cpp" />
<source>The maximum number of VMs that run the same task, including the first.</source>
<translation>Số máy ảo tối đa cùng chạy một tác vụ, kể cả máy đầu tiên.</translation>
</message>
<message>
<location filename="../src/engine/analysis/eligibility.cpp" />
<source>%1 kinds of task on %2 VMs are too many: %3.</source>
<translation>%1 loại tác vụ trên %2 máy ảo là quá nhiều: %3.</translation>
</message>
<message>
<location filename="../src/engine/analysis/factors.cpp" />
<source>A budget factor needs a VM or a type that is large enough for every task.</source>
<translation>Hệ số ngân sách cần một máy ảo hoặc một loại đủ lớn cho mọi tác vụ.</translation>
</message>
<message>
<location filename="../src/engine/analysis/factors.cpp" />
<source>A budget factor needs prices, but here one VM can run all the tasks at no cost.</source>
<translation>Hệ số ngân sách cần có giá, nhưng ở đây một máy ảo chạy mọi tác vụ mà không tốn gì.</translation>
</message>
<message>
<location filename="../src/engine/analysis/fleet_validator.cpp" />
<source>VM %1 does not boot once, for its boot time</source>
<translation>máy ảo %1 không khởi động đúng một lần, trong đúng thời gian khởi động của nó</translation>
</message>
<message>
<location filename="../src/engine/analysis/fleet_validator.cpp" />
<source>VM %1 does not fit its host</source>
<translation>máy ảo %1 không vừa với máy vật lý của nó</translation>
</message>
<message>
<location filename="../src/engine/analysis/fleet_validator.cpp" />
<source>VM %1 is not leased for the time that it is used</source>
<translation>máy ảo %1 không được thuê trong khoảng thời gian nó được dùng</translation>
</message>
<message>
<location filename="../src/engine/analysis/fleet_validator.cpp" />
<source>VM %1 is leased while its type is at its limit</source>
<translation>máy ảo %1 được thuê khi loại của nó đã đạt giới hạn</translation>
</message>
<message>
<location filename="../src/engine/analysis/metric_validator.cpp" />
<source>its metric %1 is given as %2, but adds up to %3</source>
<translation>chỉ số %1 được ghi là %2, nhưng cộng lại là %3</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>The time at which the last task finishes</source>
<translation>Thời điểm tác vụ cuối cùng hoàn thành</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Leases + task costs + sent data, over all VMs</source>
<translation>Tiền thuê + chi phí tác vụ + phí gửi dữ liệu, trên mọi máy ảo</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Largest VM cost</source>
<translation>Chi phí máy ảo lớn nhất</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>The largest lease + task costs + sent data of one VM</source>
<translation>Giá trị lớn nhất của tiền thuê + chi phí tác vụ + phí gửi dữ liệu ở một máy ảo</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Energy</source>
<translation>Năng lượng</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>The power of all hosts over the whole run, times the PUE of their datacenter</source>
<translation>Công suất của mọi máy vật lý trong suốt lần chạy, nhân với PUE của trung tâm dữ liệu của chúng</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>VMs that ran a task</source>
<translation>Các máy ảo đã chạy tác vụ</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Core-seconds in use ÷ (cores of all VMs × makespan). A VM of a type counts only while it is leased</source>
<translation>Số lõi-giây bị chiếm ÷ (số lõi của mọi máy ảo × makespan). Máy ảo thuộc một loại chỉ được tính khi đang thuê</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Resource use</source>
<translation>Mức dùng tài nguyên</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Demand × duration ÷ (capacity of the used VMs × makespan), averaged over the resources that some task demands</source>
<translation>Nhu cầu × thời lượng ÷ (dung lượng các máy ảo đã dùng × makespan), lấy trung bình trên các tài nguyên có tác vụ yêu cầu</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Mean wait</source>
<translation>Chờ trung bình</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Start − the time when the task had arrived and its parents had finished</source>
<translation>Thời điểm bắt đầu − thời điểm tác vụ đã đến và các tác vụ cha đã hoàn thành</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Longest wait</source>
<translation>Chờ lâu nhất</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>The longest wait of any task</source>
<translation>Thời gian chờ lâu nhất trong mọi tác vụ</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>95th percentile of the wait</source>
<translation>Phân vị 95 của thời gian chờ</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>About 1 task in 20 waits longer than this</source>
<translation>Khoảng 1 trong 20 tác vụ chờ lâu hơn mức này</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Finish − arrival</source>
<translation>Thời điểm hoàn thành − thời điểm đến</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Mean response</source>
<translation>Đáp ứng trung bình</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Mean bounded slowdown</source>
<translation>Độ chậm có chặn trung bình</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>max(1, (wait + duration) ÷ max(duration, 10 s))</source>
<translation>max(1, (thời gian chờ + thời lượng) ÷ max(thời lượng, 10 s))</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Late tasks</source>
<translation>Tác vụ trễ hạn</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Tasks that finish after a deadline of their own. The deadline of the whole run is not counted here</source>
<translation>Các tác vụ hoàn thành sau hạn chót của riêng chúng. Hạn chót của cả lần chạy không được tính ở đây</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Between VMs, and to and from the client</source>
<translation>Giữa các máy ảo, cũng như đến và từ máy khách</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Data moved</source>
<translation>Dữ liệu đã truyền</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>The time for all tasks on the best single VM ÷ makespan</source>
<translation>Thời gian chạy tuần tự trên một máy ảo tốt nhất ÷ makespan</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>(max − min) ÷ mean of the VMs' busy times</source>
<translation>(max − min) ÷ trung bình của thời gian bận các máy ảo</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Deployment efficiency</source>
<translation>Hiệu quả triển khai</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Tasks that waited for nothing but their VM's boot ÷ all tasks</source>
<translation>Số tác vụ không phải chờ gì ngoài máy ảo khởi động ÷ tổng số tác vụ</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Requests per VM</source>
<translation>Yêu cầu mỗi máy ảo</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Tasks ÷ VMs used</source>
<translation>Số tác vụ ÷ số máy ảo đã dùng</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Cost ÷ the lowest cost of running all tasks on one VM</source>
<translation>Chi phí ÷ chi phí thấp nhất khi chạy lần lượt mọi tác vụ trên một máy ảo</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Mean workflow response</source>
<translation>Đáp ứng trung bình của luồng công việc</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>A workflow's last finish − its arrival</source>
<translation>Lúc kết thúc cuối cùng của luồng công việc − thời điểm đến</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Late workflows</source>
<translation>Luồng công việc trễ hạn</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Workflows that finish after their own deadline</source>
<translation>Các luồng công việc kết thúc sau hạn chót riêng</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Lost work</source>
<translation>Công việc bị mất</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>The compute time of attempts that did not finish, minus the part that checkpoints saved</source>
<translation>Phần tính toán của các lần thử không hoàn tất, trừ phần đã lưu ở điểm kiểm tra</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Carbon</source>
<translation>Carbon</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>The energy, times the carbon intensity at the time and place where it was used</source>
<translation>Năng lượng nhân với cường độ carbon tại lúc và nơi sử dụng</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Energy cost</source>
<translation>Chi phí năng lượng</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>The energy, times the price of power at the time and place where it was used. It is not part of the cost</source>
<translation>Năng lượng nhân với giá điện tại lúc và nơi sử dụng. Khoản này không tính vào chi phí</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Migrations</source>
<translation>Lượt di trú</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>The moves of VMs from one host to another</source>
<translation>Các lần chuyển máy ảo từ máy vật lý này sang máy khác</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Time overloaded</source>
<translation>Thời gian quá tải</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>The time for which hosts are overloaded ÷ the time for which they are on</source>
<translation>Thời gian các máy vật lý quá tải ÷ thời gian chúng bật</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Loss by migration</source>
<translation>Tổn thất do di trú</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>A tenth of the demand of moving VMs ÷ all demand</source>
<translation>Một phần mười nhu cầu của các máy ảo đang di trú ÷ toàn bộ nhu cầu</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Time overloaded × loss by migration</source>
<translation>Thời gian quá tải × tổn thất do di trú</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Mean hosts on</source>
<translation>Số máy bật trung bình</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>The time for which hosts are on ÷ the length of the run</source>
<translation>Thời gian các máy vật lý bật ÷ độ dài lần chạy</translation>
</message>
<message>
<location filename="../src/engine/analysis/mishap_validator.cpp" />
<source>task %1 runs while its VM is down</source>
<translation>tác vụ %1 chạy khi máy ảo của nó đang ngừng hoạt động</translation>
</message>
<message>
<location filename="../src/engine/analysis/mishap_validator.cpp" />
<source>task %1 is killed although its VM is up</source>
<translation>tác vụ %1 bị buộc dừng dù máy ảo của nó vẫn hoạt động</translation>
</message>
<message>
<location filename="../src/engine/analysis/mishap_validator.cpp" />
<source>the wrong attempts of task %1 fail</source>
<translation>các lần thử thất bại của tác vụ %1 không đúng</translation>
</message>
<message>
<location filename="../src/engine/analysis/mishap_validator.cpp" />
<source>VM %1 is still leased after it went down</source>
<translation>máy ảo %1 vẫn được thuê sau khi ngừng hoạt động</translation>
</message>
<message>
<location filename="../src/engine/analysis/objective.cpp" />
<source>The term %1 of the objective needs a weight above 0, as in 0.5*cost.</source>
<translation>Số hạng %1 của mục tiêu cần trọng số lớn hơn 0, ví dụ 0.5*cost.</translation>
</message>
<message>
<location filename="../src/engine/analysis/objective.cpp" />
<source>Resource use and time</source>
<translation>Mức dùng tài nguyên và thời gian</translation>
</message>
<message>
<location filename="../src/engine/analysis/objective.cpp" />
<source>Unknown objective %1. The objectives are: %2.</source>
<translation>Không có mục tiêu %1. Các mục tiêu là: %2.</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>Tasks finished</source>
<translation>Tác vụ đã xong</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>Tasks waiting</source>
<translation>Tác vụ đang chờ</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>Hosts on</source>
<translation>Máy vật lý đang bật</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>Overloaded</source>
<translation>Quá tải</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>Power</source>
<translation>Công suất</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>Computing</source>
<translation>Tính toán</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>Receiving input (stage-in)</source>
<translation>Đang nạp dữ liệu</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>Sending output (stage-out)</source>
<translation>Đang trả kết quả</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>Busy</source>
<translation>Bận</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>Lease</source>
<comment>the part of the cost that is rent</comment>
<translation>Tiền thuê</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>Task costs</source>
<translation>Chi phí tác vụ</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>Sent data</source>
<translation>Phí gửi dữ liệu</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>Fetched</source>
<translation>Nạp từ xa</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>Local</source>
<translation>Cục bộ</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>Busy (s)</source>
<translation>Bận (s)</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>Load per VM</source>
<translation>Tải mỗi máy ảo</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>No task takes any time.</source>
<translation>Không tác vụ nào tốn thời gian.</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>Cost per VM</source>
<translation>Chi phí mỗi máy ảo</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>Nothing that was used has a price.</source>
<translation>Không tài nguyên đã dùng nào có giá.</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>Cores in use (%)</source>
<translation>Lõi bị chiếm (%)</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>Queue length</source>
<translation>Độ dài hàng đợi</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>No task had to wait.</source>
<translation>Không tác vụ nào phải chờ.</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>Power (W)</source>
<translation>Công suất (W)</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>No host that was used has a power model.</source>
<translation>Không máy vật lý đã dùng nào được đặt công suất.</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>Task phases</source>
<translation>Các pha của tác vụ</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>Data read (MB)</source>
<translation>Dữ liệu đã đọc (MB)</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>No task reads a dataset or its parents' data.</source>
<translation>Không tác vụ nào đọc tập dữ liệu hay dữ liệu của tác vụ cha.</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>VMs leased</source>
<translation>Số máy ảo được thuê</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>No VM was leased on demand.</source>
<translation>Không có máy ảo nào được thuê theo nhu cầu.</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>Migrations so far</source>
<translation>Số lần di trú tích lũy</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>No VM was moved.</source>
<translation>Không máy ảo nào được chuyển.</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>Unknown chart %1. The charts are: %2.</source>
<translation>Không có biểu đồ %1. Các biểu đồ là: %2.</translation>
</message>
<message>
<location filename="../src/engine/analysis/service_validator.cpp" />
<source>VM %1 starts on a host that it may not use</source>
<translation>máy ảo %1 bắt đầu trên máy vật lý mà nó không được dùng</translation>
</message>
<message>
<location filename="../src/engine/analysis/service_validator.cpp" />
<source>VM %1 starts on a host that has no room for it</source>
<translation>máy ảo %1 bắt đầu trên máy vật lý không còn chỗ cho nó</translation>
</message>
<message>
<location filename="../src/engine/analysis/service_validator.cpp" />
<source>VM %1 moves at %2 s, which is not the start of a load step</source>
<translation>máy ảo %1 di trú lúc %2 s, không phải lúc bắt đầu một bước tải</translation>
</message>
<message>
<location filename="../src/engine/analysis/service_validator.cpp" />
<source>VM %1 moves at %2 s, after its load has ended</source>
<translation>máy ảo %1 di trú lúc %2 s, sau khi tải của nó đã kết thúc</translation>
</message>
<message>
<location filename="../src/engine/analysis/service_validator.cpp" />
<source>VM %1 moves at %2 s, while it is still moving</source>
<translation>máy ảo %1 di trú lúc %2 s, khi nó vẫn đang di trú</translation>
</message>
<message>
<location filename="../src/engine/analysis/service_validator.cpp" />
<source>the move of VM %1 at %2 s does not lead from its host to another</source>
<translation>lần di trú của máy ảo %1 lúc %2 s không đi từ máy vật lý của nó sang máy khác</translation>
</message>
<message>
<location filename="../src/engine/analysis/service_validator.cpp" />
<source>the move of VM %1 at %2 s does not take the time that its RAM needs</source>
<translation>lần di trú của máy ảo %1 lúc %2 s không kéo dài đúng thời gian mà RAM của nó cần</translation>
</message>
<message>
<location filename="../src/engine/analysis/service_validator.cpp" />
<source>VM %1 moves at %2 s to a host that cannot take it</source>
<translation>máy ảo %1 di trú lúc %2 s sang máy vật lý không thể nhận nó</translation>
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
<translation>lịch biểu không chứa mỗi tác vụ đúng một lần</translation>
</message>
<message>
<location filename="../src/engine/analysis/validator.cpp" />
<source>a copy of task %1 does not end when the task finishes</source>
<translation>một bản sao của tác vụ %1 không kết thúc khi tác vụ hoàn thành</translation>
</message>
<message>
<location filename="../src/engine/analysis/validator.cpp" />
<source>it has checkpoints, and the scenario has none</source>
<translation>nó có điểm kiểm tra, còn kịch bản thì không</translation>
</message>
<message>
<location filename="../src/engine/analysis/validator.cpp" />
<source>the checkpoints of task %1 are wrong</source>
<translation>các điểm kiểm tra của tác vụ %1 không đúng</translation>
</message>
<message>
<location filename="../src/engine/analysis/validator.cpp" />
<source>task %1 computes for the wrong time</source>
<translation>pha tính toán của tác vụ %1 có thời lượng sai</translation>
</message>
<message>
<location filename="../src/engine/analysis/validator.cpp" />
<source>a transfer of task %1 takes the wrong time</source>
<translation>một lượt truyền của tác vụ %1 có thời lượng sai</translation>
</message>
<message>
<location filename="../src/engine/analysis/validator.cpp" />
<source>task %1 fetches a dataset that its VM has fetched already</source>
<translation>tác vụ %1 nạp một tập dữ liệu mà máy ảo của nó đã nạp rồi</translation>
</message>
<message>
<location filename="../src/engine/analysis/validator.cpp" />
<source>task %1 starts before its data is there</source>
<translation>tác vụ %1 bắt đầu trước khi dữ liệu của nó đến</translation>
</message>
<message>
<location filename="../src/engine/analysis/validator.cpp" />
<source>task %1 fetches a dataset from a VM that does not hold it</source>
<translation>tác vụ %1 nạp tập dữ liệu từ một máy ảo không có tập đó</translation>
</message>
<message>
<location filename="../src/engine/analysis/validator.cpp" />
<source>task %1 is not on a VM that it may run on</source>
<translation>tác vụ %1 nằm trên máy ảo mà nó không được phép chạy</translation>
</message>
<message>
<location filename="../src/engine/analysis/validator.cpp" />
<source>the phases of task %1 are out of order</source>
<translation>các pha của tác vụ %1 sai thứ tự</translation>
</message>
<message>
<location filename="../src/engine/analysis/validator.cpp" />
<source>task %1 starts before it arrives</source>
<translation>tác vụ %1 bắt đầu trước khi đến</translation>
</message>
<message>
<location filename="../src/engine/analysis/validator.cpp" />
<source>task %1 starts before its VM is up</source>
<translation>tác vụ %1 bắt đầu trước khi máy ảo của nó khởi động xong</translation>
</message>
<message>
<location filename="../src/engine/analysis/validator.cpp" />
<source>task %1 starts before a parent has finished</source>
<translation>tác vụ %1 bắt đầu trước khi một tác vụ cha hoàn thành</translation>
</message>
<message>
<location filename="../src/engine/analysis/validator.cpp" />
<source>task %1 computes without its dataset</source>
<translation>tác vụ %1 tính toán khi chưa có tập dữ liệu</translation>
</message>
<message>
<location filename="../src/engine/analysis/validator.cpp" />
<source>the stage-in of task %1 takes the wrong time</source>
<translation>pha nạp dữ liệu của tác vụ %1 có thời lượng sai</translation>
</message>
<message>
<location filename="../src/engine/analysis/validator.cpp" />
<source>the stage-out of task %1 takes the wrong time</source>
<translation>pha trả kết quả của tác vụ %1 có thời lượng sai</translation>
</message>
<message>
<location filename="../src/engine/analysis/validator.cpp" />
<source>task %1 overfills its VM</source>
<translation>tác vụ %1 vượt sức chứa của máy ảo</translation>
</message>
<message>
<location filename="../src/engine/base/parameters.cpp" />
<source>The number of plans in each generation.</source>
<translation>Số phương án trong mỗi thế hệ.</translation>
</message>
<message>
<location filename="../src/engine/base/parameters.cpp" />
<source>it keeps a number for each task on each VM: %1</source>
<translation>nó lưu một số cho mỗi tác vụ trên mỗi máy ảo: %1</translation>
</message>
<message>
<location filename="../src/engine/base/parameters.cpp" />
<source>it keeps a number for each task on each VM, and %1 tasks on %2 VMs pass the limit of %3</source>
<translation>giải thuật lưu một số cho mỗi tác vụ trên mỗi máy ảo, và %1 tác vụ trên %2 máy ảo vượt giới hạn %3</translation>
</message>
<message>
<location filename="../src/engine/capacity/pool_simulation.cpp" />
<source>The load of %1 servers is past the simulation's limit of %2.</source>
<translation>Tải tương đương %1 máy chủ vượt giới hạn %2 của mô phỏng.</translation>
</message>
<message>
<location filename="../src/engine/capacity/pool_simulation.cpp" />
<source>Class %1 is too rare to simulate: %2 requests are needed to get 1000 of this class.</source>
<translation>Lớp %1 quá hiếm để mô phỏng: cần %2 yêu cầu mới gặp nó 1000 lần.</translation>
</message>
<message>
<location filename="../src/engine/capacity/pool_simulation.cpp" />
<source>Class %1: with these service times, no number of servers answers a fraction %2 of the requests within %3 s. The highest possible fraction is %4.</source>
<translation>Lớp %1: với các thời gian phục vụ này, dù có bao nhiêu máy chủ cũng không đáp ứng được tỷ lệ %2 trong vòng %3 s. Mức tốt nhất có thể đạt là %4.</translation>
</message>
<message>
<location filename="../src/engine/capacity/service_law.cpp" />
<source>The scenario is past the limit of %1 tasks.</source>
<translation>Kịch bản vượt giới hạn %1 tác vụ.</translation>
</message>
<message>
<location filename="../src/engine/capacity/service_law.cpp" />
<source>Task %1 has no valid run time to draw service times from.</source>
<translation>Tác vụ %1 không có thời gian chạy hợp lệ để lấy mẫu thời gian phục vụ.</translation>
</message>
<message>
<location filename="../src/engine/capacity/service_law.cpp" />
<source>Service times are to come from the scenario's tasks, and it has none with a run time. Import a trace first.</source>
<translation>Thời gian phục vụ phải lấy từ các tác vụ của kịch bản, nhưng không tác vụ nào có thời gian chạy. Hãy nhập một vết thực thi trước.</translation>
</message>
<message>
<location filename="../src/engine/capacity/sizing.cpp" />
<source>%1, %2: %3.</source>
<translation>%1, %2: %3.</translation>
</message>
<message>
<location filename="../src/engine/capacity/sizing.cpp" />
<source>Class %1</source>
<translation>Lớp %1</translation>
</message>
<message>
<location filename="../src/engine/capacity/sizing.cpp" />
<source>%1: no number of servers answers a fraction %2 of the requests within %3 s, because the service time alone is too often longer. The highest possible fraction is %4.</source>
<translation>%1: dù có bao nhiêu máy chủ cũng không đáp ứng được tỷ lệ %2 trong vòng %3 s. Chỉ riêng thời gian phục vụ đã vượt mức đó quá thường xuyên: mức tốt nhất có thể đạt là %4.</translation>
</message>
<message>
<location filename="../src/engine/capacity/sizing.cpp" />
<source>To reach %1, the target time x must be about %2 s or more.</source>
<translation>Để đạt %1, x phải từ khoảng %2 s trở lên.</translation>
</message>
<message>
<location filename="../src/engine/capacity/sizing.cpp" />
<source>Row %1 of the angles</source>
<translation>Hàng %1 của bảng góc</translation>
</message>
<message>
<location filename="../src/engine/capacity/sizing.cpp" />
<source>%1: it must end above its beginning of %2.</source>
<translation>%1: giá trị cuối phải lớn hơn giá trị đầu là %2.</translation>
</message>
<message>
<location filename="../src/engine/capacity/sizing.cpp" />
<source>The capacity plan needs at least one class.</source>
<translation>Kế hoạch năng lực cần ít nhất một lớp.</translation>
</message>
<message>
<location filename="../src/engine/capacity/sizing.cpp" />
<source>Class %1, rate: an arrival rate of %2 at a service rate of %3 brings the load to %4 servers, past the limit of %5.</source>
<translation>Lớp %1, tốc độ đến: tốc độ đến %2 với tốc độ phục vụ %3 đưa tải lên %4 máy chủ, vượt giới hạn %5.</translation>
</message>
<message>
<location filename="../src/engine/commands/checked_input.cpp" />
<source>%1 has services, and this kind of file holds only tasks. Write a scenario (.cloudloom).</source>
<translation>%1 có dịch vụ, còn loại tệp này chỉ chứa tác vụ. Hãy ghi thành kịch bản (.cloudloom).</translation>
</message>
<message>
<location filename="../src/engine/commands/consent.cpp" />
<source>Start the commands that the file names for the algorithm external. They get all your rights.</source>
<translation>Chạy các lệnh mà tệp chỉ định cho giải thuật external. Các lệnh đó có mọi quyền của bạn.</translation>
</message>
<message>
<location filename="../src/engine/commands/consent.cpp" />
<source>The file asks to start this command: %1
If you trust it, add --allow-commands.</source>
<translation>Tệp yêu cầu chạy lệnh này: %1
Nếu bạn tin cậy lệnh đó, hãy thêm --allow-commands.</translation>
</message>
<message>
<location filename="../src/engine/commands/consent.cpp" />
<source>The file asks to start this command on the script %2, which it carries: %1
If you trust both, add --allow-commands.</source>
<translation>Tệp yêu cầu chạy lệnh này với tập lệnh %2 đi kèm trong tệp: %1
Nếu bạn tin cậy cả hai, hãy thêm --allow-commands.</translation>
</message>
<message>
<location filename="../src/engine/commands/experiment_options.cpp" />
<source>--set: nothing in the experiment takes %1. Its parameters are: %2.</source>
<translation>--set: không có gì trong thực nghiệm nhận %1. Các tham số của thực nghiệm là: %2.</translation>
</message>
<message>
<location filename="../src/engine/commands/experiment_options.cpp" />
<source>none</source>
<translation>không có</translation>
</message>
<message>
<location filename="../src/engine/commands/experiment_options.cpp" />
<source>--sweep: %1 is not of the form SETTING=VALUE,VALUE.</source>
<translation>--sweep: %1 không có dạng SETTING=VALUE,VALUE.</translation>
</message>
<message>
<location filename="../src/engine/commands/experiment_options.cpp" />
<source>What is compared: value (the objective's), gapPercent, planSeconds, successRate, hypervolume, igd, or a metric such as cost.</source>
<translation>Đại lượng được so sánh: value (của mục tiêu), gapPercent, planSeconds, successRate, hypervolume, igd, hoặc một chỉ số như cost.</translation>
</message>
<message>
<location filename="../src/engine/commands/experiment_options.cpp" />
<source>The algorithms to compare.</source>
<translation>Các giải thuật cần so sánh.</translation>
</message>
<message>
<location filename="../src/engine/commands/experiment_options.cpp" />
<source>The number of runs of each random method on each scenario (30). With random uncertainty, every method runs this many times.</source>
<translation>Số lần chạy của mỗi phương pháp ngẫu nhiên trên mỗi kịch bản (30), và của mọi phương pháp khi có bất định ngẫu nhiên.</translation>
</message>
<message>
<location filename="../src/engine/commands/experiment_options.cpp" />
<source>The number of plans that every search may evaluate (20000).</source>
<translation>Số phương án mà mỗi giải thuật tìm kiếm được đánh giá (20000).</translation>
</message>
<message>
<location filename="../src/engine/commands/experiment_options.cpp" />
<source>A parameter of one algorithm or generator, or of all that have it. It may be repeated.</source>
<translation>Tham số của một giải thuật hay bộ sinh, hoặc của tất cả những cái có tham số đó. Có thể dùng nhiều lần.</translation>
</message>
<message>
<location filename="../src/engine/commands/experiment_options.cpp" />
<source>Tries each value of tasks, vms, clusters, deadline-factor, budget-factor, instance, variation, mean-time-between, checkpoint-interval or ID.NAME. It may be repeated.</source>
<translation>Thử từng giá trị của tasks, vms, clusters, deadline-factor, budget-factor, instance, variation, mean-time-between, checkpoint-interval hoặc ID.NAME. Có thể dùng nhiều lần.</translation>
</message>
<message>
<location filename="../src/engine/commands/experiment_options.cpp" />
<source>As for the subcommand run (makespan).</source>
<translation>Như ở lệnh con run (makespan).</translation>
</message>
<message>
<location filename="../src/engine/commands/experiment_options.cpp" />
<source>The deadline for the makespan. A search tries to meet it before it improves the objective.</source>
<translation>Hạn chót của makespan. Giải thuật tìm kiếm cố kịp hạn trước khi cải thiện mục tiêu.</translation>
</message>
<message>
<location filename="../src/engine/commands/experiment_options.cpp" />
<source>The budget for the cost. A search tries to meet it before it improves the objective.</source>
<translation>Ngân sách cho chi phí. Giải thuật tìm kiếm cố không vượt mức này trước khi cải thiện mục tiêu.</translation>
</message>
<message>
<location filename="../src/engine/commands/experiment_options.cpp" />
<source>How data moves along edges. Dispatchers can only pull it, so by default planners also pull it when they are compared with dispatchers.</source>
<translation>Theo mặc định, bộ lập phương án kéo dữ liệu của cạnh khi được so với bộ điều phối, vốn chỉ có thể kéo.</translation>
</message>
<message>
<location filename="../src/engine/commands/experiment_options.cpp" />
<source>Read the files that the experiment file names outside its own folder.</source>
<translation>Đọc các tệp mà tệp thực nghiệm nêu ra bên ngoài thư mục của nó.</translation>
</message>
<message>
<location filename="../src/engine/commands/experiment_options.cpp" />
<source>%1 is an experiment file, which can only be the first INPUT.</source>
<translation>%1 là tệp thực nghiệm, nên chỉ có thể là INPUT đầu tiên.</translation>
</message>
<message>
<location filename="../src/engine/commands/experiment_options.cpp" />
<source>--algorithms is required, unless the first INPUT is an experiment file.</source>
<translation>Bắt buộc có --algorithms, trừ khi INPUT đầu tiên là tệp thực nghiệm.</translation>
</message>
<message>
<location filename="../src/engine/commands/generator_options.cpp" />
<source>Without one, the generators and their parameters are listed.</source>
<translation>Nếu bỏ trống, các bộ sinh và tham số của chúng sẽ được liệt kê.</translation>
</message>
<message>
<location filename="../src/engine/commands/generator_options.cpp" />
<source>For the generator stream: the files of which it makes copies.</source>
<translation>Cho bộ sinh stream: các tệp mà nó sao chép.</translation>
</message>
<message>
<location filename="../src/engine/commands/generator_options.cpp" />
<source>A parameter of the generator.</source>
<translation>Một tham số của bộ sinh.</translation>
</message>
<message>
<location filename="../src/engine/commands/generator_options.cpp" />
<source>The same seed gives the same file (1).</source>
<translation>Cùng hạt giống sẽ cho cùng một tệp (1).</translation>
</message>
<message>
<location filename="../src/engine/commands/generator_options.cpp" />
<source>A file or a platform preset that gives all that is not generated.</source>
<translation>Tệp hoặc mẫu nền tảng cung cấp mọi phần không được sinh ra.</translation>
</message>
<message>
<location filename="../src/engine/commands/input_options.cpp" />
<source>%1: %2 is neither a file nor a preset. The presets are: %3.</source>
<translation>%1: %2 không phải là tệp, cũng không phải mẫu có sẵn. Các mẫu có sẵn là: %3.</translation>
</message>
<message>
<location filename="../src/engine/commands/input_options.cpp" />
<source>Take the platform from this scenario, or from a preset: %1.</source>
<translation>Lấy nền tảng từ kịch bản này, hoặc từ một mẫu có sẵn: %1.</translation>
</message>
<message>
<location filename="../src/engine/commands/input_options.cpp" />
<source>The format of the file. By default it is detected from the content.</source>
<translation>Định dạng, nếu không muốn nhận dạng theo nội dung.</translation>
</message>
<message>
<location filename="../src/engine/commands/input_options.cpp" />
<source>Keep the first N tasks.</source>
<translation>Giữ N tác vụ đầu tiên.</translation>
</message>
<message>
<location filename="../src/engine/commands/input_options.cpp" />
<source>Keep the arrival times, or set them all to 0.</source>
<translation>Giữ các thời điểm đến, hoặc đặt tất cả về 0.</translation>
</message>
<message>
<location filename="../src/engine/commands/input_options.cpp" />
<source>With fold, each task gets one core, and its length is multiplied by its number of cores.</source>
<translation>Giá trị fold cho mỗi tác vụ một lõi và độ dài bằng độ dài x số lõi.</translation>
</message>
<message>
<location filename="../src/engine/commands/input_options.cpp" />
<source>The speed at which run times become lengths (1000).</source>
<translation>Tốc độ dùng để đổi thời gian chạy thành độ dài (1000).</translation>
</message>
<message>
<location filename="../src/engine/commands/input_options.cpp" />
<source>The number of machines, for a matrix that does not state it.</source>
<translation>Số máy của ma trận, khi ma trận không nêu.</translation>
</message>
<message>
<location filename="../src/engine/commands/input_options.cpp" />
<source>SWF: turn preceding jobs into edges.</source>
<translation>SWF: đổi các công việc đứng trước thành cạnh.</translation>
</message>
<message>
<location filename="../src/engine/commands/input_options.cpp" />
<source>Workflows: use the file's core counts, not one core a task.</source>
<translation>Luồng công việc: dùng số lõi trong tệp thay vì một lõi mỗi tác vụ.</translation>
</message>
<message>
<location filename="../src/engine/commands/input_options.cpp" />
<source>WfFormat up to 1.3: the unit of the file sizes.</source>
<translation>WfFormat đến 1.3: đơn vị của kích thước tệp.</translation>
</message>
<message>
<location filename="../src/engine/commands/input_options.cpp" />
<source>Task tables: what a column holds, as in runtime=Duration:min. HEADER may be the column's number. It may be repeated.</source>
<translation>Bảng tác vụ: nội dung của một cột, ví dụ runtime=Duration:min. HEADER có thể là số thứ tự của cột. Có thể lặp lại.</translation>
</message>
<message>
<location filename="../src/engine/commands/input_options.cpp" />
<source>Load tables: the unit of the loads.</source>
<translation>Bảng tải: đơn vị của tải.</translation>
</message>
<message>
<location filename="../src/engine/commands/input_options.cpp" />
<source>Load tables: the length of a step, if not that of the file.</source>
<translation>Bảng tải: độ dài một bước, nếu không lấy theo tệp.</translation>
</message>
<message>
<location filename="../src/engine/commands/input_options.cpp" />
<source>The file to read from an archive that holds several.</source>
<translation>Tệp cần đọc trong một tệp nén chứa nhiều tệp.</translation>
</message>
<message>
<location filename="../src/engine/commands/input_options.cpp" />
<source>A scenario, or any file that can be imported.</source>
<translation>Một kịch bản, hoặc tệp bất kỳ có thể nhập.</translation>
</message>
<message>
<location filename="../src/engine/commands/run_options.cpp" />
<source>Give %1 or %2, and not both.</source>
<translation>Hãy dùng %1 hoặc %2, không dùng cả hai.</translation>
</message>
<message>
<location filename="../src/engine/commands/run_options.cpp" />
<source>One of %1, or a sum such as makespan+20*cost.</source>
<translation>Một trong %1, hoặc một tổng như makespan+20*cost.</translation>
</message>
<message>
<location filename="../src/engine/commands/run_options.cpp" />
<source>The deadline, as a multiple of the critical path on the fastest VMs.</source>
<translation>Hạn chót, tính bằng bội số của đường găng trên các máy ảo nhanh nhất.</translation>
</message>
<message>
<location filename="../src/engine/commands/run_options.cpp" />
<source>The budget, as a multiple of the least cost of all tasks on one VM.</source>
<translation>Ngân sách, tính bằng bội số của chi phí thấp nhất khi chạy mọi tác vụ trên một máy ảo.</translation>
</message>
<message>
<location filename="../src/engine/commands/run_options.cpp" />
<source>Threads for a search (all cores). The result does not depend on it.</source>
<translation>Số luồng cho tìm kiếm (tất cả các lõi). Kết quả không phụ thuộc vào số này.</translation>
</message>
<message>
<location filename="../src/engine/commands/run_options.cpp" />
<source>One of those that "cloudloom algorithms" lists.</source>
<translation>Một trong các giải thuật mà "cloudloom algorithms" liệt kê.</translation>
</message>
<message>
<location filename="../src/engine/commands/run_options.cpp" />
<source>A parameter of the algorithm. It may be repeated.</source>
<translation>Một tham số của giải thuật. Có thể dùng nhiều lần.</translation>
</message>
<message>
<location filename="../src/engine/commands/run_options.cpp" />
<source>The maximum number of plans that a search may evaluate.</source>
<translation>Số phương án tối đa mà giải thuật tìm kiếm được đánh giá.</translation>
</message>
<message>
<location filename="../src/engine/commands/run_options.cpp" />
<source>The maximum time, in seconds, for a search or a script.</source>
<translation>Số giây tối đa mà giải thuật tìm kiếm hoặc tập lệnh được chạy.</translation>
</message>
<message>
<location filename="../src/engine/commands/run_options.cpp" />
<source>What a plan does when a VM goes down: move its tasks (the default), or wait.</source>
<translation>Phương án làm gì khi một máy ảo ngừng hoạt động: chuyển các tác vụ đi (move, mặc định) hoặc chờ (wait).</translation>
</message>
<message>
<location filename="../src/engine/commands/run_options.cpp" />
<source>Plan once, and simulate the plan N times with different random values.</source>
<translation>Lập phương án một lần, rồi mô phỏng N lần lấy mẫu yếu tố bất định.</translation>
</message>
<message>
<location filename="../src/engine/commands/signal_options.cpp" />
<source>the scenario has no datacenter. Take a platform with hosts (--platform).</source>
<translation>kịch bản không có trung tâm dữ liệu. Hãy dùng một nền tảng có máy vật lý (--platform).</translation>
</message>
<message>
<location filename="../src/engine/commands/signal_options.cpp" />
<source>there is no datacenter %1. The datacenters are: %2.</source>
<translation>không có trung tâm dữ liệu %1. Các trung tâm dữ liệu là: %2.</translation>
</message>
<message>
<location filename="../src/engine/commands/signal_options.cpp" />
<source>A table of times and carbon intensities, for one datacenter or for all. It may be repeated.</source>
<translation>Bảng thời gian và cường độ carbon, cho một hoặc mọi trung tâm dữ liệu. Có thể dùng nhiều lần.</translation>
</message>
<message>
<location filename="../src/engine/commands/signal_options.cpp" />
<source>The same for the price of power.</source>
<translation>Tương tự, cho giá điện.</translation>
</message>
<message>
<location filename="../src/engine/commands/signal_options.cpp" />
<source>Where time 0 lies in those files, such as "2022-07-01 06:00" (their first row).</source>
<translation>Vị trí của thời điểm 0 trong các tệp đó, ví dụ "2022-07-01 06:00" (hàng đầu tiên của tệp).</translation>
</message>
<message>
<location filename="../src/engine/commands/signal_options.cpp" />
<source>Their column of time, carbon or price, as in price=Spot:/MWh. It may be repeated.</source>
<translation>Cột time, carbon hoặc price của các tệp đó, ví dụ price=Spot:/MWh. Có thể dùng nhiều lần.</translation>
</message>
<message>
<location filename="../src/engine/commands/signal_options.cpp" />
<source>%1 needs --carbon or --power-price.</source>
<translation>%1 cần --carbon hoặc --power-price.</translation>
</message>
<message>
<location filename="../src/engine/commands/signal_options.cpp" />
<source>Time 0 is %1 in one signal and %2 in another. To align them, give a date with a zone (--signal-start).</source>
<translation>Thời điểm 0 là %1 ở một tín hiệu và %2 ở tín hiệu khác. Để khớp chúng, hãy cho một ngày kèm múi giờ (--signal-start).</translation>
</message>
<message>
<location filename="../src/engine/comparison/amounts.h" />
<source>days</source>
<translation>ngày</translation>
</message>
<message>
<location filename="../src/engine/comparison/amounts.h" />
<source>h</source>
<translation>giờ</translation>
</message>
<message>
<location filename="../src/engine/comparison/amounts.h" />
<source>%1</source>
<translation>%1</translation>
</message>
<message>
<location filename="../src/engine/comparison/amounts.h" />
<source>%1 (s)</source>
<translation>%1 (s)</translation>
</message>
<message>
<location filename="../src/engine/comparison/amounts.h" />
<source>%1 (J)</source>
<translation>%1 (J)</translation>
</message>
<message>
<location filename="../src/engine/comparison/amounts.h" />
<source>%1 (g)</source>
<translation>%1 (g)</translation>
</message>
<message>
<location filename="../src/engine/comparison/amounts.h" />
<source>%1 (MB)</source>
<translation>%1 (MB)</translation>
</message>
<message>
<location filename="../src/engine/comparison/amounts.h" />
<source>%1 (%)</source>
<translation>%1 (%)</translation>
</message>
<message>
<location filename="../src/engine/comparison/amounts.h" />
<source>%1, %2</source>
<translation>%1, %2</translation>
</message>
<message>
<location filename="../src/engine/comparison/comparison.cpp" />
<source>Knows the future</source>
<translation>Biết trước tương lai</translation>
</message>
<message>
<location filename="../src/engine/comparison/comparison.cpp" />
<source>Tasks rejected</source>
<translation>Tác vụ bị từ chối</translation>
</message>
<message>
<location filename="../src/engine/comparison/comparison.cpp" />
<source>Planning time (s)</source>
<translation>Thời gian lập phương án (s)</translation>
</message>
<message>
<location filename="../src/engine/comparison/comparison.cpp" />
<source>no</source>
<translation>không</translation>
</message>
<message>
<location filename="../src/engine/comparison/comparison.cpp" />
<source>yes</source>
<translation>có</translation>
</message>
<message>
<location filename="../src/engine/comparison/comparison.cpp" />
<source>%1 (%2)</source>
<translation>%1 (%2)</translation>
</message>
<message>
<location filename="../src/engine/comparison/comparison.cpp" />
<source>Its 95th percentile</source>
<translation>Phân vị 95 của nó</translation>
</message>
<message>
<location filename="../src/engine/comparison/comparison.cpp" />
<source>Meets the constraints (%)</source>
<translation>Thỏa ràng buộc (%)</translation>
</message>
<message>
<location filename="../src/engine/comparison/comparison.cpp" />
<source>Meets the constraints</source>
<translation>Thỏa ràng buộc</translation>
</message>
<message>
<location filename="../src/engine/comparison/comparison.cpp" />
<source>Over the constraints by (%)</source>
<translation>Vượt ràng buộc (%)</translation>
</message>
<message>
<location filename="../src/engine/comparison/comparison.cpp" />
<source>Gap to the optimum (%)</source>
<translation>Độ chênh so với tối ưu (%)</translation>
</message>
<message>
<location filename="../src/engine/comparison/comparison.cpp" />
<source>Gap to the bound (%)</source>
<translation>Độ chênh so với cận (%)</translation>
</message>
<message>
<location filename="../src/engine/comparison/comparison.cpp" />
<source>deadline %1</source>
<translation>hạn chót %1</translation>
</message>
<message>
<location filename="../src/engine/comparison/comparison.cpp" />
<source>budget %1</source>
<translation>ngân sách %1</translation>
</message>
<message>
<location filename="../src/engine/comparison/comparison.cpp" />
<source>all pull their edge data</source>
<translation>tất cả đều kéo dữ liệu trên cạnh</translation>
</message>
<message>
<location filename="../src/engine/comparison/comparison.cpp" />
<source>Metric</source>
<translation>Chỉ số</translation>
</message>
<message>
<location filename="../src/engine/comparison/comparison.cpp" />
<source>A star marks a run that misses the deadline or the budget. Such a run is never in bold.</source>
<translation>Dấu sao đánh dấu lần chạy trễ hạn chót hoặc vượt ngân sách. Lần chạy như vậy không bao giờ được in đậm.</translation>
</message>
<message>
<location filename="../src/engine/comparison/comparison.cpp" />
<source>The best of each row is in bold.</source>
<translation>Giá trị tốt nhất mỗi hàng được in đậm.</translation>
</message>
<message>
<location filename="../src/engine/comparison/comparison.cpp" />
<source>The metrics are means over the replications.</source>
<translation>Các chỉ số là trung bình qua các lần lặp.</translation>
</message>
<message>
<location filename="../src/engine/comparison/comparison.cpp" />
<source>An algorithm that knows the future sees the stated run times and later arrivals, but not the random values.</source>
<translation>Giải thuật biết trước tương lai thấy thời gian chạy đã khai và các lần đến sau, nhưng không thấy các mẫu.</translation>
</message>
<message>
<location filename="../src/engine/comparison/comparison.cpp" />
<source>An algorithm that knows the future sees true run times and later arrivals.</source>
<translation>Giải thuật biết trước tương lai thấy được thời gian chạy thật và các tác vụ đến sau.</translation>
</message>
<message>
<location filename="../src/engine/comparison/comparison.cpp" />
<source>The lower bound holds only for runs that never overload a host.</source>
<translation>Cận dưới chỉ đúng với các lần chạy không bao giờ làm quá tải máy vật lý.</translation>
</message>
<message>
<location filename="../src/engine/comparison/cost_curve.cpp" />
<source>Services have no deadline, so there is no curve of cost against deadline.</source>
<translation>Dịch vụ không có hạn chót, nên không có đường chi phí theo hạn chót.</translation>
</message>
<message>
<location filename="../src/engine/comparison/cost_curve.cpp" />
<source>Give the first deadline, since no lower bound above 0 is known.</source>
<translation>Hãy nhập hạn chót đầu tiên, vì chưa biết cận dưới nào lớn hơn 0.</translation>
</message>
<message>
<location filename="../src/engine/comparison/cost_curve.cpp" />
<source>The last deadline must be later than the first, which is %1 s.</source>
<translation>Hạn chót cuối phải muộn hơn hạn chót đầu là %1 s.</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>%1 less sequential work</source>
<translation>ít hơn %1 công việc nối tiếp</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>%1 more sequential work</source>
<translation>nhiều hơn %1 công việc nối tiếp</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>%1 less lost to slow or shared VMs</source>
<translation>mất ít hơn %1 do máy ảo chậm hoặc dùng chung</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>%1 more lost to slow or shared VMs</source>
<translation>mất nhiều hơn %1 do máy ảo chậm hoặc dùng chung</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>%1 less computing</source>
<translation>tính toán ít hơn %1</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>%1 more computing</source>
<translation>tính toán nhiều hơn %1</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>%1 less on transfers</source>
<translation>ít hơn %1 cho việc truyền</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>%1 more on transfers</source>
<translation>nhiều hơn %1 cho việc truyền</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>%1 less waiting</source>
<translation>chờ ít hơn %1</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>%1 more waiting</source>
<translation>chờ nhiều hơn %1</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>It pays %1 in all, against %2 for %3.</source>
<translation>Nó trả tổng cộng %1, so với %2 của %3.</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>VMs that it uses: %1, against %2.</source>
<translation>Số máy ảo nó dùng: %1, so với %2.</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>It ends after %1, against %2 for %3.</source>
<translation>Nó kết thúc sau %1, so với %2 của %3.</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>It uses %1 of energy, against %2 for %3.</source>
<translation>Nó dùng %1 năng lượng, so với %2 của %3.</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>The mean carbon intensity of its power is %1 g/kWh, against %2 g/kWh.</source>
<translation>Cường độ carbon trung bình của điện nó dùng là %1 g/kWh, so với %2 g/kWh.</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>Hosts that run its tasks: %1, against %2.</source>
<translation>Số máy chủ chạy tác vụ của nó: %1, so với %2.</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>It uses %1 of its VMs' resources, against %2.</source>
<translation>Nó dùng %1 tài nguyên của các máy ảo, so với %2.</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>Its tasks wait %1 on average, against %2 for %3.</source>
<translation>Tác vụ của nó chờ trung bình %1, so với %2 của %3.</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>On average, it keeps %1 hosts on, against %2 for %3.</source>
<translation>Trung bình nó giữ %1 máy vật lý bật, so với %2 của %3.</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>It emits %1 of carbon, against %2 for %3.</source>
<translation>Nó phát thải %1 carbon, so với %2 của %3.</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>Its energy costs %1, against %2 for %3.</source>
<translation>Chi phí năng lượng của nó là %1, so với %2 của %3.</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>It gives the fastest VMs %1 of the work, against %2.</source>
<translation>Nó giao %1 công việc cho các máy ảo nhanh nhất, so với %2.</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>The chain of tasks that sets its makespan is %1 shorter than that of %2: %3.</source>
<translation>Chuỗi tác vụ quyết định makespan của nó ngắn hơn %1 so với của %2: %3.</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>Its cores are idle for %1 of the time, against %2.</source>
<translation>Các lõi của nó rảnh %1 thời gian, so với %2.</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>On average, a task ends %1 sooner than with %2: %3.</source>
<translation>Trung bình mỗi tác vụ xong sớm hơn %1 so với %2: %3.</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>It starts %1 of the tasks before a task that arrived earlier, against %2.</source>
<translation>Nó cho %1 số tác vụ bắt đầu trước một tác vụ đến sớm hơn, so với %2.</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>%1 less for leases</source>
<translation>ít hơn %1 tiền thuê</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>%1 more for leases</source>
<translation>nhiều hơn %1 tiền thuê</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>%1 less in task costs</source>
<translation>ít hơn %1 chi phí tác vụ</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>%1 more in task costs</source>
<translation>nhiều hơn %1 chi phí tác vụ</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>It pays %1 less than %2: %3.</source>
<translation>Nó trả ít hơn %1 so với %2: %3.</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>It gains most in this term: %1.</source>
<translation>Nó hơn nhiều nhất ở số hạng này: %1.</translation>
</message>
<message>
<location filename="../src/engine/comparison/replicated.cpp" />
<source>The deadline of %1 is met in %2 of the replications.</source>
<translation>Hạn chót %1 được giữ trong %2 số lần lặp.</translation>
</message>
<message>
<location filename="../src/engine/comparison/replicated.cpp" />
<source>The budget of %1 is met in %2 of the replications.</source>
<translation>Ngân sách %1 được giữ trong %2 số lần lặp.</translation>
</message>
<message>
<location filename="../src/engine/comparison/replicated.cpp" />
<source>The interval is Student's 95% interval of the mean.</source>
<translation>Đây là khoảng Student 95% của trung bình.</translation>
</message>
<message>
<location filename="../src/engine/comparison/replicated.cpp" />
<source>%1 on %2: %3 replications, seed %4</source>
<translation>%1 trên %2: %3 lần lặp, hạt giống %4</translation>
</message>
<message>
<location filename="../src/engine/comparison/replicated.cpp" />
<source>95% from</source>
<translation>95% từ</translation>
</message>
<message>
<location filename="../src/engine/comparison/replicated.cpp" />
<source>95% to</source>
<translation>95% đến</translation>
</message>
<message>
<location filename="../src/engine/comparison/replicated.cpp" />
<source>Replications</source>
<translation>Số lần lặp</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>Tasks rejected: %1 of %2.</source>
<translation>Số tác vụ bị từ chối: %1 trong số %2.</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>On-demand VMs that a plan cannot use, since the hosts have no room for all at once: %1.</source>
<translation>Máy ảo theo nhu cầu mà phương án không dùng được, vì các máy vật lý không đủ chỗ cho tất cả cùng lúc: %1.</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>Tasks that end after their own deadline: %1.</source>
<translation>Số tác vụ kết thúc sau hạn chót riêng: %1.</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>Workflows that end after their own deadline: %1.</source>
<translation>Luồng công việc kết thúc sau hạn chót riêng: %1.</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>The tasks of a VM that goes down wait for it.</source>
<translation>Tác vụ của máy ảo bị ngừng sẽ chờ nó.</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>The run was stopped before its end.</source>
<translation>Lần chạy đã bị dừng trước khi kết thúc.</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>The run failed.</source>
<translation>Lần chạy thất bại.</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>There is no single winner, although %1 uses the least energy.</source>
<translation>Không có bên thắng duy nhất, dù %1 dùng ít năng lượng nhất.</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>There is no single winner, although %1 has the best value (%2: %3).</source>
<translation>Không có bên thắng duy nhất, dù %1 có giá trị tốt nhất (%2: %3).</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>%1, as the mean of %2 replications</source>
<translation>%1, là trung bình của %2 lần lặp</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>Tied for first place: %1. %2: %3.</source>
<translation>Đồng hạng nhất: %1. %2: %3.</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>%1 wins. %2: %3.</source>
<translation>%1 thắng. %2: %3.</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>%1 wins. %2: %3, against %4 for %5.</source>
<translation>%1 thắng. %2: %3, so với %4 của %5.</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>%1 wins. %2: %3, which is %4 more than the %5 of %6.</source>
<translation>%1 thắng. %2: %3, nhiều hơn %4 so với %5 của %6.</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>%1 wins. %2: %3, which is %4 less than the %5 of %6.</source>
<translation>%1 thắng. %2: %3, ít hơn %4 so với %5 của %6.</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>This result comes from one random sample, with seed %1. Use replications for a more reliable result.</source>
<translation>Điều này dựa trên một lần lấy mẫu, với hạt giống %1. Chạy lặp lại sẽ cho biết thêm.</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>It beats %1 in %2 of the replications and loses in %3, which is significant (Wilcoxon, paired, %4).</source>
<translation>Nó thắng %1 ở %2 mẫu và thua ở %3, có ý nghĩa thống kê (Wilcoxon, ghép cặp, %4).</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>It beats %1 in %2 of the replications and loses in %3, which does not confirm its lead (Wilcoxon, paired, %4).</source>
<translation>Nó thắng %1 ở %2 mẫu và thua ở %3, chưa khẳng định được ưu thế (Wilcoxon, ghép cặp, %4).</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>The 95% intervals of the two means do not overlap.</source>
<translation>Khoảng 95% của hai trung bình không chồng nhau.</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>The 95% intervals of the two means overlap, so the lead could be due to chance.</source>
<translation>Khoảng 95% của hai trung bình chồng nhau, nên ưu thế có thể do ngẫu nhiên.</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>Replications that meet the constraints: %1.</source>
<translation>Các lần lặp thỏa ràng buộc: %1.</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>%1 (by %2)</source>
<translation>%1 (vượt %2)</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>All runs meet the constraints.</source>
<translation>Mọi lần chạy đều thỏa ràng buộc.</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>These runs miss the constraints: %1.</source>
<translation>Các lần chạy không thỏa ràng buộc: %1.</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>These runs meet the constraints: %1. These miss them: %2.</source>
<translation>Các lần chạy thỏa ràng buộc: %1. Không thỏa: %2.</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>No run gave a schedule.</source>
<translation>Không lần chạy nào cho ra lịch biểu.</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>No winner: these runs did not finish the same tasks.</source>
<translation>Không có bên thắng: các lần chạy này không hoàn thành cùng các tác vụ.</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>No winner: these runs are of different scenarios.</source>
<translation>Không có bên thắng: các lần chạy này thuộc các kịch bản khác nhau.</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>No winner: these runs had different deadlines or budgets.</source>
<translation>Không có bên thắng: các lần chạy này có hạn chót hoặc ngân sách khác nhau.</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>No winner: these runs have different objectives.</source>
<translation>Không có bên thắng: các lần chạy này có mục tiêu khác nhau.</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>No winner: these runs had different seeds, and so got different random values.</source>
<translation>Không có bên thắng: các lần chạy này khác hạt giống nên gặp các mẫu bất định khác nhau.</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>No winner: %1 is ahead, but only some of these runs could send edge data in advance. In a race, all algorithms follow the same rule.</source>
<translation>Không có bên thắng: %1 dẫn đầu, nhưng chỉ một số lần chạy được gửi trước dữ liệu trên cạnh. Cuộc đua buộc tất cả theo cùng quy tắc.</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>No winner: only %1 gave a schedule.</source>
<translation>Không có bên thắng: chỉ %1 cho ra lịch biểu.</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>No winner: no run meets the constraints.</source>
<translation>Không có bên thắng: không lần chạy nào thỏa ràng buộc.</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>The comparison is not fair: edge data was sent in advance for %1, but fetched at the start of each task for %2.</source>
<translation>Điều kiện không như nhau: dữ liệu trên cạnh được gửi trước với %1, nhưng được lấy khi mỗi tác vụ bắt đầu với %2.</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>The searches had different limits on their evaluations or time.</source>
<translation>Các giải thuật tìm kiếm có giới hạn khác nhau về số lượt đánh giá hoặc thời gian.</translation>
</message>
<message>
<location filename="../src/engine/dispatch/agent_view.cpp" />
<source>Visible tasks</source>
<translation>Số tác vụ nhìn thấy</translation>
</message>
<message>
<location filename="../src/engine/dispatch/agent_view.cpp" />
<source>The agent sees this many tasks from the front of the queue.</source>
<translation>Tác tử nhìn thấy chừng này tác vụ ở đầu hàng đợi.</translation>
</message>
<message>
<location filename="../src/engine/dispatch/agent_view.cpp" />
<source>%1 visible tasks and %2 VMs are past the limit of %3 actions. Choose a smaller window.</source>
<translation>%1 tác vụ nhìn thấy và %2 máy ảo vượt giới hạn %3 hành động. Hãy chọn cửa sổ nhỏ hơn.</translation>
</message>
<message>
<location filename="../src/engine/dispatch/agent_view.cpp" />
<source>There is no such action. There are %1 actions.</source>
<translation>Không có hành động này. Có %1 hành động.</translation>
</message>
<message>
<location filename="../src/engine/dispatch/agent_view.cpp" />
<source>This action is not allowed now. Choose one that the action mask allows.</source>
<translation>Hành động này hiện không được phép. Hãy chọn hành động mà mặt nạ hành động cho phép.</translation>
</message>
<message>
<location filename="../src/engine/dispatch/beliefs.cpp" />
<source>The algorithm asked about a task that is not ready yet.</source>
<translation>Giải thuật đã hỏi về một tác vụ chưa sẵn sàng.</translation>
</message>
<message numerus="yes">
<location filename="../src/engine/experiment/case_builder.cpp" />
<source>its tasks have run times or costs for %n {VM|VMs}, so it cannot grow to %1.</source>
<translation>
<numerusform>các tác vụ của nó có thời gian chạy hoặc chi phí cho %n máy ảo, nên không thể tăng lên %1.</numerusform>
</translation>
</message>
<message>
<location filename="../src/engine/experiment/case_builder.cpp" />
<source>it has only VM types, and the algorithm chooses how many VMs to lease. So the number of VMs cannot be swept.</source>
<translation>nó chỉ có các loại máy ảo, và giải thuật tự chọn số máy cần thuê. Vì vậy không thể quét theo số máy ảo.</translation>
</message>
<message>
<location filename="../src/engine/experiment/case_builder.cpp" />
<source>the sweep asks for %1 clusters, and it has only %2.</source>
<translation>phép quét yêu cầu %1 cụm, nhưng kịch bản chỉ có %2.</translation>
</message>
<message>
<location filename="../src/engine/experiment/case_builder.cpp" />
<source>its run times are exponential, and their variation is always 1. Choose another distribution to sweep it.</source>
<translation>thời gian chạy của nó theo phân phối mũ, hệ số biến thiên luôn là 1. Hãy chọn phân phối khác để quét.</translation>
</message>
<message>
<location filename="../src/engine/experiment/case_builder.cpp" />
<source>it has no random failures, so the time between them cannot be swept. Add a failure to its uncertainty.</source>
<translation>nó không có sự cố ngẫu nhiên nên không thể quét thời gian giữa chúng. Hãy thêm sự cố vào yếu tố bất định.</translation>
</message>
<message>
<location filename="../src/engine/experiment/case_builder.cpp" />
<source>nothing in it can fail, and its checkpoints take no time. So their interval would change nothing.</source>
<translation>không gì trong đó có thể hỏng, và điểm kiểm tra không tốn thời gian. Vậy khoảng cách của chúng không thay đổi gì.</translation>
</message>
<message>
<location filename="../src/engine/experiment/case_builder.cpp" />
<source>the sweep asks for %1 tasks, and it has only %2.</source>
<translation>phép quét yêu cầu %1 tác vụ, nhưng kịch bản chỉ có %2.</translation>
</message>
<message>
<location filename="../src/engine/experiment/case_builder.cpp" />
<source>the first %1 tasks of a workflow are not a smaller workflow, so its tasks cannot be swept. Add a file for each size, or sweep a generator such as montage or layered.</source>
<translation>%1 tác vụ đầu của một luồng công việc không phải là một luồng nhỏ hơn, nên không thể quét số tác vụ của nó. Hãy thêm một tệp cho mỗi kích thước, hoặc quét một bộ sinh như montage hay layered.</translation>
</message>
<message>
<location filename="../src/engine/experiment/design.cpp" />
<source>There are two sweeps over %1.</source>
<translation>Có hai phép quét theo %1.</translation>
</message>
<message>
<location filename="../src/engine/experiment/design.cpp" />
<source>The sweep over %1 is for tasks, and this experiment is on services.</source>
<translation>Phép quét theo %1 dành cho tác vụ, còn thực nghiệm này là về dịch vụ.</translation>
</message>
<message>
<location filename="../src/engine/experiment/design.cpp" />
<source>The sweep over %1 applies to no scenario and no algorithm of the experiment.</source>
<translation>Phép quét theo %1 không áp dụng cho kịch bản hay giải thuật nào của thực nghiệm.</translation>
</message>
<message>
<location filename="../src/engine/experiment/design.cpp" />
<source>With the sweeps, the algorithms are past the limit of %1.</source>
<translation>Tính cả các phép quét, số giải thuật vượt giới hạn %1.</translation>
</message>
<message>
<location filename="../src/engine/experiment/design.cpp" />
<source>%1 is there twice with the same parameters.</source>
<translation>%1 xuất hiện hai lần với cùng tham số.</translation>
</message>
<message>
<location filename="../src/engine/experiment/design.cpp" />
<source>%1 has neither a source nor a generator.</source>
<translation>%1 không có nguồn, cũng không có bộ sinh.</translation>
</message>
<message>
<location filename="../src/engine/experiment/design.cpp" />
<source>With the sweeps, the scenarios are past the limit of %1.</source>
<translation>Tính cả các phép quét, số kịch bản vượt giới hạn %1.</translation>
</message>
<message>
<location filename="../src/engine/experiment/design.cpp" />
<source>The experiment has no scenario.</source>
<translation>Thực nghiệm chưa có kịch bản nào.</translation>
</message>
<message>
<location filename="../src/engine/experiment/design.cpp" />
<source>The experiment has no algorithm.</source>
<translation>Thực nghiệm chưa có giải thuật nào.</translation>
</message>
<message>
<location filename="../src/engine/experiment/design.cpp" />
<source>Give only one of these: a deadline, a deadline factor, or a sweep over that factor.</source>
<translation>Chỉ dùng một trong các mục sau: hạn chót, hệ số hạn chót, hoặc phép quét theo hệ số đó.</translation>
</message>
<message>
<location filename="../src/engine/experiment/design.cpp" />
<source>Give only one of these: a budget, a budget factor, or a sweep over that factor.</source>
<translation>Chỉ dùng một trong các mục sau: ngân sách, hệ số ngân sách, hoặc phép quét theo hệ số đó.</translation>
</message>
<message>
<location filename="../src/engine/experiment/design.cpp" />
<source>%1 runs are past the limit of %2.</source>
<translation>%1 lần chạy là vượt giới hạn %2.</translation>
</message>
<message numerus="yes">
<location filename="../src/engine/experiment/execution.cpp" />
<source>%1 of %n {run|runs}</source>
<translation>
<numerusform>%1 trên %n lần chạy</numerusform>
</translation>
</message>
<message>
<location filename="../src/engine/experiment/execution.cpp" />
<source>%1 min</source>
<translation>%1 phút</translation>
</message>
<message>
<location filename="../src/engine/experiment/execution.cpp" />
<source>%1 h</source>
<translation>%1 giờ</translation>
</message>
<message numerus="yes">
<location filename="../src/engine/experiment/execution.cpp" />
<source>%1 of %n {run|runs}, about %2 left</source>
<translation>
<numerusform>%1 trên %n lần chạy, còn khoảng %2</numerusform>
</translation>
</message>
<message>
<location filename="../src/engine/experiment/experiment.cpp" />
<source>When a VM goes down</source>
<translation>Khi máy ảo ngừng</translation>
</message>
<message>
<location filename="../src/engine/experiment/experiment.cpp" />
<source>What a plan does with the unfinished tasks of that VM. A dispatcher always puts them back in its queue.</source>
<translation>Phương án làm gì với tác vụ chưa xong của máy ảo đó. Bộ điều phối luôn nhận lại chúng vào hàng đợi.</translation>
</message>
<message>
<location filename="../src/engine/experiment/experiment.cpp" />
<source>Budget factor</source>
<translation>Hệ số ngân sách</translation>
</message>
<message>
<location filename="../src/engine/experiment/experiment.cpp" />
<source>Seeds</source>
<translation>Số hạt giống</translation>
</message>
<message>
<location filename="../src/engine/experiment/experiment.cpp" />
<source>The number of runs of each random method on each scenario. A deterministic method runs once, unless the scenario has random uncertainty.</source>
<translation>Số lần chạy của mỗi phương pháp ngẫu nhiên trên mỗi kịch bản. Phương pháp tất định chạy một lần, trừ khi kịch bản có bất định ngẫu nhiên.</translation>
</message>
<message>
<location filename="../src/engine/experiment/experiment.cpp" />
<source>The number of plans that a search may evaluate in one run. It is the same for all searches.</source>
<translation>Số phương án mà giải thuật tìm kiếm được đánh giá trong một lần chạy. Mọi giải thuật tìm kiếm dùng cùng số này.</translation>
</message>
<message>
<location filename="../src/engine/experiment/experiment.cpp" />
<source>Pull if that is fairer</source>
<translation>Kéo nếu công bằng hơn</translation>
</message>
<message>
<location filename="../src/engine/experiment/experiment.cpp" />
<source>As each scenario says</source>
<translation>Theo từng kịch bản</translation>
</message>
<message>
<location filename="../src/engine/experiment/experiment.cpp" />
<source>Pull for all</source>
<translation>Tất cả đều kéo</translation>
</message>
<message>
<location filename="../src/engine/experiment/experiment.cpp" />
<source>Planners push</source>
<translation>Bộ lập phương án đẩy</translation>
</message>
<message>
<location filename="../src/engine/experiment/experiment.cpp" />
<source>Dispatchers can only pull data. For a fair comparison with dispatchers, the planners must pull it too.</source>
<translation>Bộ điều phối chỉ có thể kéo. Vì vậy khi so bộ lập phương án với bộ điều phối, lựa chọn công bằng cho bộ lập phương án cũng kéo.</translation>
</message>
<message>
<location filename="../src/engine/experiment/experiment.cpp" />
<source>Measures</source>
<translation>Độ đo</translation>
</message>
<message>
<location filename="../src/engine/experiment/experiment_reader.cpp" />
<source>expected an object in braces, not %1</source>
<translation>cần một đối tượng trong ngoặc nhọn, không phải %1</translation>
</message>
<message>
<location filename="../src/engine/experiment/experiment_reader.cpp" />
<source>unknown key %1. The keys are: %2</source>
<translation>không có khóa %1. Các khóa là: %2</translation>
</message>
<message>
<location filename="../src/engine/experiment/experiment_reader.cpp" />
<source>%1: expected a list in brackets, not %2</source>
<translation>%1: cần một danh sách trong ngoặc vuông, không phải %2</translation>
</message>
<message>
<location filename="../src/engine/experiment/experiment_reader.cpp" />
<source>%1, entry %2</source>
<translation>%1, mục %2</translation>
</message>
<message>
<location filename="../src/engine/experiment/experiment_reader.cpp" />
<source>the text of its script is missing</source>
<translation>thiếu nội dung tập lệnh của nó</translation>
</message>
<message>
<location filename="../src/engine/experiment/experiment_reader.cpp" />
<source>it asks to read files that are outside its own folder, are hidden, or are not Lua scripts: %1. Their content would be stored with the runs. If you trust it, add --allow-files.</source>
<translation>nó yêu cầu đọc các tệp nằm ngoài thư mục của nó, bị ẩn hoặc không phải tập lệnh Lua: %1. Nội dung của chúng sẽ được lưu cùng các lần chạy. Nếu bạn tin tưởng nó, hãy thêm --allow-files.</translation>
</message>
<message>
<location filename="../src/engine/experiment/experiment_reader.cpp" />
<source>an experiment needs "format": "%1"</source>
<translation>thực nghiệm cần có "format": "%1"</translation>
</message>
<message>
<location filename="../src/engine/experiment/experiment_reader.cpp" />
<source>it is an experiment of version %1, and this Cloudloom reads up to version %2. Please update Cloudloom</source>
<translation>đây là thực nghiệm phiên bản %1, còn bản Cloudloom này chỉ đọc đến phiên bản %2. Vui lòng cập nhật Cloudloom</translation>
</message>
<message>
<location filename="../src/engine/experiment/experiment_reader.cpp" />
<source>an experiment needs "version": %1</source>
<translation>thực nghiệm cần có "version": %1</translation>
</message>
<message>
<location filename="../src/engine/experiment/experiment_writer.cpp" />
<source>The folder %1 cannot be made: %2.</source>
<translation>Không tạo được thư mục %1: %2.</translation>
</message>
<message>
<location filename="../src/engine/experiment/kind_of_work.cpp" />
<source>Some scenarios have tasks and others have services, so %1 does not go with those before it. Make an experiment for each kind.</source>
<translation>Một số kịch bản có tác vụ, số khác có dịch vụ, nên %1 không đi cùng được với các kịch bản trước nó. Hãy tạo một thực nghiệm cho mỗi loại.</translation>
</message>
<message>
<location filename="../src/engine/experiment/kind_of_work.cpp" />
<source>Some algorithms schedule tasks and others move services, so %1 cannot be compared with those before it.</source>
<translation>Một số giải thuật lập lịch tác vụ, số khác chuyển dịch vụ, nên không thể so sánh %1 với các giải thuật trước nó.</translation>
</message>
<message>
<location filename="../src/engine/experiment/kind_of_work.cpp" />
<source>An experiment on services cannot have a deadline or a budget, because no policy changes the length of the run or the cost of the VMs.</source>
<translation>Thực nghiệm về dịch vụ không thể có hạn chót hay ngân sách, vì không chính sách nào làm đổi độ dài lần chạy hay chi phí của các máy ảo.</translation>
</message>
<message>
<location filename="../src/engine/experiment/measures.cpp" />
<source>The measure %1 is for tasks, and these runs are on services.</source>
<translation>Thước đo %1 dành cho tác vụ, còn các lần chạy này là về dịch vụ.</translation>
</message>
<message>
<location filename="../src/engine/experiment/measures.cpp" />
<source>The measure %1 is for services, and these runs are on tasks.</source>
<translation>Thước đo %1 dành cho dịch vụ, còn các lần chạy này là về tác vụ.</translation>
</message>
<message>
<location filename="../src/engine/experiment/measures.cpp" />
<source>The measure %1 needs an experiment with a Pareto search, such as nsga2.</source>
<translation>Thước đo %1 cần một thực nghiệm có tìm kiếm Pareto, chẳng hạn nsga2.</translation>
</message>
<message>
<location filename="../src/engine/experiment/measures.cpp" />
<source>The measure %1 needs runs with a deadline or a budget.</source>
<translation>Độ đo %1 cần các lần chạy có hạn chót hoặc ngân sách.</translation>
</message>
<message>
<location filename="../src/engine/experiment/measures.cpp" />
<source>Gap to the lower bound</source>
<translation>Độ chênh so với cận dưới</translation>
</message>
<message>
<location filename="../src/engine/experiment/measures.cpp" />
<source>Planning time</source>
<translation>Thời gian lập phương án</translation>
</message>
<message>
<location filename="../src/engine/experiment/measures.cpp" />
<source>Inverted generational distance</source>
<translation>Khoảng cách thế hệ nghịch đảo</translation>
</message>
<message>
<location filename="../src/engine/experiment/measures.cpp" />
<source>Unknown measure %1. The measures are: %2.</source>
<translation>Không có độ đo %1. Các độ đo là: %2.</translation>
</message>
<message>
<location filename="../src/engine/experiment/records.cpp" />
<source>%1 is not a database of runs, or is damaged.</source>
<translation>%1 không phải là cơ sở dữ liệu lần chạy, hoặc đã bị hỏng.</translation>
</message>
<message>
<location filename="../src/engine/experiment/results.cpp" />
<source>Failed runs of %1, which are left out: %2. The first, on %3: %4</source>
<translation>Số lần chạy thất bại của %1, đã bị loại: %2. Lần đầu tiên, trên %3: %4</translation>
</message>
<message>
<location filename="../src/engine/experiment/results.cpp" />
<source>The experiment is incomplete: %1 of its %2 runs are here.</source>
<translation>Thực nghiệm chưa đầy đủ: mới có %1 trong số %2 lần chạy.</translation>
</message>
<message>
<location filename="../src/engine/experiment/results.cpp" />
<source>No run has a value of this measure: %1.</source>
<translation>Không lần chạy nào có giá trị của độ đo này: %1.</translation>
</message>
<message>
<location filename="../src/engine/experiment/results.cpp" />
<source>All runs</source>
<translation>Mọi lần chạy</translation>
</message>
<message>
<location filename="../src/engine/experiment/results.cpp" />
<source>%1 has no experiment %2. Its last is %3.</source>
<translation>%1 không có thực nghiệm %2. Thực nghiệm cuối cùng là %3.</translation>
</message>
<message>
<location filename="../src/engine/experiment/scenarios.cpp" />
<source>with it, the scenarios together are past the limit of %1 tasks.</source>
<translation>tính cả kịch bản này, tổng các kịch bản vượt giới hạn %1 tác vụ.</translation>
</message>
<message>
<location filename="../src/engine/experiment/scenarios.cpp" />
<source>This experiment first ran with version %1 of Cloudloom. This is version %2, so its results may differ.</source>
<translation>Thực nghiệm này được chạy lần đầu bằng phiên bản %1 của Cloudloom. Đây là phiên bản %2, nên kết quả có thể khác.</translation>
</message>
<message>
<location filename="../src/engine/experiment/scenarios.cpp" />
<source>These algorithms are left out, because they schedule tasks and the scenarios have services: %1.</source>
<translation>Các thuật toán sau bị bỏ qua, vì chúng lập lịch tác vụ còn các kịch bản có dịch vụ: %1.</translation>
</message>
<message>
<location filename="../src/engine/experiment/scenarios.cpp" />
<source>These policies are left out, because they move services and the scenarios have tasks: %1.</source>
<translation>Các chính sách sau bị bỏ qua, vì chúng di chuyển dịch vụ còn các kịch bản có tác vụ: %1.</translation>
</message>
<message>
<location filename="../src/engine/experiment/scenarios.cpp" />
<source>with it, the scenarios together are past the limit of %1 load values.</source>
<translation>tính cả nó, các kịch bản cộng lại vượt giới hạn %1 giá trị tải.</translation>
</message>
<message>
<location filename="../src/engine/experiment/scenarios.cpp" />
<source>its generated platform replaces the services, so none is left.</source>
<translation>nền tảng được sinh của nó thay thế các dịch vụ, nên không còn dịch vụ nào.</translation>
</message>
<message>
<location filename="../src/engine/experiment/scenarios.cpp" />
<source>It is the same scenario as %1, so the tests across scenarios count it twice.</source>
<translation>Đây là cùng một kịch bản với %1, nên các kiểm định trên nhiều kịch bản tính nó hai lần.</translation>
</message>
<message>
<location filename="../src/engine/experiment/scenarios.cpp" />
<source>%1: tasks that fit no VM and are rejected: %2 of %3.</source>
<translation>%1: số tác vụ không vừa máy ảo nào và bị từ chối: %2 trong số %3.</translation>
</message>
<message>
<location filename="../src/engine/experiment/scenarios.cpp" />
<source>All algorithms pull the data of edges, as dispatchers must.</source>
<translation>Mọi thuật toán đều kéo dữ liệu của cạnh, như bộ điều phối buộc phải làm.</translation>
</message>
<message>
<location filename="../src/engine/experiment/scenarios.cpp" />
<source>Dispatchers pull edge data while planners push it, which favours the planners. For a fair comparison, set the experiment's edge data to pull (--edge-data pull).</source>
<translation>Bộ điều phối kéo dữ liệu trên cạnh còn bộ lập phương án thì đẩy, điều này có lợi cho bộ lập phương án. Để so sánh công bằng, hãy đặt dữ liệu trên cạnh của thực nghiệm là kéo (--edge-data pull).</translation>
</message>
<message>
<location filename="../src/engine/experiment/stored_samples.cpp" />
<source>Runs without a value, which are left out: %1.</source>
<translation>Số lần chạy không có giá trị, đã bị loại: %1.</translation>
</message>
<message>
<location filename="../src/engine/experiment/stored_samples.cpp" />
<source>Some of these runs maximise their objective and others minimise it, so their values cannot be ranked together. Choose a metric as the measure.</source>
<translation>Một số lần chạy này cực đại hóa mục tiêu, số khác cực tiểu hóa, nên không thể xếp hạng chung các giá trị của chúng. Hãy chọn một chỉ số làm độ đo.</translation>
</message>
<message>
<location filename="../src/engine/experiment/stored_samples.cpp" />
<source>Of a run with replications, only the first counts here.</source>
<translation>Với lần chạy có lặp lại, ở đây chỉ tính lần lặp đầu.</translation>
</message>
<message>
<location filename="../src/engine/experiment/stored_samples.cpp" />
<source>The runs were made by different versions of Cloudloom: %1.</source>
<translation>Các lần chạy do những phiên bản Cloudloom khác nhau tạo ra: %1.</translation>
</message>
<message>
<location filename="../src/engine/experiment/stored_samples.cpp" />
<source>%1 holds no finished run.</source>
<translation>%1 không chứa lần chạy nào đã hoàn thành.</translation>
</message>
<message>
<location filename="../src/engine/experiment/stored_samples.cpp" />
<source>Runs that gave no finished schedule, which are left out: %1.</source>
<translation>Số lần chạy không cho lịch biểu hoàn chỉnh, đã bị loại: %1.</translation>
</message>
<message>
<location filename="../src/engine/experiment/stored_samples.cpp" />
<source>The database holds %1 experiments, which are taken together. --experiment N takes one.</source>
<translation>Cơ sở dữ liệu chứa %1 thực nghiệm và chúng được xét chung. Dùng --experiment N để chọn một.</translation>
</message>
<message>
<location filename="../src/engine/experiment/sweeps.cpp" />
<source>Generates this many tasks, or keeps this many from the start of the list.</source>
<translation>Sinh chừng này tác vụ, hoặc giữ chừng này tác vụ đầu tiên.</translation>
</message>
<message>
<location filename="../src/engine/experiment/sweeps.cpp" />
<source>Generates this many VMs, keeps this many from the start of the list, or repeats the VMs.</source>
<translation>Sinh chừng này máy ảo, giữ chừng này máy đầu tiên, hoặc lặp lại chúng.</translation>
</message>
<message>
<location filename="../src/engine/experiment/sweeps.cpp" />
<source>Clusters</source>
<translation>Số cụm</translation>
</message>
<message>
<location filename="../src/engine/experiment/sweeps.cpp" />
<source>Keeps the VMs of this many clusters from the start of the list.</source>
<translation>Giữ các máy ảo của chừng này cụm đầu tiên.</translation>
</message>
<message>
<location filename="../src/engine/experiment/sweeps.cpp" />
<source>Generator seed</source>
<translation>Hạt giống bộ sinh</translation>
</message>
<message>
<location filename="../src/engine/experiment/sweeps.cpp" />
<source>Each seed gives another instance of a generated scenario.</source>
<translation>Mỗi hạt giống cho một bộ dữ liệu khác của kịch bản được sinh.</translation>
</message>
<message>
<location filename="../src/engine/experiment/sweeps.cpp" />
<source>Variation of run times</source>
<translation>Hệ số biến thiên thời gian chạy</translation>
</message>
<message>
<location filename="../src/engine/experiment/sweeps.cpp" />
<source>The standard deviation of the true run time, divided by the stated run time.</source>
<translation>Độ lệch chuẩn của thời gian chạy thực, chia cho thời gian đã khai.</translation>
</message>
<message>
<location filename="../src/engine/experiment/sweeps.cpp" />
<source>Mean time between failures</source>
<translation>Thời gian trung bình giữa các sự cố</translation>
</message>
<message>
<location filename="../src/engine/experiment/sweeps.cpp" />
<source>Replaces the mean time between failures for all failures in the scenario.</source>
<translation>Thay giá trị này ở mọi sự cố của kịch bản.</translation>
</message>
<message>
<location filename="../src/engine/experiment/sweeps.cpp" />
<source>Checkpoint interval</source>
<translation>Khoảng cách điểm kiểm tra</translation>
</message>
<message>
<location filename="../src/engine/experiment/sweeps.cpp" />
<source>A checkpoint takes the time that the scenario states.</source>
<translation>Điểm kiểm tra tốn thời gian như kịch bản đã khai.</translation>
</message>
<message>
<location filename="../src/engine/experiment/sweeps.cpp" />
<source>The sweep over %1: %2.</source>
<translation>Phép quét theo %1: %2.</translation>
</message>
<message>
<location filename="../src/engine/experiment/sweeps.cpp" />
<source>%1 is not a rising range of the form FROM:TO:STEP</source>
<translation>%1 không phải là dãy tăng có dạng FROM:TO:STEP</translation>
</message>
<message>
<location filename="../src/engine/experiment/sweeps.cpp" />
<source>%1 cannot be swept. These can: %2.</source>
<translation>Không thể quét theo %1. Có thể quét theo: %2.</translation>
</message>
<message>
<location filename="../src/engine/experiment/sweeps.cpp" />
<source>it needs from 1 to %1 values</source>
<translation>cần từ 1 đến %1 giá trị</translation>
</message>
<message>
<location filename="../src/engine/experiment/sweeps.cpp" />
<source>a value is missing</source>
<translation>thiếu một giá trị</translation>
</message>
<message>
<location filename="../src/engine/experiment/sweeps.cpp" />
<source>%1 is given twice</source>
<translation>%1 được nêu hai lần</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>Cleaner power</source>
<translation>Điện sạch hơn</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>The wait gave it cleaner power: %1 g/kWh on average, in place of %2 g/kWh with a start at %3 s.</source>
<translation>Nhờ chờ, nó dùng điện sạch hơn: trung bình %1 g/kWh, thay vì %2 g/kWh nếu bắt đầu lúc %3 s.</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>Its host slept from %1 s until then.</source>
<translation>Máy vật lý của nó ngủ từ %1 s đến lúc đó.</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>Nothing</source>
<translation>Không chờ gì</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>Its arrival</source>
<translation>Thời điểm nó đến</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>Its parent %1</source>
<translation>Tác vụ cha %1</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>The data of %1</source>
<translation>Dữ liệu của %1</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>The VM's boot</source>
<translation>Máy ảo khởi động</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>%1 to leave the VM</source>
<translation>%1 rời máy ảo</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>Its turn after %1</source>
<translation>Đến lượt sau %1</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>The algorithm</source>
<translation>Giải thuật</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>The VM's lease</source>
<translation>Việc thuê máy ảo</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>A new attempt, after %1 went down</source>
<translation>Lần thử mới, sau khi %1 ngừng</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>A new attempt, after one that failed</source>
<translation>Lần thử mới, sau một lần thất bại</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>The repair of %1</source>
<translation>Việc sửa chữa %1</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>Its move, after %1 went down</source>
<translation>Việc chuyển nó, sau khi %1 ngừng</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>%1, sent again after %2 went down</source>
<translation>%1, gửi lại sau khi %2 ngừng</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>%1 (%2% longer than stated)</source>
<translation>%1 (vượt %2%)</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>%1 started on %2 at 0 s, with nothing to wait for.</source>
<translation>%1 bắt đầu trên %2 lúc 0 s, không phải chờ gì.</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>%1 started on %2 at %3 s, as soon as it arrived.</source>
<translation>%1 bắt đầu trên %2 lúc %3 s, ngay khi đến.</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>%1 started on %2 at %3 s, as soon as its parent %4 had finished.</source>
<translation>%1 bắt đầu trên %2 lúc %3 s, ngay khi tác vụ cha %4 hoàn thành.</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>%1 started on %2 at %3 s, when the data of its parent %4 arrived: %5 MB that left %6 at %7 s.</source>
<translation>%1 bắt đầu trên %2 lúc %3 s, khi dữ liệu của tác vụ cha %4 đến nơi: %5 MB được gửi từ %6 lúc %7 s.</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>%1 started on %2 at %3 s, when that VM had booted. It was ready at %4 s.</source>
<translation>%1 bắt đầu trên %2 lúc %3 s, khi máy ảo đó khởi động xong. Tác vụ đã sẵn sàng từ %4 s.</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>%1 started on %2 at %3 s, when %4 left room for it there. It was ready at %5 s.</source>
<translation>%1 bắt đầu trên %2 lúc %3 s, khi %4 nhường lại chỗ ở đó. Tác vụ đã sẵn sàng từ %5 s.</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>%1 started on %2 at %3 s. There was room before, but its turn came only when %4 could start.</source>
<translation>%1 bắt đầu trên %2 lúc %3 s. Trước đó đã có chỗ, nhưng chỉ đến lượt nó khi %4 có thể bắt đầu.</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>%1 started on %2 at %3 s. It was ready at %4 s, but that VM was leased only at %5 s.</source>
<translation>%1 bắt đầu trên %2 lúc %3 s. Nó sẵn sàng lúc %4 s, nhưng đến %5 s máy ảo đó mới được thuê.</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>%1 started on %2 at %3 s. It was ready at %4 s, but that VM was leased only at %5 s, when %6 had finished.</source>
<translation>%1 bắt đầu trên %2 lúc %3 s. Nó sẵn sàng lúc %4 s, nhưng đến %5 s, khi %6 đã xong, máy ảo đó mới được thuê.</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>%1 started again on %2 at %3 s, when %4 went down and killed its attempt there.</source>
<translation>%1 bắt đầu lại trên %2 lúc %3 s, khi %4 ngừng và buộc dừng lần thử ở đó.</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>%1 started again on %2 at %3 s, when its attempt before had failed.</source>
<translation>%1 bắt đầu lại trên %2 lúc %3 s, khi lần thử trước thất bại.</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>%1 started on %2 at %3 s, after the repair of that VM, which was down from %4 s to %5 s.</source>
<translation>%1 bắt đầu trên %2 lúc %3 s, sau khi sửa máy ảo đó, vốn ngừng từ %4 s đến %5 s.</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>%1 started on %2 at %3 s. It came there because %4 had gone down.</source>
<translation>%1 bắt đầu trên %2 lúc %3 s. Nó đến đó vì %4 đã ngừng.</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>%1 started on %2 at %3 s. There was room before, but the algorithm held it back until an attempt of %4 was lost.</source>
<translation>%1 bắt đầu trên %2 lúc %3 s. Trước đó đã có chỗ, nhưng giải thuật giữ nó lại đến khi một lần thử của %4 bị mất.</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>%1 started on %2 at %3 s. There was room before, but the algorithm held it back.</source>
<translation>%1 bắt đầu trên %2 lúc %3 s. Trước đó đã có chỗ, nhưng giải thuật giữ nó lại.</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>%1 started on %2 at %3 s. There was room before, but the algorithm held it back until %4 had finished.</source>
<translation>%1 bắt đầu trên %2 lúc %3 s. Trước đó đã có chỗ, nhưng giải thuật giữ nó lại cho đến khi %4 hoàn thành.</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>The data was sent there only when %1 had gone down.</source>
<translation>Dữ liệu chỉ được gửi đến đó khi %1 đã ngừng.</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>%1 took longer than stated: %2 s of computing instead of %3 s.</source>
<translation>%1 lâu hơn đã khai: %2 s tính toán thay vì %3 s.</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>The attempt of %1 on %2 had failed at %3 s.</source>
<translation>Lần thử của %1 trên %2 đã thất bại lúc %3 s.</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>The attempt of %1 on %2 was killed at %3 s, when that VM went down.</source>
<translation>Lần thử của %1 trên %2 bị buộc dừng lúc %3 s, khi máy ảo đó ngừng.</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>This is attempt %1, and %2 s of computing were lost before it.</source>
<translation>Đây là lần thử %1, trước đó đã mất %2 s tính toán.</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>It resumed from a checkpoint, which had saved %1 s.</source>
<translation>Nó tiếp tục từ điểm kiểm tra đã lưu %1 s.</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>It fetched data for %1 s.</source>
<translation>Nó nạp dữ liệu trong %1 s.</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>It computed for %1 s on shared cores; alone it would take %2 s.</source>
<translation>Nó tính toán trong %1 s trên các lõi dùng chung; nếu chạy một mình sẽ mất %2 s.</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>It computed for %1 s.</source>
<translation>Nó tính toán trong %1 s.</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>In all it needed %1% of its stated time, which is %2 s.</source>
<translation>Tổng cộng nó cần %1% thời gian đã khai, vốn là %2 s.</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>It paused for %1 s to take checkpoints.</source>
<translation>Nó tạm dừng %1 s để tạo điểm kiểm tra.</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>It sent its output for %1 s.</source>
<translation>Nó gửi kết quả trong %1 s.</translation>
</message>
<message>
<location filename="../src/engine/explain/quiz.cpp" />
<source>The question is about the task %1, which does not run.</source>
<translation>Câu hỏi nói về tác vụ %1, nhưng tác vụ này không chạy.</translation>
</message>
<message>
<location filename="../src/engine/explain/quiz.cpp" />
<source>A question that asks for a number has no choices.</source>
<translation>Câu hỏi yêu cầu một số thì không có lựa chọn.</translation>
</message>
<message>
<location filename="../src/engine/explain/quiz.cpp" />
<source>Give from 2 to %1 different choices, each of one line.</source>
<translation>Hãy cho từ 2 đến %1 lựa chọn khác nhau, mỗi lựa chọn một dòng.</translation>
</message>
<message>
<location filename="../src/engine/explain/quiz.cpp" />
<source>Say which of the choices is right.</source>
<translation>Hãy cho biết lựa chọn nào đúng.</translation>
</message>
<message>
<location filename="../src/engine/explain/quiz.cpp" />
<source>The question is about servers, but the scenario has no capacity plan.</source>
<translation>Câu hỏi nói về máy chủ, nhưng kịch bản không có kế hoạch năng lực.</translation>
</message>
<message>
<location filename="../src/engine/explain/quiz.cpp" />
<source>A question about servers must ask for a number.</source>
<translation>Câu hỏi về máy chủ phải yêu cầu một số.</translation>
</message>
<message>
<location filename="../src/engine/explain/quiz.cpp" />
<source>A question can compare up to %1 tasks.</source>
<translation>Một câu hỏi có thể so sánh tối đa %1 tác vụ.</translation>
</message>
<message>
<location filename="../src/engine/explain/quiz.cpp" />
<source>The question names no algorithm.</source>
<translation>Câu hỏi không nêu giải thuật nào.</translation>
</message>
<message>
<location filename="../src/engine/explain/quiz.cpp" />
<source>A question about a task's VM is a choice, and takes one algorithm.</source>
<translation>Câu hỏi về máy ảo của một tác vụ là câu trắc nghiệm và dùng một giải thuật.</translation>
</message>
<message>
<location filename="../src/engine/explain/quiz.cpp" />
<source>A question that asks for a number takes one algorithm.</source>
<translation>Câu hỏi yêu cầu một số chỉ dùng một giải thuật.</translation>
</message>
<message>
<location filename="../src/engine/explain/quiz.cpp" />
<source>A question that compares algorithms needs at least two.</source>
<translation>Câu hỏi so sánh giải thuật cần ít nhất hai giải thuật.</translation>
</message>
<message>
<location filename="../src/engine/explain/quiz.cpp" />
<source>The start of a task</source>
<translation>Thời điểm bắt đầu của tác vụ</translation>
</message>
<message>
<location filename="../src/engine/explain/quiz.cpp" />
<source>The finish of a task</source>
<translation>Thời điểm kết thúc của tác vụ</translation>
</message>
<message>
<location filename="../src/engine/explain/quiz.cpp" />
<source>The VM of a task</source>
<translation>Máy ảo của tác vụ</translation>
</message>
<message>
<location filename="../src/engine/explain/quiz.cpp" />
<source>The upward rank, as in HEFT</source>
<translation>Hạng hướng lên, như trong HEFT</translation>
</message>
<message>
<location filename="../src/engine/explain/quiz.cpp" />
<source>Servers needed in one shared pool</source>
<translation>Số máy chủ cần cho một nhóm dùng chung</translation>
</message>
<message>
<location filename="../src/engine/explain/quiz.cpp" />
<source>Servers needed in separate pools</source>
<translation>Số máy chủ cần cho các nhóm riêng</translation>
</message>
<message>
<location filename="../src/engine/explain/quiz.cpp" />
<source>A lesson cannot start a script or a command.</source>
<translation>Bài học không thể chạy tập lệnh hay lệnh.</translation>
</message>
<message>
<location filename="../src/engine/explain/quiz.cpp" />
<source>A lesson can ask for only one plan made by hand.</source>
<translation>Một bài học chỉ có thể yêu cầu một phương án thủ công.</translation>
</message>
<message>
<location filename="../src/engine/explain/quiz.cpp" />
<source>The lesson has no question.</source>
<translation>Bài học không có câu hỏi.</translation>
</message>
<message>
<location filename="../src/engine/explain/vm_choice.cpp" />
<source>On %1 it was expected to run from %2 s to %3 s.</source>
<translation>Trên %1, nó dự kiến chạy từ %2 s đến %3 s.</translation>
</message>
<message>
<location filename="../src/engine/explain/vm_choice.cpp" />
<source>No other VM promised an earlier finish than these.</source>
<translation>Không máy ảo nào khác dự kiến kết thúc sớm hơn các máy này.</translation>
</message>
<message>
<location filename="../src/engine/explain/vm_choice.cpp" />
<source>No other VM had room for it at that time.</source>
<translation>Lúc đó không máy ảo nào khác còn chỗ cho nó.</translation>
</message>
<message>
<location filename="../src/engine/explain/vm_choice.cpp" />
<source>Its run time is %1 s on %2, and would be %3 s on %4, the fastest VM for it.</source>
<translation>Thời gian chạy của nó là %1 s trên %2, và sẽ là %3 s trên %4, máy ảo nhanh nhất đối với nó.</translation>
</message>
<message>
<location filename="../src/engine/explain/vm_choice.cpp" />
<source>No VM of this run computes it faster than %1.</source>
<translation>Không máy ảo nào trong lần chạy này tính nó nhanh hơn %1.</translation>
</message>
<message>
<location filename="../src/engine/explain/vm_choice.cpp" />
<source>%1 MB of its parents' data was already there, and needed no transfer.</source>
<translation>%1 MB dữ liệu của các tác vụ cha đã có sẵn ở đó, không cần truyền.</translation>
</message>
<message>
<location filename="../src/engine/explain/vm_choice.cpp" />
<source>The scenario says that %1 must run on %2.</source>
<translation>Kịch bản quy định %1 phải chạy trên %2.</translation>
</message>
<message>
<location filename="../src/engine/explain/vm_choice.cpp" />
<source>%2 is the only VM that can run %1.</source>
<translation>%2 là máy ảo duy nhất có thể chạy %1.</translation>
</message>
<message>
<location filename="../src/engine/explain/vm_choice.cpp" />
<source>The plan put %1 on %2. It was moved to %3 after a VM went down.</source>
<translation>Phương án đặt %1 lên %2. Nó được chuyển sang %3 sau khi một máy ảo ngừng hoạt động.</translation>
</message>
<message>
<location filename="../src/engine/explain/vm_choice.cpp" />
<source>The search compared whole plans, so it had no separate reason to put %1 on %2.</source>
<translation>Phép tìm kiếm so sánh các phương án trọn vẹn, nên không có lý do riêng để đặt %1 lên %2.</translation>
</message>
<message>
<location filename="../src/engine/explain/vm_choice.cpp" />
<source>The plan was made by hand, and %1 ran on %2.</source>
<translation>Phương án được lập thủ công, và %1 đã chạy trên %2.</translation>
</message>
<message>
<location filename="../src/engine/explain/vm_choice.cpp" />
<source>Your own code made the decisions, and %1 ran on %2.</source>
<translation>Mã của bạn đã ra các quyết định, và %1 đã chạy trên %2.</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>Uniform and normal lengths allow a variation of 0.577 at most. Choose log-normal or Pareto for more.</source>
<translation>Độ dài theo phân phối đều và chuẩn chỉ cho phép hệ số biến thiên tối đa 0,577. Hãy chọn loga chuẩn hoặc Pareto nếu cần lớn hơn.</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>%1 run times are past the limit of %2.</source>
<translation>%1 giá trị thời gian chạy là vượt giới hạn %2.</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>Independent tasks, with a distribution of lengths and a pattern of arrivals.</source>
<translation>Các tác vụ độc lập, với một phân phối độ dài và một kiểu đến.</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>Distribution</source>
<translation>Phân phối</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>Variation</source>
<translation>Hệ số biến thiên</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>The standard deviation divided by the mean. 0 gives equal lengths. For the exponential distribution it is always 1.</source>
<translation>Độ lệch chuẩn chia cho trung bình. 0 cho các độ dài bằng nhau; phân phối mũ luôn có giá trị 1.</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>Maximum cores</source>
<translation>Số lõi tối đa</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>The number of cores of each task is a power of two, up to this value.</source>
<translation>Số lõi của tác vụ là lũy thừa của hai, không quá số này.</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>Arrivals</source>
<translation>Thời điểm đến</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>All at time 0</source>
<translation>Tất cả tại thời điểm 0</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>Poisson</source>
<translation>Poisson</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>Regular</source>
<translation>Đều đặn</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>Poisson bursts</source>
<translation>Từng đợt Poisson</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>Mean interval</source>
<translation>Giãn cách trung bình</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>The mean time from one arrival to the next.</source>
<translation>Thời gian trung bình giữa hai lần đến liên tiếp.</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>Burst size</source>
<translation>Cỡ mỗi đợt</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>The number of tasks that arrive together in each burst.</source>
<translation>Số tác vụ trong mỗi đợt Poisson.</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>Input</source>
<translation>Đầu vào</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>The data that each task receives from the client.</source>
<translation>Dữ liệu mỗi tác vụ nhận từ máy khách.</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>Output</source>
<translation>Đầu ra</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>The data that each task sends to the client.</source>
<translation>Dữ liệu mỗi tác vụ gửi về máy khách.</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>High</source>
<translation>Cao</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>Low</source>
<translation>Thấp</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>Run-time matrix (Braun)</source>
<translation>Ma trận thời gian chạy (Braun)</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>A run time for each task on each machine, as in the twelve classes of Braun et al. It replaces the platform too.</source>
<translation>Một thời gian chạy cho mỗi tác vụ trên mỗi máy, như trong mười hai lớp của Braun và cộng sự. Nền tảng cũng bị thay thế.</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>Machines</source>
<translation>Số máy</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>Consistency</source>
<translation>Tính nhất quán</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>Inconsistent</source>
<translation>Không nhất quán</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>Consistent</source>
<translation>Nhất quán</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>Partly consistent</source>
<translation>Nhất quán một phần</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>Whether a machine that is faster for one task is faster for all.</source>
<translation>Máy nhanh hơn với một tác vụ có nhanh hơn với mọi tác vụ hay không.</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>Task heterogeneity</source>
<translation>Khác biệt tác vụ</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>Tasks differ by a factor of up to 3000 (high) or 100 (low).</source>
<translation>Các tác vụ chênh nhau tới 3000 lần (cao) hoặc 100 lần (thấp).</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>Machine heterogeneity</source>
<translation>Khác biệt máy</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>Machines differ by a factor of up to 1000 (high) or 10 (low).</source>
<translation>Các máy chênh nhau tới 1000 lần (cao) hoặc 10 lần (thấp).</translation>
</message>
<message>
<location filename="../src/engine/generators/daily_loads.cpp" />
<source>%1 VMs with %2 steps each are past the limit of %3 values.</source>
<translation>%1 máy ảo, mỗi máy %2 bước, là vượt giới hạn %3 giá trị.</translation>
</message>
<message>
<location filename="../src/engine/generators/daily_loads.cpp" />
<source>Services with daily loads</source>
<translation>Dịch vụ có tải theo ngày</translation>
</message>
<message>
<location filename="../src/engine/generators/daily_loads.cpp" />
<source>VMs whose load rises by day and falls at night, with noise and bursts, and hosts to run them.</source>
<translation>Các máy ảo có tải tăng ban ngày và giảm ban đêm, kèm nhiễu và các đợt tăng vọt, cùng các máy vật lý để chạy chúng.</translation>
</message>
<message>
<location filename="../src/engine/generators/daily_loads.cpp" />
<source>Duration</source>
<translation>Thời lượng</translation>
</message>
<message>
<location filename="../src/engine/generators/daily_loads.cpp" />
<source>Load step</source>
<translation>Bước tải</translation>
</message>
<message>
<location filename="../src/engine/generators/daily_loads.cpp" />
<source>How long each value of a load lasts.</source>
<translation>Mỗi giá trị tải kéo dài bao lâu.</translation>
</message>
<message>
<location filename="../src/engine/generators/daily_loads.cpp" />
<source>The mean over all VMs and steps, as a share of a VM's speed.</source>
<translation>Trung bình trên mọi máy ảo và mọi bước, tính theo tỷ lệ tốc độ của máy ảo.</translation>
</message>
<message>
<location filename="../src/engine/generators/daily_loads.cpp" />
<source>Spread between VMs</source>
<translation>Độ phân tán giữa các máy ảo</translation>
</message>
<message>
<location filename="../src/engine/generators/daily_loads.cpp" />
<source>The coefficient of variation of the VMs' own levels. With 0, all have the same.</source>
<translation>Hệ số biến thiên của mức tải riêng của các máy ảo. Nếu là 0, mọi máy có cùng mức.</translation>
</message>
<message>
<location filename="../src/engine/generators/daily_loads.cpp" />
<source>Daily swing</source>
<translation>Biên độ trong ngày</translation>
</message>
<message>
<location filename="../src/engine/generators/daily_loads.cpp" />
<source>With 0.4, a load is 40% above its level at the peak, and 40% below it 12 hours later.</source>
<translation>Với 0,4, tải cao hơn mức của nó 40% lúc đỉnh, và thấp hơn 40% sau đó 12 giờ.</translation>
</message>
<message>
<location filename="../src/engine/generators/daily_loads.cpp" />
<source>Busiest hour</source>
<translation>Giờ cao điểm</translation>
</message>
<message>
<location filename="../src/engine/generators/daily_loads.cpp" />
<source>Each VM has its peak within two hours of this time.</source>
<translation>Mỗi máy ảo đạt đỉnh cách thời điểm này không quá hai giờ.</translation>
</message>
<message>
<location filename="../src/engine/generators/daily_loads.cpp" />
<source>The coefficient of variation of a load around its daily curve.</source>
<translation>Hệ số biến thiên của tải quanh đường cong hằng ngày của nó.</translation>
</message>
<message>
<location filename="../src/engine/generators/daily_loads.cpp" />
<source>Duration of noise</source>
<translation>Thời lượng của nhiễu</translation>
</message>
<message>
<location filename="../src/engine/generators/daily_loads.cpp" />
<source>About how long a load stays above or below its daily curve.</source>
<translation>Khoảng thời gian ước chừng mà tải nằm trên hoặc dưới đường cong hằng ngày của nó.</translation>
</message>
<message>
<location filename="../src/engine/generators/daily_loads.cpp" />
<source>Bursts per day</source>
<translation>Số đợt tăng vọt mỗi ngày</translation>
</message>
<message>
<location filename="../src/engine/generators/daily_loads.cpp" />
<source>The mean for each VM. A burst adds 0.2 to 0.6 to the load.</source>
<translation>Trung bình cho mỗi máy ảo. Một đợt tăng vọt cộng thêm 0,2 đến 0,6 vào tải.</translation>
</message>
<message>
<location filename="../src/engine/generators/daily_loads.cpp" />
<source>Mean duration of a burst</source>
<translation>Thời lượng trung bình một đợt tăng vọt</translation>
</message>
<message>
<location filename="../src/engine/generators/daily_loads.cpp" />
<source>New hosts</source>
<translation>Máy vật lý mới</translation>
</message>
<message>
<location filename="../src/engine/generators/daily_loads.cpp" />
<source>The scenario's, if it has any</source>
<translation>Của kịch bản, nếu có</translation>
</message>
<message>
<location filename="../src/engine/generators/daily_loads.cpp" />
<source>New hosts are of two kinds, and there are enough for all VMs at full size.</source>
<translation>Máy vật lý mới gồm hai loại, và đủ cho mọi máy ảo ở kích cỡ đầy đủ.</translation>
</message>
<message>
<location filename="../src/engine/generators/draw.cpp" />
<source>%1 tasks are past the limit of %2</source>
<translation>%1 tác vụ là vượt giới hạn %2</translation>
</message>
<message>
<location filename="../src/engine/generators/draw.cpp" />
<source>%1 edges are past the limit of %2</source>
<translation>%1 cạnh là vượt giới hạn %2</translation>
</message>
<message>
<location filename="../src/engine/generators/draw.cpp" />
<source>MI</source>
<translation>MI</translation>
</message>
<message>
<location filename="../src/engine/generators/draw.cpp" />
<source>Mean length</source>
<translation>Độ dài trung bình</translation>
</message>
<message>
<location filename="../src/engine/generators/graphs.cpp" />
<source>The number of points of an FFT must be a power of two, and %1 is not.</source>
<translation>Số điểm của FFT phải là lũy thừa của hai, còn %1 thì không.</translation>
</message>
<message>
<location filename="../src/engine/generators/graphs.cpp" />
<source>Spread</source>
<translation>Biên độ</translation>
</message>
<message>
<location filename="../src/engine/generators/graphs.cpp" />
<source>Lengths and sizes vary uniformly by up to this fraction, above and below the mean.</source>
<translation>Độ dài và kích thước dao động đều lên xuống theo tỷ lệ này.</translation>
</message>
<message>
<location filename="../src/engine/generators/graphs.cpp" />
<source>CCR</source>
<translation>CCR</translation>
</message>
<message>
<location filename="../src/engine/generators/graphs.cpp" />
<source>The communication-to-computation ratio: the mean transfer time of an edge divided by the mean run time of a task.</source>
<translation>Tỷ số truyền thông trên tính toán: thời gian truyền trung bình của cạnh chia cho thời gian chạy trung bình của tác vụ.</translation>
</message>
<message>
<location filename="../src/engine/generators/graphs.cpp" />
<source>Layered random graph</source>
<translation>Đồ thị ngẫu nhiên phân tầng</translation>
</message>
<message>
<location filename="../src/engine/generators/graphs.cpp" />
<source>Layers of random width, in which each task has random parents in the layers before.</source>
<translation>Các tầng có độ rộng ngẫu nhiên, mỗi tác vụ có các tác vụ cha ngẫu nhiên ở những tầng trước.</translation>
</message>
<message>
<location filename="../src/engine/generators/graphs.cpp" />
<source>Mean width</source>
<translation>Độ rộng trung bình</translation>
</message>
<message>
<location filename="../src/engine/generators/graphs.cpp" />
<source>The mean number of tasks in a layer.</source>
<translation>Số tác vụ trung bình trong một tầng.</translation>
</message>
<message>
<location filename="../src/engine/generators/graphs.cpp" />
<source>Mean parents</source>
<translation>Số cha trung bình</translation>
</message>
<message>
<location filename="../src/engine/generators/graphs.cpp" />
<source>The mean number of parents of a task, if the earlier layers have enough tasks.</source>
<translation>Số tác vụ cha trung bình của một tác vụ, khi các tầng trước có đủ.</translation>
</message>
<message>
<location filename="../src/engine/generators/graphs.cpp" />
<source>Longest edge</source>
<translation>Cạnh dài nhất</translation>
</message>
<message>
<location filename="../src/engine/generators/graphs.cpp" />
<source>How many layers back a parent may be.</source>
<translation>Tác vụ cha được cách tối đa bao nhiêu tầng về trước.</translation>
</message>
<message>
<location filename="../src/engine/generators/graphs.cpp" />
<source>Fork-join</source>
<translation>Fork-join</translation>
</message>
<message>
<location filename="../src/engine/generators/graphs.cpp" />
<source>One task splits into parallel branches, and another task joins them. This can be repeated in several stages.</source>
<translation>Một tác vụ rẽ thành các nhánh song song rồi một tác vụ khác hợp chúng lại, một hoặc nhiều lần.</translation>
</message>
<message>
<location filename="../src/engine/generators/graphs.cpp" />
<source>Branches</source>
<translation>Số nhánh</translation>
</message>
<message>
<location filename="../src/engine/generators/graphs.cpp" />
<source>Stages</source>
<translation>Số giai đoạn</translation>
</message>
<message>
<location filename="../src/engine/generators/graphs.cpp" />
<source>Gaussian elimination</source>
<translation>Khử Gauss</translation>
</message>
<message>
<location filename="../src/engine/generators/graphs.cpp" />
<source>Each step has one pivot task, and one update task for each column to the right of the pivot.</source>
<translation>Mỗi bước có một phần tử trụ và một lần cập nhật cho từng cột bên phải nó.</translation>
</message>
<message>
<location filename="../src/engine/generators/graphs.cpp" />
<source>Matrix size</source>
<translation>Cỡ ma trận</translation>
</message>
<message>
<location filename="../src/engine/generators/graphs.cpp" />
<source>Fast Fourier transform</source>
<translation>Biến đổi Fourier nhanh</translation>
</message>
<message>
<location filename="../src/engine/generators/graphs.cpp" />
<source>A tree of recursive calls, followed by layers of butterfly operations.</source>
<translation>Một cây các lời gọi đệ quy, tiếp theo là các tầng cánh bướm.</translation>
</message>
<message>
<location filename="../src/engine/generators/graphs.cpp" />
<source>A power of two.</source>
<translation>Một lũy thừa của hai.</translation>
</message>
<message>
<location filename="../src/engine/generators/graphs.cpp" />
<source>Points</source>
<translation>Số điểm</translation>
</message>
<message>
<location filename="../src/engine/generators/graphs.cpp" />
<source>Montage</source>
<translation>Montage</translation>
</message>
<message>
<location filename="../src/engine/generators/graphs.cpp" />
<source>The shape of Montage, a workflow that joins images of the sky. Stages with many tasks alternate with stages with few tasks.</source>
<translation>Cấu trúc luồng công việc ghép ảnh thiên văn: các giai đoạn rộng xen với các giai đoạn hẹp.</translation>
</message>
<message>
<location filename="../src/engine/generators/graphs.cpp" />
<source>Images</source>
<translation>Số ảnh</translation>
</message>
<message>
<location filename="../src/engine/generators/platforms.cpp" />
<source>The slowest speed is above the fastest.</source>
<translation>Tốc độ chậm nhất lớn hơn tốc độ nhanh nhất.</translation>
</message>
<message numerus="yes">
<location filename="../src/engine/generators/platforms.cpp" />
<source>%n {VM is|VMs are} not enough for %1 datacenters.</source>
<translation>
<numerusform>%n máy ảo không đủ cho %1 trung tâm dữ liệu.</numerusform>
</translation>
</message>
<message>
<location filename="../src/engine/generators/platforms.cpp" />
<source>Replicas need VMs that are there from the start, and this platform has only VM types.</source>
<translation>Bản sao cần các máy ảo có sẵn từ đầu, mà nền tảng này chỉ có các loại máy ảo.</translation>
</message>
<message numerus="yes">
<location filename="../src/engine/generators/platforms.cpp" />
<source>%1 replicas cannot be placed on %n {VM|VMs}.</source>
<translation>
<numerusform>Không thể đặt %1 bản sao trên %n máy ảo.</numerusform>
</translation>
</message>
<message numerus="yes">
<location filename="../src/engine/generators/platforms.cpp" />
<source>A task cannot read %1 datasets, because there {is|are} only %n.</source>
<translation>
<numerusform>Một tác vụ không thể đọc %1 tập dữ liệu vì chỉ có %n tập.</numerusform>
</translation>
</message>
<message>
<location filename="../src/engine/generators/platforms.cpp" />
<source>Heterogeneous platform</source>
<translation>Nền tảng không đồng nhất</translation>
</message>
<message>
<location filename="../src/engine/generators/platforms.cpp" />
<source>VMs with random speeds, numbers of cores and prices, in datacenters that are linked to each other.</source>
<translation>Các máy ảo có tốc độ, số lõi và giá ngẫu nhiên, phân bố trên các trung tâm dữ liệu liên kết với nhau.</translation>
</message>
<message>
<location filename="../src/engine/generators/platforms.cpp" />
<source>Datacenters</source>
<translation>Trung tâm dữ liệu</translation>
</message>
<message>
<location filename="../src/engine/generators/platforms.cpp" />
<source>With 0, the VMs need no hosts.</source>
<translation>Nếu là 0, các máy ảo không cần máy vật lý.</translation>
</message>
<message>
<location filename="../src/engine/generators/platforms.cpp" />
<source>Slowest</source>
<translation>Chậm nhất</translation>
</message>
<message>
<location filename="../src/engine/generators/platforms.cpp" />
<source>Fastest</source>
<translation>Nhanh nhất</translation>
</message>
<message>
<location filename="../src/engine/generators/platforms.cpp" />
<source>The number of cores of each VM is a power of two, up to this value.</source>
<translation>Số lõi của máy ảo là lũy thừa của hai, không quá số này.</translation>
</message>
<message>
<location filename="../src/engine/generators/platforms.cpp" />
<source>MB/s</source>
<translation>MB/s</translation>
</message>
<message>
<location filename="../src/engine/generators/platforms.cpp" />
<source>VM bandwidth</source>
<translation>Băng thông máy ảo</translation>
</message>
<message>
<location filename="../src/engine/generators/platforms.cpp" />
<source>Link bandwidth</source>
<translation>Băng thông liên kết</translation>
</message>
<message>
<location filename="../src/engine/generators/platforms.cpp" />
<source>The bandwidth between each pair of datacenters.</source>
<translation>Băng thông giữa từng cặp trung tâm dữ liệu.</translation>
</message>
<message>
<location filename="../src/engine/generators/platforms.cpp" />
<source>Link latency</source>
<translation>Độ trễ liên kết</translation>
</message>
<message>
<location filename="../src/engine/generators/platforms.cpp" />
<source>Price</source>
<translation>Giá</translation>
</message>
<message>
<location filename="../src/engine/generators/platforms.cpp" />
<source>per hour</source>
<translation>mỗi giờ</translation>
</message>
<message>
<location filename="../src/engine/generators/platforms.cpp" />
<source>The price of one core of 1000 MIPS. The price grows with the speed to the power of 1.5.</source>
<translation>Giá của một lõi 1000 MIPS. Giá tăng theo lũy thừa 1,5 của tốc độ.</translation>
</message>
<message>
<location filename="../src/engine/generators/platforms.cpp" />
<source>Replicated datasets</source>
<translation>Tập dữ liệu có bản sao</translation>
</message>
<message>
<location filename="../src/engine/generators/platforms.cpp" />
<source>Datasets with replicas on random VMs. Each of the scenario's tasks reads some of them.</source>
<translation>Các tập dữ liệu có bản sao trên những máy ảo ngẫu nhiên. Mỗi tác vụ của kịch bản đọc một số tập trong đó.</translation>
</message>
<message>
<location filename="../src/engine/generators/platforms.cpp" />
<source>Datasets</source>
<translation>Tập dữ liệu</translation>
</message>
<message>
<location filename="../src/engine/generators/platforms.cpp" />
<source>Replicas</source>
<translation>Bản sao</translation>
</message>
<message>
<location filename="../src/engine/generators/platforms.cpp" />
<source>The number of copies of each dataset. Each copy is on a different VM.</source>
<translation>Số bản sao của mỗi tập dữ liệu. Mỗi bản sao nằm trên một máy ảo khác nhau.</translation>
</message>
<message>
<location filename="../src/engine/generators/platforms.cpp" />
<source>Mean size</source>
<translation>Kích thước trung bình</translation>
</message>
<message>
<location filename="../src/engine/generators/platforms.cpp" />
<source>Reads</source>
<comment>how many datasets each task reads</comment>
<translation>Số tập mỗi tác vụ đọc</translation>
</message>
<message>
<location filename="../src/engine/generators/platforms.cpp" />
<source>The number of datasets that each task reads.</source>
<translation>Số tập dữ liệu mà mỗi tác vụ đọc.</translation>
</message>
<message>
<location filename="../src/engine/generators/platforms.cpp" />
<source>Skew</source>
<translation>Độ lệch</translation>
</message>
<message>
<location filename="../src/engine/generators/platforms.cpp" />
<source>The exponent of Zipf's law. With 0, all datasets are read equally often.</source>
<translation>Số mũ của luật Zipf. Nếu là 0, mọi tập đều phổ biến như nhau.</translation>
</message>
<message>
<location filename="../src/engine/generators/registry.cpp" />
<source>A failure or an outage is on %1, which the generated platform does not have. Remove it, or add it after the platform is generated.</source>
<translation>Có sự cố hoặc gián đoạn trên %1, mà nền tảng được sinh không có. Hãy xóa nó, hoặc thêm sau khi sinh nền tảng.</translation>
</message>
<message>
<location filename="../src/engine/generators/registry.cpp" />
<source>Unknown generator %1. The generators are: %2.</source>
<translation>Không có bộ sinh %1. Các bộ sinh là: %2.</translation>
</message>
<message>
<location filename="../src/engine/generators/registry.cpp" />
<source>The generator %1 takes no workflow files.</source>
<translation>Bộ sinh %1 không nhận tệp luồng công việc.</translation>
</message>
<message>
<location filename="../src/engine/generators/registry.cpp" />
<source>Services cannot have failures or outages. Remove them from the scenario first.</source>
<translation>Dịch vụ không thể có lỗi hay gián đoạn. Hãy xóa chúng khỏi kịch bản trước.</translation>
</message>
<message>
<location filename="../src/engine/generators/stream.cpp" />
<source>it is a stream of %1 workflows already.</source>
<translation>nó đã là một dòng gồm %1 luồng công việc.</translation>
</message>
<message>
<location filename="../src/engine/generators/stream.cpp" />
<source>A stream needs workflow files, or a scenario that has tasks.</source>
<translation>Một dòng cần các tệp luồng công việc, hoặc một kịch bản có tác vụ.</translation>
</message>
<message>
<location filename="../src/engine/generators/stream.cpp" />
<source>A workflow's deadline is its arrival, plus this multiple of its critical path on the fastest VMs.</source>
<translation>Hạn chót của luồng công việc là thời điểm đến cộng với bội số này của đường găng của nó trên các máy ảo nhanh nhất.</translation>
</message>
<message>
<location filename="../src/engine/generators/stream.cpp" />
<source>no deadlines</source>
<translation>không có hạn chót</translation>
</message>
<message>
<location filename="../src/engine/generators/stream.cpp" />
<source>Stream of workflows</source>
<translation>Dòng các luồng công việc</translation>
</message>
<message>
<location filename="../src/engine/generators/stream.cpp" />
<source>Copies of your workflows that arrive over time, each with its own deadline.</source>
<translation>Các bản sao luồng công việc của bạn đến dần theo thời gian, mỗi bản có hạn chót riêng.</translation>
</message>
<message>
<location filename="../src/engine/generators/stream.cpp" />
<source>Order</source>
<translation>Thứ tự</translation>
</message>
<message>
<location filename="../src/engine/generators/stream.cpp" />
<source>In turns</source>
<translation>Luân phiên</translation>
</message>
<message>
<location filename="../src/engine/generators/stream.cpp" />
<source>Which of the files each workflow is a copy of.</source>
<translation>Mỗi luồng công việc là bản sao của tệp nào.</translation>
</message>
<message>
<location filename="../src/engine/homework/assignment.cpp" />
<source>%1 is already there, and may hold someone's work. Choose another folder.</source>
<translation>%1 đã tồn tại và có thể chứa bài làm của ai đó. Hãy chọn thư mục khác.</translation>
</message>
<message>
<location filename="../src/engine/homework/assignment.cpp" />
<source>An assignment is a scenario with a lesson that has questions. This one has none.</source>
<translation>Bài tập là một kịch bản có bài học kèm câu hỏi. Kịch bản này không có câu hỏi nào.</translation>
</message>
<message>
<location filename="../src/engine/homework/assignment.cpp" />
<source>This is a student's copy. Use the assignment from which it was made.</source>
<translation>Đây là bản của sinh viên. Hãy dùng bài tập gốc đã tạo ra nó.</translation>
</message>
<message>
<location filename="../src/engine/homework/assignment.cpp" />
<source>An assignment may have up to %1 tasks and %2 questions, and a size of 2 MiB.</source>
<translation>Một bài tập có tối đa %1 tác vụ, %2 câu hỏi và kích thước 2 MiB.</translation>
</message>
<message>
<location filename="../src/engine/homework/assignment.cpp" />
<source>Question %1 has no text.</source>
<translation>Câu hỏi %1 không có nội dung.</translation>
</message>
<message>
<location filename="../src/engine/homework/assignment.cpp" />
<source>Question %1, for the student %2: %3</source>
<translation>Câu hỏi %1, của sinh viên %2: %3</translation>
</message>
<message>
<location filename="../src/engine/homework/assignment.cpp" />
<source>Question %1: %2</source>
<translation>Câu hỏi %1: %2</translation>
</message>
<message numerus="yes">
<location filename="../src/engine/homework/assignment.cpp" />
<source>%n {file was|files were} written to %1. Give each student the file that has their id.</source>
<translation>
<numerusform>Đã ghi %n tệp vào %1. Hãy phát cho mỗi sinh viên tệp mang mã của họ.</numerusform>
</translation>
</message>
<message>
<location filename="../src/engine/homework/assignment.cpp" />
<source>Some students have the same numbers. Different instances: %1. Students: %2. Raise the variation, or add tasks.</source>
<translation>Một số sinh viên có số liệu giống nhau. Số đề khác nhau: %1. Số sinh viên: %2. Hãy tăng độ biến thiên hoặc thêm tác vụ.</translation>
</message>
<message>
<location filename="../src/engine/homework/assignment.cpp" />
<source>Students may not run algorithms in this assignment, so its steps show their text and run nothing.</source>
<translation>Sinh viên không được chạy giải thuật trong bài tập này, nên các bước chỉ hiện nội dung và không chạy gì.</translation>
</message>
<message>
<location filename="../src/engine/homework/attribution.cpp" />
<source>The file is a copy of the one made for %1.</source>
<translation>Tệp này là bản sao của tệp được tạo cho %1.</translation>
</message>
<message>
<location filename="../src/engine/homework/attribution.cpp" />
<source>The file was renamed to %1.</source>
<translation>Tệp đã được đổi tên thành %1.</translation>
</message>
<message>
<location filename="../src/engine/homework/attribution.cpp" />
<source>The id in the file was changed to %1.</source>
<translation>Mã trong tệp đã bị đổi thành %1.</translation>
</message>
<message>
<location filename="../src/engine/homework/attribution.cpp" />
<source>The scenario in the file was changed. The answers were marked on the original.</source>
<translation>Kịch bản trong tệp đã bị thay đổi. Các câu trả lời được chấm theo bản gốc.</translation>
</message>
<message>
<location filename="../src/engine/homework/attribution.cpp" />
<source>The number of questions is %1 in the file, and %2 in the assignment.</source>
<translation>Số câu hỏi là %1 trong tệp và %2 trong bài tập.</translation>
</message>
<message>
<location filename="../src/engine/homework/attribution.cpp" />
<source>The file %1 was not marked. It is a copy of the one made for %2.</source>
<translation>Tệp %1 không được chấm. Nó là bản sao của tệp được tạo cho %2.</translation>
</message>
<message>
<location filename="../src/engine/homework/attribution.cpp" />
<source>There is a duplicate, %1, which was not marked.</source>
<translation>Có một tệp trùng, %1, không được chấm.</translation>
</message>
<message>
<location filename="../src/engine/homework/attribution.cpp" />
<source>%1 belongs to nobody in the class list.</source>
<translation>%1 không thuộc về ai trong danh sách lớp.</translation>
</message>
<message>
<location filename="../src/engine/homework/attribution.cpp" />
<source>A file is damaged, and its name does not tell whose it is. %1</source>
<translation>Một tệp bị hỏng, và tên tệp không cho biết nó của ai. %1</translation>
</message>
<message>
<location filename="../src/engine/homework/attribution.cpp" />
<source>A copy of this student's file was handed in for %1.</source>
<translation>Một bản sao tệp của sinh viên này đã được nộp dưới tên %1.</translation>
</message>
<message>
<location filename="../src/engine/homework/attribution.cpp" />
<source>%1 has this student's name, but is the file of %2.</source>
<translation>%1 mang tên sinh viên này, nhưng là tệp của %2.</translation>
</message>
<message>
<location filename="../src/engine/homework/examiner.cpp" />
<source>%1 %2</source>
<translation>%1 %2</translation>
</message>
<message>
<location filename="../src/engine/homework/examiner.cpp" />
<source>An unseen instance may have up to %1 tasks.</source>
<translation>Một bộ dữ liệu ẩn có tối đa %1 tác vụ.</translation>
</message>
<message>
<location filename="../src/engine/homework/examiner.cpp" />
<source>The schedule does not keep the deadline or the budget.</source>
<translation>Lịch biểu vi phạm hạn chót hoặc ngân sách.</translation>
</message>
<message>
<location filename="../src/engine/homework/examiner.cpp" />
<source>The script is past the limit of 1 MiB.</source>
<translation>Tập lệnh vượt giới hạn 1 MiB.</translation>
</message>
<message>
<location filename="../src/engine/homework/examiner.cpp" />
<source>This question asks for a dispatcher, and the script is not one.</source>
<translation>Câu hỏi này yêu cầu một bộ điều phối, nhưng tập lệnh không phải bộ điều phối.</translation>
</message>
<message>
<location filename="../src/engine/homework/examiner.cpp" />
<source>The distance at which there are no points must not be less than the tolerance.</source>
<translation>Độ lệch bắt đầu không có điểm không được nhỏ hơn dung sai.</translation>
</message>
<message>
<location filename="../src/engine/homework/examiner.cpp" />
<source>No schedule was found that keeps the deadline and the budget. Raise them, or lower the variation.</source>
<translation>Không tìm thấy lịch biểu nào đáp ứng hạn chót và ngân sách. Hãy nới chúng, hoặc giảm độ biến thiên.</translation>
</message>
<message>
<location filename="../src/engine/homework/examiner.cpp" />
<source>There is no answer.</source>
<translation>Không có câu trả lời.</translation>
</message>
<message>
<location filename="../src/engine/homework/examiner.cpp" />
<source>The answer is not one of the choices.</source>
<translation>Câu trả lời không thuộc các lựa chọn.</translation>
</message>
<message>
<location filename="../src/engine/homework/examiner.cpp" />
<source>The answer does not list each item once.</source>
<translation>Câu trả lời không liệt kê mỗi mục đúng một lần.</translation>
</message>
<message numerus="yes">
<location filename="../src/engine/homework/examiner.cpp" />
<source>The plan is not complete: %n {task is|tasks are} not on a VM.</source>
<translation>
<numerusform>Phương án chưa hoàn chỉnh: %n tác vụ chưa được đặt lên máy ảo.</numerusform>
</translation>
</message>
<message>
<location filename="../src/engine/homework/examiner.cpp" />
<source>Your plan reaches %1, which is optimal.</source>
<translation>Phương án của bạn đạt %1, là mức tối ưu.</translation>
</message>
<message>
<location filename="../src/engine/homework/examiner.cpp" />
<source>Your plan reaches %1, which is at least as good as the target.</source>
<translation>Phương án của bạn đạt %1, bằng hoặc tốt hơn mức cần đạt.</translation>
</message>
<message>
<location filename="../src/engine/homework/examiner.cpp" />
<source>Your plan reaches %1, and the optimum is %2.</source>
<translation>Phương án của bạn đạt %1, còn giá trị tối ưu là %2.</translation>
</message>
<message>
<location filename="../src/engine/homework/examiner.cpp" />
<source>Your plan reaches %1, and the target is %2.</source>
<translation>Phương án của bạn đạt %1, còn mức cần đạt là %2.</translation>
</message>
<message>
<location filename="../src/engine/homework/examiner.cpp" />
<source>Your plan reaches %1, which is %2% above the optimum.</source>
<translation>Phương án của bạn đạt %1, cao hơn mức tối ưu %2%.</translation>
</message>
<message>
<location filename="../src/engine/homework/examiner.cpp" />
<source>Your plan reaches %1, which is %2% above the target.</source>
<translation>Phương án của bạn đạt %1, cao hơn mức cần đạt %2%.</translation>
</message>
<message>
<location filename="../src/engine/homework/examiner.cpp" />
<source>It used all of its %1 s on one instance, so the rest were not tried.</source>
<translation>Nó đã dùng hết %1 s trên một bộ dữ liệu, nên các bộ còn lại không được thử.</translation>
</message>
<message>
<location filename="../src/engine/homework/examiner.cpp" />
<source>The first error was: %1</source>
<translation>Lỗi đầu tiên là: %1</translation>
</message>
<message>
<location filename="../src/engine/homework/examiner.cpp" />
<source>The script made a schedule for %1 of the %2 unseen instances.</source>
<translation>Tập lệnh đã tạo lịch biểu cho %1 trong %2 bộ dữ liệu ẩn.</translation>
</message>
<message>
<location filename="../src/engine/homework/examiner.cpp" />
<source>Its mean result on those is %1, and the mean target is %2.</source>
<translation>Kết quả trung bình trên các bộ đó là %1, và mức cần đạt trung bình là %2.</translation>
</message>
<message>
<location filename="../src/engine/homework/examiner.cpp" />
<source>The optimum is %1.</source>
<translation>Giá trị tối ưu là %1.</translation>
</message>
<message>
<location filename="../src/engine/homework/examiner.cpp" />
<source>The target is %1.</source>
<translation>Mức cần đạt là %1.</translation>
</message>
<message>
<location filename="../src/engine/homework/examiner.cpp" />
<source>On each instance, the target is the best schedule that a search finds.</source>
<translation>Trên mỗi bộ dữ liệu, mức cần đạt là lịch biểu tốt nhất mà phép tìm kiếm tìm được.</translation>
</message>
<message>
<location filename="../src/engine/homework/examiner.cpp" />
<source>On each instance, the target is the best result of: %1.</source>
<translation>Trên mỗi bộ dữ liệu, mức cần đạt là kết quả tốt nhất của: %1.</translation>
</message>
<message>
<location filename="../src/engine/homework/examiner.cpp" />
<source>Each of these answers is right: %1</source>
<translation>Mỗi đáp án sau đều đúng: %1</translation>
</message>
<message>
<location filename="../src/engine/homework/examiner.cpp" />
<source>The right answer: %1</source>
<translation>Đáp án đúng: %1</translation>
</message>
<message>
<location filename="../src/engine/homework/mark_sheet.cpp" />
<source>Marked</source>
<translation>Đã chấm</translation>
</message>
<message>
<location filename="../src/engine/homework/mark_sheet.cpp" />
<source>Not answered</source>
<translation>Chưa trả lời</translation>
</message>
<message>
<location filename="../src/engine/homework/mark_sheet.cpp" />
<source>Your file holds no answers.</source>
<translation>Tệp của bạn không có câu trả lời nào.</translation>
</message>
<message>
<location filename="../src/engine/homework/mark_sheet.cpp" />
<source>Missing</source>
<translation>Chưa nộp</translation>
</message>
<message>
<location filename="../src/engine/homework/mark_sheet.cpp" />
<source>No file of yours was found.</source>
<translation>Không tìm thấy tệp nào của bạn.</translation>
</message>
<message>
<location filename="../src/engine/homework/mark_sheet.cpp" />
<source>Damaged</source>
<translation>Bị hỏng</translation>
</message>
<message>
<location filename="../src/engine/homework/mark_sheet.cpp" />
<source>Your file could not be read.</source>
<translation>Không đọc được tệp của bạn.</translation>
</message>
<message>
<location filename="../src/engine/homework/mark_sheet.cpp" />
<source>Copied</source>
<translation>Sao chép</translation>
</message>
<message>
<location filename="../src/engine/homework/mark_sheet.cpp" />
<source>Your file was made for another student, so it was not marked.</source>
<translation>Tệp của bạn được tạo cho sinh viên khác, nên không được chấm.</translation>
</message>
<message>
<location filename="../src/engine/homework/mark_sheet.cpp" />
<source>Points: %1 of %2</source>
<translation>Điểm: %1 / %2</translation>
</message>
<message>
<location filename="../src/engine/homework/mark_sheet.cpp" />
<source>Question %1. Points: %2 of %3</source>
<translation>Câu hỏi %1. Điểm: %2 / %3</translation>
</message>
<message>
<location filename="../src/engine/homework/mark_sheet.cpp" />
<source>Your answer: %1</source>
<translation>Câu trả lời của bạn: %1</translation>
</message>
<message>
<location filename="../src/engine/homework/mark_sheet.cpp" />
<source>The marks are in %1, and the feedback for each student is in %2.</source>
<translation>Bảng điểm ở %1, và nhận xét cho từng sinh viên ở %2.</translation>
</message>
<message>
<location filename="../src/engine/homework/marking.cpp" />
<source>No returned file has the numbers that this assignment gives. Check that it is the one that was handed out, with the same scenario, variation and secret word.</source>
<translation>Không tệp đã nộp nào có số liệu mà bài tập này tạo ra. Hãy kiểm tra đây có đúng là bài đã phát không, với cùng kịch bản, độ biến thiên và từ bí mật.</translation>
</message>
<message>
<location filename="../src/engine/homework/marking.cpp" />
<source>%1 students gave the same script for question %2. Another of them is %3.</source>
<translation>%1 sinh viên nộp cùng một tập lệnh cho câu hỏi %2. Một người khác trong số đó là %3.</translation>
</message>
<message>
<location filename="../src/engine/homework/marking.cpp" />
<source>No returned file was found.</source>
<translation>Không tìm thấy tệp đã nộp nào.</translation>
</message>
<message>
<location filename="../src/engine/homework/marking.cpp" />
<source>Files that are not scenarios were left out: %1. The first is %2.</source>
<translation>Số tệp bị bỏ qua vì không phải kịch bản: %1. Tệp đầu tiên là %2.</translation>
</message>
<message>
<location filename="../src/engine/narration/lease_narration.cpp" />
<source>The VMs that were compared</source>
<translation>Các máy ảo được cân nhắc</translation>
</message>
<message>
<location filename="../src/engine/narration/lease_narration.cpp" />
<source>Added cost</source>
<translation>Chi phí tăng thêm</translation>
</message>
<message>
<location filename="../src/engine/narration/lease_narration.cpp" />
<source>a new %1</source>
<translation>một máy %1 mới</translation>
</message>
<message>
<location filename="../src/engine/narration/narration.cpp" />
<source>%1 on each VM</source>
<translation>%1 trên từng máy ảo</translation>
</message>
<message>
<location filename="../src/engine/narration/narration.cpp" />
<source>Ready (s)</source>
<translation>Sẵn sàng (s)</translation>
</message>
<message>
<location filename="../src/engine/narration/narration.cpp" />
<source>VMs shown: %1 of %2.</source>
<translation>Số máy ảo hiển thị: %1 / %2.</translation>
</message>
<message>
<location filename="../src/engine/narration/narration.cpp" />
<source>When each ready task would finish on each VM (s)</source>
<translation>Thời điểm mỗi tác vụ sẵn sàng sẽ hoàn thành trên từng máy ảo (s)</translation>
</message>
<message>
<location filename="../src/engine/narration/narration.cpp" />
<source>Earliest</source>
<comment>finish time</comment>
<translation>Xong sớm nhất</translation>
</message>
<message>
<location filename="../src/engine/narration/narration.cpp" />
<source>Lead over second best</source>
<translation>Hơn máy thứ hai</translation>
</message>
<message>
<location filename="../src/engine/narration/narration.cpp" />
<source>Tasks shown: %1 of %2.</source>
<translation>Số tác vụ hiển thị: %1 / %2.</translation>
</message>
<message>
<location filename="../src/engine/narration/narration.h" />
<source>%1 goes to %2. This method reports no reason; the finish times are there to judge its choice by.</source>
<translation>%1 được gán cho %2. Phương pháp này không nêu lý do; bạn có thể dựa vào các thời điểm hoàn thành để đánh giá lựa chọn của nó.</translation>
</message>
<message>
<location filename="../src/engine/narration/queue_narrator.cpp" />
<source>The last two jobs of the user %1 predict a run time of %2 s for it, in place of its estimate of %3 s.</source>
<translation>Hai công việc gần nhất của người dùng %1 cho dự đoán nó chạy %2 s, thay cho ước lượng %3 s của nó.</translation>
</message>
<message>
<location filename="../src/engine/narration/queue_narrator.cpp" />
<source>%1 runs longer than predicted. It is now expected to end at %2 s, by its own estimate.</source>
<translation>%1 chạy lâu hơn dự đoán. Giờ nó dự kiến kết thúc lúc %2 s, theo ước lượng của chính nó.</translation>
</message>
<message>
<location filename="../src/engine/narration/queue_narrator.cpp" />
<source>%1 runs longer than its own estimate. It is now expected to end at %2 s.</source>
<translation>%1 chạy lâu hơn ước lượng của chính nó. Giờ nó dự kiến kết thúc lúc %2 s.</translation>
</message>
<message>
<location filename="../src/engine/narration/queue_narrator.cpp" />
<source>%1 starts on %2. Of the VMs with room, it is expected to end first there.</source>
<translation>%1 bắt đầu trên %2. Trong các máy ảo còn chỗ, tác vụ dự kiến hoàn thành sớm nhất ở đó.</translation>
</message>
<message>
<location filename="../src/engine/narration/queue_narrator.cpp" />
<source>%1 starts on %2, the first VM in the list that has room.</source>
<translation>%1 bắt đầu trên %2, máy ảo đầu tiên trong danh sách còn chỗ.</translation>
</message>
<message>
<location filename="../src/engine/narration/queue_narrator.cpp" />
<source>%1 starts on %2, which was chosen at random from the VMs with room.</source>
<translation>%1 bắt đầu trên %2, được chọn ngẫu nhiên trong các máy ảo còn chỗ.</translation>
</message>
<message>
<location filename="../src/engine/narration/queue_narrator.cpp" />
<source>No VM has room, so %1 starts on %2, the least crowded time-shared VM.</source>
<translation>Không máy ảo nào còn chỗ, nên %1 bắt đầu trên %2, máy ảo chia sẻ thời gian ít tải nhất.</translation>
</message>
<message>
<location filename="../src/engine/narration/queue_narrator.cpp" />
<source>Running on %1</source>
<translation>Đang chạy trên %1</translation>
</message>
<message>
<location filename="../src/engine/narration/queue_narrator.cpp" />
<source>Cores</source>
<translation>Số lõi</translation>
</message>
<message>
<location filename="../src/engine/narration/queue_narrator.cpp" />
<source>Expected finish (s)</source>
<translation>Dự kiến xong (s)</translation>
</message>
<message>
<location filename="../src/engine/narration/queue_narrator.cpp" />
<source>Free cores then</source>
<translation>Lõi rảnh khi đó</translation>
</message>
<message>
<location filename="../src/engine/narration/queue_narrator.cpp" />
<source>%1 heads the queue, and finds no room. Cores needed: %2. By the estimates it can start on %3 at %4 s, which is reserved for it.</source>
<translation>%1 đứng đầu hàng đợi nhưng chưa có chỗ. Số lõi cần: %2. Theo ước lượng, nó có thể bắt đầu trên %3 lúc %4 s, và chỗ này được giữ trước cho nó.</translation>
</message>
<message>
<location filename="../src/engine/narration/queue_narrator.cpp" />
<source>%1 overtakes %2. It may run until %3 s, but takes no room that the reservation at %4 s needs.</source>
<translation>%1 vượt lên trước %2. Nó có thể chạy đến %3 s, nhưng không chiếm phần cần cho chỗ giữ trước lúc %4 s.</translation>
</message>
<message>
<location filename="../src/engine/narration/queue_narrator.cpp" />
<source>%1 overtakes %2, since it should end at %3 s, in time for the reservation at %4 s.</source>
<translation>%1 vượt lên trước %2, vì dự kiến kết thúc lúc %3 s, kịp cho chỗ giữ trước lúc %4 s.</translation>
</message>
<message>
<location filename="../src/engine/narration/queue_narrator.cpp" />
<source>%1 is promised a start on %2 at %3 s, the first time that breaks no earlier promise.</source>
<translation>%1 được cam kết bắt đầu trên %2 lúc %3 s, thời điểm sớm nhất không vi phạm cam kết nào trước đó.</translation>
</message>
<message>
<location filename="../src/engine/narration/queue_narrator.cpp" />
<source>Promises</source>
<translation>Các cam kết</translation>
</message>
<message>
<location filename="../src/engine/narration/queue_narrator.cpp" />
<source>Of all waiting tasks, %1 has the shortest expected run time: %2 s.</source>
<translation>Trong mọi tác vụ đang chờ, %1 có thời gian chạy dự kiến ngắn nhất: %2 s.</translation>
</message>
<message>
<location filename="../src/engine/narration/queue_narrator.cpp" />
<source>Of all waiting tasks, %1 has the smallest area (cores × expected run time): %2.</source>
<translation>Trong mọi tác vụ đang chờ, %1 có diện tích (số lõi × thời gian chạy dự kiến) nhỏ nhất: %2.</translation>
</message>
<message>
<location filename="../src/engine/narration/queue_narrator.cpp" />
<source>Of all waiting tasks, %1 has the highest WFP priority: %2.</source>
<translation>Trong mọi tác vụ đang chờ, %1 có độ ưu tiên WFP cao nhất: %2.</translation>
</message>
<message>
<location filename="../src/engine/narration/queue_narrator.cpp" />
<source>Of the tasks that can overtake, %1 has the shortest expected run time: %2 s.</source>
<translation>Trong các tác vụ có thể vượt lên trước, %1 có thời gian chạy dự kiến ngắn nhất: %2 s.</translation>
</message>
<message>
<location filename="../src/engine/narration/queue_narrator.cpp" />
<source>Of the tasks that can overtake, %1 has the smallest area (cores × expected run time): %2.</source>
<translation>Trong các tác vụ có thể vượt lên trước, %1 có diện tích (số lõi × thời gian chạy dự kiến) nhỏ nhất: %2.</translation>
</message>
<message>
<location filename="../src/engine/narration/queue_narrator.cpp" />
<source>Of the tasks that can overtake, %1 has the highest WFP priority: %2.</source>
<translation>Trong các tác vụ có thể vượt lên trước, %1 có độ ưu tiên WFP cao nhất: %2.</translation>
</message>
<message>
<location filename="../src/engine/narration/queue_narrator.cpp" />
<source>Expected run time (s)</source>
<translation>Thời gian chạy dự kiến (s)</translation>
</message>
<message>
<location filename="../src/engine/narration/queue_narrator.cpp" />
<source>Area</source>
<translation>Diện tích</translation>
</message>
<message>
<location filename="../src/engine/narration/rationales.cpp" />
<source>Run time (s)</source>
<translation>Thời gian chạy (s)</translation>
</message>
<message>
<location filename="../src/engine/narration/rationales.cpp" />
<source>%1 has no children, so its rank is its mean run time: %2 s.</source>
<translation>%1 không có tác vụ con, nên hạng của nó là thời gian chạy trung bình: %2 s.</translation>
</message>
<message>
<location filename="../src/engine/narration/rationales.cpp" />
<source>%1 + %2 + %3 (%4)</source>
<translation>%1 + %2 + %3 (%4)</translation>
</message>
<message>
<location filename="../src/engine/narration/rationales.cpp" />
<source>Rank of %1 = mean run time (%2 s) + mean transfer (%4 s) + rank of %3 (%5 s) = %6 s.</source>
<translation>Hạng của %1 = thời gian chạy trung bình (%2 s) + thời gian truyền trung bình (%4 s) + hạng của %3 (%5 s) = %6 s.</translation>
</message>
<message>
<location filename="../src/engine/narration/rationales.cpp" />
<source>(%1) ÷ %2</source>
<translation>(%1) ÷ %2</translation>
</message>
<message>
<location filename="../src/engine/narration/rationales.cpp" />
<source>Rank of %1 = the time that would remain after it, as a mean over the VMs = %2 = %3 s.</source>
<translation>Hạng của %1 = thời gian còn lại sau nó, lấy trung bình trên các máy ảo = %2 = %3 s.</translation>
</message>
<message>
<location filename="../src/engine/narration/rationales.cpp" />
<source>Replicas there</source>
<translation>Bản sao tại đó</translation>
</message>
<message>
<location filename="../src/engine/narration/rationales.cpp" />
<source>%1 goes to %2, the next VM in turn that may take it. Finish times play no part.</source>
<translation>%1 được gán cho %2, máy ảo kế tiếp theo vòng có thể nhận nó. Thời điểm hoàn thành không được xét đến.</translation>
</message>
<message>
<location filename="../src/engine/narration/rationales.cpp" />
<source>%1 is next in the file. It finishes first on %2, at %3 s.</source>
<translation>%1 là tác vụ tiếp theo trong tệp. Nó hoàn thành sớm nhất trên %2, lúc %3 s.</translation>
</message>
<message>
<location filename="../src/engine/narration/rationales.cpp" />
<source>%1 runs fastest on %2. How busy that VM is does not count.</source>
<translation>%1 chạy nhanh nhất trên %2. Máy ảo đó bận đến đâu không được tính đến.</translation>
</message>
<message>
<location filename="../src/engine/narration/rationales.cpp" />
<source>Of all ready tasks, %1 can finish first: on %2, at %3 s.</source>
<translation>Trong mọi tác vụ sẵn sàng, %1 có thể hoàn thành sớm nhất: trên %2, lúc %3 s.</translation>
</message>
<message>
<location filename="../src/engine/narration/rationales.cpp" />
<source>Of all ready tasks, %1 has the latest earliest finish: on %2, at %3 s.</source>
<translation>Trong mọi tác vụ sẵn sàng, %1 có thời điểm hoàn thành sớm nhất là muộn hơn cả: trên %2, lúc %3 s.</translation>
</message>
<message>
<location filename="../src/engine/narration/rationales.cpp" />
<source>Of the ready tasks that want %2 in this round, %1 would lose most by its second-best VM.</source>
<translation>Trong các tác vụ sẵn sàng muốn chọn %2 ở vòng này, %1 sẽ thiệt nhiều nhất nếu nhận máy ảo tốt thứ hai.</translation>
</message>
<message>
<location filename="../src/engine/narration/rationales.cpp" />
<source>Of all ready tasks, %1 would lose most by its second-best VM. So it gets its best, %2.</source>
<translation>Trong mọi tác vụ sẵn sàng, %1 sẽ thiệt nhiều nhất nếu nhận máy ảo tốt thứ hai. Vì vậy nó được nhận máy tốt nhất là %2.</translation>
</message>
<message>
<location filename="../src/engine/narration/rationales.cpp" />
<source>%1 has the highest rank of the tasks that are left. It finishes first on %2, at %3 s.</source>
<translation>%1 có hạng cao nhất trong các tác vụ còn lại. Nó hoàn thành sớm nhất trên %2, lúc %3 s.</translation>
</message>
<message>
<location filename="../src/engine/narration/rationales.cpp" />
<source>Run + transfer + child</source>
<translation>Chạy + truyền + tác vụ con</translation>
</message>
<message>
<location filename="../src/engine/narration/rationales.cpp" />
<source>%1 + %2</source>
<translation>%1 + %2</translation>
</message>
<message>
<location filename="../src/engine/narration/rationales.cpp" />
<source>The longest path through %1 = the path before it (%2 s) + the path from its start to the end (%3 s) = %4 s.</source>
<translation>Đường đi dài nhất qua %1 = đường đi trước nó (%2 s) + đường đi từ lúc nó bắt đầu đến cuối (%3 s) = %4 s.</translation>
</message>
<message>
<location filename="../src/engine/narration/rationales.cpp" />
<source>%1 is the ready task on the longest path, and goes to %2. Tasks of the critical path go to its VM, and others to their earliest finish.</source>
<translation>%1 là tác vụ sẵn sàng nằm trên đường dài nhất và được gán cho %2. Các tác vụ thuộc đường găng được gán cho máy ảo của đường găng, các tác vụ khác cho nơi hoàn thành sớm nhất.</translation>
</message>
<message>
<location filename="../src/engine/narration/rationales.cpp" />
<source>Path through it (s)</source>
<translation>Đường đi qua nó (s)</translation>
</message>
<message>
<location filename="../src/engine/narration/rationales.cpp" />
<source>Before + from its start</source>
<translation>Trước + từ lúc bắt đầu</translation>
</message>
<message>
<location filename="../src/engine/narration/rationales.cpp" />
<source>%1 is the ready task with the highest rank. On %2, its finish plus the time that would remain is least.</source>
<translation>%1 là tác vụ sẵn sàng có hạng cao nhất. Trên %2, thời điểm hoàn thành cộng với thời gian còn lại sau đó là nhỏ nhất.</translation>
</message>
<message>
<location filename="../src/engine/narration/rationales.cpp" />
<source>Rank (s)</source>
<translation>Hạng (s)</translation>
</message>
<message>
<location filename="../src/engine/narration/rationales.cpp" />
<source>Mean over the VMs</source>
<translation>Trung bình trên các máy ảo</translation>
</message>
<message>
<location filename="../src/engine/narration/rationales.cpp" />
<source>Would remain (s)</source>
<translation>Sẽ còn lại (s)</translation>
</message>
<message>
<location filename="../src/engine/narration/rationales.cpp" />
<source>%1 is the longest ready task. If data took no time, it would finish first on %2, at %3 s.</source>
<translation>%1 là tác vụ sẵn sàng dài nhất. Nếu truyền dữ liệu không mất thời gian, nó sẽ hoàn thành sớm nhất trên %2, lúc %3 s.</translation>
</message>
<message>
<location filename="../src/engine/narration/rationales.cpp" />
<source>%1 is the longest ready task. With the time to fetch its data, it finishes first on %2, at %3 s.</source>
<translation>%1 là tác vụ sẵn sàng dài nhất. Tính cả thời gian nạp dữ liệu, nó hoàn thành sớm nhất trên %2, lúc %3 s.</translation>
</message>
<message>
<location filename="../src/engine/narration/rationales.cpp" />
<source>%1 is the longest ready task, and goes to %2. The rule takes the fastest VM that holds the data and is not full, or else the one with the fewest tasks.</source>
<translation>%1 là tác vụ sẵn sàng dài nhất và được gán cho %2. Quy tắc chọn máy ảo nhanh nhất có dữ liệu và chưa đầy, nếu không có thì chọn máy có ít tác vụ nhất.</translation>
</message>
<message>
<location filename="../src/engine/narration/witness.cpp" />
<source>%1 goes down.</source>
<translation>%1 ngừng hoạt động.</translation>
</message>
<message>
<location filename="../src/engine/narration/witness.cpp" />
<source>The VM %1 is started, and will be up at %2 s.</source>
<translation>Máy ảo %1 được khởi động và sẽ sẵn sàng lúc %2 s.</translation>
</message>
<message>
<location filename="../src/engine/narration/witness.cpp" />
<source>The scaling policy leases %1, which will be up at %2 s.</source>
<translation>Chính sách co giãn thuê %1, máy này sẽ sẵn sàng lúc %2 s.</translation>
</message>
<message>
<location filename="../src/engine/narration/witness.cpp" />
<source>The scaling policy releases %1: it is idle, and its paid time has ended.</source>
<translation>Chính sách co giãn trả máy %1: máy đang rảnh và đã hết thời gian đã trả tiền.</translation>
</message>
<message>
<location filename="../src/engine/narration/witness.cpp" />
<source>%1 starts on %2.</source>
<translation>%1 bắt đầu trên %2.</translation>
</message>
<message>
<location filename="../src/engine/narration/witness.cpp" />
<source>Another copy of %1 starts on %2.</source>
<translation>Một bản sao khác của %1 bắt đầu trên %2.</translation>
</message>
<message>
<location filename="../src/engine/narration/witness.cpp" />
<source>Waiting</source>
<translation>Đang chờ</translation>
</message>
<message>
<location filename="../src/engine/narration/witness.cpp" />
<source>Estimate (s)</source>
<translation>Ước lượng (s)</translation>
</message>
<message>
<location filename="../src/engine/narration/witness.cpp" />
<source>Since (s)</source>
<translation>Từ lúc (s)</translation>
</message>
<message>
<location filename="../src/engine/narration/witness.cpp" />
<source>Free cores</source>
<translation>Lõi rảnh</translation>
</message>
<message>
<location filename="../src/engine/narration/witness.cpp" />
<source>no room</source>
<translation>hết chỗ</translation>
</message>
<message>
<location filename="../src/engine/narration/witness.cpp" />
<source>not up</source>
<translation>chưa bật</translation>
</message>
<message>
<location filename="../src/engine/planning/clusters.cpp" />
<source>its plan uses one cluster, and every cluster is too small for some task</source>
<translation>phương án của nó dùng một cụm, nhưng cụm nào cũng quá nhỏ đối với một tác vụ nào đó</translation>
</message>
<message>
<location filename="../src/engine/planning/clusters.cpp" />
<source>The plan uses the cluster %1.</source>
<translation>Phương án dùng cụm %1.</translation>
</message>
<message>
<location filename="../src/engine/planning/hand_plan.cpp" />
<source>%1 must run on %2.</source>
<translation>%1 được ghim vào %2.</translation>
</message>
<message>
<location filename="../src/engine/planning/hand_plan.cpp" />
<source>%1 needs %2 MB of RAM, and %3 has %4.</source>
<translation>%1 cần %2 MB RAM, nhưng %3 có %4.</translation>
</message>
<message>
<location filename="../src/engine/planning/hand_plan.cpp" />
<source>%1 needs %2 cores, and %3 has %4.</source>
<translation>%1 cần %2 lõi, nhưng %3 có %4.</translation>
</message>
<message>
<location filename="../src/engine/planning/hand_plan.cpp" />
<source>%1 needs %2 MB of disk, and %3 has %4.</source>
<translation>%1 cần %2 MB đĩa, nhưng %3 có %4.</translation>
</message>
<message>
<location filename="../src/engine/planning/hand_plan.cpp" />
<source>%1 needs %2 MB/s, and %3 has %4.</source>
<translation>%1 cần %2 MB/s, nhưng %3 có %4.</translation>
</message>
<message>
<location filename="../src/engine/planning/hand_plan.cpp" />
<source>No host has room for the on-demand VM %1.</source>
<translation>Không máy vật lý nào còn chỗ cho máy ảo theo nhu cầu %1.</translation>
</message>
<message>
<location filename="../src/engine/planning/hand_plan.cpp" />
<source>The plan names the VM %1, which the scenario lacks.</source>
<translation>Phương án nêu máy ảo %1 không có trong kịch bản.</translation>
</message>
<message>
<location filename="../src/engine/planning/hand_plan.cpp" />
<source>A plan has the form VM: TASK TASK; VM: TASK.</source>
<translation>Phương án có dạng MÁY_ẢO: TÁC_VỤ TÁC_VỤ; MÁY_ẢO: TÁC_VỤ.</translation>
</message>
<message>
<location filename="../src/engine/planning/hand_plan.cpp" />
<source>The plan names the task %1, which the scenario lacks.</source>
<translation>Phương án nêu tác vụ %1 không có trong kịch bản.</translation>
</message>
<message>
<location filename="../src/engine/planning/hand_plan.cpp" />
<source>The plan has the task %1 twice.</source>
<translation>Phương án chứa tác vụ %1 hai lần.</translation>
</message>
<message>
<location filename="../src/engine/planning/hand_plan.cpp" />
<source>%1 needs its parent %2, which is not placed yet.</source>
<translation>%1 cần tác vụ cha %2, nhưng tác vụ đó chưa được xếp.</translation>
</message>
<message>
<location filename="../src/engine/planning/hand_plan.cpp" />
<source>%1 cannot come before %2 on %3. It can start only after %2, so neither task would ever start.</source>
<translation>%1 không thể đứng trước %2 trên %3: nó chỉ có thể bắt đầu sau %2, nên cả hai sẽ không bao giờ bắt đầu.</translation>
</message>
<message>
<location filename="../src/engine/planning/hand_plan.cpp" />
<source>The plan has no place for the task %1.</source>
<translation>Phương án chưa xếp tác vụ %1.</translation>
</message>
<message>
<location filename="../src/engine/planning/partition.cpp" />
<source>METIS could not split the task graph.</source>
<translation>METIS không chia được đồ thị tác vụ.</translation>
</message>
<message>
<location filename="../src/engine/planning/vm_supply.cpp" />
<source>The run leases more VMs than the limit of %1. A longer billing period for the type %2 keeps its VMs for more tasks.</source>
<translation>Lần chạy thuê nhiều máy ảo hơn giới hạn %1. Chu kỳ tính phí dài hơn cho loại %2 sẽ giữ máy ảo của nó cho nhiều tác vụ hơn.</translation>
</message>
<message>
<location filename="../src/engine/planning/vm_supply.cpp" />
<source>The run leases more VMs than the limit of %1. If VMs of the type %2 fail before a task can end, the run is unlikely to finish.</source>
<translation>Lần chạy thuê nhiều máy ảo hơn giới hạn %1. Nếu các máy loại %2 hỏng trước khi một tác vụ kịp xong, nó hầu như không thể kết thúc.</translation>
</message>
<message>
<location filename="../src/engine/prediction/replay.cpp" />
<source>The algorithm never starts task %1.</source>
<translation>Giải thuật không bao giờ bắt đầu tác vụ %1.</translation>
</message>
<message>
<location filename="../src/engine/robust/aim.cpp" />
<source>Stated times</source>
<translation>Thời gian đã khai</translation>
</message>
<message>
<location filename="../src/engine/robust/aim.cpp" />
<source>Probability of meeting the deadline</source>
<translation>Xác suất kịp hạn chót</translation>
</message>
<message>
<location filename="../src/engine/robust/aim.cpp" />
<source>Aim</source>
<translation>Tiêu chí</translation>
</message>
<message>
<location filename="../src/engine/robust/aim.cpp" />
<source>What the search optimises when the scenario has uncertainty: the objective for the stated times, its mean, or the value that it reaches in 95% of the cases. The last choice optimises the mean among the plans that meet the deadline and the budget with the required probability.</source>
<translation>Điều mà giải thuật tìm kiếm tối ưu khi kịch bản có bất định: mục tiêu theo thời gian đã khai, trung bình của nó, hoặc giá trị nó đạt được trong 95% trường hợp. Lựa chọn cuối tối ưu trung bình trong số các phương án giữ được hạn chót và ngân sách với xác suất yêu cầu.</translation>
</message>
<message>
<location filename="../src/engine/robust/aim.cpp" />
<source>Required probability</source>
<translation>Xác suất yêu cầu</translation>
</message>
<message>
<location filename="../src/engine/robust/aim.cpp" />
<source>How often the plan must meet the deadline and the budget, if that is the aim.</source>
<translation>Phương án phải giữ được hạn chót và ngân sách thường xuyên đến đâu, nếu đó là tiêu chí.</translation>
</message>
<message>
<location filename="../src/engine/robust/aim.cpp" />
<source>Random samples</source>
<translation>Số mẫu ngẫu nhiên</translation>
</message>
<message>
<location filename="../src/engine/robust/aim.cpp" />
<source>The maximum number of random samples that are used to compare two plans. The search uses fewer if it has too few evaluations.</source>
<translation>Số mẫu bất định tối đa để so sánh hai phương án. Nó dùng ít hơn nếu không đủ lượt đánh giá.</translation>
</message>
<message>
<location filename="../src/engine/robust/robust_search.cpp" />
<source>Nothing in this scenario is random, so the plan is for the stated times.</source>
<translation>Kịch bản này không có gì ngẫu nhiên, nên phương án theo thời gian đã khai.</translation>
</message>
<message>
<location filename="../src/engine/robust/robust_search.cpp" />
<source>The search could not compare its plans on random samples, so the plan is for the stated times. Give it more evaluations or more time.</source>
<translation>Tìm kiếm không thể so sánh các phương án trên mẫu bất định, nên phương án theo thời gian đã khai. Hãy cho thêm lượt đánh giá hoặc thời gian.</translation>
</message>
<message>
<location filename="../src/engine/robust/robust_search.cpp" />
<source>This plan was chosen with %1 random samples from the scenario's distributions, which other algorithms do not know. The run itself uses a different sample.</source>
<translation>Phương án này được chọn trên %1 mẫu từ các phân phối của kịch bản, mà giải thuật khác không biết. Bản thân lần chạy gặp các mẫu khác.</translation>
</message>
<message>
<location filename="../src/engine/robust/robust_search.cpp" />
<source>No plan was found that meets the deadline and the budget with the probability that the aim requires. This one comes closest.</source>
<translation>Không tìm được phương án giữ hạn chót và ngân sách chắc chắn như tiêu chí đòi hỏi. Phương án này gần nhất.</translation>
</message>
<message>
<location filename="../src/engine/robust/robust_search.cpp" />
<source>The run has no deadline or budget, so the aim is the mean.</source>
<translation>Lần chạy không có hạn chót hay ngân sách, nên tiêu chí là trung bình.</translation>
</message>
<message>
<location filename="../src/engine/run/bound_check.cpp" />
<source>The lower bound of %1 is above the %2 that a schedule reaches, so one of them is wrong and neither is shown.</source>
<translation>Cận dưới %1 lớn hơn giá trị %2 mà một lịch biểu đạt được, nên một trong hai bị sai và cả hai đều không được hiển thị.</translation>
</message>
<message>
<location filename="../src/engine/run/episode.cpp" />
<source>Episode from Python</source>
<translation>Lượt chạy từ Python</translation>
</message>
<message>
<location filename="../src/engine/run/episode.cpp" />
<source>Repeats the choices that an agent made in Python. It is for storing and showing them.</source>
<translation>Lặp lại các lựa chọn mà một tác tử đã làm trong Python. Dùng để lưu và hiển thị chúng.</translation>
</message>
<message>
<location filename="../src/engine/run/episode.cpp" />
<source>Actions</source>
<translation>Hành động</translation>
</message>
<message>
<location filename="../src/engine/run/episode.cpp" />
<source>The episode has ended, so it takes no more actions.</source>
<translation>Lượt chạy đã kết thúc, nên không nhận thêm hành động.</translation>
</message>
<message>
<location filename="../src/engine/run/episode.cpp" />
<source>The episode has not ended, so it has no result yet.</source>
<translation>Lượt chạy chưa kết thúc, nên chưa có kết quả.</translation>
</message>
<message>
<location filename="../src/engine/run/notes.cpp" />
<source>A run has at most %1 VMs, so the plan may have had too few of some type.</source>
<translation>Một lần chạy có tối đa %1 máy ảo, nên phương án có thể đã thiếu máy thuộc loại nào đó.</translation>
</message>
<message>
<location filename="../src/engine/run/notes.cpp" />
<source>A dispatcher pulls edge data, while planners push it in this scenario, which favours them.</source>
<translation>Bộ điều phối kéo dữ liệu trên cạnh, còn trong kịch bản này bộ lập phương án thì đẩy, nên có lợi thế hơn.</translation>
</message>
<message>
<location filename="../src/engine/run/notes.cpp" />
<source>The makespan of %1 s misses the deadline of %2 s.</source>
<translation>Makespan %1 s vượt hạn chót %2 s.</translation>
</message>
<message>
<location filename="../src/engine/run/notes.cpp" />
<source>The cost of %1 is over the budget of %2.</source>
<translation>Chi phí %1 vượt ngân sách %2.</translation>
</message>
<message>
<location filename="../src/engine/run/number_argument.cpp" />
<source>Parameter %1: %2.</source>
<translation>Tham số %1: %2.</translation>
</message>
<message>
<location filename="../src/engine/run/plan_scorer.cpp" />
<source>A plan needs one VM for each task. There are %1 tasks, and the plan has %2 entries.</source>
<translation>Phương án cần một máy ảo cho mỗi tác vụ. Có %1 tác vụ, mà phương án có %2 mục.</translation>
</message>
<message>
<location filename="../src/engine/run/plan_scorer.cpp" />
<source>Plan %1 puts task %2 on VM %3, but the VMs go from 0 to %4.</source>
<translation>Phương án %1 đặt tác vụ %2 lên máy ảo %3, nhưng các máy ảo được đánh số từ 0 đến %4.</translation>
</message>
<message>
<location filename="../src/engine/run/plan_scorer.cpp" />
<source>Plan %1 puts task %2 on VM %3 (%4), where it cannot run.</source>
<translation>Phương án %1 đặt tác vụ %2 lên máy ảo %3 (%4), nơi nó không chạy được.</translation>
</message>
<message>
<location filename="../src/engine/run/plan_scorer.cpp" />
<source>Plan from Python</source>
<translation>Phương án từ Python</translation>
</message>
<message>
<location filename="../src/engine/run/plan_scorer.cpp" />
<source>Runs a plan that an optimiser found in Python. It is for storing and showing that plan.</source>
<translation>Chạy phương án mà một bộ tối ưu đã tìm ra trong Python. Dùng để lưu và hiển thị phương án đó.</translation>
</message>
<message>
<location filename="../src/engine/run/registry.cpp" />
<source>Unknown algorithm %1. The algorithms are: %2.</source>
<translation>Không có giải thuật %1. Các giải thuật là: %2.</translation>
</message>
<message>
<location filename="../src/engine/run/replications.cpp" />
<source>The algorithm dispatched in one replication, and planned in another.</source>
<translation>Giải thuật điều phối ở một lần lặp lại, nhưng lập phương án ở lần khác.</translation>
</message>
<message>
<location filename="../src/engine/run/runner.cpp" />
<source>The time limit passed before the makespan of mct was known. The objective uses this run's own makespan in its place, so its value cannot be compared with that of other runs.</source>
<translation>Đã hết giới hạn thời gian trước khi biết makespan của mct. Hàm mục tiêu dùng makespan của chính lần chạy này để thay thế, nên không thể so sánh giá trị của nó với các lần chạy khác.</translation>
</message>
<message>
<location filename="../src/engine/run/runner.cpp" />
<source>The time limit passed before the lower bounds were known.</source>
<translation>Đã hết giới hạn thời gian trước khi biết các cận dưới.</translation>
</message>
<message>
<location filename="../src/engine/run/runner.cpp" />
<source>The schedule breaks the model, so it is not shown: %1.</source>
<translation>Lịch biểu vi phạm mô hình nên không được hiển thị: %1.</translation>
</message>
<message>
<location filename="../src/engine/run/runner.cpp" />
<source>This run is below the lower bound only because its overloaded hosts did not serve all demand.</source>
<translation>Lần chạy này thấp hơn cận dưới chỉ vì các máy vật lý quá tải không đáp ứng hết nhu cầu.</translation>
</message>
<message>
<location filename="../src/engine/run/runner.cpp" />
<source>No schedule can meet this deadline. Every schedule takes at least %1 s.</source>
<translation>Không lịch biểu nào kịp hạn chót này. Hạn ngắn nhất may ra đạt được là %1 s.</translation>
</message>
<message>
<location filename="../src/engine/run/runner.cpp" />
<source>No schedule can meet this deadline within the budget. Every schedule within the budget takes at least %1 s.</source>
<translation>Không lịch biểu nào kịp hạn chót này trong phạm vi ngân sách. Hạn ngắn nhất may ra đạt được là %1 s.</translation>
</message>
<message>
<location filename="../src/engine/run/runner.cpp" />
<source>The replications must be from 1 to %1.</source>
<translation>Số lần lặp lại phải từ 1 đến %1.</translation>
</message>
<message>
<location filename="../src/engine/run/runner.cpp" />
<source>%1 cannot take this scenario: %2.</source>
<translation>%1 không xử lý được kịch bản này: %2.</translation>
</message>
<message>
<location filename="../src/engine/run/runner.cpp" />
<source>The command %1 is not started without your consent.</source>
<translation>Lệnh %1 sẽ không được chạy khi bạn chưa đồng ý.</translation>
</message>
<message>
<location filename="../src/engine/run/runner.cpp" />
<source>%1 minimises the cost under a deadline. This run has no deadline, so the schedule may be very long.</source>
<translation>%1 tìm chi phí thấp nhất khi có hạn chót. Lần chạy này không có hạn chót, nên lịch có thể dài bao nhiêu cũng được.</translation>
</message>
<message>
<location filename="../src/engine/run/suitability.cpp" />
<source>No task has a deadline of its own.</source>
<translation>Không tác vụ nào có hạn chót riêng.</translation>
</message>
<message>
<location filename="../src/engine/run/suitability.cpp" />
<source>No VM has a price per hour.</source>
<translation>Không máy ảo nào có giá theo giờ.</translation>
</message>
<message>
<location filename="../src/engine/run/suitability.cpp" />
<source>This scenario lists no workflows.</source>
<translation>Kịch bản này không liệt kê luồng công việc nào.</translation>
</message>
<message>
<location filename="../src/engine/run/suitability.cpp" />
<source>Nothing in this scenario can fail.</source>
<translation>Không có gì trong kịch bản này có thể hỏng.</translation>
</message>
<message>
<location filename="../src/engine/run/suitability.cpp" />
<source>No datacenter has a carbon intensity.</source>
<translation>Không trung tâm dữ liệu nào có cường độ carbon.</translation>
</message>
<message>
<location filename="../src/engine/run/suitability.cpp" />
<source>No datacenter has a price of power.</source>
<translation>Không trung tâm dữ liệu nào có giá điện.</translation>
</message>
<message>
<location filename="../src/engine/run/suitability.cpp" />
<source>This scenario has no prices.</source>
<translation>Kịch bản này không có giá.</translation>
</message>
<message>
<location filename="../src/engine/run/suitability.cpp" />
<source>No host has its power set.</source>
<translation>Chưa máy vật lý nào được đặt công suất.</translation>
</message>
<message>
<location filename="../src/engine/run/suitability.cpp" />
<source>This scenario moves no data.</source>
<translation>Kịch bản này không truyền dữ liệu.</translation>
</message>
<message>
<location filename="../src/engine/run/suitability.cpp" />
<source>This scenario does not model it.</source>
<translation>Kịch bản này không mô hình hóa điều đó.</translation>
</message>
<message>
<location filename="../src/engine/run/suitability.cpp" />
<source>The datacenter %1 has no carbon intensity, so the objective %2 would count its power as free of carbon. Give it one, or choose another objective.</source>
<translation>Trung tâm dữ liệu %1 không có cường độ carbon, nên mục tiêu %2 sẽ coi điện của nó là không có carbon. Hãy thêm cường độ carbon hoặc chọn mục tiêu khác.</translation>
</message>
<message>
<location filename="../src/engine/run/suitability.cpp" />
<source>The datacenter %1 has no price of power, so the objective %2 would count its power as free. Give it one, or choose another objective.</source>
<translation>Trung tâm dữ liệu %1 không có giá điện, nên mục tiêu %2 sẽ coi điện của nó là miễn phí. Hãy thêm giá điện hoặc chọn mục tiêu khác.</translation>
</message>
<message>
<location filename="../src/engine/run/suitability.cpp" />
<source>%1 So the objective %2 has no meaning here. Choose another objective.</source>
<translation>%1 Vì vậy mục tiêu %2 không có ý nghĩa ở đây. Hãy chọn mục tiêu khác.</translation>
</message>
<message>
<location filename="../src/engine/run/suitability.cpp" />
<source>This script schedules tasks, but this scenario has services (VMs with a load). A script for services declares "kind: policy" in a comment.</source>
<translation>Tập lệnh này lập lịch tác vụ, nhưng kịch bản này có dịch vụ (máy ảo có tải). Tập lệnh cho dịch vụ khai báo "kind: policy" trong một chú thích.</translation>
</message>
<message>
<location filename="../src/engine/run/suitability.cpp" />
<source>This script is a policy, which moves services (VMs with a load) between hosts. This scenario has no services.</source>
<translation>Tập lệnh này là một chính sách, chuyển dịch vụ (máy ảo có tải) giữa các máy vật lý. Kịch bản này không có dịch vụ.</translation>
</message>
<message>
<location filename="../src/engine/run/suitability.cpp" />
<source>%1 moves services (VMs with a load) between hosts, and this scenario has none.</source>
<translation>%1 chuyển dịch vụ (máy ảo có tải) giữa các máy vật lý, mà kịch bản này không có dịch vụ nào.</translation>
</message>
<message>
<location filename="../src/engine/run/suitability.cpp" />
<source>%1 schedules tasks, but this scenario has services (VMs with a load). Choose one of these policies: %2.</source>
<translation>%1 lập lịch tác vụ, nhưng kịch bản này có dịch vụ (máy ảo có tải). Hãy chọn một trong các chính sách: %2.</translation>
</message>
<message>
<location filename="../src/engine/run/suitability.cpp" />
<source>The objective %1 is for services (VMs with a load), and this scenario has none.</source>
<translation>Mục tiêu %1 dành cho dịch vụ (máy ảo có tải), mà kịch bản này không có dịch vụ nào.</translation>
</message>
<message>
<location filename="../src/engine/run/suitability.cpp" />
<source>The objective %1 is for tasks. For services, choose one of these: %2.</source>
<translation>Mục tiêu %1 dành cho tác vụ. Với dịch vụ, hãy chọn một trong các mục tiêu sau: %2.</translation>
</message>
<message>
<location filename="../src/engine/run/suitability.cpp" />
<source>%1 So the term %2 of the objective has no meaning here.</source>
<translation>%1 Vì vậy số hạng %2 của mục tiêu không có ý nghĩa ở đây.</translation>
</message>
<message>
<location filename="../src/engine/run/suitability.cpp" />
<source>%1 So the objective %2 is 0 for every schedule.</source>
<translation>%1 Vì vậy mục tiêu %2 bằng 0 với mọi lịch biểu.</translation>
</message>
<message>
<location filename="../src/engine/scripting/agent_calls.cpp" />
<source>useActions must come before the first events.</source>
<translation>useActions phải được gọi trước các sự kiện đầu tiên.</translation>
</message>
<message>
<location filename="../src/engine/scripting/declarations.cpp" />
<source>%1 is not a range such as (1 to 100).</source>
<translation>%1 không phải là một khoảng có dạng như (1 to 100).</translation>
</message>
<message>
<location filename="../src/engine/scripting/declarations.cpp" />
<source>A declaration has the form: parameter NAME = VALUE (MIN to MAX): HELP</source>
<translation>Khai báo có dạng: parameter NAME = VALUE (MIN to MAX): HELP</translation>
</message>
<message>
<location filename="../src/engine/scripting/declarations.cpp" />
<source>%1 is not a number, true or false, so it needs a list of choices in parentheses.</source>
<translation>%1 không phải là số, cũng không phải true hay false, nên cần liệt kê các lựa chọn trong ngoặc đơn.</translation>
</message>
<message>
<location filename="../src/engine/scripting/declarations.cpp" />
<source>The name %1 may hold only letters, digits and underscores.</source>
<translation>Tên %1 chỉ được gồm chữ cái, chữ số và dấu gạch dưới.</translation>
</message>
<message>
<location filename="../src/engine/scripting/declarations.cpp" />
<source>The name %1 is already in use.</source>
<translation>Tên %1 đã được dùng.</translation>
</message>
<message>
<location filename="../src/engine/scripting/declarations.cpp" />
<source>The parameters are past the limit of %1.</source>
<translation>Số tham số vượt giới hạn %1.</translation>
</message>
<message>
<location filename="../src/engine/scripting/declarations.cpp" />
<source>it is past the limit of 1 MiB for a script.</source>
<translation>tệp vượt giới hạn 1 MiB của một tập lệnh.</translation>
</message>
<message>
<location filename="../src/engine/scripting/declarations.cpp" />
<source>The kind %1 is not one of: %2.</source>
<translation>Loại %1 không nằm trong: %2.</translation>
</message>
<message>
<location filename="../src/engine/scripting/external_algorithm.cpp" />
<source>%1 Its standard error ends with:
%2</source>
<translation>%1 Phần cuối luồng lỗi chuẩn của nó là:
%2</translation>
</message>
<message>
<location filename="../src/engine/scripting/external_algorithm.cpp" />
<source>The program made no call for %1 s. If it needs longer, raise the parameter silence. If not, see that it flushes each line.</source>
<translation>Chương trình không có lời gọi nào trong %1 s. Nếu nó cần lâu hơn, hãy tăng tham số silence. Nếu không, hãy bảo đảm nó xả bộ đệm (flush) sau mỗi dòng.</translation>
</message>
<message>
<location filename="../src/engine/scripting/external_algorithm.cpp" />
<source>The program ended with exit status %1.</source>
<translation>Chương trình kết thúc với mã thoát %1.</translation>
</message>
<message>
<location filename="../src/engine/scripting/external_algorithm.cpp" />
<source>The program crashed, or was killed.</source>
<translation>Chương trình gặp sự cố hoặc bị buộc dừng.</translation>
</message>
<message>
<location filename="../src/engine/scripting/external_algorithm.cpp" />
<source>The algorithm external needs a command, or a Python script.</source>
<translation>Giải thuật external cần một lệnh hoặc một tập lệnh Python.</translation>
</message>
<message>
<location filename="../src/engine/scripting/external_algorithm.cpp" />
<source>A file that is stored with the run, and that the command gets as its last argument.</source>
<translation>Tệp được lưu cùng lần chạy và được truyền cho lệnh làm đối số cuối cùng.</translation>
</message>
<message>
<location filename="../src/engine/scripting/external_algorithm.cpp" />
<source>Command</source>
<translation>Lệnh</translation>
</message>
<message>
<location filename="../src/engine/scripting/external_algorithm.cpp" />
<source>The program and its arguments, with no shell. For a Python script it is python3 unless you give another.</source>
<translation>Chương trình và các đối số, không qua shell. Với tập lệnh Python, lệnh là python3 nếu bạn không chỉ định khác.</translation>
</message>
<message>
<location filename="../src/engine/scripting/external_algorithm.cpp" />
<source>Timeout</source>
<translation>Thời gian chờ tối đa</translation>
</message>
<message>
<location filename="../src/engine/scripting/external_algorithm.cpp" />
<source>If the program makes no call for this many seconds, it is stopped.</source>
<translation>Nếu chương trình không gọi gì trong chừng này giây, nó sẽ bị dừng.</translation>
</message>
<message>
<location filename="../src/engine/scripting/external_algorithm.cpp" />
<source>External program</source>
<translation>Chương trình ngoài</translation>
</message>
<message>
<location filename="../src/engine/scripting/external_algorithm.cpp" />
<source>Runs your own planner, dispatcher or search as a program, in Python or any language. It has all your rights on this computer.</source>
<translation>Chạy bộ lập phương án, bộ điều phối hoặc giải thuật tìm kiếm của bạn dưới dạng chương trình, viết bằng Python hay ngôn ngữ bất kỳ. Nó có mọi quyền của bạn trên máy tính này.</translation>
</message>
<message>
<location filename="../src/engine/scripting/lua_algorithm.cpp" />
<source>A dispatcher needs a global function dispatch(events).</source>
<translation>Bộ điều phối cần một hàm toàn cục dispatch(events).</translation>
</message>
<message>
<location filename="../src/engine/scripting/lua_algorithm.cpp" />
<source>A policy needs a global function rebalance(step).</source>
<translation>Chính sách cần một hàm toàn cục rebalance(step).</translation>
</message>
<message>
<location filename="../src/engine/scripting/lua_algorithm.cpp" />
<source>The algorithm lua needs a script: set script=FILE.</source>
<translation>Giải thuật lua cần một tập lệnh: hãy đặt script=FILE.</translation>
</message>
<message>
<location filename="../src/engine/scripting/lua_algorithm.cpp" />
<source>A Lua file. The parameters that it declares can be set too.</source>
<translation>Một tệp Lua. Bạn cũng có thể đặt các tham số mà nó khai báo.</translation>
</message>
<message>
<location filename="../src/engine/scripting/lua_algorithm.cpp" />
<source>Memory</source>
<translation>Bộ nhớ</translation>
</message>
<message>
<location filename="../src/engine/scripting/lua_algorithm.cpp" />
<source>The maximum memory that the script may use, in megabytes.</source>
<translation>Số megabyte tối đa mà tập lệnh được dùng.</translation>
</message>
<message>
<location filename="../src/engine/scripting/lua_algorithm.cpp" />
<source>Lua script</source>
<translation>Tập lệnh Lua</translation>
</message>
<message>
<location filename="../src/engine/scripting/lua_algorithm.cpp" />
<source>Runs your own planner, dispatcher or search, written in Lua. The script cannot use files, other programs or the network.</source>
<translation>Chạy bộ lập phương án, bộ điều phối hoặc giải thuật tìm kiếm của bạn, viết bằng Lua. Nó không truy cập được tệp, chương trình hay mạng.</translation>
</message>
<message>
<location filename="../src/engine/scripting/lua_sandbox.cpp" />
<source>The script raised an error that is a %1 value.</source>
<translation>Tập lệnh phát sinh lỗi là một giá trị kiểu %1.</translation>
</message>
<message>
<location filename="../src/engine/scripting/lua_sandbox.cpp" />
<source>A string is past the limit of 1 MiB.</source>
<translation>Một chuỗi vượt giới hạn 1 MiB.</translation>
</message>
<message>
<location filename="../src/engine/scripting/lua_sandbox.cpp" />
<source>The script needs more than its %1 MB of memory.</source>
<translation>Tập lệnh cần nhiều hơn %1 MB bộ nhớ được cấp.</translation>
</message>
<message>
<location filename="../src/engine/scripting/lua_values.cpp" />
<source>One call may pass at most %1 numbers.</source>
<translation>Mỗi lời gọi chỉ được truyền tối đa %1 số.</translation>
</message>
<message>
<location filename="../src/engine/scripting/policy_host.cpp" />
<source>A policy can use this function only after the first load step has begun.</source>
<translation>Chính sách chỉ dùng được hàm này sau khi bước tải đầu tiên đã bắt đầu.</translation>
</message>
<message>
<location filename="../src/engine/scripting/policy_host.cpp" />
<source>migrateAll takes a list of moves. Each move is a list of a VM and a host.</source>
<translation>migrateAll nhận một danh sách các lần chuyển. Mỗi lần chuyển là một danh sách gồm một máy ảo và một máy vật lý.</translation>
</message>
<message>
<location filename="../src/engine/scripting/policy_host.cpp" />
<source>%1 is not a number of load steps.</source>
<translation>%1 không phải là một số bước tải.</translation>
</message>
<message>
<location filename="../src/engine/scripting/protocol.cpp" />
<source>The program wrote %1, which is not a call in JSON. Other text belongs on standard error.</source>
<translation>Chương trình đã ghi %1, không phải là lời gọi dạng JSON. Văn bản khác cần được ghi ra luồng lỗi chuẩn.</translation>
</message>
<message>
<location filename="../src/engine/scripting/protocol.cpp" />
<source>The program ended without making a call.</source>
<translation>Chương trình kết thúc mà không có lời gọi nào.</translation>
</message>
<message>
<location filename="../src/engine/scripting/protocol.cpp" />
<source>The program's first call must be hello, with the version and its kind.</source>
<translation>Lời gọi đầu tiên của chương trình phải là hello, kèm phiên bản và loại của nó.</translation>
</message>
<message>
<location filename="../src/engine/scripting/protocol.cpp" />
<source>The program speaks version %1 of the protocol, and Cloudloom version %2.</source>
<translation>Chương trình dùng giao thức phiên bản %1, còn Cloudloom dùng phiên bản %2.</translation>
</message>
<message>
<location filename="../src/engine/scripting/protocol.cpp" />
<source>After the version and the kind, hello takes only %1.</source>
<translation>Sau phiên bản và loại, hello chỉ nhận %1.</translation>
</message>
<message>
<location filename="../src/engine/scripting/protocol.cpp" />
<source>The script declares the kind %1, but says hello as the kind %2.</source>
<translation>Tập lệnh khai báo loại %1, nhưng lại gọi hello với loại %2.</translation>
</message>
<message>
<location filename="../src/engine/scripting/protocol.cpp" />
<source>The program says hello as the kind %1, which schedules tasks. This scenario has services, so it needs the kind policy.</source>
<translation>Chương trình gọi hello với loại %1, là loại lập lịch tác vụ. Kịch bản này có dịch vụ, nên cần loại policy.</translation>
</message>
<message>
<location filename="../src/engine/scripting/protocol.cpp" />
<source>The program says hello as the kind %1, which moves services between hosts. This scenario has no services.</source>
<translation>Chương trình gọi hello với loại %1, là loại chuyển dịch vụ giữa các máy vật lý. Kịch bản này không có dịch vụ.</translation>
</message>
<message>
<location filename="../src/engine/scripting/protocol.cpp" />
<source>To get the result, a program adds %1 to its hello, and calls result after the run has ended.</source>
<translation>Để nhận kết quả, chương trình thêm %1 vào hello, rồi gọi result sau khi lần chạy kết thúc.</translation>
</message>
<message>
<location filename="../src/engine/scripting/protocol.cpp" />
<source>Unknown call %1. The calls are: %2.</source>
<translation>Không có lời gọi %1. Các lời gọi là: %2.</translation>
</message>
<message>
<location filename="../src/engine/scripting/protocol.cpp" />
<source>The program ended before it had started every task.</source>
<translation>Chương trình kết thúc khi chưa bắt đầu hết các tác vụ.</translation>
</message>
<message>
<location filename="../src/engine/scripting/protocol.cpp" />
<source>The program ended before the last load step.</source>
<translation>Chương trình kết thúc trước bước tải cuối cùng.</translation>
</message>
<message>
<location filename="../src/engine/scripting/script.cpp" />
<source>it is not text. A script is given as its source, and not compiled.</source>
<translation>đây không phải là văn bản. Tập lệnh phải ở dạng mã nguồn, không phải dạng đã biên dịch.</translation>
</message>
<message>
<location filename="../src/engine/scripting/script.cpp" />
<source>Script</source>
<translation>Tập lệnh</translation>
</message>
<message>
<location filename="../src/engine/scripting/script.cpp" />
<source>Text of the script</source>
<translation>Nội dung tập lệnh</translation>
</message>
<message>
<location filename="../src/engine/scripting/script.cpp" />
<source>It is read from the file, and stored with the run.</source>
<translation>Được đọc từ tệp và lưu cùng lần chạy.</translation>
</message>
<message>
<location filename="../src/engine/scripting/script.cpp" />
<source>the script is empty.</source>
<translation>tập lệnh rỗng.</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_host.cpp" />
<source>%1 is for the kind %2, and this script is of the kind %3.</source>
<translation>%1 dành cho loại %2, còn tập lệnh này thuộc loại %3.</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_host.cpp" />
<source>A dispatcher cannot know the signals at %1 s, since it is now %2 s.</source>
<translation>Bộ điều phối không thể biết các tín hiệu lúc %1 s, vì bây giờ là %2 s.</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_host.cpp" />
<source>The plan repeats task %1, which is placed already.</source>
<translation>Phương án lặp lại tác vụ %1 đã được xếp.</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_host.cpp" />
<source>Task %1 comes before its parent %2.</source>
<translation>Tác vụ %1 đứng trước tác vụ cha %2 của nó.</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_host.cpp" />
<source>The plan omits task %1.</source>
<translation>Phương án bỏ sót tác vụ %1.</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_host.cpp" />
<source>evaluateAll takes a list of one or more plans.</source>
<translation>evaluateAll nhận một danh sách gồm ít nhất một phương án.</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_host.cpp" />
<source>%1 cannot follow a plan. To get the metrics, write %2.</source>
<translation>%1 không thể đứng sau một phương án. Để lấy các chỉ số, hãy viết %2.</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_host.cpp" />
<source>The search ended without evaluating a plan.</source>
<translation>Giải thuật tìm kiếm kết thúc mà chưa đánh giá phương án nào.</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_host.cpp" />
<source>The planner ended without placing a task or returning a plan.</source>
<translation>Bộ lập phương án kết thúc mà không xếp tác vụ nào và không trả về phương án.</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_host.cpp" />
<source>The script places %1 on %2, where it finishes at %3 s.</source>
<translation>Tập lệnh xếp %1 lên %2, ở đó nó hoàn thành lúc %3 s.</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_host.cpp" />
<source>A dispatcher can act only once it has been given events.</source>
<translation>Bộ điều phối chỉ được hành động sau khi đã nhận các sự kiện.</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_host.cpp" />
<source>Task %1 is not ready yet.</source>
<translation>Tác vụ %1 chưa sẵn sàng.</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_host.cpp" />
<source>After useActions, a task is started with takeAction.</source>
<translation>Sau useActions, tác vụ được bắt đầu bằng takeAction.</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_host.cpp" />
<source>Task %1 is started twice.</source>
<translation>Tác vụ %1 bị bắt đầu hai lần.</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_terms.cpp" />
<source>A missing value</source>
<translation>Một giá trị bị thiếu</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_terms.cpp" />
<source>A list or a table</source>
<translation>Một danh sách hoặc bảng</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_terms.cpp" />
<source>%1 is not the number of a dataset.</source>
<translation>%1 không phải là số hiệu của tập dữ liệu.</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_terms.cpp" />
<source>%1 is not the number of a host. They go from %2 to %3.</source>
<translation>%1 không phải là số hiệu của máy vật lý. Số hiệu đi từ %2 đến %3.</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_terms.cpp" />
<source>%1 is not the number of a datacenter.</source>
<translation>%1 không phải là số của một trung tâm dữ liệu.</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_terms.cpp" />
<source>Task %1 cannot run on VM %2. Choose among the task's own vms.</source>
<translation>Tác vụ %1 không chạy được trên máy ảo %2. Hãy chọn trong danh sách vms của chính tác vụ đó.</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_terms.cpp" />
<source>%1 is not a finite number.</source>
<translation>%1 không phải là số hữu hạn.</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_terms.cpp" />
<source>%1 is not a number of seconds from 0 to %2.</source>
<translation>%1 không phải là số giây từ 0 đến %2.</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_terms.cpp" />
<source>The list needs a number for each of the %1 tasks.</source>
<translation>Danh sách cần một số cho mỗi tác vụ trong %1 tác vụ.</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_terms.cpp" />
<source>A plan is a list with each task's VM, or has such a list as vms beside an order.</source>
<translation>Phương án là danh sách máy ảo của từng tác vụ, hoặc chứa danh sách đó trong vms kèm theo order.</translation>
</message>
<message numerus="yes">
<location filename="../src/engine/scripting/script_terms.cpp" />
<source>The plan has %n {entry|entries}, but there are %1 tasks.</source>
<translation>
<numerusform>Phương án có %n mục, nhưng có %1 tác vụ.</numerusform>
</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_terms.cpp" />
<source>A plan's order is a list of all the tasks.</source>
<translation>Thứ tự (order) của phương án là danh sách tất cả các tác vụ.</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_terms.cpp" />
<source>The plan's order repeats task %1.</source>
<translation>Thứ tự của phương án lặp lại tác vụ %1.</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_terms.cpp" />
<source>The plan's order omits task %1.</source>
<translation>Thứ tự của phương án bỏ sót tác vụ %1.</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_terms.h" />
<source>%1 is not the number of a task. They go from %2 to %3.</source>
<translation>%1 không phải là số hiệu của tác vụ. Các số hiệu chạy từ %2 đến %3.</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_terms.h" />
<source>%1 is not the number of a VM. They go from %2 to %3.</source>
<translation>%1 không phải là số hiệu của máy ảo. Các số hiệu chạy từ %2 đến %3.</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_watch.cpp" />
<source>This function cannot be used after the run has ended.</source>
<translation>Không thể dùng hàm này sau khi lần chạy đã kết thúc.</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_watch.cpp" />
<source>The time limit has passed.</source>
<translation>Đã hết giới hạn thời gian.</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_watch.cpp" />
<source>The output past %1 lines is left out.</source>
<translation>Phần đầu ra sau %1 dòng bị lược bỏ.</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_watch.cpp" />
<source>The schedule is complete, but the script then failed: %1</source>
<translation>Lịch biểu đã hoàn tất, nhưng sau đó tập lệnh bị lỗi: %1</translation>
</message>
<message>
<location filename="../src/engine/search/assignments.cpp" />
<source>%1 plans of %2 tasks are too many: %3.</source>
<translation>%1 phương án, mỗi phương án %2 tác vụ, là quá nhiều: %3.</translation>
</message>
<message>
<location filename="../src/engine/simulation/fleet.cpp" />
<source>The algorithm started a VM that it cannot start.</source>
<translation>Giải thuật khởi động một máy ảo mà nó không thể khởi động.</translation>
</message>
<message>
<location filename="../src/engine/simulation/fleet.cpp" />
<source>The algorithm released a VM that it cannot release.</source>
<translation>Giải thuật đã trả một máy ảo mà nó không được trả.</translation>
</message>
<message>
<location filename="../src/engine/simulation/plan.cpp" />
<source>The plan does not have each of the %1 tasks once.</source>
<translation>Phương án không chứa mỗi tác vụ trong %1 tác vụ đúng một lần.</translation>
</message>
<message>
<location filename="../src/engine/simulation/plan.cpp" />
<source>The plan puts task %1 where it cannot run.</source>
<translation>Phương án xếp tác vụ %1 vào nơi nó không chạy được.</translation>
</message>
<message>
<location filename="../src/engine/simulation/services.cpp" />
<source>The policy named a VM or a host that does not exist.</source>
<translation>Chính sách đã nêu một máy ảo hoặc máy vật lý không tồn tại.</translation>
</message>
<message>
<location filename="../src/engine/simulation/services.cpp" />
<source>The policy moved VM %1 at %2 s, which is not the start of a load step.</source>
<translation>Chính sách đã chuyển máy ảo %1 lúc %2 s, không phải lúc bắt đầu một bước tải.</translation>
</message>
<message>
<location filename="../src/engine/simulation/services.cpp" />
<source>The policy moved VM %1 at %2 s, after its load had ended.</source>
<translation>Chính sách đã chuyển máy ảo %1 lúc %2 s, sau khi tải của nó đã kết thúc.</translation>
</message>
<message>
<location filename="../src/engine/simulation/services.cpp" />
<source>The policy moved VM %1 at %2 s, while it was still moving.</source>
<translation>Chính sách đã chuyển máy ảo %1 lúc %2 s, khi nó vẫn đang di trú.</translation>
</message>
<message>
<location filename="../src/engine/simulation/services.cpp" />
<source>The policy moved VM %1 at %2 s to the host that it was already on.</source>
<translation>Chính sách đã chuyển máy ảo %1 lúc %2 s sang chính máy vật lý mà nó đang ở.</translation>
</message>
<message>
<location filename="../src/engine/simulation/services.cpp" />
<source>The run has more than %1 migrations, which is the limit.</source>
<translation>Lần chạy có nhiều hơn giới hạn %1 lần di trú.</translation>
</message>
<message>
<location filename="../src/engine/simulation/simulation.cpp" />
<source>The run is unlikely to finish: after %1 failures in a row, no task has finished or saved its work. Failures come too often for tasks of this length. Make them rarer, or use checkpoints.</source>
<translation>Lần chạy hầu như không thể kết thúc: sau %1 sự cố liên tiếp, chưa tác vụ nào xong hay lưu được công việc. Sự cố xảy ra quá thường xuyên với tác vụ dài như vậy. Hãy làm chúng thưa hơn, hoặc dùng điểm kiểm tra.</translation>
</message>
<message>
<location filename="../src/engine/simulation/simulation.cpp" />
<source>The run has more than %1 failures and checkpoints, which is the limit. Make the time between them longer.</source>
<translation>Lần chạy có số sự cố và điểm kiểm tra vượt giới hạn %1. Hãy tăng khoảng thời gian giữa chúng.</translation>
</message>
<message>
<location filename="../src/engine/simulation/simulation.cpp" />
<source>The algorithm named a task or a VM that does not exist.</source>
<translation>Giải thuật nêu một tác vụ hoặc máy ảo không tồn tại.</translation>
</message>
<message>
<location filename="../src/engine/simulation/simulation.cpp" />
<source>The algorithm started task %1 on VM %2 at %3 s, when it could not run there.</source>
<translation>Giải thuật bắt đầu tác vụ %1 trên máy ảo %2 lúc %3 s, khi tác vụ không thể chạy ở đó.</translation>
</message>
<message>
<location filename="../src/engine/simulation/simulation.cpp" />
<source>The algorithm moved a task that is running or has finished.</source>
<translation>Giải thuật đã chuyển một tác vụ đang chạy hoặc đã xong.</translation>
</message>
<message>
<location filename="../src/engine/simulation/simulation.cpp" />
<source>Only a service, which is a VM with a load, can move to another host.</source>
<translation>Chỉ dịch vụ, tức máy ảo có tải, mới chuyển được sang máy vật lý khác.</translation>
</message>
<message>
<location filename="../src/engine/simulation/simulation.cpp" />
<source>At %1 s, the algorithm asked to be woken at %2 s, which is not later.</source>
<translation>Tại %1 s, giải thuật yêu cầu được đánh thức lúc %2 s, nhưng thời điểm đó không muộn hơn.</translation>
</message>
<message>
<location filename="../src/engine/statistics/findings.cpp" />
<source>%1 (success rate %2%)</source>
<translation>%1 (tỉ lệ thành công %2%)</translation>
</message>
<message>
<location filename="../src/engine/statistics/findings.cpp" />
<source>%1 (by %2%)</source>
<translation>%1 (chênh %2%)</translation>
</message>
<message>
<location filename="../src/engine/statistics/findings.cpp" />
<source>%1 has the best mean, %2.</source>
<translation>%1 có giá trị trung bình tốt nhất: %2.</translation>
</message>
<message>
<location filename="../src/engine/statistics/findings.cpp" />
<source>%1 share the best mean, %2.</source>
<translation>%1 cùng có giá trị trung bình tốt nhất: %2.</translation>
</message>
<message>
<location filename="../src/engine/statistics/findings.cpp" />
<source>%1 ranks first, with a success rate of %3% and a mean of %2.</source>
<translation>%1 xếp thứ nhất, với tỉ lệ thành công %3% và trung bình %2.</translation>
</message>
<message>
<location filename="../src/engine/statistics/findings.cpp" />
<source>%1 rank first, with a success rate of %3% and a mean of %2.</source>
<translation>%1 cùng xếp thứ nhất, với tỉ lệ thành công %3% và trung bình %2.</translation>
</message>
<message>
<location filename="../src/engine/statistics/findings.cpp" />
<source>As means over the scenarios: %1</source>
<translation>Tính trung bình trên các kịch bản: %1</translation>
</message>
<message>
<location filename="../src/engine/statistics/findings.cpp" />
<source>There are no results.</source>
<translation>Không có kết quả nào.</translation>
</message>
<message>
<location filename="../src/engine/statistics/findings.cpp" />
<source>No run meets the deadline and the budget, so there is no winner.</source>
<translation>Không lần chạy nào giữ đúng hạn chót và ngân sách, nên không có bên thắng.</translation>
</message>
<message>
<location filename="../src/engine/statistics/findings.cpp" />
<source>Only %1 has results, with a mean of %2.</source>
<translation>Chỉ %1 có kết quả, với giá trị trung bình %2.</translation>
</message>
<message>
<location filename="../src/engine/statistics/findings.cpp" />
<source>That is significantly better than %1.</source>
<translation>Kết quả này tốt hơn %1 một cách có ý nghĩa thống kê.</translation>
</message>
<message>
<location filename="../src/engine/statistics/findings.cpp" />
<source>The lead over %1 could be due to chance.</source>
<translation>Ưu thế so với %1 có thể chỉ do ngẫu nhiên.</translation>
</message>
<message>
<location filename="../src/engine/statistics/findings.cpp" />
<source>However, %1 wins significantly more runs. A few poor runs make its rank worse.</source>
<translation>Tuy vậy, %1 thắng nhiều lần chạy hơn một cách có ý nghĩa thống kê; thứ hạng bị kéo xuống bởi vài lần chạy kém.</translation>
</message>
<message>
<location filename="../src/engine/statistics/findings.cpp" />
<source>However, %1 wins significantly more runs. A few poor runs make its mean worse.</source>
<translation>Tuy vậy, %1 thắng nhiều lần chạy hơn một cách có ý nghĩa thống kê, nhưng giá trị trung bình bị vài lần chạy kém làm xấu đi.</translation>
</message>
<message>
<location filename="../src/engine/statistics/findings.cpp" />
<source>The test is Wilcoxon's signed-rank test, paired by seed.</source>
<translation>Đây là kiểm định hạng có dấu Wilcoxon, ghép cặp theo hạt giống.</translation>
</message>
<message>
<location filename="../src/engine/statistics/findings.cpp" />
<source>%1 (%2%)</source>
<translation>%1 (%2%)</translation>
</message>
<message>
<location filename="../src/engine/statistics/findings.cpp" />
<source>Runs that meet the deadline and the budget: %1.</source>
<translation>Các lần chạy giữ đúng hạn chót và ngân sách: %1.</translation>
</message>
<message>
<location filename="../src/engine/statistics/findings.cpp" />
<source>Over %1 scenarios, %2 ranks first, with a mean rank of %3.</source>
<translation>Trên %1 kịch bản, %2 đứng đầu với hạng trung bình %3.</translation>
</message>
<message>
<location filename="../src/engine/statistics/findings.cpp" />
<source>Over %1 scenarios, %2 rank first, with a mean rank of %3.</source>
<translation>Trên %1 kịch bản, %2 cùng đứng đầu với hạng trung bình %3.</translation>
</message>
<message>
<location filename="../src/engine/statistics/findings.cpp" />
<source>The ranking could be due to chance (Friedman, %1).</source>
<translation>Thứ hạng có thể chỉ do ngẫu nhiên (Friedman, %1).</translation>
</message>
<message>
<location filename="../src/engine/statistics/findings.cpp" />
<source>The algorithms differ significantly (Friedman, %1).</source>
<translation>Các giải thuật thực sự khác nhau (Friedman, %1).</translation>
</message>
<message>
<location filename="../src/engine/statistics/findings.cpp" />
<source>Nemenyi's test puts %1 significantly behind.</source>
<translation>Theo kiểm định Nemenyi, %1 kém hơn một cách có ý nghĩa thống kê.</translation>
</message>
<message>
<location filename="../src/engine/statistics/findings.cpp" />
<source>The lead over %1 is within the critical difference.</source>
<translation>Ưu thế so với %1 vẫn nằm trong chênh lệch tới hạn.</translation>
</message>
<message>
<location filename="../src/engine/statistics/findings.cpp" />
<source>Too few runs of %1: only %2 on one of the scenarios. With fewer than %3 runs, the tests miss real differences and the p-values are not accurate. 30 runs are usual.</source>
<translation>%1 có quá ít lần chạy: có kịch bản chỉ có %2. Với ít hơn %3 lần, các kiểm định bỏ sót khác biệt thực và giá trị p chỉ là gần đúng; thông thường cần 30 lần.</translation>
</message>
<message>
<location filename="../src/engine/statistics/findings.cpp" />
<source>The tests across scenarios use only the %1 of %2 in which every algorithm has results.</source>
<translation>Các kiểm định trên nhiều kịch bản chỉ dùng %1 trong số %2 kịch bản, là những kịch bản mà mọi giải thuật đều có kết quả.</translation>
</message>
<message>
<location filename="../src/engine/statistics/findings.cpp" />
<source>Too few scenarios for a general claim. With only %1, the p-value of Friedman's test is not accurate, and Wilcoxon's test cannot reach 0.05. It needs %2 scenarios for that.</source>
<translation>Quá ít kịch bản để kết luận tổng quát: với %1 kịch bản, giá trị p của Friedman chỉ là gần đúng, và kiểm định Wilcoxon không thể đạt mức 0,05 vì cần đến %2 kịch bản.</translation>
</message>
<message>
<location filename="../src/engine/statistics/findings.cpp" />
<source>Further notes on the runs, which are not shown here: %1.</source>
<translation>Số ghi chú khác về các lần chạy, không hiện ở đây: %1.</translation>
</message>
<message>
<location filename="../src/engine/statistics/findings.cpp" />
<source>%1. %2</source>
<translation>%1. %2</translation>
</message>
<message>
<location filename="../src/engine/statistics/result_columns.cpp" />
<source>It is not clear which column holds the values.</source>
<translation>Không rõ cột nào chứa các giá trị.</translation>
</message>
<message>
<location filename="../src/engine/statistics/result_columns.cpp" />
<source>Choose it with --measure. The columns are: %1.</source>
<translation>Hãy chọn bằng --measure. Các cột là: %1.</translation>
</message>
<message>
<location filename="../src/engine/statistics/result_columns.cpp" />
<source>Each of these columns is taken as an algorithm: %1.</source>
<translation>Mỗi cột sau được coi là một thuật toán: %1.</translation>
</message>
<message>
<location filename="../src/engine/statistics/result_columns.cpp" />
<source>The column %1 is compared, and larger is taken to be better.</source>
<translation>Cột %1 được so sánh, và giá trị lớn hơn được coi là tốt hơn.</translation>
</message>
<message>
<location filename="../src/engine/statistics/result_columns.cpp" />
<source>The column %1 is compared, and smaller is taken to be better.</source>
<translation>Cột %1 được so sánh, và giá trị nhỏ hơn được coi là tốt hơn.</translation>
</message>
<message>
<location filename="../src/engine/statistics/result_columns.cpp" />
<source>The column %1 is used as part of the name of the scenario.</source>
<translation>Cột %1 được dùng để phân biệt các kịch bản.</translation>
</message>
<message>
<location filename="../src/engine/statistics/result_columns.cpp" />
<source>The column %1 is used as part of the name of the algorithm.</source>
<translation>Cột %1 được dùng để phân biệt các thuật toán.</translation>
</message>
<message>
<location filename="../src/engine/statistics/result_columns.cpp" />
<source>The column %1 is used as the number of the run.</source>
<translation>Cột %1 được coi là số thứ tự của lần chạy.</translation>
</message>
<message>
<location filename="../src/engine/statistics/result_columns.cpp" />
<source>The column %1 differs between rows, and its meaning is not clear.</source>
<translation>Cột %1 phân biệt các hàng, nhưng ý nghĩa của nó không rõ.</translation>
</message>
<message>
<location filename="../src/engine/statistics/result_columns.cpp" />
<source>Say what it holds with --column, as one of: scenario=%1, algorithm=%1, seed=%1, ignore=%1.</source>
<translation>Hãy cho biết nội dung của nó bằng --column, theo một trong các dạng: scenario=%1, algorithm=%1, seed=%1, ignore=%1.</translation>
</message>
<message>
<location filename="../src/engine/statistics/result_columns.cpp" />
<source>These columns are not used, so rows that differ in them are taken together: %1.</source>
<translation>Các cột sau không được dùng, nên những hàng khác nhau ở đó được gộp chung: %1.</translation>
</message>
<message>
<location filename="../src/engine/statistics/result_columns.cpp" />
<source>Not used</source>
<translation>Không dùng</translation>
</message>
<message>
<location filename="../src/engine/statistics/result_columns.cpp" />
<source>Meets the deadline and the budget</source>
<translation>Giữ đúng hạn chót và ngân sách</translation>
</message>
<message>
<location filename="../src/engine/statistics/result_columns.cpp" />
<source>Fraction by which it misses them</source>
<translation>Tỉ lệ vượt các giới hạn đó</translation>
</message>
<message>
<location filename="../src/engine/statistics/result_columns.cpp" />
<source>Is deterministic</source>
<translation>Là tất định</translation>
</message>
<message>
<location filename="../src/engine/statistics/result_columns.cpp" />
<source>Notes for the reader</source>
<translation>Ghi chú cho người đọc</translation>
</message>
<message>
<location filename="../src/engine/statistics/result_columns.cpp" />
<source>Is paired by its seed</source>
<translation>Ghép cặp theo hạt giống</translation>
</message>
<message>
<location filename="../src/engine/statistics/result_columns.cpp" />
<source>the row has more cells than the header. A decimal comma needs quotes around the number, or semicolons between the cells.</source>
<translation>hàng có nhiều ô hơn dòng tiêu đề. Nếu dùng dấu phẩy thập phân, cần đặt số trong ngoặc kép hoặc ngăn các ô bằng dấu chấm phẩy.</translation>
</message>
<message>
<location filename="../src/engine/statistics/result_columns.cpp" />
<source>it is neither a database of runs nor a table with the header "scenario,algorithm,seed,value".</source>
<translation>đây không phải là cơ sở dữ liệu lần chạy, cũng không phải bảng có dòng tiêu đề "scenario,algorithm,seed,value".</translation>
</message>
<message>
<location filename="../src/engine/statistics/result_columns.cpp" />
<source>the columns are past the limit of %1.</source>
<translation>số cột vượt giới hạn %1.</translation>
</message>
<message>
<location filename="../src/engine/statistics/result_columns.cpp" />
<source>no column is named %1. The columns are: %2.</source>
<translation>không có cột nào tên là %1. Các cột là: %2.</translation>
</message>
<message>
<location filename="../src/engine/statistics/result_columns.cpp" />
<source>The table needs one column of algorithms and one of values, or else a column of values for each algorithm.</source>
<translation>Bảng cần một cột thuật toán và một cột giá trị, hoặc một cột giá trị cho mỗi thuật toán.</translation>
</message>
<message>
<location filename="../src/engine/statistics/result_columns.cpp" />
<source>Name them with --column, as in algorithm=HEADER. The columns are: %1.</source>
<translation>Hãy nêu chúng bằng --column, ví dụ algorithm=TIÊU_ĐỀ. Các cột là: %1.</translation>
</message>
<message>
<location filename="../src/engine/statistics/result_columns.cpp" />
<source>two columns are named %1.</source>
<translation>có hai cột cùng tên %1.</translation>
</message>
<message>
<location filename="../src/engine/statistics/samples.cpp" />
<source>A comparison is limited to %1 scenarios.</source>
<translation>Mỗi phép so sánh có tối đa %1 kịch bản.</translation>
</message>
<message>
<location filename="../src/engine/statistics/samples.cpp" />
<source>A comparison is limited to %1 algorithms.</source>
<translation>Mỗi phép so sánh có tối đa %1 giải thuật.</translation>
</message>
<message>
<location filename="../src/engine/statistics/samples.cpp" />
<source>%</source>
<translation>%</translation>
</message>
<message>
<location filename="../src/engine/statistics/samples.cpp" />
<source>%1 others</source>
<translation>%1 giải thuật khác</translation>
</message>
<message>
<location filename="../src/engine/statistics/samples.cpp" />
<source>%1 and %2</source>
<translation>%1 và %2</translation>
</message>
<message>
<location filename="../src/engine/statistics/samples_csv.cpp" />
<source>Line %1 sums up the others, and is left out.</source>
<translation>Dòng %1 tổng hợp các dòng khác, nên bị loại.</translation>
</message>
<message>
<location filename="../src/engine/statistics/samples_csv.cpp" />
<source>it has a header, but no runs with a value.</source>
<translation>tệp có dòng tiêu đề nhưng không có lần chạy nào có giá trị.</translation>
</message>
<message>
<location filename="../src/engine/statistics/samples_csv.cpp" />
<source>Names that differ only in letter case are taken as one, such as %1.</source>
<translation>Các tên chỉ khác nhau về chữ hoa, chữ thường được coi là một, ví dụ %1.</translation>
</message>
<message>
<location filename="../src/engine/statistics/samples_csv.cpp" />
<source>column %1: %2.</source>
<translation>cột %1: %2.</translation>
</message>
<message>
<location filename="../src/engine/statistics/samples_csv.cpp" />
<source>column %1 is empty.</source>
<translation>cột %1 trống.</translation>
</message>
<message>
<location filename="../src/engine/statistics/samples_csv.cpp" />
<source>the run is said to be paired, but it has no seed.</source>
<translation>lần chạy được ghi là ghép cặp nhưng không có hạt giống.</translation>
</message>
<message>
<location filename="../src/engine/statistics/samples_csv.cpp" />
<source>line %1 has the same scenario, algorithm and seed. A run that counts twice would falsify the tests.</source>
<translation>dòng %1 có cùng kịch bản, giải thuật và hạt giống. Tính một lần chạy hai lần sẽ làm sai các kiểm định.</translation>
</message>
<message>
<location filename="../src/engine/statistics/service_outcome.cpp" />
<source>energy %1 kWh, time overloaded %2%, migrations %3</source>
<translation>năng lượng %1 kWh, thời gian quá tải %2%, số lần di trú %3</translation>
</message>
<message>
<location filename="../src/engine/statistics/service_outcome.cpp" />
<source>%1 has these figures: %2.</source>
<translation>%1 có các số liệu sau: %2.</translation>
</message>
<message>
<location filename="../src/engine/statistics/service_outcome.cpp" />
<source>In at least one of the three, it is behind %1.</source>
<translation>Ở ít nhất một trong ba chỉ số, nó kém %1.</translation>
</message>
<message>
<location filename="../src/engine/statistics/service_outcome.cpp" />
<source>In all three, it is at least as good as %1.</source>
<translation>Ở cả ba chỉ số, nó không kém %1.</translation>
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
<translation>Kiểm định dấu</translation>
</message>
<message>
<location filename="../src/engine/statistics/statistics.cpp" />
<source>Wilcoxon, paired</source>
<translation>Wilcoxon, ghép cặp</translation>
</message>
<message>
<location filename="../src/engine/statistics/statistics.cpp" />
<source>%1 algorithms on %2 scenarios make %3 pairs to test, past the limit of %4.</source>
<translation>%1 giải thuật trên %2 kịch bản tạo ra %3 cặp cần kiểm định, vượt giới hạn %4.</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>* Worse than the best: significantly (Mann-Whitney test, or the sign test against a deterministic method; Holm's correction; p &lt; 0.05), or for certain where both are deterministic.</source>
<translation>* Kém hơn giá trị tốt nhất: có ý nghĩa thống kê (kiểm định Mann-Whitney, hoặc kiểm định dấu khi so với phương pháp tất định; hiệu chỉnh Holm; p &lt; 0,05), hoặc chắc chắn khi cả hai đều tất định.</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>* Significantly worse than the best (Wilcoxon signed-rank test, paired by seed; Holm's correction; p &lt; 0.05).</source>
<translation>* Kém hơn giá trị tốt nhất có ý nghĩa thống kê (kiểm định hạng có dấu Wilcoxon, ghép cặp theo hạt giống; hiệu chỉnh Holm; p &lt; 0,05).</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>* Worse than the best: significantly (Holm's correction; p &lt; 0.05), or for certain where both are deterministic. Runs with the same random values get the Wilcoxon signed-rank test, paired by seed. Others get the Mann-Whitney test, or the sign test against a deterministic method.</source>
<translation>* Kém hơn giá trị tốt nhất: có ý nghĩa thống kê (hiệu chỉnh Holm; p &lt; 0,05), hoặc chắc chắn khi cả hai đều tất định. Các lần chạy gặp cùng mẫu dùng kiểm định hạng có dấu Wilcoxon, ghép cặp theo hạt giống. Còn lại dùng kiểm định Mann-Whitney, hoặc kiểm định dấu khi so với phương pháp tất định.</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>The success rate is the percentage of runs that meet the deadline and the budget. The other numbers are for those runs only. Bold marks the best by success rate, and then by mean.</source>
<translation>Tỉ lệ thành công là phần các lần chạy giữ đúng hạn chót và ngân sách. Các số liệu khác chỉ tính trên những lần chạy đó. In đậm: tốt nhất theo tỉ lệ thành công, rồi theo trung bình.</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>The best mean is in bold.</source>
<translation>Giá trị trung bình tốt nhất được in đậm.</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>%1: mean ± standard deviation (success rate)</source>
<translation>%1: trung bình ± độ lệch chuẩn (tỉ lệ thành công)</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>%1: mean ± standard deviation</source>
<translation>%1: trung bình ± độ lệch chuẩn</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>(%1%)</source>
<translation>(%1%)</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>Success rate (%): the runs that meet the deadline and the budget</source>
<translation>Tỉ lệ thành công (%): các lần chạy giữ đúng hạn chót và ngân sách</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>These runs have no deadline and no budget.</source>
<translation>Các lần chạy này không có hạn chót và ngân sách.</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>Energy, overload and migrations</source>
<translation>Năng lượng, quá tải và di trú</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>Energy (kWh)</source>
<translation>Năng lượng (kWh)</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>SLA violation (%)</source>
<translation>Vi phạm SLA (%)</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>Time overloaded (%)</source>
<translation>Thời gian quá tải (%)</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>Each figure is the mean of the runs. A policy can save energy by overloading its hosts or by many migrations, so read the columns together.</source>
<translation>Mỗi số liệu là trung bình của các lần chạy. Một chính sách có thể tiết kiệm năng lượng bằng cách gây quá tải hoặc di trú nhiều, nên hãy đọc các cột cùng nhau.</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>%1: summary of the runs</source>
<translation>%1: tổng hợp các lần chạy</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>Runs</source>
<translation>Lần chạy</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>Median</source>
<translation>Trung vị</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>Minimum</source>
<translation>Nhỏ nhất</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>Maximum</source>
<translation>Lớn nhất</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>Success (%)</source>
<translation>Thành công (%)</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>%1: tests within each scenario</source>
<translation>%1: kiểm định trong từng kịch bản</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>First</source>
<comment>of two algorithms</comment>
<translation>Thứ nhất</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>Second</source>
<comment>of two algorithms</comment>
<translation>Thứ hai</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>p (Holm)</source>
<translation>p (Holm)</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>Mann-Whitney tests, or sign tests against a deterministic method. A12 is the probability that the first beats the second; a tie counts as half. * They differ: p (Holm) is under 0.05, or both are deterministic and need no test. The winner is in bold.</source>
<translation>Kiểm định Mann-Whitney, hoặc kiểm định dấu khi so với phương pháp tất định. A12 là xác suất bên thứ nhất thắng bên thứ hai, hòa tính một nửa. * Chúng khác nhau: p (Holm) dưới 0,05, hoặc cả hai đều tất định nên không cần kiểm định. Bên thắng được in đậm.</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>Losses</source>
<translation>Thua</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>Test</source>
<translation>Kiểm định</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>Wins</source>
<translation>Thắng</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>With uncertainty, all algorithms get the same random values for the same seed, and the Wilcoxon signed-rank test pairs their runs by seed. Wins are the seeds for which the first is better. A12 is the probability that any run of the first beats any run of the second; a tie counts as half. * They differ: p (Holm) is under 0.05, or both are deterministic and need no test. The winner is in bold.</source>
<translation>Khi có bất định, mọi giải thuật gặp cùng mẫu với cùng hạt giống, và kiểm định hạng có dấu Wilcoxon ghép cặp các lần chạy theo đó. Thắng là số hạt giống mà bên thứ nhất tốt hơn. A12 là xác suất một lần chạy bất kỳ của bên thứ nhất thắng một lần bất kỳ của bên thứ hai, hòa tính một nửa. * Chúng khác nhau: p (Holm) dưới 0,05, hoặc cả hai đều tất định nên không cần kiểm định. Bên thắng được in đậm.</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>%1: mean ranks over the scenarios</source>
<translation>%1: hạng trung bình trên các kịch bản</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>Mean rank</source>
<translation>Hạng trung bình</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>Friedman's statistic over %1 scenarios: %2, p: %3. * Behind the first by more than Nemenyi's critical difference of %4.</source>
<translation>Thống kê Friedman trên %1 kịch bản: %2, p: %3. * Kém giải thuật đứng đầu nhiều hơn chênh lệch tới hạn Nemenyi là %4.</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>%1: Wilcoxon signed-rank tests across the scenarios</source>
<translation>%1: kiểm định hạng có dấu Wilcoxon trên các kịch bản</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>Ties</source>
<translation>Hòa</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>Wins are the scenarios in which the first has the better success rate or, if that is equal, the better mean. * p (Holm) is under 0.05.</source>
<translation>Thắng là các kịch bản mà bên thứ nhất có tỉ lệ thành công tốt hơn hoặc, nếu bằng nhau, có trung bình tốt hơn. * p (Holm) dưới 0,05.</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>Wins are the scenarios in which the first has the better mean. * p (Holm) is under 0.05.</source>
<translation>Thắng là số kịch bản mà giải thuật đầu tiên có giá trị trung bình tốt hơn. * p (Holm) dưới 0,05.</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>Knowing the future (stated run times and later arrivals, but not the random values): %1.</source>
<translation>Biết trước tương lai (thời gian chạy đã khai và các lần đến sau, nhưng không biết các mẫu): %1.</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>Knowing the future (true run times and later arrivals): %1.</source>
<translation>Biết trước tương lai (thời gian chạy thật và các tác vụ đến sau): %1.</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>Not knowing the future: %1.</source>
<translation>Không biết trước tương lai: %1.</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>Means</source>
<translation>Trung bình</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>Summary</source>
<translation>Tổng hợp</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>Pairs</source>
<translation>Từng cặp</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>Mean ranks</source>
<translation>Hạng trung bình</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>Wilcoxon</source>
<translation>Wilcoxon</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>Energy and overload</source>
<translation>Năng lượng và quá tải</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>Success rates</source>
<translation>Tỉ lệ thành công</translation>
</message>
<message>
<location filename="../src/model/base/field.cpp" />
<source>must be above 0, not %1</source>
<translation>phải lớn hơn 0, không phải %1</translation>
</message>
<message>
<location filename="../src/model/base/field.cpp" />
<source>must be at least %1, not %2</source>
<translation>phải ít nhất là %1, không phải %2</translation>
</message>
<message>
<location filename="../src/model/base/field.cpp" />
<source>%1 is past the limit of %2</source>
<translation>%1 vượt giới hạn %2</translation>
</message>
<message>
<location filename="../src/model/base/field.cpp" />
<source>must be a whole number, not %1</source>
<translation>phải là số nguyên, không phải %1</translation>
</message>
<message>
<location filename="../src/model/base/field.cpp" />
<source>%1 is not one of: %2</source>
<translation>%1 không nằm trong: %2</translation>
</message>
<message>
<location filename="../src/model/base/field.cpp" />
<source>%1 is not a number</source>
<translation>%1 không phải là số</translation>
</message>
<message>
<location filename="../src/model/base/field.cpp" />
<source>%1 is neither true nor false</source>
<translation>%1 không phải là true hay false</translation>
</message>
<message>
<location filename="../src/model/base/field.cpp" />
<source>%1 is not of the form VM=NUMBER</source>
<translation>%1 không có dạng MÁY_ẢO=SỐ</translation>
</message>
<message>
<location filename="../src/model/base/field.cpp" />
<source>value number %1: %2</source>
<translation>giá trị thứ %1: %2</translation>
</message>
<message>
<location filename="../src/model/base/field.cpp" />
<source>Unknown parameter %1: this method has none.</source>
<translation>Không có tham số %1: phương pháp này không nhận tham số nào.</translation>
</message>
<message>
<location filename="../src/model/base/field.cpp" />
<source>Unknown parameter %1. The parameters are: %2.</source>
<translation>Không có tham số %1. Các tham số là: %2.</translation>
</message>
<message>
<location filename="../src/model/base/field.cpp" />
<source>its step: %1</source>
<translation>bước của nó: %1</translation>
</message>
<message>
<location filename="../src/model/base/field.cpp" />
<source>the entry for %1: %2</source>
<translation>mục của %1: %2</translation>
</message>
<message>
<location filename="../src/model/base/field.cpp" />
<source>%1 is the wrong kind of value</source>
<translation>%1 sai kiểu giá trị</translation>
</message>
<message>
<location filename="../src/model/base/field.cpp" />
<source>%1 is not of the form NAME=VALUE.</source>
<translation>%1 không có dạng NAME=VALUE.</translation>
</message>
<message>
<location filename="../src/model/base/memory.cpp" />
<source>about %1 MB of memory are needed, and %2 MB are free</source>
<translation>cần khoảng %1 MB bộ nhớ, trong khi chỉ còn trống %2 MB</translation>
</message>
<message>
<location filename="../src/model/editing/edits.cpp" />
<source>%1 needs an id.</source>
<translation>%1 cần có id.</translation>
</message>
<message>
<location filename="../src/model/editing/edits.cpp" />
<source>The id %1 is already in use.</source>
<translation>Id %1 đã được dùng.</translation>
</message>
<message>
<location filename="../src/model/editing/edits.cpp" />
<source>A task cannot wait for itself</source>
<translation>Tác vụ không thể chờ chính nó</translation>
</message>
<message>
<location filename="../src/model/editing/edits.cpp" />
<source>These tasks already have an edge between them</source>
<translation>Đã có cạnh nối hai tác vụ này</translation>
</message>
<message>
<location filename="../src/model/editing/edits.cpp" />
<source>This edge would create a cycle</source>
<translation>Cạnh này sẽ tạo thành chu trình</translation>
</message>
<message>
<location filename="../src/model/editing/edits.cpp" />
<source>A link joins two datacenters, or two VMs or VM types</source>
<translation>Một liên kết nối hai trung tâm dữ liệu, hoặc hai máy ảo hay loại máy ảo</translation>
</message>
<message>
<location filename="../src/model/editing/edits.cpp" />
<source>These two already have a link between them</source>
<translation>Đã có liên kết nối hai đối tượng này</translation>
</message>
<message>
<location filename="../src/model/formats/archive.cpp" />
<source>the archive has a password. Unpack it, and open the file.</source>
<translation>tệp nén có mật khẩu. Hãy giải nén rồi mở tệp.</translation>
</message>
<message>
<location filename="../src/model/formats/archive.cpp" />
<source>the archive is damaged, cut short or packed in an unknown way: %1.</source>
<translation>tệp nén bị hỏng, bị cắt cụt hoặc được nén theo cách không rõ: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/archive.cpp" />
<source>the archive's files are past the limit of %1.</source>
<translation>số tệp trong tệp nén vượt giới hạn %1.</translation>
</message>
<message>
<location filename="../src/model/formats/archive.cpp" />
<source>the archive holds no file.</source>
<translation>tệp nén không chứa tệp nào.</translation>
</message>
<message>
<location filename="../src/model/formats/archive.cpp" />
<source>the archive holds %1 files. Choose one (--member): %2.</source>
<translation>tệp nén chứa %1 tệp. Hãy chọn một (--member): %2.</translation>
</message>
<message>
<location filename="../src/model/formats/archive.cpp" />
<source>the archive has no file %1. Choose one (--member): %2.</source>
<translation>tệp nén không có tệp %1. Hãy chọn một (--member): %2.</translation>
</message>
<message>
<location filename="../src/model/formats/archive.cpp" />
<source>it is neither a folder nor a zip or tar archive.</source>
<translation>đây không phải thư mục, cũng không phải tệp nén zip hay tar.</translation>
</message>
<message>
<location filename="../src/model/formats/archive.cpp" />
<source>the archives inside each other are past the limit of %1.</source>
<translation>số lớp tệp nén lồng nhau vượt giới hạn %1.</translation>
</message>
<message>
<location filename="../src/model/formats/batsim.cpp" />
<source>the jobs are past the limit of %1.</source>
<translation>số công việc vượt giới hạn %1.</translation>
</message>
<message>
<location filename="../src/model/formats/batsim.cpp" />
<source>%1 is not a possible number of cores.</source>
<translation>%1 không phải là số lõi hợp lệ.</translation>
</message>
<message>
<location filename="../src/model/formats/batsim.cpp" />
<source>there is no profile %1.</source>
<translation>không có hồ sơ %1.</translation>
</message>
<message>
<location filename="../src/model/formats/batsim.cpp" />
<source>the nesting is past the limit of %1 levels.</source>
<translation>độ lồng nhau vượt giới hạn %1 cấp.</translation>
</message>
<message>
<location filename="../src/model/formats/batsim.cpp" />
<source>it holds no job with a run time and cores.</source>
<translation>tệp không có công việc nào có thời gian chạy và số lõi.</translation>
</message>
<message>
<location filename="../src/model/formats/batsim.cpp" />
<source>only delay profiles give a run time, and this Batsim workload has: %1. Run it in Batsim, and open the table of jobs that Batsim writes.</source>
<translation>chỉ hồ sơ delay mới cho biết thời gian chạy, còn tải Batsim này có: %1. Hãy chạy nó trong Batsim rồi mở bảng công việc mà Batsim ghi ra.</translation>
</message>
<message>
<location filename="../src/model/formats/batsim.cpp" />
<source>Jobs skipped because their profile is no delay (%1): %2.</source>
<translation>Số công việc bị bỏ qua vì hồ sơ không phải delay (%1): %2.</translation>
</message>
<message>
<location filename="../src/model/formats/batsim.cpp" />
<source>Jobs that run to their end, though Batsim would stop them at their walltime: %1.</source>
<translation>Số công việc chạy đến hết, dù Batsim sẽ dừng chúng khi hết walltime: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/batsim.cpp" />
<source>Batsim workload</source>
<translation>Tải công việc Batsim</translation>
</message>
<message>
<location filename="../src/model/formats/byte_source.cpp" />
<source>it is past the limit of 2 GiB after decompression.</source>
<translation>tệp vượt giới hạn 2 GiB sau khi giải nén.</translation>
</message>
<message>
<location filename="../src/model/formats/cells.cpp" />
<source>the cells of the row are past the limit of %1.</source>
<translation>số ô của hàng vượt quá giới hạn %1.</translation>
</message>
<message>
<location filename="../src/model/formats/cells.cpp" />
<source>a quotation mark opens a cell, and none closes it.</source>
<translation>một ô mở bằng dấu ngoặc kép nhưng không được đóng.</translation>
</message>
<message>
<location filename="../src/model/formats/cells.cpp" />
<source>the text is not UTF-8. Save the table as CSV in UTF-8</source>
<translation>văn bản không phải UTF-8. Hãy lưu bảng dưới dạng CSV với mã UTF-8</translation>
</message>
<message>
<location filename="../src/model/formats/cells.cpp" />
<source>%1 may be %2 or %3. Write it without a thousands separator, or with a fourth decimal</source>
<translation>%1 có thể là %2 hoặc %3. Hãy viết không có dấu phân cách hàng nghìn, hoặc thêm chữ số thập phân thứ tư</translation>
</message>
<message>
<location filename="../src/model/formats/class_list.cpp" />
<source>a class list needs a header row with the columns id and name.</source>
<translation>danh sách lớp cần hàng tiêu đề có các cột id và name.</translation>
</message>
<message>
<location filename="../src/model/formats/class_list.cpp" />
<source>%1 is too long for an id or a name</source>
<translation>%1 quá dài đối với mã hoặc tên</translation>
</message>
<message>
<location filename="../src/model/formats/class_list.cpp" />
<source>the row has more cells than the header. Put a name with a comma in quotes</source>
<translation>hàng này có nhiều ô hơn hàng tiêu đề. Hãy đặt tên có dấu phẩy trong dấu ngoặc kép</translation>
</message>
<message>
<location filename="../src/model/formats/class_list.cpp" />
<source>%1 has no name. Remove the row if it is not a student.</source>
<translation>%1 không có tên. Hãy xóa hàng này nếu đó không phải sinh viên.</translation>
</message>
<message>
<location filename="../src/model/formats/class_list.cpp" />
<source>the row has no id, so it is left out.</source>
<translation>hàng này không có mã nên bị bỏ qua.</translation>
</message>
<message>
<location filename="../src/model/formats/class_list.cpp" />
<source>the id %1 is also on line %2.</source>
<translation>mã %1 cũng có ở dòng %2.</translation>
</message>
<message>
<location filename="../src/model/formats/class_list.cpp" />
<source>the class is past the limit of %1 students.</source>
<translation>lớp vượt giới hạn %1 sinh viên.</translation>
</message>
<message>
<location filename="../src/model/formats/class_list.cpp" />
<source>the class list has no students.</source>
<translation>danh sách lớp không có sinh viên.</translation>
</message>
<message>
<location filename="../src/model/formats/class_list.cpp" />
<source>it is past the limit of 16 MiB for a class list.</source>
<translation>tệp vượt giới hạn 16 MiB của một danh sách lớp.</translation>
</message>
<message>
<location filename="../src/model/formats/class_list.cpp" />
<source>it is a workbook or an archive. Save the class list as CSV.</source>
<translation>đây là bảng tính hoặc tệp nén. Hãy lưu danh sách lớp dưới dạng CSV.</translation>
</message>
<message>
<location filename="../src/model/formats/dates.cpp" />
<source>%1 may start with the day or with the month. Give the column the unit dmy or mdy</source>
<translation>%1 có thể bắt đầu bằng ngày hoặc tháng. Hãy đặt đơn vị dmy hoặc mdy cho cột</translation>
</message>
<message>
<location filename="../src/model/formats/dates.cpp" />
<source>there is no such day as %1</source>
<translation>không có ngày %1</translation>
</message>
<message>
<location filename="../src/model/formats/dax.cpp" />
<source>a DAX file declares no XML entities, and they are not expanded.</source>
<translation>tệp DAX không khai báo thực thể XML, và các thực thể sẽ không được khai triển.</translation>
</message>
<message>
<location filename="../src/model/formats/dax.cpp" />
<source>a DAX file declares no XML attributes, and their defaults are not used.</source>
<translation>tệp DAX không khai báo thuộc tính XML, và giá trị mặc định của chúng không được dùng.</translation>
</message>
<message>
<location filename="../src/model/formats/dax.cpp" />
<source>this is not valid XML: %1</source>
<translation>đây không phải là XML hợp lệ: %1</translation>
</message>
<message>
<location filename="../src/model/formats/dax.cpp" />
<source>&lt;%1&gt; needs the attribute %2.</source>
<translation>&lt;%1&gt; cần thuộc tính %2.</translation>
</message>
<message>
<location filename="../src/model/formats/dax.cpp" />
<source>%1 is %2, which is not a number with a decimal point.</source>
<translation>%1 là %2, không phải là số dùng dấu chấm thập phân.</translation>
</message>
<message>
<location filename="../src/model/formats/dax.cpp" />
<source>it is XML that starts with %1. The only XML that is read is a DAX workflow, which starts with &lt;adag&gt;.</source>
<translation>đây là XML bắt đầu bằng %1. XML duy nhất đọc được là luồng công việc DAX, bắt đầu bằng &lt;adag&gt;.</translation>
</message>
<message>
<location filename="../src/model/formats/dax.cpp" />
<source>Pegasus DAX workflow</source>
<translation>Luồng công việc Pegasus DAX</translation>
</message>
<message>
<location filename="../src/model/formats/dot.cpp" />
<source>the workflow has no tasks.</source>
<translation>luồng công việc không có tác vụ nào.</translation>
</message>
<message>
<location filename="../src/model/formats/dot.cpp" />
<source>Negative sizes, which became 0: %1.</source>
<translation>Số kích thước âm, đã đổi thành 0: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/dot.cpp" />
<source>the size or weight of %1 is %2, which is not a number with a decimal point.</source>
<translation>kích thước hoặc trọng số của %1 là %2, không phải số dùng dấu chấm thập phân.</translation>
</message>
<message>
<location filename="../src/model/formats/dot.cpp" />
<source>the tasks are past the limit of %1.</source>
<translation>số tác vụ vượt giới hạn %1.</translation>
</message>
<message>
<location filename="../src/model/formats/dot.cpp" />
<source>Nodes without a size, which became tasks of length 0: %1.</source>
<translation>Số nút không có kích thước, đã thành tác vụ có độ dài 0: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/dot.cpp" />
<source>Tasks without a run time, which were given 1 s: %1.</source>
<translation>Số tác vụ không có thời gian chạy, được gán 1 s: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/dot.cpp" />
<source>DOT graph</source>
<translation>Đồ thị DOT</translation>
</message>
<message>
<location filename="../src/model/formats/dot_graph.cpp" />
<source>a quotation mark opens a name, and none closes it.</source>
<translation>có dấu ngoặc kép mở một tên nhưng không có dấu đóng.</translation>
</message>
<message>
<location filename="../src/model/formats/dot_graph.cpp" />
<source>the edges are past the limit of %1.</source>
<translation>số cạnh vượt giới hạn %1.</translation>
</message>
<message>
<location filename="../src/model/formats/dot_graph.cpp" />
<source>the edges of this DOT graph have no direction. A workflow is a digraph, with -&gt;.</source>
<translation>các cạnh của đồ thị DOT này không có hướng. Luồng công việc phải là digraph, dùng -&gt;.</translation>
</message>
<message>
<location filename="../src/model/formats/dot_graph.cpp" />
<source>this is not valid DOT: %1.</source>
<translation>đây không phải DOT hợp lệ: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/etc.cpp" />
<source>the numbers have no header. For a matrix of run times, give the number of machines (--machines) or a first line "tasks machines". For a task table, say what its columns hold (--column runtime=2). For an SWF trace, choose that format (--format swf).</source>
<translation>các số không có dòng tiêu đề. Với ma trận thời gian chạy, hãy cho số máy (--machines) hoặc dòng đầu "số tác vụ số máy". Với bảng tác vụ, hãy cho biết nội dung các cột (--column runtime=2). Với vết SWF, hãy chọn định dạng đó (--format swf).</translation>
</message>
<message>
<location filename="../src/model/formats/etc.cpp" />
<source>each row has %1 run times, but %2 machines were given.</source>
<translation>mỗi hàng có %1 thời gian chạy, nhưng số máy được cho là %2.</translation>
</message>
<message>
<location filename="../src/model/formats/etc.cpp" />
<source>%1 machines are past the limit of %2.</source>
<translation>%1 máy là vượt giới hạn %2.</translation>
</message>
<message>
<location filename="../src/model/formats/etc.cpp" />
<source>it states %1 machines, but %2 were given.</source>
<translation>tệp nêu %1 máy, nhưng số máy được cho là %2.</translation>
</message>
<message>
<location filename="../src/model/formats/etc.cpp" />
<source>it holds no row of run times.</source>
<translation>tệp không có dòng thời gian chạy nào.</translation>
</message>
<message numerus="yes">
<location filename="../src/model/formats/etc.cpp" />
<source>the row has %n {run time|run times}, and there are %1 machines.</source>
<translation>
<numerusform>hàng này có %n thời gian chạy, nhưng có %1 máy.</numerusform>
</translation>
</message>
<message>
<location filename="../src/model/formats/etc.cpp" />
<source>run time</source>
<translation>thời gian chạy</translation>
</message>
<message>
<location filename="../src/model/formats/etc.cpp" />
<source>the last task has %1 of its %2 run times.</source>
<translation>tác vụ cuối cùng chỉ có %1 trong số %2 thời gian chạy.</translation>
</message>
<message numerus="yes">
<location filename="../src/model/formats/etc.cpp" />
<source>The first line states %n {task|tasks}, and the file holds %1.</source>
<translation>
<numerusform>Dòng đầu nêu %n tác vụ, nhưng tệp có %1.</numerusform>
</translation>
</message>
<message>
<location filename="../src/model/formats/etc.cpp" />
<source>ETC matrix</source>
<translation>Ma trận ETC</translation>
</message>
<message>
<location filename="../src/model/formats/exports.cpp" />
<source>Edges left out, since they lead to one member of a group or to no task: %1.</source>
<translation>Số cạnh bị bỏ vì chỉ dẫn tới một thành viên của nhóm hoặc không tới tác vụ nào: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/exports.cpp" />
<source>Tasks whose reads, runtimes or costs name an id with a comma, a semicolon or outer spaces, which a cell cannot hold: %1.</source>
<translation>Số tác vụ có reads, runtimes hoặc costs chứa mã có dấu phẩy, dấu chấm phẩy hoặc dấu cách ở hai đầu, mà ô không giữ được: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/exports.cpp" />
<source>Edges left out, since an SWF job has one preceding job: %1.</source>
<translation>Số cạnh bị bỏ vì mỗi công việc SWF chỉ có một công việc đứng trước: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/exports.cpp" />
<source>Tasks with fields that SWF cannot hold, such as data or deadlines: %1.</source>
<translation>Số tác vụ có trường mà SWF không chứa được, như dữ liệu hay hạn chót: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/exports.cpp" />
<source>Cloudloom scenario</source>
<translation>Kịch bản Cloudloom</translation>
</message>
<message>
<location filename="../src/model/formats/exports.cpp" />
<source>Tasks as CSV</source>
<translation>Tác vụ dạng CSV</translation>
</message>
<message>
<location filename="../src/model/formats/exports.cpp" />
<source>Tasks as SWF</source>
<translation>Tác vụ dạng SWF</translation>
</message>
<message>
<location filename="../src/model/formats/exports.cpp" />
<source>Graph as DOT</source>
<translation>Đồ thị dạng DOT</translation>
</message>
<message>
<location filename="../src/model/formats/field_json.cpp" />
<source>must be %1, not %2</source>
<translation>phải là %1, không phải %2</translation>
</message>
<message>
<location filename="../src/model/formats/field_json.cpp" />
<source>the text %1</source>
<translation>văn bản %1</translation>
</message>
<message>
<location filename="../src/model/formats/field_json.cpp" />
<source>a number</source>
<translation>một số</translation>
</message>
<message>
<location filename="../src/model/formats/field_json.cpp" />
<source>a list of numbers</source>
<translation>một danh sách số</translation>
</message>
<message>
<location filename="../src/model/formats/field_json.cpp" />
<source>a number, or an object with "step" and "values"</source>
<translation>một số, hoặc một đối tượng có "step" và "values"</translation>
</message>
<message>
<location filename="../src/model/formats/field_json.cpp" />
<source>text in quotes</source>
<translation>văn bản trong ngoặc kép</translation>
</message>
<message>
<location filename="../src/model/formats/field_json.cpp" />
<source>true or false</source>
<translation>true hoặc false</translation>
</message>
<message>
<location filename="../src/model/formats/field_json.cpp" />
<source>a list of ids</source>
<translation>một danh sách id</translation>
</message>
<message>
<location filename="../src/model/formats/field_json.cpp" />
<source>an object with a number for each VM</source>
<translation>một đối tượng có một số cho mỗi máy ảo</translation>
</message>
<message>
<location filename="../src/model/formats/file_flow.cpp" />
<source>Edges added because a task reads a file that none of its parents writes: %1.</source>
<translation>Số cạnh được thêm vì một tác vụ đọc tệp mà không tác vụ cha nào của nó ghi: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/file_flow.cpp" />
<source>Reads of a file that several tasks write, none of them an ancestor of the reader: %1. They make no edge, and count as input. The first is %2, read by %3.</source>
<translation>Số lần đọc một tệp do nhiều tác vụ ghi mà không tác vụ nào là tổ tiên của tác vụ đọc: %1. Chúng không tạo cạnh và được tính là đầu vào. Lần đầu là %2, do %3 đọc.</translation>
</message>
<message>
<location filename="../src/model/formats/file_flow.cpp" />
<source>too many files have several writers, so the search for their sources is past the limit of %1 steps. Make each reader a child of its writer.</source>
<translation>quá nhiều tệp do nhiều tác vụ ghi, nên việc tìm nguồn của chúng vượt giới hạn %1 bước. Hãy đặt mỗi tác vụ đọc làm con của tác vụ ghi.</translation>
</message>
<message>
<location filename="../src/model/formats/file_flow.cpp" />
<source>the task %1 reads the file %2, but must run before %3, which writes it. That is a cycle.</source>
<translation>tác vụ %1 đọc tệp %2 nhưng phải chạy trước %3, là tác vụ ghi tệp đó. Đây là một chu trình.</translation>
</message>
<message>
<location filename="../src/model/formats/google_events.cpp" />
<source>no task in it has both a schedule event and a finish event.</source>
<translation>không tác vụ nào có cả sự kiện lập lịch lẫn sự kiện kết thúc.</translation>
</message>
<message>
<location filename="../src/model/formats/google_events.cpp" />
<source>Tasks skipped because they do not both start and finish in this file: %1.</source>
<translation>Số tác vụ bị bỏ qua vì không có cả lúc bắt đầu lẫn lúc kết thúc trong tệp này: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/google_events.cpp" />
<source>Runs left out because they were evicted, failed or were killed: %1.</source>
<translation>Số lần chạy bị loại vì bị trục xuất, bị lỗi hoặc bị hủy: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/google_events.cpp" />
<source>Tasks that started before the trace did, so that their true run time is longer: %1.</source>
<translation>Số tác vụ bắt đầu trước khi ghi vết, nên thời gian chạy thật dài hơn: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/google_events.cpp" />
<source>Each task takes one core, since the trace gives only shares of its largest machine.</source>
<translation>Mỗi tác vụ dùng một lõi, vì vết chỉ cho tỉ lệ so với máy lớn nhất.</translation>
</message>
<message>
<location filename="../src/model/formats/google_events.cpp" />
<source>a task event has a time, a job, a task and an event type from 0 to 8 in its columns 1, 3, 4 and 6.</source>
<translation>một sự kiện tác vụ có thời điểm, công việc, tác vụ và loại sự kiện từ 0 đến 8 ở các cột 1, 3, 4 và 6.</translation>
</message>
<message>
<location filename="../src/model/formats/google_events.cpp" />
<source>Google task events (2011)</source>
<translation>Sự kiện tác vụ của Google (2011)</translation>
</message>
<message>
<location filename="../src/model/formats/import.cpp" />
<source>it fits several formats equally well: %1. Choose the format (%2).</source>
<translation>tệp khớp như nhau với nhiều định dạng: %1. Hãy chọn định dạng (%2).</translation>
</message>
<message>
<location filename="../src/model/formats/import.cpp" />
<source>For a matrix of run times, you can give the number of machines (--machines).</source>
<translation>Với ma trận thời gian chạy, bạn có thể cho số máy (--machines).</translation>
</message>
<message>
<location filename="../src/model/formats/import.cpp" />
<source>For a task table, say what its columns hold (--column runtime=HEADER).</source>
<translation>Với bảng tác vụ, hãy cho biết nội dung các cột (--column runtime=HEADER).</translation>
</message>
<message>
<location filename="../src/model/formats/import.cpp" />
<source>Unknown format %1. The formats are: %2.</source>
<translation>Không có định dạng %1. Các định dạng là: %2.</translation>
</message>
<message>
<location filename="../src/model/formats/import.cpp" />
<source>it is empty.</source>
<translation>tệp rỗng.</translation>
</message>
<message>
<location filename="../src/model/formats/import.cpp" />
<source>it is a table of results, not of tasks. To compare its methods, go to Experiments in the window and choose Open, or give it to cloudloom stats.</source>
<translation>đây là bảng kết quả, không phải bảng tác vụ. Để so sánh các phương pháp, hãy vào Thực nghiệm trong cửa sổ và chọn Mở, hoặc đưa nó cho cloudloom stats.</translation>
</message>
<message>
<location filename="../src/model/formats/import.cpp" />
<source>its content is in none of the formats that can be read: %1.</source>
<translation>nội dung không thuộc định dạng nào đọc được: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/import.cpp" />
<source>it holds a file for each VM, and can be read only as %1.</source>
<translation>nó chứa một tệp cho mỗi máy ảo, và chỉ đọc được dưới dạng %1.</translation>
</message>
<message>
<location filename="../src/model/formats/import.cpp" />
<source>The times were read as the run times of tasks. If the table holds loads over time, choose the format Load table (--format loads).</source>
<translation>Các thời gian được đọc là thời gian chạy của tác vụ. Nếu bảng chứa tải theo thời gian, hãy chọn định dạng Bảng tải (--format loads).</translation>
</message>
<message numerus="yes">
<location filename="../src/model/formats/import.cpp" />
<source>Keeping only the first {task|%n tasks} cut the workflow: %1 of its %2 edges were lost.</source>
<translation>
<numerusform>Việc chỉ giữ %n tác vụ đầu đã cắt luồng công việc: mất %1 trong %2 cạnh.</numerusform>
</translation>
</message>
<message>
<location filename="../src/model/formats/import_parameters.cpp" />
<source>Detect from the content</source>
<translation>Theo nội dung</translation>
</message>
<message>
<location filename="../src/model/formats/import_parameters.cpp" />
<source>First tasks</source>
<translation>Số tác vụ đầu</translation>
</message>
<message>
<location filename="../src/model/formats/import_parameters.cpp" />
<source>Keep only this many tasks from the start of the file.</source>
<translation>Giữ chừng này tác vụ tính từ đầu tệp.</translation>
</message>
<message>
<location filename="../src/model/formats/import_parameters.cpp" />
<source>all</source>
<translation>tất cả</translation>
</message>
<message>
<location filename="../src/model/formats/import_parameters.cpp" />
<source>As in the file</source>
<translation>Như trong tệp</translation>
</message>
<message>
<location filename="../src/model/formats/import_parameters.cpp" />
<source>If all tasks arrive at time 0, a trace becomes a bag of tasks.</source>
<translation>Khi tất cả đến tại thời điểm 0, vết thực thi trở thành một tập tác vụ độc lập.</translation>
</message>
<message>
<location filename="../src/model/formats/import_parameters.cpp" />
<source>Width</source>
<comment>the number of cores that a task needs</comment>
<translation>Số lõi của tác vụ</translation>
</message>
<message>
<location filename="../src/model/formats/import_parameters.cpp" />
<source>Fold onto one core</source>
<translation>Dồn về một lõi</translation>
</message>
<message>
<location filename="../src/model/formats/import_parameters.cpp" />
<source>Keep the cores</source>
<translation>Giữ số lõi</translation>
</message>
<message>
<location filename="../src/model/formats/import_parameters.cpp" />
<source>A folded task uses one core. Its length is multiplied by its original number of cores.</source>
<translation>Tác vụ được dồn chỉ có một lõi, với độ dài bằng độ dài cũ nhân số lõi.</translation>
</message>
<message>
<location filename="../src/model/formats/import_parameters.cpp" />
<source>Reference speed</source>
<translation>Tốc độ tham chiếu</translation>
</message>
<message>
<location filename="../src/model/formats/import_parameters.cpp" />
<source>The speed at which the file's run times were measured.</source>
<translation>Tốc độ mà tại đó các thời gian chạy trong tệp được đo.</translation>
</message>
<message>
<location filename="../src/model/formats/import_parameters.cpp" />
<source>The number of machines, for a matrix of run times that does not state it.</source>
<translation>Số cột của ma trận thời gian chạy, khi ma trận không nêu.</translation>
</message>
<message>
<location filename="../src/model/formats/import_parameters.cpp" />
<source>as in the file</source>
<translation>như trong tệp</translation>
</message>
<message>
<location filename="../src/model/formats/import_parameters.cpp" />
<source>Dependencies</source>
<translation>Phụ thuộc</translation>
</message>
<message>
<location filename="../src/model/formats/import_parameters.cpp" />
<source>Turn each job's preceding job into an edge.</source>
<translation>Đổi công việc đứng trước của mỗi công việc thành một cạnh.</translation>
</message>
<message>
<location filename="../src/model/formats/import_parameters.cpp" />
<source>Cores from the file</source>
<translation>Số lõi trong tệp</translation>
</message>
<message>
<location filename="../src/model/formats/import_parameters.cpp" />
<source>Give tasks the cores that the file states, not one each.</source>
<translation>Cho tác vụ số lõi mà tệp nêu, thay vì mỗi tác vụ một lõi.</translation>
</message>
<message>
<location filename="../src/model/formats/import_parameters.cpp" />
<source>File sizes</source>
<translation>Kích thước tệp</translation>
</message>
<message>
<location filename="../src/model/formats/import_parameters.cpp" />
<source>In KB</source>
<translation>Theo KB</translation>
</message>
<message>
<location filename="../src/model/formats/import_parameters.cpp" />
<source>In bytes</source>
<translation>Theo byte</translation>
</message>
<message>
<location filename="../src/model/formats/import_parameters.cpp" />
<source>Unit of the loads</source>
<translation>Đơn vị của tải</translation>
</message>
<message>
<location filename="../src/model/formats/import_parameters.cpp" />
<source>Shares, from 0 to 1</source>
<translation>Tỷ lệ, từ 0 đến 1</translation>
</message>
<message>
<location filename="../src/model/formats/import_parameters.cpp" />
<source>Percentages, from 0 to 100</source>
<translation>Phần trăm, từ 0 đến 100</translation>
</message>
<message>
<location filename="../src/model/formats/import_parameters.cpp" />
<source>Each step gets the mean of the file's loads over its time.</source>
<translation>Mỗi bước lấy trung bình các tải của tệp trong khoảng thời gian của bước đó.</translation>
</message>
<message>
<location filename="../src/model/formats/import_parameters.cpp" />
<source>Choose the format if it is not detected correctly.</source>
<translation>Hãy chỉ định định dạng nếu nội dung gây nhận nhầm.</translation>
</message>
<message>
<location filename="../src/model/formats/import_parameters.cpp" />
<source>What the columns of a task table hold, such as: runtime=Duration:min, cores=3</source>
<translation>Nội dung các cột của bảng tác vụ, ví dụ: runtime=Duration:min, cores=3</translation>
</message>
<message>
<location filename="../src/model/formats/import_parameters.cpp" />
<source>File in the archive</source>
<translation>Tệp trong tệp nén</translation>
</message>
<message>
<location filename="../src/model/formats/input_file.cpp" />
<source>it is a folder, not a file.</source>
<translation>đây là thư mục, không phải tệp.</translation>
</message>
<message>
<location filename="../src/model/formats/input_file.cpp" />
<source>it cannot be opened: %1.</source>
<translation>không mở được: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/input_file.cpp" />
<source>it cannot be read: %1.</source>
<translation>không đọc được: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/input_file.cpp" />
<source>the gzip data is damaged or cut short.</source>
<translation>dữ liệu gzip bị hỏng hoặc bị cắt cụt.</translation>
</message>
<message>
<location filename="../src/model/formats/input_file.cpp" />
<source>%1, line %2: %3</source>
<translation>%1, dòng %2: %3</translation>
</message>
<message>
<location filename="../src/model/formats/json_record.cpp" />
<source>the key %1 is missing.</source>
<translation>thiếu khóa %1.</translation>
</message>
<message>
<location filename="../src/model/formats/json_stream.cpp" />
<source>the key %1 is given twice.</source>
<translation>khóa %1 được nêu hai lần.</translation>
</message>
<message>
<location filename="../src/model/formats/json_stream.cpp" />
<source>JSON allows no comments or code fences. Remove this one.</source>
<translation>JSON không cho phép chú thích hay dấu bao khối mã. Hãy xóa phần này.</translation>
</message>
<message>
<location filename="../src/model/formats/json_stream.cpp" />
<source>the text is not UTF-8. Save the file as UTF-8.</source>
<translation>văn bản không phải UTF-8. Hãy lưu tệp với mã UTF-8.</translation>
</message>
<message>
<location filename="../src/model/formats/json_stream.cpp" />
<source>this is not valid JSON: %1.</source>
<translation>đây không phải là JSON hợp lệ: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/json_stream.cpp" />
<source>the values in one entry, or outside the lists of tasks and edges, are past the limit of %1.</source>
<translation>số giá trị trong một mục, hoặc nằm ngoài các danh sách tác vụ và cạnh, vượt quá giới hạn %1.</translation>
</message>
<message>
<location filename="../src/model/formats/latex.cpp" />
<source>%1 (part %2 of %3)</source>
<translation>%1 (phần %2 / %3)</translation>
</message>
<message>
<location filename="../src/model/formats/load_table.cpp" />
<source>the unit of the loads must be share or percent.</source>
<translation>đơn vị của tải phải là share hoặc percent.</translation>
</message>
<message>
<location filename="../src/model/formats/load_table.cpp" />
<source>two columns have the name %1</source>
<translation>có hai cột cùng tên %1</translation>
</message>
<message>
<location filename="../src/model/formats/load_table.cpp" />
<source>Columns without numbers were skipped: %1. The first is %2.</source>
<translation>Số cột không có số đã bỏ qua: %1. Cột đầu tiên là %2.</translation>
</message>
<message>
<location filename="../src/model/formats/load_table.cpp" />
<source>the row names no VM</source>
<translation>hàng không nêu máy ảo nào</translation>
</message>
<message>
<location filename="../src/model/formats/load_table.cpp" />
<source>the VMs are past the limit of %1</source>
<translation>số máy ảo vượt giới hạn %1</translation>
</message>
<message>
<location filename="../src/model/formats/load_table.cpp" />
<source>the row has more cells than the table has columns</source>
<translation>hàng có nhiều ô hơn số cột của bảng</translation>
</message>
<message>
<location filename="../src/model/formats/load_table.cpp" />
<source>the load %1 is not a share from 0 to 1</source>
<translation>tải %1 không phải là tỷ lệ từ 0 đến 1</translation>
</message>
<message>
<location filename="../src/model/formats/load_table.cpp" />
<source>the load %1 is not a percentage from 0 to 100</source>
<translation>tải %1 không phải là phần trăm từ 0 đến 100</translation>
</message>
<message>
<location filename="../src/model/formats/load_table.cpp" />
<source>the loads are past the limit of %1</source>
<translation>số giá trị tải vượt giới hạn %1</translation>
</message>
<message>
<location filename="../src/model/formats/load_table.cpp" />
<source>the load %1 has no unit, and other loads have one. Choose the unit of the loads (--load-unit).</source>
<translation>tải %1 không có đơn vị, trong khi các tải khác có. Hãy chọn đơn vị của tải (--load-unit).</translation>
</message>
<message>
<location filename="../src/model/formats/load_table.cpp" />
<source>the largest load is %1, so the loads may be shares or percentages. Choose the unit of the loads (--load-unit).</source>
<translation>tải lớn nhất là %1, nên các tải có thể là tỷ lệ hoặc phần trăm. Hãy chọn đơn vị của tải (--load-unit).</translation>
</message>
<message>
<location filename="../src/model/formats/load_table.cpp" />
<source>The loads were read as percentages, since the largest is %1.</source>
<translation>Các tải được đọc là phần trăm, vì tải lớn nhất là %1.</translation>
</message>
<message>
<location filename="../src/model/formats/load_table.cpp" />
<source>The loads were read as shares, since none is above 1.</source>
<translation>Các tải được đọc là tỷ lệ, vì không tải nào lớn hơn 1.</translation>
</message>
<message>
<location filename="../src/model/formats/load_table.cpp" />
<source>the table has no loads.</source>
<translation>bảng không có tải nào.</translation>
</message>
<message>
<location filename="../src/model/formats/load_table.cpp" />
<source>its times need %1 values at steps of %2 s, which is too many. Check the first time and the last, or choose a longer step (--load-step).</source>
<translation>các thời điểm của nó cần %1 giá trị với bước %2 s, như vậy là quá nhiều. Hãy kiểm tra thời điểm đầu và cuối, hoặc chọn bước dài hơn (--load-step).</translation>
</message>
<message>
<location filename="../src/model/formats/load_table.cpp" />
<source>VMs whose values start late, and which have no load until then: %1.</source>
<translation>Số máy ảo có giá trị bắt đầu muộn, và không có tải cho đến lúc đó: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/load_table.cpp" />
<source>Rows without a load were skipped: %1.</source>
<translation>Số hàng không có tải đã bỏ qua: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/load_table.cpp" />
<source>Columns without any load were skipped: %1.</source>
<translation>Các cột không có tải nào đã bị bỏ qua: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/load_table.cpp" />
<source>a load table has a column of times and a column for each VM, or the three columns time, VM and load.</source>
<translation>bảng tải có một cột thời gian và một cột cho mỗi máy ảo, hoặc ba cột thời gian, máy ảo và tải.</translation>
</message>
<message>
<location filename="../src/model/formats/load_table.cpp" />
<source>both %1 and %2 may hold the load. Choose the column (--column load=HEADER).</source>
<translation>cả %1 và %2 đều có thể chứa tải. Hãy chọn cột (--column load=HEADER).</translation>
</message>
<message>
<location filename="../src/model/formats/load_table.cpp" />
<source>Load table</source>
<translation>Bảng tải</translation>
</message>
<message>
<location filename="../src/model/formats/named_matrix.cpp" />
<source>the rows are past the limit of %1.</source>
<translation>số dòng vượt giới hạn %1.</translation>
</message>
<message>
<location filename="../src/model/formats/named_matrix.cpp" />
<source>no task follows the header.</source>
<translation>không có tác vụ nào sau dòng tiêu đề.</translation>
</message>
<message>
<location filename="../src/model/formats/named_matrix.cpp" />
<source>Rows and columns of totals or means that were ignored: %1.</source>
<translation>Số dòng và cột tổng hoặc trung bình đã bỏ qua: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/named_matrix.cpp" />
<source>It was read as the run times of each task on %1 machines. If it is a task table, say what its columns hold (--column runtime=HEADER).</source>
<translation>Tệp đã được đọc là thời gian chạy của từng tác vụ trên %1 máy. Nếu là bảng tác vụ, hãy cho biết nội dung các cột (--column runtime=HEADER).</translation>
</message>
<message numerus="yes">
<location filename="../src/model/formats/named_matrix.cpp" />
<source>the row has %n {run time|run times}, and needs %1.</source>
<translation>
<numerusform>hàng này có %n thời gian chạy, nhưng cần %1.</numerusform>
</translation>
</message>
<message>
<location filename="../src/model/formats/named_matrix.cpp" />
<source>two rows or two columns are named %1.</source>
<translation>có hai dòng hoặc hai cột cùng tên %1.</translation>
</message>
<message>
<location filename="../src/model/formats/output_file.cpp" />
<source>%1 cannot be written: %2.</source>
<translation>Không ghi được %1: %2.</translation>
</message>
<message>
<location filename="../src/model/formats/output_file.cpp" />
<source>This system does not allow a file named %1. Choose another name.</source>
<translation>Hệ thống này không cho phép tệp có tên %1. Hãy chọn tên khác.</translation>
</message>
<message>
<location filename="../src/model/formats/output_file.cpp" />
<source>%1 is a database, so it is not replaced. Choose another name.</source>
<translation>%1 là một cơ sở dữ liệu, nên không bị thay thế. Hãy chọn tên khác.</translation>
</message>
<message>
<location filename="../src/model/formats/output_file.cpp" />
<source>%1 was read as an input, so it is not replaced. Choose another name.</source>
<translation>%1 đã được đọc làm đầu vào, nên không bị thay thế. Hãy chọn tên khác.</translation>
</message>
<message>
<location filename="../src/model/formats/output_file.cpp" />
<source>%1 cannot be replaced. If another program has it open, close it there and try again.</source>
<translation>Không thể thay thế %1. Nếu chương trình khác đang mở tệp này, hãy đóng nó ở đó rồi thử lại.</translation>
</message>
<message>
<location filename="../src/model/formats/planetlab.cpp" />
<source>%1 is not a percentage from 0 to 100.</source>
<translation>%1 không phải là phần trăm từ 0 đến 100.</translation>
</message>
<message>
<location filename="../src/model/formats/planetlab.cpp" />
<source>PlanetLab has a file for each VM, with one percentage on each line.</source>
<translation>PlanetLab có một tệp cho mỗi máy ảo, mỗi dòng một số phần trăm.</translation>
</message>
<message>
<location filename="../src/model/formats/planetlab.cpp" />
<source>Files that hold no list of percentages were skipped: %1. The first is %2.</source>
<translation>Số tệp không chứa danh sách phần trăm đã bỏ qua: %1. Tệp đầu tiên là %2.</translation>
</message>
<message>
<location filename="../src/model/formats/planetlab.cpp" />
<source>VMs with fewer than %1 values, which end early: %2. The first is %3.</source>
<translation>Số máy ảo có ít hơn %1 giá trị, nên kết thúc sớm: %2. Máy đầu tiên là %3.</translation>
</message>
<message>
<location filename="../src/model/formats/planetlab.cpp" />
<source>The usual %1 hosts cannot hold %2 VMs, so the platform has %3.</source>
<translation>%1 máy vật lý như thường lệ không chứa được %2 máy ảo, nên nền tảng có %3 máy.</translation>
</message>
<message>
<location filename="../src/model/formats/planetlab.cpp" />
<source>the folder's files are past the limit of %1.</source>
<translation>số tệp của thư mục vượt giới hạn %1.</translation>
</message>
<message>
<location filename="../src/model/formats/planetlab.cpp" />
<source>its lists of percentages are past the limit of %1 MiB.</source>
<translation>các danh sách phần trăm của nó vượt giới hạn %1 MiB.</translation>
</message>
<message>
<location filename="../src/model/formats/planetlab.cpp" />
<source>choose one of its folders of loads (--member): %1.</source>
<translation>hãy chọn một trong các thư mục tải của nó (--member): %1.</translation>
</message>
<message>
<location filename="../src/model/formats/planetlab.cpp" />
<source>it is a folder, not a file. Only a folder of PlanetLab can be read: it has a file for each VM, with one percentage on each line.</source>
<translation>đây là thư mục, không phải tệp. Chỉ đọc được thư mục PlanetLab: nó có một tệp cho mỗi máy ảo, mỗi dòng một số phần trăm.</translation>
</message>
<message>
<location filename="../src/model/formats/planetlab.cpp" />
<source>PlanetLab loads</source>
<translation>Tải PlanetLab</translation>
</message>
<message>
<location filename="../src/model/formats/quantities.cpp" />
<source>seconds</source>
<translation>giây</translation>
</message>
<message>
<location filename="../src/model/formats/quantities.cpp" />
<source>milliseconds</source>
<translation>mili giây</translation>
</message>
<message>
<location filename="../src/model/formats/quantities.cpp" />
<source>microseconds</source>
<translation>micro giây</translation>
</message>
<message>
<location filename="../src/model/formats/quantities.cpp" />
<source>nanoseconds</source>
<translation>nano giây</translation>
</message>
<message>
<location filename="../src/model/formats/quantities.cpp" />
<source>minutes</source>
<translation>phút</translation>
</message>
<message>
<location filename="../src/model/formats/quantities.cpp" />
<source>hours</source>
<translation>giờ</translation>
</message>
<message>
<location filename="../src/model/formats/quantities.cpp" />
<source>day/month/year</source>
<translation>ngày/tháng/năm</translation>
</message>
<message>
<location filename="../src/model/formats/quantities.cpp" />
<source>month/day/year</source>
<translation>tháng/ngày/năm</translation>
</message>
<message>
<location filename="../src/model/formats/quantities.cpp" />
<source>%1 may be hours and minutes, or minutes and seconds. Give the column the unit h or min</source>
<translation>%1 có thể là giờ và phút, hoặc phút và giây. Hãy đặt đơn vị h hoặc min cho cột</translation>
</message>
<message>
<location filename="../src/model/formats/quantities.cpp" />
<source>GI</source>
<translation>GI</translation>
</message>
<message>
<location filename="../src/model/formats/quantities.cpp" />
<source>operations</source>
<translation>phép tính</translation>
</message>
<message>
<location filename="../src/model/formats/quantities.cpp" />
<source>% of a core</source>
<translation>% của một lõi</translation>
</message>
<message>
<location filename="../src/model/formats/quantities.cpp" />
<source>cores</source>
<translation>lõi</translation>
</message>
<message>
<location filename="../src/model/formats/quantities.cpp" />
<source>bytes</source>
<translation>byte</translation>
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
<translation>%1 không phải là số, cũng không phải thời gian như 1h 20m hay 01:20:00</translation>
</message>
<message>
<location filename="../src/model/formats/report_table.cpp" />
<source>%1: a table is written to a file that ends in .csv, .md or .tex.</source>
<translation>%1: bảng phải được ghi vào tệp có phần mở rộng .csv, .md hoặc .tex.</translation>
</message>
<message>
<location filename="../src/model/formats/returned_files.cpp" />
<source>it holds no lesson, and so no answers.</source>
<translation>tệp không có bài học, nên không có câu trả lời.</translation>
</message>
<message>
<location filename="../src/model/formats/returned_files.cpp" />
<source>its answers are past the limit of 2 MiB.</source>
<translation>các câu trả lời vượt giới hạn 2 MiB.</translation>
</message>
<message>
<location filename="../src/model/formats/returned_files.cpp" />
<source>it is a link to another file.</source>
<translation>đây là liên kết đến tệp khác.</translation>
</message>
<message>
<location filename="../src/model/formats/returned_files.cpp" />
<source>The returned files are past the limit of %1.</source>
<translation>Các tệp đã nộp vượt giới hạn %1.</translation>
</message>
<message>
<location filename="../src/model/formats/returned_files.cpp" />
<source>it is past the limit of 8 MiB for a returned file.</source>
<translation>tệp vượt giới hạn 8 MiB của một tệp nộp.</translation>
</message>
<message>
<location filename="../src/model/formats/sacct.cpp" />
<source>the jobs have no ids or no run times. Print them with: %1</source>
<translation>các công việc không có mã hoặc không có thời gian chạy. Hãy in chúng bằng: %1</translation>
</message>
<message>
<location filename="../src/model/formats/sacct.cpp" />
<source>%1 is not a date with its year</source>
<translation>%1 không phải ngày có năm</translation>
</message>
<message numerus="yes">
<location filename="../src/model/formats/sacct.cpp" />
<source>the row has %n {cell|cells}, and the header has %1.</source>
<translation>
<numerusform>hàng này có %n ô, còn tiêu đề có %1.</numerusform>
</translation>
</message>
<message>
<location filename="../src/model/formats/sacct.cpp" />
<source>the task has no id.</source>
<translation>tác vụ không có id.</translation>
</message>
<message>
<location filename="../src/model/formats/sacct.cpp" />
<source>Job steps skipped, because their time is already part of their jobs: %1.</source>
<translation>Số bước công việc bị bỏ qua, vì thời gian của chúng đã nằm trong công việc: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/sacct.cpp" />
<source>Jobs skipped because they never ran: %1.</source>
<translation>Số công việc bị bỏ qua vì chưa từng chạy: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/sacct.cpp" />
<source>Jobs skipped because their run time is unknown: %1.</source>
<translation>Số công việc bị bỏ qua vì không rõ thời gian chạy: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/sacct.cpp" />
<source>Jobs that were still running, and count with their time so far: %1.</source>
<translation>Số công việc vẫn đang chạy, được tính theo thời gian đã chạy: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/sacct.cpp" />
<source>Estimates that were too low or unknown, and were set to the run time: %1.</source>
<translation>Số ước lượng được nâng lên bằng thời gian chạy vì thấp hơn hoặc không rõ: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/sacct.cpp" />
<source>No job has a submit time, so each arrives when it started.</source>
<translation>Không công việc nào có thời điểm gửi, nên mỗi công việc đến vào lúc nó bắt đầu.</translation>
</message>
<message>
<location filename="../src/model/formats/sacct.cpp" />
<source>No job has a submit time, so all arrive at time 0.</source>
<translation>Không công việc nào có thời điểm gửi, nên tất cả đến vào thời điểm 0.</translation>
</message>
<message>
<location filename="../src/model/formats/sacct.cpp" />
<source>The column NCPUS is missing, so each job takes one core.</source>
<translation>Thiếu cột NCPUS, nên mỗi công việc dùng một lõi.</translation>
</message>
<message>
<location filename="../src/model/formats/sacct.cpp" />
<source>Slurm jobs (sacct -P)</source>
<translation>Công việc Slurm (sacct -P)</translation>
</message>
<message>
<location filename="../src/model/formats/scenario_reader.cpp" />
<source>expected a list in square brackets</source>
<translation>cần một danh sách trong ngoặc vuông</translation>
</message>
<message>
<location filename="../src/model/formats/scenario_reader.cpp" />
<source>a position is a list of two numbers</source>
<translation>vị trí là một danh sách gồm hai số</translation>
</message>
<message>
<location filename="../src/model/formats/scenario_reader.cpp" />
<source>the key %1 belongs inside one of the questions</source>
<translation>khóa %1 phải nằm trong một câu hỏi</translation>
</message>
<message>
<location filename="../src/model/formats/scenario_reader.cpp" />
<source>%1: the list is past the limit of %2.</source>
<translation>%1: danh sách vượt giới hạn %2.</translation>
</message>
<message>
<location filename="../src/model/formats/scenario_reader.cpp" />
<source>a scenario needs "format": "%1".</source>
<translation>kịch bản cần có "format": "%1".</translation>
</message>
<message>
<location filename="../src/model/formats/scenario_reader.cpp" />
<source>it is a scenario of version %1, and this Cloudloom reads up to version %2. Please update Cloudloom.</source>
<translation>đây là kịch bản phiên bản %1, còn bản Cloudloom này chỉ đọc đến phiên bản %2. Vui lòng cập nhật Cloudloom.</translation>
</message>
<message>
<location filename="../src/model/formats/scenario_reader.cpp" />
<source>a scenario needs "version": %1.</source>
<translation>kịch bản cần có "version": %1.</translation>
</message>
<message>
<location filename="../src/model/formats/scenario_reader.cpp" />
<source>top level</source>
<translation>cấp ngoài cùng</translation>
</message>
<message>
<location filename="../src/model/formats/signal_table.cpp" />
<source>the values are past the limit of %1</source>
<translation>số giá trị vượt giới hạn %1</translation>
</message>
<message>
<location filename="../src/model/formats/signal_table.cpp" />
<source>the column %1 has no values.</source>
<translation>cột %1 không có giá trị nào.</translation>
</message>
<message>
<location filename="../src/model/formats/signal_table.cpp" />
<source>Rows at the top without a value were skipped: %1.</source>
<translation>Số hàng ở đầu không có giá trị đã bỏ qua: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/signal_table.cpp" />
<source>the start %1 is outside its times, which go from %2 to %3.</source>
<translation>điểm bắt đầu %1 nằm ngoài các thời điểm của nó, vốn đi từ %2 đến %3.</translation>
</message>
<message>
<location filename="../src/model/formats/signal_table.cpp" />
<source>its times and the start need more than %1 steps of %2 s. Check the first time and the last, and choose a start that is one of its times.</source>
<translation>các thời điểm của nó và điểm bắt đầu cần hơn %1 bước %2 s. Hãy kiểm tra thời điểm đầu và cuối, và chọn điểm bắt đầu là một trong các thời điểm của nó.</translation>
</message>
<message>
<location filename="../src/model/formats/signal_table.cpp" />
<source>it needs a column of times and a column of carbon intensities.</source>
<translation>cần một cột thời gian và một cột cường độ carbon.</translation>
</message>
<message>
<location filename="../src/model/formats/signal_table.cpp" />
<source>it needs a column of times and a column of prices.</source>
<translation>cần một cột thời gian và một cột giá.</translation>
</message>
<message>
<location filename="../src/model/formats/signal_table.cpp" />
<source>both %1 and %2 may hold the values. Choose the column (--signal-column %3=HEADER).</source>
<translation>cả %1 và %2 đều có thể chứa các giá trị. Hãy chọn cột (--signal-column %3=HEADER).</translation>
</message>
<message>
<location filename="../src/model/formats/signal_table.cpp" />
<source>the unit of the column %1 is not clear. Choose one of %2 (--signal-column %3=:UNIT).</source>
<translation>đơn vị của cột %1 không rõ. Hãy chọn một trong %2 (--signal-column %3=:UNIT).</translation>
</message>
<message>
<location filename="../src/model/formats/signal_table.cpp" />
<source>The values have no unit, and were read as g/kWh.</source>
<translation>Các giá trị không có đơn vị, và được đọc là g/kWh.</translation>
</message>
<message>
<location filename="../src/model/formats/signal_table.cpp" />
<source>The values have no unit, and were read as prices for each kWh.</source>
<translation>Các giá trị không có đơn vị, và được đọc là giá mỗi kWh.</translation>
</message>
<message>
<location filename="../src/model/formats/signal_table.cpp" />
<source>The values were converted from %1 to %2.</source>
<translation>Các giá trị đã được đổi từ %1 sang %2.</translation>
</message>
<message>
<location filename="../src/model/formats/signal_table.cpp" />
<source>it is a date, and the file has none</source>
<translation>đó là một ngày, mà tệp không có ngày nào</translation>
</message>
<message>
<location filename="../src/model/formats/signal_table.cpp" />
<source>the start cannot be read: %1.</source>
<translation>không đọc được điểm bắt đầu: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/signal_table.cpp" />
<source>it needs a column of times and a column of values.</source>
<translation>cần một cột thời gian và một cột giá trị.</translation>
</message>
<message>
<location filename="../src/model/formats/stg.cpp" />
<source>an STG file starts with the number of its tasks.</source>
<translation>tệp STG bắt đầu bằng số tác vụ.</translation>
</message>
<message>
<location filename="../src/model/formats/stg.cpp" />
<source>a task has its number, its time and the count of its predecessors.</source>
<translation>một tác vụ gồm số hiệu, thời gian và số tác vụ đứng trước.</translation>
</message>
<message numerus="yes">
<location filename="../src/model/formats/stg.cpp" />
<source>the task %1 should have %n {predecessor|predecessors}, and has %2.</source>
<translation>
<numerusform>tác vụ %1 phải có %n tác vụ đứng trước, nhưng có %2.</numerusform>
</translation>
</message>
<message>
<location filename="../src/model/formats/stg.cpp" />
<source>field %1: %2.</source>
<translation>trường %1: %2.</translation>
</message>
<message numerus="yes">
<location filename="../src/model/formats/stg.cpp" />
<source>the first line states %n {task|tasks}, and more follow.</source>
<translation>
<numerusform>dòng đầu nêu %n tác vụ, nhưng phía sau có nhiều hơn.</numerusform>
</translation>
</message>
<message numerus="yes">
<location filename="../src/model/formats/stg.cpp" />
<source>the first line states %n {task|tasks}, and the file holds %1.</source>
<translation>
<numerusform>dòng đầu nêu %n tác vụ, nhưng tệp có %1.</numerusform>
</translation>
</message>
<message>
<location filename="../src/model/formats/stg.cpp" />
<source>another task has the id %1.</source>
<translation>một tác vụ khác đã có id %1.</translation>
</message>
<message>
<location filename="../src/model/formats/stg.cpp" />
<source>there is no task %1.</source>
<translation>không có tác vụ %1.</translation>
</message>
<message>
<location filename="../src/model/formats/stg.cpp" />
<source>STG task graph</source>
<translation>Đồ thị tác vụ STG</translation>
</message>
<message>
<location filename="../src/model/formats/swf.cpp" />
<source>a job has 18 fields, and this line has %1.</source>
<translation>mỗi công việc có 18 trường, nhưng dòng này có %1.</translation>
</message>
<message>
<location filename="../src/model/formats/swf.cpp" />
<source>field %1 is %2, which is not a number.</source>
<translation>trường %1 là %2, không phải là số.</translation>
</message>
<message>
<location filename="../src/model/formats/swf.cpp" />
<source>field %1 is %2. SWF takes a decimal point, and no commas in numbers.</source>
<translation>trường %1 là %2. SWF dùng dấu chấm thập phân và không cho phép dấu phẩy trong số.</translation>
</message>
<message>
<location filename="../src/model/formats/swf.cpp" />
<source>the job's number is %1. The fields must be in the order of SWF.</source>
<translation>số hiệu công việc là %1. Các trường phải theo đúng thứ tự của SWF.</translation>
</message>
<message>
<location filename="../src/model/formats/swf.cpp" />
<source>Later parts of a job, whose run time was added to its first part: %1.</source>
<translation>Số phần sau của một công việc, có thời gian chạy được cộng vào phần đầu: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/swf.cpp" />
<source>Parts skipped because their job also has a summary line: %1.</source>
<translation>Số phần bị bỏ qua vì công việc của chúng đã có dòng tổng hợp: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/swf.cpp" />
<source>Jobs skipped because they have no cores: %1.</source>
<translation>Số công việc bị bỏ qua vì không có lõi: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/swf.cpp" />
<source>Jobs skipped because their submit time is unknown: %1.</source>
<translation>Số công việc bị bỏ qua vì không rõ thời điểm gửi: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/swf.cpp" />
<source>Dependencies dropped because the preceding job is not among those kept: %1.</source>
<translation>Số phụ thuộc bị bỏ vì công việc đứng trước không được giữ lại: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/swf.cpp" />
<source>Think times that were ignored, because each job keeps its own submit time: %1.</source>
<translation>Số thời gian suy nghĩ (think time) bị bỏ qua vì mỗi công việc giữ thời điểm gửi của riêng nó: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/swf.cpp" />
<source>SWF trace</source>
<translation>Vết thực thi SWF</translation>
</message>
<message>
<location filename="../src/model/formats/task_columns.cpp" />
<source>Run time</source>
<translation>Thời gian chạy</translation>
</message>
<message>
<location filename="../src/model/formats/task_columns.cpp" />
<source>Start</source>
<translation>Bắt đầu</translation>
</message>
<message>
<location filename="../src/model/formats/task_columns.cpp" />
<source>End</source>
<translation>Kết thúc</translation>
</message>
<message>
<location filename="../src/model/formats/task_columns.cpp" />
<source>Parents</source>
<translation>Tác vụ cha</translation>
</message>
<message>
<location filename="../src/model/formats/task_columns.cpp" />
<source>Children</source>
<translation>Tác vụ con</translation>
</message>
<message>
<location filename="../src/model/formats/task_columns.cpp" />
<source>Sizes from the parents</source>
<translation>Dữ liệu từ tác vụ cha</translation>
</message>
<message>
<location filename="../src/model/formats/task_columns.cpp" />
<source>%1 is not of the form FIELD=HEADER. The fields are: %2.</source>
<translation>%1 không có dạng FIELD=HEADER. Các trường là: %2.</translation>
</message>
<message>
<location filename="../src/model/formats/task_columns.cpp" />
<source>there is no column %1. The columns are: %2.</source>
<translation>không có cột %1. Các cột là: %2.</translation>
</message>
<message>
<location filename="../src/model/formats/task_columns.cpp" />
<source>the column %1 is chosen twice.</source>
<translation>cột %1 được chọn hai lần.</translation>
</message>
<message>
<location filename="../src/model/formats/task_columns.cpp" />
<source>the column %1 must be in one of these units: %2. Choose one (--column %3=HEADER:UNIT).</source>
<translation>cột %1 phải dùng một trong các đơn vị: %2. Hãy chọn một (--column %3=HEADER:UNIT).</translation>
</message>
<message>
<location filename="../src/model/formats/task_columns.cpp" />
<source>two columns give %1. Choose one (--column %1=HEADER).</source>
<translation>có hai cột cùng cho %1. Hãy chọn một (--column %1=HEADER).</translation>
</message>
<message>
<location filename="../src/model/formats/task_links.cpp" />
<source>Edges dropped because the row at their other end was skipped: %1.</source>
<translation>Số cạnh bị bỏ vì dòng ở đầu kia đã bị bỏ qua: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/task_links.cpp" />
<source>%1: there is no task %2.</source>
<translation>%1: không có tác vụ %2.</translation>
</message>
<message numerus="yes">
<location filename="../src/model/formats/task_links.cpp" />
<source>%n {parent has|parents have} %1.</source>
<translation>
<numerusform>%n tác vụ cha có %1.</numerusform>
</translation>
</message>
<message numerus="yes">
<location filename="../src/model/formats/task_links.cpp" />
<source>%n {size|sizes}</source>
<translation>
<numerusform>%n kích thước</numerusform>
</translation>
</message>
<message>
<location filename="../src/model/formats/task_table.cpp" />
<source>no row has a known run time and arrival.</source>
<translation>không dòng nào có thời gian chạy và thời điểm đến đã biết.</translation>
</message>
<message>
<location filename="../src/model/formats/task_table.cpp" />
<source>Rows skipped because their run time is unknown: %1.</source>
<translation>Số dòng bị bỏ qua vì không rõ thời gian chạy: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/task_table.cpp" />
<source>Rows skipped because their arrival is unknown: %1.</source>
<translation>Số dòng bị bỏ qua vì không rõ thời điểm đến: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/task_table.cpp" />
<source>Tasks whose cores were rounded up to a whole number of at least 1: %1.</source>
<translation>Số tác vụ có số lõi được làm tròn lên thành số nguyên từ 1 trở lên: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/task_table.cpp" />
<source>a task table needs a column named length or runtime. Choose the column that holds the run times (--column runtime=HEADER). The columns are: %1. If it is a matrix of run times, choose that format (--format etc).</source>
<translation>bảng tác vụ cần một cột tên là length hoặc runtime. Hãy chọn cột chứa thời gian chạy (--column runtime=HEADER). Các cột là: %1. Nếu là ma trận thời gian chạy, hãy chọn định dạng đó (--format etc).</translation>
</message>
<message>
<location filename="../src/model/formats/task_table.cpp" />
<source>Each row became one task, though the column %1 may count its instances. To have them all, choose it as the count (--column count=HEADER).</source>
<translation>Mỗi dòng thành một tác vụ, dù cột %1 có thể là số bản của nó. Để có đủ, hãy chọn cột đó làm số lượng (--column count=HEADER).</translation>
</message>
<message>
<location filename="../src/model/formats/task_table.cpp" />
<source>Columns that were ignored, because they are not fields of a task: %1.</source>
<translation>Các cột bị bỏ qua vì không phải là trường của tác vụ: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/task_table.cpp" />
<source>the commas may be decimal commas, or stand between two columns. Put a header above the numbers, such as "length" or "id,length".</source>
<translation>các dấu phẩy có thể là dấu thập phân hoặc dấu ngăn hai cột. Hãy thêm dòng tiêu đề phía trên các số, như "length" hoặc "id,length".</translation>
</message>
<message>
<location filename="../src/model/formats/task_table.cpp" />
<source>The %1 numbers were read as the lengths of tasks, in MI. If they are a matrix of run times, give the number of its machines (--machines).</source>
<translation>%1 số đã được đọc là độ dài tác vụ, theo MI. Nếu là ma trận thời gian chạy, hãy cho số máy (--machines).</translation>
</message>
<message>
<location filename="../src/model/formats/task_table.cpp" />
<source>%1 is too late to be in seconds. Give the column a unit, such as ms</source>
<translation>%1 quá lớn để tính bằng giây. Hãy đặt đơn vị cho cột, ví dụ ms</translation>
</message>
<message>
<location filename="../src/model/formats/task_table.cpp" />
<source>%1 stands past the last column. A cell with a separator in it, such as a decimal comma or a list, needs quotation marks.</source>
<translation>%1 nằm ngoài cột cuối cùng. Ô có chứa dấu phân cách, như dấu phẩy thập phân hay danh sách, cần đặt trong ngoặc kép.</translation>
</message>
<message>
<location filename="../src/model/formats/task_table.cpp" />
<source>the row that starts with %1 has no length.</source>
<translation>hàng bắt đầu bằng %1 không có độ dài.</translation>
</message>
<message>
<location filename="../src/model/formats/task_table.cpp" />
<source>Line %1 was skipped, because it is the total of the other lines.</source>
<translation>Dòng %1 bị bỏ qua vì là tổng của các dòng khác.</translation>
</message>
<message>
<location filename="../src/model/formats/task_table.cpp" />
<source>the column %1 may hold seconds, or dates that a spreadsheet saved as days. Give it the unit s or d.</source>
<translation>cột %1 có thể chứa giây, hoặc ngày tháng mà bảng tính đã lưu thành số ngày. Hãy đặt đơn vị s hoặc d.</translation>
</message>
<message>
<location filename="../src/model/formats/task_table.cpp" />
<source>the deadlines are dates, so the arrivals must be dates too.</source>
<translation>hạn chót là ngày tháng, nên thời điểm đến cũng phải là ngày tháng.</translation>
</message>
<message>
<location filename="../src/model/formats/task_table.cpp" />
<source>a task table starts with a row that names its columns, such as id,length,parents.</source>
<translation>bảng tác vụ bắt đầu bằng một hàng nêu tên các cột, như id,length,parents.</translation>
</message>
<message>
<location filename="../src/model/formats/task_table.cpp" />
<source>Task table</source>
<translation>Bảng tác vụ</translation>
</message>
<message>
<location filename="../src/model/formats/time_table.cpp" />
<source>the unit of the times must be one of: %1.</source>
<translation>đơn vị thời gian phải là một trong: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/time_table.cpp" />
<source>%1 is not a date, as the other times are</source>
<translation>%1 không phải là ngày, trong khi các thời điểm khác là ngày</translation>
</message>
<message>
<location filename="../src/model/formats/time_table.cpp" />
<source>the time %1 is too large</source>
<translation>thời điểm %1 quá lớn</translation>
</message>
<message>
<location filename="../src/model/formats/time_table.cpp" />
<source>Times such as 12:30 were read as hours and minutes.</source>
<translation>Các thời điểm như 12:30 được đọc là giờ và phút.</translation>
</message>
<message>
<location filename="../src/model/formats/time_table.cpp" />
<source>The times have no unit, and were read as %1.</source>
<translation>Các thời điểm không có đơn vị, và được đọc theo %1.</translation>
</message>
<message>
<location filename="../src/model/formats/time_table.cpp" />
<source>%1 rows repeat a time with another value. The table may mix several series, or its times may be too coarse. Keep one value for each time.</source>
<translation>%1 hàng lặp lại một thời điểm với giá trị khác. Bảng có thể trộn nhiều chuỗi, hoặc các thời điểm quá thô. Hãy giữ một giá trị cho mỗi thời điểm.</translation>
</message>
<message>
<location filename="../src/model/formats/time_table.cpp" />
<source>Rows that repeat a time with another value, as when the clocks go back: %1. Such a time got the mean of its values.</source>
<translation>Số hàng lặp lại một thời điểm với giá trị khác, như khi đồng hồ được chỉnh lùi: %1. Thời điểm như vậy lấy trung bình các giá trị của nó.</translation>
</message>
<message>
<location filename="../src/model/formats/time_table.cpp" />
<source>Steps without a value, which keep the value before them: %1.</source>
<translation>Số bước không có giá trị, nên giữ giá trị trước đó: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/time_table.cpp" />
<source>Values that do not lie on the steps of %1 s: %2. Each step got the mean over its time.</source>
<translation>Số giá trị không nằm đúng các bước %1 s: %2. Mỗi bước lấy trung bình trong khoảng thời gian của nó.</translation>
</message>
<message>
<location filename="../src/model/formats/timed_graph.cpp" />
<source>Repeats of an edge, which counts once with its largest size: %1.</source>
<translation>Số lần lặp của một cạnh, chỉ tính một lần với kích thước lớn nhất: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/timed_graph.cpp" />
<source>The costs of edges are times. They became the sizes that take so many seconds at %1 MB/s.</source>
<translation>Chi phí của cạnh là thời gian. Chúng được đổi thành kích thước cần đúng số giây đó ở %1 MB/s.</translation>
</message>
<message>
<location filename="../src/model/formats/trace.cpp" />
<source>Tasks whose id was taken, and so got a suffix as in 7#2: %1.</source>
<translation>Số tác vụ có mã bị trùng nên được thêm hậu tố như 7#2: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/trace.cpp" />
<source>The log tells neither the size of its cluster nor when the jobs started. The default platform has the cores of the widest job: %1.</source>
<translation>Nhật ký không cho biết quy mô cụm lẫn lúc các công việc bắt đầu. Nền tảng mặc định có số lõi của công việc rộng nhất: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/trace.cpp" />
<source>The log does not tell the size of its cluster. The default platform has the most cores that its jobs used at once: %1.</source>
<translation>Nhật ký không cho biết quy mô cụm. Nền tảng mặc định có số lõi lớn nhất mà các công việc dùng cùng lúc: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/unread_kinds.cpp" />
<source>it is an experiment. Open it in the window, or give it to cloudloom compare.</source>
<translation>đây là một thực nghiệm. Hãy mở nó trong cửa sổ, hoặc đưa cho cloudloom compare.</translation>
</message>
<message>
<location filename="../src/model/formats/unread_kinds.cpp" />
<source>it is Slurm's JSON, which is not read. Print the jobs with sacct -P.</source>
<translation>đây là JSON của Slurm, không đọc được. Hãy in các công việc bằng sacct -P.</translation>
</message>
<message>
<location filename="../src/model/formats/unread_kinds.cpp" />
<source>it is JSON, but not a Cloudloom scenario, a WfFormat workflow or a Batsim workload. Save its tasks as a CSV table.</source>
<translation>đây là JSON, nhưng không phải kịch bản Cloudloom, luồng công việc WfFormat hay tải Batsim. Hãy lưu các tác vụ thành bảng CSV.</translation>
</message>
<message>
<location filename="../src/model/formats/unread_kinds.cpp" />
<source>it is a spreadsheet's workbook (xlsx, xls or ods), which is not read. Save the sheet as CSV, or copy its cells and paste them into the table of tasks.</source>
<translation>đây là sổ bảng tính (xlsx, xls hoặc ods), không đọc được. Hãy lưu trang tính thành CSV, hoặc sao chép các ô rồi dán vào bảng tác vụ.</translation>
</message>
<message>
<location filename="../src/model/formats/unread_kinds.cpp" />
<source>it is a Parquet table, which is not read. Convert it to CSV, for example with pandas: read_parquet(…).to_csv(…).</source>
<translation>đây là bảng Parquet, không đọc được. Hãy chuyển sang CSV, ví dụ bằng pandas: read_parquet(…).to_csv(…).</translation>
</message>
<message>
<location filename="../src/model/formats/unread_kinds.cpp" />
<source>it is a database. Open it in the window, or give it to cloudloom runs or cloudloom stats.</source>
<translation>đây là cơ sở dữ liệu. Hãy mở nó trong cửa sổ, hoặc đưa cho cloudloom runs hay cloudloom stats.</translation>
</message>
<message>
<location filename="../src/model/formats/unread_kinds.cpp" />
<source>it is a workflow in the YAML of Pegasus 5, which is not read. Convert a run of it to WfFormat with WfCommons, which adds the run times, or open the DOT file that pegasus-graphviz makes.</source>
<translation>đây là luồng công việc dạng YAML của Pegasus 5, không đọc được. Hãy dùng WfCommons chuyển một lần chạy của nó sang WfFormat, có kèm thời gian chạy, hoặc mở tệp DOT do pegasus-graphviz tạo ra.</translation>
</message>
<message>
<location filename="../src/model/formats/unread_kinds.cpp" />
<source>it is sacct's output in columns of fixed width, which cuts values short. Use sacct -P.</source>
<translation>đây là đầu ra của sacct theo cột có độ rộng cố định, làm cụt các giá trị. Hãy dùng sacct -P.</translation>
</message>
<message>
<location filename="../src/model/formats/wfformat.cpp" />
<source>WfFormat %1 is newer than 1.5, and was read as 1.5.</source>
<translation>WfFormat %1 mới hơn 1.5 và đã được đọc như 1.5.</translation>
</message>
<message>
<location filename="../src/model/formats/wfformat.cpp" />
<source>File sizes were read as KB, which gives %1 MB in all.</source>
<translation>Kích thước tệp được đọc theo KB, tổng cộng %1 MB.</translation>
</message>
<message>
<location filename="../src/model/formats/wfformat.cpp" />
<source>File sizes were read as bytes, which gives %1 MB in all. WfFormat up to 1.3 says KB, but most published files hold bytes. If this one holds KB, choose that unit (--size-unit kb).</source>
<translation>Kích thước tệp được đọc theo byte, tổng cộng %1 MB. WfFormat đến 1.3 quy định KB, nhưng phần lớn tệp đã công bố dùng byte. Nếu tệp này dùng KB, hãy chọn đơn vị đó (--size-unit kb).</translation>
</message>
<message>
<location filename="../src/model/formats/wfformat.cpp" />
<source>WfFormat workflow</source>
<translation>Luồng công việc WfFormat</translation>
</message>
<message>
<location filename="../src/model/formats/workflow.cpp" />
<source>Negative run times, which became 0: %1.</source>
<translation>Số thời gian chạy âm, được đổi thành 0: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/workflow.cpp" />
<source>Tasks that take one core, though the file gives them more: %1.</source>
<translation>Số tác vụ dùng một lõi dù tệp cho nhiều hơn: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/workflow.cpp" />
<source>Negative file sizes, which became 0: %1.</source>
<translation>Số kích thước tệp âm, được đổi thành 0: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/workflow.cpp" />
<source>Files whose size is not given, which count as 0: %1.</source>
<translation>Số tệp không có kích thước, được tính là 0: %1.</translation>
</message>
<message>
<location filename="../src/model/problem/check.cpp" />
<source>%1 hosts are past the limit of %2</source>
<translation>%1 máy vật lý là vượt giới hạn %2</translation>
</message>
<message>
<location filename="../src/model/problem/check.cpp" />
<source>%1 VMs are past the limit of %2</source>
<translation>%1 máy ảo là vượt giới hạn %2</translation>
</message>
<message>
<location filename="../src/model/problem/check.cpp" />
<source>%1 VM types are past the limit of %2</source>
<translation>%1 loại máy ảo vượt giới hạn %2</translation>
</message>
<message>
<location filename="../src/model/problem/check.cpp" />
<source>it needs an id</source>
<translation>cần có id</translation>
</message>
<message>
<location filename="../src/model/problem/check.cpp" />
<source>it must be below 1, or no task would ever finish</source>
<translation>phải nhỏ hơn 1, nếu không sẽ chẳng tác vụ nào xong</translation>
</message>
<message>
<location filename="../src/model/problem/check.cpp" />
<source>uniform and normal noise allow %1 at most. Choose log-normal or Pareto for more</source>
<translation>nhiễu đều và nhiễu chuẩn chỉ cho phép tối đa %1. Muốn lớn hơn, hãy chọn loga chuẩn hoặc Pareto</translation>
</message>
<message>
<location filename="../src/model/problem/check.cpp" />
<source>without it, no checkpoint is taken</source>
<translation>thiếu nó thì không có điểm kiểm tra nào được tạo</translation>
</message>
<message>
<location filename="../src/model/problem/check.cpp" />
<source>it must be the time at which the outage ends, and so %1 or later</source>
<translation>phải là thời điểm hết gián đoạn, tức là từ %1 trở đi</translation>
</message>
<message>
<location filename="../src/model/problem/check.cpp" />
<source>other datacenters have a value for this, and here it counts as 0</source>
<translation>các trung tâm dữ liệu khác có giá trị này, còn ở đây nó được tính là 0</translation>
</message>
<message>
<location filename="../src/model/problem/check.cpp" />
<source>its busy power is lower than its idle power</source>
<translation>công suất khi bận thấp hơn khi rảnh</translation>
</message>
<message>
<location filename="../src/model/problem/check.cpp" />
<source>There are more errors.</source>
<translation>Còn các lỗi khác nữa.</translation>
</message>
<message>
<location filename="../src/model/problem/placement.cpp" />
<source>its member %1 fits on no host: %2</source>
<translation>thành viên %1 không vừa máy vật lý nào: %2</translation>
</message>
<message>
<location filename="../src/model/problem/placement.cpp" />
<source>it fits on no host: %1</source>
<translation>không vừa máy vật lý nào: %1</translation>
</message>
<message>
<location filename="../src/model/problem/placement.cpp" />
<source>the datacenter has no hosts</source>
<translation>trung tâm dữ liệu không có máy vật lý</translation>
</message>
<message>
<location filename="../src/model/problem/placement.cpp" />
<source>it needs %1 cores, and %2 has %3</source>
<translation>cần %1 lõi, nhưng %2 có %3</translation>
</message>
<message>
<location filename="../src/model/problem/placement.cpp" />
<source>it needs cores of %1 MIPS, and those of %2 have %3</source>
<translation>cần lõi %1 MIPS, nhưng lõi của %2 có %3</translation>
</message>
<message>
<location filename="../src/model/problem/placement.cpp" />
<source>it needs %1 MIPS over its cores, and %2 has %3 left</source>
<translation>cần tổng cộng %1 MIPS trên các lõi, nhưng %2 chỉ còn %3</translation>
</message>
<message>
<location filename="../src/model/problem/placement.cpp" />
<source>it needs %1 MB of RAM, and %2 has %3 left</source>
<translation>cần %1 MB RAM, nhưng %2 chỉ còn %3</translation>
</message>
<message>
<location filename="../src/model/problem/placement.cpp" />
<source>it needs %1 MB of disk, and %2 has %3 left</source>
<translation>cần %1 MB đĩa, nhưng %2 chỉ còn %3</translation>
</message>
<message>
<location filename="../src/model/problem/platform.cpp" />
<source>another datacenter, host, VM or type has the same id</source>
<translation>trùng id với một trung tâm dữ liệu, máy vật lý, máy ảo hoặc loại khác</translation>
</message>
<message>
<location filename="../src/model/problem/platform.cpp" />
<source>there is no host %1</source>
<translation>không có máy vật lý %1</translation>
</message>
<message>
<location filename="../src/model/problem/platform.cpp" />
<source>there is no VM, type or datacenter %1</source>
<translation>không có máy ảo, loại hay trung tâm dữ liệu %1</translation>
</message>
<message>
<location filename="../src/model/problem/platform.cpp" />
<source>a link joins two VMs or two datacenters, not one of each</source>
<translation>liên kết phải nối hai máy ảo hoặc hai trung tâm dữ liệu, không nối hai loại khác nhau</translation>
</message>
<message>
<location filename="../src/model/problem/platform.cpp" />
<source>a link cannot join a VM to itself</source>
<translation>liên kết không thể nối một máy ảo với chính nó</translation>
</message>
<message>
<location filename="../src/model/problem/platform.cpp" />
<source>another link joins the same two, and links work in both directions</source>
<translation>đã có liên kết khác nối cùng hai đầu này, và liên kết hoạt động theo cả hai chiều</translation>
</message>
<message>
<location filename="../src/model/problem/platform.cpp" />
<source>there is no datacenter %1</source>
<translation>không có trung tâm dữ liệu %1</translation>
</message>
<message>
<location filename="../src/model/problem/problem_builder.cpp" />
<source>it needs %1 cores, and no VM has more than %2</source>
<translation>cần %1 lõi, nhưng mức cao nhất hiện có là %2</translation>
</message>
<message>
<location filename="../src/model/problem/problem_builder.cpp" />
<source>it needs %1 MB of RAM, and no VM has more than %2</source>
<translation>cần %1 MB RAM, nhưng mức cao nhất hiện có là %2</translation>
</message>
<message>
<location filename="../src/model/problem/problem_builder.cpp" />
<source>it needs %1 MB of disk, and no VM has more than %2</source>
<translation>cần %1 MB đĩa, nhưng mức cao nhất hiện có là %2</translation>
</message>
<message>
<location filename="../src/model/problem/problem_builder.cpp" />
<source>it needs %1 MB/s of bandwidth, and no VM has more than %2</source>
<translation>cần băng thông %1 MB/s, nhưng mức cao nhất hiện có là %2</translation>
</message>
<message>
<location filename="../src/model/problem/problem_builder.cpp" />
<source>no single VM has enough cores, RAM, disk and bandwidth for it</source>
<translation>không máy ảo nào có đủ đồng thời số lõi, RAM, đĩa và băng thông mà nó cần</translation>
</message>
<message>
<location filename="../src/model/problem/problem_builder.cpp" />
<source>there are no VMs to run on</source>
<translation>không có máy ảo nào để chạy</translation>
</message>
<message>
<location filename="../src/model/problem/problem_builder.cpp" />
<source>there are no tasks to run</source>
<translation>không có tác vụ nào để chạy</translation>
</message>
<message>
<location filename="../src/model/problem/problem_builder.cpp" />
<source>%1. Every task is rejected, so nothing can run</source>
<translation>%1. Mọi tác vụ đều bị từ chối nên không có gì chạy được</translation>
</message>
<message>
<location filename="../src/model/problem/problem_builder.cpp" />
<source>rejected: %1</source>
<translation>bị từ chối: %1</translation>
</message>
<message>
<location filename="../src/model/problem/problem_builder.cpp" />
<source>there is no VM %1</source>
<translation>không có máy ảo %1</translation>
</message>
<message>
<location filename="../src/model/problem/problem_builder.cpp" />
<source>%1 is a type, whose VMs exist only while they are leased: name a VM of the list</source>
<translation>%1 là một loại, máy ảo của nó chỉ tồn tại khi đang được thuê: hãy nêu một máy ảo trong danh sách</translation>
</message>
<message>
<location filename="../src/model/problem/problem_builder.cpp" />
<source>another dataset has the same id</source>
<translation>trùng id với một tập dữ liệu khác</translation>
</message>
<message>
<location filename="../src/model/problem/problem_builder.cpp" />
<source>%1 replicas are too many: %2</source>
<translation>%1 bản sao là quá nhiều: %2</translation>
</message>
<message>
<location filename="../src/model/problem/problem_builder.cpp" />
<source>another workflow has the same id</source>
<translation>trùng id với một luồng công việc khác</translation>
</message>
<message>
<location filename="../src/model/problem/problem_builder.cpp" />
<source>there is no workflow %1</source>
<translation>không có luồng công việc %1</translation>
</message>
<message>
<location filename="../src/model/problem/problem_builder.cpp" />
<source>another task has the same id</source>
<translation>trùng id với một tác vụ khác</translation>
</message>
<message>
<location filename="../src/model/problem/problem_builder.cpp" />
<source>%1 is a group: name one member, such as %2</source>
<translation>%1 là một nhóm: hãy nêu một thành viên, như %2</translation>
</message>
<message>
<location filename="../src/model/problem/problem_builder.cpp" />
<source>there is no dataset %1</source>
<translation>không có tập dữ liệu %1</translation>
</message>
<message>
<location filename="../src/model/problem/problem_builder.cpp" />
<source>the dataset %1 has no replicas</source>
<translation>tập dữ liệu %1 không có bản sao nào</translation>
</message>
<message>
<location filename="../src/model/problem/problem_builder.cpp" />
<source>it has no length, so it takes no time on the VMs left out</source>
<translation>không có độ dài, nên không tốn thời gian trên các máy ảo không được nêu</translation>
</message>
<message>
<location filename="../src/model/problem/problem_builder.cpp" />
<source>there is no task %1</source>
<translation>không có tác vụ %1</translation>
</message>
<message>
<location filename="../src/model/problem/problem_builder.cpp" />
<source>%1 edges are too many: %2</source>
<translation>%1 cạnh là quá nhiều: %2</translation>
</message>
<message>
<location filename="../src/model/problem/problem_builder.cpp" />
<source>another edge joins the same tasks: keep one, with the sum of their sizes</source>
<translation>đã có cạnh khác nối cùng hai tác vụ: hãy giữ một cạnh với kích thước bằng tổng của chúng</translation>
</message>
<message>
<location filename="../src/model/problem/problem_builder.cpp" />
<source>it closes the cycle %1</source>
<translation>tạo thành chu trình %1</translation>
</message>
<message>
<location filename="../src/model/problem/problem_builder.cpp" />
<source>there is no VM, type, host or datacenter %1</source>
<translation>không có máy ảo, loại, máy vật lý hay trung tâm dữ liệu %1</translation>
</message>
<message>
<location filename="../src/model/problem/problem_builder.cpp" />
<source>its failures and outages have more than %1 members in all</source>
<translation>các sự cố và gián đoạn của nó có tổng cộng hơn %1 thành viên</translation>
</message>
<message>
<location filename="../src/model/problem/problem_builder.cpp" />
<source>it needs the on-demand VM %1, which fits on no host: %2</source>
<translation>cần máy ảo theo nhu cầu %1, nhưng máy này không vừa máy vật lý nào: %2</translation>
</message>
<message>
<location filename="../src/model/problem/problem_builder.cpp" />
<source>on its VM %1, %2</source>
<translation>trên máy ảo %1 của nó, %2</translation>
</message>
<message>
<location filename="../src/model/problem/problem_builder.cpp" />
<source>its parent %1 is rejected</source>
<translation>tác vụ cha %1 bị từ chối</translation>
</message>
<message>
<location filename="../src/model/problem/problem_hosts.cpp" />
<source>a scenario has tasks or services (VMs with a load), but not both. Delete the tasks, or clear the loads</source>
<translation>một kịch bản có tác vụ hoặc dịch vụ (máy ảo có tải), không thể có cả hai. Hãy xóa các tác vụ, hoặc xóa các tải</translation>
</message>
<message>
<location filename="../src/model/problem/problem_hosts.cpp" />
<source>services (VMs with a load) need a datacenter with hosts</source>
<translation>dịch vụ (máy ảo có tải) cần một trung tâm dữ liệu có máy vật lý</translation>
</message>
<message>
<location filename="../src/model/problem/problem_hosts.cpp" />
<source>VMs are leased only for tasks, and this scenario has services</source>
<translation>máy ảo chỉ được thuê cho tác vụ, còn kịch bản này có dịch vụ</translation>
</message>
<message>
<location filename="../src/model/problem/problem_hosts.cpp" />
<source>noise, failures and checkpoints work only with tasks, and this scenario has services</source>
<translation>nhiễu, lỗi và điểm kiểm tra chỉ dùng được với tác vụ, còn kịch bản này có dịch vụ</translation>
</message>
<message>
<location filename="../src/model/problem/problem_hosts.cpp" />
<source>it has no load, so it stays idle on a host for the whole run</source>
<translation>nó không có tải, nên ở trạng thái rảnh trên một máy vật lý suốt lần chạy</translation>
</message>
<message>
<location filename="../src/model/problem/problem_hosts.cpp" />
<source>%1 load steps × %2 VMs and hosts are past the limit of %3</source>
<translation>%1 bước tải × %2 máy ảo và máy vật lý là vượt giới hạn %3</translation>
</message>
<message>
<location filename="../src/model/result/capacity_answer.cpp" />
<source>Dedicated</source>
<translation>Dùng riêng</translation>
</message>
<message>
<location filename="../src/model/result/capacity_answer.cpp" />
<source>Shared</source>
<translation>Dùng chung</translation>
</message>
<message>
<location filename="../src/model/result/capacity_answer.cpp" />
<source>Tie</source>
<translation>Hòa</translation>
</message>
<message>
<location filename="../src/model/result/capacity_answer.cpp" />
<source>First come, first served</source>
<translation>Đến trước, phục vụ trước</translation>
</message>
<message>
<location filename="../src/model/result/capacity_answer.cpp" />
<source>Head-of-line priority</source>
<translation>Ưu tiên đầu hàng</translation>
</message>
<message>
<location filename="../src/model/result/capacity_answer.cpp" />
<source>Probability-dependent priority</source>
<translation>Ưu tiên theo xác suất</translation>
</message>
<message>
<location filename="../src/model/result/result.cpp" />
<source>Failed</source>
<translation>Thất bại</translation>
</message>
<message>
<location filename="../src/model/result/result.cpp" />
<source>Finished</source>
<translation>Hoàn thành</translation>
</message>
<message>
<location filename="../src/model/result/result.cpp" />
<source>Stopped</source>
<translation>Đã dừng</translation>
</message>
<message>
<location filename="../src/model/result/result.cpp" />
<source>Move its tasks</source>
<translation>Chuyển tác vụ của nó</translation>
</message>
<message>
<location filename="../src/model/result/result.cpp" />
<source>Wait for it</source>
<translation>Chờ nó</translation>
</message>
<message>
<location filename="../src/model/scenario/diagnostic.cpp" />
<source>number %1</source>
<translation>số %1</translation>
</message>
<message>
<location filename="../src/model/scenario/diagnostic.cpp" />
<source>Datacenter %1</source>
<translation>Trung tâm dữ liệu %1</translation>
</message>
<message>
<location filename="../src/model/scenario/diagnostic.cpp" />
<source>Host %1</source>
<translation>Máy vật lý %1</translation>
</message>
<message>
<location filename="../src/model/scenario/diagnostic.cpp" />
<source>VM %1</source>
<translation>Máy ảo %1</translation>
</message>
<message>
<location filename="../src/model/scenario/diagnostic.cpp" />
<source>VM type %1</source>
<translation>Loại máy ảo %1</translation>
</message>
<message>
<location filename="../src/model/scenario/diagnostic.cpp" />
<source>Workflow %1</source>
<translation>Luồng công việc %1</translation>
</message>
<message>
<location filename="../src/model/scenario/diagnostic.cpp" />
<source>Network</source>
<translation>Mạng</translation>
</message>
<message>
<location filename="../src/model/scenario/diagnostic.cpp" />
<source>Link %1</source>
<translation>Liên kết %1</translation>
</message>
<message>
<location filename="../src/model/scenario/diagnostic.cpp" />
<source>Client</source>
<translation>Máy khách</translation>
</message>
<message>
<location filename="../src/model/scenario/diagnostic.cpp" />
<source>Dataset %1</source>
<translation>Tập dữ liệu %1</translation>
</message>
<message>
<location filename="../src/model/scenario/diagnostic.cpp" />
<source>Task %1</source>
<translation>Tác vụ %1</translation>
</message>
<message>
<location filename="../src/model/scenario/diagnostic.cpp" />
<source>Edge %1</source>
<translation>Cạnh %1</translation>
</message>
<message>
<location filename="../src/model/scenario/diagnostic.cpp" />
<source>Noise of the run times</source>
<translation>Nhiễu của thời gian chạy</translation>
</message>
<message>
<location filename="../src/model/scenario/diagnostic.cpp" />
<source>Noise of the bandwidths</source>
<translation>Nhiễu của băng thông</translation>
</message>
<message>
<location filename="../src/model/scenario/diagnostic.cpp" />
<source>Checkpoints</source>
<translation>Điểm kiểm tra</translation>
</message>
<message>
<location filename="../src/model/scenario/diagnostic.cpp" />
<source>Failures of %1</source>
<translation>Sự cố của %1</translation>
</message>
<message>
<location filename="../src/model/scenario/diagnostic.cpp" />
<source>Outage of %1</source>
<translation>Gián đoạn của %1</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>W</source>
<translation>W</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>unlimited</source>
<translation>không giới hạn</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>First fit</source>
<translation>First fit</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Worst fit</source>
<translation>Worst fit</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Next fit</source>
<translation>Next fit</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Space-shared</source>
<translation>Chia sẻ không gian</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Time-shared</source>
<translation>Chia sẻ thời gian</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>None</source>
<comment>no contention</comment>
<translation>Không có</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Shared fairly</source>
<translation>Chia sẻ công bằng</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Pulled by the child</source>
<translation>Tác vụ con kéo về</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Pushed by the parent</source>
<translation>Tác vụ cha đẩy đi</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Exponential</source>
<translation>Mũ</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Fixed</source>
<translation>Cố định</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Lognormal</source>
<translation>Loga chuẩn</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>From the tasks</source>
<translation>Từ các tác vụ</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Steps</source>
<translation>Từng bước</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Infrastructure</source>
<translation>Hạ tầng</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Capacity</source>
<translation>Năng lực</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>A number</source>
<translation>Một số</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>A choice</source>
<translation>Một lựa chọn</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>A ranking</source>
<translation>Một thứ tự</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>A plan made by hand</source>
<translation>Một phương án thủ công</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>A Lua script</source>
<translation>Một tập lệnh Lua</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Count</source>
<translation>Số lượng</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>just one</source>
<translation>chỉ một</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Enter a number to make a group of identical members. They are named id-1, id-2 and so on.</source>
<translation>Nhập một số để tạo nhóm gồm các thành viên giống hệt nhau. Chúng có tên id-1, id-2, v.v.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Id</source>
<translation>Id</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Speed</source>
<translation>Tốc độ</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The speed of each core, in millions of instructions per second.</source>
<translation>Triệu lệnh mỗi giây, cho mỗi lõi.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>RAM</source>
<translation>RAM</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Disk</source>
<translation>Đĩa</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>What fails</source>
<translation>Đối tượng gặp sự cố</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The id of a VM, a VM type, a host, a datacenter or a group.</source>
<translation>Một máy ảo, loại, máy vật lý, trung tâm dữ liệu hoặc nhóm.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Data price</source>
<translation>Giá dữ liệu</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>per MB</source>
<translation>mỗi MB</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The price of sending data. It is added to the cost of the VM that sends it.</source>
<translation>Giá gửi dữ liệu. Khoản này được cộng vào chi phí của máy ảo gửi.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Where the VM must be placed: a host, a group of hosts or a datacenter. Leave it empty to allow any host.</source>
<translation>Một máy vật lý, nhóm máy vật lý hoặc trung tâm dữ liệu. Để trống nghĩa là ở đâu cũng được.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Sharing</source>
<translation>Chia sẻ</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Space-shared tasks wait for free cores. Time-shared tasks all run at once, and slow each other down.</source>
<translation>Khi chia sẻ không gian, tác vụ chờ lõi rảnh. Khi chia sẻ thời gian, mọi tác vụ chạy cùng lúc và làm chậm lẫn nhau.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The time of a lease is rounded up to whole billing periods. With 0, you pay for the exact time.</source>
<translation>Thời gian thuê được làm tròn lên thành số nguyên chu kỳ. 0 là tính phí đúng theo thời gian thực dùng.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Cluster</source>
<translation>Cụm</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Uniform</source>
<translation>Đều</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Normal</source>
<translation>Chuẩn</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Log-normal</source>
<translation>Loga chuẩn</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Pareto</source>
<translation>Pareto</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Description</source>
<translation>Mô tả</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The speed of the machine for which the estimates of the tasks are given.</source>
<translation>Tốc độ ứng với các ước lượng của tác vụ.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>How long each value of a service's load lasts.</source>
<translation>Mỗi giá trị tải của dịch vụ kéo dài bao lâu.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Placement</source>
<translation>Bố trí</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>How a host is chosen for a VM that does not name one.</source>
<translation>Cách chọn máy vật lý cho máy ảo không chỉ định máy nào.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The energy of the whole datacenter, with its cooling, divided by the energy of its hosts.</source>
<translation>Năng lượng của cả trung tâm dữ liệu, kể cả làm mát, chia cho năng lượng của các máy vật lý.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>g/kWh</source>
<translation>g/kWh</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The grams of CO₂ for each kWh, over time. After the last value, the list starts again.</source>
<translation>Số gam CO₂ cho mỗi kWh, theo thời gian. Sau giá trị cuối, danh sách lặp lại từ đầu.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Price of power</source>
<translation>Giá điện</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>per kWh</source>
<translation>mỗi kWh</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The price of each kWh, over time. After the last value, the list starts again.</source>
<translation>Giá mỗi kWh, theo thời gian. Sau giá trị cuối, danh sách lặp lại từ đầu.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Idle power</source>
<translation>Công suất rảnh</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Busy power</source>
<translation>Công suất bận</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The power at equal steps from idle to full load. It replaces the idle power and the busy power.</source>
<translation>Công suất ở các mức cách đều từ rảnh đến đầy tải. Nó thay cho công suất rảnh và công suất bận.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Sleep after</source>
<translation>Ngủ sau</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The host goes to sleep when it has run no task for this long.</source>
<translation>Máy vật lý chuyển sang ngủ khi không chạy tác vụ nào trong khoảng thời gian này.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>never</source>
<translation>không bao giờ</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Sleep power</source>
<translation>Công suất ngủ</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The power of a host that is asleep or is not used.</source>
<translation>Công suất của máy vật lý đang ngủ hoặc không được dùng.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>On demand</source>
<translation>Theo nhu cầu</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The VM is off until it is leased. While it is off, it uses no room on a host.</source>
<translation>Tắt và không chiếm chỗ trên máy vật lý cho đến khi được thuê.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Load</source>
<translation>Tải</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Makes the VM a service. Each value, from 0 to 1, is the share of its CPU that it needs for one load step.</source>
<translation>Biến máy ảo thành dịch vụ. Mỗi giá trị, từ 0 đến 1, là tỷ lệ CPU của nó mà nó cần trong một bước tải.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Limit</source>
<translation>Giới hạn</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The maximum number of VMs of this type that may be leased at the same time.</source>
<translation>Số máy ảo tối đa thuộc loại này được thuê cùng lúc.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Whether concurrent transfers slow each other down.</source>
<translation>Các lượt truyền đồng thời có làm chậm lẫn nhau hay không.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>With pull, a task fetches its data after it starts, so its cores wait for the data. With push, the data is sent as soon as the parent finishes.</source>
<translation>Khi kéo, tác vụ lấy dữ liệu sau khi bắt đầu nên các lõi của nó phải chờ. Khi đẩy, dữ liệu được gửi ngay khi tác vụ cha hoàn thành.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Migration bandwidth</source>
<translation>Băng thông di trú</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The speed at which a service's RAM is copied when it moves to another host.</source>
<translation>Tốc độ sao chép RAM của dịch vụ khi nó chuyển sang máy vật lý khác.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Upload</source>
<translation>Tải lên</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The bandwidth for sending the inputs of tasks from the client.</source>
<translation>Băng thông để gửi đầu vào của tác vụ từ máy khách.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Download</source>
<translation>Tải xuống</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The bandwidth for receiving the outputs of tasks at the client.</source>
<translation>Băng thông để máy khách nhận đầu ra của tác vụ.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Where the client is. It reaches other datacenters over the links between them. Leave it empty for a client that is equally near to all.</source>
<translation>Nơi đặt máy khách. Nó tới các trung tâm dữ liệu khác qua các liên kết giữa chúng. Để trống nếu máy khách gần mọi trung tâm như nhau.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Size</source>
<translation>Kích thước</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The VMs that hold a copy.</source>
<translation>Các máy ảo giữ bản sao.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Arrival</source>
<translation>Thời điểm đến</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>No task of the workflow arrives before this time.</source>
<translation>Không tác vụ nào của nó đến sớm hơn.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The deadline is counted from time 0, not from the arrival.</source>
<translation>Hạn chót được tính từ thời điểm 0, không phải từ lúc đến.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Length</source>
<translation>Độ dài</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The work that each core of the task must do, in millions of instructions.</source>
<translation>Khối lượng mà mỗi lõi của tác vụ phải làm, tính bằng triệu lệnh.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The run time that dispatchers expect, at the reference speed.</source>
<translation>Thời gian chạy mà bộ điều phối dự kiến, ở tốc độ tham chiếu.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>same as the run time</source>
<translation>bằng thời gian chạy</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Overrun</source>
<translation>Hệ số kéo dài</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The real compute time of the task is its stated time multiplied by this factor. No algorithm knows the factor.</source>
<translation>Thực tế tác vụ tính toán trong thời gian đã khai × giá trị này. Không giải thuật nào biết nó.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The bandwidth that the task reserves on its VM. It does not make transfers faster.</source>
<translation>Được giữ trước trên máy ảo. Không làm việc truyền nhanh hơn.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The data that the task receives from the client before it computes.</source>
<translation>Dữ liệu tác vụ nhận từ máy khách trước khi tính toán.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The data that the task sends to the client after it computes.</source>
<translation>Dữ liệu tác vụ gửi về máy khách sau khi tính toán.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Reads</source>
<comment>the datasets that a task reads</comment>
<translation>Tập dữ liệu cần đọc</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The ids of the datasets that the task reads. They are fetched one after another.</source>
<translation>Id của các tập dữ liệu mà tác vụ đọc. Chúng được nạp lần lượt.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>If you name a VM here, the task runs on it with every algorithm.</source>
<translation>Ghim tác vụ vào đó với mọi giải thuật.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Type</source>
<comment>of a task</comment>
<translation>Loại</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>User</source>
<translation>Người dùng</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The id of the workflow that it belongs to.</source>
<translation>Id của luồng công việc chứa nó.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Run times</source>
<translation>Thời gian chạy</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The run time on each VM or VM type that you name. It is used instead of length ÷ speed.</source>
<translation>Thời gian chạy trên mỗi máy ảo hoặc loại máy ảo được nêu. Nó thay cho độ dài ÷ tốc độ.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Costs</source>
<translation>Chi phí</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>An extra cost on each VM or VM type that you name. It is paid if the task runs there.</source>
<translation>Chi phí thêm trên mỗi máy ảo hoặc loại máy ảo được nêu. Phải trả nếu tác vụ chạy ở đó.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Failure probability of an attempt</source>
<translation>Xác suất một lần thử thất bại</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>An attempt fails at its end, and the task then runs again.</source>
<translation>Nó thất bại vào lúc cuối, và tác vụ chạy lại.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The standard deviation divided by the mean. For the exponential distribution it is always 1.</source>
<translation>Độ lệch chuẩn chia cho trung bình. Với phân phối mũ, nó luôn bằng 1.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The mean time from a repair to the next failure. Each member of a group fails independently.</source>
<translation>Từ lúc sửa xong đến sự cố kế tiếp, tính riêng cho từng thành viên.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Weibull shape</source>
<translation>Tham số dạng Weibull</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>At 1, the failure rate is constant. Below 1, new machines fail more often. Above 1, old machines fail more often.</source>
<translation>Bằng 1 thì tuổi máy không ảnh hưởng. Dưới 1, sự cố đến sớm; trên 1, sự cố đến do hao mòn.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Repair time</source>
<translation>Thời gian sửa chữa</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>How long the repair takes. A leased VM of a type is not repaired: it is lost.</source>
<translation>Máy ảo thuộc một loại không được sửa: nó mất hẳn.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Down at</source>
<translation>Ngừng lúc</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Up again at</source>
<translation>Chạy lại lúc</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>A task saves its work each time that it has computed for this long.</source>
<translation>Tác vụ lưu công việc sau mỗi khoảng tính toán dài chừng này.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Checkpoint time</source>
<translation>Thời gian tạo điểm kiểm tra</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>A task pauses for this long to save its work.</source>
<translation>Tác vụ tạm dừng chừng này thời gian để lưu công việc.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>per s</source>
<translation>mỗi giây</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Server price</source>
<translation>Giá máy chủ</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Service times</source>
<translation>Thời gian phục vụ</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The distribution of service times in the simulation. They can also be sampled from the run times of the scenario's tasks, such as an imported trace. Their mean is always 1 ÷ the service rate.</source>
<translation>Dùng cho mô phỏng. Có thể lấy mẫu từ thời gian chạy của các tác vụ trong kịch bản, chẳng hạn một vết thực thi đã nhập. Giá trị trung bình luôn là 1 ÷ tốc độ phục vụ.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The standard deviation of lognormal service times, divided by their mean.</source>
<translation>Độ lệch chuẩn của thời gian phục vụ loga chuẩn, chia cho giá trị trung bình.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Requests</source>
<translation>Số yêu cầu</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The number of requests that are simulated for each number of servers.</source>
<translation>Số yêu cầu được đo ứng với mỗi số lượng máy chủ đem thử.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Arrival rate</source>
<translation>Tốc độ đến</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The mean number of requests that arrive per second.</source>
<translation>Số yêu cầu đến trong một giây.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Target time</source>
<translation>Thời gian đích</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The response time within which requests should be answered. The formulas call it x.</source>
<translation>Thời gian mà các yêu cầu cần được đáp ứng. Trong công thức nó là x.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Fraction on time</source>
<translation>Tỷ lệ kịp giờ</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The fraction of the requests that must be answered within the target time, such as 0.95. The formulas call it y.</source>
<translation>Tỷ lệ yêu cầu phải được đáp ứng trong thời gian đích, ví dụ 0.95. Trong công thức nó là y.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>D from</source>
<translation>D từ</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>D below</source>
<translation>D dưới</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Angle</source>
<translation>Góc</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>°</source>
<translation>°</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Title</source>
<translation>Tiêu đề</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Of all the lesson's runs, such as makespan or cost.</source>
<translation>Cho mọi lần chạy của bài học, chẳng hạn makespan hoặc cost.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Of all the lesson's runs.</source>
<translation>Cho mọi lần chạy của bài học.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Variation</source>
<comment>between students</comment>
<translation>Mức khác nhau giữa các sinh viên</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>How much each student's numbers may differ from those of the scenario. 0.3 means by up to 30%.</source>
<translation>Mức mà số liệu của mỗi sinh viên có thể khác với kịch bản. 0,3 nghĩa là tối đa 30%.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Secret word</source>
<translation>Từ bí mật</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>It decides each student's numbers and the unseen instances. Do not change it after you have handed out the files.</source>
<translation>Nó quyết định số liệu của từng sinh viên và các bộ dữ liệu ẩn. Đừng đổi nó sau khi đã phát tệp.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Students may run algorithms</source>
<translation>Sinh viên được chạy giải thuật</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Without this, the window runs only a student's own plan or script.</source>
<translation>Nếu không chọn, cửa sổ chỉ chạy phương án hoặc tập lệnh của chính sinh viên.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Student</source>
<translation>Sinh viên</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Page</source>
<translation>Trang</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The student gives</source>
<translation>Sinh viên trả lời bằng</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Question</source>
<translation>Câu hỏi</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Measure</source>
<translation>Độ đo</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Algorithms</source>
<translation>Giải thuật</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Choices</source>
<translation>Các lựa chọn</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Write one choice on each line.</source>
<translation>Viết mỗi lựa chọn trên một dòng.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Right choices</source>
<translation>Lựa chọn đúng</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Unit</source>
<translation>Đơn vị</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Points</source>
<comment>marks for homework</comment>
<translation>Điểm</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>How far an answer may be off and still get all the points. 0.01 means 1%.</source>
<translation>Mức sai lệch mà câu trả lời vẫn được trọn điểm. 0,01 nghĩa là 1%.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>No points from</source>
<translation>Không có điểm từ</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>A result that is this much worse gets no points. 0.5 means 50% worse.</source>
<translation>Kết quả kém hơn đến mức này sẽ không có điểm. 0,5 nghĩa là kém hơn 50%.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Unseen instances</source>
<translation>Bộ dữ liệu ẩn</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The script is marked on this many instances.</source>
<translation>Số bộ dữ liệu dùng để chấm tập lệnh.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Instances come from</source>
<translation>Nguồn bộ dữ liệu</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Parameters</source>
<translation>Tham số</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Time limit</source>
<translation>Giới hạn thời gian</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>How long the script may run on each instance.</source>
<translation>Thời gian tập lệnh được chạy trên mỗi bộ dữ liệu.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Dispatchers only</source>
<translation>Chỉ bộ điều phối</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The script must decide without knowing the future.</source>
<translation>Tập lệnh phải quyết định mà không biết trước tương lai.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Hint</source>
<translation>Gợi ý</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Shown after a wrong answer.</source>
<translation>Hiện sau khi trả lời sai.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Explanation</source>
<translation>Giải thích</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Shown after the right answer.</source>
<translation>Hiện sau khi trả lời đúng.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Your answer</source>
<translation>Câu trả lời của bạn</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Solved</source>
<translation>Đã giải</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Text</source>
<translation>Nội dung</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The id of one to run first, such as heft. Empty runs none.</source>
<translation>Id của giải thuật cần chạy trước, như heft. Để trống thì không chạy.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Such as population=20, mutants=0.</source>
<translation>Ví dụ population=20, mutants=0.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>For the run of this step only.</source>
<translation>Chỉ cho lần chạy của bước này.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>as in the lesson</source>
<translation>như trong bài học</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Workspace</source>
<translation>Không gian làm việc</translation>
</message>
<message>
<location filename="../src/model/scenario/presets.cpp" />
<source>Small VM</source>
<translation>Máy ảo nhỏ</translation>
</message>
<message>
<location filename="../src/model/scenario/presets.cpp" />
<source>Medium VM</source>
<translation>Máy ảo vừa</translation>
</message>
<message>
<location filename="../src/model/scenario/presets.cpp" />
<source>Large VM</source>
<translation>Máy ảo lớn</translation>
</message>
<message>
<location filename="../src/model/scenario/presets.cpp" />
<source>Five VMs of 1000 to 2000 MIPS</source>
<translation>Năm máy ảo từ 1000 đến 2000 MIPS</translation>
</message>
<message>
<location filename="../src/model/scenario/presets.cpp" />
<source>Forty VMs of 1000 to 4900 MIPS on two hosts</source>
<translation>Bốn mươi máy ảo từ 1000 đến 4900 MIPS trên hai máy vật lý</translation>
</message>
<message>
<location filename="../src/model/scenario/presets.cpp" />
<source>Two datacenters with a slow link</source>
<translation>Hai trung tâm dữ liệu với liên kết chậm</translation>
</message>
<message>
<location filename="../src/model/scenario/presets.cpp" />
<source>Three VM sizes, billed by the minute</source>
<translation>Ba cỡ máy ảo, tính phí theo phút</translation>
</message>
<message>
<location filename="../src/model/scenario/presets.cpp" />
<source>Amazon EC2: prices of 19 Jan 2026, assumed speeds</source>
<translation>Amazon EC2: giá ngày 19/1/2026, tốc độ giả định</translation>
</message>
<message>
<location filename="../src/model/scenario/presets.cpp" />
<source>A thousand VMs on fifty hosts</source>
<translation>Một nghìn máy ảo trên năm mươi máy vật lý</translation>
</message>
<message>
<location filename="../src/model/store/blobs.cpp" />
<source>its stored data is damaged.</source>
<translation>dữ liệu đã lưu bị hỏng.</translation>
</message>
<message>
<location filename="../src/model/store/capacity_blob.cpp" />
<source>its capacity figures are damaged.</source>
<translation>số liệu năng lực bị hỏng.</translation>
</message>
<message>
<location filename="../src/model/store/database.cpp" />
<source>The database %1 cannot be written, since it or its folder is read-only.</source>
<translation>Không ghi được cơ sở dữ liệu %1 vì tệp hoặc thư mục chứa nó ở chế độ chỉ đọc.</translation>
</message>
<message>
<location filename="../src/model/store/database.cpp" />
<source>%1 is a folder, not a database.</source>
<translation>%1 là thư mục, không phải cơ sở dữ liệu.</translation>
</message>
<message>
<location filename="../src/model/store/database.cpp" />
<source>The database %1 cannot be made, since its folder is not there.</source>
<translation>Không tạo được cơ sở dữ liệu %1 vì thư mục của nó không tồn tại.</translation>
</message>
<message>
<location filename="../src/model/store/database.cpp" />
<source>The database %1 cannot be opened: %2.</source>
<translation>Không mở được cơ sở dữ liệu %1: %2.</translation>
</message>
<message>
<location filename="../src/model/store/database.cpp" />
<source>The history, %1, is damaged. Rename that file, and a new one starts.</source>
<translation>Tệp lịch sử %1 bị hỏng. Hãy đổi tên tệp đó, một lịch sử mới sẽ được tạo.</translation>
</message>
<message>
<location filename="../src/model/store/database.cpp" />
<source>The disk that holds the database %1 is full or failing.</source>
<translation>Đĩa chứa cơ sở dữ liệu %1 đã đầy hoặc bị lỗi.</translation>
</message>
<message>
<location filename="../src/model/store/database.cpp" />
<source>Another program keeps the database %1 locked.</source>
<translation>Một chương trình khác đang khóa cơ sở dữ liệu %1.</translation>
</message>
<message>
<location filename="../src/model/store/database.cpp" />
<source>The database %1 failed: %2.</source>
<translation>Cơ sở dữ liệu %1 gặp lỗi: %2.</translation>
</message>
<message>
<location filename="../src/model/store/schedule_blob.cpp" />
<source>it was stored by a newer Cloudloom. Please update Cloudloom.</source>
<translation>nó được lưu bởi một phiên bản Cloudloom mới hơn. Vui lòng cập nhật Cloudloom.</translation>
</message>
<message>
<location filename="../src/model/store/schema.cpp" />
<source>%1 is the database of another program.</source>
<translation>%1 là cơ sở dữ liệu của một chương trình khác.</translation>
</message>
<message>
<location filename="../src/model/store/schema.cpp" />
<source>%1 is a database of version %2, and this Cloudloom reads up to version %3. Please update Cloudloom.</source>
<translation>%1 là cơ sở dữ liệu phiên bản %2, còn bản Cloudloom này chỉ đọc đến phiên bản %3. Vui lòng cập nhật Cloudloom.</translation>
</message>
<message>
<location filename="../src/model/store/schema.cpp" />
<source>%1 is empty, and not a database of runs.</source>
<translation>%1 rỗng, và không phải cơ sở dữ liệu các lần chạy.</translation>
</message>
<message>
<location filename="../src/model/store/store.cpp" />
<source>There is no database %1.</source>
<translation>Không có cơ sở dữ liệu %1.</translation>
</message>
<message>
<location filename="../src/model/store/store.cpp" />
<source>%1 has no run %2. Its last run is %3.</source>
<translation>%1 không có lần chạy %2. Lần chạy cuối cùng là %3.</translation>
</message>
<message>
<location filename="../src/model/store/store.cpp" />
<source>%1, run %2: %3</source>
<translation>%1, lần chạy %2: %3</translation>
</message>
<message>
<location filename="../src/model/system/child_process.cpp" />
<source>The command %1 has a quote that is never closed.</source>
<translation>Lệnh %1 có dấu nháy chưa được đóng.</translation>
</message>
<message>
<location filename="../src/model/system/child_process.cpp" />
<source>There is no temporary folder for the script: %1.</source>
<translation>Không có thư mục tạm cho tập lệnh: %1.</translation>
</message>
<message>
<location filename="../src/model/system/child_process.cpp" />
<source>The program %1 cannot be started: %2.</source>
<translation>Không khởi chạy được chương trình %1: %2.</translation>
</message>
<message>
<location filename="../src/model/system/child_process.cpp" />
<source>The program wrote a line past the limit of %1 MB.</source>
<translation>Chương trình đã ghi một dòng vượt giới hạn %1 MB.</translation>
</message>
<message>
<location filename="../src/model/system/child_process.cpp" />
<source>The program goes on writing, and does not read its replies.</source>
<translation>Chương trình cứ ghi tiếp mà không đọc các phản hồi.</translation>
</message>
<message>
<location filename="../src/model/system/language.cpp" />
<source>Unknown language %1. The languages are: %2.</source>
<translation>Không có ngôn ngữ %1. Các ngôn ngữ là: %2.</translation>
</message>
<message>
<location filename="../src/python/module.cpp" />
<source>The run was stopped before it began, so there is nothing to store.</source>
<translation>Lần chạy bị dừng trước khi bắt đầu, nên không có gì để lưu.</translation>
</message>
<message>
<location filename="../src/ui/application.cpp" />
<source>There is no display for the window. "cloudloom --help" lists what works without one.</source>
<translation>Không có màn hình để mở cửa sổ. "cloudloom --help" liệt kê những gì dùng được khi không có màn hình.</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_charts.cpp" />
<source>Fix the error in the plan to see this chart.</source>
<translation>Chưa có gì để hiển thị cho đến khi kế hoạch được sửa.</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_charts.cpp" />
<source>Response times</source>
<translation>Thời gian đáp ứng</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_charts.cpp" />
<source>Response time (%1)</source>
<translation>Thời gian đáp ứng (%1)</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_charts.cpp" />
<source>Requests answered (%)</source>
<translation>Đã đáp ứng tới lúc đó (%)</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_charts.cpp" />
<source>Formula, pool size %1</source>
<translation>Công thức, nhóm %1 máy</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_charts.cpp" />
<source>Shared pool of size %1</source>
<translation>Nhóm dùng chung %1 máy</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_charts.cpp" />
<source>%1 alone</source>
<translation>Riêng %1</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_charts.cpp" />
<source>%1, measured</source>
<translation>%1, đo được</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_charts.cpp" />
<source>SLA of %1</source>
<translation>SLA của %1</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_charts.cpp" />
<source>Servers against arrival rate</source>
<translation>Số máy chủ theo tốc độ đến</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_charts.cpp" />
<source>Arrival rate (per s)</source>
<translation>Tốc độ đến (mỗi giây)</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_charts.cpp" />
<source>Servers needed</source>
<translation>Số máy chủ cần</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_charts.cpp" />
<source>Load</source>
<comment>arrival rate over service rate</comment>
<translation>Tải</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_charts.cpp" />
<source>shared</source>
<translation>dùng chung</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_charts.cpp" />
<source>Where shared or dedicated servers win</source>
<translation>Vùng máy chủ dùng chung hay dùng riêng có lợi hơn</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_charts.cpp" />
<source>The map needs exactly two classes.</source>
<translation>Bản đồ chỉ dành cho hai lớp.</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_charts.cpp" />
<source>There is no map.</source>
<translation>Không có bản đồ.</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_charts.cpp" />
<source>Rate of %1 (per s)</source>
<translation>Tốc độ đến của %1 (mỗi giây)</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_charts.cpp" />
<source>Table in use</source>
<translation>Bảng đang dùng</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_charts.cpp" />
<source>Fitted table</source>
<translation>Bảng đã khớp</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_charts.cpp" />
<source>this plan</source>
<translation>kế hoạch này</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_charts.cpp" />
<source>Dedicated wins</source>
<translation>Dùng riêng lợi hơn</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_charts.cpp" />
<source>Shared wins</source>
<translation>Dùng chung lợi hơn</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_charts.cpp" />
<source>%1, %2°</source>
<translation>%1, %2°</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_charts.cpp" />
<source>Servers saved by sharing</source>
<translation>Số máy chủ tiết kiệm nhờ dùng chung</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_charts.cpp" />
<source>At rates of %1 and %2</source>
<translation>Với tốc độ đến %1 và %2</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_charts.cpp" />
<source>Both need the same number of servers</source>
<translation>Hai cách cần số máy chủ như nhau</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_charts.cpp" />
<source>Dedicated servers save %1</source>
<translation>Dùng riêng tiết kiệm %1 máy</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_charts.cpp" />
<source>Sharing saves %1</source>
<translation>Dùng chung tiết kiệm %1 máy</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_page.cpp" />
<source>Store in history</source>
<translation>Lưu vào lịch sử</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_page.cpp" />
<source>Check by simulation</source>
<translation>Kiểm tra bằng mô phỏng</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_page.cpp" />
<source>Servers against rate</source>
<translation>Máy chủ theo tốc độ đến</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_page.cpp" />
<source>Simulation</source>
<translation>Mô phỏng</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_page.cpp" />
<source>Published heuristic</source>
<translation>Heuristic đã công bố</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_page.cpp" />
<source>No answer</source>
<translation>Không có kết quả</translation>
</message>
<message numerus="yes">
<location filename="../src/ui/capacity/capacity_page.cpp" />
<source>You need %n {server|servers}</source>
<translation>
<numerusform>Bạn cần %n máy chủ</numerusform>
</translation>
</message>
<message numerus="yes">
<location filename="../src/ui/capacity/capacity_page.cpp" />
<source>You need %n {server|servers}, shared or dedicated</source>
<translation>
<numerusform>Bạn cần %n máy chủ, dù dùng chung hay dùng riêng</numerusform>
</translation>
</message>
<message numerus="yes">
<location filename="../src/ui/capacity/capacity_page.cpp" />
<source>Use a shared pool of %n {server|servers}</source>
<translation>
<numerusform>Hãy dùng chung một nhóm %n máy chủ</numerusform>
</translation>
</message>
<message numerus="yes">
<location filename="../src/ui/capacity/capacity_page.cpp" />
<source>Use %n dedicated {server|servers}</source>
<translation>
<numerusform>Hãy dùng %n máy chủ riêng</numerusform>
</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_page.cpp" />
<source>%1 fewer than a shared pool</source>
<translation>Ít hơn dùng chung %1 máy</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_page.cpp" />
<source>%1 fewer than dedicated</source>
<translation>Ít hơn dùng riêng %1 máy</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_page.cpp" />
<source>Saves %1 per hour</source>
<translation>Tiết kiệm %1 mỗi giờ</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_page.cpp" />
<source>This is exact for an M/M/m queue (first come, first served)</source>
<translation>Chính xác với M/M/m, đến trước, phục vụ trước</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_page.cpp" />
<source>add capacity plan</source>
<translation>thêm kế hoạch năng lực</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_page.cpp" />
<source>Stored as run %1</source>
<translation>Đã lưu thành lần chạy %1</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_page.cpp" />
<source>open stored plan</source>
<translation>mở kế hoạch đã lưu</translation>
</message>
<message numerus="yes">
<location filename="../src/ui/capacity/classes_panel.cpp" />
<source>%n {server|servers}</source>
<translation>
<numerusform>%n máy chủ</numerusform>
</translation>
</message>
<message>
<location filename="../src/ui/capacity/classes_panel.cpp" />
<source>%1 · Cost: %2 per hour</source>
<translation>%1 · Chi phí: %2 mỗi giờ</translation>
</message>
<message>
<location filename="../src/ui/capacity/classes_panel.cpp" />
<source>Job classes</source>
<translation>Các lớp công việc</translation>
</message>
<message>
<location filename="../src/ui/capacity/classes_panel.cpp" />
<source>Add class</source>
<translation>Thêm lớp</translation>
</message>
<message>
<location filename="../src/ui/capacity/classes_panel.cpp" />
<source>Remove</source>
<translation>Xóa</translation>
</message>
<message>
<location filename="../src/ui/capacity/classes_panel.cpp" />
<source>Removes the selected class. If none is selected, it removes the last one.</source>
<translation>Xóa lớp đang chọn, nếu không có thì xóa lớp cuối.</translation>
</message>
<message>
<location filename="../src/ui/capacity/classes_panel.cpp" />
<source>add class</source>
<translation>thêm lớp</translation>
</message>
<message>
<location filename="../src/ui/capacity/classes_panel.cpp" />
<source>class %1</source>
<translation>lớp %1</translation>
</message>
<message>
<location filename="../src/ui/capacity/classes_panel.cpp" />
<source>remove class</source>
<translation>xóa lớp</translation>
</message>
<message>
<location filename="../src/ui/capacity/heuristic_panel.cpp" />
<source>Fitted to the exact answers</source>
<translation>Khớp theo các kết quả chính xác</translation>
</message>
<message>
<location filename="../src/ui/capacity/heuristic_panel.cpp" />
<source>G is the mean number of servers that an SLA needs, for arrival rates from 0 to 40. D is the difference between the G of the two classes. The table gives the angle of a line for each D. The heuristic chooses dedicated servers if the two rates lie between that line and the axis of the less strict class.</source>
<translation>G là số máy chủ trung bình mà một SLA cần với tốc độ đến từ 0 đến 40, còn D là hiệu của hai giá trị G. Một bảng đổi D thành góc của một đường thẳng. Heuristic chọn máy chủ dùng riêng trong vùng giữa đường đó và trục của lớp có cam kết lỏng hơn.</translation>
</message>
<message>
<location filename="../src/ui/capacity/heuristic_panel.cpp" />
<source>The heuristic's angles</source>
<translation>Các góc của heuristic</translation>
</message>
<message>
<location filename="../src/ui/capacity/heuristic_panel.cpp" />
<source>Add</source>
<translation>Thêm</translation>
</message>
<message>
<location filename="../src/ui/capacity/heuristic_panel.cpp" />
<source>add angle</source>
<translation>thêm góc</translation>
</message>
<message>
<location filename="../src/ui/capacity/heuristic_panel.cpp" />
<source>remove angle</source>
<translation>xóa góc</translation>
</message>
<message>
<location filename="../src/ui/capacity/heuristic_panel.cpp" />
<source>Reset</source>
<translation>Đặt lại</translation>
</message>
<message>
<location filename="../src/ui/capacity/heuristic_panel.cpp" />
<source>reset angles</source>
<translation>đặt lại các góc</translation>
</message>
<message>
<location filename="../src/ui/capacity/heuristic_panel.cpp" />
<source>Restores the published rows.</source>
<translation>Khôi phục các hàng đã công bố.</translation>
</message>
<message>
<location filename="../src/ui/capacity/heuristic_panel.cpp" />
<source>Use this table</source>
<translation>Dùng bảng này</translation>
</message>
<message>
<location filename="../src/ui/capacity/heuristic_panel.cpp" />
<source>use fitted angles</source>
<translation>dùng các góc đã khớp</translation>
</message>
<message>
<location filename="../src/ui/capacity/heuristic_panel.cpp" />
<source>Published (partial: 3 of 5 rows)</source>
<translation>Đã công bố (một phần: 3 trong 5 hàng)</translation>
</message>
<message>
<location filename="../src/ui/capacity/heuristic_panel.cpp" />
<source>Your table</source>
<translation>Bảng của bạn</translation>
</message>
<message>
<location filename="../src/ui/capacity/heuristic_panel.cpp" />
<source>SLA difference D = |%1 − %2| = %3. Exact answer: %4.</source>
<translation>Chênh lệch SLA D = |%1 − %2| = %3. Kết quả chính xác: %4.</translation>
</message>
<message>
<location filename="../src/ui/capacity/heuristic_panel.cpp" />
<source>The heuristic averages over arrival rates up to 40. At this service rate, that load is too high to compute.</source>
<translation>Heuristic lấy trung bình trên các tốc độ đến tới 40, mà với tốc độ phục vụ này thì vượt giới hạn tải.</translation>
</message>
<message>
<location filename="../src/ui/capacity/heuristic_panel.cpp" />
<source>The heuristic needs two classes that can be served.</source>
<translation>Heuristic cần hai lớp có thể phục vụ được.</translation>
</message>
<message>
<location filename="../src/ui/capacity/heuristic_panel.cpp" />
<source>No row covers this D.</source>
<translation>Không hàng nào ứng với giá trị D này.</translation>
</message>
<message>
<location filename="../src/ui/capacity/heuristic_panel.cpp" />
<source>The heuristic says: %1. That is correct here.</source>
<translation>Heuristic chọn: %1. Ở đây là đúng.</translation>
</message>
<message>
<location filename="../src/ui/capacity/heuristic_panel.cpp" />
<source>The heuristic says: %1. That is wrong here.</source>
<translation>Heuristic chọn: %1. Ở đây là sai.</translation>
</message>
<message>
<location filename="../src/ui/capacity/heuristic_panel.cpp" />
<source>It is correct on %1 of the map.</source>
<translation>Đúng trên %1 bản đồ.</translation>
</message>
<message>
<location filename="../src/ui/capacity/plan_draft.cpp" />
<source>relaxed</source>
<translation>lỏng</translation>
</message>
<message>
<location filename="../src/ui/capacity/plan_draft.cpp" />
<source>strict</source>
<translation>chặt</translation>
</message>
<message>
<location filename="../src/ui/capacity/plan_draft.cpp" />
<source>change capacity plan</source>
<translation>sửa kế hoạch năng lực</translation>
</message>
<message>
<location filename="../src/ui/capacity/simulation_panel.cpp" />
<source>%1% ± %2</source>
<translation>%1% ± %2</translation>
</message>
<message>
<location filename="../src/ui/capacity/simulation_panel.cpp" />
<source>%1 (%2 to %3)</source>
<translation>%1 (%2 đến %3)</translation>
</message>
<message>
<location filename="../src/ui/capacity/simulation_panel.cpp" />
<source>Servers needed in the simulation</source>
<translation>Số máy chủ tối thiểu theo mô phỏng</translation>
</message>
<message>
<location filename="../src/ui/capacity/simulation_panel.cpp" />
<source>Stop</source>
<translation>Dừng</translation>
</message>
<message>
<location filename="../src/ui/capacity/simulation_panel.cpp" />
<source>Discipline</source>
<translation>Quy tắc phục vụ</translation>
</message>
<message>
<location filename="../src/ui/capacity/simulation_panel.cpp" />
<source>%1 within %2 s (needs %3)</source>
<translation>%1 trong %2 s (cần %3)</translation>
</message>
<message>
<location filename="../src/ui/capacity/simulation_panel.cpp" />
<source>Mean response: %1</source>
<translation>Đáp ứng trung bình: %1</translation>
</message>
<message>
<location filename="../src/ui/capacity/simulation_panel.cpp" />
<source>Simulating the shared pool under three disciplines…</source>
<translation>Đang mô phỏng nhóm máy dùng chung theo ba quy tắc phục vụ…</translation>
</message>
<message>
<location filename="../src/ui/capacity/simulation_panel.cpp" />
<source>The plan has changed since this simulation. Run the simulation again to update the results.</source>
<translation>Kế hoạch đã thay đổi sau lần mô phỏng này. Hãy kiểm tra lại để có số liệu tương ứng.</translation>
</message>
<message>
<location filename="../src/ui/capacity/simulation_panel.cpp" />
<source>Servers needed according to the formula: %1. Each simulation measured %2 requests, after a warm-up of %3 requests. The intervals are 95% confidence intervals. A range of servers means that the simulation was not precise enough to give one number. The chart shows the selected row together with the formula.</source>
<translation>Số máy theo công thức: %1. Mỗi lần thử đo %2 yêu cầu sau %3 yêu cầu khởi động. Các khoảng tin cậy ở mức 95%; số máy chủ ghi dạng khoảng nghĩa là chúng chưa đủ để xác định chắc số tối thiểu. Hàng đang chọn được vẽ chồng lên đường công thức.</translation>
</message>
<message>
<location filename="../src/ui/capacity/simulation_panel.cpp" />
<source>The formula assumes exponential service times and a first come, first served queue. “Check by simulation” tests the formula. It also finds how many shared servers are needed with priorities, or with other service times.</source>
<translation>Công thức đúng với thời gian phục vụ phân phối mũ và quy tắc đến trước, phục vụ trước. “Kiểm tra bằng mô phỏng” sẽ kiểm chứng công thức và tìm số máy mà nhóm dùng chung cần khi có ưu tiên hoặc với thời gian phục vụ khác.</translation>
</message>
<message>
<location filename="../src/ui/charts/chart_printing.cpp" />
<source>Series</source>
<translation>Chuỗi dữ liệu</translation>
</message>
<message>
<location filename="../src/ui/charts/chart_scaling.cpp" />
<source>This axis does not show numbers, so it has no scale or range to set.</source>
<translation>Trục này không hiển thị số, nên không có thang đo hay khoảng để đặt.</translation>
</message>
<message>
<location filename="../src/ui/charts/chart_scaling.cpp" />
<source>This axis cannot be logarithmic. That needs lines, points or bars with values above 0.</source>
<translation>Trục này không thể dùng thang lôgarit. Cần có đường, điểm hoặc cột với giá trị lớn hơn 0.</translation>
</message>
<message>
<location filename="../src/ui/charts/chart_scaling.cpp" />
<source>Nothing would show in this range. The axis runs from %1 to %2.</source>
<translation>Sẽ không có gì hiện trong khoảng này. Trục chạy từ %1 đến %2.</translation>
</message>
<message>
<location filename="../src/ui/charts/convergence_chart.cpp" />
<source>Convergence plot</source>
<translation>Đồ thị hội tụ</translation>
</message>
<message>
<location filename="../src/ui/charts/convergence_chart.cpp" />
<source>Best</source>
<translation>Tốt nhất</translation>
</message>
<message>
<location filename="../src/ui/charts/convergence_chart.cpp" />
<source>When you run a search, this chart shows how its plans improve.</source>
<translation>Giải thuật tìm kiếm sẽ cho thấy ở đây các phương án được cải thiện ra sao.</translation>
</message>
<message>
<location filename="../src/ui/charts/demand_chart.cpp" />
<source>Time (%1)</source>
<translation>Thời gian (%1)</translation>
</message>
<message>
<location filename="../src/ui/charts/demand_chart.cpp" />
<source>Demand of the services</source>
<translation>Nhu cầu của các dịch vụ</translation>
</message>
<message>
<location filename="../src/ui/charts/demand_chart.cpp" />
<source>All VMs at full load</source>
<translation>Mọi máy ảo đầy tải</translation>
</message>
<message>
<location filename="../src/ui/charts/demand_chart.cpp" />
<source>Services: %1 · Hosts: %2 · Duration: %3 · Mean load: %4</source>
<translation>Dịch vụ: %1 · Máy vật lý: %2 · Thời lượng: %3 · Tải trung bình: %4</translation>
</message>
<message>
<location filename="../src/ui/charts/demand_chart.cpp" />
<source>%1 · Peak demand: %2 of the capacity</source>
<translation>%1 · Nhu cầu đỉnh: %2 năng lực</translation>
</message>
<message>
<location filename="../src/ui/charts/front_chart.cpp" />
<source>There is no front yet.</source>
<translation>Chưa có biên Pareto.</translation>
</message>
<message>
<location filename="../src/ui/charts/front_chart.cpp" />
<source>Non-dominated plans</source>
<translation>Phương án không bị trội</translation>
</message>
<message>
<location filename="../src/ui/charts/front_chart.cpp" />
<source>Non-dominated plans: click one</source>
<translation>Phương án không bị trội: nhấp để chọn</translation>
</message>
<message>
<location filename="../src/ui/charts/front_chart.cpp" />
<source>%1 (size: %2)</source>
<translation>%1 (kích thước: %2)</translation>
</message>
<message>
<location filename="../src/ui/charts/front_chart.cpp" />
<source>Shown</source>
<translation>Đang hiển thị</translation>
</message>
<message>
<location filename="../src/ui/charts/histogram_chart.cpp" />
<source>Cores per task (up to)</source>
<translation>Số lõi mỗi tác vụ (tối đa)</translation>
</message>
<message>
<location filename="../src/ui/charts/histogram_chart.cpp" />
<source>Run time (s, up to)</source>
<translation>Thời gian chạy (s, tối đa)</translation>
</message>
<message>
<location filename="../src/ui/charts/replication_chart.cpp" />
<source>Histogram of the cost</source>
<translation>Biểu đồ tần số của chi phí</translation>
</message>
<message>
<location filename="../src/ui/charts/replication_chart.cpp" />
<source>Histogram of the makespan</source>
<translation>Biểu đồ tần số của makespan</translation>
</message>
<message>
<location filename="../src/ui/charts/replication_chart.cpp" />
<source>The histogram fills as the replications run.</source>
<translation>Biểu đồ tần số đầy dần khi các lần lặp chạy.</translation>
</message>
<message>
<location filename="../src/ui/charts/replication_chart.cpp" />
<source>Mean %1</source>
<translation>Trung bình %1</translation>
</message>
<message>
<location filename="../src/ui/charts/replication_chart.cpp" />
<source>95th percentile %1</source>
<translation>Phân vị 95: %1</translation>
</message>
<message>
<location filename="../src/ui/charts/replication_chart.cpp" />
<source>Budget %1, met in %2</source>
<translation>Ngân sách %1, giữ được %2</translation>
</message>
<message>
<location filename="../src/ui/charts/replication_chart.cpp" />
<source>Deadline %1, met in %2</source>
<translation>Hạn chót %1, giữ được %2</translation>
</message>
<message>
<location filename="../src/ui/charts/series_chart.cpp" />
<source>Others</source>
<translation>Khác</translation>
</message>
<message>
<location filename="../src/ui/charts/series_chart.cpp" />
<source>There is no schedule yet.</source>
<translation>Chưa có lịch biểu.</translation>
</message>
<message>
<location filename="../src/ui/charts/series_chart.cpp" />
<source>means over %1</source>
<translation>trung bình mỗi %1</translation>
</message>
<message>
<location filename="../src/ui/charts/series_chart.cpp" />
<source>The peak of %1 at the start is cut off.</source>
<translation>Đỉnh %1 ở lúc đầu đã bị cắt bớt.</translation>
</message>
<message>
<location filename="../src/ui/charts/value_axis.cpp" />
<source>Weighted sum</source>
<translation>Tổng có trọng số</translation>
</message>
<message>
<location filename="../src/ui/common/field_editor.cpp" />
<source>different values</source>
<translation>khác nhau</translation>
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
<translation>phút</translation>
</message>
<message>
<location filename="../src/ui/common/typed_lists.cpp" />
<source>paste one row or one column of values, without their times</source>
<translation>hãy dán một hàng hoặc một cột giá trị, không kèm thời gian</translation>
</message>
<message>
<location filename="../src/ui/common/typed_lists.cpp" />
<source>1 value, %1</source>
<translation>1 giá trị, %1</translation>
</message>
<message>
<location filename="../src/ui/common/typed_lists.cpp" />
<source>%1 values, mean %2</source>
<translation>%1 giá trị, trung bình %2</translation>
</message>
<message>
<location filename="../src/ui/compare/compare_page.cpp" />
<source>Set up the race</source>
<translation>Thiết lập cuộc đua</translation>
</message>
<message>
<location filename="../src/ui/compare/compare_page.cpp" />
<source>Show or hide the algorithms, the objective and the docks</source>
<translation>Hiện hoặc ẩn các giải thuật, mục tiêu và các bảng bên</translation>
</message>
<message>
<location filename="../src/ui/compare/compare_page.cpp" />
<source>Compare</source>
<translation>So sánh</translation>
</message>
<message>
<location filename="../src/ui/compare/compare_page.cpp" />
<source>Race</source>
<comment>the noun</comment>
<translation>Cuộc đua</translation>
</message>
<message>
<location filename="../src/ui/compare/compare_page.cpp" />
<source>Highlight</source>
<translation>Tô sáng</translation>
</message>
<message>
<location filename="../src/ui/compare/compare_page.cpp" />
<source>Against the first run</source>
<translation>So với lần chạy đầu</translation>
</message>
<message>
<location filename="../src/ui/compare/compare_page.cpp" />
<source>Highlight tasks on another VM</source>
<translation>Tô sáng tác vụ ở máy ảo khác</translation>
</message>
<message>
<location filename="../src/ui/compare/compare_page.cpp" />
<source>Highlight tasks with another start</source>
<translation>Tô sáng tác vụ bắt đầu lúc khác</translation>
</message>
<message>
<location filename="../src/ui/compare/compare_page.cpp" />
<source>Show all tasks alike</source>
<translation>Hiện mọi tác vụ như nhau</translation>
</message>
<message>
<location filename="../src/ui/compare/compare_page.cpp" />
<source>Show everything (0)</source>
<translation>Vừa khung (0)</translation>
</message>
<message>
<location filename="../src/ui/compare/compare_page.cpp" />
<source>Export the table…</source>
<translation>Xuất bảng…</translation>
</message>
<message>
<location filename="../src/ui/compare/compare_page.cpp" />
<source>&amp;Copy the table</source>
<translation>&amp;Sao chép bảng</translation>
</message>
<message>
<location filename="../src/ui/compare/compare_page.cpp" />
<source>Tick some algorithms and press Race to compare them on the open scenario.
Or select stored runs in the History, and compare those.</source>
<translation>Đánh dấu một số giải thuật rồi nhấn Chạy đua để xem chúng cạnh nhau trên kịch bản đang mở.
Hoặc chọn các lần chạy đã lưu trong Lịch sử để so sánh.</translation>
</message>
<message>
<location filename="../src/ui/compare/compare_page.cpp" />
<source>The race on %1 was stopped when another scenario was opened. Its runs are in the History.</source>
<translation>Cuộc đua trên %1 đã dừng khi một kịch bản khác được mở. Các lần chạy của nó nằm trong Lịch sử.</translation>
</message>
<message>
<location filename="../src/ui/compare/compare_page.cpp" />
<source>Untitled</source>
<translation>Chưa đặt tên</translation>
</message>
<message>
<location filename="../src/ui/compare/compare_page.cpp" />
<source>The race has not ended, so these results may change.</source>
<translation>Cuộc đua chưa kết thúc nên các số liệu này có thể thay đổi.</translation>
</message>
<message>
<location filename="../src/ui/compare/comparison_view.cpp" />
<source>Metrics, side by side</source>
<translation>Các chỉ số đặt cạnh nhau</translation>
</message>
<message>
<location filename="../src/ui/compare/curves_chart.cpp" />
<source>Convergence curves</source>
<translation>Đường hội tụ</translation>
</message>
<message>
<location filename="../src/ui/compare/curves_chart.cpp" />
<source>The searches' curves show here.</source>
<translation>Đường hội tụ của các giải thuật tìm kiếm sẽ hiện ở đây.</translation>
</message>
<message>
<location filename="../src/ui/compare/curves_chart.cpp" />
<source>These runs have different objectives.</source>
<translation>Các lần chạy này có mục tiêu khác nhau.</translation>
</message>
<message>
<location filename="../src/ui/compare/curves_chart.cpp" />
<source>%1 (not feasible)</source>
<translation>%1 (không khả thi)</translation>
</message>
<message>
<location filename="../src/ui/compare/gantt_stack.cpp" />
<source>Gantt charts, side by side</source>
<translation>Các biểu đồ Gantt đặt cạnh nhau</translation>
</message>
<message>
<location filename="../src/ui/compare/gantt_stack.cpp" />
<source>%1 is a run on services, and has no tasks.</source>
<translation>%1 là lần chạy về dịch vụ, và không có tác vụ.</translation>
</message>
<message>
<location filename="../src/ui/compare/gantt_stack.cpp" />
<source>%1 gave no schedule.</source>
<translation>%1 không cho lịch biểu nào.</translation>
</message>
<message>
<location filename="../src/ui/compare/gantt_stack.cpp" />
<source>%1 is working…</source>
<translation>%1 đang chạy…</translation>
</message>
<message>
<location filename="../src/ui/compare/gantt_stack.cpp" />
<source>Gantt chart of %1</source>
<translation>Biểu đồ Gantt của %1</translation>
</message>
<message numerus="yes">
<location filename="../src/ui/compare/gantt_stack.cpp" />
<source>%n {task|tasks} moved</source>
<translation>
<numerusform>%n tác vụ đổi chỗ</numerusform>
</translation>
</message>
<message>
<location filename="../src/ui/compare/gantt_stack.cpp" />
<source>mean %1</source>
<translation>trung bình %1</translation>
</message>
<message>
<location filename="../src/ui/compare/gantt_stack.cpp" />
<source>best</source>
<translation>tốt nhất</translation>
</message>
<message>
<location filename="../src/ui/compare/host_stack.cpp" />
<source>Hosts over time, side by side</source>
<translation>Máy vật lý theo thời gian, đặt cạnh nhau</translation>
</message>
<message>
<location filename="../src/ui/compare/host_stack.cpp" />
<source>Hosts over time under %1</source>
<translation>Máy vật lý theo thời gian với %1</translation>
</message>
<message>
<location filename="../src/ui/compare/race_form.cpp" />
<source>Every search may evaluate the same number of plans.</source>
<translation>Mọi giải thuật tìm kiếm được đánh giá cùng số phương án.</translation>
</message>
<message>
<location filename="../src/ui/compare/race_form.cpp" />
<source>All pull their edge data</source>
<translation>Tất cả đều kéo dữ liệu trên cạnh</translation>
</message>
<message>
<location filename="../src/ui/compare/race_form.cpp" />
<source>Algorithms to race</source>
<translation>Giải thuật chạy đua</translation>
</message>
<message>
<location filename="../src/ui/compare/race_form.cpp" />
<source>A dispatcher cannot send data in advance, because it has not chosen the VM yet. This option applies the same rule to planners.</source>
<translation>Bộ điều phối không thể gửi trước dữ liệu vì chưa chọn máy ảo. Tùy chọn này buộc bộ lập phương án theo cùng quy tắc đó.</translation>
</message>
<message>
<location filename="../src/ui/compare/race_form.cpp" />
<source>Tick 2 to %1 algorithms.</source>
<translation>Hãy đánh dấu từ 2 đến %1 giải thuật.</translation>
</message>
<message>
<location filename="../src/ui/compare/race_form.cpp" />
<source>A race needs a scenario that can run.</source>
<translation>Muốn chạy đua cần một kịch bản chạy được.</translation>
</message>
<message>
<location filename="../src/ui/compare/race_form.cpp" />
<source>Race</source>
<translation>Chạy đua</translation>
</message>
<message>
<location filename="../src/ui/compare/race_form.cpp" />
<source>Race %1 algorithms</source>
<translation>Cho %1 giải thuật đua</translation>
</message>
<message>
<location filename="../src/ui/compare/race_form.cpp" />
<source>Stop the race</source>
<translation>Dừng cuộc đua</translation>
</message>
<message>
<location filename="../src/ui/compare/race_form.cpp" />
<source>Race again</source>
<translation>Đua lại</translation>
</message>
<message>
<location filename="../src/ui/compare/run_field.cpp" />
<source>%1, run %2</source>
<translation>%1, lần chạy %2</translation>
</message>
<message>
<location filename="../src/ui/compare/verdict_panel.cpp" />
<source>The race is running. Algorithms that have not finished: %1 of %2.</source>
<translation>Đang đua… Còn đang chạy: %1 trên %2.</translation>
</message>
<message>
<location filename="../src/ui/compare/verdict_panel.cpp" />
<source>The scenario has changed since this race.</source>
<translation>Kịch bản đã thay đổi sau cuộc đua này.</translation>
</message>
<message>
<location filename="../src/ui/compare/verdict_panel.cpp" />
<source>In the first replication, which the charts show: %1</source>
<translation>Trong lần lặp đầu, mà biểu đồ hiển thị: %1</translation>
</message>
<message>
<location filename="../src/ui/document/elsewhere_box.cpp" />
<source>Choose a new or an existing database</source>
<translation>Chọn cơ sở dữ liệu mới hoặc có sẵn</translation>
</message>
<message>
<location filename="../src/ui/document/elsewhere_box.cpp" />
<source>Databases of runs (*.sqlite *.db)</source>
<translation>Cơ sở dữ liệu lần chạy (*.sqlite *.db)</translation>
</message>
<message>
<location filename="../src/ui/document/unstored_runs.cpp" />
<source>The run was not stored</source>
<translation>Lần chạy chưa được lưu</translation>
</message>
<message>
<location filename="../src/ui/document/unstored_runs.cpp" />
<source>&amp;Don't store</source>
<translation>&amp;Không lưu</translation>
</message>
<message>
<location filename="../src/ui/document/unstored_runs.cpp" />
<source>Store &amp;elsewhere…</source>
<translation>Lưu &amp;nơi khác…</translation>
</message>
<message numerus="yes">
<location filename="../src/ui/document/unstored_runs.cpp" />
<source>{The result is|%n results are} shown, but {it|they} could not be added to the history.</source>
<translation>
<numerusform>%n kết quả đang được hiển thị, nhưng không thêm được vào lịch sử.</numerusform>
</translation>
</message>
<message>
<location filename="../src/ui/document/unstored_runs.cpp" />
<source>Stored</source>
<translation>Đã lưu</translation>
</message>
<message>
<location filename="../src/ui/document/unstored_runs.cpp" />
<source>Stored in %1. Open that file to see its runs.</source>
<translation>Đã lưu trong %1. Mở tệp đó để xem các lần chạy.</translation>
</message>
<message>
<location filename="../src/ui/document/unstored_runs.cpp" />
<source>The run is kept in %1 instead.</source>
<translation>Thay vào đó, lần chạy được giữ trong %1.</translation>
</message>
<message>
<location filename="../src/ui/document/unstored_runs.cpp" />
<source>The run could not be stored anywhere else, so it is lost.</source>
<translation>Cũng không lưu được ở nơi nào khác nên lần chạy đã bị mất.</translation>
</message>
<message>
<location filename="../src/ui/document/unstored_runs.cpp" />
<source>When Cloudloom last closed, a run could not be added to the history.</source>
<translation>Khi Cloudloom đóng lần trước, có một lần chạy không thêm được vào lịch sử.</translation>
</message>
<message>
<location filename="../src/ui/editors/canvas/canvas.cpp" />
<source>%1: %2 %3</source>
<translation>%1: %2 %3</translation>
</message>
<message>
<location filename="../src/ui/editors/canvas/canvas.cpp" />
<source>Drag from here to connect</source>
<translation>Kéo từ đây để nối</translation>
</message>
<message>
<location filename="../src/ui/editors/canvas/canvas_commands.cpp" />
<source>&amp;Align</source>
<translation>Căn th&amp;eo</translation>
</message>
<message>
<location filename="../src/ui/editors/canvas/canvas_commands.cpp" />
<source>align</source>
<translation>căn chỉnh</translation>
</message>
<message>
<location filename="../src/ui/editors/canvas/canvas_commands.cpp" />
<source>&amp;Left edges</source>
<translation>Mép &amp;trái</translation>
</message>
<message>
<location filename="../src/ui/editors/canvas/canvas_commands.cpp" />
<source>&amp;Centres, in a column</source>
<translation>Tâm, thành &amp;cột</translation>
</message>
<message>
<location filename="../src/ui/editors/canvas/canvas_commands.cpp" />
<source>&amp;Right edges</source>
<translation>Mép &amp;phải</translation>
</message>
<message>
<location filename="../src/ui/editors/canvas/canvas_commands.cpp" />
<source>&amp;Top edges</source>
<translation>Mép t&amp;rên</translation>
</message>
<message>
<location filename="../src/ui/editors/canvas/canvas_commands.cpp" />
<source>&amp;Middles, in a row</source>
<translation>Tâm, thành &amp;hàng</translation>
</message>
<message>
<location filename="../src/ui/editors/canvas/canvas_commands.cpp" />
<source>&amp;Bottom edges</source>
<translation>Mép &amp;dưới</translation>
</message>
<message>
<location filename="../src/ui/editors/canvas/canvas_commands.cpp" />
<source>Space evenly &amp;across</source>
<translation>Giãn đều &amp;ngang</translation>
</message>
<message>
<location filename="../src/ui/editors/canvas/canvas_commands.cpp" />
<source>Space evenly &amp;down</source>
<translation>&amp;Giãn đều dọc</translation>
</message>
<message>
<location filename="../src/ui/editors/canvas/canvas_commands.cpp" />
<source>Re&amp;name</source>
<translation>Đổ&amp;i tên</translation>
</message>
<message>
<location filename="../src/ui/editors/canvas/canvas_commands.cpp" />
<source>C&amp;onnect</source>
<translation>&amp;Kết nối</translation>
</message>
<message>
<location filename="../src/ui/editors/canvas/canvas_commands.cpp" />
<source>A&amp;rrange automatically</source>
<translation>Tự động sắ&amp;p xếp</translation>
</message>
<message>
<location filename="../src/ui/editors/canvas/canvas_commands.cpp" />
<source>arrange</source>
<translation>sắp xếp</translation>
</message>
<message>
<location filename="../src/ui/editors/canvas/canvas_commands.cpp" />
<source>&amp;Snap to the grid</source>
<translation>Bám &amp;vào lưới</translation>
</message>
<message>
<location filename="../src/ui/editors/canvas/canvas_commands.cpp" />
<source>Zoom out</source>
<translation>Thu nhỏ</translation>
</message>
<message>
<location filename="../src/ui/editors/canvas/canvas_commands.cpp" />
<source>Zoom in</source>
<translation>Phóng to</translation>
</message>
<message>
<location filename="../src/ui/editors/canvas/canvas_commands.cpp" />
<source>Show &amp;everything</source>
<translation>Xem t&amp;oàn bộ</translation>
</message>
<message>
<location filename="../src/ui/editors/canvas/canvas_commands.cpp" />
<source>space evenly</source>
<translation>giãn đều</translation>
</message>
<message>
<location filename="../src/ui/editors/canvas/canvas_commands.cpp" />
<source>paste</source>
<translation>dán</translation>
</message>
<message>
<location filename="../src/ui/editors/canvas/canvas_commands.cpp" />
<source>duplicate</source>
<translation>nhân bản</translation>
</message>
<message>
<location filename="../src/ui/editors/canvas/canvas_commands.cpp" />
<source>Nothing was changed</source>
<translation>Không có gì thay đổi</translation>
</message>
<message>
<location filename="../src/ui/editors/canvas/canvas_commands.cpp" />
<source>delete</source>
<translation>xóa</translation>
</message>
<message>
<location filename="../src/ui/editors/canvas/canvas_input.cpp" />
<source>move</source>
<translation>di chuyển</translation>
</message>
<message>
<location filename="../src/ui/editors/editing.cpp" />
<source>Properties</source>
<translation>Thuộc tính</translation>
</message>
<message>
<location filename="../src/ui/editors/editing.cpp" />
<source>Problems</source>
<translation>Vấn đề</translation>
</message>
<message>
<location filename="../src/ui/editors/editing.cpp" />
<source>&amp;Undo</source>
<translation>&amp;Hoàn tác</translation>
</message>
<message>
<location filename="../src/ui/editors/editing.cpp" />
<source>&amp;Redo</source>
<translation>&amp;Làm lại</translation>
</message>
<message>
<location filename="../src/ui/editors/editing.cpp" />
<source>Cu&amp;t</source>
<translation>Cắ&amp;t</translation>
</message>
<message>
<location filename="../src/ui/editors/editing.cpp" />
<source>&amp;Copy</source>
<translation>Sao &amp;chép</translation>
</message>
<message>
<location filename="../src/ui/editors/editing.cpp" />
<source>&amp;Paste</source>
<translation>&amp;Dán</translation>
</message>
<message>
<location filename="../src/ui/editors/editing.cpp" />
<source>Dup&amp;licate</source>
<translation>Nhân &amp;bản</translation>
</message>
<message>
<location filename="../src/ui/editors/editing.cpp" />
<source>&amp;Delete</source>
<translation>&amp;Xóa</translation>
</message>
<message>
<location filename="../src/ui/editors/editing.cpp" />
<source>Select &amp;all</source>
<translation>Chọ&amp;n tất cả</translation>
</message>
<message>
<location filename="../src/ui/editors/editing.cpp" />
<source>&amp;Generate…</source>
<translation>&amp;Sinh dữ liệu…</translation>
</message>
<message>
<location filename="../src/ui/editors/editor_page.cpp" />
<source>Generate…</source>
<translation>Sinh dữ liệu…</translation>
</message>
<message>
<location filename="../src/ui/editors/editor_page.cpp" />
<source>Make a workload, datasets or a platform from a seed</source>
<translation>Sinh tải công việc, các tập dữ liệu hoặc nền tảng từ một hạt giống</translation>
</message>
<message>
<location filename="../src/ui/editors/file_actions.cpp" />
<source>The file was not written</source>
<translation>Chưa ghi được tệp</translation>
</message>
<message>
<location filename="../src/ui/editors/file_actions.cpp" />
<source>&amp;Save</source>
<translation>&amp;Lưu</translation>
</message>
<message>
<location filename="../src/ui/editors/file_actions.cpp" />
<source>Save &amp;as…</source>
<translation>Lưu thà&amp;nh…</translation>
</message>
<message>
<location filename="../src/ui/editors/file_actions.cpp" />
<source>&amp;Export workload</source>
<translation>&amp;Xuất tải công việc</translation>
</message>
<message>
<location filename="../src/ui/editors/file_actions.cpp" />
<source>%1…</source>
<translation>%1…</translation>
</message>
<message>
<location filename="../src/ui/editors/file_actions.cpp" />
<source>Unsaved work is not protected against a crash. %1</source>
<translation>Phần việc chưa lưu không được bảo vệ khi có sự cố. %1</translation>
</message>
<message>
<location filename="../src/ui/editors/file_actions.cpp" />
<source>Unsaved changes</source>
<translation>Thay đổi chưa lưu</translation>
</message>
<message>
<location filename="../src/ui/editors/file_actions.cpp" />
<source>&amp;Don't save</source>
<translation>&amp;Không lưu</translation>
</message>
<message>
<location filename="../src/ui/editors/file_actions.cpp" />
<source>Save the changes to this scenario?</source>
<translation>Lưu các thay đổi của kịch bản này?</translation>
</message>
<message>
<location filename="../src/ui/editors/file_actions.cpp" />
<source>Save the changes to %1?</source>
<translation>Lưu các thay đổi của %1?</translation>
</message>
<message>
<location filename="../src/ui/editors/file_actions.cpp" />
<source>Save the scenario</source>
<translation>Lưu kịch bản</translation>
</message>
<message>
<location filename="../src/ui/editors/file_actions.cpp" />
<source>set the name</source>
<translation>đặt tên</translation>
</message>
<message>
<location filename="../src/ui/editors/file_actions.cpp" />
<source>Some data could not be exported</source>
<translation>Đã xuất, nhưng mất một phần</translation>
</message>
<message>
<location filename="../src/ui/editors/file_actions.cpp" />
<source>Recover unsaved work</source>
<translation>Khôi phục phần việc chưa lưu</translation>
</message>
<message>
<location filename="../src/ui/editors/file_actions.cpp" />
<source>Cloudloom did not close properly. It kept your unsaved changes to %1, as they were on %2.</source>
<translation>Cloudloom đã không đóng đúng cách. Các thay đổi chưa lưu của %1 đã được giữ lại, tính đến %2.</translation>
</message>
<message>
<location filename="../src/ui/editors/file_actions.cpp" />
<source>a new scenario</source>
<translation>một kịch bản mới</translation>
</message>
<message>
<location filename="../src/ui/editors/file_actions.cpp" />
<source>&amp;Recover</source>
<translation>&amp;Khôi phục</translation>
</message>
<message>
<location filename="../src/ui/editors/file_actions.cpp" />
<source>&amp;Discard</source>
<translation>&amp;Bỏ</translation>
</message>
<message>
<location filename="../src/ui/editors/file_actions.cpp" />
<source>&amp;Later</source>
<translation>Để &amp;sau</translation>
</message>
<message>
<location filename="../src/ui/editors/file_actions.cpp" />
<source>The work cannot be recovered</source>
<translation>Không khôi phục được phần việc</translation>
</message>
<message>
<location filename="../src/ui/editors/generator_dialog.cpp" />
<source>Generate</source>
<translation>Sinh dữ liệu</translation>
</message>
<message>
<location filename="../src/ui/editors/generator_dialog.cpp" />
<source>Generator</source>
<translation>Bộ sinh</translation>
</message>
<message>
<location filename="../src/ui/editors/generator_dialog.cpp" />
<source>Without files, it copies the scenario's own tasks.</source>
<translation>Nếu không có tệp, nó sao chép các tác vụ của chính kịch bản.</translation>
</message>
<message>
<location filename="../src/ui/editors/generator_dialog.cpp" />
<source>&amp;Generate</source>
<translation>&amp;Sinh</translation>
</message>
<message>
<location filename="../src/ui/editors/generator_dialog.cpp" />
<source>The same seed gives the same result.</source>
<translation>Cùng hạt giống sẽ cho cùng kết quả.</translation>
</message>
<message>
<location filename="../src/ui/editors/generator_dialog.cpp" />
<source>Generating…</source>
<translation>Đang sinh…</translation>
</message>
<message>
<location filename="../src/ui/editors/generator_dialog.cpp" />
<source>%1 · %2 · %3. You can undo this change.</source>
<translation>%1 · %2 · %3. Bạn có thể hoàn tác thay đổi này.</translation>
</message>
<message numerus="yes">
<location filename="../src/ui/editors/generator_dialog.cpp" />
<source>%n {task|tasks}</source>
<translation>
<numerusform>%n tác vụ</numerusform>
</translation>
</message>
<message numerus="yes">
<location filename="../src/ui/editors/generator_dialog.cpp" />
<source>%n {edge|edges}</source>
<translation>
<numerusform>%n cạnh</numerusform>
</translation>
</message>
<message>
<location filename="../src/ui/editors/generator_dialog.cpp" />
<source>%1. Undo brings back what this replaces.</source>
<translation>%1. Hoàn tác sẽ khôi phục những gì bị thay thế.</translation>
</message>
<message>
<location filename="../src/ui/editors/generator_dialog.cpp" />
<source>generate</source>
<translation>sinh dữ liệu</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/distribution_picture.cpp" />
<source>Picture of the distribution</source>
<translation>Hình của phân phối</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/distribution_picture.cpp" />
<source>With a variation of 0, all is exactly as stated.</source>
<translation>Với hệ số biến thiên 0, mọi thứ đúng như đã khai.</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/distribution_picture.cpp" />
<source>This distribution allows a variation of at most %1.</source>
<translation>Phân phối này cho phép hệ số biến thiên tối đa %1.</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/distribution_picture.cpp" />
<source>as stated</source>
<translation>như đã khai</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/distribution_picture.cpp" />
<source>90% are %1 to %2 times the stated value</source>
<translation>90% bằng %1 đến %2 lần giá trị đã khai</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/distribution_picture.cpp" />
<source>The mean time and the shape must be above 0.</source>
<translation>Thời gian trung bình và tham số hình dạng phải lớn hơn 0.</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/distribution_picture.cpp" />
<source>mean: %1</source>
<translation>trung bình: %1</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/distribution_picture.cpp" />
<source>Half of the failures come within %1</source>
<translation>Một nửa số sự cố xảy ra trong %1</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/infrastructure_page.cpp" />
<source>Diagram</source>
<translation>Sơ đồ</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/infrastructure_page.cpp" />
<source>There are no VMs yet. Add one, or paste rows from a spreadsheet.</source>
<translation>Chưa có máy ảo nào. Hãy thêm một máy, hoặc dán các hàng từ bảng tính.</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/infrastructure_page.cpp" />
<source>A VM type is what a cloud offers for rent. An algorithm leases as many VMs of it as it needs.
Add one, paste a price list from a spreadsheet, or choose one under Presets.</source>
<translation>Loại máy ảo là thứ đám mây cho thuê. Giải thuật cần bao nhiêu máy ảo loại đó thì thuê bấy nhiêu.
Hãy thêm một loại, dán bảng giá từ bảng tính, hoặc chọn trong Mẫu có sẵn.</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/infrastructure_page.cpp" />
<source>Add VM</source>
<translation>Thêm máy ảo</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/infrastructure_page.cpp" />
<source>Add a VM (Insert)</source>
<translation>Thêm một máy ảo (Insert)</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/infrastructure_page.cpp" />
<source>Add type</source>
<translation>Thêm loại</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/infrastructure_page.cpp" />
<source>Add a VM type (Insert)</source>
<translation>Thêm một loại máy ảo (Insert)</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/infrastructure_page.cpp" />
<source>use preset</source>
<translation>dùng mẫu có sẵn</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/infrastructure_page.cpp" />
<source>Presets</source>
<translation>Mẫu có sẵn</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/infrastructure_page.cpp" />
<source>Replace the platform with a ready-made one</source>
<translation>Thay nền tảng bằng một nền tảng có sẵn</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/part_palette.cpp" />
<source>Drag it onto the canvas, or click</source>
<translation>Kéo vào vùng vẽ, hoặc nhấp chuột</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_canvas.cpp" />
<source>with one host</source>
<translation>có một máy vật lý</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_canvas.cpp" />
<source>holds VMs</source>
<translation>chứa máy ảo</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_canvas.cpp" />
<source>leased as needed</source>
<translation>thuê khi cần</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_canvas.cpp" />
<source>inputs, outputs</source>
<translation>đầu vào, đầu ra</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_canvas.cpp" />
<source>copied to VMs</source>
<translation>chép vào máy ảo</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_canvas.cpp" />
<source>Drop it on a VM</source>
<translation>Thả lên một máy ảo</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_canvas.cpp" />
<source>Drop it on another datacenter</source>
<translation>Thả lên một trung tâm dữ liệu khác</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_canvas.cpp" />
<source>%1 has a replica already</source>
<translation>%1 đã có bản sao</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_canvas.cpp" />
<source>Put a replica on %1</source>
<translation>Đặt bản sao lên %1</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_canvas.cpp" />
<source>Link to %1</source>
<translation>Liên kết tới %1</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_canvas.cpp" />
<source>add replica</source>
<translation>thêm bản sao</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_canvas.cpp" />
<source>add link</source>
<translation>thêm liên kết</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_canvas.cpp" />
<source>A host must be in a datacenter</source>
<translation>Máy vật lý phải nằm trong trung tâm dữ liệu</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_canvas.cpp" />
<source>Put it in %1</source>
<translation>Đặt vào %1</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_canvas.cpp" />
<source>Always place it on %1</source>
<translation>Ghim vào %1</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_canvas.cpp" />
<source>Let the placement policy choose a host</source>
<translation>Để chính sách bố trí quyết định</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_canvas.cpp" />
<source>Any host in %1</source>
<translation>Máy vật lý bất kỳ trong %1</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_canvas.cpp" />
<source>There is a client already</source>
<translation>Đã có máy khách</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_canvas.cpp" />
<source>Put it in a new datacenter</source>
<translation>Đặt vào trung tâm dữ liệu mới</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_canvas.cpp" />
<source>add %1</source>
<translation>thêm %1</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_canvas.cpp" />
<source>Add &amp;here</source>
<translation>Thê&amp;m vào đây</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_canvas.cpp" />
<source>&amp;Unpin</source>
<translation>Bỏ &amp;ghim</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_canvas.cpp" />
<source>unpin</source>
<translation>bỏ ghim</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_canvas.cpp" />
<source>Remove the re&amp;plica on</source>
<translation>Xóa bản sao t&amp;rên</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_canvas.cpp" />
<source>remove replica</source>
<translation>xóa bản sao</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_diagram.cpp" />
<source>%1 MB/s</source>
<translation>%1 MB/s</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_diagram.cpp" />
<source>Services: %1</source>
<translation>Dịch vụ: %1</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_diagram.cpp" />
<source>The services are too many to draw. The tab VMs and the Workload workspace list them.</source>
<translation>Có quá nhiều dịch vụ nên không vẽ được. Thẻ Máy ảo và không gian làm việc Tải công việc liệt kê chúng.</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_diagram.cpp" />
<source>↑ %1  ↓ %2 MB/s</source>
<translation>↑ %1  ↓ %2 MB/s</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_diagram.cpp" />
<source>Drop a host here</source>
<translation>Thả máy vật lý vào đây</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_diagram.cpp" />
<source>Drop a VM here</source>
<translation>Thả máy ảo vào đây</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_diagram.cpp" />
<source>Holds members of a group</source>
<translation>Chứa thành viên của một nhóm</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_diagram.cpp" />
<source>CPU</source>
<translation>CPU</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_diagram.cpp" />
<source>It is billed in periods of %1.</source>
<translation>Tính phí theo chu kỳ %1.</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_diagram.cpp" />
<source>It is billed for the exact time.</source>
<translation>Tính phí theo đúng thời gian dùng.</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_diagram.cpp" />
<source>%1 · %2 per hour</source>
<translation>%1 · %2 mỗi giờ</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_diagram.cpp" />
<source>A VM of this type is leased when it is needed, and boots in %1.</source>
<translation>Máy ảo loại này được thuê khi cần, và khởi động trong %1.</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_diagram.cpp" />
<source>at most %1</source>
<translation>tối đa %1</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_diagram.cpp" />
<source>%1 · load %2</source>
<translation>%1 · tải %2</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_diagram.cpp" />
<source>The placement policy puts it on: %1</source>
<translation>Chính sách bố trí đặt nó lên: %1</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_diagram.cpp" />
<source>on demand · %1</source>
<translation>theo nhu cầu · %1</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_diagram.cpp" />
<source>Not enough cores</source>
<translation>Thiếu lõi</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_diagram.cpp" />
<source>Not enough MIPS</source>
<translation>Thiếu MIPS</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_diagram.cpp" />
<source>Not enough RAM</source>
<translation>Thiếu RAM</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_diagram.cpp" />
<source>Not enough disk</source>
<translation>Thiếu đĩa</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_diagram.cpp" />
<source>Needs a host</source>
<translation>Cần máy vật lý</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_diagram.cpp" />
<source>%1 · no replica</source>
<translation>%1 · chưa có bản sao</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_diagram.cpp" />
<source>Too many objects to draw</source>
<translation>Quá nhiều để vẽ</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_diagram.cpp" />
<source>The tables show all of them. If you set Count to make a group, the group is drawn as one shape.</source>
<translation>Các bảng hiển thị tất cả. Một nhóm, tạo bằng Số lượng, được vẽ thành một hình.</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_diagram.cpp" />
<source>Drag a VM here</source>
<translation>Kéo một máy ảo vào đây</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_diagram.cpp" />
<source>Tasks run on VMs, and one VM is enough to start.
Add datacenters to study placement, energy and slow links.
Or take a whole platform from Presets.</source>
<translation>Tác vụ chạy trên máy ảo, và chỉ cần một máy ảo là đủ để bắt đầu.
Thêm trung tâm dữ liệu để khảo sát việc bố trí, năng lượng và liên kết chậm.
Hoặc lấy trọn một nền tảng từ Mẫu có sẵn.</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/uncertainty_panel.cpp" />
<source>There are no random failures. You can add them for a VM, a VM type, a host or a datacenter.</source>
<translation>Không có gì hỏng ngẫu nhiên. Sự cố xảy ra trên máy ảo, loại máy ảo, máy vật lý hoặc trung tâm dữ liệu.</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/uncertainty_panel.cpp" />
<source>There are no outages at set times. To add one, you can also right-click a VM in the Gantt chart.</source>
<translation>Không có gì ngừng vào lúc định sẵn. Bạn cũng có thể nhấp phải một làn của biểu đồ Gantt để gây sự cố cho máy ảo đó.</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/uncertainty_panel.cpp" />
<source>Run-time noise</source>
<translation>Nhiễu thời gian chạy</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/uncertainty_panel.cpp" />
<source>Bandwidth noise</source>
<translation>Nhiễu băng thông</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/uncertainty_panel.cpp" />
<source>Attempts and checkpoints</source>
<translation>Lần thử và điểm kiểm tra</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/uncertainty_panel.cpp" />
<source>Add failure</source>
<translation>Thêm sự cố</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/uncertainty_panel.cpp" />
<source>Failures at random times</source>
<translation>Sự cố vào lúc ngẫu nhiên</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/uncertainty_panel.cpp" />
<source>Add outage</source>
<translation>Thêm gián đoạn</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/uncertainty_panel.cpp" />
<source>Outages at set times</source>
<translation>Gián đoạn vào lúc định sẵn</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/uncertainty_panel.cpp" />
<source>Algorithms plan with the stated values. The simulation then adds the noise and failures that you set here. The random seed of the run decides the random values.</source>
<translation>Giải thuật lập phương án theo giá trị đã khai, rồi gặp những gì đặt ở đây. Hạt giống của lần chạy quyết định các mẫu.</translation>
</message>
<message>
<location filename="../src/ui/editors/list_details.cpp" />
<source>The curve replaces the idle power and the busy power.</source>
<translation>Đường cong thay cho công suất rảnh và công suất bận.</translation>
</message>
<message>
<location filename="../src/ui/editors/list_details.cpp" />
<source>Clear</source>
<translation>Xóa hết</translation>
</message>
<message>
<location filename="../src/ui/editors/list_details.cpp" />
<source>Each value lasts</source>
<translation>Mỗi giá trị kéo dài</translation>
</message>
<message>
<location filename="../src/ui/editors/list_details.cpp" />
<source>Read a file…</source>
<translation>Đọc tệp…</translation>
</message>
<message>
<location filename="../src/ui/editors/list_details.cpp" />
<source>Copy the values from a CSV file of times and values</source>
<translation>Sao chép các giá trị từ tệp CSV gồm thời gian và giá trị</translation>
</message>
<message>
<location filename="../src/ui/editors/list_details.cpp" />
<source>All files (*)</source>
<translation>Mọi tệp (*)</translation>
</message>
<message>
<location filename="../src/ui/editors/list_picture.cpp" />
<source>full load</source>
<translation>đầy tải</translation>
</message>
<message>
<location filename="../src/ui/editors/list_picture.cpp" />
<source>idle</source>
<translation>rảnh</translation>
</message>
<message>
<location filename="../src/ui/editors/list_picture.cpp" />
<source>At %1: %2</source>
<translation>Lúc %1: %2</translation>
</message>
<message>
<location filename="../src/ui/editors/problems_panel.cpp" />
<source>Problems (%1)</source>
<translation>Vấn đề (%1)</translation>
</message>
<message>
<location filename="../src/ui/editors/problems_panel.cpp" />
<source>There are no problems. The scenario is ready to run.</source>
<translation>Không có. Kịch bản đã sẵn sàng để chạy.</translation>
</message>
<message>
<location filename="../src/ui/editors/problems_panel.cpp" />
<source>Checking…</source>
<translation>Đang kiểm tra…</translation>
</message>
<message>
<location filename="../src/ui/editors/properties_panel.cpp" />
<source>None: equally near to all</source>
<translation>Không có: gần mọi nơi như nhau</translation>
</message>
<message>
<location filename="../src/ui/editors/properties_panel.cpp" />
<source>Fewer fields</source>
<translation>Ít trường hơn</translation>
</message>
<message>
<location filename="../src/ui/editors/properties_panel.cpp" />
<source>More fields</source>
<translation>Thêm trường</translation>
</message>
<message>
<location filename="../src/ui/editors/properties_panel.cpp" />
<source>Fields that this scenario does not use: %1</source>
<translation>Các trường mà kịch bản này không dùng: %1</translation>
</message>
<message>
<location filename="../src/ui/editors/signal_dialog.cpp" />
<source>Column of the times</source>
<translation>Cột thời gian</translation>
</message>
<message>
<location filename="../src/ui/editors/signal_dialog.cpp" />
<source>Unit of the times</source>
<translation>Đơn vị thời gian</translation>
</message>
<message>
<location filename="../src/ui/editors/signal_dialog.cpp" />
<source>Column of the values</source>
<translation>Cột giá trị</translation>
</message>
<message>
<location filename="../src/ui/editors/signal_dialog.cpp" />
<source>Unit of the values</source>
<translation>Đơn vị của giá trị</translation>
</message>
<message>
<location filename="../src/ui/editors/signal_dialog.cpp" />
<source>Time 0 of the run</source>
<translation>Thời điểm 0 của lần chạy</translation>
</message>
<message>
<location filename="../src/ui/editors/signal_dialog.cpp" />
<source>A time of the file, such as 2022-07-01 06:00. The values before it come after the last value.</source>
<translation>Một thời điểm trong tệp, ví dụ 2022-07-01 06:00. Các giá trị trước nó được xếp sau giá trị cuối.</translation>
</message>
<message>
<location filename="../src/ui/editors/signal_dialog.cpp" />
<source>Use these values</source>
<translation>Dùng các giá trị này</translation>
</message>
<message>
<location filename="../src/ui/editors/signal_dialog.cpp" />
<source>The first two days of the run (%1)</source>
<translation>Hai ngày đầu của lần chạy (%1)</translation>
</message>
<message>
<location filename="../src/ui/editors/signal_dialog.cpp" />
<source>All values (%1)</source>
<translation>Mọi giá trị (%1)</translation>
</message>
<message>
<location filename="../src/ui/editors/signal_dialog.cpp" />
<source>Time 0 is %1. Each value lasts %2 s. The values are copied into the scenario.</source>
<translation>Thời điểm 0 là %1. Mỗi giá trị kéo dài %2 s. Các giá trị được sao chép vào kịch bản.</translation>
</message>
<message>
<location filename="../src/ui/editors/surface.cpp" />
<source>set %1</source>
<translation>đặt %1</translation>
</message>
<message>
<location filename="../src/ui/editors/surface.cpp" />
<source>%1 datacenters</source>
<translation>%1 trung tâm dữ liệu</translation>
</message>
<message>
<location filename="../src/ui/editors/surface.cpp" />
<source>%1 hosts</source>
<translation>%1 máy vật lý</translation>
</message>
<message>
<location filename="../src/ui/editors/surface.cpp" />
<source>%1 VMs</source>
<translation>%1 máy ảo</translation>
</message>
<message>
<location filename="../src/ui/editors/surface.cpp" />
<source>%1 VM types</source>
<translation>%1 loại máy ảo</translation>
</message>
<message>
<location filename="../src/ui/editors/surface.cpp" />
<source>%1 links</source>
<translation>%1 liên kết</translation>
</message>
<message>
<location filename="../src/ui/editors/surface.cpp" />
<source>Link</source>
<translation>Liên kết</translation>
</message>
<message>
<location filename="../src/ui/editors/surface.cpp" />
<source>%1 datasets</source>
<translation>%1 tập dữ liệu</translation>
</message>
<message>
<location filename="../src/ui/editors/surface.cpp" />
<source>%1 workflows</source>
<translation>%1 luồng công việc</translation>
</message>
<message>
<location filename="../src/ui/editors/surface.cpp" />
<source>%1 tasks</source>
<translation>%1 tác vụ</translation>
</message>
<message>
<location filename="../src/ui/editors/surface.cpp" />
<source>%1 edges</source>
<translation>%1 cạnh</translation>
</message>
<message>
<location filename="../src/ui/editors/surface.cpp" />
<source>%1 failures</source>
<translation>%1 sự cố</translation>
</message>
<message>
<location filename="../src/ui/editors/surface.cpp" />
<source>Failure</source>
<translation>Sự cố</translation>
</message>
<message>
<location filename="../src/ui/editors/surface.cpp" />
<source>%1 outages</source>
<translation>%1 gián đoạn</translation>
</message>
<message>
<location filename="../src/ui/editors/surface.cpp" />
<source>Pasted cells</source>
<translation>Các ô được dán</translation>
</message>
<message>
<location filename="../src/ui/editors/surface.cpp" />
<source>Some cells were not pasted</source>
<translation>Chưa dán được hết</translation>
</message>
<message>
<location filename="../src/ui/editors/tables/sheet_edits.cpp" />
<source>Row %1, column %2 of the pasted cells: %3.</source>
<translation>Hàng %1, cột %2 của các ô được dán: %3.</translation>
</message>
<message>
<location filename="../src/ui/editors/tables/sheet_edits.cpp" />
<source>the table has no more columns</source>
<translation>bảng không còn cột nào nữa</translation>
</message>
<message>
<location filename="../src/ui/editors/tables/sheet_edits.cpp" />
<source>clear</source>
<translation>xóa nội dung</translation>
</message>
<message>
<location filename="../src/ui/editors/tables/sheet_view.cpp" />
<source>How the loads were read</source>
<translation>Cách các tải được đọc</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workflow_canvas.cpp" />
<source>Critical &amp;path</source>
<translation>Đường &amp;găng</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workflow_canvas.cpp" />
<source>Mark the critical path: the longest chain of tasks and transfers</source>
<translation>Đánh dấu đường găng: chuỗi tác vụ và lượt truyền dài nhất</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workflow_canvas.cpp" />
<source>Scheduled on %1</source>
<translation>Được xếp trên %1</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workflow_canvas.cpp" />
<source>waiting</source>
<translation>đang chờ</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workflow_canvas.cpp" />
<source>%1 done</source>
<translation>đã xong %1</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workflow_canvas.cpp" />
<source>done on %1</source>
<translation>đã xong trên %1</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workflow_canvas.cpp" />
<source>running on %1</source>
<translation>đang chạy trên %1</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workflow_canvas.cpp" />
<source>The critical path needs a scenario that can run.</source>
<translation>Muốn tìm đường găng cần một kịch bản chạy được.</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workflow_canvas.cpp" />
<source>Critical path: %1 at the mean speed and bandwidth</source>
<translation>Đường găng: %1 ở tốc độ và băng thông trung bình</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workflow_canvas.cpp" />
<source>Add a task here</source>
<translation>Thêm tác vụ vào đây</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workflow_canvas.cpp" />
<source>%1 waits for %2</source>
<translation>%1 chờ %2</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workflow_canvas.cpp" />
<source>add edge</source>
<translation>thêm cạnh</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workflow_canvas.cpp" />
<source>add task</source>
<translation>thêm tác vụ</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workflow_canvas.cpp" />
<source>Add a task &amp;here</source>
<translation>Thê&amp;m tác vụ vào đây</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workflow_diagram.cpp" />
<source>%1–%2 s</source>
<translation>%1–%2 s</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workflow_diagram.cpp" />
<source>Too many tasks to draw</source>
<translation>Quá nhiều tác vụ để vẽ</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workflow_diagram.cpp" />
<source>The Tasks and Edges tables show them all.</source>
<translation>Các bảng Tác vụ và Cạnh hiển thị đầy đủ.</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workflow_diagram.cpp" />
<source>Double-click to add a task</source>
<translation>Nhấp đúp để thêm tác vụ</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workflow_diagram.cpp" />
<source>Drag from the dot on a task to another task, which then waits for it.
Drag to empty space to add a new task there.
You can also generate a workload, or paste tasks from a spreadsheet.</source>
<translation>Kéo từ dấu chấm trên một tác vụ sang tác vụ khác để tác vụ sau chờ tác vụ trước.
Thả ở chỗ trống, một tác vụ mới sẽ xuất hiện tại đó.
Hoặc sinh một tải công việc, hay dán các tác vụ từ bảng tính.</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workload_page.cpp" />
<source>There are no tasks yet. Add one, or paste rows from a spreadsheet, with a header such as id, length, parents.</source>
<translation>Chưa có tác vụ nào. Hãy thêm một tác vụ, hoặc dán các hàng từ bảng tính với dòng tiêu đề như id, length, parents.</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workload_page.cpp" />
<source>Graph</source>
<translation>Đồ thị</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workload_page.cpp" />
<source>There are no edges yet. Draw them in the graph, or paste rows of from, to and size.</source>
<translation>Chưa có cạnh nào. Hãy vẽ trên đồ thị, hoặc dán các hàng gồm from, to và size.</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workload_page.cpp" />
<source>There are no tasks yet. Paste a matrix with a row for each task and a column for each VM.</source>
<translation>Chưa có tác vụ nào. Hãy dán một ma trận, mỗi hàng là một tác vụ và mỗi cột là một máy ảo.</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workload_page.cpp" />
<source>A run time entered here replaces length / speed, which is shown in grey.</source>
<translation>Thời gian chạy nhập ở đây thay cho giá trị độ dài / tốc độ, vốn được hiển thị màu xám.</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workload_page.cpp" />
<source>A cost entered here is added to the bill of the VM, if the task runs there.</source>
<translation>Chi phí nhập ở đây được cộng vào chi phí của máy ảo nếu tác vụ chạy trên đó.</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workload_page.cpp" />
<source>Add a task (Insert)</source>
<translation>Thêm một tác vụ (Insert)</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workload_page.cpp" />
<source>Add task</source>
<translation>Thêm tác vụ</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workload_page.cpp" />
<source>Add workflow</source>
<translation>Thêm luồng công việc</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workload_page.cpp" />
<source>Add a workflow (Insert)</source>
<translation>Thêm một luồng công việc (Insert)</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workload_page.cpp" />
<source>Add service</source>
<translation>Thêm dịch vụ</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workload_page.cpp" />
<source>Add a VM with a load (Insert)</source>
<translation>Thêm một máy ảo có tải (Insert)</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workload_page.cpp" />
<source>To add a task to a workflow, set the field Workflow of the task. If you delete or duplicate a whole row here, the tasks of that workflow are deleted or duplicated too.</source>
<translation>Tác vụ tham gia một luồng công việc qua trường Luồng công việc của nó. Xóa hoặc nhân bản cả một hàng ở đây cũng xóa hoặc nhân bản các tác vụ của luồng đó.</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workload_page.cpp" />
<source>Find services</source>
<translation>Tìm dịch vụ</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workload_page.cpp" />
<source>Find tasks</source>
<translation>Tìm tác vụ</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workload_page.cpp" />
<source>Selects the tasks whose id, type or workflow contains this text. Press Enter to go to the next one.</source>
<translation>Chọn các tác vụ có id, loại hoặc luồng công việc chứa chuỗi này. Enter chuyển sang tác vụ kế tiếp.</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow_files.cpp" />
<source>Workflow files</source>
<translation>Tệp luồng công việc</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow_files.cpp" />
<source>Add…</source>
<translation>Thêm…</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow_files.cpp" />
<source>Add workflows</source>
<translation>Thêm các luồng công việc</translation>
</message>
<message>
<location filename="../src/ui/experiments/energy_plot.cpp" />
<source>The energy axis leaves out the range from %1 to %2 kWh.</source>
<translation>Trục năng lượng lược bỏ khoảng từ %1 đến %2 kWh.</translation>
</message>
<message>
<location filename="../src/ui/experiments/energy_plot.cpp" />
<source>SLA violation (%), logarithmic scale</source>
<translation>Vi phạm SLA (%), thang logarit</translation>
</message>
<message>
<location filename="../src/ui/experiments/energy_plot.cpp" />
<source>%1 overloads hosts. Its SLA violation is 0 only because its migrations lose nothing.</source>
<translation>%1 làm quá tải máy vật lý. Vi phạm SLA của nó bằng 0 chỉ vì các lần di trú không gây tổn thất.</translation>
</message>
<message>
<location filename="../src/ui/experiments/energy_plot.cpp" />
<source>There are more values than shapes of markers, so the shapes repeat.</source>
<translation>Số giá trị nhiều hơn số hình của điểm đánh dấu, nên các hình lặp lại.</translation>
</message>
<message>
<location filename="../src/ui/experiments/energy_plot.cpp" />
<source>Lower bound without overload</source>
<translation>Cận dưới khi không quá tải</translation>
</message>
<message>
<location filename="../src/ui/experiments/energy_plot.cpp" />
<source>A violation of exactly 0 is drawn to the left of the break in the axis.</source>
<translation>Vi phạm đúng bằng 0 được vẽ bên trái chỗ ngắt của trục.</translation>
</message>
<message>
<location filename="../src/ui/experiments/entry_dialogs.cpp" />
<source>&amp;Generate this</source>
<translation>&amp;Sinh mục này</translation>
</message>
<message>
<location filename="../src/ui/experiments/entry_dialogs.cpp" />
<source>Type numbers with commas between them, or a range: 10:50:10 goes from 10 to 50 in steps of 10. Decimals take a point.</source>
<translation>Nhập các số cách nhau bằng dấu phẩy, hoặc một dãy: 10:50:10 chạy từ 10 đến 50 với bước 10. Số thập phân dùng dấu chấm.</translation>
</message>
<message>
<location filename="../src/ui/experiments/entry_dialogs.cpp" />
<source>Type some of these: %1.</source>
<translation>Nhập một số giá trị trong: %1.</translation>
</message>
<message>
<location filename="../src/ui/experiments/entry_dialogs.cpp" />
<source>No script</source>
<translation>Không có tập lệnh</translation>
</message>
<message>
<location filename="../src/ui/experiments/entry_dialogs.cpp" />
<source>The stored copy of %1</source>
<translation>Bản sao %1 hiện có</translation>
</message>
<message>
<location filename="../src/ui/experiments/entry_dialogs.cpp" />
<source>The experiment keeps a copy of a script that is open in the Script workspace. After an edit there, choose it here again.</source>
<translation>Thực nghiệm giữ một bản sao của tập lệnh đang mở trong không gian làm việc Tập lệnh. Sau khi sửa ở đó, hãy chọn lại tập lệnh tại đây.</translation>
</message>
<message>
<location filename="../src/ui/experiments/entry_dialogs.cpp" />
<source>Open a Lua script or a template in the Script workspace.</source>
<translation>Hãy mở một tập lệnh Lua hoặc một mẫu trong không gian làm việc Tập lệnh.</translation>
</message>
<message>
<location filename="../src/ui/experiments/entry_dialogs.cpp" />
<source>Add at least one workflow file.</source>
<translation>Hãy thêm ít nhất một tệp luồng công việc.</translation>
</message>
<message>
<location filename="../src/ui/experiments/entry_dialogs.cpp" />
<source>How files are read</source>
<translation>Cách đọc tệp</translation>
</message>
<message>
<location filename="../src/ui/experiments/entry_dialogs.cpp" />
<source>&amp;Setting</source>
<translation>&amp;Thiết lập</translation>
</message>
<message>
<location filename="../src/ui/experiments/entry_dialogs.cpp" />
<source>&amp;Values</source>
<translation>&amp;Giá trị</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiment_chart.cpp" />
<source>The charts appear here while the experiment runs.</source>
<translation>Các biểu đồ sẽ hiện dần ở đây khi thực nghiệm chạy.</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiment_figure.cpp" />
<source>Unknown panel %1. The panels are: %2.</source>
<translation>Không có khung hình %1. Các khung hình là: %2.</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiment_figure.cpp" />
<source>Several panels</source>
<translation>Nhiều khung hình</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiment_figure.cpp" />
<source>A figure holds up to %1 panels, not %2.</source>
<translation>Một hình chứa tối đa %1 khung, không phải %2.</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiment_figure.cpp" />
<source>There is no chart %1. %2</source>
<translation>Không có biểu đồ %1. %2</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiment_figure.cpp" />
<source>Objective: %1</source>
<translation>Mục tiêu: %1</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiment_figure.cpp" />
<source>Automatic</source>
<translation>Tự động</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiment_figure.cpp" />
<source>No reference</source>
<translation>Không có mốc</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiment_figure.cpp" />
<source>The best</source>
<translation>Giá trị tốt nhất</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiment_figure.cpp" />
<source>The lower bound</source>
<translation>Cận dưới</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiment_figure.cpp" />
<source>Only the objective of an experiment has a lower bound, and only if it is minimised.</source>
<translation>Chỉ mục tiêu của thực nghiệm mới có cận dưới, và chỉ khi nó được cực tiểu hóa.</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiment_figure.cpp" />
<source>Panel</source>
<translation>Khung hình</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>Write report…</source>
<translation>Ghi báo cáo…</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>Columns…</source>
<translation>Các cột…</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>Set-up</source>
<translation>Cấu hình</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>Charts</source>
<translation>Biểu đồ</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>Tables</source>
<translation>Bảng</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>Outcome</source>
<translation>Kết luận</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>What the charts, the tables and the tests compare</source>
<translation>Đại lượng được so sánh trong các biểu đồ, bảng và kiểm định</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>Experiment</source>
<translation>Thực nghiệm</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>&amp;Not now</source>
<translation>Để &amp;sau</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>Continue &amp;elsewhere…</source>
<translation>Tiếp tục ở &amp;nơi khác…</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>The experiment has stopped, because its runs cannot be stored. It can continue in another database. The finished runs are copied there.</source>
<translation>Thực nghiệm đã dừng vì không lưu được các lần chạy. Có thể tiếp tục trong một cơ sở dữ liệu khác; các lần chạy đã có cũng được chép sang đó.</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>Experiments</source>
<translation>Thực nghiệm</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>New</source>
<translation>Mới</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>&amp;Empty experiment</source>
<translation>&amp;Thực nghiệm trống</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>Study the open workflow's cost under a &amp;deadline</source>
<translation>Nghiên cứu chi phí của luồng công việc đang mở khi có &amp;hạn chót</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>Study: %1</source>
<translation>Nghiên cứu: %1</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>Open…</source>
<translation>Mở…</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>An experiment, a database of runs, or anyone's results as CSV</source>
<translation>Một thực nghiệm, cơ sở dữ liệu lần chạy, hoặc kết quả bất kỳ ở dạng CSV</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>Open an experiment or results</source>
<translation>Mở thực nghiệm hoặc kết quả</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>Save…</source>
<translation>Lưu…</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>Write a folder with the figures, the tables, the raw results and the experiment</source>
<translation>Ghi một thư mục gồm các hình, bảng, kết quả thô và thực nghiệm</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>Say what each column of the file holds</source>
<translation>Cho biết mỗi cột của tệp chứa gì</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>Save the changes to this experiment? Its runs are kept either way.</source>
<translation>Lưu các thay đổi của thực nghiệm này? Dù lưu hay không, các lần chạy vẫn được giữ lại.</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>Stop the experiment that is running? Its runs are kept.</source>
<translation>Dừng thực nghiệm đang chạy? Các lần chạy của nó vẫn được giữ lại.</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>Experiments (*%1)</source>
<translation>Thực nghiệm (*%1)</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>Save the experiment</source>
<translation>Lưu thực nghiệm</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>The experiment was not saved</source>
<translation>Chưa lưu được thực nghiệm</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source> report</source>
<translation> báo cáo</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>Name the report's folder</source>
<translation>Đặt tên thư mục báo cáo</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>Cancel</source>
<translation>Hủy</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>Writing the figures…</source>
<translation>Đang ghi các hình…</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>Report</source>
<translation>Báo cáo</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>%1 and %2 are in %3. %4</source>
<translation>%1 và %2 nằm trong %3. %4</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>&amp;Open the folder</source>
<translation>&amp;Mở thư mục</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>The report was not written</source>
<translation>Chưa ghi được báo cáo</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>%1, %2 reused from the database</source>
<translation>%1, %2 được dùng lại từ cơ sở dữ liệu</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>Preparing the scenarios…</source>
<translation>Đang chuẩn bị các kịch bản…</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>Results from a file</source>
<translation>Kết quả từ tệp</translation>
</message>
<message numerus="yes">
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>%n {scenario|scenarios}</source>
<translation>
<numerusform>%n kịch bản</numerusform>
</translation>
</message>
<message numerus="yes">
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>%n {algorithm|algorithms}</source>
<translation>
<numerusform>%n giải thuật</numerusform>
</translation>
</message>
<message numerus="yes">
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>%1 of %n {run|runs} done</source>
<translation>
<numerusform>Đã xong %1 trên %n lần chạy</numerusform>
</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>%1, %2 of them failed</source>
<translation>%1, trong đó %2 thất bại</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>Resume</source>
<translation>Tiếp tục</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>Run experiment</source>
<translation>Chạy thực nghiệm</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>Runs are stored in %1. A stored run is not repeated.</source>
<translation>Các lần chạy được giữ trong %1 và không lần nào bị thực hiện lại.</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>The set-up has changed since these results. Run it to bring them up to date.</source>
<translation>Cấu hình đã thay đổi sau khi có các kết quả này. Hãy chạy để cập nhật kết quả.</translation>
</message>
<message>
<location filename="../src/ui/experiments/opening_dialogs.cpp" />
<source>Columns of the results</source>
<translation>Các cột của kết quả</translation>
</message>
<message>
<location filename="../src/ui/experiments/opening_dialogs.cpp" />
<source>Say what each column holds. If every algorithm has a column of its own, mark each of those as Value.</source>
<translation>Hãy cho biết mỗi cột chứa gì. Nếu mỗi thuật toán có cột riêng, hãy đánh dấu từng cột đó là Giá trị.</translation>
</message>
<message>
<location filename="../src/ui/experiments/opening_dialogs.cpp" />
<source>&amp;Larger values are better</source>
<translation>Giá trị &amp;lớn hơn là tốt hơn</translation>
</message>
<message>
<location filename="../src/ui/experiments/opening_dialogs.cpp" />
<source>&amp;Read the file</source>
<translation>Đọc &amp;tệp</translation>
</message>
<message>
<location filename="../src/ui/experiments/opening_dialogs.cpp" />
<source>Read these files?</source>
<translation>Đọc các tệp này?</translation>
</message>
<message>
<location filename="../src/ui/experiments/opening_dialogs.cpp" />
<source>The experiment asks for files that are outside its own folder, are hidden, or are not Lua scripts. Their content is stored with the runs, and goes into a report. Allow this only if you expect it.</source>
<translation>Thực nghiệm yêu cầu các tệp nằm ngoài thư mục của nó, bị ẩn hoặc không phải tập lệnh Lua. Nội dung của chúng được lưu cùng các lần chạy và đi vào báo cáo. Chỉ cho phép nếu bạn biết trước điều đó.</translation>
</message>
<message>
<location filename="../src/ui/experiments/opening_dialogs.cpp" />
<source>Files</source>
<translation>Tệp</translation>
</message>
<message>
<location filename="../src/ui/experiments/opening_dialogs.cpp" />
<source>&amp;Read them</source>
<translation>Đọc các &amp;tệp</translation>
</message>
<message>
<location filename="../src/ui/experiments/plots.cpp" />
<source>All scenarios</source>
<translation>Mọi kịch bản</translation>
</message>
<message>
<location filename="../src/ui/experiments/plots.cpp" />
<source>There are no results for this scenario yet.</source>
<translation>Chưa có kết quả cho kịch bản này.</translation>
</message>
<message>
<location filename="../src/ui/experiments/plots.cpp" />
<source>This needs two algorithms with results on two scenarios.</source>
<translation>Cần hai giải thuật có kết quả trên hai kịch bản.</translation>
</message>
<message>
<location filename="../src/ui/experiments/plots.cpp" />
<source>Means, with their 95% confidence intervals.</source>
<translation>Các giá trị trung bình, với khoảng tin cậy 95%.</translation>
</message>
<message>
<location filename="../src/ui/experiments/plots.cpp" />
<source>Box plot</source>
<translation>Biểu đồ hộp</translation>
</message>
<message>
<location filename="../src/ui/experiments/plots.cpp" />
<source>A box holds the middle half of the runs, with a line at the median. Each dot is a run.</source>
<translation>Hộp chứa một nửa số lần chạy nằm ở giữa, với một vạch tại trung vị. Mỗi chấm là một lần chạy.</translation>
</message>
<message>
<location filename="../src/ui/experiments/plots.cpp" />
<source>Bars with intervals</source>
<translation>Cột kèm khoảng tin cậy</translation>
</message>
<message>
<location filename="../src/ui/experiments/plots.cpp" />
<source>Lines over a sweep</source>
<translation>Đường theo phép quét</translation>
</message>
<message>
<location filename="../src/ui/experiments/plots.cpp" />
<source>This needs the results of an experiment with a sweep.</source>
<translation>Cần kết quả của một thực nghiệm có phép quét.</translation>
</message>
<message>
<location filename="../src/ui/experiments/plots.cpp" />
<source>Median convergence</source>
<translation>Hội tụ theo trung vị</translation>
</message>
<message>
<location filename="../src/ui/experiments/plots.cpp" />
<source>Each line is the median of the best value of a search. The band around it contains the middle half of the runs. An algorithm that does not search is a horizontal line.</source>
<translation>Trung vị của giá trị tốt nhất của mỗi giải thuật tìm kiếm, trong một dải chứa một nửa số lần chạy nằm ở giữa. Giải thuật không tìm kiếm là một đường nằm ngang.</translation>
</message>
<message>
<location filename="../src/ui/experiments/plots.cpp" />
<source>This needs runs of a search, such as ga.</source>
<translation>Cần các lần chạy của một giải thuật tìm kiếm, như ga.</translation>
</message>
<message>
<location filename="../src/ui/experiments/plots.cpp" />
<source>Cost against makespan</source>
<translation>Chi phí theo makespan</translation>
</message>
<message>
<location filename="../src/ui/experiments/plots.cpp" />
<source>Each point is a run.</source>
<translation>Mỗi điểm là một lần chạy.</translation>
</message>
<message>
<location filename="../src/ui/experiments/plots.cpp" />
<source>This needs runs on a scenario with prices.</source>
<translation>Cần các lần chạy trên một kịch bản có giá.</translation>
</message>
<message>
<location filename="../src/ui/experiments/plots.cpp" />
<source>A thick bar joins algorithms that do not differ significantly, according to Friedman's and Nemenyi's tests.</source>
<translation>Một vạch đậm nối các giải thuật mà kiểm định Friedman và Nemenyi không phân biệt được.</translation>
</message>
<message>
<location filename="../src/ui/experiments/plots.cpp" />
<source>Performance profile</source>
<translation>Hồ sơ hiệu năng</translation>
</message>
<message>
<location filename="../src/ui/experiments/plots.cpp" />
<source>The percentage of the scenarios on which the mean of an algorithm is within a given factor of the best. Higher is better.</source>
<translation>Tỉ lệ kịch bản mà trung bình của một giải thuật kém giá trị tốt nhất không quá một hệ số. Càng cao càng tốt.</translation>
</message>
<message>
<location filename="../src/ui/experiments/plots.cpp" />
<source>The percentage of the runs that meet the deadline and the budget.</source>
<translation>Tỉ lệ các lần chạy giữ được hạn chót và ngân sách.</translation>
</message>
<message>
<location filename="../src/ui/experiments/plots.cpp" />
<source>This needs runs with a deadline or a budget.</source>
<translation>Cần các lần chạy có hạn chót hoặc ngân sách.</translation>
</message>
<message>
<location filename="../src/ui/experiments/plots.cpp" />
<source>Each cell is a mean. All algorithms have the same colour scale.</source>
<translation>Mỗi ô là một giá trị trung bình. Mọi giải thuật dùng chung một thang màu.</translation>
</message>
<message>
<location filename="../src/ui/experiments/plots.cpp" />
<source>Heat map</source>
<translation>Bản đồ nhiệt</translation>
</message>
<message>
<location filename="../src/ui/experiments/plots.cpp" />
<source>This needs the results of an experiment with two sweeps.</source>
<translation>Cần kết quả của một thực nghiệm có hai phép quét.</translation>
</message>
<message>
<location filename="../src/ui/experiments/plots.cpp" />
<source>Pareto fronts</source>
<translation>Các biên Pareto</translation>
</message>
<message>
<location filename="../src/ui/experiments/plots.cpp" />
<source>For each algorithm, the front of its run with the median hypervolume.</source>
<translation>Với mỗi giải thuật, biên của lần chạy có siêu thể tích ở mức trung vị.</translation>
</message>
<message>
<location filename="../src/ui/experiments/plots.cpp" />
<source>This needs runs of a Pareto search, such as nsga2.</source>
<translation>Cần các lần chạy của một giải thuật tìm kiếm Pareto, như nsga2.</translation>
</message>
<message>
<location filename="../src/ui/experiments/plots.cpp" />
<source>Success and cost</source>
<translation>Thành công và chi phí</translation>
</message>
<message>
<location filename="../src/ui/experiments/plots.cpp" />
<source>The percentage of the runs that meet the deadline and the budget, and their mean cost, with 95% confidence intervals. The cost is divided by the lowest cost of running all tasks on one VM.</source>
<translation>Tỷ lệ các lần chạy kịp hạn chót và không vượt ngân sách, và chi phí trung bình của chúng tính bằng bội số của chi phí thấp nhất khi chạy mọi tác vụ trên một máy ảo, với khoảng tin cậy 95%.</translation>
</message>
<message>
<location filename="../src/ui/experiments/plots.cpp" />
<source>This needs prices, a deadline or a budget, and a sweep, such as over the deadline factor.</source>
<translation>Cần có giá, hạn chót hoặc ngân sách, và một phép quét, chẳng hạn theo hệ số hạn chót.</translation>
</message>
<message>
<location filename="../src/ui/experiments/plots.cpp" />
<source>Each point is the mean of a policy's runs. Lower and further left is better.</source>
<translation>Mỗi điểm là trung bình các lần chạy của một chính sách. Càng thấp và càng về bên trái càng tốt.</translation>
</message>
<message>
<location filename="../src/ui/experiments/plots.cpp" />
<source>This needs runs on a scenario with services.</source>
<translation>Cần các lần chạy trên kịch bản có dịch vụ.</translation>
</message>
<message>
<location filename="../src/ui/experiments/plotting.cpp" />
<source>A scenario on which the reference has no value above 0 is left out.</source>
<translation>Kịch bản mà mốc so sánh không có giá trị lớn hơn 0 sẽ bị bỏ qua.</translation>
</message>
<message>
<location filename="../src/ui/experiments/plotting.cpp" />
<source>%1 / best</source>
<translation>%1 / tốt nhất</translation>
</message>
<message>
<location filename="../src/ui/experiments/plotting.cpp" />
<source>%1 / lower bound</source>
<translation>%1 / cận dưới</translation>
</message>
<message>
<location filename="../src/ui/experiments/plotting.cpp" />
<source>Only runs that meet the deadline and budget are counted. A fraction shows how many runs meet them.</source>
<translation>Chỉ tính các lần chạy giữ được hạn chót và ngân sách. Phân số cho biết số lần đó.</translation>
</message>
<message>
<location filename="../src/ui/experiments/plotting.cpp" />
<source>Runs that meet the deadline and budget:</source>
<translation>Số lần chạy giữ được hạn chót và ngân sách:</translation>
</message>
<message>
<location filename="../src/ui/experiments/plotting.cpp" />
<source>Feasible runs</source>
<translation>Lần chạy khả thi</translation>
</message>
<message>
<location filename="../src/ui/experiments/rank_plots.cpp" />
<source>Not significantly different</source>
<translation>Khác biệt không có ý nghĩa thống kê</translation>
</message>
<message>
<location filename="../src/ui/experiments/rank_plots.cpp" />
<source>Critical difference: %1</source>
<translation>Chênh lệch tới hạn: %1</translation>
</message>
<message>
<location filename="../src/ui/experiments/rank_plots.cpp" />
<source>Mean rank over %1 scenarios</source>
<translation>Hạng trung bình trên %1 kịch bản</translation>
</message>
<message>
<location filename="../src/ui/experiments/rank_plots.cpp" />
<source>%1: factor from the best</source>
<translation>%1: hệ số so với tốt nhất</translation>
</message>
<message>
<location filename="../src/ui/experiments/rank_plots.cpp" />
<source>Scenarios (%)</source>
<translation>Kịch bản (%)</translation>
</message>
<message>
<location filename="../src/ui/experiments/report.cpp" />
<source>%1 is drawn without its settings. %2</source>
<translation>%1 được vẽ mà không dùng thiết lập của nó. %2</translation>
</message>
<message>
<location filename="../src/ui/experiments/report.cpp" />
<source>Figures</source>
<translation>Hình</translation>
</message>
<message>
<location filename="../src/ui/experiments/report.cpp" />
<source>File</source>
<translation>Tệp</translation>
</message>
<message>
<location filename="../src/ui/experiments/report.cpp" />
<source>Shows</source>
<translation>Nội dung</translation>
</message>
<message>
<location filename="../src/ui/experiments/result_views.cpp" />
<source>The runs are in the opened file.</source>
<translation>Các lần chạy nằm trong tệp đã mở.</translation>
</message>
<message>
<location filename="../src/ui/experiments/result_views.cpp" />
<source>View</source>
<translation>Khung nhìn</translation>
</message>
<message>
<location filename="../src/ui/experiments/result_views.cpp" />
<source>Export this figure…</source>
<translation>Xuất hình này…</translation>
</message>
<message>
<location filename="../src/ui/experiments/result_views.cpp" />
<source>Export this table…</source>
<translation>Xuất bảng này…</translation>
</message>
<message>
<location filename="../src/ui/experiments/result_views.cpp" />
<source>The tables appear here while the experiment runs.</source>
<translation>Các bảng sẽ hiện dần ở đây khi thực nghiệm chạy.</translation>
</message>
<message>
<location filename="../src/ui/experiments/result_views.cpp" />
<source>A summary of the results appears here while the experiment runs.</source>
<translation>Kết luận sẽ được diễn giải bằng lời ở đây khi thực nghiệm chạy.</translation>
</message>
<message>
<location filename="../src/ui/experiments/result_views.cpp" />
<source>%1: larger is better</source>
<translation>%1: càng lớn càng tốt</translation>
</message>
<message>
<location filename="../src/ui/experiments/result_views.cpp" />
<source>%1: smaller is better</source>
<translation>%1: càng nhỏ càng tốt</translation>
</message>
<message>
<location filename="../src/ui/experiments/run_plots.cpp" />
<source>Points that lie close together are drawn as one.</source>
<translation>Các điểm nằm sát nhau được vẽ thành một.</translation>
</message>
<message>
<location filename="../src/ui/experiments/run_plots.cpp" />
<source>Lower quartile</source>
<translation>Tứ phân vị dưới</translation>
</message>
<message>
<location filename="../src/ui/experiments/run_plots.cpp" />
<source>Upper quartile</source>
<translation>Tứ phân vị trên</translation>
</message>
<message>
<location filename="../src/ui/experiments/run_plots.cpp" />
<source>A hollow marker is a run that misses the deadline or budget.</source>
<translation>Dấu rỗng là lần chạy trễ hạn chót hoặc vượt ngân sách.</translation>
</message>
<message>
<location filename="../src/ui/experiments/run_plots.cpp" />
<source>The third objective is not drawn.</source>
<translation>Mục tiêu thứ ba không được vẽ.</translation>
</message>
<message>
<location filename="../src/ui/experiments/sample_plots.cpp" />
<source>A box summarises all its runs. The dots show %1 of them, evenly spaced by rank.</source>
<translation>Hộp tóm tắt mọi lần chạy. Các chấm là %1 lần trong số đó, cách đều nhau theo hạng.</translation>
</message>
<message>
<location filename="../src/ui/experiments/setup_form.cpp" />
<source>Change…</source>
<translation>Sửa…</translation>
</message>
<message>
<location filename="../src/ui/experiments/setup_form.cpp" />
<source>Drop logs, workflows or scenarios here, or add a generated workload.</source>
<translation>Thả nhật ký, luồng công việc hoặc kịch bản vào đây, hoặc thêm một tải công việc được sinh ra.</translation>
</message>
<message>
<location filename="../src/ui/experiments/setup_form.cpp" />
<source>Add the algorithms to compare.</source>
<translation>Thêm các giải thuật cần so sánh.</translation>
</message>
<message>
<location filename="../src/ui/experiments/setup_form.cpp" />
<source>A sweep repeats the runs for several values of one setting. It is optional.</source>
<translation>Phép quét lặp lại các lần chạy với nhiều giá trị của một thiết lập. Không bắt buộc.</translation>
</message>
<message>
<location filename="../src/ui/experiments/setup_form.cpp" />
<source>Name the experiment, or start from a study under New</source>
<translation>Đặt tên thực nghiệm, hoặc bắt đầu từ một nghiên cứu trong mục Mới</translation>
</message>
<message>
<location filename="../src/ui/experiments/setup_form.cpp" />
<source>Describe what the experiment should show</source>
<translation>Điều thực nghiệm muốn cho thấy</translation>
</message>
<message>
<location filename="../src/ui/experiments/setup_form.cpp" />
<source>&amp;Files: logs, workflows or scenarios…</source>
<translation>&amp;Tệp: nhật ký, luồng công việc hoặc kịch bản…</translation>
</message>
<message>
<location filename="../src/ui/experiments/setup_form.cpp" />
<source>Add scenarios</source>
<translation>Thêm kịch bản</translation>
</message>
<message>
<location filename="../src/ui/experiments/setup_form.cpp" />
<source>A copy of the &amp;open scenario</source>
<translation>Bản sao của kịch bản đang &amp;mở</translation>
</message>
<message>
<location filename="../src/ui/experiments/setup_form.cpp" />
<source>Scenarios</source>
<translation>Kịch bản</translation>
</message>
<message>
<location filename="../src/ui/experiments/setup_form.cpp" />
<source>Each scenario's own</source>
<translation>Của từng kịch bản</translation>
</message>
<message>
<location filename="../src/ui/experiments/setup_form.cpp" />
<source>That of the open scenario</source>
<translation>Của kịch bản đang mở</translation>
</message>
<message>
<location filename="../src/ui/experiments/setup_form.cpp" />
<source>From a file…</source>
<translation>Từ tệp…</translation>
</message>
<message>
<location filename="../src/ui/experiments/setup_form.cpp" />
<source>How files are read…</source>
<translation>Cách đọc tệp…</translation>
</message>
<message>
<location filename="../src/ui/experiments/setup_form.cpp" />
<source>Take the platform of a scenario</source>
<translation>Lấy nền tảng của một kịch bản</translation>
</message>
<message>
<location filename="../src/ui/experiments/setup_form.cpp" />
<source>Try several numbers of tasks or VMs, several deadlines, or several values of any parameter</source>
<translation>Thử nhiều số lượng tác vụ hoặc máy ảo, nhiều hạn chót, hoặc nhiều giá trị của tham số bất kỳ</translation>
</message>
<message>
<location filename="../src/ui/experiments/setup_form.cpp" />
<source>Sweeps</source>
<translation>Phép quét</translation>
</message>
<message>
<location filename="../src/ui/experiments/setup_form.cpp" />
<source>What the searches optimise. You may type a sum such as makespan+20*cost.</source>
<translation>Đại lượng mà các giải thuật tìm kiếm tối ưu. Bạn có thể nhập một tổng như makespan+20*cost.</translation>
</message>
<message>
<location filename="../src/ui/experiments/setup_form.cpp" />
<source>runs once</source>
<translation>chạy một lần</translation>
</message>
<message>
<location filename="../src/ui/experiments/setup_form.cpp" />
<source>%1, for all scenarios</source>
<translation>%1, cho mọi kịch bản</translation>
</message>
<message>
<location filename="../src/ui/experiments/sweep_plots.cpp" />
<source>The cost is that of the successful runs. A marker is hollow if only some runs succeed, and missing if no run succeeds.</source>
<translation>Chi phí là của các lần chạy thành công. Dấu rỗng nếu chỉ một số lần thành công, và không có dấu nếu không lần nào thành công.</translation>
</message>
<message>
<location filename="../src/ui/experiments/sweep_plots.cpp" />
<source>Only runs that meet the deadline and budget are counted. Beside a hollow marker, a fraction shows how many runs meet them. If no run meets them, there is no marker.</source>
<translation>Chỉ tính các lần chạy giữ được hạn chót và ngân sách. Tại dấu rỗng, phân số cho biết số lần đó; nơi không có lần nào thì không có dấu.</translation>
</message>
<message>
<location filename="../src/ui/experiments/sweep_plots.cpp" />
<source>%1 over %2</source>
<translation>%1 theo %2</translation>
</message>
<message>
<location filename="../src/ui/experiments/sweep_plots.cpp" />
<source>%1 on %2</source>
<translation>%1 trên %2</translation>
</message>
<message>
<location filename="../src/ui/experiments/sweep_plots.cpp" />
<source>Only runs that meet the deadline and budget are counted. In a cell with a cut corner, a fraction shows how many runs meet them.</source>
<translation>Chỉ tính các lần chạy giữ được hạn chót và ngân sách. Ở ô bị cắt góc, phân số cho biết số lần đó.</translation>
</message>
<message>
<location filename="../src/ui/export/export_dialog.cpp" />
<source>Export a figure</source>
<translation>Xuất hình</translation>
</message>
<message>
<location filename="../src/ui/export/export_dialog.cpp" />
<source>Figure</source>
<translation>Hình</translation>
</message>
<message>
<location filename="../src/ui/export/export_dialog.cpp" />
<source>Language</source>
<translation>Ngôn ngữ</translation>
</message>
<message>
<location filename="../src/ui/export/export_dialog.cpp" />
<source>Preset</source>
<translation>Mẫu có sẵn</translation>
</message>
<message>
<location filename="../src/ui/export/export_dialog.cpp" />
<source>&amp;Save…</source>
<translation>&amp;Lưu…</translation>
</message>
<message>
<location filename="../src/ui/export/export_dialog.cpp" />
<source>&amp;Keep for the report</source>
<translation>&amp;Giữ cho báo cáo</translation>
</message>
<message>
<location filename="../src/ui/export/export_dialog.cpp" />
<source>Keep these settings with the experiment. Saving or copying the figure does so too.</source>
<translation>Giữ các thiết lập này cùng với thực nghiệm. Lưu hoặc sao chép hình cũng làm như vậy.</translation>
</message>
<message>
<location filename="../src/ui/export/export_dialog.cpp" />
<source>The report will draw this figure as it is here.</source>
<translation>Báo cáo sẽ vẽ hình này giống như ở đây.</translation>
</message>
<message>
<location filename="../src/ui/export/export_dialog.cpp" />
<source>%1 × %2 mm</source>
<translation>%1 × %2 mm</translation>
</message>
<message>
<location filename="../src/ui/export/export_dialog.cpp" />
<source>The settings were not kept</source>
<translation>Các thiết lập chưa được giữ lại</translation>
</message>
<message>
<location filename="../src/ui/export/export_dialog.cpp" />
<source>PDF figure (*.pdf)</source>
<translation>Hình PDF (*.pdf)</translation>
</message>
<message>
<location filename="../src/ui/export/export_dialog.cpp" />
<source>PNG picture (*.png)</source>
<translation>Ảnh PNG (*.png)</translation>
</message>
<message>
<location filename="../src/ui/export/export_dialog.cpp" />
<source>SVG figure (*.svg)</source>
<translation>Hình SVG (*.svg)</translation>
</message>
<message>
<location filename="../src/ui/export/export_dialog.cpp" />
<source>Saving…</source>
<translation>Đang lưu…</translation>
</message>
<message>
<location filename="../src/ui/export/export_dialog.cpp" />
<source>Saved %1</source>
<translation>Đã lưu %1</translation>
</message>
<message>
<location filename="../src/ui/export/export_dialog.cpp" />
<source>Copied as a picture and as SVG.</source>
<translation>Đã sao chép dưới dạng ảnh và SVG.</translation>
</message>
<message>
<location filename="../src/ui/export/export_prompts.cpp" />
<source>Export</source>
<translation>Xuất</translation>
</message>
<message>
<location filename="../src/ui/export/export_prompts.cpp" />
<source>CSV data (*.csv)</source>
<translation>Dữ liệu CSV (*.csv)</translation>
</message>
<message>
<location filename="../src/ui/export/export_prompts.cpp" />
<source>LaTeX table (*.tex)</source>
<translation>Bảng LaTeX (*.tex)</translation>
</message>
<message>
<location filename="../src/ui/export/export_prompts.cpp" />
<source>Markdown table (*.md)</source>
<translation>Bảng Markdown (*.md)</translation>
</message>
<message>
<location filename="../src/ui/export/export_prompts.cpp" />
<source>The table was not saved</source>
<translation>Chưa lưu được bảng</translation>
</message>
<message>
<location filename="../src/ui/export/exporting.cpp" />
<source>Export &amp;figure…</source>
<translation>Xuất &amp;hình…</translation>
</message>
<message>
<location filename="../src/ui/export/exporting.cpp" />
<source>Export a visible chart or diagram as PDF, SVG, PNG or CSV</source>
<translation>Xuất biểu đồ hoặc vùng vẽ đang hiển thị thành PDF, SVG, PNG hoặc CSV</translation>
</message>
<message>
<location filename="../src/ui/export/exporting.cpp" />
<source>Export &amp;figure or data…</source>
<translation>Xuất hình hoặc dữ liệ&amp;u…</translation>
</message>
<message>
<location filename="../src/ui/export/exporting.cpp" />
<source>No chart or diagram is visible. Run an algorithm, or go to a workspace that shows one.</source>
<translation>Không có biểu đồ hay bản vẽ nào đang hiển thị. Hãy chạy một giải thuật, hoặc chuyển sang không gian làm việc có biểu đồ hay bản vẽ.</translation>
</message>
<message>
<location filename="../src/ui/export/figure.cpp" />
<source>%1: the name must end in .pdf, .svg or .png for a figure, or in .csv, .md or .tex for its data.</source>
<translation>%1: tên phải kết thúc bằng .pdf, .svg hoặc .png đối với hình, hay .csv, .md hoặc .tex đối với dữ liệu của hình.</translation>
</message>
<message>
<location filename="../src/ui/export/figure_file.cpp" />
<source>To stay under 2 MB, the shapes are a bitmap of %1 dpi.</source>
<translation>Để dưới 2 MB, các hình được chuyển thành ảnh điểm %1 dpi.</translation>
</message>
<message>
<location filename="../src/ui/export/figure_file.cpp" />
<source>At %1 dpi the picture takes more than 2 MB.</source>
<translation>Ở %1 dpi, ảnh lớn hơn 2 MB.</translation>
</message>
<message>
<location filename="../src/ui/export/figure_file.cpp" />
<source>To stay under 2 MB, the picture has %1 dpi.</source>
<translation>Để dưới 2 MB, ảnh có %1 dpi.</translation>
</message>
<message>
<location filename="../src/ui/export/figure_form.cpp" />
<source>Names</source>
<translation>Tên</translation>
</message>
<message>
<location filename="../src/ui/export/figure_form.cpp" />
<source>Legend entry %1</source>
<translation>Mục chú giải %1</translation>
</message>
<message>
<location filename="../src/ui/export/figure_form.cpp" />
<source>%1: tick at least one.</source>
<translation>%1: hãy chọn ít nhất một mục.</translation>
</message>
<message>
<location filename="../src/ui/export/figure_source.cpp" />
<source>This chart is no longer shown.</source>
<translation>Biểu đồ này không còn được hiển thị.</translation>
</message>
<message>
<location filename="../src/ui/export/figure_source.cpp" />
<source>At this size there is no room for the names. A larger figure shows them.</source>
<translation>Ở kích thước này không đủ chỗ cho các tên. Hình lớn hơn sẽ hiện được chúng.</translation>
</message>
<message>
<location filename="../src/ui/export/figure_source.cpp" />
<source>The smallest text is %1 pt. To make it easier to read, use a larger figure or move the shapes closer together.</source>
<translation>Cỡ chữ nhỏ nhất là %1 pt. Hình lớn hơn hoặc các khối đặt gần nhau hơn sẽ dễ đọc hơn.</translation>
</message>
<message>
<location filename="../src/ui/export/figure_source.cpp" />
<source>This chart does not have the setting %1.</source>
<translation>Biểu đồ này không có thiết lập %1.</translation>
</message>
<message>
<location filename="../src/ui/export/figure_source.cpp" />
<source>%1: this figure has no table of data. Name a .pdf, .svg or .png file.</source>
<translation>%1: hình này không có bảng dữ liệu. Hãy đặt tên tệp .pdf, .svg hoặc .png.</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>%1 is not a range such as 30:60, 30: or :60.</source>
<translation>%1 không phải là một khoảng như 30:60, 30: hoặc :60.</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>%1 does not suit a logarithmic scale, which shows only values above 0.</source>
<translation>%1 không hợp với thang lôgarit, vốn chỉ hiện các giá trị lớn hơn 0.</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>%1 must go from the smaller number to the larger.</source>
<translation>%1 phải đi từ số nhỏ đến số lớn.</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>IEEE, one column</source>
<translation>IEEE, một cột</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>IEEE, page width</source>
<translation>IEEE, cả bề ngang trang</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>ACM, one column</source>
<translation>ACM, một cột</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>Elsevier, one column</source>
<translation>Elsevier, một cột</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>Slide, 16:9</source>
<translation>Trang chiếu, 16:9</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>Unknown preset %1. The presets are: %2.</source>
<translation>Không có mẫu %1. Các mẫu có sẵn là: %2.</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>automatic</source>
<translation>tự động</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>such as 30:60</source>
<translation>ví dụ 30:60</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>The start and the end, in the unit of the axis. You may leave out either one.</source>
<translation>Từ và đến, theo đơn vị mà trục hiển thị. Có thể bỏ trống một trong hai.</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>Linear</source>
<translation>Tuyến tính</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>Logarithmic</source>
<translation>Lôgarit</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>Panels</source>
<translation>Khung hình</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>Relative to</source>
<translation>So với</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>Columns</source>
<comment>of panels in a figure</comment>
<translation>Số cột</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>Orientation</source>
<translation>Hướng</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>Horizontal</source>
<translation>Ngang</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>Vertical</source>
<translation>Dọc</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>Width</source>
<comment>of a figure</comment>
<translation>Chiều rộng</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>mm</source>
<translation>mm</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>Height</source>
<translation>Độ cao</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>Font</source>
<translation>Phông chữ</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>Font size</source>
<translation>Cỡ chữ</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>pt</source>
<translation>pt</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>X label</source>
<translation>Nhãn trục X</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>X scale</source>
<translation>Thang trục X</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>X range</source>
<translation>Khoảng trục X</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>Y label</source>
<translation>Nhãn trục Y</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>Y scale</source>
<translation>Thang trục Y</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>Y range</source>
<translation>Khoảng trục Y</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>Time unit</source>
<translation>Đơn vị thời gian</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>Greyscale</source>
<translation>Thang xám</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>PNG resolution</source>
<translation>Độ phân giải PNG</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>dpi</source>
<translation>dpi</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>Note below</source>
<translation>Ghi chú bên dưới</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>Legend</source>
<translation>Chú giải</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>%1 is not of the form OLD:NEW.</source>
<translation>%1 không có dạng CŨ:MỚI.</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>No font named %1 is installed.</source>
<translation>Chưa cài phông chữ nào tên %1.</translation>
</message>
<message>
<location filename="../src/ui/export/run_figures.cpp" />
<source>Run %1 has no chart %2. %3</source>
<translation>Lần chạy %1 không có biểu đồ %2. %3</translation>
</message>
<message>
<location filename="../src/ui/export/run_figures.cpp" />
<source>That chart is for tasks, and the run has services. Choose one of these: %1.</source>
<translation>Biểu đồ đó dành cho tác vụ, còn lần chạy có dịch vụ. Hãy chọn một trong: %1.</translation>
</message>
<message>
<location filename="../src/ui/export/run_figures.cpp" />
<source>That chart is for services, and the run has tasks. Choose one of these: %1.</source>
<translation>Biểu đồ đó dành cho dịch vụ, còn lần chạy có tác vụ. Hãy chọn một trong: %1.</translation>
</message>
<message>
<location filename="../src/ui/export/run_figures.cpp" />
<source>The number of its schedules is %1.</source>
<translation>Số lịch biểu của nó là %1.</translation>
</message>
<message>
<location filename="../src/ui/export/run_figures.cpp" />
<source>Only the chart racks shows one point in time.</source>
<translation>Chỉ biểu đồ racks hiển thị một thời điểm.</translation>
</message>
<message>
<location filename="../src/ui/export/run_figures.cpp" />
<source>Only the charts host-load and racks can follow a VM.</source>
<translation>Chỉ các biểu đồ host-load và racks theo dõi được một máy ảo.</translation>
</message>
<message>
<location filename="../src/ui/export/run_figures.cpp" />
<source>Run %1 has no VM %2.</source>
<translation>Lần chạy %1 không có máy ảo %2.</translation>
</message>
<message>
<location filename="../src/ui/export/run_figures.cpp" />
<source>Run %1 ends at %2 s. Choose an earlier time.</source>
<translation>Lần chạy %1 kết thúc lúc %2 s. Hãy chọn thời điểm sớm hơn.</translation>
</message>
<message>
<location filename="../src/ui/export/run_figures.cpp" />
<source>It was made without replications.</source>
<translation>Nó được chạy không có lặp lại.</translation>
</message>
<message>
<location filename="../src/ui/export/run_figures.cpp" />
<source>Nothing in its scenario has a price.</source>
<translation>Không gì trong kịch bản của nó có giá.</translation>
</message>
<message>
<location filename="../src/ui/export/run_figures.cpp" />
<source>Only a Pareto search, such as nsga2, has a front.</source>
<translation>Chỉ giải thuật tìm kiếm Pareto, như nsga2, mới có biên.</translation>
</message>
<message>
<location filename="../src/ui/export/run_figures.cpp" />
<source>The scenario has nothing to draw in it.</source>
<translation>Kịch bản không có gì để vẽ trong đó.</translation>
</message>
<message>
<location filename="../src/ui/export/run_figures.cpp" />
<source>A drawing holds up to 2500 shapes and 10,000 lines.</source>
<translation>Một bản vẽ chứa tối đa 2500 hình và 10.000 đường.</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_legend.cpp" />
<source>User %1</source>
<translation>Người dùng %1</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_legend.cpp" />
<source>Stage-in</source>
<translation>Nạp dữ liệu</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_legend.cpp" />
<source>Compute</source>
<translation>Tính toán</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_legend.cpp" />
<source>Stage-out</source>
<translation>Trả kết quả</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_legend.cpp" />
<source>Cancelled copy</source>
<translation>Bản sao bị hủy</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_legend.cpp" />
<source>Killed attempt</source>
<translation>Lần thử bị buộc dừng</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_legend.cpp" />
<source>Failed attempt</source>
<translation>Lần thử thất bại</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_legend.cpp" />
<source>VM down</source>
<translation>Máy ảo ngừng</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_legend.cpp" />
<source>As planned</source>
<translation>Theo phương án</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_legend.cpp" />
<source>As planned (tasks left out, on VMs that were never leased: %1)</source>
<translation>Theo phương án (tác vụ bị lược, trên máy ảo chưa từng thuê: %1)</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_legend.cpp" />
<source>Boot</source>
<translation>Khởi động</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_legend.cpp" />
<source>Transfer</source>
<translation>Truyền</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_legend.cpp" />
<source>Leased</source>
<translation>Đang thuê</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_legend.cpp" />
<source>Paid after the release</source>
<translation>Tính phí sau khi trả máy</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_legend.cpp" />
<source>End of a billing period</source>
<translation>Hết một chu kỳ tính phí</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_legend.cpp" />
<source>Deadline at %1, beyond the chart</source>
<translation>Hạn chót lúc %1, ngoài biểu đồ</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_legend.cpp" />
<source>Candidate</source>
<translation>Ứng viên</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_legend.cpp" />
<source>Chosen, as estimated</source>
<translation>Được chọn, theo ước tính</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_legend.cpp" />
<source>Reservation</source>
<translation>Chỗ đặt trước</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>Finish</source>
<translation>Hoàn thành</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>Killed attempt of %1</source>
<translation>Lần thử bị buộc dừng của %1</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>VM went down</source>
<translation>Máy ảo ngừng lúc</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>Failed at</source>
<translation>Thất bại lúc</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>Failed attempt of %1</source>
<translation>Lần thử thất bại của %1</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>Cancelled</source>
<translation>Bị hủy</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>Cancelled copy of %1</source>
<translation>Bản sao bị hủy của %1</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>Work saved</source>
<translation>Công việc đã lưu</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>Work lost</source>
<translation>Công việc bị mất</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>Stated compute time</source>
<translation>Thời gian tính toán đã khai</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>Attempts</source>
<translation>Số lần thử</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>Power in %1</source>
<translation>Điện tại %1</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>At</source>
<translation>Lúc</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>Wait</source>
<translation>Chờ</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>Deadline of the workflow</source>
<translation>Hạn chót của luồng công việc</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>Checkpoint of %1</source>
<translation>Điểm kiểm tra của %1</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>Unfinished checkpoint of %1</source>
<translation>Điểm kiểm tra chưa xong của %1</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>%1 is down</source>
<translation>%1 đang ngừng</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>after the end of the run</source>
<translation>sau khi lần chạy kết thúc</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>never: a leased VM of a type is lost</source>
<translation>không bao giờ: máy ảo thuê theo loại sẽ mất hẳn</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>%1 as planned</source>
<translation>%1 theo phương án</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>Really ran on</source>
<translation>Thực tế chạy trên</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>Finished earlier by</source>
<translation>Xong sớm hơn</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>Finished later by</source>
<translation>Xong muộn hơn</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>Transfer %1 → %2</source>
<translation>Truyền %1 → %2</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>%1 per hour</source>
<translation>%1 mỗi giờ</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>Lease of %1</source>
<translation>Lượt thuê %1</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>%3: lease %1 of %2</source>
<translation>%3: lượt thuê %1 trong %2</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>Leased at</source>
<translation>Thuê lúc</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>Released at</source>
<translation>Trả máy lúc</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>Paid until</source>
<translation>Đã trả tiền đến</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>Billing periods</source>
<translation>Số chu kỳ tính phí</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>Space</source>
<comment>space-shared</comment>
<translation>Theo không gian</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>Time</source>
<comment>time-shared</comment>
<translation>Theo thời gian</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>Booted at</source>
<translation>Sẵn sàng lúc</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>Number of failures</source>
<translation>Số lần ngừng</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>Leases</source>
<comment>how many</comment>
<translation>Số lượt thuê</translation>
</message>
<message>
<location filename="../src/ui/gantt/lane_painter.cpp" />
<source>%1 cores</source>
<translation>%1 lõi</translation>
</message>
<message>
<location filename="../src/ui/gantt/lane_painter.cpp" />
<source>cost %1</source>
<translation>chi phí %1</translation>
</message>
<message>
<location filename="../src/ui/gantt/lane_painter.cpp" />
<source>%1 per task</source>
<translation>%1 mỗi tác vụ</translation>
</message>
<message>
<location filename="../src/ui/gantt/lease_painter.cpp" />
<source>Cost so far: %1</source>
<translation>Chi phí đến lúc này: %1</translation>
</message>
<message>
<location filename="../src/ui/gantt/signal_painter.cpp" />
<source>Carbon intensity, from %1 to %2 g/kWh</source>
<translation>Cường độ carbon, từ %1 đến %2 g/kWh</translation>
</message>
<message>
<location filename="../src/ui/gantt/signal_painter.cpp" />
<source>Price of power, from %1 to %2 per kWh</source>
<translation>Giá điện, từ %1 đến %2 mỗi kWh</translation>
</message>
<message>
<location filename="../src/ui/gantt/signal_painter.cpp" />
<source>%1 g/kWh</source>
<translation>%1 g/kWh</translation>
</message>
<message>
<location filename="../src/ui/gantt/signal_painter.cpp" />
<source>%1 per kWh</source>
<translation>%1 mỗi kWh</translation>
</message>
<message>
<location filename="../src/ui/hand/hand_chart.cpp" />
<source>Gantt chart of your plan</source>
<translation>Biểu đồ Gantt cho phương án của bạn</translation>
</message>
<message>
<location filename="../src/ui/hand/hand_chart.cpp" />
<source>Drop %1 on a VM.</source>
<translation>Thả %1 lên một máy ảo.</translation>
</message>
<message>
<location filename="../src/ui/hand/hand_chart.cpp" />
<source>The plan would cost %1.</source>
<translation>Phương án sẽ tốn %1.</translation>
</message>
<message>
<location filename="../src/ui/hand/hand_chart.cpp" />
<source>%1 would run on %2 from %3 to %4. The last task would finish at %5.</source>
<translation>%1 sẽ chạy trên %2 từ %3 đến %4. Tác vụ cuối cùng sẽ hoàn thành lúc %5.</translation>
</message>
<message>
<location filename="../src/ui/hand/hand_chart.cpp" />
<source>move task</source>
<translation>di chuyển tác vụ</translation>
</message>
<message>
<location filename="../src/ui/hand/hand_chart.cpp" />
<source>remove task from plan</source>
<translation>gỡ tác vụ</translation>
</message>
<message>
<location filename="../src/ui/hand/hand_page.cpp" />
<source>Start from the shown run</source>
<translation>Lấy từ lần chạy đang xem</translation>
</message>
<message>
<location filename="../src/ui/hand/hand_page.cpp" />
<source>Copies the VM of each task, and the order of the tasks, from the run that is shown</source>
<translation>Lấy lại máy ảo của từng tác vụ và thứ tự bắt đầu</translation>
</message>
<message>
<location filename="../src/ui/hand/hand_page.cpp" />
<source>Removes all tasks from the plan</source>
<translation>Gỡ mọi tác vụ khỏi máy ảo</translation>
</message>
<message>
<location filename="../src/ui/hand/hand_page.cpp" />
<source>Start empty</source>
<translation>Bắt đầu trống</translation>
</message>
<message>
<location filename="../src/ui/hand/hand_page.cpp" />
<source>start empty</source>
<translation>bắt đầu trống</translation>
</message>
<message>
<location filename="../src/ui/hand/hand_page.cpp" />
<source>Undo</source>
<translation>Hoàn tác</translation>
</message>
<message>
<location filename="../src/ui/hand/hand_page.cpp" />
<source>Redo</source>
<translation>Làm lại</translation>
</message>
<message>
<location filename="../src/ui/hand/hand_page.cpp" />
<source>Store as a run</source>
<translation>Lưu thành lần chạy</translation>
</message>
<message>
<location filename="../src/ui/hand/hand_page.cpp" />
<source>When every task is placed, this shows your plan like any other run and adds it to the history</source>
<translation>Khi mọi tác vụ đã được xếp: hiển thị phương án như một lần chạy và thêm vào lịch sử</translation>
</message>
<message>
<location filename="../src/ui/hand/hand_page.cpp" />
<source>Your plan made by hand depends on changes to the scenario that are not saved. Discard the plan too?</source>
<translation>Phương án thủ công của bạn dựa trên các thay đổi chưa lưu của kịch bản. Bỏ luôn phương án này?</translation>
</message>
<message>
<location filename="../src/ui/hand/hand_page.cpp" />
<source>Your plan made by hand could not be kept for this scenario. Discard it?</source>
<translation>Không thể giữ phương án thủ công của bạn cho kịch bản này. Bỏ phương án?</translation>
</message>
<message>
<location filename="../src/ui/hand/hand_page.cpp" />
<source>The run took %1. Here each task is on the VM where it finished, with its stated time, and nothing fails.</source>
<translation>Lần chạy mất %1. Ở đây mỗi tác vụ nằm trên máy ảo nơi nó kết thúc, với thời gian đã khai, và không có sự cố.</translation>
</message>
<message>
<location filename="../src/ui/hand/hand_page.cpp" />
<source>The run took %1. In a plan, the tasks start as early as their order allows and data may be sent in advance, so the times differ.</source>
<translation>Lần chạy mất %1. Khi thành phương án, các tác vụ bắt đầu sớm nhất mà thứ tự cho phép và dữ liệu có thể được gửi trước, nên thời gian có khác.</translation>
</message>
<message>
<location filename="../src/ui/hand/hand_page.cpp" />
<source>The run cost %1. A plan made by hand leases each VM once and delays no task, so the cost differs.</source>
<translation>Lần chạy tốn %1. Phương án thủ công thuê mỗi máy ảo một lần và không hoãn tác vụ nào, nên chi phí khác đi.</translation>
</message>
<message>
<location filename="../src/ui/hand/hand_page.cpp" />
<source>Your plan is your answer, and is saved with the file.</source>
<translation>Phương án của bạn là câu trả lời, và được lưu cùng tệp.</translation>
</message>
<message>
<location filename="../src/ui/hand/hand_page.cpp" />
<source>Your plan is kept for the next time that you open this scenario.</source>
<translation>Phương án của bạn được giữ cho lần sau bạn mở kịch bản này.</translation>
</message>
<message numerus="yes">
<location filename="../src/ui/hand/hand_page.cpp" />
<source>%n {task|tasks} to place</source>
<translation>
<numerusform>Còn %n tác vụ cần xếp</numerusform>
</translation>
</message>
<message>
<location filename="../src/ui/hand/hand_page.cpp" />
<source>This is your plan from last time.</source>
<translation>Đây là phương án lần trước của bạn.</translation>
</message>
<message>
<location filename="../src/ui/hand/hand_page.cpp" />
<source>If you put a task on an unused VM, that VM is leased.</source>
<translation>Đặt tác vụ lên làn trống sẽ thuê máy ảo đó.</translation>
</message>
<message>
<location filename="../src/ui/hand/hand_page.cpp" />
<source>All plans here use the stated times. Store your plan as a run to simulate it with uncertainty.</source>
<translation>Mọi phương án ở đây dùng thời gian đã khai. Hãy lưu phương án của bạn thành lần chạy để xem nó ra sao khi có bất định.</translation>
</message>
<message>
<location filename="../src/ui/hand/hand_page.cpp" />
<source>Drag tasks onto the VMs, and left or right to reorder them. Keys: Enter places a task, Ctrl+arrows move it, and Delete removes it.</source>
<translation>Kéo tác vụ vào các máy ảo và dọc theo chúng. Bằng bàn phím: Enter để xếp tác vụ, Ctrl+phím mũi tên để di chuyển và Delete để gỡ ra.</translation>
</message>
<message>
<location filename="../src/ui/hand/hand_session.cpp" />
<source>A plan by hand places tasks on VMs, but this scenario has services and no tasks.</source>
<translation>Phương án thủ công xếp tác vụ lên máy ảo, nhưng kịch bản này có dịch vụ và không có tác vụ.</translation>
</message>
<message>
<location filename="../src/ui/hand/hand_session.cpp" />
<source>A plan by hand holds up to %1 tasks, and this scenario has %2.</source>
<translation>Phương án thủ công chứa tối đa %1 tác vụ, còn kịch bản này có %2.</translation>
</message>
<message>
<location filename="../src/ui/hand/hand_session.cpp" />
<source>A plan by hand needs a scenario that can run. Open an example or a file, or draw one.</source>
<translation>Phương án thủ công cần một kịch bản chạy được. Hãy mở một ví dụ hay một tệp, hoặc tự vẽ kịch bản.</translation>
</message>
<message>
<location filename="../src/ui/hand/hand_session.cpp" />
<source>Your plan does not fit the scenario as it is now. %1</source>
<translation>Phương án của bạn không khớp với kịch bản hiện tại. %1</translation>
</message>
<message>
<location filename="../src/ui/hand/hand_session.cpp" />
<source>copy the plan of a run</source>
<translation>lấy từ lần chạy</translation>
</message>
<message>
<location filename="../src/ui/hand/scoreboard.cpp" />
<source>Your plan compared with others</source>
<translation>Phương án của bạn so với các phương án khác</translation>
</message>
<message>
<location filename="../src/ui/hand/scoreboard.cpp" />
<source>Best found</source>
<translation>Tốt nhất tìm được</translation>
</message>
<message>
<location filename="../src/ui/hand/scoreboard.cpp" />
<source>%1 so far</source>
<translation>tạm thời %1</translation>
</message>
<message>
<location filename="../src/ui/hand/scoreboard.cpp" />
<source>Your plan</source>
<translation>Phương án của bạn</translation>
</message>
<message>
<location filename="../src/ui/hand/scoreboard.cpp" />
<source>Your plan costs %1, and takes %2.</source>
<translation>Phương án của bạn tốn %1 và mất %2.</translation>
</message>
<message>
<location filename="../src/ui/hand/scoreboard.cpp" />
<source>The plan of %1 costs %2.</source>
<translation>Phương án của %1 tốn %2.</translation>
</message>
<message>
<location filename="../src/ui/hand/scoreboard.cpp" />
<source>Your plan is optimal: no schedule that meets the constraints is cheaper.</source>
<translation>Phương án của bạn là tối ưu: không lịch biểu nào trong giới hạn rẻ hơn.</translation>
</message>
<message>
<location filename="../src/ui/hand/scoreboard.cpp" />
<source>The cheapest plan that a search found costs %1.</source>
<translation>Phương án rẻ nhất mà tìm kiếm tìm được tốn %1.</translation>
</message>
<message>
<location filename="../src/ui/hand/scoreboard.cpp" />
<source>Your plan takes %1, and does not meet the constraints. %2.</source>
<translation>Phương án của bạn mất %1 và không giữ đúng giới hạn. %2.</translation>
</message>
<message>
<location filename="../src/ui/hand/scoreboard.cpp" />
<source>Your plan takes %1.</source>
<translation>Phương án của bạn mất %1.</translation>
</message>
<message>
<location filename="../src/ui/hand/scoreboard.cpp" />
<source>Your plan takes %1, and meets the constraints. The search found no plan that meets them.</source>
<translation>Phương án của bạn mất %1 và giữ đúng các giới hạn mà giải thuật tìm kiếm không tìm được phương án nào.</translation>
</message>
<message>
<location filename="../src/ui/hand/scoreboard.cpp" />
<source>Your plan takes %1. That is optimal: no schedule is better.</source>
<translation>Phương án của bạn mất %1. Đó là tối ưu: không lịch biểu nào tốt hơn.</translation>
</message>
<message>
<location filename="../src/ui/hand/scoreboard.cpp" />
<source>No schedule takes less than %1.</source>
<translation>Không lịch biểu nào mất ít hơn %1.</translation>
</message>
<message>
<location filename="../src/ui/hand/scoreboard.cpp" />
<source>Your plan takes %1, and meets the constraints. HEFT's plan does not meet them. %2</source>
<translation>Phương án của bạn mất %1 và giữ đúng giới hạn, còn HEFT thì không. %2</translation>
</message>
<message>
<location filename="../src/ui/hand/scoreboard.cpp" />
<source>Your plan takes %1, the same as HEFT's. %2</source>
<translation>Phương án của bạn mất %1, bằng với HEFT. %2</translation>
</message>
<message>
<location filename="../src/ui/hand/scoreboard.cpp" />
<source>Your plan takes %1, and beats HEFT's by %2. %3</source>
<translation>Phương án của bạn mất %1, nhanh hơn HEFT %2. %3</translation>
</message>
<message>
<location filename="../src/ui/hand/scoreboard.cpp" />
<source>Your plan takes %1, which is %2 more than HEFT's. %3</source>
<translation>Phương án của bạn mất %1, chậm hơn HEFT %2. %3</translation>
</message>
<message>
<location filename="../src/ui/hand/task_tray.cpp" />
<source>Tasks not placed yet</source>
<translation>Tác vụ chưa xếp</translation>
</message>
<message>
<location filename="../src/ui/hand/task_tray.cpp" />
<source>after %1</source>
<translation>sau %1</translation>
</message>
<message>
<location filename="../src/ui/history/history_delegate.cpp" />
<source>Servers: %1</source>
<translation>Số máy chủ: %1</translation>
</message>
<message>
<location filename="../src/ui/history/history_model.cpp" />
<source>Run %1: %2</source>
<translation>Lần chạy %1: %2</translation>
</message>
<message>
<location filename="../src/ui/history/history_model.cpp" />
<source>Misses the constraints</source>
<translation>Không thỏa ràng buộc</translation>
</message>
<message>
<location filename="../src/ui/history/history_model.cpp" />
<source>Seed: %1</source>
<translation>Hạt giống: %1</translation>
</message>
<message>
<location filename="../src/ui/history/history_panel.cpp" />
<source>Stored runs</source>
<translation>Các lần chạy đã lưu</translation>
</message>
<message>
<location filename="../src/ui/history/history_panel.cpp" />
<source>The run cannot be opened</source>
<translation>Không mở được lần chạy</translation>
</message>
<message>
<location filename="../src/ui/history/history_panel.cpp" />
<source>Find by name, note or scenario</source>
<translation>Tìm theo tên, ghi chú, kịch bản</translation>
</message>
<message>
<location filename="../src/ui/history/history_panel.cpp" />
<source>Any algorithm</source>
<translation>Mọi giải thuật</translation>
</message>
<message>
<location filename="../src/ui/history/history_panel.cpp" />
<source>Any status</source>
<translation>Mọi trạng thái</translation>
</message>
<message>
<location filename="../src/ui/history/history_panel.cpp" />
<source>Compare the selected runs side by side</source>
<translation>So sánh các lần chạy đã chọn cạnh nhau</translation>
</message>
<message>
<location filename="../src/ui/history/history_panel.cpp" />
<source>Name and note…</source>
<translation>Tên và ghi chú…</translation>
</message>
<message>
<location filename="../src/ui/history/history_panel.cpp" />
<source>Delete the selected runs</source>
<translation>Xóa các lần chạy đã chọn</translation>
</message>
<message>
<location filename="../src/ui/history/history_panel.cpp" />
<source>Undo the deletion</source>
<translation>Hoàn tác việc xóa</translation>
</message>
<message>
<location filename="../src/ui/history/history_panel.cpp" />
<source>Back to your own history</source>
<translation>Trở về lịch sử của bạn</translation>
</message>
<message>
<location filename="../src/ui/history/history_panel.cpp" />
<source>Open another database…</source>
<translation>Mở cơ sở dữ liệu khác…</translation>
</message>
<message>
<location filename="../src/ui/history/history_panel.cpp" />
<source>These are the runs in %1.</source>
<translation>Đây là các lần chạy trong %1.</translation>
</message>
<message>
<location filename="../src/ui/history/history_panel.cpp" />
<source>Every run is stored here. You can open it again without its input file.</source>
<translation>Mọi lần chạy đều được giữ ở đây và mở lại được mà không cần tệp đầu vào.</translation>
</message>
<message numerus="yes">
<location filename="../src/ui/history/history_panel.cpp" />
<source>%n {run was|runs were} deleted. You can undo that until you close the window or leave this database.</source>
<translation>
<numerusform>Đã xóa %n lần chạy. Bạn có thể hoàn tác cho đến khi đóng cửa sổ hoặc rời cơ sở dữ liệu này.</numerusform>
</translation>
</message>
<message>
<location filename="../src/ui/history/history_panel.cpp" />
<source>Runs found: %1 of %2.</source>
<translation>Tìm thấy %1 / %2 lần chạy.</translation>
</message>
<message>
<location filename="../src/ui/history/history_panel.cpp" />
<source>Compare side by side. Select 2 to %1 runs with Ctrl or Shift.</source>
<translation>So sánh cạnh nhau. Dùng Ctrl hoặc Shift để chọn từ 2 đến %1 lần chạy.</translation>
</message>
<message>
<location filename="../src/ui/history/history_panel.cpp" />
<source>Run %1 is a capacity plan, and has no schedule to compare.</source>
<translation>Lần chạy %1 là kế hoạch năng lực, không có lịch biểu để so sánh.</translation>
</message>
<message>
<location filename="../src/ui/history/history_panel.cpp" />
<source>&amp;Name</source>
<translation>&amp;Tên</translation>
</message>
<message>
<location filename="../src/ui/history/history_panel.cpp" />
<source>N&amp;ote</source>
<translation>&amp;Ghi chú</translation>
</message>
<message>
<location filename="../src/ui/history/history_panel.cpp" />
<source>Open a database of runs</source>
<translation>Mở cơ sở dữ liệu lần chạy</translation>
</message>
<message>
<location filename="../src/ui/homework/assignments.cpp" />
<source>%1 is neither a file nor a shipped assignment. The shipped assignments are: %2.</source>
<translation>%1 không phải tệp, cũng không phải bài tập có sẵn. Các bài tập có sẵn là: %2.</translation>
</message>
<message>
<location filename="../src/ui/homework/homework.cpp" />
<source>Write a l&amp;esson…</source>
<translation>S&amp;oạn bài học…</translation>
</message>
<message>
<location filename="../src/ui/homework/homework.cpp" />
<source>Set &amp;homework…</source>
<translation>Giao &amp;bài tập về nhà…</translation>
</message>
<message>
<location filename="../src/ui/homework/homework.cpp" />
<source>&amp;Mark homework…</source>
<translation>&amp;Chấm bài tập về nhà…</translation>
</message>
<message>
<location filename="../src/ui/homework/homework_dialog.cpp" />
<source>Edit a copy</source>
<translation>Sửa một bản sao</translation>
</message>
<message>
<location filename="../src/ui/homework/homework_dialog.cpp" />
<source>Mark homework</source>
<translation>Chấm bài tập về nhà</translation>
</message>
<message>
<location filename="../src/ui/homework/homework_dialog.cpp" />
<source>Set homework</source>
<translation>Giao bài tập về nhà</translation>
</message>
<message>
<location filename="../src/ui/homework/homework_dialog.cpp" />
<source>Choose…</source>
<translation>Chọn…</translation>
</message>
<message>
<location filename="../src/ui/homework/homework_dialog.cpp" />
<source>Class list</source>
<translation>Danh sách lớp</translation>
</message>
<message>
<location filename="../src/ui/homework/homework_dialog.cpp" />
<source>A CSV file with the columns id and name</source>
<translation>Tệp CSV có các cột id và name</translation>
</message>
<message>
<location filename="../src/ui/homework/homework_dialog.cpp" />
<source>Returned files</source>
<translation>Tệp đã nộp</translation>
</message>
<message>
<location filename="../src/ui/homework/homework_dialog.cpp" />
<source>Folder…</source>
<translation>Thư mục…</translation>
</message>
<message>
<location filename="../src/ui/homework/homework_dialog.cpp" />
<source>Zip file…</source>
<translation>Tệp zip…</translation>
</message>
<message>
<location filename="../src/ui/homework/homework_dialog.cpp" />
<source>Save the marks as</source>
<translation>Lưu bảng điểm thành</translation>
</message>
<message>
<location filename="../src/ui/homework/homework_dialog.cpp" />
<source>A CSV file. The feedback goes into a folder beside it</source>
<translation>Một tệp CSV. Nhận xét được lưu vào thư mục bên cạnh</translation>
</message>
<message>
<location filename="../src/ui/homework/homework_dialog.cpp" />
<source>Folder for the files</source>
<translation>Thư mục chứa các tệp</translation>
</message>
<message>
<location filename="../src/ui/homework/homework_dialog.cpp" />
<source>Progress</source>
<translation>Tiến độ</translation>
</message>
<message>
<location filename="../src/ui/homework/homework_dialog.cpp" />
<source>Assignment</source>
<translation>Bài tập</translation>
</message>
<message>
<location filename="../src/ui/homework/homework_dialog.cpp" />
<source>The open scenario</source>
<translation>Kịch bản đang mở</translation>
</message>
<message>
<location filename="../src/ui/homework/homework_dialog.cpp" />
<source>Another file…</source>
<translation>Tệp khác…</translation>
</message>
<message>
<location filename="../src/ui/homework/homework_dialog.cpp" />
<source>Opens this assignment in the window, so that you can change it and save it.</source>
<translation>Mở bài tập này trong cửa sổ để bạn sửa và lưu.</translation>
</message>
<message>
<location filename="../src/ui/homework/homework_dialog.cpp" />
<source>Optional. Use the same word to set the homework and to mark it</source>
<translation>Không bắt buộc. Dùng cùng một từ khi giao và khi chấm bài</translation>
</message>
<message>
<location filename="../src/ui/homework/homework_dialog.cpp" />
<source>Save the open scenario first. Marking needs the same file from which the homework was made.</source>
<translation>Hãy lưu kịch bản đang mở trước. Việc chấm cần đúng tệp đã dùng để tạo bài tập.</translation>
</message>
<message>
<location filename="../src/ui/homework/homework_dialog.cpp" />
<source>Please fill in this field: %1</source>
<translation>Hãy điền vào trường này: %1</translation>
</message>
<message>
<location filename="../src/ui/homework/homework_dialog.cpp" />
<source>%1 is already there. Replace it and its feedback?</source>
<translation>%1 đã tồn tại. Thay thế tệp này và các nhận xét của nó?</translation>
</message>
<message>
<location filename="../src/ui/homework/homework_dialog.cpp" />
<source>Make the files</source>
<translation>Tạo các tệp</translation>
</message>
<message>
<location filename="../src/ui/homework/homework_dialog.cpp" />
<source>Mark the files</source>
<translation>Chấm các tệp</translation>
</message>
<message>
<location filename="../src/ui/homework/marks_view.cpp" />
<source>Marks</source>
<translation>Bảng điểm</translation>
</message>
<message>
<location filename="../src/ui/homework/marks_view.cpp" />
<source>Notes</source>
<translation>Ghi chú</translation>
</message>
<message>
<location filename="../src/ui/homework/marks_view.cpp" />
<source>Feedback</source>
<translation>Nhận xét</translation>
</message>
<message>
<location filename="../src/ui/homework/marks_view.cpp" />
<source>The feedback for the selected student appears here.</source>
<translation>Nhận xét cho sinh viên được chọn sẽ hiện ở đây.</translation>
</message>
<message>
<location filename="../src/ui/homework/marks_view.cpp" />
<source>Notes for you only:
%1</source>
<translation>Ghi chú chỉ dành cho bạn:
%1</translation>
</message>
<message>
<location filename="../src/ui/homework/marks_view.cpp" />
<source>Warning</source>
<translation>Cảnh báo</translation>
</message>
<message>
<location filename="../src/ui/hosts/host_chart.cpp" />
<source>Load of the hosts over time</source>
<translation>Tải của các máy vật lý theo thời gian</translation>
</message>
<message>
<location filename="../src/ui/hosts/host_chart.cpp" />
<source>Hosts (%1 of %2 used)</source>
<translation>Máy vật lý (dùng %1 / %2)</translation>
</message>
<message>
<location filename="../src/ui/hosts/host_chart.cpp" />
<source>Overloaded, even briefly</source>
<translation>Quá tải, dù chỉ chốc lát</translation>
</message>
<message>
<location filename="../src/ui/hosts/host_chart.cpp" />
<source>Off</source>
<translation>Tắt</translation>
</message>
<message>
<location filename="../src/ui/hosts/host_chart.cpp" />
<source>Migration</source>
<translation>Di trú</translation>
</message>
<message>
<location filename="../src/ui/hosts/host_style.cpp" />
<source>Load 0 to 100%</source>
<translation>Tải từ 0 đến 100%</translation>
</message>
<message>
<location filename="../src/ui/hosts/host_style.cpp" />
<source>Time</source>
<translation>Thời gian</translation>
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
<translation>Máy vật lý đang tắt.</translation>
</message>
<message>
<location filename="../src/ui/hosts/host_style.cpp" />
<source>The host is overloaded for %1, from %2.</source>
<translation>Máy vật lý quá tải trong %1, từ %2.</translation>
</message>
<message>
<location filename="../src/ui/hosts/host_style.cpp" />
<source>It is on for %1 of the run.</source>
<translation>Nó bật trong %1 thời gian của lần chạy.</translation>
</message>
<message>
<location filename="../src/ui/hosts/host_style.cpp" />
<source>%1 ended at %2.</source>
<translation>%1 đã kết thúc lúc %2.</translation>
</message>
<message>
<location filename="../src/ui/hosts/host_style.cpp" />
<source>%1 is on %2, and demands %3 MIPS (%4 of its size).</source>
<translation>%1 ở trên %2, và cần %3 MIPS (%4 kích cỡ của nó).</translation>
</message>
<message>
<location filename="../src/ui/hosts/host_style.cpp" />
<source>It is migrating to %1.</source>
<translation>Nó đang di trú sang %1.</translation>
</message>
<message>
<location filename="../src/ui/hosts/hosts_panel.cpp" />
<source>Follow a VM</source>
<translation>Theo dõi máy ảo</translation>
</message>
<message>
<location filename="../src/ui/hosts/hosts_panel.cpp" />
<source>Type a part of a VM's id and press Enter, or click a VM in the racks.</source>
<translation>Gõ một phần id của máy ảo rồi nhấn Enter, hoặc nhấp vào một máy ảo trong các tủ rack.</translation>
</message>
<message>
<location filename="../src/ui/hosts/hosts_panel.cpp" />
<source>No VM has this id.</source>
<translation>Không máy ảo nào có id này.</translation>
</message>
<message>
<location filename="../src/ui/hosts/migration_table.cpp" />
<source>Duration (s)</source>
<translation>Thời lượng (s)</translation>
</message>
<message>
<location filename="../src/ui/hosts/migration_table.cpp" />
<source>From host</source>
<translation>Máy nguồn</translation>
</message>
<message>
<location filename="../src/ui/hosts/migration_table.cpp" />
<source>RAM (MB)</source>
<translation>RAM (MB)</translation>
</message>
<message>
<location filename="../src/ui/hosts/migration_table.cpp" />
<source>To host</source>
<translation>Máy đích</translation>
</message>
<message>
<location filename="../src/ui/hosts/rack_chart.cpp" />
<source>Racks at the time cursor</source>
<translation>Các tủ rack tại con trỏ thời gian</translation>
</message>
<message>
<location filename="../src/ui/hosts/rack_chart.cpp" />
<source>After a run, the hosts
are shown here as racks.</source>
<translation>Sau khi chạy, các máy vật lý
hiện ở đây dưới dạng tủ rack.</translation>
</message>
<message>
<location filename="../src/ui/hosts/rack_chart.cpp" />
<source>Migrated in this step</source>
<translation>Đã di trú trong bước này</translation>
</message>
<message>
<location filename="../src/ui/hosts/rack_chart.cpp" />
<source>Migrating</source>
<translation>Đang di trú</translation>
</message>
<message>
<location filename="../src/ui/hosts/rack_chart.cpp" />
<source>Hosts on: %1</source>
<translation>Máy đang bật: %1</translation>
</message>
<message>
<location filename="../src/ui/hosts/rack_chart.cpp" />
<source>Overloaded: %1</source>
<translation>Quá tải: %1</translation>
</message>
<message>
<location filename="../src/ui/hosts/rack_chart.cpp" />
<source>Migrating: %1</source>
<translation>Đang di trú: %1</translation>
</message>
<message>
<location filename="../src/ui/hosts/service_tabs.cpp" />
<source>Load of the followed VM</source>
<translation>Tải của máy ảo đang theo dõi</translation>
</message>
<message>
<location filename="../src/ui/hosts/service_tabs.cpp" />
<source>Load (%)</source>
<translation>Tải (%)</translation>
</message>
<message>
<location filename="../src/ui/hosts/service_tabs.cpp" />
<source>This VM demands nothing.</source>
<translation>Máy ảo này không có nhu cầu nào.</translation>
</message>
<message>
<location filename="../src/ui/hosts/service_tabs.cpp" />
<source>Power and hosts on</source>
<translation>Công suất và số máy bật</translation>
</message>
<message>
<location filename="../src/ui/hosts/service_tabs.cpp" />
<source>Followed VM</source>
<translation>Máy ảo đang theo dõi</translation>
</message>
<message>
<location filename="../src/ui/hosts/service_tabs.cpp" />
<source>More charts</source>
<translation>Biểu đồ khác</translation>
</message>
<message>
<location filename="../src/ui/hosts/service_tabs.cpp" />
<source>Export as CSV…</source>
<translation>Xuất dạng CSV…</translation>
</message>
<message>
<location filename="../src/ui/hosts/service_tabs.cpp" />
<source>Migrations of the followed VM</source>
<translation>Các lần di trú của máy ảo đang theo dõi</translation>
</message>
<message>
<location filename="../src/ui/hosts/service_tabs.cpp" />
<source>Select a migration to see it in the racks.</source>
<translation>Chọn một lần di trú để xem nó trong các tủ rack.</translation>
</message>
<message>
<location filename="../src/ui/hosts/service_tabs.cpp" />
<source>No VM is followed.</source>
<translation>Chưa theo dõi máy ảo nào.</translation>
</message>
<message>
<location filename="../src/ui/hosts/service_tabs.cpp" />
<source>To follow a VM, click it in the racks, or type its id above them.</source>
<translation>Để theo dõi một máy ảo, hãy nhấp vào nó trong các tủ rack, hoặc gõ id của nó ở phía trên.</translation>
</message>
<message>
<location filename="../src/ui/lessons/answer_form.cpp" />
<source>Move up</source>
<translation>Chuyển lên</translation>
</message>
<message>
<location filename="../src/ui/lessons/answer_form.cpp" />
<source>Move down</source>
<translation>Chuyển xuống</translation>
</message>
<message>
<location filename="../src/ui/lessons/answer_form.cpp" />
<source>This order is my answer</source>
<translation>Chọn thứ tự này làm câu trả lời</translation>
</message>
<message>
<location filename="../src/ui/lessons/answer_form.cpp" />
<source>Make the plan by hand</source>
<translation>Lập phương án thủ công</translation>
</message>
<message>
<location filename="../src/ui/lessons/answer_form.cpp" />
<source>Write the script</source>
<translation>Viết tập lệnh</translation>
</message>
<message>
<location filename="../src/ui/lessons/answer_form.cpp" />
<source>Use the open script</source>
<translation>Dùng tập lệnh đang mở</translation>
</message>
<message>
<location filename="../src/ui/lessons/answer_form.cpp" />
<source>Your plan is your answer. It is saved with this file, even if it is not complete.</source>
<translation>Phương án của bạn là câu trả lời. Nó được lưu cùng tệp này, kể cả khi chưa hoàn chỉnh.</translation>
</message>
<message>
<location filename="../src/ui/lessons/answer_form.cpp" />
<source>Your plan: %1</source>
<translation>Phương án của bạn: %1</translation>
</message>
<message>
<location filename="../src/ui/lessons/answer_form.cpp" />
<source>Write a Lua script in the Script workspace. Then use it as your answer.</source>
<translation>Hãy viết tập lệnh Lua trong không gian làm việc Tập lệnh. Sau đó dùng nó làm câu trả lời.</translation>
</message>
<message>
<location filename="../src/ui/lessons/answer_form.cpp" />
<source>The open script is different from your answer. Use it again to hand in your changes.</source>
<translation>Tập lệnh đang mở khác với câu trả lời của bạn. Hãy dùng lại nó để nộp các thay đổi.</translation>
</message>
<message>
<location filename="../src/ui/lessons/answer_form.cpp" />
<source>Your answer holds a script.</source>
<translation>Câu trả lời của bạn có một tập lệnh.</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_editor.cpp" />
<source>Write a lesson</source>
<translation>Soạn bài học</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_editor.cpp" />
<source>Questions</source>
<translation>Câu hỏi</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_editor.cpp" />
<source>Title and objective</source>
<translation>Tiêu đề và mục tiêu</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_editor.cpp" />
<source>Homework</source>
<translation>Bài tập về nhà</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_editor.cpp" />
<source>&amp;Remove the lesson</source>
<translation>&amp;Xóa bài học</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_editor.cpp" />
<source>Question %1, on this scenario. %2</source>
<translation>Câu hỏi %1, trên kịch bản này. %2</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_editor.cpp" />
<source>write lesson</source>
<translation>soạn bài học</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_forms.cpp" />
<source>My own choices</source>
<translation>Lựa chọn tự soạn</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_forms.cpp" />
<source>Write them in the right order. Students see them in alphabetical order.</source>
<translation>Hãy viết theo thứ tự đúng. Sinh viên thấy chúng theo thứ tự chữ cái.</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_forms.cpp" />
<source>It is about</source>
<translation>Hỏi về</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_forms.cpp" />
<source>The student compares all the tasks. The highest rank comes first.</source>
<translation>Sinh viên so sánh mọi tác vụ. Hạng cao nhất đứng đầu.</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_forms.cpp" />
<source>Algorithms to compare</source>
<translation>Giải thuật cần so sánh</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_forms.cpp" />
<source>This scenario, with other numbers</source>
<translation>Kịch bản này, với số liệu khác</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_forms.cpp" />
<source>To give each student their own numbers, save the scenario and choose File ▸ Set homework. Keep your file private. After you have handed out the homework, do not change the scenario, the variation, the secret word or the order of the questions.</source>
<translation>Để mỗi sinh viên có số liệu riêng, hãy lưu kịch bản và chọn Tệp ▸ Giao bài tập về nhà. Hãy giữ kín tệp của bạn. Sau khi đã phát bài, đừng đổi kịch bản, độ biến thiên, từ bí mật hay thứ tự câu hỏi.</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_forms.cpp" />
<source>Run nothing</source>
<translation>Không chạy gì</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_forms.cpp" />
<source>Target</source>
<translation>Mức cần đạt</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_forms.cpp" />
<source>The target is the best of the ticked algorithms. If none is ticked, it is the optimum.</source>
<translation>Mức cần đạt là kết quả tốt nhất của các giải thuật được đánh dấu. Nếu không đánh dấu giải thuật nào, đó là mức tối ưu.</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_panel.cpp" />
<source>One server handles %1 requests a second.</source>
<translation>Một máy chủ xử lý %1 yêu cầu mỗi giây.</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_panel.cpp" />
<source>The class %1 sends %2 requests a second, and %3% of them must be answered within %4 s.</source>
<translation>Lớp %1 gửi %2 yêu cầu mỗi giây, và %3% trong số đó phải được đáp ứng trong vòng %4 s.</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_panel.cpp" />
<source>Back</source>
<comment>go to the previous step</comment>
<translation>Trước</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_panel.cpp" />
<source>Next</source>
<translation>Tiếp</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_panel.cpp" />
<source>Save my answers</source>
<translation>Lưu câu trả lời</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_panel.cpp" />
<source>Start again</source>
<translation>Làm lại từ đầu</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_panel.cpp" />
<source>Removes your answers, and goes to the first page.</source>
<translation>Xóa các câu trả lời của bạn và về trang đầu.</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_panel.cpp" />
<source>turn the page</source>
<translation>chuyển trang</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_panel.cpp" />
<source>answer</source>
<comment>to a question</comment>
<translation>trả lời</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_panel.cpp" />
<source>start again</source>
<translation>làm lại từ đầu</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_panel.cpp" />
<source>This lesson cannot be checked. %1</source>
<translation>Không chấm được bài học này. %1</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_panel.cpp" />
<source>Homework for %1</source>
<translation>Bài tập về nhà của %1</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_panel.cpp" />
<source>Question %1 of %2</source>
<translation>Câu hỏi %1 / %2</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_panel.cpp" />
<source>Step %1 of %2</source>
<translation>Bước %1 / %2</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_panel.cpp" />
<source>Show me</source>
<translation>Minh họa</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_panel.cpp" />
<source>Points: %1</source>
<translation>Điểm: %1</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_panel.cpp" />
<source>Your script is marked on other instances. It has %1 s and %2 MB for each.</source>
<translation>Tập lệnh của bạn được chấm trên các bộ dữ liệu khác. Nó có %1 s và %2 MB cho mỗi bộ.</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_panel.cpp" />
<source>Check</source>
<translation>Kiểm tra</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_panel.cpp" />
<source>Try my script</source>
<translation>Thử tập lệnh</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_panel.cpp" />
<source>Right. %1</source>
<translation>Đúng rồi. %1</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_panel.cpp" />
<source>Please type a number.</source>
<translation>Vui lòng nhập một số.</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_panel.cpp" />
<source>Questions answered: %1 of %2.</source>
<translation>Số câu đã trả lời: %1 / %2.</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_panel.cpp" />
<source>Questions solved: %1 of %2.</source>
<translation>Số câu đã giải: %1 / %2.</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_panel.cpp" />
<source>You have changed the scenario. Your answers will be marked on the original, so undo the change.</source>
<translation>Bạn đã thay đổi kịch bản. Câu trả lời sẽ được chấm theo bản gốc, nên hãy hoàn tác thay đổi đó.</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_panel.cpp" />
<source>Save this file, and hand it in.</source>
<translation>Hãy lưu tệp này và nộp.</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_panel.cpp" />
<source>Please choose one.</source>
<translation>Vui lòng chọn một đáp án.</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_panel.cpp" />
<source>Please give an answer.</source>
<translation>Hãy đưa ra câu trả lời.</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_panel.cpp" />
<source>check the answer</source>
<translation>kiểm tra câu trả lời</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_panel.cpp" />
<source>Not yet. %1</source>
<translation>Chưa đúng. %1</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_panel.cpp" />
<source>Your script runs. On your own instance it reaches %1.</source>
<translation>Tập lệnh của bạn chạy được. Trên đề của bạn, nó đạt %1.</translation>
</message>
<message>
<location filename="../src/ui/lessons/presentation.cpp" />
<source>&amp;Presentation mode</source>
<translation>Chế độ &amp;trình chiếu</translation>
</message>
<message>
<location filename="../src/ui/lessons/presentation.cpp" />
<source>Leave the presentation mode (Esc or F11)</source>
<translation>Thoát chế độ trình chiếu (Esc hoặc F11)</translation>
</message>
<message>
<location filename="../src/ui/lessons/teaching.cpp" />
<source>Lesson</source>
<translation>Bài học</translation>
</message>
<message>
<location filename="../src/ui/manual/manual_view.cpp" />
<source>Page of the manual</source>
<translation>Trang hướng dẫn</translation>
</message>
<message>
<location filename="../src/ui/manual/manual_window.cpp" />
<source>Cloudloom manual</source>
<translation>Hướng dẫn sử dụng Cloudloom</translation>
</message>
<message>
<location filename="../src/ui/manual/manual_window.cpp" />
<source>Back</source>
<translation>Lùi</translation>
</message>
<message>
<location filename="../src/ui/manual/manual_window.cpp" />
<source>Forward</source>
<translation>Tiến</translation>
</message>
<message>
<location filename="../src/ui/manual/manual_window.cpp" />
<source>Search the manual</source>
<translation>Tìm trong hướng dẫn</translation>
</message>
<message>
<location filename="../src/ui/manual/manual_window.cpp" />
<source>Contents</source>
<translation>Mục lục</translation>
</message>
<message>
<location filename="../src/ui/manual/manual_window.cpp" />
<source>No section has all these words.</source>
<translation>Không mục nào chứa tất cả các từ này.</translation>
</message>
<message>
<location filename="../src/ui/manual/manual_window.cpp" />
<source>&amp;Manual</source>
<translation>&amp;Hướng dẫn sử dụng</translation>
</message>
<message>
<location filename="../src/ui/manual/manual_window.cpp" />
<source>&amp;Glossary</source>
<translation>Bảng th&amp;uật ngữ</translation>
</message>
<message>
<location filename="../src/ui/manual/manual_window.cpp" />
<source>Coming from &amp;CloudSim</source>
<translation>Chuyển từ &amp;CloudSim sang</translation>
</message>
<message>
<location filename="../src/ui/manual/term_tips.cpp" />
<source>Press F1 to open the glossary.</source>
<translation>Nhấn F1 để mở bảng thuật ngữ.</translation>
</message>
<message>
<location filename="../src/ui/runs/algorithm_chooser.cpp" />
<source>it is for services, not for tasks</source>
<translation>nó dành cho dịch vụ, không dành cho tác vụ</translation>
</message>
<message>
<location filename="../src/ui/runs/algorithm_chooser.cpp" />
<source>it is for tasks, not for services</source>
<translation>nó dành cho tác vụ, không dành cho dịch vụ</translation>
</message>
<message>
<location filename="../src/ui/runs/algorithm_chooser.cpp" />
<source>Not for this scenario: %1.</source>
<translation>Không dùng được cho kịch bản này: %1.</translation>
</message>
<message>
<location filename="../src/ui/runs/limits_form.cpp" />
<source>A run whose makespan is longer than the deadline never wins a comparison. A search tries to meet the deadline before it improves the objective.</source>
<translation>Lần chạy có makespan dài hơn không bao giờ thắng khi so sánh. Giải thuật tìm kiếm giữ mức này trước khi xét đến mục tiêu.</translation>
</message>
<message>
<location filename="../src/ui/runs/limits_form.cpp" />
<source>A run that costs more than the budget never wins a comparison. A search tries to meet the budget before it improves the objective.</source>
<translation>Lần chạy có chi phí cao hơn không bao giờ thắng khi so sánh. Giải thuật tìm kiếm giữ mức này trước khi xét đến mục tiêu.</translation>
</message>
<message>
<location filename="../src/ui/runs/playback.cpp" />
<source>Next event</source>
<translation>Sự kiện tiếp theo</translation>
</message>
<message>
<location filename="../src/ui/runs/playback.cpp" />
<source>Back to time 0</source>
<translation>Về thời điểm 0</translation>
</message>
<message>
<location filename="../src/ui/runs/playback.cpp" />
<source>Pause the playback</source>
<translation>Tạm dừng phát</translation>
</message>
<message>
<location filename="../src/ui/runs/playback.cpp" />
<source>Play the schedule</source>
<translation>Phát lịch biểu</translation>
</message>
<message>
<location filename="../src/ui/runs/playback_bar.cpp" />
<source>Choose an algorithm and press Run (F5).</source>
<translation>Chọn một giải thuật rồi nhấn Chạy (F5).</translation>
</message>
<message>
<location filename="../src/ui/runs/playback_bar.cpp" />
<source>Working…</source>
<translation>Đang xử lý…</translation>
</message>
<message>
<location filename="../src/ui/runs/playback_bar.cpp" />
<source>The run was stopped before it had a schedule.</source>
<translation>Lần chạy bị dừng trước khi có lịch biểu.</translation>
</message>
<message>
<location filename="../src/ui/runs/playback_bar.cpp" />
<source>Time cursor</source>
<translation>Con trỏ thời gian</translation>
</message>
<message>
<location filename="../src/ui/runs/playback_bar.cpp" />
<source>Zoom out (−, or the wheel)</source>
<translation>Thu nhỏ (− hoặc con lăn)</translation>
</message>
<message>
<location filename="../src/ui/runs/playback_bar.cpp" />
<source>Zoom in (+, or the wheel; with Ctrl, the lanes)</source>
<translation>Phóng to (+ hoặc con lăn; giữ Ctrl để phóng các làn)</translation>
</message>
<message>
<location filename="../src/ui/runs/run_bar.cpp" />
<source>&amp;Run</source>
<translation>&amp;Chạy</translation>
</message>
<message>
<location filename="../src/ui/runs/run_bar.cpp" />
<source>&amp;Pause</source>
<translation>&amp;Tạm dừng</translation>
</message>
<message>
<location filename="../src/ui/runs/run_bar.cpp" />
<source>&amp;One step</source>
<translation>&amp;Một bước</translation>
</message>
<message>
<location filename="../src/ui/runs/run_bar.cpp" />
<source>&amp;Stop</source>
<translation>&amp;Dừng</translation>
</message>
<message>
<location filename="../src/ui/runs/run_bar.cpp" />
<source>Progress of the run</source>
<translation>Tiến độ lần chạy</translation>
</message>
<message>
<location filename="../src/ui/runs/run_bar.cpp" />
<source>Schedule the scenario</source>
<translation>Lập lịch cho kịch bản</translation>
</message>
<message>
<location filename="../src/ui/runs/run_bar.cpp" />
<source>Pause or continue the search</source>
<translation>Tạm dừng hoặc tiếp tục tìm kiếm</translation>
</message>
<message>
<location filename="../src/ui/runs/run_bar.cpp" />
<source>Take one step of the search</source>
<translation>Thực hiện một bước tìm kiếm</translation>
</message>
<message>
<location filename="../src/ui/runs/run_bar.cpp" />
<source>Stop, and keep the best plan so far</source>
<translation>Dừng và giữ phương án tốt nhất hiện có</translation>
</message>
<message>
<location filename="../src/ui/runs/run_bar.cpp" />
<source>Pace</source>
<translation>Nhịp độ</translation>
</message>
<message>
<location filename="../src/ui/runs/run_bar.cpp" />
<source>The speed at which searches and playback are shown. It never changes a result.</source>
<translation>Tốc độ hiển thị quá trình tìm kiếm và phát lại. Không bao giờ làm thay đổi kết quả.</translation>
</message>
<message>
<location filename="../src/ui/runs/run_bar.cpp" />
<source>Checking the scenario…</source>
<translation>Đang kiểm tra kịch bản…</translation>
</message>
<message>
<location filename="../src/ui/runs/run_bar.cpp" />
<source>A run needs VMs and tasks. Open an example or a file, or draw them.</source>
<translation>Muốn chạy cần có máy ảo và tác vụ. Hãy mở một ví dụ hay một tệp, hoặc tự vẽ chúng.</translation>
</message>
<message>
<location filename="../src/ui/runs/run_bar.cpp" />
<source>Replicating…</source>
<translation>Đang chạy lặp lại…</translation>
</message>
<message>
<location filename="../src/ui/runs/run_bar.cpp" />
<source>Planning…</source>
<translation>Đang lập phương án…</translation>
</message>
<message>
<location filename="../src/ui/runs/run_bar.cpp" />
<source>Paused. Evaluations: %1</source>
<translation>Đã tạm dừng. Lượt đánh giá: %1</translation>
</message>
<message>
<location filename="../src/ui/runs/run_bar.cpp" />
<source>Searching… Evaluations: %1</source>
<translation>Đang tìm kiếm… Lượt đánh giá: %1</translation>
</message>
<message>
<location filename="../src/ui/runs/run_bar.cpp" />
<source>Simulating…</source>
<translation>Đang mô phỏng…</translation>
</message>
<message>
<location filename="../src/ui/runs/run_setup.cpp" />
<source>default</source>
<translation>mặc định</translation>
</message>
<message>
<location filename="../src/ui/runs/run_setup.cpp" />
<source>The maximum number of plans that the search may evaluate. If this is empty, the search runs until the time limit. Without a time limit, the algorithm chooses the number.</source>
<translation>Số phương án tối đa mà giải thuật tìm kiếm được đánh giá. Nếu để trống, giới hạn thời gian sẽ quyết định, còn không thì do giải thuật.</translation>
</message>
<message>
<location filename="../src/ui/runs/run_setup.cpp" />
<source>The maximum time for the search or the script. Pauses and a slow pace are not counted.</source>
<translation>Thời gian tối đa mà giải thuật tìm kiếm hoặc tập lệnh được chạy. Không tính lúc tạm dừng và phần chậm do nhịp độ.</translation>
</message>
<message>
<location filename="../src/ui/runs/run_setup.cpp" />
<source>The algorithm plans once. The plan is then simulated this many times, with different random values.</source>
<translation>Giải thuật lập phương án một lần, và phương án gặp chừng này mẫu bất định.</translation>
</message>
<message>
<location filename="../src/ui/runs/run_setup.cpp" />
<source>Larger is better, so this term is subtracted from those for which smaller is better.</source>
<translation>Càng lớn càng tốt, nên số hạng này bị trừ khỏi các số hạng càng nhỏ càng tốt.</translation>
</message>
<message>
<location filename="../src/ui/runs/run_setup.cpp" />
<source>%1 (maximise)</source>
<translation>%1 (cực đại hóa)</translation>
</message>
<message>
<location filename="../src/ui/runs/run_setup.cpp" />
<source>Weights of the objective</source>
<translation>Trọng số của mục tiêu</translation>
</message>
<message>
<location filename="../src/ui/runs/run_setup.cpp" />
<source>Search effort</source>
<translation>Mức tính toán của tìm kiếm</translation>
</message>
<message>
<location filename="../src/ui/runs/run_setup.cpp" />
<source>Edit…</source>
<translation>Sửa…</translation>
</message>
<message>
<location filename="../src/ui/runs/run_setup.cpp" />
<source>What the search optimises</source>
<translation>Đại lượng mà giải thuật tìm kiếm tối ưu</translation>
</message>
<message>
<location filename="../src/ui/runs/run_setup.cpp" />
<source>The value by which the result is judged. Only a search tries to optimise it.</source>
<translation>Giá trị dùng để đánh giá kết quả. Chỉ giải thuật tìm kiếm mới cố tối ưu nó.</translation>
</message>
<message>
<location filename="../src/ui/runs/run_setup.cpp" />
<source>%1 cannot be used for this scenario: %2.</source>
<translation>%1 không xử lý được kịch bản này: %2.</translation>
</message>
<message>
<location filename="../src/ui/runs/run_setup.cpp" />
<source>This scenario has no prices. Add prices, or choose another objective.</source>
<translation>Kịch bản này không có giá. Hãy thêm giá hoặc chọn mục tiêu khác.</translation>
</message>
<message>
<location filename="../src/ui/runs/run_setup.cpp" />
<source>No host has its power set. Add the watts, or choose another objective.</source>
<translation>Chưa máy vật lý nào được đặt công suất. Hãy thêm số watt hoặc chọn mục tiêu khác.</translation>
</message>
<message>
<location filename="../src/ui/runs/run_setup.cpp" />
<source>The weighted sum needs a weight above 0.</source>
<translation>Tổng có trọng số cần một trọng số lớn hơn 0.</translation>
</message>
<message>
<location filename="../src/ui/runs/run_setup.cpp" />
<source>%1 needs a deadline or a deadline factor. Without one, the schedule may be very long.</source>
<translation>%1 lập phương án theo hạn chót. Hãy nhập hạn chót hoặc hệ số hạn chót; nếu không, lịch có thể dài bao nhiêu cũng được.</translation>
</message>
<message>
<location filename="../src/ui/runs/run_setup.cpp" />
<source>The run cannot start</source>
<translation>Không thể bắt đầu chạy</translation>
</message>
<message>
<location filename="../src/ui/runs/run_setup.cpp" />
<source>This file is homework, and your lecturer wants you to work out the answers yourself. You can run algorithms on any other scenario.</source>
<translation>Tệp này là bài tập về nhà, và giảng viên muốn bạn tự tính ra câu trả lời. Bạn có thể chạy giải thuật trên mọi kịch bản khác.</translation>
</message>
<message>
<location filename="../src/ui/runs/run_text.cpp" />
<source>Optimal: no policy that serves all demand is better</source>
<translation>Tối ưu: không chính sách nào đáp ứng hết nhu cầu mà tốt hơn</translation>
</message>
<message>
<location filename="../src/ui/runs/run_text.cpp" />
<source>No bound above 0 is known</source>
<translation>Chưa biết cận nào lớn hơn 0</translation>
</message>
<message>
<location filename="../src/ui/runs/run_text.cpp" />
<source>Serving all demand needs at least %1</source>
<translation>Đáp ứng hết nhu cầu cần ít nhất %1</translation>
</message>
<message>
<location filename="../src/ui/runs/run_text.cpp" />
<source>Serves all demand, %1 above the lower bound of %2</source>
<translation>Đáp ứng hết nhu cầu, cao hơn %1 so với cận dưới %2</translation>
</message>
<message>
<location filename="../src/ui/runs/run_text.cpp" />
<source>Optimal: no schedule is better</source>
<translation>Tối ưu: không lịch biểu nào tốt hơn</translation>
</message>
<message>
<location filename="../src/ui/runs/run_text.cpp" />
<source>Larger is better; this value is not proven to be optimal</source>
<translation>Càng lớn càng tốt; giá trị này chưa được chứng minh là tối ưu</translation>
</message>
<message>
<location filename="../src/ui/runs/run_text.cpp" />
<source>No schedule can be better than %1</source>
<translation>Không lịch biểu nào dưới %1</translation>
</message>
<message>
<location filename="../src/ui/runs/run_text.cpp" />
<source>At most %1 above the best possible (this search proved a bound of %2)</source>
<translation>Cao hơn mức tốt nhất có thể tối đa %1 (phép tìm kiếm này đã chứng minh cận %2)</translation>
</message>
<message>
<location filename="../src/ui/runs/run_text.cpp" />
<source>At most %1 above the best possible (lower bound %2)</source>
<translation>Cao hơn mức tốt nhất có thể tối đa %1 (cận dưới %2)</translation>
</message>
<message>
<location filename="../src/ui/runs/run_text.cpp" />
<source>Bound that this search proved</source>
<translation>Cận do phép tìm kiếm này chứng minh</translation>
</message>
<message numerus="yes">
<location filename="../src/ui/runs/run_text.cpp" />
<source>%n {VM|VMs}</source>
<translation>
<numerusform>%n máy ảo</numerusform>
</translation>
</message>
<message numerus="yes">
<location filename="../src/ui/runs/run_text.cpp" />
<source>%n {VM type|VM types}</source>
<translation>
<numerusform>%n loại máy ảo</numerusform>
</translation>
</message>
<message>
<location filename="../src/ui/runs/run_text.cpp" />
<source>Hosts: %1</source>
<translation>Máy vật lý: %1</translation>
</message>
<message numerus="yes">
<location filename="../src/ui/runs/run_text.cpp" />
<source>%n {workflow|workflows}</source>
<translation>
<numerusform>%n luồng công việc</numerusform>
</translation>
</message>
<message>
<location filename="../src/ui/runs/run_text.cpp" />
<source>misses the deadline and the budget</source>
<translation>trễ hạn chót và vượt ngân sách</translation>
</message>
<message>
<location filename="../src/ui/runs/run_text.cpp" />
<source>over the budget</source>
<translation>vượt ngân sách</translation>
</message>
<message>
<location filename="../src/ui/runs/run_text.cpp" />
<source>misses the deadline</source>
<translation>trễ hạn chót</translation>
</message>
<message>
<location filename="../src/ui/runs/run_text.cpp" />
<source>Misses the deadline of %1 by %2</source>
<translation>Trễ %2 so với hạn chót %1</translation>
</message>
<message>
<location filename="../src/ui/runs/run_text.cpp" />
<source>Over the budget of %1 by %2</source>
<translation>Vượt %2 so với ngân sách %1</translation>
</message>
<message numerus="yes">
<location filename="../src/ui/runs/run_text.cpp" />
<source>%n {task is|tasks are} late</source>
<translation>
<numerusform>%n tác vụ trễ hạn</numerusform>
</translation>
</message>
<message numerus="yes">
<location filename="../src/ui/runs/run_text.cpp" />
<source>%n {workflow is|workflows are} late</source>
<translation>
<numerusform>%n luồng công việc trễ hạn</numerusform>
</translation>
</message>
<message>
<location filename="../src/ui/runs/run_text.cpp" />
<source>Tasks wait %1 on average</source>
<translation>Tác vụ chờ trung bình %1</translation>
</message>
<message>
<location filename="../src/ui/runs/run_text.cpp" />
<source>The makespan depends mostly on the last arrivals</source>
<translation>Các tác vụ đến cuối quyết định makespan</translation>
</message>
<message>
<location filename="../src/ui/schedule/cost_curve_chart.cpp" />
<source>A deadline that is %1 sooner is missed.</source>
<translation>Không kịp hạn chót sớm hơn %1.</translation>
</message>
<message>
<location filename="../src/ui/schedule/cost_curve_chart.cpp" />
<source>Finishing %1 sooner costs no more.</source>
<translation>Sớm hơn %1 không tốn thêm.</translation>
</message>
<message>
<location filename="../src/ui/schedule/cost_curve_chart.cpp" />
<source>Finishing %1 sooner costs %2 more.</source>
<translation>Sớm hơn %1 tốn thêm %2.</translation>
</message>
<message>
<location filename="../src/ui/schedule/cost_curve_chart.cpp" />
<source>The deadline of %1 is missed: the schedule takes %2.</source>
<translation>Trễ hạn chót %1: lịch biểu mất %2.</translation>
</message>
<message>
<location filename="../src/ui/schedule/cost_curve_chart.cpp" />
<source>A deadline of %1 costs %2.</source>
<translation>Hạn chót %1 tốn %2.</translation>
</message>
<message>
<location filename="../src/ui/schedule/cost_curve_chart.cpp" />
<source>Cost against deadline</source>
<translation>Chi phí theo hạn chót</translation>
</message>
<message>
<location filename="../src/ui/schedule/cost_curve_chart.cpp" />
<source>What does finishing sooner cost?</source>
<translation>Xong sớm hơn thì tốn bao nhiêu?</translation>
</message>
<message>
<location filename="../src/ui/schedule/cost_curve_chart.cpp" />
<source>Deadline missed</source>
<translation>Trễ hạn chót</translation>
</message>
<message>
<location filename="../src/ui/schedule/cost_curve_chart.cpp" />
<source>Deadline (%1)</source>
<translation>Hạn chót (%1)</translation>
</message>
<message>
<location filename="../src/ui/schedule/cost_curve_chart.cpp" />
<source>Deadline (s)</source>
<translation>Hạn chót (s)</translation>
</message>
<message>
<location filename="../src/ui/schedule/cost_curve_panel.cpp" />
<source>Earliest</source>
<comment>deadline</comment>
<translation>Hạn sớm nhất</translation>
</message>
<message>
<location filename="../src/ui/schedule/cost_curve_panel.cpp" />
<source>The first deadline.</source>
<translation>Hạn chót đầu tiên.</translation>
</message>
<message>
<location filename="../src/ui/schedule/cost_curve_panel.cpp" />
<source>Latest</source>
<comment>deadline</comment>
<translation>Hạn muộn nhất</translation>
</message>
<message>
<location filename="../src/ui/schedule/cost_curve_panel.cpp" />
<source>The last deadline.</source>
<translation>Hạn chót cuối cùng.</translation>
</message>
<message>
<location filename="../src/ui/schedule/cost_curve_panel.cpp" />
<source>Run the chosen algorithm for about 12 different deadlines, and minimise the cost for each. The objective, the deadline and the budget of the run settings are not used.</source>
<translation>Chạy giải thuật đã chọn để tìm chi phí thấp nhất với từng hạn chót trong khoảng mười hai hạn chót. Mục tiêu, hạn chót và ngân sách trong thiết lập chạy không được dùng.</translation>
</message>
<message>
<location filename="../src/ui/schedule/cost_curve_panel.cpp" />
<source>This needs a scenario with prices.</source>
<translation>Cần một kịch bản có giá.</translation>
</message>
<message>
<location filename="../src/ui/schedule/cost_curve_panel.cpp" />
<source>Draw the curve</source>
<translation>Vẽ đường cong</translation>
</message>
<message>
<location filename="../src/ui/schedule/cost_curve_panel.cpp" />
<source>Click a point to see its schedule.</source>
<translation>Nhấp vào một điểm để xem lịch biểu của nó.</translation>
</message>
<message>
<location filename="../src/ui/schedule/cost_curve_panel.cpp" />
<source>Runs %1 for about 12 different deadlines.</source>
<translation>Chạy %1 với khoảng mười hai hạn chót.</translation>
</message>
<message>
<location filename="../src/ui/schedule/cost_curve_panel.cpp" />
<source>Every deadline gave the same schedule. Try an algorithm that plans for a deadline, such as ProLiS or a search.</source>
<translation>Mọi hạn chót đều cho cùng một lịch biểu. Hãy thử một giải thuật lập phương án theo hạn chót, như ProLiS hoặc một giải thuật tìm kiếm.</translation>
</message>
<message>
<location filename="../src/ui/schedule/execution_table.cpp" />
<source>Arrival (s)</source>
<translation>Đến (s)</translation>
</message>
<message>
<location filename="../src/ui/schedule/execution_table.cpp" />
<source>Wait (s)</source>
<translation>Chờ (s)</translation>
</message>
<message>
<location filename="../src/ui/schedule/failure_menu.cpp" />
<source>Make %1 fail at %2</source>
<translation>Gây sự cố cho %1 lúc %2</translation>
</message>
<message>
<location filename="../src/ui/schedule/failure_menu.cpp" />
<source>Make %1 fail now, at %2</source>
<translation>Gây sự cố cho %1 ngay, lúc %2</translation>
</message>
<message>
<location filename="../src/ui/schedule/failure_menu.cpp" />
<source>it does not come back</source>
<translation>nó không trở lại</translation>
</message>
<message>
<location filename="../src/ui/schedule/failure_menu.cpp" />
<source>down for %1</source>
<translation>ngừng trong %1</translation>
</message>
<message>
<location filename="../src/ui/schedule/failure_menu.cpp" />
<source>the scenario has changed, so run it again first</source>
<translation>kịch bản đã đổi, hãy chạy lại trước</translation>
</message>
<message>
<location filename="../src/ui/schedule/failure_menu.cpp" />
<source>first show the first schedule of the run</source>
<translation>hãy hiện lịch biểu đầu của lần chạy để làm vậy</translation>
</message>
<message>
<location filename="../src/ui/schedule/failure_menu.cpp" />
<source>the run has ended by then</source>
<translation>lúc đó lần chạy đã kết thúc</translation>
</message>
<message>
<location filename="../src/ui/schedule/failure_menu.cpp" />
<source>it is down already</source>
<translation>nó đã ngừng rồi</translation>
</message>
<message>
<location filename="../src/ui/schedule/failure_menu.cpp" />
<source>it is not leased then</source>
<translation>lúc đó nó không được thuê</translation>
</message>
<message>
<location filename="../src/ui/schedule/failure_menu.cpp" />
<source>add outage of %1</source>
<translation>gây sự cố cho %1</translation>
</message>
<message>
<location filename="../src/ui/schedule/gantt_panel.cpp" />
<source>The plan cannot be shown</source>
<translation>Không thể hiện phương án</translation>
</message>
<message>
<location filename="../src/ui/schedule/gantt_panel.cpp" />
<source>Schedule shown</source>
<translation>Lịch biểu đang xem</translation>
</message>
<message>
<location filename="../src/ui/schedule/gantt_panel.cpp" />
<source>This run gave several schedules.</source>
<translation>Lần chạy này cho nhiều lịch biểu.</translation>
</message>
<message>
<location filename="../src/ui/schedule/gantt_panel.cpp" />
<source>Colours</source>
<translation>Màu sắc</translation>
</message>
<message>
<location filename="../src/ui/schedule/gantt_panel.cpp" />
<source>Colour by VM</source>
<translation>Màu theo máy ảo</translation>
</message>
<message>
<location filename="../src/ui/schedule/gantt_panel.cpp" />
<source>Colour by task</source>
<translation>Màu theo tác vụ</translation>
</message>
<message>
<location filename="../src/ui/schedule/gantt_panel.cpp" />
<source>Colour by type</source>
<translation>Màu theo loại</translation>
</message>
<message>
<location filename="../src/ui/schedule/gantt_panel.cpp" />
<source>Colour by user</source>
<translation>Màu theo người dùng</translation>
</message>
<message>
<location filename="../src/ui/schedule/gantt_panel.cpp" />
<source>Colour by workflow</source>
<translation>Màu theo luồng công việc</translation>
</message>
<message>
<location filename="../src/ui/schedule/gantt_panel.cpp" />
<source>Show transfers</source>
<translation>Hiện các lượt truyền</translation>
</message>
<message>
<location filename="../src/ui/schedule/gantt_panel.cpp" />
<source>Shows under each VM the planned schedule: with the stated times, and without failures or checkpoints.</source>
<translation>Hiện dưới mỗi làn điều lẽ ra xảy ra với thời gian đã khai, không có sự cố hay điểm kiểm tra.</translation>
</message>
<message>
<location filename="../src/ui/schedule/gantt_panel.cpp" />
<source>For that, this run's script or command runs again.</source>
<translation>Để làm vậy, tập lệnh hoặc lệnh của lần chạy này sẽ chạy lại.</translation>
</message>
<message>
<location filename="../src/ui/schedule/lease_table.cpp" />
<source>Leases</source>
<translation>Lượt thuê</translation>
</message>
<message>
<location filename="../src/ui/schedule/lease_table.cpp" />
<source>Leased at (s)</source>
<translation>Thuê lúc (s)</translation>
</message>
<message>
<location filename="../src/ui/schedule/lease_table.cpp" />
<source>Released at (s)</source>
<translation>Trả máy lúc (s)</translation>
</message>
<message>
<location filename="../src/ui/schedule/lease_table.cpp" />
<source>Time paid for (s)</source>
<translation>Thời gian tính phí (s)</translation>
</message>
<message numerus="yes">
<location filename="../src/ui/schedule/lease_table.cpp" />
<source>{The lease costs|The %n leases together cost} %1.</source>
<translation>
<numerusform>Tổng chi phí của %n lượt thuê là %1.</numerusform>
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
<translation>Chỉ số</translation>
</message>
<message>
<location filename="../src/ui/schedule/metrics_panel.cpp" />
<source>P95</source>
<translation>P95</translation>
</message>
<message>
<location filename="../src/ui/schedule/metrics_panel.cpp" />
<source>The 95th percentile: 95% of the replications are at or below it</source>
<translation>Phân vị 95: 95% số lần lặp không vượt quá nó</translation>
</message>
<message>
<location filename="../src/ui/schedule/metrics_panel.cpp" />
<source>&amp;Copy all</source>
<translation>&amp;Sao chép tất cả</translation>
</message>
<message>
<location filename="../src/ui/schedule/metrics_panel.cpp" />
<source>The mean of the replications, with its 95% confidence interval</source>
<translation>Trung bình các lần lặp, với khoảng tin cậy 95%</translation>
</message>
<message>
<location filename="../src/ui/schedule/metrics_panel.cpp" />
<source>95% confidence interval of the mean: %1 to %2
Standard deviation: %3
In the schedule above: %4</source>
<translation>Khoảng tin cậy 95% của trung bình: %1 đến %2
Độ lệch chuẩn: %3
Trong lịch biểu trên: %4</translation>
</message>
<message>
<location filename="../src/ui/schedule/metrics_panel.cpp" />
<source>met in %1</source>
<translation>giữ được %1</translation>
</message>
<message>
<location filename="../src/ui/schedule/metrics_panel.cpp" />
<source>%1, met</source>
<translation>%1, đạt</translation>
</message>
<message>
<location filename="../src/ui/schedule/metrics_panel.cpp" />
<source>%1, missed</source>
<translation>%1, bị vượt</translation>
</message>
<message>
<location filename="../src/ui/schedule/replications_panel.cpp" />
<source>Export the statistics…</source>
<translation>Xuất thống kê…</translation>
</message>
<message>
<location filename="../src/ui/schedule/replications_panel.cpp" />
<source>What the histogram shows</source>
<translation>Nội dung biểu đồ tần số</translation>
</message>
<message>
<location filename="../src/ui/schedule/replications_panel.cpp" />
<source>Every metric's mean, interval and 95th percentile, as CSV, LaTeX or Markdown</source>
<translation>Trung bình, khoảng và phân vị 95 của mọi chỉ số, dạng CSV, LaTeX hoặc Markdown</translation>
</message>
<message numerus="yes">
<location filename="../src/ui/schedule/replications_panel.cpp" />
<source>%1 of %n {replication|replications}</source>
<translation>
<numerusform>%1 trên %n lần lặp</numerusform>
</translation>
</message>
<message numerus="yes">
<location filename="../src/ui/schedule/replications_panel.cpp" />
<source>%n {replication|replications}</source>
<translation>
<numerusform>%n lần lặp</numerusform>
</translation>
</message>
<message>
<location filename="../src/ui/schedule/result_header.cpp" />
<source>The scenario has changed since this run. Press Run for a result that matches it.</source>
<translation>Kịch bản đã thay đổi sau lần chạy này. Nhấn Chạy để có kết quả tương ứng.</translation>
</message>
<message>
<location filename="../src/ui/schedule/result_header.cpp" />
<source>No schedule can be better than the lower bound. The optimum lies between the bound and this result, so the result may be closer to the optimum than the gap suggests.</source>
<translation>Không lịch biểu nào có thể thấp hơn cận dưới. Giá trị tối ưu nằm giữa cận dưới và kết quả này, nên khoảng cách thực có thể nhỏ hơn.</translation>
</message>
<message>
<location filename="../src/ui/schedule/result_header.cpp" />
<source>No policy that serves all demand can be below the lower bound. A policy that overloads hosts leaves some demand unserved, so it may be below the bound.</source>
<translation>Không chính sách nào đáp ứng hết nhu cầu mà thấp hơn được cận dưới. Chính sách gây quá tải bỏ sót một phần nhu cầu, nên có thể thấp hơn cận.</translation>
</message>
<message>
<location filename="../src/ui/schedule/result_header.cpp" />
<source>Best plan so far</source>
<translation>Phương án tốt nhất hiện có</translation>
</message>
<message>
<location filename="../src/ui/schedule/result_header.cpp" />
<source>The first of %1 replications</source>
<translation>Lần đầu trong %1 lần lặp</translation>
</message>
<message>
<location filename="../src/ui/schedule/result_header.cpp" />
<source>One random sample, with seed %1</source>
<translation>Một mẫu, với hạt giống %1</translation>
</message>
<message>
<location filename="../src/ui/schedule/result_header.cpp" />
<source>Took %1</source>
<translation>Mất %1</translation>
</message>
<message>
<location filename="../src/ui/schedule/result_tabs.cpp" />
<source>Why</source>
<translation>Vì sao</translation>
</message>
<message>
<location filename="../src/ui/schedule/result_tabs.cpp" />
<source>%1 does not search, so there is no convergence to plot.</source>
<translation>%1 không tìm kiếm nên không có đường hội tụ để vẽ.</translation>
</message>
<message>
<location filename="../src/ui/schedule/running.cpp" />
<source>History</source>
<translation>Lịch sử</translation>
</message>
<message>
<location filename="../src/ui/schedule/running.cpp" />
<source>Cloudloom was closed unexpectedly during these runs, so they are lost. The rest of the history is not damaged.

%1</source>
<translation>Cloudloom đã bị dừng giữa các lần chạy sau, nên chúng bị mất. Lịch sử vẫn nguyên vẹn.

%1</translation>
</message>
<message>
<location filename="../src/ui/schedule/why_panel.cpp" />
<source>&amp;Highlight the chain that sets the makespan</source>
<translation>Tô sáng chuỗi &amp;quyết định makespan</translation>
</message>
<message>
<location filename="../src/ui/schedule/why_panel.cpp" />
<source>The chain that sets the makespan</source>
<translation>Chuỗi quyết định makespan</translation>
</message>
<message>
<location filename="../src/ui/schedule/why_panel.cpp" />
<source>Waited for</source>
<translation>Đã chờ</translation>
</message>
<message>
<location filename="../src/ui/schedule/why_panel.cpp" />
<source>Click a task in the finished schedule to see why it started when it did, and why it ran on that VM.</source>
<translation>Nhấp vào một tác vụ trong lịch biểu đã hoàn tất để xem vì sao nó bắt đầu vào lúc đó và vì sao nó chạy trên máy ảo đó.</translation>
</message>
<message>
<location filename="../src/ui/schedule/why_panel.cpp" />
<source>Why this VM? %1</source>
<translation>Vì sao là máy ảo này? %1</translation>
</message>
<message>
<location filename="../src/ui/scripts/consent.cpp" />
<source>Start a program?</source>
<translation>Chạy một chương trình?</translation>
</message>
<message>
<location filename="../src/ui/scripts/consent.cpp" />
<source>This command runs with all your rights on this computer. Start it only if you wrote it, or trust whoever did.</source>
<translation>Lệnh này chạy với mọi quyền của bạn trên máy tính này. Chỉ chạy nếu chính bạn viết nó hoặc bạn tin cậy người viết.</translation>
</message>
<message>
<location filename="../src/ui/scripts/consent.cpp" />
<source>It is given the script %1:</source>
<translation>Lệnh được truyền tập lệnh %1:</translation>
</message>
<message>
<location filename="../src/ui/scripts/consent.cpp" />
<source>&amp;Start it</source>
<translation>&amp;Chạy lệnh</translation>
</message>
<message>
<location filename="../src/ui/scripts/script_chooser.cpp" />
<source>None is open</source>
<translation>Chưa mở tập lệnh nào</translation>
</message>
<message>
<location filename="../src/ui/scripts/script_page.cpp" />
<source>Show the schedule</source>
<translation>Xem lịch biểu</translation>
</message>
<message>
<location filename="../src/ui/scripts/script_page.cpp" />
<source>Save</source>
<translation>Lưu</translation>
</message>
<message>
<location filename="../src/ui/scripts/script_page.cpp" />
<source>Save as…</source>
<translation>Lưu thành…</translation>
</message>
<message>
<location filename="../src/ui/scripts/script_page.cpp" />
<source>Close</source>
<translation>Đóng</translation>
</message>
<message>
<location filename="../src/ui/scripts/script_page.cpp" />
<source>Output</source>
<comment>what a script prints</comment>
<translation>Nội dung in ra</translation>
</message>
<message>
<location filename="../src/ui/scripts/script_page.cpp" />
<source>What the script prints appears here.</source>
<translation>Những gì tập lệnh in ra sẽ hiện ở đây.</translation>
</message>
<message>
<location filename="../src/ui/scripts/script_page.cpp" />
<source>From a stored run</source>
<translation>Từ một lần chạy đã lưu</translation>
</message>
<message>
<location filename="../src/ui/scripts/script_page.cpp" />
<source>Running…</source>
<translation>Đang chạy…</translation>
</message>
<message>
<location filename="../src/ui/scripts/script_page.cpp" />
<source>Press Run to try it on the open scenario.</source>
<translation>Nhấn Chạy để thử trên kịch bản đang mở.</translation>
</message>
<message>
<location filename="../src/ui/scripts/script_page.cpp" />
<source>Open a script</source>
<translation>Mở tập lệnh</translation>
</message>
<message>
<location filename="../src/ui/scripts/script_page.cpp" />
<source>Scripts (*.lua *.py);;All files (*)</source>
<translation>Tập lệnh (*.lua *.py);;Mọi tệp (*)</translation>
</message>
<message>
<location filename="../src/ui/scripts/script_page.cpp" />
<source>The script cannot be opened</source>
<translation>Không mở được tập lệnh</translation>
</message>
<message>
<location filename="../src/ui/scripts/script_page.cpp" />
<source>Save the script</source>
<translation>Lưu tập lệnh</translation>
</message>
<message>
<location filename="../src/ui/scripts/script_page.cpp" />
<source>The script was not saved</source>
<translation>Chưa lưu được tập lệnh</translation>
</message>
<message>
<location filename="../src/ui/scripts/script_templates.cpp" />
<source>List rule</source>
<translation>Quy tắc danh sách</translation>
</message>
<message>
<location filename="../src/ui/scripts/script_templates.cpp" />
<source>Places the tasks one by one, before the simulation starts.</source>
<translation>Xếp lần lượt từng tác vụ, trước khi mô phỏng bắt đầu.</translation>
</message>
<message>
<location filename="../src/ui/scripts/script_templates.cpp" />
<source>Starts tasks as they become ready.</source>
<translation>Bắt đầu các tác vụ khi chúng sẵn sàng.</translation>
</message>
<message>
<location filename="../src/ui/scripts/script_templates.cpp" />
<source>Grey wolf optimiser</source>
<translation>Tối ưu sói xám</translation>
</message>
<message>
<location filename="../src/ui/scripts/script_templates.cpp" />
<source>Searches for a good plan by evaluating many plans.</source>
<translation>Tìm kiếm bằng cách đánh giá nhiều phương án.</translation>
</message>
<message>
<location filename="../src/ui/scripts/script_templates.cpp" />
<source>Policy for services</source>
<translation>Chính sách cho dịch vụ</translation>
</message>
<message>
<location filename="../src/ui/scripts/script_templates.cpp" />
<source>Moves VMs between hosts as their loads change.</source>
<translation>Chuyển máy ảo giữa các máy vật lý khi tải của chúng thay đổi.</translation>
</message>
<message>
<location filename="../src/ui/scripts/script_templates.cpp" />
<source>%1 in %2</source>
<translation>%1 bằng %2</translation>
</message>
<message>
<location filename="../src/ui/scripts/script_templates.cpp" />
<source>Try your own algorithm</source>
<translation>Thử giải thuật của riêng bạn</translation>
</message>
<message>
<location filename="../src/ui/scripts/script_templates.cpp" />
<source>Start from a template that works, change it, and press Run. It is simulated, checked and compared like any other method.</source>
<translation>Hãy bắt đầu từ một mẫu chạy được, sửa nó rồi nhấn Chạy. Nó sẽ được mô phỏng, kiểm tra và so sánh như mọi phương pháp khác.</translation>
</message>
<message>
<location filename="../src/ui/shell/assembly.cpp" />
<source>Start</source>
<comment>the first page</comment>
<translation>Trang đầu</translation>
</message>
<message>
<location filename="../src/ui/shell/language_menu.cpp" />
<source>Lan&amp;guage</source>
<translation>N&amp;gôn ngữ</translation>
</message>
<message>
<location filename="../src/ui/shell/language_menu.cpp" />
<source>Same as the &amp;system</source>
<translation>Theo &amp;hệ thống</translation>
</message>
<message>
<location filename="../src/ui/shell/language_menu.cpp" />
<source>The translations were made by a language model</source>
<translation>Ngoài tiếng Anh, các ngôn ngữ đều do mô hình dịch</translation>
</message>
<message>
<location filename="../src/ui/shell/language_menu.cpp" />
<source>Language of &amp;figures and tables</source>
<translation>Ngôn ngữ của &amp;hình và bảng</translation>
</message>
<message>
<location filename="../src/ui/shell/language_menu.cpp" />
<source>Same as the &amp;window</source>
<translation>Theo &amp;cửa sổ</translation>
</message>
<message>
<location filename="../src/ui/shell/layout_keeper.cpp" />
<source>&amp;Reset the layout</source>
<translation>Đặt &amp;lại bố cục</translation>
</message>
<message>
<location filename="../src/ui/shell/main_window.cpp" />
<source>Workspaces</source>
<translation>Không gian làm việc</translation>
</message>
<message>
<location filename="../src/ui/shell/main_window.cpp" />
<source>&amp;File</source>
<translation>&amp;Tệp</translation>
</message>
<message>
<location filename="../src/ui/shell/main_window.cpp" />
<source>&amp;Edit</source>
<translation>&amp;Sửa</translation>
</message>
<message>
<location filename="../src/ui/shell/main_window.cpp" />
<source>&amp;View</source>
<translation>&amp;Xem</translation>
</message>
<message>
<location filename="../src/ui/shell/main_window.cpp" />
<source>&amp;Run</source>
<comment>the menu</comment>
<translation>&amp;Chạy</translation>
</message>
<message>
<location filename="../src/ui/shell/main_window.cpp" />
<source>&amp;Help</source>
<translation>Trợ &amp;giúp</translation>
</message>
<message>
<location filename="../src/ui/shell/main_window.cpp" />
<source>&amp;New scenario</source>
<translation>&amp;Kịch bản mới</translation>
</message>
<message>
<location filename="../src/ui/shell/main_window.cpp" />
<source>&amp;Open…</source>
<translation>&amp;Mở…</translation>
</message>
<message>
<location filename="../src/ui/shell/main_window.cpp" />
<source>Open &amp;recent</source>
<translation>Mở &amp;gần đây</translation>
</message>
<message>
<location filename="../src/ui/shell/main_window.cpp" />
<source>&amp;Quit</source>
<translation>&amp;Thoát</translation>
</message>
<message>
<location filename="../src/ui/shell/main_window.cpp" />
<source>&amp;Theme</source>
<translation>&amp;Giao diện</translation>
</message>
<message>
<location filename="../src/ui/shell/main_window.cpp" />
<source>&amp;Dark</source>
<translation>&amp;Tối</translation>
</message>
<message>
<location filename="../src/ui/shell/main_window.cpp" />
<source>&amp;Light</source>
<translation>&amp;Sáng</translation>
</message>
<message>
<location filename="../src/ui/shell/main_window.cpp" />
<source>&amp;About Cloudloom</source>
<translation>&amp;Giới thiệu Cloudloom</translation>
</message>
<message>
<location filename="../src/ui/shell/main_window.cpp" />
<source>About Cloudloom</source>
<translation>Giới thiệu Cloudloom</translation>
</message>
<message>
<location filename="../src/ui/shell/main_window.cpp" />
<source>&lt;h3&gt;Cloudloom %1&lt;/h3&gt;&lt;p&gt;A workbench for cloud scheduling.&lt;/p&gt;&lt;p&gt;It is free software under the GNU General Public License, version 3 or later, and comes with no warranty. It is built with Qt, QCustomPlot and SQLite.&lt;/p&gt;</source>
<translation>&lt;h3&gt;Cloudloom %1&lt;/h3&gt;&lt;p&gt;Môi trường làm việc cho lập lịch đám mây.&lt;/p&gt;&lt;p&gt;Đây là phần mềm tự do theo Giấy phép Công cộng GNU (GNU GPL), phiên bản 3 trở lên, và không kèm bất kỳ bảo hành nào. Phần mềm được xây dựng bằng Qt, QCustomPlot và SQLite.&lt;/p&gt;</translation>
</message>
<message>
<location filename="../src/ui/shell/main_window.cpp" />
<source>%1[*] – Cloudloom</source>
<translation>%1[*] – Cloudloom</translation>
</message>
<message>
<location filename="../src/ui/shell/window_keeper.cpp" />
<source>The language changes as soon as the experiment or other work in progress has ended.</source>
<translation>Ngôn ngữ sẽ đổi ngay khi thực nghiệm hoặc công việc đang chạy kết thúc.</translation>
</message>
<message>
<location filename="../src/ui/start/column_picker.cpp" />
<source>Column %1</source>
<translation>Cột %1</translation>
</message>
<message>
<location filename="../src/ui/start/column_picker.cpp" />
<source>What the column %1 holds</source>
<translation>Nội dung của cột %1</translation>
</message>
<message>
<location filename="../src/ui/start/column_picker.cpp" />
<source>The unit of the column %1</source>
<translation>Đơn vị của cột %1</translation>
</message>
<message>
<location filename="../src/ui/start/example_gallery.cpp" />
<source>Examples</source>
<translation>Ví dụ</translation>
</message>
<message>
<location filename="../src/ui/start/file_opener.cpp" />
<source>Open a PlanetLa&amp;b folder…</source>
<translation>Mở thư mục &amp;PlanetLab…</translation>
</message>
<message>
<location filename="../src/ui/start/file_opener.cpp" />
<source>The file cannot be opened</source>
<translation>Không mở được tệp</translation>
</message>
<message>
<location filename="../src/ui/start/file_opener.cpp" />
<source>Archive</source>
<translation>Tệp nén</translation>
</message>
<message>
<location filename="../src/ui/start/file_opener.cpp" />
<source>Open</source>
<translation>Mở</translation>
</message>
<message>
<location filename="../src/ui/start/file_opener.cpp" />
<source>Open a PlanetLab folder</source>
<translation>Mở thư mục PlanetLab</translation>
</message>
<message>
<location filename="../src/ui/start/file_opener.cpp" />
<source>Reading %1…</source>
<translation>Đang đọc %1…</translation>
</message>
<message numerus="yes">
<location filename="../src/ui/start/import_dialog.cpp" />
<source>%n {type|types}</source>
<translation>
<numerusform>%n loại</numerusform>
</translation>
</message>
<message>
<location filename="../src/ui/start/import_dialog.cpp" />
<source>Import</source>
<translation>Nhập</translation>
</message>
<message>
<location filename="../src/ui/start/import_dialog.cpp" />
<source>Options</source>
<translation>Tùy chọn</translation>
</message>
<message>
<location filename="../src/ui/start/import_dialog.cpp" />
<source>Choose a file</source>
<translation>Chọn một tệp</translation>
</message>
<message>
<location filename="../src/ui/start/import_dialog.cpp" />
<source>What was skipped or changed</source>
<translation>Những gì bị bỏ qua hoặc thay đổi</translation>
</message>
<message>
<location filename="../src/ui/start/import_dialog.cpp" />
<source>Read as: %1</source>
<translation>Đọc dưới dạng: %1</translation>
</message>
<message>
<location filename="../src/ui/start/import_dialog.cpp" />
<source>The default for this file</source>
<translation>Mặc định cho tệp này</translation>
</message>
<message>
<location filename="../src/ui/start/import_dialog.cpp" />
<source>What the columns of a load table hold, such as: time=Date:dmy, vm=Name, load=CPU</source>
<translation>Nội dung các cột của bảng tải, ví dụ: time=Date:dmy, vm=Name, load=CPU</translation>
</message>
<message>
<location filename="../src/ui/start/import_dialog.cpp" />
<source>The datacenters and VMs that the tasks run on.</source>
<translation>Các trung tâm dữ liệu và máy ảo để chạy tác vụ.</translation>
</message>
<message>
<location filename="../src/ui/start/import_dialog.cpp" />
<source>Some tasks are too large for every VM. Set Width to "Fold onto one core", or choose another platform.</source>
<translation>Một số tác vụ không vừa máy ảo nào. Hãy dồn chúng về một lõi hoặc chọn nền tảng khác.</translation>
</message>
<message>
<location filename="../src/ui/start/import_dialog.cpp" />
<source>Nothing was skipped or changed.</source>
<translation>Không có gì bị bỏ qua hay thay đổi.</translation>
</message>
<message>
<location filename="../src/ui/start/import_dialog.cpp" />
<source>Unknown format</source>
<translation>Không rõ định dạng</translation>
</message>
<message>
<location filename="../src/ui/start/import_dialog.cpp" />
<source>First to last arrival</source>
<translation>Khoảng thời gian đến</translation>
</message>
<message>
<location filename="../src/ui/start/import_preview.cpp" />
<source>The archive holds %1 files. Choose one.</source>
<translation>Tệp nén chứa %1 tệp. Hãy chọn một.</translation>
</message>
<message>
<location filename="../src/ui/start/start_page.cpp" />
<source>Recent files</source>
<translation>Tệp gần đây</translation>
</message>
<message>
<location filename="../src/ui/start/start_page.cpp" />
<source>Lessons</source>
<translation>Bài học</translation>
</message>
<message>
<location filename="../src/ui/start/start_page.cpp" />
<source>Cloudloom</source>
<translation>Cloudloom</translation>
</message>
<message>
<location filename="../src/ui/start/start_page.cpp" />
<source>Schedule tasks on virtual machines, and see how close your schedule is to the optimum.</source>
<translation>Lập lịch tác vụ trên máy ảo và xem bạn còn cách kết quả tốt nhất bao xa.</translation>
</message>
<message>
<location filename="../src/ui/start/start_page.cpp" />
<source>Drop a file here</source>
<translation>Thả tệp vào đây</translation>
</message>
<message>
<location filename="../src/ui/start/start_page.cpp" />
<source>A log of jobs, a workflow, a table, a scenario, or an archive of one</source>
<translation>Nhật ký công việc, luồng công việc, bảng, kịch bản, hoặc tệp nén của chúng</translation>
</message>
<message>
<location filename="../src/ui/steps/decision_view.cpp" />
<source>Decision %1 of %2</source>
<translation>Quyết định %1 / %2</translation>
</message>
<message>
<location filename="../src/ui/steps/decision_view.cpp" />
<source>Decision %1 of the first %2</source>
<translation>Quyết định %1 trong %2 quyết định đầu</translation>
</message>
<message>
<location filename="../src/ui/steps/decision_view.cpp" />
<source>(This is the plan, with the stated times. Schedule shows what really happened.)</source>
<translation>(Đây là phương án, với thời gian đã khai. Lịch biểu cho thấy điều thực sự xảy ra.)</translation>
</message>
<message>
<location filename="../src/ui/steps/population_charts.cpp" />
<source>Tasks, each in the colour of its VM</source>
<translation>Các tác vụ, tô theo màu máy ảo</translation>
</message>
<message>
<location filename="../src/ui/steps/population_charts.cpp" />
<source>The first tasks, each in the colour of its VM</source>
<translation>Các tác vụ đầu tiên, tô theo màu máy ảo</translation>
</message>
<message>
<location filename="../src/ui/steps/population_charts.cpp" />
<source>Plans in the population, best first</source>
<translation>Các cá thể, tốt nhất trước</translation>
</message>
<message>
<location filename="../src/ui/steps/population_charts.cpp" />
<source>%1 on %2, in a plan of value %3</source>
<translation>%1 trên %2, trong phương án có giá trị %3</translation>
</message>
<message>
<location filename="../src/ui/steps/population_charts.cpp" />
<source>Worst</source>
<translation>Kém nhất</translation>
</message>
<message>
<location filename="../src/ui/steps/population_charts.cpp" />
<source>Diversity over the generations</source>
<translation>Độ đa dạng qua các thế hệ</translation>
</message>
<message>
<location filename="../src/ui/steps/population_charts.cpp" />
<source>Values over the generations</source>
<translation>Giá trị qua các thế hệ</translation>
</message>
<message>
<location filename="../src/ui/steps/population_charts.cpp" />
<source>Generation</source>
<translation>Thế hệ</translation>
</message>
<message>
<location filename="../src/ui/steps/population_charts.cpp" />
<source>Diversity (%)</source>
<translation>Độ đa dạng (%)</translation>
</message>
<message>
<location filename="../src/ui/steps/population_view.cpp" />
<source>Generation %1 of %2</source>
<translation>Thế hệ %1 / %2</translation>
</message>
<message>
<location filename="../src/ui/steps/population_view.cpp" />
<source>Diversity: on average, two plans put %1 of the tasks on different VMs. Best: %2. Mean: %3. Evaluations: %4.</source>
<translation>Độ đa dạng: hai cá thể xếp %1 số tác vụ lên các máy ảo khác nhau. Tốt nhất: %2. Trung bình: %3. Lượt đánh giá: %4.</translation>
</message>
<message>
<location filename="../src/ui/steps/step_bar.cpp" />
<source>First</source>
<comment>go to the first step</comment>
<translation>Về đầu</translation>
</message>
<message>
<location filename="../src/ui/steps/step_bar.cpp" />
<source>Last</source>
<comment>go to the last step</comment>
<translation>Về cuối</translation>
</message>
<message>
<location filename="../src/ui/steps/step_bar.cpp" />
<source>Step</source>
<translation>Bước</translation>
</message>
<message>
<location filename="../src/ui/steps/step_graph.cpp" />
<source>The workflow at this decision</source>
<translation>Luồng công việc tại quyết định này</translation>
</message>
<message>
<location filename="../src/ui/steps/steps_page.cpp" />
<source>Generations</source>
<translation>Các thế hệ</translation>
</message>
<message>
<location filename="../src/ui/steps/steps_page.cpp" />
<source>The final plan, task by task</source>
<translation>Lời giải, theo từng tác vụ</translation>
</message>
<message>
<location filename="../src/ui/steps/steps_page.cpp" />
<source>&amp;Show the steps</source>
<translation>&amp;Hiện các bước</translation>
</message>
<message>
<location filename="../src/ui/steps/steps_page.cpp" />
<source>To show the steps, the run is repeated.</source>
<translation>Các bước có được bằng cách thực hiện lại lần chạy.</translation>
</message>
<message>
<location filename="../src/ui/steps/steps_page.cpp" />
<source>The steps will be here when the run has ended.</source>
<translation>Các bước sẽ hiện ở đây khi lần chạy kết thúc.</translation>
</message>
<message>
<location filename="../src/ui/steps/steps_page.cpp" />
<source>The steps show how tasks are scheduled, but this scenario has services. To see what the policy did, play the run in the Schedule workspace.</source>
<translation>Các bước cho thấy tác vụ được lập lịch ra sao, nhưng kịch bản này có dịch vụ. Để xem chính sách đã làm gì, hãy phát lại lần chạy trong không gian làm việc Lịch biểu.</translation>
</message>
<message>
<location filename="../src/ui/steps/steps_page.cpp" />
<source>Run an algorithm, then step through its decisions here.</source>
<translation>Hãy chạy một giải thuật, rồi xem từng quyết định của nó ở đây.</translation>
</message>
<message>
<location filename="../src/ui/steps/steps_page.cpp" />
<source>To show the steps, this run's script or command has to run again.</source>
<translation>Để hiện các bước, tập lệnh hoặc lệnh của lần chạy này phải được chạy lại.</translation>
</message>
<message>
<location filename="../src/ui/steps/steps_page.cpp" />
<source>&amp;Cancel</source>
<translation>&amp;Hủy</translation>
</message>
<message>
<location filename="../src/ui/steps/steps_page.cpp" />
<source>Repeating the run to record its steps…</source>
<translation>Đang chạy lại để ghi các bước…</translation>
</message>
<message>
<location filename="../src/ui/steps/steps_page.cpp" />
<source>The run could not be repeated. %1</source>
<translation>Không thực hiện lại được lần chạy. %1</translation>
</message>
<message>
<location filename="../src/ui/steps/steps_page.cpp" />
<source>The repeated run gave a different result, so its steps cannot be shown. Press Run to start a new run.</source>
<translation>Khi thực hiện lại, lần chạy cho kết quả khác nên các bước sẽ gây hiểu nhầm. Hãy chạy một lần mới.</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>OK</source>
<translation>OK</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>&amp;OK</source>
<translation>&amp;OK</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>&amp;Close</source>
<translation>Đó&amp;ng</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>&amp;Yes</source>
<translation>&amp;Có</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>&amp;No</source>
<translation>&amp;Không</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>Discard</source>
<translation>Bỏ</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>Close without Saving</source>
<translation>Đóng mà không lưu</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>Show Details...</source>
<translation>Hiện chi tiết...</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>Hide Details...</source>
<translation>Ẩn chi tiết...</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>Undo %1</source>
<translation>Hoàn tác %1</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>Redo %1</source>
<translation>Làm lại %1</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>Delete</source>
<translation>Xóa</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>Select All</source>
<translation>Chọn tất cả</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>&amp;Select All</source>
<translation>Chọ&amp;n tất cả</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>&amp;Step up</source>
<translation>Tăng &amp;một bước</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>Step &amp;down</source>
<translation>&amp;Giảm một bước</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>Copy &amp;Link Location</source>
<translation>Sao chép địa chỉ &amp;liên kết</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>Scroll Left</source>
<translation>Cuộn sang trái</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>Scroll Right</source>
<translation>Cuộn sang phải</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>&amp;Open</source>
<translation>&amp;Mở</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>Save As</source>
<translation>Lưu thành</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>&amp;Choose</source>
<translation>&amp;Chọn</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>Find Directory</source>
<translation>Tìm thư mục</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>Look in:</source>
<translation>Tìm trong:</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>File &amp;name:</source>
<translation>&amp;Tên tệp:</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>Directory:</source>
<translation>Thư mục:</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>Files of type:</source>
<translation>Loại tệp:</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>All Files (*)</source>
<translation>Mọi tệp (*)</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>Directories</source>
<translation>Thư mục</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>Parent Directory</source>
<translation>Thư mục cha</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>Create New Folder</source>
<translation>Tạo thư mục mới</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>New Folder</source>
<translation>Thư mục mới</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>&amp;New Folder</source>
<translation>Thư mục &amp;mới</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>List View</source>
<translation>Dạng danh sách</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>Detail View</source>
<translation>Dạng chi tiết</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>Show &amp;hidden files</source>
<translation>&amp;Hiện tệp ẩn</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>&amp;Rename</source>
<translation>Đổi &amp;tên</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>Computer</source>
<translation>Máy tính</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>Type</source>
<translation>Loại</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>Date Modified</source>
<translation>Ngày sửa đổi</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>Folder</source>
<translation>Thư mục</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>%1 already exists.
Do you want to replace it?</source>
<translation>%1 đã tồn tại.
Bạn có muốn thay thế không?</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>Are you sure you want to delete '%1'?</source>
<translation>Bạn có chắc muốn xóa '%1' không?</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>%1
File not found.
Please verify the correct file name was given.</source>
<translation>%1
Không tìm thấy tệp.
Vui lòng kiểm tra lại tên tệp.</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>%1
Directory not found.
Please verify the correct directory name was given.</source>
<translation>%1
Không tìm thấy thư mục.
Vui lòng kiểm tra lại tên thư mục.</translation>
</message>
</context>
</TS>
