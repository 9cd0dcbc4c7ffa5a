//! The most pairs that some players can make, kept up to date as they are taken out one at a time.
//!
//! A Swiss round asks whether the rest can be paired after each of its choices. Finding a maximum
//! matching afresh each time would take minutes for a thousand players, so one is kept, and mended by
//! a single search of Edmonds's when it loses a player.

use std::collections::VecDeque;

pub(super) struct Matching {
    /// Those with whom each player may be paired, in order.
    allowed: Vec<Vec<u32>>,
    mate: Vec<Option<usize>>,
    is_taken: Vec<bool>,
}

impl Matching {
    pub fn new(allowed: Vec<Vec<u32>>) -> Matching {
        let count = allowed.len();
        let mut matching =
            Matching { allowed, mate: vec![None; count], is_taken: vec![false; count] };
        for player in 0..count {
            if matching.mate[player].is_none() {
                matching.pair_up(player);
            }
        }
        matching
    }

    pub fn can_pair(&self, player: usize, other: usize) -> bool {
        self.allowed[player].binary_search(&(other as u32)).is_ok()
    }

    /// Takes a player out, and says whether the rest still make as many pairs.
    pub fn take(&mut self, player: usize) -> bool {
        self.is_taken[player] = true;
        let Some(mate) = self.mate[player].take() else { return true };
        self.mate[mate] = None;
        self.pair_up(mate)
    }

    /// Takes out the first of `choices` without whom the rest make as many pairs. One of them must be
    /// such a player.
    pub fn take_first_spare(&mut self, choices: &[usize]) -> usize {
        let (first, mate) = (choices[0], self.mate[choices[0]]);
        if self.take(first) {
            return first;
        }
        // A search that fails changes nothing, so this puts everything back.
        (self.is_taken[first], self.mate[first]) = (false, mate);
        mate.into_iter().for_each(|mate| self.mate[mate] = Some(first));

        let is_spare = self.spare();
        let chosen = choices.iter().copied().find(|&own| is_spare[own]).unwrap_or(first);
        self.take(chosen);
        chosen
    }

    /// Whether some maximum matching leaves each player out. By Gallai and Edmonds, those are the outer
    /// players of the searches from everyone who is unpaired.
    fn spare(&self) -> Vec<bool> {
        let mut search = Search::new(self);
        for player in self.unpaired() {
            search.from(player);
        }
        search.role.into_iter().map(|role| role == Role::Outer).collect()
    }

    fn unpaired(&self) -> impl Iterator<Item = usize> {
        (0..self.mate.len()).filter(|&own| self.mate[own].is_none() && !self.is_taken[own])
    }

    /// Finds a mate for an unpaired player, with no other player losing theirs, if that can be done.
    fn pair_up(&mut self, player: usize) -> bool {
        // A search that fails reads every allowed pair, and with nobody else unpaired it must fail.
        if self.unpaired().all(|other| other == player) {
            return false;
        }
        let mut search = Search::new(self);
        let Some(end) = search.from(player) else { return false };
        let (reached_from, mut next) = (search.reached_from, Some(end));
        while let Some(inner) = next {
            let outer = reached_from[inner];
            next = self.mate[outer].replace(inner);
            self.mate[inner] = Some(outer);
        }
        true
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Unreached,
    /// An even number of steps from the root, along a path that alternates with the matching.
    Outer,
    Inner,
}

/// A search for a path between two unpaired players, in which every second step is a pair.
struct Search<'m> {
    matching: &'m Matching,
    role: Vec<Role>,
    reached_from: Vec<usize>,
    /// An odd cycle, or blossom, is searched as one player, who is its base. This leads towards that.
    towards_base: Vec<usize>,
    /// The number of the last blossom whose two paths to the root passed each base.
    passed_by: Vec<usize>,
    blossoms: usize,
    waiting: VecDeque<usize>,
}

impl<'m> Search<'m> {
    fn new(matching: &'m Matching) -> Self {
        let count = matching.mate.len();
        Search {
            matching,
            role: vec![Role::Unreached; count],
            reached_from: vec![0; count],
            towards_base: (0..count).collect(),
            passed_by: vec![0; count],
            blossoms: 0,
            waiting: VecDeque::new(),
        }
    }

    /// The unpaired player at the far end of a path from `root`, if there is one.
    fn from(&mut self, root: usize) -> Option<usize> {
        let Matching { allowed, mate, is_taken } = self.matching;
        self.make_outer(root);
        while let Some(outer) = self.waiting.pop_front() {
            let others = allowed[outer].iter().map(|&other| other as usize);
            for other in others.filter(|&other| !is_taken[other]) {
                match self.role[other] {
                    Role::Inner => {}
                    Role::Outer => self.close_blossom(outer, other),
                    Role::Unreached => {
                        (self.role[other], self.reached_from[other]) = (Role::Inner, outer);
                        match mate[other] {
                            Some(its_mate) => self.make_outer(its_mate),
                            None => return Some(other),
                        }
                    }
                }
            }
        }
        None
    }

    fn make_outer(&mut self, player: usize) {
        self.role[player] = Role::Outer;
        self.waiting.push_back(player);
    }

    fn base(&mut self, mut player: usize) -> usize {
        while self.towards_base[player] != player {
            self.towards_base[player] = self.towards_base[self.towards_base[player]];
            player = self.towards_base[player];
        }
        player
    }

    fn close_blossom(&mut self, one: usize, other: usize) {
        if self.base(one) == self.base(other) {
            return;
        }
        let base = self.where_paths_join(one, other);
        let mut members = self.turn_path(one, other, base);
        members.extend(self.turn_path(other, one, base));
        for member in members {
            let its_base = self.base(member);
            self.towards_base[its_base] = base;
        }
    }

    /// The first base that the paths from two outer players to the root have in common.
    fn where_paths_join(&mut self, one: usize, other: usize) -> usize {
        self.blossoms += 1;
        let mut climbers = [Some(one), Some(other)];
        loop {
            if let Some(climber) = climbers[0] {
                let base = self.base(climber);
                if std::mem::replace(&mut self.passed_by[base], self.blossoms) == self.blossoms {
                    return base;
                }
                climbers[0] = self.matching.mate[base].map(|inner| self.reached_from[inner]);
            }
            climbers.reverse();
        }
    }

    /// Makes one side of a blossom reachable the other way round it, and gives its players.
    fn turn_path(&mut self, mut outer: usize, mut across: usize, base: usize) -> Vec<usize> {
        let mut members = Vec::new();
        while self.base(outer) != base
            && let Some(mate) = self.matching.mate[outer]
        {
            self.reached_from[outer] = across;
            if self.role[mate] == Role::Inner {
                self.make_outer(mate);
            }
            members.extend([outer, mate]);
            (outer, across) = (self.reached_from[mate], mate);
        }
        members
    }
}
