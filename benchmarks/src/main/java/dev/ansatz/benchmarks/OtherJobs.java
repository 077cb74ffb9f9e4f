package dev.ansatz.benchmarks;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.UnlabeledData;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.coreset.Cvdd;
import dev.ansatz.oscillators.Couplings;
import dev.ansatz.oscillators.Kuramoto;
import dev.ansatz.reservoir.FaultDetection;
import dev.ansatz.revenue.LifetimeValue;
import dev.ansatz.revenue.Profiles;
import dev.ansatz.revenue.SimulatedGame;
import dev.ansatz.spiking.Coding;
import dev.ansatz.spiking.Network;
import dev.ansatz.spiking.NetworkBuilder;
import dev.ansatz.spiking.Neuron;
import dev.ansatz.spiking.Population;
import dev.ansatz.spiking.Simulation;
import dev.ansatz.spiking.Synapse;
import dev.ansatz.transfer.Aligner;
import dev.ansatz.transfer.Clouds;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.DoubleStream;

/** The cases of {@link Growth} that are no trainers of a table. */
final class OtherJobs {
    private OtherJobs() {}

    static List<Growth.Case> cases(Run run) {
        return List.of(
                new Growth.Case("align", 300, 3, (rows, columns) -> {
                    Clouds clouds = Clouds.of(cloud(rows, columns, 1), cloud(rows, columns, 2));
                    return () -> Aligner.defaults().fit(clouds, run);
                }),
                new Growth.Case("group", 300, 4, (rows, columns) -> {
                    Matrix points = cloud(rows, columns, 1).features();
                    return () -> Kuramoto.defaults().group(Couplings.points(points, run), run);
                }),
                new Growth.Case("faults", 5000, 1, (rows, columns) -> {
                    UnlabeledData stream = cloud(rows / 2, columns, 1);
                    UnlabeledData second = cloud(rows / 2, columns, 2);
                    return () -> FaultDetection.using(Cvdd.defaults()).fit(stream, second, run);
                }),
                new Growth.Case("revenue", 30_000, 0, (users, none) -> {
                    Profiles profiles =
                            SimulatedGame.defaults().withUsers(users).profiles(180);
                    return () -> LifetimeValue.defaults()
                            .withAges(7)
                            .fit(profiles, run)
                            .predict(profiles, run)
                            .byCampaign();
                }),
                new Growth.Case("simulate", 2000, 0, (neurons, none) -> () -> spike(neurons)),
                new Growth.Case("occupancy", 500, 0, (scans, none) -> {
                    MappingBenchmark mapping = new MappingBenchmark();
                    mapping.scans = scans;
                    return mapping::map;
                }));
    }

    /** Four clumps in a row, at unequal distances. */
    private static UnlabeledData cloud(int rows, int columns, long seed) {
        Matrix noise = Settings.normal(rows, columns, 1, seed);
        return UnlabeledData.of(Matrix.of(rows, columns, (row, j) -> noise.get(row, j) + (row % 4) * (row % 4 + 4.0)));
    }

    /** One second of inputs at 20 Hz that each reach 50 outputs. */
    private static void spike(int neurons) {
        NetworkBuilder builder = Network.builder();
        Population inputs = builder.add(neurons, Neuron.defaults());
        builder.allToAll(inputs, builder.add(50, Neuron.defaults().withRefractory(2)), Synapse.of(0.01, 1));
        Simulation simulation = builder.build().simulate();
        double[] rates = DoubleStream.generate(() -> 20).limit(neurons).toArray();
        simulation.force(Coding.rate(inputs, rates, 1000, new SplittableRandom(1)));
        simulation.run(1000);
    }
}
