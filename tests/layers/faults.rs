//! The checks. Each gives what is wrong, ready to print.

use std::collections::BTreeSet;

use crate::imports::Files;

/// Whether the file is the one called `place`, or lies in the folder of that name.
pub fn is_in(file: &str, place: &str) -> bool {
    file.strip_prefix(place).is_some_and(|rest| rest == ".rs" || rest.starts_with('/'))
}

/// One for each largest set of files that all lead to each other.
pub fn circles(files: &Files) -> Vec<String> {
    let reach: Vec<_> = files.keys().map(|file| (file, reachable(files, file))).collect();
    let circles = reach.iter().map(|(file, onward)| {
        let circle =
            reach.iter().filter(|(other, back)| onward.contains(other) && back.contains(file));
        circle.map(|(other, _)| *other).collect::<Vec<_>>()
    });
    let describe = |circle: Vec<&String>| {
        let mut text = format!("a circle of {} files:", circle.len());
        for from in &circle {
            for to in files[*from].within.keys().filter(|to| circle.contains(to)) {
                text += &format!("\n  {}", import(files, from, to));
            }
        }
        text
    };
    let circles: BTreeSet<_> = circles.filter(|circle| !circle.is_empty()).collect();
    circles.into_iter().map(describe).collect()
}

fn reachable<'a>(files: &'a Files, start: &'a String) -> BTreeSet<&'a String> {
    let (mut reached, mut open) = (BTreeSet::new(), vec![start]);
    while let Some(file) = open.pop() {
        open.extend(files[file].within.keys().filter(|next| reached.insert(*next)));
    }
    reached
}

/// Where the files and the table differ, either way.
pub fn against_layers(files: &Files, table: &[(&str, &str)]) -> Vec<String> {
    let layer_of = |file: &str| {
        let layers = table.iter().map(|(layer, _)| *layer);
        layers.filter(|layer| is_in(file, layer)).max_by_key(|layer| layer.len())
    };
    let allowed: BTreeSet<(&str, &str)> = table
        .iter()
        .flat_map(|(layer, others)| others.split_whitespace().map(|other| (*layer, other)))
        .collect();
    let (mut faults, mut used) = (Vec::new(), BTreeSet::new());
    for (file, imports) in files {
        let Some(layer) = layer_of(file) else {
            faults.push(format!("{file} is in no layer"));
            continue;
        };
        for to in imports.within.keys() {
            let Some(other) = layer_of(to).filter(|other| *other != layer) else { continue };
            used.insert((layer, other));
            if !allowed.contains(&(layer, other)) {
                faults.push(format!("{layer} may not import {other}: {}", import(files, file, to)));
            }
        }
    }
    for (layer, other) in allowed.difference(&used) {
        faults.push(format!("{layer} may import {other}, but does not"));
    }
    for (layer, _) in table {
        if !files.keys().any(|file| layer_of(file) == Some(layer)) {
            faults.push(format!("{layer} has no file"));
        }
    }
    faults
}

/// Where a file that `is_barred` names a path of another crate that begins like one of `paths`.
pub fn naming_outside(files: &Files, is_barred: fn(&str) -> bool, paths: &[&str]) -> Vec<String> {
    let is_listed = |named: &str| {
        paths.iter().any(|path| {
            let is_under = match path.strip_suffix('*') {
                Some(start) => named.starts_with(start),
                None => named == *path || named.starts_with(&format!("{path}::")),
            };
            is_under || named.strip_suffix('*').is_some_and(|glob| path.starts_with(glob))
        })
    };
    let barred = files.iter().filter(|(file, _)| is_barred(file));
    let named = barred.flat_map(|(file, imports)| imports.outside.iter().map(move |to| (file, to)));
    named.filter(|(_, to)| is_listed(to)).map(|(file, to)| format!("{file} names {to}")).collect()
}

/// Where a file that `is_barred` names the crate's own `item`, under whatever alias.
pub fn naming_item(files: &Files, is_barred: fn(&str) -> bool, item: &str) -> Vec<String> {
    let naming = files.iter().filter(|(file, imports)| {
        is_barred(file) && imports.within.values().any(|names| names.contains(item))
    });
    naming.map(|(file, _)| format!("{file} names {item}")).collect()
}

fn import(files: &Files, from: &str, to: &str) -> String {
    let names: Vec<&str> = files[from].within[to].iter().map(String::as_str).collect();
    format!("{from} -> {to} ({})", names.join(", "))
}
