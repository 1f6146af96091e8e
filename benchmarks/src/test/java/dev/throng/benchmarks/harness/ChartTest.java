package dev.throng.benchmarks.harness;

import static dev.throng.benchmarks.harness.RowTest.row;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Document;
import org.w3c.dom.Element;

class ChartTest {
    @Test
    void barsFollowTheLogarithmAndAMissIsNamed() throws Exception {
        String svg = Chart.of("JDK 25", Map.of("suite", List.of(row("slow", 3), row("fast", 9))));
        Document chart = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(new ByteArrayInputStream(svg.getBytes(StandardCharsets.UTF_8)));
        double[] widths = IntStream.of(1, 2)
                .mapToDouble(i -> Double.parseDouble(
                        ((Element) chart.getElementsByTagName("rect").item(i)).getAttribute("width")))
                .toArray();
        assertThat(widths[1] / widths[0]).isBetween(1.99, 2.01);
        assertThat(chart.getDocumentElement().getTextContent())
                .contains("A & <B>", "3 missed")
                .doesNotContain("9 missed");
    }
}
