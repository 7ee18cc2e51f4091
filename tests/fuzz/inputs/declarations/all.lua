-- kind: search
-- parameter wolves = 20 (3 to 1000): The size of the pack.
# parameter rate = 0.5 (0 to 1e0)
// parameter elitism = true
% parameter rule = early (early, late): Which end comes first.
evaluate(math.random())
