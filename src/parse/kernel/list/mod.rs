//! Lists, 4 KiB at a time, in two passes.
//!
//! 1. [`index`] turns each 64 bytes into bit masks, checks the separators there, and notes where
//!    each field starts and ends.
//! 2. [`convert`] reads eight fields a step, one to a vector lane.
//!
//! Both are written once, over the few operations that an instruction set provides.
//! Neither reports an error: each stops short of what it cannot take, and its caller carries on.

// Without vectors, the second pass has no user.
#![cfg_attr(
    not(any(
        all(target_arch = "x86_64", target_feature = "sse2"),
        all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"),
    )),
    allow(dead_code, unused_imports)
)]

#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
mod avx2;
mod convert;
mod index;
#[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
mod neon;
mod portable;
#[cfg(test)]
mod tests;

use alloc::vec::Vec;

use crate::Number;
use crate::parse::list::Syntax;
pub(crate) use index::{Edges, Fields, LOOK_BACK};

/// What became of some fields.
pub(crate) struct Converted {
    /// How many values were appended.
    pub(crate) count: usize,
    /// How many of them the vectors tried in vain.
    pub(crate) mended: usize,
}

/// An instruction set that this CPU has.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Kernel {
    Portable,
    #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
    Avx2(crate::cpu::Avx2),
    #[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
    Neon,
}

impl Kernel {
    #[inline]
    pub(crate) fn fastest() -> Kernel {
        #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
        if let Some(cpu) = crate::cpu::Avx2::detect() {
            return Kernel::Avx2(cpu);
        }
        #[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
        return Kernel::Neon;
        #[allow(unreachable_code)]
        Kernel::Portable
    }

    /// Finds the next few fields, if any. The first starts at offset [`LOOK_BACK`] of the text.
    pub(crate) fn index<'a>(
        self,
        syntax: Syntax,
        text: &'a [u8],
        edges: &'a mut Edges,
    ) -> Fields<'a> {
        match self {
            Kernel::Portable => index::find(portable::Portable, syntax, text, edges),
            #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
            Kernel::Avx2(cpu) => avx2::index(cpu, syntax, text, edges),
            #[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
            Kernel::Neon => index::find(neon::Neon, syntax, text, edges),
        }
    }

    /// Appends what [`crate::parse()`] makes of the fields, up to a bad one.
    #[inline]
    pub(crate) fn convert<T: Number>(self, fields: Fields<'_>, out: &mut Vec<T>) -> Converted {
        match self {
            Kernel::Portable => portable::convert(fields, out),
            #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
            Kernel::Avx2(cpu) => avx2::convert(cpu, fields, out),
            #[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
            Kernel::Neon => convert::convert(neon::Neon, fields, out),
        }
    }
}
