package dev.ansatz.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ansatz.core.data.Table;
import dev.ansatz.core.data.Tables;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.testing.Samples;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The flags of {@code simulate} for currents, drive, recording, learning and pictures. */
class SimulateNeuronsTest {
    private static final String TEXTBOOK = "simulate --tau 20 --rest -70 --threshold -50 ";

    @TempDir
    Path folder;

    @Test
    void aTextbookNeuronNeedsNoFileAndItsPotentialIsRecorded() {
        Path file = folder.resolve("v.csv");
        Table spikes =
                Samples.csv(Shell.ansatz(TEXTBOOK + "--current 40 --duration 30 --interval 5 --potentials {}", file)
                        .ok());
        assertThat(spikes.column("time").numbers())
                .containsExactly(new double[] {20 * Math.log(2), 40 * Math.log(2)}, within(1e-9));
        Table potentials = Tables.read(file);
        assertThat(potentials.column("time").numbers()).containsExactly(0, 5, 10, 15, 20, 25);
        assertThat(potentials.column("v0").number(2)).isCloseTo(-30 - 40 * Math.exp(-0.5), within(1e-9));
    }

    @Test
    void neuronsDifferInCurrentAndStartUnderTheUsersNames() throws IOException {
        Path neurons = file("i,I,v,excitatory_tau\n0,40,-60,\n1,,-55,5\n2,30,,\n");
        Table spikes = Samples.csv(Shell.ansatz(
                        TEXTBOOK + "--neurons {} --columns neuron=i,current=I,start=v --duration 22 --refractory 9",
                        neurons)
                .ok());
        assertThat(spikes.column("neuron").numbers()).containsExactly(0, 2);
        assertThat(spikes.column("time").numbers())
                .containsExactly(new double[] {20 * Math.log(1.5), 20 * Math.log(3)}, within(1e-9));
    }

    @Test
    void aDriveReachesTheNeuronsThatItNames() {
        Table spikes = Samples.csv(Shell.ansatz("simulate --size 10 --drive 100:1:2-3 --drive 400:1:7 --duration 5000")
                .ok());
        double[] neurons = spikes.column("neuron").numbers();
        assertThat(neurons).containsOnly(2, 3, 7);
        assertThat(Arrays.stream(neurons).filter(neuron -> neuron == 7).count()).isCloseTo(2000, within(180L));
    }

    @Test
    void weightsAndDelaysLearnByTheConstantsGiven() throws IOException {
        Path model = folder.resolve("net.json");
        Shell.ansatz(
                        "simulate --synapses {} --weight 2 --delay 1 --inputs {} --columns pre=i,post=j,time=t,neuron=i"
                                + " --duration 20 --mute 1 --stdp --stdp-gain 0.5 --stdp-gain-tau 4 --max-weight 9"
                                + " --learn-delays --delay-rate 0.5 --delay-window 2 --save {}",
                        file("i,j\n0,1\n"),
                        file("i,t\n0,0\n1,5\n"),
                        model)
                .ok();
        Table learned = Samples.csv(Shell.ansatz("show {} --csv", model).ok());
        assertThat(learned.column("weight").number(0)).isCloseTo(2 + 0.5 * Math.exp(-1), within(1e-9));
        assertThat(learned.column("delay").number(0)).isCloseTo(1 + 0.5 * 4 * Math.exp(-2), within(1e-9));
    }

    @Test
    void theCoinsAreCountedWithoutAFlag() throws IOException {
        Fields figures = Shell.ansatz("simulate --image coins --json").json();
        assertThat(figures.number("objects")).isEqualTo(24);
    }

    @Test
    void mistakesNameTheirCause() throws IOException {
        Shell.ansatz("simulate --threshold -50 --duration 9").failed(2, "--rest");
        Shell.ansatz(TEXTBOOK + "--duration 9 --drive 100").failed(2, "--drive", "lacks a weight");
        Shell.ansatz(TEXTBOOK + "--duration 9 --record 3 --potentials {}", folder.resolve("v.csv"))
                .failed(2, "--record", "no neuron 3");
        Shell.ansatz(TEXTBOOK + "--duration 9 --record 0").failed(2, "--potentials");
        Shell.ansatz(TEXTBOOK + "--duration 9 --start -40").failed(2, "--start", "below its threshold");
        Shell.ansatz(TEXTBOOK + "--duration 9 --stdp-gain 1").failed(2, "only for --stdp");
        Shell.ansatz(TEXTBOOK + "--duration 9 --columns wieght=w").failed(2, "did you mean 'weight'");
        Shell.ansatz("simulate --synapses {} --duration 9", file("pre,post,weight\n0,1,1\n"))
                .failed(1, "--delay");
        Shell.ansatz(TEXTBOOK + "--neurons {} --duration 9", file("neuron,start\n0,-40\n"))
                .failed(1, "line 2");
        assertThat(Shell.ansatz("simulate --threshold -50 --reset -60 --duration 9")
                        .err())
                .contains("resting potential is 0");
    }

    @Test
    void spikesWithoutAHeaderMayHaveTheNeuronFirst() throws IOException {
        Path spikes = file("0 10\n1 11\n0 20\n");
        String command = "simulate --size 30 --duration 50 --inputs {}";
        Table named = Samples.csv(
                Shell.ansatz(command + " --columns neuron=x1,time=x2", spikes).ok());
        assertThat(named.column("time").numbers()).containsExactly(10, 11, 20);
        assertThat(named.column("neuron").numbers()).containsExactly(0, 1, 0);
        assertThat(Shell.ansatz(command, spikes).err()).contains("taken as time,neuron");
        Shell.ansatz(command + " --columns neuron=x1", spikes).failed(1, "--columns time=NAME");
    }

    @Test
    void aTimeConstantInSecondsIsNoticed() {
        assertThat(Shell.ansatz("simulate --tau 0.02 --current 2 --duration 1").err())
                .contains("not in seconds");
        assertThat(Shell.ansatz("simulate --tau 20 --current 2 --duration 50").err())
                .isEmpty();
    }

    private Path file(String text) throws IOException {
        return Files.writeString(Files.createTempFile(folder, "table", ".csv"), text);
    }
}
