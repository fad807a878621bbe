//! Gathers nodes and elements, under Gmsh's tags, into a mesh.

use std::collections::{BTreeMap, HashMap};

use crate::error::{Result, invalid};
use crate::mesh::{Mesh, PhysicalGroup, index_of_last};

const TRIANGLES: &str = "triangles";
const TETRAHEDRA: &str = "tetrahedra";
const NO_NODE: u32 = u32::MAX;
/// Tags are looked up in an array while it needs no more slots than this, plus 8 for each node.
const SPARE_SLOTS: u64 = 1 << 22;

/// For each shape, its dimension, and Gmsh's types for it with their numbers of nodes.
type Family = (&'static str, u8, &'static [(i64, usize)]);
const FAMILIES: [Family; 8] = [
    (TETRAHEDRA, 3, &[(4, 4), (11, 10), (29, 20), (30, 35), (31, 56)]),
    (TRIANGLES, 2, &[(2, 3), (9, 6), (20, 9), (21, 10), (22, 12), (23, 15), (24, 15), (25, 21)]),
    ("points", 0, &[(15, 1)]),
    ("lines", 1, &[(1, 2), (8, 3), (26, 4), (27, 5), (28, 6)]),
    ("quadrangles", 2, &[(3, 4), (10, 9), (16, 8), (36, 16), (37, 25)]),
    ("hexahedra", 3, &[(5, 8), (12, 27), (17, 20), (92, 64), (93, 125)]),
    ("wedges (prisms)", 3, &[(6, 6), (13, 18), (18, 15), (90, 40)]),
    ("pyramids", 3, &[(7, 5), (14, 14), (19, 13)]),
];

#[derive(Clone, Copy)]
pub struct Shape {
    name: &'static str,
    dimension: u8,
    /// The corners come first.
    pub nodes: usize,
}

impl Shape {
    pub fn of(kind: i64) -> Result<Self> {
        let find = |&(name, dimension, kinds): &Family| {
            let &(_, nodes) = kinds.iter().find(|known| known.0 == kind)?;
            Some(Self { name, dimension, nodes })
        };
        FAMILIES.iter().find_map(find).ok_or_else(|| {
            invalid!("element type {kind} is not supported; use triangles and tetrahedra")
        })
    }
}

#[derive(Default)]
pub struct Elements {
    mesh: Mesh,
    node_of_small_tag: Vec<u32>,
    node_of_large_tag: HashMap<u64, u32>,
    groups: BTreeMap<(u8, u32), PhysicalGroup>,
    /// All are counted first, so that a mesh of wedges is not refused for its quadrangles alone.
    unsupported: BTreeMap<&'static str, usize>,
    physical_of_entity: BTreeMap<(u8, u32), u32>,
    /// Version 2.2 repeats an element for each physical group that it is in.
    may_repeat: bool,
}

impl Elements {
    pub fn add_node(&mut self, tag: u64, point: [f64; 3]) -> Result<()> {
        if self.node(tag).is_some() {
            return Err(invalid!("node {tag} is defined twice"));
        }
        let node = self.mesh.add_point(point).map_err(|f| f.within(&format!("node {tag}")))?;
        if tag < SPARE_SLOTS + 8 * u64::from(node) {
            let slots = &mut self.node_of_small_tag;
            slots.resize(slots.len().max(tag as usize + 1), NO_NODE);
            slots[tag as usize] = node;
        } else {
            self.node_of_large_tag.insert(tag, node);
        }
        Ok(())
    }

    fn node(&self, tag: u64) -> Option<u32> {
        let small = self.node_of_small_tag.get(tag as usize).filter(|&&node| node != NO_NODE);
        small.or_else(|| self.node_of_large_tag.get(&tag)).copied()
    }

    pub fn name_group(&mut self, dimension: i64, tag: u32, name: String) {
        if let 2 | 3 = dimension {
            self.group(dimension as u8, tag).name = Some(name);
        }
    }

    fn group(&mut self, dimension: u8, tag: u32) -> &mut PhysicalGroup {
        let empty = || PhysicalGroup { dimension, tag, name: None, members: Vec::new() };
        self.groups.entry((dimension, tag)).or_insert_with(empty)
    }

    pub fn note_entity(&mut self, shape: Shape, entity: u32, physical: u32) {
        let first = *self.physical_of_entity.entry((shape.dimension, entity)).or_insert(physical);
        self.may_repeat |= first != physical && shape.dimension >= 2;
    }

    pub fn add(&mut self, number: u64, shape: Shape, tags: [u64; 4], groups: &[u32]) -> Result<()> {
        let corner = |index: usize| {
            let tag = tags[index];
            self.node(tag).ok_or_else(|| invalid!("element {number} has the unknown node {tag}"))
        };
        let count = match shape.name {
            TETRAHEDRA => {
                self.mesh.tetrahedra.push([corner(0)?, corner(1)?, corner(2)?, corner(3)?]);
                self.mesh.tetrahedron_numbers.push(number);
                self.mesh.tetrahedra.len()
            }
            TRIANGLES => {
                self.mesh.triangles.push([corner(0)?, corner(1)?, corner(2)?]);
                self.mesh.triangles.len()
            }
            _ => {
                if shape.dimension >= 2 {
                    *self.unsupported.entry(shape.name).or_default() += 1;
                }
                return Ok(());
            }
        };
        let index = index_of_last(shape.name, count)?;
        groups.iter().for_each(|&tag| self.group(shape.dimension, tag).members.push(index));
        Ok(())
    }

    pub fn finish(self) -> Result<Mesh> {
        let Self { mut mesh, groups, unsupported, may_repeat, .. } = self;
        if !unsupported.is_empty() {
            let found = unsupported.iter().map(|(name, count)| format!("{count} {name}"));
            return Err(invalid!(
                "the mesh has {}, but only tetrahedra and triangles are supported; mesh it \
                 without Recombine",
                Vec::from_iter(found).join(" and ")
            ));
        }
        mesh.groups = groups.into_values().filter(|group| !group.members.is_empty()).collect();
        if may_repeat {
            let triangles = drop_repeats(&mut mesh.triangles, &mut Vec::new());
            let tetrahedra = drop_repeats(&mut mesh.tetrahedra, &mut mesh.tetrahedron_numbers);
            for group in &mut mesh.groups {
                let new_indices = if group.dimension == 2 { &triangles } else { &tetrahedra };
                group.members.iter_mut().for_each(|index| *index = new_indices[*index as usize]);
                group.members.sort_unstable();
            }
        }
        mesh.groups.iter_mut().for_each(|group| group.members.dedup());
        Ok(mesh)
    }
}

/// Keeps the first of equal elements, with its number if there are any. Returns each one's new index.
fn drop_repeats<const N: usize>(elements: &mut Vec<[u32; N]>, numbers: &mut Vec<u64>) -> Vec<u32> {
    let (mut seen, old_numbers) = (HashMap::new(), std::mem::take(numbers));
    let old_elements = std::mem::take(elements).into_iter().enumerate();
    let new_index = |(old, element)| {
        *seen.entry(element).or_insert_with(|| {
            elements.push(element);
            numbers.extend(old_numbers.get(old..=old).unwrap_or_default());
            elements.len() as u32 - 1
        })
    };
    old_elements.map(new_index).collect()
}
