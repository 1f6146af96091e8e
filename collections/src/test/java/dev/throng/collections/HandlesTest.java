package dev.throng.collections;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class HandlesTest {
    @Test
    void aSlotIsRetiredBeforeItsGenerationWraps() {
        Handles handles = new Handles();
        long last = Handles.NONE;
        for (int i = 0; i < Handles.MAX_GENERATION; i++) {
            last = handles.acquire(0);
            handles.release(last);
        }
        assertThat(Handles.toString(last)).isEqualTo("0v1048575");
        assertThat(Handles.toString(handles.acquire(0))).isEqualTo("1v1");
    }
}
