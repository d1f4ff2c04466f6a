//! The AVX2 kernels.
//!
//! **xoshiro.** A vector holds one state word of four lanes. If the lanes' `a` are 1, 2, 3, 4 and
//! every `d` is 4, then a + d is 5, 6, 7, 8, and one store writes the four outputs 5 × 2²³ + 1,
//! 6 × 2²³ + 2, 7 × 2²³ + 3 and 8 × 2²³ + 4. Two sets of vectors make the eight lanes.
//!
//! **Congruential.** Sixteen lanes hold sixteen successive states, and each leaps sixteen steps.
//! AVX2 multiplies only 32-bit halves. For the state (high 2, low 2³¹), the multiplier (high 5,
//! low 6) and the increment 1, the wide product of the low halves, plus 1, is (high 3, low 1). The
//! new state is then (high 3 + 2 × 6 + 2³¹ × 5 mod 2³², low 1).
//!
//! **Philox.** Each word of a block sits in the low half of a 64-bit lane, so one multiplication
//! gives both halves of four products. For the counters 0, 1, 2, 3 the first round's p is 0,
//! 0xD2511F53, 0x1_A4A23EA6 and 0x2_76F35DF9: the tops 0, 0, 1, 2 go into c, and p itself is the
//! new d, with a top half that nothing reads.

#![allow(unsafe_code)]

use super::Line;
use crate::rng::affine::Affine;
use crate::rng::philox::{MULTIPLIERS, ROUNDS, round_key};
use crate::rng::xoshiro::Lanes;
use core::arch::x86_64::*;

#[target_feature(enable = "avx2")]
pub(super) fn run<T>(work: impl FnOnce() -> T) -> T {
    work()
}

#[inline]
#[target_feature(enable = "avx2")]
fn load(words: &[u64; 4]) -> __m256i {
    // SAFETY: `words` is 32 readable bytes, and the load needs no alignment.
    unsafe { _mm256_loadu_si256(words.as_ptr().cast()) }
}

#[inline]
#[target_feature(enable = "avx2")]
fn store_words(words: &mut [u64; 4], vector: __m256i) {
    // SAFETY: `words` is 32 writable bytes, and the store needs no alignment.
    unsafe { _mm256_storeu_si256(words.as_mut_ptr().cast(), vector) }
}

#[inline]
#[target_feature(enable = "avx2")]
fn store(line: &mut Line, vectors: [__m256i; 2]) {
    for (half, vector) in line.as_chunks_mut::<32>().0.iter_mut().zip(vectors) {
        // SAFETY: `half` is 32 writable bytes, and the store needs no alignment.
        unsafe { _mm256_storeu_si256(half.as_mut_ptr().cast(), vector) }
    }
}

#[target_feature(enable = "avx2")]
pub(super) fn xoshiro(lanes: &mut Lanes, lines: &mut [Line]) {
    let mut halves = [[_mm256_setzero_si256(); 4]; 2];
    for (half, state) in halves.iter_mut().enumerate() {
        for (vector, row) in state.iter_mut().zip(&*lanes) {
            *vector = load(&row.as_chunks().0[half]);
        }
    }
    for line in lines {
        store(line, [xoshiro_step(&mut halves[0]), xoshiro_step(&mut halves[1])]);
    }
    for (half, state) in halves.into_iter().enumerate() {
        for (vector, row) in state.into_iter().zip(&mut *lanes) {
            store_words(&mut row.as_chunks_mut().0[half], vector);
        }
    }
}

#[inline]
#[target_feature(enable = "avx2")]
fn xoshiro_step(state: &mut [__m256i; 4]) -> __m256i {
    let [a, b, c, d] = *state;
    let (a_c, b_d) = (_mm256_xor_si256(a, c), _mm256_xor_si256(b, d));
    *state = [
        _mm256_xor_si256(a, b_d),
        _mm256_xor_si256(b, a_c),
        _mm256_xor_si256(a_c, _mm256_slli_epi64::<17>(b)),
        _mm256_or_si256(_mm256_slli_epi64::<45>(b_d), _mm256_srli_epi64::<19>(b_d)),
    ];
    let sum = _mm256_add_epi64(a, d);
    _mm256_add_epi64(_mm256_or_si256(_mm256_slli_epi64::<23>(sum), _mm256_srli_epi64::<41>(sum)), a)
}

/// Eight states of a congruential generator.
#[derive(Clone, Copy)]
struct States {
    /// The low halves of states 0, 1, 4, 5 and of 2, 3, 6, 7, each at the bottom of 64 bits.
    wide_low: [__m256i; 2],
    /// The high halves, in order.
    high: __m256i,
}

/// For [`gather_halves`]: the even or the odd 32-bit elements.
const LOW_HALVES: i32 = 0b10_00_10_00;
const HIGH_HALVES: i32 = 0b11_01_11_01;

/// One half of each of the 64-bit numbers 0, 1, 4, 5 and 2, 3, 6, 7, in order.
#[inline]
#[target_feature(enable = "avx2")]
fn gather_halves<const WHICH: i32>([a, b]: [__m256i; 2]) -> __m256i {
    _mm256_castps_si256(_mm256_shuffle_ps::<WHICH>(_mm256_castsi256_ps(a), _mm256_castsi256_ps(b)))
}

impl States {
    #[inline]
    #[target_feature(enable = "avx2")]
    fn new(&[a, b, c, d, e, f, g, h]: &[u64; 8]) -> States {
        let wide_low = [load(&[a, b, e, f]), load(&[c, d, g, h])];
        States { wide_low, high: gather_halves::<HIGH_HALVES>(wide_low) }
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    fn first(self) -> u64 {
        let low = _mm256_cvtsi256_si32(self.wide_low[0]) as u32;
        u64::from(_mm256_cvtsi256_si32(self.high) as u32) << 32 | u64::from(low)
    }

    /// The outputs of these states, which then move on by `leap`.
    #[inline]
    #[target_feature(enable = "avx2")]
    fn next<const PERMUTE: bool>(&mut self, leap: Affine<u64>) -> __m256i {
        let (low, high) = (gather_halves::<LOW_HALVES>(self.wide_low), self.high);
        let by_low = _mm256_set1_epi32(leap.multiplier as i32);
        let by_high = _mm256_set1_epi32((leap.multiplier >> 32) as i32);
        let increment = _mm256_set1_epi64x(leap.increment as i64);
        for wide in &mut self.wide_low {
            *wide = _mm256_add_epi64(_mm256_mul_epu32(*wide, by_low), increment);
        }
        let cross =
            _mm256_add_epi32(_mm256_mullo_epi32(high, by_low), _mm256_mullo_epi32(low, by_high));
        self.high = _mm256_add_epi32(cross, gather_halves::<HIGH_HALVES>(self.wide_low));
        if PERMUTE { permute(low, high) } else { high }
    }
}

/// PCG's output, (x >> 27) ^ (x >> 45) rotated right by x >> 59, from the halves of x.
#[inline]
#[target_feature(enable = "avx2")]
fn permute(low: __m256i, high: __m256i) -> __m256i {
    let middle = _mm256_or_si256(_mm256_srli_epi32::<27>(low), _mm256_slli_epi32::<5>(high));
    let word = _mm256_xor_si256(middle, _mm256_srli_epi32::<13>(high));
    let right = _mm256_srli_epi32::<27>(high);
    let left = _mm256_sub_epi32(_mm256_set1_epi32(32), right);
    _mm256_or_si256(_mm256_srlv_epi32(word, right), _mm256_sllv_epi32(word, left))
}

#[target_feature(enable = "avx2")]
pub(super) fn congruential<const PERMUTE: bool>(
    state: u64,
    step: Affine<u64>,
    lines: &mut [Line],
) -> u64 {
    let orbit = step.orbit::<16>(state);
    let (eights, _) = orbit.as_chunks();
    let (mut front, mut back) = (States::new(&eights[0]), States::new(&eights[1]));
    let leap = step.repeated(16);
    for line in lines {
        store(line, [front.next::<PERMUTE>(leap), back.next::<PERMUTE>(leap)]);
    }
    front.first()
}

/// The low 64 bits of `counter` must not overflow.
#[target_feature(enable = "avx2")]
pub(super) fn philox(key: [u32; 2], counter: u128, lines: &mut [[Line; 2]]) {
    let splat = |word: u32| _mm256_set1_epi32(word as i32);
    let mut keys = [[splat(0); 2]; ROUNDS];
    for (round, pair) in keys.iter_mut().enumerate() {
        let [k0, k1] = round_key(key, round);
        *pair = [splat(k0), splat(k1)];
    }
    let (c, d) = (splat((counter >> 64) as u32), splat((counter >> 96) as u32));
    // In this order, the unpacking below puts the blocks in theirs.
    let mut low = _mm256_add_epi64(_mm256_set1_epi64x(counter as i64), load(&[0, 2, 1, 3]));
    for pair in lines {
        // Two lines at once hide the multiplications' latency.
        let mut blocks = [[low, low, c, d]; 2];
        for block in &mut blocks {
            (block[0], block[1]) = (low, _mm256_srli_epi64::<32>(low));
            low = _mm256_add_epi64(low, _mm256_set1_epi64x(4));
        }
        for key in &keys {
            blocks = [philox_round(blocks[0], key), philox_round(blocks[1], key)];
        }
        for (line, [a, b, c, d]) in pair.iter_mut().zip(blocks) {
            let front = _mm256_blend_epi32::<0b1010_1010>(a, _mm256_slli_epi64::<32>(b));
            let back = _mm256_blend_epi32::<0b1010_1010>(c, _mm256_slli_epi64::<32>(d));
            store(line, [_mm256_unpacklo_epi64(front, back), _mm256_unpackhi_epi64(front, back)]);
        }
    }
}

#[inline]
#[target_feature(enable = "avx2")]
fn philox_round([a, b, c, d]: [__m256i; 4], key: &[__m256i; 2]) -> [__m256i; 4] {
    let p = _mm256_mul_epu32(a, _mm256_set1_epi64x(MULTIPLIERS[0].into()));
    let q = _mm256_mul_epu32(c, _mm256_set1_epi64x(MULTIPLIERS[1].into()));
    [
        _mm256_xor_si256(_mm256_srli_epi64::<32>(q), _mm256_xor_si256(b, key[0])),
        q,
        _mm256_xor_si256(_mm256_srli_epi64::<32>(p), _mm256_xor_si256(d, key[1])),
        p,
    ]
}
