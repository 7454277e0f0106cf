package levelwright.ui.help;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.image.ImageView;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import levelwright.ui.controls.Controls;
import org.commonmark.ext.gfm.tables.TableBlock;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.Code;
import org.commonmark.node.Emphasis;
import org.commonmark.node.Heading;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.Link;
import org.commonmark.node.ListBlock;
import org.commonmark.node.Node;
import org.commonmark.node.OrderedList;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.StrongEmphasis;
import org.commonmark.parser.Parser;

/** Draws one page of Markdown. A link to another page goes to {@code open}, as that page's name and any anchor. */
record MarkdownPage(Consumer<String> open) {
    /** A heading's node has this id, followed by the heading's anchor. */
    static final String HEADING_ID = "heading-";

    private static final double WIDEST = 760;

    /** The name by which a link finds a heading: "The program's own files" gives {@code the-programs-own-files}. */
    private static String anchor(String heading) {
        return heading.toLowerCase(Locale.ROOT).replaceAll("[^\\w -]", "").replace(' ', '-');
    }

    VBox of(String markdown) {
        Parser parser =
                Parser.builder().extensions(List.of(TablesExtension.create())).build();
        VBox page = Controls.styled(blocks(parser.parse(markdown)), "manual");
        page.setMaxWidth(WIDEST + 48);
        return page;
    }

    private VBox blocks(Node parent) {
        return Controls.column("form", children(parent).map(this::block).toArray(Region[]::new));
    }

    private Region block(Node node) {
        if (node instanceof Heading heading) {
            TextFlow title = Controls.styled(flow(node), "level-" + heading.getLevel());
            title.setId(HEADING_ID + anchor(spans(node, "").map(Text::getText).collect(joining())));
            return title;
        }
        if (node instanceof IndentedCodeBlock code) {
            TextArea text = Controls.styled(new TextArea(code.getLiteral().stripTrailing()), "formula");
            text.setEditable(false);
            text.setWrapText(true);
            text.setPrefRowCount(code.getLiteral()
                    .lines()
                    .mapToInt(line -> 1 + line.length() / 90)
                    .sum());
            return text;
        }
        if (node instanceof ListBlock) {
            int number = node instanceof OrderedList numbered ? numbered.getMarkerStartNumber() : 0;
            VBox list = Controls.column("aims");
            for (Node item : children(node).toList()) {
                Label marker = Controls.fullWidth(new Label(number > 0 ? number++ + "." : "•"));
                list.getChildren().add(Controls.styled(new HBox(marker, Controls.growing(blocks(item))), "entry"));
            }
            return list;
        }
        if (node.getFirstChild() instanceof org.commonmark.node.Image picture) {
            return picture(picture.getDestination());
        }
        return node instanceof TableBlock ? table(node) : flow(node);
    }

    private static Region picture(String name) {
        ImageView view = new ImageView(requireNonNull(MarkdownPage.class.getResource("/docs/" + name), name)
                .toExternalForm());
        view.setPreserveRatio(true);

        StackPane frame = Controls.styled(new StackPane(view), "manual-picture");
        // In a narrow window or a numbered step, the picture shrinks to fit. A small picture is never enlarged.
        double widest = Math.min(WIDEST, view.getImage().getWidth());
        frame.setMaxWidth(widest + 2);
        frame.widthProperty()
                .subscribe(width ->
                        view.setFitWidth(width.doubleValue() > 2 ? Math.min(widest, width.doubleValue() - 2) : widest));
        return frame;
    }

    private GridPane table(Node table) {
        GridPane grid = new GridPane();
        List<List<Node>> rows = children(table)
                .flatMap(MarkdownPage::children)
                .map(row -> children(row).toList())
                .toList();
        double[] weights = new double[rows.get(0).size()];
        for (int row = 0; row < rows.size(); row++) {
            for (int column = 0; column < weights.length; column++) {
                Node cell = rows.get(row).get(column);
                grid.add(Controls.styled(flow(cell), row == 0 ? "manual-head" : "manual-cell"), column, row);
                // A column's share grows with its longest text, but more slowly, so that short ones are not crushed.
                int length = spans(cell, "")
                        .mapToInt(span -> span.getText().length())
                        .sum();
                weights[column] = Math.max(weights[column], Math.pow(4 + length, 0.6));
            }
        }
        for (double weight : weights) {
            ColumnConstraints column = new ColumnConstraints();
            column.setPercentWidth(100 * weight / Arrays.stream(weights).sum());
            grid.getColumnConstraints().add(column);
        }
        return grid;
    }

    private TextFlow flow(Node node) {
        return new TextFlow(spans(node, "plain").toArray(Text[]::new));
    }

    private Stream<Text> spans(Node node, String style) {
        if (node instanceof org.commonmark.node.Text text) {
            return Stream.of(Controls.styled(new Text(text.getLiteral()), style));
        }
        if (node instanceof Code code) {
            return Stream.of(Controls.styled(new Text(code.getLiteral()), "code"));
        }
        if (node instanceof SoftLineBreak) {
            return Stream.of(new Text(" "));
        }
        if (node instanceof Link link
                && (link.getDestination().contains(".md")
                        || link.getDestination().startsWith("#"))) {
            List<Text> words =
                    children(node).flatMap(child -> spans(child, "link")).toList();
            words.forEach(word -> word.setOnMouseClicked(
                    event -> open.accept(link.getDestination().replace(".md", ""))));
            return words.stream();
        }
        return children(node)
                .flatMap(child -> spans(
                        child, node instanceof StrongEmphasis ? "heading" : node instanceof Emphasis ? "term" : style));
    }

    private static Stream<Node> children(Node parent) {
        return Stream.iterate(parent.getFirstChild(), Objects::nonNull, Node::getNext);
    }
}
