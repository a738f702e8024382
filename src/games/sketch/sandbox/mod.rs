//! JavaScript that can harm nothing: QuickJS, inside WebAssembly. `quickjs.txt` says where the module is from.
//!
//! A script may even have taken QuickJS over, so all that is read from its memory is checked.

mod host;

use std::sync::LazyLock;

use wasmtime::{Instance, Memory, Store, Trap, TypedFunc, WasmParams, WasmResults};

use self::host::{Host, QUICKJS, RESERVE_FUEL, WASM_STACK_BYTES};
use super::capacity::Allotment;
use super::fault::{Cause, Fault, Thrown};
use super::limits::{FUEL_A_MILLISECOND, MAX_LINE_LENGTH, MEGABYTE, MEMORY_BYTES, STACK_BYTES};

/// What the thread that runs a sandbox needs.
pub const THREAD_STACK_BYTES: usize = WASM_STACK_BYTES + MEGABYTE;

/// For asking what has gone wrong.
const INQUIRY_FUEL: u64 = 50 * FUEL_A_MILLISECOND;
const MAX_STACK_TRACE_BYTES: usize = 4000;
const MAX_ARGUMENTS: usize = 2;
/// A sketch's clock starts here, in nanoseconds since 1970, whatever the real date is.
const FIRST_DATE: u64 = 1_700_000_000 * 1_000_000_000;

/// A value in the sandbox. It stays there until it is freed.
#[derive(Clone, Copy)]
pub struct Handle(u32);

#[derive(Debug)]
pub enum Halt {
    Thrown(Thrown),
    /// The sandbox is in no state to be asked anything more.
    Fatal(Fault),
    /// With its stack trace.
    OutOfTime(String),
}

#[derive(Clone, Copy)]
pub enum Unit {
    Script = 0,
    Module = 1,
}

pub struct Sandbox {
    store: Store<Host>,
    instance: Instance,
    memory: Memory,
    often: Often,
    /// Room for a call's arguments, or for a length that is given back.
    scratch: u32,
    undefined: u32,
}

/// The module's functions that each frame needs. The others are looked up by name.
struct Often {
    call: TypedFunc<(u32, u32, u32, u32), u32>,
    new_number: TypedFunc<f64, u32>,
    is_exception: TypedFunc<u32, u32>,
    free: TypedFunc<u32, ()>,
    run_job: TypedFunc<(), i32>,
    array_buffer: TypedFunc<(u32, u32), u32>,
}

pub fn warm_up() {
    LazyLock::force(&QUICKJS);
}

impl Sandbox {
    /// QuickJS seeds `Math.random` from the clock, so that first shows `seed`.
    pub fn new(allotment: Allotment, seed: u64) -> Result<Self, Halt> {
        let mut store = Store::new(QUICKJS.module().engine(), Host::new(allotment, seed));
        store.limiter(|host| host);
        store.set_fuel(INQUIRY_FUEL)?;
        // It fails only if the system has no memory to give.
        let instance =
            QUICKJS.instantiate(&mut store).map_err(|_| Halt::Fatal(Cause::ServerFull.into()))?;
        let memory = instance.get_memory(&mut store, "memory").expect("the module has a memory");
        let often = Often {
            call: instance.get_typed_func(&mut store, "qjs_call")?,
            new_number: instance.get_typed_func(&mut store, "qjs_new_number")?,
            is_exception: instance.get_typed_func(&mut store, "qjs_is_exception")?,
            free: instance.get_typed_func(&mut store, "qjs_free_value")?,
            run_job: instance.get_typed_func(&mut store, "qjs_execute_pending_job")?,
            array_buffer: instance.get_typed_func(&mut store, "qjs_get_array_buffer")?,
        };
        let mut sandbox = Self { store, instance, memory, often, scratch: 0, undefined: 0 };
        sandbox.invoke::<_, ()>("_initialize", ())?;
        sandbox.invoke::<_, u32>("qjs_init", ())?;
        sandbox.invoke::<_, ()>("qjs_set_memory_limit", MEMORY_BYTES as u32)?;
        sandbox.invoke::<_, ()>("qjs_set_max_stack_size", STACK_BYTES as u32)?;
        sandbox.invoke::<_, ()>("qjs_set_interrupt_handler", 1)?;
        sandbox.invoke::<_, ()>("qjs_set_promise_rejection_handler", 1)?;
        sandbox.scratch =
            sandbox.invoke("wasm_malloc", size_of::<[u32; MAX_ARGUMENTS]>() as u32)?;
        sandbox.undefined = sandbox.invoke("qjs_get_undefined", ())?;
        sandbox.set_time(0.0);
        Ok(sandbox)
    }

    pub fn set_time(&mut self, milliseconds: f64) {
        self.store.data_mut().time = FIRST_DATE + (milliseconds * 1e6) as u64;
    }

    /// Sets how much may be done until the next call of this.
    pub fn begin_frame(&mut self, fuel: u64) {
        self.store.data_mut().granted = fuel + RESERVE_FUEL;
        self.store.set_fuel(fuel + RESERVE_FUEL).expect("fuel is counted");
    }

    /// Returns all the fuel that the frame took. `outside` stands for work that the server did for it.
    pub fn end_frame(&mut self, outside: u64) -> u64 {
        let used = self
            .store
            .data()
            .granted
            .saturating_sub(self.store.get_fuel().expect("fuel is counted"));
        self.store.data_mut().load.end_frame(used + outside);
        used + outside
    }

    pub fn evaluate(&mut self, unit: Unit, file_name: &str, source: &str) -> Result<Handle, Halt> {
        let (name, text) = (self.copy_in(file_name)?, self.copy_in(source)?);
        let value = self.invoke("qjs_eval", (text, source.len() as u32, name, unit as u32))?;
        self.invoke::<_, ()>("wasm_free", text)?;
        self.checked(value)
    }

    /// Calls the function, and frees the arguments.
    pub fn call(&mut self, function: Handle, arguments: &[Handle]) -> Result<Handle, Halt> {
        for (place, Handle(argument)) in arguments.iter().enumerate().take(MAX_ARGUMENTS) {
            let address = self.scratch as usize + place * size_of::<u32>();
            self.memory
                .write(&mut self.store, address, &argument.to_le_bytes())
                .map_err(wasmtime::Error::from)?;
        }
        let given = (function.0, self.undefined, arguments.len() as u32, self.scratch);
        let value = self.often.call.call(&mut self.store, given)?;
        let result = self.checked(value)?;
        arguments.iter().try_for_each(|&argument| self.free(argument))?;
        Ok(result)
    }

    /// Runs all that waits for a promise. One that has failed with nothing to catch it counts as thrown.
    pub fn settle(&mut self) -> Result<(), Halt> {
        loop {
            match self.often.run_job.call(&mut self.store, ())? {
                0 => break,
                1.. => {}
                _ => return Err(self.exception()),
            }
        }
        match std::mem::take(&mut self.store.data_mut().rejections) {
            (1.., error) => Err(self.halt_for(error)),
            _ => Ok(()),
        }
    }

    pub fn number(&mut self, number: f64) -> Result<Handle, Halt> {
        Ok(Handle(self.often.new_number.call(&mut self.store, number)?))
    }

    pub fn string(&mut self, text: &str) -> Result<Handle, Halt> {
        let copy = self.copy_in(text)?;
        let value = self.invoke("qjs_new_string", (copy, text.len() as u32))?;
        self.invoke::<_, ()>("wasm_free", copy)?;
        self.checked(value)
    }

    /// The value as JavaScript's `String` gives it, cut off after `most` bytes.
    pub fn text_of(&mut self, Handle(value): Handle, most: usize) -> Result<String, Halt> {
        let address: u32 = self.invoke("qjs_get_string_len", (value, self.scratch))?;
        let bytes = self.bytes_at(address)?;
        let text = String::from_utf8_lossy(&bytes[..bytes.len().min(most)]).into_owned();
        self.invoke::<_, ()>("qjs_free_cstring", address)?;
        Ok(text)
    }

    /// The contents of an `ArrayBuffer`.
    pub fn bytes_of(&mut self, Handle(buffer): Handle) -> Result<&[u8], Halt> {
        let address = self.often.array_buffer.call(&mut self.store, (buffer, self.scratch))?;
        self.bytes_at(address)
    }

    pub fn free(&mut self, Handle(value): Handle) -> Result<(), Halt> {
        Ok(self.often.free.call(&mut self.store, value)?)
    }

    /// The bytes at this address, whose length has just been written to the scratch space.
    fn bytes_at(&self, address: u32) -> Result<&[u8], Halt> {
        let from = |address: u32| self.memory.data(&self.store).get(address as usize..);
        let length =
            from(self.scratch).and_then(|bytes| Some(u32::from_le_bytes(*bytes.first_chunk()?)));
        let bytes = length
            .filter(|_| address != 0)
            .and_then(|length| from(address)?.get(..length as usize));
        bytes.ok_or_else(|| self.out_of_memory())
    }

    /// Copies the text into the sandbox, with the 0 that C expects after it.
    fn copy_in(&mut self, text: &str) -> Result<u32, Halt> {
        let address: u32 = self.invoke("wasm_malloc", text.len() as u32 + 1)?;
        let bytes = [text.as_bytes(), &[0]].concat();
        let is_copied =
            address != 0 && self.memory.write(&mut self.store, address as usize, &bytes).is_ok();
        if is_copied { Ok(address) } else { Err(self.out_of_memory()) }
    }

    fn checked(&mut self, value: u32) -> Result<Handle, Halt> {
        if value == 0 {
            return Err(self.out_of_memory());
        }
        let has_thrown = self.often.is_exception.call(&mut self.store, value)? != 0;
        if has_thrown { Err(self.exception()) } else { Ok(Handle(value)) }
    }

    fn exception(&mut self) -> Halt {
        self.invoke("qjs_get_exception", ()).map_or_else(|halt| halt, |error| self.halt_for(error))
    }

    fn halt_for(&mut self, error: u32) -> Halt {
        let is_out_of_time = self.store.data().is_out_of_time;
        self.begin_frame(INQUIRY_FUEL);
        match self.describe(error) {
            Ok(thrown) if is_out_of_time => Halt::OutOfTime(thrown.stack),
            // With no memory left for an error, QuickJS throws null.
            Ok(thrown) if self.store.data().is_server_full || thrown.text == "null" => {
                self.out_of_memory()
            }
            Ok(thrown) => Halt::Thrown(thrown),
            Err(halt) => halt,
        }
    }

    fn describe(&mut self, error: u32) -> Result<Thrown, Halt> {
        let (text, key) = (self.text_of(Handle(error), MAX_LINE_LENGTH)?, self.copy_in("stack")?);
        let stack = self.invoke("qjs_get_prop_string", (error, key))?;
        Ok(Thrown {
            text,
            stack: self.text_of(Handle(stack), MAX_STACK_TRACE_BYTES).unwrap_or_default(),
        })
    }

    fn out_of_memory(&self) -> Halt {
        Halt::Fatal(
            if self.store.data().is_server_full { Cause::ServerFull } else { Cause::Memory }.into(),
        )
    }

    fn invoke<Given: WasmParams, Got: WasmResults>(
        &mut self,
        name: &str,
        given: Given,
    ) -> Result<Got, Halt> {
        Ok(self.instance.get_typed_func(&mut self.store, name)?.call(&mut self.store, given)?)
    }
}

impl From<wasmtime::Error> for Halt {
    fn from(error: wasmtime::Error) -> Self {
        let cause = match error.downcast_ref() {
            Some(Trap::OutOfFuel) => Cause::TooSlow,
            Some(Trap::StackOverflow) => Cause::TooDeep,
            _ => Cause::Other(error.root_cause().to_string()),
        };
        Halt::Fatal(cause.into())
    }
}
