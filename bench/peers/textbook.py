"""The block Gibbs sampler of the Bayesian graphical lasso (Wang 2012), with one Cholesky factorisation a column.

It is written to be fast: the inverse is kept by rank-one updates, and LAPACK and BLAS work in place on one triangle.
Reads {file, warmup, columns, links} as JSON, and times `columns` column updates after `warmup` sweeps.
"""
import json
import sys
import time

import numpy as np
import scipy
from scipy.linalg import blas, lapack

LAMBDA = 1.0

job = json.load(sys.stdin)
rows = np.genfromtxt(job["file"], delimiter=",", skip_header=1)[:, 1:]
rows = (rows - rows.mean(axis=0)) / rows.std(axis=0, ddof=1)
degrees, p = len(rows) - 1, rows.shape[1]
scatter = rows.T @ rows
random = np.random.default_rng(1)

omega = np.eye(p) + 0.1 / p
sigma = np.asfortranarray(np.linalg.inv(omega))  # only its lower triangle is kept current
work = np.empty_like(sigma)


def update_column(j):
    # Sigma becomes the inverse of Omega without j, padded with zeros, so that no submatrix is gathered.
    old = np.concatenate((sigma[j, :j], sigma[j:, j]))
    blas.dsyr(-1 / old[j], old, a=sigma, lower=1, overwrite_a=1)
    rate = scatter[j, j] + LAMBDA
    np.multiply(sigma, rate, out=work)
    work.T.flat[:: p + 1] += random.wald(LAMBDA / np.abs(omega[j]), LAMBDA**2)
    lapack.dpotrf(work, lower=1, clean=0, overwrite_a=1)
    beta = blas.dtrsv(work, random.standard_normal(p) - blas.dtrsv(work, scatter[j], lower=1), lower=1, trans=1)
    beta[j] = 0
    gamma = random.gamma(degrees / 2 + 1, 2 / rate)
    u = blas.dsymv(1.0, sigma, beta, lower=1)
    beta[j] = gamma + beta @ u
    omega[j] = omega[:, j] = beta
    u[j] = -1
    blas.dsyr(1 / gamma, u, a=sigma, lower=1, overwrite_a=1)


for step in range(job["warmup"] * p):
    update_column(step % p)

first, second = np.array(job["links"]).T
draws = []
start = time.process_time()
for step in range(job["columns"]):
    update_column(step % p)
    if step % p == p - 1:
        draws.append(-omega[first, second] / np.sqrt(omega[first, first] * omega[second, second]))
seconds = time.process_time() - start

library = scipy.show_config(mode="dicts")["Build Dependencies"]["lapack"]
algebra = f"SciPy {scipy.__version__} on {library['name']} {library['version']}"
json.dump({"seconds": seconds, "traces": np.transpose(draws).tolist(), "algebra": algebra}, sys.stdout)
