package dev.ansatz.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ansatz.core.spi.Fields;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GroupAndSimulateTest {
    private static final String CHAIN = "pre,post,weight,delay\n0,1,0.6,1\n0,1,0.6,1.5\n1,2,1,0.25\n";

    @TempDir
    Path folder;

    @Test
    void pointsAreGroupedUnderTheirIds() throws IOException {
        String points = IntStream.range(0, 30)
                .mapToObj(row -> "p" + row + "," + (row % 2 * 9 + row / 100.0) + "," + row % 2)
                .collect(Collectors.joining("\n", "name,x,kind\n", "\n"));
        assertThat(Shell.withInput(points, "group - --id name --label kind --input elongated")
                        .ok())
                .startsWith("name,group\np0,0\np1,1\np2,0\n");
        assertThat(Shell.withInput(points, "group - --id name --label kind --distance 3 --json")
                        .json()
                        .number("quality"))
                .isEqualTo(1);
        assertThat(Shell.withInput("x\n50\n20\n50.1\n90\n", "group - --label kind --examples {}", file(points))
                        .ok())
                .isEqualTo("group\n0\n1\n0\n2\n");
    }

    @Test
    void pairsComeAsAMatrixOrAsLinks() {
        assertThat(Shell.withInput("0,-1,1\n-1,0,-1\n1,-1,0\n", "group - --input signed")
                        .ok())
                .isEqualTo("group\n0\n1\n0\n");
        assertThat(Shell.withInput("from,to,weight\n7,8,1\n8,9,-1\n7,9,-1\n", "group - --input signed")
                        .ok())
                .isEqualTo("item,group\n7,0\n8,0\n9,1\n");
        assertThat(Shell.withInput("from,to\na,b\nb,c\nc,a\nc,d\nd,e\ne,f\nf,d\n", "group - --input affinity")
                        .ok())
                .isEqualTo("item,group\na,0\nb,0\nc,0\nd,1\ne,1\nf,1\n");
        Shell.withInput("0,-1\n-1,0\n", "group - --input affinity").failed(1, "line 2", "--input signed");
        Shell.withInput("0,1,1,1\n1,0,1,1\n", "group - --input signed").failed(1, "square matrix");
        Shell.ansatz("group coins --scale standard").failed(2, "--scale is only for");
    }

    @Test
    void namesSayWhichColumnIsWhatAndDoubtsAreTold() {
        Function<String, Shell.Outcome> signed = table -> Shell.withInput(table, "group - --input signed");
        assertThat(signed.apply("Weight,Type,Source,Target\n1,x,a,b\n-1,x,b,c\n-1,x,a,c\n")
                        .ok())
                .isEqualTo("item,group\na,0\nb,0\nc,1\n");
        assertThat(signed.apply("name,c,a,b\na,-1,0,1\nb,-1,1,0\nc,0,-1,-1\n").ok())
                .isEqualTo("name,group\na,0\nb,0\nc,1\n");
        signed.apply("a,b\nb,c\nc,a\nc,d\n").failed(1, "--header no");
        assertThat(Shell.withInput("from,to,weight\na,b,1\nc,d,1\n", "group - --input signed --max-groups 1")
                        .err())
                .contains("2 parts");
        Shell.withInput("from,to\n1,2\n2,3\n", "group -").failed(2, "--input affinity");
    }

    @Test
    void aUsersPictureIsGroupedAndSegmented() throws IOException {
        BufferedImage image = new BufferedImage(3, 1, BufferedImage.TYPE_INT_RGB);
        image.setRGB(1, 0, 0xFFFFFF);
        Path png = folder.resolve("stripe.png");
        ImageIO.write(image, "png", png.toFile());
        assertThat(Shell.ansatz("group {}", png).ok()).isEqualTo("row,column,group\n0,0,0\n0,1,1\n0,2,0\n");
        assertThat(Shell.ansatz("simulate --image {}", png).ok())
                .isEqualTo("row,column,time,region,object\n0,0,256,0,0\n0,1,1,1,0\n0,2,256,2,0\n");
    }

    @Test
    void everySpikeIsPrintedWhateverTheOrderOfRowsAndColumns() throws IOException {
        String spikes = "time,neuron\n0,0\n1.5,1\n1.75,2\n3,4\n";
        assertThat(simulate(CHAIN, "neuron,time\n4,3\n0,0\n", "").ok()).isEqualTo(spikes);
        assertThat(simulate("1,2,1,0.25\n0,1,0.6,1.5\n0,1,0.6,1\n", "3,4\n0,0\n", "")
                        .ok())
                .isEqualTo(spikes);
        Fields figures = simulate(CHAIN, "0,0\n", "--json").json();
        assertThat(List.of(figures.number("spikes"), figures.number("rate"))).containsExactly(3.0, 100.0);
    }

    @Test
    void neuronsMayDiffer() throws IOException {
        assertThat(simulate(CHAIN, "0,0\n", "--tau 0.1 --neurons " + file("neuron,tau,threshold\n1,inf,\n2,,1.5\n"))
                        .ok())
                .isEqualTo("time,neuron\n0,0\n1.5,1\n");
        simulate(CHAIN, "0,0\n", "--neurons " + file("neuron,treshold\n1,2\n")).failed(1, "did you mean 'threshold'");
    }

    @Test
    void aLearnedNetworkIsSavedShownAndRunAgain() throws IOException {
        Path model = folder.resolve("net.json");
        String spikes = simulate(CHAIN, "0,0\n", "--stdp --save " + model).ok();
        assertThat(Shell.ansatz("show {} --csv", model).ok()).contains("0,1,0.61,1.5");
        assertThat(Shell.ansatz("simulate --network {} --inputs {} --duration 10", model, file("0,0\n"))
                        .ok())
                .isEqualTo(spikes);
        Shell.ansatz("predict {} tecator", model).failed(1, "ansatz simulate");
    }

    @Test
    void mistakesNameTheirPlace() throws IOException {
        simulate(CHAIN + "2,0,1,0\n", "0,0\n", "").failed(1, "line 5", "delay must be above 0");
        simulate(CHAIN + "2,0.5,1,1\n", "0,0\n", "").failed(1, "line 5", "is no neuron");
        simulate(CHAIN, "time,neuron\n-1,0\n", "").failed(1, "line 2", "starts at 0");
        simulate("from,to,weight,delay\n0,1,1,1\n", "0,0\n", "").failed(1, "pre,post,weight,delay");
        simulate("0,0,1,0.001\n", "0,0\n", "--max-spikes 100").failed(1, "limit of 100");
        assertThat(simulate(CHAIN, "10,0\n", "").err()).contains("ends before 1 input spike");
        Shell.ansatz("simulate --example brunell").failed(2, "did you mean 'brunel'");
        Shell.ansatz("simulate --example brunel --tau 5").failed(2, "--tau is only for --synapses");
    }

    private Shell.Outcome simulate(String synapses, String inputs, String flags) throws IOException {
        return Shell.ansatz("simulate --synapses {} --inputs {} --duration 10 " + flags, file(synapses), file(inputs));
    }

    private Path file(String text) throws IOException {
        return Files.writeString(Files.createTempFile(folder, "table", ".csv"), text);
    }
}
