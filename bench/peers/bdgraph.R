# Rscript bdgraph.R FILE ALGORITHM ITERATIONS EDGE_PROBABILITY DEGREES
# Prints, as JSON, the number of edges at evenly spaced times after warm-up, and the CPU seconds of that part.
arguments <- commandArgs(trailingOnly = TRUE)
iterations <- as.integer(arguments[3])
warmup <- iterations %/% 5
rows <- scale(as.matrix(read.csv(arguments[1])[, -1]))
set.seed(1)

# BDgraph prints a remark about its input, which would spoil the JSON.
spent <- system.time(capture.output(fit <- BDgraph::bdgraph(
  crossprod(rows), n = nrow(rows) - 1, algorithm = arguments[2], iter = iterations, burnin = warmup,
  g.prior = as.numeric(arguments[4]), df.prior = as.numeric(arguments[5]), save = TRUE, cores = 1, verbose = FALSE
)))
seconds <- (spent[["user.self"]] + spent[["sys.self"]]) * (1 - warmup / iterations)

# The birth-death process stays in each graph for its waiting time.
edges <- nchar(gsub("0", "", fit$sample_graphs, fixed = TRUE))[fit$all_graphs]
ends <- cumsum(fit$all_weights)
times <- (seq_along(edges) - 0.5) / length(edges) * max(ends)
cat(sprintf('{"seconds": %f, "edges": [%s]}', seconds, paste(edges[findInterval(times, ends) + 1], collapse = ",")))
