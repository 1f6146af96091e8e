package dev.throng.explorer;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import com.microsoft.playwright.options.BoundingBox;
import dev.throng.explorer.fixture.Chromium;
import dev.throng.explorer.fixture.Farm;
import dev.throng.explorer.fixture.Farm_Black_;
import dev.throng.explorer.fixture.Farm_Position_;
import dev.throng.explorer.fixture.Farm_Sheep_;
import dev.throng.explorer.fixture.Running;
import dev.throng.store.Store;
import dev.throng.world.World;
import dev.throng.world.WorldBuilder;
import dev.throng.world.watch.Watch;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** Drives every panel in real Chromium. An error on the page fails the test in which it happens. */
@DisabledIfSystemProperty(named = "throng.skipBrowser", matches = "true")
@Timeout(120)
class BrowserTest {
    private static Playwright playwright;
    private static Browser browser;

    @TempDir
    private Path folder;

    private final List<String> errors = new ArrayList<>();
    private BrowserContext context;
    private Page page;
    private Running farm;

    @BeforeAll
    static void launch() throws Exception {
        Path chromium = Chromium.require(BrowserTest.class);
        PlaywrightAssertions.setDefaultAssertionTimeout(30_000);
        playwright = Playwright.create(
                new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
        browser = playwright
                .chromium()
                .launch(new BrowserType.LaunchOptions()
                        .setExecutablePath(chromium)
                        .setArgs(List.of("--disable-gpu")));
    }

    @AfterAll
    static void quit() {
        if (playwright != null) {
            playwright.close();
        }
    }

    @BeforeEach
    void openPage() {
        context = browser.newContext(new Browser.NewContextOptions().setViewportSize(1200, 760));
        page = context.newPage();
        page.onPageError(errors::add);
    }

    @AfterEach
    void closePage() {
        context.close();
        if (farm != null) {
            farm.close();
        }
        Assertions.assertThat(errors).isEmpty();
    }

    private Explorer open(WorldBuilder builder, UnaryOperator<ExplorerBuilder> settings) {
        farm = new Running(builder.build());
        return show(settings.apply(Explorer.builder(farm.world).port(0)));
    }

    private Explorer show(ExplorerBuilder builder) {
        Explorer explorer = builder.quiet().start();
        page.navigate(explorer.address().toString());
        assertThat(page.locator("#in-view")).containsText("members in view");
        return explorer;
    }

    private void expect(String selector, String text) {
        assertThat(page.locator(selector)).containsText(text);
    }

    private void expect(String selector, String attribute, String pattern) {
        assertThat(page.locator(selector)).hasAttribute(attribute, Pattern.compile(pattern));
    }

    private void select(String entity) {
        page.fill("#search", entity);
        assertThat(page.locator("#results button")).hasText(new String[] {entity});
        page.press("#search", "Enter");
        expect("#subject", entity);
    }

    private void awaitColour(int rgb) {
        page.waitForCondition(() -> (Boolean) page.evaluate("""
                rgb => {
                  const map = document.getElementById("map");
                  const { data } = map.getContext("2d").getImageData(0, 0, map.width, map.height);
                  const near = (at, shift) => Math.abs(data[at] - ((rgb >> shift) & 255)) < 4;
                  for (let at = 0; at < data.length; at += 4) if (near(at, 16) && near(at + 1, 8) && near(at + 2, 0)) return true;
                  return false;
                }""", rgb));
    }

    @Test
    void theMapCanStartOutColouredByAField() {
        open(Farm.builder(), explorer -> explorer.colourBy(Farm_Sheep_.MOOD));
        expect("#legend", "ALERT");
    }

    @Test
    void theMapDrawsColoursOverlaysRealmsAndThreeDimensions() {
        Backdrop grass = Backdrop.of(2, 2, (world, realm, pixels) -> pixels[0] = 0xFF123456)
                .covering(-5, -5, 95, 95);
        open(Farm.builder(), explorer -> explorer.backdrop(grass).colourBy(Farm_Black_.TYPE));
        expect("#in-view", "101 of 101");
        expect("#legend", "Black");
        awaitColour(0x123456);
        page.uncheck("[value=BACKDROP]");
        awaitColour(0xFF7043);
        page.selectOption("#colour", "Sheep.mood");
        expect("#legend", "ALERT");
        page.selectOption("#colour", "Sheep.number");
        expect("#legend", "0in view99");
        for (String overlay : List.of("CELLS", "HEAT", "BOUNDS", "CONTACTS", "SIGHT", "QUERIES")) {
            page.check("[value=" + overlay + "]");
        }
        expect("#stage", "aria-description", "^1 contacts, 1 sight cones, [1-9]\\d+ queries, [1-9]\\d* items");
        page.selectOption("#realm", "1");
        expect("#in-view", "1 of 1");
        page.selectOption("#realm", "0");
        page.selectOption("#space", "sky");
        page.selectOption("#axis", "1");
        expect("#in-view", "3 of 3");
        page.click("#zoom-in");
        expect("#in-view", "1 of 3");
    }

    @Test
    void aCrowdIsADensityPictureUntilZoomedInAndCanBeClickedAndQueried() {
        WorldBuilder crowd = World.builder().space(Farm.FIELD).onCreate(world -> {
            for (int i = 0; i < 40_000; i++) {
                world.spawn(new Farm.Position(Math.floorDiv(i, 200), i % 200));
            }
        });
        open(crowd, explorer -> explorer);
        expect("#in-view", "40,000 of 40,000 members in view, as density");
        awaitColour(0xAAB4C4);
        BoundingBox map = page.locator("#map").boundingBox();
        page.mouse().click(map.x + map.width / 2, map.y + map.height / 2);
        expect("#parts", "Position");
        page.mouse().wheel(0, -1200);
        assertThat(page.locator("#in-view")).not().containsText("density");
        for (String tool : List.of("BOX", "CIRCLE", "SECTOR", "RAY", "NEAREST")) {
            page.click("[data-tool=" + tool + "]");
            page.mouse().move(400, 400);
            page.mouse().down();
            page.mouse().move(600, 500);
            page.mouse().up();
            assertThat(page.locator("#probe-result"))
                    .hasText(Pattern.compile(
                            (tool.equals("NEAREST") ? "^10" : "^[1-9]\\d*") + " hits of [1-9].* candidates, in .*s$"));
        }
    }

    @Test
    void anEntityIsFoundFollowedPlottedAndEditedAndItsMarkupStaysText() {
        open(Farm.builder(), ExplorerBuilder::editable);
        assertThat(page.getByLabel("Weather.wind", new Page.GetByLabelOptions().setExact(true)))
                .hasValue("4.0");
        page.fill("#search", "Dog.name ~ dolly");
        expect("#results", Farm.MARKUP);
        select(Farm.DOG);
        assertThat(page.locator("[aria-label='Dog.name']")).hasValue(Farm.MARKUP);
        page.click("#family button");
        expect("#subject", Farm.COLLAR);
        expect("#family", "Parent" + Farm.DOG);
        page.click("#back");
        page.click("#parts button[name='7v1'] >> nth=0");
        page.click("[aria-label='Plot Sheep.wool']");
        expect("#plot", "aria-label", "^([3-9]|\\d\\d+) samples");
        page.fill("[aria-label='Position.x']", "NaN");
        page.keyboard().press("Enter");
        assertThat(page.locator("#edit-result")).hasClass("problem");
        page.fill("[aria-label='Position.x']", "72.5");
        page.keyboard().press("Enter");
        expect("#edit-result", "was set");
        Assertions.assertThat(farm.<Float>read(
                        world -> world.get(1L << 32 | 7, Farm_Position_.TYPE).x()))
                .isEqualTo(72.5f);
        page.fill("#search", "Shee");
        expect("#found", "There is no component Shee. Try Sheep.");
    }

    @Test
    void aUsersOwnLoopIsPausedSteppedAndQueriedByKeyboard() {
        open(Farm.builder(), explorer -> explorer);
        page.keyboard().press("Space");
        expect("#pause", "Resume");
        long paused = farm.tick();
        page.keyboard().press(".");
        assertThat(page.locator("#tick")).hasText(String.format(Locale.ROOT, "%,d", paused + 1));
        page.keyboard().press("/");
        page.keyboard().type("Dog");
        assertThat(page.locator("#found")).hasText("1 entity");
        page.keyboard().press("Enter");
        expect("#parts", Farm.MARKUP);
        assertThat(page.locator("main img, #parts b, #parts input")).hasCount(0);
        assertThat(page).hasTitle("Throng explorer");
        page.press("#follow", "Enter");
        page.press("[data-tool=CIRCLE]", "Enter");
        for (String key : List.of("Enter", "ArrowRight", "ArrowRight", "Enter")) {
            page.press("#map", key);
        }
        assertThat(page.locator("#probe-result")).hasText(Pattern.compile("^[1-9]\\d* hits"));
        Assertions.assertThat(farm.tick()).isEqualTo(paused + 1);
        page.selectOption("#speed", "0.25");
        page.press("#pause", "Enter");
        expect("#pause", "Pause");
        farm.awaitTicks(2);
        Assertions.assertThat(Watch.of(farm.world).pace().speed()).isEqualTo(0.25);
    }

    @Test
    void systemsAndStorageAreShownAndFitANarrowWindow() {
        page.setViewportSize(400, 800);
        open(Farm.builder().store(Store.at(folder)), explorer -> explorer);
        page.click("#tab-systems");
        expect("#tick-figures", "Fence");
        expect("#timeline canvas", "aria-label", "tick \\d+, tick \\d+ on 2 workers");
        page.click("#slowest");
        expect("#hold", "aria-pressed", "true");
        page.click("#systems button[name$='.grow']");
        expect("#overlap", "grow writes Sheep, which");
        Assertions.assertThat(page.evaluate("document.querySelector('main').scrollWidth"))
                .isEqualTo(400);
        page.press("#tab-systems", "ArrowRight");
        expect("#components tr:has-text('Dog')", "sparse1");
        expect("#tables", "Perch");
        expect("#advice", "Memory.");
        assertThat(page.locator("#indexes")).containsText(Pattern.compile("fieldgrid1010\\d"));
        assertThat(page.locator("#storage-figures"))
                .containsText(Pattern.compile("Log rate[1-9].*Durability lag\\d+ tick"));
        Assertions.assertThat(page.evaluate("document.querySelector('main').scrollWidth"))
                .isEqualTo(400);
    }

    @Test
    void aSaveHasASliderOverItsTicks() {
        Store store = Store.at(folder);
        try (World world = Farm.builder().store(store).build()) {
            for (int tick = 1; tick <= 30; tick++) {
                world.tick(Farm.STEP);
                world.spawn(new Farm.Position(45, 45));
            }
        }
        Explorer explorer = show(Explorer.builder(store).port(0));
        try (explorer) {
            expect("#in-view", "of 131");
            assertThat(page.locator("#transport")).isHidden();
            select("7v1");
            expect("#parts", "wool30.0");
            assertThat(page.locator("#slider")).isVisible();
            page.press("#slider", "ArrowLeft");
            assertThat(page.locator("#tick")).hasText("20");
            expect("#parts", "wool20.0");
            expect("#in-view", "of 120");
            page.click("[aria-label='Plot Sheep.wool']");
            expect("#plot", "aria-label", "^4 samples");
            page.click("#play");
            assertThat(page.locator("#tick")).hasText("30");
            page.click("#tab-storage");
            expect("#components", "Sheep");
        }
    }

    @Test
    void thePageNeedsItsTokenAndReconnectsAfterARestart() {
        URI address = open(Farm.builder(), explorer -> explorer).address();
        Page other = context.newPage();
        Assertions.assertThat(other.navigate(address.resolve("/").toString()).status())
                .isEqualTo(403);
        assertThat(other.locator("body")).containsText("no token");
        farm.close();
        expect("#banner", "will reconnect");

        farm = new Running(Farm.builder()
                .onCreate(world -> world.spawn(new Farm.Position(3, 3)))
                .build());
        Explorer.builder(farm.world).port(address.getPort()).quiet().start();
        expect("#in-view", "102 of 102");
        assertThat(page.locator("#banner")).isHidden();
        farm.close();

        // Another JVM has another token, which the old page learns from the new one.
        farm = new Running(Farm.builder().build());
        Explorer restarted = Explorer.builder(farm.world)
                .port(address.getPort())
                .token("another-token-entirely")
                .quiet()
                .start();
        expect("#banner", "an old one");
        other.navigate(restarted.address().toString());
        expect("#in-view", "101 of 101");
    }
}
