//! All that the sandbox can ask of the server: the game's own time, more memory, and whether to go on.

use std::sync::LazyLock;

use wasmtime::{Caller, Config, Engine, Extern, InstancePre, Linker, Module, ResourceLimiter};

use crate::games::sketch::capacity::Allotment;
use crate::games::sketch::limits::{FUEL_A_MILLISECOND, MEGABYTE, MEMORY_BYTES};
use crate::games::sketch::priority::Load;

/// The machine code of a call takes more stack than QuickJS counts for it.
pub const WASM_STACK_BYTES: usize = 4 * MEGABYTE;
/// For QuickJS's stack and data, and for gaps in its heap.
const MEMORY_MARGIN: usize = 6 * MEGABYTE;
/// QuickJS is asked to stop while this much is left, as it can then tell the line. At 0 it is stopped from outside.
pub const RESERVE_FUEL: u64 = 20 * FUEL_A_MILLISECOND;

const WASI: &str = "wasi_snapshot_preview1";

/// It is compiled by the first sketch that needs it, so a server where nobody makes a game never does.
pub static QUICKJS: LazyLock<InstancePre<Host>> =
    LazyLock::new(|| compile().expect("the module and its imports are our own"));

pub struct Host {
    /// What `Date` shows, in nanoseconds since 1970.
    pub time: u64,
    /// The fuel of the frame that is under way.
    pub granted: u64,
    pub is_out_of_time: bool,
    /// The server had no more memory to give, though the sketch was within its own limit.
    pub is_server_full: bool,
    /// How many promises have failed with nothing to catch it, and the handle of the last one's error.
    pub rejections: (i32, u32),
    pub load: Load,
    allotment: Allotment,
}

impl Host {
    pub fn new(allotment: Allotment, time: u64) -> Self {
        let (granted, is_out_of_time, is_server_full, rejections, load) = Default::default();
        Self { time, granted, is_out_of_time, is_server_full, rejections, load, allotment }
    }
}

impl ResourceLimiter for Host {
    fn memory_growing(
        &mut self,
        _: usize,
        wanted: usize,
        _: Option<usize>,
    ) -> wasmtime::Result<bool> {
        if wanted > MEMORY_BYTES + MEMORY_MARGIN {
            return Ok(false);
        }
        self.is_server_full = !self.allotment.grow_to(wanted);
        Ok(!self.is_server_full)
    }

    /// Only the module's own table is asked for, as its code never grows that.
    fn table_growing(&mut self, size: usize, _: usize, _: Option<usize>) -> wasmtime::Result<bool> {
        Ok(size == 0)
    }
}

fn compile() -> wasmtime::Result<InstancePre<Host>> {
    let mut config = Config::new();
    config.consume_fuel(true).max_wasm_stack(WASM_STACK_BYTES).async_stack_size(WASM_STACK_BYTES);
    let engine = Engine::new(&config)?;
    let module = Module::new(&engine, include_bytes!("quickjs.wasm"))?;
    let mut linker = Linker::new(&engine);
    linker
        .func_wrap("env", "host_interrupt", should_stop)?
        .func_wrap("env", "host_promise_rejection", note_rejection)?
        .func_wrap("env", "host_get_timezone_offset", |_: u32, _: u32| 0)?
        .func_wrap(WASI, "clock_time_get", tell_time)?
        // This leaves the buffer as it is, so that a seed gives the same game.
        .func_wrap(WASI, "random_get", |_: u32, _: u32| 0)?
        // These are files, modules and calls to the host. Asking for any of them traps.
        .define_unknown_imports_as_traps(&module)?;
    linker.instantiate_pre(&module)
}

fn should_stop(mut caller: Caller<Host>) -> wasmtime::Result<u32> {
    let (left, host) = (caller.get_fuel()?, caller.data_mut());
    host.load.weigh(host.granted.saturating_sub(left));
    host.is_out_of_time = left < RESERVE_FUEL;
    Ok(host.is_out_of_time.into())
}

fn note_rejection(mut caller: Caller<Host>, _promise: u32, error: u32, is_caught: u32) {
    let (count, last) = caller.data().rejections;
    caller.data_mut().rejections =
        if is_caught == 0 { (count + 1, error) } else { (count - 1, last) };
}

fn tell_time(
    mut caller: Caller<Host>,
    _clock: u32,
    _precision: u64,
    address: u32,
) -> wasmtime::Result<u32> {
    let memory =
        caller.get_export("memory").and_then(Extern::into_memory).expect("the module has a memory");
    let time = caller.data().time;
    memory.write(&mut caller, address as usize, &time.to_le_bytes())?;
    Ok(0)
}
