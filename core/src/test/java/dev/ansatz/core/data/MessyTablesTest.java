package dev.ansatz.core.data;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ansatz.core.Run;
import dev.ansatz.core.baseline.Knn;
import dev.ansatz.core.eval.Evaluation;
import dev.ansatz.core.model.Pipeline;
import dev.ansatz.core.model.PipelineTrainer;
import dev.ansatz.core.model.Preprocessor;
import dev.ansatz.core.toolkit.Names;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tables as spreadsheets and people write them. In each text a slash ends a line. */
class MessyTablesTest {
    private static final String SHOPS = "shop,area,sales/a,10,200/b,20,310/c,35,450/d,15,120/e,40,700/f,30,520";

    @ParameterizedTest
    @CsvSource(delimiter = '!', textBlock = """
            city;kind;price/Wien;flat;150,02/Rom;house;350,49/Rom;flat;99,5
            Wien;flat;150,02/Wien;house;350,49/Rom;flat;99,5
            Prices, 2024/city;kind;price/Wien;flat;150,02/Rom;house;350,49/Rom;flat;99,5
            city kind price/Wien flat 150,02/Rom house 350,49/Rom flat 99,5
            city|kind|price/Wien|flat|150,02 €/Rom|house|350,49 €/Rom|flat|99,5 €
            city,kind,price/Wien,a;b,150.02/Rom,c;d,350.49/Rom,a;b,99.5
            city,kind,price/Wien,flat,$150.02/Rom,house,$350.49/Rom,flat,$99.50
            city,kind,price/Wien,flat,150.02%/Rom,house,350.49%/Rom,flat,99.5 %
            """)
    void theLastColumnIsThePrice(String text) {
        Table table = read(text);
        assertThat(table.columns()).hasSize(3);
        assertThat(table.columns().get(2).numbers()).containsExactly(150.02, 350.49, 99.5);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '!', textBlock = """
            sales/a ! sales/,m²,EUR/a             ! line 2 holds units
            sales/a ! sales/name,Fläche,Umsatz/a  ! line 2 holds units
            /d,     ! /shop,area,sales/d,         ! line 5 repeats the header
            /d,     ! /# second quarter/d,        ! line 5 is a comment
            /d,     ! /Subtotal,65,960/d,         ! line 5 sums up
            520     ! 520/Total,150,2300          ! line 8 sums up
            520     ! 520/Grand Total,,2300       ! line 8 sums up
            520     ! 520/,150,2300               ! line 8 sums up
            520     ! 520/Average,25,383.3        ! line 8 sums up
            520     ! 520//Source: a survey, 2024 ! line 9: passed over 1 line of notes
            520     ! 520/* estimated,,/Updated 3,, ! line 8: passed over 2 lines of notes
            """)
    void whatIsNoDataIsPassedOverByName(String part, String replacement, String notice) {
        Table table = read(SHOPS.replace(part, replacement));
        assertThat(table.names()).containsExactly("shop", "area", "sales");
        assertThat(table.column("sales").numbers()).containsExactly(200, 310, 450, 120, 700, 520);
        assertThat(table.notices()).singleElement().asString().contains(notice);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Total,25,999", "g,150,2300", "g,,", "West Bank and Gaza,,", "Average,25,384"})
    void aRowThatOnlyLooksLikeATotalOrANoteStays(String row) {
        assertThat(read(SHOPS + "/" + row).size()).isEqualTo(7);
    }

    @ParameterizedTest
    @ValueSource(strings = {"/g,25", "/Note: more follows/g,25,400"})
    void aShortLineThatIsNoFootnoteIsStillAnError(String end) {
        assertThatThrownBy(() -> read(SHOPS + end)).hasMessageContainingAll("line 8", "the other lines have 3");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '!', textBlock = """
            group,t/ALL,1/ALL,2/ALL,3/ALL,6/AML,4                   ! 5
            grade,height/Good,169/Poor,171/Average,170.5/Average,170 ! 4
            date,a,b/2024-01-01,-,-/2024-01-02,1,2/2024-01-03,3,4/2024-01-04,5,6/2024-01-05,7,8 ! 5
            name,a,b/Ann,n.d.,n.d./Bob,1,2/Cy,3,4/Di,5,6/Ed,7,8      ! 5
            shop,a,b/p,$1.50,$2.00/q,$2.50,$3.00/Total,$4.00,$5.00   ! 2
            ,a,a/,mean,max/g,,/p,1.5,2/q,2.5,3/r,3.5,4/s,4.5,5/t,5.5,6 ! 5
            """)
    void keepsJustTheRowsOfData(String text, int rows) {
        assertThat(read(text).size()).isEqualTo(rows);
    }

    @Test
    void aTitleWithAWordForEachColumnIsNoHeader() {
        assertThat(read("source: Deutsche Bundesbank/end/invest income cons/" + "1 2 3/4 5 7/".repeat(4))
                        .names())
                .containsExactly("invest", "income", "cons");
    }

    @Test
    void aMarkerThatARowRepeatsIsMissing() {
        assertThat(read("id,city,state/1,Austin,TX/2,NA,NA/3,Reno,NV")
                        .column("state")
                        .texts())
                .containsExactly("TX", "", "NV");
    }

    @Test
    void aSeriesOutOfOrderIsSortedByItsDatesAcrossTheCentury() {
        Table table = read("date,v/31.12.99,2/02.01.00,4/30.12.99,1/01.01.00,3/03.01.00,5");
        assertThat(Preprocessor.of(Input.SEQUENCES)
                        .screen(table)
                        .table()
                        .column("v")
                        .numbers())
                .containsExactly(1, 2, 3, 4, 5);
    }

    @Test
    void aNumberInTwoSpellingsIsNoticedInTrainingAndMatchedInATest() {
        Table table = read("x,c/1,0.5/2,0.50/3,0.5/4,1.5/5,1.5/6,0.50/7,1.5").withLabel("c");
        assertThat(PipelineTrainer.of(Knn.defaults()).screen(table).notices())
                .singleElement()
                .asString()
                .contains("'0.5' and '0.50'");
        assertThat(Names.respelled(List.of("0.5", "3.10"), List.of("0.50", "3.1", "3.10")))
                .containsExactly("0.50", "3.10");
    }

    @Test
    void skippedLinesHaveNoSayButStillCount() {
        Table table = Tables.reader().withSkip(2).read(bytes("a;\"b/1;2;3/" + SHOPS), "test");
        assertThat(table.names()).containsExactly("shop", "area", "sales");
        assertThat(table.line(0)).isEqualTo(4);
    }

    @Test
    void oneColumnKeepsItsMissingStepsBelowATitle() {
        Table table = read("Lake report/\"\"/level/1.5/\"\"/2.5/\"\"/3.5/4/5");
        assertThat(table.column("level").numbers()).containsExactly(1.5, Double.NaN, 2.5, Double.NaN, 3.5, 4, 5);
    }

    @Test
    void theHeaderOfAPandasSeriesIsNoRow() {
        assertThat(read(",0/1901,100/1902,131/1903,149").column("0").numbers()).containsExactly(100, 131, 149);
    }

    @ParameterizedTest
    @CsvSource({
        "EU, APAC, NA, NA",
        "Cl, K, Na, Na",
        "red, blue, NA, ''",
        "M, F, NA, ''",
        "TRUE, FALSE, NA, ''",
        "1, 2, NA, ''",
        "OK, NG, NA, ''",
        "'\"EU\"', '\"US\"', NA, ''",
        "EU, US, ?, ''"
    })
    void aMarkerIsAValueOnlyAmongItsLike(String one, String other, String marker, String expected) {
        Table table = read("x,c/1," + one + "/2," + marker + "/3," + other + "/4," + one);
        assertThat(table.column("c").text(1)).isEqualTo(expected);
    }

    @Test
    void namedMarkersReplaceTheUsualOnes() {
        Table table =
                Tables.reader().withMissingMarkers(List.of("-1", "NA")).read(bytes("x,c/1,EU/-1,NA/3,null"), "test");
        assertThat(table.column("x").numbers()).containsExactly(1, Double.NaN, 3);
        assertThat(table.column("c").texts()).containsExactly("EU", "", "null");
    }

    @Test
    void aModelReadsAMarkerAsItsTrainingDidWhateverRowsComeWithIt() {
        Table train = read("region,class/" + "EU,a/EU,a/NA,b/".repeat(5)).withLabel("class");
        Pipeline pipeline = PipelineTrainer.of(Knn.defaults().withK(1)).fit(train);
        Table alone = pipeline.configure(Tables.reader()).read(bytes("region,other/NA,1"), "test");
        assertThat(pipeline.predict(alone).column("prediction").texts()).containsExactly("b");
    }

    @Test
    void labelsKeepTheirSpellingButOneIsOnePointZero() {
        Table table = read("x,c/1,3.1/2,3.10/3,1/4,1.0/5,3.10/6,1.50e1/7,3.1/8,1/9,1/10,1")
                .withLabel("c");
        assertThat(table.selectRows(5, 4, 3, 2, 0, 1, 6, 7).labels())
                .containsExactly("15", "3.10", "1", "1", "3.1", "3.10", "3.1", "1");
        assertThat(read("x,c/1,1234567890123456781/2,1234567890123456782/3,007/4,7")
                        .withLabel("c")
                        .labels())
                .doesNotHaveDuplicates();
    }

    @Test
    void codesThatAreMostlyDigitsAreTextButASlipIsNot() {
        assertThat(read("ticket,x/PC 17599,1/2002,2/2003,3/2004,4")
                        .column("ticket")
                        .isText())
                .isTrue();
        assertThatThrownBy(() -> read("size,x/2001,1/2002,2/2O03,3/2004,4").unlabeled())
                .hasMessageContaining("'2O03' is not a finite number");
    }

    @Test
    void aNumberThatNamesAnotherColumnMustBeSaidEitherWay() {
        List<String> names = List.of("brix", "1", "2");
        assertThatThrownBy(() -> Names.requireUnambiguous("1", names)).hasMessageContaining("name:1 or number:1");
        assertThat(Stream.of("name:1", "number:1", "3").map(name -> Names.find(name, names)))
                .containsExactly(1, 0, 2);
    }

    @Test
    void labelsThatTrainingCannotKnowAreAnError() {
        PipelineTrainer knn = PipelineTrainer.of(Knn.defaults());
        Table train = read("x,y/0,low/5,high/1,low/6,high").withLabel("y");
        assertThatThrownBy(() ->
                        Evaluation.onTest(knn, train, read("x,y/0,low./5,high.").withLabel("y"), Run.defaults()))
                .hasMessageContainingAll("no class", "'low.'", "'low'");
        String unique =
                IntStream.range(0, 10).mapToObj(i -> i * i % 7 + ",c" + i).collect(Collectors.joining("/", "x,y/", ""));
        assertThatThrownBy(() -> knn.fit(read(unique).withLabel("y"))).hasMessageContaining("differs in every row");
    }

    private static Table read(String text) {
        return Tables.reader().read(bytes(text), "test");
    }

    private static InputStream bytes(String text) {
        return new ByteArrayInputStream(text.replace('/', '\n').getBytes(UTF_8));
    }
}
