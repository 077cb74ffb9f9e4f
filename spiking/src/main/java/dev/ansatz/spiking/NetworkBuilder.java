package dev.ansatz.spiking;

import dev.ansatz.core.DataException;
import dev.ansatz.core.toolkit.Memory;
import dev.ansatz.core.toolkit.NumberText;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.Seeds;
import dev.ansatz.spiking.internal.ArrayNetwork;
import dev.ansatz.spiking.internal.Connectivity;
import dev.ansatz.spiking.internal.Levels;
import dev.ansatz.spiking.internal.Magnitudes;
import dev.ansatz.spiking.internal.NeuronNumbers;
import dev.ansatz.spiking.internal.PoissonDrive;
import dev.ansatz.spiking.internal.Projection;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.BiConsumer;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;

/** Puts a {@link Network} together from populations and the projections between them. It is not thread-safe. */
public final class NetworkBuilder {
    private static final int BYTES_PER_NEURON = 160;

    private final SplittableRandom seeds;
    private final List<Neuron> neurons = new ArrayList<>();
    private final List<Consumer<double[]>> starts = new ArrayList<>();
    private final List<Projection> projections = new ArrayList<>();
    private final List<PoissonDrive> drives = new ArrayList<>();
    private double expectedSynapses;
    private double expectedBundles;

    NetworkBuilder(long seed) {
        this.seeds = Seeds.stream(seed, 0);
    }

    /** Adds neurons of one kind, numbered on from the earlier ones, and returns them. */
    public Population add(int count, Neuron kind) {
        Levels.checked(kind);
        Population added = new Population(neurons.size(), count);
        double total = (double) neurons.size() + count;
        if (!Memory.fits(BYTES_PER_NEURON * total)) {
            throw Memory.refusal("a network of " + (long) total + " neurons", BYTES_PER_NEURON * total);
        }
        neurons.addAll(Collections.nCopies(count, kind));
        return added;
    }

    /** Adds one synapse. */
    public NetworkBuilder connect(int pre, int post, Synapse synapse) {
        NeuronNumbers.checked(pre, neurons.size());
        NeuronNumbers.checked(post, neurons.size());
        return project(1, synapse, (random, sink) -> synapse.connect(pre, post, random, sink));
    }

    /** Connects each neuron of one population to each of another, but none to itself. */
    public NetworkBuilder allToAll(Population from, Population to, Synapse synapse) {
        return connectRandomly(from, to, 1, synapse);
    }

    /** Like {@link #allToAll}, making each synapse with a probability. */
    public NetworkBuilder connectRandomly(Population from, Population to, double probability, Synapse synapse) {
        requireKnown(from, to);
        if (!(probability >= 0 && probability <= 1)) {
            throw new IllegalArgumentException(
                    "probability must be from 0 to 1, but is " + NumberText.shortest(probability));
        }
        if (probability == 0) {
            return this;
        }
        long pairs = (long) from.size() * to.size();
        // The number of pairs skipped is geometric, so drawing it makes the work grow with the synapses alone.
        double meanSkip = -1 / Math.log1p(-probability);
        return project(probability * (double) pairs, synapse, (random, sink) -> {
            LongSupplier skip = () -> (long) Math.min((double) pairs, meanSkip * random.nextExponential());
            for (long pair = skip.getAsLong(); pair < pairs; pair += 1 + skip.getAsLong()) {
                int pre = from.neuron((int) (pair / to.size()));
                int post = to.neuron((int) (pair % to.size()));
                if (pre != post) {
                    synapse.connect(pre, post, random, sink);
                }
            }
        });
    }

    /** Gives each neuron of a population this many sources from another, drawn with replacement, so perhaps itself. */
    public NetworkBuilder connectFromSources(Population from, Population to, int sources, Synapse synapse) {
        requireKnown(from, to);
        Require.atLeast("sources", 0, sources);
        return project(
                (double) sources * to.size(),
                synapse,
                (random, sink) -> to.neurons().forEach(post -> {
                    for (int source = 0; source < sources; source++) {
                        synapse.connect(from.first() + random.nextInt(from.size()), post, random, sink);
                    }
                }));
    }

    /** Lays a population out in rows of this width, and connects each neuron both ways with its four neighbours. */
    public NetworkBuilder grid(Population sheet, int width, Synapse synapse) {
        return grid(sheet, width, synapse, (one, other) -> true);
    }

    /**
     * Like {@link #grid(Population, int, Synapse)}, for the neighbours that pass a test. The test gets their positions
     * in the population, from 0.
     */
    public NetworkBuilder grid(Population sheet, int width, Synapse synapse, BiPredicate<Integer, Integer> linked) {
        requireKnown(sheet);
        if (sheet.size() % Require.atLeast("width", 1, width) != 0) {
            throw new IllegalArgumentException(sheet.size() + " neurons do not fill rows of " + width);
        }
        for (int step : width == 1 ? new int[] {1} : new int[] {1, width}) {
            boolean across = step != width;
            int[] firsts = IntStream.range(0, sheet.size() - step)
                    .filter(member -> !(across && (member + 1) % width == 0) && linked.test(member, member + step))
                    .map(sheet::neuron)
                    .toArray();
            project(2.0 * firsts.length, synapse, (random, sink) -> {
                for (int first : firsts) {
                    synapse.connect(first, first + step, random, sink);
                    synapse.connect(first + step, first, random, sink);
                }
            });
        }
        return this;
    }

    /**
     * Gives each neuron of a population an independent Poisson input, at a rate in Hz. These inputs are not counted as
     * synapses.
     */
    public NetworkBuilder drive(Population driven, double rate, double weight) {
        requireKnown(driven);
        if (Require.nonNegative("rate", rate) > 0) {
            drives.add(new PoissonDrive(driven.first(), driven.size(), rate, weight));
        }
        return this;
    }

    /**
     * Starts the potentials of a population uniform on [low, high), or at one value. By default a neuron starts at
     * rest, or at its reset value if the resting potential is not below its threshold.
     */
    public NetworkBuilder startBetween(Population population, double low, double high) {
        requireKnown(population);
        if (Magnitudes.checked("low", low) > Magnitudes.checked("high", high)) {
            throw new IllegalArgumentException("low must not be above high, but is " + NumberText.shortest(low));
        }
        long seed = seeds.nextLong();
        starts.add(potentials -> {
            SplittableRandom random = new SplittableRandom(seed);
            population
                    .neurons()
                    .forEach(neuron -> potentials[neuron] = low == high ? low : random.nextDouble(low, high));
        });
        return this;
    }

    /**
     * Returns the network so far.
     *
     * @throws DataException if it does not fit the heap
     */
    public Network build() {
        Require.atLeast("the number of neurons", 1, neurons.size());
        double[] potentials = neurons.stream().mapToDouble(Levels::start).toArray();
        starts.forEach(start -> start.accept(potentials));
        Connectivity.requireRoom(expectedSynapses, expectedBundles);
        Connectivity connectivity =
                Connectivity.of(neurons.size(), sink -> projections.forEach(projection -> projection.list(sink)));
        return new ArrayNetwork(List.copyOf(neurons), potentials, connectivity, List.copyOf(drives));
    }

    /** Adds a projection. It has a seed of its own, so that it gives the same synapses each time it is listed. */
    private NetworkBuilder project(
            double expected, Synapse synapse, BiConsumer<SplittableRandom, Projection.Sink> synapses) {
        long seed = seeds.nextLong();
        projections.add(sink -> synapses.accept(new SplittableRandom(seed), sink));
        expectedSynapses += expected;
        expectedBundles += synapse.drawsDelays() ? expected : 0;
        return this;
    }

    private void requireKnown(Population... populations) {
        for (Population population : populations) {
            NeuronNumbers.checked(population.first() + population.size() - 1, neurons.size());
        }
    }
}
