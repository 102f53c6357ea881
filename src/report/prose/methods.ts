/** A paragraph for a paper's methods section, and the works that it cites. */

import type { ModelName } from "../../models/registry.js";
import type { EdgeRule } from "../../posterior/options.js";
import { counted, listOf, percent, whole } from "../../wording.js";
import { nameOf } from "../content/lookup.js";
import type { ReportContent } from "../content/types.js";
import { decimal } from "../format.js";

/** Each work under the words that cite it. */
const WORKS: Record<string, string> = {
  "Benjamini and Hochberg, 1995":
    "Benjamini, Y. and Hochberg, Y. (1995). Controlling the false discovery rate: a practical and powerful approach to multiple testing. Journal of the Royal Statistical Society B, 57(1), 289–300.",
  "Dobra and Lenkoski, 2011":
    "Dobra, A. and Lenkoski, A. (2011). Copula Gaussian graphical models and their application to modeling functional disability data. The Annals of Applied Statistics, 5(2A), 969–993.",
  "Peterson et al., 2015":
    "Peterson, C. B., Stingo, F. C. and Vannucci, M. (2015). Bayesian inference of multiple Gaussian graphical models. Journal of the American Statistical Association, 110(509), 159–174.",
  "Shaddox et al., 2018":
    "Shaddox, E., Stingo, F. C., Peterson, C. B. et al. (2018). A Bayesian approach for learning gene networks underlying disease severity in COPD. Statistics in Biosciences, 10(1), 59–85.",
  "Smith et al., 2022":
    "Smith, J., Arashi, M. and Bekker, A. (2022). A data driven Bayesian graphical ridge estimator. arXiv:2210.16290.",
  "Smith et al., 2023":
    "Smith, J., Bekker, A. and Arashi, M. (2023). A naïve Bayesian graphical elastic net: driving advances in differential network analysis. arXiv:2306.14199.",
  "Vehtari et al., 2021":
    "Vehtari, A., Gelman, A., Simpson, D., Carpenter, B. and Bürkner, P.-C. (2021). Rank-normalization, folding, and localization: an improved R-hat for assessing convergence of MCMC. Bayesian Analysis, 16(2), 667–718.",
  "Wang, 2012":
    "Wang, H. (2012). Bayesian graphical lasso models and efficient posterior computation. Bayesian Analysis, 7(4), 867–886.",
  "Wang, 2015":
    "Wang, H. (2015). Scaling it up: stochastic search structure learning in graphical models. Bayesian Analysis, 10(2), 351–377.",
};

const LINK = "linked across groups by a Markov random field (Peterson et al., 2015)";

const PRIORS: Record<ModelName, string> = {
  joint: "a joint prior, under which each partial correlation is absent, shared between groups or different",
  ssvs: `spike-and-slab priors (Wang, 2015; Shaddox et al., 2018) whose graphs are ${LINK}`,
  gwishart: `G-Wishart priors whose graphs are ${LINK}`,
  lasso: "a graphical lasso prior for each group (Wang, 2012)",
  ridge: "a graphical ridge prior for each group (Smith et al., 2022)",
  "elastic-net": "a graphical elastic net prior for each group (Smith et al., 2023)",
  "adaptive-lasso": "an adaptive graphical lasso prior for each group (Wang, 2012)",
  "adaptive-ridge": "an adaptive graphical ridge prior for each group (Smith et al., 2022)",
  "adaptive-elastic-net": "an adaptive graphical elastic net prior for each group (Smith et al., 2023)",
};

function describeModel(content: ReportContent): string[] {
  const { data, layout, settings, model, version, knownEdges } = content;
  const rows = data.groups.map(({ rows }) => whole(rows));
  const sizes = data.groups.map(({ name }, group) => `${nameOf(content, name)} (n = ${rows[group]})`);
  const where = sizes.length > 1 ? `in ${listOf(sizes, sizes.length)}` : `(n = ${rows[0]})`;
  const prior = Object.entries(settings.prior).map(([key, value]) => `${key} = ${Number(value.toPrecision(6))}`);
  return [
    `We estimated the partial correlations of ${counted(layout.labelWidths.length, "variable")} ${where} with Bayesian ` +
      `Gaussian graphical models, using diffnet ${version} and ${PRIORS[model]}.`,
    prior.length > 0 ? `The prior’s settings were ${listOf(prior, prior.length)}.` : "",
    knownEdges > 0 ? `We set the prior probability of an edge for ${counted(knownEdges, "pair")}.` : "",
  ];
}

function describeData({ data }: ReportContent): string[] {
  const gaps = data.groups.reduce((sum, group) => sum + group.gaps, 0);
  const has = (...types: string[]) => data.columns.some(({ type }) => types.includes(type));
  const copula = [
    has("continuous") ? "continuous variables entered as normal scores of their ranks" : "",
    has("ordinal", "binary", "categorical") ? "ordinal and binary variables entered as latent normal variables" : "",
  ];
  const margins = {
    copula: `Under a Gaussian copula (Dobra and Lenkoski, 2011), within each group, ${listOf(copula.filter(Boolean))}.`,
    gaussian: "Variables were centred and scaled within each group.",
    "as-is": "Variables were used in their own units, with a mean of zero.",
  };
  return [
    margins[data.margins],
    gaps > 0 ? `The sampler drew ${counted(gaps, "missing value")}, taken as missing at random.` : "",
    data.covariates.length > 0 ? `We adjusted for ${listOf(data.covariates, data.covariates.length)}.` : "",
  ];
}

function describeRun({ settings, diagnostics }: ReportContent): string[] {
  const { chains, warmup, draws, thin, seed } = settings;
  const { maxRhat, minEss, converged, complete } = diagnostics;
  return [
    `We ran ${counted(chains, "chain")} for ${counted(draws, "sweep")} after a warm-up of ${whole(warmup)} ` +
      `(${thin > 1 ? `thinned by ${thin}; ` : ""}seed ${seed}).`,
    maxRhat !== null && minEss !== null
      ? `Among the monitored quantities, the largest R-hat was ${decimal(maxRhat, 3)} and the smallest effective ` +
        `sample size ${whole(minEss)} (Vehtari et al., 2021).`
      : "",
    complete ? "" : "The run was stopped early.",
    converged ? "" : "The chains had not converged.",
  ];
}

function describeSelection({ settings, comparisons, variables, layout }: ReportContent): string[] {
  const { edgeRule, threshold, fdr, level } = settings;
  const rules: Record<EdgeRule, string> = {
    probability: `its posterior probability was at least ${threshold}`,
    fdr: `it passed at a Bayesian false discovery rate of ${percent(fdr)}`,
    threshold: `its mean partial correlation exceeded ${threshold} in size`,
    "wishart-ratio": `its mean partial correlation exceeded ${threshold} times that under a Wishart prior (Smith et al., 2023)`,
    wishart: `its partial correlation under a Wishart prior exceeded ${threshold} in size (Smith et al., 2023)`,
  };
  const listing = comparisons[0]?.probability
    ? `For each two groups, we listed the pairs most likely to differ while their mean probability of not differing stayed within ${percent(fdr)}.`
    : `For each two groups, we listed the pairs whose difference passed a false discovery rate of ${percent(fdr)} ` +
      "(Benjamini and Hochberg, 1995), on tail probabilities from a normal approximation to its posterior.";
  return [
    variables.length < layout.labelWidths.length
      ? `We examined the pairs among ${variables.length} of the variables.`
      : "",
    `An edge was drawn when ${rules[edgeRule]}.`,
    comparisons.length > 0 ? listing : "",
    `Intervals are equal-tailed ${percent(level)} credible intervals.`,
  ];
}

export function methods(content: ReportContent): { paragraph: string; references: string[] } {
  const parts = [describeModel, describeData, describeRun, describeSelection];
  const paragraph = parts
    .flatMap((part) => part(content))
    .filter(Boolean)
    .join(" ");
  const cited = Object.keys(WORKS).filter((citation) => paragraph.includes(citation));
  return { paragraph, references: cited.map((citation) => WORKS[citation]) };
}
