"""XGBoost for one count: the Bayesian search, the fit, and the export."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import optuna
import pandas as pd
import xgboost
from onnx import helper

from training.onnx_export import OPSET

Settings = dict[str, Any]
TRIALS = 8
SEARCH_FOLDS = 3
SEARCH_ROWS = 9000


@dataclass
class Examples:
    rows: np.ndarray
    targets: np.ndarray
    weights: np.ndarray

    def __getitem__(self, chosen: np.ndarray) -> "Examples":
        return Examples(self.rows[chosen], self.targets[chosen], self.weights[chosen])

    def of_count(self, count: int) -> "Examples":
        """From a column of targets and weights for each count."""
        return Examples(self.rows, self.targets[:, count], self.weights[:, count])[~np.isnan(self.targets[:, count])]


def fit(examples: Examples, settings: Settings, rounds: int, share: float = 0.5) -> xgboost.XGBRegressor:
    """Predicts that quantile of the targets."""
    start = np.quantile(examples.targets, share, weights=examples.weights, method="inverted_cdf")
    model = xgboost.XGBRegressor(
        objective="reg:quantileerror", quantile_alpha=share, base_score=float(start), n_estimators=rounds, subsample=0.7
    )
    return model.set_params(**settings).fit(
        examples.rows, examples.targets, sample_weight=examples.weights / examples.weights.mean()
    )


def search(examples: Examples, rounds: int) -> Settings:
    sample = examples[np.random.default_rng(0).permutation(len(examples.rows))[:SEARCH_ROWS]]
    folds = np.arange(len(sample.rows)) % SEARCH_FOLDS

    def error(trial: optuna.Trial) -> float:
        trial.suggest_int("max_depth", 2, 5)
        trial.suggest_float("learning_rate", 2 / rounds, 16 / rounds, log=True)
        trial.suggest_float("min_child_weight", 3, 60, log=True)
        trial.suggest_float("colsample_bytree", 0.4, 1)
        total = 0.0
        for fold in range(SEARCH_FOLDS):
            held = sample[folds == fold]
            predicted = fit(sample[folds != fold], trial.params, rounds).predict(held.rows)
            total += np.abs(predicted - held.targets) @ held.weights
        return total

    optuna.logging.set_verbosity(optuna.logging.WARNING)
    study = optuna.create_study(sampler=optuna.samplers.TPESampler(n_startup_trials=4, seed=0))
    study.optimize(error, TRIALS)
    return dict(study.best_params)


def export(models: list[xgboost.XGBRegressor], path: Path) -> None:
    """One ensemble, with an output for each model."""
    nodes = pd.concat([model.get_booster().trees_to_dataframe().assign(output=at) for at, model in enumerate(models)])
    nodes["tree"] = nodes.groupby(["output", "Tree"]).ngroup()
    is_leaf = (nodes.Feature == "Leaf").to_numpy()
    leaves = nodes[is_leaf]

    def numbers(names: pd.Series) -> list[int]:
        return list(names.str.extract(r"(\d+)$")[0].fillna("0").astype(int))

    ensemble = helper.make_node(
        "TreeEnsembleRegressor",
        ["input"],
        ["output"],
        domain="ai.onnx.ml",
        n_targets=len(models),
        base_values=[model.base_score for model in models],
        nodes_treeids=list(nodes.tree),
        nodes_nodeids=list(nodes.Node),
        nodes_featureids=numbers(nodes.Feature),
        nodes_modes=["LEAF" if leaf else "BRANCH_LT" for leaf in is_leaf],
        nodes_values=list(nodes.Split.fillna(0.0)),
        nodes_truenodeids=numbers(nodes.Yes),
        nodes_falsenodeids=numbers(nodes.No),
        nodes_missing_value_tracks_true=list((nodes.Missing == nodes.Yes).fillna(False).astype(int)),
        target_treeids=list(leaves.tree),
        target_nodeids=list(leaves.Node),
        target_ids=list(leaves.output),
        target_weights=list(leaves.Gain),
    )
    ends = {"input": models[0].n_features_in_, "output": len(models)}
    first, last = ([helper.make_tensor_value_info(end, onnx.TensorProto.FLOAT, [None, ends[end]])] for end in ends)
    opsets = [helper.make_opsetid("", OPSET), helper.make_opsetid("ai.onnx.ml", 3)]
    graph = helper.make_graph([ensemble], path.stem, first, last)
    onnx.save(helper.make_model_gen_version(graph, opset_imports=opsets), path)
