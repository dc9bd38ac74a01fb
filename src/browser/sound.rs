//! Short synthesized sounds, and a buzz for a win.

use std::time::Duration;

use engine::Verdict;
use rules::Mark;
use wasm_bindgen::prelude::*;
use web_sys::{AudioContext, OscillatorType};

use super::js::field;
use crate::prelude::*;

#[wasm_bindgen(raw_module = "bridges/audio.js")]
extern "C" {
    #[wasm_bindgen(js_name = wakeAudio)]
    fn wake_audio(then: JsValue);

    fn buzz();
}

#[derive(Clone, Copy)]
pub enum Sound {
    Move(Mark),
    End(Verdict),
}

const NOTE_GAP_SECONDS: f64 = 0.11;
/// Opening the audio device may block for a frame or two, so the first mark gets a head start.
const FIRST_SOUND_DELAY: Duration = Duration::from_millis(60);
/// Longer than any sound. A running context keeps the audio hardware awake.
const IDLE_DELAY: Duration = Duration::from_secs(2);
const VOLUME: f32 = 0.16;

/// The audio context, once there has been a sound, and the timer that will suspend it.
#[derive(Clone, Copy)]
pub struct Speaker(StoredValue<Option<(AudioContext, Option<TimeoutHandle>)>, LocalStorage>);

impl Speaker {
    pub fn new() -> Self {
        Self(StoredValue::new_local(None))
    }

    /// Browsers allow sound only once a person has done something, so the computer's moves
    /// (`by_person` false) stay silent until then.
    pub fn play(self, sound: Sound, by_person: bool) {
        if let Sound::End(Verdict::Win) = sound {
            buzz();
        }
        if self.0.read_value().is_some() {
            self.play_now(sound);
        } else if by_person {
            let play: Box<dyn Fn()> = Box::new(move || self.play_now(sound));
            set_timeout(move || wake_audio(Closure::wrap(play).into_js_value()), FIRST_SOUND_DELAY);
        }
    }

    fn play_now(self, sound: Sound) {
        let mut held = self.0.write_value();
        // A game without sound is still a game.
        let Some((audio, timer)) = held.take().or_else(|| Some((AudioContext::new().ok()?, None))) else {
            return;
        };
        _ = sound.schedule(&audio);
        timer.inspect(|timer| timer.clear());
        let idle = audio.clone();
        *held = Some((audio, set_timeout_with_handle(move || drop(idle.suspend()), IDLE_DELAY).ok()));
    }
}

impl Sound {
    /// Pitches in hertz, and how many seconds each rings.
    fn notes(self) -> (&'static [f32], f64) {
        match self {
            Self::Move(Mark::X) => (&[587.3], 0.12),
            Self::Move(Mark::O) => (&[440.0], 0.12),
            Self::End(Verdict::Win) => (&[523.3, 659.3, 784.0, 1046.5], 0.35),
            Self::End(Verdict::Loss) => (&[392.0, 311.1, 261.6], 0.35),
            Self::End(Verdict::Draw) => (&[440.0, 440.0], 0.2),
        }
    }

    fn schedule(self, audio: &AudioContext) -> Result<(), JsValue> {
        _ = audio.resume()?;
        let (pitches, seconds) = self.notes();
        let mut start = audio.current_time();
        for &pitch in pitches {
            let (tone, envelope) = (audio.create_oscillator()?, audio.create_gain()?);
            tone.set_type(OscillatorType::Triangle);
            tone.frequency().set_value(pitch);
            let gain = envelope.gain();
            gain.set_value_at_time(0.0, start)?;
            gain.linear_ramp_to_value_at_time(VOLUME, start + 0.008)?;
            gain.exponential_ramp_to_value_at_time(0.001, start + seconds)?;
            tone.connect_with_audio_node(&envelope)?.connect_with_audio_node(&audio.destination())?;
            tone.start_with_when(start)?;
            tone.stop_with_when(start + seconds)?;
            start += NOTE_GAP_SECONDS;
        }
        Ok(())
    }
}

/// Whether a person has clicked or typed on this page, after which a browser lets it make sounds.
pub fn is_allowed() -> bool {
    field(&field(&window().navigator(), "userActivation"), "hasBeenActive").is_truthy()
}
