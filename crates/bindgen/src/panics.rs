//! A panic traps whatever its message, as there is nowhere to print one. So it may as well trap at once.

use std::collections::HashSet;

use anyhow::{Context, Result};
use walrus::{FunctionId, LocalFunction, Module, ir::Instr};

/// Every panic goes through this. Any function that the compiler has merged with it has the same code, so panics too.
const PANIC: &str = "core::panicking::panic_fmt";

pub fn drop_messages(module: &mut Module) -> Result<()> {
    let panic = module.funcs.iter().find(|function| function.name.as_deref() == Some(PANIC));
    let mut found = vec![panic.with_context(|| format!("the module has no function named {PANIC}"))?.id()];
    let mut traps = HashSet::new();
    while !found.is_empty() {
        for id in found {
            let function = module.funcs.get_mut(id).kind.unwrap_local_mut();
            *function.builder_mut().func_body().instrs_mut() = Vec::new();
            function.builder_mut().func_body().unreachable();
            traps.insert(id);
        }
        let others = module.funcs.iter_local().filter(|(id, _)| !traps.contains(id));
        found = others.filter(|(_, function)| only_panics(function, &traps)).map(|(id, _)| id).collect();
    }
    Ok(())
}

/// Whether it runs straight into one of the `traps`, with no branch or other call on the way.
fn only_panics(function: &LocalFunction, traps: &HashSet<FunctionId>) -> bool {
    let is_straight = |step: &&Instr| {
        matches!(
            step,
            Instr::Const(_)
                | Instr::Binop(_)
                | Instr::Unop(_)
                | Instr::Load(_)
                | Instr::Store(_)
                | Instr::LocalGet(_)
                | Instr::LocalSet(_)
                | Instr::LocalTee(_)
                | Instr::GlobalGet(_)
                | Instr::GlobalSet(_)
        )
    };
    let mut steps = function.block(function.entry_block()).instrs.iter().map(|(step, _)| step);
    matches!(steps.find(|step| !is_straight(step)), Some(Instr::Call(call)) if traps.contains(&call.func))
}
