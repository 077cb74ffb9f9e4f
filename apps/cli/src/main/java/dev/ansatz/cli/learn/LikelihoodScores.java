package dev.ansatz.cli.learn;

import dev.ansatz.cli.shell.Facts;
import dev.ansatz.core.Run;
import dev.ansatz.core.eval.Likelihood;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.learn.SequenceModel;
import dev.ansatz.core.model.Pipeline;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.toolkit.NumberText;
import dev.ansatz.core.toolkit.plan.FitPlan;
import java.util.List;
import java.util.function.Consumer;

/**
 * The score of a model of sequences.
 *
 * @param likelihood the held-out log-likelihood
 */
record LikelihoodScores(Likelihood likelihood) implements Scores {
    static LikelihoodScores of(Protocol protocol, Consumer<String> notices) {
        FitPlan plan = protocol.plan();
        Run run = protocol.run();
        Likelihood likelihood = protocol.test()
                .map(test -> {
                    Pipeline pipeline = plan.trainer().fit(protocol.table(), run);
                    return Likelihood.onTest(pipeline.model(SequenceModel.class), pipeline.sequences(test), run);
                })
                .orElseGet(() -> protocol.sequenceValidation()
                        .evaluate(plan.sequenceTrainer(), protocol.table().sequences(), run));
        return of(likelihood, notices);
    }

    static LikelihoodScores of(Likelihood likelihood, Consumer<String> notices) {
        likelihood.notices().forEach(notices);
        if (!Double.isFinite(likelihood.perStep())) {
            notices.accept("a held-out step is impossible, since training never saw its symbol or transition;"
                    + " give --pseudocount a value above 0");
        }
        return new LikelihoodScores(likelihood);
    }

    @Override
    public List<FitReport> reports() {
        return likelihood.reports();
    }

    @Override
    public Fields json() {
        return Fields.empty().with("logLikelihood", likelihood.perStep()).with("sd", likelihood.sd());
    }

    @Override
    public void addTo(Facts facts) {
        facts.add(
                "log-likelihood",
                NumberText.rounded(likelihood.perStep(), 6) + " for each held-out step"
                        + RegressionScores.spread(likelihood.sd()));
    }
}
