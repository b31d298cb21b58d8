//! The shape of a board, and the names and colours of its squares.

use super::square::{GRID, Square, Squares};

/// A change along each axis, in the order of [`Board::axes`].
pub type Delta = [i8; 4];

/// A board of two axes (file, rank) or four (small column, small row, big column, big row). With four, the small
/// boards lie side by side on the grid.
#[derive(Clone, Debug)]
pub struct Board {
    axes: Vec<Vec<String>>,
    /// 1 for an axis that the board lacks.
    sizes: [usize; 4],
    squares: Squares,
    origin_is_dark: bool,
}

impl Board {
    /// A rectangle with one letter for each file, and a dark square at the bottom left. It must fit on the grid.
    pub fn flat(files: &str, ranks: usize) -> Board {
        Board::with_axes(vec![letters(files), numbers(ranks)])
    }

    /// An array of small boards, with the length of each axis.
    pub fn nested([columns, rows, big_columns, big_rows]: [usize; 4]) -> Board {
        let from = |first: char, count| letters(&String::from_iter((first..).take(count)));
        let (small, big) = (from('a', columns), from('A', big_columns));
        Board::with_axes(vec![small, numbers(rows), big, numbers(big_rows)])
    }

    fn with_axes(axes: Vec<Vec<String>>) -> Board {
        let sizes = std::array::from_fn(|axis| axes.get(axis).map_or(1, Vec::len));
        let mut board = Board { axes, sizes, squares: Squares::default(), origin_is_dark: true };
        let (width, height) = (board.width(), board.height());
        board.squares = (0..height)
            .flat_map(|row| (0..width).map(move |column| Square::new(column, row)))
            .collect();
        board
    }

    pub fn without(self, holes: Squares) -> Board {
        Board { squares: self.squares.without(holes), ..self }
    }

    pub fn with_colours_swapped(self) -> Board {
        Board { origin_is_dark: !self.origin_is_dark, ..self }
    }

    /// The labels along each axis.
    pub fn axes(&self) -> &[Vec<String>] {
        &self.axes
    }

    pub fn is_flat(&self) -> bool {
        self.axes.len() == 2
    }

    /// In grid columns, holes included.
    pub fn width(&self) -> usize {
        self.sizes[0] * self.sizes[2]
    }

    /// In grid rows, holes included.
    pub fn height(&self) -> usize {
        self.sizes[1] * self.sizes[3]
    }

    pub fn squares(&self) -> Squares {
        self.squares
    }

    /// The square's place along each axis; 0 along those that the board lacks.
    pub fn coordinates(&self, square: Square) -> [usize; 4] {
        let (column, row) = (square.column(), square.row());
        [column % self.sizes[0], row % self.sizes[1], column / self.sizes[0], row / self.sizes[1]]
    }

    /// `None` off the edge or in a hole.
    pub fn at(&self, coordinates: [usize; 4]) -> Option<Square> {
        let [x, y, big_x, big_y] = coordinates;
        let inside = (0..4).all(|axis| coordinates[axis] < self.sizes[axis]);
        inside.then(|| self.on_grid(big_x * self.sizes[0] + x, big_y * self.sizes[1] + y))?
    }

    /// The square in a column and row of the grid; `None` off the edge or in a hole.
    pub fn on_grid(&self, column: usize, row: usize) -> Option<Square> {
        (column < GRID && row < GRID)
            .then(|| Square::new(column, row))
            .filter(|&square| self.squares.contains(square))
    }

    /// What a leap adds to the number of a square, wherever it has room.
    pub(super) fn offset(&self, [x, y, big_x, big_y]: Delta) -> u8 {
        let along =
            |small: i8, big: i8, size: usize| isize::from(small) + isize::from(big) * size as isize;
        (along(x, big_x, self.sizes[0]) + along(y, big_y, self.sizes[1]) * GRID as isize) as u8
    }

    /// Where one leap lands, whatever it passes over.
    pub fn leap(&self, from: Square, delta: Delta) -> Option<Square> {
        let from = self.coordinates(from);
        self.at(std::array::from_fn(|axis| from[axis].wrapping_add_signed(delta[axis].into())))
    }

    /// The squares of the block that has these two at opposite corners.
    pub fn block(&self, one: Square, other: Square) -> Squares {
        let (one, other) = (self.coordinates(one), self.coordinates(other));
        self.squares.such_that(|square| {
            let at = self.coordinates(square);
            (0..4).all(|axis| {
                (one[axis].min(other[axis])..=one[axis].max(other[axis])).contains(&at[axis])
            })
        })
    }

    /// The squares as blocks, each by two opposite corners.
    pub fn blocks(&self, mut rest: Squares) -> Vec<(Square, Square)> {
        let mut blocks = Vec::new();
        while let Some(corner) = rest.iter().next() {
            let corners = rest.iter().filter(|far| far.column() >= corner.column());
            let all = corners.map(|far| (self.block(corner, far), far));
            let inside = all.filter(|(block, _)| block.without(rest).is_empty());
            let (block, far) =
                inside.max_by_key(|it| it.0.len()).unwrap_or((Squares::only(corner), corner));
            blocks.push((corner, far));
            rest = rest.without(block);
        }
        blocks
    }

    /// The squares that touch this one, if only at a corner.
    pub fn around(&self, square: Square) -> Squares {
        // Each digit of a number in base 3 is the step along one axis.
        let steps = (0..81).map(|number| [1, 3, 9, 27].map(|place| number / place % 3 - 1));
        steps.filter_map(|delta| self.leap(square, delta)).filter(|&it| it != square).collect()
    }

    pub fn is_dark(&self, square: Square) -> bool {
        self.coordinates(square).iter().sum::<usize>().is_multiple_of(2) == self.origin_is_dark
    }

    /// `e4`, or with four axes `Bc22`.
    pub fn name(&self, square: Square) -> String {
        self.spell(square, &[2, 0, 3, 1])
    }

    /// The square with this name, in any case. With four axes the big square may come first: `B2c2`.
    pub fn named(&self, name: &str) -> Option<Square> {
        let name = name.trim().to_ascii_lowercase();
        let mut letters = name
            .split_inclusive(|_| true)
            .filter(|letter| !letter.starts_with(|c: char| c.is_ascii_digit()));
        let find = |axis: usize, label: &str| {
            self.axes[axis].iter().position(|own| own.eq_ignore_ascii_case(label))
        };
        let digits: String = name.chars().filter(char::is_ascii_digit).collect();
        let square = if self.is_flat() {
            self.at([find(0, letters.next()?)?, find(1, &digits)?, 0, 0])?
        } else {
            let (big, small) = (letters.next()?, letters.next()?);
            let (big_row, small_row) = digits.split_at_checked(1)?;
            self.at([find(0, small)?, find(1, small_row)?, find(2, big)?, find(3, big_row)?])?
        };
        let spellings = [self.name(square), self.spell(square, &[2, 3, 0, 1])];
        spellings.iter().any(|spelling| spelling.eq_ignore_ascii_case(&name)).then_some(square)
    }

    /// The square's labels along these axes, less any that the board lacks.
    pub fn spell(&self, square: Square, order: &[usize]) -> String {
        let at = self.coordinates(square);
        let label = |&axis: &usize| self.axes.get(axis)?.get(at[axis]).map(String::as_str);
        order.iter().filter_map(label).collect()
    }
}

fn letters(letters: &str) -> Vec<String> {
    letters.chars().map(String::from).collect()
}

fn numbers(count: usize) -> Vec<String> {
    (1..=count).map(|number| number.to_string()).collect()
}
