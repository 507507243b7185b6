use super::camera::Colours;
use super::clustering::cluster_costs;
use super::costs::{StickerCosts, stickers_of};
use super::error::ScanError;
use super::fit::Fit;
use super::layout::Layout;
use super::math::ln;
use super::outcome::Scan;
use crate::model::Size;
use crate::text::{Order, Stickers};

/// What a camera or a classifier made of each sticker of a 3x3x3 or a 2x2x2. It may be no cube.
///
/// The readings are taken to be in the order of [`Stickers`]. For any other, see
/// [`Readings::in_order`] and [`Readings::in_layout`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Readings {
    size: Size,
    values: Values,
}

/// A value for each sticker of a 3x3x3. A 2x2x2 uses those at the corners.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Values {
    Colours(Colours),
    Likelihoods(StickerCosts),
}

impl Readings {
    /// The red, green and blue of each sticker, or `None` for one that was not seen.
    ///
    /// # Errors
    /// If there are not 54, nor 24.
    pub fn from_colours(
        colours: impl IntoIterator<Item: Into<Option<[u8; 3]>>>,
    ) -> Result<Self, ScanError> {
        Self::try_from_colours(colours.into_iter().map(|colour| Ok(colour.into())))
    }

    /// For each sticker, how likely its look is if it has each of six colours.
    ///
    /// The colours may be in any order that is the same for all stickers. Only the ratios within
    /// a sticker matter, and six equal numbers say that it was not seen.
    ///
    /// # Errors
    /// If there are not 54, nor 24, or a likelihood is negative, infinite or not a number.
    pub fn from_likelihoods(
        likelihoods: impl IntoIterator<Item = [f32; 6]>,
    ) -> Result<Self, ScanError> {
        Self::collect_likelihoods(likelihoods.into_iter().map(Ok))
    }

    /// As [`Readings::from_colours`], for colours that may have failed to convert.
    #[doc(hidden)]
    pub fn try_from_colours(
        colours: impl Iterator<Item = Result<Option<[u8; 3]>, ScanError>>,
    ) -> Result<Self, ScanError> {
        let (size, colours) = collect(colours)?;
        Ok(Self { size, values: Values::Colours(colours) })
    }

    /// As [`Readings::from_likelihoods`], for numbers that may have failed to convert, or be past
    /// the range of `f32`.
    #[doc(hidden)]
    pub fn try_from_likelihoods(
        likelihoods: impl Iterator<Item = Result<[f64; 6], ScanError>>,
    ) -> Result<Self, ScanError> {
        let narrowed = |six: [f64; 6]| {
            let most =
                six.into_iter().filter(|each| each.is_finite()).fold(f64::MIN_POSITIVE, f64::max);
            six.map(|each| if each < 0.0 { f32::NAN } else { (each / most) as f32 })
        };
        Self::collect_likelihoods(likelihoods.map(|six| six.map(narrowed)))
    }

    fn collect_likelihoods(
        likelihoods: impl Iterator<Item = Result<[f32; 6], ScanError>>,
    ) -> Result<Self, ScanError> {
        let (size, costs) = collect(likelihoods.enumerate().map(|(sticker, six)| {
            let six = six?;
            match six.iter().position(|each| !(0.0..=f32::MAX).contains(each)) {
                Some(class) => Err(ScanError::bad_likelihood(sticker, class)),
                None => {
                    let most = six.into_iter().fold(f32::MIN_POSITIVE, f32::max);
                    Ok(StickerCosts::of_logs(six.map(|each| ln(each / most))))
                }
            }
        }))?;
        Ok(Self { size, values: Values::Likelihoods(StickerCosts(costs)) })
    }

    /// The size of the cube that they are from.
    pub const fn size(&self) -> Size {
        self.size
    }

    /// These readings, taken as having been given in `order`.
    #[must_use]
    pub fn in_order(&self, order: Order) -> Self {
        // Stickers that are named by their indices list those indices in any order.
        let mut indices = Stickers::unknown(self.size);
        for (index, sticker) in stickers_of(self.size).enumerate() {
            indices.set(index, char::from(sticker as u8));
        }
        let mut targets: [u8; 54] = core::array::from_fn(|sticker| sticker as u8);
        for (position, target) in stickers_of(self.size).zip(indices.in_order(order)) {
            targets[position] = target as u8;
        }
        self.moved(&targets)
    }

    /// These readings, taken as having been given picture by picture as `layout` says.
    #[must_use]
    pub fn in_layout(&self, layout: Layout) -> Self {
        self.moved(&layout.stickers())
    }

    /// The likeliest legal cube. There always is one, so ask whether it [is sure](Scan::is_sure).
    pub fn scan(&self) -> Scan {
        let fit = match &self.values {
            Values::Colours(colours) => Fit::of_colours(colours, self.size),
            Values::Likelihoods(costs) => Fit::of_costs(costs, self.size),
        };
        Scan::new(&fit, self.size)
    }

    /// Costs that hold however the faces are ordered and turned.
    pub(super) fn costs(&self) -> StickerCosts {
        match &self.values {
            Values::Colours(colours) => cluster_costs(colours, self.size),
            Values::Likelihoods(costs) => costs.clone(),
        }
    }

    fn moved(&self, targets: &[u8; 54]) -> Self {
        let values = match &self.values {
            Values::Colours(colours) => Values::Colours(moved(colours, targets)),
            Values::Likelihoods(costs) => {
                Values::Likelihoods(StickerCosts(moved(&costs.0, targets)))
            }
        };
        Self { size: self.size, values }
    }
}

/// Each value, at the index that `targets` gives it.
pub(super) fn moved<T: Copy>(values: &[T; 54], targets: &[u8; 54]) -> [T; 54] {
    let mut moved = *values;
    for (&value, &target) in values.iter().zip(targets) {
        moved[usize::from(target)] = value;
    }
    moved
}

/// The size that has this many values, and the values at their stickers of a 3x3x3.
fn collect<T: Copy + Default>(
    values: impl Iterator<Item = Result<T, ScanError>>,
) -> Result<(Size, [T; 54]), ScanError> {
    let (mut given, mut found) = ([T::default(); 54], 0);
    for value in values {
        given[found % 54] = value?;
        found += 1;
    }
    let size = Size::ALL.iter().find(|size| size.stickers() == found);
    let size = *size.ok_or(ScanError::WrongLength { found })?;
    let mut placed = [T::default(); 54];
    for (sticker, &value) in stickers_of(size).zip(&given) {
        placed[sticker] = value;
    }
    Ok((size, placed))
}
