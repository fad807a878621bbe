//! Gmsh's MSH 2.2, 4.1 and 4.2. The sections are the same in text and in binary, but for how a number is
//! stored and for the elements of 2.2.

mod elements;
mod numbers;

use std::collections::HashMap;

use elements::{Elements, Shape};
use numbers::Numbers;

use super::Mesh;
use crate::error::{Result, invalid, quoted};
use crate::text::words::Words;

struct Reader<'a> {
    numbers: Numbers<'a>,
    is_version_4: bool,
    /// Whether an entity lists those that are embedded in it, as in version 4.2.
    has_embedded: bool,
    /// The physical tags of each entity of version 4, by its dimension and tag.
    entities: HashMap<(i64, i64), Vec<u32>>,
    elements: Elements,
}

pub fn read(words: Words) -> Result<Mesh> {
    let mut reader = Reader {
        numbers: Numbers::text(words),
        is_version_4: false,
        has_embedded: false,
        entities: HashMap::new(),
        elements: Elements::default(),
    };
    reader.sections().map_err(|fault| reader.numbers.place(fault))?;
    reader.elements.finish()
}

impl Reader<'_> {
    fn sections(&mut self) -> Result<()> {
        let mut has_format = false;
        loop {
            let word = self.numbers.words.take()?;
            let name = match word {
                [] => return Ok(()),
                [b'$', name @ ..] => String::from_utf8_lossy(name).into_owned(),
                // Gmsh too passes over what is between sections.
                _ => continue,
            };
            let end = format!("$End{name}");
            let read: fn(&mut Self) -> Result<()> = match &*name.to_ascii_lowercase() {
                "nod" => return Err(unsupported_version("1")),
                "meshformat" => {
                    has_format = true;
                    Self::format
                }
                "nodes" | "elements" if !has_format => {
                    return Err(invalid!("${name} comes before $MeshFormat"));
                }
                "physicalnames" => Self::names,
                "entities" if self.is_version_4 => |reader| reader.entities(false),
                "partitionedentities" if self.is_version_4 => |reader| reader.entities(true),
                "nodes" if self.is_version_4 => Self::node_blocks,
                "nodes" => Self::node_list,
                "elements" if self.is_version_4 => Self::element_blocks,
                "elements" => Self::element_list,
                _ => {
                    let words = &mut self.numbers.words;
                    while !words.required(&end)?.eq_ignore_ascii_case(end.as_bytes()) {}
                    continue;
                }
            };
            let outcome = read(self).and_then(|()| self.numbers.words.expect(&end));
            outcome.map_err(|fault| fault.within(&format!("${name}")))?;
        }
    }

    fn format(&mut self) -> Result<()> {
        let words = &mut self.numbers.words;
        (self.is_version_4, self.has_embedded) = match words.real("the version")? {
            2.0..3.0 => (false, false),
            4.1 => (true, false),
            4.2 => (true, true),
            other => return Err(unsupported_version(&format!("{other:.1}"))),
        };
        let (is_binary, size) = (words.integer("the file type")?, words.integer("the data size")?);
        match (is_binary, size) {
            (0, _) => Ok(()),
            (1, 8) => self.numbers.switch_to_binary(if self.is_version_4 { 8 } else { 4 }),
            (1, 4) if self.is_version_4 => self.numbers.switch_to_binary(4),
            _ => Err(invalid!("the file type {is_binary} with the data size {size} is not known")),
        }
    }

    /// This section is text in a binary file too.
    fn names(&mut self) -> Result<()> {
        let words = &mut self.numbers.words;
        for _ in 0..words.integer("the number of names")? {
            let (dimension, tag) = (words.integer("a dimension")?, words.integer("a tag")?);
            let name = match words.rest_of_line()?.trim_ascii() {
                [b'"', name @ .., b'"'] => String::from_utf8_lossy(name).into_owned(),
                other => return Err(invalid!("the name {} is not in quotes", quoted(other))),
            };
            self.elements.name_group(dimension, physical_tag(tag), name);
        }
        Ok(())
    }

    fn entities(&mut self, are_partitioned: bool) -> Result<()> {
        let numbers = &mut self.numbers;
        numbers.start_data()?;
        if are_partitioned {
            numbers.size("the number of partitions")?;
            for _ in 0..numbers.size("the number of ghost entities")? {
                numbers.ints(2, "a ghost entity")?;
            }
        }
        let mut counts = [0; 4];
        for count in &mut counts {
            *count = numbers.size("a number of entities")?;
        }
        for (dimension, count) in (0..).zip(counts) {
            for _ in 0..count {
                let (tag, mut parent_dimension) = (numbers.int("an entity's tag")?, dimension);
                if are_partitioned {
                    parent_dimension = numbers.ints(2, "a parent entity")?[0];
                    numbers.list("a partition")?;
                }
                for _ in 0..if dimension == 0 { 3 } else { 6 } {
                    numbers.real("a bounding box")?;
                }
                let physical = numbers.list("a physical tag")?.into_iter().map(physical_tag);
                // The cut between two partitions carries the tags of the volume that it is in.
                if parent_dimension == dimension {
                    self.entities.insert((dimension, tag), physical.collect());
                }
                if dimension > 0 {
                    numbers.list("a bounding entity")?;
                }
                if dimension > 0 && self.has_embedded {
                    for _ in 0..numbers.size("a number of embedded entities")? {
                        numbers.ints(2, "an embedded entity")?;
                    }
                }
            }
        }
        Ok(())
    }

    fn node_list(&mut self) -> Result<()> {
        let count = self.numbers.words.integer("the number of nodes")?;
        self.numbers.start_data()?;
        for _ in 0..count {
            let tag = self.numbers.size("a node's number")?;
            self.elements.add_node(tag, self.numbers.point()?)?;
        }
        Ok(())
    }

    fn node_blocks(&mut self) -> Result<()> {
        self.blocks("nodes", |reader, [dimension, _, is_parametric], count| {
            let tags = (0..count).map(|_| reader.numbers.size("a node's number"));
            for tag in tags.collect::<Result<Vec<_>>>()? {
                reader.elements.add_node(tag, reader.numbers.point()?)?;
                for _ in 0..if is_parametric == 0 { 0 } else { dimension } {
                    reader.numbers.real("a parametric coordinate")?;
                }
            }
            Ok(())
        })
    }

    fn element_blocks(&mut self) -> Result<()> {
        self.blocks("elements", |reader, [dimension, entity, kind], count| {
            let shape = Shape::of(kind)?;
            let physical = reader.entities.get(&(dimension, entity)).cloned().unwrap_or_default();
            for _ in 0..count {
                let number = reader.numbers.size("an element's number")?;
                reader.element(number, shape, &physical)?;
            }
            Ok(())
        })
    }

    /// A section of version 4. Each block has three integers and a count, which go to `read`.
    fn blocks(
        &mut self,
        what: &str,
        read: fn(&mut Self, [i64; 3], u64) -> Result<()>,
    ) -> Result<()> {
        self.numbers.start_data()?;
        let blocks = self.numbers.size("the number of blocks")?;
        let (declared, mut found) = (self.numbers.size("the total number")?, 0);
        self.numbers.size("the least tag")?;
        self.numbers.size("the largest tag")?;
        for _ in 0..blocks {
            let header = self.numbers.ints(3, "a block's header")?;
            let count = self.numbers.size("a block's size")?;
            read(self, [header[0], header[1], header[2]], count)?;
            found += count;
        }
        match found == declared {
            true => Ok(()),
            false => Err(invalid!("{declared} {what} are declared, but the blocks hold {found}")),
        }
    }

    fn element_list(&mut self) -> Result<()> {
        let mut left = self.numbers.words.integer("the number of elements")?;
        self.numbers.start_data()?;
        while left > 0 {
            // In binary, a run of elements shares its type and its number of tags.
            let run = self.numbers.is_binary().then(|| self.numbers.ints(3, "a run's header"));
            let run = run.transpose()?;
            let count = run.as_ref().map_or(1, |run| run[1]);
            if !(0..=left).contains(&count) {
                return Err(invalid!("a run has {count} elements, but {left} are left"));
            }
            for _ in 0..count {
                let number = self.numbers.size("an element's number")?;
                let (kind, tags) = match &run {
                    Some(run) => (run[0], run[2]),
                    None => (self.numbers.int("a type")?, self.numbers.int("a number of tags")?),
                };
                let (shape, mut first_two) = (Shape::of(kind)?, [0; 2]);
                for index in 0..tags {
                    let tag = self.numbers.int("a tag")?;
                    first_two.get_mut(index as usize).into_iter().for_each(|slot| *slot = tag);
                }
                let [physical, entity] = first_two.map(physical_tag);
                self.elements.note_entity(shape, entity, physical);
                self.element(number, shape, (physical != 0).then_some(physical).as_slice())?;
            }
            left -= count;
        }
        Ok(())
    }

    fn element(&mut self, number: u64, shape: Shape, physical: &[u32]) -> Result<()> {
        let mut corners = [0; 4];
        for index in 0..shape.nodes {
            let node = self.numbers.size("an element's node")?;
            corners.get_mut(index).into_iter().for_each(|corner| *corner = node);
        }
        self.elements.add(number, shape, corners, physical)
    }
}

/// A negative tag only turns the entity round.
fn physical_tag(tag: i64) -> u32 {
    tag.unsigned_abs() as u32
}

fn unsupported_version(version: &str) -> crate::error::Fault {
    invalid!(
        "MSH format {version} is not supported, only 2.2, 4.1 and 4.2; convert it with \
         `gmsh old.msh -save -format msh41 -o new.msh`"
    )
}
