//! Six colours, the light and the camera, learnt from one scan and a guess at its colouring.

use core::array;

use super::camera::{Camera, Colours, present, unclipped};
use super::centres;
use super::cluster::{Cluster, Distribution};
use super::costs::{Colouring, StickerCosts, is_centre};
use super::lighting::{self, LightEquations, Lighting, corrected};
use super::matrix::{Matrix, Vector};
use super::variances::Evidence;
use crate::text::StickerSet;

/// Two colours are told apart if their means are this many standard errors apart.
const SEPARATION: f32 = 5.0;

pub(super) struct ColourModel<'a> {
    readings: &'a Colours,
    camera: Camera,
    lighting: Lighting,
    /// How much each reading counts.
    weights: [f32; 54],
    clusters: [Cluster; 6],
    /// What the model makes of each sticker.
    pub(super) costs: StickerCosts,
}

impl<'a> ColourModel<'a> {
    /// A model that is ready for [`ColourModel::restart`].
    #[inline(always)]
    pub(super) fn new(readings: &'a Colours) -> Self {
        Self {
            readings,
            camera: Camera::new(readings),
            lighting: Lighting::even(),
            weights: [1.0; 54],
            clusters: Default::default(),
            costs: StickerCosts::UNKNOWN,
        }
    }

    /// Forgets what was learnt, and takes each colour to be the reading of one sticker.
    #[inline(never)]
    pub(super) fn restart(&mut self, seeds: [u8; 6]) {
        (self.camera, self.lighting) = (Camera::new(self.readings), Lighting::even());
        self.weights.fill(1.0);
        for (cluster, seed) in self.clusters.iter_mut().zip(seeds) {
            let alone = |rgb: [u8; 3]| Cluster::default().with(rgb.into(), 1.0);
            *cluster = self.readings[usize::from(seed)].map(alone).unwrap_or_default();
        }
        let colours = self.distributions();
        for (sticker, reading) in present(self.readings) {
            let logs = array::from_fn(|colour| colours[colour].log_density(reading, 1.0));
            self.costs.0[sticker] = StickerCosts::of_logs(logs);
        }
    }

    /// The six colours in even light. One that no sticker shows is not known.
    pub(super) fn palette(&self) -> [Option<[u8; 3]>; 6] {
        self.clusters.map(|cluster| Some(cluster.mean()?.0.map(|level| (level + 0.5) as u8)))
    }

    /// One step of the fit to `colouring`, which gives its log-likelihood.
    ///
    /// Each sticker is judged by a fit to all the others, so that it cannot vouch for itself.
    #[inline(never)]
    pub(super) fn refit(&mut self, colouring: &Colouring) -> f32 {
        self.clusters = self.cluster(colouring);
        let fitted = self.distributions();
        let equations = self.light_equations(colouring, &fitted);
        let centre_trust = centres::trust(self.readings, &self.lighting, &fitted);
        let (mut log_likelihood, mut evidence) = (0.0, Evidence::NONE);
        for (sticker, raw) in present(self.readings) {
            let (own, face) = (usize::from(colouring[sticker]), sticker / 9);
            let (light, weight) = (self.lighting.faces[face], self.weights[sticker]);
            let reading = corrected(raw, light);
            let colour = self.camera.distribution(&self.clusters[own].with(reading, -weight));
            let light =
                self.lighting.solve(equations[face].with(&fitted[own], reading, light, -weight));

            let reading = corrected(raw, light);
            let trust = if is_centre(sticker) { centre_trust } else { 1.0 };
            let logs = array::from_fn(|index| {
                let colour = if index == own { &colour } else { &fitted[index] };
                colour.log_density(unclipped(colour, raw, reading), trust)
            });
            self.costs.0[sticker] = StickerCosts::of_logs(logs);
            // Correcting a reading for the light scales its density too.
            log_likelihood += logs[own] - light.dot(Vector::ONES);

            let reading = unclipped(&colour, raw, reading);
            self.weights[sticker] = trust * colour.weight(reading);
            self.camera.observe(&mut evidence, colour.mean, reading, self.weights[sticker]);
        }
        self.camera.update(&evidence);
        self.lighting.update(&equations);
        log_likelihood
    }

    /// The stickers of any two colours that may really be one, and of a colour that no reading shows.
    #[inline(never)]
    pub(super) fn indistinct(&self, colouring: &Colouring) -> StickerSet {
        // Two real colours may have been taken for one, which leaves a colour over for what is unseen.
        let unseen = (0..6).filter(|&colour| self.clusters[colour].mean().is_none());
        let mut colours = unseen.fold(0_u8, |colours, colour| colours | 1 << colour);
        for pair in (0..6).flat_map(|first| (0..first).map(move |second| [first, second])) {
            if !self.are_distinct(colouring, pair) {
                colours |= 1 << pair[0] | 1 << pair[1];
            }
        }
        (0..54).filter(|&sticker| colours >> colouring[sticker] & 1 == 1).collect()
    }

    fn are_distinct(&self, colouring: &Colouring, pair: [u8; 2]) -> bool {
        let clusters = pair.map(|colour| &self.clusters[usize::from(colour)]);
        let [Some(first), Some(second)] = clusters.map(Cluster::mean) else { return true };
        // The light on a face adds to the error by how much more of one colour is on that face.
        let mut shares = [0.0; 6];
        for (sticker, _) in present(self.readings) {
            if let Some(side) = pair.iter().position(|&colour| colour == colouring[sticker]) {
                shares[sticker / 9] +=
                    [1.0, -1.0][side] * self.weights[sticker] / clusters[side].weight;
            }
        }
        let uneven: f32 = shares.iter().map(|share| share * share).sum();
        let light = lighting::unnoticed().times_each(Matrix::outer((first + second) * 0.5));
        let error = |cluster: &Cluster, mean| {
            cluster.covariance(mean, self.camera.covariance(mean)) * cluster.weight.recip()
        };
        let covariance = error(clusters[0], first) + error(clusters[1], second) + light * uneven;
        Distribution::new(first, covariance).distance(second) >= SEPARATION * SEPARATION
    }

    fn cluster(&self, colouring: &Colouring) -> [Cluster; 6] {
        let mut clusters = [Cluster::default(); 6];
        for (sticker, raw) in present(self.readings) {
            let cluster = &mut clusters[usize::from(colouring[sticker])];
            let reading = corrected(raw, self.lighting.faces[sticker / 9]);
            *cluster = cluster.with(reading, self.weights[sticker]);
        }
        clusters
    }

    fn distributions(&self) -> [Distribution; 6] {
        array::from_fn(|colour| self.camera.distribution(&self.clusters[colour]))
    }

    fn light_equations(
        &self,
        colouring: &Colouring,
        colours: &[Distribution; 6],
    ) -> [LightEquations; 6] {
        let mut equations = [LightEquations::default(); 6];
        for (sticker, raw) in present(self.readings) {
            let (face, light) = (&mut equations[sticker / 9], self.lighting.faces[sticker / 9]);
            let colour = &colours[usize::from(colouring[sticker])];
            *face = face.with(colour, corrected(raw, light), light, self.weights[sticker]);
        }
        equations
    }
}
