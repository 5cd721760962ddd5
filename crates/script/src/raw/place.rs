//! A node's `x`, `y`, `rotation` and `position`. Luau finds these names as it loads a script, and its
//! interpreter then comes straight here.

use std::ffi::{CStr, c_char, c_int, c_void};

use glam::Vec2;
use mlua::Lua;
use mlua::ffi::{self, lua_State};
use playfield_world::{KindInfo, Registry, Transform};

use super::values::vector_at;
use super::{Handle, LIVING_TAG, members};

/// It cannot raise an error, which is why a removed node's handle has a tag of its own.
type Getter = unsafe extern "C" fn(handle: *mut c_void, result: *mut c_void);
type Setter =
    unsafe extern "C-unwind" fn(*mut lua_State, handle: *mut c_void, atom: c_int, slot: *mut u16, tag: c_int);

// From `lua.h`; mlua does not declare them.
unsafe extern "C-unwind" {
    fn lua_registeruserdatadirectfieldget(l: *mut lua_State, tag: c_int, field: *const c_char, get: Getter);
    fn lua_registeruserdatadirectaccess(
        l: *mut lua_State,
        tag: c_int,
        get: *const c_void,
        set: Setter,
        namecall: *const c_void,
    ) -> c_int;
    fn lua_userdatadirectfield_setnumber(result: *mut c_void, number: f64);
    fn lua_userdatadirectfield_setvector(result: *mut c_void, x: f32, y: f32, z: f32);
    fn lua_userdatadirectfield_setnil(result: *mut c_void);
}

// Luau calls a name's number its atom.
const X: c_int = 0;
const Y: c_int = 1;
const ROTATION: c_int = 2;
const POSITION: c_int = 3;
/// By atom.
const FIELDS: [(&CStr, Getter); 4] =
    [(c"x", get::<X>), (c"y", get::<Y>), (c"rotation", get::<ROTATION>), (c"position", get::<POSITION>)];

/// Gives the names their atoms. It comes before any code is loaded.
pub(crate) fn number_names(lua: &Lua) -> mlua::Result<()> {
    // SAFETY: the callbacks belong to this state, and the function has the signature that Luau calls.
    unsafe { lua.exec_raw((), |l| (*ffi::lua_callbacks(l)).useratom = Some(atom_of)) }
}

unsafe extern "C-unwind" fn atom_of(_: *mut lua_State, start: *const c_char, length: usize) -> i16 {
    // SAFETY: Luau gives a string's start and length.
    let name: &[u8] = unsafe { std::slice::from_raw_parts(start.cast(), length) };
    FIELDS.iter().position(|(field, _)| field.to_bytes() == name).map_or(-1, |atom| atom as i16)
}

/// Whether no kind means something of its own by one of the names.
pub(super) fn is_plain(registry: &Registry) -> bool {
    let is_inherited = |kind: &KindInfo, name| {
        kind.schema().prop(name).is_none() && kind.property(name).is_some_and(|property| property.is_stored())
    };
    let mut names = FIELDS.iter().filter_map(|(name, _)| name.to_str().ok());
    names.all(|name| registry.kinds().iter().all(|kind| is_inherited(kind, name)))
}

/// # Safety
/// The call must be protected, and [`LIVING_TAG`] must have its metatable.
pub(super) unsafe fn install(l: *mut lua_State) {
    // SAFETY: as the caller promises.
    unsafe {
        for (name, get) in FIELDS {
            lua_registeruserdatadirectfieldget(l, LIVING_TAG, name.as_ptr(), get);
        }
        lua_registeruserdatadirectaccess(l, LIVING_TAG, std::ptr::null(), set, std::ptr::null());
    }
}

unsafe extern "C" fn get<const FIELD: c_int>(handle: *mut c_void, result: *mut c_void) {
    // SAFETY: Luau gives the memory of a userdata with our tag, and a place for the result.
    unsafe {
        let Handle { node, host } = *handle.cast::<Handle>();
        let host = &*host;
        let world = host.world.try_borrow().ok().filter(|world| world.tree.is_alive(node));
        let Some(Transform { position, rotation, .. }) = world.map(|world| *world.tree.transform(node))
        else {
            return lua_userdatadirectfield_setnil(result);
        };
        match FIELD {
            X => lua_userdatadirectfield_setnumber(result, position.x.into()),
            Y => lua_userdatadirectfield_setnumber(result, position.y.into()),
            ROTATION => lua_userdatadirectfield_setnumber(result, rotation.into()),
            _ => lua_userdatadirectfield_setvector(result, position.x, position.y, 0.0),
        }
    }
}

/// A finite value needs no other check and has no other effect. The rest is left to `World::write`.
unsafe extern "C-unwind" fn set(l: *mut lua_State, handle: *mut c_void, atom: c_int, _: *mut u16, _: c_int) {
    // SAFETY: Luau calls this in the place of `new_index`, with its stack and upvalues.
    unsafe {
        let Handle { node, host } = *handle.cast::<Handle>();
        let host = &*host;
        let value = match atom {
            POSITION => vector_at(l, 3),
            _ => {
                (ffi::lua_type(l, 3) == ffi::LUA_TNUMBER).then(|| Vec2::splat(ffi::lua_tonumber(l, 3) as f32))
            }
        };
        if let Some(value) = value.filter(|value| value.is_finite())
            && let Ok(mut world) = host.world.try_borrow_mut()
            && world.tree.is_alive(node)
        {
            let transform = world.tree.transform_mut(node);
            match atom {
                X => transform.position.x = value.x,
                Y => transform.position.y = value.y,
                ROTATION => transform.rotation = value.x,
                _ => transform.position = value,
            }
        } else {
            members::new_index(l);
        }
    }
}
