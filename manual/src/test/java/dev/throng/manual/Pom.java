package dev.throng.manual;

import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.xpath.XPathConstants;
import javax.xml.xpath.XPathExpressionException;
import javax.xml.xpath.XPathFactory;
import org.w3c.dom.Node;
import org.w3c.dom.NodeList;
import org.xml.sax.SAXException;

/** An element of a module's pom.xml. */
record Pom(Node element) {
    static Pom of(String folder) {
        try {
            return new Pom(DocumentBuilderFactory.newDefaultInstance()
                    .newDocumentBuilder()
                    .parse(Checkout.ROOT.resolve(folder).resolve("pom.xml").toFile())
                    .getDocumentElement());
        } catch (IOException | ParserConfigurationException | SAXException e) {
            throw new AssertionError(folder, e);
        }
    }

    List<Pom> all(String path) {
        try {
            NodeList nodes = (NodeList)
                    XPathFactory.newDefaultInstance().newXPath().evaluate(path, element, XPathConstants.NODESET);
            return IntStream.range(0, nodes.getLength())
                    .mapToObj(i -> new Pom(nodes.item(i)))
                    .toList();
        } catch (XPathExpressionException e) {
            throw new AssertionError(path, e);
        }
    }

    List<String> texts(String path) {
        return all(path).stream().map(found -> found.element.getTextContent()).toList();
    }

    String text(String path) {
        return String.join("", texts(path));
    }

    /** Returns the dependencies that those who use the module get too, in any profile. */
    List<Pom> dependencies() {
        return all("(. | profiles/profile)/dependencies/dependency[not(scope = 'test' or scope = 'provided')]");
    }
}
