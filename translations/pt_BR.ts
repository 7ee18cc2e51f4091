<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_BR" sourcelanguage="en">
<extra-po-header-last_translator>Model-translated; no native speaker has reviewed it</extra-po-header-last_translator>
<context>
<name>Cloudloom</name>
<message>
<location filename="../docs/glossary.md" />
<source>Attempt</source>
<translation>Tentativa</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>One try to run a task. If it fails, or if its VM goes down, the task needs another attempt.</source>
<translation>Uma vez em que se tenta executar uma tarefa. Se ela falhar, ou se sua VM cair, a tarefa precisa de outra tentativa.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Backfilling</source>
<translation>Backfilling</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Starting a later job from the queue early, on cores that would otherwise stay idle, without delaying a reserved start.</source>
<translation>Iniciar mais cedo um job posterior da fila, em núcleos que ficariam ociosos, sem atrasar um início reservado.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>A set of independent tasks. No task has to wait for another.</source>
<translation>Um conjunto de tarefas independentes. Nenhuma tarefa precisa esperar por outra.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Bag of tasks</source>
<translation>Bag of tasks</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Bandwidth</source>
<translation>Banda</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The amount of data that a connection can carry per second.</source>
<translation>A quantidade de dados que uma conexão transporta por segundo.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Billing period</source>
<translation>Período de cobrança</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The unit of time in which a VM is paid for. A period that has started is paid in full.</source>
<translation>A unidade de tempo em que uma VM é cobrada. Um período iniciado é pago por inteiro.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Boot time</source>
<translation>Inicialização</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The time that a VM needs to start before it can run a task.</source>
<translation>O tempo que uma VM leva para iniciar antes de poder executar uma tarefa.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Bounded slowdown</source>
<translation>Slowdown limitado</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The waiting time plus the duration of a task, divided by its duration. A task shorter than 10 s counts as 10 s.</source>
<translation>O tempo de espera mais a duração de uma tarefa, dividido pela duração. Uma tarefa de menos de 10 s conta como 10 s.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Budget</source>
<translation>Orçamento</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The maximum amount of money that a schedule may cost.</source>
<translation>O valor máximo, em dinheiro, que um escalonamento pode custar.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Carbon intensity</source>
<translation>Intensidade de carbono</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The grams of CO₂ that are emitted for each kWh of electricity. It depends on the place and the time of day.</source>
<translation>Os gramas de CO₂ emitidos por kWh de eletricidade. Depende do lugar e da hora do dia.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>A saved state of a running task. After a failure, the task continues from its last checkpoint.</source>
<translation>Um estado salvo de uma tarefa em execução. Após uma falha, a tarefa continua do último checkpoint.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Checkpoint</source>
<translation>Checkpoint</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>A range that is computed from a sample. A 95% interval contains the true mean for about 95 of 100 samples.</source>
<translation>Uma faixa calculada a partir de uma amostra. Um intervalo de 95% contém a média verdadeira em cerca de 95 de cada 100 amostras.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Confidence interval</source>
<translation>Intervalo de confiança</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Consolidation</source>
<translation>Consolidação</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Moving VMs onto fewer hosts, so that the empty hosts can sleep and save energy.</source>
<translation>Mover VMs para menos hosts, para que os hosts vazios possam dormir e economizar energia.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Constraints</source>
<translation>Restrições</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The deadline and the budget of a run. A schedule that meets both is called feasible.</source>
<translation>O prazo e o orçamento de uma execução. Um escalonamento que cumpre ambos é chamado de viável.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Contention</source>
<translation>Contenção</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Transfers that use the same connection at the same time share its bandwidth, so each is slower.</source>
<translation>Transferências que usam a mesma conexão ao mesmo tempo dividem sua banda, e cada uma fica mais lenta.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Convergence</source>
<translation>Convergência</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>How the best value that a search has found improves as it evaluates more plans.</source>
<translation>Como o melhor valor encontrado por uma busca melhora à medida que ela avalia mais planos.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Critical difference</source>
<translation>Diferença crítica</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The smallest difference between the mean ranks of two algorithms that is statistically significant.</source>
<translation>A menor diferença entre os postos médios de dois algoritmos que é estatisticamente significativa.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Critical path</source>
<translation>Caminho crítico</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The longest chain of tasks in a workflow in which each task must wait for the one before it.</source>
<translation>A cadeia mais longa de tarefas de um workflow em que cada tarefa precisa esperar pela anterior.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>A site that contains hosts. Links connect it to other datacenters.</source>
<translation>Um local que contém hosts. Enlaces o ligam a outros datacenters.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Datacenter</source>
<translation>Datacenter</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>A block of data that is stored on VMs and read by tasks. Each stored copy is called a replica.</source>
<translation>Um bloco de dados guardado em VMs e lido por tarefas. Cada cópia guardada é chamada de réplica.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Dataset</source>
<translation>Conj. de dados</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Deadline</source>
<translation>Prazo</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The time by which a schedule, a workflow or a task should be finished.</source>
<translation>O instante até o qual um escalonamento, um workflow ou uma tarefa deve terminar.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>A way to set the deadline: this number is multiplied by the length of the critical path on the fastest VMs.</source>
<translation>Uma forma de definir o prazo: este número é multiplicado pela duração do caminho crítico nas VMs mais rápidas.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Deadline factor</source>
<translation>Fator de prazo</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>An online algorithm. It decides while the simulation runs, and knows only the tasks that are ready.</source>
<translation>Um algoritmo online. Decide durante a simulação e só conhece as tarefas que estão prontas.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Dispatcher</source>
<translation>Despachante</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Diversity</source>
<translation>Diversidade</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>How different the plans in a population are from each other.</source>
<translation>O quanto os planos de uma população diferem entre si.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>A dependency between two tasks. The child can start only after the parent has finished, and may need data from it.</source>
<translation>Uma dependência entre duas tarefas. A sucessora só pode começar depois que a predecessora termina, e pode precisar de dados dela.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Edge</source>
<translation>Aresta</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Estimate</source>
<translation>Estimativa</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The run time that a user expects for a task. Dispatchers use it because they do not know the true run time.</source>
<translation>O tempo de execução que o usuário espera para uma tarefa. Os despachantes o usam porque não conhecem o tempo real.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Computing the objective value of one plan. The evaluation limit says how many plans a search may evaluate.</source>
<translation>O cálculo do valor do objetivo de um plano. O limite de avaliações diz quantos planos uma busca pode avaliar.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Evaluation</source>
<translation>Avaliação</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>A chart with one row for each VM and one bar for each task. Time runs from left to right.</source>
<translation>Um gráfico com uma linha para cada VM e uma barra para cada tarefa. O tempo corre da esquerda para a direita.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Gantt chart</source>
<translation>Gráfico de Gantt</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>A rule that finds a good plan quickly, but does not guarantee the best plan.</source>
<translation>Uma regra que encontra um bom plano rapidamente, mas não garante o melhor.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Heuristic</source>
<translation>Heurística</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>A physical machine in a datacenter. VMs run on hosts.</source>
<translation>Uma máquina física em um datacenter. As VMs executam em hosts.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Host</source>
<translation>Host</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Hypervolume</source>
<translation>Hipervolume</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The size of the region that a Pareto front dominates. A larger value means a better front.</source>
<translation>O tamanho da região que uma fronteira de Pareto domina. Um valor maior indica uma fronteira melhor.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>How unevenly the work is divided among the VMs. It is 0 if all VMs are busy for the same time.</source>
<translation>O quanto o trabalho está mal dividido entre as VMs. É 0 se todas ficam ocupadas pelo mesmo tempo.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Imbalance</source>
<translation>Desbalanceamento</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Latency</source>
<translation>Latência</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The fixed delay of each transfer, whatever the amount of data.</source>
<translation>O atraso fixo de cada transferência, qualquer que seja a quantidade de dados.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Lease</source>
<translation>Locação</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The time for which a VM is rented and paid for.</source>
<translation>O tempo durante o qual uma VM é alugada e paga.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Live migration</source>
<translation>Migração ao vivo</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Moving a VM to another host while it continues to run.</source>
<translation>Mover uma VM para outro host enquanto ela continua em execução.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>A value that no schedule can be better than. The gap is how far a result lies above it, as a percentage.</source>
<translation>Um valor que nenhum escalonamento consegue superar. O gap é o quanto um resultado fica acima dele, em porcentagem.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Lower bound</source>
<translation>Limite inferior</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Makespan</source>
<translation>Makespan</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The time from the start of the simulation until the last task finishes.</source>
<translation>O tempo desde o início da simulação até o término da última tarefa.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>MIPS</source>
<translation>MIPS</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Millions of instructions per second: the speed of one core. A task of 5000 MI takes 5 s at 1000 MIPS.</source>
<translation>Milhões de instruções por segundo: a velocidade de um núcleo. Uma tarefa de 5000 MI leva 5 s a 1000 MIPS.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Noise</source>
<translation>Ruído</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Random differences between the stated run times or bandwidths and the true ones.</source>
<translation>Diferenças aleatórias entre os tempos de execução ou as bandas declarados e os reais.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Normalised cost</source>
<translation>Custo normalizado</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The cost of a schedule, divided by the lowest cost of running all tasks on one VM.</source>
<translation>O custo de um escalonamento, dividido pelo menor custo de executar todas as tarefas em uma só VM.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Objective</source>
<translation>Objetivo</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The value that a search tries to improve. Most are minimised, such as the makespan; a few are maximised, such as the utilisation.</source>
<translation>O valor que uma busca tenta melhorar. A maioria é minimizada, como o makespan; alguns são maximizados, como a utilização.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>A VM that is off until an algorithm leases it.</source>
<translation>Uma VM que fica desligada até que um algoritmo a alugue.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>On-demand VM</source>
<translation>VM sob demanda</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Optimum</source>
<translation>Ótimo</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The best objective value that any schedule can reach.</source>
<translation>O melhor valor do objetivo que algum escalonamento pode alcançar.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>A period in which a VM, a host or a datacenter is down and can run nothing.</source>
<translation>Um período em que uma VM, um host ou um datacenter está fora do ar e não executa nada.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Outage</source>
<translation>Indisponibilidade</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Overload</source>
<translation>Sobrecarga</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The state of a host whose VMs together demand more CPU than the host has.</source>
<translation>O estado de um host cujas VMs, juntas, demandam mais CPU do que ele tem.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The probability of a difference at least this large if the algorithms were equally good. Below 0.05, the difference is called significant.</source>
<translation>A probabilidade de uma diferença pelo menos tão grande se os algoritmos fossem igualmente bons. Abaixo de 0,05, a diferença é chamada de significativa.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>p-value</source>
<translation>Valor-p</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Pareto front</source>
<translation>Fronteira de Pareto</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The plans that are not dominated. A plan is dominated if another plan is better in one objective and not worse in any.</source>
<translation>Os planos que não são dominados. Um plano é dominado se outro é melhor em um objetivo e não é pior em nenhum.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Percentile</source>
<translation>Percentil</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The 95th percentile is the value that 95% of the results do not exceed.</source>
<translation>O percentil 95 é o valor que 95% dos resultados não ultrapassam.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>An offline algorithm. It sees all tasks, and chooses the VM and the order of each before the simulation starts.</source>
<translation>Um algoritmo offline. Vê todas as tarefas e escolhe a VM e a ordem de cada uma antes de a simulação começar.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Planner</source>
<translation>Planejador</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Platform</source>
<translation>Plataforma</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The datacenters, hosts, VMs and network on which the tasks run.</source>
<translation>Os datacenters, os hosts, as VMs e a rede em que as tarefas executam.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Population</source>
<translation>População</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The set of plans that a search improves together. Each step of the search makes a new generation of them.</source>
<translation>O conjunto de planos que uma busca melhora em conjunto. Cada passo da busca cria uma nova geração deles.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Power curve</source>
<translation>Curva de potência</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The electrical power that a host uses at each level of utilisation, from idle to full load.</source>
<translation>A potência elétrica que um host consome em cada nível de utilização, de ocioso até a carga máxima.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>PUE</source>
<translation>PUE</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Power usage effectiveness: the energy of a whole datacenter, including cooling, divided by the energy of its hosts.</source>
<translation>Eficácia no uso de energia: a energia de todo o datacenter, incluindo a refrigeração, dividida pela energia de seus hosts.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Push and pull</source>
<translation>Empurrar e puxar</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Two ways to move data along an edge. With push, it is sent when the parent finishes. With pull, the child fetches it when it starts.</source>
<translation>Duas formas de mover dados por uma aresta. Ao empurrar, são enviados quando a predecessora termina. Ao puxar, a sucessora os busca quando começa.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Queue discipline</source>
<translation>Disciplina da fila</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The rule that decides which waiting request is served next.</source>
<translation>A regra que decide qual requisição em espera é atendida a seguir.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Random seed</source>
<translation>Semente aleatória</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The number from which all random values of a run are computed. The same seed gives the same random values.</source>
<translation>O número a partir do qual todos os valores aleatórios de uma execução são calculados. A mesma semente dá os mesmos valores.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>One simulation of a plan with its own random values. Many replications show how much the result varies.</source>
<translation>Uma simulação de um plano com seus próprios valores aleatórios. Muitas replicações mostram o quanto o resultado varia.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Replication</source>
<translation>Replicação</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Response time</source>
<translation>Tempo de resposta</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The time from the arrival of a task or a request until it finishes.</source>
<translation>O tempo desde a chegada de uma tarefa ou requisição até seu término.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>A guess of a job's run time from the last jobs of the same user. It is often closer than the user's own estimate.</source>
<translation>Uma previsão do tempo de execução de um job a partir dos últimos jobs do mesmo usuário. Costuma ser mais precisa que a estimativa do próprio usuário.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Run-time prediction</source>
<translation>Previsão do tempo de execução</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Leasing and releasing VMs automatically when the load changes.</source>
<translation>Alugar e liberar VMs automaticamente quando a carga muda.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Scaling</source>
<translation>Escala</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>A platform together with a workload. It is the problem that an algorithm solves.</source>
<translation>Uma plataforma junto com uma carga de trabalho. É o problema que um algoritmo resolve.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Scenario</source>
<translation>Cenário</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Schedule</source>
<translation>Escalonamento</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The VM, the start time and the finish time of every task. A plan gives only the VMs and the order; simulating it gives the schedule.</source>
<translation>A VM, o início e o término de cada tarefa. Um plano dá só as VMs e a ordem; simulá-lo dá o escalonamento.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>An algorithm that evaluates many plans and returns the best one that it finds.</source>
<translation>Um algoritmo que avalia muitos planos e retorna o melhor que encontrar.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Search</source>
<translation>Busca</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>A VM that runs for a long time, such as a web server, and whose demand for CPU changes over time.</source>
<translation>Uma VM que executa por muito tempo, como um servidor web, e cuja demanda de CPU muda com o tempo.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Service</source>
<translation>Serviço</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Service rate</source>
<translation>Taxa de serviço</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The mean number of requests that one busy server completes per second.</source>
<translation>O número médio de requisições que um servidor ocupado conclui por segundo.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>SLA</source>
<translation>SLA</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Service level agreement: a promise about quality, such as answering 95% of the requests within 3 s.</source>
<translation>Acordo de nível de serviço: uma promessa de qualidade, como responder 95% das requisições em até 3 s.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>A measure of how much CPU the services did not get. It is the fraction of time that hosts are overloaded, multiplied by the fraction of demand lost to migrations.</source>
<translation>Uma medida de quanta CPU os serviços deixaram de receber. É a fração do tempo em que os hosts ficam sobrecarregados, multiplicada pela fração da demanda perdida em migrações.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>SLA violation</source>
<translation>Violação de SLA</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Each running task has its own cores. Other tasks wait until enough cores are free.</source>
<translation>Cada tarefa em execução tem seus próprios núcleos. As outras esperam até haver núcleos livres suficientes.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Space sharing</source>
<translation>Compartilhamento de espaço</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>How many times faster a schedule is than running all tasks on the best single VM.</source>
<translation>Quantas vezes um escalonamento é mais rápido do que executar todas as tarefas na melhor VM sozinha.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Speed-up</source>
<translation>Speedup</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Stage-in and stage-out</source>
<translation>Entrada e saída de dados</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Stage-in is the time in which a task receives its input data. Stage-out is the time in which it sends its output.</source>
<translation>A entrada de dados é o tempo em que a tarefa recebe seus dados. A saída de dados é o tempo em que ela envia seu resultado.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>A measure of how far values typically lie from their mean. Divided by the mean, it is called the variation.</source>
<translation>Uma medida de quanto os valores costumam se afastar da média. Dividido pela média, é chamado de variação.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Standard deviation</source>
<translation>Desvio padrão</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Success rate</source>
<translation>Taxa de sucesso</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The percentage of runs that meet the deadline and the budget.</source>
<translation>A porcentagem das execuções que cumprem o prazo e o orçamento.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Repeating an experiment for several values of one setting.</source>
<translation>Repetir um experimento para vários valores de uma configuração.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Sweep</source>
<translation>Varredura</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>One piece of work that runs on one VM. In the log of a cluster it is called a job.</source>
<translation>Uma unidade de trabalho que executa em uma VM. No log de um cluster, é chamada de job.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Task</source>
<translation>Tarefa</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>All ready tasks on a VM run at the same time and share its cores, so each runs more slowly.</source>
<translation>Todas as tarefas prontas de uma VM executam ao mesmo tempo e dividem seus núcleos, e cada uma fica mais lenta.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Time sharing</source>
<translation>Compartilhamento de tempo</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>A log of the jobs that ran on a real system, with their arrival times and run times.</source>
<translation>Um log dos jobs executados em um sistema real, com seus instantes de chegada e tempos de execução.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Trace</source>
<translation>Traço</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>All that can differ from the stated values during a run: run times, bandwidths and failures.</source>
<translation>Tudo o que pode diferir dos valores declarados durante uma execução: tempos de execução, bandas e falhas.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Uncertainty</source>
<translation>Incerteza</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The length of the longest path from a task to the end of the workflow, with mean run times and transfer times.</source>
<translation>A duração do caminho mais longo de uma tarefa até o fim do workflow, com tempos médios de execução e de transferência.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Upward rank</source>
<translation>Rank ascendente</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The fraction of the available core time that tasks use.</source>
<translation>A fração do tempo de núcleo disponível que as tarefas usam.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Utilisation</source>
<translation>Utilização</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>A computer that is simulated by software on a host. It has its own cores and memory, and runs tasks.</source>
<translation>Um computador simulado por software em um host. Tem seus próprios núcleos e memória, e executa tarefas.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Virtual machine</source>
<translation>Máquina virtual</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>A size of VM that a cloud offers for rent. An algorithm can lease many VMs of one type.</source>
<translation>Um tamanho de VM que uma nuvem oferece para aluguel. Um algoritmo pode alugar muitas VMs de um tipo.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>VM type</source>
<translation>Tipo de VM</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>The time from when a task is ready until it starts. A task is ready when it has arrived and its parents have finished.</source>
<translation>O tempo desde que uma tarefa fica pronta até ela começar. Uma tarefa está pronta quando já chegou e suas predecessoras terminaram.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Waiting time</source>
<translation>Tempo de espera</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>An order for a queue: (wait ÷ expected run time)³ × cores, largest first. It favours short jobs, wide jobs and jobs that have waited long.</source>
<translation>Uma ordem para a fila: (espera ÷ tempo de execução esperado)³ × núcleos, o maior primeiro. Favorece jobs curtos, jobs largos e jobs que esperam há muito tempo.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>WFP priority</source>
<translation>Prioridade WFP</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>A set of tasks with dependencies between them. It forms a directed acyclic graph (DAG).</source>
<translation>Um conjunto de tarefas com dependências entre si. Forma um grafo acíclico dirigido (DAG).</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Workflow</source>
<translation>Workflow</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>All the tasks that must be run, with their arrival times and dependencies.</source>
<translation>Todas as tarefas que devem ser executadas, com seus instantes de chegada e dependências.</translation>
</message>
<message>
<location filename="../docs/glossary.md" />
<source>Workload</source>
<translation>Carga</translation>
</message>
<message>
<location filename="../resources/assignments/backfilling.cloudloom" />
<source>Queues and backfilling</source>
<translation>Filas e backfilling</translation>
</message>
<message>
<location filename="../resources/assignments/backfilling.cloudloom" />
<source>Follow seven jobs through the queue of a small cluster, with and without backfilling, and write a dispatcher in Lua. Five questions, 10 points.</source>
<translation>Acompanhe sete jobs na fila de um pequeno cluster, com e sem backfilling, e escreva um despachante em Lua. Cinco perguntas, 10 pontos.</translation>
</message>
<message>
<location filename="../resources/assignments/backfilling.cloudloom" />
<source>Your jobs have their own numbers. The tab Tasks gives the arrival, the length and the cores of each job. The cluster has 8 cores. A job runs for 1 s for each 1000 MI of its length, and holds all its cores for that time. The scheduler knows each run time when the job arrives.</source>
<translation>Seus jobs têm números próprios. A aba Tarefas informa a chegada, o tamanho e os núcleos de cada job. O cluster tem 8 núcleos. Um job executa por 1 s a cada 1000 MI de tamanho e ocupa todos os seus núcleos durante esse tempo. O escalonador conhece o tempo de execução de cada job quando ele chega.</translation>
</message>
<message>
<location filename="../resources/assignments/backfilling.cloudloom" />
<source>Jobs start strictly in the order of their arrival (FIFO). When does j5 start?</source>
<translation>Os jobs começam estritamente na ordem de chegada (FIFO). Quando j5 começa?</translation>
</message>
<message>
<location filename="../resources/assignments/backfilling.cloudloom" />
<source>No job may start before the jobs that arrived earlier, even if cores are free.</source>
<translation>Nenhum job pode começar antes dos que chegaram primeiro, mesmo que haja núcleos livres.</translation>
</message>
<message>
<location filename="../resources/assignments/backfilling.cloudloom" />
<source>Under FIFO, a wide job at the head of the queue holds back all the jobs behind it.</source>
<translation>Com FIFO, um job que exige muitos núcleos no início da fila retém todos os que vêm atrás.</translation>
</message>
<message>
<location filename="../resources/assignments/backfilling.cloudloom" />
<source>With EASY backfilling, when does j4 start?</source>
<translation>Com backfilling EASY, quando j4 começa?</translation>
</message>
<message>
<location filename="../resources/assignments/backfilling.cloudloom" />
<source>First find the time that is reserved for j2, and how many cores j2 leaves free then.</source>
<translation>Primeiro encontre o instante reservado para j2 e quantos núcleos j2 deixa livres nesse instante.</translation>
</message>
<message>
<location filename="../resources/assignments/backfilling.cloudloom" />
<source>A job may start early if it ends before the reservation of the first job in the queue, or if it uses only cores which that job does not need.</source>
<translation>Um job pode começar mais cedo se terminar antes da reserva do primeiro job da fila, ou se usar apenas núcleos de que esse job não precisa.</translation>
</message>
<message>
<location filename="../resources/assignments/backfilling.cloudloom" />
<source>With EASY backfilling, what is the mean wait of the seven jobs? Give two decimal places.</source>
<translation>Com backfilling EASY, qual é a espera média dos sete jobs? Use duas casas decimais.</translation>
</message>
<message>
<location filename="../resources/assignments/backfilling.cloudloom" />
<source>A job waits from its arrival to its start.</source>
<translation>Um job espera desde a chegada até o início.</translation>
</message>
<message>
<location filename="../resources/assignments/backfilling.cloudloom" />
<source>Backfilling uses cores that FIFO leaves idle, so most jobs wait less.</source>
<translation>O backfilling usa núcleos que o FIFO deixa ociosos, por isso a maioria dos jobs espera menos.</translation>
</message>
<message>
<location filename="../resources/assignments/backfilling.cloudloom" />
<source>Put these policies in order of their mean wait. The shortest wait goes at the top.</source>
<translation>Ordene estas políticas pela espera média. A menor espera fica no topo.</translation>
</message>
<message>
<location filename="../resources/assignments/backfilling.cloudloom" />
<source>Work out the start of every job under each policy.</source>
<translation>Calcule o início de cada job em cada política.</translation>
</message>
<message>
<location filename="../resources/assignments/backfilling.cloudloom" />
<source>The mean wait falls when short jobs do not have to wait for long ones.</source>
<translation>A espera média cai quando os jobs curtos não precisam esperar pelos longos.</translation>
</message>
<message>
<location filename="../resources/assignments/backfilling.cloudloom" />
<source>Write a Lua dispatcher for this cluster. It is marked on 10 queues of 40 jobs that you have not seen. On each, a makespan within 2% of that of EASY backfilling gets all the points, and one that is 6% longer gets none.</source>
<translation>Escreva um despachante em Lua para este cluster. Ele é avaliado em 10 filas de 40 jobs que você não viu. Em cada uma, um makespan até 2% acima do obtido pelo backfilling EASY recebe todos os pontos, e um 6% maior não recebe nenhum.</translation>
</message>
<message>
<location filename="../resources/assignments/backfilling.cloudloom" />
<source>If the first job of the queue does not fit, look for other jobs that do.</source>
<translation>Se o primeiro job da fila não couber, procure outros que caibam.</translation>
</message>
<message>
<location filename="../resources/assignments/backfilling.cloudloom" />
<source>The makespan is short when few cores stay idle while jobs are waiting.</source>
<translation>O makespan é curto quando poucos núcleos ficam ociosos enquanto há jobs esperando.</translation>
</message>
<message>
<location filename="../resources/assignments/heft.cloudloom" />
<source>HEFT by hand</source>
<translation>HEFT à mão</translation>
</message>
<message>
<location filename="../resources/assignments/heft.cloudloom" />
<source>Work through HEFT on a workflow of eight tasks and three VMs, and then look for a better plan. Five questions, 10 points.</source>
<translation>Aplique o HEFT a um workflow de oito tarefas e três VMs, e depois procure um plano melhor. Cinco perguntas, 10 pontos.</translation>
</message>
<message>
<location filename="../resources/assignments/heft.cloudloom" />
<source>Your workflow has its own numbers. The tab Run times gives the run time of each task on each VM. Each edge carries data, which takes 1 s for each MB between two VMs, and no time within one VM. If two tasks or two VMs are equally good, HEFT takes the one with the lower number.</source>
<translation>Seu workflow tem números próprios. A aba Tempos de execução informa o tempo de cada tarefa em cada VM. Cada aresta leva dados, que demoram 1 s por MB entre duas VMs e nenhum tempo dentro da mesma VM. Se duas tarefas ou duas VMs empatarem, o HEFT escolhe a de menor número.</translation>
</message>
<message>
<location filename="../resources/assignments/heft.cloudloom" />
<source>What is the upward rank of t2? Give one decimal place.</source>
<translation>Qual é o rank ascendente de t2? Use uma casa decimal.</translation>
</message>
<message>
<location filename="../resources/assignments/heft.cloudloom" />
<source>Start at t8, and work backwards.</source>
<translation>Comece em t8 e calcule de trás para a frente.</translation>
</message>
<message>
<location filename="../resources/assignments/heft.cloudloom" />
<source>The upward rank of a task is its mean run time, plus the largest sum of an edge's transfer time and the rank of the child at its end.</source>
<translation>O rank ascendente de uma tarefa é seu tempo médio de execução mais a maior soma do tempo de transferência de uma aresta com o rank da filha em que ela termina.</translation>
</message>
<message>
<location filename="../resources/assignments/heft.cloudloom" />
<source>Put the tasks in the order in which HEFT schedules them. The first task goes at the top.</source>
<translation>Coloque as tarefas na ordem em que o HEFT as escalona. A primeira fica no topo.</translation>
</message>
<message>
<location filename="../resources/assignments/heft.cloudloom" />
<source>Work out the upward rank of every task.</source>
<translation>Calcule o rank ascendente de cada tarefa.</translation>
</message>
<message>
<location filename="../resources/assignments/heft.cloudloom" />
<source>HEFT takes the tasks from the highest upward rank to the lowest.</source>
<translation>O HEFT toma as tarefas do maior rank ascendente para o menor.</translation>
</message>
<message>
<location filename="../resources/assignments/heft.cloudloom" />
<source>On which VM does HEFT put t6?</source>
<translation>Em qual VM o HEFT coloca t6?</translation>
</message>
<message>
<location filename="../resources/assignments/heft.cloudloom" />
<source>On each VM, find when the data of both parents has arrived, and when the VM is free.</source>
<translation>Em cada VM, encontre quando chegam os dados das duas tarefas-pai e quando a VM fica livre.</translation>
</message>
<message>
<location filename="../resources/assignments/heft.cloudloom" />
<source>HEFT chooses the VM on which the task finishes first. This is not always the VM that runs it fastest.</source>
<translation>O HEFT escolhe a VM em que a tarefa termina primeiro. Nem sempre é a VM que a executa mais rápido.</translation>
</message>
<message>
<location filename="../resources/assignments/heft.cloudloom" />
<source>What is the makespan of HEFT's schedule?</source>
<translation>Qual é o makespan do escalonamento do HEFT?</translation>
</message>
<message>
<location filename="../resources/assignments/heft.cloudloom" />
<source>A task may go into an idle gap on a VM, if the gap is long enough.</source>
<translation>Uma tarefa pode ocupar um intervalo ocioso de uma VM, se ele for longo o bastante.</translation>
</message>
<message>
<location filename="../resources/assignments/heft.cloudloom" />
<source>The makespan is the time at which the last task finishes.</source>
<translation>O makespan é o instante em que a última tarefa termina.</translation>
</message>
<message>
<location filename="../resources/assignments/heft.cloudloom" />
<source>Make a plan with the shortest makespan that you can find. An optimal plan gets all the points. A plan that is 30% longer gets none.</source>
<translation>Faça um plano com o menor makespan que conseguir. Um plano ótimo recebe todos os pontos. Um plano 30% mais longo não recebe nenhum.</translation>
</message>
<message>
<location filename="../resources/assignments/heft.cloudloom" />
<source>Find the chain of tasks that sets the makespan. Try to keep its large edges within one VM.</source>
<translation>Encontre a cadeia de tarefas que determina o makespan. Tente manter suas arestas com mais dados dentro de uma mesma VM.</translation>
</message>
<message>
<location filename="../resources/assignments/heft.cloudloom" />
<source>HEFT places each task without looking at the tasks that follow, so its schedule is often not optimal.</source>
<translation>O HEFT aloca cada tarefa sem olhar as seguintes, por isso seu escalonamento muitas vezes não é ótimo.</translation>
</message>
<message>
<location filename="../resources/assignments/list-scheduling.cloudloom" />
<source>List scheduling</source>
<translation>Escalonamento por lista</translation>
</message>
<message>
<location filename="../resources/assignments/list-scheduling.cloudloom" />
<source>Schedule eight independent tasks on three VMs with Min-Min and other rules, make a plan by hand, and write a planner in Lua. Four questions, 10 points.</source>
<translation>Escalone oito tarefas independentes em três VMs com o Min-Min e outras regras, faça um plano à mão e escreva um planejador em Lua. Quatro perguntas, 10 pontos.</translation>
</message>
<message>
<location filename="../resources/assignments/list-scheduling.cloudloom" />
<source>Your tasks have their own lengths. The VMs slow, medium and fast run at 1000, 2000 and 4000 MIPS. A task's run time is its length divided by the speed of its VM. If two VMs are equally good, a rule takes the slower one.</source>
<translation>Suas tarefas têm tamanhos próprios. As VMs slow, medium e fast executam a 1000, 2000 e 4000 MIPS. O tempo de execução de uma tarefa é seu tamanho dividido pela velocidade da VM. Se duas VMs empatarem, a regra escolhe a mais lenta.</translation>
</message>
<message>
<location filename="../resources/assignments/list-scheduling.cloudloom" />
<source>What is the makespan of Min-Min's schedule?</source>
<translation>Qual é o makespan do escalonamento do Min-Min?</translation>
</message>
<message>
<location filename="../resources/assignments/list-scheduling.cloudloom" />
<source>After each step, work out the earliest finish of every remaining task again.</source>
<translation>Após cada passo, recalcule o término mais cedo de cada tarefa restante.</translation>
</message>
<message>
<location filename="../resources/assignments/list-scheduling.cloudloom" />
<source>Min-Min always schedules the task that can finish first. The long tasks come last, when they are hard to balance.</source>
<translation>O Min-Min sempre escalona a tarefa que pode terminar primeiro. As tarefas longas ficam para o fim, quando é difícil balanceá-las.</translation>
</message>
<message>
<location filename="../resources/assignments/list-scheduling.cloudloom" />
<source>Put these rules in order of their makespan. The shortest makespan goes at the top.</source>
<translation>Ordene estas regras pelo makespan. O menor makespan fica no topo.</translation>
</message>
<message>
<location filename="../resources/assignments/list-scheduling.cloudloom" />
<source>Work out all four schedules. Minimum completion time takes the tasks in the order of their numbers.</source>
<translation>Calcule os quatro escalonamentos. A regra Menor tempo de conclusão toma as tarefas na ordem de seus números.</translation>
</message>
<message>
<location filename="../resources/assignments/list-scheduling.cloudloom" />
<source>A rule does badly here if it leaves the long tasks to the end, or ignores the work that the VMs already have.</source>
<translation>Uma regra se sai mal aqui se deixa as tarefas longas para o fim ou ignora o trabalho que as VMs já têm.</translation>
</message>
<message>
<location filename="../resources/assignments/list-scheduling.cloudloom" />
<source>Make a plan with the shortest makespan that you can find. An optimal plan gets all the points. A plan that is 20% longer gets none.</source>
<translation>Faça um plano com o menor makespan que conseguir. Um plano ótimo recebe todos os pontos. Um plano 20% mais longo não recebe nenhum.</translation>
</message>
<message>
<location filename="../resources/assignments/list-scheduling.cloudloom" />
<source>Divide the total length by the total speed. No plan can be shorter than that.</source>
<translation>Divida o tamanho total pela velocidade total. Nenhum plano pode ser mais curto que isso.</translation>
</message>
<message>
<location filename="../resources/assignments/list-scheduling.cloudloom" />
<source>In a good plan, all the VMs finish at almost the same time.</source>
<translation>Em um bom plano, todas as VMs terminam quase ao mesmo tempo.</translation>
</message>
<message>
<location filename="../resources/assignments/list-scheduling.cloudloom" />
<source>Write a Lua planner for 100 independent tasks on 4 VMs. Each task has its own run time on each VM, which runtime(task, vm) gives. The planner is marked on 10 instances that you have not seen. On each, a makespan within 1% of that of the Sufferage rule gets all the points, and one that is 5% longer gets none.</source>
<translation>Escreva um planejador em Lua para 100 tarefas independentes em 4 VMs. Cada tarefa tem um tempo de execução próprio em cada VM, dado por runtime(task, vm). O planejador é avaliado em 10 instâncias que você não viu. Em cada uma, um makespan até 1% acima do obtido pela regra Sufferage recebe todos os pontos, e um 5% maior não recebe nenhum.</translation>
</message>
<message>
<location filename="../resources/assignments/list-scheduling.cloudloom" />
<source>For each task, compare its earliest finish with its second earliest.</source>
<translation>Para cada tarefa, compare o término mais cedo com o segundo mais cedo.</translation>
</message>
<message>
<location filename="../resources/assignments/list-scheduling.cloudloom" />
<source>Sufferage first schedules the task that would lose the most if it did not get its best VM.</source>
<translation>O Sufferage escalona primeiro a tarefa que mais perderia se não recebesse sua melhor VM.</translation>
</message>
<message>
<location filename="../resources/examples/01-two-sites.cloudloom" />
<source>A workflow on two sites</source>
<translation>Um workflow em dois locais</translation>
</message>
<message>
<location filename="../resources/examples/01-two-sites.cloudloom" />
<source>A workflow that analyses a genome runs on a campus cluster and in a faster cloud. A slow link joins the two sites, so HEFT must weigh speed against transfer time. Click a task to see what it waited for.</source>
<translation>Um workflow que analisa um genoma executa em um cluster do campus e em uma nuvem mais rápida. Um enlace lento une os dois locais, por isso o HEFT precisa pesar a velocidade contra o tempo de transferência. Clique em uma tarefa para ver o que ela esperou.</translation>
</message>
<message>
<location filename="../resources/examples/02-render-farm.cloudloom" />
<source>Watch a search converge</source>
<translation>Veja uma busca convergir</translation>
</message>
<message>
<location filename="../resources/examples/02-render-farm.cloudloom" />
<source>100 film frames are computed on 8 VMs of different speeds. The genetic algorithm starts from random plans. Watch the VMs' loads become equal as the best plan comes close to the lower bound.</source>
<translation>100 quadros de um filme são calculados em 8 VMs de velocidades diferentes. O algoritmo genético parte de planos aleatórios. Veja as cargas das VMs se igualarem à medida que o melhor plano se aproxima do limite inferior.</translation>
</message>
<message>
<location filename="../resources/examples/02-render-farm.cloudloom" />
<source>How a search converges</source>
<translation>Como uma busca converge</translation>
</message>
<message>
<location filename="../resources/examples/02-render-farm.cloudloom" />
<source>A genetic algorithm starts from random plans, and combines the better plans into new ones. Watch the best plan. It improves quickly at first, and then slowly. It can never be shorter than the lower bound.</source>
<translation>Um algoritmo genético parte de planos aleatórios e combina os melhores para formar novos planos. Observe o melhor plano. Ele melhora depressa no início e depois devagar. Nunca pode ser mais curto que o limite inferior.</translation>
</message>
<message>
<location filename="../resources/examples/02-render-farm.cloudloom" />
<source>Go through the generations. Each row is a plan, and each column is a task, in the colour of its VM. At first the colours are mixed. Later they form stripes, because the plans become similar.</source>
<translation>Percorra as gerações. Cada linha é um plano, e cada coluna é uma tarefa, na cor de sua VM. No início as cores estão misturadas. Depois formam faixas, porque os planos ficam parecidos.</translation>
</message>
<message>
<location filename="../resources/examples/02-render-farm.cloudloom" />
<source>This is the same search without mutation. Its diversity falls to zero, which means that all plans are equal. Combining equal plans gives nothing new, so it stops improving at 237 s. With mutation, it reaches 210.2 s.</source>
<translation>Esta é a mesma busca sem mutação. Sua diversidade cai a zero, o que significa que todos os planos são iguais. Combinar planos iguais não gera nada novo, por isso ela para de melhorar em 237 s. Com mutação, chega a 210,2 s.</translation>
</message>
<message>
<location filename="../resources/examples/02-render-farm.cloudloom" />
<source>The particle swarm tries 750 plans. Min-min and max-min each make only one plan. Which algorithm gives the shortest makespan here?</source>
<translation>O enxame de partículas testa 750 planos. O min-min e o max-min fazem apenas um plano cada. Qual algoritmo dá o menor makespan aqui?</translation>
</message>
<message>
<location filename="../resources/examples/02-render-farm.cloudloom" />
<source>There are 8 to the power of 100 possible plans, so the swarm sees very few of them. You can run all three algorithms in the Compare workspace.</source>
<translation>Há 8 elevado a 100 planos possíveis, por isso o enxame vê pouquíssimos deles. Você pode executar os três algoritmos na área de trabalho Comparar.</translation>
</message>
<message>
<location filename="../resources/examples/02-render-farm.cloudloom" />
<source>With one plan, max-min is less than 1% above the lower bound. A search is not always better than a simple rule. Always compare the two, and say how many plans the search could try.</source>
<translation>Com um só plano, o max-min fica menos de 1% acima do limite inferior. Uma busca nem sempre é melhor que uma regra simples. Sempre compare as duas e informe quantos planos a busca pôde testar.</translation>
</message>
<message>
<location filename="../resources/examples/03-batch-queue.cloudloom" />
<source>A day in a batch queue</source>
<translation>Um dia em uma fila de lotes</translation>
</message>
<message>
<location filename="../resources/examples/03-batch-queue.cloudloom" />
<source>90 jobs arrive at a machine with 64 cores. With first in, first out, a job that needs many cores blocks all the jobs behind it. Run EASY backfilling too, and compare the mean wait.</source>
<translation>90 jobs chegam a uma máquina com 64 núcleos. Na ordem de chegada, um job que precisa de muitos núcleos bloqueia todos os que vêm atrás. Execute também o backfilling EASY e compare a espera média.</translation>
</message>
<message>
<location filename="../resources/examples/03-batch-queue.cloudloom" />
<source>With first in, first out, no job may pass another. The job j3 needs 56 of the 64 cores and must wait. So j4 waits too, although 48 cores are free. Look at the empty areas. Note the mean wait, which is shown under the makespan.</source>
<translation>Na ordem de chegada, nenhum job pode ultrapassar outro. O job j3 precisa de 56 dos 64 núcleos e tem de esperar. Por isso j4 também espera, embora haja 48 núcleos livres. Observe as áreas vazias. Anote a espera média, que aparece abaixo do makespan.</translation>
</message>
<message>
<location filename="../resources/examples/03-batch-queue.cloudloom" />
<source>EASY backfilling reserves a start time for the first job in the queue. Go to decision 3: the red outline is the reservation for j3. At decision 4, j4 passes j3, because it is expected to finish before that time.</source>
<translation>O backfilling EASY reserva um instante de início para o primeiro job da fila. Vá à decisão 3: o contorno vermelho é a reserva de j3. Na decisão 4, j4 ultrapassa j3, porque deve terminar antes desse instante.</translation>
</message>
<message>
<location filename="../resources/examples/03-batch-queue.cloudloom" />
<source>This is the whole day with EASY backfilling. Small jobs now fill many of the empty areas. Note the mean wait again.</source>
<translation>Este é o dia inteiro com backfilling EASY. Agora os jobs pequenos preenchem muitas das áreas vazias. Anote de novo a espera média.</translation>
</message>
<message>
<location filename="../resources/examples/03-batch-queue.cloudloom" />
<source>Conservative backfilling reserves a start time for every job that waits. A new job may start early only if it delays none of these reservations. Go through the decisions, and watch the table of reservations.</source>
<translation>O backfilling conservador reserva um instante de início para cada job que espera. Um novo job só pode começar mais cedo se não atrasar nenhuma dessas reservas. Percorra as decisões e observe a tabela de reservas.</translation>
</message>
<message>
<location filename="../resources/examples/03-batch-queue.cloudloom" />
<source>This is the whole day with conservative backfilling. Note the mean wait once more.</source>
<translation>Este é o dia inteiro com backfilling conservador. Anote mais uma vez a espera média.</translation>
</message>
<message>
<location filename="../resources/examples/03-batch-queue.cloudloom" />
<source>Which algorithm gives the shortest mean wait on this day?</source>
<translation>Qual algoritmo dá a menor espera média neste dia?</translation>
</message>
<message>
<location filename="../resources/examples/03-batch-queue.cloudloom" />
<source>Steps 1, 3 and 5 show the mean wait of each algorithm, under the makespan.</source>
<translation>Os passos 1, 3 e 5 mostram a espera média de cada algoritmo, abaixo do makespan.</translation>
</message>
<message>
<location filename="../resources/examples/03-batch-queue.cloudloom" />
<source>The mean wait is 7,519 s with first in, first out, 2,094 s with EASY, and 2,379 s with conservative backfilling. EASY protects only the first job in the queue, so the other jobs do not know when they will start.</source>
<translation>A espera média é de 7.519 s na ordem de chegada, 2.094 s com o EASY e 2.379 s com o backfilling conservador. O EASY protege apenas o primeiro job da fila, por isso os outros não sabem quando vão começar.</translation>
</message>
<message>
<location filename="../resources/examples/04-sharing.cloudloom" />
<source>Two ways to share a VM</source>
<translation>Duas formas de compartilhar uma VM</translation>
</message>
<message>
<location filename="../resources/examples/04-sharing.cloudloom" />
<source>Two VMs with one core each get the same four tasks. Space sharing runs them one after another. Time sharing runs them all at once, but more slowly. Both VMs finish at 80 s.</source>
<translation>Duas VMs de um núcleo recebem as mesmas quatro tarefas. O compartilhamento de espaço executa uma após a outra. O compartilhamento de tempo executa todas de uma vez, porém mais devagar. As duas VMs terminam em 80 s.</translation>
</message>
<message>
<location filename="../resources/examples/04-sharing.cloudloom" />
<source>Sharing a VM</source>
<translation>Compartilhamento de uma VM</translation>
</message>
<message>
<location filename="../resources/examples/04-sharing.cloudloom" />
<source>There are two VMs, each with one core. Each VM gets four tasks, which need 40, 20, 10 and 10 s. On the space-shared VM, one task uses the core and the others wait. On the time-shared VM, all tasks use the core together.</source>
<translation>Há duas VMs, cada uma com um núcleo. Cada VM recebe quatro tarefas, que precisam de 40, 20, 10 e 10 s. Na VM de espaço compartilhado, uma tarefa usa o núcleo e as outras esperam. Na VM de tempo compartilhado, todas usam o núcleo juntas.</translation>
</message>
<message>
<location filename="../resources/examples/04-sharing.cloudloom" />
<source>Click s3 on the space-shared VM. It needs only 10 s, but it waits 60 s for the two tasks before it.</source>
<translation>Clique em s3 na VM de espaço compartilhado. Ela precisa de apenas 10 s, mas espera 60 s pelas duas tarefas anteriores.</translation>
</message>
<message>
<location filename="../resources/examples/04-sharing.cloudloom" />
<source>Now click t3 on the time-shared VM. It starts at once, but it gets only a quarter of the core. So its 10 s of work take 40 s.</source>
<translation>Agora clique em t3 na VM de tempo compartilhado. Ela começa de imediato, mas recebe apenas um quarto do núcleo. Por isso seus 10 s de trabalho levam 40 s.</translation>
</message>
<message>
<location filename="../resources/examples/04-sharing.cloudloom" />
<source>The task t2 has 20 s of work. When does it finish on the time-shared VM? Calculate the answer before you look at the chart.</source>
<translation>A tarefa t2 tem 20 s de trabalho. Quando ela termina na VM de tempo compartilhado? Calcule a resposta antes de olhar o gráfico.</translation>
</message>
<message>
<location filename="../resources/examples/04-sharing.cloudloom" />
<source>t3 and t4 finish at 40 s. By then, t2 has done 10 s of its work. How many tasks share the core after that?</source>
<translation>t3 e t4 terminam em 40 s. Até lá, t2 fez 10 s de seu trabalho. Quantas tarefas dividem o núcleo depois disso?</translation>
</message>
<message>
<location filename="../resources/examples/04-sharing.cloudloom" />
<source>With a quarter of the core, the first 10 s of work take 40 s. With half of the core, the other 10 s take 20 s. Both VMs finish at 80 s: sharing changes which tasks wait, but not the amount of work.</source>
<translation>Com um quarto do núcleo, os primeiros 10 s de trabalho levam 40 s. Com metade do núcleo, os outros 10 s levam 20 s. As duas VMs terminam em 80 s: o compartilhamento muda quais tarefas esperam, mas não a quantidade de trabalho.</translation>
</message>
<message>
<location filename="../resources/examples/05-taking-turns.cloudloom" />
<source>Taking turns</source>
<translation>Uma de cada vez</translation>
</message>
<message>
<location filename="../resources/examples/05-taking-turns.cloudloom" />
<source>12 tasks run on 3 VMs of different speeds. Round robin gives each VM 4 tasks, so the slowest VM finishes long after the others. Try a list heuristic too, and compare the makespan.</source>
<translation>12 tarefas executam em 3 VMs de velocidades diferentes. O round robin dá 4 tarefas a cada VM, por isso a mais lenta termina muito depois das outras. Experimente também uma heurística de lista e compare o makespan.</translation>
</message>
<message>
<location filename="../resources/examples/05-taking-turns.cloudloom" />
<source>List heuristics</source>
<translation>Heurísticas de lista</translation>
</message>
<message>
<location filename="../resources/examples/05-taking-turns.cloudloom" />
<source>Round robin gives the tasks to the VMs in turn, and ignores their speeds. Go to decision 3. It puts t3 on the slow VM, where it finishes at 45 s. The dashed bars show that it would finish earlier on both other VMs.</source>
<translation>O round robin distribui as tarefas às VMs em rodízio e ignora suas velocidades. Vá à decisão 3. Ele coloca t3 na VM lenta, onde ela termina em 45 s. As barras tracejadas mostram que ela terminaria antes nas outras duas VMs.</translation>
</message>
<message>
<location filename="../resources/examples/05-taking-turns.cloudloom" />
<source>A list heuristic takes the tasks in some order. It gives each task to the VM on which it finishes first. Minimum completion time uses the order in the file. At decision 3, it puts t3 on the fast VM.</source>
<translation>Uma heurística de lista toma as tarefas em alguma ordem. Ela dá cada tarefa à VM em que termina primeiro. A regra Menor tempo de conclusão usa a ordem do arquivo. Na decisão 3, ela coloca t3 na VM rápida.</translation>
</message>
<message>
<location filename="../resources/examples/05-taking-turns.cloudloom" />
<source>Min-min also chooses the order. It calculates when each task would finish on each VM, and takes the smallest time in that table. Go to the last decisions: the two longest tasks, t3 and t6, come last.</source>
<translation>O min-min também escolhe a ordem. Ele calcula quando cada tarefa terminaria em cada VM e toma o menor tempo dessa tabela. Vá às últimas decisões: as duas tarefas mais longas, t3 e t6, ficam por último.</translation>
</message>
<message>
<location filename="../resources/examples/05-taking-turns.cloudloom" />
<source>Now try it yourself. Drag the 12 tasks onto the VMs. Which tasks do you place first?</source>
<translation>Agora tente você. Arraste as 12 tarefas para as VMs. Quais tarefas você coloca primeiro?</translation>
</message>
<message>
<location filename="../resources/examples/05-taking-turns.cloudloom" />
<source>Max-min uses the same table as min-min. It finds the earliest finish of each task, and takes the task for which that is latest. Which algorithm gives the shortest makespan here?</source>
<translation>O max-min usa a mesma tabela que o min-min. Ele encontra o término mais cedo de cada tarefa e toma a tarefa em que esse término é o mais tardio. Qual algoritmo dá o menor makespan aqui?</translation>
</message>
<message>
<location filename="../resources/examples/05-taking-turns.cloudloom" />
<source>Think of packing a suitcase. Is it easier to add the large things last, or the small things?</source>
<translation>Pense em arrumar uma mala. É mais fácil deixar por último as coisas grandes ou as pequenas?</translation>
</message>
<message>
<location filename="../resources/examples/05-taking-turns.cloudloom" />
<source>Max-min places the long tasks first, and then uses the short tasks to make the loads equal. It takes 52.67 s. Min-min places the long tasks last, so the VMs finish at very different times. It takes 59.33 s.</source>
<translation>O max-min aloca primeiro as tarefas longas e depois usa as curtas para igualar as cargas. Leva 52,67 s. O min-min aloca as longas por último, por isso as VMs terminam em instantes muito diferentes. Leva 59,33 s.</translation>
</message>
<message>
<location filename="../resources/examples/06-service-level.cloudloom" />
<source>A promise on response time</source>
<translation>Uma garantia de tempo de resposta</translation>
</message>
<message>
<location filename="../resources/examples/06-service-level.cloudloom" />
<source>Requests arrive at random at the 6 servers of a web shop, and some have to wait. The Capacity workspace finds how many servers the shop needs in its busiest hour.</source>
<translation>Requisições chegam ao acaso aos 6 servidores de uma loja virtual, e algumas precisam esperar. A área de trabalho Capacidade calcula de quantos servidores a loja precisa na hora de pico.</translation>
</message>
<message>
<location filename="../resources/examples/06-service-level.cloudloom" />
<source>Sizing for an SLA</source>
<translation>Dimensionamento para um SLA</translation>
</message>
<message>
<location filename="../resources/examples/06-service-level.cloudloom" />
<source>About 5 requests arrive each second, and a request needs 1 s on average. That is work for about 5 servers. There are 6 servers, but some requests still wait, because several can arrive at almost the same time.</source>
<translation>Chegam cerca de 5 requisições por segundo, e cada uma precisa de 1 s em média. Isso é trabalho para cerca de 5 servidores. Há 6 servidores, mas algumas requisições ainda esperam, porque várias podem chegar quase ao mesmo tempo.</translation>
</message>
<message>
<location filename="../resources/examples/06-service-level.cloudloom" />
<source>A service level agreement (SLA) is a promise about response time. In the busiest hour, checkout has few requests and a strict SLA: 94.5% within 3 s. The class browse has many requests and an easy SLA: 80% within 10 s.</source>
<translation>Um acordo de nível de serviço (SLA) é uma promessa sobre o tempo de resposta. Na hora de pico, checkout tem poucas requisições e um SLA rigoroso: 94,5% em até 3 s. A classe browse tem muitas requisições e um SLA folgado: 80% em até 10 s.</translation>
</message>
<message>
<location filename="../resources/examples/06-service-level.cloudloom" />
<source>Each class can have its own servers, or both can share one pool. A shared pool serves all requests in the order of their arrival. So it must be fast enough for the strict SLA, even for requests that do not need it.</source>
<translation>Cada classe pode ter seus próprios servidores, ou as duas podem compartilhar um pool. Um pool compartilhado atende todas as requisições na ordem de chegada. Por isso precisa ser rápido o bastante para o SLA rigoroso, mesmo nas requisições que não o exigem.</translation>
</message>
<message>
<location filename="../resources/examples/06-service-level.cloudloom" />
<source>How many servers does one shared pool need in the busiest hour?</source>
<translation>De quantos servidores um único pool compartilhado precisa na hora de pico?</translation>
</message>
<message>
<location filename="../resources/examples/06-service-level.cloudloom" />
<source>On average, 83 servers are busy, so the pool needs more than that. The Capacity workspace shows the number under the table of classes.</source>
<translation>Em média, 83 servidores estão ocupados, por isso o pool precisa de mais que isso. A área de trabalho Capacidade mostra o número abaixo da tabela de classes.</translation>
</message>
<message>
<location filename="../resources/examples/06-service-level.cloudloom" />
<source>A shared pool needs 89 servers, but two separate pools need only 87 together. Sharing saves servers when the SLAs are similar. Try giving both classes the same SLA.</source>
<translation>Um pool compartilhado precisa de 89 servidores, mas dois pools separados precisam de apenas 87 ao todo. Compartilhar economiza servidores quando os SLAs são parecidos. Experimente dar o mesmo SLA às duas classes.</translation>
</message>
<message>
<location filename="../resources/examples/07-leasing-under-a-deadline.cloudloom" />
<source>Leasing under a deadline</source>
<translation>Locação com prazo</translation>
</message>
<message>
<location filename="../resources/examples/07-leasing-under-a-deadline.cloudloom" />
<source>Which VMs finish 9 tasks within 30 s at the lowest cost? The tasks and VM types are from Abrishami, Naghibzadeh and Epema (2013). Run their algorithm IC-PCP, and then see whether a search pays less.</source>
<translation>Quais VMs concluem 9 tarefas em até 30 s com o menor custo? As tarefas e os tipos de VM são de Abrishami, Naghibzadeh e Epema (2013). Execute o algoritmo deles, IC-PCP, e depois veja se uma busca paga menos.</translation>
</message>
<message>
<location filename="../resources/examples/07-leasing-under-a-deadline.cloudloom" />
<source>This cloud has no VMs yet. You can lease VMs of three types, and you pay for whole periods of 10 s. One period costs 5 on the fast type s1, 2 on s2, and 1 on the slow type s3.</source>
<translation>Esta nuvem ainda não tem VMs. Você pode alugar VMs de três tipos e paga por períodos inteiros de 10 s. Um período custa 5 no tipo rápido s1, 2 no s2 e 1 no tipo lento s3.</translation>
</message>
<message>
<location filename="../resources/examples/07-leasing-under-a-deadline.cloudloom" />
<source>HEFT considers only time. It leases three VMs of the fast type and finishes at 14 s, long before the deadline of 30 s. This costs 30. The pale bands show time that is paid for but not used.</source>
<translation>O HEFT considera apenas o tempo. Ele aluga três VMs do tipo rápido e termina em 14 s, muito antes do prazo de 30 s. Isso custa 30. As faixas claras mostram o tempo pago, mas não usado.</translation>
</message>
<message>
<location filename="../resources/examples/07-leasing-under-a-deadline.cloudloom" />
<source>IC-PCP takes one path of the workflow at a time. It puts the path on the cheapest VM that can still meet the deadline. Go through its decisions, and watch the VMs appear.</source>
<translation>O IC-PCP toma um caminho do workflow por vez. Ele coloca o caminho na VM mais barata que ainda cumpre o prazo. Percorra suas decisões e veja as VMs aparecerem.</translation>
</message>
<message>
<location filename="../resources/examples/07-leasing-under-a-deadline.cloudloom" />
<source>A later deadline can save money. With a deadline of 50 s, IC-PCP leases only slow VMs and pays 12. Play the schedule: the cost rises each time that a period begins.</source>
<translation>Um prazo maior pode economizar dinheiro. Com prazo de 50 s, o IC-PCP aluga apenas VMs lentas e paga 12. Reproduza o escalonamento: o custo sobe cada vez que um período começa.</translation>
</message>
<message>
<location filename="../resources/examples/07-leasing-under-a-deadline.cloudloom" />
<source>The deadline is 30 s again. Press “Start from the shown run”, and look for a cheaper plan than that of IC-PCP. A task costs nothing more if it fits into a period that is already paid for.</source>
<translation>O prazo volta a ser de 30 s. Pressione “Partir da execução exibida” e procure um plano mais barato que o do IC-PCP. Uma tarefa não custa nada a mais se couber em um período já pago.</translation>
</message>
<message>
<location filename="../resources/examples/07-leasing-under-a-deadline.cloudloom" />
<source>For the deadline of 30 s, IC-PCP leases two VMs of type s2, for 28 s and 14 s. It also leases two VMs of type s3, for 29 s and 9 s. A period of 10 s costs 2 on s2, and 1 on s3. What is the total cost?</source>
<translation>Para o prazo de 30 s, o IC-PCP aluga duas VMs do tipo s2, por 28 s e 14 s. Também aluga duas VMs do tipo s3, por 29 s e 9 s. Um período de 10 s custa 2 no s2 e 1 no s3. Qual é o custo total?</translation>
</message>
<message>
<location filename="../resources/examples/07-leasing-under-a-deadline.cloudloom" />
<source>Round each lease up to whole periods. Then multiply by the price.</source>
<translation>Arredonde cada locação para cima, em períodos inteiros. Depois multiplique pelo preço.</translation>
</message>
<message>
<location filename="../resources/examples/07-leasing-under-a-deadline.cloudloom" />
<source>The VMs of type s2 need 3 + 2 periods, and those of type s3 need 3 + 1. So the cost is 5 × 2 + 4 × 1 = 14. You pay for 90 s, but the VMs are leased for only 80 s.</source>
<translation>As VMs do tipo s2 precisam de 3 + 2 períodos, e as do tipo s3, de 3 + 1. Logo, o custo é 5 × 2 + 4 × 1 = 14. Você paga por 90 s, mas as VMs ficam alugadas por apenas 80 s.</translation>
</message>
<message>
<location filename="../resources/examples/08-autoscaling.cloudloom" />
<source>Autoscaling</source>
<translation>Escala automática</translation>
</message>
<message>
<location filename="../resources/examples/08-autoscaling.cloudloom" />
<source>4 workflows arrive one after another, each with its own deadline. VMs are leased when tasks wait, up to 5 at a time. Change the scaling policy or the boot time, and compare the cost and the response times.</source>
<translation>4 workflows chegam um após o outro, cada um com seu prazo. VMs são alugadas quando há tarefas esperando, até 5 ao mesmo tempo. Mude a política de escala ou o tempo de inicialização e compare o custo e os tempos de resposta.</translation>
</message>
<message>
<location filename="../resources/examples/09-failures-and-checkpoints.cloudloom" />
<source>Failures and checkpoints</source>
<translation>Falhas e checkpoints</translation>
</message>
<message>
<location filename="../resources/examples/09-failures-and-checkpoints.cloudloom" />
<source>A weather forecast runs on 4 VMs. At 50 s, the host of two of them goes down for 40 s. Tasks save their work in checkpoints, so only a part is lost. Press Plan to see what HEFT had expected.</source>
<translation>Uma previsão do tempo executa em 4 VMs. Em 50 s, o host de duas delas cai por 40 s. As tarefas salvam seu trabalho em checkpoints, por isso só uma parte se perde. Pressione Plano para ver o que o HEFT esperava.</translation>
</message>
<message>
<location filename="../resources/examples/09-failures-and-checkpoints.cloudloom" />
<source>HEFT makes its plan before the run, and knows nothing about failures or checkpoints. Go through its decisions. It expects to finish at 105 s.</source>
<translation>O HEFT faz seu plano antes da execução e nada sabe sobre falhas ou checkpoints. Percorra suas decisões. Ele espera terminar em 105 s.</translation>
</message>
<message>
<location filename="../resources/examples/09-failures-and-checkpoints.cloudloom" />
<source>This is what really happens. At 50 s the host “old” goes down, which stops the tasks north and south. They move to the other VMs, and continue from their last checkpoint. The run takes 143 s. Press Plan to compare, and click north to see why it started late.</source>
<translation>Isto é o que realmente acontece. Em 50 s o host “old” cai, o que interrompe as tarefas north e south. Elas passam para as outras VMs e continuam do último checkpoint. A execução leva 143 s. Pressione Plano para comparar e clique em north para ver por que ela começou tarde.</translation>
</message>
<message>
<location filename="../resources/examples/09-failures-and-checkpoints.cloudloom" />
<source>A dispatcher makes no plan in advance. A task that was stopped goes back into the queue, and takes the next free VM. Right-click the row of a VM to make it fail too. Undo removes that failure.</source>
<translation>Um despachante não faz um plano antecipado. Uma tarefa interrompida volta para a fila e pega a próxima VM livre. Clique com o botão direito na linha de uma VM para fazê-la falhar também. Desfazer remove essa falha.</translation>
</message>
<message>
<location filename="../resources/examples/09-failures-and-checkpoints.cloudloom" />
<source>Open the tab Uncertainty. Set the checkpoint interval to 5 s, and run again. Then run with no checkpoints. With a short interval, less work is lost, but the tasks pause more often. Undo your changes before you answer.</source>
<translation>Abra a aba Incerteza. Defina o intervalo entre checkpoints como 5 s e execute de novo. Depois execute sem checkpoints. Com um intervalo curto, perde-se menos trabalho, mas as tarefas pausam mais vezes. Desfaça suas alterações antes de responder.</translation>
</message>
<message>
<location filename="../resources/examples/09-failures-and-checkpoints.cloudloom" />
<source>The tasks north and south start at 10 s, and are stopped at 50 s. After every 20 s of computing, each pauses for 2 s to save a checkpoint. How many seconds of computing do they lose together?</source>
<translation>As tarefas north e south começam em 10 s e são interrompidas em 50 s. A cada 20 s de computação, cada uma pausa por 2 s para salvar um checkpoint. Quantos segundos de computação elas perdem ao todo?</translation>
</message>
<message>
<location filename="../resources/examples/09-failures-and-checkpoints.cloudloom" />
<source>Find when the last checkpoint before the failure ends. Only the computing after that is lost. Two tasks lose it.</source>
<translation>Encontre quando termina o último checkpoint antes da falha. Só a computação posterior se perde. Duas tarefas a perdem.</translation>
</message>
<message>
<location filename="../resources/examples/09-failures-and-checkpoints.cloudloom" />
<source>The first checkpoint lasts from 30 s to 32 s, and the second would begin at 52 s. So each task loses the 18 s from 32 s to 50 s. Without checkpoints, each would lose 40 s.</source>
<translation>O primeiro checkpoint vai de 30 s a 32 s, e o segundo começaria em 52 s. Logo, cada tarefa perde os 18 s entre 32 s e 50 s. Sem checkpoints, cada uma perderia 40 s.</translation>
</message>
<message>
<location filename="../resources/examples/10-ga-maximum-resource.cloudloom" />
<source>GA with Maximum Resource</source>
<translation>AG com Maximum Resource</translation>
</message>
<message>
<location filename="../resources/examples/10-ga-maximum-resource.cloudloom" />
<source>The design of Matos (2015), with 40 VMs and 300 jobs. A genetic algorithm makes a plan, and Maximum Resource then removes 8 VMs, which makes it longer. The result beats first in, first out, but not max-min.</source>
<translation>O delineamento de Matos (2015), com 40 VMs e 300 jobs. Um algoritmo genético faz um plano, e o Maximum Resource remove então 8 VMs, o que o torna mais longo. O resultado supera a ordem de chegada, mas não o max-min.</translation>
</message>
<message>
<location filename="../resources/examples/11-pso-fork-join.cloudloom" />
<source>PSO on a fork-join</source>
<translation>PSO em um fork-join</translation>
</message>
<message>
<location filename="../resources/examples/11-pso-fork-join.cloudloom" />
<source>The cost tables of Kieu (2012), after Pandey and others (2010). Moving data is expensive here. The best plan costs 5.66, and round robin costs 13.61. The swarm comes close to the best by keeping the tasks on one VM.</source>
<translation>As tabelas de custo de Kieu (2012), segundo Pandey e outros (2010). Aqui é caro mover dados. O melhor plano custa 5,66, e o round robin custa 13,61. O enxame chega perto do melhor mantendo as tarefas em uma só VM.</translation>
</message>
<message>
<location filename="../resources/examples/12-data-locality.cloudloom" />
<source>Data locality</source>
<translation>Localidade de dados</translation>
</message>
<message>
<location filename="../resources/examples/12-data-locality.cloudloom" />
<source>The design of Yang and Hao (2016). Each of 40 tasks reads one block of data, which has copies on 3 of the 10 nodes. Run greedy and then locality-greedy, and compare how much data they fetch.</source>
<translation>O delineamento de Yang e Hao (2016). Cada uma das 40 tarefas lê um bloco de dados, que tem cópias em 3 dos 10 nós. Execute greedy e depois locality-greedy, e compare quantos dados eles buscam.</translation>
</message>
<message>
<location filename="../resources/examples/13-vm-clusters.cloudloom" />
<source>Choosing a VM cluster</source>
<translation>Escolha de um cluster de VMs</translation>
</message>
<message>
<location filename="../resources/examples/13-vm-clusters.cloudloom" />
<source>The design of Zhu (2016). A plan for 15 tasks uses one of 20 clusters of VMs. The genetic algorithm weighs resource use against time. Run best-fit and graph-cut too, and compare the resource use.</source>
<translation>O delineamento de Zhu (2016). Um plano para 15 tarefas usa um de 20 clusters de VMs. O algoritmo genético pesa o uso de recursos contra o tempo. Execute também best-fit e graph-cut, e compare o uso de recursos.</translation>
</message>
<message>
<location filename="../resources/examples/14-heft-paper.cloudloom" />
<source>The HEFT paper's example</source>
<translation>O exemplo do artigo do HEFT</translation>
</message>
<message>
<location filename="../resources/examples/14-heft-paper.cloudloom" />
<source>The example of Topcuoglu, Hariri and Wu (2002). As in their paper, HEFT takes 80 s and CPOP takes 86 s. Look at the gaps where a task waits for data, and then see whether a search does better.</source>
<translation>O exemplo de Topcuoglu, Hariri e Wu (2002). Como no artigo, o HEFT leva 80 s e o CPOP leva 86 s. Observe os intervalos em que uma tarefa espera por dados e depois veja se uma busca faz melhor.</translation>
</message>
<message>
<location filename="../resources/examples/14-heft-paper.cloudloom" />
<source>HEFT and communication</source>
<translation>HEFT e comunicação</translation>
</message>
<message>
<location filename="../resources/examples/14-heft-paper.cloudloom" />
<source>In a workflow, a task needs the data of its parents. Sending data from one VM to another takes time, here 1 s for each MB. If both tasks run on the same VM, it takes no time.</source>
<translation>Em um workflow, uma tarefa precisa dos dados de suas tarefas-pai. Enviar dados de uma VM para outra leva tempo, aqui 1 s por MB. Se as duas tarefas executam na mesma VM, não leva tempo algum.</translation>
</message>
<message>
<location filename="../resources/examples/14-heft-paper.cloudloom" />
<source>The rank of a task is the length of the longest path from that task to the end. HEFT takes the tasks in order, from the highest rank to the lowest. The rank of t1 is 13 + 18 + 77 = 108. The graph marks that path.</source>
<translation>O rank de uma tarefa é o comprimento do caminho mais longo dela até o fim. O HEFT toma as tarefas em ordem, do maior rank para o menor. O rank de t1 é 13 + 18 + 77 = 108. O grafo destaca esse caminho.</translation>
</message>
<message>
<location filename="../resources/examples/14-heft-paper.cloudloom" />
<source>HEFT puts each task on the VM where it finishes first. Go to decision 2. The VM p3 is the slowest for t3, but the data of t1 is already there. So t3 finishes at 28 s on p3, but at 32 s on p1 and at 34 s on p2.</source>
<translation>O HEFT coloca cada tarefa na VM em que ela termina primeiro. Vá à decisão 2. A VM p3 é a mais lenta para t3, mas os dados de t1 já estão lá. Por isso t3 termina em 28 s na p3, mas em 32 s na p1 e em 34 s na p2.</translation>
</message>
<message>
<location filename="../resources/examples/14-heft-paper.cloudloom" />
<source>Click t10, the last task. The tab Why lists the chain of tasks that decides the makespan. In this chain, 35 s of the 80 s are spent waiting for data.</source>
<translation>Clique em t10, a última tarefa. A aba Por quê lista a cadeia de tarefas que determina o makespan. Nessa cadeia, 35 s dos 80 s são gastos esperando dados.</translation>
</message>
<message>
<location filename="../resources/examples/14-heft-paper.cloudloom" />
<source>The lower bound is 63 s, but no plan reaches it: the best plan takes 73 s. Press “Start from the shown run”, and move tasks until you need less than the 80 s of HEFT.</source>
<translation>O limite inferior é 63 s, mas nenhum plano o atinge: o melhor leva 73 s. Pressione “Partir da execução exibida” e mova tarefas até precisar de menos que os 80 s do HEFT.</translation>
</message>
<message>
<location filename="../resources/examples/14-heft-paper.cloudloom" />
<source>t1 finishes on p3 at 9 s. HEFT puts its child t2 on p1, which is free. t1 sends 18 MB to t2. When does t2 start?</source>
<translation>t1 termina na p3 em 9 s. O HEFT coloca sua filha t2 na p1, que está livre. t1 envia 18 MB a t2. Quando t2 começa?</translation>
</message>
<message>
<location filename="../resources/examples/14-heft-paper.cloudloom" />
<source>The data is sent when t1 finishes, at a speed of 1 MB/s.</source>
<translation>Os dados são enviados quando t1 termina, a 1 MB/s.</translation>
</message>
<message>
<location filename="../resources/examples/14-heft-paper.cloudloom" />
<source>The data arrives at 9 + 18 = 27 s. HEFT chooses p1 because t2 finishes first there, at 40 s. The VM p2 is also free at 27 s, but it is slower: t2 would finish at 46 s. On p3, t2 would wait for t3, and also finish at 46 s.</source>
<translation>Os dados chegam em 9 + 18 = 27 s. O HEFT escolhe p1 porque t2 termina primeiro lá, em 40 s. A VM p2 também está livre em 27 s, mas é mais lenta: t2 terminaria em 46 s. Na p3, t2 esperaria por t3 e também terminaria em 46 s.</translation>
</message>
<message>
<location filename="../resources/examples/15-pso-fork-join-prices.cloudloom" />
<source>PSO on a fork-join, priced by work</source>
<translation>PSO em um fork-join, com preço por trabalho</translation>
</message>
<message>
<location filename="../resources/examples/15-pso-fork-join-prices.cloudloom" />
<source>The prices of Kieu (2012), where work and moved data both cost money. With the largest VM cost as the objective, the tasks are spread over the VMs. With the total cost, they all run on the cheapest VM.</source>
<translation>Os preços de Kieu (2012), em que tanto o trabalho quanto os dados movidos custam dinheiro. Com o maior custo de VM como objetivo, as tarefas se espalham pelas VMs. Com o custo total, todas executam na VM mais barata.</translation>
</message>
<message>
<location filename="../resources/examples/16-deployment-on-demand.cloudloom" />
<source>Deployment on demand</source>
<translation>Implantação sob demanda</translation>
</message>
<message>
<location filename="../resources/examples/16-deployment-on-demand.cloudloom" />
<source>Requests arrive in three bursts. 3 VMs are always on. 4 more can be started in 20 s, but the hosts have room for only 3 of them. Compare the deployment efficiency with one-per-vm, and with the fixed pool.</source>
<translation>As requisições chegam em três rajadas. 3 VMs ficam sempre ligadas. Outras 4 podem ser iniciadas em 20 s, mas os hosts só têm espaço para 3 delas. Compare a eficiência de implantação com one-per-vm e com o pool fixo.</translation>
</message>
<message>
<location filename="../resources/examples/17-deployment-fixed-pool.cloudloom" />
<source>Deployment on a fixed pool</source>
<translation>Implantação em um pool fixo</translation>
</message>
<message>
<location filename="../resources/examples/17-deployment-fixed-pool.cloudloom" />
<source>The same requests as in Deployment on demand, but with only the 3 VMs that are always on. Most light requests start at once, and most heavy ones wait. Compare the deployment efficiency and the cost.</source>
<translation>As mesmas requisições de Implantação sob demanda, mas apenas com as 3 VMs sempre ligadas. A maioria das requisições leves começa de imediato, e a maioria das pesadas espera. Compare a eficiência de implantação e o custo.</translation>
</message>
<message>
<location filename="../resources/examples/18-carbon-aware.cloudloom" />
<source>Waiting for clean power</source>
<translation>À espera de energia limpa</translation>
</message>
<message>
<location filename="../resources/examples/18-carbon-aware.cloudloom" />
<source>A workflow must finish within 24 hours. One datacenter has clean power at noon, from the sun. The other has it late in the evening, from the wind. The signals are made up. Loom chooses where and when each task runs. Compare its carbon with that of HEFT, which starts every task as early as it can.</source>
<translation>Um workflow deve terminar em até 24 horas. Um datacenter tem energia limpa ao meio-dia, vinda do sol. O outro a tem tarde da noite, vinda do vento. Os sinais são fictícios. O Loom escolhe onde e quando cada tarefa executa. Compare seu carbono com o do HEFT, que inicia cada tarefa o mais cedo possível.</translation>
</message>
<message>
<location filename="../resources/examples/19-edge-or-cloud.cloudloom" />
<source>Edge or cloud</source>
<translation>Borda ou nuvem</translation>
</message>
<message>
<location filename="../resources/examples/19-edge-or-cloud.cloudloom" />
<source>The client is at the edge, beside two slow VMs. The cloud has fast VMs, but it is behind a slow link. Tasks with much data and little work finish sooner at the edge. Tasks with little data and much work finish sooner in the cloud. Change the bandwidth of the link, and see which tasks move.</source>
<translation>O cliente está na borda, ao lado de duas VMs lentas. A nuvem tem VMs rápidas, mas fica atrás de um enlace lento. Tarefas com muitos dados e pouco trabalho terminam antes na borda. Tarefas com poucos dados e muito trabalho terminam antes na nuvem. Mude a largura de banda do enlace e veja quais tarefas mudam de lugar.</translation>
</message>
<message>
<location filename="../resources/examples/20-a-day-of-services.cloudloom" />
<source>A day of services</source>
<translation>Um dia de serviços</translation>
</message>
<message>
<location filename="../resources/examples/20-a-day-of-services.cloudloom" />
<source>Twelve services run for one day on six hosts. Their load is low at night and high by day. Move them together so that empty hosts can sleep, and compare the energy that this saves with the overload that it causes.</source>
<translation>Doze serviços executam por um dia em seis hosts. Sua carga é baixa à noite e alta de dia. Junte-os para que os hosts vazios possam dormir, e compare a energia que isso economiza com a sobrecarga que causa.</translation>
</message>
<message>
<location filename="../resources/examples/20-a-day-of-services.cloudloom" />
<source>Consolidation and live migration</source>
<translation>Consolidação e migração ao vivo</translation>
</message>
<message>
<location filename="../resources/examples/20-a-day-of-services.cloudloom" />
<source>A service is a VM that runs all day, and its load changes. At full load, the 12 services fill all 6 hosts. But their real demand never reaches half of the capacity. The table shows the load of each service.</source>
<translation>Um serviço é uma VM que executa o dia todo, e sua carga varia. Em carga máxima, os 12 serviços enchem todos os 6 hosts. Mas sua demanda real nunca chega à metade da capacidade. A tabela mostra a carga de cada serviço.</translation>
</message>
<message>
<location filename="../resources/examples/20-a-day-of-services.cloudloom" />
<source>Click the group of hosts, and open the tab Properties to see its power curve. A host draws 100 W when it is idle, and only 160 W at full load. An empty host sleeps, and draws 5 W. So a few busy hosts need less energy than many quiet hosts.</source>
<translation>Clique no grupo de hosts e abra a aba Propriedades para ver sua curva de potência. Um host consome 100 W quando está ocioso, e só 160 W em carga máxima. Um host vazio dorme e consome 5 W. Por isso, poucos hosts ocupados gastam menos energia do que muitos hosts com pouca carga.</translation>
</message>
<message>
<location filename="../resources/examples/20-a-day-of-services.cloudloom" />
<source>Without migration, all 6 hosts are on all day, and they use 17 kWh.</source>
<translation>Sem migração, todos os 6 hosts ficam ligados o dia todo e consomem 17 kWh.</translation>
</message>
<message>
<location filename="../resources/examples/20-a-day-of-services.cloudloom" />
<source>Consolidation moves running VMs together, and lets the empty hosts sleep. This is called live migration. The policy uses 8.1 kWh. Play the day: at 16:00 the load of the service tickets jumps, and its host is overloaded until VMs have moved away.</source>
<translation>A consolidação junta VMs em execução e deixa os hosts vazios dormirem. Isso se chama migração ao vivo. Ela consome 8,1 kWh. Reproduza o dia: às 16:00, a carga do serviço tickets dispara, e seu host fica sobrecarregado até que VMs tenham saído dele.</translation>
</message>
<message>
<location filename="../resources/examples/20-a-day-of-services.cloudloom" />
<source>The policy fills a host up to 80% of its capacity. Now it stops at 50%, which leaves more room for a sudden load. No host is overloaded, but more hosts are on, and they use 9.9 kWh.</source>
<translation>A política enche um host até 80% de sua capacidade. Agora ela para em 50%, o que deixa mais folga para uma carga repentina. Nenhum host fica sobrecarregado, mas há mais hosts ligados, e eles consomem 9,9 kWh.</translation>
</message>
<message>
<location filename="../resources/examples/20-a-day-of-services.cloudloom" />
<source>A host is overloaded when its VMs demand more than its capacity. With their default settings, which policy has the least overload?</source>
<translation>Um host fica sobrecarregado quando suas VMs demandam mais do que sua capacidade. Qual política tem a menor sobrecarga? Use as configurações padrão.</translation>
</message>
<message>
<location filename="../resources/examples/20-a-day-of-services.cloudloom" />
<source>Each host starts with two VMs. Can two VMs demand more than the host has?</source>
<translation>Cada host começa com duas VMs. Duas VMs podem demandar mais do que o host tem?</translation>
</message>
<message>
<location filename="../resources/examples/20-a-day-of-services.cloudloom" />
<source>Without migration, each host keeps two VMs, and has room for both at full load. So it is never overloaded. The other policies put more VMs on a host. That saves energy, but a sudden load can then be too much.</source>
<translation>Sem migração, cada host mantém duas VMs e comporta ambas em carga máxima. Por isso, nunca fica sobrecarregado. As outras políticas põem mais VMs em um host. Isso economiza energia, mas uma carga repentina pode então ser excessiva.</translation>
</message>
<message>
<location filename="../resources/experiments/1-ga-study.experiment" />
<source>GA on job logs</source>
<translation>AG em logs de jobs</translation>
</message>
<message>
<location filename="../resources/experiments/1-ga-study.experiment" />
<source>This study follows Matos (2015). It runs the first 1000, 2500 and 5000 jobs of a log on 40 VMs, and compares the GA with FIFO, PSO, round robin and max-min. Two generated workloads are used instead of the logs. You can add the logs LPC-EGEE, UniLu Gaia or CEA Curie from the Parallel Workloads Archive as files, and they run on the same platform. The source gives no VM sizes, so the numbers differ from its numbers, and the ranking may differ too.</source>
<translation>O delineamento de Matos (2015): os primeiros 1000, 2500 e 5000 jobs de um log em 40 VMs, com o AG contra FIFO e PSO, além de round robin e max-min. As duas cargas geradas fazem as vezes dos logs. Adicione como arquivos os logs LPC-EGEE, UniLu Gaia ou CEA Curie, do Parallel Workloads Archive, e eles serão executados na mesma plataforma. O texto não informa os tamanhos das VMs; espere, no máximo, a mesma classificação, não os mesmos números.</translation>
</message>
<message>
<location filename="../resources/experiments/2-pso-study.experiment" />
<source>This study follows Kieu (2012), which is based on Pandey and others (2010). It runs five tasks on three machines 30 times, and compares PSO with random assignment and round robin. It minimises the largest cost of a VM but reports the total cost, so look at both measures. One scenario uses the cost tables of the source, and the other uses the prices of its experiment.</source>
<translation>O delineamento de Kieu (2012), baseado em Pandey et al. (2010): cinco tarefas em três máquinas, 30 execuções, com o PSO contra o aleatório e o round robin. O estudo minimiza o maior custo de uma VM e relata o custo total; observe, portanto, as duas medidas. Um cenário tem as tabelas de custo do texto, e o outro, os preços da sua execução.</translation>
</message>
<message>
<location filename="../resources/experiments/3-locality-study.experiment" />
<source>This study follows Yang and Hao (2016). Each task reads one block of data, and each block has three replicas. The study shows how the total time changes with the number of tasks and nodes. The methods are deterministic, so five generated instances of each size are used instead of random seeds. The sizes and speeds are our own choice.</source>
<translation>O delineamento de Yang e Hao (2016): cada tarefa lê um bloco, cada bloco tem três réplicas, e acompanha-se o tempo total conforme aumentam as tarefas e os nós. Os métodos são determinísticos; por isso, cinco instâncias geradas de cada tamanho substituem as sementes. Os tamanhos e as velocidades são nossos.</translation>
</message>
<message>
<location filename="../resources/experiments/4-cluster-study.experiment" />
<source>This study follows Zhu (2016). It has 15 tasks, and from 20 to 200 clusters of four VMs. A plan uses one cluster. The study shows how resource use and planning time change with the number of clusters. The other VM sizes and the objective are our own choice; only the smallest VM is from the source.</source>
<translation>Este estudo segue Zhu (2016). Ele tem 15 tarefas e de 20 a 200 clusters de quatro VMs. Um plano usa um cluster. O estudo mostra como o uso de recursos e o tempo de planejamento mudam com o número de clusters. Os outros tamanhos de VM e o objetivo são escolha nossa; só a menor VM vem da fonte.</translation>
</message>
<message>
<location filename="../resources/experiments/5-deadline-study.experiment" />
<source>Cost under a deadline</source>
<translation>Custo com prazo</translation>
</message>
<message>
<location filename="../resources/experiments/5-deadline-study.experiment" />
<source>This is the usual design since Abrishami, Naghibzadeh and Epema (2013). The deadline goes from short to long, and each algorithm leases the cheapest VMs that it can find to meet it. The chart "Success and cost" shows how often each algorithm meets the deadline, and what it pays. You can add your own workflows as files, and they run on the same platform.</source>
<translation>O desenho usual desde Abrishami, Naghibzadeh e Epema (2013): o prazo vai de apertado a folgado, e cada algoritmo aluga as VMs mais baratas que encontra para cumpri-lo. O gráfico “Sucesso e custo” mostra com que frequência consegue e quanto paga. Adicione seus workflows como arquivos, e eles serão executados na mesma plataforma.</translation>
</message>
<message>
<location filename="../resources/experiments/6-noise-study.experiment" />
<source>Plans against queues under noise</source>
<translation>Planos contra filas sob ruído</translation>
</message>
<message>
<location filename="../resources/experiments/6-noise-study.experiment" />
<source>HEFT plans with the stated run times and does not change its plan. A queue gives each task to a VM that is really free. The study increases the variation of the true run times step by step. With the same random seed, all algorithms get the same run times, so the tests are paired. You can add your own workflows as files, and they run on the same platform.</source>
<translation>O HEFT planeja com os tempos declarados e mantém o plano, enquanto uma fila dá cada tarefa a uma VM realmente livre. Os tempos reais variam cada vez mais. Com a mesma semente, todos os algoritmos encontram os mesmos tempos, então os testes são pareados. Adicione seus workflows como arquivos, e eles serão executados na mesma plataforma.</translation>
</message>
<message>
<location filename="../resources/experiments/7-consolidation-study.experiment" />
<source>Energy against SLA violation</source>
<translation>Energia × violação de SLA</translation>
</message>
<message>
<location filename="../resources/experiments/7-consolidation-study.experiment" />
<source>Policies move VMs so that hosts can sleep. This saves energy, but it overloads hosts, and each migration slows its VM. The study compares all policies on one generated day. Add PlanetLab days as files to compare them on real loads.</source>
<translation>As políticas movem VMs para que os hosts possam dormir. Isso economiza energia, mas sobrecarrega hosts, e cada migração deixa sua VM mais lenta. O estudo compara todas as políticas em um dia gerado. Adicione dias do PlanetLab como arquivos para compará-las com cargas reais.</translation>
</message>
<message>
<location filename="../src/cli/algorithms.cpp" />
<source>List the algorithms and their parameters.</source>
<translation>Lista os algoritmos e seus parâmetros.</translation>
</message>
<message>
<location filename="../src/cli/capacity.cpp" />
<source>The requests that one busy server answers in a second.</source>
<translation>As requisições que um servidor ocupado responde por segundo.</translation>
</message>
<message>
<location filename="../src/cli/capacity.cpp" />
<source>The price of one server for one hour.</source>
<translation>O preço de um servidor por uma hora.</translation>
</message>
<message>
<location filename="../src/cli/capacity.cpp" />
<source>For the simulation: exponential, fixed, lognormal or trace.</source>
<translation>Para a simulação: exponential, fixed, lognormal ou trace.</translation>
</message>
<message>
<location filename="../src/cli/capacity.cpp" />
<source>The standard deviation of lognormal service times, divided by their mean (2).</source>
<translation>O desvio padrão dos tempos de serviço log-normais, dividido pela média (2).</translation>
</message>
<message>
<location filename="../src/cli/capacity.cpp" />
<source>The requests measured for each number of servers that is tried (1000000).</source>
<translation>As requisições medidas para cada número de servidores testado (1000000).</translation>
</message>
<message>
<location filename="../src/cli/capacity.cpp" />
<source>The seed of the random numbers (1).</source>
<translation>A semente dos números aleatórios (1).</translation>
</message>
<message>
<location filename="../src/cli/capacity.cpp" />
<source>%1: %2.</source>
<translation>%1: %2.</translation>
</message>
<message>
<location filename="../src/cli/capacity.cpp" />
<source>%1: expected %2 numbers with decimal points, split by commas: %3.</source>
<translation>%1: esperavam-se %2 números com ponto decimal, separados por vírgulas: %3.</translation>
</message>
<message>
<location filename="../src/cli/capacity.cpp" />
<source>Capacity plan</source>
<translation>Plano de capacidade</translation>
</message>
<message>
<location filename="../src/cli/capacity.cpp" />
<source>Give --service-rate and --class, or with --plan a scenario that has a capacity plan.</source>
<translation>Informe --service-rate e --class ou, com --plan, um cenário que tenha um plano de capacidade.</translation>
</message>
<message>
<location filename="../src/cli/capacity.cpp" />
<source>%1 changes nothing without --simulate: the formula takes service times as exponential.</source>
<translation>%1 não tem efeito sem --simulate: a fórmula supõe tempos de serviço exponenciais.</translation>
</message>
<message>
<location filename="../src/cli/capacity.cpp" />
<source>A class of requests: RATE requests arrive per second, and a fraction Y of them must be answered within X seconds.</source>
<translation>Uma classe: RATE requisições por segundo, das quais uma fração Y é respondida em até X segundos.</translation>
</message>
<message>
<location filename="../src/cli/capacity.cpp" />
<source>Also find the minimum number of shared servers by simulation, for three queue disciplines.</source>
<translation>Encontra também, por simulação, o mínimo de servidores compartilhados sob três disciplinas.</translation>
</message>
<message>
<location filename="../src/cli/capacity.cpp" />
<source>Draw the simulation's service times from this input's run times.</source>
<translation>Sorteia os tempos de serviço da simulação entre os tempos de execução desta entrada.</translation>
</message>
<message>
<location filename="../src/cli/capacity.cpp" />
<source>A row of the heuristic's table, in place of the published ones.</source>
<translation>Uma linha da tabela da heurística, no lugar das publicadas.</translation>
</message>
<message>
<location filename="../src/cli/capacity.cpp" />
<source>Begin with this scenario's capacity plan.</source>
<translation>Parte do plano de capacidade deste cenário.</translation>
</message>
<message>
<location filename="../src/cli/capacity.cpp" />
<source>Save the plan as a scenario.</source>
<translation>Salva o plano como um cenário.</translation>
</message>
<message>
<location filename="../src/cli/capacity.cpp" />
<source>Find the minimum number of servers that meets targets for the response time.</source>
<translation>Encontra o mínimo de servidores que cumpre garantias de tempo de resposta.</translation>
</message>
<message>
<location filename="../src/cli/capacity_output.cpp" />
<source>no row covers the difference</source>
<translation>nenhuma linha cobre a diferença</translation>
</message>
<message>
<location filename="../src/cli/capacity_output.cpp" />
<source>%1 (%2 degrees; right on %3% of the map)</source>
<translation>%1 (%2 graus; acerta em %3% do mapa)</translation>
</message>
<message>
<location filename="../src/cli/capacity_output.cpp" />
<source>Class</source>
<translation>Classe</translation>
</message>
<message>
<location filename="../src/cli/capacity_output.cpp" />
<source>Rate (per s)</source>
<translation>Taxa (por s)</translation>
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
<translation>Se dedicados</translation>
</message>
<message>
<location filename="../src/cli/capacity_output.cpp" />
<source>%1, at %2 per hour</source>
<translation>%1, a %2 por hora</translation>
</message>
<message>
<location filename="../src/cli/capacity_output.cpp" />
<source>Dedicated servers</source>
<translation>Servidores dedicados</translation>
</message>
<message>
<location filename="../src/cli/capacity_output.cpp" />
<source>Shared servers</source>
<translation>Servidores compartilhados</translation>
</message>
<message>
<location filename="../src/cli/capacity_output.cpp" />
<source>Best</source>
<comment>the better allocation of servers</comment>
<translation>Melhor opção</translation>
</message>
<message>
<location filename="../src/cli/capacity_output.cpp" />
<source>%1, by %2</source>
<translation>%1, por %2</translation>
</message>
<message>
<location filename="../src/cli/capacity_output.cpp" />
<source>SLA difference</source>
<translation>Diferença de SLA</translation>
</message>
<message>
<location filename="../src/cli/capacity_output.cpp" />
<source>Heuristic, published rows</source>
<translation>Heurística, linhas publicadas</translation>
</message>
<message>
<location filename="../src/cli/capacity_output.cpp" />
<source>Heuristic, your table</source>
<translation>Heurística, sua tabela</translation>
</message>
<message>
<location filename="../src/cli/capacity_output.cpp" />
<source>Heuristic, fitted table</source>
<translation>Heurística, tabela ajustada</translation>
</message>
<message>
<location filename="../src/cli/capacity_output.cpp" />
<source>Servers</source>
<translation>Servidores</translation>
</message>
<message>
<location filename="../src/cli/capacity_output.cpp" />
<source>Simulated discipline</source>
<translation>Disciplina simulada</translation>
</message>
<message>
<location filename="../src/cli/capacity_output.cpp" />
<source>95% interval</source>
<translation>Intervalo de 95%</translation>
</message>
<message>
<location filename="../src/cli/capacity_output.cpp" />
<source>Within x</source>
<translation>Em até x</translation>
</message>
<message>
<location filename="../src/cli/capacity_output.cpp" />
<source>%1 to %2</source>
<translation>%1 a %2</translation>
</message>
<message>
<location filename="../src/cli/capacity_output.cpp" />
<source>Run %1</source>
<translation>Execução %1</translation>
</message>
<message>
<location filename="../src/cli/command_line.cpp" />
<source>A workbench for cloud scheduling. Without a subcommand, "cloudloom [FILE]" opens the window.</source>
<translation>Uma bancada de trabalho para escalonamento em nuvem. Sem subcomando, "cloudloom [FILE]" abre a janela.</translation>
</message>
<message>
<location filename="../src/cli/command_line.cpp" />
<source>Print one JSON value.</source>
<translation>Imprime um único valor JSON.</translation>
</message>
<message>
<location filename="../src/cli/command_line.cpp" />
<source>The language of messages, figures and tables: %1 (en).</source>
<translation>O idioma das mensagens, figuras e tabelas: %1 (en).</translation>
</message>
<message>
<location filename="../src/cli/command_line.cpp" />
<source>%1 is neither a file nor a subcommand. The subcommands are: %2.</source>
<translation>%1 não é um arquivo nem um subcomando. Os subcomandos são: %2.</translation>
</message>
<message>
<location filename="../src/cli/command_line.cpp" />
<source>The output cannot be written.</source>
<translation>Não é possível gravar a saída.</translation>
</message>
<message>
<location filename="../src/cli/command_line.cpp" />
<source>There is not enough memory.</source>
<translation>Não há memória suficiente.</translation>
</message>
<message>
<location filename="../src/cli/compare.cpp" />
<source>--shard: %1 is not of the form I/N, with I from 1 to N.</source>
<translation>--shard: %1 não tem a forma I/N, com I de 1 a N.</translation>
</message>
<message>
<location filename="../src/cli/compare.cpp" />
<source>--shard needs --db, since the shards' databases are merged afterwards.</source>
<translation>--shard exige --db, pois os bancos de dados das fatias são mesclados depois.</translation>
</message>
<message>
<location filename="../src/cli/compare.cpp" />
<source>%1 and %2 are in %3.</source>
<translation>%1 e %2 estão em %3.</translation>
</message>
<message numerus="yes">
<location filename="../src/cli/compare.cpp" />
<source>%n {figure|figures}</source>
<translation>
<numerusform>%n figura</numerusform>
<numerusform>%n figuras</numerusform>
</translation>
</message>
<message numerus="yes">
<location filename="../src/cli/compare.cpp" />
<source>%n {table|tables}</source>
<translation>
<numerusform>%n tabela</numerusform>
<numerusform>%n tabelas</numerusform>
</translation>
</message>
<message>
<location filename="../src/cli/compare.cpp" />
<source>Resuming after %1 of %2 runs, which are reused from the database.</source>
<translation>Retomando após %1 de %2 execuções, que são reutilizadas do banco de dados.</translation>
</message>
<message numerus="yes">
<location filename="../src/cli/compare.cpp" />
<source>{The only run is|All %n runs are} reused from the database, and none is made again.</source>
<translation>
<numerusform>A única execução é reaproveitada do banco de dados, e nenhuma é refeita.</numerusform>
<numerusform>Todas as %n execuções são reaproveitadas do banco de dados, e nenhuma é refeita.</numerusform>
</translation>
</message>
<message>
<location filename="../src/cli/compare.cpp" />
<source>%1 The runs so far are stored, and the same command resumes. To go on elsewhere, copy them there with "cloudloom merge".</source>
<translation>%1 As execuções feitas até aqui estão armazenadas, e o mesmo comando retoma o trabalho. Para continuar em outro lugar, copie-as para lá com "cloudloom merge".</translation>
</message>
<message>
<location filename="../src/cli/compare.cpp" />
<source>Stopped after %1 of %2 runs. The same command resumes.</source>
<translation>Interrompido após %1 de %2 execuções. O mesmo comando retoma o trabalho.</translation>
</message>
<message>
<location filename="../src/cli/compare.cpp" />
<source>Stopped after %1 of %2 runs. With --db, it could be resumed.</source>
<translation>Interrompido após %1 de %2 execuções. Com --db, seria possível retomar.</translation>
</message>
<message>
<location filename="../src/cli/compare.cpp" />
<source>Store the runs in this database. Runs that it already has are not repeated.</source>
<translation>Armazena as execuções aqui. As que já existem não são refeitas.</translation>
</message>
<message>
<location filename="../src/cli/compare.cpp" />
<source>Split the runs into N parts, and run only part I, counted from 1.</source>
<translation>Faz só a fatia I de N das execuções, contando a partir de 1.</translation>
</message>
<message>
<location filename="../src/cli/compare.cpp" />
<source>Also write the experiment's file.</source>
<translation>Grava também o arquivo do experimento.</translation>
</message>
<message>
<location filename="../src/cli/compare.cpp" />
<source>Also write the report, with its figures and tables.</source>
<translation>Grava também o relatório, com suas figuras e tabelas.</translation>
</message>
<message>
<location filename="../src/cli/compare.cpp" />
<source>Run algorithms on scenarios over many seeds, and test the differences.</source>
<translation>Executa algoritmos em cenários com várias sementes e testa as diferenças.</translation>
</message>
<message>
<location filename="../src/cli/convert.cpp" />
<source>Write an input as a self-contained scenario, or export its tasks.</source>
<translation>Grava uma entrada como cenário autocontido ou exporta suas tarefas.</translation>
</message>
<message>
<location filename="../src/cli/experiment_input.cpp" />
<source>Scenarios or importable files. The first may be an experiment file or a shipped study (%1); any others then replace its scenarios.</source>
<translation>Cenários ou arquivos importáveis. O primeiro pode ser um arquivo de experimento ou um estudo incluído (%1); nesse caso, os demais substituem os cenários dele.</translation>
</message>
<message>
<location filename="../src/cli/export.cpp" />
<source>--keep is for the charts of an experiment: %1.</source>
<translation>--keep é para os gráficos de um experimento: %1.</translation>
</message>
<message>
<location filename="../src/cli/export.cpp" />
<source>Run %1 is a capacity plan, and has no schedule. Its charts are exported from the window.</source>
<translation>A execução %1 é um plano de capacidade e não tem escalonamento. Seus gráficos são exportados pela janela.</translation>
</message>
<message>
<location filename="../src/cli/export.cpp" />
<source>Write a chart of a stored run or experiment as a figure, or its data as a table.</source>
<translation>Grava um gráfico de uma execução ou de um experimento armazenado como figura, ou seus dados como tabela.</translation>
</message>
<message>
<location filename="../src/cli/export.cpp" />
<source>The number of the run or, for its charts, of the experiment. For workflow and platform, it may be a file instead.</source>
<translation>O número da execução ou, para os gráficos dele, do experimento. Para workflow e platform, pode ser um arquivo.</translation>
</message>
<message>
<location filename="../src/cli/export.cpp" />
<source>The chart. For a run: %1. For an experiment: %2.</source>
<translation>O gráfico. De uma execução: %1. De um experimento: %2.</translation>
</message>
<message>
<location filename="../src/cli/export.cpp" />
<source>The size and the font: %1.</source>
<translation>O tamanho e a fonte: %1.</translation>
</message>
<message>
<location filename="../src/cli/export.cpp" />
<source>One of %1. It may be repeated.</source>
<translation>Um dentre %1. Pode ser repetido.</translation>
</message>
<message>
<location filename="../src/cli/export.cpp" />
<source>What a Gantt chart's colours stand for.</source>
<translation>O que as cores do gráfico de Gantt representam.</translation>
</message>
<message>
<location filename="../src/cli/export.cpp" />
<source>The time that the chart racks shows (the end of the run).</source>
<translation>O instante que o gráfico racks mostra (o fim da execução).</translation>
</message>
<message>
<location filename="../src/cli/export.cpp" />
<source>The id of a VM to mark in the charts host-load and racks.</source>
<translation>O id de uma VM a destacar nos gráficos host-load e racks.</translation>
</message>
<message>
<location filename="../src/cli/export.cpp" />
<source>Which of the run's schedules (1).</source>
<translation>Qual dos escalonamentos da execução (1).</translation>
</message>
<message>
<location filename="../src/cli/export.cpp" />
<source>Which scenario or sweep of an experiment, by number or name (1). A list, or all, gives one figure of several panels.</source>
<translation>Qual cenário ou varredura de um experimento, por número ou nome (1). Uma lista, ou all, gera uma figura com vários painéis.</translation>
</message>
<message>
<location filename="../src/cli/export.cpp" />
<source>Keep the settings with the experiment, for later exports and reports.</source>
<translation>Guardar as configurações com o experimento, para exportações e relatórios futuros.</translation>
</message>
<message>
<location filename="../src/cli/export.cpp" />
<source>The file to write. Its extension sets the format: .pdf, .svg, .png, .csv, .md or .tex.</source>
<translation>O arquivo a gravar. A extensão define o formato: .pdf, .svg, .png, .csv, .md ou .tex.</translation>
</message>
<message>
<location filename="../src/cli/generate.cpp" />
<source>Name the file to write, with -o FILE.</source>
<translation>Indique o arquivo a gravar com -o FILE.</translation>
</message>
<message>
<location filename="../src/cli/generate.cpp" />
<source>Make a workload, datasets or a platform from a seed.</source>
<translation>Gera uma carga de trabalho, conjuntos de dados ou uma plataforma a partir de uma semente.</translation>
</message>
<message>
<location filename="../src/cli/homework.cpp" />
<source>%1 of %2</source>
<translation>%1 de %2</translation>
</message>
<message>
<location filename="../src/cli/homework.cpp" />
<source>The command has the form: %1</source>
<translation>O comando tem a forma: %1</translation>
</message>
<message>
<location filename="../src/cli/homework.cpp" />
<source>Make a different instance of an assignment for each student, and mark the returned files.</source>
<translation>Cria uma instância diferente de um trabalho para cada aluno e corrige os arquivos entregues.</translation>
</message>
<message>
<location filename="../src/cli/homework.cpp" />
<source>make or mark. Without one, the shipped assignments are listed.</source>
<translation>make ou mark. Sem nenhum deles, lista os trabalhos incluídos.</translation>
</message>
<message>
<location filename="../src/cli/homework.cpp" />
<source>The id of a shipped assignment, or a scenario with a lesson.</source>
<translation>O id de um trabalho incluído, ou um cenário com uma lição.</translation>
</message>
<message>
<location filename="../src/cli/homework.cpp" />
<source>For mark: the folder or the zip of returned files.</source>
<translation>Para mark: a pasta ou o zip dos arquivos entregues.</translation>
</message>
<message>
<location filename="../src/cli/homework.cpp" />
<source>The class list: CSV with the columns id and name.</source>
<translation>A lista da turma: CSV com as colunas id e name.</translation>
</message>
<message>
<location filename="../src/cli/homework.cpp" />
<source>For make, the folder of the students' files. For mark, the CSV file of marks.</source>
<translation>Para make, a pasta dos arquivos dos alunos. Para mark, o arquivo CSV de notas.</translation>
</message>
<message>
<location filename="../src/cli/homework.cpp" />
<source>For mark: where the feedback goes. By default it goes beside the marks.</source>
<translation>Para mark: onde salvar os comentários. Por padrão, ficam ao lado das notas.</translation>
</message>
<message>
<location filename="../src/cli/homework.cpp" />
<source>Takes the place of the assignment's secret word. Give the same one to make and to mark.</source>
<translation>Substitui a palavra secreta do trabalho. Use a mesma em make e em mark.</translation>
</message>
<message>
<location filename="../src/cli/inspect.cpp" />
<source>Services</source>
<translation>Serviços</translation>
</message>
<message>
<location filename="../src/cli/inspect.cpp" />
<source>Hosts</source>
<translation>Hosts</translation>
</message>
<message>
<location filename="../src/cli/inspect.cpp" />
<source>%1, each of %2 s</source>
<translation>%1, cada um de %2 s</translation>
</message>
<message>
<location filename="../src/cli/inspect.cpp" />
<source>Load steps</source>
<translation>Passos de carga</translation>
</message>
<message>
<location filename="../src/cli/inspect.cpp" />
<source>%1%</source>
<translation>%1%</translation>
</message>
<message>
<location filename="../src/cli/inspect.cpp" />
<source>Mean load</source>
<translation>Carga média</translation>
</message>
<message>
<location filename="../src/cli/inspect.cpp" />
<source>%1 MIPS</source>
<translation>%1 MIPS</translation>
</message>
<message>
<location filename="../src/cli/inspect.cpp" />
<source>Peak demand</source>
<translation>Pico de demanda</translation>
</message>
<message>
<location filename="../src/cli/inspect.cpp" />
<source>Capacity of the hosts</source>
<translation>Capacidade dos hosts</translation>
</message>
<message>
<location filename="../src/cli/inspect.cpp" />
<source>Skipped</source>
<translation>Ignoradas</translation>
</message>
<message>
<location filename="../src/cli/inspect.cpp" />
<source>Name</source>
<translation>Nome</translation>
</message>
<message>
<location filename="../src/cli/inspect.cpp" />
<source>Format</source>
<translation>Formato</translation>
</message>
<message>
<location filename="../src/cli/inspect.cpp" />
<source>Tasks</source>
<translation>Tarefas</translation>
</message>
<message>
<location filename="../src/cli/inspect.cpp" />
<source>Edges</source>
<translation>Arestas</translation>
</message>
<message>
<location filename="../src/cli/inspect.cpp" />
<source>%1 MB</source>
<translation>%1 MB</translation>
</message>
<message>
<location filename="../src/cli/inspect.cpp" />
<source>Edge data</source>
<translation>Dados das arestas</translation>
</message>
<message>
<location filename="../src/cli/inspect.cpp" />
<source>VMs</source>
<translation>VMs</translation>
</message>
<message>
<location filename="../src/cli/inspect.cpp" />
<source>Rejected</source>
<translation>Rejeitadas</translation>
</message>
<message>
<location filename="../src/cli/inspect.cpp" />
<source>%1 MI</source>
<translation>%1 MI</translation>
</message>
<message>
<location filename="../src/cli/inspect.cpp" />
<source>Work</source>
<translation>Trabalho</translation>
</message>
<message>
<location filename="../src/cli/inspect.cpp" />
<source>VM types</source>
<translation>Tipos de VM</translation>
</message>
<message>
<location filename="../src/cli/inspect.cpp" />
<source>Workflows</source>
<translation>Workflows</translation>
</message>
<message>
<location filename="../src/cli/inspect.cpp" />
<source>Columns</source>
<translation>Colunas</translation>
</message>
<message>
<location filename="../src/cli/inspect.cpp" />
<source>The file to write: a scenario, or by its ending .csv, .swf or .dot.</source>
<translation>O arquivo a gravar: um cenário ou, conforme a extensão, .csv, .swf ou .dot.</translation>
</message>
<message>
<location filename="../src/cli/inspect.cpp" />
<source>Read and check an input, and say what it holds.</source>
<translation>Lê e verifica uma entrada e informa o que ela contém.</translation>
</message>
<message>
<location filename="../src/cli/interruptible.cpp" />
<source>Stopping, and keeping what is done. Press Ctrl+C again to end at once without it.</source>
<translation>Parando e guardando o que já foi feito. Pressione Ctrl+C de novo para sair imediatamente, sem guardar.</translation>
</message>
<message>
<location filename="../src/cli/merge.cpp" />
<source>Runs added: %1. Runs that were there already: %2.</source>
<translation>Execuções adicionadas: %1. Execuções que já existiam: %2.</translation>
</message>
<message>
<location filename="../src/cli/merge.cpp" />
<source>Join databases of runs, taking each run once.</source>
<translation>Mescla bancos de dados de execuções, sem repetir nenhuma.</translation>
</message>
<message>
<location filename="../src/cli/merge.cpp" />
<source>The database that gets the runs. It keeps those that it has.</source>
<translation>O banco de dados que recebe as execuções. Ele mantém as que já tem.</translation>
</message>
<message>
<location filename="../src/cli/merge.cpp" />
<source>The databases to take them from.</source>
<translation>Os bancos de dados de origem.</translation>
</message>
<message>
<location filename="../src/cli/output.cpp" />
<source>warning: %1</source>
<translation>aviso: %1</translation>
</message>
<message>
<location filename="../src/cli/output.cpp" />
<source>error: %1</source>
<translation>erro: %1</translation>
</message>
<message>
<location filename="../src/cli/report.cpp" />
<source>--formats: %1 is not a list of pdf, svg and png.</source>
<translation>--formats: %1 não é uma lista de pdf, svg e png.</translation>
</message>
<message>
<location filename="../src/cli/report.cpp" />
<source>%1 holds no experiment.</source>
<translation>%1 não contém nenhum experimento.</translation>
</message>
<message>
<location filename="../src/cli/report.cpp" />
<source>A setting of the figures, as for export. It may be repeated.</source>
<translation>Uma configuração das figuras, como em export. Pode ser repetida.</translation>
</message>
<message>
<location filename="../src/cli/report.cpp" />
<source>The kinds of file for each figure (pdf).</source>
<translation>Os tipos de arquivo de cada figura (pdf).</translation>
</message>
<message>
<location filename="../src/cli/report.cpp" />
<source>The folder to write. It is created if it does not exist.</source>
<translation>A pasta a gravar. É criada se não existir.</translation>
</message>
<message>
<location filename="../src/cli/report.cpp" />
<source>Write a folder with an experiment's figures, tables, raw results and the file that repeats it.</source>
<translation>Grava uma pasta com as figuras, as tabelas e os resultados brutos de um experimento, e o arquivo que o reproduz.</translation>
</message>
<message>
<location filename="../src/cli/rerun.cpp" />
<source>The result differs from the stored run, which version %1 made. This is version %2. The stored run has: %3.</source>
<translation>O resultado difere da execução armazenada, feita pela versão %1. Esta é a versão %2. A execução armazenada tem: %3.</translation>
</message>
<message>
<location filename="../src/cli/rerun.cpp" />
<source>Compute a stored run again, from the database alone.</source>
<translation>Recalcula uma execução armazenada, só a partir do banco de dados.</translation>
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
<translation>ótimo</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>at most %1% above the best possible</source>
<translation>no máximo %1% acima do melhor possível</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>%1 (larger is better)</source>
<translation>%1 (maior é melhor)</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>%1 (that is, %2)</source>
<translation>%1 (isto é, %2)</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>Algorithm</source>
<translation>Algoritmo</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>Status</source>
<translation>Estado</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>Run</source>
<translation>Execução</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>Feasible</source>
<translation>Viável</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>Yes</source>
<translation>Sim</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>Gap</source>
<translation>Gap</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>%1, with seed %2</source>
<translation>%1, com semente %2</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>Evaluations</source>
<translation>Avaliações</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>%1 finished, %2 rejected</source>
<translation>%1 concluídas, %2 rejeitadas</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>Cost</source>
<translation>Custo</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>Solution</source>
<translation>Solução</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>VMs used</source>
<translation>VMs usadas</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>Value</source>
<translation>Valor</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>Mean</source>
<translation>Média</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>Over %1 replications</source>
<translation>Em %1 replicações</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>95% interval of the mean</source>
<translation>Intervalo de 95% da média</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>95th percentile</source>
<translation>Percentil 95</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>SD</source>
<translation>DP</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>Deadline met</source>
<translation>Prazo cumprido</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>First host</source>
<translation>Host inicial</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>VM</source>
<translation>VM</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>Finish (s)</source>
<translation>Término (s)</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>From</source>
<translation>De</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>Moved VM</source>
<translation>VM movida</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>Start (s)</source>
<translation>Início (s)</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>To</source>
<translation>Para</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>From (s)</source>
<translation>De (s)</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>Leased VM</source>
<translation>VM alugada</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>To (s)</source>
<translation>Até (s)</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>Type</source>
<comment>of a VM</comment>
<translation>Tipo</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>Stopped while the run was being stored, so the database may not have it.</source>
<translation>Interrompido enquanto a execução era armazenada, por isso ela pode não estar no banco de dados.</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>List every task's VM and times, or the hosts and moves of services.</source>
<translation>Lista a VM e os tempos de cada tarefa, ou os hosts e as migrações dos serviços.</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>The database of runs (the window's history).</source>
<translation>O banco de dados de execuções (o histórico da janela).</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>The number of the run.</source>
<translation>O número da execução.</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>Store the run in this database.</source>
<translation>Armazena a execução neste banco de dados.</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>Store the run in the window's history.</source>
<translation>Armazena a execução no histórico da janela.</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>%1% done</source>
<translation>%1% concluído</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>The run was not stored. %1</source>
<translation>A execução não foi armazenada. %1</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>It is kept in %1 instead, which "cloudloom merge" adds to any database.</source>
<translation>Ela foi guardada em %1, que "cloudloom merge" adiciona a qualquer banco de dados.</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>It could not be stored anywhere else, so the output above is the only copy.</source>
<translation>Não foi possível guardá-la em nenhum outro lugar; a saída acima é tudo o que resta dela.</translation>
</message>
<message>
<location filename="../src/cli/results.cpp" />
<source>Stopped after the run was stored.</source>
<translation>Interrompido depois que a execução foi armazenada.</translation>
</message>
<message>
<location filename="../src/cli/run.cpp" />
<source>Schedule an input with one algorithm.</source>
<translation>Escalona uma entrada com um algoritmo.</translation>
</message>
<message>
<location filename="../src/cli/runs.cpp" />
<source>When</source>
<translation>Quando</translation>
</message>
<message>
<location filename="../src/cli/runs.cpp" />
<source>Seed</source>
<translation>Semente</translation>
</message>
<message>
<location filename="../src/cli/runs.cpp" />
<source>%1, not feasible</source>
<translation>%1, inviável</translation>
</message>
<message>
<location filename="../src/cli/runs.cpp" />
<source>List the stored runs.</source>
<translation>Lista as execuções armazenadas.</translation>
</message>
<message>
<location filename="../src/cli/show.cpp" />
<source>Print a stored run.</source>
<translation>Imprime uma execução armazenada.</translation>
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
<numerusform>%1 em %n fatia. Submeta com %2/submit.sh</numerusform>
<numerusform>%1 em %n fatias. Submeta com %2/submit.sh</numerusform>
</translation>
</message>
<message numerus="yes">
<location filename="../src/cli/slurm.cpp" />
<source>%n {run|runs}</source>
<translation>
<numerusform>%n execução</numerusform>
<numerusform>%n execuções</numerusform>
</translation>
</message>
<message>
<location filename="../src/cli/slurm.cpp" />
<source>The size of the job array (10).</source>
<translation>O tamanho do job array (10).</translation>
</message>
<message>
<location filename="../src/cli/slurm.cpp" />
<source>The cores that each shard asks for and uses (1).</source>
<translation>Os núcleos que cada fatia solicita e usa (1).</translation>
</message>
<message>
<location filename="../src/cli/slurm.cpp" />
<source>Where cloudloom is on the nodes, if not where it is here.</source>
<translation>Onde o cloudloom está nos nós, se não for no mesmo lugar que aqui.</translation>
</message>
<message>
<location filename="../src/cli/slurm.cpp" />
<source>The folder for the scripts, the experiment and its inputs.</source>
<translation>A pasta para os scripts, o experimento e suas entradas.</translation>
</message>
<message>
<location filename="../src/cli/slurm.cpp" />
<source>Write an experiment as a Slurm job array, with a job that merges its results.</source>
<translation>Grava um experimento como job array do Slurm, com um job que mescla os resultados.</translation>
</message>
<message>
<location filename="../src/cli/stats.cpp" />
<source>--column: %1 is not of the form ROLE=HEADER. The roles are: %2.</source>
<translation>--column: %1 não tem a forma PAPEL=CABEÇALHO. Os papéis são: %2.</translation>
</message>
<message>
<location filename="../src/cli/stats.cpp" />
<source>A database of runs, or CSV with scenario,algorithm,seed,value.</source>
<translation>Um banco de dados de execuções ou um CSV com scenario,algorithm,seed,value.</translation>
</message>
<message>
<location filename="../src/cli/stats.cpp" />
<source>Which of a database's experiments, counted from 1.</source>
<translation>Qual dos experimentos do banco de dados, contando a partir de 1.</translation>
</message>
<message>
<location filename="../src/cli/stats.cpp" />
<source>What a column of a CSV file holds: scenario, algorithm, seed, value, feasible or ignore. It may be repeated.</source>
<translation>O que uma coluna de um arquivo CSV contém: scenario, algorithm, seed, value, feasible ou ignore. Pode ser repetido.</translation>
</message>
<message>
<location filename="../src/cli/stats.cpp" />
<source>For CSV of scores, where the largest value wins.</source>
<translation>Para um CSV de pontuações, em que vence o maior valor.</translation>
</message>
<message>
<location filename="../src/cli/stats.cpp" />
<source>--column is for CSV, and %1 is a database.</source>
<translation>--column serve para CSV, e %1 é um banco de dados.</translation>
</message>
<message>
<location filename="../src/cli/stats.cpp" />
<source>Write the table as LaTeX.</source>
<translation>Grava a tabela em LaTeX.</translation>
</message>
<message>
<location filename="../src/cli/stats.cpp" />
<source>Write the table by the file's ending: .tex, .md or .csv.</source>
<translation>Grava a tabela conforme a extensão do arquivo: .tex, .md ou .csv.</translation>
</message>
<message>
<location filename="../src/cli/stats.cpp" />
<source>Which table is written: means, summary, pairs, ranks, wilcoxon, services or success.</source>
<translation>Qual tabela é gravada: means, summary, pairs, ranks, wilcoxon, services ou success.</translation>
</message>
<message>
<location filename="../src/cli/stats.cpp" />
<source>Summarise and test stored runs, or anyone's results in CSV.</source>
<translation>Resume e testa execuções armazenadas ou quaisquer resultados em CSV.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/aco.cpp" />
<source>Ant colony</source>
<translation>Colônia de formigas</translation>
</message>
<message>
<location filename="../src/engine/algorithms/aco.cpp" />
<source>Simulated ants build plans task by task. Each choice depends on a heuristic and on the pheromone trail of the best plan. It works with any objective and needs few evaluations, but each evaluation is slow.</source>
<translation>Formigas constroem planos tarefa a tarefa, guiadas pelo que parece melhor no momento e pela trilha do melhor plano. Aceita qualquer objetivo e vai longe com poucas avaliações, embora cada uma seja lenta.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/aco.cpp" />
<source>Ants</source>
<translation>Formigas</translation>
</message>
<message>
<location filename="../src/engine/algorithms/aco.cpp" />
<source>The number of plans that are built between two updates of the pheromone trails.</source>
<translation>Os planos construídos entre duas atualizações das trilhas.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/aco.cpp" />
<source>Pheromone weight (α)</source>
<translation>Peso do feromônio (α)</translation>
</message>
<message>
<location filename="../src/engine/algorithms/aco.cpp" />
<source>How strongly the pheromone trail affects the choice of an ant.</source>
<translation>O expoente da trilha na escolha de uma formiga.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/aco.cpp" />
<source>Heuristic weight (β)</source>
<translation>Peso da heurística (β)</translation>
</message>
<message>
<location filename="../src/engine/algorithms/aco.cpp" />
<source>How strongly the time or cost of the next step affects the choice of an ant.</source>
<translation>O expoente do mérito do próprio passo na escolha de uma formiga.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/aco.cpp" />
<source>Evaporation</source>
<translation>Evaporação</translation>
</message>
<message>
<location filename="../src/engine/algorithms/aco.cpp" />
<source>The fraction of the pheromone that is lost in each update.</source>
<translation>A fração de cada trilha que se perde em uma atualização.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/annealing.cpp" />
<source>Simulated annealing</source>
<translation>Recozimento simulado</translation>
</message>
<message>
<location filename="../src/engine/algorithms/annealing.cpp" />
<source>Moves or swaps tasks one at a time. It sometimes accepts a worse plan, and does so less often as the temperature falls. It works with any objective, and is good for improving the plan of a list heuristic.</source>
<translation>Move ou troca tarefas, uma por vez, e aceita planos piores cada vez menos à medida que esfria. Aceita qualquer objetivo e é indicado para melhorar o plano de uma heurística de lista.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/annealing.cpp" />
<source>Start from</source>
<translation>Partir de</translation>
</message>
<message>
<location filename="../src/engine/algorithms/annealing.cpp" />
<source>A random plan</source>
<translation>Um plano aleatório</translation>
</message>
<message>
<location filename="../src/engine/algorithms/annealing.cpp" />
<source>Earliest finish</source>
<translation>Término mais cedo</translation>
</message>
<message>
<location filename="../src/engine/algorithms/annealing.cpp" />
<source>The plan from which the search starts.</source>
<translation>O plano inicial.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/annealing.cpp" />
<source>Initial temperature</source>
<translation>Temperatura inicial</translation>
</message>
<message>
<location filename="../src/engine/algorithms/annealing.cpp" />
<source>It is given as a fraction of the mean amount by which a bad move makes the plan worse.</source>
<translation>Como fração do passo médio para um plano pior.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/annealing.cpp" />
<source>Final temperature</source>
<translation>Temperatura final</translation>
</message>
<message>
<location filename="../src/engine/algorithms/as_assigned.cpp" />
<source>every task needs a vm, and task %1 has none</source>
<translation>toda tarefa precisa de uma vm, e a tarefa %1 não tem</translation>
</message>
<message>
<location filename="../src/engine/algorithms/as_assigned.cpp" />
<source>As assigned</source>
<translation>Conforme atribuído</translation>
</message>
<message>
<location filename="../src/engine/algorithms/as_assigned.cpp" />
<source>Runs each task on the VM that the task names, in the order in which the tasks become ready. Use it to simulate an assignment that was made elsewhere, or to show how tasks share a VM.</source>
<translation>Executa cada tarefa na VM que ela indica, na ordem em que as tarefas ficam prontas. Indicado para reproduzir uma atribuição feita em outro lugar e para mostrar como uma VM é compartilhada.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/by_hand.cpp" />
<source>By hand</source>
<translation>À mão</translation>
</message>
<message>
<location filename="../src/engine/algorithms/by_hand.cpp" />
<source>Runs a plan that a person made. Use it to compare your own idea with the algorithms.</source>
<translation>Executa um plano feito por uma pessoa. Indicado para testar uma ideia própria contra os métodos.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/by_hand.cpp" />
<source>Plan</source>
<translation>Plano</translation>
</message>
<message>
<location filename="../src/engine/algorithms/by_hand.cpp" />
<source>Each VM's tasks in order, as in a: t1 t3; b: t2.</source>
<translation>As tarefas de cada VM, em ordem, como em a: t1 t3; b: t2.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/cluster_ga.cpp" />
<source>Cluster GA</source>
<translation>AG de clusters</translation>
</message>
<message>
<location filename="../src/engine/algorithms/cluster_ga.cpp" />
<source>A genetic algorithm that chooses one cluster of VMs and assigns the tasks within it. It is good for a few tasks and many clusters, with the objective "Resource use and time".</source>
<translation>Evolui a escolha de um cluster de VMs junto com a atribuição dentro dele. Indicado para poucas tarefas e muitos clusters disponíveis, com o objetivo de uso de recursos e tempo.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/cluster_ga.cpp" />
<source>Minimum population</source>
<translation>População mínima</translation>
</message>
<message>
<location filename="../src/engine/algorithms/cluster_ga.cpp" />
<source>If there are more clusters than this, the population has one plan for each cluster.</source>
<translation>Se houver mais clusters do que isso, haverá um plano para cada um.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/cluster_ga.cpp" />
<source>Mutation probability</source>
<translation>Probabilidade de mutação</translation>
</message>
<message>
<location filename="../src/engine/algorithms/cluster_ga.cpp" />
<source>The probability that one task of a child gets a random VM.</source>
<translation>A probabilidade de uma tarefa de um filho receber uma VM aleatória.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/cluster_ga.cpp" />
<source>Plan to return</source>
<translation>Plano a retornar</translation>
</message>
<message>
<location filename="../src/engine/algorithms/cluster_ga.cpp" />
<source>Best plan found</source>
<translation>Melhor encontrado</translation>
</message>
<message>
<location filename="../src/engine/algorithms/cluster_ga.cpp" />
<source>Most often selected</source>
<translation>Mais selecionado</translation>
</message>
<message>
<location filename="../src/engine/algorithms/cluster_ga.cpp" />
<source>The original paper returns the plan with the highest selection probability, summed over the generations.</source>
<translation>A fonte adota o plano com a maior probabilidade de seleção, somada ao longo das gerações.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/conservative.cpp" />
<source>Conservative backfilling</source>
<translation>Backfilling conservador</translation>
</message>
<message>
<location filename="../src/engine/algorithms/conservative.cpp" />
<source>Reserves a start time for every job when it arrives. A later job may start earlier only if it delays no reservation. It is good for traces in which jobs with many cores must not be delayed.</source>
<translation>Promete um horário de início a cada job que chega e só deixa um job posterior ultrapassar se nenhuma promessa for quebrada. Indicado para traços em que os jobs largos não podem ser adiados.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/easy.cpp" />
<source>By arrival</source>
<translation>Por chegada</translation>
</message>
<message>
<location filename="../src/engine/algorithms/easy.cpp" />
<source>Shortest first</source>
<translation>Mais curto primeiro</translation>
</message>
<message>
<location filename="../src/engine/algorithms/easy.cpp" />
<source>Smallest area first</source>
<translation>Menor área primeiro</translation>
</message>
<message>
<location filename="../src/engine/algorithms/easy.cpp" />
<source>As the queue</source>
<translation>Como a fila</translation>
</message>
<message>
<location filename="../src/engine/algorithms/easy.cpp" />
<source>Order of the queue</source>
<translation>Ordem da fila</translation>
</message>
<message>
<location filename="../src/engine/algorithms/easy.cpp" />
<source>The first job in this order gets the reservation. The area is cores × expected run time. The WFP priority is (wait ÷ expected run time)³ × cores.</source>
<translation>O primeiro job nesta ordem recebe a reserva. A área é núcleos × tempo de execução esperado. A prioridade WFP é (espera ÷ tempo de execução esperado)³ × núcleos.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/easy.cpp" />
<source>Order of backfilling</source>
<translation>Ordem do backfilling</translation>
</message>
<message>
<location filename="../src/engine/algorithms/easy.cpp" />
<source>The order in which the other jobs are tried for an early start.</source>
<translation>A ordem em que se tenta adiantar o início dos outros jobs.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/easy.cpp" />
<source>Expected run times</source>
<translation>Tempos de execução esperados</translation>
</message>
<message>
<location filename="../src/engine/algorithms/easy.cpp" />
<source>Predicted for each user</source>
<translation>Previstos para cada usuário</translation>
</message>
<message>
<location filename="../src/engine/algorithms/easy.cpp" />
<source>The jobs' own estimates</source>
<translation>As estimativas dos próprios jobs</translation>
</message>
<message>
<location filename="../src/engine/algorithms/easy.cpp" />
<source>A prediction is the mean run time of the user's last two jobs, and at most the job's own estimate. It is raised when the job runs longer.</source>
<translation>Uma previsão é o tempo médio de execução dos dois últimos jobs do usuário, e no máximo a estimativa do próprio job. Ela aumenta quando o job demora mais.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/easy.cpp" />
<source>EASY backfilling</source>
<translation>Backfilling EASY</translation>
</message>
<message>
<location filename="../src/engine/algorithms/easy.cpp" />
<source>A later job may start early if, according to the estimates, it does not delay the first job in the queue. Most clusters use this method. It is good for traces of jobs that need many cores.</source>
<translation>Deixa um job posterior ultrapassar se, pelas estimativas, ele não atrasar o primeiro da fila. É o que a maioria dos clusters usa, e é indicado para traços de jobs que precisam de muitos núcleos.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/exact.cpp" />
<source>No schedule meets the constraints. This one is the closest that was found.</source>
<translation>Nenhum escalonamento cumpre as restrições. Este é o mais próximo que foi encontrado.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/exact.cpp" />
<source>The plan is not proven to be optimal. A plan keeps each VM on one host for the whole run, and a schedule that places its VMs differently could be better.</source>
<translation>Não há prova: um plano mantém o lugar de cada VM em um host durante toda a execução, e um escalonamento que aloque as VMs de outro modo poderia ser melhor.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/exact.cpp" />
<source>The plan is not proven to be optimal. Some times are too close together to decide whether a better schedule exists.</source>
<translation>Não há prova: alguns tempos diferem pouco demais para dizer se existe um escalonamento melhor.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/exact.cpp" />
<source>No schedule meets the constraints. This one comes closest.</source>
<translation>Nenhum escalonamento satisfaz as restrições. Este é o que chega mais perto.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/exact.cpp" />
<source>No other assignment and order is better, but that is no proof of optimality. With contention, time sharing or datasets, a schedule that delays a task could be better.</source>
<translation>Nenhuma outra atribuição e ordem é melhor. Isso não é uma prova: com contenção, compartilhamento de tempo ou conjuntos de dados, um escalonamento que retenha uma tarefa poderia ser.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/exact.cpp" />
<source>No other assignment and order is better, but that is no proof of optimality. A schedule that delays a task, copies it or starts another VM could be better.</source>
<translation>Nenhuma outra atribuição e ordem é melhor. Isso não é uma prova: um escalonamento que retenha uma tarefa, a copie ou inicie outra VM poderia ser.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/exact.cpp" />
<source>Branch and bound does not handle this objective. This plan comes from loom alone, without a proof.</source>
<translation>O branch and bound não trata este objetivo. Este plano vem apenas do loom, sem prova.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/exact.cpp" />
<source>Branch and bound does not handle all that this scenario uses. This plan comes from loom alone, without a proof.</source>
<translation>O branch and bound não trata tudo o que este cenário usa. Este plano vem apenas do loom, sem prova.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/exact.cpp" />
<source>Branch and bound takes up to %1 tasks on %2 VMs. This plan comes from loom alone, without a proof.</source>
<translation>O branch and bound aceita até %1 tarefas em %2 VMs. Este plano vem apenas do loom, sem prova.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/exact.cpp" />
<source>With VM types, branch and bound does not handle carbon, or VMs that may be leased near the client or far from it. This plan comes from loom alone, without a proof.</source>
<translation>Com tipos de VM, o branch and bound não trata carbono, nem VMs que podem ser alugadas perto ou longe do cliente. Este plano vem só do loom, sem prova.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/exact.cpp" />
<source>With VM types, branch and bound does not handle contention, time sharing, datasets, energy or resource use. This plan comes from loom alone, without a proof.</source>
<translation>Com tipos de VM, o branch and bound não trata contenção, tempo compartilhado, conjuntos de dados, energia nem uso de recursos. Este plano vem apenas do loom, sem prova.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/exact.cpp" />
<source>With VM types, branch and bound takes up to %1 tasks, and %2 VMs and types together. This plan comes from loom alone, without a proof.</source>
<translation>Com tipos de VM, o branch and bound aceita até %1 tarefas e %2 VMs e tipos, somados. Este plano vem apenas do loom, sem prova.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/exact.cpp" />
<source>The search ended before it had a proof. More evaluations or more time may give one.</source>
<translation>A busca terminou antes de obter uma prova. Mais avaliações ou mais tempo podem fornecê-la.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/exact.cpp" />
<source>There is no proof. With a carbon signal, a power curve or hosts that sleep, it can pay to start a task later, and branch and bound does not try every start time.</source>
<translation>Não há prova. Com um sinal de carbono, uma curva de potência ou hosts que dormem, pode compensar iniciar uma tarefa mais tarde, e o branch and bound não testa todos os instantes de início.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/exact.cpp" />
<source>Exact</source>
<translation>Exato</translation>
</message>
<message>
<location filename="../src/engine/algorithms/exact.cpp" />
<source>Finds the optimum by branch and bound, and proves it. If it reaches its evaluation limit first, it gives the best plan and lower bound so far. It is good for scenarios of up to about 20 tasks.</source>
<translation>Encontra o ótimo por branch and bound e o prova. Se atingir antes o limite de avaliações, dá o melhor plano e o limite inferior obtidos até então. Indicado para cenários de até cerca de 20 tarefas.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/fifo.cpp" />
<source>First in, first out</source>
<translation>Ordem de chegada (FIFO)</translation>
</message>
<message>
<location filename="../src/engine/algorithms/fifo.cpp" />
<source>Starts the first task in the queue as soon as a VM has room. All other tasks wait behind it. It is good for replaying a trace, and is the usual baseline for other methods.</source>
<translation>Envia o primeiro de uma fila única a uma VM com espaço e retém os demais até lá. É indicado para reproduzir um traço e é a referência habitual para outros métodos.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/fifo.cpp" />
<source>Shortest job first</source>
<translation>Job mais curto primeiro</translation>
</message>
<message>
<location filename="../src/engine/algorithms/fifo.cpp" />
<source>Sorts the queue by estimated run time, and starts the shortest job when there is room. This reduces the mean wait, but long jobs wait longer.</source>
<translation>Mantém uma fila única, ordenada pelo tempo de execução estimado, e inicia o primeiro quando há espaço. Reduz a espera média, à custa dos jobs longos.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/ga.cpp" />
<source>Elite fraction</source>
<translation>Fração de elite</translation>
</message>
<message>
<location filename="../src/engine/algorithms/ga.cpp" />
<source>One parent of each pair is chosen from this best fraction of the population.</source>
<translation>Um dos pais de cada par vem desta melhor fração da população.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/ga.cpp" />
<source>Mutation rate</source>
<translation>Taxa de mutação</translation>
</message>
<message>
<location filename="../src/engine/algorithms/ga.cpp" />
<source>The fraction of the plans in each generation that are mutated.</source>
<translation>A fração de cada geração que sofre mutação.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/ga.cpp" />
<source>Mutated genes</source>
<translation>Genes mutados</translation>
</message>
<message>
<location filename="../src/engine/algorithms/ga.cpp" />
<source>The fraction of the tasks of a mutated plan that get a random VM.</source>
<translation>A fração das tarefas de um mutante que recebe uma VM aleatória.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/ga.cpp" />
<source>Selection</source>
<translation>Seleção</translation>
</message>
<message>
<location filename="../src/engine/algorithms/ga.cpp" />
<source>Roulette</source>
<translation>Roleta</translation>
</message>
<message>
<location filename="../src/engine/algorithms/ga.cpp" />
<source>Uniform</source>
<comment>selection of parents</comment>
<translation>Uniforme</translation>
</message>
<message>
<location filename="../src/engine/algorithms/ga.cpp" />
<source>With roulette selection, a better plan is more likely to be chosen.</source>
<translation>A roleta favorece os planos mais aptos.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/ga.cpp" />
<source>Genetic algorithm</source>
<translation>Algoritmo genético</translation>
</message>
<message>
<location filename="../src/engine/algorithms/ga.cpp" />
<source>Improves a population of assignments by roulette selection, one-point crossover and mutation. It works with any objective. It starts from random plans, so it needs many evaluations.</source>
<translation>Melhora uma população de atribuições por seleção por roleta, cruzamento de um ponto e mutação. Aceita qualquer objetivo. Parte de planos aleatórios, por isso precisa de muitas avaliações.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/ga_mr.cpp" />
<source>After Maximum Resource</source>
<translation>Após o Maximum Resource</translation>
</message>
<message>
<location filename="../src/engine/algorithms/ga_mr.cpp" />
<source>After the GA</source>
<translation>Após o AG</translation>
</message>
<message>
<location filename="../src/engine/algorithms/ga_mr.cpp" />
<source>VMs that Maximum Resource removed: %1 of %2.</source>
<translation>VMs retiradas pelo Maximum Resource: %1 de %2.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/ga_mr.cpp" />
<source>Runs the genetic algorithm, then removes the weakest VMs and gives their tasks to the other VMs in turn. The result has both stages, so you can see how much time is lost with fewer VMs.</source>
<translation>Executa o algoritmo genético, depois retira as VMs mais fracas e distribui suas tarefas entre as demais. Mostra quanto custa em tempo usar menos VMs, com as duas fases lado a lado.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/ga_mr.cpp" />
<source>VMs to remove</source>
<translation>VMs retiradas</translation>
</message>
<message>
<location filename="../src/engine/algorithms/ga_mr.cpp" />
<source>The fraction of the VMs that is removed, starting with the weakest.</source>
<translation>A fração das VMs que é retirada, a começar pelas mais fracas.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/ga_mr.cpp" />
<source>Tolerance</source>
<translation>Tolerância</translation>
</message>
<message>
<location filename="../src/engine/algorithms/ga_mr.cpp" />
<source>If you set this, VMs are removed as long as the makespan grows by no more than this fraction.</source>
<translation>Se definida, retiram-se tantas VMs quantas for possível sem que o makespan supere o da primeira fase em mais que esta fração.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/ga_mr.cpp" />
<source>not used</source>
<translation>sem uso</translation>
</message>
<message>
<location filename="../src/engine/algorithms/greedy.cpp" />
<source>Greedy</source>
<translation>Guloso</translation>
</message>
<message>
<location filename="../src/engine/algorithms/greedy.cpp" />
<source>Takes the longest task first, and gives it to the VM that finishes it earliest. It ignores data transfers. It works very well for tasks without data, and is the baseline for tasks with data.</source>
<translation>Toma as tarefas da mais longa para a mais curta e dá a cada uma o término mais cedo, sem contar transferências. É difícil de superar em tarefas sem dados e serve de referência para as que têm dados.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/greedy.cpp" />
<source>Locality greedy</source>
<translation>Guloso com localidade</translation>
</message>
<message>
<location filename="../src/engine/algorithms/greedy.cpp" />
<source>Takes the longest task first, and gives it to the fastest VM that has its data and is not full. It is good for large datasets with several replicas on a slow network.</source>
<translation>Toma as tarefas da mais longa para a mais curta e envia cada uma à VM mais rápida que tem seus dados e não está cheia. Indicado para grandes conjuntos de dados com várias réplicas em uma rede lenta.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/greedy.cpp" />
<source>Rule</source>
<translation>Regra</translation>
</message>
<message>
<location filename="../src/engine/algorithms/greedy.cpp" />
<source>Fastest VM with the data</source>
<translation>Mais rápida com os dados</translation>
</message>
<message>
<location filename="../src/engine/algorithms/greedy.cpp" />
<source>The rule "Earliest finish" adds the transfer time to the compute time, and needs no limit on the tasks per VM.</source>
<translation>Término mais cedo considera os tempos de transferência e de processamento e dispensa o limite.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/greedy.cpp" />
<source>Tasks per VM</source>
<translation>Tarefas por VM</translation>
</message>
<message>
<location filename="../src/engine/algorithms/greedy.cpp" />
<source>A VM with this many tasks is full. The data is then copied to another VM.</source>
<translation>Uma VM com este número de tarefas está cheia, e os dados são copiados para outra.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/greedy.cpp" />
<source>tasks ÷ VMs</source>
<translation>tarefas ÷ VMs</translation>
</message>
<message>
<location filename="../src/engine/algorithms/heft.cpp" />
<source>HEFT</source>
<translation>HEFT</translation>
</message>
<message>
<location filename="../src/engine/algorithms/heft.cpp" />
<source>Ranks each task by the longest path from it to the end of the workflow. In that order, each task goes to the VM that finishes it earliest, and may use an idle gap. It is the standard method for workflows on VMs of different speeds.</source>
<translation>Ordena as tarefas pelo caminho mais longo que vem depois de cada uma e lhes dá o término mais cedo, aproveitando lacunas. É o padrão para workflows em VMs de velocidades diferentes.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/heft.cpp" />
<source>CPOP</source>
<translation>CPOP</translation>
</message>
<message>
<location filename="../src/engine/algorithms/heft.cpp" />
<source>Puts the whole critical path on one VM. Every other task goes to the VM that finishes it earliest. It is good for workflows with one long chain of tasks that passes much data.</source>
<translation>Mantém o caminho crítico em uma só VM e dá às demais tarefas o término mais cedo. Indicado para workflows com uma cadeia longa que transfere muitos dados.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/heft.cpp" />
<source>PEFT</source>
<translation>PEFT</translation>
</message>
<message>
<location filename="../src/engine/algorithms/heft.cpp" />
<source>Works like HEFT, but adds to each finish time an optimistic estimate of the time that remains after it. It is good for workflows in which different tasks run fastest on different VMs.</source>
<translation>Soma a cada término uma estimativa otimista do tempo que restaria depois dele. Indicado para workflows em VMs que se destacam, cada uma, em tarefas diferentes.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/ic_pcp.cpp" />
<source>%1 begins a partial critical path, which no VM can run in time. It goes to %2, where it ends first, at %3 s.</source>
<translation>%1 inicia um caminho crítico parcial, que nenhuma VM executa a tempo. Vai para %2, onde termina primeiro, aos %3 s.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/ic_pcp.cpp" />
<source>%1 begins a partial critical path. No VM in use can run it in time, so it goes to %2, the cheapest new one that can. It ends at %3 s, and adds %5 to the cost.</source>
<translation>%1 inicia um caminho crítico parcial. Nenhuma VM em uso o executa a tempo, então vai para %2, a mais barata das novas que conseguem. Termina aos %3 s e soma %5 ao custo.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/ic_pcp.cpp" />
<source>%1 begins a partial critical path. Of the VMs in use that can run it in time, %2 adds least to the cost: %5. It ends at %3 s.</source>
<translation>%1 inicia um caminho crítico parcial. Das VMs em uso que o executam a tempo, %2 é a que menos soma ao custo: %5. Termina aos %3 s.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/ic_pcp.cpp" />
<source>%1 lies on the same path, and so follows on %2. It ends at %3 s.</source>
<translation>%1 está no mesmo caminho e, por isso, segue em %2. Termina aos %3 s.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/ic_pcp.cpp" />
<source>The partial critical path</source>
<translation>O caminho crítico parcial</translation>
</message>
<message>
<location filename="../src/engine/algorithms/ic_pcp.cpp" />
<source>Latest finish (s)</source>
<translation>Término mais tarde (s)</translation>
</message>
<message>
<location filename="../src/engine/algorithms/ic_pcp.cpp" />
<source>IC-PCP</source>
<translation>IC-PCP</translation>
</message>
<message>
<location filename="../src/engine/algorithms/ic_pcp.cpp" />
<source>Splits the workflow into partial critical paths, and gives each path to the cheapest VM that finishes it in time. It is the usual baseline for minimising cost under a deadline.</source>
<translation>Divide o workflow em caminhos críticos parciais e dá cada um à VM mais barata que o executa a tempo. É a referência usual para o menor custo com prazo.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/loom.cpp" />
<source>This run has no deadline, so loom looked about %1 s ahead for cleaner power. Set a deadline to say how long the tasks may wait.</source>
<translation>Esta execução não tem prazo, então o loom procurou energia mais limpa até cerca de %1 s à frente. Defina um prazo para dizer quanto as tarefas podem esperar.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/loom.cpp" />
<source>This run has no deadline, so loom looked about %1 s ahead for cheaper power. Set a deadline to say how long the tasks may wait.</source>
<translation>Esta execução não tem prazo, então o loom procurou energia mais barata até cerca de %1 s à frente. Defina um prazo para dizer quanto as tarefas podem esperar.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/loom.cpp" />
<source>Loom</source>
<translation>Loom</translation>
</message>
<message>
<location filename="../src/engine/algorithms/loom.cpp" />
<source>Starts from the plans of the best list heuristics, and improves them by simulated annealing. It needs no tuning, and works with any scenario and objective. Use it when you want the best plan that can be found.</source>
<translation>Parte das melhores heurísticas de lista e aplica recozimento em todos os núcleos, sem nada a ajustar. Indicado para qualquer cenário e objetivo, quando se quer o melhor plano que se possa encontrar.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/mct.cpp" />
<source>Minimum completion time</source>
<translation>Menor tempo de conclusão</translation>
</message>
<message>
<location filename="../src/engine/algorithms/mct.cpp" />
<source>Takes the tasks in the order of the file, and gives each to the VM that would finish it first. It is fast, and gives a reasonable plan when the tasks have similar lengths.</source>
<translation>Toma as tarefas na ordem do arquivo e dá cada uma à VM que a terminaria primeiro. É rápido e dá uma primeira resposta razoável para tarefas de tamanho parecido.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/mct.cpp" />
<source>Minimum execution time</source>
<translation>Menor tempo de execução</translation>
</message>
<message>
<location filename="../src/engine/algorithms/mct.cpp" />
<source>Gives each task to the VM on which it runs fastest, even if that VM is busy. It is good when different tasks run fastest on different VMs, and bad when one VM is always the fastest.</source>
<translation>Dá a cada tarefa a VM em que ela executa mais rápido, por mais ocupada que esteja. É indicado para VMs que se destacam em tarefas diferentes e falha quando uma é sempre a mais rápida.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/min_min.cpp" />
<source>Min-min</source>
<translation>Min-min</translation>
</message>
<message>
<location filename="../src/engine/algorithms/min_min.cpp" />
<source>In each step, it places the ready task that can finish first. It is good for tasks whose run times differ from VM to VM, but it leaves the long tasks until the end.</source>
<translation>Aloca repetidamente a tarefa pronta que pode terminar primeiro. É indicado para tarefas cujos tempos de execução variam de uma VM para outra, mas deixa as longas para o fim.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/min_min.cpp" />
<source>Max-min</source>
<translation>Max-min</translation>
</message>
<message>
<location filename="../src/engine/algorithms/min_min.cpp" />
<source>In each step, it places the ready task whose earliest finish time is the latest. It is good for a few long tasks among many short ones, as in most traces.</source>
<translation>Aloca repetidamente a tarefa pronta cujo término mais cedo é o mais tardio. Indicado para poucas tarefas longas entre muitas curtas, como na maioria dos traços.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/min_min.cpp" />
<source>Sufferage</source>
<translation>Sufferage</translation>
</message>
<message>
<location filename="../src/engine/algorithms/min_min.cpp" />
<source>In each step, it places the ready task that would lose the most time on its second-best VM. It is good when each task is much better on certain VMs, because of speed or data.</source>
<translation>Aloca repetidamente a tarefa pronta que mais perderia se recebesse sua segunda melhor VM. Indicado para tarefas que preferem certas VMs, pela velocidade ou pelos dados.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/min_min.cpp" />
<source>Each round places</source>
<translation>Cada rodada aloca</translation>
</message>
<message>
<location filename="../src/engine/algorithms/min_min.cpp" />
<source>One task</source>
<translation>Uma tarefa</translation>
</message>
<message>
<location filename="../src/engine/algorithms/min_min.cpp" />
<source>One task per VM</source>
<translation>Uma tarefa por VM</translation>
</message>
<message>
<location filename="../src/engine/algorithms/min_min.cpp" />
<source>Both versions of the algorithm appear in published papers.</source>
<translation>As duas formas constam da literatura.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/moheft.cpp" />
<source>Plan %1 of %2</source>
<translation>Plano %1 de %2</translation>
</message>
<message>
<location filename="../src/engine/algorithms/moheft.cpp" />
<source>%1 is tried on each VM in each kept schedule. In the one that leads to the answer, it goes to %2, ends at %3 s, and adds %5 to the cost.</source>
<translation>%1 é testada em cada VM de cada escalonamento mantido. No que leva à resposta, vai para %2, termina aos %3 s e soma %5 ao custo.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/moheft.cpp" />
<source>The schedules that are kept</source>
<translation>Os escalonamentos mantidos</translation>
</message>
<message>
<location filename="../src/engine/algorithms/moheft.cpp" />
<source>Extends schedule</source>
<translation>Estende o escalonamento</translation>
</message>
<message>
<location filename="../src/engine/algorithms/moheft.cpp" />
<source>Makespan (s)</source>
<translation>Makespan (s)</translation>
</message>
<message>
<location filename="../src/engine/algorithms/moheft.cpp" />
<source>Number</source>
<translation>Número</translation>
</message>
<message>
<location filename="../src/engine/algorithms/moheft.cpp" />
<source>MOHEFT</source>
<translation>MOHEFT</translation>
</message>
<message>
<location filename="../src/engine/algorithms/moheft.cpp" />
<source>Works like HEFT, but keeps several partial schedules with different times and costs. The result is a Pareto front. Use it to see what a shorter deadline would cost.</source>
<translation>Funciona como o HEFT, mas mantém vários escalonamentos parciais que trocam tempo por custo e responde com uma fronteira de Pareto. Indicado para escolher um prazo quando não se sabe quanto o tempo custa.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/moheft.cpp" />
<source>Schedules kept (K)</source>
<translation>Escalonamentos mantidos (K)</translation>
</message>
<message>
<location filename="../src/engine/algorithms/moheft.cpp" />
<source>The maximum number of plans on the Pareto front.</source>
<translation>O máximo de planos na fronteira.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/next_fit.cpp" />
<source>SLA next fit</source>
<translation>Next fit com SLA</translation>
</message>
<message>
<location filename="../src/engine/algorithms/next_fit.cpp" />
<source>Gives each request to the next VM in turn that has enough free resources. If there is none, it starts an on-demand VM. It is good for streams of requests on a pool of VMs that may grow.</source>
<translation>Dá a cada requisição a próxima VM do rodízio com espaço para tudo o que ela reserva, ou inicia uma VM sob demanda. Indicado para fluxos de requisições de serviço em um pool que pode crescer.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/next_fit.cpp" />
<source>One request per VM</source>
<translation>Uma requisição por VM</translation>
</message>
<message>
<location filename="../src/engine/algorithms/next_fit.cpp" />
<source>Gives each request its own VM, and starts an on-demand VM if none is idle. As a baseline, it shows how much is saved by sharing VMs.</source>
<translation>Dá a cada requisição uma VM exclusiva, iniciando uma sob demanda se nenhuma estiver ociosa. É a referência que mostra quanto se economiza ao compartilhar VMs.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/nsga2.cpp" />
<source>Second objective</source>
<translation>Segundo objetivo</translation>
</message>
<message>
<location filename="../src/engine/algorithms/nsga2.cpp" />
<source>The Pareto front shows the trade-off between the objective of the run and this objective.</source>
<translation>A fronteira contrapõe o objetivo da execução a este.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/nsga2.cpp" />
<source>None</source>
<comment>no third objective</comment>
<translation>Nenhum</translation>
</message>
<message>
<location filename="../src/engine/algorithms/nsga2.cpp" />
<source>Third objective</source>
<translation>Terceiro objetivo</translation>
</message>
<message>
<location filename="../src/engine/algorithms/nsga2.cpp" />
<source>With a third objective, the Pareto front is a surface.</source>
<translation>Com um terceiro objetivo, a fronteira de Pareto é uma superfície.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/nsga2.cpp" />
<source>Crossover probability</source>
<translation>Probabilidade de cruzamento</translation>
</message>
<message>
<location filename="../src/engine/algorithms/nsga2.cpp" />
<source>The probability that two parents mix their genes.</source>
<translation>A probabilidade de dois pais misturarem seus genes.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/nsga2.cpp" />
<source>Mutations</source>
<translation>Mutações</translation>
</message>
<message>
<location filename="../src/engine/algorithms/nsga2.cpp" />
<source>The number of tasks in each child that get a random VM.</source>
<translation>As tarefas de cada filho que recebem uma VM aleatória.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/nsga2.cpp" />
<source>Start from heuristics</source>
<translation>Partir de heurísticas</translation>
</message>
<message>
<location filename="../src/engine/algorithms/nsga2.cpp" />
<source>Adds a fast plan and a cheap plan to the first generation. This makes the Pareto front wider.</source>
<translation>Inclui um plano rápido e um barato na primeira geração, o que alarga a fronteira.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/nsga2.cpp" />
<source>NSGA-II</source>
<translation>NSGA-II</translation>
</message>
<message>
<location filename="../src/engine/algorithms/nsga2.cpp" />
<source>A genetic algorithm that finds a Pareto front: plans that are each the best for some balance of the objectives. Use it to choose between time, cost and energy without giving them weights first.</source>
<translation>Evolui uma fronteira de Pareto: planos dos quais nenhum é melhor que outro em todos os objetivos. Indicado para escolher entre tempo, custo e energia sem ponderá-los de antemão.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/packing.cpp" />
<source>Best fit</source>
<translation>Best fit</translation>
</message>
<message>
<location filename="../src/engine/algorithms/packing.cpp" />
<source>Packs the tasks into one cluster. It takes the largest demand first, and chooses the VM with the least room left over. It is good for tasks that reserve RAM, disk and bandwidth. It ignores their lengths.</source>
<translation>Empacota as tarefas em um cluster, da maior demanda para a menor, cada uma onde deixa menos espaço livre. É indicado para tarefas que reservam RAM, disco e banda, e ignora seus tamanhos.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/packing.cpp" />
<source>Graph cut</source>
<translation>Corte de grafo</translation>
</message>
<message>
<location filename="../src/engine/algorithms/packing.cpp" />
<source>Divides the task graph among the VMs of one cluster in proportion to their speed, so that little data moves between VMs. It is good for workflows in which transfers matter more than waiting.</source>
<translation>Particiona o grafo de tarefas entre as VMs de um cluster, na proporção de suas velocidades, cortando poucos dados. Indicado para workflows cujas transferências custam mais que a espera.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/prolis.cpp" />
<source>%1 ends by its own deadline at the least added cost, %5, on %2. It ends at %3 s.</source>
<translation>%1 termina dentro do próprio prazo com o menor custo adicional, %5, em %2. Termina aos %3 s.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/prolis.cpp" />
<source>%1 cannot meet its own deadline of %4 s on any VM. The VM where it ends first gets a faster type, and is now %2.</source>
<translation>Em nenhuma VM %1 termina dentro do próprio prazo de %4 s. Aquela em que termina primeiro recebe um tipo mais rápido e agora é %2.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/prolis.cpp" />
<source>%1 cannot meet its own deadline of %4 s on any VM. It goes to %2, where it ends first, at %3 s.</source>
<translation>Em nenhuma VM %1 termina dentro do próprio prazo de %4 s. Vai para %2, onde termina primeiro, aos %3 s.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/prolis.cpp" />
<source>The order of the tasks</source>
<translation>A ordem das tarefas</translation>
</message>
<message>
<location filename="../src/engine/algorithms/prolis.cpp" />
<source>Own deadline (s)</source>
<translation>Prazo próprio (s)</translation>
</message>
<message>
<location filename="../src/engine/algorithms/prolis.cpp" />
<source>Upward rank (s)</source>
<translation>Rank ascendente (s)</translation>
</message>
<message>
<location filename="../src/engine/algorithms/prolis.cpp" />
<source>ProLiS</source>
<translation>ProLiS</translation>
</message>
<message>
<location filename="../src/engine/algorithms/prolis.cpp" />
<source>Divides the deadline among the tasks, and gives each task the cheapest VM that meets its own deadline. It is good for minimising the cost of a large workflow under a deadline.</source>
<translation>Reparte o prazo entre as tarefas e dá a cada uma a VM mais barata que cumpre sua parte. Indicado para o menor custo com prazo em workflows grandes.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/prolis.cpp" />
<source>Transfer weight (θ)</source>
<translation>Peso das transferências (θ)</translation>
</message>
<message>
<location filename="../src/engine/algorithms/prolis.cpp" />
<source>The larger this value is, the more the transfers count in the ranks. At 1, they do not count.</source>
<translation>Quanto maior, mais transferências contam nos ranks. Em 1, nenhuma conta.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/pso.cpp" />
<source>Particles</source>
<translation>Partículas</translation>
</message>
<message>
<location filename="../src/engine/algorithms/pso.cpp" />
<source>The number of plans in the swarm.</source>
<translation>Os planos do enxame.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/pso.cpp" />
<source>Iterations</source>
<translation>Iterações</translation>
</message>
<message>
<location filename="../src/engine/algorithms/pso.cpp" />
<source>If you give no limit, the search makes particles × iterations evaluations.</source>
<translation>Se você não informar um limite, a busca faz partículas × iterações avaliações.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/pso.cpp" />
<source>Inertia</source>
<translation>Inércia</translation>
</message>
<message>
<location filename="../src/engine/algorithms/pso.cpp" />
<source>The fraction of its velocity that a particle keeps in each iteration.</source>
<translation>A fração da velocidade que uma partícula conserva.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/pso.cpp" />
<source>Cognitive weight (c1)</source>
<translation>Peso cognitivo (c1)</translation>
</message>
<message>
<location filename="../src/engine/algorithms/pso.cpp" />
<source>How strongly a particle moves towards its own best plan.</source>
<translation>A força com que uma partícula é atraída pelo seu próprio melhor plano.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/pso.cpp" />
<source>Social weight (c2)</source>
<translation>Peso social (c2)</translation>
</message>
<message>
<location filename="../src/engine/algorithms/pso.cpp" />
<source>How strongly a particle moves towards the best plan of the swarm.</source>
<translation>A força com que uma partícula é atraída pelo melhor plano do enxame.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/pso.cpp" />
<source>Constriction</source>
<translation>Constrição</translation>
</message>
<message>
<location filename="../src/engine/algorithms/pso.cpp" />
<source>Uses Clerc's constriction factor instead of the inertia. If c1 + c2 is 4 or less, both are scaled so that their sum is 4.1.</source>
<translation>Usa o fator de Clerc no lugar da inércia. Atrações que somam 4 ou menos são reescaladas para 4,1.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/pso.cpp" />
<source>Particle swarm</source>
<translation>Enxame de partículas</translation>
</message>
<message>
<location filename="../src/engine/algorithms/pso.cpp" />
<source>Each particle is a plan, and moves towards its own best plan and the best plan of the swarm. It works with any objective, and is good for minimising the cost of small workflows.</source>
<translation>Move um enxame de planos, cada um atraído pelo seu próprio melhor e pelo melhor do enxame. Aceita qualquer objetivo e é indicado para workflows pequenos em que o custo importa.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/pso.cpp" />
<source>Particle swarm, round by round</source>
<translation>Enxame de partículas, por rodadas</translation>
</message>
<message>
<location filename="../src/engine/algorithms/pso.cpp" />
<source>Plans all tasks with a particle swarm. Each time that some tasks become ready, it plans them again. It is good for workflows that are scheduled while they run.</source>
<translation>Planeja todas as tarefas com um enxame de partículas e replaneja cada lote quando ele fica pronto. Indicado para workflows despachados à medida que avançam.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/queue_policy.cpp" />
<source>Choice of VM</source>
<translation>Escolha da VM</translation>
</message>
<message>
<location filename="../src/engine/algorithms/queue_policy.cpp" />
<source>Fastest for the task</source>
<translation>A mais rápida</translation>
</message>
<message>
<location filename="../src/engine/algorithms/queue_policy.cpp" />
<source>First in the list</source>
<translation>A primeira da lista</translation>
</message>
<message>
<location filename="../src/engine/algorithms/queue_policy.cpp" />
<source>At random</source>
<translation>Ao acaso</translation>
</message>
<message>
<location filename="../src/engine/algorithms/queue_policy.cpp" />
<source>How a task chooses among the VMs that have room for it. The fastest VM is the one where it is expected to finish first.</source>
<translation>Qual das VMs com espaço a tarefa recebe. A mais rápida é aquela em que se espera que ela termine primeiro.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/queue_policy.cpp" />
<source>By the queue</source>
<translation>Pela fila</translation>
</message>
<message>
<location filename="../src/engine/algorithms/queue_policy.cpp" />
<source>By utilisation</source>
<translation>Pela utilização</translation>
</message>
<message>
<location filename="../src/engine/algorithms/queue_policy.cpp" />
<source>The rule for leasing VMs: one VM for each waiting task, or enough VMs to keep the utilisation at its target.</source>
<translation>Quando alugar VMs: uma para cada tarefa em espera, ou tantas quantas mantenham a utilização na meta.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/queue_policy.cpp" />
<source>Target utilisation</source>
<translation>Meta de utilização</translation>
</message>
<message>
<location filename="../src/engine/algorithms/queue_policy.cpp" />
<source>The fraction of the cores that scaling by utilisation tries to keep busy.</source>
<translation>A fração dos núcleos que a escala pela utilização tenta manter ocupada.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/queue_policy.cpp" />
<source>Cool-down</source>
<translation>Tempo de pausa</translation>
</message>
<message>
<location filename="../src/engine/algorithms/queue_policy.cpp" />
<source>Scaling by utilisation waits this long after it has leased or released VMs.</source>
<translation>Depois de alugar ou liberar VMs, a escala pela utilização espera este tempo.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/queue_policy.cpp" />
<source>s</source>
<translation>s</translation>
</message>
<message>
<location filename="../src/engine/algorithms/registry.cpp" />
<source>as its script says</source>
<translation>conforme o script</translation>
</message>
<message>
<location filename="../src/engine/algorithms/registry.cpp" />
<source>knows only the present</source>
<translation>conhece só o presente</translation>
</message>
<message>
<location filename="../src/engine/algorithms/registry.cpp" />
<source>knows the future</source>
<translation>conhece o futuro</translation>
</message>
<message>
<location filename="../src/engine/algorithms/registry.cpp" />
<source>Baselines</source>
<translation>Referências</translation>
</message>
<message>
<location filename="../src/engine/algorithms/registry.cpp" />
<source>Workflow heuristics</source>
<translation>Heurísticas para workflows</translation>
</message>
<message>
<location filename="../src/engine/algorithms/registry.cpp" />
<source>Data and packing</source>
<translation>Dados e empacotamento</translation>
</message>
<message>
<location filename="../src/engine/algorithms/registry.cpp" />
<source>Leasing</source>
<translation>Locação</translation>
</message>
<message>
<location filename="../src/engine/algorithms/registry.cpp" />
<source>Policies for services</source>
<translation>Políticas para serviços</translation>
</message>
<message>
<location filename="../src/engine/algorithms/registry.cpp" />
<source>Searches</source>
<translation>Buscas</translation>
</message>
<message>
<location filename="../src/engine/algorithms/registry.cpp" />
<source>Your own</source>
<translation>Os seus</translation>
</message>
<message>
<location filename="../src/engine/algorithms/round_robin.cpp" />
<source>Round robin</source>
<translation>Round robin</translation>
</message>
<message>
<location filename="../src/engine/algorithms/round_robin.cpp" />
<source>Gives the tasks to the VMs in turn, and ignores lengths and speeds. It is the default in CloudSim, and the baseline in most papers.</source>
<translation>Distribui as tarefas entre as VMs em rodízio, sem considerar tamanhos nem velocidades. É o padrão do CloudSim e a referência de comparação da maioria dos artigos.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/round_robin.cpp" />
<source>Random</source>
<translation>Aleatório</translation>
</message>
<message>
<location filename="../src/engine/algorithms/round_robin.cpp" />
<source>Gives each task to a random VM that is large enough for it. As a baseline, it shows how much better a real method is.</source>
<translation>Dá a cada tarefa uma VM sorteada entre aquelas em que ela cabe. Mostra quanto um método ganha em relação a não usar método algum.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/service_policies.cpp" />
<source>Fixed threshold</source>
<translation>Limiar fixo</translation>
</message>
<message>
<location filename="../src/engine/algorithms/service_policies.cpp" />
<source>Interquartile range (IQR)</source>
<translation>Intervalo interquartil (IQR)</translation>
</message>
<message>
<location filename="../src/engine/algorithms/service_policies.cpp" />
<source>Median absolute deviation (MAD)</source>
<translation>Desvio absoluto mediano (MAD)</translation>
</message>
<message>
<location filename="../src/engine/algorithms/service_policies.cpp" />
<source>Local regression</source>
<translation>Regressão local</translation>
</message>
<message>
<location filename="../src/engine/algorithms/service_policies.cpp" />
<source>Least RAM (quickest move)</source>
<translation>Menos RAM (migração mais rápida)</translation>
</message>
<message>
<location filename="../src/engine/algorithms/service_policies.cpp" />
<source>Least load</source>
<translation>Menor carga</translation>
</message>
<message>
<location filename="../src/engine/algorithms/service_policies.cpp" />
<source>Highest correlation</source>
<translation>Maior correlação</translation>
</message>
<message>
<location filename="../src/engine/algorithms/service_policies.cpp" />
<source>Random</source>
<comment>which VM to move</comment>
<translation>Aleatória</translation>
</message>
<message>
<location filename="../src/engine/algorithms/service_policies.cpp" />
<source>No migration</source>
<translation>Sem migração</translation>
</message>
<message>
<location filename="../src/engine/algorithms/service_policies.cpp" />
<source>Leaves every VM on the host where it was first placed. It never overloads a host, and is the baseline for the energy that other policies save.</source>
<translation>Deixa cada VM no host em que foi alocada no início. Nunca sobrecarrega um host, e é a referência para a energia que as outras políticas economizam.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/service_policies.cpp" />
<source>Moves VMs off the hosts that are too busy, and empties the least busy hosts so that they can sleep. It is the method of the best-known CloudSim study, and it makes many migrations.</source>
<translation>Tira VMs dos hosts ocupados demais e esvazia os menos ocupados para que possam dormir. É o método do estudo mais conhecido do CloudSim, e faz muitas migrações.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/service_policies.cpp" />
<source>Overload detector</source>
<translation>Detector de sobrecarga</translation>
</message>
<message>
<location filename="../src/engine/algorithms/service_policies.cpp" />
<source>How the policy decides that a host is too busy.</source>
<translation>Como a política decide que um host está ocupado demais.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/service_policies.cpp" />
<source>Safety</source>
<translation>Segurança</translation>
</message>
<message>
<location filename="../src/engine/algorithms/service_policies.cpp" />
<source>The threshold of utilisation, or the factor of the other detectors. The usual values are 0.8 (threshold), 1.5 (IQR), 2.5 (MAD) and 1.2 (regression).</source>
<translation>O limiar de utilização, ou o fator dos outros detectores. Os valores usuais são 0,8 (limiar), 1,5 (IQR), 2,5 (MAD) e 1,2 (regressão).</translation>
</message>
<message>
<location filename="../src/engine/algorithms/service_policies.cpp" />
<source>the usual value</source>
<translation>o valor usual</translation>
</message>
<message>
<location filename="../src/engine/algorithms/service_policies.cpp" />
<source>VM to move</source>
<translation>VM a mover</translation>
</message>
<message>
<location filename="../src/engine/algorithms/service_policies.cpp" />
<source>Which VM leaves a host that is too busy.</source>
<translation>Qual VM sai de um host ocupado demais.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/service_policies.cpp" />
<source>Forecast and pack</source>
<translation>Prever e agrupar</translation>
</message>
<message>
<location filename="../src/engine/algorithms/service_policies.cpp" />
<source>Forecasts each VM's load from its past, and packs the most efficient hosts with room for the forecast's error. It saves energy with little overload and few migrations.</source>
<translation>Prevê a carga de cada VM pelo seu histórico e enche os hosts mais eficientes, com folga para o erro da previsão. Economiza energia com pouca sobrecarga e poucas migrações.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/service_policies.cpp" />
<source>Safety margin</source>
<translation>Margem de segurança</translation>
</message>
<message>
<location filename="../src/engine/algorithms/service_policies.cpp" />
<source>The room that is left on a host, as a multiple of the usual error of its forecast. More gives less overload, and uses more energy.</source>
<translation>A folga deixada em um host, como múltiplo do erro usual de sua previsão. Um valor maior dá menos sobrecarga e consome mais energia.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/solve_in_time.cpp" />
<source>The time limit passed before there was a schedule.</source>
<translation>O limite de tempo se esgotou antes de haver um escalonamento.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/solve_in_time.cpp" />
<source>The time limit was reached before the search had a plan. This plan was made by round robin.</source>
<translation>O limite de tempo se esgotou antes de a busca ter um plano. Este foi feito por round robin.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/workqueue.cpp" />
<source>Workqueue</source>
<translation>Workqueue</translation>
</message>
<message>
<location filename="../src/engine/algorithms/workqueue.cpp" />
<source>Starts any waiting task as soon as a VM has room for it. It is good for many small independent tasks, but a last task on a slow VM can delay the end.</source>
<translation>Inicia qualquer tarefa em espera assim que alguma VM tem espaço para ela. É indicado para muitas tarefas pequenas e independentes, mas uma última tarefa em uma VM lenta atrasa o fim.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/workqueue.cpp" />
<source>Workqueue with replication</source>
<translation>Workqueue com replicação</translation>
</message>
<message>
<location filename="../src/engine/algorithms/workqueue.cpp" />
<source>Works like Workqueue, and then copies running tasks to idle VMs. When one copy finishes, the others are cancelled. It is good for VMs of unknown speed. It saves time, but wastes some work.</source>
<translation>Funciona como o Workqueue e depois copia tarefas em execução para VMs ociosas; a primeira cópia a terminar cancela as outras. É indicado para VMs de velocidade desconhecida e paga o tempo ganho com trabalho desperdiçado.</translation>
</message>
<message>
<location filename="../src/engine/algorithms/workqueue.cpp" />
<source>Copies</source>
<translation>Cópias</translation>
</message>
<message>
<location filename="../src/engine/algorithms/workqueue.cpp" />
<source>The maximum number of VMs that run the same task, including the first.</source>
<translation>O máximo de VMs que executam uma mesma tarefa, incluindo a primeira.</translation>
</message>
<message>
<location filename="../src/engine/analysis/eligibility.cpp" />
<source>%1 kinds of task on %2 VMs are too many: %3.</source>
<translation>%1 tipos de tarefa em %2 VMs são demais: %3.</translation>
</message>
<message>
<location filename="../src/engine/analysis/factors.cpp" />
<source>A budget factor needs a VM or a type that is large enough for every task.</source>
<translation>Um fator de orçamento precisa de uma VM ou de um tipo grande o bastante para todas as tarefas.</translation>
</message>
<message>
<location filename="../src/engine/analysis/factors.cpp" />
<source>A budget factor needs prices, but here one VM can run all the tasks at no cost.</source>
<translation>Um fator de orçamento precisa de preços, mas aqui uma VM executa todas as tarefas de graça.</translation>
</message>
<message>
<location filename="../src/engine/analysis/fleet_validator.cpp" />
<source>VM %1 does not boot once, for its boot time</source>
<translation>a VM %1 não inicializa uma única vez, pelo seu tempo de inicialização</translation>
</message>
<message>
<location filename="../src/engine/analysis/fleet_validator.cpp" />
<source>VM %1 does not fit its host</source>
<translation>a VM %1 não cabe no seu host</translation>
</message>
<message>
<location filename="../src/engine/analysis/fleet_validator.cpp" />
<source>VM %1 is not leased for the time that it is used</source>
<translation>a VM %1 não está alugada pelo tempo em que é usada</translation>
</message>
<message>
<location filename="../src/engine/analysis/fleet_validator.cpp" />
<source>VM %1 is leased while its type is at its limit</source>
<translation>a VM %1 é alugada quando seu tipo está no limite</translation>
</message>
<message>
<location filename="../src/engine/analysis/metric_validator.cpp" />
<source>its metric %1 is given as %2, but adds up to %3</source>
<translation>sua métrica %1 é dada como %2, mas a soma dá %3</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>The time at which the last task finishes</source>
<translation>O instante em que a última tarefa termina</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Leases + task costs + sent data, over all VMs</source>
<translation>Locações + custos das tarefas + dados enviados, em todas as VMs</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Largest VM cost</source>
<translation>Maior custo de VM</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>The largest lease + task costs + sent data of one VM</source>
<translation>O maior valor de locação + custos das tarefas + dados enviados de uma VM</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Energy</source>
<translation>Energia</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>The power of all hosts over the whole run, times the PUE of their datacenter</source>
<translation>A potência de todos os hosts ao longo de toda a execução, vezes o PUE de seu datacenter</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>VMs that ran a task</source>
<translation>VMs que executaram alguma tarefa</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Core-seconds in use ÷ (cores of all VMs × makespan). A VM of a type counts only while it is leased</source>
<translation>Núcleos-segundo ocupados ÷ (núcleos de todas as VMs × makespan). Uma VM de um tipo só conta enquanto está alugada</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Resource use</source>
<translation>Uso de recursos</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Demand × duration ÷ (capacity of the used VMs × makespan), averaged over the resources that some task demands</source>
<translation>Demanda × duração ÷ (capacidade das VMs usadas × makespan), na média dos recursos que alguma tarefa demanda</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Mean wait</source>
<translation>Espera média</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Start − the time when the task had arrived and its parents had finished</source>
<translation>Início − o instante em que a tarefa já havia chegado e suas predecessoras haviam terminado</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Longest wait</source>
<translation>Maior espera</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>The longest wait of any task</source>
<translation>A maior espera entre todas as tarefas</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>95th percentile of the wait</source>
<translation>Percentil 95 da espera</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>About 1 task in 20 waits longer than this</source>
<translation>Cerca de 1 tarefa em 20 espera mais que isso</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Finish − arrival</source>
<translation>Término − chegada</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Mean response</source>
<translation>Resposta média</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Mean bounded slowdown</source>
<translation>Slowdown limitado médio</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>max(1, (wait + duration) ÷ max(duration, 10 s))</source>
<translation>max(1, (espera + duração) ÷ max(duração, 10 s))</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Late tasks</source>
<translation>Tarefas atrasadas</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Tasks that finish after a deadline of their own. The deadline of the whole run is not counted here</source>
<translation>Tarefas que terminam depois de um prazo próprio. O prazo da execução inteira não conta aqui</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Between VMs, and to and from the client</source>
<translation>Entre VMs, e de e para o cliente</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Data moved</source>
<translation>Dados transferidos</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>The time for all tasks on the best single VM ÷ makespan</source>
<translation>Tempo serial na melhor VM ÷ makespan</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>(max − min) ÷ mean of the VMs' busy times</source>
<translation>(máx. − mín.) ÷ média dos tempos de ocupação das VMs</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Deployment efficiency</source>
<translation>Eficiência de implantação</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Tasks that waited for nothing but their VM's boot ÷ all tasks</source>
<translation>Tarefas que só esperaram a inicialização da sua VM ÷ todas as tarefas</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Requests per VM</source>
<translation>Requisições por VM</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Tasks ÷ VMs used</source>
<translation>Tarefas ÷ VMs usadas</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Cost ÷ the lowest cost of running all tasks on one VM</source>
<translation>Custo ÷ o menor custo de todas as tarefas em sequência em uma só VM</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Mean workflow response</source>
<translation>Resposta média dos workflows</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>A workflow's last finish − its arrival</source>
<translation>Último término de um workflow − sua chegada</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Late workflows</source>
<translation>Workflows atrasados</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Workflows that finish after their own deadline</source>
<translation>Workflows que terminam após o próprio prazo</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Lost work</source>
<translation>Trabalho perdido</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>The compute time of attempts that did not finish, minus the part that checkpoints saved</source>
<translation>A computação das tentativas que não terminaram, menos o que os checkpoints salvaram</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Carbon</source>
<translation>Carbono</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>The energy, times the carbon intensity at the time and place where it was used</source>
<translation>A energia, vezes a intensidade de carbono no momento e no lugar em que foi consumida</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Energy cost</source>
<translation>Custo da energia</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>The energy, times the price of power at the time and place where it was used. It is not part of the cost</source>
<translation>A energia, vezes o preço da eletricidade no momento e no lugar em que foi consumida. Não faz parte do custo</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Migrations</source>
<translation>Migrações</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>The moves of VMs from one host to another</source>
<translation>As mudanças de VMs de um host para outro</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Time overloaded</source>
<translation>Tempo em sobrecarga</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>The time for which hosts are overloaded ÷ the time for which they are on</source>
<translation>O tempo em que os hosts ficam sobrecarregados ÷ o tempo em que ficam ligados</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Loss by migration</source>
<translation>Perda por migração</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>A tenth of the demand of moving VMs ÷ all demand</source>
<translation>Um décimo da demanda das VMs em migração ÷ toda a demanda</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Time overloaded × loss by migration</source>
<translation>Tempo em sobrecarga × perda por migração</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>Mean hosts on</source>
<translation>Média de hosts ligados</translation>
</message>
<message>
<location filename="../src/engine/analysis/metrics.cpp" />
<source>The time for which hosts are on ÷ the length of the run</source>
<translation>O tempo em que os hosts ficam ligados ÷ a duração da execução</translation>
</message>
<message>
<location filename="../src/engine/analysis/mishap_validator.cpp" />
<source>task %1 runs while its VM is down</source>
<translation>a tarefa %1 executa enquanto sua VM está fora do ar</translation>
</message>
<message>
<location filename="../src/engine/analysis/mishap_validator.cpp" />
<source>task %1 is killed although its VM is up</source>
<translation>a tarefa %1 é interrompida embora sua VM esteja no ar</translation>
</message>
<message>
<location filename="../src/engine/analysis/mishap_validator.cpp" />
<source>the wrong attempts of task %1 fail</source>
<translation>as tentativas da tarefa %1 que falham são as erradas</translation>
</message>
<message>
<location filename="../src/engine/analysis/mishap_validator.cpp" />
<source>VM %1 is still leased after it went down</source>
<translation>a VM %1 continua alugada depois de cair</translation>
</message>
<message>
<location filename="../src/engine/analysis/objective.cpp" />
<source>The term %1 of the objective needs a weight above 0, as in 0.5*cost.</source>
<translation>O termo %1 do objetivo precisa de um peso maior que 0, como em 0.5*cost.</translation>
</message>
<message>
<location filename="../src/engine/analysis/objective.cpp" />
<source>Resource use and time</source>
<translation>Uso de recursos e tempo</translation>
</message>
<message>
<location filename="../src/engine/analysis/objective.cpp" />
<source>Unknown objective %1. The objectives are: %2.</source>
<translation>Objetivo desconhecido: %1. Os objetivos são: %2.</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>Tasks finished</source>
<translation>Tarefas concluídas</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>Tasks waiting</source>
<translation>Tarefas em espera</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>Hosts on</source>
<translation>Hosts ligados</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>Overloaded</source>
<translation>Em sobrecarga</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>Power</source>
<translation>Potência</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>Computing</source>
<translation>Processamento</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>Receiving input (stage-in)</source>
<translation>Recebendo a entrada</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>Sending output (stage-out)</source>
<translation>Enviando a saída</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>Busy</source>
<translation>Ocupação</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>Lease</source>
<comment>the part of the cost that is rent</comment>
<translation>Aluguel</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>Task costs</source>
<translation>Custos das tarefas</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>Sent data</source>
<translation>Dados enviados</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>Fetched</source>
<translation>Remotos</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>Local</source>
<translation>Locais</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>Busy (s)</source>
<translation>Ocupação (s)</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>Load per VM</source>
<translation>Carga por VM</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>No task takes any time.</source>
<translation>Nenhuma tarefa consome tempo.</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>Cost per VM</source>
<translation>Custo por VM</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>Nothing that was used has a price.</source>
<translation>Nada do que foi usado tem preço.</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>Cores in use (%)</source>
<translation>Núcleos ocupados (%)</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>Queue length</source>
<translation>Tamanho da fila</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>No task had to wait.</source>
<translation>Nenhuma tarefa precisou esperar.</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>Power (W)</source>
<translation>Potência (W)</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>No host that was used has a power model.</source>
<translation>Nenhum dos hosts usados tem a potência definida.</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>Task phases</source>
<translation>Fases das tarefas</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>Data read (MB)</source>
<translation>Dados lidos (MB)</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>No task reads a dataset or its parents' data.</source>
<translation>Nenhuma tarefa lê um conjunto de dados ou dados de suas predecessoras.</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>VMs leased</source>
<translation>VMs alugadas</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>No VM was leased on demand.</source>
<translation>Nenhuma VM foi alugada sob demanda.</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>Migrations so far</source>
<translation>Migrações acumuladas</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>No VM was moved.</source>
<translation>Nenhuma VM foi movida.</translation>
</message>
<message>
<location filename="../src/engine/analysis/result_charts.cpp" />
<source>Unknown chart %1. The charts are: %2.</source>
<translation>Gráfico desconhecido: %1. Os gráficos são: %2.</translation>
</message>
<message>
<location filename="../src/engine/analysis/service_validator.cpp" />
<source>VM %1 starts on a host that it may not use</source>
<translation>a VM %1 começa em um host que não pode usar</translation>
</message>
<message>
<location filename="../src/engine/analysis/service_validator.cpp" />
<source>VM %1 starts on a host that has no room for it</source>
<translation>a VM %1 começa em um host sem espaço para ela</translation>
</message>
<message>
<location filename="../src/engine/analysis/service_validator.cpp" />
<source>VM %1 moves at %2 s, which is not the start of a load step</source>
<translation>a VM %1 migra aos %2 s, que não é o início de um passo de carga</translation>
</message>
<message>
<location filename="../src/engine/analysis/service_validator.cpp" />
<source>VM %1 moves at %2 s, after its load has ended</source>
<translation>a VM %1 migra aos %2 s, depois do fim de sua carga</translation>
</message>
<message>
<location filename="../src/engine/analysis/service_validator.cpp" />
<source>VM %1 moves at %2 s, while it is still moving</source>
<translation>a VM %1 migra aos %2 s, enquanto ainda está migrando</translation>
</message>
<message>
<location filename="../src/engine/analysis/service_validator.cpp" />
<source>the move of VM %1 at %2 s does not lead from its host to another</source>
<translation>a migração da VM %1 aos %2 s não vai do seu host para outro</translation>
</message>
<message>
<location filename="../src/engine/analysis/service_validator.cpp" />
<source>the move of VM %1 at %2 s does not take the time that its RAM needs</source>
<translation>a migração da VM %1 aos %2 s não leva o tempo que sua RAM exige</translation>
</message>
<message>
<location filename="../src/engine/analysis/service_validator.cpp" />
<source>VM %1 moves at %2 s to a host that cannot take it</source>
<translation>a VM %1 migra aos %2 s para um host que não pode recebê-la</translation>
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
<translation>ele não contém cada tarefa exatamente uma vez</translation>
</message>
<message>
<location filename="../src/engine/analysis/validator.cpp" />
<source>a copy of task %1 does not end when the task finishes</source>
<translation>uma cópia da tarefa %1 não acaba quando a tarefa termina</translation>
</message>
<message>
<location filename="../src/engine/analysis/validator.cpp" />
<source>it has checkpoints, and the scenario has none</source>
<translation>ele tem checkpoints, e o cenário não tem</translation>
</message>
<message>
<location filename="../src/engine/analysis/validator.cpp" />
<source>the checkpoints of task %1 are wrong</source>
<translation>os checkpoints da tarefa %1 estão errados</translation>
</message>
<message>
<location filename="../src/engine/analysis/validator.cpp" />
<source>task %1 computes for the wrong time</source>
<translation>o processamento da tarefa %1 tem duração incorreta</translation>
</message>
<message>
<location filename="../src/engine/analysis/validator.cpp" />
<source>a transfer of task %1 takes the wrong time</source>
<translation>uma transferência da tarefa %1 tem duração incorreta</translation>
</message>
<message>
<location filename="../src/engine/analysis/validator.cpp" />
<source>task %1 fetches a dataset that its VM has fetched already</source>
<translation>a tarefa %1 obtém um conjunto de dados que sua VM já obteve</translation>
</message>
<message>
<location filename="../src/engine/analysis/validator.cpp" />
<source>task %1 starts before its data is there</source>
<translation>a tarefa %1 começa antes de seus dados chegarem</translation>
</message>
<message>
<location filename="../src/engine/analysis/validator.cpp" />
<source>task %1 fetches a dataset from a VM that does not hold it</source>
<translation>a tarefa %1 obtém um conjunto de dados de uma VM que não o possui</translation>
</message>
<message>
<location filename="../src/engine/analysis/validator.cpp" />
<source>task %1 is not on a VM that it may run on</source>
<translation>a tarefa %1 não está em uma VM em que possa executar</translation>
</message>
<message>
<location filename="../src/engine/analysis/validator.cpp" />
<source>the phases of task %1 are out of order</source>
<translation>as fases da tarefa %1 estão fora de ordem</translation>
</message>
<message>
<location filename="../src/engine/analysis/validator.cpp" />
<source>task %1 starts before it arrives</source>
<translation>a tarefa %1 começa antes de chegar</translation>
</message>
<message>
<location filename="../src/engine/analysis/validator.cpp" />
<source>task %1 starts before its VM is up</source>
<translation>a tarefa %1 começa antes de sua VM estar ativa</translation>
</message>
<message>
<location filename="../src/engine/analysis/validator.cpp" />
<source>task %1 starts before a parent has finished</source>
<translation>a tarefa %1 começa antes do término de uma predecessora</translation>
</message>
<message>
<location filename="../src/engine/analysis/validator.cpp" />
<source>task %1 computes without its dataset</source>
<translation>a tarefa %1 processa sem seu conjunto de dados</translation>
</message>
<message>
<location filename="../src/engine/analysis/validator.cpp" />
<source>the stage-in of task %1 takes the wrong time</source>
<translation>a entrada de dados da tarefa %1 tem duração incorreta</translation>
</message>
<message>
<location filename="../src/engine/analysis/validator.cpp" />
<source>the stage-out of task %1 takes the wrong time</source>
<translation>a saída de dados da tarefa %1 tem duração incorreta</translation>
</message>
<message>
<location filename="../src/engine/analysis/validator.cpp" />
<source>task %1 overfills its VM</source>
<translation>a tarefa %1 excede a capacidade da sua VM</translation>
</message>
<message>
<location filename="../src/engine/base/parameters.cpp" />
<source>The number of plans in each generation.</source>
<translation>Os planos de cada geração.</translation>
</message>
<message>
<location filename="../src/engine/base/parameters.cpp" />
<source>it keeps a number for each task on each VM: %1</source>
<translation>ele guarda um número para cada tarefa em cada VM: %1</translation>
</message>
<message>
<location filename="../src/engine/base/parameters.cpp" />
<source>it keeps a number for each task on each VM, and %1 tasks on %2 VMs pass the limit of %3</source>
<translation>ele guarda um número para cada tarefa em cada VM, e %1 tarefas em %2 VMs excedem o limite de %3</translation>
</message>
<message>
<location filename="../src/engine/capacity/pool_simulation.cpp" />
<source>The load of %1 servers is past the simulation's limit of %2.</source>
<translation>A carga de %1 servidores excede o limite da simulação, de %2.</translation>
</message>
<message>
<location filename="../src/engine/capacity/pool_simulation.cpp" />
<source>Class %1 is too rare to simulate: %2 requests are needed to get 1000 of this class.</source>
<translation>A classe %1 é rara demais para ser simulada: para que ocorra 1000 vezes, são necessárias %2 requisições.</translation>
</message>
<message>
<location filename="../src/engine/capacity/pool_simulation.cpp" />
<source>Class %1: with these service times, no number of servers answers a fraction %2 of the requests within %3 s. The highest possible fraction is %4.</source>
<translation>Classe %1: com estes tempos de serviço, nenhum número de servidores responde a uma fração de %2 em até %3 s. O melhor que se pode obter é %4.</translation>
</message>
<message>
<location filename="../src/engine/capacity/service_law.cpp" />
<source>The scenario is past the limit of %1 tasks.</source>
<translation>O cenário excede o limite de %1 tarefas.</translation>
</message>
<message>
<location filename="../src/engine/capacity/service_law.cpp" />
<source>Task %1 has no valid run time to draw service times from.</source>
<translation>A tarefa %1 não tem um tempo de execução válido para o sorteio dos tempos de serviço.</translation>
</message>
<message>
<location filename="../src/engine/capacity/service_law.cpp" />
<source>Service times are to come from the scenario's tasks, and it has none with a run time. Import a trace first.</source>
<translation>Os tempos de serviço devem vir das tarefas do cenário, e nenhuma delas tem tempo de execução. Importe um traço primeiro.</translation>
</message>
<message>
<location filename="../src/engine/capacity/sizing.cpp" />
<source>%1, %2: %3.</source>
<translation>%1, %2: %3.</translation>
</message>
<message>
<location filename="../src/engine/capacity/sizing.cpp" />
<source>Class %1</source>
<translation>Classe %1</translation>
</message>
<message>
<location filename="../src/engine/capacity/sizing.cpp" />
<source>%1: no number of servers answers a fraction %2 of the requests within %3 s, because the service time alone is too often longer. The highest possible fraction is %4.</source>
<translation>%1: nenhum número de servidores responde a uma fração de %2 em até %3 s. O serviço, por si só, ultrapassa esse tempo com muita frequência: o melhor que se pode obter é %4.</translation>
</message>
<message>
<location filename="../src/engine/capacity/sizing.cpp" />
<source>To reach %1, the target time x must be about %2 s or more.</source>
<translation>Para %1, x deve ser de cerca de %2 s ou mais.</translation>
</message>
<message>
<location filename="../src/engine/capacity/sizing.cpp" />
<source>Row %1 of the angles</source>
<translation>Linha %1 dos ângulos</translation>
</message>
<message>
<location filename="../src/engine/capacity/sizing.cpp" />
<source>%1: it must end above its beginning of %2.</source>
<translation>%1: o fim deve ser maior que o início, que é %2.</translation>
</message>
<message>
<location filename="../src/engine/capacity/sizing.cpp" />
<source>The capacity plan needs at least one class.</source>
<translation>O plano de capacidade precisa de pelo menos uma classe.</translation>
</message>
<message>
<location filename="../src/engine/capacity/sizing.cpp" />
<source>Class %1, rate: an arrival rate of %2 at a service rate of %3 brings the load to %4 servers, past the limit of %5.</source>
<translation>Classe %1, taxa: uma taxa de chegada de %2 com uma taxa de serviço de %3 eleva a carga a %4 servidores, acima do limite de %5.</translation>
</message>
<message>
<location filename="../src/engine/commands/checked_input.cpp" />
<source>%1 has services, and this kind of file holds only tasks. Write a scenario (.cloudloom).</source>
<translation>%1 tem serviços, e este tipo de arquivo só comporta tarefas. Grave um cenário (.cloudloom).</translation>
</message>
<message>
<location filename="../src/engine/commands/consent.cpp" />
<source>Start the commands that the file names for the algorithm external. They get all your rights.</source>
<translation>Inicia os comandos que o arquivo indica para o algoritmo external. Eles recebem todas as suas permissões.</translation>
</message>
<message>
<location filename="../src/engine/commands/consent.cpp" />
<source>The file asks to start this command: %1
If you trust it, add --allow-commands.</source>
<translation>O arquivo pede para iniciar este comando: %1
Se você confia nele, acrescente --allow-commands.</translation>
</message>
<message>
<location filename="../src/engine/commands/consent.cpp" />
<source>The file asks to start this command on the script %2, which it carries: %1
If you trust both, add --allow-commands.</source>
<translation>O arquivo contém o script %2 e pede para iniciar este comando com ele: %1
Se você confia em ambos, acrescente --allow-commands.</translation>
</message>
<message>
<location filename="../src/engine/commands/experiment_options.cpp" />
<source>--set: nothing in the experiment takes %1. Its parameters are: %2.</source>
<translation>--set: nada no experimento aceita %1. Seus parâmetros são: %2.</translation>
</message>
<message>
<location filename="../src/engine/commands/experiment_options.cpp" />
<source>none</source>
<translation>nenhum</translation>
</message>
<message>
<location filename="../src/engine/commands/experiment_options.cpp" />
<source>--sweep: %1 is not of the form SETTING=VALUE,VALUE.</source>
<translation>--sweep: %1 não tem a forma SETTING=VALUE,VALUE.</translation>
</message>
<message>
<location filename="../src/engine/commands/experiment_options.cpp" />
<source>What is compared: value (the objective's), gapPercent, planSeconds, successRate, hypervolume, igd, or a metric such as cost.</source>
<translation>O que é comparado: value (o do objetivo), gapPercent, planSeconds, successRate, hypervolume, igd ou uma métrica como cost.</translation>
</message>
<message>
<location filename="../src/engine/commands/experiment_options.cpp" />
<source>The algorithms to compare.</source>
<translation>Os algoritmos a comparar.</translation>
</message>
<message>
<location filename="../src/engine/commands/experiment_options.cpp" />
<source>The number of runs of each random method on each scenario (30). With random uncertainty, every method runs this many times.</source>
<translation>As execuções de cada método aleatório em cada cenário (30), e de todo método sob incerteza aleatória.</translation>
</message>
<message>
<location filename="../src/engine/commands/experiment_options.cpp" />
<source>The number of plans that every search may evaluate (20000).</source>
<translation>O número de planos que cada busca pode avaliar (20000).</translation>
</message>
<message>
<location filename="../src/engine/commands/experiment_options.cpp" />
<source>A parameter of one algorithm or generator, or of all that have it. It may be repeated.</source>
<translation>Um parâmetro de um algoritmo ou gerador, ou de todos os que o têm. Pode ser repetido.</translation>
</message>
<message>
<location filename="../src/engine/commands/experiment_options.cpp" />
<source>Tries each value of tasks, vms, clusters, deadline-factor, budget-factor, instance, variation, mean-time-between, checkpoint-interval or ID.NAME. It may be repeated.</source>
<translation>Testa cada valor de tasks, vms, clusters, deadline-factor, budget-factor, instance, variation, mean-time-between, checkpoint-interval ou ID.NAME. Pode ser repetido.</translation>
</message>
<message>
<location filename="../src/engine/commands/experiment_options.cpp" />
<source>As for the subcommand run (makespan).</source>
<translation>Como no subcomando run (makespan).</translation>
</message>
<message>
<location filename="../src/engine/commands/experiment_options.cpp" />
<source>The deadline for the makespan. A search tries to meet it before it improves the objective.</source>
<translation>O prazo para o makespan. A busca tenta cumpri-lo antes de melhorar o objetivo.</translation>
</message>
<message>
<location filename="../src/engine/commands/experiment_options.cpp" />
<source>The budget for the cost. A search tries to meet it before it improves the objective.</source>
<translation>O orçamento para o custo. A busca tenta cumpri-lo antes de melhorar o objetivo.</translation>
</message>
<message>
<location filename="../src/engine/commands/experiment_options.cpp" />
<source>How data moves along edges. Dispatchers can only pull it, so by default planners also pull it when they are compared with dispatchers.</source>
<translation>Por padrão, os planejadores puxam os dados das arestas quando enfrentam despachantes, que só podem puxar.</translation>
</message>
<message>
<location filename="../src/engine/commands/experiment_options.cpp" />
<source>Read the files that the experiment file names outside its own folder.</source>
<translation>Ler os arquivos que o arquivo do experimento indica fora da própria pasta.</translation>
</message>
<message>
<location filename="../src/engine/commands/experiment_options.cpp" />
<source>%1 is an experiment file, which can only be the first INPUT.</source>
<translation>%1 é um arquivo de experimento, que só pode ser o primeiro INPUT.</translation>
</message>
<message>
<location filename="../src/engine/commands/experiment_options.cpp" />
<source>--algorithms is required, unless the first INPUT is an experiment file.</source>
<translation>--algorithms é obrigatório, a menos que o primeiro INPUT seja um arquivo de experimento.</translation>
</message>
<message>
<location filename="../src/engine/commands/generator_options.cpp" />
<source>Without one, the generators and their parameters are listed.</source>
<translation>Se omitido, os geradores e seus parâmetros são listados.</translation>
</message>
<message>
<location filename="../src/engine/commands/generator_options.cpp" />
<source>For the generator stream: the files of which it makes copies.</source>
<translation>Para o gerador stream: os arquivos de que ele faz cópias.</translation>
</message>
<message>
<location filename="../src/engine/commands/generator_options.cpp" />
<source>A parameter of the generator.</source>
<translation>Um parâmetro do gerador.</translation>
</message>
<message>
<location filename="../src/engine/commands/generator_options.cpp" />
<source>The same seed gives the same file (1).</source>
<translation>A mesma semente gera o mesmo arquivo (1).</translation>
</message>
<message>
<location filename="../src/engine/commands/generator_options.cpp" />
<source>A file or a platform preset that gives all that is not generated.</source>
<translation>Um arquivo ou uma plataforma predefinida que fornece tudo o que não é gerado.</translation>
</message>
<message>
<location filename="../src/engine/commands/input_options.cpp" />
<source>%1: %2 is neither a file nor a preset. The presets are: %3.</source>
<translation>%1: %2 não é um arquivo nem uma predefinição. As predefinições são: %3.</translation>
</message>
<message>
<location filename="../src/engine/commands/input_options.cpp" />
<source>Take the platform from this scenario, or from a preset: %1.</source>
<translation>Usa a plataforma deste cenário ou de uma predefinição: %1.</translation>
</message>
<message>
<location filename="../src/engine/commands/input_options.cpp" />
<source>The format of the file. By default it is detected from the content.</source>
<translation>O formato, caso não deva ser deduzido do conteúdo.</translation>
</message>
<message>
<location filename="../src/engine/commands/input_options.cpp" />
<source>Keep the first N tasks.</source>
<translation>Mantém as primeiras N tarefas.</translation>
</message>
<message>
<location filename="../src/engine/commands/input_options.cpp" />
<source>Keep the arrival times, or set them all to 0.</source>
<translation>Mantém os instantes de chegada ou zera todos.</translation>
</message>
<message>
<location filename="../src/engine/commands/input_options.cpp" />
<source>With fold, each task gets one core, and its length is multiplied by its number of cores.</source>
<translation>Com fold, cada tarefa fica com um núcleo e tamanho x núcleos.</translation>
</message>
<message>
<location filename="../src/engine/commands/input_options.cpp" />
<source>The speed at which run times become lengths (1000).</source>
<translation>A velocidade usada para converter tempos de execução em tamanhos (1000).</translation>
</message>
<message>
<location filename="../src/engine/commands/input_options.cpp" />
<source>The number of machines, for a matrix that does not state it.</source>
<translation>O número de máquinas de uma matriz que não o informa.</translation>
</message>
<message>
<location filename="../src/engine/commands/input_options.cpp" />
<source>SWF: turn preceding jobs into edges.</source>
<translation>SWF: transforma os jobs precedentes em arestas.</translation>
</message>
<message>
<location filename="../src/engine/commands/input_options.cpp" />
<source>Workflows: use the file's core counts, not one core a task.</source>
<translation>Workflows: usa os números de núcleos do arquivo, em vez de um por tarefa.</translation>
</message>
<message>
<location filename="../src/engine/commands/input_options.cpp" />
<source>WfFormat up to 1.3: the unit of the file sizes.</source>
<translation>WfFormat até 1.3: a unidade dos tamanhos dos arquivos.</translation>
</message>
<message>
<location filename="../src/engine/commands/input_options.cpp" />
<source>Task tables: what a column holds, as in runtime=Duration:min. HEADER may be the column's number. It may be repeated.</source>
<translation>Tabelas de tarefas: o que uma coluna contém, como em runtime=Duration:min. HEADER pode ser o número da coluna. Pode ser repetida.</translation>
</message>
<message>
<location filename="../src/engine/commands/input_options.cpp" />
<source>Load tables: the unit of the loads.</source>
<translation>Tabelas de carga: a unidade das cargas.</translation>
</message>
<message>
<location filename="../src/engine/commands/input_options.cpp" />
<source>Load tables: the length of a step, if not that of the file.</source>
<translation>Tabelas de carga: a duração de um passo, se não for a do arquivo.</translation>
</message>
<message>
<location filename="../src/engine/commands/input_options.cpp" />
<source>The file to read from an archive that holds several.</source>
<translation>O arquivo a ler de um arquivo compactado que contém vários.</translation>
</message>
<message>
<location filename="../src/engine/commands/input_options.cpp" />
<source>A scenario, or any file that can be imported.</source>
<translation>Um cenário ou qualquer arquivo importável.</translation>
</message>
<message>
<location filename="../src/engine/commands/run_options.cpp" />
<source>Give %1 or %2, and not both.</source>
<translation>Informe %1 ou %2, mas não ambos.</translation>
</message>
<message>
<location filename="../src/engine/commands/run_options.cpp" />
<source>One of %1, or a sum such as makespan+20*cost.</source>
<translation>Um dentre %1, ou uma soma como makespan+20*cost.</translation>
</message>
<message>
<location filename="../src/engine/commands/run_options.cpp" />
<source>The deadline, as a multiple of the critical path on the fastest VMs.</source>
<translation>O prazo, como múltiplo do caminho crítico nas VMs mais rápidas.</translation>
</message>
<message>
<location filename="../src/engine/commands/run_options.cpp" />
<source>The budget, as a multiple of the least cost of all tasks on one VM.</source>
<translation>O orçamento, como múltiplo do menor custo de todas as tarefas em uma só VM.</translation>
</message>
<message>
<location filename="../src/engine/commands/run_options.cpp" />
<source>Threads for a search (all cores). The result does not depend on it.</source>
<translation>Threads de uma busca (todos os núcleos). O resultado não depende disso.</translation>
</message>
<message>
<location filename="../src/engine/commands/run_options.cpp" />
<source>One of those that "cloudloom algorithms" lists.</source>
<translation>Um dos listados por "cloudloom algorithms".</translation>
</message>
<message>
<location filename="../src/engine/commands/run_options.cpp" />
<source>A parameter of the algorithm. It may be repeated.</source>
<translation>Um parâmetro do algoritmo. Pode ser repetido.</translation>
</message>
<message>
<location filename="../src/engine/commands/run_options.cpp" />
<source>The maximum number of plans that a search may evaluate.</source>
<translation>O máximo de planos que uma busca pode avaliar.</translation>
</message>
<message>
<location filename="../src/engine/commands/run_options.cpp" />
<source>The maximum time, in seconds, for a search or a script.</source>
<translation>O máximo de segundos que uma busca ou um script pode levar.</translation>
</message>
<message>
<location filename="../src/engine/commands/run_options.cpp" />
<source>What a plan does when a VM goes down: move its tasks (the default), or wait.</source>
<translation>O que um plano faz quando uma VM cai: mover suas tarefas (move, o padrão) ou esperar (wait).</translation>
</message>
<message>
<location filename="../src/engine/commands/run_options.cpp" />
<source>Plan once, and simulate the plan N times with different random values.</source>
<translation>Planeja uma vez e simula N sorteios da incerteza.</translation>
</message>
<message>
<location filename="../src/engine/commands/signal_options.cpp" />
<source>the scenario has no datacenter. Take a platform with hosts (--platform).</source>
<translation>o cenário não tem datacenter. Use uma plataforma com hosts (--platform).</translation>
</message>
<message>
<location filename="../src/engine/commands/signal_options.cpp" />
<source>there is no datacenter %1. The datacenters are: %2.</source>
<translation>o datacenter %1 não existe. Os datacenters são: %2.</translation>
</message>
<message>
<location filename="../src/engine/commands/signal_options.cpp" />
<source>A table of times and carbon intensities, for one datacenter or for all. It may be repeated.</source>
<translation>Uma tabela de tempos e intensidades de carbono, para um datacenter ou para todos. Pode ser repetida.</translation>
</message>
<message>
<location filename="../src/engine/commands/signal_options.cpp" />
<source>The same for the price of power.</source>
<translation>O mesmo para o preço da eletricidade.</translation>
</message>
<message>
<location filename="../src/engine/commands/signal_options.cpp" />
<source>Where time 0 lies in those files, such as "2022-07-01 06:00" (their first row).</source>
<translation>Onde fica o tempo 0 nesses arquivos, como "2022-07-01 06:00" (a primeira linha deles).</translation>
</message>
<message>
<location filename="../src/engine/commands/signal_options.cpp" />
<source>Their column of time, carbon or price, as in price=Spot:/MWh. It may be repeated.</source>
<translation>A coluna de time, carbon ou price deles, como em price=Spot:/MWh. Pode ser repetida.</translation>
</message>
<message>
<location filename="../src/engine/commands/signal_options.cpp" />
<source>%1 needs --carbon or --power-price.</source>
<translation>%1 precisa de --carbon ou --power-price.</translation>
</message>
<message>
<location filename="../src/engine/commands/signal_options.cpp" />
<source>Time 0 is %1 in one signal and %2 in another. To align them, give a date with a zone (--signal-start).</source>
<translation>O tempo 0 é %1 em um sinal e %2 em outro. Para alinhá-los, informe uma data com fuso horário (--signal-start).</translation>
</message>
<message>
<location filename="../src/engine/comparison/amounts.h" />
<source>days</source>
<translation>dias</translation>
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
<translation>Conhece o futuro</translation>
</message>
<message>
<location filename="../src/engine/comparison/comparison.cpp" />
<source>Tasks rejected</source>
<translation>Tarefas rejeitadas</translation>
</message>
<message>
<location filename="../src/engine/comparison/comparison.cpp" />
<source>Planning time (s)</source>
<translation>Tempo de planejamento (s)</translation>
</message>
<message>
<location filename="../src/engine/comparison/comparison.cpp" />
<source>no</source>
<translation>não</translation>
</message>
<message>
<location filename="../src/engine/comparison/comparison.cpp" />
<source>yes</source>
<translation>sim</translation>
</message>
<message>
<location filename="../src/engine/comparison/comparison.cpp" />
<source>%1 (%2)</source>
<translation>%1 (%2)</translation>
</message>
<message>
<location filename="../src/engine/comparison/comparison.cpp" />
<source>Its 95th percentile</source>
<translation>Seu percentil 95</translation>
</message>
<message>
<location filename="../src/engine/comparison/comparison.cpp" />
<source>Meets the constraints (%)</source>
<translation>Cumpre as restrições (%)</translation>
</message>
<message>
<location filename="../src/engine/comparison/comparison.cpp" />
<source>Meets the constraints</source>
<translation>Cumpre as restrições</translation>
</message>
<message>
<location filename="../src/engine/comparison/comparison.cpp" />
<source>Over the constraints by (%)</source>
<translation>Excede as restrições em (%)</translation>
</message>
<message>
<location filename="../src/engine/comparison/comparison.cpp" />
<source>Gap to the optimum (%)</source>
<translation>Gap até o ótimo (%)</translation>
</message>
<message>
<location filename="../src/engine/comparison/comparison.cpp" />
<source>Gap to the bound (%)</source>
<translation>Gap até o limite (%)</translation>
</message>
<message>
<location filename="../src/engine/comparison/comparison.cpp" />
<source>deadline %1</source>
<translation>prazo de %1</translation>
</message>
<message>
<location filename="../src/engine/comparison/comparison.cpp" />
<source>budget %1</source>
<translation>orçamento de %1</translation>
</message>
<message>
<location filename="../src/engine/comparison/comparison.cpp" />
<source>all pull their edge data</source>
<translation>todos puxam os dados das arestas</translation>
</message>
<message>
<location filename="../src/engine/comparison/comparison.cpp" />
<source>Metric</source>
<translation>Métrica</translation>
</message>
<message>
<location filename="../src/engine/comparison/comparison.cpp" />
<source>A star marks a run that misses the deadline or the budget. Such a run is never in bold.</source>
<translation>O asterisco marca uma execução que não cumpre o prazo ou o orçamento. Ela nunca aparece em negrito.</translation>
</message>
<message>
<location filename="../src/engine/comparison/comparison.cpp" />
<source>The best of each row is in bold.</source>
<translation>O melhor de cada linha está em negrito.</translation>
</message>
<message>
<location filename="../src/engine/comparison/comparison.cpp" />
<source>The metrics are means over the replications.</source>
<translation>As métricas são médias das replicações.</translation>
</message>
<message>
<location filename="../src/engine/comparison/comparison.cpp" />
<source>An algorithm that knows the future sees the stated run times and later arrivals, but not the random values.</source>
<translation>Um algoritmo que conhece o futuro vê os tempos declarados e as chegadas futuras, mas não os sorteios.</translation>
</message>
<message>
<location filename="../src/engine/comparison/comparison.cpp" />
<source>An algorithm that knows the future sees true run times and later arrivals.</source>
<translation>Um algoritmo que conhece o futuro vê os tempos reais de execução e as chegadas posteriores.</translation>
</message>
<message>
<location filename="../src/engine/comparison/comparison.cpp" />
<source>The lower bound holds only for runs that never overload a host.</source>
<translation>O limite inferior só vale para execuções que nunca sobrecarregam um host.</translation>
</message>
<message>
<location filename="../src/engine/comparison/cost_curve.cpp" />
<source>Services have no deadline, so there is no curve of cost against deadline.</source>
<translation>Serviços não têm prazo, então não há curva de custo × prazo.</translation>
</message>
<message>
<location filename="../src/engine/comparison/cost_curve.cpp" />
<source>Give the first deadline, since no lower bound above 0 is known.</source>
<translation>Informe o primeiro prazo, pois não se conhece um limite inferior acima de 0.</translation>
</message>
<message>
<location filename="../src/engine/comparison/cost_curve.cpp" />
<source>The last deadline must be later than the first, which is %1 s.</source>
<translation>O último prazo deve ser posterior ao primeiro, que é %1 s.</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>%1 less sequential work</source>
<translation>%1 a menos de trabalho em sequência</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>%1 more sequential work</source>
<translation>%1 a mais de trabalho em sequência</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>%1 less lost to slow or shared VMs</source>
<translation>%1 a menos de perda com VMs lentas ou compartilhadas</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>%1 more lost to slow or shared VMs</source>
<translation>%1 a mais de perda com VMs lentas ou compartilhadas</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>%1 less computing</source>
<translation>%1 a menos de computação</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>%1 more computing</source>
<translation>%1 a mais de computação</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>%1 less on transfers</source>
<translation>%1 a menos em transferências</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>%1 more on transfers</source>
<translation>%1 a mais em transferências</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>%1 less waiting</source>
<translation>%1 a menos de espera</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>%1 more waiting</source>
<translation>%1 a mais de espera</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>It pays %1 in all, against %2 for %3.</source>
<translation>Paga %1 no total, contra %2 de %3.</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>VMs that it uses: %1, against %2.</source>
<translation>VMs que usa: %1, contra %2.</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>It ends after %1, against %2 for %3.</source>
<translation>Termina após %1, contra %2 de %3.</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>It uses %1 of energy, against %2 for %3.</source>
<translation>Consome %1 de energia, contra %2 de %3.</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>The mean carbon intensity of its power is %1 g/kWh, against %2 g/kWh.</source>
<translation>A intensidade de carbono média de sua eletricidade é de %1 g/kWh, contra %2 g/kWh.</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>Hosts that run its tasks: %1, against %2.</source>
<translation>Hosts que executam suas tarefas: %1, contra %2.</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>It uses %1 of its VMs' resources, against %2.</source>
<translation>Usa %1 dos recursos de suas VMs, contra %2.</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>Its tasks wait %1 on average, against %2 for %3.</source>
<translation>Suas tarefas esperam %1 em média, contra %2 de %3.</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>On average, it keeps %1 hosts on, against %2 for %3.</source>
<translation>Em média, mantém %1 hosts ligados, contra %2 de %3.</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>It emits %1 of carbon, against %2 for %3.</source>
<translation>Emite %1 de carbono, contra %2 de %3.</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>Its energy costs %1, against %2 for %3.</source>
<translation>Sua energia custa %1, contra %2 de %3.</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>It gives the fastest VMs %1 of the work, against %2.</source>
<translation>Dá às VMs mais rápidas %1 do trabalho, contra %2.</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>The chain of tasks that sets its makespan is %1 shorter than that of %2: %3.</source>
<translation>A cadeia de tarefas que define seu makespan é %1 mais curta que a de %2: %3.</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>Its cores are idle for %1 of the time, against %2.</source>
<translation>Seus núcleos ficam ociosos em %1 do tempo, contra %2.</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>On average, a task ends %1 sooner than with %2: %3.</source>
<translation>Em média, uma tarefa termina %1 mais cedo do que com %2: %3.</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>It starts %1 of the tasks before a task that arrived earlier, against %2.</source>
<translation>Inicia %1 das tarefas antes de outra que chegou mais cedo, contra %2.</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>%1 less for leases</source>
<translation>%1 a menos em locações</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>%1 more for leases</source>
<translation>%1 a mais em locações</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>%1 less in task costs</source>
<translation>%1 a menos em custos das tarefas</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>%1 more in task costs</source>
<translation>%1 a mais em custos das tarefas</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>It pays %1 less than %2: %3.</source>
<translation>Paga %1 a menos que %2: %3.</translation>
</message>
<message>
<location filename="../src/engine/comparison/gain.cpp" />
<source>It gains most in this term: %1.</source>
<translation>Ganha mais neste termo: %1.</translation>
</message>
<message>
<location filename="../src/engine/comparison/replicated.cpp" />
<source>The deadline of %1 is met in %2 of the replications.</source>
<translation>O prazo de %1 é cumprido em %2 das replicações.</translation>
</message>
<message>
<location filename="../src/engine/comparison/replicated.cpp" />
<source>The budget of %1 is met in %2 of the replications.</source>
<translation>O orçamento de %1 é cumprido em %2 das replicações.</translation>
</message>
<message>
<location filename="../src/engine/comparison/replicated.cpp" />
<source>The interval is Student's 95% interval of the mean.</source>
<translation>O intervalo é o de Student, de 95%, para a média.</translation>
</message>
<message>
<location filename="../src/engine/comparison/replicated.cpp" />
<source>%1 on %2: %3 replications, seed %4</source>
<translation>%1 em %2: %3 replicações, semente %4</translation>
</message>
<message>
<location filename="../src/engine/comparison/replicated.cpp" />
<source>95% from</source>
<translation>95% de</translation>
</message>
<message>
<location filename="../src/engine/comparison/replicated.cpp" />
<source>95% to</source>
<translation>95% até</translation>
</message>
<message>
<location filename="../src/engine/comparison/replicated.cpp" />
<source>Replications</source>
<translation>Replicações</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>Tasks rejected: %1 of %2.</source>
<translation>Tarefas rejeitadas: %1 de %2.</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>On-demand VMs that a plan cannot use, since the hosts have no room for all at once: %1.</source>
<translation>VMs sob demanda que um plano não pode usar, pois os hosts não comportam todas ao mesmo tempo: %1.</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>Tasks that end after their own deadline: %1.</source>
<translation>Tarefas que terminam após o próprio prazo: %1.</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>Workflows that end after their own deadline: %1.</source>
<translation>Workflows que terminam após o próprio prazo: %1.</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>The tasks of a VM that goes down wait for it.</source>
<translation>As tarefas de uma VM que cai esperam por ela.</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>The run was stopped before its end.</source>
<translation>A execução foi parada antes do fim.</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>The run failed.</source>
<translation>A execução falhou.</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>There is no single winner, although %1 uses the least energy.</source>
<translation>Não há um vencedor único, embora %1 consuma menos energia.</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>There is no single winner, although %1 has the best value (%2: %3).</source>
<translation>Não há um vencedor único, embora %1 tenha o melhor valor (%2: %3).</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>%1, as the mean of %2 replications</source>
<translation>%1, como média de %2 replicações</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>Tied for first place: %1. %2: %3.</source>
<translation>Empate em primeiro lugar: %1. %2: %3.</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>%1 wins. %2: %3.</source>
<translation>%1 vence. %2: %3.</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>%1 wins. %2: %3, against %4 for %5.</source>
<translation>%1 vence. %2: %3, contra %4 de %5.</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>%1 wins. %2: %3, which is %4 more than the %5 of %6.</source>
<translation>%1 vence. %2: %3, ou seja, %4 a mais que os %5 de %6.</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>%1 wins. %2: %3, which is %4 less than the %5 of %6.</source>
<translation>%1 vence. %2: %3, ou seja, %4 a menos que os %5 de %6.</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>This result comes from one random sample, with seed %1. Use replications for a more reliable result.</source>
<translation>Isto se baseia em um sorteio da incerteza, com semente %1. Replicações dizem mais.</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>It beats %1 in %2 of the replications and loses in %3, which is significant (Wilcoxon, paired, %4).</source>
<translation>Vence %1 em %2 sorteios e perde em %3, o que é significativo (Wilcoxon, pareado, %4).</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>It beats %1 in %2 of the replications and loses in %3, which does not confirm its lead (Wilcoxon, paired, %4).</source>
<translation>Vence %1 em %2 sorteios e perde em %3, o que não confirma sua vantagem (Wilcoxon, pareado, %4).</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>The 95% intervals of the two means do not overlap.</source>
<translation>Os intervalos de 95% das duas médias não se sobrepõem.</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>The 95% intervals of the two means overlap, so the lead could be due to chance.</source>
<translation>Os intervalos de 95% das duas médias se sobrepõem, então a vantagem pode ser acaso.</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>Replications that meet the constraints: %1.</source>
<translation>Replicações que cumprem as restrições: %1.</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>%1 (by %2)</source>
<translation>%1 (em %2)</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>All runs meet the constraints.</source>
<translation>Todas as execuções cumprem as restrições.</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>These runs miss the constraints: %1.</source>
<translation>Estas execuções não cumprem as restrições: %1.</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>These runs meet the constraints: %1. These miss them: %2.</source>
<translation>Estas execuções cumprem as restrições: %1. Estas não as cumprem: %2.</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>No run gave a schedule.</source>
<translation>Nenhuma execução produziu um escalonamento.</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>No winner: these runs did not finish the same tasks.</source>
<translation>Sem vencedor: estas execuções não concluíram as mesmas tarefas.</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>No winner: these runs are of different scenarios.</source>
<translation>Sem vencedor: estas execuções são de cenários diferentes.</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>No winner: these runs had different deadlines or budgets.</source>
<translation>Sem vencedor: estas execuções tinham prazos ou orçamentos diferentes.</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>No winner: these runs have different objectives.</source>
<translation>Sem vencedor: estas execuções têm objetivos diferentes.</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>No winner: these runs had different seeds, and so got different random values.</source>
<translation>Sem vencedor: estas execuções tiveram sementes diferentes e, assim, sorteios diferentes da incerteza.</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>No winner: %1 is ahead, but only some of these runs could send edge data in advance. In a race, all algorithms follow the same rule.</source>
<translation>Sem vencedor: %1 está à frente, mas só algumas destas execuções podiam enviar os dados das arestas de antemão. Uma disputa impõe a mesma regra a todos.</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>No winner: only %1 gave a schedule.</source>
<translation>Sem vencedor: só %1 produziu um escalonamento.</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>No winner: no run meets the constraints.</source>
<translation>Sem vencedor: nenhuma execução cumpre as restrições.</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>The comparison is not fair: edge data was sent in advance for %1, but fetched at the start of each task for %2.</source>
<translation>Condições desiguais: os dados das arestas foram enviados de antemão para %1, mas buscados no início de cada tarefa para %2.</translation>
</message>
<message>
<location filename="../src/engine/comparison/standings.cpp" />
<source>The searches had different limits on their evaluations or time.</source>
<translation>As buscas tiveram limites diferentes de avaliações ou de tempo.</translation>
</message>
<message>
<location filename="../src/engine/dispatch/agent_view.cpp" />
<source>Visible tasks</source>
<translation>Tarefas visíveis</translation>
</message>
<message>
<location filename="../src/engine/dispatch/agent_view.cpp" />
<source>The agent sees this many tasks from the front of the queue.</source>
<translation>O agente vê este número de tarefas do início da fila.</translation>
</message>
<message>
<location filename="../src/engine/dispatch/agent_view.cpp" />
<source>%1 visible tasks and %2 VMs are past the limit of %3 actions. Choose a smaller window.</source>
<translation>%1 tarefas visíveis e %2 VMs passam do limite de %3 ações. Escolha uma janela menor.</translation>
</message>
<message>
<location filename="../src/engine/dispatch/agent_view.cpp" />
<source>There is no such action. There are %1 actions.</source>
<translation>Essa ação não existe. Há %1 ações.</translation>
</message>
<message>
<location filename="../src/engine/dispatch/agent_view.cpp" />
<source>This action is not allowed now. Choose one that the action mask allows.</source>
<translation>Esta ação não é permitida agora. Escolha uma que a máscara de ações permita.</translation>
</message>
<message>
<location filename="../src/engine/dispatch/beliefs.cpp" />
<source>The algorithm asked about a task that is not ready yet.</source>
<translation>O algoritmo perguntou sobre uma tarefa que ainda não está pronta.</translation>
</message>
<message numerus="yes">
<location filename="../src/engine/experiment/case_builder.cpp" />
<source>its tasks have run times or costs for %n {VM|VMs}, so it cannot grow to %1.</source>
<translation>
<numerusform>suas tarefas têm tempos de execução ou custos para %n VM, por isso não pode crescer para %1.</numerusform>
<numerusform>suas tarefas têm tempos de execução ou custos para %n VMs, por isso não pode crescer para %1.</numerusform>
</translation>
</message>
<message>
<location filename="../src/engine/experiment/case_builder.cpp" />
<source>it has only VM types, and the algorithm chooses how many VMs to lease. So the number of VMs cannot be swept.</source>
<translation>ele só tem tipos de VM, e o algoritmo escolhe quantas VMs alugar. Por isso, não é possível varrer o número de VMs.</translation>
</message>
<message>
<location filename="../src/engine/experiment/case_builder.cpp" />
<source>the sweep asks for %1 clusters, and it has only %2.</source>
<translation>a varredura pede %1 clusters, e ele só tem %2.</translation>
</message>
<message>
<location filename="../src/engine/experiment/case_builder.cpp" />
<source>its run times are exponential, and their variation is always 1. Choose another distribution to sweep it.</source>
<translation>seus tempos de execução são exponenciais, e a variação é sempre 1. Escolha outra distribuição para varrê-la.</translation>
</message>
<message>
<location filename="../src/engine/experiment/case_builder.cpp" />
<source>it has no random failures, so the time between them cannot be swept. Add a failure to its uncertainty.</source>
<translation>não tem falhas aleatórias, então não há como varrer o tempo entre elas. Adicione uma falha à sua incerteza.</translation>
</message>
<message>
<location filename="../src/engine/experiment/case_builder.cpp" />
<source>nothing in it can fail, and its checkpoints take no time. So their interval would change nothing.</source>
<translation>nada nele pode falhar, e seus checkpoints não levam tempo. Logo, o intervalo não mudaria nada.</translation>
</message>
<message>
<location filename="../src/engine/experiment/case_builder.cpp" />
<source>the sweep asks for %1 tasks, and it has only %2.</source>
<translation>a varredura pede %1 tarefas, e ele só tem %2.</translation>
</message>
<message>
<location filename="../src/engine/experiment/case_builder.cpp" />
<source>the first %1 tasks of a workflow are not a smaller workflow, so its tasks cannot be swept. Add a file for each size, or sweep a generator such as montage or layered.</source>
<translation>as primeiras %1 tarefas de um fluxo de trabalho não são um fluxo menor, por isso suas tarefas não podem ser varridas. Adicione um arquivo para cada tamanho, ou varra um gerador como montage ou layered.</translation>
</message>
<message>
<location filename="../src/engine/experiment/design.cpp" />
<source>There are two sweeps over %1.</source>
<translation>Há duas varreduras de %1.</translation>
</message>
<message>
<location filename="../src/engine/experiment/design.cpp" />
<source>The sweep over %1 is for tasks, and this experiment is on services.</source>
<translation>A varredura de %1 é para tarefas, e este experimento é sobre serviços.</translation>
</message>
<message>
<location filename="../src/engine/experiment/design.cpp" />
<source>The sweep over %1 applies to no scenario and no algorithm of the experiment.</source>
<translation>A varredura de %1 não se aplica a nenhum cenário nem algoritmo do experimento.</translation>
</message>
<message>
<location filename="../src/engine/experiment/design.cpp" />
<source>With the sweeps, the algorithms are past the limit of %1.</source>
<translation>Com as varreduras, os algoritmos excedem o limite de %1.</translation>
</message>
<message>
<location filename="../src/engine/experiment/design.cpp" />
<source>%1 is there twice with the same parameters.</source>
<translation>%1 aparece duas vezes com os mesmos parâmetros.</translation>
</message>
<message>
<location filename="../src/engine/experiment/design.cpp" />
<source>%1 has neither a source nor a generator.</source>
<translation>%1 não tem fonte nem gerador.</translation>
</message>
<message>
<location filename="../src/engine/experiment/design.cpp" />
<source>With the sweeps, the scenarios are past the limit of %1.</source>
<translation>Com as varreduras, os cenários excedem o limite de %1.</translation>
</message>
<message>
<location filename="../src/engine/experiment/design.cpp" />
<source>The experiment has no scenario.</source>
<translation>O experimento não tem nenhum cenário.</translation>
</message>
<message>
<location filename="../src/engine/experiment/design.cpp" />
<source>The experiment has no algorithm.</source>
<translation>O experimento não tem nenhum algoritmo.</translation>
</message>
<message>
<location filename="../src/engine/experiment/design.cpp" />
<source>Give only one of these: a deadline, a deadline factor, or a sweep over that factor.</source>
<translation>Informe apenas um destes: um prazo, um fator de prazo ou uma varredura desse fator.</translation>
</message>
<message>
<location filename="../src/engine/experiment/design.cpp" />
<source>Give only one of these: a budget, a budget factor, or a sweep over that factor.</source>
<translation>Informe apenas um destes: um orçamento, um fator de orçamento ou uma varredura desse fator.</translation>
</message>
<message>
<location filename="../src/engine/experiment/design.cpp" />
<source>%1 runs are past the limit of %2.</source>
<translation>%1 execuções excedem o limite de %2.</translation>
</message>
<message numerus="yes">
<location filename="../src/engine/experiment/execution.cpp" />
<source>%1 of %n {run|runs}</source>
<translation>
<numerusform>%1 de %n execução</numerusform>
<numerusform>%1 de %n execuções</numerusform>
</translation>
</message>
<message>
<location filename="../src/engine/experiment/execution.cpp" />
<source>%1 min</source>
<translation>%1 min</translation>
</message>
<message>
<location filename="../src/engine/experiment/execution.cpp" />
<source>%1 h</source>
<translation>%1 h</translation>
</message>
<message numerus="yes">
<location filename="../src/engine/experiment/execution.cpp" />
<source>%1 of %n {run|runs}, about %2 left</source>
<translation>
<numerusform>%1 de %n execução, faltam cerca de %2</numerusform>
<numerusform>%1 de %n execuções, faltam cerca de %2</numerusform>
</translation>
</message>
<message>
<location filename="../src/engine/experiment/experiment.cpp" />
<source>When a VM goes down</source>
<translation>Quando uma VM cai</translation>
</message>
<message>
<location filename="../src/engine/experiment/experiment.cpp" />
<source>What a plan does with the unfinished tasks of that VM. A dispatcher always puts them back in its queue.</source>
<translation>O que um plano faz com as tarefas inacabadas dessa VM. Um despachante sempre as recebe de volta na fila.</translation>
</message>
<message>
<location filename="../src/engine/experiment/experiment.cpp" />
<source>Budget factor</source>
<translation>Fator de orçamento</translation>
</message>
<message>
<location filename="../src/engine/experiment/experiment.cpp" />
<source>Seeds</source>
<translation>Sementes</translation>
</message>
<message>
<location filename="../src/engine/experiment/experiment.cpp" />
<source>The number of runs of each random method on each scenario. A deterministic method runs once, unless the scenario has random uncertainty.</source>
<translation>As execuções de cada método aleatório em cada cenário. Um determinístico roda uma vez, salvo se o cenário tiver incerteza aleatória.</translation>
</message>
<message>
<location filename="../src/engine/experiment/experiment.cpp" />
<source>The number of plans that a search may evaluate in one run. It is the same for all searches.</source>
<translation>Os planos que uma busca pode avaliar em uma execução. É igual para todas as buscas.</translation>
</message>
<message>
<location filename="../src/engine/experiment/experiment.cpp" />
<source>Pull if that is fairer</source>
<translation>Puxar se for mais justo</translation>
</message>
<message>
<location filename="../src/engine/experiment/experiment.cpp" />
<source>As each scenario says</source>
<translation>Conforme cada cenário</translation>
</message>
<message>
<location filename="../src/engine/experiment/experiment.cpp" />
<source>Pull for all</source>
<translation>Todos puxam</translation>
</message>
<message>
<location filename="../src/engine/experiment/experiment.cpp" />
<source>Planners push</source>
<translation>Planejadores empurram</translation>
</message>
<message>
<location filename="../src/engine/experiment/experiment.cpp" />
<source>Dispatchers can only pull data. For a fair comparison with dispatchers, the planners must pull it too.</source>
<translation>Os despachantes só podem puxar. Por isso, quando planejadores enfrentam despachantes, a opção justa faz os planejadores também puxarem.</translation>
</message>
<message>
<location filename="../src/engine/experiment/experiment.cpp" />
<source>Measures</source>
<translation>Medidas</translation>
</message>
<message>
<location filename="../src/engine/experiment/experiment_reader.cpp" />
<source>expected an object in braces, not %1</source>
<translation>esperava-se um objeto entre chaves, não %1</translation>
</message>
<message>
<location filename="../src/engine/experiment/experiment_reader.cpp" />
<source>unknown key %1. The keys are: %2</source>
<translation>chave desconhecida: %1. As chaves são: %2</translation>
</message>
<message>
<location filename="../src/engine/experiment/experiment_reader.cpp" />
<source>%1: expected a list in brackets, not %2</source>
<translation>%1: esperava-se uma lista entre colchetes, não %2</translation>
</message>
<message>
<location filename="../src/engine/experiment/experiment_reader.cpp" />
<source>%1, entry %2</source>
<translation>%1, item %2</translation>
</message>
<message>
<location filename="../src/engine/experiment/experiment_reader.cpp" />
<source>the text of its script is missing</source>
<translation>falta o texto do seu script</translation>
</message>
<message>
<location filename="../src/engine/experiment/experiment_reader.cpp" />
<source>it asks to read files that are outside its own folder, are hidden, or are not Lua scripts: %1. Their content would be stored with the runs. If you trust it, add --allow-files.</source>
<translation>ele pede para ler arquivos que estão fora da própria pasta, são ocultos ou não são scripts Lua: %1. O conteúdo deles seria armazenado com as execuções. Se você confia nele, acrescente --allow-files.</translation>
</message>
<message>
<location filename="../src/engine/experiment/experiment_reader.cpp" />
<source>an experiment needs "format": "%1"</source>
<translation>um experimento precisa de "format": "%1"</translation>
</message>
<message>
<location filename="../src/engine/experiment/experiment_reader.cpp" />
<source>it is an experiment of version %1, and this Cloudloom reads up to version %2. Please update Cloudloom</source>
<translation>é um experimento da versão %1, e este Cloudloom lê até a versão %2. Atualize o Cloudloom</translation>
</message>
<message>
<location filename="../src/engine/experiment/experiment_reader.cpp" />
<source>an experiment needs "version": %1</source>
<translation>um experimento precisa de "version": %1</translation>
</message>
<message>
<location filename="../src/engine/experiment/experiment_writer.cpp" />
<source>The folder %1 cannot be made: %2.</source>
<translation>Não é possível criar a pasta %1: %2.</translation>
</message>
<message>
<location filename="../src/engine/experiment/kind_of_work.cpp" />
<source>Some scenarios have tasks and others have services, so %1 does not go with those before it. Make an experiment for each kind.</source>
<translation>Alguns cenários têm tarefas e outros têm serviços, então %1 não combina com os anteriores. Faça um experimento para cada tipo.</translation>
</message>
<message>
<location filename="../src/engine/experiment/kind_of_work.cpp" />
<source>Some algorithms schedule tasks and others move services, so %1 cannot be compared with those before it.</source>
<translation>Alguns algoritmos escalonam tarefas e outros movem serviços, então %1 não pode ser comparado com os anteriores.</translation>
</message>
<message>
<location filename="../src/engine/experiment/kind_of_work.cpp" />
<source>An experiment on services cannot have a deadline or a budget, because no policy changes the length of the run or the cost of the VMs.</source>
<translation>Um experimento sobre serviços não pode ter prazo nem orçamento, porque nenhuma política muda a duração da execução ou o custo das VMs.</translation>
</message>
<message>
<location filename="../src/engine/experiment/measures.cpp" />
<source>The measure %1 is for tasks, and these runs are on services.</source>
<translation>A medida %1 é para tarefas, e estas execuções são sobre serviços.</translation>
</message>
<message>
<location filename="../src/engine/experiment/measures.cpp" />
<source>The measure %1 is for services, and these runs are on tasks.</source>
<translation>A medida %1 é para serviços, e estas execuções são sobre tarefas.</translation>
</message>
<message>
<location filename="../src/engine/experiment/measures.cpp" />
<source>The measure %1 needs an experiment with a Pareto search, such as nsga2.</source>
<translation>A medida %1 exige um experimento com uma busca de Pareto, como nsga2.</translation>
</message>
<message>
<location filename="../src/engine/experiment/measures.cpp" />
<source>The measure %1 needs runs with a deadline or a budget.</source>
<translation>A medida %1 precisa de execuções com prazo ou orçamento.</translation>
</message>
<message>
<location filename="../src/engine/experiment/measures.cpp" />
<source>Gap to the lower bound</source>
<translation>Gap até o limite inferior</translation>
</message>
<message>
<location filename="../src/engine/experiment/measures.cpp" />
<source>Planning time</source>
<translation>Tempo de planejamento</translation>
</message>
<message>
<location filename="../src/engine/experiment/measures.cpp" />
<source>Inverted generational distance</source>
<translation>Distância geracional invertida</translation>
</message>
<message>
<location filename="../src/engine/experiment/measures.cpp" />
<source>Unknown measure %1. The measures are: %2.</source>
<translation>Medida desconhecida: %1. As medidas são: %2.</translation>
</message>
<message>
<location filename="../src/engine/experiment/records.cpp" />
<source>%1 is not a database of runs, or is damaged.</source>
<translation>%1 não é um banco de dados de execuções ou está corrompido.</translation>
</message>
<message>
<location filename="../src/engine/experiment/results.cpp" />
<source>Failed runs of %1, which are left out: %2. The first, on %3: %4</source>
<translation>Execuções de %1 que falharam e foram desconsideradas: %2. A primeira, em %3: %4</translation>
</message>
<message>
<location filename="../src/engine/experiment/results.cpp" />
<source>The experiment is incomplete: %1 of its %2 runs are here.</source>
<translation>O experimento está incompleto: há aqui %1 de suas %2 execuções.</translation>
</message>
<message>
<location filename="../src/engine/experiment/results.cpp" />
<source>No run has a value of this measure: %1.</source>
<translation>Nenhuma execução tem um valor desta medida: %1.</translation>
</message>
<message>
<location filename="../src/engine/experiment/results.cpp" />
<source>All runs</source>
<translation>Todas as execuções</translation>
</message>
<message>
<location filename="../src/engine/experiment/results.cpp" />
<source>%1 has no experiment %2. Its last is %3.</source>
<translation>%1 não tem o experimento %2. O último é o %3.</translation>
</message>
<message>
<location filename="../src/engine/experiment/scenarios.cpp" />
<source>with it, the scenarios together are past the limit of %1 tasks.</source>
<translation>com ele, os cenários somados excedem o limite de %1 tarefas.</translation>
</message>
<message>
<location filename="../src/engine/experiment/scenarios.cpp" />
<source>This experiment first ran with version %1 of Cloudloom. This is version %2, so its results may differ.</source>
<translation>Este experimento foi executado primeiro com a versão %1 do Cloudloom. Esta é a versão %2, por isso os resultados podem diferir.</translation>
</message>
<message>
<location filename="../src/engine/experiment/scenarios.cpp" />
<source>These algorithms are left out, because they schedule tasks and the scenarios have services: %1.</source>
<translation>Estes algoritmos ficam de fora, porque escalonam tarefas e os cenários têm serviços: %1.</translation>
</message>
<message>
<location filename="../src/engine/experiment/scenarios.cpp" />
<source>These policies are left out, because they move services and the scenarios have tasks: %1.</source>
<translation>Estas políticas ficam de fora, porque movem serviços e os cenários têm tarefas: %1.</translation>
</message>
<message>
<location filename="../src/engine/experiment/scenarios.cpp" />
<source>with it, the scenarios together are past the limit of %1 load values.</source>
<translation>com ele, os cenários juntos excedem o limite de %1 valores de carga.</translation>
</message>
<message>
<location filename="../src/engine/experiment/scenarios.cpp" />
<source>its generated platform replaces the services, so none is left.</source>
<translation>sua plataforma gerada substitui os serviços, e não resta nenhum.</translation>
</message>
<message>
<location filename="../src/engine/experiment/scenarios.cpp" />
<source>It is the same scenario as %1, so the tests across scenarios count it twice.</source>
<translation>É o mesmo cenário que %1, por isso os testes entre cenários o contam duas vezes.</translation>
</message>
<message>
<location filename="../src/engine/experiment/scenarios.cpp" />
<source>%1: tasks that fit no VM and are rejected: %2 of %3.</source>
<translation>%1: tarefas rejeitadas por não caberem em nenhuma VM: %2 de %3.</translation>
</message>
<message>
<location filename="../src/engine/experiment/scenarios.cpp" />
<source>All algorithms pull the data of edges, as dispatchers must.</source>
<translation>Todos os algoritmos puxam os dados das arestas, como os despachantes precisam fazer.</translation>
</message>
<message>
<location filename="../src/engine/experiment/scenarios.cpp" />
<source>Dispatchers pull edge data while planners push it, which favours the planners. For a fair comparison, set the experiment's edge data to pull (--edge-data pull).</source>
<translation>Os despachantes puxam os dados das arestas, enquanto os planejadores os enviam de antemão, o que favorece os planejadores. Para uma comparação justa, defina os dados das arestas do experimento como puxados (--edge-data pull).</translation>
</message>
<message>
<location filename="../src/engine/experiment/stored_samples.cpp" />
<source>Runs without a value, which are left out: %1.</source>
<translation>Execuções sem valor, que foram desconsideradas: %1.</translation>
</message>
<message>
<location filename="../src/engine/experiment/stored_samples.cpp" />
<source>Some of these runs maximise their objective and others minimise it, so their values cannot be ranked together. Choose a metric as the measure.</source>
<translation>Algumas destas execuções maximizam seu objetivo e outras o minimizam, então seus valores não podem ser classificados juntos. Escolha uma métrica como medida.</translation>
</message>
<message>
<location filename="../src/engine/experiment/stored_samples.cpp" />
<source>Of a run with replications, only the first counts here.</source>
<translation>De uma execução com replicações, só a primeira conta aqui.</translation>
</message>
<message>
<location filename="../src/engine/experiment/stored_samples.cpp" />
<source>The runs were made by different versions of Cloudloom: %1.</source>
<translation>As execuções foram feitas por versões diferentes do Cloudloom: %1.</translation>
</message>
<message>
<location filename="../src/engine/experiment/stored_samples.cpp" />
<source>%1 holds no finished run.</source>
<translation>%1 não contém nenhuma execução concluída.</translation>
</message>
<message>
<location filename="../src/engine/experiment/stored_samples.cpp" />
<source>Runs that gave no finished schedule, which are left out: %1.</source>
<translation>Execuções desconsideradas por não terem gerado um escalonamento completo: %1.</translation>
</message>
<message>
<location filename="../src/engine/experiment/stored_samples.cpp" />
<source>The database holds %1 experiments, which are taken together. --experiment N takes one.</source>
<translation>O banco de dados contém %1 experimentos, que são considerados em conjunto. --experiment N seleciona um.</translation>
</message>
<message>
<location filename="../src/engine/experiment/sweeps.cpp" />
<source>Generates this many tasks, or keeps this many from the start of the list.</source>
<translation>Gera este número de tarefas ou mantém só as primeiras.</translation>
</message>
<message>
<location filename="../src/engine/experiment/sweeps.cpp" />
<source>Generates this many VMs, keeps this many from the start of the list, or repeats the VMs.</source>
<translation>Gera este número de VMs, mantém só as primeiras ou as repete.</translation>
</message>
<message>
<location filename="../src/engine/experiment/sweeps.cpp" />
<source>Clusters</source>
<translation>Clusters</translation>
</message>
<message>
<location filename="../src/engine/experiment/sweeps.cpp" />
<source>Keeps the VMs of this many clusters from the start of the list.</source>
<translation>Mantém as VMs deste número de clusters iniciais.</translation>
</message>
<message>
<location filename="../src/engine/experiment/sweeps.cpp" />
<source>Generator seed</source>
<translation>Semente do gerador</translation>
</message>
<message>
<location filename="../src/engine/experiment/sweeps.cpp" />
<source>Each seed gives another instance of a generated scenario.</source>
<translation>Cada semente dá outra instância de um cenário gerado.</translation>
</message>
<message>
<location filename="../src/engine/experiment/sweeps.cpp" />
<source>Variation of run times</source>
<translation>Variação dos tempos de execução</translation>
</message>
<message>
<location filename="../src/engine/experiment/sweeps.cpp" />
<source>The standard deviation of the true run time, divided by the stated run time.</source>
<translation>O desvio padrão do tempo real de execução, dividido pelo declarado.</translation>
</message>
<message>
<location filename="../src/engine/experiment/sweeps.cpp" />
<source>Mean time between failures</source>
<translation>Tempo médio entre falhas</translation>
</message>
<message>
<location filename="../src/engine/experiment/sweeps.cpp" />
<source>Replaces the mean time between failures for all failures in the scenario.</source>
<translation>Substitui o de todas as falhas do cenário.</translation>
</message>
<message>
<location filename="../src/engine/experiment/sweeps.cpp" />
<source>Checkpoint interval</source>
<translation>Intervalo entre checkpoints</translation>
</message>
<message>
<location filename="../src/engine/experiment/sweeps.cpp" />
<source>A checkpoint takes the time that the scenario states.</source>
<translation>Um checkpoint leva o tempo que o cenário declara.</translation>
</message>
<message>
<location filename="../src/engine/experiment/sweeps.cpp" />
<source>The sweep over %1: %2.</source>
<translation>A varredura de %1: %2.</translation>
</message>
<message>
<location filename="../src/engine/experiment/sweeps.cpp" />
<source>%1 is not a rising range of the form FROM:TO:STEP</source>
<translation>%1 não é um intervalo crescente na forma INÍCIO:FIM:PASSO</translation>
</message>
<message>
<location filename="../src/engine/experiment/sweeps.cpp" />
<source>%1 cannot be swept. These can: %2.</source>
<translation>Não é possível varrer %1. As opções são: %2.</translation>
</message>
<message>
<location filename="../src/engine/experiment/sweeps.cpp" />
<source>it needs from 1 to %1 values</source>
<translation>ela precisa de 1 a %1 valores</translation>
</message>
<message>
<location filename="../src/engine/experiment/sweeps.cpp" />
<source>a value is missing</source>
<translation>falta um valor</translation>
</message>
<message>
<location filename="../src/engine/experiment/sweeps.cpp" />
<source>%1 is given twice</source>
<translation>%1 aparece duas vezes</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>Cleaner power</source>
<translation>Energia mais limpa</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>The wait gave it cleaner power: %1 g/kWh on average, in place of %2 g/kWh with a start at %3 s.</source>
<translation>A espera lhe deu energia mais limpa: %1 g/kWh em média, em vez de %2 g/kWh com início aos %3 s.</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>Its host slept from %1 s until then.</source>
<translation>Seu host dormiu dos %1 s até então.</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>Nothing</source>
<translation>Nada</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>Its arrival</source>
<translation>Sua chegada</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>Its parent %1</source>
<translation>Sua predecessora %1</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>The data of %1</source>
<translation>Os dados de %1</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>The VM's boot</source>
<translation>A inicialização da VM</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>%1 to leave the VM</source>
<translation>%1 liberar a VM</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>Its turn after %1</source>
<translation>Sua vez, depois de %1</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>The algorithm</source>
<translation>O algoritmo</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>The VM's lease</source>
<translation>A locação da VM</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>A new attempt, after %1 went down</source>
<translation>Nova tentativa, após a queda de %1</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>A new attempt, after one that failed</source>
<translation>Nova tentativa, após uma que falhou</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>The repair of %1</source>
<translation>O reparo de %1</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>Its move, after %1 went down</source>
<translation>Sua mudança, após a queda de %1</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>%1, sent again after %2 went down</source>
<translation>%1, com reenvio após a queda de %2</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>%1 (%2% longer than stated)</source>
<translation>%1 (excesso de %2%)</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>%1 started on %2 at 0 s, with nothing to wait for.</source>
<translation>%1 começou em %2 aos 0 s, sem ter de esperar por nada.</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>%1 started on %2 at %3 s, as soon as it arrived.</source>
<translation>%1 começou em %2 aos %3 s, assim que chegou.</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>%1 started on %2 at %3 s, as soon as its parent %4 had finished.</source>
<translation>%1 começou em %2 aos %3 s, assim que sua predecessora %4 terminou.</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>%1 started on %2 at %3 s, when the data of its parent %4 arrived: %5 MB that left %6 at %7 s.</source>
<translation>%1 começou em %2 aos %3 s, quando chegaram os dados de sua predecessora %4: %5 MB que saíram de %6 aos %7 s.</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>%1 started on %2 at %3 s, when that VM had booted. It was ready at %4 s.</source>
<translation>%1 começou em %2 aos %3 s, quando essa VM terminou de inicializar. A tarefa estava pronta aos %4 s.</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>%1 started on %2 at %3 s, when %4 left room for it there. It was ready at %5 s.</source>
<translation>%1 começou em %2 aos %3 s, quando %4 liberou espaço para ela. Estava pronta aos %5 s.</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>%1 started on %2 at %3 s. There was room before, but its turn came only when %4 could start.</source>
<translation>%1 começou em %2 aos %3 s. Havia espaço antes, mas sua vez só chegou quando %4 pôde começar.</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>%1 started on %2 at %3 s. It was ready at %4 s, but that VM was leased only at %5 s.</source>
<translation>%1 começou em %2 aos %3 s. Estava pronta aos %4 s, mas essa VM só foi alugada aos %5 s.</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>%1 started on %2 at %3 s. It was ready at %4 s, but that VM was leased only at %5 s, when %6 had finished.</source>
<translation>%1 começou em %2 aos %3 s. Estava pronta aos %4 s, mas essa VM só foi alugada aos %5 s, quando %6 havia terminado.</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>%1 started again on %2 at %3 s, when %4 went down and killed its attempt there.</source>
<translation>%1 recomeçou em %2 aos %3 s, quando %4 caiu e interrompeu sua tentativa lá.</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>%1 started again on %2 at %3 s, when its attempt before had failed.</source>
<translation>%1 recomeçou em %2 aos %3 s, quando a tentativa anterior falhou.</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>%1 started on %2 at %3 s, after the repair of that VM, which was down from %4 s to %5 s.</source>
<translation>%1 começou em %2 aos %3 s, após o reparo dessa VM, que ficou fora do ar de %4 s a %5 s.</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>%1 started on %2 at %3 s. It came there because %4 had gone down.</source>
<translation>%1 começou em %2 aos %3 s. Foi para lá porque %4 havia caído.</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>%1 started on %2 at %3 s. There was room before, but the algorithm held it back until an attempt of %4 was lost.</source>
<translation>%1 começou em %2 aos %3 s. Havia espaço antes, mas o algoritmo a reteve até uma tentativa de %4 se perder.</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>%1 started on %2 at %3 s. There was room before, but the algorithm held it back.</source>
<translation>%1 começou em %2 aos %3 s. Havia espaço antes, mas o algoritmo a reteve.</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>%1 started on %2 at %3 s. There was room before, but the algorithm held it back until %4 had finished.</source>
<translation>%1 começou em %2 aos %3 s. Havia espaço antes, mas o algoritmo a reteve até %4 terminar.</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>The data was sent there only when %1 had gone down.</source>
<translation>Os dados só foram enviados para lá após a queda de %1.</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>%1 took longer than stated: %2 s of computing instead of %3 s.</source>
<translation>%1 demorou mais que o declarado: %2 s de computação em vez de %3 s.</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>The attempt of %1 on %2 had failed at %3 s.</source>
<translation>A tentativa de %1 em %2 havia falhado aos %3 s.</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>The attempt of %1 on %2 was killed at %3 s, when that VM went down.</source>
<translation>A tentativa de %1 em %2 foi interrompida aos %3 s, quando essa VM caiu.</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>This is attempt %1, and %2 s of computing were lost before it.</source>
<translation>Esta é a tentativa %1, e %2 s de computação se perderam antes dela.</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>It resumed from a checkpoint, which had saved %1 s.</source>
<translation>Retomou de um checkpoint, que havia salvado %1 s.</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>It fetched data for %1 s.</source>
<translation>Obteve dados durante %1 s.</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>It computed for %1 s on shared cores; alone it would take %2 s.</source>
<translation>Processou durante %1 s em núcleos compartilhados; sozinha, levaria %2 s.</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>It computed for %1 s.</source>
<translation>Processou durante %1 s.</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>In all it needed %1% of its stated time, which is %2 s.</source>
<translation>Ao todo, precisou de %1% do tempo declarado, que é de %2 s.</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>It paused for %1 s to take checkpoints.</source>
<translation>Pausou por %1 s para fazer checkpoints.</translation>
</message>
<message>
<location filename="../src/engine/explain/causes.cpp" />
<source>It sent its output for %1 s.</source>
<translation>Enviou sua saída durante %1 s.</translation>
</message>
<message>
<location filename="../src/engine/explain/quiz.cpp" />
<source>The question is about the task %1, which does not run.</source>
<translation>A pergunta é sobre a tarefa %1, que não é executada.</translation>
</message>
<message>
<location filename="../src/engine/explain/quiz.cpp" />
<source>A question that asks for a number has no choices.</source>
<translation>Uma pergunta que pede um número não tem alternativas.</translation>
</message>
<message>
<location filename="../src/engine/explain/quiz.cpp" />
<source>Give from 2 to %1 different choices, each of one line.</source>
<translation>Informe de 2 a %1 alternativas diferentes, cada uma com uma linha.</translation>
</message>
<message>
<location filename="../src/engine/explain/quiz.cpp" />
<source>Say which of the choices is right.</source>
<translation>Indique qual alternativa é a correta.</translation>
</message>
<message>
<location filename="../src/engine/explain/quiz.cpp" />
<source>The question is about servers, but the scenario has no capacity plan.</source>
<translation>A pergunta é sobre servidores, mas o cenário não tem plano de capacidade.</translation>
</message>
<message>
<location filename="../src/engine/explain/quiz.cpp" />
<source>A question about servers must ask for a number.</source>
<translation>Uma pergunta sobre servidores deve pedir um número.</translation>
</message>
<message>
<location filename="../src/engine/explain/quiz.cpp" />
<source>A question can compare up to %1 tasks.</source>
<translation>Uma pergunta pode comparar até %1 tarefas.</translation>
</message>
<message>
<location filename="../src/engine/explain/quiz.cpp" />
<source>The question names no algorithm.</source>
<translation>A pergunta não indica nenhum algoritmo.</translation>
</message>
<message>
<location filename="../src/engine/explain/quiz.cpp" />
<source>A question about a task's VM is a choice, and takes one algorithm.</source>
<translation>Uma pergunta sobre a VM de uma tarefa é de múltipla escolha e usa um algoritmo.</translation>
</message>
<message>
<location filename="../src/engine/explain/quiz.cpp" />
<source>A question that asks for a number takes one algorithm.</source>
<translation>Uma pergunta que pede um número usa um algoritmo.</translation>
</message>
<message>
<location filename="../src/engine/explain/quiz.cpp" />
<source>A question that compares algorithms needs at least two.</source>
<translation>Uma pergunta que compara algoritmos precisa de pelo menos dois.</translation>
</message>
<message>
<location filename="../src/engine/explain/quiz.cpp" />
<source>The start of a task</source>
<translation>O início de uma tarefa</translation>
</message>
<message>
<location filename="../src/engine/explain/quiz.cpp" />
<source>The finish of a task</source>
<translation>O término de uma tarefa</translation>
</message>
<message>
<location filename="../src/engine/explain/quiz.cpp" />
<source>The VM of a task</source>
<translation>A VM de uma tarefa</translation>
</message>
<message>
<location filename="../src/engine/explain/quiz.cpp" />
<source>The upward rank, as in HEFT</source>
<translation>O rank ascendente, como no HEFT</translation>
</message>
<message>
<location filename="../src/engine/explain/quiz.cpp" />
<source>Servers needed in one shared pool</source>
<translation>Servidores necessários em um pool compartilhado</translation>
</message>
<message>
<location filename="../src/engine/explain/quiz.cpp" />
<source>Servers needed in separate pools</source>
<translation>Servidores necessários em pools separados</translation>
</message>
<message>
<location filename="../src/engine/explain/quiz.cpp" />
<source>A lesson cannot start a script or a command.</source>
<translation>Uma lição não pode iniciar um script nem um comando.</translation>
</message>
<message>
<location filename="../src/engine/explain/quiz.cpp" />
<source>A lesson can ask for only one plan made by hand.</source>
<translation>Uma lição só pode pedir um plano feito à mão.</translation>
</message>
<message>
<location filename="../src/engine/explain/quiz.cpp" />
<source>The lesson has no question.</source>
<translation>A lição não tem perguntas.</translation>
</message>
<message>
<location filename="../src/engine/explain/vm_choice.cpp" />
<source>On %1 it was expected to run from %2 s to %3 s.</source>
<translation>Em %1, a previsão era executar de %2 s a %3 s.</translation>
</message>
<message>
<location filename="../src/engine/explain/vm_choice.cpp" />
<source>No other VM promised an earlier finish than these.</source>
<translation>Nenhuma outra VM prometia um término mais cedo que estas.</translation>
</message>
<message>
<location filename="../src/engine/explain/vm_choice.cpp" />
<source>No other VM had room for it at that time.</source>
<translation>Nenhuma outra VM tinha espaço para ela naquele instante.</translation>
</message>
<message>
<location filename="../src/engine/explain/vm_choice.cpp" />
<source>Its run time is %1 s on %2, and would be %3 s on %4, the fastest VM for it.</source>
<translation>Seu tempo de execução é de %1 s em %2, e seria de %3 s em %4, a VM mais rápida para ela.</translation>
</message>
<message>
<location filename="../src/engine/explain/vm_choice.cpp" />
<source>No VM of this run computes it faster than %1.</source>
<translation>Nenhuma VM desta execução a calcula mais rápido que %1.</translation>
</message>
<message>
<location filename="../src/engine/explain/vm_choice.cpp" />
<source>%1 MB of its parents' data was already there, and needed no transfer.</source>
<translation>%1 MB dos dados de suas tarefas-pai já estavam lá e não precisaram de transferência.</translation>
</message>
<message>
<location filename="../src/engine/explain/vm_choice.cpp" />
<source>The scenario says that %1 must run on %2.</source>
<translation>O cenário determina que %1 execute em %2.</translation>
</message>
<message>
<location filename="../src/engine/explain/vm_choice.cpp" />
<source>%2 is the only VM that can run %1.</source>
<translation>%2 é a única VM que pode executar %1.</translation>
</message>
<message>
<location filename="../src/engine/explain/vm_choice.cpp" />
<source>The plan put %1 on %2. It was moved to %3 after a VM went down.</source>
<translation>O plano colocou %1 em %2. Ela foi movida para %3 depois que uma VM caiu.</translation>
</message>
<message>
<location filename="../src/engine/explain/vm_choice.cpp" />
<source>The search compared whole plans, so it had no separate reason to put %1 on %2.</source>
<translation>A busca comparou planos inteiros, por isso não teve um motivo específico para colocar %1 em %2.</translation>
</message>
<message>
<location filename="../src/engine/explain/vm_choice.cpp" />
<source>The plan was made by hand, and %1 ran on %2.</source>
<translation>O plano foi feito à mão, e %1 executou em %2.</translation>
</message>
<message>
<location filename="../src/engine/explain/vm_choice.cpp" />
<source>Your own code made the decisions, and %1 ran on %2.</source>
<translation>Seu próprio código tomou as decisões, e %1 executou em %2.</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>Uniform and normal lengths allow a variation of 0.577 at most. Choose log-normal or Pareto for more.</source>
<translation>Tamanhos uniformes e normais admitem variação de no máximo 0,577. Para mais, escolha log-normal ou Pareto.</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>%1 run times are past the limit of %2.</source>
<translation>%1 tempos de execução excedem o limite de %2.</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>Independent tasks, with a distribution of lengths and a pattern of arrivals.</source>
<translation>Tarefas independentes, com uma distribuição de tamanhos e um padrão de chegadas.</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>Distribution</source>
<translation>Distribuição</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>Variation</source>
<translation>Variação</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>The standard deviation divided by the mean. 0 gives equal lengths. For the exponential distribution it is always 1.</source>
<translation>Desvio padrão dividido pela média. Com 0, os tamanhos são iguais; a exponencial tem sempre 1.</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>Maximum cores</source>
<translation>Máximo de núcleos</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>The number of cores of each task is a power of two, up to this value.</source>
<translation>Cada tarefa usa uma potência de dois, até este valor.</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>Arrivals</source>
<translation>Chegadas</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>All at time 0</source>
<translation>Todas no instante 0</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>Poisson</source>
<translation>Poisson</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>Regular</source>
<translation>Regulares</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>Poisson bursts</source>
<translation>Rajadas de Poisson</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>Mean interval</source>
<translation>Intervalo médio</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>The mean time from one arrival to the next.</source>
<translation>O tempo médio entre uma chegada e a seguinte.</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>Burst size</source>
<translation>Tamanho da rajada</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>The number of tasks that arrive together in each burst.</source>
<translation>As tarefas de cada rajada de Poisson.</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>Input</source>
<translation>Entrada</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>The data that each task receives from the client.</source>
<translation>O que cada tarefa recebe do cliente.</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>Output</source>
<translation>Saída</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>The data that each task sends to the client.</source>
<translation>O que cada tarefa envia ao cliente.</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>High</source>
<translation>Alta</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>Low</source>
<translation>Baixa</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>Run-time matrix (Braun)</source>
<translation>Matriz de tempos de execução (Braun)</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>A run time for each task on each machine, as in the twelve classes of Braun et al. It replaces the platform too.</source>
<translation>Um tempo de execução para cada tarefa em cada máquina, como nas doze classes de Braun et al. Substitui também a plataforma.</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>Machines</source>
<translation>Máquinas</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>Consistency</source>
<translation>Consistência</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>Inconsistent</source>
<translation>Inconsistente</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>Consistent</source>
<translation>Consistente</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>Partly consistent</source>
<translation>Semiconsistente</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>Whether a machine that is faster for one task is faster for all.</source>
<translation>Indica se uma máquina mais rápida para uma tarefa é mais rápida para todas.</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>Task heterogeneity</source>
<translation>Heterogeneidade das tarefas</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>Tasks differ by a factor of up to 3000 (high) or 100 (low).</source>
<translation>As tarefas diferem por um fator de até 3000 (alta) ou 100 (baixa).</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>Machine heterogeneity</source>
<translation>Heterogeneidade das máquinas</translation>
</message>
<message>
<location filename="../src/engine/generators/bag.cpp" />
<source>Machines differ by a factor of up to 1000 (high) or 10 (low).</source>
<translation>As máquinas diferem por um fator de até 1000 (alta) ou 10 (baixa).</translation>
</message>
<message>
<location filename="../src/engine/generators/daily_loads.cpp" />
<source>%1 VMs with %2 steps each are past the limit of %3 values.</source>
<translation>%1 VMs com %2 passos cada excedem o limite de %3 valores.</translation>
</message>
<message>
<location filename="../src/engine/generators/daily_loads.cpp" />
<source>Services with daily loads</source>
<translation>Serviços com cargas diárias</translation>
</message>
<message>
<location filename="../src/engine/generators/daily_loads.cpp" />
<source>VMs whose load rises by day and falls at night, with noise and bursts, and hosts to run them.</source>
<translation>VMs cuja carga sobe de dia e cai à noite, com ruído e rajadas, e hosts para executá-las.</translation>
</message>
<message>
<location filename="../src/engine/generators/daily_loads.cpp" />
<source>Duration</source>
<translation>Duração</translation>
</message>
<message>
<location filename="../src/engine/generators/daily_loads.cpp" />
<source>Load step</source>
<translation>Passo de carga</translation>
</message>
<message>
<location filename="../src/engine/generators/daily_loads.cpp" />
<source>How long each value of a load lasts.</source>
<translation>Quanto dura cada valor de uma carga.</translation>
</message>
<message>
<location filename="../src/engine/generators/daily_loads.cpp" />
<source>The mean over all VMs and steps, as a share of a VM's speed.</source>
<translation>A média de todas as VMs e passos, como fração da velocidade de uma VM.</translation>
</message>
<message>
<location filename="../src/engine/generators/daily_loads.cpp" />
<source>Spread between VMs</source>
<translation>Dispersão entre VMs</translation>
</message>
<message>
<location filename="../src/engine/generators/daily_loads.cpp" />
<source>The coefficient of variation of the VMs' own levels. With 0, all have the same.</source>
<translation>O coeficiente de variação dos níveis próprios das VMs. Com 0, todas têm o mesmo.</translation>
</message>
<message>
<location filename="../src/engine/generators/daily_loads.cpp" />
<source>Daily swing</source>
<translation>Oscilação diária</translation>
</message>
<message>
<location filename="../src/engine/generators/daily_loads.cpp" />
<source>With 0.4, a load is 40% above its level at the peak, and 40% below it 12 hours later.</source>
<translation>Com 0,4, uma carga fica 40% acima de seu nível no pico, e 40% abaixo dele 12 horas depois.</translation>
</message>
<message>
<location filename="../src/engine/generators/daily_loads.cpp" />
<source>Busiest hour</source>
<translation>Hora de pico</translation>
</message>
<message>
<location filename="../src/engine/generators/daily_loads.cpp" />
<source>Each VM has its peak within two hours of this time.</source>
<translation>Cada VM tem seu pico a até duas horas deste horário.</translation>
</message>
<message>
<location filename="../src/engine/generators/daily_loads.cpp" />
<source>The coefficient of variation of a load around its daily curve.</source>
<translation>O coeficiente de variação de uma carga em torno de sua curva diária.</translation>
</message>
<message>
<location filename="../src/engine/generators/daily_loads.cpp" />
<source>Duration of noise</source>
<translation>Duração do ruído</translation>
</message>
<message>
<location filename="../src/engine/generators/daily_loads.cpp" />
<source>About how long a load stays above or below its daily curve.</source>
<translation>Por quanto tempo, aproximadamente, uma carga fica acima ou abaixo de sua curva diária.</translation>
</message>
<message>
<location filename="../src/engine/generators/daily_loads.cpp" />
<source>Bursts per day</source>
<translation>Rajadas por dia</translation>
</message>
<message>
<location filename="../src/engine/generators/daily_loads.cpp" />
<source>The mean for each VM. A burst adds 0.2 to 0.6 to the load.</source>
<translation>A média de cada VM. Uma rajada soma de 0,2 a 0,6 à carga.</translation>
</message>
<message>
<location filename="../src/engine/generators/daily_loads.cpp" />
<source>Mean duration of a burst</source>
<translation>Duração média de uma rajada</translation>
</message>
<message>
<location filename="../src/engine/generators/daily_loads.cpp" />
<source>New hosts</source>
<translation>Novos hosts</translation>
</message>
<message>
<location filename="../src/engine/generators/daily_loads.cpp" />
<source>The scenario's, if it has any</source>
<translation>Os do cenário, se houver</translation>
</message>
<message>
<location filename="../src/engine/generators/daily_loads.cpp" />
<source>New hosts are of two kinds, and there are enough for all VMs at full size.</source>
<translation>Os novos hosts são de dois tipos, e bastam para todas as VMs em tamanho máximo.</translation>
</message>
<message>
<location filename="../src/engine/generators/draw.cpp" />
<source>%1 tasks are past the limit of %2</source>
<translation>%1 tarefas excedem o limite de %2</translation>
</message>
<message>
<location filename="../src/engine/generators/draw.cpp" />
<source>%1 edges are past the limit of %2</source>
<translation>%1 arestas excedem o limite de %2</translation>
</message>
<message>
<location filename="../src/engine/generators/draw.cpp" />
<source>MI</source>
<translation>MI</translation>
</message>
<message>
<location filename="../src/engine/generators/draw.cpp" />
<source>Mean length</source>
<translation>Tamanho médio</translation>
</message>
<message>
<location filename="../src/engine/generators/graphs.cpp" />
<source>The number of points of an FFT must be a power of two, and %1 is not.</source>
<translation>O número de pontos de uma FFT é uma potência de dois, e %1 não é.</translation>
</message>
<message>
<location filename="../src/engine/generators/graphs.cpp" />
<source>Spread</source>
<translation>Dispersão</translation>
</message>
<message>
<location filename="../src/engine/generators/graphs.cpp" />
<source>Lengths and sizes vary uniformly by up to this fraction, above and below the mean.</source>
<translation>Os tamanhos das tarefas e dos dados variam uniformemente nesta fração, para mais e para menos.</translation>
</message>
<message>
<location filename="../src/engine/generators/graphs.cpp" />
<source>CCR</source>
<translation>CCR</translation>
</message>
<message>
<location filename="../src/engine/generators/graphs.cpp" />
<source>The communication-to-computation ratio: the mean transfer time of an edge divided by the mean run time of a task.</source>
<translation>Razão entre comunicação e computação: o tempo médio de transferência de uma aresta dividido pelo tempo médio de execução de uma tarefa.</translation>
</message>
<message>
<location filename="../src/engine/generators/graphs.cpp" />
<source>Layered random graph</source>
<translation>Grafo aleatório em camadas</translation>
</message>
<message>
<location filename="../src/engine/generators/graphs.cpp" />
<source>Layers of random width, in which each task has random parents in the layers before.</source>
<translation>Camadas de largura aleatória, em que cada tarefa tem predecessoras aleatórias nas camadas anteriores.</translation>
</message>
<message>
<location filename="../src/engine/generators/graphs.cpp" />
<source>Mean width</source>
<translation>Largura média</translation>
</message>
<message>
<location filename="../src/engine/generators/graphs.cpp" />
<source>The mean number of tasks in a layer.</source>
<translation>O número médio de tarefas por camada.</translation>
</message>
<message>
<location filename="../src/engine/generators/graphs.cpp" />
<source>Mean parents</source>
<translation>Média de predecessoras</translation>
</message>
<message>
<location filename="../src/engine/generators/graphs.cpp" />
<source>The mean number of parents of a task, if the earlier layers have enough tasks.</source>
<translation>O número médio de predecessoras de uma tarefa, quando as camadas anteriores têm o suficiente.</translation>
</message>
<message>
<location filename="../src/engine/generators/graphs.cpp" />
<source>Longest edge</source>
<translation>Aresta mais longa</translation>
</message>
<message>
<location filename="../src/engine/generators/graphs.cpp" />
<source>How many layers back a parent may be.</source>
<translation>Quantas camadas atrás uma predecessora pode estar.</translation>
</message>
<message>
<location filename="../src/engine/generators/graphs.cpp" />
<source>Fork-join</source>
<translation>Fork-join</translation>
</message>
<message>
<location filename="../src/engine/generators/graphs.cpp" />
<source>One task splits into parallel branches, and another task joins them. This can be repeated in several stages.</source>
<translation>Uma tarefa se divide em ramos paralelos, que outra reúne, uma ou várias vezes.</translation>
</message>
<message>
<location filename="../src/engine/generators/graphs.cpp" />
<source>Branches</source>
<translation>Ramos</translation>
</message>
<message>
<location filename="../src/engine/generators/graphs.cpp" />
<source>Stages</source>
<translation>Estágios</translation>
</message>
<message>
<location filename="../src/engine/generators/graphs.cpp" />
<source>Gaussian elimination</source>
<translation>Eliminação de Gauss</translation>
</message>
<message>
<location filename="../src/engine/generators/graphs.cpp" />
<source>Each step has one pivot task, and one update task for each column to the right of the pivot.</source>
<translation>Um pivô por passo e uma atualização de cada coluna à sua direita.</translation>
</message>
<message>
<location filename="../src/engine/generators/graphs.cpp" />
<source>Matrix size</source>
<translation>Ordem da matriz</translation>
</message>
<message>
<location filename="../src/engine/generators/graphs.cpp" />
<source>Fast Fourier transform</source>
<translation>Transformada rápida de Fourier</translation>
</message>
<message>
<location filename="../src/engine/generators/graphs.cpp" />
<source>A tree of recursive calls, followed by layers of butterfly operations.</source>
<translation>Uma árvore de chamadas recursivas, seguida das camadas de borboletas.</translation>
</message>
<message>
<location filename="../src/engine/generators/graphs.cpp" />
<source>A power of two.</source>
<translation>Uma potência de dois.</translation>
</message>
<message>
<location filename="../src/engine/generators/graphs.cpp" />
<source>Points</source>
<translation>Pontos</translation>
</message>
<message>
<location filename="../src/engine/generators/graphs.cpp" />
<source>Montage</source>
<translation>Montage</translation>
</message>
<message>
<location filename="../src/engine/generators/graphs.cpp" />
<source>The shape of Montage, a workflow that joins images of the sky. Stages with many tasks alternate with stages with few tasks.</source>
<translation>A forma do workflow de mosaicos dos astrônomos: estágios largos intercalados com estreitos.</translation>
</message>
<message>
<location filename="../src/engine/generators/graphs.cpp" />
<source>Images</source>
<translation>Imagens</translation>
</message>
<message>
<location filename="../src/engine/generators/platforms.cpp" />
<source>The slowest speed is above the fastest.</source>
<translation>A menor velocidade está acima da maior.</translation>
</message>
<message numerus="yes">
<location filename="../src/engine/generators/platforms.cpp" />
<source>%n {VM is|VMs are} not enough for %1 datacenters.</source>
<translation>
<numerusform>%n VM não basta para %1 datacenters.</numerusform>
<numerusform>%n VMs não bastam para %1 datacenters.</numerusform>
</translation>
</message>
<message>
<location filename="../src/engine/generators/platforms.cpp" />
<source>Replicas need VMs that are there from the start, and this platform has only VM types.</source>
<translation>Réplicas precisam de VMs que existam desde o início, e esta plataforma só tem tipos de VM.</translation>
</message>
<message numerus="yes">
<location filename="../src/engine/generators/platforms.cpp" />
<source>%1 replicas cannot be placed on %n {VM|VMs}.</source>
<translation>
<numerusform>Não é possível colocar %1 réplicas em %n VM.</numerusform>
<numerusform>Não é possível colocar %1 réplicas em %n VMs.</numerusform>
</translation>
</message>
<message numerus="yes">
<location filename="../src/engine/generators/platforms.cpp" />
<source>A task cannot read %1 datasets, because there {is|are} only %n.</source>
<translation>
<numerusform>Uma tarefa não pode ler %1 conjuntos de dados, pois só existe %n.</numerusform>
<numerusform>Uma tarefa não pode ler %1 conjuntos de dados, pois só existem %n.</numerusform>
</translation>
</message>
<message>
<location filename="../src/engine/generators/platforms.cpp" />
<source>Heterogeneous platform</source>
<translation>Plataforma heterogênea</translation>
</message>
<message>
<location filename="../src/engine/generators/platforms.cpp" />
<source>VMs with random speeds, numbers of cores and prices, in datacenters that are linked to each other.</source>
<translation>VMs com velocidades, números de núcleos e preços aleatórios, distribuídas por datacenters interligados.</translation>
</message>
<message>
<location filename="../src/engine/generators/platforms.cpp" />
<source>Datacenters</source>
<translation>Datacenters</translation>
</message>
<message>
<location filename="../src/engine/generators/platforms.cpp" />
<source>With 0, the VMs need no hosts.</source>
<translation>Com 0, as VMs não precisam de hosts.</translation>
</message>
<message>
<location filename="../src/engine/generators/platforms.cpp" />
<source>Slowest</source>
<translation>Mais lenta</translation>
</message>
<message>
<location filename="../src/engine/generators/platforms.cpp" />
<source>Fastest</source>
<translation>Mais rápida</translation>
</message>
<message>
<location filename="../src/engine/generators/platforms.cpp" />
<source>The number of cores of each VM is a power of two, up to this value.</source>
<translation>Cada VM tem uma potência de dois, até este valor.</translation>
</message>
<message>
<location filename="../src/engine/generators/platforms.cpp" />
<source>MB/s</source>
<translation>MB/s</translation>
</message>
<message>
<location filename="../src/engine/generators/platforms.cpp" />
<source>VM bandwidth</source>
<translation>Banda da VM</translation>
</message>
<message>
<location filename="../src/engine/generators/platforms.cpp" />
<source>Link bandwidth</source>
<translation>Banda do enlace</translation>
</message>
<message>
<location filename="../src/engine/generators/platforms.cpp" />
<source>The bandwidth between each pair of datacenters.</source>
<translation>A largura de banda entre cada par de datacenters.</translation>
</message>
<message>
<location filename="../src/engine/generators/platforms.cpp" />
<source>Link latency</source>
<translation>Latência do enlace</translation>
</message>
<message>
<location filename="../src/engine/generators/platforms.cpp" />
<source>Price</source>
<translation>Preço</translation>
</message>
<message>
<location filename="../src/engine/generators/platforms.cpp" />
<source>per hour</source>
<translation>por hora</translation>
</message>
<message>
<location filename="../src/engine/generators/platforms.cpp" />
<source>The price of one core of 1000 MIPS. The price grows with the speed to the power of 1.5.</source>
<translation>O preço de um núcleo de 1000 MIPS. Cresce com a velocidade elevada a 1,5.</translation>
</message>
<message>
<location filename="../src/engine/generators/platforms.cpp" />
<source>Replicated datasets</source>
<translation>Conjuntos de dados replicados</translation>
</message>
<message>
<location filename="../src/engine/generators/platforms.cpp" />
<source>Datasets with replicas on random VMs. Each of the scenario's tasks reads some of them.</source>
<translation>Conjuntos de dados com réplicas em VMs aleatórias. Cada tarefa do cenário lê alguns deles.</translation>
</message>
<message>
<location filename="../src/engine/generators/platforms.cpp" />
<source>Datasets</source>
<translation>Conjuntos de dados</translation>
</message>
<message>
<location filename="../src/engine/generators/platforms.cpp" />
<source>Replicas</source>
<translation>Réplicas</translation>
</message>
<message>
<location filename="../src/engine/generators/platforms.cpp" />
<source>The number of copies of each dataset. Each copy is on a different VM.</source>
<translation>O número de cópias de cada conjunto de dados. Cada cópia fica em uma VM diferente.</translation>
</message>
<message>
<location filename="../src/engine/generators/platforms.cpp" />
<source>Mean size</source>
<translation>Tamanho médio</translation>
</message>
<message>
<location filename="../src/engine/generators/platforms.cpp" />
<source>Reads</source>
<comment>how many datasets each task reads</comment>
<translation>Leituras por tarefa</translation>
</message>
<message>
<location filename="../src/engine/generators/platforms.cpp" />
<source>The number of datasets that each task reads.</source>
<translation>Os conjuntos de dados que cada tarefa lê.</translation>
</message>
<message>
<location filename="../src/engine/generators/platforms.cpp" />
<source>Skew</source>
<translation>Assimetria</translation>
</message>
<message>
<location filename="../src/engine/generators/platforms.cpp" />
<source>The exponent of Zipf's law. With 0, all datasets are read equally often.</source>
<translation>O expoente da lei de Zipf. Com 0, todos são igualmente populares.</translation>
</message>
<message>
<location filename="../src/engine/generators/registry.cpp" />
<source>A failure or an outage is on %1, which the generated platform does not have. Remove it, or add it after the platform is generated.</source>
<translation>Há uma falha ou indisponibilidade em %1, que a plataforma gerada não tem. Remova-a, ou adicione-a após gerar a plataforma.</translation>
</message>
<message>
<location filename="../src/engine/generators/registry.cpp" />
<source>Unknown generator %1. The generators are: %2.</source>
<translation>Gerador desconhecido: %1. Os geradores são: %2.</translation>
</message>
<message>
<location filename="../src/engine/generators/registry.cpp" />
<source>The generator %1 takes no workflow files.</source>
<translation>O gerador %1 não aceita arquivos de workflow.</translation>
</message>
<message>
<location filename="../src/engine/generators/registry.cpp" />
<source>Services cannot have failures or outages. Remove them from the scenario first.</source>
<translation>Serviços não podem ter falhas nem indisponibilidades. Remova-as do cenário primeiro.</translation>
</message>
<message>
<location filename="../src/engine/generators/stream.cpp" />
<source>it is a stream of %1 workflows already.</source>
<translation>já é um fluxo de %1 workflows.</translation>
</message>
<message>
<location filename="../src/engine/generators/stream.cpp" />
<source>A stream needs workflow files, or a scenario that has tasks.</source>
<translation>Um fluxo precisa de arquivos de workflow ou de um cenário com tarefas.</translation>
</message>
<message>
<location filename="../src/engine/generators/stream.cpp" />
<source>A workflow's deadline is its arrival, plus this multiple of its critical path on the fastest VMs.</source>
<translation>O prazo de um workflow é sua chegada mais este múltiplo do seu caminho crítico nas VMs mais rápidas.</translation>
</message>
<message>
<location filename="../src/engine/generators/stream.cpp" />
<source>no deadlines</source>
<translation>sem prazos</translation>
</message>
<message>
<location filename="../src/engine/generators/stream.cpp" />
<source>Stream of workflows</source>
<translation>Fluxo de workflows</translation>
</message>
<message>
<location filename="../src/engine/generators/stream.cpp" />
<source>Copies of your workflows that arrive over time, each with its own deadline.</source>
<translation>Cópias dos seus workflows que chegam ao longo do tempo, cada uma com seu prazo.</translation>
</message>
<message>
<location filename="../src/engine/generators/stream.cpp" />
<source>Order</source>
<translation>Ordem</translation>
</message>
<message>
<location filename="../src/engine/generators/stream.cpp" />
<source>In turns</source>
<translation>Em rodízio</translation>
</message>
<message>
<location filename="../src/engine/generators/stream.cpp" />
<source>Which of the files each workflow is a copy of.</source>
<translation>De qual dos arquivos cada workflow é cópia.</translation>
</message>
<message>
<location filename="../src/engine/homework/assignment.cpp" />
<source>%1 is already there, and may hold someone's work. Choose another folder.</source>
<translation>%1 já existe e pode conter o trabalho de alguém. Escolha outra pasta.</translation>
</message>
<message>
<location filename="../src/engine/homework/assignment.cpp" />
<source>An assignment is a scenario with a lesson that has questions. This one has none.</source>
<translation>Um trabalho é um cenário com uma lição que tem perguntas. Este não tem nenhuma.</translation>
</message>
<message>
<location filename="../src/engine/homework/assignment.cpp" />
<source>This is a student's copy. Use the assignment from which it was made.</source>
<translation>Esta é a cópia de um aluno. Use o trabalho a partir do qual ela foi criada.</translation>
</message>
<message>
<location filename="../src/engine/homework/assignment.cpp" />
<source>An assignment may have up to %1 tasks and %2 questions, and a size of 2 MiB.</source>
<translation>Um trabalho pode ter até %1 tarefas e %2 perguntas, e um tamanho de 2 MiB.</translation>
</message>
<message>
<location filename="../src/engine/homework/assignment.cpp" />
<source>Question %1 has no text.</source>
<translation>A pergunta %1 não tem texto.</translation>
</message>
<message>
<location filename="../src/engine/homework/assignment.cpp" />
<source>Question %1, for the student %2: %3</source>
<translation>Pergunta %1, para o aluno %2: %3</translation>
</message>
<message>
<location filename="../src/engine/homework/assignment.cpp" />
<source>Question %1: %2</source>
<translation>Pergunta %1: %2</translation>
</message>
<message numerus="yes">
<location filename="../src/engine/homework/assignment.cpp" />
<source>%n {file was|files were} written to %1. Give each student the file that has their id.</source>
<translation>
<numerusform>%n arquivo foi gravado em %1. Dê a cada aluno o arquivo com o seu id.</numerusform>
<numerusform>%n arquivos foram gravados em %1. Dê a cada aluno o arquivo com o seu id.</numerusform>
</translation>
</message>
<message>
<location filename="../src/engine/homework/assignment.cpp" />
<source>Some students have the same numbers. Different instances: %1. Students: %2. Raise the variation, or add tasks.</source>
<translation>Alguns alunos têm os mesmos números. Instâncias diferentes: %1. Alunos: %2. Aumente a variação ou adicione tarefas.</translation>
</message>
<message>
<location filename="../src/engine/homework/assignment.cpp" />
<source>Students may not run algorithms in this assignment, so its steps show their text and run nothing.</source>
<translation>Os alunos não podem executar algoritmos neste trabalho, por isso os passos mostram o texto e não executam nada.</translation>
</message>
<message>
<location filename="../src/engine/homework/attribution.cpp" />
<source>The file is a copy of the one made for %1.</source>
<translation>O arquivo é uma cópia do que foi criado para %1.</translation>
</message>
<message>
<location filename="../src/engine/homework/attribution.cpp" />
<source>The file was renamed to %1.</source>
<translation>O arquivo foi renomeado para %1.</translation>
</message>
<message>
<location filename="../src/engine/homework/attribution.cpp" />
<source>The id in the file was changed to %1.</source>
<translation>O id no arquivo foi alterado para %1.</translation>
</message>
<message>
<location filename="../src/engine/homework/attribution.cpp" />
<source>The scenario in the file was changed. The answers were marked on the original.</source>
<translation>O cenário no arquivo foi alterado. As respostas foram corrigidas com base no original.</translation>
</message>
<message>
<location filename="../src/engine/homework/attribution.cpp" />
<source>The number of questions is %1 in the file, and %2 in the assignment.</source>
<translation>O número de perguntas é %1 no arquivo e %2 no trabalho.</translation>
</message>
<message>
<location filename="../src/engine/homework/attribution.cpp" />
<source>The file %1 was not marked. It is a copy of the one made for %2.</source>
<translation>O arquivo %1 não foi corrigido. É uma cópia do que foi criado para %2.</translation>
</message>
<message>
<location filename="../src/engine/homework/attribution.cpp" />
<source>There is a duplicate, %1, which was not marked.</source>
<translation>Há uma duplicata, %1, que não foi corrigida.</translation>
</message>
<message>
<location filename="../src/engine/homework/attribution.cpp" />
<source>%1 belongs to nobody in the class list.</source>
<translation>%1 não pertence a ninguém da lista da turma.</translation>
</message>
<message>
<location filename="../src/engine/homework/attribution.cpp" />
<source>A file is damaged, and its name does not tell whose it is. %1</source>
<translation>Um arquivo está danificado, e seu nome não indica de quem é. %1</translation>
</message>
<message>
<location filename="../src/engine/homework/attribution.cpp" />
<source>A copy of this student's file was handed in for %1.</source>
<translation>Uma cópia do arquivo deste aluno foi entregue em nome de %1.</translation>
</message>
<message>
<location filename="../src/engine/homework/attribution.cpp" />
<source>%1 has this student's name, but is the file of %2.</source>
<translation>%1 tem o nome deste aluno, mas é o arquivo de %2.</translation>
</message>
<message>
<location filename="../src/engine/homework/examiner.cpp" />
<source>%1 %2</source>
<translation>%1 %2</translation>
</message>
<message>
<location filename="../src/engine/homework/examiner.cpp" />
<source>An unseen instance may have up to %1 tasks.</source>
<translation>Uma instância oculta pode ter até %1 tarefas.</translation>
</message>
<message>
<location filename="../src/engine/homework/examiner.cpp" />
<source>The schedule does not keep the deadline or the budget.</source>
<translation>O escalonamento não cumpre o prazo ou o orçamento.</translation>
</message>
<message>
<location filename="../src/engine/homework/examiner.cpp" />
<source>The script is past the limit of 1 MiB.</source>
<translation>O script excede o limite de 1 MiB.</translation>
</message>
<message>
<location filename="../src/engine/homework/examiner.cpp" />
<source>This question asks for a dispatcher, and the script is not one.</source>
<translation>Esta pergunta pede um despachante, e o script não é um.</translation>
</message>
<message>
<location filename="../src/engine/homework/examiner.cpp" />
<source>The distance at which there are no points must not be less than the tolerance.</source>
<translation>A distância em que não há mais pontos não pode ser menor que a tolerância.</translation>
</message>
<message>
<location filename="../src/engine/homework/examiner.cpp" />
<source>No schedule was found that keeps the deadline and the budget. Raise them, or lower the variation.</source>
<translation>Não foi encontrado um escalonamento que cumpra o prazo e o orçamento. Aumente-os ou reduza a variação.</translation>
</message>
<message>
<location filename="../src/engine/homework/examiner.cpp" />
<source>There is no answer.</source>
<translation>Não há resposta.</translation>
</message>
<message>
<location filename="../src/engine/homework/examiner.cpp" />
<source>The answer is not one of the choices.</source>
<translation>A resposta não é uma das alternativas.</translation>
</message>
<message>
<location filename="../src/engine/homework/examiner.cpp" />
<source>The answer does not list each item once.</source>
<translation>A resposta não lista cada item uma única vez.</translation>
</message>
<message numerus="yes">
<location filename="../src/engine/homework/examiner.cpp" />
<source>The plan is not complete: %n {task is|tasks are} not on a VM.</source>
<translation>
<numerusform>O plano não está completo: %n tarefa não está em uma VM.</numerusform>
<numerusform>O plano não está completo: %n tarefas não estão em uma VM.</numerusform>
</translation>
</message>
<message>
<location filename="../src/engine/homework/examiner.cpp" />
<source>Your plan reaches %1, which is optimal.</source>
<translation>Seu plano atinge %1, que é o ótimo.</translation>
</message>
<message>
<location filename="../src/engine/homework/examiner.cpp" />
<source>Your plan reaches %1, which is at least as good as the target.</source>
<translation>Seu plano atinge %1, que é pelo menos tão bom quanto a meta.</translation>
</message>
<message>
<location filename="../src/engine/homework/examiner.cpp" />
<source>Your plan reaches %1, and the optimum is %2.</source>
<translation>Seu plano alcança %1, e o ótimo é %2.</translation>
</message>
<message>
<location filename="../src/engine/homework/examiner.cpp" />
<source>Your plan reaches %1, and the target is %2.</source>
<translation>Seu plano alcança %1, e a meta é %2.</translation>
</message>
<message>
<location filename="../src/engine/homework/examiner.cpp" />
<source>Your plan reaches %1, which is %2% above the optimum.</source>
<translation>Seu plano atinge %1, que está %2% acima do ótimo.</translation>
</message>
<message>
<location filename="../src/engine/homework/examiner.cpp" />
<source>Your plan reaches %1, which is %2% above the target.</source>
<translation>Seu plano atinge %1, que está %2% acima da meta.</translation>
</message>
<message>
<location filename="../src/engine/homework/examiner.cpp" />
<source>It used all of its %1 s on one instance, so the rest were not tried.</source>
<translation>Ele usou todos os seus %1 s em uma instância, por isso as demais não foram testadas.</translation>
</message>
<message>
<location filename="../src/engine/homework/examiner.cpp" />
<source>The first error was: %1</source>
<translation>O primeiro erro foi: %1</translation>
</message>
<message>
<location filename="../src/engine/homework/examiner.cpp" />
<source>The script made a schedule for %1 of the %2 unseen instances.</source>
<translation>O script produziu um escalonamento para %1 das %2 instâncias ocultas.</translation>
</message>
<message>
<location filename="../src/engine/homework/examiner.cpp" />
<source>Its mean result on those is %1, and the mean target is %2.</source>
<translation>Seu resultado médio nelas é %1, e a meta média é %2.</translation>
</message>
<message>
<location filename="../src/engine/homework/examiner.cpp" />
<source>The optimum is %1.</source>
<translation>O ótimo é %1.</translation>
</message>
<message>
<location filename="../src/engine/homework/examiner.cpp" />
<source>The target is %1.</source>
<translation>A meta é %1.</translation>
</message>
<message>
<location filename="../src/engine/homework/examiner.cpp" />
<source>On each instance, the target is the best schedule that a search finds.</source>
<translation>Em cada instância, a meta é o melhor escalonamento que uma busca encontra.</translation>
</message>
<message>
<location filename="../src/engine/homework/examiner.cpp" />
<source>On each instance, the target is the best result of: %1.</source>
<translation>Em cada instância, a meta é o melhor resultado entre: %1.</translation>
</message>
<message>
<location filename="../src/engine/homework/examiner.cpp" />
<source>Each of these answers is right: %1</source>
<translation>Todas estas respostas estão corretas: %1</translation>
</message>
<message>
<location filename="../src/engine/homework/examiner.cpp" />
<source>The right answer: %1</source>
<translation>Resposta correta: %1</translation>
</message>
<message>
<location filename="../src/engine/homework/mark_sheet.cpp" />
<source>Marked</source>
<translation>Corrigido</translation>
</message>
<message>
<location filename="../src/engine/homework/mark_sheet.cpp" />
<source>Not answered</source>
<translation>Não respondido</translation>
</message>
<message>
<location filename="../src/engine/homework/mark_sheet.cpp" />
<source>Your file holds no answers.</source>
<translation>Seu arquivo não contém respostas.</translation>
</message>
<message>
<location filename="../src/engine/homework/mark_sheet.cpp" />
<source>Missing</source>
<translation>Não entregue</translation>
</message>
<message>
<location filename="../src/engine/homework/mark_sheet.cpp" />
<source>No file of yours was found.</source>
<translation>Nenhum arquivo seu foi encontrado.</translation>
</message>
<message>
<location filename="../src/engine/homework/mark_sheet.cpp" />
<source>Damaged</source>
<translation>Danificado</translation>
</message>
<message>
<location filename="../src/engine/homework/mark_sheet.cpp" />
<source>Your file could not be read.</source>
<translation>Não foi possível ler seu arquivo.</translation>
</message>
<message>
<location filename="../src/engine/homework/mark_sheet.cpp" />
<source>Copied</source>
<translation>Copiado</translation>
</message>
<message>
<location filename="../src/engine/homework/mark_sheet.cpp" />
<source>Your file was made for another student, so it was not marked.</source>
<translation>Seu arquivo foi criado para outro aluno, por isso não foi corrigido.</translation>
</message>
<message>
<location filename="../src/engine/homework/mark_sheet.cpp" />
<source>Points: %1 of %2</source>
<translation>Pontos: %1 de %2</translation>
</message>
<message>
<location filename="../src/engine/homework/mark_sheet.cpp" />
<source>Question %1. Points: %2 of %3</source>
<translation>Pergunta %1. Pontos: %2 de %3</translation>
</message>
<message>
<location filename="../src/engine/homework/mark_sheet.cpp" />
<source>Your answer: %1</source>
<translation>Sua resposta: %1</translation>
</message>
<message>
<location filename="../src/engine/homework/mark_sheet.cpp" />
<source>The marks are in %1, and the feedback for each student is in %2.</source>
<translation>As notas estão em %1, e os comentários para cada aluno estão em %2.</translation>
</message>
<message>
<location filename="../src/engine/homework/marking.cpp" />
<source>No returned file has the numbers that this assignment gives. Check that it is the one that was handed out, with the same scenario, variation and secret word.</source>
<translation>Nenhum arquivo entregue tem os números que este trabalho gera. Confira se ele é o que foi distribuído, com o mesmo cenário, a mesma variação e a mesma palavra secreta.</translation>
</message>
<message>
<location filename="../src/engine/homework/marking.cpp" />
<source>%1 students gave the same script for question %2. Another of them is %3.</source>
<translation>%1 alunos entregaram o mesmo script na pergunta %2. Outro deles é %3.</translation>
</message>
<message>
<location filename="../src/engine/homework/marking.cpp" />
<source>No returned file was found.</source>
<translation>Nenhum arquivo entregue foi encontrado.</translation>
</message>
<message>
<location filename="../src/engine/homework/marking.cpp" />
<source>Files that are not scenarios were left out: %1. The first is %2.</source>
<translation>Arquivos que não são cenários foram ignorados: %1. O primeiro é %2.</translation>
</message>
<message>
<location filename="../src/engine/narration/lease_narration.cpp" />
<source>The VMs that were compared</source>
<translation>As VMs consideradas</translation>
</message>
<message>
<location filename="../src/engine/narration/lease_narration.cpp" />
<source>Added cost</source>
<translation>Custo adicional</translation>
</message>
<message>
<location filename="../src/engine/narration/lease_narration.cpp" />
<source>a new %1</source>
<translation>uma nova %1</translation>
</message>
<message>
<location filename="../src/engine/narration/narration.cpp" />
<source>%1 on each VM</source>
<translation>%1 em cada VM</translation>
</message>
<message>
<location filename="../src/engine/narration/narration.cpp" />
<source>Ready (s)</source>
<translation>Pronta (s)</translation>
</message>
<message>
<location filename="../src/engine/narration/narration.cpp" />
<source>VMs shown: %1 of %2.</source>
<translation>VMs exibidas: %1 de %2.</translation>
</message>
<message>
<location filename="../src/engine/narration/narration.cpp" />
<source>When each ready task would finish on each VM (s)</source>
<translation>Quando cada tarefa pronta terminaria em cada VM (s)</translation>
</message>
<message>
<location filename="../src/engine/narration/narration.cpp" />
<source>Earliest</source>
<comment>finish time</comment>
<translation>Término mais cedo</translation>
</message>
<message>
<location filename="../src/engine/narration/narration.cpp" />
<source>Lead over second best</source>
<translation>Vantagem sobre a segunda</translation>
</message>
<message>
<location filename="../src/engine/narration/narration.cpp" />
<source>Tasks shown: %1 of %2.</source>
<translation>Tarefas exibidas: %1 de %2.</translation>
</message>
<message>
<location filename="../src/engine/narration/narration.h" />
<source>%1 goes to %2. This method reports no reason; the finish times are there to judge its choice by.</source>
<translation>%1 vai para %2. Este método não informa o motivo; os tempos de término permitem avaliar a escolha.</translation>
</message>
<message>
<location filename="../src/engine/narration/queue_narrator.cpp" />
<source>The last two jobs of the user %1 predict a run time of %2 s for it, in place of its estimate of %3 s.</source>
<translation>Os dois últimos jobs do usuário %1 preveem para ele um tempo de execução de %2 s, em vez de sua estimativa de %3 s.</translation>
</message>
<message>
<location filename="../src/engine/narration/queue_narrator.cpp" />
<source>%1 runs longer than predicted. It is now expected to end at %2 s, by its own estimate.</source>
<translation>%1 demora mais que o previsto. Agora deve terminar aos %2 s, segundo sua própria estimativa.</translation>
</message>
<message>
<location filename="../src/engine/narration/queue_narrator.cpp" />
<source>%1 runs longer than its own estimate. It is now expected to end at %2 s.</source>
<translation>%1 demora mais que sua própria estimativa. Agora deve terminar aos %2 s.</translation>
</message>
<message>
<location filename="../src/engine/narration/queue_narrator.cpp" />
<source>%1 starts on %2. Of the VMs with room, it is expected to end first there.</source>
<translation>%1 começa em %2. Entre as VMs com espaço, é nela que deve terminar primeiro.</translation>
</message>
<message>
<location filename="../src/engine/narration/queue_narrator.cpp" />
<source>%1 starts on %2, the first VM in the list that has room.</source>
<translation>%1 começa em %2, a primeira VM da lista que tem espaço.</translation>
</message>
<message>
<location filename="../src/engine/narration/queue_narrator.cpp" />
<source>%1 starts on %2, which was chosen at random from the VMs with room.</source>
<translation>%1 começa em %2, sorteada entre as VMs com espaço.</translation>
</message>
<message>
<location filename="../src/engine/narration/queue_narrator.cpp" />
<source>No VM has room, so %1 starts on %2, the least crowded time-shared VM.</source>
<translation>Nenhuma VM tem espaço; por isso, %1 começa em %2, a VM de tempo compartilhado menos ocupada.</translation>
</message>
<message>
<location filename="../src/engine/narration/queue_narrator.cpp" />
<source>Running on %1</source>
<translation>Em execução em %1</translation>
</message>
<message>
<location filename="../src/engine/narration/queue_narrator.cpp" />
<source>Cores</source>
<translation>Núcleos</translation>
</message>
<message>
<location filename="../src/engine/narration/queue_narrator.cpp" />
<source>Expected finish (s)</source>
<translation>Término previsto (s)</translation>
</message>
<message>
<location filename="../src/engine/narration/queue_narrator.cpp" />
<source>Free cores then</source>
<translation>Núcleos livres então</translation>
</message>
<message>
<location filename="../src/engine/narration/queue_narrator.cpp" />
<source>%1 heads the queue, and finds no room. Cores needed: %2. By the estimates it can start on %3 at %4 s, which is reserved for it.</source>
<translation>%1 está à frente da fila e não encontra espaço. Núcleos necessários: %2. Pelas estimativas, pode começar em %3 aos %4 s, horário que lhe fica reservado.</translation>
</message>
<message>
<location filename="../src/engine/narration/queue_narrator.cpp" />
<source>%1 overtakes %2. It may run until %3 s, but takes no room that the reservation at %4 s needs.</source>
<translation>%1 ultrapassa %2. Pode executar até %3 s, mas não ocupa espaço necessário à reserva dos %4 s.</translation>
</message>
<message>
<location filename="../src/engine/narration/queue_narrator.cpp" />
<source>%1 overtakes %2, since it should end at %3 s, in time for the reservation at %4 s.</source>
<translation>%1 ultrapassa %2, pois deve terminar aos %3 s, a tempo da reserva dos %4 s.</translation>
</message>
<message>
<location filename="../src/engine/narration/queue_narrator.cpp" />
<source>%1 is promised a start on %2 at %3 s, the first time that breaks no earlier promise.</source>
<translation>%1 tem a promessa de começar em %2 aos %3 s, o primeiro instante que não quebra nenhuma promessa anterior.</translation>
</message>
<message>
<location filename="../src/engine/narration/queue_narrator.cpp" />
<source>Promises</source>
<translation>Promessas</translation>
</message>
<message>
<location filename="../src/engine/narration/queue_narrator.cpp" />
<source>Of all waiting tasks, %1 has the shortest expected run time: %2 s.</source>
<translation>De todas as tarefas em espera, %1 tem o menor tempo de execução esperado: %2 s.</translation>
</message>
<message>
<location filename="../src/engine/narration/queue_narrator.cpp" />
<source>Of all waiting tasks, %1 has the smallest area (cores × expected run time): %2.</source>
<translation>De todas as tarefas em espera, %1 tem a menor área (núcleos × tempo de execução esperado): %2.</translation>
</message>
<message>
<location filename="../src/engine/narration/queue_narrator.cpp" />
<source>Of all waiting tasks, %1 has the highest WFP priority: %2.</source>
<translation>De todas as tarefas em espera, %1 tem a maior prioridade WFP: %2.</translation>
</message>
<message>
<location filename="../src/engine/narration/queue_narrator.cpp" />
<source>Of the tasks that can overtake, %1 has the shortest expected run time: %2 s.</source>
<translation>Das tarefas que podem ultrapassar, %1 tem o menor tempo de execução esperado: %2 s.</translation>
</message>
<message>
<location filename="../src/engine/narration/queue_narrator.cpp" />
<source>Of the tasks that can overtake, %1 has the smallest area (cores × expected run time): %2.</source>
<translation>Das tarefas que podem ultrapassar, %1 tem a menor área (núcleos × tempo de execução esperado): %2.</translation>
</message>
<message>
<location filename="../src/engine/narration/queue_narrator.cpp" />
<source>Of the tasks that can overtake, %1 has the highest WFP priority: %2.</source>
<translation>Das tarefas que podem ultrapassar, %1 tem a maior prioridade WFP: %2.</translation>
</message>
<message>
<location filename="../src/engine/narration/queue_narrator.cpp" />
<source>Expected run time (s)</source>
<translation>Tempo de execução esperado (s)</translation>
</message>
<message>
<location filename="../src/engine/narration/queue_narrator.cpp" />
<source>Area</source>
<translation>Área</translation>
</message>
<message>
<location filename="../src/engine/narration/rationales.cpp" />
<source>Run time (s)</source>
<translation>Tempo de execução (s)</translation>
</message>
<message>
<location filename="../src/engine/narration/rationales.cpp" />
<source>%1 has no children, so its rank is its mean run time: %2 s.</source>
<translation>%1 não tem filhas, por isso seu rank é seu tempo médio de execução: %2 s.</translation>
</message>
<message>
<location filename="../src/engine/narration/rationales.cpp" />
<source>%1 + %2 + %3 (%4)</source>
<translation>%1 + %2 + %3 (%4)</translation>
</message>
<message>
<location filename="../src/engine/narration/rationales.cpp" />
<source>Rank of %1 = mean run time (%2 s) + mean transfer (%4 s) + rank of %3 (%5 s) = %6 s.</source>
<translation>Rank de %1 = tempo médio de execução (%2 s) + transferência média (%4 s) + rank de %3 (%5 s) = %6 s.</translation>
</message>
<message>
<location filename="../src/engine/narration/rationales.cpp" />
<source>(%1) ÷ %2</source>
<translation>(%1) ÷ %2</translation>
</message>
<message>
<location filename="../src/engine/narration/rationales.cpp" />
<source>Rank of %1 = the time that would remain after it, as a mean over the VMs = %2 = %3 s.</source>
<translation>Rank de %1 = o tempo que restaria depois dela, em média sobre as VMs = %2 = %3 s.</translation>
</message>
<message>
<location filename="../src/engine/narration/rationales.cpp" />
<source>Replicas there</source>
<translation>Réplicas locais</translation>
</message>
<message>
<location filename="../src/engine/narration/rationales.cpp" />
<source>%1 goes to %2, the next VM in turn that may take it. Finish times play no part.</source>
<translation>%1 vai para %2, a próxima VM do rodízio que pode recebê-la. Os tempos de término não são considerados.</translation>
</message>
<message>
<location filename="../src/engine/narration/rationales.cpp" />
<source>%1 is next in the file. It finishes first on %2, at %3 s.</source>
<translation>%1 é a próxima no arquivo. Termina primeiro em %2, aos %3 s.</translation>
</message>
<message>
<location filename="../src/engine/narration/rationales.cpp" />
<source>%1 runs fastest on %2. How busy that VM is does not count.</source>
<translation>%1 executa mais rápido em %2. A ocupação dessa VM não é considerada.</translation>
</message>
<message>
<location filename="../src/engine/narration/rationales.cpp" />
<source>Of all ready tasks, %1 can finish first: on %2, at %3 s.</source>
<translation>De todas as tarefas prontas, %1 é a que pode terminar primeiro: em %2, aos %3 s.</translation>
</message>
<message>
<location filename="../src/engine/narration/rationales.cpp" />
<source>Of all ready tasks, %1 has the latest earliest finish: on %2, at %3 s.</source>
<translation>De todas as tarefas prontas, %1 é aquela cujo término mais cedo é o mais tardio: em %2, aos %3 s.</translation>
</message>
<message>
<location filename="../src/engine/narration/rationales.cpp" />
<source>Of the ready tasks that want %2 in this round, %1 would lose most by its second-best VM.</source>
<translation>Das tarefas prontas que disputam %2 nesta rodada, %1 é a que mais perderia com sua segunda melhor VM.</translation>
</message>
<message>
<location filename="../src/engine/narration/rationales.cpp" />
<source>Of all ready tasks, %1 would lose most by its second-best VM. So it gets its best, %2.</source>
<translation>De todas as tarefas prontas, %1 é a que mais perderia com sua segunda melhor VM. Por isso recebe a melhor, %2.</translation>
</message>
<message>
<location filename="../src/engine/narration/rationales.cpp" />
<source>%1 has the highest rank of the tasks that are left. It finishes first on %2, at %3 s.</source>
<translation>%1 tem o maior rank entre as tarefas restantes. Termina primeiro em %2, aos %3 s.</translation>
</message>
<message>
<location filename="../src/engine/narration/rationales.cpp" />
<source>Run + transfer + child</source>
<translation>Execução + transferência + filha</translation>
</message>
<message>
<location filename="../src/engine/narration/rationales.cpp" />
<source>%1 + %2</source>
<translation>%1 + %2</translation>
</message>
<message>
<location filename="../src/engine/narration/rationales.cpp" />
<source>The longest path through %1 = the path before it (%2 s) + the path from its start to the end (%3 s) = %4 s.</source>
<translation>O caminho mais longo que passa por %1 = o caminho antes dela (%2 s) + o caminho de seu início até o fim (%3 s) = %4 s.</translation>
</message>
<message>
<location filename="../src/engine/narration/rationales.cpp" />
<source>%1 is the ready task on the longest path, and goes to %2. Tasks of the critical path go to its VM, and others to their earliest finish.</source>
<translation>%1 é a tarefa pronta que está no caminho mais longo e vai para %2. As tarefas do caminho crítico vão para a VM dele; as outras, para onde terminam mais cedo.</translation>
</message>
<message>
<location filename="../src/engine/narration/rationales.cpp" />
<source>Path through it (s)</source>
<translation>Caminho por ela (s)</translation>
</message>
<message>
<location filename="../src/engine/narration/rationales.cpp" />
<source>Before + from its start</source>
<translation>Antes + desde seu início</translation>
</message>
<message>
<location filename="../src/engine/narration/rationales.cpp" />
<source>%1 is the ready task with the highest rank. On %2, its finish plus the time that would remain is least.</source>
<translation>%1 é a tarefa pronta de maior rank. Em %2, a soma do seu término com o tempo que restaria é a menor.</translation>
</message>
<message>
<location filename="../src/engine/narration/rationales.cpp" />
<source>Rank (s)</source>
<translation>Rank (s)</translation>
</message>
<message>
<location filename="../src/engine/narration/rationales.cpp" />
<source>Mean over the VMs</source>
<translation>Média sobre as VMs</translation>
</message>
<message>
<location filename="../src/engine/narration/rationales.cpp" />
<source>Would remain (s)</source>
<translation>Restaria (s)</translation>
</message>
<message>
<location filename="../src/engine/narration/rationales.cpp" />
<source>%1 is the longest ready task. If data took no time, it would finish first on %2, at %3 s.</source>
<translation>%1 é a mais longa das tarefas prontas. Se os dados não levassem tempo, terminaria primeiro em %2, aos %3 s.</translation>
</message>
<message>
<location filename="../src/engine/narration/rationales.cpp" />
<source>%1 is the longest ready task. With the time to fetch its data, it finishes first on %2, at %3 s.</source>
<translation>%1 é a mais longa das tarefas prontas. Contando o tempo de obter seus dados, termina primeiro em %2, aos %3 s.</translation>
</message>
<message>
<location filename="../src/engine/narration/rationales.cpp" />
<source>%1 is the longest ready task, and goes to %2. The rule takes the fastest VM that holds the data and is not full, or else the one with the fewest tasks.</source>
<translation>%1 é a mais longa das tarefas prontas e vai para %2. A regra escolhe a VM mais rápida que tem os dados e não está cheia ou, na falta dela, a que tem menos tarefas.</translation>
</message>
<message>
<location filename="../src/engine/narration/witness.cpp" />
<source>%1 goes down.</source>
<translation>%1 cai.</translation>
</message>
<message>
<location filename="../src/engine/narration/witness.cpp" />
<source>The VM %1 is started, and will be up at %2 s.</source>
<translation>A VM %1 é iniciada e estará ativa aos %2 s.</translation>
</message>
<message>
<location filename="../src/engine/narration/witness.cpp" />
<source>The scaling policy leases %1, which will be up at %2 s.</source>
<translation>A política de escala aluga %1, que estará no ar aos %2 s.</translation>
</message>
<message>
<location filename="../src/engine/narration/witness.cpp" />
<source>The scaling policy releases %1: it is idle, and its paid time has ended.</source>
<translation>A política de escala libera %1: está ociosa, e seu tempo pago terminou.</translation>
</message>
<message>
<location filename="../src/engine/narration/witness.cpp" />
<source>%1 starts on %2.</source>
<translation>%1 começa em %2.</translation>
</message>
<message>
<location filename="../src/engine/narration/witness.cpp" />
<source>Another copy of %1 starts on %2.</source>
<translation>Outra cópia de %1 começa em %2.</translation>
</message>
<message>
<location filename="../src/engine/narration/witness.cpp" />
<source>Waiting</source>
<translation>Em espera</translation>
</message>
<message>
<location filename="../src/engine/narration/witness.cpp" />
<source>Estimate (s)</source>
<translation>Estimativa (s)</translation>
</message>
<message>
<location filename="../src/engine/narration/witness.cpp" />
<source>Since (s)</source>
<translation>Desde (s)</translation>
</message>
<message>
<location filename="../src/engine/narration/witness.cpp" />
<source>Free cores</source>
<translation>Núcleos livres</translation>
</message>
<message>
<location filename="../src/engine/narration/witness.cpp" />
<source>no room</source>
<translation>sem espaço</translation>
</message>
<message>
<location filename="../src/engine/narration/witness.cpp" />
<source>not up</source>
<translation>inativa</translation>
</message>
<message>
<location filename="../src/engine/planning/clusters.cpp" />
<source>its plan uses one cluster, and every cluster is too small for some task</source>
<translation>seu plano usa um único cluster, e todo cluster é pequeno demais para alguma tarefa</translation>
</message>
<message>
<location filename="../src/engine/planning/clusters.cpp" />
<source>The plan uses the cluster %1.</source>
<translation>O plano usa o cluster %1.</translation>
</message>
<message>
<location filename="../src/engine/planning/hand_plan.cpp" />
<source>%1 must run on %2.</source>
<translation>%1 está fixada em %2.</translation>
</message>
<message>
<location filename="../src/engine/planning/hand_plan.cpp" />
<source>%1 needs %2 MB of RAM, and %3 has %4.</source>
<translation>%1 precisa de %2 MB de RAM, e %3 tem %4.</translation>
</message>
<message>
<location filename="../src/engine/planning/hand_plan.cpp" />
<source>%1 needs %2 cores, and %3 has %4.</source>
<translation>%1 precisa de %2 núcleos, e %3 tem %4.</translation>
</message>
<message>
<location filename="../src/engine/planning/hand_plan.cpp" />
<source>%1 needs %2 MB of disk, and %3 has %4.</source>
<translation>%1 precisa de %2 MB de disco, e %3 tem %4.</translation>
</message>
<message>
<location filename="../src/engine/planning/hand_plan.cpp" />
<source>%1 needs %2 MB/s, and %3 has %4.</source>
<translation>%1 precisa de %2 MB/s, e %3 tem %4.</translation>
</message>
<message>
<location filename="../src/engine/planning/hand_plan.cpp" />
<source>No host has room for the on-demand VM %1.</source>
<translation>Nenhum host tem espaço para a VM sob demanda %1.</translation>
</message>
<message>
<location filename="../src/engine/planning/hand_plan.cpp" />
<source>The plan names the VM %1, which the scenario lacks.</source>
<translation>O plano cita a VM %1, que não existe no cenário.</translation>
</message>
<message>
<location filename="../src/engine/planning/hand_plan.cpp" />
<source>A plan has the form VM: TASK TASK; VM: TASK.</source>
<translation>Um plano tem a forma VM: TAREFA TAREFA; VM: TAREFA.</translation>
</message>
<message>
<location filename="../src/engine/planning/hand_plan.cpp" />
<source>The plan names the task %1, which the scenario lacks.</source>
<translation>O plano cita a tarefa %1, que não existe no cenário.</translation>
</message>
<message>
<location filename="../src/engine/planning/hand_plan.cpp" />
<source>The plan has the task %1 twice.</source>
<translation>O plano contém a tarefa %1 duas vezes.</translation>
</message>
<message>
<location filename="../src/engine/planning/hand_plan.cpp" />
<source>%1 needs its parent %2, which is not placed yet.</source>
<translation>%1 depende da predecessora %2, que ainda não foi alocada.</translation>
</message>
<message>
<location filename="../src/engine/planning/hand_plan.cpp" />
<source>%1 cannot come before %2 on %3. It can start only after %2, so neither task would ever start.</source>
<translation>%1 não pode vir antes de %2 em %3: só poderia começar depois de %2, e assim nenhuma das duas começaria.</translation>
</message>
<message>
<location filename="../src/engine/planning/hand_plan.cpp" />
<source>The plan has no place for the task %1.</source>
<translation>O plano não aloca a tarefa %1.</translation>
</message>
<message>
<location filename="../src/engine/planning/partition.cpp" />
<source>METIS could not split the task graph.</source>
<translation>O METIS não conseguiu particionar o grafo de tarefas.</translation>
</message>
<message>
<location filename="../src/engine/planning/vm_supply.cpp" />
<source>The run leases more VMs than the limit of %1. A longer billing period for the type %2 keeps its VMs for more tasks.</source>
<translation>A execução aluga mais VMs que o limite de %1. Um período de cobrança mais longo para o tipo %2 mantém suas VMs para mais tarefas.</translation>
</message>
<message>
<location filename="../src/engine/planning/vm_supply.cpp" />
<source>The run leases more VMs than the limit of %1. If VMs of the type %2 fail before a task can end, the run is unlikely to finish.</source>
<translation>A execução aluga mais VMs que o limite de %1. Se as do tipo %2 falham antes que uma tarefa termine, ela dificilmente chegará ao fim.</translation>
</message>
<message>
<location filename="../src/engine/prediction/replay.cpp" />
<source>The algorithm never starts task %1.</source>
<translation>O algoritmo nunca inicia a tarefa %1.</translation>
</message>
<message>
<location filename="../src/engine/robust/aim.cpp" />
<source>Stated times</source>
<translation>Tempos declarados</translation>
</message>
<message>
<location filename="../src/engine/robust/aim.cpp" />
<source>Probability of meeting the deadline</source>
<translation>Probabilidade de cumprir o prazo</translation>
</message>
<message>
<location filename="../src/engine/robust/aim.cpp" />
<source>Aim</source>
<translation>Meta</translation>
</message>
<message>
<location filename="../src/engine/robust/aim.cpp" />
<source>What the search optimises when the scenario has uncertainty: the objective for the stated times, its mean, or the value that it reaches in 95% of the cases. The last choice optimises the mean among the plans that meet the deadline and the budget with the required probability.</source>
<translation>O que a busca otimiza quando o cenário tem incerteza: o objetivo para os tempos declarados, sua média, ou o valor que ele alcança em 95% dos casos. A última opção otimiza a média entre os planos que cumprem o prazo e o orçamento com a probabilidade exigida.</translation>
</message>
<message>
<location filename="../src/engine/robust/aim.cpp" />
<source>Required probability</source>
<translation>Probabilidade exigida</translation>
</message>
<message>
<location filename="../src/engine/robust/aim.cpp" />
<source>How often the plan must meet the deadline and the budget, if that is the aim.</source>
<translation>Com que frequência o plano deve cumprir o prazo e o orçamento, se essa for a meta.</translation>
</message>
<message>
<location filename="../src/engine/robust/aim.cpp" />
<source>Random samples</source>
<translation>Amostras aleatórias</translation>
</message>
<message>
<location filename="../src/engine/robust/aim.cpp" />
<source>The maximum number of random samples that are used to compare two plans. The search uses fewer if it has too few evaluations.</source>
<translation>O máximo de sorteios da incerteza em que compara dois planos. Usa menos se as avaliações não bastarem.</translation>
</message>
<message>
<location filename="../src/engine/robust/robust_search.cpp" />
<source>Nothing in this scenario is random, so the plan is for the stated times.</source>
<translation>Nada neste cenário é aleatório, então o plano é para os tempos declarados.</translation>
</message>
<message>
<location filename="../src/engine/robust/robust_search.cpp" />
<source>The search could not compare its plans on random samples, so the plan is for the stated times. Give it more evaluations or more time.</source>
<translation>A busca não pôde comparar os planos em sorteios da incerteza, então o plano é para os tempos declarados. Dê-lhe mais avaliações ou mais tempo.</translation>
</message>
<message>
<location filename="../src/engine/robust/robust_search.cpp" />
<source>This plan was chosen with %1 random samples from the scenario's distributions, which other algorithms do not know. The run itself uses a different sample.</source>
<translation>Este plano foi escolhido com %1 sorteios das distribuições do cenário, que outros algoritmos não conhecem. A execução em si encontra outros sorteios.</translation>
</message>
<message>
<location filename="../src/engine/robust/robust_search.cpp" />
<source>No plan was found that meets the deadline and the budget with the probability that the aim requires. This one comes closest.</source>
<translation>Não se achou plano que cumpra o prazo e o orçamento com a certeza que a meta pede. Este é o mais próximo.</translation>
</message>
<message>
<location filename="../src/engine/robust/robust_search.cpp" />
<source>The run has no deadline or budget, so the aim is the mean.</source>
<translation>A execução não tem prazo nem orçamento a cumprir, então a meta é a média.</translation>
</message>
<message>
<location filename="../src/engine/run/bound_check.cpp" />
<source>The lower bound of %1 is above the %2 that a schedule reaches, so one of them is wrong and neither is shown.</source>
<translation>O limite inferior de %1 está acima do valor %2 que um escalonamento atinge; logo, um dos dois está errado e nenhum é exibido.</translation>
</message>
<message>
<location filename="../src/engine/run/episode.cpp" />
<source>Episode from Python</source>
<translation>Episódio do Python</translation>
</message>
<message>
<location filename="../src/engine/run/episode.cpp" />
<source>Repeats the choices that an agent made in Python. It is for storing and showing them.</source>
<translation>Repete as escolhas que um agente fez no Python. Serve para guardá-las e mostrá-las.</translation>
</message>
<message>
<location filename="../src/engine/run/episode.cpp" />
<source>Actions</source>
<translation>Ações</translation>
</message>
<message>
<location filename="../src/engine/run/episode.cpp" />
<source>The episode has ended, so it takes no more actions.</source>
<translation>O episódio terminou, então não aceita mais ações.</translation>
</message>
<message>
<location filename="../src/engine/run/episode.cpp" />
<source>The episode has not ended, so it has no result yet.</source>
<translation>O episódio não terminou, então ainda não tem resultado.</translation>
</message>
<message>
<location filename="../src/engine/run/notes.cpp" />
<source>A run has at most %1 VMs, so the plan may have had too few of some type.</source>
<translation>Uma execução tem no máximo %1 VMs, então o plano pode ter tido VMs de menos de algum tipo.</translation>
</message>
<message>
<location filename="../src/engine/run/notes.cpp" />
<source>A dispatcher pulls edge data, while planners push it in this scenario, which favours them.</source>
<translation>Um despachante puxa os dados das arestas, enquanto neste cenário os planejadores os enviam de antemão, o que os favorece.</translation>
</message>
<message>
<location filename="../src/engine/run/notes.cpp" />
<source>The makespan of %1 s misses the deadline of %2 s.</source>
<translation>O makespan de %1 s ultrapassa o prazo de %2 s.</translation>
</message>
<message>
<location filename="../src/engine/run/notes.cpp" />
<source>The cost of %1 is over the budget of %2.</source>
<translation>O custo de %1 excede o orçamento de %2.</translation>
</message>
<message>
<location filename="../src/engine/run/number_argument.cpp" />
<source>Parameter %1: %2.</source>
<translation>Parâmetro %1: %2.</translation>
</message>
<message>
<location filename="../src/engine/run/plan_scorer.cpp" />
<source>A plan needs one VM for each task. There are %1 tasks, and the plan has %2 entries.</source>
<translation>Um plano precisa de uma VM para cada tarefa. Há %1 tarefas, e o plano tem %2 entradas.</translation>
</message>
<message>
<location filename="../src/engine/run/plan_scorer.cpp" />
<source>Plan %1 puts task %2 on VM %3, but the VMs go from 0 to %4.</source>
<translation>O plano %1 põe a tarefa %2 na VM %3, mas as VMs vão de 0 a %4.</translation>
</message>
<message>
<location filename="../src/engine/run/plan_scorer.cpp" />
<source>Plan %1 puts task %2 on VM %3 (%4), where it cannot run.</source>
<translation>O plano %1 põe a tarefa %2 na VM %3 (%4), onde ela não pode executar.</translation>
</message>
<message>
<location filename="../src/engine/run/plan_scorer.cpp" />
<source>Plan from Python</source>
<translation>Plano do Python</translation>
</message>
<message>
<location filename="../src/engine/run/plan_scorer.cpp" />
<source>Runs a plan that an optimiser found in Python. It is for storing and showing that plan.</source>
<translation>Executa um plano que um otimizador encontrou no Python. Serve para guardar e mostrar esse plano.</translation>
</message>
<message>
<location filename="../src/engine/run/registry.cpp" />
<source>Unknown algorithm %1. The algorithms are: %2.</source>
<translation>Algoritmo desconhecido: %1. Os algoritmos são: %2.</translation>
</message>
<message>
<location filename="../src/engine/run/replications.cpp" />
<source>The algorithm dispatched in one replication, and planned in another.</source>
<translation>O algoritmo despachou em uma replicação e planejou em outra.</translation>
</message>
<message>
<location filename="../src/engine/run/runner.cpp" />
<source>The time limit passed before the makespan of mct was known. The objective uses this run's own makespan in its place, so its value cannot be compared with that of other runs.</source>
<translation>O limite de tempo se esgotou antes de se conhecer o makespan do mct. O objetivo usa em seu lugar o makespan desta execução, por isso seu valor não pode ser comparado com o de outras execuções.</translation>
</message>
<message>
<location filename="../src/engine/run/runner.cpp" />
<source>The time limit passed before the lower bounds were known.</source>
<translation>O limite de tempo se esgotou antes de se conhecerem os limites inferiores.</translation>
</message>
<message>
<location filename="../src/engine/run/runner.cpp" />
<source>The schedule breaks the model, so it is not shown: %1.</source>
<translation>O escalonamento viola o modelo e, por isso, não é exibido: %1.</translation>
</message>
<message>
<location filename="../src/engine/run/runner.cpp" />
<source>This run is below the lower bound only because its overloaded hosts did not serve all demand.</source>
<translation>Esta execução só fica abaixo do limite inferior porque seus hosts sobrecarregados não atenderam toda a demanda.</translation>
</message>
<message>
<location filename="../src/engine/run/runner.cpp" />
<source>No schedule can meet this deadline. Every schedule takes at least %1 s.</source>
<translation>Nenhum escalonamento cumpre este prazo. O menor que talvez seja possível é %1 s.</translation>
</message>
<message>
<location filename="../src/engine/run/runner.cpp" />
<source>No schedule can meet this deadline within the budget. Every schedule within the budget takes at least %1 s.</source>
<translation>Nenhum escalonamento cumpre este prazo dentro do orçamento. O menor que talvez seja possível é %1 s.</translation>
</message>
<message>
<location filename="../src/engine/run/runner.cpp" />
<source>The replications must be from 1 to %1.</source>
<translation>O número de replicações deve ser de 1 a %1.</translation>
</message>
<message>
<location filename="../src/engine/run/runner.cpp" />
<source>%1 cannot take this scenario: %2.</source>
<translation>%1 não aceita este cenário: %2.</translation>
</message>
<message>
<location filename="../src/engine/run/runner.cpp" />
<source>The command %1 is not started without your consent.</source>
<translation>O comando %1 não é iniciado sem o seu consentimento.</translation>
</message>
<message>
<location filename="../src/engine/run/runner.cpp" />
<source>%1 minimises the cost under a deadline. This run has no deadline, so the schedule may be very long.</source>
<translation>%1 busca o menor custo dentro de um prazo. Esta execução não tem prazo, então o escalonamento pode ter qualquer duração.</translation>
</message>
<message>
<location filename="../src/engine/run/suitability.cpp" />
<source>No task has a deadline of its own.</source>
<translation>Nenhuma tarefa tem prazo próprio.</translation>
</message>
<message>
<location filename="../src/engine/run/suitability.cpp" />
<source>No VM has a price per hour.</source>
<translation>Nenhuma VM tem preço por hora.</translation>
</message>
<message>
<location filename="../src/engine/run/suitability.cpp" />
<source>This scenario lists no workflows.</source>
<translation>Este cenário não lista workflows.</translation>
</message>
<message>
<location filename="../src/engine/run/suitability.cpp" />
<source>Nothing in this scenario can fail.</source>
<translation>Nada neste cenário pode falhar.</translation>
</message>
<message>
<location filename="../src/engine/run/suitability.cpp" />
<source>No datacenter has a carbon intensity.</source>
<translation>Nenhum datacenter tem intensidade de carbono.</translation>
</message>
<message>
<location filename="../src/engine/run/suitability.cpp" />
<source>No datacenter has a price of power.</source>
<translation>Nenhum datacenter tem preço da eletricidade.</translation>
</message>
<message>
<location filename="../src/engine/run/suitability.cpp" />
<source>This scenario has no prices.</source>
<translation>Este cenário não tem preços.</translation>
</message>
<message>
<location filename="../src/engine/run/suitability.cpp" />
<source>No host has its power set.</source>
<translation>Nenhum host tem a potência definida.</translation>
</message>
<message>
<location filename="../src/engine/run/suitability.cpp" />
<source>This scenario moves no data.</source>
<translation>Este cenário não transfere dados.</translation>
</message>
<message>
<location filename="../src/engine/run/suitability.cpp" />
<source>This scenario does not model it.</source>
<translation>Este cenário não modela isso.</translation>
</message>
<message>
<location filename="../src/engine/run/suitability.cpp" />
<source>The datacenter %1 has no carbon intensity, so the objective %2 would count its power as free of carbon. Give it one, or choose another objective.</source>
<translation>O datacenter %1 não tem intensidade de carbono, então o objetivo %2 contaria sua eletricidade como livre de carbono. Informe uma ou escolha outro objetivo.</translation>
</message>
<message>
<location filename="../src/engine/run/suitability.cpp" />
<source>The datacenter %1 has no price of power, so the objective %2 would count its power as free. Give it one, or choose another objective.</source>
<translation>O datacenter %1 não tem preço da eletricidade, então o objetivo %2 contaria sua eletricidade como gratuita. Informe um ou escolha outro objetivo.</translation>
</message>
<message>
<location filename="../src/engine/run/suitability.cpp" />
<source>%1 So the objective %2 has no meaning here. Choose another objective.</source>
<translation>%1 Por isso, o objetivo %2 não tem sentido aqui. Escolha outro objetivo.</translation>
</message>
<message>
<location filename="../src/engine/run/suitability.cpp" />
<source>This script schedules tasks, but this scenario has services (VMs with a load). A script for services declares "kind: policy" in a comment.</source>
<translation>Este script escalona tarefas, mas este cenário tem serviços (VMs com carga). Um script para serviços declara "kind: policy" em um comentário.</translation>
</message>
<message>
<location filename="../src/engine/run/suitability.cpp" />
<source>This script is a policy, which moves services (VMs with a load) between hosts. This scenario has no services.</source>
<translation>Este script é uma política, que move serviços (VMs com carga) entre hosts. Este cenário não tem serviços.</translation>
</message>
<message>
<location filename="../src/engine/run/suitability.cpp" />
<source>%1 moves services (VMs with a load) between hosts, and this scenario has none.</source>
<translation>%1 move serviços (VMs com carga) entre hosts, e este cenário não tem nenhum.</translation>
</message>
<message>
<location filename="../src/engine/run/suitability.cpp" />
<source>%1 schedules tasks, but this scenario has services (VMs with a load). Choose one of these policies: %2.</source>
<translation>%1 escalona tarefas, mas este cenário tem serviços (VMs com carga). Escolha uma destas políticas: %2.</translation>
</message>
<message>
<location filename="../src/engine/run/suitability.cpp" />
<source>The objective %1 is for services (VMs with a load), and this scenario has none.</source>
<translation>O objetivo %1 é para serviços (VMs com carga), e este cenário não tem nenhum.</translation>
</message>
<message>
<location filename="../src/engine/run/suitability.cpp" />
<source>The objective %1 is for tasks. For services, choose one of these: %2.</source>
<translation>O objetivo %1 é para tarefas. Para serviços, escolha um destes: %2.</translation>
</message>
<message>
<location filename="../src/engine/run/suitability.cpp" />
<source>%1 So the term %2 of the objective has no meaning here.</source>
<translation>%1 Por isso, o termo %2 do objetivo não tem sentido aqui.</translation>
</message>
<message>
<location filename="../src/engine/run/suitability.cpp" />
<source>%1 So the objective %2 is 0 for every schedule.</source>
<translation>%1 Por isso, o objetivo %2 é 0 em todo escalonamento.</translation>
</message>
<message>
<location filename="../src/engine/scripting/agent_calls.cpp" />
<source>useActions must come before the first events.</source>
<translation>useActions deve vir antes dos primeiros eventos.</translation>
</message>
<message>
<location filename="../src/engine/scripting/declarations.cpp" />
<source>%1 is not a range such as (1 to 100).</source>
<translation>%1 não é um intervalo como (1 to 100).</translation>
</message>
<message>
<location filename="../src/engine/scripting/declarations.cpp" />
<source>A declaration has the form: parameter NAME = VALUE (MIN to MAX): HELP</source>
<translation>Uma declaração tem a forma: parameter NOME = VALOR (MÍN to MÁX): AJUDA</translation>
</message>
<message>
<location filename="../src/engine/scripting/declarations.cpp" />
<source>%1 is not a number, true or false, so it needs a list of choices in parentheses.</source>
<translation>%1 não é um número, nem true ou false; por isso, precisa de suas opções entre parênteses.</translation>
</message>
<message>
<location filename="../src/engine/scripting/declarations.cpp" />
<source>The name %1 may hold only letters, digits and underscores.</source>
<translation>O nome %1 só pode conter letras, dígitos e sublinhados.</translation>
</message>
<message>
<location filename="../src/engine/scripting/declarations.cpp" />
<source>The name %1 is already in use.</source>
<translation>O nome %1 já está em uso.</translation>
</message>
<message>
<location filename="../src/engine/scripting/declarations.cpp" />
<source>The parameters are past the limit of %1.</source>
<translation>Os parâmetros excedem o limite de %1.</translation>
</message>
<message>
<location filename="../src/engine/scripting/declarations.cpp" />
<source>it is past the limit of 1 MiB for a script.</source>
<translation>excede o limite de 1 MiB de um script.</translation>
</message>
<message>
<location filename="../src/engine/scripting/declarations.cpp" />
<source>The kind %1 is not one of: %2.</source>
<translation>O tipo %1 não é um destes: %2.</translation>
</message>
<message>
<location filename="../src/engine/scripting/external_algorithm.cpp" />
<source>%1 Its standard error ends with:
%2</source>
<translation>%1 Sua saída de erro padrão termina com:
%2</translation>
</message>
<message>
<location filename="../src/engine/scripting/external_algorithm.cpp" />
<source>The program made no call for %1 s. If it needs longer, raise the parameter silence. If not, see that it flushes each line.</source>
<translation>O programa ficou %1 s sem fazer chamadas. Se ele precisa de mais tempo, aumente o parâmetro silence. Caso contrário, verifique se ele faz flush a cada linha.</translation>
</message>
<message>
<location filename="../src/engine/scripting/external_algorithm.cpp" />
<source>The program ended with exit status %1.</source>
<translation>O programa terminou com o código de saída %1.</translation>
</message>
<message>
<location filename="../src/engine/scripting/external_algorithm.cpp" />
<source>The program crashed, or was killed.</source>
<translation>O programa falhou ou foi encerrado à força.</translation>
</message>
<message>
<location filename="../src/engine/scripting/external_algorithm.cpp" />
<source>The algorithm external needs a command, or a Python script.</source>
<translation>O algoritmo external precisa de um comando ou de um script Python.</translation>
</message>
<message>
<location filename="../src/engine/scripting/external_algorithm.cpp" />
<source>A file that is stored with the run, and that the command gets as its last argument.</source>
<translation>Um arquivo que é armazenado com a execução e passado ao comando como último argumento.</translation>
</message>
<message>
<location filename="../src/engine/scripting/external_algorithm.cpp" />
<source>Command</source>
<translation>Comando</translation>
</message>
<message>
<location filename="../src/engine/scripting/external_algorithm.cpp" />
<source>The program and its arguments, with no shell. For a Python script it is python3 unless you give another.</source>
<translation>O programa e seus argumentos, sem shell. Para um script Python, é python3, a menos que você indique outro.</translation>
</message>
<message>
<location filename="../src/engine/scripting/external_algorithm.cpp" />
<source>Timeout</source>
<translation>Tempo de espera máximo</translation>
</message>
<message>
<location filename="../src/engine/scripting/external_algorithm.cpp" />
<source>If the program makes no call for this many seconds, it is stopped.</source>
<translation>Se o programa não fizer nenhuma chamada por este número de segundos, ele é interrompido.</translation>
</message>
<message>
<location filename="../src/engine/scripting/external_algorithm.cpp" />
<source>External program</source>
<translation>Programa externo</translation>
</message>
<message>
<location filename="../src/engine/scripting/external_algorithm.cpp" />
<source>Runs your own planner, dispatcher or search as a program, in Python or any language. It has all your rights on this computer.</source>
<translation>Executa o seu próprio planejador, despachante ou busca como um programa, em Python ou em qualquer linguagem. Ele tem todas as suas permissões neste computador.</translation>
</message>
<message>
<location filename="../src/engine/scripting/lua_algorithm.cpp" />
<source>A dispatcher needs a global function dispatch(events).</source>
<translation>Um despachante precisa de uma função global dispatch(events).</translation>
</message>
<message>
<location filename="../src/engine/scripting/lua_algorithm.cpp" />
<source>A policy needs a global function rebalance(step).</source>
<translation>Uma política precisa de uma função global rebalance(step).</translation>
</message>
<message>
<location filename="../src/engine/scripting/lua_algorithm.cpp" />
<source>The algorithm lua needs a script: set script=FILE.</source>
<translation>O algoritmo lua precisa de um script: defina script=FILE.</translation>
</message>
<message>
<location filename="../src/engine/scripting/lua_algorithm.cpp" />
<source>A Lua file. The parameters that it declares can be set too.</source>
<translation>Um arquivo Lua. Os parâmetros que ele declara também podem ser definidos.</translation>
</message>
<message>
<location filename="../src/engine/scripting/lua_algorithm.cpp" />
<source>Memory</source>
<translation>Memória</translation>
</message>
<message>
<location filename="../src/engine/scripting/lua_algorithm.cpp" />
<source>The maximum memory that the script may use, in megabytes.</source>
<translation>O máximo de megabytes que o script pode ocupar.</translation>
</message>
<message>
<location filename="../src/engine/scripting/lua_algorithm.cpp" />
<source>Lua script</source>
<translation>Script Lua</translation>
</message>
<message>
<location filename="../src/engine/scripting/lua_algorithm.cpp" />
<source>Runs your own planner, dispatcher or search, written in Lua. The script cannot use files, other programs or the network.</source>
<translation>Executa o seu próprio planejador, despachante ou busca, escrito em Lua. Ele não tem acesso a arquivos, a programas nem à rede.</translation>
</message>
<message>
<location filename="../src/engine/scripting/lua_sandbox.cpp" />
<source>The script raised an error that is a %1 value.</source>
<translation>O script lançou um erro que é um valor do tipo %1.</translation>
</message>
<message>
<location filename="../src/engine/scripting/lua_sandbox.cpp" />
<source>A string is past the limit of 1 MiB.</source>
<translation>Uma string excede o limite de 1 MiB.</translation>
</message>
<message>
<location filename="../src/engine/scripting/lua_sandbox.cpp" />
<source>The script needs more than its %1 MB of memory.</source>
<translation>O script precisa de mais do que seus %1 MB de memória.</translation>
</message>
<message>
<location filename="../src/engine/scripting/lua_values.cpp" />
<source>One call may pass at most %1 numbers.</source>
<translation>Uma chamada pode passar no máximo %1 números.</translation>
</message>
<message>
<location filename="../src/engine/scripting/policy_host.cpp" />
<source>A policy can use this function only after the first load step has begun.</source>
<translation>Uma política só pode usar esta função depois do início do primeiro passo de carga.</translation>
</message>
<message>
<location filename="../src/engine/scripting/policy_host.cpp" />
<source>migrateAll takes a list of moves. Each move is a list of a VM and a host.</source>
<translation>migrateAll recebe uma lista de migrações. Cada migração é uma lista com uma VM e um host.</translation>
</message>
<message>
<location filename="../src/engine/scripting/policy_host.cpp" />
<source>%1 is not a number of load steps.</source>
<translation>%1 não é um número de passos de carga.</translation>
</message>
<message>
<location filename="../src/engine/scripting/protocol.cpp" />
<source>The program wrote %1, which is not a call in JSON. Other text belongs on standard error.</source>
<translation>O programa escreveu %1, que não é uma chamada em JSON. Outros textos devem ir para a saída de erro padrão.</translation>
</message>
<message>
<location filename="../src/engine/scripting/protocol.cpp" />
<source>The program ended without making a call.</source>
<translation>O programa terminou sem fazer nenhuma chamada.</translation>
</message>
<message>
<location filename="../src/engine/scripting/protocol.cpp" />
<source>The program's first call must be hello, with the version and its kind.</source>
<translation>A primeira chamada do programa deve ser hello, com a versão e o seu tipo.</translation>
</message>
<message>
<location filename="../src/engine/scripting/protocol.cpp" />
<source>The program speaks version %1 of the protocol, and Cloudloom version %2.</source>
<translation>O programa usa a versão %1 do protocolo, e o Cloudloom, a versão %2.</translation>
</message>
<message>
<location filename="../src/engine/scripting/protocol.cpp" />
<source>After the version and the kind, hello takes only %1.</source>
<translation>Depois da versão e do tipo, hello aceita apenas %1.</translation>
</message>
<message>
<location filename="../src/engine/scripting/protocol.cpp" />
<source>The script declares the kind %1, but says hello as the kind %2.</source>
<translation>O script declara o tipo %1, mas envia hello com o tipo %2.</translation>
</message>
<message>
<location filename="../src/engine/scripting/protocol.cpp" />
<source>The program says hello as the kind %1, which schedules tasks. This scenario has services, so it needs the kind policy.</source>
<translation>O programa envia hello com o tipo %1, que escalona tarefas. Este cenário tem serviços, então precisa do tipo policy.</translation>
</message>
<message>
<location filename="../src/engine/scripting/protocol.cpp" />
<source>The program says hello as the kind %1, which moves services between hosts. This scenario has no services.</source>
<translation>O programa envia hello com o tipo %1, que move serviços entre hosts. Este cenário não tem serviços.</translation>
</message>
<message>
<location filename="../src/engine/scripting/protocol.cpp" />
<source>To get the result, a program adds %1 to its hello, and calls result after the run has ended.</source>
<translation>Para obter o resultado, um programa acrescenta %1 ao seu hello e chama result depois que a execução termina.</translation>
</message>
<message>
<location filename="../src/engine/scripting/protocol.cpp" />
<source>Unknown call %1. The calls are: %2.</source>
<translation>Chamada desconhecida: %1. As chamadas são: %2.</translation>
</message>
<message>
<location filename="../src/engine/scripting/protocol.cpp" />
<source>The program ended before it had started every task.</source>
<translation>O programa terminou antes de iniciar todas as tarefas.</translation>
</message>
<message>
<location filename="../src/engine/scripting/protocol.cpp" />
<source>The program ended before the last load step.</source>
<translation>O programa terminou antes do último passo de carga.</translation>
</message>
<message>
<location filename="../src/engine/scripting/script.cpp" />
<source>it is not text. A script is given as its source, and not compiled.</source>
<translation>não é texto. Um script deve ser fornecido como código-fonte, não compilado.</translation>
</message>
<message>
<location filename="../src/engine/scripting/script.cpp" />
<source>Script</source>
<translation>Script</translation>
</message>
<message>
<location filename="../src/engine/scripting/script.cpp" />
<source>Text of the script</source>
<translation>Texto do script</translation>
</message>
<message>
<location filename="../src/engine/scripting/script.cpp" />
<source>It is read from the file, and stored with the run.</source>
<translation>É lido do arquivo e armazenado com a execução.</translation>
</message>
<message>
<location filename="../src/engine/scripting/script.cpp" />
<source>the script is empty.</source>
<translation>o script está vazio.</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_host.cpp" />
<source>%1 is for the kind %2, and this script is of the kind %3.</source>
<translation>%1 é para o tipo %2, e este script é do tipo %3.</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_host.cpp" />
<source>A dispatcher cannot know the signals at %1 s, since it is now %2 s.</source>
<translation>Um despachante não pode conhecer os sinais aos %1 s, pois agora são %2 s.</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_host.cpp" />
<source>The plan repeats task %1, which is placed already.</source>
<translation>O plano repete a tarefa %1, que já está alocada.</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_host.cpp" />
<source>Task %1 comes before its parent %2.</source>
<translation>A tarefa %1 vem antes de sua predecessora %2.</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_host.cpp" />
<source>The plan omits task %1.</source>
<translation>O plano omite a tarefa %1.</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_host.cpp" />
<source>evaluateAll takes a list of one or more plans.</source>
<translation>evaluateAll recebe uma lista de um ou mais planos.</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_host.cpp" />
<source>%1 cannot follow a plan. To get the metrics, write %2.</source>
<translation>%1 não pode vir depois de um plano. Para obter as métricas, escreva %2.</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_host.cpp" />
<source>The search ended without evaluating a plan.</source>
<translation>A busca terminou sem avaliar nenhum plano.</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_host.cpp" />
<source>The planner ended without placing a task or returning a plan.</source>
<translation>O planejador terminou sem alocar nenhuma tarefa nem retornar um plano.</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_host.cpp" />
<source>The script places %1 on %2, where it finishes at %3 s.</source>
<translation>O script aloca %1 em %2, onde ela termina aos %3 s.</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_host.cpp" />
<source>A dispatcher can act only once it has been given events.</source>
<translation>Um despachante só pode agir depois de receber eventos.</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_host.cpp" />
<source>Task %1 is not ready yet.</source>
<translation>A tarefa %1 ainda não está pronta.</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_host.cpp" />
<source>After useActions, a task is started with takeAction.</source>
<translation>Depois de useActions, uma tarefa é iniciada com takeAction.</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_host.cpp" />
<source>Task %1 is started twice.</source>
<translation>A tarefa %1 é iniciada duas vezes.</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_terms.cpp" />
<source>A missing value</source>
<translation>Um valor ausente</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_terms.cpp" />
<source>A list or a table</source>
<translation>Uma lista ou tabela</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_terms.cpp" />
<source>%1 is not the number of a dataset.</source>
<translation>%1 não é o número de um conjunto de dados.</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_terms.cpp" />
<source>%1 is not the number of a host. They go from %2 to %3.</source>
<translation>%1 não é o número de um host. Eles vão de %2 a %3.</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_terms.cpp" />
<source>%1 is not the number of a datacenter.</source>
<translation>%1 não é o número de um datacenter.</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_terms.cpp" />
<source>Task %1 cannot run on VM %2. Choose among the task's own vms.</source>
<translation>A tarefa %1 não pode executar na VM %2. Escolha entre as vms da própria tarefa.</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_terms.cpp" />
<source>%1 is not a finite number.</source>
<translation>%1 não é um número finito.</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_terms.cpp" />
<source>%1 is not a number of seconds from 0 to %2.</source>
<translation>%1 não é um número de segundos de 0 a %2.</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_terms.cpp" />
<source>The list needs a number for each of the %1 tasks.</source>
<translation>A lista precisa de um número para cada uma das %1 tarefas.</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_terms.cpp" />
<source>A plan is a list with each task's VM, or has such a list as vms beside an order.</source>
<translation>Um plano é uma lista com a VM de cada tarefa, ou tem essa lista em vms, ao lado de order.</translation>
</message>
<message numerus="yes">
<location filename="../src/engine/scripting/script_terms.cpp" />
<source>The plan has %n {entry|entries}, but there are %1 tasks.</source>
<translation>
<numerusform>O plano tem %n entrada, mas há %1 tarefas.</numerusform>
<numerusform>O plano tem %n entradas, mas há %1 tarefas.</numerusform>
</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_terms.cpp" />
<source>A plan's order is a list of all the tasks.</source>
<translation>A ordem (order) de um plano é uma lista de todas as tarefas.</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_terms.cpp" />
<source>The plan's order repeats task %1.</source>
<translation>A ordem do plano repete a tarefa %1.</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_terms.cpp" />
<source>The plan's order omits task %1.</source>
<translation>A ordem do plano omite a tarefa %1.</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_terms.h" />
<source>%1 is not the number of a task. They go from %2 to %3.</source>
<translation>%1 não é o número de uma tarefa. Eles vão de %2 a %3.</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_terms.h" />
<source>%1 is not the number of a VM. They go from %2 to %3.</source>
<translation>%1 não é o número de uma VM. Eles vão de %2 a %3.</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_watch.cpp" />
<source>This function cannot be used after the run has ended.</source>
<translation>Esta função não pode ser usada depois que a execução termina.</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_watch.cpp" />
<source>The time limit has passed.</source>
<translation>O limite de tempo se esgotou.</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_watch.cpp" />
<source>The output past %1 lines is left out.</source>
<translation>A saída além de %1 linhas é omitida.</translation>
</message>
<message>
<location filename="../src/engine/scripting/script_watch.cpp" />
<source>The schedule is complete, but the script then failed: %1</source>
<translation>O escalonamento está completo, mas depois o script falhou: %1</translation>
</message>
<message>
<location filename="../src/engine/search/assignments.cpp" />
<source>%1 plans of %2 tasks are too many: %3.</source>
<translation>%1 planos de %2 tarefas são demais: %3.</translation>
</message>
<message>
<location filename="../src/engine/simulation/fleet.cpp" />
<source>The algorithm started a VM that it cannot start.</source>
<translation>O algoritmo iniciou uma VM que não pode iniciar.</translation>
</message>
<message>
<location filename="../src/engine/simulation/fleet.cpp" />
<source>The algorithm released a VM that it cannot release.</source>
<translation>O algoritmo liberou uma VM que não pode liberar.</translation>
</message>
<message>
<location filename="../src/engine/simulation/plan.cpp" />
<source>The plan does not have each of the %1 tasks once.</source>
<translation>O plano não contém cada uma das %1 tarefas exatamente uma vez.</translation>
</message>
<message>
<location filename="../src/engine/simulation/plan.cpp" />
<source>The plan puts task %1 where it cannot run.</source>
<translation>O plano põe a tarefa %1 onde ela não pode executar.</translation>
</message>
<message>
<location filename="../src/engine/simulation/services.cpp" />
<source>The policy named a VM or a host that does not exist.</source>
<translation>A política indicou uma VM ou um host que não existe.</translation>
</message>
<message>
<location filename="../src/engine/simulation/services.cpp" />
<source>The policy moved VM %1 at %2 s, which is not the start of a load step.</source>
<translation>A política moveu a VM %1 aos %2 s, que não é o início de um passo de carga.</translation>
</message>
<message>
<location filename="../src/engine/simulation/services.cpp" />
<source>The policy moved VM %1 at %2 s, after its load had ended.</source>
<translation>A política moveu a VM %1 aos %2 s, depois do fim de sua carga.</translation>
</message>
<message>
<location filename="../src/engine/simulation/services.cpp" />
<source>The policy moved VM %1 at %2 s, while it was still moving.</source>
<translation>A política moveu a VM %1 aos %2 s, enquanto ela ainda migrava.</translation>
</message>
<message>
<location filename="../src/engine/simulation/services.cpp" />
<source>The policy moved VM %1 at %2 s to the host that it was already on.</source>
<translation>A política moveu a VM %1 aos %2 s para o host em que ela já estava.</translation>
</message>
<message>
<location filename="../src/engine/simulation/services.cpp" />
<source>The run has more than %1 migrations, which is the limit.</source>
<translation>A execução tem mais de %1 migrações, que é o limite.</translation>
</message>
<message>
<location filename="../src/engine/simulation/simulation.cpp" />
<source>The run is unlikely to finish: after %1 failures in a row, no task has finished or saved its work. Failures come too often for tasks of this length. Make them rarer, or use checkpoints.</source>
<translation>A execução dificilmente chegará ao fim: após %1 falhas seguidas, nenhuma tarefa terminou nem salvou seu trabalho. As falhas são frequentes demais para tarefas deste tamanho. Torne-as mais raras ou use checkpoints.</translation>
</message>
<message>
<location filename="../src/engine/simulation/simulation.cpp" />
<source>The run has more than %1 failures and checkpoints, which is the limit. Make the time between them longer.</source>
<translation>A execução tem mais de %1 falhas e checkpoints, que é o limite. Aumente o tempo entre eles.</translation>
</message>
<message>
<location filename="../src/engine/simulation/simulation.cpp" />
<source>The algorithm named a task or a VM that does not exist.</source>
<translation>O algoritmo indicou uma tarefa ou VM que não existe.</translation>
</message>
<message>
<location filename="../src/engine/simulation/simulation.cpp" />
<source>The algorithm started task %1 on VM %2 at %3 s, when it could not run there.</source>
<translation>O algoritmo iniciou a tarefa %1 na VM %2 aos %3 s, quando ela não podia executar ali.</translation>
</message>
<message>
<location filename="../src/engine/simulation/simulation.cpp" />
<source>The algorithm moved a task that is running or has finished.</source>
<translation>O algoritmo moveu uma tarefa que está em execução ou já terminou.</translation>
</message>
<message>
<location filename="../src/engine/simulation/simulation.cpp" />
<source>Only a service, which is a VM with a load, can move to another host.</source>
<translation>Só um serviço, que é uma VM com carga, pode migrar para outro host.</translation>
</message>
<message>
<location filename="../src/engine/simulation/simulation.cpp" />
<source>At %1 s, the algorithm asked to be woken at %2 s, which is not later.</source>
<translation>Em %1 s, o algoritmo pediu para ser acordado em %2 s, que não é um instante posterior.</translation>
</message>
<message>
<location filename="../src/engine/statistics/findings.cpp" />
<source>%1 (success rate %2%)</source>
<translation>%1 (taxa de sucesso de %2%)</translation>
</message>
<message>
<location filename="../src/engine/statistics/findings.cpp" />
<source>%1 (by %2%)</source>
<translation>%1 (em %2%)</translation>
</message>
<message>
<location filename="../src/engine/statistics/findings.cpp" />
<source>%1 has the best mean, %2.</source>
<translation>%1 tem a melhor média, %2.</translation>
</message>
<message>
<location filename="../src/engine/statistics/findings.cpp" />
<source>%1 share the best mean, %2.</source>
<translation>%1 empatam na melhor média, %2.</translation>
</message>
<message>
<location filename="../src/engine/statistics/findings.cpp" />
<source>%1 ranks first, with a success rate of %3% and a mean of %2.</source>
<translation>%1 fica em primeiro, com taxa de sucesso de %3% e média de %2.</translation>
</message>
<message>
<location filename="../src/engine/statistics/findings.cpp" />
<source>%1 rank first, with a success rate of %3% and a mean of %2.</source>
<translation>%1 ficam em primeiro, com taxa de sucesso de %3% e média de %2.</translation>
</message>
<message>
<location filename="../src/engine/statistics/findings.cpp" />
<source>As means over the scenarios: %1</source>
<translation>Em médias sobre os cenários: %1</translation>
</message>
<message>
<location filename="../src/engine/statistics/findings.cpp" />
<source>There are no results.</source>
<translation>Não há resultados.</translation>
</message>
<message>
<location filename="../src/engine/statistics/findings.cpp" />
<source>No run meets the deadline and the budget, so there is no winner.</source>
<translation>Nenhuma execução cumpre o prazo e o orçamento, por isso não há vencedor.</translation>
</message>
<message>
<location filename="../src/engine/statistics/findings.cpp" />
<source>Only %1 has results, with a mean of %2.</source>
<translation>Só %1 tem resultados, com média de %2.</translation>
</message>
<message>
<location filename="../src/engine/statistics/findings.cpp" />
<source>That is significantly better than %1.</source>
<translation>Isso é significativamente melhor que %1.</translation>
</message>
<message>
<location filename="../src/engine/statistics/findings.cpp" />
<source>The lead over %1 could be due to chance.</source>
<translation>A vantagem sobre %1 pode ser fruto do acaso.</translation>
</message>
<message>
<location filename="../src/engine/statistics/findings.cpp" />
<source>However, %1 wins significantly more runs. A few poor runs make its rank worse.</source>
<translation>Ainda assim, um número significativamente maior de execuções é vencido por %1, cuja posição sofre com algumas execuções ruins.</translation>
</message>
<message>
<location filename="../src/engine/statistics/findings.cpp" />
<source>However, %1 wins significantly more runs. A few poor runs make its mean worse.</source>
<translation>No entanto, significativamente mais execuções são vencidas por %1, cuja média é prejudicada por algumas execuções ruins.</translation>
</message>
<message>
<location filename="../src/engine/statistics/findings.cpp" />
<source>The test is Wilcoxon's signed-rank test, paired by seed.</source>
<translation>O teste é o de postos sinalizados de Wilcoxon, pareado por semente.</translation>
</message>
<message>
<location filename="../src/engine/statistics/findings.cpp" />
<source>%1 (%2%)</source>
<translation>%1 (%2%)</translation>
</message>
<message>
<location filename="../src/engine/statistics/findings.cpp" />
<source>Runs that meet the deadline and the budget: %1.</source>
<translation>Execuções que cumprem o prazo e o orçamento: %1.</translation>
</message>
<message>
<location filename="../src/engine/statistics/findings.cpp" />
<source>Over %1 scenarios, %2 ranks first, with a mean rank of %3.</source>
<translation>Em %1 cenários, %2 fica em primeiro lugar, com posto médio de %3.</translation>
</message>
<message>
<location filename="../src/engine/statistics/findings.cpp" />
<source>Over %1 scenarios, %2 rank first, with a mean rank of %3.</source>
<translation>Em %1 cenários, %2 ficam em primeiro lugar, com posto médio de %3.</translation>
</message>
<message>
<location filename="../src/engine/statistics/findings.cpp" />
<source>The ranking could be due to chance (Friedman, %1).</source>
<translation>A classificação pode ser fruto do acaso (Friedman, %1).</translation>
</message>
<message>
<location filename="../src/engine/statistics/findings.cpp" />
<source>The algorithms differ significantly (Friedman, %1).</source>
<translation>Os algoritmos de fato diferem (Friedman, %1).</translation>
</message>
<message>
<location filename="../src/engine/statistics/findings.cpp" />
<source>Nemenyi's test puts %1 significantly behind.</source>
<translation>O teste de Nemenyi coloca %1 significativamente atrás.</translation>
</message>
<message>
<location filename="../src/engine/statistics/findings.cpp" />
<source>The lead over %1 is within the critical difference.</source>
<translation>A vantagem sobre %1 está dentro da diferença crítica.</translation>
</message>
<message>
<location filename="../src/engine/statistics/findings.cpp" />
<source>Too few runs of %1: only %2 on one of the scenarios. With fewer than %3 runs, the tests miss real differences and the p-values are not accurate. 30 runs are usual.</source>
<translation>Poucas execuções de %1: apenas %2 em um dos cenários. Com menos de %3, os testes deixam de detectar diferenças reais e o p é impreciso; o usual são 30.</translation>
</message>
<message>
<location filename="../src/engine/statistics/findings.cpp" />
<source>The tests across scenarios use only the %1 of %2 in which every algorithm has results.</source>
<translation>Os testes entre cenários usam apenas os %1 de %2 em que todos os algoritmos têm resultados.</translation>
</message>
<message>
<location filename="../src/engine/statistics/findings.cpp" />
<source>Too few scenarios for a general claim. With only %1, the p-value of Friedman's test is not accurate, and Wilcoxon's test cannot reach 0.05. It needs %2 scenarios for that.</source>
<translation>Poucos cenários para uma conclusão geral: com %1, o p de Friedman é impreciso, e o teste de Wilcoxon não consegue atingir 0,05, o que exige %2.</translation>
</message>
<message>
<location filename="../src/engine/statistics/findings.cpp" />
<source>Further notes on the runs, which are not shown here: %1.</source>
<translation>Outras observações sobre as execuções, não mostradas aqui: %1.</translation>
</message>
<message>
<location filename="../src/engine/statistics/findings.cpp" />
<source>%1. %2</source>
<translation>%1. %2</translation>
</message>
<message>
<location filename="../src/engine/statistics/result_columns.cpp" />
<source>It is not clear which column holds the values.</source>
<translation>Não está claro qual coluna contém os valores.</translation>
</message>
<message>
<location filename="../src/engine/statistics/result_columns.cpp" />
<source>Choose it with --measure. The columns are: %1.</source>
<translation>Escolha-a com --measure. As colunas são: %1.</translation>
</message>
<message>
<location filename="../src/engine/statistics/result_columns.cpp" />
<source>Each of these columns is taken as an algorithm: %1.</source>
<translation>Cada uma destas colunas é tomada como um algoritmo: %1.</translation>
</message>
<message>
<location filename="../src/engine/statistics/result_columns.cpp" />
<source>The column %1 is compared, and larger is taken to be better.</source>
<translation>A coluna %1 é comparada, e valores maiores são considerados melhores.</translation>
</message>
<message>
<location filename="../src/engine/statistics/result_columns.cpp" />
<source>The column %1 is compared, and smaller is taken to be better.</source>
<translation>A coluna %1 é comparada, e valores menores são considerados melhores.</translation>
</message>
<message>
<location filename="../src/engine/statistics/result_columns.cpp" />
<source>The column %1 is used as part of the name of the scenario.</source>
<translation>A coluna %1 é usada para distinguir cenários.</translation>
</message>
<message>
<location filename="../src/engine/statistics/result_columns.cpp" />
<source>The column %1 is used as part of the name of the algorithm.</source>
<translation>A coluna %1 é usada para distinguir algoritmos.</translation>
</message>
<message>
<location filename="../src/engine/statistics/result_columns.cpp" />
<source>The column %1 is used as the number of the run.</source>
<translation>A coluna %1 é tomada como o número da execução.</translation>
</message>
<message>
<location filename="../src/engine/statistics/result_columns.cpp" />
<source>The column %1 differs between rows, and its meaning is not clear.</source>
<translation>A coluna %1 distingue linhas, e seu significado não está claro.</translation>
</message>
<message>
<location filename="../src/engine/statistics/result_columns.cpp" />
<source>Say what it holds with --column, as one of: scenario=%1, algorithm=%1, seed=%1, ignore=%1.</source>
<translation>Diga o que ela contém com --column, de uma destas formas: scenario=%1, algorithm=%1, seed=%1, ignore=%1.</translation>
</message>
<message>
<location filename="../src/engine/statistics/result_columns.cpp" />
<source>These columns are not used, so rows that differ in them are taken together: %1.</source>
<translation>Estas colunas não são usadas, por isso as linhas que diferem nelas são tomadas juntas: %1.</translation>
</message>
<message>
<location filename="../src/engine/statistics/result_columns.cpp" />
<source>Not used</source>
<translation>Não usada</translation>
</message>
<message>
<location filename="../src/engine/statistics/result_columns.cpp" />
<source>Meets the deadline and the budget</source>
<translation>Cumpre o prazo e o orçamento</translation>
</message>
<message>
<location filename="../src/engine/statistics/result_columns.cpp" />
<source>Fraction by which it misses them</source>
<translation>Fração pela qual os excede</translation>
</message>
<message>
<location filename="../src/engine/statistics/result_columns.cpp" />
<source>Is deterministic</source>
<translation>É determinístico</translation>
</message>
<message>
<location filename="../src/engine/statistics/result_columns.cpp" />
<source>Notes for the reader</source>
<translation>Observações para o leitor</translation>
</message>
<message>
<location filename="../src/engine/statistics/result_columns.cpp" />
<source>Is paired by its seed</source>
<translation>É pareada pela semente</translation>
</message>
<message>
<location filename="../src/engine/statistics/result_columns.cpp" />
<source>the row has more cells than the header. A decimal comma needs quotes around the number, or semicolons between the cells.</source>
<translation>a linha tem mais células que o cabeçalho. A vírgula decimal exige aspas em volta do número ou ponto e vírgula entre as células.</translation>
</message>
<message>
<location filename="../src/engine/statistics/result_columns.cpp" />
<source>it is neither a database of runs nor a table with the header "scenario,algorithm,seed,value".</source>
<translation>não é um banco de dados de execuções nem uma tabela com o cabeçalho "scenario,algorithm,seed,value".</translation>
</message>
<message>
<location filename="../src/engine/statistics/result_columns.cpp" />
<source>the columns are past the limit of %1.</source>
<translation>as colunas excedem o limite de %1.</translation>
</message>
<message>
<location filename="../src/engine/statistics/result_columns.cpp" />
<source>no column is named %1. The columns are: %2.</source>
<translation>nenhuma coluna se chama %1. As colunas são: %2.</translation>
</message>
<message>
<location filename="../src/engine/statistics/result_columns.cpp" />
<source>The table needs one column of algorithms and one of values, or else a column of values for each algorithm.</source>
<translation>A tabela precisa de uma coluna de algoritmos e uma de valores, ou então de uma coluna de valores para cada algoritmo.</translation>
</message>
<message>
<location filename="../src/engine/statistics/result_columns.cpp" />
<source>Name them with --column, as in algorithm=HEADER. The columns are: %1.</source>
<translation>Indique-as com --column, como em algorithm=CABEÇALHO. As colunas são: %1.</translation>
</message>
<message>
<location filename="../src/engine/statistics/result_columns.cpp" />
<source>two columns are named %1.</source>
<translation>duas colunas se chamam %1.</translation>
</message>
<message>
<location filename="../src/engine/statistics/samples.cpp" />
<source>A comparison is limited to %1 scenarios.</source>
<translation>Uma comparação é limitada a %1 cenários.</translation>
</message>
<message>
<location filename="../src/engine/statistics/samples.cpp" />
<source>A comparison is limited to %1 algorithms.</source>
<translation>Uma comparação é limitada a %1 algoritmos.</translation>
</message>
<message>
<location filename="../src/engine/statistics/samples.cpp" />
<source>%</source>
<translation>%</translation>
</message>
<message>
<location filename="../src/engine/statistics/samples.cpp" />
<source>%1 others</source>
<translation>outros %1</translation>
</message>
<message>
<location filename="../src/engine/statistics/samples.cpp" />
<source>%1 and %2</source>
<translation>%1 e %2</translation>
</message>
<message>
<location filename="../src/engine/statistics/samples_csv.cpp" />
<source>Line %1 sums up the others, and is left out.</source>
<translation>A linha %1 resume as outras, e é desconsiderada.</translation>
</message>
<message>
<location filename="../src/engine/statistics/samples_csv.cpp" />
<source>it has a header, but no runs with a value.</source>
<translation>há um cabeçalho, mas nenhuma execução com valor.</translation>
</message>
<message>
<location filename="../src/engine/statistics/samples_csv.cpp" />
<source>Names that differ only in letter case are taken as one, such as %1.</source>
<translation>Nomes que só diferem em maiúsculas e minúsculas são tratados como um só, por exemplo %1.</translation>
</message>
<message>
<location filename="../src/engine/statistics/samples_csv.cpp" />
<source>column %1: %2.</source>
<translation>coluna %1: %2.</translation>
</message>
<message>
<location filename="../src/engine/statistics/samples_csv.cpp" />
<source>column %1 is empty.</source>
<translation>a coluna %1 está vazia.</translation>
</message>
<message>
<location filename="../src/engine/statistics/samples_csv.cpp" />
<source>the run is said to be paired, but it has no seed.</source>
<translation>a execução consta como pareada, mas não tem semente.</translation>
</message>
<message>
<location filename="../src/engine/statistics/samples_csv.cpp" />
<source>line %1 has the same scenario, algorithm and seed. A run that counts twice would falsify the tests.</source>
<translation>a linha %1 tem o mesmo cenário, algoritmo e semente. Uma execução contada duas vezes distorceria os testes.</translation>
</message>
<message>
<location filename="../src/engine/statistics/service_outcome.cpp" />
<source>energy %1 kWh, time overloaded %2%, migrations %3</source>
<translation>energia %1 kWh, tempo em sobrecarga %2%, migrações %3</translation>
</message>
<message>
<location filename="../src/engine/statistics/service_outcome.cpp" />
<source>%1 has these figures: %2.</source>
<translation>%1 tem estes números: %2.</translation>
</message>
<message>
<location filename="../src/engine/statistics/service_outcome.cpp" />
<source>In at least one of the three, it is behind %1.</source>
<translation>Em pelo menos um dos três, fica atrás de %1.</translation>
</message>
<message>
<location filename="../src/engine/statistics/service_outcome.cpp" />
<source>In all three, it is at least as good as %1.</source>
<translation>Nos três, é pelo menos tão bom quanto %1.</translation>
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
<translation>Teste dos sinais</translation>
</message>
<message>
<location filename="../src/engine/statistics/statistics.cpp" />
<source>Wilcoxon, paired</source>
<translation>Wilcoxon, pareado</translation>
</message>
<message>
<location filename="../src/engine/statistics/statistics.cpp" />
<source>%1 algorithms on %2 scenarios make %3 pairs to test, past the limit of %4.</source>
<translation>%1 algoritmos em %2 cenários formam %3 pares a testar, acima do limite de %4.</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>* Worse than the best: significantly (Mann-Whitney test, or the sign test against a deterministic method; Holm's correction; p &lt; 0.05), or for certain where both are deterministic.</source>
<translation>* Pior que o melhor: significativamente (teste de Mann-Whitney, ou teste dos sinais contra um método determinístico; correção de Holm; p &lt; 0,05), ou com certeza quando ambos são determinísticos.</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>* Significantly worse than the best (Wilcoxon signed-rank test, paired by seed; Holm's correction; p &lt; 0.05).</source>
<translation>* Significativamente pior que o melhor (teste de postos sinalizados de Wilcoxon, pareado por semente; correção de Holm; p &lt; 0,05).</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>* Worse than the best: significantly (Holm's correction; p &lt; 0.05), or for certain where both are deterministic. Runs with the same random values get the Wilcoxon signed-rank test, paired by seed. Others get the Mann-Whitney test, or the sign test against a deterministic method.</source>
<translation>* Pior que o melhor: significativamente (correção de Holm; p &lt; 0,05), ou com certeza quando ambos são determinísticos. Execuções com os mesmos sorteios usam o teste de postos sinalizados de Wilcoxon, pareado por semente. As outras usam o de Mann-Whitney, ou o dos sinais contra um método determinístico.</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>The success rate is the percentage of runs that meet the deadline and the budget. The other numbers are for those runs only. Bold marks the best by success rate, and then by mean.</source>
<translation>A taxa de sucesso é a fração das execuções que cumprem o prazo e o orçamento. Os demais números são só dessas execuções. Em negrito: o melhor pela taxa de sucesso e, depois, pela média.</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>The best mean is in bold.</source>
<translation>A melhor média está em negrito.</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>%1: mean ± standard deviation (success rate)</source>
<translation>%1: média ± desvio padrão (taxa de sucesso)</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>%1: mean ± standard deviation</source>
<translation>%1: média ± desvio padrão</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>(%1%)</source>
<translation>(%1%)</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>Success rate (%): the runs that meet the deadline and the budget</source>
<translation>Taxa de sucesso (%): as execuções que cumprem o prazo e o orçamento</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>These runs have no deadline and no budget.</source>
<translation>Estas execuções não têm prazo nem orçamento.</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>Energy, overload and migrations</source>
<translation>Energia, sobrecarga e migrações</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>Energy (kWh)</source>
<translation>Energia (kWh)</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>SLA violation (%)</source>
<translation>Violação de SLA (%)</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>Time overloaded (%)</source>
<translation>Tempo em sobrecarga (%)</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>Each figure is the mean of the runs. A policy can save energy by overloading its hosts or by many migrations, so read the columns together.</source>
<translation>Cada número é a média das execuções. Uma política pode economizar energia sobrecarregando seus hosts ou fazendo muitas migrações, então leia as colunas em conjunto.</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>%1: summary of the runs</source>
<translation>%1: resumo das execuções</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>Runs</source>
<translation>Execuções</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>Median</source>
<translation>Mediana</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>Minimum</source>
<translation>Mínimo</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>Maximum</source>
<translation>Máximo</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>Success (%)</source>
<translation>Sucesso (%)</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>%1: tests within each scenario</source>
<translation>%1: testes em cada cenário</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>First</source>
<comment>of two algorithms</comment>
<translation>Primeiro</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>Second</source>
<comment>of two algorithms</comment>
<translation>Segundo</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>p (Holm)</source>
<translation>p (Holm)</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>Mann-Whitney tests, or sign tests against a deterministic method. A12 is the probability that the first beats the second; a tie counts as half. * They differ: p (Holm) is under 0.05, or both are deterministic and need no test. The winner is in bold.</source>
<translation>Testes de Mann-Whitney, ou testes dos sinais contra um método determinístico. A12 é a chance de o primeiro vencer o segundo, com empates valendo metade. * Eles diferem: p (Holm) é menor que 0,05, ou ambos são determinísticos e dispensam teste. O vencedor está em negrito.</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>Losses</source>
<translation>Derrotas</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>Test</source>
<translation>Teste</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>Wins</source>
<translation>Vitórias</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>With uncertainty, all algorithms get the same random values for the same seed, and the Wilcoxon signed-rank test pairs their runs by seed. Wins are the seeds for which the first is better. A12 is the probability that any run of the first beats any run of the second; a tie counts as half. * They differ: p (Holm) is under 0.05, or both are deterministic and need no test. The winner is in bold.</source>
<translation>Sob incerteza, todos os algoritmos encontram o mesmo sorteio com a mesma semente, e o teste de postos sinalizados de Wilcoxon pareia as execuções por ela. Vitórias são as sementes em que o primeiro é melhor. A12 é a chance de uma execução qualquer do primeiro vencer uma do segundo, com empates valendo metade. * Eles diferem: p (Holm) é menor que 0,05, ou ambos são determinísticos e dispensam teste. O vencedor está em negrito.</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>%1: mean ranks over the scenarios</source>
<translation>%1: postos médios nos cenários</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>Mean rank</source>
<translation>Posto médio</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>Friedman's statistic over %1 scenarios: %2, p: %3. * Behind the first by more than Nemenyi's critical difference of %4.</source>
<translation>Estatística de Friedman em %1 cenários: %2, p: %3. * Atrás do primeiro por mais que a diferença crítica de Nemenyi, de %4.</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>%1: Wilcoxon signed-rank tests across the scenarios</source>
<translation>%1: testes de postos sinalizados de Wilcoxon entre os cenários</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>Ties</source>
<translation>Empates</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>Wins are the scenarios in which the first has the better success rate or, if that is equal, the better mean. * p (Holm) is under 0.05.</source>
<translation>Vitórias são os cenários em que o primeiro tem a melhor taxa de sucesso ou, se ela for igual, a melhor média. * p (Holm) é menor que 0,05.</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>Wins are the scenarios in which the first has the better mean. * p (Holm) is under 0.05.</source>
<translation>Vitórias são os cenários em que o primeiro tem a melhor média. * p (Holm) é menor que 0,05.</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>Knowing the future (stated run times and later arrivals, but not the random values): %1.</source>
<translation>Conhecem o futuro (tempos declarados e chegadas futuras, mas não os sorteios): %1.</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>Knowing the future (true run times and later arrivals): %1.</source>
<translation>Conhecem o futuro (tempos de execução reais e chegadas posteriores): %1.</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>Not knowing the future: %1.</source>
<translation>Não conhecem o futuro: %1.</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>Means</source>
<translation>Médias</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>Summary</source>
<translation>Resumo</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>Pairs</source>
<translation>Pares</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>Mean ranks</source>
<translation>Postos médios</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>Wilcoxon</source>
<translation>Wilcoxon</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>Energy and overload</source>
<translation>Energia e sobrecarga</translation>
</message>
<message>
<location filename="../src/engine/statistics/tables.cpp" />
<source>Success rates</source>
<translation>Taxas de sucesso</translation>
</message>
<message>
<location filename="../src/model/base/field.cpp" />
<source>must be above 0, not %1</source>
<translation>deve ser maior que 0, não %1</translation>
</message>
<message>
<location filename="../src/model/base/field.cpp" />
<source>must be at least %1, not %2</source>
<translation>deve ser pelo menos %1, não %2</translation>
</message>
<message>
<location filename="../src/model/base/field.cpp" />
<source>%1 is past the limit of %2</source>
<translation>%1 excede o limite de %2</translation>
</message>
<message>
<location filename="../src/model/base/field.cpp" />
<source>must be a whole number, not %1</source>
<translation>deve ser um número inteiro, não %1</translation>
</message>
<message>
<location filename="../src/model/base/field.cpp" />
<source>%1 is not one of: %2</source>
<translation>%1 não é um destes: %2</translation>
</message>
<message>
<location filename="../src/model/base/field.cpp" />
<source>%1 is not a number</source>
<translation>%1 não é um número</translation>
</message>
<message>
<location filename="../src/model/base/field.cpp" />
<source>%1 is neither true nor false</source>
<translation>%1 não é true nem false</translation>
</message>
<message>
<location filename="../src/model/base/field.cpp" />
<source>%1 is not of the form VM=NUMBER</source>
<translation>%1 não tem a forma VM=NÚMERO</translation>
</message>
<message>
<location filename="../src/model/base/field.cpp" />
<source>value number %1: %2</source>
<translation>valor número %1: %2</translation>
</message>
<message>
<location filename="../src/model/base/field.cpp" />
<source>Unknown parameter %1: this method has none.</source>
<translation>Parâmetro desconhecido: %1. Este método não tem parâmetros.</translation>
</message>
<message>
<location filename="../src/model/base/field.cpp" />
<source>Unknown parameter %1. The parameters are: %2.</source>
<translation>Parâmetro desconhecido: %1. Os parâmetros são: %2.</translation>
</message>
<message>
<location filename="../src/model/base/field.cpp" />
<source>its step: %1</source>
<translation>seu passo: %1</translation>
</message>
<message>
<location filename="../src/model/base/field.cpp" />
<source>the entry for %1: %2</source>
<translation>o item de %1: %2</translation>
</message>
<message>
<location filename="../src/model/base/field.cpp" />
<source>%1 is the wrong kind of value</source>
<translation>%1 é um valor do tipo errado</translation>
</message>
<message>
<location filename="../src/model/base/field.cpp" />
<source>%1 is not of the form NAME=VALUE.</source>
<translation>%1 não tem a forma NAME=VALUE.</translation>
</message>
<message>
<location filename="../src/model/base/memory.cpp" />
<source>about %1 MB of memory are needed, and %2 MB are free</source>
<translation>são necessários cerca de %1 MB de memória, e há %2 MB livres</translation>
</message>
<message>
<location filename="../src/model/editing/edits.cpp" />
<source>%1 needs an id.</source>
<translation>%1 precisa de um id.</translation>
</message>
<message>
<location filename="../src/model/editing/edits.cpp" />
<source>The id %1 is already in use.</source>
<translation>O id %1 já está em uso.</translation>
</message>
<message>
<location filename="../src/model/editing/edits.cpp" />
<source>A task cannot wait for itself</source>
<translation>Uma tarefa não pode esperar por si mesma</translation>
</message>
<message>
<location filename="../src/model/editing/edits.cpp" />
<source>These tasks already have an edge between them</source>
<translation>Já existe uma aresta entre elas</translation>
</message>
<message>
<location filename="../src/model/editing/edits.cpp" />
<source>This edge would create a cycle</source>
<translation>Esta aresta fecharia um ciclo</translation>
</message>
<message>
<location filename="../src/model/editing/edits.cpp" />
<source>A link joins two datacenters, or two VMs or VM types</source>
<translation>Um enlace liga dois datacenters, ou duas VMs ou tipos de VM</translation>
</message>
<message>
<location filename="../src/model/editing/edits.cpp" />
<source>These two already have a link between them</source>
<translation>Já existe um enlace entre eles</translation>
</message>
<message>
<location filename="../src/model/formats/archive.cpp" />
<source>the archive has a password. Unpack it, and open the file.</source>
<translation>o arquivo compactado tem senha. Descompacte-o e abra o arquivo.</translation>
</message>
<message>
<location filename="../src/model/formats/archive.cpp" />
<source>the archive is damaged, cut short or packed in an unknown way: %1.</source>
<translation>o arquivo compactado está danificado, incompleto ou em um formato desconhecido: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/archive.cpp" />
<source>the archive's files are past the limit of %1.</source>
<translation>os itens do arquivo compactado excedem o limite de %1.</translation>
</message>
<message>
<location filename="../src/model/formats/archive.cpp" />
<source>the archive holds no file.</source>
<translation>o arquivo compactado não contém nenhum arquivo.</translation>
</message>
<message>
<location filename="../src/model/formats/archive.cpp" />
<source>the archive holds %1 files. Choose one (--member): %2.</source>
<translation>o arquivo compactado contém %1 arquivos. Escolha um (--member): %2.</translation>
</message>
<message>
<location filename="../src/model/formats/archive.cpp" />
<source>the archive has no file %1. Choose one (--member): %2.</source>
<translation>o arquivo compactado não contém %1. Escolha um arquivo (--member): %2.</translation>
</message>
<message>
<location filename="../src/model/formats/archive.cpp" />
<source>it is neither a folder nor a zip or tar archive.</source>
<translation>não é uma pasta nem um arquivo zip ou tar.</translation>
</message>
<message>
<location filename="../src/model/formats/archive.cpp" />
<source>the archives inside each other are past the limit of %1.</source>
<translation>os arquivos compactados uns dentro dos outros excedem o limite de %1.</translation>
</message>
<message>
<location filename="../src/model/formats/batsim.cpp" />
<source>the jobs are past the limit of %1.</source>
<translation>os jobs excedem o limite de %1.</translation>
</message>
<message>
<location filename="../src/model/formats/batsim.cpp" />
<source>%1 is not a possible number of cores.</source>
<translation>%1 não é um número possível de núcleos.</translation>
</message>
<message>
<location filename="../src/model/formats/batsim.cpp" />
<source>there is no profile %1.</source>
<translation>não existe o perfil %1.</translation>
</message>
<message>
<location filename="../src/model/formats/batsim.cpp" />
<source>the nesting is past the limit of %1 levels.</source>
<translation>o aninhamento excede o limite de %1 níveis.</translation>
</message>
<message>
<location filename="../src/model/formats/batsim.cpp" />
<source>it holds no job with a run time and cores.</source>
<translation>não há nenhum job com tempo de execução e núcleos.</translation>
</message>
<message>
<location filename="../src/model/formats/batsim.cpp" />
<source>only delay profiles give a run time, and this Batsim workload has: %1. Run it in Batsim, and open the table of jobs that Batsim writes.</source>
<translation>só os perfis delay dão um tempo de execução, e esta carga do Batsim tem: %1. Execute-a no Batsim e abra a tabela de jobs que ele grava.</translation>
</message>
<message>
<location filename="../src/model/formats/batsim.cpp" />
<source>Jobs skipped because their profile is no delay (%1): %2.</source>
<translation>Jobs ignorados porque seu perfil não é delay (%1): %2.</translation>
</message>
<message>
<location filename="../src/model/formats/batsim.cpp" />
<source>Jobs that run to their end, though Batsim would stop them at their walltime: %1.</source>
<translation>Jobs que executam até o fim, embora o Batsim os interrompesse no walltime: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/batsim.cpp" />
<source>Batsim workload</source>
<translation>Carga do Batsim</translation>
</message>
<message>
<location filename="../src/model/formats/byte_source.cpp" />
<source>it is past the limit of 2 GiB after decompression.</source>
<translation>excede o limite de 2 GiB após a descompactação.</translation>
</message>
<message>
<location filename="../src/model/formats/cells.cpp" />
<source>the cells of the row are past the limit of %1.</source>
<translation>as células da linha excedem o limite de %1.</translation>
</message>
<message>
<location filename="../src/model/formats/cells.cpp" />
<source>a quotation mark opens a cell, and none closes it.</source>
<translation>uma célula abre aspas e não as fecha.</translation>
</message>
<message>
<location filename="../src/model/formats/cells.cpp" />
<source>the text is not UTF-8. Save the table as CSV in UTF-8</source>
<translation>o texto não está em UTF-8. Salve a tabela como CSV em UTF-8</translation>
</message>
<message>
<location filename="../src/model/formats/cells.cpp" />
<source>%1 may be %2 or %3. Write it without a thousands separator, or with a fourth decimal</source>
<translation>%1 pode ser %2 ou %3. Escreva-o sem separador de milhar ou com uma quarta casa decimal</translation>
</message>
<message>
<location filename="../src/model/formats/class_list.cpp" />
<source>a class list needs a header row with the columns id and name.</source>
<translation>uma lista da turma precisa de uma linha de cabeçalho com as colunas id e name.</translation>
</message>
<message>
<location filename="../src/model/formats/class_list.cpp" />
<source>%1 is too long for an id or a name</source>
<translation>%1 é longo demais para um id ou um nome</translation>
</message>
<message>
<location filename="../src/model/formats/class_list.cpp" />
<source>the row has more cells than the header. Put a name with a comma in quotes</source>
<translation>a linha tem mais células que o cabeçalho. Coloque entre aspas um nome que tenha vírgula</translation>
</message>
<message>
<location filename="../src/model/formats/class_list.cpp" />
<source>%1 has no name. Remove the row if it is not a student.</source>
<translation>%1 não tem nome. Remova a linha se não for um aluno.</translation>
</message>
<message>
<location filename="../src/model/formats/class_list.cpp" />
<source>the row has no id, so it is left out.</source>
<translation>a linha não tem id, por isso foi ignorada.</translation>
</message>
<message>
<location filename="../src/model/formats/class_list.cpp" />
<source>the id %1 is also on line %2.</source>
<translation>o id %1 também está na linha %2.</translation>
</message>
<message>
<location filename="../src/model/formats/class_list.cpp" />
<source>the class is past the limit of %1 students.</source>
<translation>a turma excede o limite de %1 alunos.</translation>
</message>
<message>
<location filename="../src/model/formats/class_list.cpp" />
<source>the class list has no students.</source>
<translation>a lista da turma não tem alunos.</translation>
</message>
<message>
<location filename="../src/model/formats/class_list.cpp" />
<source>it is past the limit of 16 MiB for a class list.</source>
<translation>excede o limite de 16 MiB de uma lista da turma.</translation>
</message>
<message>
<location filename="../src/model/formats/class_list.cpp" />
<source>it is a workbook or an archive. Save the class list as CSV.</source>
<translation>é uma planilha ou um arquivo compactado. Salve a lista da turma como CSV.</translation>
</message>
<message>
<location filename="../src/model/formats/dates.cpp" />
<source>%1 may start with the day or with the month. Give the column the unit dmy or mdy</source>
<translation>%1 pode começar pelo dia ou pelo mês. Dê à coluna a unidade dmy ou mdy</translation>
</message>
<message>
<location filename="../src/model/formats/dates.cpp" />
<source>there is no such day as %1</source>
<translation>não existe o dia %1</translation>
</message>
<message>
<location filename="../src/model/formats/dax.cpp" />
<source>a DAX file declares no XML entities, and they are not expanded.</source>
<translation>um arquivo DAX não declara entidades XML, e elas não são expandidas.</translation>
</message>
<message>
<location filename="../src/model/formats/dax.cpp" />
<source>a DAX file declares no XML attributes, and their defaults are not used.</source>
<translation>um arquivo DAX não declara atributos XML, e os valores padrão deles não são usados.</translation>
</message>
<message>
<location filename="../src/model/formats/dax.cpp" />
<source>this is not valid XML: %1</source>
<translation>isto não é XML válido: %1</translation>
</message>
<message>
<location filename="../src/model/formats/dax.cpp" />
<source>&lt;%1&gt; needs the attribute %2.</source>
<translation>&lt;%1&gt; precisa do atributo %2.</translation>
</message>
<message>
<location filename="../src/model/formats/dax.cpp" />
<source>%1 is %2, which is not a number with a decimal point.</source>
<translation>%1 é %2, que não é um número com ponto decimal.</translation>
</message>
<message>
<location filename="../src/model/formats/dax.cpp" />
<source>it is XML that starts with %1. The only XML that is read is a DAX workflow, which starts with &lt;adag&gt;.</source>
<translation>é um XML que começa com %1. O único XML lido é um workflow DAX, que começa com &lt;adag&gt;.</translation>
</message>
<message>
<location filename="../src/model/formats/dax.cpp" />
<source>Pegasus DAX workflow</source>
<translation>Workflow DAX do Pegasus</translation>
</message>
<message>
<location filename="../src/model/formats/dot.cpp" />
<source>the workflow has no tasks.</source>
<translation>o workflow não tem tarefas.</translation>
</message>
<message>
<location filename="../src/model/formats/dot.cpp" />
<source>Negative sizes, which became 0: %1.</source>
<translation>Tamanhos negativos, que viraram 0: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/dot.cpp" />
<source>the size or weight of %1 is %2, which is not a number with a decimal point.</source>
<translation>o tamanho ou peso de %1 é %2, que não é um número com ponto decimal.</translation>
</message>
<message>
<location filename="../src/model/formats/dot.cpp" />
<source>the tasks are past the limit of %1.</source>
<translation>as tarefas excedem o limite de %1.</translation>
</message>
<message>
<location filename="../src/model/formats/dot.cpp" />
<source>Nodes without a size, which became tasks of length 0: %1.</source>
<translation>Nós sem tamanho, que viraram tarefas de tamanho 0: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/dot.cpp" />
<source>Tasks without a run time, which were given 1 s: %1.</source>
<translation>Tarefas sem tempo de execução, que receberam 1 s: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/dot.cpp" />
<source>DOT graph</source>
<translation>Grafo DOT</translation>
</message>
<message>
<location filename="../src/model/formats/dot_graph.cpp" />
<source>a quotation mark opens a name, and none closes it.</source>
<translation>aspas abrem um nome, e nenhuma o fecha.</translation>
</message>
<message>
<location filename="../src/model/formats/dot_graph.cpp" />
<source>the edges are past the limit of %1.</source>
<translation>as arestas excedem o limite de %1.</translation>
</message>
<message>
<location filename="../src/model/formats/dot_graph.cpp" />
<source>the edges of this DOT graph have no direction. A workflow is a digraph, with -&gt;.</source>
<translation>as arestas deste grafo DOT não têm direção. Um workflow é um digraph, com -&gt;.</translation>
</message>
<message>
<location filename="../src/model/formats/dot_graph.cpp" />
<source>this is not valid DOT: %1.</source>
<translation>isto não é DOT válido: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/etc.cpp" />
<source>the numbers have no header. For a matrix of run times, give the number of machines (--machines) or a first line "tasks machines". For a task table, say what its columns hold (--column runtime=2). For an SWF trace, choose that format (--format swf).</source>
<translation>os números não têm cabeçalho. Para uma matriz de tempos de execução, informe o número de máquinas (--machines) ou uma primeira linha "tarefas máquinas". Para uma tabela de tarefas, diga o que as colunas contêm (--column runtime=2). Para um traço SWF, escolha esse formato (--format swf).</translation>
</message>
<message>
<location filename="../src/model/formats/etc.cpp" />
<source>each row has %1 run times, but %2 machines were given.</source>
<translation>cada linha tem %1 tempos de execução, mas foram informadas %2 máquinas.</translation>
</message>
<message>
<location filename="../src/model/formats/etc.cpp" />
<source>%1 machines are past the limit of %2.</source>
<translation>%1 máquinas excedem o limite de %2.</translation>
</message>
<message>
<location filename="../src/model/formats/etc.cpp" />
<source>it states %1 machines, but %2 were given.</source>
<translation>o arquivo declara %1 máquinas, mas foram informadas %2.</translation>
</message>
<message>
<location filename="../src/model/formats/etc.cpp" />
<source>it holds no row of run times.</source>
<translation>não contém nenhuma linha de tempos de execução.</translation>
</message>
<message numerus="yes">
<location filename="../src/model/formats/etc.cpp" />
<source>the row has %n {run time|run times}, and there are %1 machines.</source>
<translation>
<numerusform>a linha tem %n tempo de execução, e há %1 máquinas.</numerusform>
<numerusform>a linha tem %n tempos de execução, e há %1 máquinas.</numerusform>
</translation>
</message>
<message>
<location filename="../src/model/formats/etc.cpp" />
<source>run time</source>
<translation>tempo de execução</translation>
</message>
<message>
<location filename="../src/model/formats/etc.cpp" />
<source>the last task has %1 of its %2 run times.</source>
<translation>a última tarefa tem %1 de seus %2 tempos de execução.</translation>
</message>
<message numerus="yes">
<location filename="../src/model/formats/etc.cpp" />
<source>The first line states %n {task|tasks}, and the file holds %1.</source>
<translation>
<numerusform>A primeira linha declara %n tarefa, e o arquivo contém %1.</numerusform>
<numerusform>A primeira linha declara %n tarefas, e o arquivo contém %1.</numerusform>
</translation>
</message>
<message>
<location filename="../src/model/formats/etc.cpp" />
<source>ETC matrix</source>
<translation>Matriz ETC</translation>
</message>
<message>
<location filename="../src/model/formats/exports.cpp" />
<source>Edges left out, since they lead to one member of a group or to no task: %1.</source>
<translation>Arestas omitidas, pois levam a um único membro de um grupo ou a nenhuma tarefa: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/exports.cpp" />
<source>Tasks whose reads, runtimes or costs name an id with a comma, a semicolon or outer spaces, which a cell cannot hold: %1.</source>
<translation>Tarefas cujos reads, runtimes ou costs citam um id com vírgula, ponto e vírgula ou espaços nas pontas, que uma célula não comporta: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/exports.cpp" />
<source>Edges left out, since an SWF job has one preceding job: %1.</source>
<translation>Arestas omitidas porque um job SWF tem um único job precedente: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/exports.cpp" />
<source>Tasks with fields that SWF cannot hold, such as data or deadlines: %1.</source>
<translation>Tarefas com campos que o SWF não comporta, como dados ou prazos: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/exports.cpp" />
<source>Cloudloom scenario</source>
<translation>Cenário do Cloudloom</translation>
</message>
<message>
<location filename="../src/model/formats/exports.cpp" />
<source>Tasks as CSV</source>
<translation>Tarefas em CSV</translation>
</message>
<message>
<location filename="../src/model/formats/exports.cpp" />
<source>Tasks as SWF</source>
<translation>Tarefas em SWF</translation>
</message>
<message>
<location filename="../src/model/formats/exports.cpp" />
<source>Graph as DOT</source>
<translation>Grafo em DOT</translation>
</message>
<message>
<location filename="../src/model/formats/field_json.cpp" />
<source>must be %1, not %2</source>
<translation>deve ser %1, não %2</translation>
</message>
<message>
<location filename="../src/model/formats/field_json.cpp" />
<source>the text %1</source>
<translation>o texto %1</translation>
</message>
<message>
<location filename="../src/model/formats/field_json.cpp" />
<source>a number</source>
<translation>um número</translation>
</message>
<message>
<location filename="../src/model/formats/field_json.cpp" />
<source>a list of numbers</source>
<translation>uma lista de números</translation>
</message>
<message>
<location filename="../src/model/formats/field_json.cpp" />
<source>a number, or an object with "step" and "values"</source>
<translation>um número, ou um objeto com "step" e "values"</translation>
</message>
<message>
<location filename="../src/model/formats/field_json.cpp" />
<source>text in quotes</source>
<translation>um texto entre aspas</translation>
</message>
<message>
<location filename="../src/model/formats/field_json.cpp" />
<source>true or false</source>
<translation>true ou false</translation>
</message>
<message>
<location filename="../src/model/formats/field_json.cpp" />
<source>a list of ids</source>
<translation>uma lista de ids</translation>
</message>
<message>
<location filename="../src/model/formats/field_json.cpp" />
<source>an object with a number for each VM</source>
<translation>um objeto com um número para cada VM</translation>
</message>
<message>
<location filename="../src/model/formats/file_flow.cpp" />
<source>Edges added because a task reads a file that none of its parents writes: %1.</source>
<translation>Arestas acrescentadas porque uma tarefa lê um arquivo que nenhum de seus pais grava: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/file_flow.cpp" />
<source>Reads of a file that several tasks write, none of them an ancestor of the reader: %1. They make no edge, and count as input. The first is %2, read by %3.</source>
<translation>Leituras de um arquivo gravado por várias tarefas, nenhuma delas ancestral de quem lê: %1. Não geram aresta e contam como entrada. A primeira é %2, lido por %3.</translation>
</message>
<message>
<location filename="../src/model/formats/file_flow.cpp" />
<source>too many files have several writers, so the search for their sources is past the limit of %1 steps. Make each reader a child of its writer.</source>
<translation>há arquivos demais gravados por várias tarefas, e a busca de suas origens excede o limite de %1 passos. Faça de cada leitora uma filha de quem grava.</translation>
</message>
<message>
<location filename="../src/model/formats/file_flow.cpp" />
<source>the task %1 reads the file %2, but must run before %3, which writes it. That is a cycle.</source>
<translation>a tarefa %1 lê o arquivo %2, mas precisa executar antes de %3, que o grava. Isso é um ciclo.</translation>
</message>
<message>
<location filename="../src/model/formats/google_events.cpp" />
<source>no task in it has both a schedule event and a finish event.</source>
<translation>nenhuma tarefa nele tem um evento de escalonamento e um de término.</translation>
</message>
<message>
<location filename="../src/model/formats/google_events.cpp" />
<source>Tasks skipped because they do not both start and finish in this file: %1.</source>
<translation>Tarefas ignoradas por não começarem e terminarem neste arquivo: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/google_events.cpp" />
<source>Runs left out because they were evicted, failed or were killed: %1.</source>
<translation>Execuções omitidas por terem sido desalojadas, falhado ou sido encerradas: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/google_events.cpp" />
<source>Tasks that started before the trace did, so that their true run time is longer: %1.</source>
<translation>Tarefas que começaram antes do traço, de modo que seu tempo real de execução é maior: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/google_events.cpp" />
<source>Each task takes one core, since the trace gives only shares of its largest machine.</source>
<translation>Cada tarefa usa um núcleo, pois o traço só informa frações de sua maior máquina.</translation>
</message>
<message>
<location filename="../src/model/formats/google_events.cpp" />
<source>a task event has a time, a job, a task and an event type from 0 to 8 in its columns 1, 3, 4 and 6.</source>
<translation>um evento de tarefa tem um instante, um job, uma tarefa e um tipo de evento de 0 a 8 nas colunas 1, 3, 4 e 6.</translation>
</message>
<message>
<location filename="../src/model/formats/google_events.cpp" />
<source>Google task events (2011)</source>
<translation>Eventos de tarefas do Google (2011)</translation>
</message>
<message>
<location filename="../src/model/formats/import.cpp" />
<source>it fits several formats equally well: %1. Choose the format (%2).</source>
<translation>corresponde igualmente a vários formatos: %1. Escolha o formato (%2).</translation>
</message>
<message>
<location filename="../src/model/formats/import.cpp" />
<source>For a matrix of run times, you can give the number of machines (--machines).</source>
<translation>Para uma matriz de tempos de execução, você pode informar o número de máquinas (--machines).</translation>
</message>
<message>
<location filename="../src/model/formats/import.cpp" />
<source>For a task table, say what its columns hold (--column runtime=HEADER).</source>
<translation>Para uma tabela de tarefas, diga o que as colunas contêm (--column runtime=HEADER).</translation>
</message>
<message>
<location filename="../src/model/formats/import.cpp" />
<source>Unknown format %1. The formats are: %2.</source>
<translation>Formato desconhecido: %1. Os formatos são: %2.</translation>
</message>
<message>
<location filename="../src/model/formats/import.cpp" />
<source>it is empty.</source>
<translation>está vazio.</translation>
</message>
<message>
<location filename="../src/model/formats/import.cpp" />
<source>it is a table of results, not of tasks. To compare its methods, go to Experiments in the window and choose Open, or give it to cloudloom stats.</source>
<translation>é uma tabela de resultados, não de tarefas. Para comparar seus métodos, vá a Experimentos na janela e escolha Abrir, ou passe-a para cloudloom stats.</translation>
</message>
<message>
<location filename="../src/model/formats/import.cpp" />
<source>its content is in none of the formats that can be read: %1.</source>
<translation>o conteúdo não está em nenhum dos formatos aceitos: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/import.cpp" />
<source>it holds a file for each VM, and can be read only as %1.</source>
<translation>contém um arquivo para cada VM, e só pode ser lido como %1.</translation>
</message>
<message>
<location filename="../src/model/formats/import.cpp" />
<source>The times were read as the run times of tasks. If the table holds loads over time, choose the format Load table (--format loads).</source>
<translation>Os tempos foram lidos como tempos de execução de tarefas. Se a tabela contém cargas ao longo do tempo, escolha o formato Tabela de carga (--format loads).</translation>
</message>
<message numerus="yes">
<location filename="../src/model/formats/import.cpp" />
<source>Keeping only the first {task|%n tasks} cut the workflow: %1 of its %2 edges were lost.</source>
<translation>
<numerusform>Manter só a primeira tarefa cortou o workflow: %1 de suas %2 arestas se perderam.</numerusform>
<numerusform>Manter só as primeiras %n tarefas cortou o workflow: %1 de suas %2 arestas se perderam.</numerusform>
</translation>
</message>
<message>
<location filename="../src/model/formats/import_parameters.cpp" />
<source>Detect from the content</source>
<translation>Pelo conteúdo</translation>
</message>
<message>
<location filename="../src/model/formats/import_parameters.cpp" />
<source>First tasks</source>
<translation>Primeiras tarefas</translation>
</message>
<message>
<location filename="../src/model/formats/import_parameters.cpp" />
<source>Keep only this many tasks from the start of the file.</source>
<translation>Mantém este número de tarefas a partir do início do arquivo.</translation>
</message>
<message>
<location filename="../src/model/formats/import_parameters.cpp" />
<source>all</source>
<translation>todas</translation>
</message>
<message>
<location filename="../src/model/formats/import_parameters.cpp" />
<source>As in the file</source>
<translation>Como no arquivo</translation>
</message>
<message>
<location filename="../src/model/formats/import_parameters.cpp" />
<source>If all tasks arrive at time 0, a trace becomes a bag of tasks.</source>
<translation>Com todas no instante 0, o traço vira um bag of tasks.</translation>
</message>
<message>
<location filename="../src/model/formats/import_parameters.cpp" />
<source>Width</source>
<comment>the number of cores that a task needs</comment>
<translation>Núcleos por tarefa</translation>
</message>
<message>
<location filename="../src/model/formats/import_parameters.cpp" />
<source>Fold onto one core</source>
<translation>Condensar em um núcleo</translation>
</message>
<message>
<location filename="../src/model/formats/import_parameters.cpp" />
<source>Keep the cores</source>
<translation>Manter os núcleos</translation>
</message>
<message>
<location filename="../src/model/formats/import_parameters.cpp" />
<source>A folded task uses one core. Its length is multiplied by its original number of cores.</source>
<translation>Uma tarefa condensada tem um núcleo, e seu tamanho é multiplicado pelo número de núcleos.</translation>
</message>
<message>
<location filename="../src/model/formats/import_parameters.cpp" />
<source>Reference speed</source>
<translation>Velocidade-base</translation>
</message>
<message>
<location filename="../src/model/formats/import_parameters.cpp" />
<source>The speed at which the file's run times were measured.</source>
<translation>A velocidade em que os tempos de execução do arquivo foram medidos.</translation>
</message>
<message>
<location filename="../src/model/formats/import_parameters.cpp" />
<source>The number of machines, for a matrix of run times that does not state it.</source>
<translation>O número de colunas de uma matriz de tempos de execução que não o informa.</translation>
</message>
<message>
<location filename="../src/model/formats/import_parameters.cpp" />
<source>as in the file</source>
<translation>como no arquivo</translation>
</message>
<message>
<location filename="../src/model/formats/import_parameters.cpp" />
<source>Dependencies</source>
<translation>Dependências</translation>
</message>
<message>
<location filename="../src/model/formats/import_parameters.cpp" />
<source>Turn each job's preceding job into an edge.</source>
<translation>Transforma o job precedente de cada job em uma aresta.</translation>
</message>
<message>
<location filename="../src/model/formats/import_parameters.cpp" />
<source>Cores from the file</source>
<translation>Núcleos do arquivo</translation>
</message>
<message>
<location filename="../src/model/formats/import_parameters.cpp" />
<source>Give tasks the cores that the file states, not one each.</source>
<translation>Dá às tarefas os núcleos indicados no arquivo, em vez de um para cada.</translation>
</message>
<message>
<location filename="../src/model/formats/import_parameters.cpp" />
<source>File sizes</source>
<translation>Tamanhos dos arquivos</translation>
</message>
<message>
<location filename="../src/model/formats/import_parameters.cpp" />
<source>In KB</source>
<translation>Em KB</translation>
</message>
<message>
<location filename="../src/model/formats/import_parameters.cpp" />
<source>In bytes</source>
<translation>Em bytes</translation>
</message>
<message>
<location filename="../src/model/formats/import_parameters.cpp" />
<source>Unit of the loads</source>
<translation>Unidade das cargas</translation>
</message>
<message>
<location filename="../src/model/formats/import_parameters.cpp" />
<source>Shares, from 0 to 1</source>
<translation>Frações, de 0 a 1</translation>
</message>
<message>
<location filename="../src/model/formats/import_parameters.cpp" />
<source>Percentages, from 0 to 100</source>
<translation>Porcentagens, de 0 a 100</translation>
</message>
<message>
<location filename="../src/model/formats/import_parameters.cpp" />
<source>Each step gets the mean of the file's loads over its time.</source>
<translation>Cada passo recebe a média das cargas do arquivo em seu intervalo.</translation>
</message>
<message>
<location filename="../src/model/formats/import_parameters.cpp" />
<source>Choose the format if it is not detected correctly.</source>
<translation>Indique o formato se o conteúdo levar a engano.</translation>
</message>
<message>
<location filename="../src/model/formats/import_parameters.cpp" />
<source>What the columns of a task table hold, such as: runtime=Duration:min, cores=3</source>
<translation>O que as colunas de uma tabela de tarefas contêm, como: runtime=Duration:min, cores=3</translation>
</message>
<message>
<location filename="../src/model/formats/import_parameters.cpp" />
<source>File in the archive</source>
<translation>Arquivo a extrair</translation>
</message>
<message>
<location filename="../src/model/formats/input_file.cpp" />
<source>it is a folder, not a file.</source>
<translation>é uma pasta, não um arquivo.</translation>
</message>
<message>
<location filename="../src/model/formats/input_file.cpp" />
<source>it cannot be opened: %1.</source>
<translation>não é possível abri-lo: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/input_file.cpp" />
<source>it cannot be read: %1.</source>
<translation>não é possível lê-lo: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/input_file.cpp" />
<source>the gzip data is damaged or cut short.</source>
<translation>os dados gzip estão corrompidos ou truncados.</translation>
</message>
<message>
<location filename="../src/model/formats/input_file.cpp" />
<source>%1, line %2: %3</source>
<translation>%1, linha %2: %3</translation>
</message>
<message>
<location filename="../src/model/formats/json_record.cpp" />
<source>the key %1 is missing.</source>
<translation>falta a chave %1.</translation>
</message>
<message>
<location filename="../src/model/formats/json_stream.cpp" />
<source>the key %1 is given twice.</source>
<translation>a chave %1 aparece duas vezes.</translation>
</message>
<message>
<location filename="../src/model/formats/json_stream.cpp" />
<source>JSON allows no comments or code fences. Remove this one.</source>
<translation>JSON não admite comentários nem delimitadores de bloco de código. Remova este.</translation>
</message>
<message>
<location filename="../src/model/formats/json_stream.cpp" />
<source>the text is not UTF-8. Save the file as UTF-8.</source>
<translation>o texto não está em UTF-8. Salve o arquivo em UTF-8.</translation>
</message>
<message>
<location filename="../src/model/formats/json_stream.cpp" />
<source>this is not valid JSON: %1.</source>
<translation>isto não é JSON válido: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/json_stream.cpp" />
<source>the values in one entry, or outside the lists of tasks and edges, are past the limit of %1.</source>
<translation>os valores em uma entrada, ou fora das listas de tarefas e arestas, excedem o limite de %1.</translation>
</message>
<message>
<location filename="../src/model/formats/latex.cpp" />
<source>%1 (part %2 of %3)</source>
<translation>%1 (parte %2 de %3)</translation>
</message>
<message>
<location filename="../src/model/formats/load_table.cpp" />
<source>the unit of the loads must be share or percent.</source>
<translation>a unidade das cargas deve ser share ou percent.</translation>
</message>
<message>
<location filename="../src/model/formats/load_table.cpp" />
<source>two columns have the name %1</source>
<translation>duas colunas têm o nome %1</translation>
</message>
<message>
<location filename="../src/model/formats/load_table.cpp" />
<source>Columns without numbers were skipped: %1. The first is %2.</source>
<translation>Colunas sem números foram ignoradas: %1. A primeira é %2.</translation>
</message>
<message>
<location filename="../src/model/formats/load_table.cpp" />
<source>the row names no VM</source>
<translation>a linha não indica nenhuma VM</translation>
</message>
<message>
<location filename="../src/model/formats/load_table.cpp" />
<source>the VMs are past the limit of %1</source>
<translation>as VMs excedem o limite de %1</translation>
</message>
<message>
<location filename="../src/model/formats/load_table.cpp" />
<source>the row has more cells than the table has columns</source>
<translation>a linha tem mais células do que a tabela tem colunas</translation>
</message>
<message>
<location filename="../src/model/formats/load_table.cpp" />
<source>the load %1 is not a share from 0 to 1</source>
<translation>a carga %1 não é uma fração de 0 a 1</translation>
</message>
<message>
<location filename="../src/model/formats/load_table.cpp" />
<source>the load %1 is not a percentage from 0 to 100</source>
<translation>a carga %1 não é uma porcentagem de 0 a 100</translation>
</message>
<message>
<location filename="../src/model/formats/load_table.cpp" />
<source>the loads are past the limit of %1</source>
<translation>as cargas excedem o limite de %1</translation>
</message>
<message>
<location filename="../src/model/formats/load_table.cpp" />
<source>the load %1 has no unit, and other loads have one. Choose the unit of the loads (--load-unit).</source>
<translation>a carga %1 não tem unidade, e outras cargas têm. Escolha a unidade das cargas (--load-unit).</translation>
</message>
<message>
<location filename="../src/model/formats/load_table.cpp" />
<source>the largest load is %1, so the loads may be shares or percentages. Choose the unit of the loads (--load-unit).</source>
<translation>a maior carga é %1, então as cargas podem ser frações ou porcentagens. Escolha a unidade das cargas (--load-unit).</translation>
</message>
<message>
<location filename="../src/model/formats/load_table.cpp" />
<source>The loads were read as percentages, since the largest is %1.</source>
<translation>As cargas foram lidas como porcentagens, pois a maior é %1.</translation>
</message>
<message>
<location filename="../src/model/formats/load_table.cpp" />
<source>The loads were read as shares, since none is above 1.</source>
<translation>As cargas foram lidas como frações, pois nenhuma passa de 1.</translation>
</message>
<message>
<location filename="../src/model/formats/load_table.cpp" />
<source>the table has no loads.</source>
<translation>a tabela não tem cargas.</translation>
</message>
<message>
<location filename="../src/model/formats/load_table.cpp" />
<source>its times need %1 values at steps of %2 s, which is too many. Check the first time and the last, or choose a longer step (--load-step).</source>
<translation>seus tempos exigem %1 valores em passos de %2 s, o que é demais. Confira o primeiro e o último tempo, ou escolha um passo mais longo (--load-step).</translation>
</message>
<message>
<location filename="../src/model/formats/load_table.cpp" />
<source>VMs whose values start late, and which have no load until then: %1.</source>
<translation>VMs cujos valores começam tarde, e que não têm carga até então: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/load_table.cpp" />
<source>Rows without a load were skipped: %1.</source>
<translation>Linhas sem carga foram ignoradas: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/load_table.cpp" />
<source>Columns without any load were skipped: %1.</source>
<translation>Colunas sem nenhuma carga foram ignoradas: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/load_table.cpp" />
<source>a load table has a column of times and a column for each VM, or the three columns time, VM and load.</source>
<translation>uma tabela de carga tem uma coluna de tempos e uma coluna para cada VM, ou as três colunas tempo, VM e carga.</translation>
</message>
<message>
<location filename="../src/model/formats/load_table.cpp" />
<source>both %1 and %2 may hold the load. Choose the column (--column load=HEADER).</source>
<translation>tanto %1 quanto %2 podem conter a carga. Escolha a coluna (--column load=HEADER).</translation>
</message>
<message>
<location filename="../src/model/formats/load_table.cpp" />
<source>Load table</source>
<translation>Tabela de carga</translation>
</message>
<message>
<location filename="../src/model/formats/named_matrix.cpp" />
<source>the rows are past the limit of %1.</source>
<translation>as linhas excedem o limite de %1.</translation>
</message>
<message>
<location filename="../src/model/formats/named_matrix.cpp" />
<source>no task follows the header.</source>
<translation>não há nenhuma tarefa após o cabeçalho.</translation>
</message>
<message>
<location filename="../src/model/formats/named_matrix.cpp" />
<source>Rows and columns of totals or means that were ignored: %1.</source>
<translation>Linhas e colunas de totais ou médias que foram ignoradas: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/named_matrix.cpp" />
<source>It was read as the run times of each task on %1 machines. If it is a task table, say what its columns hold (--column runtime=HEADER).</source>
<translation>Foi lido como os tempos de execução de cada tarefa em %1 máquinas. Se for uma tabela de tarefas, diga o que as colunas contêm (--column runtime=HEADER).</translation>
</message>
<message numerus="yes">
<location filename="../src/model/formats/named_matrix.cpp" />
<source>the row has %n {run time|run times}, and needs %1.</source>
<translation>
<numerusform>a linha tem %n tempo de execução e precisa de %1.</numerusform>
<numerusform>a linha tem %n tempos de execução e precisa de %1.</numerusform>
</translation>
</message>
<message>
<location filename="../src/model/formats/named_matrix.cpp" />
<source>two rows or two columns are named %1.</source>
<translation>duas linhas ou duas colunas se chamam %1.</translation>
</message>
<message>
<location filename="../src/model/formats/output_file.cpp" />
<source>%1 cannot be written: %2.</source>
<translation>Não é possível gravar %1: %2.</translation>
</message>
<message>
<location filename="../src/model/formats/output_file.cpp" />
<source>This system does not allow a file named %1. Choose another name.</source>
<translation>Este sistema não permite um arquivo chamado %1. Escolha outro nome.</translation>
</message>
<message>
<location filename="../src/model/formats/output_file.cpp" />
<source>%1 is a database, so it is not replaced. Choose another name.</source>
<translation>%1 é um banco de dados, por isso não é substituído. Escolha outro nome.</translation>
</message>
<message>
<location filename="../src/model/formats/output_file.cpp" />
<source>%1 was read as an input, so it is not replaced. Choose another name.</source>
<translation>%1 foi lido como entrada, por isso não é substituído. Escolha outro nome.</translation>
</message>
<message>
<location filename="../src/model/formats/output_file.cpp" />
<source>%1 cannot be replaced. If another program has it open, close it there and try again.</source>
<translation>Não é possível substituir %1. Se ele estiver aberto em outro programa, feche-o lá e tente de novo.</translation>
</message>
<message>
<location filename="../src/model/formats/planetlab.cpp" />
<source>%1 is not a percentage from 0 to 100.</source>
<translation>%1 não é uma porcentagem de 0 a 100.</translation>
</message>
<message>
<location filename="../src/model/formats/planetlab.cpp" />
<source>PlanetLab has a file for each VM, with one percentage on each line.</source>
<translation>O PlanetLab tem um arquivo para cada VM, com uma porcentagem em cada linha.</translation>
</message>
<message>
<location filename="../src/model/formats/planetlab.cpp" />
<source>Files that hold no list of percentages were skipped: %1. The first is %2.</source>
<translation>Arquivos sem uma lista de porcentagens foram ignorados: %1. O primeiro é %2.</translation>
</message>
<message>
<location filename="../src/model/formats/planetlab.cpp" />
<source>VMs with fewer than %1 values, which end early: %2. The first is %3.</source>
<translation>VMs com menos de %1 valores, que terminam antes: %2. A primeira é %3.</translation>
</message>
<message>
<location filename="../src/model/formats/planetlab.cpp" />
<source>The usual %1 hosts cannot hold %2 VMs, so the platform has %3.</source>
<translation>Os %1 hosts usuais não comportam %2 VMs, então a plataforma tem %3.</translation>
</message>
<message>
<location filename="../src/model/formats/planetlab.cpp" />
<source>the folder's files are past the limit of %1.</source>
<translation>os arquivos da pasta excedem o limite de %1.</translation>
</message>
<message>
<location filename="../src/model/formats/planetlab.cpp" />
<source>its lists of percentages are past the limit of %1 MiB.</source>
<translation>suas listas de porcentagens excedem o limite de %1 MiB.</translation>
</message>
<message>
<location filename="../src/model/formats/planetlab.cpp" />
<source>choose one of its folders of loads (--member): %1.</source>
<translation>escolha uma de suas pastas de cargas (--member): %1.</translation>
</message>
<message>
<location filename="../src/model/formats/planetlab.cpp" />
<source>it is a folder, not a file. Only a folder of PlanetLab can be read: it has a file for each VM, with one percentage on each line.</source>
<translation>é uma pasta, não um arquivo. Só uma pasta do PlanetLab pode ser lida: ela tem um arquivo para cada VM, com uma porcentagem em cada linha.</translation>
</message>
<message>
<location filename="../src/model/formats/planetlab.cpp" />
<source>PlanetLab loads</source>
<translation>Cargas do PlanetLab</translation>
</message>
<message>
<location filename="../src/model/formats/quantities.cpp" />
<source>seconds</source>
<translation>segundos</translation>
</message>
<message>
<location filename="../src/model/formats/quantities.cpp" />
<source>milliseconds</source>
<translation>milissegundos</translation>
</message>
<message>
<location filename="../src/model/formats/quantities.cpp" />
<source>microseconds</source>
<translation>microssegundos</translation>
</message>
<message>
<location filename="../src/model/formats/quantities.cpp" />
<source>nanoseconds</source>
<translation>nanossegundos</translation>
</message>
<message>
<location filename="../src/model/formats/quantities.cpp" />
<source>minutes</source>
<translation>minutos</translation>
</message>
<message>
<location filename="../src/model/formats/quantities.cpp" />
<source>hours</source>
<translation>horas</translation>
</message>
<message>
<location filename="../src/model/formats/quantities.cpp" />
<source>day/month/year</source>
<translation>dia/mês/ano</translation>
</message>
<message>
<location filename="../src/model/formats/quantities.cpp" />
<source>month/day/year</source>
<translation>mês/dia/ano</translation>
</message>
<message>
<location filename="../src/model/formats/quantities.cpp" />
<source>%1 may be hours and minutes, or minutes and seconds. Give the column the unit h or min</source>
<translation>%1 pode ser horas e minutos, ou minutos e segundos. Dê à coluna a unidade h ou min</translation>
</message>
<message>
<location filename="../src/model/formats/quantities.cpp" />
<source>GI</source>
<translation>GI</translation>
</message>
<message>
<location filename="../src/model/formats/quantities.cpp" />
<source>operations</source>
<translation>operações</translation>
</message>
<message>
<location filename="../src/model/formats/quantities.cpp" />
<source>% of a core</source>
<translation>% de um núcleo</translation>
</message>
<message>
<location filename="../src/model/formats/quantities.cpp" />
<source>cores</source>
<translation>núcleos</translation>
</message>
<message>
<location filename="../src/model/formats/quantities.cpp" />
<source>bytes</source>
<translation>bytes</translation>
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
<translation>%1 não é um número, nem um tempo como 1h 20m ou 01:20:00</translation>
</message>
<message>
<location filename="../src/model/formats/report_table.cpp" />
<source>%1: a table is written to a file that ends in .csv, .md or .tex.</source>
<translation>%1: uma tabela é gravada em um arquivo com extensão .csv, .md ou .tex.</translation>
</message>
<message>
<location filename="../src/model/formats/returned_files.cpp" />
<source>it holds no lesson, and so no answers.</source>
<translation>não contém uma lição e, portanto, não tem respostas.</translation>
</message>
<message>
<location filename="../src/model/formats/returned_files.cpp" />
<source>its answers are past the limit of 2 MiB.</source>
<translation>suas respostas excedem o limite de 2 MiB.</translation>
</message>
<message>
<location filename="../src/model/formats/returned_files.cpp" />
<source>it is a link to another file.</source>
<translation>é um link para outro arquivo.</translation>
</message>
<message>
<location filename="../src/model/formats/returned_files.cpp" />
<source>The returned files are past the limit of %1.</source>
<translation>Os arquivos entregues excedem o limite de %1.</translation>
</message>
<message>
<location filename="../src/model/formats/returned_files.cpp" />
<source>it is past the limit of 8 MiB for a returned file.</source>
<translation>excede o limite de 8 MiB de um arquivo entregue.</translation>
</message>
<message>
<location filename="../src/model/formats/sacct.cpp" />
<source>the jobs have no ids or no run times. Print them with: %1</source>
<translation>os jobs não têm ids ou não têm tempos de execução. Liste-os com: %1</translation>
</message>
<message>
<location filename="../src/model/formats/sacct.cpp" />
<source>%1 is not a date with its year</source>
<translation>%1 não é uma data com ano</translation>
</message>
<message numerus="yes">
<location filename="../src/model/formats/sacct.cpp" />
<source>the row has %n {cell|cells}, and the header has %1.</source>
<translation>
<numerusform>a linha tem %n célula, e o cabeçalho tem %1.</numerusform>
<numerusform>a linha tem %n células, e o cabeçalho tem %1.</numerusform>
</translation>
</message>
<message>
<location filename="../src/model/formats/sacct.cpp" />
<source>the task has no id.</source>
<translation>a tarefa não tem id.</translation>
</message>
<message>
<location filename="../src/model/formats/sacct.cpp" />
<source>Job steps skipped, because their time is already part of their jobs: %1.</source>
<translation>Etapas de jobs ignoradas, pois seus jobs já incluem esse tempo: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/sacct.cpp" />
<source>Jobs skipped because they never ran: %1.</source>
<translation>Jobs ignorados por nunca terem executado: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/sacct.cpp" />
<source>Jobs skipped because their run time is unknown: %1.</source>
<translation>Jobs ignorados por terem tempo de execução desconhecido: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/sacct.cpp" />
<source>Jobs that were still running, and count with their time so far: %1.</source>
<translation>Jobs que ainda executavam, e contam com o tempo decorrido: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/sacct.cpp" />
<source>Estimates that were too low or unknown, and were set to the run time: %1.</source>
<translation>Estimativas elevadas ao tempo de execução, por serem menores ou desconhecidas: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/sacct.cpp" />
<source>No job has a submit time, so each arrives when it started.</source>
<translation>Nenhum job tem instante de submissão, então cada um chega quando começou.</translation>
</message>
<message>
<location filename="../src/model/formats/sacct.cpp" />
<source>No job has a submit time, so all arrive at time 0.</source>
<translation>Nenhum job tem instante de submissão, então todos chegam no instante 0.</translation>
</message>
<message>
<location filename="../src/model/formats/sacct.cpp" />
<source>The column NCPUS is missing, so each job takes one core.</source>
<translation>Falta a coluna NCPUS, então cada job usa um núcleo.</translation>
</message>
<message>
<location filename="../src/model/formats/sacct.cpp" />
<source>Slurm jobs (sacct -P)</source>
<translation>Jobs do Slurm (sacct -P)</translation>
</message>
<message>
<location filename="../src/model/formats/scenario_reader.cpp" />
<source>expected a list in square brackets</source>
<translation>esperava-se uma lista entre colchetes</translation>
</message>
<message>
<location filename="../src/model/formats/scenario_reader.cpp" />
<source>a position is a list of two numbers</source>
<translation>uma posição é uma lista de dois números</translation>
</message>
<message>
<location filename="../src/model/formats/scenario_reader.cpp" />
<source>the key %1 belongs inside one of the questions</source>
<translation>a chave %1 deve ficar dentro de uma das perguntas</translation>
</message>
<message>
<location filename="../src/model/formats/scenario_reader.cpp" />
<source>%1: the list is past the limit of %2.</source>
<translation>%1: a lista excede o limite de %2.</translation>
</message>
<message>
<location filename="../src/model/formats/scenario_reader.cpp" />
<source>a scenario needs "format": "%1".</source>
<translation>um cenário precisa de "format": "%1".</translation>
</message>
<message>
<location filename="../src/model/formats/scenario_reader.cpp" />
<source>it is a scenario of version %1, and this Cloudloom reads up to version %2. Please update Cloudloom.</source>
<translation>é um cenário da versão %1, e este Cloudloom lê até a versão %2. Atualize o Cloudloom.</translation>
</message>
<message>
<location filename="../src/model/formats/scenario_reader.cpp" />
<source>a scenario needs "version": %1.</source>
<translation>um cenário precisa de "version": %1.</translation>
</message>
<message>
<location filename="../src/model/formats/scenario_reader.cpp" />
<source>top level</source>
<translation>nível superior</translation>
</message>
<message>
<location filename="../src/model/formats/signal_table.cpp" />
<source>the values are past the limit of %1</source>
<translation>os valores excedem o limite de %1</translation>
</message>
<message>
<location filename="../src/model/formats/signal_table.cpp" />
<source>the column %1 has no values.</source>
<translation>a coluna %1 não tem valores.</translation>
</message>
<message>
<location filename="../src/model/formats/signal_table.cpp" />
<source>Rows at the top without a value were skipped: %1.</source>
<translation>Linhas iniciais sem valor foram ignoradas: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/signal_table.cpp" />
<source>the start %1 is outside its times, which go from %2 to %3.</source>
<translation>o início %1 está fora de seus tempos, que vão de %2 a %3.</translation>
</message>
<message>
<location filename="../src/model/formats/signal_table.cpp" />
<source>its times and the start need more than %1 steps of %2 s. Check the first time and the last, and choose a start that is one of its times.</source>
<translation>seus tempos e o início exigem mais de %1 passos de %2 s. Confira o primeiro e o último tempo, e escolha um início que seja um de seus tempos.</translation>
</message>
<message>
<location filename="../src/model/formats/signal_table.cpp" />
<source>it needs a column of times and a column of carbon intensities.</source>
<translation>precisa de uma coluna de tempos e uma coluna de intensidades de carbono.</translation>
</message>
<message>
<location filename="../src/model/formats/signal_table.cpp" />
<source>it needs a column of times and a column of prices.</source>
<translation>precisa de uma coluna de tempos e uma coluna de preços.</translation>
</message>
<message>
<location filename="../src/model/formats/signal_table.cpp" />
<source>both %1 and %2 may hold the values. Choose the column (--signal-column %3=HEADER).</source>
<translation>tanto %1 quanto %2 podem conter os valores. Escolha a coluna (--signal-column %3=HEADER).</translation>
</message>
<message>
<location filename="../src/model/formats/signal_table.cpp" />
<source>the unit of the column %1 is not clear. Choose one of %2 (--signal-column %3=:UNIT).</source>
<translation>a unidade da coluna %1 não está clara. Escolha uma entre %2 (--signal-column %3=:UNIT).</translation>
</message>
<message>
<location filename="../src/model/formats/signal_table.cpp" />
<source>The values have no unit, and were read as g/kWh.</source>
<translation>Os valores não têm unidade e foram lidos como g/kWh.</translation>
</message>
<message>
<location filename="../src/model/formats/signal_table.cpp" />
<source>The values have no unit, and were read as prices for each kWh.</source>
<translation>Os valores não têm unidade e foram lidos como preços por kWh.</translation>
</message>
<message>
<location filename="../src/model/formats/signal_table.cpp" />
<source>The values were converted from %1 to %2.</source>
<translation>Os valores foram convertidos de %1 para %2.</translation>
</message>
<message>
<location filename="../src/model/formats/signal_table.cpp" />
<source>it is a date, and the file has none</source>
<translation>é uma data, e o arquivo não tem nenhuma</translation>
</message>
<message>
<location filename="../src/model/formats/signal_table.cpp" />
<source>the start cannot be read: %1.</source>
<translation>não é possível ler o início: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/signal_table.cpp" />
<source>it needs a column of times and a column of values.</source>
<translation>precisa de uma coluna de tempos e uma coluna de valores.</translation>
</message>
<message>
<location filename="../src/model/formats/stg.cpp" />
<source>an STG file starts with the number of its tasks.</source>
<translation>um arquivo STG começa com o número de suas tarefas.</translation>
</message>
<message>
<location filename="../src/model/formats/stg.cpp" />
<source>a task has its number, its time and the count of its predecessors.</source>
<translation>uma tarefa tem seu número, seu tempo e a quantidade de suas predecessoras.</translation>
</message>
<message numerus="yes">
<location filename="../src/model/formats/stg.cpp" />
<source>the task %1 should have %n {predecessor|predecessors}, and has %2.</source>
<translation>
<numerusform>a tarefa %1 deveria ter %n predecessora, e tem %2.</numerusform>
<numerusform>a tarefa %1 deveria ter %n predecessoras, e tem %2.</numerusform>
</translation>
</message>
<message>
<location filename="../src/model/formats/stg.cpp" />
<source>field %1: %2.</source>
<translation>campo %1: %2.</translation>
</message>
<message numerus="yes">
<location filename="../src/model/formats/stg.cpp" />
<source>the first line states %n {task|tasks}, and more follow.</source>
<translation>
<numerusform>a primeira linha declara %n tarefa, e há mais em seguida.</numerusform>
<numerusform>a primeira linha declara %n tarefas, e há mais em seguida.</numerusform>
</translation>
</message>
<message numerus="yes">
<location filename="../src/model/formats/stg.cpp" />
<source>the first line states %n {task|tasks}, and the file holds %1.</source>
<translation>
<numerusform>a primeira linha declara %n tarefa, e o arquivo contém %1.</numerusform>
<numerusform>a primeira linha declara %n tarefas, e o arquivo contém %1.</numerusform>
</translation>
</message>
<message>
<location filename="../src/model/formats/stg.cpp" />
<source>another task has the id %1.</source>
<translation>outra tarefa tem o id %1.</translation>
</message>
<message>
<location filename="../src/model/formats/stg.cpp" />
<source>there is no task %1.</source>
<translation>a tarefa %1 não existe.</translation>
</message>
<message>
<location filename="../src/model/formats/stg.cpp" />
<source>STG task graph</source>
<translation>Grafo de tarefas STG</translation>
</message>
<message>
<location filename="../src/model/formats/swf.cpp" />
<source>a job has 18 fields, and this line has %1.</source>
<translation>um job tem 18 campos, e esta linha tem %1.</translation>
</message>
<message>
<location filename="../src/model/formats/swf.cpp" />
<source>field %1 is %2, which is not a number.</source>
<translation>o campo %1 é %2, que não é um número.</translation>
</message>
<message>
<location filename="../src/model/formats/swf.cpp" />
<source>field %1 is %2. SWF takes a decimal point, and no commas in numbers.</source>
<translation>o campo %1 é %2. O SWF usa ponto decimal e não admite vírgulas nos números.</translation>
</message>
<message>
<location filename="../src/model/formats/swf.cpp" />
<source>the job's number is %1. The fields must be in the order of SWF.</source>
<translation>o número do job é %1. Os campos devem estar na ordem do SWF.</translation>
</message>
<message>
<location filename="../src/model/formats/swf.cpp" />
<source>Later parts of a job, whose run time was added to its first part: %1.</source>
<translation>Partes posteriores de um job, cujo tempo foi somado ao da primeira parte: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/swf.cpp" />
<source>Parts skipped because their job also has a summary line: %1.</source>
<translation>Partes ignoradas porque o job também tem uma linha de resumo: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/swf.cpp" />
<source>Jobs skipped because they have no cores: %1.</source>
<translation>Jobs ignorados por não terem núcleos: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/swf.cpp" />
<source>Jobs skipped because their submit time is unknown: %1.</source>
<translation>Jobs ignorados por terem instante de submissão desconhecido: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/swf.cpp" />
<source>Dependencies dropped because the preceding job is not among those kept: %1.</source>
<translation>Dependências descartadas porque o job precedente não está entre os mantidos: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/swf.cpp" />
<source>Think times that were ignored, because each job keeps its own submit time: %1.</source>
<translation>Tempos de reflexão (think time) ignorados, pois cada job mantém seu instante de submissão: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/swf.cpp" />
<source>SWF trace</source>
<translation>Traço SWF</translation>
</message>
<message>
<location filename="../src/model/formats/task_columns.cpp" />
<source>Run time</source>
<translation>Tempo de execução</translation>
</message>
<message>
<location filename="../src/model/formats/task_columns.cpp" />
<source>Start</source>
<translation>Início</translation>
</message>
<message>
<location filename="../src/model/formats/task_columns.cpp" />
<source>End</source>
<translation>Fim</translation>
</message>
<message>
<location filename="../src/model/formats/task_columns.cpp" />
<source>Parents</source>
<translation>Pais</translation>
</message>
<message>
<location filename="../src/model/formats/task_columns.cpp" />
<source>Children</source>
<translation>Filhos</translation>
</message>
<message>
<location filename="../src/model/formats/task_columns.cpp" />
<source>Sizes from the parents</source>
<translation>Dados vindos dos pais</translation>
</message>
<message>
<location filename="../src/model/formats/task_columns.cpp" />
<source>%1 is not of the form FIELD=HEADER. The fields are: %2.</source>
<translation>%1 não tem a forma FIELD=HEADER. Os campos são: %2.</translation>
</message>
<message>
<location filename="../src/model/formats/task_columns.cpp" />
<source>there is no column %1. The columns are: %2.</source>
<translation>não existe a coluna %1. As colunas são: %2.</translation>
</message>
<message>
<location filename="../src/model/formats/task_columns.cpp" />
<source>the column %1 is chosen twice.</source>
<translation>a coluna %1 foi escolhida duas vezes.</translation>
</message>
<message>
<location filename="../src/model/formats/task_columns.cpp" />
<source>the column %1 must be in one of these units: %2. Choose one (--column %3=HEADER:UNIT).</source>
<translation>a coluna %1 deve estar em uma destas unidades: %2. Escolha uma (--column %3=HEADER:UNIT).</translation>
</message>
<message>
<location filename="../src/model/formats/task_columns.cpp" />
<source>two columns give %1. Choose one (--column %1=HEADER).</source>
<translation>duas colunas dão %1. Escolha uma (--column %1=HEADER).</translation>
</message>
<message>
<location filename="../src/model/formats/task_links.cpp" />
<source>Edges dropped because the row at their other end was skipped: %1.</source>
<translation>Arestas descartadas porque a linha da outra ponta foi ignorada: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/task_links.cpp" />
<source>%1: there is no task %2.</source>
<translation>%1: não existe a tarefa %2.</translation>
</message>
<message numerus="yes">
<location filename="../src/model/formats/task_links.cpp" />
<source>%n {parent has|parents have} %1.</source>
<translation>
<numerusform>%n predecessora tem %1.</numerusform>
<numerusform>%n predecessoras têm %1.</numerusform>
</translation>
</message>
<message numerus="yes">
<location filename="../src/model/formats/task_links.cpp" />
<source>%n {size|sizes}</source>
<translation>
<numerusform>%n tamanho</numerusform>
<numerusform>%n tamanhos</numerusform>
</translation>
</message>
<message>
<location filename="../src/model/formats/task_table.cpp" />
<source>no row has a known run time and arrival.</source>
<translation>nenhuma linha tem tempo de execução e chegada conhecidos.</translation>
</message>
<message>
<location filename="../src/model/formats/task_table.cpp" />
<source>Rows skipped because their run time is unknown: %1.</source>
<translation>Linhas ignoradas por terem tempo de execução desconhecido: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/task_table.cpp" />
<source>Rows skipped because their arrival is unknown: %1.</source>
<translation>Linhas ignoradas por terem chegada desconhecida: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/task_table.cpp" />
<source>Tasks whose cores were rounded up to a whole number of at least 1: %1.</source>
<translation>Tarefas cujos núcleos foram arredondados para cima, para um inteiro de no mínimo 1: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/task_table.cpp" />
<source>a task table needs a column named length or runtime. Choose the column that holds the run times (--column runtime=HEADER). The columns are: %1. If it is a matrix of run times, choose that format (--format etc).</source>
<translation>uma tabela de tarefas precisa de uma coluna chamada length ou runtime. Escolha a coluna com os tempos de execução (--column runtime=HEADER). As colunas são: %1. Se for uma matriz de tempos de execução, escolha esse formato (--format etc).</translation>
</message>
<message>
<location filename="../src/model/formats/task_table.cpp" />
<source>Each row became one task, though the column %1 may count its instances. To have them all, choose it as the count (--column count=HEADER).</source>
<translation>Cada linha virou uma tarefa, embora a coluna %1 possa contar suas instâncias. Para ter todas, escolha-a como a quantidade (--column count=HEADER).</translation>
</message>
<message>
<location filename="../src/model/formats/task_table.cpp" />
<source>Columns that were ignored, because they are not fields of a task: %1.</source>
<translation>Colunas ignoradas por não serem campos de uma tarefa: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/task_table.cpp" />
<source>the commas may be decimal commas, or stand between two columns. Put a header above the numbers, such as "length" or "id,length".</source>
<translation>as vírgulas podem ser decimais ou separar duas colunas. Ponha um cabeçalho acima dos números, como "length" ou "id,length".</translation>
</message>
<message>
<location filename="../src/model/formats/task_table.cpp" />
<source>The %1 numbers were read as the lengths of tasks, in MI. If they are a matrix of run times, give the number of its machines (--machines).</source>
<translation>Os %1 números foram lidos como tamanhos de tarefas, em MI. Se forem uma matriz de tempos de execução, informe o número de máquinas (--machines).</translation>
</message>
<message>
<location filename="../src/model/formats/task_table.cpp" />
<source>%1 is too late to be in seconds. Give the column a unit, such as ms</source>
<translation>%1 é tarde demais para estar em segundos. Dê à coluna uma unidade, como ms</translation>
</message>
<message>
<location filename="../src/model/formats/task_table.cpp" />
<source>%1 stands past the last column. A cell with a separator in it, such as a decimal comma or a list, needs quotation marks.</source>
<translation>%1 está além da última coluna. Uma célula que contém um separador, como uma vírgula decimal ou uma lista, precisa de aspas.</translation>
</message>
<message>
<location filename="../src/model/formats/task_table.cpp" />
<source>the row that starts with %1 has no length.</source>
<translation>a linha que começa com %1 não tem tamanho (length).</translation>
</message>
<message>
<location filename="../src/model/formats/task_table.cpp" />
<source>Line %1 was skipped, because it is the total of the other lines.</source>
<translation>A linha %1 foi ignorada por ser o total das demais.</translation>
</message>
<message>
<location filename="../src/model/formats/task_table.cpp" />
<source>the column %1 may hold seconds, or dates that a spreadsheet saved as days. Give it the unit s or d.</source>
<translation>a coluna %1 pode conter segundos, ou datas que uma planilha salvou como dias. Dê a ela a unidade s ou d.</translation>
</message>
<message>
<location filename="../src/model/formats/task_table.cpp" />
<source>the deadlines are dates, so the arrivals must be dates too.</source>
<translation>os prazos são datas, então as chegadas também devem ser datas.</translation>
</message>
<message>
<location filename="../src/model/formats/task_table.cpp" />
<source>a task table starts with a row that names its columns, such as id,length,parents.</source>
<translation>uma tabela de tarefas começa com uma linha com os nomes das colunas, como id,length,parents.</translation>
</message>
<message>
<location filename="../src/model/formats/task_table.cpp" />
<source>Task table</source>
<translation>Tabela de tarefas</translation>
</message>
<message>
<location filename="../src/model/formats/time_table.cpp" />
<source>the unit of the times must be one of: %1.</source>
<translation>a unidade dos tempos deve ser uma destas: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/time_table.cpp" />
<source>%1 is not a date, as the other times are</source>
<translation>%1 não é uma data, ao contrário dos outros tempos</translation>
</message>
<message>
<location filename="../src/model/formats/time_table.cpp" />
<source>the time %1 is too large</source>
<translation>o tempo %1 é grande demais</translation>
</message>
<message>
<location filename="../src/model/formats/time_table.cpp" />
<source>Times such as 12:30 were read as hours and minutes.</source>
<translation>Tempos como 12:30 foram lidos como horas e minutos.</translation>
</message>
<message>
<location filename="../src/model/formats/time_table.cpp" />
<source>The times have no unit, and were read as %1.</source>
<translation>Os tempos não têm unidade e foram lidos como %1.</translation>
</message>
<message>
<location filename="../src/model/formats/time_table.cpp" />
<source>%1 rows repeat a time with another value. The table may mix several series, or its times may be too coarse. Keep one value for each time.</source>
<translation>%1 linhas repetem um tempo com outro valor. A tabela pode misturar várias séries, ou seus tempos podem ser pouco precisos. Mantenha um valor para cada tempo.</translation>
</message>
<message>
<location filename="../src/model/formats/time_table.cpp" />
<source>Rows that repeat a time with another value, as when the clocks go back: %1. Such a time got the mean of its values.</source>
<translation>Linhas que repetem um tempo com outro valor, como quando os relógios são atrasados: %1. Cada tempo desses recebeu a média de seus valores.</translation>
</message>
<message>
<location filename="../src/model/formats/time_table.cpp" />
<source>Steps without a value, which keep the value before them: %1.</source>
<translation>Passos sem valor, que mantêm o valor anterior: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/time_table.cpp" />
<source>Values that do not lie on the steps of %1 s: %2. Each step got the mean over its time.</source>
<translation>Valores que não coincidem com os passos de %1 s: %2. Cada passo recebeu a média em seu intervalo.</translation>
</message>
<message>
<location filename="../src/model/formats/timed_graph.cpp" />
<source>Repeats of an edge, which counts once with its largest size: %1.</source>
<translation>Repetições de uma aresta, que conta uma vez com seu maior tamanho: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/timed_graph.cpp" />
<source>The costs of edges are times. They became the sizes that take so many seconds at %1 MB/s.</source>
<translation>Os custos das arestas são tempos. Eles viraram os tamanhos que levam esses segundos a %1 MB/s.</translation>
</message>
<message>
<location filename="../src/model/formats/trace.cpp" />
<source>Tasks whose id was taken, and so got a suffix as in 7#2: %1.</source>
<translation>Tarefas cujo id já existia, e que receberam um sufixo como em 7#2: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/trace.cpp" />
<source>The log tells neither the size of its cluster nor when the jobs started. The default platform has the cores of the widest job: %1.</source>
<translation>O registro não informa o tamanho do cluster nem quando os jobs começaram. A plataforma padrão tem os núcleos do job mais largo: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/trace.cpp" />
<source>The log does not tell the size of its cluster. The default platform has the most cores that its jobs used at once: %1.</source>
<translation>O registro não informa o tamanho do cluster. A plataforma padrão tem o máximo de núcleos que os jobs usaram ao mesmo tempo: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/unread_kinds.cpp" />
<source>it is an experiment. Open it in the window, or give it to cloudloom compare.</source>
<translation>é um experimento. Abra-o na janela, ou passe-o para cloudloom compare.</translation>
</message>
<message>
<location filename="../src/model/formats/unread_kinds.cpp" />
<source>it is Slurm's JSON, which is not read. Print the jobs with sacct -P.</source>
<translation>é o JSON do Slurm, que não é lido. Liste os jobs com sacct -P.</translation>
</message>
<message>
<location filename="../src/model/formats/unread_kinds.cpp" />
<source>it is JSON, but not a Cloudloom scenario, a WfFormat workflow or a Batsim workload. Save its tasks as a CSV table.</source>
<translation>é JSON, mas não um cenário do Cloudloom, um workflow WfFormat ou uma carga do Batsim. Salve suas tarefas como tabela CSV.</translation>
</message>
<message>
<location filename="../src/model/formats/unread_kinds.cpp" />
<source>it is a spreadsheet's workbook (xlsx, xls or ods), which is not read. Save the sheet as CSV, or copy its cells and paste them into the table of tasks.</source>
<translation>é uma pasta de trabalho de planilha (xlsx, xls ou ods), que não é lida. Salve a planilha como CSV, ou copie suas células e cole-as na tabela de tarefas.</translation>
</message>
<message>
<location filename="../src/model/formats/unread_kinds.cpp" />
<source>it is a Parquet table, which is not read. Convert it to CSV, for example with pandas: read_parquet(…).to_csv(…).</source>
<translation>é uma tabela Parquet, que não é lida. Converta-a para CSV, por exemplo com o pandas: read_parquet(…).to_csv(…).</translation>
</message>
<message>
<location filename="../src/model/formats/unread_kinds.cpp" />
<source>it is a database. Open it in the window, or give it to cloudloom runs or cloudloom stats.</source>
<translation>é um banco de dados. Abra-o na janela, ou passe-o para cloudloom runs ou cloudloom stats.</translation>
</message>
<message>
<location filename="../src/model/formats/unread_kinds.cpp" />
<source>it is a workflow in the YAML of Pegasus 5, which is not read. Convert a run of it to WfFormat with WfCommons, which adds the run times, or open the DOT file that pegasus-graphviz makes.</source>
<translation>é um workflow no YAML do Pegasus 5, que não é lido. Converta uma execução dele para WfFormat com o WfCommons, que acrescenta os tempos de execução, ou abra o arquivo DOT gerado por pegasus-graphviz.</translation>
</message>
<message>
<location filename="../src/model/formats/unread_kinds.cpp" />
<source>it is sacct's output in columns of fixed width, which cuts values short. Use sacct -P.</source>
<translation>é a saída do sacct em colunas de largura fixa, que corta os valores. Use sacct -P.</translation>
</message>
<message>
<location filename="../src/model/formats/wfformat.cpp" />
<source>WfFormat %1 is newer than 1.5, and was read as 1.5.</source>
<translation>O WfFormat %1 é mais recente que o 1.5 e foi lido como 1.5.</translation>
</message>
<message>
<location filename="../src/model/formats/wfformat.cpp" />
<source>File sizes were read as KB, which gives %1 MB in all.</source>
<translation>Os tamanhos dos arquivos foram lidos como KB, o que dá %1 MB no total.</translation>
</message>
<message>
<location filename="../src/model/formats/wfformat.cpp" />
<source>File sizes were read as bytes, which gives %1 MB in all. WfFormat up to 1.3 says KB, but most published files hold bytes. If this one holds KB, choose that unit (--size-unit kb).</source>
<translation>Os tamanhos dos arquivos foram lidos como bytes, o que dá %1 MB no total. O WfFormat até 1.3 diz KB, mas a maioria dos arquivos publicados traz bytes. Se este traz KB, escolha essa unidade (--size-unit kb).</translation>
</message>
<message>
<location filename="../src/model/formats/wfformat.cpp" />
<source>WfFormat workflow</source>
<translation>Workflow WfFormat</translation>
</message>
<message>
<location filename="../src/model/formats/workflow.cpp" />
<source>Negative run times, which became 0: %1.</source>
<translation>Tempos de execução negativos, que passaram a 0: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/workflow.cpp" />
<source>Tasks that take one core, though the file gives them more: %1.</source>
<translation>Tarefas que usam um núcleo, embora o arquivo lhes dê mais: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/workflow.cpp" />
<source>Negative file sizes, which became 0: %1.</source>
<translation>Tamanhos de arquivo negativos, que passaram a 0: %1.</translation>
</message>
<message>
<location filename="../src/model/formats/workflow.cpp" />
<source>Files whose size is not given, which count as 0: %1.</source>
<translation>Arquivos sem tamanho informado, que contam como 0: %1.</translation>
</message>
<message>
<location filename="../src/model/problem/check.cpp" />
<source>%1 hosts are past the limit of %2</source>
<translation>%1 hosts excedem o limite de %2</translation>
</message>
<message>
<location filename="../src/model/problem/check.cpp" />
<source>%1 VMs are past the limit of %2</source>
<translation>%1 VMs excedem o limite de %2</translation>
</message>
<message>
<location filename="../src/model/problem/check.cpp" />
<source>%1 VM types are past the limit of %2</source>
<translation>%1 tipos de VM excedem o limite de %2</translation>
</message>
<message>
<location filename="../src/model/problem/check.cpp" />
<source>it needs an id</source>
<translation>precisa de um id</translation>
</message>
<message>
<location filename="../src/model/problem/check.cpp" />
<source>it must be below 1, or no task would ever finish</source>
<translation>deve ser menor que 1, ou nenhuma tarefa jamais terminaria</translation>
</message>
<message>
<location filename="../src/model/problem/check.cpp" />
<source>uniform and normal noise allow %1 at most. Choose log-normal or Pareto for more</source>
<translation>os ruídos uniforme e normal permitem no máximo %1. Para mais, escolha log-normal ou Pareto</translation>
</message>
<message>
<location filename="../src/model/problem/check.cpp" />
<source>without it, no checkpoint is taken</source>
<translation>sem ele, nenhum checkpoint é feito</translation>
</message>
<message>
<location filename="../src/model/problem/check.cpp" />
<source>it must be the time at which the outage ends, and so %1 or later</source>
<translation>deve ser o instante em que a indisponibilidade termina, portanto %1 ou depois</translation>
</message>
<message>
<location filename="../src/model/problem/check.cpp" />
<source>other datacenters have a value for this, and here it counts as 0</source>
<translation>outros datacenters têm um valor para isto, e aqui ele conta como 0</translation>
</message>
<message>
<location filename="../src/model/problem/check.cpp" />
<source>its busy power is lower than its idle power</source>
<translation>consome menos ocupado do que ocioso</translation>
</message>
<message>
<location filename="../src/model/problem/check.cpp" />
<source>There are more errors.</source>
<translation>Há mais erros.</translation>
</message>
<message>
<location filename="../src/model/problem/placement.cpp" />
<source>its member %1 fits on no host: %2</source>
<translation>seu membro %1 não cabe em nenhum host: %2</translation>
</message>
<message>
<location filename="../src/model/problem/placement.cpp" />
<source>it fits on no host: %1</source>
<translation>não cabe em nenhum host: %1</translation>
</message>
<message>
<location filename="../src/model/problem/placement.cpp" />
<source>the datacenter has no hosts</source>
<translation>o datacenter não tem hosts</translation>
</message>
<message>
<location filename="../src/model/problem/placement.cpp" />
<source>it needs %1 cores, and %2 has %3</source>
<translation>precisa de %1 núcleos, e %2 tem %3</translation>
</message>
<message>
<location filename="../src/model/problem/placement.cpp" />
<source>it needs cores of %1 MIPS, and those of %2 have %3</source>
<translation>precisa de núcleos de %1 MIPS, e os de %2 têm %3</translation>
</message>
<message>
<location filename="../src/model/problem/placement.cpp" />
<source>it needs %1 MIPS over its cores, and %2 has %3 left</source>
<translation>precisa de %1 MIPS no total de seus núcleos, e %2 tem %3 livres</translation>
</message>
<message>
<location filename="../src/model/problem/placement.cpp" />
<source>it needs %1 MB of RAM, and %2 has %3 left</source>
<translation>precisa de %1 MB de RAM, e %2 tem %3 livres</translation>
</message>
<message>
<location filename="../src/model/problem/placement.cpp" />
<source>it needs %1 MB of disk, and %2 has %3 left</source>
<translation>precisa de %1 MB de disco, e %2 tem %3 livres</translation>
</message>
<message>
<location filename="../src/model/problem/platform.cpp" />
<source>another datacenter, host, VM or type has the same id</source>
<translation>outro datacenter, host, VM ou tipo tem o mesmo id</translation>
</message>
<message>
<location filename="../src/model/problem/platform.cpp" />
<source>there is no host %1</source>
<translation>o host %1 não existe</translation>
</message>
<message>
<location filename="../src/model/problem/platform.cpp" />
<source>there is no VM, type or datacenter %1</source>
<translation>não há VM, tipo ou datacenter %1</translation>
</message>
<message>
<location filename="../src/model/problem/platform.cpp" />
<source>a link joins two VMs or two datacenters, not one of each</source>
<translation>um enlace liga duas VMs ou dois datacenters, não um de cada</translation>
</message>
<message>
<location filename="../src/model/problem/platform.cpp" />
<source>a link cannot join a VM to itself</source>
<translation>um enlace não pode ligar uma VM a si mesma</translation>
</message>
<message>
<location filename="../src/model/problem/platform.cpp" />
<source>another link joins the same two, and links work in both directions</source>
<translation>outro enlace liga o mesmo par, e os enlaces valem nos dois sentidos</translation>
</message>
<message>
<location filename="../src/model/problem/platform.cpp" />
<source>there is no datacenter %1</source>
<translation>o datacenter %1 não existe</translation>
</message>
<message>
<location filename="../src/model/problem/problem_builder.cpp" />
<source>it needs %1 cores, and no VM has more than %2</source>
<translation>precisa de %1 núcleos, e o máximo disponível é %2</translation>
</message>
<message>
<location filename="../src/model/problem/problem_builder.cpp" />
<source>it needs %1 MB of RAM, and no VM has more than %2</source>
<translation>precisa de %1 MB de RAM, e o máximo disponível é %2</translation>
</message>
<message>
<location filename="../src/model/problem/problem_builder.cpp" />
<source>it needs %1 MB of disk, and no VM has more than %2</source>
<translation>precisa de %1 MB de disco, e o máximo disponível é %2</translation>
</message>
<message>
<location filename="../src/model/problem/problem_builder.cpp" />
<source>it needs %1 MB/s of bandwidth, and no VM has more than %2</source>
<translation>precisa de %1 MB/s de banda, e o máximo disponível é %2</translation>
</message>
<message>
<location filename="../src/model/problem/problem_builder.cpp" />
<source>no single VM has enough cores, RAM, disk and bandwidth for it</source>
<translation>nenhuma VM reúne os núcleos, a RAM, o disco e a banda de que ela precisa</translation>
</message>
<message>
<location filename="../src/model/problem/problem_builder.cpp" />
<source>there are no VMs to run on</source>
<translation>não há VMs em que executar</translation>
</message>
<message>
<location filename="../src/model/problem/problem_builder.cpp" />
<source>there are no tasks to run</source>
<translation>não há tarefas a executar</translation>
</message>
<message>
<location filename="../src/model/problem/problem_builder.cpp" />
<source>%1. Every task is rejected, so nothing can run</source>
<translation>%1. Todas as tarefas foram rejeitadas, por isso não há o que executar</translation>
</message>
<message>
<location filename="../src/model/problem/problem_builder.cpp" />
<source>rejected: %1</source>
<translation>rejeitada: %1</translation>
</message>
<message>
<location filename="../src/model/problem/problem_builder.cpp" />
<source>there is no VM %1</source>
<translation>a VM %1 não existe</translation>
</message>
<message>
<location filename="../src/model/problem/problem_builder.cpp" />
<source>%1 is a type, whose VMs exist only while they are leased: name a VM of the list</source>
<translation>%1 é um tipo, cujas VMs só existem enquanto estão alugadas: indique uma VM da lista</translation>
</message>
<message>
<location filename="../src/model/problem/problem_builder.cpp" />
<source>another dataset has the same id</source>
<translation>outro conjunto de dados tem o mesmo id</translation>
</message>
<message>
<location filename="../src/model/problem/problem_builder.cpp" />
<source>%1 replicas are too many: %2</source>
<translation>%1 réplicas são demais: %2</translation>
</message>
<message>
<location filename="../src/model/problem/problem_builder.cpp" />
<source>another workflow has the same id</source>
<translation>outro workflow tem o mesmo id</translation>
</message>
<message>
<location filename="../src/model/problem/problem_builder.cpp" />
<source>there is no workflow %1</source>
<translation>não há workflow %1</translation>
</message>
<message>
<location filename="../src/model/problem/problem_builder.cpp" />
<source>another task has the same id</source>
<translation>outra tarefa tem o mesmo id</translation>
</message>
<message>
<location filename="../src/model/problem/problem_builder.cpp" />
<source>%1 is a group: name one member, such as %2</source>
<translation>%1 é um grupo: indique um membro, como %2</translation>
</message>
<message>
<location filename="../src/model/problem/problem_builder.cpp" />
<source>there is no dataset %1</source>
<translation>o conjunto de dados %1 não existe</translation>
</message>
<message>
<location filename="../src/model/problem/problem_builder.cpp" />
<source>the dataset %1 has no replicas</source>
<translation>o conjunto de dados %1 não tem réplicas</translation>
</message>
<message>
<location filename="../src/model/problem/problem_builder.cpp" />
<source>it has no length, so it takes no time on the VMs left out</source>
<translation>não tem tamanho, por isso não consome tempo nas VMs omitidas</translation>
</message>
<message>
<location filename="../src/model/problem/problem_builder.cpp" />
<source>there is no task %1</source>
<translation>a tarefa %1 não existe</translation>
</message>
<message>
<location filename="../src/model/problem/problem_builder.cpp" />
<source>%1 edges are too many: %2</source>
<translation>%1 arestas são demais: %2</translation>
</message>
<message>
<location filename="../src/model/problem/problem_builder.cpp" />
<source>another edge joins the same tasks: keep one, with the sum of their sizes</source>
<translation>outra aresta liga as mesmas tarefas: mantenha uma só, com a soma dos tamanhos</translation>
</message>
<message>
<location filename="../src/model/problem/problem_builder.cpp" />
<source>it closes the cycle %1</source>
<translation>fecha o ciclo %1</translation>
</message>
<message>
<location filename="../src/model/problem/problem_builder.cpp" />
<source>there is no VM, type, host or datacenter %1</source>
<translation>não há VM, tipo, host ou datacenter %1</translation>
</message>
<message>
<location filename="../src/model/problem/problem_builder.cpp" />
<source>its failures and outages have more than %1 members in all</source>
<translation>suas falhas e indisponibilidades têm mais de %1 membros ao todo</translation>
</message>
<message>
<location filename="../src/model/problem/problem_builder.cpp" />
<source>it needs the on-demand VM %1, which fits on no host: %2</source>
<translation>precisa da VM sob demanda %1, que não cabe em nenhum host: %2</translation>
</message>
<message>
<location filename="../src/model/problem/problem_builder.cpp" />
<source>on its VM %1, %2</source>
<translation>na sua VM %1, %2</translation>
</message>
<message>
<location filename="../src/model/problem/problem_builder.cpp" />
<source>its parent %1 is rejected</source>
<translation>sua predecessora %1 foi rejeitada</translation>
</message>
<message>
<location filename="../src/model/problem/problem_hosts.cpp" />
<source>a scenario has tasks or services (VMs with a load), but not both. Delete the tasks, or clear the loads</source>
<translation>um cenário tem tarefas ou serviços (VMs com carga), mas não ambos. Exclua as tarefas ou limpe as cargas</translation>
</message>
<message>
<location filename="../src/model/problem/problem_hosts.cpp" />
<source>services (VMs with a load) need a datacenter with hosts</source>
<translation>serviços (VMs com carga) precisam de um datacenter com hosts</translation>
</message>
<message>
<location filename="../src/model/problem/problem_hosts.cpp" />
<source>VMs are leased only for tasks, and this scenario has services</source>
<translation>VMs só são alugadas para tarefas, e este cenário tem serviços</translation>
</message>
<message>
<location filename="../src/model/problem/problem_hosts.cpp" />
<source>noise, failures and checkpoints work only with tasks, and this scenario has services</source>
<translation>ruído, falhas e checkpoints só funcionam com tarefas, e este cenário tem serviços</translation>
</message>
<message>
<location filename="../src/model/problem/problem_hosts.cpp" />
<source>it has no load, so it stays idle on a host for the whole run</source>
<translation>não tem carga, então fica ociosa em um host durante toda a execução</translation>
</message>
<message>
<location filename="../src/model/problem/problem_hosts.cpp" />
<source>%1 load steps × %2 VMs and hosts are past the limit of %3</source>
<translation>%1 passos de carga × %2 VMs e hosts excedem o limite de %3</translation>
</message>
<message>
<location filename="../src/model/result/capacity_answer.cpp" />
<source>Dedicated</source>
<translation>Dedicado</translation>
</message>
<message>
<location filename="../src/model/result/capacity_answer.cpp" />
<source>Shared</source>
<translation>Compartilhado</translation>
</message>
<message>
<location filename="../src/model/result/capacity_answer.cpp" />
<source>Tie</source>
<translation>Empate</translation>
</message>
<message>
<location filename="../src/model/result/capacity_answer.cpp" />
<source>First come, first served</source>
<translation>Ordem de chegada</translation>
</message>
<message>
<location filename="../src/model/result/capacity_answer.cpp" />
<source>Head-of-line priority</source>
<translation>Prioridade sem preempção (HOL)</translation>
</message>
<message>
<location filename="../src/model/result/capacity_answer.cpp" />
<source>Probability-dependent priority</source>
<translation>Prioridade dependente de probabilidade</translation>
</message>
<message>
<location filename="../src/model/result/result.cpp" />
<source>Failed</source>
<translation>Falhou</translation>
</message>
<message>
<location filename="../src/model/result/result.cpp" />
<source>Finished</source>
<translation>Concluída</translation>
</message>
<message>
<location filename="../src/model/result/result.cpp" />
<source>Stopped</source>
<translation>Interrompida</translation>
</message>
<message>
<location filename="../src/model/result/result.cpp" />
<source>Move its tasks</source>
<translation>Mover suas tarefas</translation>
</message>
<message>
<location filename="../src/model/result/result.cpp" />
<source>Wait for it</source>
<translation>Esperar por ela</translation>
</message>
<message>
<location filename="../src/model/scenario/diagnostic.cpp" />
<source>number %1</source>
<translation>número %1</translation>
</message>
<message>
<location filename="../src/model/scenario/diagnostic.cpp" />
<source>Datacenter %1</source>
<translation>Datacenter %1</translation>
</message>
<message>
<location filename="../src/model/scenario/diagnostic.cpp" />
<source>Host %1</source>
<translation>Host %1</translation>
</message>
<message>
<location filename="../src/model/scenario/diagnostic.cpp" />
<source>VM %1</source>
<translation>VM %1</translation>
</message>
<message>
<location filename="../src/model/scenario/diagnostic.cpp" />
<source>VM type %1</source>
<translation>Tipo de VM %1</translation>
</message>
<message>
<location filename="../src/model/scenario/diagnostic.cpp" />
<source>Workflow %1</source>
<translation>Workflow %1</translation>
</message>
<message>
<location filename="../src/model/scenario/diagnostic.cpp" />
<source>Network</source>
<translation>Rede</translation>
</message>
<message>
<location filename="../src/model/scenario/diagnostic.cpp" />
<source>Link %1</source>
<translation>Enlace %1</translation>
</message>
<message>
<location filename="../src/model/scenario/diagnostic.cpp" />
<source>Client</source>
<translation>Cliente</translation>
</message>
<message>
<location filename="../src/model/scenario/diagnostic.cpp" />
<source>Dataset %1</source>
<translation>Conjunto de dados %1</translation>
</message>
<message>
<location filename="../src/model/scenario/diagnostic.cpp" />
<source>Task %1</source>
<translation>Tarefa %1</translation>
</message>
<message>
<location filename="../src/model/scenario/diagnostic.cpp" />
<source>Edge %1</source>
<translation>Aresta %1</translation>
</message>
<message>
<location filename="../src/model/scenario/diagnostic.cpp" />
<source>Noise of the run times</source>
<translation>Ruído dos tempos de execução</translation>
</message>
<message>
<location filename="../src/model/scenario/diagnostic.cpp" />
<source>Noise of the bandwidths</source>
<translation>Ruído das larguras de banda</translation>
</message>
<message>
<location filename="../src/model/scenario/diagnostic.cpp" />
<source>Checkpoints</source>
<translation>Checkpoints</translation>
</message>
<message>
<location filename="../src/model/scenario/diagnostic.cpp" />
<source>Failures of %1</source>
<translation>Falhas de %1</translation>
</message>
<message>
<location filename="../src/model/scenario/diagnostic.cpp" />
<source>Outage of %1</source>
<translation>Indisponibilidade de %1</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>W</source>
<translation>W</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>unlimited</source>
<translation>sem limite</translation>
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
<translation>Espaço compartilhado</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Time-shared</source>
<translation>Tempo compartilhado</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>None</source>
<comment>no contention</comment>
<translation>Nenhuma</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Shared fairly</source>
<translation>Divisão justa</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Pulled by the child</source>
<translation>Puxados pela sucessora</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Pushed by the parent</source>
<translation>Enviados antes</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Exponential</source>
<translation>Exponencial</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Fixed</source>
<translation>Fixos</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Lognormal</source>
<translation>Log-normal</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>From the tasks</source>
<translation>Das tarefas</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Steps</source>
<translation>Passos</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Infrastructure</source>
<translation>Infraestrutura</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Capacity</source>
<translation>Capacidade</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>A number</source>
<translation>Um número</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>A choice</source>
<translation>Uma alternativa</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>A ranking</source>
<translation>Uma ordenação</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>A plan made by hand</source>
<translation>Um plano feito à mão</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>A Lua script</source>
<translation>Um script Lua</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Count</source>
<translation>Quantidade</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>just one</source>
<translation>apenas um</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Enter a number to make a group of identical members. They are named id-1, id-2 and so on.</source>
<translation>Digite um número para criar um grupo de membros idênticos. Eles se chamam id-1, id-2 e assim por diante.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Id</source>
<translation>Id</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Speed</source>
<translation>Velocidade</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The speed of each core, in millions of instructions per second.</source>
<translation>Milhões de instruções por segundo, por núcleo.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>RAM</source>
<translation>RAM</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Disk</source>
<translation>Disco</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>What fails</source>
<translation>O que falha</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The id of a VM, a VM type, a host, a datacenter or a group.</source>
<translation>Uma VM, um tipo, um host, um datacenter ou um grupo.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Data price</source>
<translation>Preço dos dados</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>per MB</source>
<translation>por MB</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The price of sending data. It is added to the cost of the VM that sends it.</source>
<translation>O preço do envio de dados. É somado ao custo da VM que os envia.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Where the VM must be placed: a host, a group of hosts or a datacenter. Leave it empty to allow any host.</source>
<translation>Um host, um grupo de hosts ou um datacenter. Vazio significa qualquer lugar.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Sharing</source>
<translation>Compartilhamento</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Space-shared tasks wait for free cores. Time-shared tasks all run at once, and slow each other down.</source>
<translation>Com espaço compartilhado, as tarefas esperam por núcleos livres. Com tempo compartilhado, todas executam juntas e retardam umas às outras.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The time of a lease is rounded up to whole billing periods. With 0, you pay for the exact time.</source>
<translation>A locação é arredondada para cima em períodos inteiros. Com 0, cobra-se o tempo exato.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Cluster</source>
<translation>Cluster</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Uniform</source>
<translation>Uniforme</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Normal</source>
<translation>Normal</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Log-normal</source>
<translation>Log-normal</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Pareto</source>
<translation>Pareto</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Description</source>
<translation>Descrição</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The speed of the machine for which the estimates of the tasks are given.</source>
<translation>A velocidade para a qual valem as estimativas das tarefas.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>How long each value of a service's load lasts.</source>
<translation>Quanto dura cada valor da carga de um serviço.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Placement</source>
<translation>Alocação</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>How a host is chosen for a VM that does not name one.</source>
<translation>Como se escolhe o host de uma VM que não indica nenhum.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The energy of the whole datacenter, with its cooling, divided by the energy of its hosts.</source>
<translation>A energia de todo o datacenter, com sua refrigeração, dividida pela energia de seus hosts.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>g/kWh</source>
<translation>g/kWh</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The grams of CO₂ for each kWh, over time. After the last value, the list starts again.</source>
<translation>Os gramas de CO₂ por kWh, ao longo do tempo. Depois do último valor, a lista recomeça.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Price of power</source>
<translation>Preço da eletricidade</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>per kWh</source>
<translation>por kWh</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The price of each kWh, over time. After the last value, the list starts again.</source>
<translation>O preço de cada kWh, ao longo do tempo. Depois do último valor, a lista recomeça.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Idle power</source>
<translation>Potência ociosa</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Busy power</source>
<translation>Potência em carga</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The power at equal steps from idle to full load. It replaces the idle power and the busy power.</source>
<translation>A potência em intervalos iguais, de ocioso até a carga máxima. Substitui a potência ociosa e a potência em carga.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Sleep after</source>
<translation>Dormir após</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The host goes to sleep when it has run no task for this long.</source>
<translation>O host dorme quando fica este tempo sem executar nenhuma tarefa.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>never</source>
<translation>nunca</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Sleep power</source>
<translation>Potência dormindo</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The power of a host that is asleep or is not used.</source>
<translation>A potência de um host que está dormindo ou não é usado.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>On demand</source>
<translation>Sob demanda</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The VM is off until it is leased. While it is off, it uses no room on a host.</source>
<translation>Desligada, sem ocupar espaço em um host, até ser alugada.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Load</source>
<translation>Carga</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Makes the VM a service. Each value, from 0 to 1, is the share of its CPU that it needs for one load step.</source>
<translation>Torna a VM um serviço. Cada valor, de 0 a 1, é a fração de sua CPU de que ela precisa em um passo de carga.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Limit</source>
<translation>Limite</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The maximum number of VMs of this type that may be leased at the same time.</source>
<translation>O máximo de VMs deste tipo que podem estar alugadas ao mesmo tempo.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Whether concurrent transfers slow each other down.</source>
<translation>Indica se transferências simultâneas retardam umas às outras.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>With pull, a task fetches its data after it starts, so its cores wait for the data. With push, the data is sent as soon as the parent finishes.</source>
<translation>Ao puxar, a tarefa busca os dados depois de começar, e seus núcleos esperam por eles. Ao empurrar, os dados são enviados assim que a predecessora termina.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Migration bandwidth</source>
<translation>Banda de migração</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The speed at which a service's RAM is copied when it moves to another host.</source>
<translation>A velocidade com que a RAM de um serviço é copiada quando ele migra para outro host.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Upload</source>
<translation>Upload</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The bandwidth for sending the inputs of tasks from the client.</source>
<translation>A largura de banda para enviar as entradas das tarefas a partir do cliente.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Download</source>
<translation>Download</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The bandwidth for receiving the outputs of tasks at the client.</source>
<translation>A largura de banda para receber as saídas das tarefas no cliente.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Where the client is. It reaches other datacenters over the links between them. Leave it empty for a client that is equally near to all.</source>
<translation>Onde o cliente está. Ele alcança os outros datacenters pelos enlaces entre eles. Deixe vazio para um cliente igualmente próximo de todos.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Size</source>
<translation>Tamanho</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The VMs that hold a copy.</source>
<translation>As VMs que têm uma cópia.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Arrival</source>
<translation>Chegada</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>No task of the workflow arrives before this time.</source>
<translation>Nenhuma de suas tarefas chega antes.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The deadline is counted from time 0, not from the arrival.</source>
<translation>O prazo é contado a partir do instante 0, e não da chegada.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Length</source>
<translation>Comprimento</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The work that each core of the task must do, in millions of instructions.</source>
<translation>O trabalho que cada núcleo da tarefa deve fazer, em milhões de instruções.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The run time that dispatchers expect, at the reference speed.</source>
<translation>O tempo de execução que os despachantes esperam, na velocidade de referência.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>same as the run time</source>
<translation>igual ao tempo de execução</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Overrun</source>
<translation>Fator de excesso</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The real compute time of the task is its stated time multiplied by this factor. No algorithm knows the factor.</source>
<translation>Na realidade, a tarefa computa pelo tempo declarado × este valor. Nenhum algoritmo o conhece.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The bandwidth that the task reserves on its VM. It does not make transfers faster.</source>
<translation>Reservada na VM. Não acelera as transferências.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The data that the task receives from the client before it computes.</source>
<translation>Os dados que a tarefa recebe do cliente antes de computar.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The data that the task sends to the client after it computes.</source>
<translation>Os dados que a tarefa envia ao cliente depois de computar.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Reads</source>
<comment>the datasets that a task reads</comment>
<translation>Dados lidos</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The ids of the datasets that the task reads. They are fetched one after another.</source>
<translation>Os ids dos conjuntos de dados que a tarefa lê. São obtidos um após o outro.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>If you name a VM here, the task runs on it with every algorithm.</source>
<translation>Fixa a tarefa nessa VM em todos os algoritmos.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Type</source>
<comment>of a task</comment>
<translation>Tipo</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>User</source>
<translation>Usuário</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The id of the workflow that it belongs to.</source>
<translation>O id do workflow a que pertence.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Run times</source>
<translation>Tempos de execução</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The run time on each VM or VM type that you name. It is used instead of length ÷ speed.</source>
<translation>O tempo de execução em cada VM ou tipo de VM indicado. É usado no lugar de comprimento ÷ velocidade.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Costs</source>
<translation>Custos</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>An extra cost on each VM or VM type that you name. It is paid if the task runs there.</source>
<translation>Um custo extra em cada VM ou tipo de VM indicado. É pago se a tarefa executar ali.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Failure probability of an attempt</source>
<translation>Chance de uma tentativa falhar</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>An attempt fails at its end, and the task then runs again.</source>
<translation>Ela falha no final, e a tarefa é executada de novo.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The standard deviation divided by the mean. For the exponential distribution it is always 1.</source>
<translation>O desvio padrão dividido pela média. Na exponencial, é sempre 1.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The mean time from a repair to the next failure. Each member of a group fails independently.</source>
<translation>De um reparo até a falha seguinte, para cada membro em separado.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Weibull shape</source>
<translation>Forma da Weibull</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>At 1, the failure rate is constant. Below 1, new machines fail more often. Above 1, old machines fail more often.</source>
<translation>Em 1, a idade não importa. Abaixo de 1, as falhas vêm cedo; acima de 1, vêm com o desgaste.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Repair time</source>
<translation>Tempo de reparo</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>How long the repair takes. A leased VM of a type is not repaired: it is lost.</source>
<translation>Uma VM de um tipo não é reparada: ela é perdida.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Down at</source>
<translation>Cai em</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Up again at</source>
<translation>Volta em</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>A task saves its work each time that it has computed for this long.</source>
<translation>Uma tarefa salva seu trabalho a cada intervalo destes de computação.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Checkpoint time</source>
<translation>Tempo de checkpoint</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>A task pauses for this long to save its work.</source>
<translation>A tarefa pausa por este tempo para salvar seu trabalho.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>per s</source>
<translation>por s</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Server price</source>
<translation>Preço do servidor</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Service times</source>
<translation>Tempos de serviço</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The distribution of service times in the simulation. They can also be sampled from the run times of the scenario's tasks, such as an imported trace. Their mean is always 1 ÷ the service rate.</source>
<translation>Para a simulação. Podem ser sorteados entre os tempos de execução das tarefas do cenário, como as de um traço importado. A média é sempre 1 ÷ a taxa de serviço.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The standard deviation of lognormal service times, divided by their mean.</source>
<translation>O desvio padrão dos tempos de serviço log-normais, dividido pela média.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Requests</source>
<translation>Requisições</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The number of requests that are simulated for each number of servers.</source>
<translation>As requisições medidas para cada número de servidores testado.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Arrival rate</source>
<translation>Taxa de chegada</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The mean number of requests that arrive per second.</source>
<translation>As requisições que chegam por segundo.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Target time</source>
<translation>Tempo-alvo</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The response time within which requests should be answered. The formulas call it x.</source>
<translation>O tempo de resposta em que as requisições devem ser atendidas. Nas fórmulas, chama-se x.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Fraction on time</source>
<translation>Fração no prazo</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The fraction of the requests that must be answered within the target time, such as 0.95. The formulas call it y.</source>
<translation>A fração das requisições que deve ser respondida dentro do tempo-alvo, como 0,95. Nas fórmulas, chama-se y.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>D from</source>
<translation>D desde</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>D below</source>
<translation>D abaixo de</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Angle</source>
<translation>Ângulo</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>°</source>
<translation>°</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Title</source>
<translation>Título</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Of all the lesson's runs, such as makespan or cost.</source>
<translation>De todas as execuções da lição, como makespan ou cost.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Of all the lesson's runs.</source>
<translation>De todas as execuções da lição.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Variation</source>
<comment>between students</comment>
<translation>Variação entre alunos</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>How much each student's numbers may differ from those of the scenario. 0.3 means by up to 30%.</source>
<translation>Quanto os números de cada aluno podem diferir dos do cenário. 0,3 significa até 30%.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Secret word</source>
<translation>Palavra secreta</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>It decides each student's numbers and the unseen instances. Do not change it after you have handed out the files.</source>
<translation>Determina os números de cada aluno e as instâncias ocultas. Não a altere depois de distribuir os arquivos.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Students may run algorithms</source>
<translation>Alunos podem executar algoritmos</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Without this, the window runs only a student's own plan or script.</source>
<translation>Sem isto, a janela executa apenas o plano ou o script do próprio aluno.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Student</source>
<translation>Aluno</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Page</source>
<translation>Página</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The student gives</source>
<translation>O aluno fornece</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Question</source>
<translation>Pergunta</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Measure</source>
<translation>Medida</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Algorithms</source>
<translation>Algoritmos</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Choices</source>
<translation>Alternativas</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Write one choice on each line.</source>
<translation>Escreva uma alternativa por linha.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Right choices</source>
<translation>Alternativas corretas</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Unit</source>
<translation>Unidade</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Points</source>
<comment>marks for homework</comment>
<translation>Pontos</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>How far an answer may be off and still get all the points. 0.01 means 1%.</source>
<translation>Quanto uma resposta pode errar e ainda receber todos os pontos. 0,01 significa 1%.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>No points from</source>
<translation>Sem pontos a partir de</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>A result that is this much worse gets no points. 0.5 means 50% worse.</source>
<translation>Um resultado pior nesta proporção não recebe pontos. 0,5 significa 50% pior.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Unseen instances</source>
<translation>Instâncias ocultas</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The script is marked on this many instances.</source>
<translation>O script é avaliado neste número de instâncias.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Instances come from</source>
<translation>Origem das instâncias</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Parameters</source>
<translation>Parâmetros</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Time limit</source>
<translation>Limite de tempo</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>How long the script may run on each instance.</source>
<translation>Por quanto tempo o script pode executar em cada instância.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Dispatchers only</source>
<translation>Apenas despachantes</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The script must decide without knowing the future.</source>
<translation>O script deve decidir sem conhecer o futuro.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Hint</source>
<translation>Dica</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Shown after a wrong answer.</source>
<translation>Exibida após uma resposta errada.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Explanation</source>
<translation>Explicação</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Shown after the right answer.</source>
<translation>Exibida após a resposta certa.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Your answer</source>
<translation>Sua resposta</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Solved</source>
<translation>Resolvida</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Text</source>
<translation>Texto</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>The id of one to run first, such as heft. Empty runs none.</source>
<translation>O id de um algoritmo a executar antes, como heft. Se vazio, nenhum é executado.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Such as population=20, mutants=0.</source>
<translation>Por exemplo, population=20, mutants=0.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>For the run of this step only.</source>
<translation>Só para a execução deste passo.</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>as in the lesson</source>
<translation>como na lição</translation>
</message>
<message>
<location filename="../src/model/scenario/fields.cpp" />
<source>Workspace</source>
<translation>Área de trabalho</translation>
</message>
<message>
<location filename="../src/model/scenario/presets.cpp" />
<source>Small VM</source>
<translation>VM pequena</translation>
</message>
<message>
<location filename="../src/model/scenario/presets.cpp" />
<source>Medium VM</source>
<translation>VM média</translation>
</message>
<message>
<location filename="../src/model/scenario/presets.cpp" />
<source>Large VM</source>
<translation>VM grande</translation>
</message>
<message>
<location filename="../src/model/scenario/presets.cpp" />
<source>Five VMs of 1000 to 2000 MIPS</source>
<translation>Cinco VMs de 1000 a 2000 MIPS</translation>
</message>
<message>
<location filename="../src/model/scenario/presets.cpp" />
<source>Forty VMs of 1000 to 4900 MIPS on two hosts</source>
<translation>Quarenta VMs de 1000 a 4900 MIPS em dois hosts</translation>
</message>
<message>
<location filename="../src/model/scenario/presets.cpp" />
<source>Two datacenters with a slow link</source>
<translation>Dois datacenters com um enlace lento</translation>
</message>
<message>
<location filename="../src/model/scenario/presets.cpp" />
<source>Three VM sizes, billed by the minute</source>
<translation>Três tamanhos de VM, cobrados por minuto</translation>
</message>
<message>
<location filename="../src/model/scenario/presets.cpp" />
<source>Amazon EC2: prices of 19 Jan 2026, assumed speeds</source>
<translation>Amazon EC2: preços de 19 jan. 2026, velocidades supostas</translation>
</message>
<message>
<location filename="../src/model/scenario/presets.cpp" />
<source>A thousand VMs on fifty hosts</source>
<translation>Mil VMs em cinquenta hosts</translation>
</message>
<message>
<location filename="../src/model/store/blobs.cpp" />
<source>its stored data is damaged.</source>
<translation>seus dados armazenados estão corrompidos.</translation>
</message>
<message>
<location filename="../src/model/store/capacity_blob.cpp" />
<source>its capacity figures are damaged.</source>
<translation>seus dados de capacidade estão corrompidos.</translation>
</message>
<message>
<location filename="../src/model/store/database.cpp" />
<source>The database %1 cannot be written, since it or its folder is read-only.</source>
<translation>Não é possível gravar no banco de dados %1, pois ele ou sua pasta é somente leitura.</translation>
</message>
<message>
<location filename="../src/model/store/database.cpp" />
<source>%1 is a folder, not a database.</source>
<translation>%1 é uma pasta, não um banco de dados.</translation>
</message>
<message>
<location filename="../src/model/store/database.cpp" />
<source>The database %1 cannot be made, since its folder is not there.</source>
<translation>Não é possível criar o banco de dados %1, pois sua pasta não existe.</translation>
</message>
<message>
<location filename="../src/model/store/database.cpp" />
<source>The database %1 cannot be opened: %2.</source>
<translation>Não é possível abrir o banco de dados %1: %2.</translation>
</message>
<message>
<location filename="../src/model/store/database.cpp" />
<source>The history, %1, is damaged. Rename that file, and a new one starts.</source>
<translation>O histórico, %1, está corrompido. Renomeie esse arquivo, e um novo será criado.</translation>
</message>
<message>
<location filename="../src/model/store/database.cpp" />
<source>The disk that holds the database %1 is full or failing.</source>
<translation>O disco que contém o banco de dados %1 está cheio ou com defeito.</translation>
</message>
<message>
<location filename="../src/model/store/database.cpp" />
<source>Another program keeps the database %1 locked.</source>
<translation>Outro programa mantém o banco de dados %1 bloqueado.</translation>
</message>
<message>
<location filename="../src/model/store/database.cpp" />
<source>The database %1 failed: %2.</source>
<translation>Falha no banco de dados %1: %2.</translation>
</message>
<message>
<location filename="../src/model/store/schedule_blob.cpp" />
<source>it was stored by a newer Cloudloom. Please update Cloudloom.</source>
<translation>foi armazenada por um Cloudloom mais recente. Atualize o Cloudloom.</translation>
</message>
<message>
<location filename="../src/model/store/schema.cpp" />
<source>%1 is the database of another program.</source>
<translation>%1 é o banco de dados de outro programa.</translation>
</message>
<message>
<location filename="../src/model/store/schema.cpp" />
<source>%1 is a database of version %2, and this Cloudloom reads up to version %3. Please update Cloudloom.</source>
<translation>%1 é um banco de dados da versão %2, e este Cloudloom lê até a versão %3. Atualize o Cloudloom.</translation>
</message>
<message>
<location filename="../src/model/store/schema.cpp" />
<source>%1 is empty, and not a database of runs.</source>
<translation>%1 está vazio, e não é um banco de dados de execuções.</translation>
</message>
<message>
<location filename="../src/model/store/store.cpp" />
<source>There is no database %1.</source>
<translation>O banco de dados %1 não existe.</translation>
</message>
<message>
<location filename="../src/model/store/store.cpp" />
<source>%1 has no run %2. Its last run is %3.</source>
<translation>%1 não tem a execução %2. A última é a %3.</translation>
</message>
<message>
<location filename="../src/model/store/store.cpp" />
<source>%1, run %2: %3</source>
<translation>%1, execução %2: %3</translation>
</message>
<message>
<location filename="../src/model/system/child_process.cpp" />
<source>The command %1 has a quote that is never closed.</source>
<translation>O comando %1 tem aspas que não são fechadas.</translation>
</message>
<message>
<location filename="../src/model/system/child_process.cpp" />
<source>There is no temporary folder for the script: %1.</source>
<translation>Não há pasta temporária para o script: %1.</translation>
</message>
<message>
<location filename="../src/model/system/child_process.cpp" />
<source>The program %1 cannot be started: %2.</source>
<translation>Não é possível iniciar o programa %1: %2.</translation>
</message>
<message>
<location filename="../src/model/system/child_process.cpp" />
<source>The program wrote a line past the limit of %1 MB.</source>
<translation>O programa escreveu uma linha que excede o limite de %1 MB.</translation>
</message>
<message>
<location filename="../src/model/system/child_process.cpp" />
<source>The program goes on writing, and does not read its replies.</source>
<translation>O programa continua escrevendo e não lê as respostas.</translation>
</message>
<message>
<location filename="../src/model/system/language.cpp" />
<source>Unknown language %1. The languages are: %2.</source>
<translation>Idioma desconhecido: %1. Os idiomas são: %2.</translation>
</message>
<message>
<location filename="../src/python/module.cpp" />
<source>The run was stopped before it began, so there is nothing to store.</source>
<translation>A execução foi interrompida antes de começar, então não há nada para guardar.</translation>
</message>
<message>
<location filename="../src/ui/application.cpp" />
<source>There is no display for the window. "cloudloom --help" lists what works without one.</source>
<translation>Não há display para a janela. "cloudloom --help" lista o que funciona sem ele.</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_charts.cpp" />
<source>Fix the error in the plan to see this chart.</source>
<translation>Não há o que exibir até que o plano seja corrigido.</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_charts.cpp" />
<source>Response times</source>
<translation>Tempos de resposta</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_charts.cpp" />
<source>Response time (%1)</source>
<translation>Tempo de resposta (%1)</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_charts.cpp" />
<source>Requests answered (%)</source>
<translation>Respondidas até então (%)</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_charts.cpp" />
<source>Formula, pool size %1</source>
<translation>Fórmula, pool de %1</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_charts.cpp" />
<source>Shared pool of size %1</source>
<translation>Pool compartilhado de %1</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_charts.cpp" />
<source>%1 alone</source>
<translation>Só %1</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_charts.cpp" />
<source>%1, measured</source>
<translation>%1, medido</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_charts.cpp" />
<source>SLA of %1</source>
<translation>SLA de %1</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_charts.cpp" />
<source>Servers against arrival rate</source>
<translation>Servidores em função da taxa de chegada</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_charts.cpp" />
<source>Arrival rate (per s)</source>
<translation>Taxa de chegada (por s)</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_charts.cpp" />
<source>Servers needed</source>
<translation>Servidores necessários</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_charts.cpp" />
<source>Load</source>
<comment>arrival rate over service rate</comment>
<translation>Carga oferecida</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_charts.cpp" />
<source>shared</source>
<translation>compartilhado</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_charts.cpp" />
<source>Where shared or dedicated servers win</source>
<translation>Onde vencem os servidores compartilhados ou os dedicados</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_charts.cpp" />
<source>The map needs exactly two classes.</source>
<translation>O mapa é para duas classes.</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_charts.cpp" />
<source>There is no map.</source>
<translation>Não há mapa.</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_charts.cpp" />
<source>Rate of %1 (per s)</source>
<translation>Taxa de %1 (por s)</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_charts.cpp" />
<source>Table in use</source>
<translation>Tabela em uso</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_charts.cpp" />
<source>Fitted table</source>
<translation>Tabela ajustada</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_charts.cpp" />
<source>this plan</source>
<translation>este plano</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_charts.cpp" />
<source>Dedicated wins</source>
<translation>Dedicado vence</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_charts.cpp" />
<source>Shared wins</source>
<translation>Compartilhado vence</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_charts.cpp" />
<source>%1, %2°</source>
<translation>%1, %2°</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_charts.cpp" />
<source>Servers saved by sharing</source>
<translation>Servidores poupados ao compartilhar</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_charts.cpp" />
<source>At rates of %1 and %2</source>
<translation>Com taxas de %1 e %2</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_charts.cpp" />
<source>Both need the same number of servers</source>
<translation>Ambos exigem o mesmo número de servidores</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_charts.cpp" />
<source>Dedicated servers save %1</source>
<translation>Servidores dedicados poupam %1</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_charts.cpp" />
<source>Sharing saves %1</source>
<translation>Compartilhar poupa %1</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_page.cpp" />
<source>Store in history</source>
<translation>Guardar no histórico</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_page.cpp" />
<source>Check by simulation</source>
<translation>Verificar por simulação</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_page.cpp" />
<source>Servers against rate</source>
<translation>Servidores × taxa</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_page.cpp" />
<source>Simulation</source>
<translation>Simulação</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_page.cpp" />
<source>Published heuristic</source>
<translation>Heurística publicada</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_page.cpp" />
<source>No answer</source>
<translation>Sem resposta</translation>
</message>
<message numerus="yes">
<location filename="../src/ui/capacity/capacity_page.cpp" />
<source>You need %n {server|servers}</source>
<translation>
<numerusform>Você precisa de %n servidor</numerusform>
<numerusform>Você precisa de %n servidores</numerusform>
</translation>
</message>
<message numerus="yes">
<location filename="../src/ui/capacity/capacity_page.cpp" />
<source>You need %n {server|servers}, shared or dedicated</source>
<translation>
<numerusform>Você precisa de %n servidor, compartilhado ou dedicado</numerusform>
<numerusform>Você precisa de %n servidores, compartilhados ou dedicados</numerusform>
</translation>
</message>
<message numerus="yes">
<location filename="../src/ui/capacity/capacity_page.cpp" />
<source>Use a shared pool of %n {server|servers}</source>
<translation>
<numerusform>Use um pool compartilhado de %n servidor</numerusform>
<numerusform>Use um pool compartilhado de %n servidores</numerusform>
</translation>
</message>
<message numerus="yes">
<location filename="../src/ui/capacity/capacity_page.cpp" />
<source>Use %n dedicated {server|servers}</source>
<translation>
<numerusform>Use %n servidor dedicado</numerusform>
<numerusform>Use %n servidores dedicados</numerusform>
</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_page.cpp" />
<source>%1 fewer than a shared pool</source>
<translation>%1 a menos que um pool compartilhado</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_page.cpp" />
<source>%1 fewer than dedicated</source>
<translation>%1 a menos que com dedicados</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_page.cpp" />
<source>Saves %1 per hour</source>
<translation>Economiza %1 por hora</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_page.cpp" />
<source>This is exact for an M/M/m queue (first come, first served)</source>
<translation>Exato para M/M/m, por ordem de chegada</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_page.cpp" />
<source>add capacity plan</source>
<translation>adicionar plano de capacidade</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_page.cpp" />
<source>Stored as run %1</source>
<translation>Armazenado como execução %1</translation>
</message>
<message>
<location filename="../src/ui/capacity/capacity_page.cpp" />
<source>open stored plan</source>
<translation>abrir plano armazenado</translation>
</message>
<message numerus="yes">
<location filename="../src/ui/capacity/classes_panel.cpp" />
<source>%n {server|servers}</source>
<translation>
<numerusform>%n servidor</numerusform>
<numerusform>%n servidores</numerusform>
</translation>
</message>
<message>
<location filename="../src/ui/capacity/classes_panel.cpp" />
<source>%1 · Cost: %2 per hour</source>
<translation>%1 · Custo: %2 por hora</translation>
</message>
<message>
<location filename="../src/ui/capacity/classes_panel.cpp" />
<source>Job classes</source>
<translation>Classes de jobs</translation>
</message>
<message>
<location filename="../src/ui/capacity/classes_panel.cpp" />
<source>Add class</source>
<translation>Nova classe</translation>
</message>
<message>
<location filename="../src/ui/capacity/classes_panel.cpp" />
<source>Remove</source>
<translation>Remover</translation>
</message>
<message>
<location filename="../src/ui/capacity/classes_panel.cpp" />
<source>Removes the selected class. If none is selected, it removes the last one.</source>
<translation>Remove a classe selecionada ou, se não houver, a última.</translation>
</message>
<message>
<location filename="../src/ui/capacity/classes_panel.cpp" />
<source>add class</source>
<translation>adicionar classe</translation>
</message>
<message>
<location filename="../src/ui/capacity/classes_panel.cpp" />
<source>class %1</source>
<translation>classe %1</translation>
</message>
<message>
<location filename="../src/ui/capacity/classes_panel.cpp" />
<source>remove class</source>
<translation>remover classe</translation>
</message>
<message>
<location filename="../src/ui/capacity/heuristic_panel.cpp" />
<source>Fitted to the exact answers</source>
<translation>Ajustada às respostas exatas</translation>
</message>
<message>
<location filename="../src/ui/capacity/heuristic_panel.cpp" />
<source>G is the mean number of servers that an SLA needs, for arrival rates from 0 to 40. D is the difference between the G of the two classes. The table gives the angle of a line for each D. The heuristic chooses dedicated servers if the two rates lie between that line and the axis of the less strict class.</source>
<translation>G é o número médio de servidores de que um SLA precisa nas taxas de 0 a 40, e D é a diferença entre os dois. Uma tabela converte D no ângulo de uma reta. A heurística escolhe servidores dedicados entre essa reta e o eixo da classe menos exigente.</translation>
</message>
<message>
<location filename="../src/ui/capacity/heuristic_panel.cpp" />
<source>The heuristic's angles</source>
<translation>Os ângulos da heurística</translation>
</message>
<message>
<location filename="../src/ui/capacity/heuristic_panel.cpp" />
<source>Add</source>
<translation>Adicionar</translation>
</message>
<message>
<location filename="../src/ui/capacity/heuristic_panel.cpp" />
<source>add angle</source>
<translation>adicionar ângulo</translation>
</message>
<message>
<location filename="../src/ui/capacity/heuristic_panel.cpp" />
<source>remove angle</source>
<translation>remover ângulo</translation>
</message>
<message>
<location filename="../src/ui/capacity/heuristic_panel.cpp" />
<source>Reset</source>
<translation>Restaurar</translation>
</message>
<message>
<location filename="../src/ui/capacity/heuristic_panel.cpp" />
<source>reset angles</source>
<translation>restaurar ângulos</translation>
</message>
<message>
<location filename="../src/ui/capacity/heuristic_panel.cpp" />
<source>Restores the published rows.</source>
<translation>Restaura as linhas publicadas.</translation>
</message>
<message>
<location filename="../src/ui/capacity/heuristic_panel.cpp" />
<source>Use this table</source>
<translation>Usar esta tabela</translation>
</message>
<message>
<location filename="../src/ui/capacity/heuristic_panel.cpp" />
<source>use fitted angles</source>
<translation>usar ângulos ajustados</translation>
</message>
<message>
<location filename="../src/ui/capacity/heuristic_panel.cpp" />
<source>Published (partial: 3 of 5 rows)</source>
<translation>Publicada (parcial: 3 de 5 linhas)</translation>
</message>
<message>
<location filename="../src/ui/capacity/heuristic_panel.cpp" />
<source>Your table</source>
<translation>Sua tabela</translation>
</message>
<message>
<location filename="../src/ui/capacity/heuristic_panel.cpp" />
<source>SLA difference D = |%1 − %2| = %3. Exact answer: %4.</source>
<translation>Diferença de SLA D = |%1 − %2| = %3. Resposta exata: %4.</translation>
</message>
<message>
<location filename="../src/ui/capacity/heuristic_panel.cpp" />
<source>The heuristic averages over arrival rates up to 40. At this service rate, that load is too high to compute.</source>
<translation>A heurística calcula a média em taxas de até 40, o que, com esta taxa de serviço, excede o limite de carga.</translation>
</message>
<message>
<location filename="../src/ui/capacity/heuristic_panel.cpp" />
<source>The heuristic needs two classes that can be served.</source>
<translation>A heurística precisa de duas classes que possam ser atendidas.</translation>
</message>
<message>
<location filename="../src/ui/capacity/heuristic_panel.cpp" />
<source>No row covers this D.</source>
<translation>Nenhuma linha cobre este D.</translation>
</message>
<message>
<location filename="../src/ui/capacity/heuristic_panel.cpp" />
<source>The heuristic says: %1. That is correct here.</source>
<translation>A heurística indica: %1. Aqui, está certo.</translation>
</message>
<message>
<location filename="../src/ui/capacity/heuristic_panel.cpp" />
<source>The heuristic says: %1. That is wrong here.</source>
<translation>A heurística indica: %1. Aqui, está errado.</translation>
</message>
<message>
<location filename="../src/ui/capacity/heuristic_panel.cpp" />
<source>It is correct on %1 of the map.</source>
<translation>Acerta em %1 do mapa.</translation>
</message>
<message>
<location filename="../src/ui/capacity/plan_draft.cpp" />
<source>relaxed</source>
<translation>folgada</translation>
</message>
<message>
<location filename="../src/ui/capacity/plan_draft.cpp" />
<source>strict</source>
<translation>rígida</translation>
</message>
<message>
<location filename="../src/ui/capacity/plan_draft.cpp" />
<source>change capacity plan</source>
<translation>alterar plano de capacidade</translation>
</message>
<message>
<location filename="../src/ui/capacity/simulation_panel.cpp" />
<source>%1% ± %2</source>
<translation>%1% ± %2</translation>
</message>
<message>
<location filename="../src/ui/capacity/simulation_panel.cpp" />
<source>%1 (%2 to %3)</source>
<translation>%1 (%2 a %3)</translation>
</message>
<message>
<location filename="../src/ui/capacity/simulation_panel.cpp" />
<source>Servers needed in the simulation</source>
<translation>O mínimo de servidores por simulação</translation>
</message>
<message>
<location filename="../src/ui/capacity/simulation_panel.cpp" />
<source>Stop</source>
<translation>Parar</translation>
</message>
<message>
<location filename="../src/ui/capacity/simulation_panel.cpp" />
<source>Discipline</source>
<translation>Disciplina</translation>
</message>
<message>
<location filename="../src/ui/capacity/simulation_panel.cpp" />
<source>%1 within %2 s (needs %3)</source>
<translation>%1 em até %2 s (exige %3)</translation>
</message>
<message>
<location filename="../src/ui/capacity/simulation_panel.cpp" />
<source>Mean response: %1</source>
<translation>Resposta média: %1</translation>
</message>
<message>
<location filename="../src/ui/capacity/simulation_panel.cpp" />
<source>Simulating the shared pool under three disciplines…</source>
<translation>Simulando o pool compartilhado sob três disciplinas…</translation>
</message>
<message>
<location filename="../src/ui/capacity/simulation_panel.cpp" />
<source>The plan has changed since this simulation. Run the simulation again to update the results.</source>
<translation>O plano mudou desde esta simulação. Verifique-o de novo para obter números atualizados.</translation>
</message>
<message>
<location filename="../src/ui/capacity/simulation_panel.cpp" />
<source>Servers needed according to the formula: %1. Each simulation measured %2 requests, after a warm-up of %3 requests. The intervals are 95% confidence intervals. A range of servers means that the simulation was not precise enough to give one number. The chart shows the selected row together with the formula.</source>
<translation>Pool pela fórmula: %1. Cada ensaio mediu %2 requisições após um aquecimento de %3. Os intervalos são de 95%, e uma faixa de servidores indica que eles deixam dúvida quanto ao mínimo. A linha selecionada é desenhada sobre a fórmula.</translation>
</message>
<message>
<location filename="../src/ui/capacity/simulation_panel.cpp" />
<source>The formula assumes exponential service times and a first come, first served queue. “Check by simulation” tests the formula. It also finds how many shared servers are needed with priorities, or with other service times.</source>
<translation>A fórmula vale para serviço exponencial, por ordem de chegada. “Verificar por simulação” a põe à prova e calcula o que um pool compartilhado exige com prioridades ou com outros tempos de serviço.</translation>
</message>
<message>
<location filename="../src/ui/charts/chart_printing.cpp" />
<source>Series</source>
<translation>Série</translation>
</message>
<message>
<location filename="../src/ui/charts/chart_scaling.cpp" />
<source>This axis does not show numbers, so it has no scale or range to set.</source>
<translation>Este eixo não mostra números, por isso não tem escala nem intervalo a definir.</translation>
</message>
<message>
<location filename="../src/ui/charts/chart_scaling.cpp" />
<source>This axis cannot be logarithmic. That needs lines, points or bars with values above 0.</source>
<translation>Este eixo não pode ser logarítmico. Isso requer linhas, pontos ou barras com valores acima de 0.</translation>
</message>
<message>
<location filename="../src/ui/charts/chart_scaling.cpp" />
<source>Nothing would show in this range. The axis runs from %1 to %2.</source>
<translation>Nada apareceria neste intervalo. O eixo vai de %1 a %2.</translation>
</message>
<message>
<location filename="../src/ui/charts/convergence_chart.cpp" />
<source>Convergence plot</source>
<translation>Gráfico de convergência</translation>
</message>
<message>
<location filename="../src/ui/charts/convergence_chart.cpp" />
<source>Best</source>
<translation>Melhor</translation>
</message>
<message>
<location filename="../src/ui/charts/convergence_chart.cpp" />
<source>When you run a search, this chart shows how its plans improve.</source>
<translation>Uma busca mostra aqui como seus planos melhoram.</translation>
</message>
<message>
<location filename="../src/ui/charts/demand_chart.cpp" />
<source>Time (%1)</source>
<translation>Tempo (%1)</translation>
</message>
<message>
<location filename="../src/ui/charts/demand_chart.cpp" />
<source>Demand of the services</source>
<translation>Demanda dos serviços</translation>
</message>
<message>
<location filename="../src/ui/charts/demand_chart.cpp" />
<source>All VMs at full load</source>
<translation>Todas as VMs em carga máxima</translation>
</message>
<message>
<location filename="../src/ui/charts/demand_chart.cpp" />
<source>Services: %1 · Hosts: %2 · Duration: %3 · Mean load: %4</source>
<translation>Serviços: %1 · Hosts: %2 · Duração: %3 · Carga média: %4</translation>
</message>
<message>
<location filename="../src/ui/charts/demand_chart.cpp" />
<source>%1 · Peak demand: %2 of the capacity</source>
<translation>%1 · Pico de demanda: %2 da capacidade</translation>
</message>
<message>
<location filename="../src/ui/charts/front_chart.cpp" />
<source>There is no front yet.</source>
<translation>Ainda não há fronteira.</translation>
</message>
<message>
<location filename="../src/ui/charts/front_chart.cpp" />
<source>Non-dominated plans</source>
<translation>Planos não dominados</translation>
</message>
<message>
<location filename="../src/ui/charts/front_chart.cpp" />
<source>Non-dominated plans: click one</source>
<translation>Planos não dominados: clique em um</translation>
</message>
<message>
<location filename="../src/ui/charts/front_chart.cpp" />
<source>%1 (size: %2)</source>
<translation>%1 (tamanho: %2)</translation>
</message>
<message>
<location filename="../src/ui/charts/front_chart.cpp" />
<source>Shown</source>
<translation>Exibido</translation>
</message>
<message>
<location filename="../src/ui/charts/histogram_chart.cpp" />
<source>Cores per task (up to)</source>
<translation>Núcleos por tarefa (até)</translation>
</message>
<message>
<location filename="../src/ui/charts/histogram_chart.cpp" />
<source>Run time (s, up to)</source>
<translation>Tempo de execução (s, até)</translation>
</message>
<message>
<location filename="../src/ui/charts/replication_chart.cpp" />
<source>Histogram of the cost</source>
<translation>Histograma do custo</translation>
</message>
<message>
<location filename="../src/ui/charts/replication_chart.cpp" />
<source>Histogram of the makespan</source>
<translation>Histograma do makespan</translation>
</message>
<message>
<location filename="../src/ui/charts/replication_chart.cpp" />
<source>The histogram fills as the replications run.</source>
<translation>O histograma se enche conforme as replicações rodam.</translation>
</message>
<message>
<location filename="../src/ui/charts/replication_chart.cpp" />
<source>Mean %1</source>
<translation>Média %1</translation>
</message>
<message>
<location filename="../src/ui/charts/replication_chart.cpp" />
<source>95th percentile %1</source>
<translation>Percentil 95: %1</translation>
</message>
<message>
<location filename="../src/ui/charts/replication_chart.cpp" />
<source>Budget %1, met in %2</source>
<translation>Orçamento %1, cumprido em %2</translation>
</message>
<message>
<location filename="../src/ui/charts/replication_chart.cpp" />
<source>Deadline %1, met in %2</source>
<translation>Prazo %1, cumprido em %2</translation>
</message>
<message>
<location filename="../src/ui/charts/series_chart.cpp" />
<source>Others</source>
<translation>Outros</translation>
</message>
<message>
<location filename="../src/ui/charts/series_chart.cpp" />
<source>There is no schedule yet.</source>
<translation>Ainda não há escalonamento.</translation>
</message>
<message>
<location filename="../src/ui/charts/series_chart.cpp" />
<source>means over %1</source>
<translation>médias a cada %1</translation>
</message>
<message>
<location filename="../src/ui/charts/series_chart.cpp" />
<source>The peak of %1 at the start is cut off.</source>
<translation>O pico de %1 no início foi cortado.</translation>
</message>
<message>
<location filename="../src/ui/charts/value_axis.cpp" />
<source>Weighted sum</source>
<translation>Soma ponderada</translation>
</message>
<message>
<location filename="../src/ui/common/field_editor.cpp" />
<source>different values</source>
<translation>valores diferentes</translation>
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
<translation>cole uma linha ou uma coluna de valores, sem os tempos</translation>
</message>
<message>
<location filename="../src/ui/common/typed_lists.cpp" />
<source>1 value, %1</source>
<translation>1 valor, %1</translation>
</message>
<message>
<location filename="../src/ui/common/typed_lists.cpp" />
<source>%1 values, mean %2</source>
<translation>%1 valores, média %2</translation>
</message>
<message>
<location filename="../src/ui/compare/compare_page.cpp" />
<source>Set up the race</source>
<translation>Configurar a disputa</translation>
</message>
<message>
<location filename="../src/ui/compare/compare_page.cpp" />
<source>Show or hide the algorithms, the objective and the docks</source>
<translation>Mostrar ou ocultar os algoritmos, o objetivo e os painéis</translation>
</message>
<message>
<location filename="../src/ui/compare/compare_page.cpp" />
<source>Compare</source>
<translation>Comparar</translation>
</message>
<message>
<location filename="../src/ui/compare/compare_page.cpp" />
<source>Race</source>
<comment>the noun</comment>
<translation>Disputa</translation>
</message>
<message>
<location filename="../src/ui/compare/compare_page.cpp" />
<source>Highlight</source>
<translation>Destaque</translation>
</message>
<message>
<location filename="../src/ui/compare/compare_page.cpp" />
<source>Against the first run</source>
<translation>Em relação à primeira execução</translation>
</message>
<message>
<location filename="../src/ui/compare/compare_page.cpp" />
<source>Highlight tasks on another VM</source>
<translation>Destacar tarefas em outra VM</translation>
</message>
<message>
<location filename="../src/ui/compare/compare_page.cpp" />
<source>Highlight tasks with another start</source>
<translation>Destacar tarefas com outro início</translation>
</message>
<message>
<location filename="../src/ui/compare/compare_page.cpp" />
<source>Show all tasks alike</source>
<translation>Não destacar tarefas</translation>
</message>
<message>
<location filename="../src/ui/compare/compare_page.cpp" />
<source>Show everything (0)</source>
<translation>Enquadrar tudo (0)</translation>
</message>
<message>
<location filename="../src/ui/compare/compare_page.cpp" />
<source>Export the table…</source>
<translation>Exportar a tabela…</translation>
</message>
<message>
<location filename="../src/ui/compare/compare_page.cpp" />
<source>&amp;Copy the table</source>
<translation>&amp;Copiar a tabela</translation>
</message>
<message>
<location filename="../src/ui/compare/compare_page.cpp" />
<source>Tick some algorithms and press Race to compare them on the open scenario.
Or select stored runs in the History, and compare those.</source>
<translation>Marque alguns algoritmos e pressione Disputar para vê-los lado a lado no cenário aberto.
Ou selecione execuções armazenadas no Histórico e compare-as.</translation>
</message>
<message>
<location filename="../src/ui/compare/compare_page.cpp" />
<source>The race on %1 was stopped when another scenario was opened. Its runs are in the History.</source>
<translation>A disputa em %1 foi parada quando outro cenário foi aberto. Suas execuções estão no Histórico.</translation>
</message>
<message>
<location filename="../src/ui/compare/compare_page.cpp" />
<source>Untitled</source>
<translation>Sem título</translation>
</message>
<message>
<location filename="../src/ui/compare/compare_page.cpp" />
<source>The race has not ended, so these results may change.</source>
<translation>A disputa não terminou, então estes valores podem mudar.</translation>
</message>
<message>
<location filename="../src/ui/compare/comparison_view.cpp" />
<source>Metrics, side by side</source>
<translation>Métricas, lado a lado</translation>
</message>
<message>
<location filename="../src/ui/compare/curves_chart.cpp" />
<source>Convergence curves</source>
<translation>Curvas de convergência</translation>
</message>
<message>
<location filename="../src/ui/compare/curves_chart.cpp" />
<source>The searches' curves show here.</source>
<translation>As curvas das buscas aparecem aqui.</translation>
</message>
<message>
<location filename="../src/ui/compare/curves_chart.cpp" />
<source>These runs have different objectives.</source>
<translation>Estas execuções têm objetivos diferentes.</translation>
</message>
<message>
<location filename="../src/ui/compare/curves_chart.cpp" />
<source>%1 (not feasible)</source>
<translation>%1 (inviável)</translation>
</message>
<message>
<location filename="../src/ui/compare/gantt_stack.cpp" />
<source>Gantt charts, side by side</source>
<translation>Gráficos de Gantt, lado a lado</translation>
</message>
<message>
<location filename="../src/ui/compare/gantt_stack.cpp" />
<source>%1 is a run on services, and has no tasks.</source>
<translation>%1 é uma execução sobre serviços e não tem tarefas.</translation>
</message>
<message>
<location filename="../src/ui/compare/gantt_stack.cpp" />
<source>%1 gave no schedule.</source>
<translation>%1 não gerou escalonamento.</translation>
</message>
<message>
<location filename="../src/ui/compare/gantt_stack.cpp" />
<source>%1 is working…</source>
<translation>%1 está trabalhando…</translation>
</message>
<message>
<location filename="../src/ui/compare/gantt_stack.cpp" />
<source>Gantt chart of %1</source>
<translation>Gráfico de Gantt de %1</translation>
</message>
<message numerus="yes">
<location filename="../src/ui/compare/gantt_stack.cpp" />
<source>%n {task|tasks} moved</source>
<translation>
<numerusform>%n tarefa movida</numerusform>
<numerusform>%n tarefas movidas</numerusform>
</translation>
</message>
<message>
<location filename="../src/ui/compare/gantt_stack.cpp" />
<source>mean %1</source>
<translation>média %1</translation>
</message>
<message>
<location filename="../src/ui/compare/gantt_stack.cpp" />
<source>best</source>
<translation>melhor</translation>
</message>
<message>
<location filename="../src/ui/compare/host_stack.cpp" />
<source>Hosts over time, side by side</source>
<translation>Hosts ao longo do tempo, lado a lado</translation>
</message>
<message>
<location filename="../src/ui/compare/host_stack.cpp" />
<source>Hosts over time under %1</source>
<translation>Hosts ao longo do tempo com %1</translation>
</message>
<message>
<location filename="../src/ui/compare/race_form.cpp" />
<source>Every search may evaluate the same number of plans.</source>
<translation>Todas as buscas podem avaliar o mesmo número de planos.</translation>
</message>
<message>
<location filename="../src/ui/compare/race_form.cpp" />
<source>All pull their edge data</source>
<translation>Todos puxam os dados das arestas</translation>
</message>
<message>
<location filename="../src/ui/compare/race_form.cpp" />
<source>Algorithms to race</source>
<translation>Algoritmos na disputa</translation>
</message>
<message>
<location filename="../src/ui/compare/race_form.cpp" />
<source>A dispatcher cannot send data in advance, because it has not chosen the VM yet. This option applies the same rule to planners.</source>
<translation>Um despachante não pode enviar dados de antemão, pois ainda não escolheu a VM. Esta opção impõe a mesma regra aos planejadores.</translation>
</message>
<message>
<location filename="../src/ui/compare/race_form.cpp" />
<source>Tick 2 to %1 algorithms.</source>
<translation>Marque de 2 a %1 algoritmos.</translation>
</message>
<message>
<location filename="../src/ui/compare/race_form.cpp" />
<source>A race needs a scenario that can run.</source>
<translation>Uma disputa precisa de um cenário executável.</translation>
</message>
<message>
<location filename="../src/ui/compare/race_form.cpp" />
<source>Race</source>
<translation>Disputar</translation>
</message>
<message>
<location filename="../src/ui/compare/race_form.cpp" />
<source>Race %1 algorithms</source>
<translation>Disputar com estes %1</translation>
</message>
<message>
<location filename="../src/ui/compare/race_form.cpp" />
<source>Stop the race</source>
<translation>Parar a disputa</translation>
</message>
<message>
<location filename="../src/ui/compare/race_form.cpp" />
<source>Race again</source>
<translation>Disputar de novo</translation>
</message>
<message>
<location filename="../src/ui/compare/run_field.cpp" />
<source>%1, run %2</source>
<translation>%1, execução %2</translation>
</message>
<message>
<location filename="../src/ui/compare/verdict_panel.cpp" />
<source>The race is running. Algorithms that have not finished: %1 of %2.</source>
<translation>Disputando… Ainda trabalhando: %1 de %2.</translation>
</message>
<message>
<location filename="../src/ui/compare/verdict_panel.cpp" />
<source>The scenario has changed since this race.</source>
<translation>O cenário mudou desde esta disputa.</translation>
</message>
<message>
<location filename="../src/ui/compare/verdict_panel.cpp" />
<source>In the first replication, which the charts show: %1</source>
<translation>Na primeira replicação, que os gráficos mostram: %1</translation>
</message>
<message>
<location filename="../src/ui/document/elsewhere_box.cpp" />
<source>Choose a new or an existing database</source>
<translation>Escolha um banco de dados novo ou existente</translation>
</message>
<message>
<location filename="../src/ui/document/elsewhere_box.cpp" />
<source>Databases of runs (*.sqlite *.db)</source>
<translation>Bancos de dados de execuções (*.sqlite *.db)</translation>
</message>
<message>
<location filename="../src/ui/document/unstored_runs.cpp" />
<source>The run was not stored</source>
<translation>A execução não foi armazenada</translation>
</message>
<message>
<location filename="../src/ui/document/unstored_runs.cpp" />
<source>&amp;Don't store</source>
<translation>&amp;Não armazenar</translation>
</message>
<message>
<location filename="../src/ui/document/unstored_runs.cpp" />
<source>Store &amp;elsewhere…</source>
<translation>Armazenar em &amp;outro lugar…</translation>
</message>
<message numerus="yes">
<location filename="../src/ui/document/unstored_runs.cpp" />
<source>{The result is|%n results are} shown, but {it|they} could not be added to the history.</source>
<translation>
<numerusform>O resultado é exibido, mas não pôde ser adicionado ao histórico.</numerusform>
<numerusform>%n resultados são exibidos, mas não puderam ser adicionados ao histórico.</numerusform>
</translation>
</message>
<message>
<location filename="../src/ui/document/unstored_runs.cpp" />
<source>Stored</source>
<translation>Armazenada</translation>
</message>
<message>
<location filename="../src/ui/document/unstored_runs.cpp" />
<source>Stored in %1. Open that file to see its runs.</source>
<translation>Armazenada em %1. Abra esse arquivo para ver as execuções.</translation>
</message>
<message>
<location filename="../src/ui/document/unstored_runs.cpp" />
<source>The run is kept in %1 instead.</source>
<translation>Em vez disso, a execução foi guardada em %1.</translation>
</message>
<message>
<location filename="../src/ui/document/unstored_runs.cpp" />
<source>The run could not be stored anywhere else, so it is lost.</source>
<translation>Não foi possível guardar a execução em nenhum outro lugar, e ela se perdeu.</translation>
</message>
<message>
<location filename="../src/ui/document/unstored_runs.cpp" />
<source>When Cloudloom last closed, a run could not be added to the history.</source>
<translation>Na última vez em que o Cloudloom foi fechado, não foi possível adicionar uma execução ao histórico.</translation>
</message>
<message>
<location filename="../src/ui/editors/canvas/canvas.cpp" />
<source>%1: %2 %3</source>
<translation>%1: %2 %3</translation>
</message>
<message>
<location filename="../src/ui/editors/canvas/canvas.cpp" />
<source>Drag from here to connect</source>
<translation>Arraste daqui para conectar</translation>
</message>
<message>
<location filename="../src/ui/editors/canvas/canvas_commands.cpp" />
<source>&amp;Align</source>
<translation>&amp;Alinhar</translation>
</message>
<message>
<location filename="../src/ui/editors/canvas/canvas_commands.cpp" />
<source>align</source>
<translation>alinhar</translation>
</message>
<message>
<location filename="../src/ui/editors/canvas/canvas_commands.cpp" />
<source>&amp;Left edges</source>
<translation>Bordas &amp;esquerdas</translation>
</message>
<message>
<location filename="../src/ui/editors/canvas/canvas_commands.cpp" />
<source>&amp;Centres, in a column</source>
<translation>&amp;Centros, em coluna</translation>
</message>
<message>
<location filename="../src/ui/editors/canvas/canvas_commands.cpp" />
<source>&amp;Right edges</source>
<translation>Bordas &amp;direitas</translation>
</message>
<message>
<location filename="../src/ui/editors/canvas/canvas_commands.cpp" />
<source>&amp;Top edges</source>
<translation>Bordas &amp;superiores</translation>
</message>
<message>
<location filename="../src/ui/editors/canvas/canvas_commands.cpp" />
<source>&amp;Middles, in a row</source>
<translation>&amp;Meios, em linha</translation>
</message>
<message>
<location filename="../src/ui/editors/canvas/canvas_commands.cpp" />
<source>&amp;Bottom edges</source>
<translation>Bordas &amp;inferiores</translation>
</message>
<message>
<location filename="../src/ui/editors/canvas/canvas_commands.cpp" />
<source>Space evenly &amp;across</source>
<translation>Distribuir na &amp;horizontal</translation>
</message>
<message>
<location filename="../src/ui/editors/canvas/canvas_commands.cpp" />
<source>Space evenly &amp;down</source>
<translation>Distribuir na &amp;vertical</translation>
</message>
<message>
<location filename="../src/ui/editors/canvas/canvas_commands.cpp" />
<source>Re&amp;name</source>
<translation>Re&amp;nomear</translation>
</message>
<message>
<location filename="../src/ui/editors/canvas/canvas_commands.cpp" />
<source>C&amp;onnect</source>
<translation>Con&amp;ectar</translation>
</message>
<message>
<location filename="../src/ui/editors/canvas/canvas_commands.cpp" />
<source>A&amp;rrange automatically</source>
<translation>Organi&amp;zar automaticamente</translation>
</message>
<message>
<location filename="../src/ui/editors/canvas/canvas_commands.cpp" />
<source>arrange</source>
<translation>organizar</translation>
</message>
<message>
<location filename="../src/ui/editors/canvas/canvas_commands.cpp" />
<source>&amp;Snap to the grid</source>
<translation>A&amp;justar à grade</translation>
</message>
<message>
<location filename="../src/ui/editors/canvas/canvas_commands.cpp" />
<source>Zoom out</source>
<translation>Reduzir</translation>
</message>
<message>
<location filename="../src/ui/editors/canvas/canvas_commands.cpp" />
<source>Zoom in</source>
<translation>Ampliar</translation>
</message>
<message>
<location filename="../src/ui/editors/canvas/canvas_commands.cpp" />
<source>Show &amp;everything</source>
<translation>&amp;Mostrar tudo</translation>
</message>
<message>
<location filename="../src/ui/editors/canvas/canvas_commands.cpp" />
<source>space evenly</source>
<translation>distribuir</translation>
</message>
<message>
<location filename="../src/ui/editors/canvas/canvas_commands.cpp" />
<source>paste</source>
<translation>colar</translation>
</message>
<message>
<location filename="../src/ui/editors/canvas/canvas_commands.cpp" />
<source>duplicate</source>
<translation>duplicar</translation>
</message>
<message>
<location filename="../src/ui/editors/canvas/canvas_commands.cpp" />
<source>Nothing was changed</source>
<translation>Nada foi alterado</translation>
</message>
<message>
<location filename="../src/ui/editors/canvas/canvas_commands.cpp" />
<source>delete</source>
<translation>excluir</translation>
</message>
<message>
<location filename="../src/ui/editors/canvas/canvas_input.cpp" />
<source>move</source>
<translation>mover</translation>
</message>
<message>
<location filename="../src/ui/editors/editing.cpp" />
<source>Properties</source>
<translation>Propriedades</translation>
</message>
<message>
<location filename="../src/ui/editors/editing.cpp" />
<source>Problems</source>
<translation>Problemas</translation>
</message>
<message>
<location filename="../src/ui/editors/editing.cpp" />
<source>&amp;Undo</source>
<translation>&amp;Desfazer</translation>
</message>
<message>
<location filename="../src/ui/editors/editing.cpp" />
<source>&amp;Redo</source>
<translation>&amp;Refazer</translation>
</message>
<message>
<location filename="../src/ui/editors/editing.cpp" />
<source>Cu&amp;t</source>
<translation>Recor&amp;tar</translation>
</message>
<message>
<location filename="../src/ui/editors/editing.cpp" />
<source>&amp;Copy</source>
<translation>&amp;Copiar</translation>
</message>
<message>
<location filename="../src/ui/editors/editing.cpp" />
<source>&amp;Paste</source>
<translation>C&amp;olar</translation>
</message>
<message>
<location filename="../src/ui/editors/editing.cpp" />
<source>Dup&amp;licate</source>
<translation>Dup&amp;licar</translation>
</message>
<message>
<location filename="../src/ui/editors/editing.cpp" />
<source>&amp;Delete</source>
<translation>E&amp;xcluir</translation>
</message>
<message>
<location filename="../src/ui/editors/editing.cpp" />
<source>Select &amp;all</source>
<translation>&amp;Selecionar tudo</translation>
</message>
<message>
<location filename="../src/ui/editors/editing.cpp" />
<source>&amp;Generate…</source>
<translation>&amp;Gerar…</translation>
</message>
<message>
<location filename="../src/ui/editors/editor_page.cpp" />
<source>Generate…</source>
<translation>Gerar…</translation>
</message>
<message>
<location filename="../src/ui/editors/editor_page.cpp" />
<source>Make a workload, datasets or a platform from a seed</source>
<translation>Gerar uma carga de trabalho, conjuntos de dados ou uma plataforma a partir de uma semente</translation>
</message>
<message>
<location filename="../src/ui/editors/file_actions.cpp" />
<source>The file was not written</source>
<translation>O arquivo não foi gravado</translation>
</message>
<message>
<location filename="../src/ui/editors/file_actions.cpp" />
<source>&amp;Save</source>
<translation>&amp;Salvar</translation>
</message>
<message>
<location filename="../src/ui/editors/file_actions.cpp" />
<source>Save &amp;as…</source>
<translation>Salvar &amp;como…</translation>
</message>
<message>
<location filename="../src/ui/editors/file_actions.cpp" />
<source>&amp;Export workload</source>
<translation>&amp;Exportar carga de trabalho</translation>
</message>
<message>
<location filename="../src/ui/editors/file_actions.cpp" />
<source>%1…</source>
<translation>%1…</translation>
</message>
<message>
<location filename="../src/ui/editors/file_actions.cpp" />
<source>Unsaved work is not protected against a crash. %1</source>
<translation>O trabalho não salvo não está protegido contra falhas. %1</translation>
</message>
<message>
<location filename="../src/ui/editors/file_actions.cpp" />
<source>Unsaved changes</source>
<translation>Alterações não salvas</translation>
</message>
<message>
<location filename="../src/ui/editors/file_actions.cpp" />
<source>&amp;Don't save</source>
<translation>&amp;Não salvar</translation>
</message>
<message>
<location filename="../src/ui/editors/file_actions.cpp" />
<source>Save the changes to this scenario?</source>
<translation>Salvar as alterações deste cenário?</translation>
</message>
<message>
<location filename="../src/ui/editors/file_actions.cpp" />
<source>Save the changes to %1?</source>
<translation>Salvar as alterações em %1?</translation>
</message>
<message>
<location filename="../src/ui/editors/file_actions.cpp" />
<source>Save the scenario</source>
<translation>Salvar o cenário</translation>
</message>
<message>
<location filename="../src/ui/editors/file_actions.cpp" />
<source>set the name</source>
<translation>definir o nome</translation>
</message>
<message>
<location filename="../src/ui/editors/file_actions.cpp" />
<source>Some data could not be exported</source>
<translation>Exportado, com perdas</translation>
</message>
<message>
<location filename="../src/ui/editors/file_actions.cpp" />
<source>Recover unsaved work</source>
<translation>Recuperar trabalho não salvo</translation>
</message>
<message>
<location filename="../src/ui/editors/file_actions.cpp" />
<source>Cloudloom did not close properly. It kept your unsaved changes to %1, as they were on %2.</source>
<translation>O Cloudloom não foi fechado corretamente. Ele guardou suas alterações não salvas em %1, como estavam em %2.</translation>
</message>
<message>
<location filename="../src/ui/editors/file_actions.cpp" />
<source>a new scenario</source>
<translation>um novo cenário</translation>
</message>
<message>
<location filename="../src/ui/editors/file_actions.cpp" />
<source>&amp;Recover</source>
<translation>&amp;Recuperar</translation>
</message>
<message>
<location filename="../src/ui/editors/file_actions.cpp" />
<source>&amp;Discard</source>
<translation>&amp;Descartar</translation>
</message>
<message>
<location filename="../src/ui/editors/file_actions.cpp" />
<source>&amp;Later</source>
<translation>&amp;Mais tarde</translation>
</message>
<message>
<location filename="../src/ui/editors/file_actions.cpp" />
<source>The work cannot be recovered</source>
<translation>Não é possível recuperar o trabalho</translation>
</message>
<message>
<location filename="../src/ui/editors/generator_dialog.cpp" />
<source>Generate</source>
<translation>Gerar</translation>
</message>
<message>
<location filename="../src/ui/editors/generator_dialog.cpp" />
<source>Generator</source>
<translation>Gerador</translation>
</message>
<message>
<location filename="../src/ui/editors/generator_dialog.cpp" />
<source>Without files, it copies the scenario's own tasks.</source>
<translation>Sem arquivos, copia as tarefas do próprio cenário.</translation>
</message>
<message>
<location filename="../src/ui/editors/generator_dialog.cpp" />
<source>&amp;Generate</source>
<translation>&amp;Gerar</translation>
</message>
<message>
<location filename="../src/ui/editors/generator_dialog.cpp" />
<source>The same seed gives the same result.</source>
<translation>A mesma semente gera o mesmo resultado.</translation>
</message>
<message>
<location filename="../src/ui/editors/generator_dialog.cpp" />
<source>Generating…</source>
<translation>Gerando…</translation>
</message>
<message>
<location filename="../src/ui/editors/generator_dialog.cpp" />
<source>%1 · %2 · %3. You can undo this change.</source>
<translation>%1 · %2 · %3. Você pode desfazer esta alteração.</translation>
</message>
<message numerus="yes">
<location filename="../src/ui/editors/generator_dialog.cpp" />
<source>%n {task|tasks}</source>
<translation>
<numerusform>%n tarefa</numerusform>
<numerusform>%n tarefas</numerusform>
</translation>
</message>
<message numerus="yes">
<location filename="../src/ui/editors/generator_dialog.cpp" />
<source>%n {edge|edges}</source>
<translation>
<numerusform>%n aresta</numerusform>
<numerusform>%n arestas</numerusform>
</translation>
</message>
<message>
<location filename="../src/ui/editors/generator_dialog.cpp" />
<source>%1. Undo brings back what this replaces.</source>
<translation>%1. Desfazer restaura o que isto substitui.</translation>
</message>
<message>
<location filename="../src/ui/editors/generator_dialog.cpp" />
<source>generate</source>
<translation>gerar</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/distribution_picture.cpp" />
<source>Picture of the distribution</source>
<translation>Imagem da distribuição</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/distribution_picture.cpp" />
<source>With a variation of 0, all is exactly as stated.</source>
<translation>Com variação 0, tudo é exatamente como declarado.</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/distribution_picture.cpp" />
<source>This distribution allows a variation of at most %1.</source>
<translation>Esta distribuição admite variação de no máximo %1.</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/distribution_picture.cpp" />
<source>as stated</source>
<translation>como declarado</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/distribution_picture.cpp" />
<source>90% are %1 to %2 times the stated value</source>
<translation>90% ficam entre %1 e %2 vezes o valor declarado</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/distribution_picture.cpp" />
<source>The mean time and the shape must be above 0.</source>
<translation>O tempo médio e a forma devem ser maiores que 0.</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/distribution_picture.cpp" />
<source>mean: %1</source>
<translation>média: %1</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/distribution_picture.cpp" />
<source>Half of the failures come within %1</source>
<translation>Metade das falhas ocorre em até %1</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/infrastructure_page.cpp" />
<source>Diagram</source>
<translation>Diagrama</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/infrastructure_page.cpp" />
<source>There are no VMs yet. Add one, or paste rows from a spreadsheet.</source>
<translation>Ainda não há VMs. Adicione uma ou cole linhas de uma planilha.</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/infrastructure_page.cpp" />
<source>A VM type is what a cloud offers for rent. An algorithm leases as many VMs of it as it needs.
Add one, paste a price list from a spreadsheet, or choose one under Presets.</source>
<translation>Um tipo de VM é o que uma nuvem oferece para alugar. Um algoritmo aluga quantas VMs dele precisar.
Adicione um, cole uma lista de preços de uma planilha ou escolha uma em Predefinições.</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/infrastructure_page.cpp" />
<source>Add VM</source>
<translation>Nova VM</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/infrastructure_page.cpp" />
<source>Add a VM (Insert)</source>
<translation>Adicionar uma VM (Insert)</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/infrastructure_page.cpp" />
<source>Add type</source>
<translation>Adicionar tipo</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/infrastructure_page.cpp" />
<source>Add a VM type (Insert)</source>
<translation>Adicionar um tipo de VM (Insert)</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/infrastructure_page.cpp" />
<source>use preset</source>
<translation>usar predefinição</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/infrastructure_page.cpp" />
<source>Presets</source>
<translation>Predefinições</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/infrastructure_page.cpp" />
<source>Replace the platform with a ready-made one</source>
<translation>Substituir a plataforma por uma pronta</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/part_palette.cpp" />
<source>Drag it onto the canvas, or click</source>
<translation>Arraste para o diagrama ou clique</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_canvas.cpp" />
<source>with one host</source>
<translation>com um host</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_canvas.cpp" />
<source>holds VMs</source>
<translation>abriga VMs</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_canvas.cpp" />
<source>leased as needed</source>
<translation>alugado conforme a demanda</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_canvas.cpp" />
<source>inputs, outputs</source>
<translation>entradas, saídas</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_canvas.cpp" />
<source>copied to VMs</source>
<translation>copiado em VMs</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_canvas.cpp" />
<source>Drop it on a VM</source>
<translation>Solte sobre uma VM</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_canvas.cpp" />
<source>Drop it on another datacenter</source>
<translation>Solte sobre outro datacenter</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_canvas.cpp" />
<source>%1 has a replica already</source>
<translation>%1 já tem uma réplica</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_canvas.cpp" />
<source>Put a replica on %1</source>
<translation>Pôr uma réplica em %1</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_canvas.cpp" />
<source>Link to %1</source>
<translation>Ligar a %1</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_canvas.cpp" />
<source>add replica</source>
<translation>adicionar réplica</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_canvas.cpp" />
<source>add link</source>
<translation>adicionar enlace</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_canvas.cpp" />
<source>A host must be in a datacenter</source>
<translation>Um host fica em um datacenter</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_canvas.cpp" />
<source>Put it in %1</source>
<translation>Colocar em %1</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_canvas.cpp" />
<source>Always place it on %1</source>
<translation>Fixar em %1</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_canvas.cpp" />
<source>Let the placement policy choose a host</source>
<translation>Deixar para a política de alocação</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_canvas.cpp" />
<source>Any host in %1</source>
<translation>Qualquer host de %1</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_canvas.cpp" />
<source>There is a client already</source>
<translation>Já existe um cliente</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_canvas.cpp" />
<source>Put it in a new datacenter</source>
<translation>Colocar em um novo datacenter</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_canvas.cpp" />
<source>add %1</source>
<translation>adicionar %1</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_canvas.cpp" />
<source>Add &amp;here</source>
<translation>Adicionar a&amp;qui</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_canvas.cpp" />
<source>&amp;Unpin</source>
<translation>Desa&amp;fixar</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_canvas.cpp" />
<source>unpin</source>
<translation>desafixar</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_canvas.cpp" />
<source>Remove the re&amp;plica on</source>
<translation>Remover a ré&amp;plica em</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_canvas.cpp" />
<source>remove replica</source>
<translation>remover réplica</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_diagram.cpp" />
<source>%1 MB/s</source>
<translation>%1 MB/s</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_diagram.cpp" />
<source>Services: %1</source>
<translation>Serviços: %1</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_diagram.cpp" />
<source>The services are too many to draw. The tab VMs and the Workload workspace list them.</source>
<translation>Há serviços demais para desenhar. A aba VMs e a área Carga os listam.</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_diagram.cpp" />
<source>↑ %1  ↓ %2 MB/s</source>
<translation>↑ %1  ↓ %2 MB/s</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_diagram.cpp" />
<source>Drop a host here</source>
<translation>Solte um host aqui</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_diagram.cpp" />
<source>Drop a VM here</source>
<translation>Solte uma VM aqui</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_diagram.cpp" />
<source>Holds members of a group</source>
<translation>Abriga membros de um grupo</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_diagram.cpp" />
<source>CPU</source>
<translation>CPU</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_diagram.cpp" />
<source>It is billed in periods of %1.</source>
<translation>A cobrança é em períodos de %1.</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_diagram.cpp" />
<source>It is billed for the exact time.</source>
<translation>A cobrança é pelo tempo exato.</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_diagram.cpp" />
<source>%1 · %2 per hour</source>
<translation>%1 · %2 por hora</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_diagram.cpp" />
<source>A VM of this type is leased when it is needed, and boots in %1.</source>
<translation>Uma VM deste tipo é alugada quando é necessária e inicializa em %1.</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_diagram.cpp" />
<source>at most %1</source>
<translation>no máximo %1</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_diagram.cpp" />
<source>%1 · load %2</source>
<translation>%1 · carga %2</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_diagram.cpp" />
<source>The placement policy puts it on: %1</source>
<translation>A política de alocação a coloca em: %1</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_diagram.cpp" />
<source>on demand · %1</source>
<translation>sob demanda · %1</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_diagram.cpp" />
<source>Not enough cores</source>
<translation>Faltam núcleos</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_diagram.cpp" />
<source>Not enough MIPS</source>
<translation>Faltam MIPS</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_diagram.cpp" />
<source>Not enough RAM</source>
<translation>Falta RAM</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_diagram.cpp" />
<source>Not enough disk</source>
<translation>Falta disco</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_diagram.cpp" />
<source>Needs a host</source>
<translation>Precisa de um host</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_diagram.cpp" />
<source>%1 · no replica</source>
<translation>%1 · sem réplica</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_diagram.cpp" />
<source>Too many objects to draw</source>
<translation>Grande demais para desenhar</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_diagram.cpp" />
<source>The tables show all of them. If you set Count to make a group, the group is drawn as one shape.</source>
<translation>As tabelas mostram todos. Um grupo, criado com Quantidade, é desenhado como uma só forma.</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_diagram.cpp" />
<source>Drag a VM here</source>
<translation>Arraste uma VM para cá</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/platform_diagram.cpp" />
<source>Tasks run on VMs, and one VM is enough to start.
Add datacenters to study placement, energy and slow links.
Or take a whole platform from Presets.</source>
<translation>As tarefas executam em VMs, e uma VM basta para começar.
Adicione datacenters para estudar alocação, energia e enlaces lentos.
Ou escolha uma plataforma completa em Predefinições.</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/uncertainty_panel.cpp" />
<source>There are no random failures. You can add them for a VM, a VM type, a host or a datacenter.</source>
<translation>Nada falha ao acaso. Uma falha ocorre em uma VM, um tipo de VM, um host ou um datacenter.</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/uncertainty_panel.cpp" />
<source>There are no outages at set times. To add one, you can also right-click a VM in the Gantt chart.</source>
<translation>Nada cai em um instante definido. Você também pode clicar com o botão direito em uma faixa do gráfico de Gantt para derrubar sua VM.</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/uncertainty_panel.cpp" />
<source>Run-time noise</source>
<translation>Ruído do tempo de execução</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/uncertainty_panel.cpp" />
<source>Bandwidth noise</source>
<translation>Ruído da banda</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/uncertainty_panel.cpp" />
<source>Attempts and checkpoints</source>
<translation>Tentativas e checkpoints</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/uncertainty_panel.cpp" />
<source>Add failure</source>
<translation>Adicionar falha</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/uncertainty_panel.cpp" />
<source>Failures at random times</source>
<translation>Falhas em instantes aleatórios</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/uncertainty_panel.cpp" />
<source>Add outage</source>
<translation>Adicionar indisponibilidade</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/uncertainty_panel.cpp" />
<source>Outages at set times</source>
<translation>Indisponibilidades em instantes definidos</translation>
</message>
<message>
<location filename="../src/ui/editors/infrastructure/uncertainty_panel.cpp" />
<source>Algorithms plan with the stated values. The simulation then adds the noise and failures that you set here. The random seed of the run decides the random values.</source>
<translation>Os algoritmos planejam com os valores declarados e depois encontram o que se define aqui. A semente da execução decide os sorteios.</translation>
</message>
<message>
<location filename="../src/ui/editors/list_details.cpp" />
<source>The curve replaces the idle power and the busy power.</source>
<translation>A curva substitui a potência ociosa e a potência em carga.</translation>
</message>
<message>
<location filename="../src/ui/editors/list_details.cpp" />
<source>Clear</source>
<translation>Limpar</translation>
</message>
<message>
<location filename="../src/ui/editors/list_details.cpp" />
<source>Each value lasts</source>
<translation>Cada valor dura</translation>
</message>
<message>
<location filename="../src/ui/editors/list_details.cpp" />
<source>Read a file…</source>
<translation>Ler um arquivo…</translation>
</message>
<message>
<location filename="../src/ui/editors/list_details.cpp" />
<source>Copy the values from a CSV file of times and values</source>
<translation>Copiar os valores de um arquivo CSV de tempos e valores</translation>
</message>
<message>
<location filename="../src/ui/editors/list_details.cpp" />
<source>All files (*)</source>
<translation>Todos os arquivos (*)</translation>
</message>
<message>
<location filename="../src/ui/editors/list_picture.cpp" />
<source>full load</source>
<translation>carga máxima</translation>
</message>
<message>
<location filename="../src/ui/editors/list_picture.cpp" />
<source>idle</source>
<translation>ocioso</translation>
</message>
<message>
<location filename="../src/ui/editors/list_picture.cpp" />
<source>At %1: %2</source>
<translation>Em %1: %2</translation>
</message>
<message>
<location filename="../src/ui/editors/problems_panel.cpp" />
<source>Problems (%1)</source>
<translation>Problemas (%1)</translation>
</message>
<message>
<location filename="../src/ui/editors/problems_panel.cpp" />
<source>There are no problems. The scenario is ready to run.</source>
<translation>Nenhum. O cenário está pronto para executar.</translation>
</message>
<message>
<location filename="../src/ui/editors/problems_panel.cpp" />
<source>Checking…</source>
<translation>Verificando…</translation>
</message>
<message>
<location filename="../src/ui/editors/properties_panel.cpp" />
<source>None: equally near to all</source>
<translation>Nenhum: igualmente perto de todos</translation>
</message>
<message>
<location filename="../src/ui/editors/properties_panel.cpp" />
<source>Fewer fields</source>
<translation>Menos campos</translation>
</message>
<message>
<location filename="../src/ui/editors/properties_panel.cpp" />
<source>More fields</source>
<translation>Mais campos</translation>
</message>
<message>
<location filename="../src/ui/editors/properties_panel.cpp" />
<source>Fields that this scenario does not use: %1</source>
<translation>Campos que este cenário não usa: %1</translation>
</message>
<message>
<location filename="../src/ui/editors/signal_dialog.cpp" />
<source>Column of the times</source>
<translation>Coluna dos tempos</translation>
</message>
<message>
<location filename="../src/ui/editors/signal_dialog.cpp" />
<source>Unit of the times</source>
<translation>Unidade dos tempos</translation>
</message>
<message>
<location filename="../src/ui/editors/signal_dialog.cpp" />
<source>Column of the values</source>
<translation>Coluna dos valores</translation>
</message>
<message>
<location filename="../src/ui/editors/signal_dialog.cpp" />
<source>Unit of the values</source>
<translation>Unidade dos valores</translation>
</message>
<message>
<location filename="../src/ui/editors/signal_dialog.cpp" />
<source>Time 0 of the run</source>
<translation>Tempo 0 da execução</translation>
</message>
<message>
<location filename="../src/ui/editors/signal_dialog.cpp" />
<source>A time of the file, such as 2022-07-01 06:00. The values before it come after the last value.</source>
<translation>Um tempo do arquivo, como 2022-07-01 06:00. Os valores anteriores a ele vêm depois do último valor.</translation>
</message>
<message>
<location filename="../src/ui/editors/signal_dialog.cpp" />
<source>Use these values</source>
<translation>Usar estes valores</translation>
</message>
<message>
<location filename="../src/ui/editors/signal_dialog.cpp" />
<source>The first two days of the run (%1)</source>
<translation>Os dois primeiros dias da execução (%1)</translation>
</message>
<message>
<location filename="../src/ui/editors/signal_dialog.cpp" />
<source>All values (%1)</source>
<translation>Todos os valores (%1)</translation>
</message>
<message>
<location filename="../src/ui/editors/signal_dialog.cpp" />
<source>Time 0 is %1. Each value lasts %2 s. The values are copied into the scenario.</source>
<translation>O tempo 0 é %1. Cada valor dura %2 s. Os valores são copiados para o cenário.</translation>
</message>
<message>
<location filename="../src/ui/editors/surface.cpp" />
<source>set %1</source>
<translation>definir %1</translation>
</message>
<message>
<location filename="../src/ui/editors/surface.cpp" />
<source>%1 datacenters</source>
<translation>%1 datacenters</translation>
</message>
<message>
<location filename="../src/ui/editors/surface.cpp" />
<source>%1 hosts</source>
<translation>%1 hosts</translation>
</message>
<message>
<location filename="../src/ui/editors/surface.cpp" />
<source>%1 VMs</source>
<translation>%1 VMs</translation>
</message>
<message>
<location filename="../src/ui/editors/surface.cpp" />
<source>%1 VM types</source>
<translation>%1 tipos de VM</translation>
</message>
<message>
<location filename="../src/ui/editors/surface.cpp" />
<source>%1 links</source>
<translation>%1 enlaces</translation>
</message>
<message>
<location filename="../src/ui/editors/surface.cpp" />
<source>Link</source>
<translation>Enlace</translation>
</message>
<message>
<location filename="../src/ui/editors/surface.cpp" />
<source>%1 datasets</source>
<translation>%1 conjuntos de dados</translation>
</message>
<message>
<location filename="../src/ui/editors/surface.cpp" />
<source>%1 workflows</source>
<translation>%1 workflows</translation>
</message>
<message>
<location filename="../src/ui/editors/surface.cpp" />
<source>%1 tasks</source>
<translation>%1 tarefas</translation>
</message>
<message>
<location filename="../src/ui/editors/surface.cpp" />
<source>%1 edges</source>
<translation>%1 arestas</translation>
</message>
<message>
<location filename="../src/ui/editors/surface.cpp" />
<source>%1 failures</source>
<translation>%1 falhas</translation>
</message>
<message>
<location filename="../src/ui/editors/surface.cpp" />
<source>Failure</source>
<translation>Falha</translation>
</message>
<message>
<location filename="../src/ui/editors/surface.cpp" />
<source>%1 outages</source>
<translation>%1 indisponibilidades</translation>
</message>
<message>
<location filename="../src/ui/editors/surface.cpp" />
<source>Pasted cells</source>
<translation>Células coladas</translation>
</message>
<message>
<location filename="../src/ui/editors/surface.cpp" />
<source>Some cells were not pasted</source>
<translation>Nem tudo foi colado</translation>
</message>
<message>
<location filename="../src/ui/editors/tables/sheet_edits.cpp" />
<source>Row %1, column %2 of the pasted cells: %3.</source>
<translation>Linha %1, coluna %2 das células coladas: %3.</translation>
</message>
<message>
<location filename="../src/ui/editors/tables/sheet_edits.cpp" />
<source>the table has no more columns</source>
<translation>a tabela não tem mais colunas</translation>
</message>
<message>
<location filename="../src/ui/editors/tables/sheet_edits.cpp" />
<source>clear</source>
<translation>limpar</translation>
</message>
<message>
<location filename="../src/ui/editors/tables/sheet_view.cpp" />
<source>How the loads were read</source>
<translation>Como as cargas foram lidas</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workflow_canvas.cpp" />
<source>Critical &amp;path</source>
<translation>Camin&amp;ho crítico</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workflow_canvas.cpp" />
<source>Mark the critical path: the longest chain of tasks and transfers</source>
<translation>Marcar o caminho crítico: a cadeia mais longa de tarefas e transferências</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workflow_canvas.cpp" />
<source>Scheduled on %1</source>
<translation>Escalonada em %1</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workflow_canvas.cpp" />
<source>waiting</source>
<translation>em espera</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workflow_canvas.cpp" />
<source>%1 done</source>
<translation>%1 concluídas</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workflow_canvas.cpp" />
<source>done on %1</source>
<translation>concluída em %1</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workflow_canvas.cpp" />
<source>running on %1</source>
<translation>executando em %1</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workflow_canvas.cpp" />
<source>The critical path needs a scenario that can run.</source>
<translation>O caminho crítico precisa de um cenário executável.</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workflow_canvas.cpp" />
<source>Critical path: %1 at the mean speed and bandwidth</source>
<translation>Caminho crítico: %1 com velocidade e banda médias</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workflow_canvas.cpp" />
<source>Add a task here</source>
<translation>Adicionar uma tarefa aqui</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workflow_canvas.cpp" />
<source>%1 waits for %2</source>
<translation>%1 espera por %2</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workflow_canvas.cpp" />
<source>add edge</source>
<translation>adicionar aresta</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workflow_canvas.cpp" />
<source>add task</source>
<translation>adicionar tarefa</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workflow_canvas.cpp" />
<source>Add a task &amp;here</source>
<translation>Adicionar uma tarefa a&amp;qui</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workflow_diagram.cpp" />
<source>%1–%2 s</source>
<translation>%1–%2 s</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workflow_diagram.cpp" />
<source>Too many tasks to draw</source>
<translation>Tarefas demais para desenhar</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workflow_diagram.cpp" />
<source>The Tasks and Edges tables show them all.</source>
<translation>As tabelas Tarefas e Arestas mostram todas.</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workflow_diagram.cpp" />
<source>Double-click to add a task</source>
<translation>Clique duas vezes para adicionar uma tarefa</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workflow_diagram.cpp" />
<source>Drag from the dot on a task to another task, which then waits for it.
Drag to empty space to add a new task there.
You can also generate a workload, or paste tasks from a spreadsheet.</source>
<translation>Arraste do ponto de uma tarefa até outra, que passará a esperar por ela.
Solte em um espaço vazio, e uma nova tarefa aparece ali.
Ou gere uma carga de trabalho, ou cole tarefas de uma planilha.</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workload_page.cpp" />
<source>There are no tasks yet. Add one, or paste rows from a spreadsheet, with a header such as id, length, parents.</source>
<translation>Ainda não há tarefas. Adicione uma ou cole linhas de uma planilha, com um cabeçalho como id, length, parents.</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workload_page.cpp" />
<source>Graph</source>
<translation>Grafo</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workload_page.cpp" />
<source>There are no edges yet. Draw them in the graph, or paste rows of from, to and size.</source>
<translation>Ainda não há arestas. Desenhe-as no grafo ou cole linhas com origem, destino e tamanho (from, to, size).</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workload_page.cpp" />
<source>There are no tasks yet. Paste a matrix with a row for each task and a column for each VM.</source>
<translation>Ainda não há tarefas. Cole uma matriz com uma linha por tarefa e uma coluna por VM.</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workload_page.cpp" />
<source>A run time entered here replaces length / speed, which is shown in grey.</source>
<translation>Um tempo de execução digitado aqui substitui tamanho / velocidade, que aparece em cinza.</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workload_page.cpp" />
<source>A cost entered here is added to the bill of the VM, if the task runs there.</source>
<translation>Um custo digitado aqui é somado à conta da VM, se a tarefa executar nela.</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workload_page.cpp" />
<source>Add a task (Insert)</source>
<translation>Adicionar uma tarefa (Insert)</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workload_page.cpp" />
<source>Add task</source>
<translation>Nova tarefa</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workload_page.cpp" />
<source>Add workflow</source>
<translation>Adicionar workflow</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workload_page.cpp" />
<source>Add a workflow (Insert)</source>
<translation>Adicionar um workflow (Insert)</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workload_page.cpp" />
<source>Add service</source>
<translation>Adicionar serviço</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workload_page.cpp" />
<source>Add a VM with a load (Insert)</source>
<translation>Adicionar uma VM com carga (Insert)</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workload_page.cpp" />
<source>To add a task to a workflow, set the field Workflow of the task. If you delete or duplicate a whole row here, the tasks of that workflow are deleted or duplicated too.</source>
<translation>Uma tarefa entra em um workflow pelo seu campo Workflow. Excluir ou duplicar uma linha inteira aqui faz o mesmo com as tarefas do workflow.</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workload_page.cpp" />
<source>Find services</source>
<translation>Localizar serviços</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workload_page.cpp" />
<source>Find tasks</source>
<translation>Localizar tarefas</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow/workload_page.cpp" />
<source>Selects the tasks whose id, type or workflow contains this text. Press Enter to go to the next one.</source>
<translation>Seleciona as tarefas cujo id, tipo ou workflow contém isto. Enter passa de uma para a seguinte.</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow_files.cpp" />
<source>Workflow files</source>
<translation>Arquivos de workflow</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow_files.cpp" />
<source>Add…</source>
<translation>Adicionar…</translation>
</message>
<message>
<location filename="../src/ui/editors/workflow_files.cpp" />
<source>Add workflows</source>
<translation>Adicionar workflows</translation>
</message>
<message>
<location filename="../src/ui/experiments/energy_plot.cpp" />
<source>The energy axis leaves out the range from %1 to %2 kWh.</source>
<translation>O eixo da energia omite o intervalo de %1 a %2 kWh.</translation>
</message>
<message>
<location filename="../src/ui/experiments/energy_plot.cpp" />
<source>SLA violation (%), logarithmic scale</source>
<translation>Violação de SLA (%), escala logarítmica</translation>
</message>
<message>
<location filename="../src/ui/experiments/energy_plot.cpp" />
<source>%1 overloads hosts. Its SLA violation is 0 only because its migrations lose nothing.</source>
<translation>%1 sobrecarrega hosts. Sua violação de SLA só é 0 porque suas migrações não causam perda.</translation>
</message>
<message>
<location filename="../src/ui/experiments/energy_plot.cpp" />
<source>There are more values than shapes of markers, so the shapes repeat.</source>
<translation>Há mais valores do que formas de marcador, então as formas se repetem.</translation>
</message>
<message>
<location filename="../src/ui/experiments/energy_plot.cpp" />
<source>Lower bound without overload</source>
<translation>Limite inferior sem sobrecarga</translation>
</message>
<message>
<location filename="../src/ui/experiments/energy_plot.cpp" />
<source>A violation of exactly 0 is drawn to the left of the break in the axis.</source>
<translation>Uma violação de exatamente 0 é desenhada à esquerda da quebra do eixo.</translation>
</message>
<message>
<location filename="../src/ui/experiments/entry_dialogs.cpp" />
<source>&amp;Generate this</source>
<translation>&amp;Gerar isto</translation>
</message>
<message>
<location filename="../src/ui/experiments/entry_dialogs.cpp" />
<source>Type numbers with commas between them, or a range: 10:50:10 goes from 10 to 50 in steps of 10. Decimals take a point.</source>
<translation>Digite números separados por vírgulas ou um intervalo: 10:50:10 vai de 10 a 50 em passos de 10. Use ponto como separador decimal.</translation>
</message>
<message>
<location filename="../src/ui/experiments/entry_dialogs.cpp" />
<source>Type some of these: %1.</source>
<translation>Digite alguns destes: %1.</translation>
</message>
<message>
<location filename="../src/ui/experiments/entry_dialogs.cpp" />
<source>No script</source>
<translation>Nenhum script</translation>
</message>
<message>
<location filename="../src/ui/experiments/entry_dialogs.cpp" />
<source>The stored copy of %1</source>
<translation>A cópia já guardada de %1</translation>
</message>
<message>
<location filename="../src/ui/experiments/entry_dialogs.cpp" />
<source>The experiment keeps a copy of a script that is open in the Script workspace. After an edit there, choose it here again.</source>
<translation>O experimento guarda uma cópia de um script aberto na área Script. Depois de editá-lo lá, escolha-o aqui de novo.</translation>
</message>
<message>
<location filename="../src/ui/experiments/entry_dialogs.cpp" />
<source>Open a Lua script or a template in the Script workspace.</source>
<translation>Abra um script Lua ou um modelo na área Script.</translation>
</message>
<message>
<location filename="../src/ui/experiments/entry_dialogs.cpp" />
<source>Add at least one workflow file.</source>
<translation>Adicione pelo menos um arquivo de workflow.</translation>
</message>
<message>
<location filename="../src/ui/experiments/entry_dialogs.cpp" />
<source>How files are read</source>
<translation>Leitura dos arquivos</translation>
</message>
<message>
<location filename="../src/ui/experiments/entry_dialogs.cpp" />
<source>&amp;Setting</source>
<translation>&amp;Parâmetro</translation>
</message>
<message>
<location filename="../src/ui/experiments/entry_dialogs.cpp" />
<source>&amp;Values</source>
<translation>&amp;Valores</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiment_chart.cpp" />
<source>The charts appear here while the experiment runs.</source>
<translation>Os gráficos aparecem aqui à medida que o experimento avança.</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiment_figure.cpp" />
<source>Unknown panel %1. The panels are: %2.</source>
<translation>Painel desconhecido: %1. Os painéis são: %2.</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiment_figure.cpp" />
<source>Several panels</source>
<translation>Vários painéis</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiment_figure.cpp" />
<source>A figure holds up to %1 panels, not %2.</source>
<translation>Uma figura comporta até %1 painéis, não %2.</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiment_figure.cpp" />
<source>There is no chart %1. %2</source>
<translation>O gráfico %1 não existe. %2</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiment_figure.cpp" />
<source>Objective: %1</source>
<translation>Objetivo: %1</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiment_figure.cpp" />
<source>Automatic</source>
<translation>Automático</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiment_figure.cpp" />
<source>No reference</source>
<translation>Sem referência</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiment_figure.cpp" />
<source>The best</source>
<translation>O melhor</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiment_figure.cpp" />
<source>The lower bound</source>
<translation>O limite inferior</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiment_figure.cpp" />
<source>Only the objective of an experiment has a lower bound, and only if it is minimised.</source>
<translation>Só o objetivo de um experimento tem limite inferior, e só se for minimizado.</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiment_figure.cpp" />
<source>Panel</source>
<translation>Painel</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>Write report…</source>
<translation>Gerar relatório…</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>Columns…</source>
<translation>Colunas…</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>Set-up</source>
<translation>Configuração</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>Charts</source>
<translation>Gráficos</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>Tables</source>
<translation>Tabelas</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>Outcome</source>
<translation>Conclusão</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>What the charts, the tables and the tests compare</source>
<translation>O que os gráficos, as tabelas e os testes comparam</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>Experiment</source>
<translation>Experimento</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>&amp;Not now</source>
<translation>Agora &amp;não</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>Continue &amp;elsewhere…</source>
<translation>Continuar em &amp;outro lugar…</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>The experiment has stopped, because its runs cannot be stored. It can continue in another database. The finished runs are copied there.</source>
<translation>O experimento parou porque não é possível armazenar suas execuções. Ele pode continuar em outro banco de dados, que também receberá as execuções já feitas.</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>Experiments</source>
<translation>Experimentos</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>New</source>
<translation>Novo</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>&amp;Empty experiment</source>
<translation>Experimento &amp;vazio</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>Study the open workflow's cost under a &amp;deadline</source>
<translation>Estudar o custo do workflow aberto com pra&amp;zo</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>Study: %1</source>
<translation>Estudo: %1</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>Open…</source>
<translation>Abrir…</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>An experiment, a database of runs, or anyone's results as CSV</source>
<translation>Um experimento, um banco de dados de execuções ou quaisquer resultados em CSV</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>Open an experiment or results</source>
<translation>Abrir um experimento ou resultados</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>Save…</source>
<translation>Salvar…</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>Write a folder with the figures, the tables, the raw results and the experiment</source>
<translation>Gravar uma pasta com as figuras, as tabelas, os resultados brutos e o experimento</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>Say what each column of the file holds</source>
<translation>Diga o que cada coluna do arquivo contém</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>Save the changes to this experiment? Its runs are kept either way.</source>
<translation>Salvar as alterações deste experimento? As execuções são mantidas de qualquer forma.</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>Stop the experiment that is running? Its runs are kept.</source>
<translation>Parar o experimento em andamento? As execuções são mantidas.</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>Experiments (*%1)</source>
<translation>Experimentos (*%1)</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>Save the experiment</source>
<translation>Salvar o experimento</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>The experiment was not saved</source>
<translation>O experimento não foi salvo</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source> report</source>
<translation> relatório</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>Name the report's folder</source>
<translation>Nome da pasta do relatório</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>Cancel</source>
<translation>Cancelar</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>Writing the figures…</source>
<translation>Gravando as figuras…</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>Report</source>
<translation>Relatório</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>%1 and %2 are in %3. %4</source>
<translation>%1 e %2 estão em %3. %4</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>&amp;Open the folder</source>
<translation>&amp;Abrir a pasta</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>The report was not written</source>
<translation>O relatório não foi gravado</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>%1, %2 reused from the database</source>
<translation>%1, %2 reutilizadas do banco de dados</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>Preparing the scenarios…</source>
<translation>Preparando os cenários…</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>Results from a file</source>
<translation>Resultados de um arquivo</translation>
</message>
<message numerus="yes">
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>%n {scenario|scenarios}</source>
<translation>
<numerusform>%n cenário</numerusform>
<numerusform>%n cenários</numerusform>
</translation>
</message>
<message numerus="yes">
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>%n {algorithm|algorithms}</source>
<translation>
<numerusform>%n algoritmo</numerusform>
<numerusform>%n algoritmos</numerusform>
</translation>
</message>
<message numerus="yes">
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>%1 of %n {run|runs} done</source>
<translation>
<numerusform>%1 de %n execução concluída</numerusform>
<numerusform>%1 de %n execuções concluídas</numerusform>
</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>%1, %2 of them failed</source>
<translation>%1, %2 com falha</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>Resume</source>
<translation>Retomar</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>Run experiment</source>
<translation>Executar experimento</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>Runs are stored in %1. A stored run is not repeated.</source>
<translation>As execuções ficam em %1, e nenhuma é feita duas vezes.</translation>
</message>
<message>
<location filename="../src/ui/experiments/experiments_page.cpp" />
<source>The set-up has changed since these results. Run it to bring them up to date.</source>
<translation>A configuração mudou desde estes resultados. Execute o experimento para atualizá-los.</translation>
</message>
<message>
<location filename="../src/ui/experiments/opening_dialogs.cpp" />
<source>Columns of the results</source>
<translation>Colunas dos resultados</translation>
</message>
<message>
<location filename="../src/ui/experiments/opening_dialogs.cpp" />
<source>Say what each column holds. If every algorithm has a column of its own, mark each of those as Value.</source>
<translation>Diga o que cada coluna contém. Se cada algoritmo tem sua própria coluna, marque cada uma delas como Valor.</translation>
</message>
<message>
<location filename="../src/ui/experiments/opening_dialogs.cpp" />
<source>&amp;Larger values are better</source>
<translation>Valores &amp;maiores são melhores</translation>
</message>
<message>
<location filename="../src/ui/experiments/opening_dialogs.cpp" />
<source>&amp;Read the file</source>
<translation>&amp;Ler o arquivo</translation>
</message>
<message>
<location filename="../src/ui/experiments/opening_dialogs.cpp" />
<source>Read these files?</source>
<translation>Ler estes arquivos?</translation>
</message>
<message>
<location filename="../src/ui/experiments/opening_dialogs.cpp" />
<source>The experiment asks for files that are outside its own folder, are hidden, or are not Lua scripts. Their content is stored with the runs, and goes into a report. Allow this only if you expect it.</source>
<translation>O experimento pede arquivos que estão fora da própria pasta, são ocultos ou não são scripts Lua. O conteúdo deles é armazenado com as execuções e vai para um relatório. Permita somente se você espera isso.</translation>
</message>
<message>
<location filename="../src/ui/experiments/opening_dialogs.cpp" />
<source>Files</source>
<translation>Arquivos</translation>
</message>
<message>
<location filename="../src/ui/experiments/opening_dialogs.cpp" />
<source>&amp;Read them</source>
<translation>&amp;Ler os arquivos</translation>
</message>
<message>
<location filename="../src/ui/experiments/plots.cpp" />
<source>All scenarios</source>
<translation>Todos os cenários</translation>
</message>
<message>
<location filename="../src/ui/experiments/plots.cpp" />
<source>There are no results for this scenario yet.</source>
<translation>Ainda não há resultados para este cenário.</translation>
</message>
<message>
<location filename="../src/ui/experiments/plots.cpp" />
<source>This needs two algorithms with results on two scenarios.</source>
<translation>Requer dois algoritmos com resultados em dois cenários.</translation>
</message>
<message>
<location filename="../src/ui/experiments/plots.cpp" />
<source>Means, with their 95% confidence intervals.</source>
<translation>Médias, com seus intervalos de confiança de 95%.</translation>
</message>
<message>
<location filename="../src/ui/experiments/plots.cpp" />
<source>Box plot</source>
<translation>Boxplot</translation>
</message>
<message>
<location filename="../src/ui/experiments/plots.cpp" />
<source>A box holds the middle half of the runs, with a line at the median. Each dot is a run.</source>
<translation>A caixa contém a metade central das execuções, com uma linha na mediana. Cada ponto é uma execução.</translation>
</message>
<message>
<location filename="../src/ui/experiments/plots.cpp" />
<source>Bars with intervals</source>
<translation>Barras com intervalos</translation>
</message>
<message>
<location filename="../src/ui/experiments/plots.cpp" />
<source>Lines over a sweep</source>
<translation>Linhas de uma varredura</translation>
</message>
<message>
<location filename="../src/ui/experiments/plots.cpp" />
<source>This needs the results of an experiment with a sweep.</source>
<translation>Requer os resultados de um experimento com varredura.</translation>
</message>
<message>
<location filename="../src/ui/experiments/plots.cpp" />
<source>Median convergence</source>
<translation>Convergência mediana</translation>
</message>
<message>
<location filename="../src/ui/experiments/plots.cpp" />
<source>Each line is the median of the best value of a search. The band around it contains the middle half of the runs. An algorithm that does not search is a horizontal line.</source>
<translation>A mediana do melhor valor de cada busca, em uma faixa que contém a metade central de suas execuções. Um algoritmo que não faz busca é uma linha horizontal.</translation>
</message>
<message>
<location filename="../src/ui/experiments/plots.cpp" />
<source>This needs runs of a search, such as ga.</source>
<translation>Requer execuções de uma busca, como ga.</translation>
</message>
<message>
<location filename="../src/ui/experiments/plots.cpp" />
<source>Cost against makespan</source>
<translation>Custo × makespan</translation>
</message>
<message>
<location filename="../src/ui/experiments/plots.cpp" />
<source>Each point is a run.</source>
<translation>Cada ponto é uma execução.</translation>
</message>
<message>
<location filename="../src/ui/experiments/plots.cpp" />
<source>This needs runs on a scenario with prices.</source>
<translation>Requer execuções em um cenário com preços.</translation>
</message>
<message>
<location filename="../src/ui/experiments/plots.cpp" />
<source>A thick bar joins algorithms that do not differ significantly, according to Friedman's and Nemenyi's tests.</source>
<translation>Uma barra grossa une os algoritmos que os testes de Friedman e de Nemenyi não distinguem.</translation>
</message>
<message>
<location filename="../src/ui/experiments/plots.cpp" />
<source>Performance profile</source>
<translation>Perfil de desempenho</translation>
</message>
<message>
<location filename="../src/ui/experiments/plots.cpp" />
<source>The percentage of the scenarios on which the mean of an algorithm is within a given factor of the best. Higher is better.</source>
<translation>A parcela dos cenários em que a média de um algoritmo fica dentro de um fator da melhor. Mais alto é melhor.</translation>
</message>
<message>
<location filename="../src/ui/experiments/plots.cpp" />
<source>The percentage of the runs that meet the deadline and the budget.</source>
<translation>A parcela das execuções que cumprem o prazo e o orçamento.</translation>
</message>
<message>
<location filename="../src/ui/experiments/plots.cpp" />
<source>This needs runs with a deadline or a budget.</source>
<translation>Requer execuções com prazo ou orçamento.</translation>
</message>
<message>
<location filename="../src/ui/experiments/plots.cpp" />
<source>Each cell is a mean. All algorithms have the same colour scale.</source>
<translation>Cada célula é uma média. Todos os algoritmos têm a mesma escala de cores.</translation>
</message>
<message>
<location filename="../src/ui/experiments/plots.cpp" />
<source>Heat map</source>
<translation>Mapa de calor</translation>
</message>
<message>
<location filename="../src/ui/experiments/plots.cpp" />
<source>This needs the results of an experiment with two sweeps.</source>
<translation>Requer os resultados de um experimento com duas varreduras.</translation>
</message>
<message>
<location filename="../src/ui/experiments/plots.cpp" />
<source>Pareto fronts</source>
<translation>Fronteiras de Pareto</translation>
</message>
<message>
<location filename="../src/ui/experiments/plots.cpp" />
<source>For each algorithm, the front of its run with the median hypervolume.</source>
<translation>Para cada algoritmo, a fronteira de sua execução com o hipervolume mediano.</translation>
</message>
<message>
<location filename="../src/ui/experiments/plots.cpp" />
<source>This needs runs of a Pareto search, such as nsga2.</source>
<translation>Requer execuções de uma busca de Pareto, como nsga2.</translation>
</message>
<message>
<location filename="../src/ui/experiments/plots.cpp" />
<source>Success and cost</source>
<translation>Sucesso e custo</translation>
</message>
<message>
<location filename="../src/ui/experiments/plots.cpp" />
<source>The percentage of the runs that meet the deadline and the budget, and their mean cost, with 95% confidence intervals. The cost is divided by the lowest cost of running all tasks on one VM.</source>
<translation>A fração das execuções que cumprem o prazo e o orçamento, e seu custo médio como múltiplo do menor custo de todas as tarefas em uma só VM, com intervalos de confiança de 95%.</translation>
</message>
<message>
<location filename="../src/ui/experiments/plots.cpp" />
<source>This needs prices, a deadline or a budget, and a sweep, such as over the deadline factor.</source>
<translation>Isto precisa de preços, de um prazo ou orçamento e de uma varredura, como a do fator de prazo.</translation>
</message>
<message>
<location filename="../src/ui/experiments/plots.cpp" />
<source>Each point is the mean of a policy's runs. Lower and further left is better.</source>
<translation>Cada ponto é a média das execuções de uma política. Quanto mais abaixo e à esquerda, melhor.</translation>
</message>
<message>
<location filename="../src/ui/experiments/plots.cpp" />
<source>This needs runs on a scenario with services.</source>
<translation>Isto precisa de execuções em um cenário com serviços.</translation>
</message>
<message>
<location filename="../src/ui/experiments/plotting.cpp" />
<source>A scenario on which the reference has no value above 0 is left out.</source>
<translation>Um cenário em que a referência não tem valor acima de 0 fica de fora.</translation>
</message>
<message>
<location filename="../src/ui/experiments/plotting.cpp" />
<source>%1 / best</source>
<translation>%1 / melhor</translation>
</message>
<message>
<location filename="../src/ui/experiments/plotting.cpp" />
<source>%1 / lower bound</source>
<translation>%1 / limite inferior</translation>
</message>
<message>
<location filename="../src/ui/experiments/plotting.cpp" />
<source>Only runs that meet the deadline and budget are counted. A fraction shows how many runs meet them.</source>
<translation>Só contam as execuções que cumprem prazo e orçamento. A fração diz quantas são.</translation>
</message>
<message>
<location filename="../src/ui/experiments/plotting.cpp" />
<source>Runs that meet the deadline and budget:</source>
<translation>Execuções que cumprem prazo e orçamento:</translation>
</message>
<message>
<location filename="../src/ui/experiments/plotting.cpp" />
<source>Feasible runs</source>
<translation>Execuções viáveis</translation>
</message>
<message>
<location filename="../src/ui/experiments/rank_plots.cpp" />
<source>Not significantly different</source>
<translation>Sem diferença significativa</translation>
</message>
<message>
<location filename="../src/ui/experiments/rank_plots.cpp" />
<source>Critical difference: %1</source>
<translation>Diferença crítica: %1</translation>
</message>
<message>
<location filename="../src/ui/experiments/rank_plots.cpp" />
<source>Mean rank over %1 scenarios</source>
<translation>Posto médio em %1 cenários</translation>
</message>
<message>
<location filename="../src/ui/experiments/rank_plots.cpp" />
<source>%1: factor from the best</source>
<translation>%1: fator em relação ao melhor</translation>
</message>
<message>
<location filename="../src/ui/experiments/rank_plots.cpp" />
<source>Scenarios (%)</source>
<translation>Cenários (%)</translation>
</message>
<message>
<location filename="../src/ui/experiments/report.cpp" />
<source>%1 is drawn without its settings. %2</source>
<translation>%1 foi desenhada sem suas configurações. %2</translation>
</message>
<message>
<location filename="../src/ui/experiments/report.cpp" />
<source>Figures</source>
<translation>Figuras</translation>
</message>
<message>
<location filename="../src/ui/experiments/report.cpp" />
<source>File</source>
<translation>Arquivo</translation>
</message>
<message>
<location filename="../src/ui/experiments/report.cpp" />
<source>Shows</source>
<translation>Mostra</translation>
</message>
<message>
<location filename="../src/ui/experiments/result_views.cpp" />
<source>The runs are in the opened file.</source>
<translation>As execuções estão no arquivo aberto.</translation>
</message>
<message>
<location filename="../src/ui/experiments/result_views.cpp" />
<source>View</source>
<translation>Visão</translation>
</message>
<message>
<location filename="../src/ui/experiments/result_views.cpp" />
<source>Export this figure…</source>
<translation>Exportar esta figura…</translation>
</message>
<message>
<location filename="../src/ui/experiments/result_views.cpp" />
<source>Export this table…</source>
<translation>Exportar esta tabela…</translation>
</message>
<message>
<location filename="../src/ui/experiments/result_views.cpp" />
<source>The tables appear here while the experiment runs.</source>
<translation>As tabelas aparecem aqui à medida que o experimento avança.</translation>
</message>
<message>
<location filename="../src/ui/experiments/result_views.cpp" />
<source>A summary of the results appears here while the experiment runs.</source>
<translation>A conclusão aparece aqui, em linguagem simples, à medida que o experimento avança.</translation>
</message>
<message>
<location filename="../src/ui/experiments/result_views.cpp" />
<source>%1: larger is better</source>
<translation>%1: quanto maior, melhor</translation>
</message>
<message>
<location filename="../src/ui/experiments/result_views.cpp" />
<source>%1: smaller is better</source>
<translation>%1: quanto menor, melhor</translation>
</message>
<message>
<location filename="../src/ui/experiments/run_plots.cpp" />
<source>Points that lie close together are drawn as one.</source>
<translation>Pontos muito próximos são desenhados como um só.</translation>
</message>
<message>
<location filename="../src/ui/experiments/run_plots.cpp" />
<source>Lower quartile</source>
<translation>Primeiro quartil</translation>
</message>
<message>
<location filename="../src/ui/experiments/run_plots.cpp" />
<source>Upper quartile</source>
<translation>Terceiro quartil</translation>
</message>
<message>
<location filename="../src/ui/experiments/run_plots.cpp" />
<source>A hollow marker is a run that misses the deadline or budget.</source>
<translation>Um marcador vazado é uma execução que não cumpre o prazo ou o orçamento.</translation>
</message>
<message>
<location filename="../src/ui/experiments/run_plots.cpp" />
<source>The third objective is not drawn.</source>
<translation>O terceiro objetivo não é desenhado.</translation>
</message>
<message>
<location filename="../src/ui/experiments/sample_plots.cpp" />
<source>A box summarises all its runs. The dots show %1 of them, evenly spaced by rank.</source>
<translation>A caixa resume todas as suas execuções. Os pontos são %1 delas, igualmente espaçadas por posto.</translation>
</message>
<message>
<location filename="../src/ui/experiments/setup_form.cpp" />
<source>Change…</source>
<translation>Alterar…</translation>
</message>
<message>
<location filename="../src/ui/experiments/setup_form.cpp" />
<source>Drop logs, workflows or scenarios here, or add a generated workload.</source>
<translation>Solte aqui logs, workflows ou cenários, ou adicione uma carga de trabalho gerada.</translation>
</message>
<message>
<location filename="../src/ui/experiments/setup_form.cpp" />
<source>Add the algorithms to compare.</source>
<translation>Adicione os algoritmos a comparar.</translation>
</message>
<message>
<location filename="../src/ui/experiments/setup_form.cpp" />
<source>A sweep repeats the runs for several values of one setting. It is optional.</source>
<translation>Uma varredura repete as execuções para vários valores de um parâmetro. É opcional.</translation>
</message>
<message>
<location filename="../src/ui/experiments/setup_form.cpp" />
<source>Name the experiment, or start from a study under New</source>
<translation>Dê um nome ao experimento ou parta de um estudo em Novo</translation>
</message>
<message>
<location filename="../src/ui/experiments/setup_form.cpp" />
<source>Describe what the experiment should show</source>
<translation>O que ele pretende mostrar</translation>
</message>
<message>
<location filename="../src/ui/experiments/setup_form.cpp" />
<source>&amp;Files: logs, workflows or scenarios…</source>
<translation>&amp;Arquivos: logs, workflows ou cenários…</translation>
</message>
<message>
<location filename="../src/ui/experiments/setup_form.cpp" />
<source>Add scenarios</source>
<translation>Adicionar cenários</translation>
</message>
<message>
<location filename="../src/ui/experiments/setup_form.cpp" />
<source>A copy of the &amp;open scenario</source>
<translation>Uma &amp;cópia do cenário aberto</translation>
</message>
<message>
<location filename="../src/ui/experiments/setup_form.cpp" />
<source>Scenarios</source>
<translation>Cenários</translation>
</message>
<message>
<location filename="../src/ui/experiments/setup_form.cpp" />
<source>Each scenario's own</source>
<translation>A de cada cenário</translation>
</message>
<message>
<location filename="../src/ui/experiments/setup_form.cpp" />
<source>That of the open scenario</source>
<translation>A do cenário aberto</translation>
</message>
<message>
<location filename="../src/ui/experiments/setup_form.cpp" />
<source>From a file…</source>
<translation>De um arquivo…</translation>
</message>
<message>
<location filename="../src/ui/experiments/setup_form.cpp" />
<source>How files are read…</source>
<translation>Leitura dos arquivos…</translation>
</message>
<message>
<location filename="../src/ui/experiments/setup_form.cpp" />
<source>Take the platform of a scenario</source>
<translation>Usar a plataforma de um cenário</translation>
</message>
<message>
<location filename="../src/ui/experiments/setup_form.cpp" />
<source>Try several numbers of tasks or VMs, several deadlines, or several values of any parameter</source>
<translation>Testar vários números de tarefas ou de VMs, vários prazos ou vários valores de qualquer parâmetro</translation>
</message>
<message>
<location filename="../src/ui/experiments/setup_form.cpp" />
<source>Sweeps</source>
<translation>Varreduras</translation>
</message>
<message>
<location filename="../src/ui/experiments/setup_form.cpp" />
<source>What the searches optimise. You may type a sum such as makespan+20*cost.</source>
<translation>O que as buscas otimizam. Você pode digitar uma soma, como makespan+20*cost.</translation>
</message>
<message>
<location filename="../src/ui/experiments/setup_form.cpp" />
<source>runs once</source>
<translation>executa uma vez</translation>
</message>
<message>
<location filename="../src/ui/experiments/setup_form.cpp" />
<source>%1, for all scenarios</source>
<translation>%1, para todos os cenários</translation>
</message>
<message>
<location filename="../src/ui/experiments/sweep_plots.cpp" />
<source>The cost is that of the successful runs. A marker is hollow if only some runs succeed, and missing if no run succeeds.</source>
<translation>O custo é o das execuções bem-sucedidas. Um marcador é vazado se só algumas têm sucesso, e ausente se nenhuma tem.</translation>
</message>
<message>
<location filename="../src/ui/experiments/sweep_plots.cpp" />
<source>Only runs that meet the deadline and budget are counted. Beside a hollow marker, a fraction shows how many runs meet them. If no run meets them, there is no marker.</source>
<translation>Só contam as execuções que cumprem prazo e orçamento. Em um marcador vazado, a fração diz quantas são; onde nenhuma cumpre, não há marcador.</translation>
</message>
<message>
<location filename="../src/ui/experiments/sweep_plots.cpp" />
<source>%1 over %2</source>
<translation>%1 em função de %2</translation>
</message>
<message>
<location filename="../src/ui/experiments/sweep_plots.cpp" />
<source>%1 on %2</source>
<translation>%1 em %2</translation>
</message>
<message>
<location filename="../src/ui/experiments/sweep_plots.cpp" />
<source>Only runs that meet the deadline and budget are counted. In a cell with a cut corner, a fraction shows how many runs meet them.</source>
<translation>Só contam as execuções que cumprem prazo e orçamento. Onde um canto está cortado, a fração diz quantas são.</translation>
</message>
<message>
<location filename="../src/ui/export/export_dialog.cpp" />
<source>Export a figure</source>
<translation>Exportar uma figura</translation>
</message>
<message>
<location filename="../src/ui/export/export_dialog.cpp" />
<source>Figure</source>
<translation>Figura</translation>
</message>
<message>
<location filename="../src/ui/export/export_dialog.cpp" />
<source>Language</source>
<translation>Idioma</translation>
</message>
<message>
<location filename="../src/ui/export/export_dialog.cpp" />
<source>Preset</source>
<translation>Predefinição</translation>
</message>
<message>
<location filename="../src/ui/export/export_dialog.cpp" />
<source>&amp;Save…</source>
<translation>&amp;Salvar…</translation>
</message>
<message>
<location filename="../src/ui/export/export_dialog.cpp" />
<source>&amp;Keep for the report</source>
<translation>&amp;Manter no relatório</translation>
</message>
<message>
<location filename="../src/ui/export/export_dialog.cpp" />
<source>Keep these settings with the experiment. Saving or copying the figure does so too.</source>
<translation>Guarda estas configurações com o experimento. Salvar ou copiar a figura também as guarda.</translation>
</message>
<message>
<location filename="../src/ui/export/export_dialog.cpp" />
<source>The report will draw this figure as it is here.</source>
<translation>O relatório desenhará esta figura como ela está aqui.</translation>
</message>
<message>
<location filename="../src/ui/export/export_dialog.cpp" />
<source>%1 × %2 mm</source>
<translation>%1 × %2 mm</translation>
</message>
<message>
<location filename="../src/ui/export/export_dialog.cpp" />
<source>The settings were not kept</source>
<translation>As configurações não foram guardadas</translation>
</message>
<message>
<location filename="../src/ui/export/export_dialog.cpp" />
<source>PDF figure (*.pdf)</source>
<translation>Figura PDF (*.pdf)</translation>
</message>
<message>
<location filename="../src/ui/export/export_dialog.cpp" />
<source>PNG picture (*.png)</source>
<translation>Imagem PNG (*.png)</translation>
</message>
<message>
<location filename="../src/ui/export/export_dialog.cpp" />
<source>SVG figure (*.svg)</source>
<translation>Figura SVG (*.svg)</translation>
</message>
<message>
<location filename="../src/ui/export/export_dialog.cpp" />
<source>Saving…</source>
<translation>Salvando…</translation>
</message>
<message>
<location filename="../src/ui/export/export_dialog.cpp" />
<source>Saved %1</source>
<translation>%1 salvo</translation>
</message>
<message>
<location filename="../src/ui/export/export_dialog.cpp" />
<source>Copied as a picture and as SVG.</source>
<translation>Copiada como imagem e como SVG.</translation>
</message>
<message>
<location filename="../src/ui/export/export_prompts.cpp" />
<source>Export</source>
<translation>Exportar</translation>
</message>
<message>
<location filename="../src/ui/export/export_prompts.cpp" />
<source>CSV data (*.csv)</source>
<translation>Dados CSV (*.csv)</translation>
</message>
<message>
<location filename="../src/ui/export/export_prompts.cpp" />
<source>LaTeX table (*.tex)</source>
<translation>Tabela LaTeX (*.tex)</translation>
</message>
<message>
<location filename="../src/ui/export/export_prompts.cpp" />
<source>Markdown table (*.md)</source>
<translation>Tabela Markdown (*.md)</translation>
</message>
<message>
<location filename="../src/ui/export/export_prompts.cpp" />
<source>The table was not saved</source>
<translation>A tabela não foi salva</translation>
</message>
<message>
<location filename="../src/ui/export/exporting.cpp" />
<source>Export &amp;figure…</source>
<translation>Exportar &amp;figura…</translation>
</message>
<message>
<location filename="../src/ui/export/exporting.cpp" />
<source>Export a visible chart or diagram as PDF, SVG, PNG or CSV</source>
<translation>Exportar um gráfico ou diagrama visível como PDF, SVG, PNG ou CSV</translation>
</message>
<message>
<location filename="../src/ui/export/exporting.cpp" />
<source>Export &amp;figure or data…</source>
<translation>Exportar fig&amp;ura ou dados…</translation>
</message>
<message>
<location filename="../src/ui/export/exporting.cpp" />
<source>No chart or diagram is visible. Run an algorithm, or go to a workspace that shows one.</source>
<translation>Não há gráfico nem desenho visível. Execute um algoritmo ou vá para uma área de trabalho que exiba algum.</translation>
</message>
<message>
<location filename="../src/ui/export/figure.cpp" />
<source>%1: the name must end in .pdf, .svg or .png for a figure, or in .csv, .md or .tex for its data.</source>
<translation>%1: o nome deve terminar em .pdf, .svg ou .png, para uma figura, ou em .csv, .md ou .tex, para seus dados.</translation>
</message>
<message>
<location filename="../src/ui/export/figure_file.cpp" />
<source>To stay under 2 MB, the shapes are a bitmap of %1 dpi.</source>
<translation>Para ficar abaixo de 2 MB, as formas são um bitmap de %1 dpi.</translation>
</message>
<message>
<location filename="../src/ui/export/figure_file.cpp" />
<source>At %1 dpi the picture takes more than 2 MB.</source>
<translation>Com %1 dpi, a imagem ocupa mais de 2 MB.</translation>
</message>
<message>
<location filename="../src/ui/export/figure_file.cpp" />
<source>To stay under 2 MB, the picture has %1 dpi.</source>
<translation>Para ficar abaixo de 2 MB, a imagem tem %1 dpi.</translation>
</message>
<message>
<location filename="../src/ui/export/figure_form.cpp" />
<source>Names</source>
<translation>Nomes</translation>
</message>
<message>
<location filename="../src/ui/export/figure_form.cpp" />
<source>Legend entry %1</source>
<translation>Item %1 da legenda</translation>
</message>
<message>
<location filename="../src/ui/export/figure_form.cpp" />
<source>%1: tick at least one.</source>
<translation>%1: marque pelo menos um item.</translation>
</message>
<message>
<location filename="../src/ui/export/figure_source.cpp" />
<source>This chart is no longer shown.</source>
<translation>Este gráfico não está mais sendo exibido.</translation>
</message>
<message>
<location filename="../src/ui/export/figure_source.cpp" />
<source>At this size there is no room for the names. A larger figure shows them.</source>
<translation>Neste tamanho não há espaço para os nomes. Uma figura maior os exibe.</translation>
</message>
<message>
<location filename="../src/ui/export/figure_source.cpp" />
<source>The smallest text is %1 pt. To make it easier to read, use a larger figure or move the shapes closer together.</source>
<translation>O menor texto tem %1 pt. Uma figura maior, ou com as formas mais próximas, seria mais legível.</translation>
</message>
<message>
<location filename="../src/ui/export/figure_source.cpp" />
<source>This chart does not have the setting %1.</source>
<translation>Este gráfico não tem a configuração %1.</translation>
</message>
<message>
<location filename="../src/ui/export/figure_source.cpp" />
<source>%1: this figure has no table of data. Name a .pdf, .svg or .png file.</source>
<translation>%1: esta figura não tem tabela de dados. Indique um arquivo .pdf, .svg ou .png.</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>%1 is not a range such as 30:60, 30: or :60.</source>
<translation>%1 não é um intervalo como 30:60, 30: ou :60.</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>%1 does not suit a logarithmic scale, which shows only values above 0.</source>
<translation>%1 não serve para uma escala logarítmica, que só mostra valores acima de 0.</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>%1 must go from the smaller number to the larger.</source>
<translation>%1 deve ir do número menor para o maior.</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>IEEE, one column</source>
<translation>IEEE, uma coluna</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>IEEE, page width</source>
<translation>IEEE, largura da página</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>ACM, one column</source>
<translation>ACM, uma coluna</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>Elsevier, one column</source>
<translation>Elsevier, uma coluna</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>Slide, 16:9</source>
<translation>Slide, 16:9</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>Unknown preset %1. The presets are: %2.</source>
<translation>Predefinição desconhecida: %1. As predefinições são: %2.</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>automatic</source>
<translation>automático</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>such as 30:60</source>
<translation>como 30:60</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>The start and the end, in the unit of the axis. You may leave out either one.</source>
<translation>Início e fim, na unidade que o eixo mostra. Qualquer um pode ser omitido.</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>Linear</source>
<translation>Linear</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>Logarithmic</source>
<translation>Logarítmica</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>Panels</source>
<translation>Painéis</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>Relative to</source>
<translation>Relativo a</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>Columns</source>
<comment>of panels in a figure</comment>
<translation>Colunas</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>Orientation</source>
<translation>Orientação</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>Horizontal</source>
<translation>Horizontal</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>Vertical</source>
<translation>Vertical</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>Width</source>
<comment>of a figure</comment>
<translation>Largura</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>mm</source>
<translation>mm</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>Height</source>
<translation>Altura</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>Font</source>
<translation>Fonte</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>Font size</source>
<translation>Tamanho da fonte</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>pt</source>
<translation>pt</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>X label</source>
<translation>Rótulo X</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>X scale</source>
<translation>Escala X</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>X range</source>
<translation>Intervalo X</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>Y label</source>
<translation>Rótulo Y</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>Y scale</source>
<translation>Escala Y</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>Y range</source>
<translation>Intervalo Y</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>Time unit</source>
<translation>Unidade de tempo</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>Greyscale</source>
<translation>Tons de cinza</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>PNG resolution</source>
<translation>Resolução do PNG</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>dpi</source>
<translation>dpi</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>Note below</source>
<translation>Nota abaixo</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>Legend</source>
<translation>Legenda</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>%1 is not of the form OLD:NEW.</source>
<translation>%1 não está na forma ANTIGO:NOVO.</translation>
</message>
<message>
<location filename="../src/ui/export/figure_style.cpp" />
<source>No font named %1 is installed.</source>
<translation>Não há nenhuma fonte instalada com o nome %1.</translation>
</message>
<message>
<location filename="../src/ui/export/run_figures.cpp" />
<source>Run %1 has no chart %2. %3</source>
<translation>A execução %1 não tem o gráfico %2. %3</translation>
</message>
<message>
<location filename="../src/ui/export/run_figures.cpp" />
<source>That chart is for tasks, and the run has services. Choose one of these: %1.</source>
<translation>Esse gráfico é para tarefas, e a execução tem serviços. Escolha um destes: %1.</translation>
</message>
<message>
<location filename="../src/ui/export/run_figures.cpp" />
<source>That chart is for services, and the run has tasks. Choose one of these: %1.</source>
<translation>Esse gráfico é para serviços, e a execução tem tarefas. Escolha um destes: %1.</translation>
</message>
<message>
<location filename="../src/ui/export/run_figures.cpp" />
<source>The number of its schedules is %1.</source>
<translation>O número de escalonamentos dela é %1.</translation>
</message>
<message>
<location filename="../src/ui/export/run_figures.cpp" />
<source>Only the chart racks shows one point in time.</source>
<translation>Só o gráfico racks mostra um único instante.</translation>
</message>
<message>
<location filename="../src/ui/export/run_figures.cpp" />
<source>Only the charts host-load and racks can follow a VM.</source>
<translation>Só os gráficos host-load e racks podem acompanhar uma VM.</translation>
</message>
<message>
<location filename="../src/ui/export/run_figures.cpp" />
<source>Run %1 has no VM %2.</source>
<translation>A execução %1 não tem a VM %2.</translation>
</message>
<message>
<location filename="../src/ui/export/run_figures.cpp" />
<source>Run %1 ends at %2 s. Choose an earlier time.</source>
<translation>A execução %1 termina aos %2 s. Escolha um instante anterior.</translation>
</message>
<message>
<location filename="../src/ui/export/run_figures.cpp" />
<source>It was made without replications.</source>
<translation>Foi feita sem replicações.</translation>
</message>
<message>
<location filename="../src/ui/export/run_figures.cpp" />
<source>Nothing in its scenario has a price.</source>
<translation>Nada em seu cenário tem preço.</translation>
</message>
<message>
<location filename="../src/ui/export/run_figures.cpp" />
<source>Only a Pareto search, such as nsga2, has a front.</source>
<translation>Só uma busca de Pareto, como nsga2, tem fronteira.</translation>
</message>
<message>
<location filename="../src/ui/export/run_figures.cpp" />
<source>The scenario has nothing to draw in it.</source>
<translation>O cenário não tem nada para desenhar nele.</translation>
</message>
<message>
<location filename="../src/ui/export/run_figures.cpp" />
<source>A drawing holds up to 2500 shapes and 10,000 lines.</source>
<translation>Um desenho comporta até 2500 formas e 10.000 linhas.</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_legend.cpp" />
<source>User %1</source>
<translation>Usuário %1</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_legend.cpp" />
<source>Stage-in</source>
<translation>Entrada de dados</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_legend.cpp" />
<source>Compute</source>
<translation>Processamento</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_legend.cpp" />
<source>Stage-out</source>
<translation>Saída de dados</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_legend.cpp" />
<source>Cancelled copy</source>
<translation>Cópia cancelada</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_legend.cpp" />
<source>Killed attempt</source>
<translation>Tentativa interrompida</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_legend.cpp" />
<source>Failed attempt</source>
<translation>Tentativa com falha</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_legend.cpp" />
<source>VM down</source>
<translation>VM fora do ar</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_legend.cpp" />
<source>As planned</source>
<translation>Como planejado</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_legend.cpp" />
<source>As planned (tasks left out, on VMs that were never leased: %1)</source>
<translation>Como planejado (tarefas omitidas, em VMs nunca alugadas: %1)</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_legend.cpp" />
<source>Boot</source>
<translation>Inicialização</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_legend.cpp" />
<source>Transfer</source>
<translation>Transferência</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_legend.cpp" />
<source>Leased</source>
<translation>Alugada</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_legend.cpp" />
<source>Paid after the release</source>
<translation>Pago após a liberação</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_legend.cpp" />
<source>End of a billing period</source>
<translation>Fim de um período de cobrança</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_legend.cpp" />
<source>Deadline at %1, beyond the chart</source>
<translation>Prazo em %1, além do gráfico</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_legend.cpp" />
<source>Candidate</source>
<translation>Candidata</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_legend.cpp" />
<source>Chosen, as estimated</source>
<translation>Escolhida, pela estimativa</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_legend.cpp" />
<source>Reservation</source>
<translation>Reserva</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>Finish</source>
<translation>Término</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>Killed attempt of %1</source>
<translation>Tentativa interrompida de %1</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>VM went down</source>
<translation>Queda da VM</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>Failed at</source>
<translation>Falhou em</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>Failed attempt of %1</source>
<translation>Tentativa com falha de %1</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>Cancelled</source>
<translation>Cancelada</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>Cancelled copy of %1</source>
<translation>Cópia cancelada de %1</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>Work saved</source>
<translation>Trabalho salvo</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>Work lost</source>
<translation>Trabalho perdido</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>Stated compute time</source>
<translation>Tempo de computação declarado</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>Attempts</source>
<translation>Tentativas</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>Power in %1</source>
<translation>Eletricidade em %1</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>At</source>
<translation>Instante</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>Wait</source>
<translation>Espera</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>Deadline of the workflow</source>
<translation>Prazo do workflow</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>Checkpoint of %1</source>
<translation>Checkpoint de %1</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>Unfinished checkpoint of %1</source>
<translation>Checkpoint inacabado de %1</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>%1 is down</source>
<translation>%1 está fora do ar</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>after the end of the run</source>
<translation>após o fim da execução</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>never: a leased VM of a type is lost</source>
<translation>nunca: uma VM alugada de um tipo é perdida</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>%1 as planned</source>
<translation>%1 como planejado</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>Really ran on</source>
<translation>Rodou de fato em</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>Finished earlier by</source>
<translation>Terminou antes em</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>Finished later by</source>
<translation>Terminou depois em</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>Transfer %1 → %2</source>
<translation>Transferência %1 → %2</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>%1 per hour</source>
<translation>%1 por hora</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>Lease of %1</source>
<translation>Locação de %1</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>%3: lease %1 of %2</source>
<translation>%3: locação %1 de %2</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>Leased at</source>
<translation>Alugada em</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>Released at</source>
<translation>Liberada em</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>Paid until</source>
<translation>Paga até</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>Billing periods</source>
<translation>Períodos de cobrança</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>Space</source>
<comment>space-shared</comment>
<translation>Por espaço</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>Time</source>
<comment>time-shared</comment>
<translation>Por tempo</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>Booted at</source>
<translation>Ativa aos</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>Number of failures</source>
<translation>Quedas</translation>
</message>
<message>
<location filename="../src/ui/gantt/gantt_tip.cpp" />
<source>Leases</source>
<comment>how many</comment>
<translation>Locações</translation>
</message>
<message>
<location filename="../src/ui/gantt/lane_painter.cpp" />
<source>%1 cores</source>
<translation>%1 núcleos</translation>
</message>
<message>
<location filename="../src/ui/gantt/lane_painter.cpp" />
<source>cost %1</source>
<translation>custo %1</translation>
</message>
<message>
<location filename="../src/ui/gantt/lane_painter.cpp" />
<source>%1 per task</source>
<translation>%1 por tarefa</translation>
</message>
<message>
<location filename="../src/ui/gantt/lease_painter.cpp" />
<source>Cost so far: %1</source>
<translation>Custo até agora: %1</translation>
</message>
<message>
<location filename="../src/ui/gantt/signal_painter.cpp" />
<source>Carbon intensity, from %1 to %2 g/kWh</source>
<translation>Intensidade de carbono, de %1 a %2 g/kWh</translation>
</message>
<message>
<location filename="../src/ui/gantt/signal_painter.cpp" />
<source>Price of power, from %1 to %2 per kWh</source>
<translation>Preço da eletricidade, de %1 a %2 por kWh</translation>
</message>
<message>
<location filename="../src/ui/gantt/signal_painter.cpp" />
<source>%1 g/kWh</source>
<translation>%1 g/kWh</translation>
</message>
<message>
<location filename="../src/ui/gantt/signal_painter.cpp" />
<source>%1 per kWh</source>
<translation>%1 por kWh</translation>
</message>
<message>
<location filename="../src/ui/hand/hand_chart.cpp" />
<source>Gantt chart of your plan</source>
<translation>Gráfico de Gantt do seu plano</translation>
</message>
<message>
<location filename="../src/ui/hand/hand_chart.cpp" />
<source>Drop %1 on a VM.</source>
<translation>Solte %1 sobre uma VM.</translation>
</message>
<message>
<location filename="../src/ui/hand/hand_chart.cpp" />
<source>The plan would cost %1.</source>
<translation>O plano custaria %1.</translation>
</message>
<message>
<location filename="../src/ui/hand/hand_chart.cpp" />
<source>%1 would run on %2 from %3 to %4. The last task would finish at %5.</source>
<translation>%1 executaria em %2, de %3 a %4. A última tarefa terminaria em %5.</translation>
</message>
<message>
<location filename="../src/ui/hand/hand_chart.cpp" />
<source>move task</source>
<translation>mover tarefa</translation>
</message>
<message>
<location filename="../src/ui/hand/hand_chart.cpp" />
<source>remove task from plan</source>
<translation>retirar tarefa</translation>
</message>
<message>
<location filename="../src/ui/hand/hand_page.cpp" />
<source>Start from the shown run</source>
<translation>Partir da execução exibida</translation>
</message>
<message>
<location filename="../src/ui/hand/hand_page.cpp" />
<source>Copies the VM of each task, and the order of the tasks, from the run that is shown</source>
<translation>Copia a VM de cada tarefa e a ordem dos inícios</translation>
</message>
<message>
<location filename="../src/ui/hand/hand_page.cpp" />
<source>Removes all tasks from the plan</source>
<translation>Retira todas as tarefas de suas VMs</translation>
</message>
<message>
<location filename="../src/ui/hand/hand_page.cpp" />
<source>Start empty</source>
<translation>Partir do zero</translation>
</message>
<message>
<location filename="../src/ui/hand/hand_page.cpp" />
<source>start empty</source>
<translation>partir do zero</translation>
</message>
<message>
<location filename="../src/ui/hand/hand_page.cpp" />
<source>Undo</source>
<translation>Desfazer</translation>
</message>
<message>
<location filename="../src/ui/hand/hand_page.cpp" />
<source>Redo</source>
<translation>Refazer</translation>
</message>
<message>
<location filename="../src/ui/hand/hand_page.cpp" />
<source>Store as a run</source>
<translation>Guardar como execução</translation>
</message>
<message>
<location filename="../src/ui/hand/hand_page.cpp" />
<source>When every task is placed, this shows your plan like any other run and adds it to the history</source>
<translation>Quando todas as tarefas estiverem alocadas: exibe o plano como qualquer execução e o adiciona ao histórico</translation>
</message>
<message>
<location filename="../src/ui/hand/hand_page.cpp" />
<source>Your plan made by hand depends on changes to the scenario that are not saved. Discard the plan too?</source>
<translation>Seu plano feito à mão depende de alterações no cenário que não foram salvas. Descartá-lo também?</translation>
</message>
<message>
<location filename="../src/ui/hand/hand_page.cpp" />
<source>Your plan made by hand could not be kept for this scenario. Discard it?</source>
<translation>Não foi possível guardar seu plano feito à mão para este cenário. Descartá-lo?</translation>
</message>
<message>
<location filename="../src/ui/hand/hand_page.cpp" />
<source>The run took %1. Here each task is on the VM where it finished, with its stated time, and nothing fails.</source>
<translation>A execução levou %1. Aqui cada tarefa fica na VM onde terminou, com o tempo declarado, e nada falha.</translation>
</message>
<message>
<location filename="../src/ui/hand/hand_page.cpp" />
<source>The run took %1. In a plan, the tasks start as early as their order allows and data may be sent in advance, so the times differ.</source>
<translation>A execução levou %1. Como plano, suas tarefas começam tão cedo quanto a ordem permite e seus dados podem ser enviados de antemão; por isso os tempos diferem.</translation>
</message>
<message>
<location filename="../src/ui/hand/hand_page.cpp" />
<source>The run cost %1. A plan made by hand leases each VM once and delays no task, so the cost differs.</source>
<translation>A execução custou %1. Um plano à mão aluga cada VM uma só vez e não retém nenhuma tarefa, por isso o custo difere.</translation>
</message>
<message>
<location filename="../src/ui/hand/hand_page.cpp" />
<source>Your plan is your answer, and is saved with the file.</source>
<translation>Seu plano é sua resposta e é salvo com o arquivo.</translation>
</message>
<message>
<location filename="../src/ui/hand/hand_page.cpp" />
<source>Your plan is kept for the next time that you open this scenario.</source>
<translation>Seu plano fica guardado para a próxima vez que você abrir este cenário.</translation>
</message>
<message numerus="yes">
<location filename="../src/ui/hand/hand_page.cpp" />
<source>%n {task|tasks} to place</source>
<translation>
<numerusform>%n tarefa a alocar</numerusform>
<numerusform>%n tarefas a alocar</numerusform>
</translation>
</message>
<message>
<location filename="../src/ui/hand/hand_page.cpp" />
<source>This is your plan from last time.</source>
<translation>Este é o seu plano da última vez.</translation>
</message>
<message>
<location filename="../src/ui/hand/hand_page.cpp" />
<source>If you put a task on an unused VM, that VM is leased.</source>
<translation>Uma tarefa em uma faixa vazia aluga essa VM.</translation>
</message>
<message>
<location filename="../src/ui/hand/hand_page.cpp" />
<source>All plans here use the stated times. Store your plan as a run to simulate it with uncertainty.</source>
<translation>Todos os planos aqui têm os tempos declarados. Guarde o seu como execução para ver como enfrenta a incerteza.</translation>
</message>
<message>
<location filename="../src/ui/hand/hand_page.cpp" />
<source>Drag tasks onto the VMs, and left or right to reorder them. Keys: Enter places a task, Ctrl+arrows move it, and Delete removes it.</source>
<translation>Arraste as tarefas para as VMs e ao longo delas. Pelo teclado: Enter aloca uma tarefa, Ctrl+setas a move e Delete a retira.</translation>
</message>
<message>
<location filename="../src/ui/hand/hand_session.cpp" />
<source>A plan by hand places tasks on VMs, but this scenario has services and no tasks.</source>
<translation>Um plano feito à mão aloca tarefas em VMs, mas este cenário tem serviços e nenhuma tarefa.</translation>
</message>
<message>
<location filename="../src/ui/hand/hand_session.cpp" />
<source>A plan by hand holds up to %1 tasks, and this scenario has %2.</source>
<translation>Um plano feito à mão comporta até %1 tarefas, e este cenário tem %2.</translation>
</message>
<message>
<location filename="../src/ui/hand/hand_session.cpp" />
<source>A plan by hand needs a scenario that can run. Open an example or a file, or draw one.</source>
<translation>Um plano feito à mão precisa de um cenário executável. Abra um exemplo ou um arquivo, ou desenhe um cenário.</translation>
</message>
<message>
<location filename="../src/ui/hand/hand_session.cpp" />
<source>Your plan does not fit the scenario as it is now. %1</source>
<translation>Seu plano não é compatível com o cenário atual. %1</translation>
</message>
<message>
<location filename="../src/ui/hand/hand_session.cpp" />
<source>copy the plan of a run</source>
<translation>copiar uma execução</translation>
</message>
<message>
<location filename="../src/ui/hand/scoreboard.cpp" />
<source>Your plan compared with others</source>
<translation>Seu plano ao lado de outros</translation>
</message>
<message>
<location filename="../src/ui/hand/scoreboard.cpp" />
<source>Best found</source>
<translation>Melhor obtido</translation>
</message>
<message>
<location filename="../src/ui/hand/scoreboard.cpp" />
<source>%1 so far</source>
<translation>%1 até agora</translation>
</message>
<message>
<location filename="../src/ui/hand/scoreboard.cpp" />
<source>Your plan</source>
<translation>Seu plano</translation>
</message>
<message>
<location filename="../src/ui/hand/scoreboard.cpp" />
<source>Your plan costs %1, and takes %2.</source>
<translation>Seu plano custa %1 e leva %2.</translation>
</message>
<message>
<location filename="../src/ui/hand/scoreboard.cpp" />
<source>The plan of %1 costs %2.</source>
<translation>O plano de %1 custa %2.</translation>
</message>
<message>
<location filename="../src/ui/hand/scoreboard.cpp" />
<source>Your plan is optimal: no schedule that meets the constraints is cheaper.</source>
<translation>O seu é ótimo: nenhum escalonamento dentro dos limites é mais barato.</translation>
</message>
<message>
<location filename="../src/ui/hand/scoreboard.cpp" />
<source>The cheapest plan that a search found costs %1.</source>
<translation>O plano mais barato que uma busca encontrou custa %1.</translation>
</message>
<message>
<location filename="../src/ui/hand/scoreboard.cpp" />
<source>Your plan takes %1, and does not meet the constraints. %2.</source>
<translation>Seu plano leva %1 e não cumpre os limites. %2.</translation>
</message>
<message>
<location filename="../src/ui/hand/scoreboard.cpp" />
<source>Your plan takes %1.</source>
<translation>Seu plano leva %1.</translation>
</message>
<message>
<location filename="../src/ui/hand/scoreboard.cpp" />
<source>Your plan takes %1, and meets the constraints. The search found no plan that meets them.</source>
<translation>Seu plano leva %1 e cumpre limites para os quais a busca não encontrou nenhum plano.</translation>
</message>
<message>
<location filename="../src/ui/hand/scoreboard.cpp" />
<source>Your plan takes %1. That is optimal: no schedule is better.</source>
<translation>Seu plano leva %1. Ele é ótimo: nenhum escalonamento é melhor.</translation>
</message>
<message>
<location filename="../src/ui/hand/scoreboard.cpp" />
<source>No schedule takes less than %1.</source>
<translation>Nenhum escalonamento leva menos de %1.</translation>
</message>
<message>
<location filename="../src/ui/hand/scoreboard.cpp" />
<source>Your plan takes %1, and meets the constraints. HEFT's plan does not meet them. %2</source>
<translation>Seu plano leva %1 e cumpre os limites, o que o do HEFT não faz. %2</translation>
</message>
<message>
<location filename="../src/ui/hand/scoreboard.cpp" />
<source>Your plan takes %1, the same as HEFT's. %2</source>
<translation>Seu plano leva %1, como o do HEFT. %2</translation>
</message>
<message>
<location filename="../src/ui/hand/scoreboard.cpp" />
<source>Your plan takes %1, and beats HEFT's by %2. %3</source>
<translation>Seu plano leva %1 e supera o do HEFT em %2. %3</translation>
</message>
<message>
<location filename="../src/ui/hand/scoreboard.cpp" />
<source>Your plan takes %1, which is %2 more than HEFT's. %3</source>
<translation>Seu plano leva %1, ou seja, %2 a mais que o do HEFT. %3</translation>
</message>
<message>
<location filename="../src/ui/hand/task_tray.cpp" />
<source>Tasks not placed yet</source>
<translation>Tarefas não alocadas</translation>
</message>
<message>
<location filename="../src/ui/hand/task_tray.cpp" />
<source>after %1</source>
<translation>após %1</translation>
</message>
<message>
<location filename="../src/ui/history/history_delegate.cpp" />
<source>Servers: %1</source>
<translation>Servidores: %1</translation>
</message>
<message>
<location filename="../src/ui/history/history_model.cpp" />
<source>Run %1: %2</source>
<translation>Execução %1: %2</translation>
</message>
<message>
<location filename="../src/ui/history/history_model.cpp" />
<source>Misses the constraints</source>
<translation>Não cumpre as restrições</translation>
</message>
<message>
<location filename="../src/ui/history/history_model.cpp" />
<source>Seed: %1</source>
<translation>Semente: %1</translation>
</message>
<message>
<location filename="../src/ui/history/history_panel.cpp" />
<source>Stored runs</source>
<translation>Execuções armazenadas</translation>
</message>
<message>
<location filename="../src/ui/history/history_panel.cpp" />
<source>The run cannot be opened</source>
<translation>Não é possível abrir a execução</translation>
</message>
<message>
<location filename="../src/ui/history/history_panel.cpp" />
<source>Find by name, note or scenario</source>
<translation>Buscar por nome, nota ou cenário</translation>
</message>
<message>
<location filename="../src/ui/history/history_panel.cpp" />
<source>Any algorithm</source>
<translation>Qualquer algoritmo</translation>
</message>
<message>
<location filename="../src/ui/history/history_panel.cpp" />
<source>Any status</source>
<translation>Qualquer estado</translation>
</message>
<message>
<location filename="../src/ui/history/history_panel.cpp" />
<source>Compare the selected runs side by side</source>
<translation>Comparar lado a lado as execuções selecionadas</translation>
</message>
<message>
<location filename="../src/ui/history/history_panel.cpp" />
<source>Name and note…</source>
<translation>Nome e nota…</translation>
</message>
<message>
<location filename="../src/ui/history/history_panel.cpp" />
<source>Delete the selected runs</source>
<translation>Excluir as execuções selecionadas</translation>
</message>
<message>
<location filename="../src/ui/history/history_panel.cpp" />
<source>Undo the deletion</source>
<translation>Desfazer a exclusão</translation>
</message>
<message>
<location filename="../src/ui/history/history_panel.cpp" />
<source>Back to your own history</source>
<translation>Voltar ao seu histórico</translation>
</message>
<message>
<location filename="../src/ui/history/history_panel.cpp" />
<source>Open another database…</source>
<translation>Abrir outro banco de dados…</translation>
</message>
<message>
<location filename="../src/ui/history/history_panel.cpp" />
<source>These are the runs in %1.</source>
<translation>Estas são as execuções de %1.</translation>
</message>
<message>
<location filename="../src/ui/history/history_panel.cpp" />
<source>Every run is stored here. You can open it again without its input file.</source>
<translation>Toda execução fica guardada aqui e pode ser reaberta sem o arquivo de entrada.</translation>
</message>
<message numerus="yes">
<location filename="../src/ui/history/history_panel.cpp" />
<source>%n {run was|runs were} deleted. You can undo that until you close the window or leave this database.</source>
<translation>
<numerusform>%n execução foi excluída. Você pode desfazer isso até fechar a janela ou sair deste banco de dados.</numerusform>
<numerusform>%n execuções foram excluídas. Você pode desfazer isso até fechar a janela ou sair deste banco de dados.</numerusform>
</translation>
</message>
<message>
<location filename="../src/ui/history/history_panel.cpp" />
<source>Runs found: %1 of %2.</source>
<translation>Execuções encontradas: %1 de %2.</translation>
</message>
<message>
<location filename="../src/ui/history/history_panel.cpp" />
<source>Compare side by side. Select 2 to %1 runs with Ctrl or Shift.</source>
<translation>Comparar lado a lado. Selecione de 2 a %1 execuções com Ctrl ou Shift.</translation>
</message>
<message>
<location filename="../src/ui/history/history_panel.cpp" />
<source>Run %1 is a capacity plan, and has no schedule to compare.</source>
<translation>A execução %1 é um plano de capacidade e não tem escalonamento para comparar.</translation>
</message>
<message>
<location filename="../src/ui/history/history_panel.cpp" />
<source>&amp;Name</source>
<translation>&amp;Nome</translation>
</message>
<message>
<location filename="../src/ui/history/history_panel.cpp" />
<source>N&amp;ote</source>
<translation>No&amp;ta</translation>
</message>
<message>
<location filename="../src/ui/history/history_panel.cpp" />
<source>Open a database of runs</source>
<translation>Abrir um banco de dados de execuções</translation>
</message>
<message>
<location filename="../src/ui/homework/assignments.cpp" />
<source>%1 is neither a file nor a shipped assignment. The shipped assignments are: %2.</source>
<translation>%1 não é um arquivo nem um trabalho incluído. Os trabalhos incluídos são: %2.</translation>
</message>
<message>
<location filename="../src/ui/homework/homework.cpp" />
<source>Write a l&amp;esson…</source>
<translation>Escrever uma l&amp;ição…</translation>
</message>
<message>
<location filename="../src/ui/homework/homework.cpp" />
<source>Set &amp;homework…</source>
<translation>Passar trabal&amp;ho de casa…</translation>
</message>
<message>
<location filename="../src/ui/homework/homework.cpp" />
<source>&amp;Mark homework…</source>
<translation>Corri&amp;gir trabalho de casa…</translation>
</message>
<message>
<location filename="../src/ui/homework/homework_dialog.cpp" />
<source>Edit a copy</source>
<translation>Editar uma cópia</translation>
</message>
<message>
<location filename="../src/ui/homework/homework_dialog.cpp" />
<source>Mark homework</source>
<translation>Corrigir trabalho de casa</translation>
</message>
<message>
<location filename="../src/ui/homework/homework_dialog.cpp" />
<source>Set homework</source>
<translation>Passar trabalho de casa</translation>
</message>
<message>
<location filename="../src/ui/homework/homework_dialog.cpp" />
<source>Choose…</source>
<translation>Escolher…</translation>
</message>
<message>
<location filename="../src/ui/homework/homework_dialog.cpp" />
<source>Class list</source>
<translation>Lista da turma</translation>
</message>
<message>
<location filename="../src/ui/homework/homework_dialog.cpp" />
<source>A CSV file with the columns id and name</source>
<translation>Um arquivo CSV com as colunas id e name</translation>
</message>
<message>
<location filename="../src/ui/homework/homework_dialog.cpp" />
<source>Returned files</source>
<translation>Arquivos entregues</translation>
</message>
<message>
<location filename="../src/ui/homework/homework_dialog.cpp" />
<source>Folder…</source>
<translation>Pasta…</translation>
</message>
<message>
<location filename="../src/ui/homework/homework_dialog.cpp" />
<source>Zip file…</source>
<translation>Arquivo zip…</translation>
</message>
<message>
<location filename="../src/ui/homework/homework_dialog.cpp" />
<source>Save the marks as</source>
<translation>Salvar as notas como</translation>
</message>
<message>
<location filename="../src/ui/homework/homework_dialog.cpp" />
<source>A CSV file. The feedback goes into a folder beside it</source>
<translation>Um arquivo CSV. Os comentários vão para uma pasta ao lado dele</translation>
</message>
<message>
<location filename="../src/ui/homework/homework_dialog.cpp" />
<source>Folder for the files</source>
<translation>Pasta para os arquivos</translation>
</message>
<message>
<location filename="../src/ui/homework/homework_dialog.cpp" />
<source>Progress</source>
<translation>Progresso</translation>
</message>
<message>
<location filename="../src/ui/homework/homework_dialog.cpp" />
<source>Assignment</source>
<translation>Trabalho</translation>
</message>
<message>
<location filename="../src/ui/homework/homework_dialog.cpp" />
<source>The open scenario</source>
<translation>O cenário aberto</translation>
</message>
<message>
<location filename="../src/ui/homework/homework_dialog.cpp" />
<source>Another file…</source>
<translation>Outro arquivo…</translation>
</message>
<message>
<location filename="../src/ui/homework/homework_dialog.cpp" />
<source>Opens this assignment in the window, so that you can change it and save it.</source>
<translation>Abre este trabalho na janela, para que você possa alterá-lo e salvá-lo.</translation>
</message>
<message>
<location filename="../src/ui/homework/homework_dialog.cpp" />
<source>Optional. Use the same word to set the homework and to mark it</source>
<translation>Opcional. Use a mesma palavra para passar e para corrigir o trabalho</translation>
</message>
<message>
<location filename="../src/ui/homework/homework_dialog.cpp" />
<source>Save the open scenario first. Marking needs the same file from which the homework was made.</source>
<translation>Salve primeiro o cenário aberto. A correção precisa do mesmo arquivo a partir do qual o trabalho foi criado.</translation>
</message>
<message>
<location filename="../src/ui/homework/homework_dialog.cpp" />
<source>Please fill in this field: %1</source>
<translation>Preencha este campo: %1</translation>
</message>
<message>
<location filename="../src/ui/homework/homework_dialog.cpp" />
<source>%1 is already there. Replace it and its feedback?</source>
<translation>%1 já existe. Substituir o arquivo e seus comentários?</translation>
</message>
<message>
<location filename="../src/ui/homework/homework_dialog.cpp" />
<source>Make the files</source>
<translation>Criar os arquivos</translation>
</message>
<message>
<location filename="../src/ui/homework/homework_dialog.cpp" />
<source>Mark the files</source>
<translation>Corrigir os arquivos</translation>
</message>
<message>
<location filename="../src/ui/homework/marks_view.cpp" />
<source>Marks</source>
<translation>Notas</translation>
</message>
<message>
<location filename="../src/ui/homework/marks_view.cpp" />
<source>Notes</source>
<translation>Observações</translation>
</message>
<message>
<location filename="../src/ui/homework/marks_view.cpp" />
<source>Feedback</source>
<translation>Comentários</translation>
</message>
<message>
<location filename="../src/ui/homework/marks_view.cpp" />
<source>The feedback for the selected student appears here.</source>
<translation>Os comentários para o aluno selecionado aparecem aqui.</translation>
</message>
<message>
<location filename="../src/ui/homework/marks_view.cpp" />
<source>Notes for you only:
%1</source>
<translation>Observações só para você:
%1</translation>
</message>
<message>
<location filename="../src/ui/homework/marks_view.cpp" />
<source>Warning</source>
<translation>Aviso</translation>
</message>
<message>
<location filename="../src/ui/hosts/host_chart.cpp" />
<source>Load of the hosts over time</source>
<translation>Carga dos hosts ao longo do tempo</translation>
</message>
<message>
<location filename="../src/ui/hosts/host_chart.cpp" />
<source>Hosts (%1 of %2 used)</source>
<translation>Hosts (%1 de %2 usados)</translation>
</message>
<message>
<location filename="../src/ui/hosts/host_chart.cpp" />
<source>Overloaded, even briefly</source>
<translation>Em sobrecarga, mesmo breve</translation>
</message>
<message>
<location filename="../src/ui/hosts/host_chart.cpp" />
<source>Off</source>
<translation>Desligado</translation>
</message>
<message>
<location filename="../src/ui/hosts/host_chart.cpp" />
<source>Migration</source>
<translation>Migração</translation>
</message>
<message>
<location filename="../src/ui/hosts/host_style.cpp" />
<source>Load 0 to 100%</source>
<translation>Carga de 0 a 100%</translation>
</message>
<message>
<location filename="../src/ui/hosts/host_style.cpp" />
<source>Time</source>
<translation>Tempo</translation>
</message>
<message>
<location filename="../src/ui/hosts/host_style.cpp" />
<source>%1 of %2 MIPS</source>
<translation>%1 de %2 MIPS</translation>
</message>
<message>
<location filename="../src/ui/hosts/host_style.cpp" />
<source>%1 W</source>
<translation>%1 W</translation>
</message>
<message>
<location filename="../src/ui/hosts/host_style.cpp" />
<source>The host is off.</source>
<translation>O host está desligado.</translation>
</message>
<message>
<location filename="../src/ui/hosts/host_style.cpp" />
<source>The host is overloaded for %1, from %2.</source>
<translation>O host fica sobrecarregado por %1, a partir de %2.</translation>
</message>
<message>
<location filename="../src/ui/hosts/host_style.cpp" />
<source>It is on for %1 of the run.</source>
<translation>Fica ligado em %1 da execução.</translation>
</message>
<message>
<location filename="../src/ui/hosts/host_style.cpp" />
<source>%1 ended at %2.</source>
<translation>%1 terminou em %2.</translation>
</message>
<message>
<location filename="../src/ui/hosts/host_style.cpp" />
<source>%1 is on %2, and demands %3 MIPS (%4 of its size).</source>
<translation>%1 está em %2 e demanda %3 MIPS (%4 de seu tamanho).</translation>
</message>
<message>
<location filename="../src/ui/hosts/host_style.cpp" />
<source>It is migrating to %1.</source>
<translation>Está migrando para %1.</translation>
</message>
<message>
<location filename="../src/ui/hosts/hosts_panel.cpp" />
<source>Follow a VM</source>
<translation>Acompanhar uma VM</translation>
</message>
<message>
<location filename="../src/ui/hosts/hosts_panel.cpp" />
<source>Type a part of a VM's id and press Enter, or click a VM in the racks.</source>
<translation>Digite parte do id de uma VM e pressione Enter, ou clique em uma VM nos racks.</translation>
</message>
<message>
<location filename="../src/ui/hosts/hosts_panel.cpp" />
<source>No VM has this id.</source>
<translation>Nenhuma VM tem este id.</translation>
</message>
<message>
<location filename="../src/ui/hosts/migration_table.cpp" />
<source>Duration (s)</source>
<translation>Duração (s)</translation>
</message>
<message>
<location filename="../src/ui/hosts/migration_table.cpp" />
<source>From host</source>
<translation>Host de origem</translation>
</message>
<message>
<location filename="../src/ui/hosts/migration_table.cpp" />
<source>RAM (MB)</source>
<translation>RAM (MB)</translation>
</message>
<message>
<location filename="../src/ui/hosts/migration_table.cpp" />
<source>To host</source>
<translation>Host de destino</translation>
</message>
<message>
<location filename="../src/ui/hosts/rack_chart.cpp" />
<source>Racks at the time cursor</source>
<translation>Racks no cursor de tempo</translation>
</message>
<message>
<location filename="../src/ui/hosts/rack_chart.cpp" />
<source>After a run, the hosts
are shown here as racks.</source>
<translation>Após uma execução, os hosts
aparecem aqui como racks.</translation>
</message>
<message>
<location filename="../src/ui/hosts/rack_chart.cpp" />
<source>Migrated in this step</source>
<translation>Migrou neste passo</translation>
</message>
<message>
<location filename="../src/ui/hosts/rack_chart.cpp" />
<source>Migrating</source>
<translation>Migrando</translation>
</message>
<message>
<location filename="../src/ui/hosts/rack_chart.cpp" />
<source>Hosts on: %1</source>
<translation>Hosts ligados: %1</translation>
</message>
<message>
<location filename="../src/ui/hosts/rack_chart.cpp" />
<source>Overloaded: %1</source>
<translation>Em sobrecarga: %1</translation>
</message>
<message>
<location filename="../src/ui/hosts/rack_chart.cpp" />
<source>Migrating: %1</source>
<translation>Migrando: %1</translation>
</message>
<message>
<location filename="../src/ui/hosts/service_tabs.cpp" />
<source>Load of the followed VM</source>
<translation>Carga da VM acompanhada</translation>
</message>
<message>
<location filename="../src/ui/hosts/service_tabs.cpp" />
<source>Load (%)</source>
<translation>Carga (%)</translation>
</message>
<message>
<location filename="../src/ui/hosts/service_tabs.cpp" />
<source>This VM demands nothing.</source>
<translation>Esta VM não tem demanda.</translation>
</message>
<message>
<location filename="../src/ui/hosts/service_tabs.cpp" />
<source>Power and hosts on</source>
<translation>Potência e hosts ligados</translation>
</message>
<message>
<location filename="../src/ui/hosts/service_tabs.cpp" />
<source>Followed VM</source>
<translation>VM acompanhada</translation>
</message>
<message>
<location filename="../src/ui/hosts/service_tabs.cpp" />
<source>More charts</source>
<translation>Mais gráficos</translation>
</message>
<message>
<location filename="../src/ui/hosts/service_tabs.cpp" />
<source>Export as CSV…</source>
<translation>Exportar como CSV…</translation>
</message>
<message>
<location filename="../src/ui/hosts/service_tabs.cpp" />
<source>Migrations of the followed VM</source>
<translation>Migrações da VM acompanhada</translation>
</message>
<message>
<location filename="../src/ui/hosts/service_tabs.cpp" />
<source>Select a migration to see it in the racks.</source>
<translation>Selecione uma migração para vê-la nos racks.</translation>
</message>
<message>
<location filename="../src/ui/hosts/service_tabs.cpp" />
<source>No VM is followed.</source>
<translation>Nenhuma VM está sendo acompanhada.</translation>
</message>
<message>
<location filename="../src/ui/hosts/service_tabs.cpp" />
<source>To follow a VM, click it in the racks, or type its id above them.</source>
<translation>Para acompanhar uma VM, clique nela nos racks ou digite seu id acima deles.</translation>
</message>
<message>
<location filename="../src/ui/lessons/answer_form.cpp" />
<source>Move up</source>
<translation>Mover para cima</translation>
</message>
<message>
<location filename="../src/ui/lessons/answer_form.cpp" />
<source>Move down</source>
<translation>Mover para baixo</translation>
</message>
<message>
<location filename="../src/ui/lessons/answer_form.cpp" />
<source>This order is my answer</source>
<translation>Esta ordem é minha resposta</translation>
</message>
<message>
<location filename="../src/ui/lessons/answer_form.cpp" />
<source>Make the plan by hand</source>
<translation>Fazer o plano à mão</translation>
</message>
<message>
<location filename="../src/ui/lessons/answer_form.cpp" />
<source>Write the script</source>
<translation>Escrever o script</translation>
</message>
<message>
<location filename="../src/ui/lessons/answer_form.cpp" />
<source>Use the open script</source>
<translation>Usar o script aberto</translation>
</message>
<message>
<location filename="../src/ui/lessons/answer_form.cpp" />
<source>Your plan is your answer. It is saved with this file, even if it is not complete.</source>
<translation>Seu plano é sua resposta. Ele é salvo com este arquivo, mesmo que não esteja completo.</translation>
</message>
<message>
<location filename="../src/ui/lessons/answer_form.cpp" />
<source>Your plan: %1</source>
<translation>Seu plano: %1</translation>
</message>
<message>
<location filename="../src/ui/lessons/answer_form.cpp" />
<source>Write a Lua script in the Script workspace. Then use it as your answer.</source>
<translation>Escreva um script Lua na área de trabalho Script. Depois use-o como resposta.</translation>
</message>
<message>
<location filename="../src/ui/lessons/answer_form.cpp" />
<source>The open script is different from your answer. Use it again to hand in your changes.</source>
<translation>O script aberto é diferente da sua resposta. Use-o de novo para entregar suas alterações.</translation>
</message>
<message>
<location filename="../src/ui/lessons/answer_form.cpp" />
<source>Your answer holds a script.</source>
<translation>Sua resposta contém um script.</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_editor.cpp" />
<source>Write a lesson</source>
<translation>Escrever uma lição</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_editor.cpp" />
<source>Questions</source>
<translation>Perguntas</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_editor.cpp" />
<source>Title and objective</source>
<translation>Título e objetivo</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_editor.cpp" />
<source>Homework</source>
<translation>Trabalho de casa</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_editor.cpp" />
<source>&amp;Remove the lesson</source>
<translation>&amp;Remover a lição</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_editor.cpp" />
<source>Question %1, on this scenario. %2</source>
<translation>Pergunta %1, sobre este cenário. %2</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_editor.cpp" />
<source>write lesson</source>
<translation>escrever lição</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_forms.cpp" />
<source>My own choices</source>
<translation>Minhas próprias alternativas</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_forms.cpp" />
<source>Write them in the right order. Students see them in alphabetical order.</source>
<translation>Escreva-as na ordem correta. Os alunos as veem em ordem alfabética.</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_forms.cpp" />
<source>It is about</source>
<translation>Assunto</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_forms.cpp" />
<source>The student compares all the tasks. The highest rank comes first.</source>
<translation>O aluno compara todas as tarefas. O maior rank vem primeiro.</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_forms.cpp" />
<source>Algorithms to compare</source>
<translation>Algoritmos a comparar</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_forms.cpp" />
<source>This scenario, with other numbers</source>
<translation>Este cenário, com outros números</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_forms.cpp" />
<source>To give each student their own numbers, save the scenario and choose File ▸ Set homework. Keep your file private. After you have handed out the homework, do not change the scenario, the variation, the secret word or the order of the questions.</source>
<translation>Para dar a cada aluno seus próprios números, salve o cenário e escolha Arquivo ▸ Passar trabalho de casa. Não divulgue seu arquivo. Depois de distribuir o trabalho, não altere o cenário, a variação, a palavra secreta nem a ordem das perguntas.</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_forms.cpp" />
<source>Run nothing</source>
<translation>Não executar nada</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_forms.cpp" />
<source>Target</source>
<translation>Meta</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_forms.cpp" />
<source>The target is the best of the ticked algorithms. If none is ticked, it is the optimum.</source>
<translation>A meta é o melhor dos algoritmos marcados. Se nenhum estiver marcado, é o ótimo.</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_panel.cpp" />
<source>One server handles %1 requests a second.</source>
<translation>Um servidor atende %1 requisições por segundo.</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_panel.cpp" />
<source>The class %1 sends %2 requests a second, and %3% of them must be answered within %4 s.</source>
<translation>A classe %1 envia %2 requisições por segundo, e %3% delas devem ser respondidas em até %4 s.</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_panel.cpp" />
<source>Back</source>
<comment>go to the previous step</comment>
<translation>Anterior</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_panel.cpp" />
<source>Next</source>
<translation>Avançar</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_panel.cpp" />
<source>Save my answers</source>
<translation>Salvar minhas respostas</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_panel.cpp" />
<source>Start again</source>
<translation>Recomeçar</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_panel.cpp" />
<source>Removes your answers, and goes to the first page.</source>
<translation>Remove suas respostas e vai para a primeira página.</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_panel.cpp" />
<source>turn the page</source>
<translation>virar a página</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_panel.cpp" />
<source>answer</source>
<comment>to a question</comment>
<translation>responder</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_panel.cpp" />
<source>start again</source>
<translation>recomeçar</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_panel.cpp" />
<source>This lesson cannot be checked. %1</source>
<translation>Não é possível corrigir esta lição. %1</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_panel.cpp" />
<source>Homework for %1</source>
<translation>Trabalho de casa de %1</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_panel.cpp" />
<source>Question %1 of %2</source>
<translation>Pergunta %1 de %2</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_panel.cpp" />
<source>Step %1 of %2</source>
<translation>Passo %1 de %2</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_panel.cpp" />
<source>Show me</source>
<translation>Mostrar</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_panel.cpp" />
<source>Points: %1</source>
<translation>Pontos: %1</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_panel.cpp" />
<source>Your script is marked on other instances. It has %1 s and %2 MB for each.</source>
<translation>Seu script é avaliado em outras instâncias. Ele tem %1 s e %2 MB para cada uma.</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_panel.cpp" />
<source>Check</source>
<translation>Conferir</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_panel.cpp" />
<source>Try my script</source>
<translation>Testar meu script</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_panel.cpp" />
<source>Right. %1</source>
<translation>Correto. %1</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_panel.cpp" />
<source>Please type a number.</source>
<translation>Digite um número.</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_panel.cpp" />
<source>Questions answered: %1 of %2.</source>
<translation>Perguntas respondidas: %1 de %2.</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_panel.cpp" />
<source>Questions solved: %1 of %2.</source>
<translation>Perguntas resolvidas: %1 de %2.</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_panel.cpp" />
<source>You have changed the scenario. Your answers will be marked on the original, so undo the change.</source>
<translation>Você alterou o cenário. Suas respostas serão corrigidas com base no original, por isso desfaça a alteração.</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_panel.cpp" />
<source>Save this file, and hand it in.</source>
<translation>Salve este arquivo e entregue-o.</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_panel.cpp" />
<source>Please choose one.</source>
<translation>Escolha uma opção.</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_panel.cpp" />
<source>Please give an answer.</source>
<translation>Dê uma resposta.</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_panel.cpp" />
<source>check the answer</source>
<translation>conferir a resposta</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_panel.cpp" />
<source>Not yet. %1</source>
<translation>Ainda não. %1</translation>
</message>
<message>
<location filename="../src/ui/lessons/lesson_panel.cpp" />
<source>Your script runs. On your own instance it reaches %1.</source>
<translation>Seu script executa. Na sua própria instância, ele atinge %1.</translation>
</message>
<message>
<location filename="../src/ui/lessons/presentation.cpp" />
<source>&amp;Presentation mode</source>
<translation>Modo de a&amp;presentação</translation>
</message>
<message>
<location filename="../src/ui/lessons/presentation.cpp" />
<source>Leave the presentation mode (Esc or F11)</source>
<translation>Sair do modo de apresentação (Esc ou F11)</translation>
</message>
<message>
<location filename="../src/ui/lessons/teaching.cpp" />
<source>Lesson</source>
<translation>Lição</translation>
</message>
<message>
<location filename="../src/ui/manual/manual_view.cpp" />
<source>Page of the manual</source>
<translation>Página do manual</translation>
</message>
<message>
<location filename="../src/ui/manual/manual_window.cpp" />
<source>Cloudloom manual</source>
<translation>Manual do Cloudloom</translation>
</message>
<message>
<location filename="../src/ui/manual/manual_window.cpp" />
<source>Back</source>
<translation>Voltar</translation>
</message>
<message>
<location filename="../src/ui/manual/manual_window.cpp" />
<source>Forward</source>
<translation>Avançar</translation>
</message>
<message>
<location filename="../src/ui/manual/manual_window.cpp" />
<source>Search the manual</source>
<translation>Pesquisar no manual</translation>
</message>
<message>
<location filename="../src/ui/manual/manual_window.cpp" />
<source>Contents</source>
<translation>Sumário</translation>
</message>
<message>
<location filename="../src/ui/manual/manual_window.cpp" />
<source>No section has all these words.</source>
<translation>Nenhuma seção contém todas estas palavras.</translation>
</message>
<message>
<location filename="../src/ui/manual/manual_window.cpp" />
<source>&amp;Manual</source>
<translation>&amp;Manual</translation>
</message>
<message>
<location filename="../src/ui/manual/manual_window.cpp" />
<source>&amp;Glossary</source>
<translation>&amp;Glossário</translation>
</message>
<message>
<location filename="../src/ui/manual/manual_window.cpp" />
<source>Coming from &amp;CloudSim</source>
<translation>Para quem vem do &amp;CloudSim</translation>
</message>
<message>
<location filename="../src/ui/manual/term_tips.cpp" />
<source>Press F1 to open the glossary.</source>
<translation>Pressione F1 para abrir o glossário.</translation>
</message>
<message>
<location filename="../src/ui/runs/algorithm_chooser.cpp" />
<source>it is for services, not for tasks</source>
<translation>é para serviços, não para tarefas</translation>
</message>
<message>
<location filename="../src/ui/runs/algorithm_chooser.cpp" />
<source>it is for tasks, not for services</source>
<translation>é para tarefas, não para serviços</translation>
</message>
<message>
<location filename="../src/ui/runs/algorithm_chooser.cpp" />
<source>Not for this scenario: %1.</source>
<translation>Não serve para este cenário: %1.</translation>
</message>
<message>
<location filename="../src/ui/runs/limits_form.cpp" />
<source>A run whose makespan is longer than the deadline never wins a comparison. A search tries to meet the deadline before it improves the objective.</source>
<translation>Uma execução com makespan maior nunca vence uma comparação. A busca respeita este valor antes de considerar o objetivo.</translation>
</message>
<message>
<location filename="../src/ui/runs/limits_form.cpp" />
<source>A run that costs more than the budget never wins a comparison. A search tries to meet the budget before it improves the objective.</source>
<translation>Uma execução com custo maior nunca vence uma comparação. A busca respeita este valor antes de considerar o objetivo.</translation>
</message>
<message>
<location filename="../src/ui/runs/playback.cpp" />
<source>Next event</source>
<translation>Próximo evento</translation>
</message>
<message>
<location filename="../src/ui/runs/playback.cpp" />
<source>Back to time 0</source>
<translation>Voltar ao instante 0</translation>
</message>
<message>
<location filename="../src/ui/runs/playback.cpp" />
<source>Pause the playback</source>
<translation>Pausar a reprodução</translation>
</message>
<message>
<location filename="../src/ui/runs/playback.cpp" />
<source>Play the schedule</source>
<translation>Reproduzir o escalonamento</translation>
</message>
<message>
<location filename="../src/ui/runs/playback_bar.cpp" />
<source>Choose an algorithm and press Run (F5).</source>
<translation>Escolha um algoritmo e pressione Executar (F5).</translation>
</message>
<message>
<location filename="../src/ui/runs/playback_bar.cpp" />
<source>Working…</source>
<translation>Processando…</translation>
</message>
<message>
<location filename="../src/ui/runs/playback_bar.cpp" />
<source>The run was stopped before it had a schedule.</source>
<translation>A execução foi interrompida antes de ter um escalonamento.</translation>
</message>
<message>
<location filename="../src/ui/runs/playback_bar.cpp" />
<source>Time cursor</source>
<translation>Cursor de tempo</translation>
</message>
<message>
<location filename="../src/ui/runs/playback_bar.cpp" />
<source>Zoom out (−, or the wheel)</source>
<translation>Reduzir (− ou a roda do mouse)</translation>
</message>
<message>
<location filename="../src/ui/runs/playback_bar.cpp" />
<source>Zoom in (+, or the wheel; with Ctrl, the lanes)</source>
<translation>Ampliar (+ ou a roda do mouse; com Ctrl, as faixas)</translation>
</message>
<message>
<location filename="../src/ui/runs/run_bar.cpp" />
<source>&amp;Run</source>
<translation>Exe&amp;cutar</translation>
</message>
<message>
<location filename="../src/ui/runs/run_bar.cpp" />
<source>&amp;Pause</source>
<translation>&amp;Pausar</translation>
</message>
<message>
<location filename="../src/ui/runs/run_bar.cpp" />
<source>&amp;One step</source>
<translation>&amp;Um passo</translation>
</message>
<message>
<location filename="../src/ui/runs/run_bar.cpp" />
<source>&amp;Stop</source>
<translation>Pa&amp;rar</translation>
</message>
<message>
<location filename="../src/ui/runs/run_bar.cpp" />
<source>Progress of the run</source>
<translation>Progresso da execução</translation>
</message>
<message>
<location filename="../src/ui/runs/run_bar.cpp" />
<source>Schedule the scenario</source>
<translation>Escalonar o cenário</translation>
</message>
<message>
<location filename="../src/ui/runs/run_bar.cpp" />
<source>Pause or continue the search</source>
<translation>Pausar ou continuar a busca</translation>
</message>
<message>
<location filename="../src/ui/runs/run_bar.cpp" />
<source>Take one step of the search</source>
<translation>Avançar um passo da busca</translation>
</message>
<message>
<location filename="../src/ui/runs/run_bar.cpp" />
<source>Stop, and keep the best plan so far</source>
<translation>Parar e manter o melhor plano até agora</translation>
</message>
<message>
<location filename="../src/ui/runs/run_bar.cpp" />
<source>Pace</source>
<translation>Ritmo</translation>
</message>
<message>
<location filename="../src/ui/runs/run_bar.cpp" />
<source>The speed at which searches and playback are shown. It never changes a result.</source>
<translation>A velocidade com que as buscas e a reprodução são exibidas. Nunca altera o resultado.</translation>
</message>
<message>
<location filename="../src/ui/runs/run_bar.cpp" />
<source>Checking the scenario…</source>
<translation>Verificando o cenário…</translation>
</message>
<message>
<location filename="../src/ui/runs/run_bar.cpp" />
<source>A run needs VMs and tasks. Open an example or a file, or draw them.</source>
<translation>Uma execução precisa de VMs e tarefas. Abra um exemplo ou um arquivo, ou desenhe-as.</translation>
</message>
<message>
<location filename="../src/ui/runs/run_bar.cpp" />
<source>Replicating…</source>
<translation>Replicando…</translation>
</message>
<message>
<location filename="../src/ui/runs/run_bar.cpp" />
<source>Planning…</source>
<translation>Planejando…</translation>
</message>
<message>
<location filename="../src/ui/runs/run_bar.cpp" />
<source>Paused. Evaluations: %1</source>
<translation>Em pausa. Avaliações: %1</translation>
</message>
<message>
<location filename="../src/ui/runs/run_bar.cpp" />
<source>Searching… Evaluations: %1</source>
<translation>Buscando… Avaliações: %1</translation>
</message>
<message>
<location filename="../src/ui/runs/run_bar.cpp" />
<source>Simulating…</source>
<translation>Simulando…</translation>
</message>
<message>
<location filename="../src/ui/runs/run_setup.cpp" />
<source>default</source>
<translation>padrão</translation>
</message>
<message>
<location filename="../src/ui/runs/run_setup.cpp" />
<source>The maximum number of plans that the search may evaluate. If this is empty, the search runs until the time limit. Without a time limit, the algorithm chooses the number.</source>
<translation>O máximo de planos que a busca pode avaliar. Se ficar vazio, vale o limite de tempo ou, na falta dele, o algoritmo decide.</translation>
</message>
<message>
<location filename="../src/ui/runs/run_setup.cpp" />
<source>The maximum time for the search or the script. Pauses and a slow pace are not counted.</source>
<translation>O tempo máximo que a busca ou o script pode levar. Pausas e ritmo lento não contam.</translation>
</message>
<message>
<location filename="../src/ui/runs/run_setup.cpp" />
<source>The algorithm plans once. The plan is then simulated this many times, with different random values.</source>
<translation>O algoritmo planeja uma vez, e o plano enfrenta este número de sorteios da incerteza.</translation>
</message>
<message>
<location filename="../src/ui/runs/run_setup.cpp" />
<source>Larger is better, so this term is subtracted from those for which smaller is better.</source>
<translation>Maior é melhor, então este termo é subtraído daqueles em que menor é melhor.</translation>
</message>
<message>
<location filename="../src/ui/runs/run_setup.cpp" />
<source>%1 (maximise)</source>
<translation>%1 (maximizar)</translation>
</message>
<message>
<location filename="../src/ui/runs/run_setup.cpp" />
<source>Weights of the objective</source>
<translation>Pesos do objetivo</translation>
</message>
<message>
<location filename="../src/ui/runs/run_setup.cpp" />
<source>Search effort</source>
<translation>Esforço da busca</translation>
</message>
<message>
<location filename="../src/ui/runs/run_setup.cpp" />
<source>Edit…</source>
<translation>Editar…</translation>
</message>
<message>
<location filename="../src/ui/runs/run_setup.cpp" />
<source>What the search optimises</source>
<translation>O que a busca otimiza</translation>
</message>
<message>
<location filename="../src/ui/runs/run_setup.cpp" />
<source>The value by which the result is judged. Only a search tries to optimise it.</source>
<translation>O valor pelo qual o resultado é avaliado. Só uma busca tenta otimizá-lo.</translation>
</message>
<message>
<location filename="../src/ui/runs/run_setup.cpp" />
<source>%1 cannot be used for this scenario: %2.</source>
<translation>%1 não aceita este cenário: %2.</translation>
</message>
<message>
<location filename="../src/ui/runs/run_setup.cpp" />
<source>This scenario has no prices. Add prices, or choose another objective.</source>
<translation>Este cenário não tem preços. Adicione preços ou escolha outro objetivo.</translation>
</message>
<message>
<location filename="../src/ui/runs/run_setup.cpp" />
<source>No host has its power set. Add the watts, or choose another objective.</source>
<translation>Nenhum host tem a potência definida. Informe os watts ou escolha outro objetivo.</translation>
</message>
<message>
<location filename="../src/ui/runs/run_setup.cpp" />
<source>The weighted sum needs a weight above 0.</source>
<translation>A soma ponderada precisa de um peso maior que 0.</translation>
</message>
<message>
<location filename="../src/ui/runs/run_setup.cpp" />
<source>%1 needs a deadline or a deadline factor. Without one, the schedule may be very long.</source>
<translation>%1 planeja para um prazo. Informe um, ou um fator de prazo; senão, o escalonamento pode ter qualquer duração.</translation>
</message>
<message>
<location filename="../src/ui/runs/run_setup.cpp" />
<source>The run cannot start</source>
<translation>Não é possível iniciar a execução</translation>
</message>
<message>
<location filename="../src/ui/runs/run_setup.cpp" />
<source>This file is homework, and your lecturer wants you to work out the answers yourself. You can run algorithms on any other scenario.</source>
<translation>Este arquivo é um trabalho de casa, e seu professor quer que você mesmo calcule as respostas. Você pode executar algoritmos em qualquer outro cenário.</translation>
</message>
<message>
<location filename="../src/ui/runs/run_text.cpp" />
<source>Optimal: no policy that serves all demand is better</source>
<translation>Ótimo: nenhuma política que atenda toda a demanda é melhor</translation>
</message>
<message>
<location filename="../src/ui/runs/run_text.cpp" />
<source>No bound above 0 is known</source>
<translation>Não se conhece limite acima de 0</translation>
</message>
<message>
<location filename="../src/ui/runs/run_text.cpp" />
<source>Serving all demand needs at least %1</source>
<translation>Atender toda a demanda exige pelo menos %1</translation>
</message>
<message>
<location filename="../src/ui/runs/run_text.cpp" />
<source>Serves all demand, %1 above the lower bound of %2</source>
<translation>Atende toda a demanda, %1 acima do limite inferior de %2</translation>
</message>
<message>
<location filename="../src/ui/runs/run_text.cpp" />
<source>Optimal: no schedule is better</source>
<translation>Ótimo: nenhum escalonamento é melhor</translation>
</message>
<message>
<location filename="../src/ui/runs/run_text.cpp" />
<source>Larger is better; this value is not proven to be optimal</source>
<translation>Maior é melhor; não há prova de que este valor é ótimo</translation>
</message>
<message>
<location filename="../src/ui/runs/run_text.cpp" />
<source>No schedule can be better than %1</source>
<translation>Nenhum escalonamento fica abaixo de %1</translation>
</message>
<message>
<location filename="../src/ui/runs/run_text.cpp" />
<source>At most %1 above the best possible (this search proved a bound of %2)</source>
<translation>No máximo %1 acima do melhor possível (esta busca provou um limite de %2)</translation>
</message>
<message>
<location filename="../src/ui/runs/run_text.cpp" />
<source>At most %1 above the best possible (lower bound %2)</source>
<translation>No máximo %1 acima do melhor possível (limite inferior %2)</translation>
</message>
<message>
<location filename="../src/ui/runs/run_text.cpp" />
<source>Bound that this search proved</source>
<translation>Limite provado por esta busca</translation>
</message>
<message numerus="yes">
<location filename="../src/ui/runs/run_text.cpp" />
<source>%n {VM|VMs}</source>
<translation>
<numerusform>%n VM</numerusform>
<numerusform>%n VMs</numerusform>
</translation>
</message>
<message numerus="yes">
<location filename="../src/ui/runs/run_text.cpp" />
<source>%n {VM type|VM types}</source>
<translation>
<numerusform>%n tipo de VM</numerusform>
<numerusform>%n tipos de VM</numerusform>
</translation>
</message>
<message>
<location filename="../src/ui/runs/run_text.cpp" />
<source>Hosts: %1</source>
<translation>Hosts: %1</translation>
</message>
<message numerus="yes">
<location filename="../src/ui/runs/run_text.cpp" />
<source>%n {workflow|workflows}</source>
<translation>
<numerusform>%n workflow</numerusform>
<numerusform>%n workflows</numerusform>
</translation>
</message>
<message>
<location filename="../src/ui/runs/run_text.cpp" />
<source>misses the deadline and the budget</source>
<translation>excede o prazo e o orçamento</translation>
</message>
<message>
<location filename="../src/ui/runs/run_text.cpp" />
<source>over the budget</source>
<translation>acima do orçamento</translation>
</message>
<message>
<location filename="../src/ui/runs/run_text.cpp" />
<source>misses the deadline</source>
<translation>perde o prazo</translation>
</message>
<message>
<location filename="../src/ui/runs/run_text.cpp" />
<source>Misses the deadline of %1 by %2</source>
<translation>Perde o prazo de %1 por %2</translation>
</message>
<message>
<location filename="../src/ui/runs/run_text.cpp" />
<source>Over the budget of %1 by %2</source>
<translation>Excede o orçamento de %1 em %2</translation>
</message>
<message numerus="yes">
<location filename="../src/ui/runs/run_text.cpp" />
<source>%n {task is|tasks are} late</source>
<translation>
<numerusform>%n tarefa está atrasada</numerusform>
<numerusform>%n tarefas estão atrasadas</numerusform>
</translation>
</message>
<message numerus="yes">
<location filename="../src/ui/runs/run_text.cpp" />
<source>%n {workflow is|workflows are} late</source>
<translation>
<numerusform>%n workflow está atrasado</numerusform>
<numerusform>%n workflows estão atrasados</numerusform>
</translation>
</message>
<message>
<location filename="../src/ui/runs/run_text.cpp" />
<source>Tasks wait %1 on average</source>
<translation>As tarefas esperam %1 em média</translation>
</message>
<message>
<location filename="../src/ui/runs/run_text.cpp" />
<source>The makespan depends mostly on the last arrivals</source>
<translation>As últimas chegadas definem o makespan</translation>
</message>
<message>
<location filename="../src/ui/schedule/cost_curve_chart.cpp" />
<source>A deadline that is %1 sooner is missed.</source>
<translation>O prazo %1 mais curto não é cumprido.</translation>
</message>
<message>
<location filename="../src/ui/schedule/cost_curve_chart.cpp" />
<source>Finishing %1 sooner costs no more.</source>
<translation>Terminar %1 antes não custa mais.</translation>
</message>
<message>
<location filename="../src/ui/schedule/cost_curve_chart.cpp" />
<source>Finishing %1 sooner costs %2 more.</source>
<translation>Terminar %1 antes custa %2 a mais.</translation>
</message>
<message>
<location filename="../src/ui/schedule/cost_curve_chart.cpp" />
<source>The deadline of %1 is missed: the schedule takes %2.</source>
<translation>O prazo de %1 não é cumprido: o escalonamento leva %2.</translation>
</message>
<message>
<location filename="../src/ui/schedule/cost_curve_chart.cpp" />
<source>A deadline of %1 costs %2.</source>
<translation>Um prazo de %1 custa %2.</translation>
</message>
<message>
<location filename="../src/ui/schedule/cost_curve_chart.cpp" />
<source>Cost against deadline</source>
<translation>Custo em função do prazo</translation>
</message>
<message>
<location filename="../src/ui/schedule/cost_curve_chart.cpp" />
<source>What does finishing sooner cost?</source>
<translation>Quanto custa terminar mais cedo?</translation>
</message>
<message>
<location filename="../src/ui/schedule/cost_curve_chart.cpp" />
<source>Deadline missed</source>
<translation>Prazo perdido</translation>
</message>
<message>
<location filename="../src/ui/schedule/cost_curve_chart.cpp" />
<source>Deadline (%1)</source>
<translation>Prazo (%1)</translation>
</message>
<message>
<location filename="../src/ui/schedule/cost_curve_chart.cpp" />
<source>Deadline (s)</source>
<translation>Prazo (s)</translation>
</message>
<message>
<location filename="../src/ui/schedule/cost_curve_panel.cpp" />
<source>Earliest</source>
<comment>deadline</comment>
<translation>Primeiro prazo</translation>
</message>
<message>
<location filename="../src/ui/schedule/cost_curve_panel.cpp" />
<source>The first deadline.</source>
<translation>O primeiro prazo.</translation>
</message>
<message>
<location filename="../src/ui/schedule/cost_curve_panel.cpp" />
<source>Latest</source>
<comment>deadline</comment>
<translation>Último prazo</translation>
</message>
<message>
<location filename="../src/ui/schedule/cost_curve_panel.cpp" />
<source>The last deadline.</source>
<translation>O último prazo.</translation>
</message>
<message>
<location filename="../src/ui/schedule/cost_curve_panel.cpp" />
<source>Run the chosen algorithm for about 12 different deadlines, and minimise the cost for each. The objective, the deadline and the budget of the run settings are not used.</source>
<translation>Executa o algoritmo escolhido, buscando o menor custo, para cada um de cerca de doze prazos. O objetivo, o prazo e o orçamento das configurações da execução não são usados.</translation>
</message>
<message>
<location filename="../src/ui/schedule/cost_curve_panel.cpp" />
<source>This needs a scenario with prices.</source>
<translation>Isto precisa de um cenário com preços.</translation>
</message>
<message>
<location filename="../src/ui/schedule/cost_curve_panel.cpp" />
<source>Draw the curve</source>
<translation>Traçar a curva</translation>
</message>
<message>
<location filename="../src/ui/schedule/cost_curve_panel.cpp" />
<source>Click a point to see its schedule.</source>
<translation>Clique em um ponto para ver seu escalonamento.</translation>
</message>
<message>
<location filename="../src/ui/schedule/cost_curve_panel.cpp" />
<source>Runs %1 for about 12 different deadlines.</source>
<translation>Executa %1 com cerca de doze prazos.</translation>
</message>
<message>
<location filename="../src/ui/schedule/cost_curve_panel.cpp" />
<source>Every deadline gave the same schedule. Try an algorithm that plans for a deadline, such as ProLiS or a search.</source>
<translation>Todos os prazos deram o mesmo escalonamento. Tente um algoritmo que planeje para um prazo, como o ProLiS ou uma busca.</translation>
</message>
<message>
<location filename="../src/ui/schedule/execution_table.cpp" />
<source>Arrival (s)</source>
<translation>Chegada (s)</translation>
</message>
<message>
<location filename="../src/ui/schedule/execution_table.cpp" />
<source>Wait (s)</source>
<translation>Espera (s)</translation>
</message>
<message>
<location filename="../src/ui/schedule/failure_menu.cpp" />
<source>Make %1 fail at %2</source>
<translation>Derrubar %1 aos %2</translation>
</message>
<message>
<location filename="../src/ui/schedule/failure_menu.cpp" />
<source>Make %1 fail now, at %2</source>
<translation>Derrubar %1 agora, aos %2</translation>
</message>
<message>
<location filename="../src/ui/schedule/failure_menu.cpp" />
<source>it does not come back</source>
<translation>ela não volta</translation>
</message>
<message>
<location filename="../src/ui/schedule/failure_menu.cpp" />
<source>down for %1</source>
<translation>fora do ar por %1</translation>
</message>
<message>
<location filename="../src/ui/schedule/failure_menu.cpp" />
<source>the scenario has changed, so run it again first</source>
<translation>o cenário mudou, então execute-o de novo antes</translation>
</message>
<message>
<location filename="../src/ui/schedule/failure_menu.cpp" />
<source>first show the first schedule of the run</source>
<translation>para isso, mostre o primeiro escalonamento da execução</translation>
</message>
<message>
<location filename="../src/ui/schedule/failure_menu.cpp" />
<source>the run has ended by then</source>
<translation>a execução já terá terminado</translation>
</message>
<message>
<location filename="../src/ui/schedule/failure_menu.cpp" />
<source>it is down already</source>
<translation>já está fora do ar</translation>
</message>
<message>
<location filename="../src/ui/schedule/failure_menu.cpp" />
<source>it is not leased then</source>
<translation>não está alugada nesse instante</translation>
</message>
<message>
<location filename="../src/ui/schedule/failure_menu.cpp" />
<source>add outage of %1</source>
<translation>derrubar %1</translation>
</message>
<message>
<location filename="../src/ui/schedule/gantt_panel.cpp" />
<source>The plan cannot be shown</source>
<translation>Não é possível mostrar o plano</translation>
</message>
<message>
<location filename="../src/ui/schedule/gantt_panel.cpp" />
<source>Schedule shown</source>
<translation>Escalonamento exibido</translation>
</message>
<message>
<location filename="../src/ui/schedule/gantt_panel.cpp" />
<source>This run gave several schedules.</source>
<translation>Esta execução gerou vários escalonamentos.</translation>
</message>
<message>
<location filename="../src/ui/schedule/gantt_panel.cpp" />
<source>Colours</source>
<translation>Cores</translation>
</message>
<message>
<location filename="../src/ui/schedule/gantt_panel.cpp" />
<source>Colour by VM</source>
<translation>Colorir por VM</translation>
</message>
<message>
<location filename="../src/ui/schedule/gantt_panel.cpp" />
<source>Colour by task</source>
<translation>Colorir por tarefa</translation>
</message>
<message>
<location filename="../src/ui/schedule/gantt_panel.cpp" />
<source>Colour by type</source>
<translation>Colorir por tipo</translation>
</message>
<message>
<location filename="../src/ui/schedule/gantt_panel.cpp" />
<source>Colour by user</source>
<translation>Colorir por usuário</translation>
</message>
<message>
<location filename="../src/ui/schedule/gantt_panel.cpp" />
<source>Colour by workflow</source>
<translation>Colorir por workflow</translation>
</message>
<message>
<location filename="../src/ui/schedule/gantt_panel.cpp" />
<source>Show transfers</source>
<translation>Mostrar transferências</translation>
</message>
<message>
<location filename="../src/ui/schedule/gantt_panel.cpp" />
<source>Shows under each VM the planned schedule: with the stated times, and without failures or checkpoints.</source>
<translation>Mostra sob cada faixa o que teria acontecido com os tempos declarados, sem falhas nem checkpoints.</translation>
</message>
<message>
<location filename="../src/ui/schedule/gantt_panel.cpp" />
<source>For that, this run's script or command runs again.</source>
<translation>Para isso, o script ou comando desta execução roda de novo.</translation>
</message>
<message>
<location filename="../src/ui/schedule/lease_table.cpp" />
<source>Leases</source>
<translation>Locações</translation>
</message>
<message>
<location filename="../src/ui/schedule/lease_table.cpp" />
<source>Leased at (s)</source>
<translation>Alugada em (s)</translation>
</message>
<message>
<location filename="../src/ui/schedule/lease_table.cpp" />
<source>Released at (s)</source>
<translation>Liberada em (s)</translation>
</message>
<message>
<location filename="../src/ui/schedule/lease_table.cpp" />
<source>Time paid for (s)</source>
<translation>Tempo pago (s)</translation>
</message>
<message numerus="yes">
<location filename="../src/ui/schedule/lease_table.cpp" />
<source>{The lease costs|The %n leases together cost} %1.</source>
<translation>
<numerusform>Custo da locação: %1.</numerusform>
<numerusform>As %n locações custam, juntas, %1.</numerusform>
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
<translation>Métricas</translation>
</message>
<message>
<location filename="../src/ui/schedule/metrics_panel.cpp" />
<source>P95</source>
<translation>P95</translation>
</message>
<message>
<location filename="../src/ui/schedule/metrics_panel.cpp" />
<source>The 95th percentile: 95% of the replications are at or below it</source>
<translation>O percentil 95: 95% das replicações ficam nele ou abaixo</translation>
</message>
<message>
<location filename="../src/ui/schedule/metrics_panel.cpp" />
<source>&amp;Copy all</source>
<translation>&amp;Copiar tudo</translation>
</message>
<message>
<location filename="../src/ui/schedule/metrics_panel.cpp" />
<source>The mean of the replications, with its 95% confidence interval</source>
<translation>A média das replicações, com seu intervalo de confiança de 95%</translation>
</message>
<message>
<location filename="../src/ui/schedule/metrics_panel.cpp" />
<source>95% confidence interval of the mean: %1 to %2
Standard deviation: %3
In the schedule above: %4</source>
<translation>Intervalo de confiança de 95% da média: %1 a %2
Desvio padrão: %3
No escalonamento acima: %4</translation>
</message>
<message>
<location filename="../src/ui/schedule/metrics_panel.cpp" />
<source>met in %1</source>
<translation>cumprido em %1</translation>
</message>
<message>
<location filename="../src/ui/schedule/metrics_panel.cpp" />
<source>%1, met</source>
<translation>%1, cumprido</translation>
</message>
<message>
<location filename="../src/ui/schedule/metrics_panel.cpp" />
<source>%1, missed</source>
<translation>%1, excedido</translation>
</message>
<message>
<location filename="../src/ui/schedule/replications_panel.cpp" />
<source>Export the statistics…</source>
<translation>Exportar as estatísticas…</translation>
</message>
<message>
<location filename="../src/ui/schedule/replications_panel.cpp" />
<source>What the histogram shows</source>
<translation>O que o histograma mostra</translation>
</message>
<message>
<location filename="../src/ui/schedule/replications_panel.cpp" />
<source>Every metric's mean, interval and 95th percentile, as CSV, LaTeX or Markdown</source>
<translation>Média, intervalo e percentil 95 de cada métrica, em CSV, LaTeX ou Markdown</translation>
</message>
<message numerus="yes">
<location filename="../src/ui/schedule/replications_panel.cpp" />
<source>%1 of %n {replication|replications}</source>
<translation>
<numerusform>%1 de %n replicação</numerusform>
<numerusform>%1 de %n replicações</numerusform>
</translation>
</message>
<message numerus="yes">
<location filename="../src/ui/schedule/replications_panel.cpp" />
<source>%n {replication|replications}</source>
<translation>
<numerusform>%n replicação</numerusform>
<numerusform>%n replicações</numerusform>
</translation>
</message>
<message>
<location filename="../src/ui/schedule/result_header.cpp" />
<source>The scenario has changed since this run. Press Run for a result that matches it.</source>
<translation>O cenário mudou desde esta execução. Pressione Executar para obter um resultado atualizado.</translation>
</message>
<message>
<location filename="../src/ui/schedule/result_header.cpp" />
<source>No schedule can be better than the lower bound. The optimum lies between the bound and this result, so the result may be closer to the optimum than the gap suggests.</source>
<translation>Nenhum escalonamento pode ficar abaixo do limite inferior. O ótimo está entre o limite e este resultado, por isso a distância real pode ser menor.</translation>
</message>
<message>
<location filename="../src/ui/schedule/result_header.cpp" />
<source>No policy that serves all demand can be below the lower bound. A policy that overloads hosts leaves some demand unserved, so it may be below the bound.</source>
<translation>Nenhuma política que atenda toda a demanda pode ficar abaixo do limite inferior. Uma política que sobrecarrega hosts deixa parte da demanda sem atender, então pode ficar abaixo do limite.</translation>
</message>
<message>
<location filename="../src/ui/schedule/result_header.cpp" />
<source>Best plan so far</source>
<translation>Melhor plano até agora</translation>
</message>
<message>
<location filename="../src/ui/schedule/result_header.cpp" />
<source>The first of %1 replications</source>
<translation>A primeira de %1 replicações</translation>
</message>
<message>
<location filename="../src/ui/schedule/result_header.cpp" />
<source>One random sample, with seed %1</source>
<translation>Um sorteio, com semente %1</translation>
</message>
<message>
<location filename="../src/ui/schedule/result_header.cpp" />
<source>Took %1</source>
<translation>Levou %1</translation>
</message>
<message>
<location filename="../src/ui/schedule/result_tabs.cpp" />
<source>Why</source>
<translation>Por quê</translation>
</message>
<message>
<location filename="../src/ui/schedule/result_tabs.cpp" />
<source>%1 does not search, so there is no convergence to plot.</source>
<translation>%1 não faz busca, por isso não há convergência a mostrar.</translation>
</message>
<message>
<location filename="../src/ui/schedule/running.cpp" />
<source>History</source>
<translation>Histórico</translation>
</message>
<message>
<location filename="../src/ui/schedule/running.cpp" />
<source>Cloudloom was closed unexpectedly during these runs, so they are lost. The rest of the history is not damaged.

%1</source>
<translation>O Cloudloom foi encerrado durante estas execuções, que se perderam. O histórico está íntegro.

%1</translation>
</message>
<message>
<location filename="../src/ui/schedule/why_panel.cpp" />
<source>&amp;Highlight the chain that sets the makespan</source>
<translation>&amp;Destacar a cadeia que determina o makespan</translation>
</message>
<message>
<location filename="../src/ui/schedule/why_panel.cpp" />
<source>The chain that sets the makespan</source>
<translation>A cadeia que determina o makespan</translation>
</message>
<message>
<location filename="../src/ui/schedule/why_panel.cpp" />
<source>Waited for</source>
<translation>Esperou por</translation>
</message>
<message>
<location filename="../src/ui/schedule/why_panel.cpp" />
<source>Click a task in the finished schedule to see why it started when it did, and why it ran on that VM.</source>
<translation>Clique em uma tarefa do escalonamento concluído para ver por que ela começou naquele instante e por que executou naquela VM.</translation>
</message>
<message>
<location filename="../src/ui/schedule/why_panel.cpp" />
<source>Why this VM? %1</source>
<translation>Por que esta VM? %1</translation>
</message>
<message>
<location filename="../src/ui/scripts/consent.cpp" />
<source>Start a program?</source>
<translation>Iniciar um programa?</translation>
</message>
<message>
<location filename="../src/ui/scripts/consent.cpp" />
<source>This command runs with all your rights on this computer. Start it only if you wrote it, or trust whoever did.</source>
<translation>Este comando é executado com todas as suas permissões neste computador. Inicie-o somente se você o escreveu ou confia em quem o escreveu.</translation>
</message>
<message>
<location filename="../src/ui/scripts/consent.cpp" />
<source>It is given the script %1:</source>
<translation>Ele recebe o script %1:</translation>
</message>
<message>
<location filename="../src/ui/scripts/consent.cpp" />
<source>&amp;Start it</source>
<translation>&amp;Iniciar</translation>
</message>
<message>
<location filename="../src/ui/scripts/script_chooser.cpp" />
<source>None is open</source>
<translation>Nenhum aberto</translation>
</message>
<message>
<location filename="../src/ui/scripts/script_page.cpp" />
<source>Show the schedule</source>
<translation>Ver o escalonamento</translation>
</message>
<message>
<location filename="../src/ui/scripts/script_page.cpp" />
<source>Save</source>
<translation>Salvar</translation>
</message>
<message>
<location filename="../src/ui/scripts/script_page.cpp" />
<source>Save as…</source>
<translation>Salvar como…</translation>
</message>
<message>
<location filename="../src/ui/scripts/script_page.cpp" />
<source>Close</source>
<translation>Fechar</translation>
</message>
<message>
<location filename="../src/ui/scripts/script_page.cpp" />
<source>Output</source>
<comment>what a script prints</comment>
<translation>Saída</translation>
</message>
<message>
<location filename="../src/ui/scripts/script_page.cpp" />
<source>What the script prints appears here.</source>
<translation>O que o script imprime aparece aqui.</translation>
</message>
<message>
<location filename="../src/ui/scripts/script_page.cpp" />
<source>From a stored run</source>
<translation>De uma execução armazenada</translation>
</message>
<message>
<location filename="../src/ui/scripts/script_page.cpp" />
<source>Running…</source>
<translation>Executando…</translation>
</message>
<message>
<location filename="../src/ui/scripts/script_page.cpp" />
<source>Press Run to try it on the open scenario.</source>
<translation>Pressione Executar para testá-lo no cenário aberto.</translation>
</message>
<message>
<location filename="../src/ui/scripts/script_page.cpp" />
<source>Open a script</source>
<translation>Abrir um script</translation>
</message>
<message>
<location filename="../src/ui/scripts/script_page.cpp" />
<source>Scripts (*.lua *.py);;All files (*)</source>
<translation>Scripts (*.lua *.py);;Todos os arquivos (*)</translation>
</message>
<message>
<location filename="../src/ui/scripts/script_page.cpp" />
<source>The script cannot be opened</source>
<translation>Não é possível abrir o script</translation>
</message>
<message>
<location filename="../src/ui/scripts/script_page.cpp" />
<source>Save the script</source>
<translation>Salvar o script</translation>
</message>
<message>
<location filename="../src/ui/scripts/script_page.cpp" />
<source>The script was not saved</source>
<translation>O script não foi salvo</translation>
</message>
<message>
<location filename="../src/ui/scripts/script_templates.cpp" />
<source>List rule</source>
<translation>Regra de lista</translation>
</message>
<message>
<location filename="../src/ui/scripts/script_templates.cpp" />
<source>Places the tasks one by one, before the simulation starts.</source>
<translation>Aloca as tarefas uma a uma, antes de o tempo começar a correr.</translation>
</message>
<message>
<location filename="../src/ui/scripts/script_templates.cpp" />
<source>Starts tasks as they become ready.</source>
<translation>Inicia as tarefas à medida que ficam prontas.</translation>
</message>
<message>
<location filename="../src/ui/scripts/script_templates.cpp" />
<source>Grey wolf optimiser</source>
<translation>Otimizador do lobo-cinzento</translation>
</message>
<message>
<location filename="../src/ui/scripts/script_templates.cpp" />
<source>Searches for a good plan by evaluating many plans.</source>
<translation>Faz uma busca, mandando avaliar muitos planos.</translation>
</message>
<message>
<location filename="../src/ui/scripts/script_templates.cpp" />
<source>Policy for services</source>
<translation>Política para serviços</translation>
</message>
<message>
<location filename="../src/ui/scripts/script_templates.cpp" />
<source>Moves VMs between hosts as their loads change.</source>
<translation>Move VMs entre hosts conforme suas cargas mudam.</translation>
</message>
<message>
<location filename="../src/ui/scripts/script_templates.cpp" />
<source>%1 in %2</source>
<translation>%1 em %2</translation>
</message>
<message>
<location filename="../src/ui/scripts/script_templates.cpp" />
<source>Try your own algorithm</source>
<translation>Experimente seu próprio algoritmo</translation>
</message>
<message>
<location filename="../src/ui/scripts/script_templates.cpp" />
<source>Start from a template that works, change it, and press Run. It is simulated, checked and compared like any other method.</source>
<translation>Parta de um modelo que funciona, altere-o e pressione Executar. Ele é simulado, verificado e comparado como qualquer outro método.</translation>
</message>
<message>
<location filename="../src/ui/shell/assembly.cpp" />
<source>Start</source>
<comment>the first page</comment>
<translation>Início</translation>
</message>
<message>
<location filename="../src/ui/shell/language_menu.cpp" />
<source>Lan&amp;guage</source>
<translation>&amp;Idioma</translation>
</message>
<message>
<location filename="../src/ui/shell/language_menu.cpp" />
<source>Same as the &amp;system</source>
<translation>Como o &amp;sistema</translation>
</message>
<message>
<location filename="../src/ui/shell/language_menu.cpp" />
<source>The translations were made by a language model</source>
<translation>Exceto o inglês, todos foram traduzidos por um modelo</translation>
</message>
<message>
<location filename="../src/ui/shell/language_menu.cpp" />
<source>Language of &amp;figures and tables</source>
<translation>Idioma das &amp;figuras e tabelas</translation>
</message>
<message>
<location filename="../src/ui/shell/language_menu.cpp" />
<source>Same as the &amp;window</source>
<translation>O da &amp;janela</translation>
</message>
<message>
<location filename="../src/ui/shell/layout_keeper.cpp" />
<source>&amp;Reset the layout</source>
<translation>&amp;Restaurar o layout</translation>
</message>
<message>
<location filename="../src/ui/shell/main_window.cpp" />
<source>Workspaces</source>
<translation>Áreas de trabalho</translation>
</message>
<message>
<location filename="../src/ui/shell/main_window.cpp" />
<source>&amp;File</source>
<translation>&amp;Arquivo</translation>
</message>
<message>
<location filename="../src/ui/shell/main_window.cpp" />
<source>&amp;Edit</source>
<translation>&amp;Editar</translation>
</message>
<message>
<location filename="../src/ui/shell/main_window.cpp" />
<source>&amp;View</source>
<translation>E&amp;xibir</translation>
</message>
<message>
<location filename="../src/ui/shell/main_window.cpp" />
<source>&amp;Run</source>
<comment>the menu</comment>
<translation>Exe&amp;cutar</translation>
</message>
<message>
<location filename="../src/ui/shell/main_window.cpp" />
<source>&amp;Help</source>
<translation>Aj&amp;uda</translation>
</message>
<message>
<location filename="../src/ui/shell/main_window.cpp" />
<source>&amp;New scenario</source>
<translation>&amp;Novo cenário</translation>
</message>
<message>
<location filename="../src/ui/shell/main_window.cpp" />
<source>&amp;Open…</source>
<translation>&amp;Abrir…</translation>
</message>
<message>
<location filename="../src/ui/shell/main_window.cpp" />
<source>Open &amp;recent</source>
<translation>Abrir &amp;recente</translation>
</message>
<message>
<location filename="../src/ui/shell/main_window.cpp" />
<source>&amp;Quit</source>
<translation>Sa&amp;ir</translation>
</message>
<message>
<location filename="../src/ui/shell/main_window.cpp" />
<source>&amp;Theme</source>
<translation>&amp;Tema</translation>
</message>
<message>
<location filename="../src/ui/shell/main_window.cpp" />
<source>&amp;Dark</source>
<translation>&amp;Escuro</translation>
</message>
<message>
<location filename="../src/ui/shell/main_window.cpp" />
<source>&amp;Light</source>
<translation>&amp;Claro</translation>
</message>
<message>
<location filename="../src/ui/shell/main_window.cpp" />
<source>&amp;About Cloudloom</source>
<translation>&amp;Sobre o Cloudloom</translation>
</message>
<message>
<location filename="../src/ui/shell/main_window.cpp" />
<source>About Cloudloom</source>
<translation>Sobre o Cloudloom</translation>
</message>
<message>
<location filename="../src/ui/shell/main_window.cpp" />
<source>&lt;h3&gt;Cloudloom %1&lt;/h3&gt;&lt;p&gt;A workbench for cloud scheduling.&lt;/p&gt;&lt;p&gt;It is free software under the GNU General Public License, version 3 or later, and comes with no warranty. It is built with Qt, QCustomPlot and SQLite.&lt;/p&gt;</source>
<translation>&lt;h3&gt;Cloudloom %1&lt;/h3&gt;&lt;p&gt;Uma bancada de trabalho para escalonamento em nuvem.&lt;/p&gt;&lt;p&gt;É software livre, sob a Licença Pública Geral GNU, versão 3 ou posterior, e é fornecido sem nenhuma garantia. Foi construído com Qt, QCustomPlot e SQLite.&lt;/p&gt;</translation>
</message>
<message>
<location filename="../src/ui/shell/main_window.cpp" />
<source>%1[*] – Cloudloom</source>
<translation>%1[*] – Cloudloom</translation>
</message>
<message>
<location filename="../src/ui/shell/window_keeper.cpp" />
<source>The language changes as soon as the experiment or other work in progress has ended.</source>
<translation>O idioma muda assim que o experimento ou outro trabalho em andamento terminar.</translation>
</message>
<message>
<location filename="../src/ui/start/column_picker.cpp" />
<source>Column %1</source>
<translation>Coluna %1</translation>
</message>
<message>
<location filename="../src/ui/start/column_picker.cpp" />
<source>What the column %1 holds</source>
<translation>O que a coluna %1 contém</translation>
</message>
<message>
<location filename="../src/ui/start/column_picker.cpp" />
<source>The unit of the column %1</source>
<translation>A unidade da coluna %1</translation>
</message>
<message>
<location filename="../src/ui/start/example_gallery.cpp" />
<source>Examples</source>
<translation>Exemplos</translation>
</message>
<message>
<location filename="../src/ui/start/file_opener.cpp" />
<source>Open a PlanetLa&amp;b folder…</source>
<translation>Abrir uma &amp;pasta do PlanetLab…</translation>
</message>
<message>
<location filename="../src/ui/start/file_opener.cpp" />
<source>The file cannot be opened</source>
<translation>Não é possível abrir o arquivo</translation>
</message>
<message>
<location filename="../src/ui/start/file_opener.cpp" />
<source>Archive</source>
<translation>Arquivo compactado</translation>
</message>
<message>
<location filename="../src/ui/start/file_opener.cpp" />
<source>Open</source>
<translation>Abrir</translation>
</message>
<message>
<location filename="../src/ui/start/file_opener.cpp" />
<source>Open a PlanetLab folder</source>
<translation>Abrir uma pasta do PlanetLab</translation>
</message>
<message>
<location filename="../src/ui/start/file_opener.cpp" />
<source>Reading %1…</source>
<translation>Lendo %1…</translation>
</message>
<message numerus="yes">
<location filename="../src/ui/start/import_dialog.cpp" />
<source>%n {type|types}</source>
<translation>
<numerusform>%n tipo</numerusform>
<numerusform>%n tipos</numerusform>
</translation>
</message>
<message>
<location filename="../src/ui/start/import_dialog.cpp" />
<source>Import</source>
<translation>Importar</translation>
</message>
<message>
<location filename="../src/ui/start/import_dialog.cpp" />
<source>Options</source>
<translation>Opções</translation>
</message>
<message>
<location filename="../src/ui/start/import_dialog.cpp" />
<source>Choose a file</source>
<translation>Escolha um arquivo</translation>
</message>
<message>
<location filename="../src/ui/start/import_dialog.cpp" />
<source>What was skipped or changed</source>
<translation>O que foi ignorado ou alterado</translation>
</message>
<message>
<location filename="../src/ui/start/import_dialog.cpp" />
<source>Read as: %1</source>
<translation>Ler como: %1</translation>
</message>
<message>
<location filename="../src/ui/start/import_dialog.cpp" />
<source>The default for this file</source>
<translation>O padrão para este arquivo</translation>
</message>
<message>
<location filename="../src/ui/start/import_dialog.cpp" />
<source>What the columns of a load table hold, such as: time=Date:dmy, vm=Name, load=CPU</source>
<translation>O que as colunas de uma tabela de carga contêm, por exemplo: time=Date:dmy, vm=Name, load=CPU</translation>
</message>
<message>
<location filename="../src/ui/start/import_dialog.cpp" />
<source>The datacenters and VMs that the tasks run on.</source>
<translation>Os datacenters e as VMs em que as tarefas executam.</translation>
</message>
<message>
<location filename="../src/ui/start/import_dialog.cpp" />
<source>Some tasks are too large for every VM. Set Width to "Fold onto one core", or choose another platform.</source>
<translation>Algumas tarefas não cabem em nenhuma VM. Condense-as em um núcleo ou escolha outra plataforma.</translation>
</message>
<message>
<location filename="../src/ui/start/import_dialog.cpp" />
<source>Nothing was skipped or changed.</source>
<translation>Nada foi ignorado nem alterado.</translation>
</message>
<message>
<location filename="../src/ui/start/import_dialog.cpp" />
<source>Unknown format</source>
<translation>Formato desconhecido</translation>
</message>
<message>
<location filename="../src/ui/start/import_dialog.cpp" />
<source>First to last arrival</source>
<translation>Período de chegadas</translation>
</message>
<message>
<location filename="../src/ui/start/import_preview.cpp" />
<source>The archive holds %1 files. Choose one.</source>
<translation>O arquivo compactado contém %1 arquivos. Escolha um.</translation>
</message>
<message>
<location filename="../src/ui/start/start_page.cpp" />
<source>Recent files</source>
<translation>Arquivos recentes</translation>
</message>
<message>
<location filename="../src/ui/start/start_page.cpp" />
<source>Lessons</source>
<translation>Lições</translation>
</message>
<message>
<location filename="../src/ui/start/start_page.cpp" />
<source>Cloudloom</source>
<translation>Cloudloom</translation>
</message>
<message>
<location filename="../src/ui/start/start_page.cpp" />
<source>Schedule tasks on virtual machines, and see how close your schedule is to the optimum.</source>
<translation>Escalone tarefas em máquinas virtuais e veja a que distância você está do ótimo.</translation>
</message>
<message>
<location filename="../src/ui/start/start_page.cpp" />
<source>Drop a file here</source>
<translation>Solte um arquivo aqui</translation>
</message>
<message>
<location filename="../src/ui/start/start_page.cpp" />
<source>A log of jobs, a workflow, a table, a scenario, or an archive of one</source>
<translation>Um registro de jobs, um workflow, uma tabela, um cenário, ou um deles compactado</translation>
</message>
<message>
<location filename="../src/ui/steps/decision_view.cpp" />
<source>Decision %1 of %2</source>
<translation>Decisão %1 de %2</translation>
</message>
<message>
<location filename="../src/ui/steps/decision_view.cpp" />
<source>Decision %1 of the first %2</source>
<translation>Decisão %1 das primeiras %2</translation>
</message>
<message>
<location filename="../src/ui/steps/decision_view.cpp" />
<source>(This is the plan, with the stated times. Schedule shows what really happened.)</source>
<translation>(Este é o plano, com os tempos declarados. Escalonamento mostra o que de fato aconteceu.)</translation>
</message>
<message>
<location filename="../src/ui/steps/population_charts.cpp" />
<source>Tasks, each in the colour of its VM</source>
<translation>Tarefas, cada uma na cor da sua VM</translation>
</message>
<message>
<location filename="../src/ui/steps/population_charts.cpp" />
<source>The first tasks, each in the colour of its VM</source>
<translation>As primeiras tarefas, cada uma na cor da sua VM</translation>
</message>
<message>
<location filename="../src/ui/steps/population_charts.cpp" />
<source>Plans in the population, best first</source>
<translation>Indivíduos, do melhor ao pior</translation>
</message>
<message>
<location filename="../src/ui/steps/population_charts.cpp" />
<source>%1 on %2, in a plan of value %3</source>
<translation>%1 em %2, em um plano de valor %3</translation>
</message>
<message>
<location filename="../src/ui/steps/population_charts.cpp" />
<source>Worst</source>
<translation>Pior</translation>
</message>
<message>
<location filename="../src/ui/steps/population_charts.cpp" />
<source>Diversity over the generations</source>
<translation>Diversidade ao longo das gerações</translation>
</message>
<message>
<location filename="../src/ui/steps/population_charts.cpp" />
<source>Values over the generations</source>
<translation>Valores ao longo das gerações</translation>
</message>
<message>
<location filename="../src/ui/steps/population_charts.cpp" />
<source>Generation</source>
<translation>Geração</translation>
</message>
<message>
<location filename="../src/ui/steps/population_charts.cpp" />
<source>Diversity (%)</source>
<translation>Diversidade (%)</translation>
</message>
<message>
<location filename="../src/ui/steps/population_view.cpp" />
<source>Generation %1 of %2</source>
<translation>Geração %1 de %2</translation>
</message>
<message>
<location filename="../src/ui/steps/population_view.cpp" />
<source>Diversity: on average, two plans put %1 of the tasks on different VMs. Best: %2. Mean: %3. Evaluations: %4.</source>
<translation>Diversidade: dois indivíduos põem %1 das tarefas em VMs diferentes. Melhor: %2. Média: %3. Avaliações: %4.</translation>
</message>
<message>
<location filename="../src/ui/steps/step_bar.cpp" />
<source>First</source>
<comment>go to the first step</comment>
<translation>Primeiro</translation>
</message>
<message>
<location filename="../src/ui/steps/step_bar.cpp" />
<source>Last</source>
<comment>go to the last step</comment>
<translation>Último</translation>
</message>
<message>
<location filename="../src/ui/steps/step_bar.cpp" />
<source>Step</source>
<translation>Passo</translation>
</message>
<message>
<location filename="../src/ui/steps/step_graph.cpp" />
<source>The workflow at this decision</source>
<translation>O workflow nesta decisão</translation>
</message>
<message>
<location filename="../src/ui/steps/steps_page.cpp" />
<source>Generations</source>
<translation>Gerações</translation>
</message>
<message>
<location filename="../src/ui/steps/steps_page.cpp" />
<source>The final plan, task by task</source>
<translation>A resposta, tarefa por tarefa</translation>
</message>
<message>
<location filename="../src/ui/steps/steps_page.cpp" />
<source>&amp;Show the steps</source>
<translation>&amp;Mostrar os passos</translation>
</message>
<message>
<location filename="../src/ui/steps/steps_page.cpp" />
<source>To show the steps, the run is repeated.</source>
<translation>Os passos são obtidos refazendo a execução.</translation>
</message>
<message>
<location filename="../src/ui/steps/steps_page.cpp" />
<source>The steps will be here when the run has ended.</source>
<translation>Os passos aparecerão aqui quando a execução terminar.</translation>
</message>
<message>
<location filename="../src/ui/steps/steps_page.cpp" />
<source>The steps show how tasks are scheduled, but this scenario has services. To see what the policy did, play the run in the Schedule workspace.</source>
<translation>Os passos mostram como as tarefas são escalonadas, mas este cenário tem serviços. Para ver o que a política fez, reproduza a execução na área Escalonamento.</translation>
</message>
<message>
<location filename="../src/ui/steps/steps_page.cpp" />
<source>Run an algorithm, then step through its decisions here.</source>
<translation>Execute um algoritmo e acompanhe aqui suas decisões, passo a passo.</translation>
</message>
<message>
<location filename="../src/ui/steps/steps_page.cpp" />
<source>To show the steps, this run's script or command has to run again.</source>
<translation>Para mostrar os passos, é preciso executar de novo o script ou o comando desta execução.</translation>
</message>
<message>
<location filename="../src/ui/steps/steps_page.cpp" />
<source>&amp;Cancel</source>
<translation>Cance&amp;lar</translation>
</message>
<message>
<location filename="../src/ui/steps/steps_page.cpp" />
<source>Repeating the run to record its steps…</source>
<translation>Refazendo a execução para registrar seus passos…</translation>
</message>
<message>
<location filename="../src/ui/steps/steps_page.cpp" />
<source>The run could not be repeated. %1</source>
<translation>Não foi possível refazer a execução. %1</translation>
</message>
<message>
<location filename="../src/ui/steps/steps_page.cpp" />
<source>The repeated run gave a different result, so its steps cannot be shown. Press Run to start a new run.</source>
<translation>Refeita, a execução dá outro resultado, e seus passos seriam enganosos. Faça uma nova execução.</translation>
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
<translation>&amp;Fechar</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>&amp;Yes</source>
<translation>&amp;Sim</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>&amp;No</source>
<translation>&amp;Não</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>Discard</source>
<translation>Descartar</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>Close without Saving</source>
<translation>Fechar sem salvar</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>Show Details...</source>
<translation>Mostrar detalhes...</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>Hide Details...</source>
<translation>Ocultar detalhes...</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>Undo %1</source>
<translation>Desfazer %1</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>Redo %1</source>
<translation>Refazer %1</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>Delete</source>
<translation>Excluir</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>Select All</source>
<translation>Selecionar tudo</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>&amp;Select All</source>
<translation>&amp;Selecionar tudo</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>&amp;Step up</source>
<translation>&amp;Aumentar</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>Step &amp;down</source>
<translation>Di&amp;minuir</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>Copy &amp;Link Location</source>
<translation>Copiar endereço do &amp;link</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>Scroll Left</source>
<translation>Rolar para a esquerda</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>Scroll Right</source>
<translation>Rolar para a direita</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>&amp;Open</source>
<translation>&amp;Abrir</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>Save As</source>
<translation>Salvar como</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>&amp;Choose</source>
<translation>&amp;Escolher</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>Find Directory</source>
<translation>Localizar pasta</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>Look in:</source>
<translation>Examinar:</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>File &amp;name:</source>
<translation>&amp;Nome do arquivo:</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>Directory:</source>
<translation>Pasta:</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>Files of type:</source>
<translation>Arquivos do tipo:</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>All Files (*)</source>
<translation>Todos os arquivos (*)</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>Directories</source>
<translation>Pastas</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>Parent Directory</source>
<translation>Pasta acima</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>Create New Folder</source>
<translation>Criar nova pasta</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>New Folder</source>
<translation>Nova pasta</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>&amp;New Folder</source>
<translation>&amp;Nova pasta</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>List View</source>
<translation>Lista</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>Detail View</source>
<translation>Detalhes</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>Show &amp;hidden files</source>
<translation>Mostrar arquivos &amp;ocultos</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>&amp;Rename</source>
<translation>&amp;Renomear</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>Computer</source>
<translation>Computador</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>Type</source>
<translation>Tipo</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>Date Modified</source>
<translation>Data de modificação</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>Folder</source>
<translation>Pasta</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>%1 already exists.
Do you want to replace it?</source>
<translation>%1 já existe.
Deseja substituí-lo?</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>Are you sure you want to delete '%1'?</source>
<translation>Tem certeza de que deseja excluir '%1'?</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>%1
File not found.
Please verify the correct file name was given.</source>
<translation>%1
Arquivo não encontrado.
Verifique se o nome do arquivo está correto.</translation>
</message>
<message>
<location filename="../translations/qt_words.json" />
<source>%1
Directory not found.
Please verify the correct directory name was given.</source>
<translation>%1
Pasta não encontrada.
Verifique se o nome da pasta está correto.</translation>
</message>
</context>
</TS>
