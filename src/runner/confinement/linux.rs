//! Landlock keeps a program from files and signals, and a seccomp filter from what that leaves open.

use std::collections::BTreeMap;
use std::io;
use std::path::PathBuf;

use landlock::{
    ABI, Access, AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetError, RulesetStatus,
    Scope, path_beneath_rules,
};
use nix::libc;
use rustix::thread::{CapabilitySet, CapabilitySets, set_capabilities};
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
    SeccompRule,
};

/// With these, a child could leave the group that is killed at the end of a run.
const LEAVING: &[libc::c_long] = &[libc::SYS_setsid, libc::SYS_setpgid];

/// What Landlock leaves open, in some kernels or in all.
const HARMFUL: &[libc::c_long] = &[
    // The network, and the services that listen on this computer. A ring can open sockets too.
    libc::SYS_socket,
    libc::SYS_io_uring_setup,
    // A file's length, rights, owner, times and attributes.
    libc::SYS_truncate,
    libc::SYS_fchmod,
    libc::SYS_fchmodat,
    FCHMODAT2,
    libc::SYS_fchown,
    libc::SYS_fchownat,
    libc::SYS_utimensat,
    libc::SYS_setxattr,
    libc::SYS_lsetxattr,
    libc::SYS_fsetxattr,
    SETXATTRAT,
    libc::SYS_removexattr,
    libc::SYS_lremovexattr,
    libc::SYS_fremovexattr,
    REMOVEXATTRAT,
    FILE_SETATTR,
    // Things that outlive a run, or belong to the teacher's other programs.
    libc::SYS_shmget,
    libc::SYS_shmat,
    libc::SYS_shmctl,
    libc::SYS_msgget,
    libc::SYS_msgctl,
    libc::SYS_semget,
    libc::SYS_semctl,
    libc::SYS_mq_open,
    libc::SYS_add_key,
    libc::SYS_keyctl,
    libc::SYS_setpriority,
];

// These have one number on every processor, and libc does not name them for all.
const FCHMODAT2: libc::c_long = 452;
const SETXATTRAT: libc::c_long = 463;
const REMOVEXATTRAT: libc::c_long = 466;
const FILE_SETATTR: libc::c_long = 469;

/// The older forms of the same, which newer processors lack.
#[cfg(target_arch = "x86_64")]
const OLDER: &[libc::c_long] = &[
    libc::SYS_chmod,
    libc::SYS_chown,
    libc::SYS_lchown,
    libc::SYS_utime,
    libc::SYS_utimes,
    libc::SYS_futimesat,
];
#[cfg(not(target_arch = "x86_64"))]
const OLDER: &[libc::c_long] = &[];

/// These are refused only where their first argument names another process.
const ON_OTHERS: &[libc::c_long] = &[
    libc::SYS_prlimit64,
    libc::SYS_sched_setaffinity,
    libc::SYS_sched_setscheduler,
    libc::SYS_sched_setattr,
];

fn refuse(always: &[libc::c_long], on_others: &[libc::c_long]) -> Result<(), seccompiler::Error> {
    /// An x86-64 kernel may take each call under a second number, with this bit set.
    const X32: i64 = 0x4000_0000;
    let is_other = SeccompCondition::new(0, SeccompCmpArgLen::Dword, SeccompCmpOp::Ne, 0)?;
    let on_other = SeccompRule::new(vec![is_other])?;
    let mut rules = BTreeMap::new();
    for &call in always.iter().chain(on_others) {
        let conditions = Vec::from_iter(on_others.contains(&call).then(|| on_other.clone()));
        if cfg!(target_arch = "x86_64") {
            rules.insert(call | X32, Vec::new());
        }
        rules.insert(call, conditions);
    }
    let (refusal, processor) = (SeccompAction::Errno(libc::EPERM as u32), std::env::consts::ARCH);
    let filter = SeccompFilter::new(rules, SeccompAction::Allow, refusal, processor.try_into()?)?;
    seccompiler::apply_filter(&BpfProgram::try_from(filter)?)
}

pub fn keep_in_group() -> io::Result<()> {
    refuse(LEAVING, &[]).map_err(io::Error::other)
}

fn restrict_files(readable: &[PathBuf]) -> Result<RulesetStatus, RulesetError> {
    // An older kernel enforces the part of this that it knows.
    let (abi, own) = (ABI::V9, PathBuf::from("/proc/self"));
    let writing = AccessFs::from_all(abi) & !(AccessFs::MakeBlock | AccessFs::MakeChar);
    let rules =
        Ruleset::default().handle_access(AccessFs::from_all(abi))?.scope(Scope::from_all(abi))?;
    let rules = rules
        .create()?
        .add_rules(path_beneath_rules(readable.iter().chain([&own]), AccessFs::from_read(abi)))?
        .add_rules(path_beneath_rules([".", "/dev/null"], writing))?;
    Ok(rules.restrict_self()?.ruleset)
}

/// From now on only `readable` can be read, and only the current folder written.
pub fn confine(readable: &[PathBuf]) -> io::Result<()> {
    if restrict_files(readable).map_err(io::Error::other)? == RulesetStatus::NotEnforced {
        return Err(io::ErrorKind::Unsupported.into());
    }
    // A teacher may be root, as in a container.
    let none = CapabilitySet::empty();
    set_capabilities(None, CapabilitySets { effective: none, permitted: none, inheritable: none })?;
    refuse(&[LEAVING, HARMFUL, OLDER].concat(), ON_OTHERS).map_err(io::Error::other)
}
