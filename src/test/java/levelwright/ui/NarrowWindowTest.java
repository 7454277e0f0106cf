package levelwright.ui;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.layout.Region;
import org.junit.jupiter.api.Test;

class NarrowWindowTest extends WindowFixture {
    @Test
    void theButtonsOverATableTakeASecondLineRatherThanLeaveTheWindow() {
        interact(() -> {
            stage.setMinWidth(0);
            stage.setMinHeight(0);
            stage.setWidth(1000);
            stage.setHeight(720);
            document().viewModel().compareWith(document().viewModel().pin());
            document().viewModel().show("references");
        });
        sees("Difference");
        eventually(() -> {
            Bounds bar = boundsOf(".caption-bar");
            Bounds chooser = boundsOf(".table-chooser");
            Bounds button = boundsOf("Percent");
            assertThat(bar.getMaxX()).isLessThanOrEqualTo(1000);
            assertThat(bar.contains(chooser) && bar.contains(button)).isTrue();
            assertThat(button.getMinY()).isGreaterThanOrEqualTo(chooser.getMaxY());
        });
    }

    private Bounds boundsOf(String query) {
        return fx(() -> {
            Node node = lookup(query).query();
            return node.localToScene(node.getLayoutBounds());
        });
    }

    @Test
    void theHeadlinesGetTheirFullHeightWhenTheyGrowLate() {
        sees("Checks");
        Region row = lookup(".headline-row").query();
        interact(() -> row.setMinHeight(120));
        eventually(() ->
                assertThat(fx(() -> ((Region) row.getParent()).getHeight())).isEqualTo(120));
    }
}
